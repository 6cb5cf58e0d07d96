// The editor's page: its tabs, undo, saving, and following the file as it is saved elsewhere.
import { canRedo, canUndo, changes, isUnsaved, markSaved, redoChange, setSource, state, undoChange } from "./editor_document.js";
import { enqueueTask, hasPendingTasks, hasUnsentValues, refreshForm, resendValues } from "./editor_form.js";
import { invalidatePreview, showFindings } from "./editor_preview.js";
import "./editor_toolbar.js";
import { postJson } from "./requests.js";

const POLL_INTERVAL_MS = 500, TYPING_PAUSE_MS = 1000;
const getElement = (name) => document.getElementById(`editor-${name}`);
const sourceInput = getElement("source"), conflict = getElement("conflict");
let theirs = null, dependencySignature = null, typingGroup = {}, typingTimer;

function showState() {
  const { unsaved, saved } = getElement("state").dataset;
  getElement("state").textContent = isUnsaved() ? unsaved : saved;
  getElement("undo").disabled = !canUndo();
  getElement("redo").disabled = !canRedo();
  if (sourceInput.value !== state.source) sourceInput.value = state.source;
}

function selectTab(selectedName) {
  for (const name of ["form", "source"]) {
    getElement(`${name}-tab`).ariaSelected = name === selectedName;
    getElement(`${name}-panel`).hidden = name !== selectedName;
  }
  showFindings();
  resendValues();
  // Neither view takes input until it has what the other wrote.
  const input = getElement(selectedName);
  input.inert = hasPendingTasks() || selectedName === "form";
  enqueueTask(async () => selectedName === "form" && refreshForm()).then(() => (input.inert = false));
}

function saveExercise(asCopy) {
  resendValues();
  enqueueTask(async () => {
    if (hasUnsentValues()) return;
    const { name, source, revision } = state;
    const result = await postJson("/teacher/editor/save", { name, source, revision, as_copy: asCopy });
    markSaved(source, result.revision ?? revision);
    if (result.location) location.replace(result.location);
  });
}

function loadTheirs() {
  const { source, revision } = theirs;
  Object.assign(state, { savedSource: source, revision });
  setSource(source, "file");
  markSaved(source, revision);
  conflict.hidden = true;
}

// A file that changed elsewhere replaces the text only if nothing here is unsaved.
async function pollFile() {
  const { name, revision } = state;
  const status = document.hidden ? null : await postJson("/teacher/editor/status", { name, revision }).catch(() => null);
  if (status && revision === state.revision && !hasPendingTasks()) {
    theirs = "source" in status ? status : null;
    conflict.hidden = status.revision === revision;
    getElement("load-theirs").hidden = !theirs;
    if (theirs && (!isUnsaved() || theirs.source === state.source)) loadTheirs();
    if (dependencySignature !== null && dependencySignature !== status.dependencies) invalidatePreview();
    dependencySignature = status.dependencies;
  }
  setTimeout(pollFile, POLL_INTERVAL_MS);
}

changes.addEventListener("change", ({ origin }) => {
  showState();
  if (origin === "save") return;
  getElement("removed").hidden = origin !== "removal";
  if (origin === "history" || origin === "file") enqueueTask(refreshForm);
  invalidatePreview();
});

sourceInput.addEventListener("input", () => {
  setSource(sourceInput.value, "source", typingGroup);
  clearTimeout(typingTimer);
  typingTimer = setTimeout(() => (typingGroup = {}), TYPING_PAUSE_MS);
});

const clickHandlers = {
  "form-tab": () => selectTab("form"),
  "source-tab": () => selectTab("source"),
  undo: () => enqueueTask(undoChange),
  redo: () => enqueueTask(redoChange),
  save: () => saveExercise(false),
  "keep-mine": () => saveExercise(true),
  "load-theirs": loadTheirs,
};
for (const [name, handler] of Object.entries(clickHandlers)) getElement(name).addEventListener("click", handler);
getElement("removed").querySelector("button").addEventListener("click", clickHandlers.undo);

addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  const key = event.key.toLowerCase();
  if (key === "s") {
    // A name that is being typed is sent when its field loses the focus.
    if (event.target.matches("[data-action=rename]")) event.target.blur();
    saveExercise(false);
  } else if (key === "z" && !event.target.matches("input, textarea")) enqueueTask(event.shiftKey ? redoChange : undoChange);
  else return;
  event.preventDefault();
});

// The draft is stored for this address, whose port may differ at the next start.
addEventListener("beforeunload", (event) => (isUnsaved() || hasUnsentValues()) && event.preventDefault());

showState();
if (new URLSearchParams(location.search).get("tab") === "source") selectTab("source");
enqueueTask(refreshForm);
invalidatePreview();
pollFile();
