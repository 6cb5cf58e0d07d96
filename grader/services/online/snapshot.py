"""An in-memory copy of a gradebook, which can be marked without holding its lock."""

from typing import Literal

from msgspec import Struct

from grader.gradebook.answer_history import AnswerHistory
from grader.gradebook.mark_store import MarkStore
from grader.gradebook.models import Copy, Decision, Submission
from grader.gradebook.online_access import (
    OnlineAccess,
    compute_online_access,
    find_latest_online_submission,
)
from grader.gradebook.repository import Gradebook
from grader.gradebook.results import ActiveDecisions
from grader.services.grading.grade import GradingResult, mark_submitted_copies
from grader.services.online.gradebook_worker import AssessmentCache
from grader.services.progress import Reporter
from grader.text.normalization import is_blank


class SessionStatus(Struct, frozen=True):
    """The progress on `copy`. "recorded" means that its answers came from a file or a scan, and
    "time_over" that it closed before it was handed in."""

    copy: Copy
    state: Literal["absent", "working", "time_over", "handed_in", "recorded"]
    answered_count: int = 0
    submission: Submission | None = None


class GradebookSnapshot(Struct, frozen=True):
    """The content of a gradebook at one moment. `submissions` is keyed by copy code, and
    `undecided_codes` identifies the copies whose late answers await a decision."""

    cache: AssessmentCache
    submissions: dict[str, list[Submission]]
    decisions: list[Decision]
    undecided_codes: set[str]
    mark_store: MarkStore

    @property
    def access(self) -> OnlineAccess:
        return compute_online_access(self.decisions)

    def list_session_statuses(self) -> list[SessionStatus]:
        """Return the status of each copy that can be answered online."""
        access = self.access
        return [
            self._get_session_status(copy, access) for copy in self.cache.copies_by_token.values()
        ]

    def mark_copies(self) -> GradingResult:
        """Mark every submitted copy, without storing the marks."""
        return mark_submitted_copies(
            self.cache.sheet,
            self.cache.students,
            list(self.cache.copies.values()),
            self.submissions,
            ActiveDecisions(self.decisions),
            self.undecided_codes,
            Reporter(),
            self.mark_store,
        )

    def _get_session_status(self, copy: Copy, access: OnlineAccess) -> SessionStatus:
        if copy.code not in self.submissions:
            return SessionStatus(copy, "absent")
        submission = find_latest_online_submission(self.submissions[copy.code])
        if submission is None:
            return SessionStatus(copy, "recorded")
        count = sum(not is_blank(text) for text in submission.attempts[0].answers.values())
        if submission.receipt:
            return SessionStatus(copy, "handed_in", count, submission)
        if not access.is_open(copy.code):
            return SessionStatus(copy, "time_over", count, submission)
        return SessionStatus(copy, "working", count, submission)


def take_snapshot(gradebook: Gradebook, cache: AssessmentCache) -> GradebookSnapshot:
    return _load_snapshot(gradebook, cache, MarkStore(gradebook.connection))


def take_session_snapshot(gradebook: Gradebook, cache: AssessmentCache) -> GradebookSnapshot:
    """Return a snapshot without the stored marks, which must not be used for marking."""
    return _load_snapshot(gradebook, cache, MarkStore(gradebook.connection, "-"))


def _load_snapshot(
    gradebook: Gradebook, cache: AssessmentCache, mark_store: MarkStore
) -> GradebookSnapshot:
    submissions, decisions = gradebook.load_submissions(), gradebook.list_decisions()
    undecided_codes = AnswerHistory(gradebook.connection).find_undecided_codes()
    return GradebookSnapshot(cache, submissions, decisions, undecided_codes, mark_store)
