// The buttons that insert mathematics or a value at the cursor of the last field that had the focus.

const SELECTION_MARK = "◻";
const toolbar = document.getElementById("editor-toolbar");
let control = null;

// Returns the text that `button` inserts in the current field, or "" if it does not apply there.
function getSnippet(button) {
  if (!control?.isConnected) return "";
  const { name, latex, formula } = button.dataset, before = control.value.slice(0, control.selectionStart);
  const isInsideTag = /<[<%](?![^]*[>%]>)/.test(before);
  if (control.dataset.widget !== "text" || isInsideTag) return name ?? formula;
  if (name) return `<< ${name} >>`;
  const isInsideMath = (before.match(/(?<!\\)\$+/g) ?? []).length % 2 === 1;
  return isInsideMath ? latex : `$${latex.trim()}$`;
}

function updateButtons() {
  for (const button of toolbar.querySelectorAll("button")) button.disabled = !getSnippet(button);
}

document.getElementById("editor").addEventListener("focusin", ({ target }) => {
  if (toolbar.contains(target)) return;
  control = target.matches(":is(input, textarea):is([data-widget=text], [data-widget=formula], [data-widget=constant])") ? target : null;
  updateButtons();
});

toolbar.addEventListener("click", ({ target }) => {
  const snippet = target.matches("button") && getSnippet(target);
  if (!snippet) return;
  const { selectionStart: start, selectionEnd: end, value } = control;
  const [head, tail] = snippet.split(SELECTION_MARK), selection = tail === undefined ? "" : value.slice(start, end);
  control.focus();
  // Unlike setRangeText, this command can be undone with Ctrl+Z.
  document.execCommand("insertText", false, head + selection + (tail ?? ""));
  const cursor = start + head.length + selection.length;
  control.setSelectionRange(cursor, cursor);
});

document.addEventListener("form-refreshed", ({ names }) => {
  document.getElementById("editor-names").replaceChildren(...names.map((name) => {
    const button = Object.assign(document.createElement("button"), { className: "button compact", textContent: name });
    button.dataset.name = name;
    return button;
  }));
  updateButtons();
});
