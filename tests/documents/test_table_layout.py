import random
import re
from itertools import pairwise

import pytest
from msgspec.structs import replace

from grader.documents.table_layout import split_table
from grader.kinds.base.input_fields import Cell, Grid, GridRow
from grader.text.nodes import DataTable, Table, make_literal_text
from grader.text.plain_text import format_plain_text
from tests.documents.samples import (
    NUMBER,
    compile_latex,
    find_word_boxes,
    make_paper,
    render_files,
    render_worksheets,
)

MONTHS = ["January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November", "December"]  # fmt: skip
SALES = [f"{1204 + 61 * index}.50" for index in range(12)]
SENTENCE = "Each individual is drawn at random and measured with the same instrument. " * 3


def make_cells(*texts):
    return tuple(make_literal_text(text)[0] for text in texts)


def make_grid(row_count):
    rows = (
        GridRow(
            make_literal_text("Sales"), tuple(Cell("", 12 * row + column) for column in range(12))
        )
        for row in range(row_count)
    )
    return Grid("", tuple(map(make_literal_text, ["Month", *MONTHS])), tuple(rows))


ROWS = (make_cells("Month", *MONTHS), make_cells("Sales", *SALES))
TABLES = {
    "markdown": Table(ROWS, ("left",) * 13),
    "data": DataTable(ROWS),
    "prose": Table((make_cells("Why", *MONTHS), make_cells(SENTENCE, *SALES)), ("left",) * 13),
    "part": make_grid(1),
}


def make_table_paper(table, large_print):
    if isinstance(table, Grid):
        key = replace(NUMBER.key, cells=tuple(SALES) * len(table.rows))
        sample = make_paper(
            "AAA234", statement=(), questions=[replace(NUMBER, field=table, key=key)]
        )
    else:
        sample = make_paper("AAA234", statement=(table,), questions=[NUMBER])
    return replace(sample, large_print=large_print)


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("name", TABLES)
@pytest.mark.parametrize("output_format", ["pdf", "tex"])
def test_a_wide_table_is_legible(output_format, name, large_print, request, tmp_path):
    pdf, _ = render_files(output_format, [make_table_paper(TABLES[name], large_print)]).values()
    if output_format == "tex":
        compile_latex(request.getfixturevalue("pdflatex"), pdf, tmp_path)
        pdf = (tmp_path / "main.pdf").read_bytes()
    boxes = find_word_boxes(pdf, MONTHS)
    assert all(find_word_boxes(pdf, [month]) for month in MONTHS)
    for _, _, left, right, height in boxes:
        # A capital is 0.68 em high, and a table part may shrink by a fifth.
        assert left > 50 and right < 546 and height > 0.5 * (18 if large_print else 11)
    for first, second in pairwise(boxes):
        if first[0] == second[0] and abs(first[1] - second[1]) < 3:
            assert first[3] + 3 < second[2]


@pytest.mark.parametrize("name", TABLES)
def test_a_printed_web_page_cuts_off_no_column(name, browser):
    page = browser.new_page(viewport={"width": 658, "height": 900})
    page.emulate_media(media="print")
    for large_print in (False, True):
        html, _ = render_files("html", [make_table_paper(TABLES[name], large_print)]).values()
        page.set_content(html.decode())
        assert all(month in page.inner_text("main") for month in MONTHS)
        assert page.evaluate(
            "[...document.querySelectorAll('.wide')].every(e => e.scrollWidth <= e.clientWidth)"
        )
    page.close()


@pytest.mark.parametrize(("row_count", "column_count"), [(2, 12), (20, 2), (20, 12)])
def test_every_cell_to_fill_in_is_on_one_page(row_count, column_count):
    grid = make_grid(row_count)
    rows = tuple(replace(row, cells=row.cells[:column_count]) for row in grid.rows)
    grid = Grid("", grid.headings[: column_count + 1], rows)
    ((_, layout),) = render_worksheets(make_table_paper(grid, True)).layouts
    assert len({area.name for area in layout.areas}) == row_count * column_count
    assert len({area.page for area in layout.areas}) == 1
    assert all(area.y + area.height < 800 and area.x + area.width < 546 for area in layout.areas)


@pytest.mark.parametrize("row_count", [1, 3])
def test_the_inputs_of_a_wide_table_stay_in_reading_order(row_count):
    html, _ = render_files("html", [make_table_paper(make_grid(row_count), False)]).values()
    assert list(map(int, re.findall(rb'data-cell="(\d+)"', html))) == list(range(12 * row_count))


def test_a_long_table_continues_on_the_next_pages():
    rows = tuple(make_cells(f"row{index}.", "W" * 40) for index in range(90))
    pdf, _ = render_files("pdf", [make_table_paper(Table(rows, ("left",) * 2), False)]).values()
    boxes = find_word_boxes(pdf, [f"row{index}." for index in range(1, 90)])
    assert len(boxes) == 89 and all(40 < bottom < 800 for _, bottom, *_ in boxes)


def test_segments_hold_each_column_once_and_repeat_only_labels():
    rng = random.Random(1)
    for _ in range(100):
        numbers = [str(rng.randrange(10 ** rng.randint(1, 9))) for _ in range(rng.randint(1, 30))]
        labels = rng.choice([[], ["Sales"]])
        row = make_cells(*labels, *numbers)
        segments = split_table(Table((row, row), ("left",) * len(row)), rng.randint(5, 50))
        texts = [[format_plain_text((cell,)) for cell in segment.rows[1]] for segment in segments]
        assert all(text[: len(labels)] == labels for text in texts)
        assert [cell for text in texts for cell in text[len(labels) :]] == numbers
