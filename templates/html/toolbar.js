"use strict";
// Drives the macros of toolbar.html: the keys for symbols, and the warning at hand-in.
const { showAnswerWarning } = (() => {
  const toolbar = document.getElementById("toolbar"), keypad = toolbar.querySelector(".keypad");
  const getFocusedField = () => document.querySelector('.question :is(input[type="text"], textarea):enabled:focus');

  // A key never takes the focus, which would close the phone's keyboard.
  toolbar.addEventListener("mousedown", (event) => event.preventDefault());
  keypad.addEventListener("click", ({ target }) => {
    const field = getFocusedField();
    if (!field || !target.value) return;
    field.setRangeText(target.value, field.selectionStart, field.selectionEnd, "end");
    field.dispatchEvent(new Event("input", { bubbles: true }));
  });

  // A phone's keyboard shrinks the visual viewport, and covers what is fixed to the layout viewport.
  function positionToolbar() {
    toolbar.style.transform = "";
    const offset = visualViewport.offsetTop + visualViewport.height - toolbar.getBoundingClientRect().bottom;
    if (offset < -1) toolbar.style.transform = `translateY(${offset}px)`;
  }

  function revealFocusedField() {
    const READING_HEIGHT = 44, bounds = getFocusedField()?.getBoundingClientRect();
    positionToolbar();
    if (!bounds) return;
    const overlap = bounds.bottom + READING_HEIGHT - toolbar.getBoundingClientRect().top;
    if (overlap > 0) scrollBy(0, Math.max(0, Math.min(overlap, bounds.top - visualViewport.offsetTop)));
  }
  visualViewport.addEventListener("scroll", positionToolbar);
  visualViewport.addEventListener("resize", revealFocusedField);
  document.addEventListener("focusin", () => requestAnimationFrame(revealFocusedField));

  function createLink(label) {
    const question = document.getElementsByName(label)[0].closest(".question");
    const link = Object.assign(document.createElement("a"), { href: `#${question.id}`, textContent: label });
    link.addEventListener("click", (event) => {
      event.preventDefault();
      const fields = [...question.querySelectorAll("input, select, textarea")].filter((field) => field.offsetParent);
      question.scrollIntoView();
      (listMissingCells(question)[0] ?? fields[0]).focus();
    });
    return link;
  }

  // Lists the unreadable, half-filled and blank answers, each as a link. Returns whether there is any.
  function showAnswerWarning(root, unreadableLabels = []) {
    const warning = document.getElementById("warning"), labelsByProblem = { unreadable: [], incomplete: [], blank: [] };
    for (const [label, text] of Object.entries(readFields(root))) {
      const question = document.getElementsByName(label)[0].closest(".question");
      if (!/[^\s;]/.test(text)) labelsByProblem.blank.push(label);
      else if (listMissingCells(question).length) labelsByProblem.incomplete.push(label);
      else if (unreadableLabels.includes(label)) labelsByProblem.unreadable.push(label);
    }
    const lines = Object.entries(labelsByProblem).filter(([, labels]) => labels.length).map(([problem, labels]) => (
      [warning.dataset[problem], ...labels.flatMap((label, index) => [index ? ", " : " ", createLink(label)])]
    ));
    const paragraphs = (lines.length ? [...lines, [warning.dataset.advice]] : []).map((nodes) => {
      const paragraph = document.createElement("p");
      paragraph.append(...nodes);
      return paragraph;
    });
    // An unchanged warning keeps its focused link, and is not announced again.
    if (paragraphs.map((paragraph) => paragraph.textContent).join("") !== warning.textContent) warning.replaceChildren(...paragraphs);
    return lines.length > 0;
  }

  return { showAnswerWarning };
})();
