"""Collecting everything that determines the marks of one copy."""

from pathlib import Path

from msgspec import Struct

from grader.documents.view_builder import make_key, make_worksheet
from grader.documents.view_models import Paper
from grader.errors import InputError
from grader.gradebook.mark_store import MarkStore
from grader.gradebook.models import Copy, Decision, Submission
from grader.gradebook.results import ActiveDecisions, CopyResult
from grader.messages import SourceLocation
from grader.services.grading.decisions import DecisionService, find_label
from grader.services.progress import Reporter
from grader.services.upgrade import open_upgraded_gradebook


class CopyExplanation(Struct, frozen=True):
    """The history of the questions `labels` of `copy`.

    `printed_worksheets` has the date and the worksheet of each build, and `key` is the current one.
    `result` is None if nothing was submitted.
    """

    copy: Copy
    labels: list[str]
    printed_worksheets: list[tuple[str, Paper]]
    key: Paper
    submissions: list[Submission]
    decisions: list[Decision]
    result: CopyResult | None


def explain_copy(
    assessment_directory: Path, student_query: str, label: str | None, reporter: Reporter
) -> CopyExplanation:
    """Explain question `label`, or every question, of the copy that `student_query` names."""
    with open_upgraded_gradebook(assessment_directory, reporter) as gradebook:
        service = DecisionService(gradebook, gradebook.list_copies())
        try:
            copy = service.find_copy(student_query)
            labels = [find_label(copy, label)] if label else list(copy.questions_by_label)
        except InputError as error:
            raise error.with_location(SourceLocation(str(assessment_directory))) from None
        worksheets = [
            (timestamp, make_worksheet(revision))
            for timestamp, revision in gradebook.iter_copy_revisions(copy)
        ]
        decisions = [d for d in gradebook.list_decisions() if _applies_to(d, copy)]
        store = MarkStore(gradebook.connection, copy.code)
        submissions_by_code = gradebook.load_submissions(copy.code)
    submissions, result = submissions_by_code.get(copy.code, []), None
    if copy.code in submissions_by_code:
        result = store.mark_copy(copy, submissions, ActiveDecisions(decisions))
    key = make_key(make_worksheet(copy), copy)
    return CopyExplanation(copy, labels, worksheets, key, submissions, decisions, result)


def _applies_to(decision: Decision, copy: Copy) -> bool:
    if decision.code:
        return decision.code == copy.code
    return decision.student in (None, copy.student_number)
