"""The teacher's decisions: overrides, cancellations, excuses, withdrawals and assignments."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from grader.engine.copy_generator import Question
from grader.errors import InputError
from grader.gradebook.mark_store import MarkStore, discard_stored_marks
from grader.gradebook.models import Copy, Decision, get_label_sort_key
from grader.gradebook.repository import Gradebook, open_gradebook
from grader.gradebook.results import ActiveDecisions, MarkChange
from grader.importers.students.index import StudentIndex
from grader.messages import Message, SourceLocation
from grader.services.building.copy_lists import update_owners
from grader.services.grading.grade import list_changes, mark_and_store, write_results
from grader.services.grading.overrides import OverrideService
from grader.services.output_transaction import open_output_transaction
from grader.services.progress import Reporter


class DecisionService:
    """Records decisions in an open gradebook.

    A `student_query` is a student's id, email or name or, where a copy is meant, its code.
    """

    def __init__(self, gradebook: Gradebook, copies: Iterable[Copy]) -> None:
        self.gradebook, self.copies = gradebook, list(copies)
        self.student_index = StudentIndex(
            gradebook.list_students(), self.copies, is_open=not gradebook.settings.has_roster
        )
        self.affected_copies: list[Copy] = []
        self.changes: list[MarkChange] = []
        self.warnings: list[Message] = []
        self.has_assignments = False

    def override_mark(
        self, student_query: str, label: str, points: str | None, comment: str = ""
    ) -> None:
        """Give `points` for question `label`. If `points` is None, undo the latest override."""
        copy = self.find_copy(student_query)
        label = find_label(copy, label)
        self.affected_copies = [copy]
        if points is None:
            question = copy.questions_by_label[label]
            self._undo_latest(Decision("override", copy.code, question=question))
            return
        if not self._is_submitted(copy):
            self.warnings.append(Message("decisions.override_without_answers", code=copy.code))
        OverrideService(self.gradebook, copy, label).record_points(points, comment)

    def cancel_question(
        self, name: str, student_query: str | None, comment: str = "", *, undo: bool = False
    ) -> None:
        """Exclude question `name` from the grade of one copy, or of all."""
        copy = self.find_copy(student_query) if student_query else None
        self.affected_copies = [copy] if copy else self.copies
        question, code = _find_question(name, self.affected_copies), copy.code if copy else None
        self._add_or_undo(Decision("cancel", code, question=question, comment=comment), undo=undo)

    def excuse_student(self, student_query: str, comment: str = "", *, undo: bool = False) -> None:
        """Record that a student gets no grade."""
        number = self.student_index.resolve_student(student_query).number
        if number is None:
            raise InputError("decisions.unknown_student", student=student_query)
        self._add_or_undo(Decision("excuse", student=number, comment=comment), undo=undo)

    def withdraw_copy(self, student_query: str, comment: str = "", *, undo: bool = False) -> Copy:
        """Stop counting the submissions recorded so far on a copy, and return that copy."""
        copy = self.find_copy(student_query)
        if undo:
            self._undo_latest(Decision("withdraw", copy.code))
        elif self._is_submitted(copy):
            self.gradebook.withdraw_submissions(copy, comment)
        else:
            raise InputError("decisions.not_handed_in", code=copy.code)
        return copy

    def assign_copy(self, code: str, student_query: str) -> Copy:
        """Assign copy `code` to a student, and return the updated copy."""
        copy = self.find_copy(code)
        student = self.student_index.resolve_student(student_query)
        if not student.number:
            student = self.gradebook.save_student(student)
        assigned_copy = self.gradebook.assign_copy(copy, student, "")
        self.copies[self.copies.index(copy)] = assigned_copy
        self.has_assignments = True
        if copy.student and copy.student.number != student.number and self._is_submitted(copy):
            self.warnings.append(
                Message(
                    "decisions.answers_reassigned",
                    code=copy.code,
                    student=student.display_name,
                    previous_student=copy.student.display_name,
                )
            )
        return assigned_copy

    def accept_proposed_marks(self, student_query: str | None) -> None:
        """Replace the stored marks of one copy, or of all, with those of this release."""
        self.affected_copies = [self.find_copy(student_query)] if student_query else self.copies
        codes = (copy.code for copy in self.affected_copies)
        discard_stored_marks(self.gradebook.connection, codes)

    def find_copy(self, student_query: str) -> Copy:
        """Return the copy that `student_query` names, which must not be a version's master."""
        copy = self.student_index.resolve_copy(student_query)
        if copy.origin == "master":
            raise InputError("decisions.master_copy", code=copy.code, version=copy.version)
        return copy

    def _is_submitted(self, copy: Copy) -> bool:
        return copy.code in self.gradebook.load_submissions(copy.code)

    def _add_or_undo(self, decision: Decision, *, undo: bool) -> None:
        if undo:
            self._undo_latest(decision)
        elif not self._list_active_matches(decision):
            self.gradebook.add_decision(decision)

    def _undo_latest(self, pattern: Decision) -> None:
        if not (matches := self._list_active_matches(pattern)):
            raise InputError(f"decisions.no_{pattern.action}_to_undo")
        self.gradebook.undo_decision(matches[-1])

    def _list_active_matches(self, pattern: Decision) -> list[Decision]:
        """Return the active decisions that have the action and the target of `pattern`."""

        def get_match_key(decision: Decision) -> object:
            return decision.action, decision.code, decision.student, decision.question

        return [
            decision
            for decision in self.gradebook.list_decisions()
            if not decision.undone_at and get_match_key(decision) == get_match_key(pattern)
        ]


