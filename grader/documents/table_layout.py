"""Table layout: a table wider than the line becomes segments that fit. Widths are in ems."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from grader.kinds.base.input_fields import Cell, Grid, GridRow
from grader.text.nodes import (
    Code,
    DataTable,
    Inline,
    Math,
    Paragraph,
    RichText,
    Styled,
    Table,
    Text,
    make_literal_text,
)
from grader.text.plain_math import format_plain_math
from grader.text.plain_text import format_plain_text
from grader.text.wrapping import split_columns

_CELL_PADDING = 1.4
_BOLD_FACTOR = 1.15
# A column of words may wrap down to this width before the table is split.
_MIN_WRAP_WIDTH = 9.0
# With its segments, a table to fill in must fit on one page: it is scanned as one image.
_MAX_GRID_ROWS = 12
_NUMBER = re.compile(r"[-−+]?\d[\d\s.,/%]*")


class TableSegment(Struct, frozen=True):
    """Some columns of a table. `widths` includes padding, and is empty if no cell has to wrap."""

    rows: tuple[tuple[Paragraph, ...], ...]
    aligns: tuple[str, ...]
    widths: tuple[float, ...]


class GridSegment(Struct, frozen=True):
    """Some columns of a table to fill in. `widths` is as in `TableSegment`."""

    headings: tuple[RichText, ...]
    rows: tuple[GridRow, ...]
    widths: tuple[float, ...]
    is_matrix: bool = False


class _Extent(NamedTuple):
    """The narrowest legible width of a cell or column, and its width with no line break."""

    minimum: float
    maximum: float


@lru_cache(maxsize=32)
def split_table(table: Table | DataTable, max_width: float) -> tuple[TableSegment, ...]:
    """Return `table` as segments of at most `max_width`. Each repeats the row labels, if any."""
    if isinstance(table, Table):
        aligns: Sequence[str] = table.aligns
        label_count = int(_has_row_labels(table))
    else:
        aligns, label_count = ("left", *["center"] * (len(table.rows[0]) - 1)), 1
    return tuple(
        TableSegment(
            tuple(tuple(row[index] for index in indices) for row in table.rows),
            tuple(aligns[index] for index in indices),
            widths,
        )
        for indices, widths in _compute_segments(_measure_columns(table), max_width, label_count)
    )


def split_grid(
    grid: Grid, max_width: float, box_width: float, answers: Sequence[str] = ()
) -> tuple[GridSegment, ...]:
    """Return `grid` as segments. A cell to fill in is `box_width` wide, or holds its answer."""
    if grid.is_matrix:
        return (GridSegment((), grid.rows, (), is_matrix=True),)
    extents = _measure_grid_columns(grid, box_width, answers)
    label_count = int(grid.rows[0].heading is not None)
    while len(groups := _compute_segments(extents, max_width, label_count)) > 1:
        if len(groups) * (len(grid.rows) + 1) <= _MAX_GRID_ROWS:
            break
        max_width *= 1.1
    return tuple(
        GridSegment(
            tuple(grid.headings[index] for index in indices) if grid.headings else (),
            tuple(
                GridRow(
                    row.heading, tuple(row.cells[i - label_count] for i in indices[label_count:])
                )
                for row in grid.rows
            ),
            widths,
        )
        for indices, widths in groups
    )


def measure_grid(grid: Grid | GridSegment, box_width: float, answers: Sequence[str] = ()) -> int:
    """Return the narrowest legible width of `grid` in one piece."""
    return round(sum(extent.minimum for extent in _measure_grid_columns(grid, box_width, answers)))


def _measure_grid_columns(
    grid: Grid | GridSegment, box_width: float, answers: Sequence[str]
) -> list[_Extent]:
    def measure_grid_cell(cell: Cell) -> _Extent:
        if cell.index is not None and not answers:
            return _Extent(box_width, box_width)
        return _measure_cell(
            make_literal_text(cell.text if cell.index is None else answers[cell.index])
        )

    rows = [
        [
            *([] if row.heading is None else [_measure_cell(row.heading)]),
            *map(measure_grid_cell, row.cells),
        ]
        for row in grid.rows
    ]
    if grid.headings:
        rows.append([_measure_cell(heading) for heading in grid.headings])
    return [_merge_extents(column) for column in zip(*rows, strict=True)]


def _has_row_labels(table: Table) -> bool:
    """Whether the first column names the rows. Repeating a column of data would misstate it."""
    header, *body = (_NUMBER.fullmatch(format_plain_text((row[0],))) for row in table.rows)
    return not all(body) or (len(body) > 1 and not header)


def _compute_segments(
    extents: Sequence[_Extent], max_width: float, label_count: int
) -> list[tuple[list[int], tuple[float, ...]]]:
    """Return each segment's column indices and widths."""
    groups = split_columns([extent.minimum for extent in extents], max_width, label_count)
    return [(group, _allocate_widths([extents[i] for i in group], max_width)) for group in groups]


def _allocate_widths(extents: Sequence[_Extent], max_width: float) -> tuple[float, ...]:
    """Give each column its minimum, and share the rest in proportion to what each could use."""
    minimum, maximum = map(sum, zip(*extents, strict=True))
    if maximum <= max(max_width, minimum):
        return ()
    share = max(max_width - minimum, 0) / (maximum - minimum)
    return tuple(round(low + share * (high - low), 2) for low, high in extents)


@lru_cache(maxsize=8)
def _measure_columns(table: Table | DataTable) -> list[_Extent]:
    has_header = isinstance(table, Table)
    return [
        _merge_extents(
            _measure_cell((cell,), is_bold=(row_index if has_header else column_index) == 0)
            for row_index, cell in enumerate(column)
        )
        for column_index, column in enumerate(zip(*table.rows, strict=True))
    ]


def _merge_extents(extents: Iterable[_Extent]) -> _Extent:
    return _Extent(*map(max, zip(*extents, strict=True)))


@lru_cache(maxsize=4096)
def _measure_cell(content: RichText, *, is_bold: bool = True) -> _Extent:
    inlines = (i for block in content if isinstance(block, Paragraph) for i in block.inlines)
    text, scale = "".join(_iter_text(inlines)), _BOLD_FACTOR if is_bold else 1
    maximum = scale * _measure_text(text)
    longest_word = scale * max(map(_measure_text, text.split(" ")))
    minimum = max(longest_word, min(maximum, _MIN_WRAP_WIDTH))
    return _Extent(minimum + _CELL_PADDING, maximum + _CELL_PADDING)


def _iter_text(inlines: Iterable[Inline]) -> Iterator[str]:
    """Yield text as wide as `inlines`, with an ordinary space only where a line may break."""
    for inline in inlines:
        match inline:
            case Text(text):
                yield text
            case Code(text):
                yield "0" * len(text)
            case Math(latex):
                yield format_plain_math(latex).replace(" ", "\u00a0")
            case Styled(_, children):
                yield from _iter_text(children)
            case _:
                yield " "


def _measure_text(text: str) -> float:
    return sum(map(_measure_character, text))


@lru_cache(maxsize=1024)
def _measure_character(character: str) -> float:
    """Approximate the advance of `character` in Computer Modern."""
    if character in "fijlI.,:;!’ \u00a0\u202f":
        return 0.31
    if character in "rst()[]-":
        return 0.39
    if character in "MW" or unicodedata.east_asian_width(character) in "WF":
        return 1
    return 0.76 if character.isupper() or character in "mw%+−=<>×≤≥≈" else 0.52
