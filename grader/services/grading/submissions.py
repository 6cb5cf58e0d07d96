"""Storing imported rows as submissions of the right copies."""

import secrets
from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from grader.engine.copy_codes import iter_copy_codes
from grader.engine.random_source import SeededRandom
from grader.errors import InputError
from grader.gradebook.models import Attempt, Copy, Student, Submission
from grader.gradebook.repository import Gradebook
from grader.importers.answers.models import AnswerRow
from grader.importers.input_files import escape_undecodable_bytes
from grader.messages import Message
from grader.services.grading.reimport import ImportReconciler


class SubmissionRecorder:
    """Stores rows in `gradebook`, and keeps `copies` and `submissions` in step with it."""

    def __init__(self, gradebook: Gradebook) -> None:
        self.gradebook = gradebook
        self.notices: list[Message] = []
        self.copies = {copy.code: copy for copy in gradebook.list_copies()}
        self.submissions = gradebook.load_submissions()
        self.new_students: dict[str, Student] = {}
        self.has_assigned_spare = False
        codes = iter_copy_codes(SeededRandom(gradebook.settings.seed, "photocopies"))
        self.unused_codes = (code for code in codes if code not in self.copies)
        self.codes_by_owner: dict[int | None, set[str]] = defaultdict(set)
        for copy in self.copies.values():
            self.codes_by_owner[copy.student_number].add(copy.code)

    def record_rows(
        self, rows: Sequence[AnswerRow], blank_rows: Sequence[AnswerRow]
    ) -> list[InputError]:
        """Store `rows`, and return the errors of those that were left out."""
        errors, versions = [], defaultdict(set)
        rows_by_copy: list[tuple[str, AnswerRow]] = []
        for row in rows:
            if row.student and row.copy.origin == "master":
                versions[row.source, row.student.reference].add(row.copy.version)
        for row in rows:
            try:
                if row.student and len(versions.get((row.source, row.student.reference), ())) > 1:
                    name = row.student.display_name
                    raise InputError("import_answers.several_versions", student=name)
                rows_by_copy.append((self._resolve_copy(row).code, row))
            except InputError as error:
                errors.append(error.with_location(row.location))
        blank_rows_by_copy = [(code, row) for row in blank_rows for code in self._list_codes(row)]
        reconciler = ImportReconciler(self.copies, self.submissions, self.gradebook.directory)
        attempts = reconciler.reconcile_rows(rows_by_copy, blank_rows_by_copy)
        self.gradebook.add_submissions(list(self._iter_new_submissions(attempts)))
        self.notices += reconciler.notices
        return errors

    def _list_codes(self, row: AnswerRow) -> list[str]:
        """Return the codes of the existing copies that the blank `row` may be about."""
        if row.student and (row.is_matched_by_name or row.copy.origin == "master"):
            return sorted(self.codes_by_owner[row.student.number])
        return [row.copy.code]

    def _iter_new_submissions(
        self, attempts_by_key: dict[tuple[str, str], list[Attempt]]
    ) -> Iterator[Submission]:
        """Yield the submissions that are not stored yet, under their source or another one."""
        for (code, source), attempts in attempts_by_key.items():
            stored = self.submissions.setdefault(code, [])
            same_source = [submission for submission in stored if submission.source == source]
            previous_submissions = same_source[-1:] or stored
            if all(list(previous.attempts) != attempts for previous in previous_submissions):
                stored.append(Submission(code, source, tuple(attempts)))
                yield stored[-1]

    def _resolve_copy(self, row: AnswerRow) -> Copy:
        """Return the copy to record `row` on, assigning a spare or creating a photocopy if
        needed."""
        copy, student = self.copies[row.copy.code], row.student
        if student is None:
            return copy
        if student.number is None:
            if student.reference not in self.new_students:
                self.new_students[student.reference] = self.gradebook.save_student(student)
            student = self.new_students[student.reference]
        if row.is_matched_by_name:
            return self._resolve_copy_by_name(row, student)
        if copy.origin == "master":
            return self._resolve_photocopy(row, student)
        if copy.student is None:
            self.notices.append(
                Message(
                    "import_account.spare_assigned",
                    row.location,
                    copy=copy.code,
                    student=student.display_name,
                )
            )
            self.has_assigned_spare = True
            return self._assign_copy(copy, student, row)
        if copy.student.number != student.number:
            raise InputError(
                "import_answers.wrong_owner",
                code=copy.code,
                owner=copy.student.display_name,
                student=student.display_name,
            )
        return copy

    def _resolve_copy_by_name(self, row: AnswerRow, student: Student) -> Copy:
        """Return the copy of `student` that `row` answers. Raise if it could be one of several."""
        student_codes = sorted(self.codes_by_owner[student.number])
        if not any(code != row.copy.code and code in self.submissions for code in student_codes):
            return row.copy
        for code in student_codes:
            if self._has_attempt(code, row.attempt):
                return self.copies[code]
        raise InputError(
            "import_answers.several_copies", student=student.display_name, codes=student_codes
        )

    def _has_attempt(self, code: str, attempt: Attempt) -> bool:
        return any(attempt in submission.attempts for submission in self.submissions.get(code, ()))

    def _resolve_photocopy(self, row: AnswerRow, student: Student) -> Copy:
        """Return the photocopy of the row's version that `student` has, creating it if needed."""
        student_copies = [self.copies[code] for code in self.codes_by_owner[student.number]]
        copy = next((copy for copy in student_copies if copy.version == row.copy.version), None)
        if copy is None:
            token = secrets.token_urlsafe(16)
            copy = replace(row.copy, code=next(self.unused_codes), token=token, origin="photocopy")
            self.gradebook.add_copies([copy])
            return self._assign_copy(copy, student, row)
        latest = max(student_copies, key=lambda copy: copy.assignment_number)
        # A file corrected back to this version makes it count again; an older file does not.
        is_corrected = any(s.source == row.source for s in self.submissions.get(latest.code, ()))
        return (
            self._assign_copy(copy, student, row) if copy is not latest and is_corrected else copy
        )

    def _assign_copy(self, copy: Copy, student: Student, row: AnswerRow) -> Copy:
        self.codes_by_owner[student.number].add(copy.code)
        self.copies[copy.code] = self.gradebook.assign_copy(
            copy, student, escape_undecodable_bytes(str(row.location))
        )
        return self.copies[copy.code]
