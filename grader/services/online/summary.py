"""The counts that describe how far an assessment has progressed."""

from pathlib import Path
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from grader.gradebook.online_access import OnlineAccess, compute_online_access
from grader.gradebook.repository import Gradebook
from grader.gradebook.results import StudentStatus
from grader.services.grading.grade import GradingResult
from grader.services.online.class_results import load_class_results
from grader.services.online.gradebook_worker import AssessmentCache, GradebookWorker
from grader.services.online.snapshot import GradebookSnapshot
from grader.services.online.uploads import list_unread_pages
from grader.text.plain_text import format_plain_text

Stage: TypeAlias = Literal["print", "online", "collect", "review", "results", "release", "export"]


class AssessmentSummary(Struct, frozen=True):
    """`expected_count` is the number of students, or of copies without a roster. `pending_count`
    counts answers to review, and `late_count` students whose late answers await a decision.
    Unless `is_marked` is true, `pending_count` and `graded_count` are unknown, and are 0."""

    title: str
    copy_count: int
    expected_count: int
    unread_page_count: int
    access: OnlineAccess
    collected_count: int = 0
    pending_count: int = 0
    late_count: int = 0
    graded_count: int = 0
    is_marked: bool = False

    def get_current_stage(self, *, is_online: bool) -> Stage:
        """Return the stage of the teacher's next action."""
        if self.late_count or (is_online and self.access.is_open(None)):
            return "online"
        if self.unread_page_count:
            return "collect"
        if self.pending_count:
            return "review"
        if self.access.is_released:
            return "export"
        return "results" if self.collected_count else "print"


def load_summary(
    worker: GradebookWorker, grading: GradingResult | None = None
) -> AssessmentSummary:
    """Return the summary of the assessment of `worker`. `grading` is loaded unless it is given."""
    grading = grading or load_class_results(worker)
    access, cache = worker.submit_job(load_class_access).result(), worker.cache
    rows = grading.student_results
    summary = _summarize_build(worker.assessment_directory, cache, access)
    return replace(
        summary,
        expected_count=len(rows) if cache.students else summary.expected_count,
        collected_count=sum(row.result is not None for row in rows),
        pending_count=sum(len(result.review_labels) for result in grading.results.values()),
        late_count=sum(row.has_undecided_answers for row in rows),
        graded_count=sum(row.status is StudentStatus.MARKED for row in rows),
        is_marked=True,
    )


def summarize_sessions(directory: Path, snapshot: GradebookSnapshot) -> AssessmentSummary:
    """Return the summary of the assessment in `directory` without marking any copy."""
    return replace(
        _summarize_build(directory, snapshot.cache, snapshot.access),
        collected_count=len(snapshot.submissions),
        late_count=len(snapshot.undecided_codes),
    )


def _summarize_build(
    directory: Path, cache: AssessmentCache, access: OnlineAccess
) -> AssessmentSummary:
    return AssessmentSummary(
        title=format_plain_text(cache.sheet.title) or directory.name,
        copy_count=sum(copy.origin != "photocopy" for copy in cache.copies.values()),
        expected_count=len(cache.students) or len(cache.copies_by_token),
        unread_page_count=len(list_unread_pages(directory)),
        access=access,
    )


def load_class_access(gradebook: Gradebook, cache: AssessmentCache) -> OnlineAccess:
    """Return the closing time and the release state of the class, without any extra time."""
    # No copy has the code "-", so only the decisions about the whole class are loaded.
    return compute_online_access(gradebook.list_decisions("-"))
