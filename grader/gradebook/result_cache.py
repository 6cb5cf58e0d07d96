"""The latest results of each copy, so that a page about the class need not mark it again.

A cached `Mark` has no explanation and no carried values. Cancellations are applied on loading,
since one of them may concern every copy. Triggers delete a row when any other input changes.
"""

import json
import sqlite3
from collections.abc import Mapping
from functools import lru_cache

import msgspec
from msgspec import Struct

from grader.gradebook.models import Copy
from grader.gradebook.results import ActiveDecisions, CopyResult, QuestionResult
from grader.gradebook.serialization import to_json
from grader.kinds.base.mark import Mark, Verdict
from grader.maths.formatting.numbers import Language
from grader.maths.numeric.literals import parse_fraction


class _CachedMark(Struct, frozen=True, array_like=True):
    verdict: Verdict
    credit: str
    rule: str
    language: Language
    detail: str


class _CachedResult(Struct, array_like=True):
    texts: tuple[str, ...]
    manual_points: tuple[str, ...]
    automatic_mark: _CachedMark
    manual_mark: _CachedMark | None
    proposed_mark: _CachedMark | None
    transcription: str | None
    transcription_comment: str


def list_uncached_codes(connection: sqlite3.Connection) -> list[str]:
    """Return the copies that have a submission or a decision, but no cached results."""
    query = """SELECT code FROM submissions UNION SELECT code FROM decisions WHERE code NOT NULL
               EXCEPT SELECT code FROM cached_results"""
    return [code for (code,) in connection.execute(query)]


def save_results(connection: sqlite3.Connection, results: Mapping[str, CopyResult | None]) -> None:
    """Store `results` by copy code. None means that the copy is not handed in."""
    rows = ((code, result and _dump_copy_result(result)) for code, result in results.items())
    # An identical row is not written, since open pages refresh when the file changes.
    query = """INSERT INTO cached_results VALUES (?, ?) ON CONFLICT (code)
               DO UPDATE SET results = excluded.results WHERE results IS NOT excluded.results"""
    connection.executemany(query, rows)


def read_cached_rows(connection: sqlite3.Connection) -> dict[str, str]:
    """Return the JSON of each copy that is handed in, for `load_copy_result`."""
    # Fetching a row releases the GIL, and a busy thread then keeps it for milliseconds.
    query = "SELECT group_concat(code || char(10) || results, char(10)) FROM cached_results"
    (text,) = connection.execute(query).fetchone()
    lines = text.split("\n") if text else []
    return dict(zip(lines[::2], lines[1::2], strict=True))


def read_decision_revision(connection: sqlite3.Connection) -> str:
    """Return a text that changes whenever the set of active decisions does."""
    query = "SELECT group_concat(number) FROM decisions WHERE undone IS NULL"
    return str(connection.execute(query).fetchone()[0])


def load_copy_result(copy: Copy, json_text: str, decisions: ActiveDecisions) -> CopyResult:
    """Return the result of `copy` from its cached `json_text`."""
    marks, questions = {}, copy.questions_by_label.items()
    cached_results = msgspec.convert(json.loads(json_text), list[_CachedResult])
    for (label, question), cached in zip(questions, cached_results, strict=True):
        automatic_mark = _load_mark(cached.automatic_mark)
        marks[label] = QuestionResult(
            question,
            cached.texts,
            copy.get_part(question).points,
            automatic_mark,
            _load_mark(cached.manual_mark) if cached.manual_mark else automatic_mark,
            tuple(map(parse_fraction, cached.manual_points)),
            decisions.overrides.get((copy.code, question)),
            decisions.is_cancelled(copy.code, question),
            cached.transcription,
            _load_mark(cached.proposed_mark) if cached.proposed_mark else None,
            cached.transcription_comment,
        )
    return CopyResult(copy, marks)


def _dump_copy_result(copy_result: CopyResult) -> str:
    items = [
        _CachedResult(
            tuple(result.texts),
            tuple(map(str, result.manual_points)),
            _dump_mark(result.automatic_mark),
            _dump_mark(result.mark) if result.has_manual_mark else None,
            _dump_mark(result.proposed_mark) if result.proposed_mark else None,
            result.transcription,
            result.transcription_comment,
        )
        for result in copy_result.marks.values()
    ]
    # Unlike msgspec's, the standard encoder accepts the lone surrogates that an answer may hold.
    return to_json(msgspec.to_builtins(items))


def _dump_mark(mark: Mark) -> _CachedMark:
    return _CachedMark(mark.verdict, str(mark.credit), mark.rule, mark.language, mark.detail)


@lru_cache(maxsize=4096)
def _load_mark(cached: _CachedMark) -> Mark:
    credit = parse_fraction(cached.credit)
    return Mark(cached.verdict, credit, cached.rule, cached.language, detail=cached.detail)
