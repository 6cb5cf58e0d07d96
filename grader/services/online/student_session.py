"""A student's actions online: opening a copy, saving answers, handing in."""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime, timedelta
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from grader.engine.copy_generator import Question
from grader.gradebook.answer_history import AnswerHistory, AnswerRevision
from grader.gradebook.mark_store import MarkStore
from grader.gradebook.models import ONLINE_SOURCE, Attempt, Copy, Submission
from grader.gradebook.online_access import (
    OnlineAccess,
    compute_online_access,
    find_latest_online_submission,
)
from grader.gradebook.repository import Gradebook
from grader.gradebook.results import ActiveDecisions, StudentResult, compute_student_results
from grader.kinds.base.input_fields import Cell, Grid
from grader.services.online.errors import RequestRejectedError
from grader.services.online.gradebook_worker import AssessmentCache
from grader.text.normalization import is_blank

MAX_ANSWER_LENGTH = 20_000
IN_FLIGHT_SECONDS = 10
"""How long after the closing time a save may arrive and still count."""
_CLOCK_TOLERANCE = timedelta(seconds=1)
_CELL_SEPARATOR = "; "  # As in templates/html/fields.js.


class AnswerEdit(NamedTuple):
    """New `text` for question `label`, or for its table cell of index `cell`. `typed_ms` is the
    Unix time at which it was typed, on the server's clock; None stands for the time of arrival."""

    label: str
    text: str
    typed_ms: int | None = None
    cell: int | None = None


class StudentSession(Struct, frozen=True):
    """The state of one copy online. `answers` is keyed by label.

    `student_result` and `handwriting` are None until the results are released. `late_revisions` are
    the current late answers, whatever the teacher decided. `clock_ms` is the server's time, never
    earlier than a stored revision even if the system clock is set back.
    """

    copy: Copy
    answers: dict[str, str]
    is_open: bool
    closing_time: datetime | None
    receipt: str | None
    saved_time: datetime | None
    late_revisions: list[AnswerRevision]
    clock_ms: int
    student_result: StudentResult | None = None
    handwriting: Mapping[str, Sequence[bytes]] | None = None


def load_session(gradebook: Gradebook, cache: AssessmentCache, token: str) -> StudentSession:
    """Return the session of the copy that has `token`."""
    copy = cache.copies_by_token[token]
    decisions = gradebook.list_decisions(copy.code)
    submissions = gradebook.load_submissions(copy.code).get(copy.code)
    access, history = compute_online_access(decisions), AnswerHistory(gradebook.connection)
    submission = find_latest_online_submission(submissions or ())
    answers, receipt = get_answers(copy, submission), submission.receipt if submission else None
    session = StudentSession(
        copy=copy,
        answers={label: answers[question] for label, question in copy.questions_by_label.items()},
        is_open=access.is_open(copy.code) and not receipt,
        closing_time=access.get_closing_time(copy.code),
        receipt=receipt,
        saved_time=submission.attempts[0].timestamp if submission else None,
        late_revisions=history.list_late_revisions(copy.code),
        clock_ms=max(_to_ms(datetime.now()), history.get_last_typed_ms(copy.code) or 0),
    )
    if not access.is_released or submissions is None:
        return session
    active_decisions = ActiveDecisions(decisions)
    store = MarkStore(gradebook.connection, copy.code)
    results = {copy.code: store.mark_copy(copy, submissions, active_decisions)}
    students = [copy.student] if copy.student else []
    (result,) = compute_student_results(
        cache.sheet,
        students,
        [copy],
        results,
        active_decisions,
        history.find_undecided_codes(copy.code),
    )
    handwriting = gradebook.load_active_scan_crops(copy.code)
    return replace(session, student_result=result, handwriting=handwriting)


def load_online_submission(gradebook: Gradebook, code: str) -> Submission | None:
    """Return the latest online submission of copy `code`, or None."""
    return find_latest_online_submission(gradebook.load_submissions(code).get(code, ()))


def save_answers(
    gradebook: Gradebook,
    copy: Copy,
    edits: Sequence[AnswerEdit],
    *,
    hand_in: bool,
    arrival_time: datetime,
) -> bool:
    """Log every edit, apply those that are in time and not stale, and return whether the results
    are outdated. Lateness depends on `arrival_time`, not on the wait for the gradebook."""
    for edit in edits:
        _validate_edit(copy, edit)
    history = AnswerHistory(gradebook.connection)
    access = compute_online_access(gradebook.list_decisions(copy.code))
    submission = load_online_submission(gradebook, copy.code)
    if submission and history.get_last_typed_ms(copy.code) is None:
        _log_format_1_answers(history, submission)
    undecided_codes = history.find_undecided_codes(copy.code)
    answers = _apply_edits(history, access, copy, submission, edits, arrival_time)
    earliest_send_time = arrival_time - timedelta(seconds=IN_FLIGHT_SECONDS)
    is_handed_in = submission and submission.receipt
    receipt = None
    if hand_in and not is_handed_in and access.is_open(copy.code, earliest_send_time):
        receipt = "-".join(secrets.token_hex(2).upper() for _ in range(2))
    elif answers == get_answers(copy, submission) or (
        submission is None and all(map(is_blank, answers.values()))
    ):
        return history.find_undecided_codes(copy.code) != undecided_codes
    submission = submission or Submission(copy.code, ONLINE_SOURCE, ())
    attempt = Attempt(answers, timestamp=arrival_time)
    gradebook.add_submissions([replace(submission, attempts=(attempt,), receipt=receipt)])
    return True


