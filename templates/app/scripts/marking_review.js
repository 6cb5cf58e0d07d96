// The review queue: turns clicks and keys into decisions, and loads the next card in place.
import { fillReadings, formatPoints, getReading, sumRubricPoints } from "./marking_fields.js";
import { refreshPage } from "./page.js";
import { postJson } from "./requests.js";

// After a card appears, commands are ignored until input has paused for this long, so that a
// double click or a repeated key cannot mark an answer that the teacher has not seen.
const DEBOUNCE_MS = 500;
const main = document.getElementById("main");
let debounceTimer = null, isPending = false, shownElement = null;
// The digits that have toggled rubric lines, in case they turn out to start a number.
let rubricDigits = "";
// Whether the points were typed outside any input, on a card where they might be a transcription.
let arePointsAmbiguous = false;

const getQueue = () => document.getElementById("queue"), getCard = () => document.getElementById("review-card");
const getCheckbox = (digit) => getCard().querySelectorAll("[data-criterion]")[digit - 1];
const showWarning = (text) => Object.assign(document.getElementById("queue-warning"), { textContent: text, hidden: false });

function restartDebounce() {
  clearTimeout(debounceTimer);
  getQueue().dataset.ready = false;
  debounceTimer = setTimeout(() => {
    debounceTimer = null;
    getQueue().dataset.ready = true;
  }, DEBOUNCE_MS);
}

async function runCommand(command) {
  if (isPending || debounceTimer !== null) return restartDebounce();
  isPending = true;
  await command().catch((error) => showWarning(error.message));
  isPending = false;
}

function prepareCard() {
  if (shownElement === (getCard() ?? getQueue())) return;
  shownElement = getCard() ?? getQueue();
  // An empty queue shows answers as they arrive, but a card is never replaced while it is read.
  getQueue().toggleAttribute("data-live", !getCard());
  rubricDigits = "";
  arePointsAmbiguous = false;
  restartDebounce();
  fillReadings();
  getCard()?.focus({ preventScroll: true });
}

async function loadCard(query) {
  history.replaceState(null, "", `${getQueue().dataset.url}&${new URLSearchParams(query)}`);
  await refreshPage();
  if (getQueue().getBoundingClientRect().top < 0) getQueue().scrollIntoView();
}

// A decision removes its card, so the same position then holds the next one.
function advanceQueue(offset) {
  const { question, card } = getCard().dataset;
  return loadCard({ question, card: Number(card) + offset });
}

async function submitDecision(credit) {
  const card = getCard();
  if (!card) return;
  const { points, comment } = card.elements, reading = getReading(card);
  const request = { answers: JSON.parse(card.dataset.answers), comment: comment.value };
  if (credit !== undefined) request.points = formatPoints(credit * card.dataset.maxPoints);
  else if (!points.value.trim() && reading.trim()) request.transcription = reading;
  else if (arePointsAmbiguous && points.value.trim() !== "0") {
    arePointsAmbiguous = false;
    showWarning(getQueue().dataset.confirmPoints);
    return restartDebounce();
  } else request.points = points.value;
  await postJson(getQueue().dataset.url, request);
  await advanceQueue(0);
}

async function activateButton(button) {
  if (!button) return;
  if (button.dataset.undo) return loadCard(await postJson(getQueue().dataset.undoUrl, { id: button.dataset.undo }));
  return "skip" in button.dataset ? advanceQueue(1) : submitDecision(Number(button.dataset.credit));
}

function toggleRubricLine(digit) {
  const checkbox = getCheckbox(digit);
  checkbox.checked = !checkbox.checked;
  sumRubricPoints(checkbox.form);
}

// A digit toggles its rubric line if there is one. Anything else starts a number of points.
function handleNumberKey(character) {
  if (getCheckbox(character)) {
    rubricDigits += character;
    return toggleRubricLine(character);
  }
  const { points } = getCard().elements;
  [...rubricDigits].forEach(toggleRubricLine);
  points.value = rubricDigits + character;
  points.focus();
  rubricDigits = "";
  arePointsAmbiguous = Boolean(getCard().querySelector("[data-reading]"));
}

function focusReading() {
  const control = getCard()?.querySelector("[data-reading] input:not([hidden])");
  control?.focus();
  control?.select();
}

main.addEventListener("submit", (event) => { event.preventDefault(); runCommand(submitDecision); });
// Points take precedence over a transcription, so editing the transcription clears them.
main.addEventListener("input", ({ target }) => { if (target.closest("[data-reading]")) target.form.elements.points.value = ""; });
main.addEventListener("click", (event) => {
  const button = event.target.closest("#queue button:not([data-enlarge])");
  if (!button) return;
  // The system's double-click interval may be longer than DEBOUNCE_MS.
  if (event.detail > 1) event.preventDefault();
  else if (button.type === "button") runCommand(() => activateButton(button));
});
document.addEventListener("keydown", (event) => {
  if (document.querySelector("dialog[open]")) return;
  if (event.key === "Escape") return getCard()?.focus({ preventScroll: true });
  if (event.repeat && event.key === "Enter") return event.preventDefault();
  if (event.target.closest("[type=text], [data-reading]") || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  // A French keyboard's digits need Shift, so the physical key counts too.
  const key = /^(Digit|Numpad)\d$/.test(event.code) ? event.code.at(-1) : event.key.toUpperCase().replace("ARROWRIGHT", "→");
  if (key === "ENTER" && event.target.closest("a, button, summary")) return;
  if (!/^([0-9,./LMTZ→]|ENTER)$/.test(key)) {
    // Text typed outside an input must not let its later letters through as commands.
    if (key.length === 1) restartDebounce();
    return;
  }
  event.preventDefault();
  if (/[0-9,./]/.test(key)) return getCard() && !isPending ? handleNumberKey(key) : restartDebounce();
  if (key === "L") return focusReading();
  if (key === "ENTER") return runCommand(submitDecision);
  runCommand(() => activateButton(getQueue().querySelector(`[data-key="${key}"]`)));
});
// Closing an enlarged picture would leave the focus on it, and Enter would open it again.
document.getElementById("enlargement").addEventListener("close", () => getCard()?.focus({ preventScroll: true }));
document.addEventListener("page-refreshed", prepareCard);
prepareCard();
