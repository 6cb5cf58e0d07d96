"""Reading a text or spreadsheet file as tables of text, and finding their header rows."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice, pairwise, zip_longest
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from grader.errors import InputError, LimitExceededError
from grader.filesystem import decode_text
from grader.importers.account import ColumnEntry, RowEntry, RowReason, TableAccount, make_excerpt
from grader.importers.tables.headers import (
    classify_header,
    is_identity_header,
    parse_question_header,
)
from grader.importers.tables.size_limits import check_text_size
from grader.importers.tables.workbook import Cells, format_cell, read_workbook
from grader.importers.tables.workbook_scan import WORKBOOK_SIGNATURES
from grader.maths.formatting.numbers import Language
from grader.messages import SourceLocation
from grader.text.normalization import normalize_text

MAX_HEADER_SEARCH_ROWS = 100
MAX_ANSWER_ROWS = 500_000
_SAMPLE_LENGTH = 200_000
_MAX_LABEL_DIGITS = 4
_NAME_LIKE_HEADERS = ("mel", "ine", "nip", "sid")
_APOGEE_VALUES = "XX-APO_VALEURS-XX"
_WORD = re.compile(r"[^\W_]")
_INTEGER_PART, _DECIMALS = re.compile(r"(?:.*[ =])?[-−]?\d+"), re.compile(r"\d+\s?%?")


class Row(NamedTuple):
    """The cells of a row, and its `line` in the file, from 1."""

    line: int
    cells: list[str]


class Table(Struct, frozen=True):
    """The non-empty rows of a text file or of a sheet, which has no `separator`.

    After `split_at_headers`, `rows` are those below `header`, and `preamble` those above it.
    """

    name: str
    rows: list[Row]
    separator: str = ""
    header: Row | None = None
    preamble: Sequence[Row] = ()

    @property
    def headers(self) -> list[str]:
        return self.header.cells if self.header else []

    def get_location(self, row: Row | None) -> SourceLocation:
        return SourceLocation(self.name, row.line if row else None)

    def split_at_headers(self) -> Iterator["Table"]:
        """Yield one table per header row. Together they hold every row of this table."""
        if (start := self._find_header_index()) is None:
            return
        header, preamble, rows = self.rows[start], self.rows[:start], list[Row]()
        minimum_score = min(_score_header(header.cells), 2)
        index = next(index for index, cell in enumerate(header.cells) if is_identity_header(cell))
        for row in self.rows[start + 1 :]:
            if _is_header(row.cells, header.cells, index, minimum_score):
                yield replace(self, header=header, rows=rows, preamble=preamble)
                header, preamble, rows = row, [], []
            else:
                rows.append(row)
        yield replace(self, header=header, rows=rows, preamble=preamble)

    def _find_header_index(self) -> int | None:
        # Apogée defines its columns, with the same headers, in a section before its values.
        markers = (i for i, row in enumerate(self.rows, 1) if row.cells[0] == _APOGEE_VALUES)
        offset = next(markers, 0)
        rows = [row.cells for row in self.rows[offset : offset + MAX_HEADER_SEARCH_ROWS + 1]]
        scores = [
            0 if _is_name_row(cells, next_cells) else _score_header(cells)
            for cells, next_cells in islice(pairwise([*rows, []]), MAX_HEADER_SEARCH_ROWS)
        ]
        if not any(scores):
            return None
        threshold = min(max(scores), 3)
        return offset + next(index for index, score in enumerate(scores) if score >= threshold)

    def get_column(self, index: int) -> list[str]:
        return [row.cells[index] for row in self.rows if index < len(row.cells)]

    def flag_empty_columns(self, entries: Sequence[ColumnEntry]) -> list[ColumnEntry]:
        """Return `entries`, with the reason "empty" for each ignored column that has no value."""
        return [
            replace(entry, reason="empty")
            if entry.use == "ignored" and not any(self.get_column(entry.index))
            else entry
            for entry in entries
        ]

    def list_header_entries(self) -> list[RowEntry]:
        """Return the account entries of `preamble` and `header`."""
        entries = [make_ignored_entry(row, "above_header") for row in self.preamble]
        return [*entries, RowEntry(self.header.line, "header")] if self.header else entries

    def make_unused_account(self) -> TableAccount:
        """Return an account in which every row is ignored."""
        entries = [make_ignored_entry(row, "unused_sheet") for row in self.rows]
        return TableAccount(self.name, (), self.list_header_entries() + entries)

    def align_cells(self, row: Row) -> list[str]:
        """Return at least one cell per header. Raise if an unquoted separator has shifted them."""
        headers, cells = self.headers or row.cells, row.cells
        extra_count = len(cells) - len(headers)
        if self.separator == "," and (extra_count > 0 or self._overflows_headers(cells)):
            for integer_part, decimals in pairwise(cells):
                if _INTEGER_PART.fullmatch(integer_part) and _DECIMALS.fullmatch(decimals):
                    error = make_split_number_error(integer_part, decimals)
                    raise error.with_location(self.get_location(row))
        if extra_count > 0 and any(cells[len(headers) :]):
            location = self.get_location(row)
            raise InputError("import_files.extra_cells", location, separator=self.separator)
        return cells + [""] * -extra_count if extra_count < 0 else cells

    def _overflows_headers(self, cells: list[str]) -> bool:
        """Return whether the last header is empty, and `cells` has a value under an empty one."""
        pairs = zip(self.headers, cells, strict=False)
        return self.headers[-1:] == [""] and any(cell and not header for header, cell in pairs)


def make_split_number_error(integer_part: str, decimals: str) -> InputError:
    return InputError("import_files.split_number", integer_part=integer_part, decimals=decimals)


def make_ignored_entry(row: Row, reason: RowReason) -> RowEntry:
    return RowEntry(row.line, "ignored", reason, make_excerpt(row.cells))


def read_tables(
    data: bytes, name: str, language: Language, max_rows: int = MAX_ANSWER_ROWS
) -> list[Table]:
    """Return one table per sheet of the file `data`, each of at most `max_rows` non-empty rows."""
    if not data.startswith(WORKBOOK_SIGNATURES):
        return [_read_text_table(decode_text(data, SourceLocation(name)), name, max_rows)]
    sheets = read_workbook(data, SourceLocation(name))
    for cells in sheets.values():
        if sum(row.count("") < len(row) for row in cells) > max_rows:
            raise _make_row_limit_error(max_rows, name)
    return [
        make_sheet_table(f"{name} [{title}]" if len(sheets) > 1 else name, cells, language)
        for title, cells in sheets.items()
    ]


def _make_row_limit_error(max_rows: int, name: str) -> LimitExceededError:
    return LimitExceededError("import_files.too_many_rows", SourceLocation(name), maximum=max_rows)


def make_sheet_table(name: str, cells: Cells, language: Language) -> Table:
    """Return the non-empty rows of a sheet's `cells` as a table of text."""
    texts = ([c if type(c) is str else format_cell(c, language) for c in row] for row in cells)
    return Table(
        name, [Row(index, row) for index, row in enumerate(texts, 1) if "".join(row).strip()]
    )


