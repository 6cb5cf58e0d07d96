// The composer: each change is saved at once, in order, and the pages are typeset again.
import { refreshPage } from "./page.js";
import { postJson, sendRequest } from "./requests.js";

const TYPING_DELAY_MS = 500;
const sheetQuery = new URLSearchParams({ name: document.getElementById("composer").dataset.name });
const pages = document.getElementById("pages"), pageCount = document.getElementById("page-count"), saveStatus = document.getElementById("save-status");
let editQueue = Promise.resolve(), pendingEditCount = 0, typingTimer, typedControl = null, pointerRelease = null;
let copyNumber = 1, isTypesetting = false, arePagesOutdated = false, isReordering = false, draggedIndex = null;

const createAlert = (error) => Object.assign(document.createElement("p"), { className: "alert error form-error", role: "alert", textContent: error.message });

// One request at a time: changes made meanwhile cause a single further one.
async function showPages() {
  arePagesOutdated = true;
  if (isTypesetting) return;
  isTypesetting = true;
  pages.ariaBusy = "true";
  while (arePagesOutdated) {
    arePagesOutdated = false;
    const isEmpty = !document.querySelector("[data-index]");
    document.getElementById("no-pages").hidden = !isEmpty;
    try {
      pages.innerHTML = isEmpty ? "" : await (await sendRequest(`/teacher/sheet/pages?${sheetQuery}&copy=${copyNumber}`)).text();
    } catch (error) {
      pages.replaceChildren(createAlert(error));
    }
    pageCount.textContent = pages.querySelector("[data-page-count]")?.dataset.pageCount ?? pageCount.dataset.default;
  }
  pages.ariaBusy = null;
  isTypesetting = false;
}

function saveEdit(control, fields, focusIds = []) {
  const container = control.closest("[data-error-container]") ?? control.closest("label");
  const edit = {
    action: control.dataset.action,
    index: control.closest("[data-index]")?.dataset.index,
    order_revision: document.querySelector("[data-order-revision]").dataset.orderRevision,
    ...fields,
  };
  pendingEditCount++;
  saveStatus.textContent = "";
  editQueue = editQueue.then(async () => {
    container.querySelector(".form-error")?.remove();
    control.ariaInvalid = null;
    try {
      await postJson(`/teacher/sheet/edit?${sheetQuery}`, edit, { keepalive: true });
      // A refresh keeps a value that differs from the default, even if its row has moved.
      if (edit.action === "points") control.defaultValue = edit.text;
      if (edit.action === "pick") for (const option of control.options) option.defaultSelected = option.selected;
      saveStatus.textContent = saveStatus.dataset.saved;
      // Replacing a button between the press and the release would lose the click.
      await pointerRelease;
      await refreshPage();
      focusIds.map((id) => document.getElementById(id)).find((element) => element && !element.disabled)?.focus();
    } catch (error) {
      if (control.type === "text") control.ariaInvalid = "true";
      container.append(createAlert(error));
    }
    pendingEditCount--;
  });
  return editQueue;
}

function saveControl(control) {
  if (control === typedControl) typedControl = null;
  saveEdit(control, { setting: control.dataset.setting, text: control.type === "checkbox" && !control.checked ? "" : control.value });
}

// The indexes on the page are outdated until the change is saved, so no other is accepted.
async function changeOrder(control, fields, focusIds) {
  if (isReordering) return;
  isReordering = true;
  await saveEdit(control, fields, focusIds);
  isReordering = false;
}

document.addEventListener("input", ({ target }) => {
  if (!target.matches("[data-setting]:is([type=text], textarea)")) return;
  clearTimeout(typingTimer);
  typedControl = target;
  typingTimer = setTimeout(() => typedControl?.value.trim() && saveControl(typedControl), TYPING_DELAY_MS);
});
document.addEventListener("change", ({ target }) => target.matches("[data-action]") && saveControl(target));
addEventListener("beforeunload", (event) => {
  if (typedControl) saveControl(typedControl);
  if (pendingEditCount) event.preventDefault();
});

document.addEventListener("click", async (event) => {
  const button = event.target.closest("button[data-action]"), link = event.target.closest("a[href]");
  if (button && (event.detail < 2 || button.dataset.action === "move")) {
    const { action, targetIndex } = button.dataset, direction = button.id.split("-")[0];
    const focusIds = action === "move" ? [direction, "up", "down"].map((name) => `${name}-${targetIndex}`) : [];
    changeOrder(button, { target_index: targetIndex }, focusIds);
  } else if (link && pendingEditCount) {
    event.preventDefault();
    await editQueue;
    if (!document.querySelector("#composer .form-error")) location.assign(link.href);
  } else if (event.target.closest("#redraw")) {
    copyNumber++;
    showPages();
  }
});
document.addEventListener("pointerdown", (event) => {
  if (!event.target.closest("a, button")) return;
  pointerRelease = new Promise((resolve) => {
    for (const type of ["pointerup", "pointercancel", "contextmenu"]) addEventListener(type, () => setTimeout(resolve), { once: true });
  });
});

document.addEventListener("dragstart", (event) => {
  draggedIndex = event.target.closest?.(".composer-handle")?.closest("[data-index]").dataset.index ?? null;
  if (draggedIndex === null) return;
  event.dataTransfer.setData("application/x-grader-slot", draggedIndex);
  event.dataTransfer.setDragImage(event.target.closest("[data-index]"), 10, 10);
});
document.addEventListener("dragend", () => (draggedIndex = null));
document.addEventListener("dragover", (event) => draggedIndex !== null && event.target.closest("[data-index]") && event.preventDefault());
document.addEventListener("drop", (event) => {
  const slot = event.target.closest("[data-index]");
  if (draggedIndex === null || !slot) return;
  event.preventDefault();
  changeOrder(slot, { action: "move", index: draggedIndex, target_index: slot.dataset.index });
});

// A refresh recreates the focused box of points. Tabbing into it had selected its text.
document.addEventListener("page-refreshed", () => {
  const control = document.activeElement;
  if (control.matches("[data-action=points]")) {
    control.setSelectionRange(control.value === control.defaultValue ? 0 : control.value.length, control.value.length);
  }
  showPages();
});
showPages();
