"""Reading the cells of an XLSX, XLS or ODS file, and formatting them as text."""

import io
import re
from collections.abc import Iterable
from datetime import date, datetime, time
from decimal import Decimal
from typing import Any
from zipfile import ZipFile

from grader.errors import InputError
from grader.importers.tables.size_limits import CellCounter, read_xml_members
from grader.importers.tables.workbook_scan import ODS_CONTENT, CellRange, scan_workbook
from grader.maths.formatting.numbers import Language
from grader.messages import SourceLocation
from grader.text.phrases import format_phrase

# A spreadsheet converts 3/4 to a date of the current year, and 9/55 to 1 September 1955.
_FIRST_CURRENT_YEAR = 2025
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_ODS_CELL_TAG = re.compile(rb"""<table:(?:covered-)?table-cell\s(?:[^<>"']|"[^<"]*"|'[^<']*')*+>""")
_ODS_VALUE_TYPE = re.compile(rb"""\soffice:value-type=["']\w*["']""")
_ODS_INVALID_VALUE = re.compile(
    rb"""office:(?:value=(?!["'][-+]?(?:\d++\.?\d*+|\.\d++)(?:[eE][-+]?\d++)?["'])"""
    rb"""["']([^<"']*+)["']|(?:date|time|boolean)-value=["'] *["'])"""
)

Cells = list[list[Any]]


class Percent(float):
    """A number that its cell shows as a percentage."""


class DateText(str):
    """The text of a date cell, with the cell's value as `timestamp`."""

    timestamp: datetime


class UncachedFormula(str):
    """The text of a formula, with its leading `=`, whose result the workbook does not store."""


def read_workbook(data: bytes, location: SourceLocation) -> dict[str, Cells]:
    """Return the rows of each sheet of the workbook `data`, from cell A1, by sheet name."""
    from python_calamine import CalamineWorkbook

    try:
        members = read_xml_members(data)
        if _ODS_INVALID_VALUE.search(members.get(ODS_CONTENT, b"")):
            members[ODS_CONTENT] = _ODS_CELL_TAG.sub(_repair_ods_cell, members[ODS_CONTENT])
            data = _write_zip(members)
        special_ranges = _collect_special_ranges(scan_workbook(data, members))
        del members  # Calamine unpacks the XML again, which would double the memory used.
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets: dict[str, Cells] = {
            name: workbook.get_sheet_by_name(name, load_merged_cells=False).to_python(
                False, preserve_errors=True
            )
            for name in workbook.sheet_names
        }
        for cell_range in special_ranges:
            _update_cells(sheets[cell_range.sheet_name], cell_range)
    except InputError as error:
        raise error.with_location(location) from None
    except Exception as error:  # Four parsers, each with errors of its own for a damaged file.
        raise InputError("import_files.damaged_workbook", location) from error
    return sheets


def _write_zip(members: dict[str, bytes]) -> bytes:
    with ZipFile(output := io.BytesIO(), "w") as archive:
        for path, content in members.items():
            archive.writestr(path, content)
    return output.getvalue()


def _repair_ods_cell(match: re.Match[bytes]) -> bytes:
    """Turn a cell with an invalid value, for which calamine rejects the file, into a text cell."""
    if not (invalid := _ODS_INVALID_VALUE.search(tag := match[0])):
        return tag
    if (invalid[1] or b"").strip():
        replacement = b'office:value-type="string" office:string-value="%s"' % invalid[1]
    else:
        replacement = b"" if b"table:formula=" in tag else b'office:value-type="string"'
    return _ODS_VALUE_TYPE.sub(b"", tag).replace(invalid[0], replacement)


def _collect_special_ranges(cell_ranges: Iterable[CellRange]) -> list[CellRange]:
    """Return the ranges that need `_update_cells`, while checking the workbook's size limits."""
    special_ranges, counter = [], CellCounter()
    for cell_range in cell_ranges:
        counter.add_range(cell_range)
        if cell_range.is_percent or cell_range.uncached_formula or cell_range.error_text:
            special_ranges.append(cell_range)
    return special_ranges


def _update_cells(rows: Cells, cell_range: CellRange) -> None:
    """Store the percentage, uncached formula or error of `cell_range`, extending `rows` to it."""
    row_end = cell_range.row + cell_range.row_count
    column_end = cell_range.column + cell_range.column_count
    rows.extend([] for _ in range(len(rows), row_end))
    for cells in rows[cell_range.row : row_end]:
        cells.extend([""] * (column_end - len(cells)))
        for column in range(cell_range.column, column_end):
            if cell_range.error_text:
                cells[column] = cell_range.error_text
            elif cell_range.uncached_formula:
                cells[column] = UncachedFormula(cell_range.uncached_formula)
            elif type(cells[column]) in (int, float):
                cells[column] = Percent(cells[column])


def format_cell(cell: Any, language: Language) -> str:
    """Return the text that a person would have typed into `cell`, in `language`."""
    if isinstance(cell, UncachedFormula):
        return cell
    if isinstance(cell, bool):
        return format_phrase(language, "grid.true" if cell else "grid.false")
    if isinstance(cell, Percent):
        return f"{_format_float(cell * 100)} %"
    if isinstance(cell, float):
        return _format_float(cell)
    if isinstance(cell, date):
        return _format_date(cell, language)
    return str(getattr(cell, "value", cell))


def _format_float(number: float) -> str:
    """Return `number` to the 15 digits that a spreadsheet shows, with a decimal point."""
    text = f"{number:.15g}"
    return f"{Decimal(text):f}" if "e" in text and 1e-20 < abs(number) < 1e20 else text


def _format_date(day: date, language: Language) -> DateText:
    """Return `day` with the day first in French, and in ISO order in English, which has both."""
    if day.day == 1 and day.year < _FIRST_CURRENT_YEAR:
        text = DateText(f"{_MONTHS[day.month - 1]}-{day:%y}")
    else:
        text = DateText(f"{day:%d/%m/%Y}" if language == "fr" else f"{day:%Y-%m-%d}")
    text.timestamp = day if isinstance(day, datetime) else datetime.combine(day, time())
    return text
