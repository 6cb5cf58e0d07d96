"""The table of grades, with one row for each student in roster order."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache

from grader.documents.spreadsheet import (
    DECIMAL_PLACES,
    Cell,
    SpreadsheetTable,
    StyledCell,
    make_cell_from_units,
    make_number_cell,
    write_xlsx,
)
from grader.gradebook.analysis.statistics import get_counted_result
from grader.gradebook.models import get_label_sort_key
from grader.gradebook.results import CopyResult, QuestionResult, StudentResult, StudentStatus
from grader.maths.formatting.numbers import Language
from grader.maths.numeric.rational import Rational, get_integer_ratio
from grader.maths.numeric.rounding import count_decimal_steps
from grader.spec.sheet import Sheet
from grader.text.phrases import format_phrase

MAX_ANSWER_ROWS = 1_000

_IDENTITY_COLUMNS: dict[str, Callable[[StudentResult], str]] = {
    "id": lambda result: result.student.id if result.student else "",
    "name": lambda result: result.student.name if result.student else "",
    "email": lambda result: result.student.email if result.student else "",
    "copy": lambda result: result.copy.code if result.copy else "",
    "version": lambda result: str(result.copy.version or "") if result.copy else "",
}


def make_grade_table(sheet: Sheet, student_results: Sequence[StudentResult]) -> SpreadsheetTable:
    """Return each student's identity, status, points by question, total, grade and notes."""
    language = sheet.language
    identity_columns = _select_identity_columns(student_results)
    labels = _collect_labels(student_results)
    header = [
        *(_get_phrase(language, name) for name in (*identity_columns, "status")),
        *labels,
        *(_get_phrase(language, name) for name in ("total", "out_of")),
        format_phrase(language, "results.grade_on", scale=sheet.out_of),
        *(_get_phrase(language, name) for name in ("to_review", "notes")),
    ]
    rows = [
        [
            *_make_identity_cells(student_result, identity_columns),
            _make_status_cell(student_result.status, language),
            *_make_score_cells(student_result, labels, language),
            " ".join(_iter_notes(student_result, language)),
        ]
        for student_result in student_results
    ]
    return SpreadsheetTable(header, rows, len(identity_columns))


def write_grades_xlsx(
    grades: SpreadsheetTable, student_results: Sequence[StudentResult], language: Language
) -> bytes:
    """Return a workbook with `grades` and, unless the class is too large, the answers."""
    tables = {_get_phrase(language, "tab_grades"): grades}
    if len(student_results) <= MAX_ANSWER_ROWS:
        tables[_get_phrase(language, "tab_answers")] = _make_answer_table(student_results, language)
    return write_xlsx(tables)


@cache
def _get_phrase(language: Language, name: str) -> str:
    return format_phrase(language, f"results.{name}")


def _select_identity_columns(student_results: Sequence[StudentResult]) -> list[str]:
    """Return "copy" and the identity columns that have a value for at least one student."""
    return [
        name
        for name, get_value in _IDENTITY_COLUMNS.items()
        if name == "copy" or any(map(get_value, student_results))
    ]


def _collect_labels(student_results: Sequence[StudentResult]) -> list[str]:
    """Return the sorted question labels of all the copies, which differ under `pick`."""
    labels = {
        label
        for result in student_results
        if result.copy
        for label in result.copy.questions_by_label
    }
    return sorted(labels, key=get_label_sort_key)


def _make_identity_cells(student_result: StudentResult, columns: Sequence[str]) -> list[Cell]:
    return [_IDENTITY_COLUMNS[name](student_result) for name in columns]


def _make_status_cell(status: StudentStatus, language: Language) -> Cell:
    text = _get_phrase(language, status)
    return StyledCell(text, "pending") if status is StudentStatus.PENDING else text


def _make_score_cells(
    student_result: StudentResult, labels: Sequence[str], language: Language
) -> list[Cell]:
    """Return the points by label, the total, its maximum, the grade and the pending labels."""
    if not (result := get_counted_result(student_result)):
        return [""] * (len(labels) + 4)
    point_cells = _make_point_cells(result, language)
    grade, pending_labels = student_result.grade, result.pending_labels
    return [
        *(point_cells.get(label, "") for label in labels),
        make_number_cell(result.points),
        make_number_cell(result.max_points),
        "" if grade is None else make_number_cell(grade),
        StyledCell(", ".join(pending_labels), "pending") if pending_labels else "",
    ]


def _make_point_cells(result: CopyResult, language: Language) -> dict[str, Cell]:
    """Return the points cell of each question, by label.

    Inexact values are rounded on their running sum, so that the cells add up to the total.
    """
    cells: dict[str, Cell] = {}
    inexact_sum, scale = Rational(0), 10**DECIMAL_PLACES
    for label, question_result in result.marks.items():
        if question_result.is_cancelled:
            cells[label] = StyledCell(_get_phrase(language, "cancelled"), "cancelled")
        elif question_result.is_pending:
            cells[label] = StyledCell(_get_phrase(language, "pending"), "pending")
        else:
            numerator, denominator = get_integer_ratio(question_result.points)
            count, remainder = divmod(numerator * scale, denominator)
            if remainder:
                previous_count = count_decimal_steps(inexact_sum, DECIMAL_PLACES)
                inexact_sum += question_result.points
                count = count_decimal_steps(inexact_sum, DECIMAL_PLACES) - previous_count
            cells[label] = make_cell_from_units(count)
    return cells


def _iter_notes(student_result: StudentResult, language: Language) -> Iterator[str]:
    if student_result.status is StudentStatus.PENDING:
        if student_result.result:
            yield _get_phrase(language, "note_so_far")
        if student_result.has_undecided_answers:
            yield _get_phrase(language, "note_late")
    result = get_counted_result(student_result)
    if result and (labels := [label for label, mark in result.marks.items() if mark.is_outdated]):
        yield format_phrase(language, "results.note_outdated", labels=", ".join(labels))
    ignored_results = list(student_result.superseded_results)
    if student_result.result and not result:
        ignored_results.append(student_result.result)
    if codes := [other.copy.code for other in ignored_results]:
        yield format_phrase(
            language, "results.note_set_aside", count=len(codes), codes=", ".join(codes)
        )


def _make_answer_table(
    student_results: Sequence[StudentResult], language: Language
) -> SpreadsheetTable:
    """Return each student's identity and answer texts."""
    identity_columns = _select_identity_columns(student_results)
    labels = _collect_labels(student_results)
    rows = []
    for student_result in student_results:
        marks = student_result.result.marks if student_result.result else {}
        answer_cells = (
            _make_answer_cell(marks[label]) if label in marks else "" for label in labels
        )
        rows.append([*_make_identity_cells(student_result, identity_columns), *answer_cells])
    header = [_get_phrase(language, name) for name in identity_columns] + labels
    return SpreadsheetTable(header, rows, len(identity_columns))


def _make_answer_cell(result: QuestionResult) -> Cell:
    return StyledCell(result.answer_text, "pending") if result.is_pending else result.answer_text
