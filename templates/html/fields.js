"use strict";
// Reads and fills the input fields of a page. An answer is one text, keyed by its question's label.
// Overridden templates call `readFields` and `fillFields`, so those two names are public.
const { readFields, fillFields, readBoxes, splitAnswers, fillBox, listMissingCells } = (() => {
  const listFields = (root) => root.querySelectorAll("input[name], textarea[name]");
  const isOption = (field) => field.type === "radio" || field.type === "checkbox";
  // A grid's answer is its cells joined by ";". Separators typed in a cell take their full-width
  // forms, so that they cannot shift the other cells.
  const isCell = (field) => "cell" in field.dataset;
  const escapeSeparators = (text) => text.replaceAll(";", "；").replaceAll("|", "｜").replaceAll("\t", " ");
  const unescapeSeparators = (text) => text.replaceAll("；", ";").replaceAll("｜", "|");

  function readFields(root) {
    const answers = {}, cellsByLabel = {};
    for (const field of listFields(root)) {
      if (isCell(field)) {
        const cells = (cellsByLabel[field.name] ||= []);
        cells.push(escapeSeparators(field.value));
        answers[field.name] = cells.some(Boolean) ? cells.join("; ") : "";
      } else {
        const value = isOption(field) && !field.checked ? "" : field.value;
        answers[field.name] = [answers[field.name], value].filter(Boolean).join(", ");
      }
    }
    return answers;
  }

  // A sign or variation table is one answer, held by a hidden input: its rows joined by " | ", and
  // the cells of each by "; ". Even columns are under the values of x, and odd ones between them.
  const BAR = "‖";
  const SYMBOLS_BY_KEY = { "+": "+", "-": "-", 0: "0", "|": BAR, "/": "↗", "\\": "↘", "#": "▨" };
  const listControls = (cell) => [...cell.querySelectorAll("input, select")];
  const listRows = (frame) => [...frame.querySelectorAll("tr")].map((row) => [...row.querySelectorAll("td:not(.filler)")]);

  function readFrameCell(cell) {
    const [left, right] = listControls(cell).map((control) => escapeSeparators(control.value.replaceAll("||", BAR)).trim());
    return right ? `${left} ${BAR} ${right}` : left ?? "";
  }

  function findLastColumn(texts) {
    const lastUsed = Math.max(...texts.map((row) => row.findLastIndex(Boolean)));
    return Math.max(2, lastUsed + (lastUsed % 2));
  }

  // Shows the columns in use and the next ones, and returns the text of the table.
  function updateFrame(frame) {
    const rows = listRows(frame), texts = rows.map((row) => row.map(readFrameCell));
    const lastColumn = findLastColumn(texts);
    const isComplete = /^\+?\s*(∞|inf|oo)/i.test(texts[0][lastColumn]);
    for (const row of rows) row.forEach((cell, column) => {
      cell.hidden = column > (isComplete ? lastColumn : lastColumn + 2);
      const rightLimit = cell.querySelector(".right-limit");
      const isPole = rows.length > 2 && texts[1][column] === BAR && column > 0 && column < lastColumn;
      if (rightLimit) rightLimit.hidden = !isPole && !listControls(cell)[1].value;
    });
    const [firstRow, ...otherRows] = texts.map((row) => row.slice(0, lastColumn + 1));
    const points = firstRow.filter((_, column) => column % 2 === 0);
    return !texts.flat().some(Boolean) ? "" : [points, ...otherRows].map((row) => row.join("; ")).join(" | ");
  }

  // A text that does not fit the cells, as one imported from a spreadsheet, is edited as text.
  function fillFrame(frame, field) {
    const rows = listRows(frame), texts = field.value.split("|").map((row) => row.split(";").map((text) => text.trim()));
    rows.forEach((row, rowIndex) => row.forEach((cell, column) => {
      const text = unescapeSeparators(texts[rowIndex]?.[rowIndex ? column : column / 2] ?? ""), controls = listControls(cell);
      const sides = controls.length > 1 && /‖./.test(text) && rows.length > 2 ? text.split(BAR) : [text];
      controls.forEach((control, index) => (control.value = sides[index]?.trim() ?? ""));
    }));
    const removeSpaces = (text) => text.replace(/\s/g, "");
    field.hidden = removeSpaces(updateFrame(frame)) === removeSpaces(field.value);
    frame.querySelector("table").hidden = !field.hidden;
  }

  // The capture phase runs before the listeners of the page, which read the hidden input.
  document.addEventListener("input", ({ target }) => {
    const frame = target.closest(".table-frame");
    if (frame && !target.name) frame.querySelector("input[name]").value = updateFrame(frame);
  }, true);

  document.addEventListener("keydown", (event) => {
    const select = event.target.closest?.(".table-frame select"), symbol = SYMBOLS_BY_KEY[event.key];
    if (!select || ![...select.options].some((option) => option.value === symbol)) return;
    event.preventDefault();
    select.value = symbol;
    for (const type of ["input", "change"]) select.dispatchEvent(new Event(type, { bubbles: true }));
  });

  // The empty controls that the grid or the table of `question` still needs. Zeros, double bars and
  // the values at both ends of a table are not always asked for.
  function listMissingCells(question) {
    const table = question.querySelector(".table-frame table:not([hidden])");
    if (!table) return [...question.querySelectorAll("[data-cell]")].filter((cell) => !cell.value.trim());
    const rows = listRows(table), lastColumn = findLastColumn(rows.map((row) => row.map(readFrameCell)));
    const isRequired = (cell, rowIndex, column) => {
      if (column % 2 || !rowIndex) return true;
      const isPole = rows.some((row) => readFrameCell(row[column]).includes(BAR));
      return column > 0 && column < lastColumn && !isPole && cell.querySelector("input");
    };
    return rows
      .flatMap((row, rowIndex) => row.slice(0, lastColumn + 1).filter((cell, column) => !readFrameCell(cell) && isRequired(cell, rowIndex, column)))
      .flatMap((cell) => listControls(cell).slice(0, 1));
  }

  // A radio button is already checked when its click arrives, so `defaultChecked` holds its earlier state.
  function setChecked(field, isChecked) {
    field.checked = isChecked;
    field.defaultChecked = isChecked;
  }

  function uncheckRadio(radio) {
    setChecked(radio, false);
    for (const type of ["input", "change"]) radio.dispatchEvent(new Event(type, { bubbles: true }));
  }

  const isAnswerRadio = (element) => element.matches?.('.option input[type="radio"]');
  let isRepeatedClick = false; // A double click must not erase the choice that it makes.
  document.addEventListener("mousedown", (event) => (isRepeatedClick = event.detail > 1));
  document.addEventListener("click", ({ target }) => {
    if (isAnswerRadio(target) && target.defaultChecked && !isRepeatedClick) uncheckRadio(target);
  });
  document.addEventListener("input", ({ target }) => {
    if (isAnswerRadio(target)) for (const radio of document.getElementsByName(target.name)) setChecked(radio, radio.checked);
  }, true);
  document.addEventListener("keydown", (event) => {
    if (!isAnswerRadio(event.target) || !event.target.checked || ![" ", "Delete", "Backspace"].includes(event.key)) return;
    event.preventDefault();
    if (!event.repeat) uncheckRadio(event.target);
  });

  function fillField(field, text) {
    if (isOption(field)) setChecked(field, text.split(", ").includes(field.value));
    else field.value = isCell(field) ? unescapeSeparators(text) : text;
    const frame = field.closest(".table-frame");
    if (frame) fillFrame(frame, field);
  }

  function fillFields(root, answers) {
    const texts = splitAnswers(root, answers);
    for (const field of listFields(root)) fillField(field, texts[getBoxKey(field)]);
  }

  // A box is what is saved on its own online: a table cell, with the key "label#index", or else a
  // whole answer, with its label as the key.
  const getBoxKey = (field) => (isCell(field) ? `${field.name}#${field.dataset.cell}` : field.name);

  function splitAnswers(root, answers) {
    return Object.fromEntries([...listFields(root)].map((field) => {
      const text = answers[field.name] || "";
      return [getBoxKey(field), isCell(field) ? text.split("; ")[field.dataset.cell] || "" : text];
    }));
  }

  const readBoxes = (root) => splitAnswers(root, readFields(root));

  function fillBox(root, key, text) {
    for (const field of listFields(root)) if (getBoxKey(field) === key) fillField(field, text);
  }

  return { readFields, fillFields, readBoxes, splitAnswers, fillBox, listMissingCells };
})();
