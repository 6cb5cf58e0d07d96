// The editor's only state: the source text, its undo history, and the saved file that it started from.
// Every change dispatches "change" on `changes`, with the `origin` that made it.

const MAX_HISTORY_LENGTH = 200;
const file = JSON.parse(document.getElementById("editor").dataset.file);
const storageKey = JSON.stringify(["draft", file.workspace, file.name]);
const undoStack = [], redoStack = [];
let lastGroup = null;

export const changes = new EventTarget();
export const state = { name: file.name, source: file.source, savedSource: file.source, revision: file.revision };
Object.assign(state, JSON.parse(localStorage.getItem(storageKey)));
if (state.source === file.source) Object.assign(state, { savedSource: file.source, revision: file.revision });
else undoStack.push(state.savedSource); // Undo discards a restored draft.

export const isUnsaved = () => state.source !== state.savedSource;
export const canUndo = () => undoStack.length > 0;
export const canRedo = () => redoStack.length > 0;

// Consecutive changes with the same `group`, as the keystrokes in one field, are undone together.
export function setSource(source, origin, group = null) {
  if (source === state.source) return;
  if (!group || group !== lastGroup) undoStack.push(state.source);
  undoStack.splice(0, undoStack.length - MAX_HISTORY_LENGTH);
  redoStack.length = 0;
  lastGroup = group;
  publishSource(source, origin);
}

// Returns the text from before the changes of `group`, or else the current one.
export const getSourceBefore = (group) => (group === lastGroup ? undoStack.at(-1) : state.source);

export const undoChange = () => moveInHistory(undoStack, redoStack);
export const redoChange = () => moveInHistory(redoStack, undoStack);

function moveInHistory(from, to) {
  if (!from.length) return;
  to.push(state.source);
  lastGroup = null;
  publishSource(from.pop(), "history");
}

export function markSaved(savedSource, revision) {
  Object.assign(state, { savedSource, revision });
  publishSource(state.source, "save");
}

function publishSource(source, origin) {
  state.source = source;
  changes.dispatchEvent(Object.assign(new Event("change"), { origin }));
  if (isUnsaved()) localStorage.setItem(storageKey, JSON.stringify(state));
  else localStorage.removeItem(storageKey);
}
