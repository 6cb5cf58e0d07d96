// A student's copy: typed answers and readings, and the arrow keys that go to the same question of another student.
import { fillReadings, getReading } from "./marking_fields.js";

// The capture phase runs before the form is posted.
addEventListener("submit", ({ target: form }) => {
  if (form.matches("[data-transcription]")) form.elements.transcription.value = getReading(form);
  if (form.matches("[data-typing]")) form.elements.typed_answers.value = JSON.stringify({ answers: readFields(form.querySelector(".paper")) });
}, true);

// Returns the anchor of the focused question if it is in view, or else of the first one in view.
function getCurrentAnchor() {
  const barBottom = document.querySelector(".marking-bar").getBoundingClientRect().bottom;
  const visibleQuestions = [...document.querySelectorAll(".marking-question")].filter((question) => {
    const { top, bottom } = question.getBoundingClientRect();
    return bottom > barBottom + 40 && top < innerHeight;
  });
  const question = visibleQuestions.find((item) => item.contains(document.activeElement)) ?? (scrollY && visibleQuestions[0]);
  return question ? `#${question.id}` : "";
}

addEventListener("click", ({ target }) => {
  const link = target.closest("a[data-key]");
  if (link) link.hash = getCurrentAnchor();
});

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.shiftKey || document.querySelector("dialog[open]")) return;
  if (event.key === "Escape") event.target.closest(".marking-question")?.focus({ preventScroll: true });
  if (event.target.closest("input, select, textarea")) return;
  const link = [...document.querySelectorAll("a[data-key]")].find(({ dataset }) => dataset.key === event.key);
  if (!link) return;
  const unsavedInput = [...document.querySelectorAll(".marking-question input[id]")].find((input) => input.value !== input.defaultValue);
  if (unsavedInput) unsavedInput.focus();
  else link.click();
});

// Enter goes to the next box, since it would otherwise record a copy that is only half typed.
addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("[data-typing] input")) return;
  event.preventDefault();
  const controls = [...event.target.form.elements].filter((control) => control.matches(":not(fieldset)") && control.offsetParent);
  controls[controls.indexOf(event.target) + 1].focus();
});

document.addEventListener("page-refreshed", fillReadings);
fillReadings();
