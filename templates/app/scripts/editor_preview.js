// The live worksheet with its trial answers, the errors at their fields, and the checker.
import { state } from "./editor_document.js";
import { findField } from "./editor_form.js";
import { postJson } from "./requests.js";

const CHECK_DELAY_MS = 1500, SLOW_PREVIEW_MS = 400;
const getElement = (name) => document.getElementById(`editor-${name}`);
const paper = getElement("paper"), checkPanel = getElement("check"), findingList = getElement("findings"), warningList = getElement("warnings");
const storageKey = JSON.stringify(["trial", state.name]);
const trial = { variant: 1, answers: {}, isKeyShown: true, ...JSON.parse(sessionStorage.getItem(storageKey)) };
let isRunning = false, isOutdated = false, paperMarkup = null, checkTimer, checkNumber = 0, previewNumber = 0;
let previewFindings = [], checkFindings = [], isCheckDue = true;

const createElement = (tag, className, textContent) => Object.assign(document.createElement(tag), { className, textContent });
const listParts = () => [...paper.querySelectorAll("[data-part]")];
const saveTrial = () => sessionStorage.setItem(storageKey, JSON.stringify(trial));

// Call this when the exercise has changed.
export function invalidatePreview() {
  isCheckDue = true;
  checkNumber++;
  checkFindings = [];
  checkPanel.textContent = "";
  updatePreview();
}

// The next request, for the latest text, waits for the running one. If that one is slow, it replaces it.
async function updatePreview() {
  clearTimeout(checkTimer);
  isOutdated = true;
  if (isRunning) return;
  isRunning = true;
  while (isOutdated) {
    isOutdated = false;
    await Promise.race([requestPreview(), new Promise((resolve) => setTimeout(resolve, SLOW_PREVIEW_MS))]);
  }
  isRunning = false;
}

async function requestPreview() {
  const number = ++previewNumber, body = { name: state.name, source: state.source, variant: trial.variant, answers: trial.answers };
  const result = await postJson("/teacher/editor/preview", body)
    .catch((error) => ({ paper: null, verdicts: {}, findings: [{ text: error.message, path: [], level: "error" }] }));
  if (!result || number !== previewNumber) return;
  showPreview(result);
  if (isCheckDue && !isOutdated && !paper.inert) checkTimer = setTimeout(runCheck, CHECK_DELAY_MS);
}

function showPreview({ paper: markup, verdicts, findings }) {
  paper.inert = markup === null;
  getElement("stale").hidden = markup !== null || paperMarkup === null;
  if (markup !== null && markup !== paperMarkup) {
    const focusIndex = [...paper.querySelectorAll("input, textarea, select")].indexOf(document.activeElement);
    paper.innerHTML = paperMarkup = markup;
    fillAnswers();
    paper.querySelectorAll("input, textarea, select")[focusIndex]?.focus({ preventScroll: true });
  }
  const verdictsByPart = new Map(Object.entries(verdicts));
  for (const part of listParts()) part.querySelector("[data-verdict]").innerHTML = verdictsByPart.get(part.dataset.part) ?? "";
  previewFindings = findings;
  showFindings();
}

function fillAnswers() {
  const answers = new Map(Object.entries(trial.answers));
  for (const part of listParts()) fillFields(part, { [Object.keys(readFields(part))[0]]: answers.get(part.dataset.part) });
}

async function runCheck() {
  clearTimeout(checkTimer);
  const number = ++checkNumber;
  checkPanel.textContent = checkPanel.dataset.running;
  const result = await postJson("/teacher/editor/check", { name: state.name, source: state.source }).catch(() => null);
  if (number !== checkNumber) return;
  checkPanel.innerHTML = result?.summary ?? "";
  isCheckDue = !result;
  checkFindings = (result?.findings ?? []).filter(({ text }) => !previewFindings.some((finding) => finding.text === text));
  showFindings();
}

// Lists the errors above the preview and the checker's warnings below it, and repeats each at its field.
export function showFindings() {
  const form = getElement("form");
  for (const element of form.querySelectorAll(".editor-finding")) element.remove();
  for (const control of form.querySelectorAll("[aria-invalid]")) control.ariaInvalid = null;
  for (const list of [findingList, warningList]) list.replaceChildren();
  for (const finding of [...previewFindings, ...checkFindings]) {
    const field = findField(finding.path), className = `alert ${finding.level} editor-finding`;
    const control = field?.querySelector(":scope > :is(label, .editor-entry-body) > [data-widget]");
    field?.append(createElement("p", className, finding.text));
    if (control && finding.level === "error") control.ariaInvalid = "true";
    const isInForm = field && !getElement("form-panel").hidden;
    const button = createElement("button", className, isInForm ? finding.text : finding.source_text ?? finding.text);
    if (finding.excerpt && !isInForm) {
      const prefix = finding.line ? `${findingList.dataset.line} ${finding.line} · ` : "";
      button.append(createElement("code", "", prefix + finding.excerpt.trim()));
    }
    button.addEventListener("click", () => revealFinding(finding));
    (checkFindings.includes(finding) && finding.level === "warning" ? warningList : findingList).append(button);
  }
}

function revealFinding({ path, line }) {
  const field = findField(path), source = getElement("source");
  if (field && !getElement("form-panel").hidden) {
    for (let parent = field.closest("details"); parent; parent = parent.parentElement.closest("details")) parent.open = true;
    field.scrollIntoView({ block: "center" });
    field.querySelector("[data-widget], button, summary")?.focus();
  } else if (line) {
    getElement("source-tab").click();
    const lines = source.value.split("\n"), end = lines.slice(0, line).join("\n").length;
    source.focus();
    source.setSelectionRange(end - (lines[line - 1] ?? "").length, end);
    source.scrollTop = (source.scrollHeight * line) / lines.length - source.clientHeight / 2;
  }
}

document.addEventListener("form-refreshed", showFindings);
getElement("run-check").addEventListener("click", runCheck);

paper.addEventListener("input", () => {
  for (const part of listParts()) trial.answers[part.dataset.part] = Object.values(readFields(part))[0] ?? "";
  saveTrial();
  updatePreview();
});

getElement("next-variant").addEventListener("click", () => {
  Object.assign(trial, { variant: trial.variant + 1, answers: {} });
  saveTrial();
  fillAnswers();
  updatePreview();
});

getElement("show-key").checked = trial.isKeyShown;
getElement("show-key").addEventListener("change", ({ target }) => {
  trial.isKeyShown = target.checked;
  saveTrial();
});
