// The form. Each action is sent as an edit of the source text, one at a time and in order.
import { getSourceBefore, setSource, state } from "./editor_document.js";
import { postJson, sendRequest } from "./requests.js";

const CLICK_TIMEOUT_MS = 500;
const form = document.getElementById("editor-form"), failure = document.getElementById("editor-failure");
let queue = Promise.resolve(), pendingCount = 0, typingGroup = null, lastRename = null, pointerRelease = null;
const unsentControls = new Set();

export const hasPendingTasks = () => pendingCount > 0;

// Runs `task` after the earlier ones. A failure is shown until a later task succeeds.
export function enqueueTask(task) {
  pendingCount++;
  queue = queue.then(task).then(
    () => (failure.hidden ||= !hasUnsentValues()),
    (error) => Object.assign(failure, { textContent: error.message, hidden: false }),
  ).finally(() => pendingCount--);
  return queue;
}

const findByData = (name, path, selector = "") => [...form.querySelectorAll(`${selector}[data-${name}]`)]
  .filter((element) => JSON.stringify(JSON.parse(element.getAttribute(`data-${name}`))) === JSON.stringify(path));

// Returns the innermost element that stands for `path` or for one of its ancestors.
export function findField(path) {
  return path.length ? findByData("source-path", path).at(-1) ?? findField(path.slice(0, -1)) : null;
}

// Renders the form again, keeping its open sections, the focus, and text that has not been sent yet.
export async function refreshForm() {
  const { form: markup, names } = await postJson("/teacher/editor/form", { source: state.source });
  await pointerRelease; // Replacing a button while it is pressed would drop the click.
  const openPaths = [...form.querySelectorAll("[data-more][open]")].map(({ dataset }) => JSON.parse(dataset.more));
  const focused = form.contains(document.activeElement) && document.activeElement.dataset.path ? document.activeElement : null;
  const isTyping = focused?.dataset.widget && pendingCount > 1;
  form.inert = true; // Removing a focused input would otherwise send its "change" event.
  form.innerHTML = markup ?? "";
  form.inert = false;
  document.getElementById("editor-no-form").hidden = markup !== null;
  for (const details of openPaths.flatMap((path) => findByData("more", path))) details.open = true;
  const fresh = focused && findByData("path", readPath(focused)).find(({ dataset }) => dataset.action === focused.dataset.action);
  if (fresh && isTyping) fresh.value = focused.value;
  fresh?.focus({ preventScroll: true });
  if (fresh?.setSelectionRange) fresh.setSelectionRange(focused.selectionStart, focused.selectionEnd);
  document.dispatchEvent(Object.assign(new Event("form-refreshed"), { names }));
}

// A control of the form from before a rename still has the old name in its path.
function readPath(control) {
  const path = JSON.parse(control.dataset.path);
  const isRenamed = lastRename?.controls.has(control) && lastRename.from.every((step, index) => step === path[index]);
  return isRenamed ? [...lastRename.to, ...path.slice(lastRename.to.length)] : path;
}

// Each keystroke edits the text from before the first, so that emptying a field on the way keeps its comment.
function sendValue(control) {
  if (typingGroup?.control !== control) typingGroup = { control };
  const group = typingGroup, value = (group.value = control.value);
  enqueueTask(async () => {
    if (value !== group.value) return;
    const edit = { action: "set", path: readPath(control), value };
    unsentControls.add(control);
    const result = await postJson("/teacher/editor/edit", { source: getSourceBefore(group), edit });
    unsentControls.delete(control);
    setSource(result.source, "form", group);
    if (value === group.value) group.storedValue = result.value;
  });
}

// Sends again the fields whose edit failed, as when the application was stopped for a moment.
export const resendValues = () => unsentControls.forEach((control) => control.isConnected && sendValue(control));
export const hasUnsentValues = () => [...unsentControls].some((control) => control.isConnected);

function sendAction(control) {
  const { action } = control.dataset, value = control.value;
  resendValues();
  typingGroup = null;
  enqueueTask(async () => {
    // A second click on a button of the previous form would apply to another entry.
    if (!control.isConnected && !lastRename?.controls.has(control)) return;
    const edit = { action, path: readPath(control), value };
    const result = await postJson("/teacher/editor/edit", { source: state.source, edit }).catch((error) => {
      if (action === "rename") control.value = control.defaultValue;
      throw error;
    });
    const controls = new Set(form.querySelectorAll("[data-path]"));
    lastRename = action === "rename" ? { from: edit.path, to: result.path, controls } : null;
    setSource(result.source, action === "remove" ? "removal" : "form");
    await refreshForm();
    if (action !== "rename" && action !== "convert") focusResult(action, result.path);
  });
}

function focusResult(action, path) {
  const element = findByData("entry", path)[0] ?? findField(path);
  for (let parent = element?.closest("details"); parent; parent = parent.parentElement.closest("details")) parent.open = true;
  const buttons = findByData("path", path, "button");
  const target = action === "add" ? element?.querySelector("[data-widget]") : buttons.find(({ dataset }) => dataset.action === action);
  (target ?? buttons[0] ?? element?.querySelector(":scope > .editor-entries > details > summary"))?.focus();
  if (action === "add") target?.select?.();
}

function uploadImage(input) {
  const body = new FormData();
  body.append("name", state.name);
  body.append("image", input.files[0]);
  enqueueTask(async () => {
    const { name } = await (await sendRequest("/teacher/editor/image", { method: "POST", body })).json();
    const [control] = findByData("path", JSON.parse(input.dataset.imageFor));
    control.value = name;
    sendValue(control);
  });
}

form.addEventListener("input", ({ target }) => target.dataset.widget && sendValue(target));

form.addEventListener("change", ({ target }) => {
  if (form.inert) return;
  if (target.dataset.action) sendAction(target);
  else if (target.files?.length) uploadImage(target);
});

// On leaving a formula, show how it was read: 2a becomes 2*a.
form.addEventListener("focusout", ({ target }) => {
  const group = typingGroup;
  if (group?.control !== target || target.dataset.widget !== "formula") return;
  queue.then(() => {
    if (group.storedValue !== undefined && document.activeElement !== target && target.value === group.value && failure.hidden) target.value = group.storedValue;
  });
});

form.addEventListener("click", ({ target }) => {
  const button = target.closest("button[data-action]");
  button?.closest(".editor-menu")?.removeAttribute("open");
  if (button) sendAction(button);
});

form.addEventListener("pointerdown", () => {
  pointerRelease = new Promise((resolve) => {
    addEventListener("click", () => setTimeout(resolve), { once: true });
    setTimeout(resolve, CLICK_TIMEOUT_MS);
  });
});