def _score_header(cells: Sequence[str]) -> int:
    """Return the number of known headers in `cells`, or 0 if none of them is an identity header."""
    if not any(map(is_identity_header, cells)):
        return 0
    return sum(bool(classify_header(cell) or parse_question_header(cell)) for cell in cells)


def _is_name_row(cells: list[str], next_cells: list[str]) -> bool:
    """Return whether the only identity headers in `cells` are first names, as in `Peeters;Ine`.
    They are headers if the cell below, in `next_cells`, is an id or an email address."""
    return all(
        normalize_text(cell) in _NAME_LIKE_HEADERS and not re.search(r"[\d@]", cell_below)
        for cell, cell_below in zip_longest(cells, next_cells, fillvalue="")
        if is_identity_header(cell)
    )


def _is_header(
    cells: list[str], previous_header: list[str], identity_index: int, minimum_score: int
) -> bool:
    """Return whether `cells` are another header row, below `previous_header`.

    It must have a header at `identity_index`, and start with an identity header, since a student's
    answer may be a word such as « élèves ».
    """
    text = cells[identity_index] if identity_index < len(cells) else ""
    # Most rows have a numeric id here, and classifying it would slow down large tables.
    if text.isdecimal() and len(text) > _MAX_LABEL_DIGITS:
        return False
    if not (classify_header(text) or parse_question_header(text)):
        return False
    first_cells = (
        cell
        for cell in cells[:2]
        if cell in previous_header or normalize_text(cell) not in _NAME_LIKE_HEADERS
    )
    return any(map(is_identity_header, first_cells)) and _score_header(cells) >= minimum_score


def _score_separator(sample: str, separator: str) -> tuple[int, int]:
    """Return the header score and the column count that `separator` gives to `sample`."""
    rows: list[list[str]] = []
    with suppress(csv.Error):
        reader = csv.reader(io.StringIO(sample, newline=""), delimiter=separator)
        rows.extend(islice(filter(None, reader), MAX_HEADER_SEARCH_ROWS))
    if not rows:
        return 0, 0
    header = max(rows, key=_score_header)
    row_count = sum(len(cells) == len(header) > 1 for cells in rows)
    if separator == ":" and (row_count < 2 or 2 * row_count < len(rows) - rows.index(header)):
        return 0, 0  # The colon is punctuation, as in `Élèves : 28`.
    score = _score_header(header)
    return score, len(header) if score else min(map(len, rows))


def _read_text_table(text: str, name: str, max_rows: int) -> Table:
    separator = max(";\t,|:", key=partial(_score_separator, text[:_SAMPLE_LENGTH]))
    check_text_size(text, separator, SourceLocation(name))
    lines = io.StringIO(text, newline="")
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    rows, line = [], 1
    try:
        for cells in reader:
            if _WORD.search("".join(cells)):
                rows.append(Row(line, cells))
            if len(rows) > max_rows:
                raise _make_row_limit_error(max_rows, name)
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError("import_files.unclosed_quote", SourceLocation(name, line)) from error
    return Table(name, rows, separator)
