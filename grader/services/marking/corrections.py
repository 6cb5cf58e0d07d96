"""The teacher's corrections, each of which returns the job that reverts it."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

from msgspec.structs import replace

from grader.engine.copy_codes import iter_copy_codes
from grader.engine.random_source import SeededRandom
from grader.errors import InputError
from grader.gradebook.mark_store import MarkStore, discard_stored_marks
from grader.gradebook.models import Attempt, Copy, Decision, Student, Submission
from grader.gradebook.repository import Gradebook
from grader.services.building.copy_lists import update_owners
from grader.services.grading.decisions import DecisionService
from grader.services.online.gradebook_worker import AssessmentCache
from grader.services.output_transaction import open_output_transaction
from grader.services.progress import Reporter
from grader.text.normalization import is_blank

RevertJob: TypeAlias = Callable[[Gradebook, AssessmentCache], None]
_DecisionsByNumber: TypeAlias = dict[int | None, Decision]
TEACHER_SOURCE = "typed by the teacher"


def record_reversibly(
    gradebook: Gradebook, code: str | None, record: Callable[[], object]
) -> RevertJob:
    """Call `record`, which adds or undoes decisions about copy `code` or about no single copy.

    The job raises `InputError` while a later change to the same question or student stands.
    """
    before = _load_active_decisions(gradebook, code)
    record()
    after = _load_active_decisions(gradebook, code)
    subjects = _list_changed_subjects(before, after)

    def revert_decisions(gradebook: Gradebook, cache: AssessmentCache) -> None:
        current = _load_active_decisions(gradebook, code)
        if subjects & _list_changed_subjects(after, current):
            raise InputError("app_marking.changed_since")
        for number in after.keys() - before.keys():
            gradebook.undo_decision(after[number])
        for number in before.keys() - after.keys():
            gradebook.restore_decision(before[number])

    return revert_decisions


def _list_changed_subjects(before: _DecisionsByNumber, after: _DecisionsByNumber) -> set[object]:
    """Return what the decisions that are in only one of `before` and `after` are about."""
    changes = (d for n, d in (before | after).items() if (n in before) != (n in after))
    return {(d.code, d.student, d.question or d.action) for d in changes}


def _load_active_decisions(gradebook: Gradebook, code: str | None) -> _DecisionsByNumber:
    # No copy has the code "-", so it selects the decisions that have no code.
    return {d.number: d for d in gradebook.list_decisions(code or "-") if not d.undone_at}


def type_answers(gradebook: Gradebook, copy: Copy, answers: Mapping[str, str]) -> RevertJob:
    """Record `answers`, by label, on a `copy` that has none. An open question that is left blank
    awaits the teacher's points, since its answer is on paper."""
    submissions = gradebook.load_submissions(copy.code)
    if submissions.get(copy.code):
        raise InputError("app_marking.already_answered")
    texts = {
        question: answers.get(label, "")
        for label, question in copy.questions_by_label.items()
        if not (copy.get_part(question).is_manual and is_blank(answers.get(label, "")))
    }
    if all(map(is_blank, texts.values())):
        raise InputError("app_marking.nothing_typed")
    gradebook.add_submissions([Submission(copy.code, TEACHER_SOURCE, (Attempt(texts),))])
    recorded = gradebook.load_submissions(copy.code)

    def withdraw_answers(gradebook: Gradebook, cache: AssessmentCache) -> None:
        if gradebook.load_submissions(copy.code) != recorded:
            raise InputError("app.cannot_undo")
        gradebook.withdraw_submissions(copy, "")
        if copy.code in submissions:
            # The copy was being marked on paper, which only an override after a withdrawal resumes.
            decisions = _load_active_decisions(gradebook, copy.code).values()
            for override in [d for d in decisions if d.action == "override"][-1:]:
                gradebook.undo_decision(override)
                gradebook.add_decision(override)

    return withdraw_answers


def assign_copy(service: DecisionService, copy: Copy, student_query: str) -> RevertJob:
    """Assign `copy` to a student. This commits, since it rewrites the lists of copies."""
    assigned_copy = service.assign_copy(copy.code, student_query)
    _commit_with_copy_lists(service.gradebook)

    def revert_assignment(gradebook: Gradebook, cache: AssessmentCache) -> None:
        # Reverting an earlier assignment would leave `Gradebook.revision` unchanged.
        number = assigned_copy.assignment_number
        if max(other.assignment_number for other in cache.copies.values()) != number:
            raise InputError("app.cannot_undo")
        gradebook.undo_decision(_load_active_decisions(gradebook, copy.code)[number])
        gradebook.revert_assignment(copy)
        _commit_with_copy_lists(gradebook)

    return revert_assignment


def _commit_with_copy_lists(gradebook: Gradebook) -> None:
    with open_output_transaction(gradebook, Reporter()) as outputs:
        update_owners(gradebook, outputs)
    gradebook.begin()


def assign_version(
    gradebook: Gradebook, cache: AssessmentCache, student: Student, master: Copy
) -> str:
    """Make a photocopy of `master` the latest copy of `student`, and return its code."""
    for copy in cache.copies.values():
        if (copy.student_number, copy.version) == (student.number, master.version):
            return gradebook.assign_copy(copy, student, "").code
    codes = iter_copy_codes(SeededRandom(cache.settings.seed, "photocopies"))
    code = next(code for code in codes if code not in cache.copies)
    copy = replace(master, code=code, token=secrets.token_urlsafe(16), origin="photocopy")
    gradebook.add_copies([copy])
    return gradebook.assign_copy(copy, student, "").code


def accept_proposed_marks(gradebook: Gradebook, codes: Sequence[str]) -> RevertJob:
    """Replace the stored marks of the copies `codes` with those of this release."""
    store = MarkStore(gradebook.connection)
    discard_stored_marks(gradebook.connection, codes)
    return lambda gradebook, _: store.restore(gradebook.connection, codes)
