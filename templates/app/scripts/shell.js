// The behaviour of every page: forms posted in the background, confirmations, and enlarged pictures.
import { refreshPage } from "./page.js";
import { sendRequest } from "./requests.js";
import { waitForJob } from "./status.js";

export function askConfirmation(question) {
  const dialog = document.getElementById("confirmation");
  document.getElementById("confirmation-text").textContent = question;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(Boolean(dialog.returnValue)), { once: true }));
}

// An error appears inside the form, which keeps what was typed.
async function submitForm(form, button) {
  const question = button?.dataset.confirm ?? form.dataset.confirm;
  if (question && !(await askConfirmation(question))) return;
  const data = new FormData(form, button);
  const body = form.enctype === "multipart/form-data" ? data : new URLSearchParams(data);
  form.querySelector(".form-error")?.remove();
  form.ariaBusy = "true";
  try {
    const url = button?.getAttribute("formaction") ?? form.getAttribute("action") ?? location.href;
    const result = await (await sendRequest(url, { method: "POST", body })).json();
    const nextUrl = result.job ? await waitForJob(result.job) : result.location;
    if (nextUrl && new URL(nextUrl, location).href !== location.href) return location.assign(nextUrl);
    form.closest("#notices .toast")?.remove();
    await refreshPage({ submittedForm: result.job && !nextUrl ? null : form });
  } catch (error) {
    form.append(Object.assign(document.createElement("p"), { className: "alert error form-error", role: "alert", textContent: error.message }));
  }
  for (const input of form.querySelectorAll("[type=file]")) input.value = "";
  form.ariaBusy = null;
}

addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
  event.preventDefault();
  if (!form.ariaBusy) submitForm(form, event.submitter);
});

addEventListener("change", ({ target }) => target.matches("[data-submit-on-change]") && target.form.requestSubmit());

addEventListener("click", (event) => {
  // The second click of a double click would repeat the action on the refreshed page.
  if (event.detail > 1 && event.target.closest("form:is([method=post], [method=dialog]) button:not([type=button])")) event.preventDefault();
  event.target.closest("[data-dismiss]")?.closest(".toast").remove();
  const picture = event.target.closest("[data-enlarge]")?.querySelector("img");
  if (picture) {
    const dialog = document.getElementById("enlargement");
    Object.assign(dialog.querySelector("img"), { src: picture.src, alt: picture.alt });
    dialog.showModal();
  }
});

// A file dropped beside its target would replace the page.
for (const type of ["dragover", "drop"]) {
  addEventListener(type, (event) => event.dataTransfer.types.includes("Files") && !event.target.matches("[type=file]") && event.preventDefault());
}

// A page restored by the Back button may show an earlier state.
addEventListener("pageshow", (event) => event.persisted && location.reload());
