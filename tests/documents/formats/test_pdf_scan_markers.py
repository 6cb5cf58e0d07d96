import pytest
import zxingcpp
from msgspec.structs import replace
from pypdfium2 import PdfDocument, raw

from grader.documents.formats import pdf
from grader.kinds.base.input_fields import Lines
from grader.paths import TEMPLATES
from grader.text.nodes import make_literal_text
from tests.documents.samples import (
    ALL_FIELD_QUESTIONS,
    OPEN,
    make_paper,
    rasterize_page,
    render_worksheets,
)


@pytest.mark.parametrize("batch", [800, 3])
def test_each_qr_code_has_the_copy_layout_and_page_number(batch, monkeypatch):
    monkeypatch.setattr(pdf, "_QUESTIONS_PER_BATCH", batch)
    file = render_worksheets(make_paper("AAA234"), make_paper("CCC234"))
    (first, a), (second, c) = file.layouts
    assert (first, second) == (0, 2)
    payloads = [
        code.text for i in range(4) for code in zxingcpp.read_barcodes(rasterize_page(file, i, 2))
    ]
    assert payloads == [
        f"G1{each.code}{each.number:06X}{page}" for each in (a, c) for page in (1, 2)
    ]
    assert not any(raw.FPDFPage_GetAnnotCount(page) for page in PdfDocument(file.data))
    assert b"grader:" not in file.data


@pytest.mark.parametrize("large_print", [False, True])
def test_areas_are_where_the_fields_are_printed(large_print):
    file = render_worksheets(
        replace(make_paper("AAA234", questions=ALL_FIELD_QUESTIONS), large_print=large_print)
    )
    ((_, layout),) = file.layouts
    assert [area[:3] for area in layout.areas if area.kind != "work"] == [
        *[("1a", "number", ""), ("1b", "words", "")],
        *[("1c", "tick", letter) for letter in "ABC"],
        *[("1d", "cell", "0"), ("1d", "cell", "1"), ("1e", "lines", "")],
    ]
    assert {area.label for area in layout.areas if area.kind == "work"} == {"1a", "1b"}
    images = [rasterize_page(file, index) for index in range(len(PdfDocument(file.data)))]
    for area in layout.areas:
        x, y, width, height = (round(4 * length) for length in area[4:])
        field = images[area.page - 1][y - 1 : y + height + 1, x - 1 : x + width + 1]
        if area.kind == "lines":
            assert field[-2:].min() < 150
            continue
        assert field[5:-5, 5:-5].min() == 255
        if area.kind != "work":
            assert min(area.width, area.height) > 11.3
            for side in (field[:3], field[-3:], field[:, :3].T, field[:, -3:].T):
                assert side.min(0)[2:-2].max() < 200


def test_lines_that_cross_a_page_break_have_an_area_on_each_page():
    ((_, layout),) = render_worksheets(
        make_paper("AAA234", questions=[replace(OPEN, field=Lines(40))])
    ).layouts
    assert [area.page for area in layout.areas] == [1, 2]
    assert sum(area.height for area in layout.areas) == pytest.approx(40 * 2.05 * 11, abs=0.1)


def test_a_layout_keeps_its_number_until_a_field_moves():
    normal_size = replace(make_paper("AAA234"), version=1)
    moved = make_paper("AAA234", statement=make_literal_text("Court."))
    both = render_worksheets(normal_size, replace(normal_size, large_print=True))
    numbers = [each.number for _, each in (*both.layouts, *render_worksheets(moved).layouts)]
    assert len(set(numbers)) == 3
    assert render_worksheets(normal_size).layouts[0][1].number == numbers[0]


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("worksheets.typ", "#place(link", "// "),
        ("worksheets.typ", "else 17 >>mm", "else 0 >>mm"),
        ("style.typ", '"a4"', '"a5"'),
    ],
)
def test_a_template_with_no_space_for_markers_gets_none(tmp_path, name, old, new):
    (tmp_path / "typst").mkdir()
    text = (TEMPLATES / "typst" / name).read_text("utf-8")
    (tmp_path / "typst" / name).write_text(text, "utf-8")
    assert render_worksheets(make_paper("AAA234"), template_directory=tmp_path).layouts
    (tmp_path / "typst" / name).write_text(text.replace(old, new), "utf-8")
    file = render_worksheets(make_paper("AAA234"), template_directory=tmp_path)
    assert not file.layouts
    assert not zxingcpp.read_barcodes(rasterize_page(file, 0, 2))
    assert b"grader:" not in file.data
