// Refreshing the current page in place, and its notices. Scripts listen on `document`, since a refresh
// replaces elements, and get the event "page-refreshed" afterwards.
import { sendRequest } from "./requests.js";

const NOTICE_TIMEOUT_MS = 6000, MAX_NOTICES = 3;
const main = document.getElementById("main"), notices = document.getElementById("notices");
const serverMarkup = new WeakMap();
let latestRefreshNumber = 0;

// Replaces the whole content, or only its `data-live` elements, keeping the focus and what is being typed
// outside `submittedForm`. Controls are matched by their id.
export async function refreshPage({ isLiveOnly = false, submittedForm = null } = {}) {
  const refreshNumber = isLiveOnly ? latestRefreshNumber : ++latestRefreshNumber;
  const response = await sendRequest(location.href);
  const freshPage = new DOMParser().parseFromString(await response.text(), "text/html");
  showNotices([...freshPage.getElementById("notices").children]);
  if (refreshNumber !== latestRefreshNumber) return;
  // Replacing a pressed button would lose its click. The next poll asks for this refresh again.
  if (isLiveOnly && main.querySelector(":is(a, button):active")) return;
  main.dataset.watch = freshPage.getElementById("main").dataset.watch;
  const replaceAll = !isLiveOnly && !main.querySelector("[data-keep]");
  for (const element of replaceAll ? [main] : main.querySelectorAll("[data-live]")) {
    const markup = freshPage.getElementById(element.id)?.innerHTML;
    if (markup === undefined || (isLiveOnly && markup === (serverMarkup.get(element) ?? element.innerHTML))) continue;
    serverMarkup.set(element, markup);
    replaceContent(element, markup, submittedForm);
  }
  document.dispatchEvent(new Event("page-refreshed"));
}

function replaceContent(element, markup, submittedForm) {
  const listFocusable = () => [...element.querySelectorAll("a[href], button, input, select, textarea, summary")];
  const focused = document.activeElement, focusIndex = listFocusable().indexOf(focused);
  const edited = [...element.querySelectorAll(":is(input, textarea, select)[id]:not([type=file])")]
    .filter((control) => isEdited(control) && !submittedForm?.contains(control));
  const disclosures = [...element.querySelectorAll("details[id]")];
  element.innerHTML = markup;
  const restoreProperties = (old, ...properties) => {
    const fresh = document.getElementById(old.id);
    if (fresh) for (const property of properties) fresh[property] = old[property];
  };
  for (const control of edited) restoreProperties(control, "value", "checked");
  for (const disclosure of disclosures) restoreProperties(disclosure, "open");
  if (focusIndex >= 0) ((focused.id && document.getElementById(focused.id)) || listFocusable()[focusIndex] || main).focus({ preventScroll: true });
}

function isEdited(control) {
  if (control.options) return [...control.options].some((option) => option.selected !== option.defaultSelected);
  return control.checked !== control.defaultChecked || (!/checkbox|radio/.test(control.type) && control.value !== control.defaultValue);
}

// A warning, an error or a notice with a button stays until it is dismissed.
function showNotices(elements) {
  for (const element of elements) {
    const link = element.querySelector("[data-result-link]");
    if (link?.getAttribute("href") === location.pathname + location.search) link.remove();
    notices.append(element);
    if (element.matches(".success:not(:has(form, a))")) setTimeout(() => element.remove(), NOTICE_TIMEOUT_MS);
  }
  for (const element of [...notices.querySelectorAll(".success")].slice(0, -MAX_NOTICES)) element.remove();
}

showNotices([...notices.children]);
