"""The grades and skills of a class as spreadsheet tables."""

from collections.abc import Sequence
from decimal import Decimal

from grader.documents.spreadsheet import Cell, SpreadsheetTable, StyledCell, make_number_cell
from grader.gradebook.results import StudentStatus
from grader.maths.formatting.numbers import Language
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.rounding import round_decimal
from grader.services.workspace.classes.grades import ClassGrades, GradeRow, compute_skill_successes
from grader.services.workspace.classes.records import GradeRecord
from grader.text.phrases import format_phrase

_IDENTITY_FIELDS = ("name", "id", "email")


def make_grade_table(
    grades: ClassGrades, language: Language, error_sentences: Sequence[str]
) -> SpreadsheetTable:
    """Return a row for each student, the class's averages, then `error_sentences` about the
    assessments that those leave out. A missing grade is a word."""
    header = [
        *(format_phrase(language, f"roster.{field}") for field in _IDENTITY_FIELDS),
        *(
            format_phrase(
                language,
                "roster.assessment",
                title=column.assessment.title,
                scale=column.assessment.out_of,
                coefficient=column.coefficient,
            )
            for column in grades.columns
        ),
        format_phrase(language, "roster.average", scale=grades.scale),
    ]
    rows = [
        [
            *_make_identity_cells(row),
            *(_make_grade_cell(record, language) for record in row.records),
            _make_average_cell(row.average),
        ]
        for row in grades.rows
    ]
    averages = (*(column.average for column in grades.columns), grades.average)
    label = format_phrase(language, "roster.class_average")
    rows.append([label, "", "", *map(_make_average_cell, averages)])
    rows += [[sentence, *[""] * (len(header) - 1)] for sentence in error_sentences]
    return SpreadsheetTable(header, rows, 1)


def make_skill_table(grades: ClassGrades, language: Language) -> SpreadsheetTable:
    """Return each student's percentage of the points of each skill."""
    class_successes = compute_skill_successes(grades.rows)
    header = [
        *(format_phrase(language, f"roster.{field}") for field in _IDENTITY_FIELDS),
        *(f"{success.skill} (%)" for success in class_successes.values()),
    ]
    rows = []
    for row in grades.rows:
        percents = {k: round(100 * s.ratio) for k, s in compute_skill_successes([row]).items()}
        cells = (Decimal(percents[key]) if key in percents else "" for key in class_successes)
        rows.append([*_make_identity_cells(row), *cells])
    return SpreadsheetTable(header, rows, 1)


def _make_identity_cells(row: GradeRow) -> list[Cell]:
    return [getattr(row.student, field) for field in _IDENTITY_FIELDS]


def _make_grade_cell(record: GradeRecord | None, language: Language) -> Cell:
    if record is None:
        return ""
    if record.grade is not None:
        return make_number_cell(record.grade)
    text = format_phrase(language, f"results.{record.status}")
    return StyledCell(text, "pending") if record.status is StudentStatus.PENDING else text


def _make_average_cell(average: Rational | None) -> Cell:
    return "" if average is None else make_number_cell(round_decimal(average, 2))
