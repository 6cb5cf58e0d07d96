"""The import account: how each row and column of an imported file was used, or why it was not.

These records hold codes and no prose. `account_messages` turns them into messages.
"""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from grader.messages import Message

MAX_EXCERPT_LENGTH = 60

ColumnUse = Literal[
    "copy", "version", "id", "email", "login", "name", "last_name", "first_name", "section",
    "large_print", "timestamp", "state", "question", "answer", "points", "quiz_check", "review",
    "ignored",
]  # fmt: skip
ColumnReason = Literal[
    "empty", "unknown_header", "unknown_question", "not_needed", "platform_score", "other_person",
    "duplicate", "student_points", "student_timestamp", "internal",
]  # fmt: skip
RowUse = Literal["header", "student", "answers", "ignored", "rejected"]
RowReason = Literal[
    "above_header", "caption", "no_identity", "platform_row", "no_answer", "absent", "unfinished",
    "unused_sheet", "staff",
]  # fmt: skip


class ColumnEntry(Struct, frozen=True):
    """The use of one column.

    `index` starts at 0. `reason` is set if `use` is "ignored", and `label` if the column belongs to
    one question.
    """

    index: int
    header: str
    use: ColumnUse
    reason: ColumnReason | None = None
    label: str = ""


class RowEntry(Struct, frozen=True):
    """The use of one row.

    `reason` is set if `use` is "ignored"; a "rejected" row has an error at its `line` instead.
    `text` is the student or copy of a row that was used, and an excerpt of any other row.
    """

    line: int
    use: RowUse
    reason: RowReason | None = None
    text: str = ""


class TableAccount(Struct, frozen=True):
    """One entry per column and per non-empty row. A worksheet's answer file has one row and no
    columns."""

    name: str
    columns: Sequence[ColumnEntry]
    rows: Sequence[RowEntry]


class ImportAccount(Struct, frozen=True):
    """The account of each table, and `notices` of interpretations that the teacher should check."""

    tables: Sequence[TableAccount] = ()
    notices: Sequence[Message] = ()


def make_excerpt(cells: Sequence[str]) -> str:
    """Join the non-empty `cells` on one line of at most MAX_EXCERPT_LENGTH characters."""
    text = " ".join(" ".join(cells)[: 10 * MAX_EXCERPT_LENGTH].split())
    return text if len(text) <= MAX_EXCERPT_LENGTH else f"{text[: MAX_EXCERPT_LENGTH - 1]}…"