@contextmanager
def open_decision_service(
    assessment_directory: Path, reporter: Reporter
) -> Iterator[DecisionService]:
    """Yield a service. After the block, rewrite the results and set the service's `changes`."""
    with (
        open_gradebook(assessment_directory) as gradebook,
        open_output_transaction(gradebook, reporter) as outputs,
    ):
        service = DecisionService(gradebook, gradebook.list_copies())
        old_submissions = gradebook.load_submissions()
        old_decisions = ActiveDecisions(gradebook.list_decisions())
        old_store = MarkStore(gradebook.connection)
        try:
            yield service
        except InputError as error:
            raise error.with_location(SourceLocation(str(assessment_directory))) from None
        grading = mark_and_store(gradebook, service.copies, gradebook.load_submissions(), reporter)
        old_results = {
            copy.code: old_store.mark_copy(copy, old_submissions.get(copy.code, []), old_decisions)
            for copy in service.affected_copies
            if copy.code in grading.results
        }
        service.changes = list_changes(old_results, grading.results)
        write_results(gradebook, grading, outputs, reporter)
        if service.has_assignments:
            update_owners(gradebook, outputs)
    for warning in service.warnings:
        reporter.warn(warning)


def find_label(copy: Copy, text: str) -> str:
    """Return the label of `copy` that `text` spells, such as "3b" for "3 B)"."""
    if (label := _normalize_label(text)) not in copy.questions_by_label:
        labels = list(copy.questions_by_label)
        raise InputError("decisions.unknown_label", code=copy.code, name=text, labels=labels)
    return label


def _find_question(name: str, copies: list[Copy]) -> Question:
    """Return the question that `name` denotes on all `copies`: a label, or "exercise:part"."""
    pairs = {pair for copy in copies for pair in copy.questions_by_label.items()}
    item_name, _, part_name = name.rpartition(":")
    if Question(item_name, part_name) in {question for _, question in pairs}:
        return Question(item_name, part_name)
    matches = sorted(question for label, question in pairs if label == _normalize_label(name))
    if not matches:
        labels = sorted({label for label, _ in pairs}, key=get_label_sort_key)
        raise InputError("decisions.unknown_question", name=name, labels=labels)
    if len(matches) > 1:
        questions = [":".join(question) for question in matches]
        raise InputError("decisions.ambiguous_label", name=name, questions=questions)
    return matches[0]


def _normalize_label(text: str) -> str:
    return re.sub(r"[\s.)]", "", text).lower()
