"""CSV and XLSX output in which numbers stay numbers and text never becomes a formula."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from decimal import Decimal
from functools import lru_cache
from typing import Any, Literal, TypeAlias

from msgspec import Struct

from grader.maths.formatting.numbers import Language
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.rounding import count_decimal_steps

DECIMAL_PLACES = 6
_CONTROL_CHARACTER = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
# A spreadsheet set to another separator starts a cell after any comma or semicolon.
_FORMULA_START = re.compile(r"""(?:^|(?<=[;,]))(?=[\s"]*[=+@-])""")
_TEXT_STYLE: dict[str, object] = {"num_format": "@"}
_STYLES: dict[str, dict[str, object]] = {
    "text": _TEXT_STYLE,
    "header": _TEXT_STYLE | {"bold": True, "bottom": 1, "bg_color": "#E3EAF2"},
    "pending": _TEXT_STYLE | {"bg_color": "#FFE699"},
    "cancelled": _TEXT_STYLE | {"italic": True, "font_color": "#666666"},
}
_MAX_COLUMN_WIDTH = 45
_MAX_ROWS_IN_MEMORY = 2_000


class StyledCell(Struct, frozen=True):
    """A text cell that a workbook highlights."""

    text: str
    style: Literal["pending", "cancelled"]

    def __str__(self) -> str:
        return self.text


Cell: TypeAlias = str | Decimal | StyledCell


class SpreadsheetTable(Struct, frozen=True):
    """A header and rows. The first `frozen_column_count` columns stay visible when scrolling."""

    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    frozen_column_count: int = 0


def make_number_cell(value: Rational) -> Decimal:
    """Return `value` rounded to `DECIMAL_PLACES`."""
    return make_cell_from_units(count_decimal_steps(value, DECIMAL_PLACES))


@lru_cache(4096)
def make_cell_from_units(count: int) -> Decimal:
    """Return `count` units of the last decimal place."""
    return Decimal(count) / Decimal(10**DECIMAL_PLACES)


def escape_csv_text(text: str) -> str:
    """Return `text` without control characters, and with an apostrophe before any formula."""
    return _FORMULA_START.sub("'", _CONTROL_CHARACTER.sub(" ", text))


def format_csv(table: SpreadsheetTable, separator: str = ",", decimal_mark: str = ".") -> str:
    """Return `table` as CSV text."""

    @lru_cache(4096)
    def format_cell(cell: Cell) -> str:
        if isinstance(cell, Decimal):
            return f"{cell:f}".replace(".", decimal_mark)
        return escape_csv_text(str(cell))

    output = io.StringIO()
    rows: Iterable[Sequence[Cell]] = (table.header, *table.rows)
    csv.writer(output, delimiter=separator).writerows(map(format_cell, row) for row in rows)
    return output.getvalue()


def write_localized_csv(table: SpreadsheetTable, language: Language) -> bytes:
    """Return `table` as a CSV file that a spreadsheet set to `language` opens directly."""
    text = format_csv(table, ";", ",") if language == "fr" else format_csv(table)
    return text.encode("utf-8-sig", "surrogateescape")  # A path may have undecodable bytes.


def write_xlsx(tables: Mapping[str, SpreadsheetTable]) -> bytes:
    """Return a workbook with one worksheet for each of `tables`, named by its key."""
    from xlsxwriter import Workbook
    from xlsxwriter.exceptions import FileCreateError

    output = io.BytesIO()
    is_large = any(len(table.rows) > _MAX_ROWS_IN_MEMORY for table in tables.values())
    workbook = Workbook(output, {"constant_memory" if is_large else "in_memory": True})
    workbook.set_properties({"created": datetime(2000, 1, 1)})  # For reproducible output.
    styles = {name: workbook.add_format(style) for name, style in _STYLES.items()}
    for name, table in tables.items():
        _write_worksheet(workbook.add_worksheet(name), table, styles)
    try:
        workbook.close()
    except FileCreateError as error:
        raise error.args[0] from None
    return output.getvalue()


def _write_worksheet(worksheet: Any, table: SpreadsheetTable, styles: Mapping[str, Any]) -> None:
    worksheet.freeze_panes(1, table.frozen_column_count)
    worksheet.autofilter(0, 0, len(table.rows), len(table.header) - 1)
    worksheet.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})
    worksheet.repeat_rows(0)
    worksheet.set_landscape()
    worksheet.fit_to_pages(1, 0)
    for column, title in enumerate(table.header):
        max_length = max((len(str(c)) for c in {row[column] for row in table.rows}), default=0)
        worksheet.set_column(
            column, column, min(max(max_length + 2, len(title) + 4), _MAX_COLUMN_WIDTH)
        )
        _write_text(worksheet, 0, column, title, styles["header"])
    for row_index, row in enumerate(table.rows, start=1):
        for column, cell in enumerate(row):
            if isinstance(cell, Decimal):
                worksheet.write_number(row_index, column, cell)
            elif isinstance(cell, StyledCell):
                _write_text(worksheet, row_index, column, cell.text, styles[cell.style])
            elif cell:
                _write_text(worksheet, row_index, column, cell, styles["text"])


def _write_text(worksheet: Any, row_index: int, column: int, text: str, style: Any) -> None:
    text = _CONTROL_CHARACTER.sub(" ", text)
    if text.startswith("<r>"):  # XlsxWriter would write it unescaped, as its own markup.
        worksheet.write_rich_string(row_index, column, *text[:30_000].partition("r"), style)
    else:
        worksheet.write_string(row_index, column, text, style)
