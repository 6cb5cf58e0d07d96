"""The revision log of answers typed online.

The online submission holds the answers that are marked. This log holds every text that a device
sent, whether or not it counts, with the timestamp that orders it among the student's devices.
"""

import sqlite3
from collections.abc import Iterable
from datetime import datetime
from itertools import takewhile
from operator import eq
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import asdict

from grader.engine.copy_generator import Question

MAX_REVISIONS = 5_000
"""Per question of a copy. Beyond it, a revision replaces the previous one of the same status."""
_MIN_DRAFT_LENGTH = 100

RevisionStatus = Literal["saved", "stale", "late", "accepted", "declined"]

_SELECT = """SELECT code, item, part, received, cell, text, typed_ms, status, after_release, number
             FROM answer_revisions AS revision"""
_SAME_QUESTION = "code = :code AND item = :item AND part = :part"
_SELECT_NEWER = """SELECT 1 FROM answer_revisions AS newer
                   WHERE (code, item, part) = (revision.code, revision.item, revision.part)
                   AND typed_ms >= revision.typed_ms
                   AND (typed_ms > revision.typed_ms OR number > revision.number)
                   AND (cell IS NULL OR cell = revision.cell)"""


class AnswerRevision(Struct, frozen=True):
    """One text sent for `question`, or for the table cell of index `cell` in it.

    | status | meaning |
    | saved | It arrived in time, and counted from then on. |
    | stale | A text typed after it already counted. |
    | late | It arrived after the copy closed, and awaits the teacher's decision. |
    | accepted, declined | It was late, and the teacher decided. |
    """

    code: str
    question: Question
    received: datetime
    cell: int | None
    text: str
    typed_ms: int
    status: RevisionStatus = "saved"
    after_release: bool = False
    number: int = 0

    @property
    def typed_time(self) -> datetime:
        """`typed_ms` as a local time, capped at `received` since a device's clock may jump."""
        seconds = min(self.typed_ms / 1000, self.received.timestamp())
        return datetime.fromtimestamp(seconds).astimezone()


class AnswerHistory:
    """Queries on the `answer_revisions` table, within the transaction of `connection`."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def list_revisions(self, code: str) -> list[AnswerRevision]:
        """Return all the revisions of copy `code`, in typing order."""
        return self._select_revisions(
            "WHERE code = :code ORDER BY typed_ms, number", {"code": code}
        )

    def list_late_revisions(self, code: str | None = None) -> list[AnswerRevision]:
        """Return the revisions that arrived late and that no newer revision replaces, for copy
        `code` or for all copies, in typing order."""
        clauses = f"""INDEXED BY answer_revisions_by_status
            WHERE status IN ('late', 'accepted', 'declined') {"AND code = :code" if code else ""}
            AND NOT EXISTS ({_SELECT_NEWER})
            ORDER BY typed_ms, number"""
        return self._select_revisions(clauses, {"code": code})

    def find_undecided_codes(self, code: str | None = None) -> set[str]:
        """Return the codes of the copies with an undecided late revision, among copy `code` or all
        copies. Undecided revisions received after the release are ignored, so that they neither
        withdraw a grade nor make one final."""
        query = f"""SELECT DISTINCT code
            FROM answer_revisions AS revision INDEXED BY answer_revisions_by_status
            WHERE status = 'late' AND NOT after_release {"AND code = :code" if code else ""}
            AND NOT EXISTS ({_SELECT_NEWER} AND NOT (status = 'late' AND after_release))"""
        return {row[0] for row in self._connection.execute(query, {"code": code})}

    def get_last_typed_ms(self, code: str) -> int | None:
        """Return the greatest `typed_ms` of copy `code`, or None if it has no revision."""
        query = "SELECT max(typed_ms) FROM answer_revisions WHERE code = ?"
        typed_ms: int | None = self._connection.execute(query, (code,)).fetchone()[0]
        return typed_ms

    def is_duplicate(self, revision: AnswerRevision) -> bool:
        """Return whether `revision` is already stored, as when a device retries a request."""
        return self._has_matching_revision(
            "typed_ms = :typed_ms AND cell IS :cell AND text = :text", revision
        )

    def is_stale(self, revision: AnswerRevision) -> bool:
        """Return whether a text typed after `revision` counts for the same box."""
        condition = """typed_ms > :typed_ms AND +status IN ('saved', 'accepted')
                       AND (cell IS NULL OR :cell IS NULL OR cell = :cell)"""
        return self._has_matching_revision(condition, revision)

    def add_revision(self, revision: AnswerRevision) -> None:
        """Store `revision`. It replaces the previous draft of a long text if it only adds to it,
        so that an essay does not take quadratic space."""
        parameters = _get_parameters(revision)
        clauses = f"""WHERE {_SAME_QUESTION} AND cell IS :cell AND +status = :status
                      AND after_release = :after_release"""
        for previous in self._select_revisions(
            f"{clauses} ORDER BY typed_ms DESC LIMIT 1", parameters
        ):
            query = f"SELECT count(*) FROM answer_revisions WHERE {_SAME_QUESTION}"
            (revision_count,) = self._connection.execute(query, parameters).fetchone()
            if revision_count >= MAX_REVISIONS or _extends_draft(revision, previous):
                query = "DELETE FROM answer_revisions WHERE number = ?"
                self._connection.execute(query, (previous.number,))
        query = """INSERT INTO answer_revisions VALUES (
                   NULL, :code, :item, :part, :cell, :typed_ms, :received, :status,
                   :after_release, :text)"""
        self._connection.execute(query, parameters)

    def set_status(self, revisions: Iterable[AnswerRevision], status: RevisionStatus) -> None:
        query = "UPDATE answer_revisions SET status = ? WHERE number = ?"
        self._connection.executemany(query, ((status, revision.number) for revision in revisions))

    def _has_matching_revision(self, condition: str, revision: AnswerRevision) -> bool:
        query = f"SELECT 1 FROM answer_revisions WHERE {_SAME_QUESTION} AND {condition}"
        return self._connection.execute(query, _get_parameters(revision)).fetchone() is not None

    def _select_revisions(
        self, clauses: str, parameters: dict[str, object]
    ) -> list[AnswerRevision]:
        rows = self._connection.execute(f"{_SELECT} {clauses}", parameters)
        return [_decode_row(*row) for row in rows]


def _decode_row(code: str, item: str, part: str, received: str, *rest: Any) -> AnswerRevision:
    return AnswerRevision(code, Question(item, part), datetime.fromisoformat(received), *rest)


def _get_parameters(revision: AnswerRevision) -> dict[str, object]:
    return {
        **asdict(revision),
        **revision.question._asdict(),
        "received": revision.received.isoformat(),
    }


def _extends_draft(revision: AnswerRevision, draft: AnswerRevision) -> bool:
    """Return whether `draft` is a long text and `revision` is that text with one insertion."""
    if not _MIN_DRAFT_LENGTH <= len(draft.text) <= len(revision.text):
        return False
    prefix_length = sum(takewhile(bool, map(eq, draft.text, revision.text)))
    is_insertion = revision.text.endswith(draft.text[prefix_length:])
    return is_insertion and revision.typed_ms >= draft.typed_ms
