"""The records that reading answer files produces."""

from datetime import datetime

from msgspec import Struct, field

from grader.engine.copy_generator import Question
from grader.errors import InputError
from grader.gradebook.models import Attempt, Copy, Student
from grader.importers.account import TableAccount
from grader.messages import Message, SourceLocation


class AnswerRow(Struct, frozen=True):
    """An attempt and its owner. `source` identifies its file from one import to the next.

    `copy` is the one that the row names by code or version. Otherwise it is the student's latest
    copy, and `is_matched_by_name` is set. `student` is the one that the row names; in a class
    without a roster, it may be a new student, with no `number`.

    `swapped_date` is the attempt's timestamp with day and month exchanged, if the file allows both
    orders. `empty_points` has the questions whose points cell is empty.
    """

    location: SourceLocation
    source: str
    copy: Copy
    student: Student | None
    is_matched_by_name: bool
    attempt: Attempt
    swapped_date: datetime | None = None
    empty_points: frozenset[Question] = frozenset()

    @property
    def owner(self) -> Student | None:
        return self.student or self.copy.student

    @property
    def owner_name(self) -> str:
        return owner.display_name if (owner := self.owner) else self.copy.code


class ImportResult(Struct):
    """The rows that were read, with their account.

    `errors` describe what could not be recorded, and make the command fail; `notices` do not.
    `blank_rows` name a copy but hold no answer, so they are not submissions.
    """

    rows: list[AnswerRow] = field(default_factory=list)
    blank_rows: list[AnswerRow] = field(default_factory=list)
    errors: list[InputError] = field(default_factory=list)
    tables: list[TableAccount] = field(default_factory=list)
    notices: list[Message] = field(default_factory=list)

    def add_result(self, other: "ImportResult") -> None:
        """Append the content of `other` to this result."""
        self.rows += other.rows
        self.blank_rows += other.blank_rows
        self.errors += other.errors
        self.tables += other.tables
        self.notices += other.notices
