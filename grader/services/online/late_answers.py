"""Answers that reached the server after their copy closed, and the teacher's decisions on them."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from grader.engine.copy_generator import Question
from grader.gradebook.answer_history import AnswerHistory, AnswerRevision
from grader.gradebook.models import ONLINE_SOURCE, Attempt, Copy, Submission, get_label_sort_key
from grader.gradebook.online_access import compute_online_access
from grader.gradebook.repository import Gradebook
from grader.messages import Message
from grader.services.online.student_session import (
    apply_revisions,
    get_answers,
    get_box_text,
    list_cells,
    load_online_submission,
)


class RevisionView(NamedTuple):
    """A revision for display. `cell_name` is "" outside tables; `counted_text` is the text that is
    marked for the same box."""

    revision: AnswerRevision
    label: str
    cell_name: str
    counted_text: str


class LateCopy(NamedTuple):
    """The late answers of `copy` that do not count: undecided, and declined."""

    copy: Copy
    pending: list[RevisionView]
    declined: list[RevisionView]


def describe_revisions(
    copy: Copy, revisions: Iterable[AnswerRevision], counted_answers: Mapping[Question, str]
) -> list[RevisionView]:
    """Return a view of each of `revisions`, stably sorted by label."""
    labels = {question: label for label, question in copy.questions_by_label.items()}
    views = []
    for revision in revisions:
        cells = () if revision.cell is None else list_cells(copy, revision.question)
        cell_name = next((cell.text for cell in cells if cell.index == revision.cell), "")
        counted_text = get_box_text(counted_answers, revision)
        views.append(RevisionView(revision, labels[revision.question], cell_name, counted_text))
    return sorted(views, key=lambda view: get_label_sort_key(view.label))


def list_late_copies(gradebook: Gradebook, copies: Mapping[str, Copy]) -> list[LateCopy]:
    """Return those of `copies` (by code) that have late answers which do not count. They are in
    order of arrival, so that a new one does not move the teacher's buttons."""
    late_copies = []
    for code, revisions in _group_uncounted_revisions(gradebook).items():
        answers = get_answers(copies[code], load_online_submission(gradebook, code))
        views = describe_revisions(copies[code], revisions, answers)
        pending = [view for view in views if view.revision.status == "late"]
        declined = [view for view in views if view.revision.status == "declined"]
        late_copies.append(LateCopy(copies[code], pending, declined))
    return late_copies


def list_late_warnings(gradebook: Gradebook, copies: Mapping[str, Copy]) -> list[Message]:
    """Return a warning for each of `copies` (by code) whose late answers await a decision."""
    warnings = []
    for copy, pending, _ in list_late_copies(gradebook, copies):
        if labels := list(dict.fromkeys(view.label for view in pending)):
            name = f"{copy.student.display_name} ({copy.code})" if copy.student else copy.code
            directory = gradebook.directory
            warnings.append(
                Message("serving.late_answers", copy=name, labels=labels, directory=directory)
            )
    return warnings


def decide_revisions(
    gradebook: Gradebook, copies: Mapping[str, Copy], numbers: Collection[int], *, is_accepted: bool
) -> None:
    """Accept or decline the late revisions whose number is in `numbers`. Those that are already
    accepted, or that a newer revision replaces, are ignored."""
    for code, revisions in _group_uncounted_revisions(gradebook).items():
        selected = [revision for revision in revisions if revision.number in numbers]
        if not is_accepted:
            AnswerHistory(gradebook.connection).set_status(selected, "declined")
        elif selected:
            _accept_revisions(gradebook, copies[code], selected)


def accept_for_open_copies(gradebook: Gradebook, copies: Mapping[str, Copy]) -> bool:
    """Accept the pending late answers of reopened copies, whose students could retype them anyway.
    Return whether there were any."""
    access, has_accepted = compute_online_access(gradebook.list_decisions()), False
    for code, revisions in _group_uncounted_revisions(gradebook).items():
        pending = [revision for revision in revisions if revision.status == "late"]
        submission = load_online_submission(gradebook, code)
        if pending and access.is_open(code) and not (submission and submission.receipt):
            _accept_revisions(gradebook, copies[code], pending)
            has_accepted = True
    return has_accepted


def _accept_revisions(gradebook: Gradebook, copy: Copy, revisions: list[AnswerRevision]) -> None:
    """Add a submission, so that the one made in time stays stored. A receipt keeps its date."""
    submission = load_online_submission(gradebook, copy.code)
    answers = apply_revisions(copy, get_answers(copy, submission), revisions)
    receipt, timestamp = None, max(revision.received for revision in revisions)
    if submission and submission.receipt:
        receipt, timestamp = submission.receipt, submission.attempts[0].timestamp or timestamp
    attempts = (Attempt(answers, timestamp=timestamp),)
    gradebook.add_submissions([Submission(copy.code, ONLINE_SOURCE, attempts, receipt=receipt)])
    AnswerHistory(gradebook.connection).set_status(revisions, "accepted")


def _group_uncounted_revisions(gradebook: Gradebook) -> dict[str, list[AnswerRevision]]:
    """Return the late and declined revisions by copy code, with the codes in order of arrival."""
    groups = defaultdict(list)
    for revision in AnswerHistory(gradebook.connection).list_late_revisions():
        if revision.status != "accepted":
            groups[revision.code].append(revision)
    codes = sorted(groups, key=lambda code: min(revision.number for revision in groups[code]))
    return {code: groups[code] for code in codes}
