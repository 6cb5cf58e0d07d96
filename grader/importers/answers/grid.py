"""The answer grid: the workbook that a teacher types answers and points into."""

import io
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from pathlib import Path
from typing import Any

from grader.errors import InputError
from grader.filesystem import read_bytes
from grader.gradebook.models import Copy, Student, get_label_sort_key
from grader.importers.archives import MAX_FILE_BYTES
from grader.importers.students.index import StudentIndex
from grader.importers.students.name_matching import make_name_key
from grader.importers.tables.headers import classify_header, parse_question_header
from grader.importers.tables.identity_columns import IdentityColumns
from grader.importers.tables.reader import Table, make_sheet_table
from grader.importers.tables.workbook import Cells, Percent, format_cell, read_workbook
from grader.kinds.base.part import Part
from grader.maths.formatting.numbers import Language
from grader.messages import SourceLocation
from grader.spec.sheet import Sheet
from grader.text.phrases import format_phrase

BLANK_ROW_COUNT = 40
# A hidden column repeats each prefilled name with its student's number, so that it can be told
# from a name that the teacher typed, and still identifies the student after a roster correction.
PREFILLED_HEADER = "grader"
_COLUMN_WIDTHS = {"copy": 11, "version": 9, "name": 30}
_MAX_PROMPT_LENGTH = 255  # The limit of the XLSX format.

PartsByLabel = dict[str, list[Part]]


def group_parts_by_label(copies: Sequence[Copy]) -> PartsByLabel:
    """Return the parts that each question label designates on any of `copies`, in sheet order."""
    parts: PartsByLabel = {}
    for copy in {tuple(copy.variants): copy for copy in copies}.values():
        for name, question in copy.questions_by_label.items():
            parts.setdefault(name, []).append(copy.get_part(question))
    return {name: parts[name] for name in sorted(parts, key=get_label_sort_key)}


def get_prefilled_student_number(identity: IdentityColumns, cells: Sequence[str]) -> int | None:
    """Return the number of the row's student, or None unless its prefilled name is unchanged."""
    number, _, name = identity.get_cell(cells, "prefilled").partition(" ")
    if not (number.isdecimal() and len(number) < 10 and name):
        return None
    is_unchanged = make_name_key(name) == make_name_key(identity.get_cell(cells, "name"))
    return int(number) if is_unchanged else None


def render_answer_grid(
    sheet: Sheet, students: Sequence[Student], copies: Sequence[Copy], existing_path: Path | None
) -> bytes | None:
    """Return a new grid, or the one at `existing_path` with its missing rows and columns added.

    Return None if the existing grid is complete or cannot be read, and so must be left as it is.
    """
    language, student_index = sheet.language, StudentIndex(students, copies, is_open=False)
    headers = list(_iter_headers(copies, bool(student_index.masters), language))
    sheet_name = format_phrase(language, "grid.sheet")
    sheets: dict[str, Cells] = {sheet_name: [[*headers]]}
    if existing_path:
        try:
            sheets = read_workbook(
                read_bytes(existing_path, MAX_FILE_BYTES), SourceLocation(str(existing_path))
            )
        except InputError:
            return None
    names = sorted(sheets, key=lambda name: name != sheet_name)
    table = next(
        (t for n in names for t in make_sheet_table(n, sheets[n], language).split_at_headers()),
        None,
    )
    if table is None or table.header is None:
        return None
    cells, header_index = sheets[table.name], table.header.line - 1
    existing_keys = set(map(_make_header_key, table.headers))
    new_headers = [header for header in headers if _make_header_key(header) not in existing_keys]
    rows = list(_iter_missing_rows(table, student_index))
    if existing_path and not rows and new_headers in ([], [PREFILLED_HEADER]):
        return None
    cells[header_index] += new_headers
    roles = [classify_header(header) for header in table.headers + new_headers]
    cells += ([row.get(role, "") for role in roles] for row in rows)
    blank_row_count = BLANK_ROW_COUNT if student_index.masters and not students else 0
    notes = dict(_iter_notation_notes(table.headers + new_headers, copies, language))
    return _write_workbook(sheets, table.name, header_index, blank_row_count, notes)


def _iter_notation_notes(
    headers: Sequence[str], copies: Sequence[Copy], language: Language
) -> Iterator[tuple[int, str]]:
    """Yield the index of each column whose answers are tables, and how to type them."""
    parts_by_key = {
        _make_header_key(name): parts for name, parts in group_parts_by_label(copies).items()
    }
    for index, header in enumerate(headers):
        parts = parts_by_key.get(_make_header_key(header), ())
        if phrases := dict.fromkeys(part.notation_phrase for part in parts if part.notation_phrase):
            yield index, "\n".join(format_phrase(language, phrase) for phrase in phrases)


