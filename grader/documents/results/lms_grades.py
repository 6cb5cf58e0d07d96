"""Grades as the gradebooks of Moodle and Canvas import them.

Both platforms read an empty cell as "delete the stored grade", so a student with no grade has no
row.
"""

import re
from collections import Counter
from collections.abc import Sequence

from grader.documents.spreadsheet import (
    Cell,
    SpreadsheetTable,
    escape_csv_text,
    format_csv,
    make_number_cell,
)
from grader.gradebook.results import StudentResult, StudentStatus
from grader.spec.sheet import Sheet
from grader.text.phrases import format_phrase
from grader.text.plain_text import format_plain_text

_CANVAS_STUDENT_HEADERS = ("Student", "ID", "SIS User ID", "SIS Login ID", "Section")
# Canvas drops a column whose header contains one of these, as it does its own totals.
_CANVAS_TOTAL_HEADER = re.compile(r"(Current|Final|Override) (?=Score|Points|Grade|Status)")
# Canvas reads a final " (12)" as the ID of the assignment to overwrite.
_CANVAS_ASSIGNMENT_ID = re.compile(r"\((\d+)\)\Z")


def select_moodle_rows(
    student_results: Sequence[StudentResult],
) -> tuple[list[str], list[StudentResult]]:
    """Return the identifying fields, and the graded results that each of them identifies.

    Moodle matches a whole file on one column, never on names, and imports nothing if one row fails.
    """
    by_field = {field: _find_identified(student_results, field) for field in ("email", "id")}
    rows = max(by_field.values(), key=len)
    fields = [field for field, identified in by_field.items() if identified.keys() >= rows.keys()]
    return fields, list(rows.values())


def _find_identified(
    student_results: Sequence[StudentResult], field: str
) -> dict[int, StudentResult]:
    """Return, by index, the graded results whose `field` is unique in the whole class."""
    values = [
        getattr(result.student, field) if result.student else "" for result in student_results
    ]
    counts = Counter(value.lower() for value in values)
    return {
        index: student_result
        for index, (student_result, value) in enumerate(zip(student_results, values, strict=True))
        if student_result.grade is not None
        and value
        and counts[value.lower()] == 1
        and escape_csv_text(value) == value
    }


def write_moodle_csv(sheet: Sheet, student_results: Sequence[StudentResult]) -> bytes:
    """Return the grades as a CSV file for Moodle's grade import."""
    fields, identified = select_moodle_rows(student_results)
    header = [format_phrase(sheet.language, f"results.moodle_{field}") for field in fields]
    rows = [
        [*(getattr(result.student, field) for field in fields), _get_grade(result)]
        for result in identified
    ]
    return format_csv(SpreadsheetTable([*header, format_plain_text(sheet.title)], rows)).encode()


def write_canvas_csv(sheet: Sheet, student_results: Sequence[StudentResult]) -> bytes:
    """Return the grades as a CSV file for Canvas, whose headers are the same in every language."""
    header = [*_CANVAS_STUDENT_HEADERS, _format_canvas_header(format_plain_text(sheet.title))]
    rows: list[list[Cell]] = [
        ["    Points Possible", "", "", "", "", make_number_cell(sheet.out_of)]
    ]
    for student_result in student_results:
        grade = (
            "EX" if student_result.status is StudentStatus.EXCUSED else _get_grade(student_result)
        )
        if (student := student_result.student) and grade != "":
            platform = student.platform
            login = platform.get("login") or student.email
            names = student.display_name, platform.get("canvas_id", ""), student.id, login
            rows.append([*names, platform.get("section", ""), grade])
    return format_csv(SpreadsheetTable(header, rows)).encode()


def _format_canvas_header(title: str) -> str:
    """Return `title`, altered if Canvas would not read it as the name of an assignment."""
    if title in _CANVAS_STUDENT_HEADERS:  # Canvas would read the grades from the first such column.
        return f"[{title}]"
    return _CANVAS_ASSIGNMENT_ID.sub(r"[\1]", _CANVAS_TOTAL_HEADER.sub(r"\1-", title))


def _get_grade(student_result: StudentResult) -> Cell:
    return "" if student_result.grade is None else make_number_cell(student_result.grade)
