// The controls for a rubric and for what a student wrote. `readFields` and `fillFields` come from fields.js.

export function fillReadings() {
  for (const element of document.querySelectorAll("[data-initial-answers]")) {
    fillFields(element, JSON.parse(element.dataset.initialAnswers));
    delete element.dataset.initialAnswers;
  }
}

// Returns the text of the reading in `form`, or "" if it has none.
export function getReading(form) {
  const element = form.querySelector("[data-reading]");
  return element ? Object.values(readFields(element))[0] : "";
}

export const formatPoints = (points) => String(Number(points.toFixed(6)));

export function sumRubricPoints(form) {
  const total = [...form.querySelectorAll("[data-criterion]:checked")].reduce((sum, box) => sum + Number(box.value), 0);
  form.elements.points.value = formatPoints(Math.min(total, form.dataset.maxPoints));
}

addEventListener("change", ({ target }) => target.matches("[data-criterion]") && sumRubricPoints(target.form));
