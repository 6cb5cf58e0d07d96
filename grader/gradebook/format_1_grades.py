"""Migration of format 1, which stored no marks: they are read from its `results/grades.csv`."""

import csv
import io
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from grader.filesystem import decode_text
from grader.gradebook.mark_store import MarkStore, Score
from grader.gradebook.models import Copy, Submission
from grader.gradebook.results import ActiveDecisions, CopyResult, mark_copy
from grader.kinds.base.mark import FULL_CREDIT, NO_CREDIT, Verdict
from grader.maths.numeric.literals import match_rational
from grader.maths.numeric.rational import Rational, limit_denominator
from grader.messages import Message, SourceLocation

GRADES_PATH = "results/grades.csv"

_PENDING_CELLS = ("à corriger", "pending")
_CELL_PRECISION = Rational(2, 10**6)
_MAX_CREDIT_DENOMINATOR = 1_000


def import_format_1_marks(
    connection: sqlite3.Connection,
    directory: Path,
    copies: Iterable[Copy],
    submissions: Mapping[str, Sequence[Submission]],
    decisions: ActiveDecisions,
) -> None:
    """Store the marks of each submitted copy, holding those that `grades.csv` gives otherwise."""
    store, rows = MarkStore(connection), _read_grade_rows(directory)
    for copy in copies:
        if copy.code not in submissions:
            continue
        result = mark_copy(copy, submissions[copy.code], decisions)
        if copy.code not in rows:
            connection.execute("INSERT INTO uncompared_copies VALUES (?)", (copy.code,))
        scores = dict(_iter_different_scores(result, rows.get(copy.code, {})))
        store.import_scores(result, submissions[copy.code], scores)
    store.save(connection)


def find_uncompared_warning(connection: sqlite3.Connection) -> Message | None:
    """Return the warning that names the copies whose format 1 marks could not be read, or None."""
    codes = [code for (code,) in connection.execute("SELECT code FROM uncompared_copies")]
    return Message("assessment.uncompared_marks", codes=codes, path=GRADES_PATH) if codes else None


def clear_uncompared_copies(connection: sqlite3.Connection) -> None:
    """Forget the copies that `find_uncompared_warning` names."""
    connection.execute("DELETE FROM uncompared_copies")


def _read_grade_rows(directory: Path) -> dict[str, Mapping[str, str]]:
    """Return the cells of each copy by column header, or nothing if the file is missing."""
    path = directory / GRADES_PATH
    if not path.is_file():
        return {}
    text = decode_text(path.read_bytes(), SourceLocation(str(path)))
    delimiter = ";" if ";" in text.partition("\n")[0] else ","
    rows = csv.DictReader(io.StringIO(text, newline=""), delimiter=delimiter, restval="")
    return {row.get("Copie") or row.get("Copy", ""): row for row in rows}


def _iter_different_scores(
    result: CopyResult, cells: Mapping[str, str]
) -> Iterator[tuple[str, Score]]:
    """Yield the label and the score in `cells` of each automatic mark that now differs."""
    for label, question_result in result.marks.items():
        if question_result.has_manual_mark or not question_result.max_points:
            continue
        cell = cells.get(label, "")
        points = match_rational(cell.replace(",", "."))
        if cell in _PENDING_CELLS and not question_result.is_pending:
            yield label, Score(Verdict.REVIEW, "0")
        elif points is not None and (
            question_result.is_pending or abs(points - question_result.points) > _CELL_PRECISION
        ):
            share = limit_denominator(points / question_result.max_points, _MAX_CREDIT_DENOMINATOR)
            credit = min(max(share, NO_CREDIT), FULL_CREDIT)
            no_credit = Verdict.WRONG if question_result.texts else Verdict.BLANK
            verdict = Verdict.CORRECT if credit == 1 else Verdict.PARTIAL if credit else no_credit
            yield label, Score(verdict, str(credit))
