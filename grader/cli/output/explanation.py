"""The explanation of a copy's marks, as lines of terminal text."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from textwrap import indent

from grader.cli.output.questions import format_key_lines, format_question_lines
from grader.cli.output.summaries import format_mark, format_points, format_verdict
from grader.cli.output.text import sanitize_for_terminal, translate
from grader.documents.view_models import PrintedQuestion
from grader.gradebook.models import ONLINE_SOURCE, Attempt, Decision, Submission
from grader.services.grading.explanation import CopyExplanation
from grader.text.plain_text import format_plain_text


def iter_explanation_lines(explanation: CopyExplanation) -> Iterator[str]:
    """Yield the copy's total and decisions, then each exercise that has a requested question."""
    copy, result = explanation.copy, explanation.result
    if copy.student:
        yield translate("cli.explain_copy", code=copy.code, student=copy.student.display_name)
    else:
        yield translate("cli.explain_unassigned_copy", code=copy.code)
    if result:
        points, max_points = format_points(result.points), format_points(result.max_points)
        yield translate("cli.explain_total", points=points, max_points=max_points)
    else:
        yield translate("cli.explain_not_submitted")
    yield from (_format_decision(d) for d in explanation.decisions if d.question is None)
    for index, section in enumerate(explanation.key.sections):
        if any(question.label in explanation.labels for question in section.questions):
            yield from _iter_section_lines(explanation, index)


def _iter_section_lines(explanation: CopyExplanation, section_index: int) -> Iterator[str]:
    key_section = explanation.key.sections[section_index]
    revisions = [
        (date, paper.sections[section_index]) for date, paper in explanation.printed_worksheets
    ]
    yield f"\n{key_section.number}. {format_plain_text(revisions[0][1].title)}"
    yield from _iter_rewordings(
        (date, format_plain_text(section.statement)) for date, section in revisions
    )
    for index, question in enumerate(key_section.questions):
        if question.label in explanation.labels:
            yield ""
            yield from _iter_rewordings(
                (date, "\n".join(format_question_lines(section.questions[index])))
                for date, section in revisions
            )
            yield indent("\n".join(_iter_marking_lines(explanation, question)), "    ")


def _iter_rewordings(dated_texts: Iterable[tuple[str, str]]) -> Iterator[str]:
    """Yield the first text, then each one that differs from the previous, with its date."""
    previous_text = None
    for date, text in dated_texts:
        if previous_text is None:
            yield text
        elif text != previous_text:
            yield translate("cli.explain_reworded", date=_format_time(date), text=text)
        previous_text = text


def _iter_marking_lines(explanation: CopyExplanation, printed: PrintedQuestion) -> Iterator[str]:
    """Yield the key of one question, its submissions, the rule applied and the decisions."""
    question = explanation.copy.questions_by_label[printed.label]
    yield from format_key_lines(printed)
    for submission in explanation.submissions:
        for attempt in submission.attempts:
            details = list(_iter_attempt_details(submission, attempt))
            if question in attempt.answers:
                answer = sanitize_for_terminal(attempt.answers[question])
                yield translate("cli.explain_answer", answer=answer, details=details)
            if question in attempt.points:
                points = format_points(attempt.points[question])
                yield translate("cli.explain_points", points=points, details=details)
    if not explanation.result:
        return
    result = explanation.result.marks[printed.label]
    mark = result.automatic_mark
    verdict, feedback = format_verdict(mark.verdict), " ".join(mark.feedback.split())
    yield translate("cli.explain_rule", verdict=verdict, rule=mark.rule, feedback=feedback)
    if proposed := result.proposed_mark:
        verdict = format_verdict(proposed.verdict)
        yield translate("cli.explain_proposed", verdict=verdict, rule=proposed.rule)
    yield from (_format_decision(d) for d in explanation.decisions if d.question == question)
    if result.is_outdated:
        yield translate("cli.explain_outdated")
    yield translate("cli.explain_mark", mark=format_mark(result))


def _iter_attempt_details(submission: Submission, attempt: Attempt) -> Iterator[str]:
    is_online = submission.source == ONLINE_SOURCE
    yield translate("cli.explain_online") if is_online else submission.source
    if attempt.timestamp:
        yield translate("cli.explain_dated", date=_format_time(attempt.timestamp))
    if submission.receipt:
        yield translate("cli.explain_receipt", receipt=submission.receipt)
    yield translate("cli.explain_recorded", date=_format_time(submission.timestamp))


def _format_decision(decision: Decision) -> str:
    name = "open" if decision.action == "close" and not decision.argument else decision.action
    points = "" if decision.points is None else format_points(decision.points)
    action = translate(f"cli.action_{name}", points=points, value=decision.argument)
    text = translate("cli.decision", action=action, date=_format_time(decision.timestamp))
    if decision.comment:
        text = translate("cli.decision_comment", decision=text, comment=decision.comment)
    if decision.undone_at:
        text = translate(
            "cli.decision_undone", decision=text, date=_format_time(decision.undone_at)
        )
    return text


def _format_time(timestamp: datetime | str) -> str:
    """Return `timestamp`, which may be in ISO 8601, as a local date and time."""
    parsed = datetime.fromisoformat(timestamp) if isinstance(timestamp, str) else timestamp
    return translate("cli.timestamp", at=parsed.astimezone())
