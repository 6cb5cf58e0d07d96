"""Closing an assessment, granting extra time and releasing the results."""

from datetime import datetime

from msgspec.structs import replace

from grader.errors import InputError
from grader.gradebook.models import Decision
from grader.gradebook.online_access import OnlineAccess, compute_online_access
from grader.gradebook.repository import Gradebook
from grader.services.online.gradebook_worker import load_assessment_cache
from grader.services.online.snapshot import GradebookSnapshot, SessionStatus, take_snapshot
from grader.services.online.student_session import load_online_submission


def set_closing_time(gradebook: Gradebook, closing_time: datetime | None) -> None:
    """Set the `closing_time` of the class; None leaves the assessment open."""
    _require_unreleased(gradebook)
    argument = closing_time.isoformat() if closing_time else ""
    gradebook.add_decision(Decision("close", argument=argument))


def close_now(gradebook: Gradebook, now: datetime) -> None:
    """Close the assessment at `now`. An earlier closing time stays, as extra time runs from it."""
    if compute_online_access(gradebook.list_decisions()).is_open(None, now):
        set_closing_time(gradebook, now)


def add_extra_time(gradebook: Gradebook, code: str, minutes: int) -> None:
    """Add `minutes` to the extra time of copy `code`, and reopen it if it was handed in."""
    _require_unreleased(gradebook)
    if minutes:
        gradebook.add_decision(Decision("extend", code, argument=str(minutes)))
    elif not compute_online_access(gradebook.list_decisions(code)).is_open(code):
        raise InputError("serving.minutes_needed")
    submission = load_online_submission(gradebook, code)
    if submission and submission.receipt:
        gradebook.add_submissions([replace(submission, receipt=None, number=None)])


def remove_extra_time(gradebook: Gradebook, code: str) -> None:
    """Make copy `code` close with the class."""
    for decision in gradebook.list_decisions(code):
        is_extra_time = decision.code == code and decision.action in ("extend", "close")
        if is_extra_time and not decision.undone_at:
            gradebook.undo_decision(decision)


def check_release(snapshot: GradebookSnapshot) -> None:
    """Raise `InputError` if a student is answering or has extra time left, since a release would
    give the worked solutions to their classmates."""
    access, statuses = snapshot.access, snapshot.list_session_statuses()
    if copies := [status.copy for status in statuses if _blocks_release(status, access)]:
        names = [copy.student.display_name if copy.student else copy.code for copy in copies]
        raise InputError("serving.still_running", students=names)


def _blocks_release(status: SessionStatus, access: OnlineAccess) -> bool:
    if status.state == "handed_in" or not access.is_open(status.copy.code):
        return False
    is_in_extra_time = not access.is_open(None)
    is_awaited = status.state == "absent" and access.get_extra_minutes(status.copy.code) > 0
    return status.state == "working" or is_in_extra_time or is_awaited


def release_results(gradebook: Gradebook) -> None:
    """Close the assessment and release its results. The caller obtains the teacher's confirmation
    and commits. Raises as `check_release` does."""
    snapshot = take_snapshot(gradebook, load_assessment_cache(gradebook))
    check_release(snapshot)
    if not snapshot.access.is_released:
        close_now(gradebook, datetime.now().astimezone())
        gradebook.add_decision(Decision("release"))


def withhold_results(gradebook: Gradebook) -> None:
    """Undo the release. The assessment stays closed."""
    for decision in gradebook.list_decisions():
        if decision.action == "release" and not decision.undone_at:
            gradebook.undo_decision(decision)


def _require_unreleased(gradebook: Gradebook) -> None:
    if compute_online_access(gradebook.list_decisions()).is_released:
        raise InputError("serving.already_released")
