"""Stored marks, which keep grades unchanged when a later release would mark differently.

Each automatic mark is stored with digests of its inputs. If the marker gives another score for the
same inputs, the stored score still counts, and the new one is proposed to the teacher.
"""

import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from hashlib import blake2b
from typing import NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from grader.gradebook.effective_answers import EffectiveAnswers, resolve_effective_answers
from grader.gradebook.models import Copy, Submission
from grader.gradebook.results import ActiveDecisions, CopyResult, QuestionResult, mark_copy
from grader.gradebook.serialization import dump_attempts
from grader.kinds.base.mark import Mark, Verdict
from grader.maths.numeric.literals import parse_fraction


class Score(Struct, frozen=True, array_like=True):
    """A mark without its explanation. `credit` is the text of a fraction."""

    verdict: Verdict
    credit: str

    @property
    def is_pending(self) -> bool:
        return self.verdict is Verdict.REVIEW

    def gives_same_grade(self, other: "Score") -> bool:
        return self.credit == other.credit and self.is_pending == other.is_pending


class _StoredMark(Struct, frozen=True, array_like=True):
    answer_digest: str
    has_manual_points: bool
    score: Score
    proposed_score: Score | None = None


class _Row(NamedTuple):
    build_number: int
    submissions_digest: str
    marks_json: str


_decode_marks = msgspec.json.Decoder(dict[str, _StoredMark]).decode


class MarkStore:
    """The stored marks of every copy, or of the copy `code`. Only `save` writes to the database."""

    def __init__(self, connection: sqlite3.Connection, code: str | None = None) -> None:
        (self._build_number,) = connection.execute("SELECT max(number) FROM builds").fetchone()
        condition = "WHERE code = :code" if code else ""
        query = f"SELECT code, build, submissions_digest, marks FROM marks {condition}"
        rows = connection.execute(query, {"code": code})
        self._rows = {row_code: _Row(*columns) for row_code, *columns in rows}
        self._changed_rows: dict[str, _Row] = {}

    def mark_copy(
        self, copy: Copy, submissions: Sequence[Submission], decisions: ActiveDecisions
    ) -> CopyResult:
        """Mark `copy`, keeping each stored score whose inputs have not changed."""
        result = mark_copy(copy, submissions, decisions)
        row, marks = self._build_row(result, submissions)
        previous_row = self._rows.get(copy.code)
        if previous_row is None or previous_row == row:
            self._set_row(copy.code, row)
            return result
        held_scores = _select_held_scores(result, row, marks, previous_row)
        return self._apply_held_scores(result, row, marks, held_scores)

    def import_scores(
        self, result: CopyResult, submissions: Sequence[Submission], scores: Mapping[str, Score]
    ) -> None:
        """Store `result`, with the `scores` (by label) that an earlier release gave instead."""
        self._apply_held_scores(result, *self._build_row(result, submissions), scores)

    def save(self, connection: sqlite3.Connection) -> None:
        """Write the rows that have changed."""
        rows = ((code, *row) for code, row in self._changed_rows.items())
        connection.executemany("INSERT OR REPLACE INTO marks VALUES (?, ?, ?, ?)", rows)

    def restore(self, connection: sqlite3.Connection, codes: Iterable[str]) -> None:
        """Write back the rows of the copies `codes` as they were when this store was loaded."""
        self._changed_rows = {code: self._rows[code] for code in codes if code in self._rows}
        discard_stored_marks(connection, self._changed_rows)
        self.save(connection)

    def _build_row(
        self, result: CopyResult, submissions: Sequence[Submission]
    ) -> tuple[_Row, dict[str, _StoredMark]]:
        answers = resolve_effective_answers(submissions)
        marks = {
            label: _StoredMark(
                _digest_answer(question_result, answers),
                question_result.has_manual_mark,
                _get_score(question_result.automatic_mark),
            )
            for label, question_result in result.marks.items()
        }
        transcriptions = [item.transcription for item in result.marks.values()]
        attempts = [(item.source, dump_attempts(item.attempts)) for item in submissions]
        digest = _digest_value((attempts, transcriptions))
        return _Row(self._build_number, digest, msgspec.json.encode(marks).decode()), marks

    def _apply_held_scores(
        self,
        result: CopyResult,
        row: _Row,
        marks: dict[str, _StoredMark],
        held_scores: Mapping[str, Score],
    ) -> CopyResult:
        """Store `marks` and return `result`, both with `held_scores` replacing the marker's."""
        held_results = {}
        for label, score in held_scores.items():
            marks[label] = replace(marks[label], score=score, proposed_score=marks[label].score)
            held_results[label] = _replace_score(result.marks[label], score)
        self._set_row(
            result.copy.code, row._replace(marks_json=msgspec.json.encode(marks).decode())
        )
        return CopyResult(result.copy, result.marks | held_results)

    def _set_row(self, code: str, row: _Row) -> None:
        if self._rows.get(code) != row:
            self._changed_rows[code] = row


def discard_stored_marks(connection: sqlite3.Connection, codes: Iterable[str]) -> None:
    """Delete the stored marks of the copies `codes`, so that the next marking replaces them."""
    connection.executemany("DELETE FROM marks WHERE code = ?", ((code,) for code in codes))


def _select_held_scores(
    result: CopyResult, row: _Row, marks: Mapping[str, _StoredMark], previous_row: _Row
) -> dict[str, Score]:
    """Return, by label, the stored scores that differ from `marks` with no input to explain it.

    A mark depends on the build, its own answer and the earlier answers of its exercise. Manual
    points on an earlier answer can only start or end a wait for review.
    """
    previous_marks, held_scores = _decode_marks(previous_row.marks_json), {}
    submissions_changed = row.submissions_digest != previous_row.submissions_digest
    changed_items, overridden_items = set(), set()
    for label, new in marks.items():
        old, item = previous_marks[label], result.marks[label].question.item
        if submissions_changed and new.answer_digest != old.answer_digest:
            changed_items.add(item)
        elif not new.score.gives_same_grade(old.score):
            context_changed = (
                row.build_number != previous_row.build_number
                or item in changed_items
                or (item in overridden_items and (old.score.is_pending or new.score.is_pending))
            )
            if not context_changed or new.score == old.proposed_score:
                held_scores[label] = old.score
        if new.has_manual_points != old.has_manual_points:
            overridden_items.add(item)
    return held_scores


def _get_score(mark: Mark) -> Score:
    return Score(mark.verdict, str(mark.credit))


def _replace_score(question_result: QuestionResult, score: Score) -> QuestionResult:
    """Return `question_result` with the stored `score`, and its own mark as the proposal."""
    proposed = question_result.automatic_mark
    rule = "stored.pending" if score.is_pending else "stored.kept"
    held = Mark(score.verdict, parse_fraction(score.credit), rule, proposed.language)
    if question_result.mark is proposed:
        return replace(question_result, automatic_mark=held, mark=held, proposed_mark=proposed)
    return replace(question_result, automatic_mark=held)


def _digest_answer(question_result: QuestionResult, answers: EffectiveAnswers) -> str:
    question = question_result.question
    inputs = (
        answers.texts.get(question),
        question_result.transcription,
        answers.scan_certainties.get(question),
        answers.review_reasons.get(question),
        answers.has_scans and not question_result.texts,
    )
    return _digest_value(inputs)


def _digest_value(value: object) -> str:
    return blake2b(ascii(value).encode(), digest_size=8).hexdigest()