def _apply_edits(
    history: AnswerHistory,
    access: OnlineAccess,
    copy: Copy,
    submission: Submission | None,
    edits: Sequence[AnswerEdit],
    arrival_time: datetime,
) -> dict[Question, str]:
    """Log `edits` in `history`, and return the answers of `submission` with those that count."""
    answers, is_handed_in = get_answers(copy, submission), submission and submission.receipt
    default_ms = max(_to_ms(arrival_time), history.get_last_typed_ms(copy.code) or 0)
    for edit in edits:
        question, typed_ms = copy.questions_by_label[edit.label], edit.typed_ms or default_ms
        revision = AnswerRevision(copy.code, question, arrival_time, edit.cell, edit.text, typed_ms)
        if edit.typed_ms and history.is_duplicate(revision):
            continue
        typed_time = revision.typed_time if edit.typed_ms else None
        edited_answers = apply_revisions(copy, answers, [revision])
        if history.is_stale(revision):
            revision = replace(revision, status="stale")
        elif not is_handed_in and _is_in_time(access, copy.code, arrival_time, typed_time):
            answers = edited_answers
        elif edited_answers != answers:
            revision = replace(revision, status="late", after_release=access.is_released)
        history.add_revision(revision)
    return answers


def get_answers(copy: Copy, submission: Submission | None) -> dict[Question, str]:
    """Return the text of every question of `copy` in its online `submission`, if it has one."""
    stored_answers = submission.attempts[0].answers if submission else {}
    return {**dict.fromkeys(copy.questions_by_label.values(), ""), **stored_answers}


def apply_revisions(
    copy: Copy, answers: Mapping[Question, str], revisions: Iterable[AnswerRevision]
) -> dict[Question, str]:
    """Return `answers` updated with each of `revisions` in turn."""
    result = dict(answers)
    for revision in revisions:
        if revision.cell is None:
            result[revision.question] = revision.text
            continue
        cells = result[revision.question].split(_CELL_SEPARATOR)
        cell_count = max(len(list_cells(copy, revision.question)), revision.cell + 1)
        cells += [""] * (cell_count - len(cells))
        cells[revision.cell] = revision.text
        result[revision.question] = _CELL_SEPARATOR.join(cells) if any(cells) else ""
    return result


def get_box_text(answers: Mapping[Question, str], revision: AnswerRevision) -> str:
    """Return the text that `answers` holds in the box or table cell of `revision`."""
    text = answers.get(revision.question, "")
    if revision.cell is None:
        return text
    return "".join(text.split(_CELL_SEPARATOR)[revision.cell : revision.cell + 1])


@lru_cache(maxsize=4096)
def list_cells(copy: Copy, question: Question) -> list[Cell]:
    """Return the cells to fill in for `question`, by index; none unless it asks for a table."""
    field = copy.variants[question.item].build_field(question.part)
    rows = field.rows if isinstance(field, Grid) else ()
    return [cell for row in rows for cell in row.cells if cell.index is not None]


def _validate_edit(copy: Copy, edit: AnswerEdit) -> None:
    if edit.label not in copy.questions_by_label:
        raise RequestRejectedError("bad_request")
    if len(edit.text) > MAX_ANSWER_LENGTH:
        raise RequestRejectedError("too_long")
    if edit.cell is not None:
        cell_count = len(list_cells(copy, copy.questions_by_label[edit.label]))
        if not 0 <= edit.cell < cell_count or ";" in edit.text:
            raise RequestRejectedError("bad_request")


def _is_in_time(
    access: OnlineAccess, code: str, arrival_time: datetime, typed_time: datetime | None
) -> bool:
    """Return whether a save arrived while copy `code` was open, or was in flight when it closed."""
    if access.is_open(code, arrival_time):
        return True
    return (
        typed_time is not None
        and access.is_open(code, typed_time - _CLOCK_TOLERANCE)
        and access.is_open(code, arrival_time - timedelta(seconds=IN_FLIGHT_SECONDS))
    )


def _log_format_1_answers(history: AnswerHistory, submission: Submission) -> None:
    """Log the answers of a `submission` that predates the revision log, dated by its last save."""
    attempt = submission.attempts[0]
    save_time = attempt.timestamp or datetime.fromisoformat(submission.timestamp)
    for question, text in attempt.answers.items():
        if text:
            history.add_revision(
                AnswerRevision(submission.code, question, save_time, None, text, _to_ms(save_time))
            )


def _to_ms(time: datetime) -> int:
    return int(time.timestamp() * 1000)
