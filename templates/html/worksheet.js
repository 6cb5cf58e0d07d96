"use strict";
// The offline worksheet: keeps a draft in the browser's storage, and downloads the answers file.
(() => {
  const byId = (id) => document.getElementById(id);
  const config = byId("hand-in").dataset, nameInput = byId("student"), statusLine = byId("status");
  const main = document.querySelector("main");
  const copyKey = JSON.stringify(["grader", config.copy, config.sheet]);
  // Several students open the same version, perhaps on one computer. Its draft is therefore stored
  // for this tab, and under the student's name, so that typing the name restores it.
  const isSharedVersion = Boolean(config.shared);
  const getStudentName = () => (nameInput ? nameInput.value.trim() : "");
  const getDraftKey = () => (isSharedVersion ? copyKey + getStudentName().toLowerCase() : copyKey);
  const serializeDraft = () => JSON.stringify({ student: getStudentName(), answers: readFields(main) });

  function restoreDraft(json) {
    const draft = JSON.parse(json);
    if (!draft) return;
    if (nameInput) nameInput.value = draft.student;
    fillFields(main, draft.answers);
  }

  function storeDraft() {
    if (isSharedVersion) sessionStorage.setItem(copyKey, serializeDraft());
    const isNameIncomplete = isSharedVersion && (!getStudentName() || document.activeElement === nameInput);
    if (!isNameIncomplete) localStorage.setItem(getDraftKey(), serializeDraft());
  }

  // A page opened from a file may ask Chromium for localStorage, or listen to it, before the browser
  // has registered the page. It then gets an empty store that persists nothing, and no error. The
  // browser's reply about locks comes after that registration.
  const pageRegistration = Promise.allSettled([navigator.locks?.query()]);

  async function withStorage(action) {
    await pageRegistration;
    try {
      action();
    } catch {
      byId("storage").textContent = config.notKept;
    }
  }

  function downloadAnswers() {
    const student = getStudentName();
    if (nameInput && !student) {
      statusLine.textContent = config.nameNeeded;
      nameInput.setCustomValidity(config.nameNeeded);
      nameInput.reportValidity();
      return;
    }
    const content = { format: 1, copy: config.copy, student, saved: new Date().toISOString(), answers: readFields(main) };
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([JSON.stringify(content, null, 1)], { type: "application/json" }));
    link.download = config.file;
    link.click();
    statusLine.textContent = config.saved;
    if (byId("warning")) showAnswerWarning(main); // An overridden template may have no warning.
  }

  withStorage(() => {
    // The same copy may be open in another tab, which would otherwise overwrite these answers.
    addEventListener("storage", (event) => event.key === getDraftKey() && restoreDraft(event.newValue));
    restoreDraft((isSharedVersion ? sessionStorage : localStorage).getItem(copyKey));
    storeDraft();
  });
  if (isSharedVersion) nameInput.addEventListener("change", () => withStorage(() => {
    if (!Object.values(readFields(main)).some(Boolean)) restoreDraft(localStorage.getItem(getDraftKey()));
    localStorage.setItem(getDraftKey(), serializeDraft());
  }));
  document.addEventListener("input", () => {
    withStorage(storeDraft);
    byId("warning")?.replaceChildren();
    nameInput?.setCustomValidity("");
    if (statusLine.textContent) statusLine.textContent = statusLine.textContent === config.nameNeeded ? "" : config.changed;
  });
  byId("save").addEventListener("click", downloadAnswers);
  byId("hand-in").hidden = false;
})();
