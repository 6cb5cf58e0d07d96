"use strict";
// The practice page: checks one question at a time, and clears a verdict that an edit outdates.
(() => {
  const main = document.querySelector("main"), questions = [...main.querySelectorAll(".question")];

  // The answers that the verdict of `question` depends on: its own, and the earlier ones.
  const readAnswersUpTo = (question) => Object.assign({}, ...questions.slice(0, questions.indexOf(question) + 1).map(readFields));

  async function checkQuestion(question, showSolution) {
    const [label] = Object.keys(readFields(question)), answers = readAnswersUpTo(question);
    const { status, body } = await postJson(location.pathname, { answers, label, show_solution: showSolution });
    question.querySelector(".notice").textContent = status === 200 ? "" : body.message || main.dataset.offline;
    if (status !== 200 || JSON.stringify(answers) !== JSON.stringify(readAnswersUpTo(question))) return;
    const parsedAnswer = body.parsed_answer && `<div class="under parsed-answer">${body.parsed_answer}</div>`;
    question.querySelector(".marked").innerHTML = parsedAnswer + body.verdict;
    const solution = question.querySelector(".solution"), solutionButton = question.querySelector('button[value="solution"]');
    if (body.solution) solution.innerHTML = body.solution;
    if (document.activeElement === solutionButton) question.querySelector('button[value="check"]').focus({ preventScroll: true });
    solutionButton.hidden = solution.hasChildNodes();
  }

  for (const [index, question] of questions.entries()) {
    question.addEventListener("click", ({ target }) => target.matches("button") && checkQuestion(question, target.value === "solution"));
    question.addEventListener("keydown", (event) => event.key === "Enter" && event.target.matches("input") && checkQuestion(question, false));
    question.addEventListener("input", () => {
      // A later answer that is not plainly correct may follow through from this one.
      const dependents = questions.slice(index + 1).filter((later) => !later.querySelector(".verdict.correct"));
      for (const outdated of [question, ...dependents]) outdated.querySelector(".marked").replaceChildren();
    });
  }
})();