def _iter_headers(copies: Sequence[Copy], has_versions: bool, language: Language) -> Iterator[str]:
    if any(copy.origin in ("named", "spare") for copy in copies):
        yield format_phrase(language, "grid.copy")
    yield format_phrase(language, "grid.student")
    if has_versions:
        yield format_phrase(language, "grid.version")
    for name, parts in group_parts_by_label(copies).items():
        if not all(part.is_manual for part in parts):
            yield name
        if len(maxima := {part.points for part in parts if part.is_manual}) == 1:
            yield format_phrase(language, "grid.points_out_of", label=name, points=maxima.pop())
        elif maxima:
            yield format_phrase(language, "grid.points", label=name)
    yield PREFILLED_HEADER


def _make_header_key(header: str) -> object:
    """Return a value that is equal for two spellings of the same header."""
    if role := classify_header(header):
        return "name" if role == "last" else role
    return (
        (parsed.labels[0], parsed.is_points) if (parsed := parse_question_header(header)) else None
    )


def _iter_missing_rows(table: Table, student_index: StudentIndex) -> Iterator[dict[str, str]]:
    """Yield the cells, by role, of each student or copy that has no row in `table`."""
    identity = IdentityColumns(table.headers)
    listed_copies, listed_numbers = set(), set()
    for _, cells in table.rows:
        listed_copies.add(copy := student_index.find_copy_by_code(identity.get_cell(cells, "copy")))
        if student_index.masters and not (copy and copy.origin == "spare"):
            with suppress(InputError):
                student = student_index.match_student(identity.parse_student(cells))
                listed_numbers.add(student.number if student else None)
            listed_numbers.add(get_prefilled_student_number(identity, cells))
    for student in student_index.students if student_index.masters else ():
        if student.number not in listed_numbers:
            yield _make_student_cells(student)
    for copy in student_index.copies.values():
        if copy.origin in ("named", "spare") and copy not in listed_copies:
            yield {"copy": copy.code, **(_make_student_cells(copy.student) if copy.student else {})}


def _make_student_cells(student: Student) -> dict[str, str]:
    name = student.display_name
    return {"name": name, "last": name, "prefilled": f"{student.number} {name}"}


def _write_workbook(
    sheets: dict[str, Cells],
    main_sheet_name: str,
    header_index: int,
    blank_row_count: int,
    notes: dict[int, str],
) -> bytes:
    """Return `sheets` as an XLSX file. The main sheet has text cells, headers at row
    `header_index`, and `blank_row_count` more formatted rows. `notes` is keyed by column index, and
    each is shown on its header and while a cell of its column is selected."""
    from xlsxwriter import Workbook

    workbook = Workbook(output := io.BytesIO(), {"in_memory": True, "nan_inf_to_errors": True})
    workbook.set_properties({"created": datetime(2000, 1, 1)})
    text_format = workbook.add_format({"num_format": "@"})
    header_format = workbook.add_format(
        {"num_format": "@", "bold": True, "bg_color": "#E8ECF1", "bottom": 1}
    )
    number_formats = {Percent: "0.0##%", date: "yyyy-mm-dd", datetime: "yyyy-mm-dd hh:mm:ss"}
    number_formats |= {time: "hh:mm:ss", timedelta: "[h]:mm:ss"}
    formats = {
        kind: workbook.add_format({"num_format": code}) for kind, code in number_formats.items()
    }
    for name, cells in sheets.items():
        worksheet = workbook.add_worksheet(name)
        for index, row in enumerate(cells):
            cell_format = (
                (header_format if index == header_index else text_format)
                if name == main_sheet_name
                else None
            )
            for column, cell in enumerate(row):
                if isinstance(cell, int | float | date | time | timedelta):
                    worksheet.write(index, column, cell, formats.get(type(cell), cell_format))
                elif cell != "":
                    worksheet.write_string(index, column, format_cell(cell, "en"), cell_format)
        if name == main_sheet_name:
            _format_worksheet(
                worksheet, [str(cell) for cell in cells[header_index]], header_index, text_format
            )
            for index in range(len(cells), len(cells) + blank_row_count):
                worksheet.write_row(index, 0, [None] * len(cells[header_index]), text_format)
            for column, note in notes.items():
                worksheet.write_comment(header_index, column, note, {"width": 380, "height": 130})
                prompt = {"validate": "any", "input_message": note[:_MAX_PROMPT_LENGTH]}
                last_row = len(cells) + blank_row_count
                worksheet.data_validation(header_index + 1, column, last_row, column, prompt)
    workbook.close()
    return output.getvalue()


def _format_worksheet(
    worksheet: Any, headers: list[str], header_index: int, text_format: Any
) -> None:
    for index, header in enumerate(headers):
        width = _COLUMN_WIDTHS.get(classify_header(header), min(max(11, len(header) + 2), 40))
        worksheet.set_column(
            index, index, width, text_format, {"hidden": header == PREFILLED_HEADER}
        )
    worksheet.freeze_panes(
        header_index + 1, sum(classify_header(header) in _COLUMN_WIDTHS for header in headers[:3])
    )
    worksheet.activate()
