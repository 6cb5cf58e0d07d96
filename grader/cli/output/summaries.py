"""Marks and class results as terminal text."""

from collections import Counter
from collections.abc import Sequence

from grader.catalogue import get_teacher_language
from grader.cli.output.text import print_message, sanitize_for_terminal, translate
from grader.gradebook.models import Copy
from grader.gradebook.results import MarkChange, QuestionResult, StudentStatus
from grader.kinds.base.mark import Verdict
from grader.maths.formatting.numbers import format_trimmed_decimal
from grader.maths.numeric.rational import Rational
from grader.services.grading.grade import GradingResult


def format_points(points: Rational) -> str:
    return format_trimmed_decimal(points, 2, get_teacher_language(), "typed")


def format_verdict(verdict: Verdict) -> str:
    return translate(f"cli.verdict_{verdict}")


def format_copy(copy: Copy) -> str:
    """Return the code of `copy` with its student's name, or the version of a master."""
    if copy.origin == "master":
        return translate("cli.version", version=copy.version)
    if copy.student:
        return sanitize_for_terminal(f"{copy.code} ({copy.student.display_name})")
    return copy.code


def format_mark(result: QuestionResult) -> str:
    """Return the verdict of `result`, with its points unless it is pending or cancelled."""
    if result.is_cancelled:
        return translate("cli.cancelled")
    verdict = format_verdict(result.mark.verdict)
    if result.is_pending:
        return verdict
    return f"{verdict} {format_points(result.points)}/{format_points(result.max_points)}"


def format_change(change: MarkChange) -> str:
    """Return the line of `change`. A mark that shows no points gets its maximum if that changed."""
    copy, label, *results = change
    before, after = map(format_mark, results)
    if before == after:
        before, after = (f"{before} /{format_points(result.max_points)}" for result in results)
    return translate("cli.change", copy=format_copy(copy), label=label, before=before, after=after)


def print_changes(changes: Sequence[MarkChange]) -> None:
    print_message("cli.change_count", count=len(changes))
    for change in changes:
        print(format_change(change))


def print_summary(grading: GradingResult) -> None:
    """Print the number of copies, of students by status, and of answers by verdict."""
    status_counts = Counter(result.status for result in grading.student_results)
    verdict_counts = Counter(
        question_result.mark.verdict
        for copy_result in grading.results.values()
        for question_result in copy_result.marks.values()
        if not question_result.is_cancelled
    )
    statuses = [
        translate("cli.tally", count=status_counts[status], name=translate(f"cli.status_{status}"))
        for status in StudentStatus
    ]
    verdicts = [
        translate("cli.tally", count=verdict_counts[verdict], name=format_verdict(verdict))
        for verdict in Verdict
    ]
    print_message(
        "cli.summary", copy_count=len(grading.results), statuses=statuses, verdicts=verdicts
    )
