"""Workbook cells read as the text that was typed, including those that calamine would lose."""

import io
from datetime import date

import openpyxl
import pytest
import xlwt

import grader
from grader.importers.tables.workbook import UncachedFormula, format_cell
from grader.kinds.parsing.dates import reject_date
from grader.maths.parsing.parser import AnswerParseError
from tests.importers.builders import (
    ANA,
    make_ods,
    make_xlsx,
    make_zip,
    read_rows,
    replace_in_zip,
)


def test_a_formula_with_no_stored_result_keeps_its_text():
    document = openpyxl.Workbook()
    document.active.append(["Ana", "=40/45"])
    document.active["C3"] = "=1+1"
    document.save(output := io.BytesIO())
    rows = read_rows(output.getvalue())
    assert (rows[0][1], rows[2][2]) == ("=40/45", "=1+1")
    assert type(rows[0][1]) is type(rows[2][2]) is UncachedFormula


def test_a_placeholder_zero_is_not_a_result():
    data = make_xlsx({"A1": "=40/45", "B1": 0})
    assert read_rows(data) == [["=40/45", "0"]]
    assert read_rows(replace_in_zip(data, b' fullCalcOnLoad="1"', b"")) == [["0", "0"]]


def test_a_stored_empty_string_is_a_result():
    data = make_xlsx({"A1": '=""', "B1": 7})
    data = replace_in_zip(data, b'<c r="A1">', b'<c r="A1" t="str">')
    assert read_rows(replace_in_zip(data, b"<v>0</v>", b"<v></v>")) == [["", "7"]]


@pytest.mark.parametrize(
    ("attributes", "content", "expected"),
    [
        ('office:value-type="float" office:value=""', "", ""),
        ("office:value='' office:value-type='percentage'", "", ""),
        ('office:value-type="date" office:date-value=""', "", ""),
        ('office:value-type="boolean" office:boolean-value=""', "", ""),
        ('office:value-type="float" office:value=""', "<text:p>12</text:p>", "12"),
        ('office:value-type="float" office:value="1,5"', "", "1,5"),
        ('office:value-type="float" office:value="-1.5E+2"', "", "-150"),
        ('table:formula="of:=40/45"', "", "=40/45"),
        ('table:formula="of:=1>2" office:value-type="float" office:value=""', "", "=1>2"),
        ('table:formula="of:=1-1" office:value-type="float" office:value="0"', "", "0"),
        ('table:formula="of:=T(1)"', "<text:p/>", ""),
        (
            'table:formula="of:=1/0" office:value-type="string" office:string-value="" calcext:value-type="error"',
            "<text:p>#DIV/0!</text:p>",
            "#DIV/0!",
        ),
    ],
)
def test_an_ods_cell_is_read_whatever_its_stored_value(attributes, content, expected):
    cell = f"<table:table-cell {attributes}>{content}</table:table-cell>"
    ((_, text, name),) = read_rows(make_ods((1, ANA + cell + ANA)))
    assert (text, name) == (expected, "Ana")
    assert isinstance(text, UncachedFormula) == expected.startswith("=")


def write_xlsx(cells):
    document = openpyxl.Workbook()
    for row, column, value, number_format in cells:
        document.active.cell(row + 1, column + 1, value).number_format = number_format
    document.save(data := io.BytesIO())
    return data.getvalue()


def write_xls(cells):
    document = xlwt.Workbook()
    sheet = document.add_sheet("a")
    for row, column, value, number_format in cells:
        sheet.write(row, column, value, xlwt.easyxf(num_format_str=number_format))
    document.save(data := io.BytesIO())
    return data.getvalue()


@pytest.mark.parametrize("write", [write_xlsx, write_xls])
@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [(0.818, "0.0%", "81.8 %"), (0.75, "0%", "75 %"), (75, '0" %"', "75"), (0.993, "General", "0.993"), (0.1 + 0.2, "General", "0.3"), (1e-7, "General", "0.0000001"), (date(2027, 4, 3), "dd-mmm", "03/04/2027")],
)  # fmt: skip
def test_a_number_cell_is_read_as_displayed(example_class, write, value, number_format, text):
    cells = [(2, 1, "id", "@"), (2, 2, "1b", "@"), (3, 1, 429.0, "0"), (3, 2, value, number_format)]
    assert example_class.read_file(write(cells), "a.xlsx") == [("KM4T7X", {"r": text})]


def test_an_ods_percent_cell_is_read_as_a_percentage(example_class):
    spaces = " ".join(
        f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"'
        for n in ("office", "table", "text")
    )
    gap, word = (
        '<table:table-cell table:number-columns-repeated="2"/>',
        '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>',
    )
    rows = (
        word.format("id") + gap + word.format("1b"),
        word.format("429")
        + gap
        + '<table:table-cell office:value-type="percentage" office:value="0.75"/>',
    )
    body = "".join(
        f'<table:table-row table:number-rows-repeated="2">{gap}</table:table-row><table:table-row>{row}</table:table-row>'
        for row in rows
    )
    content = f'<office:document-content {spaces}><office:body><office:spreadsheet><table:table table:name="a">{body}</table:table></office:spreadsheet></office:body></office:document-content>'
    data = make_zip(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<a/>",
            "content.xml": content,
        }
    )
    assert example_class.read_file(data, "a.ods") == [("KM4T7X", {"r": "75 %"})]
    assert grader.mark(example_class.variants["a"], {"r": "75 %"})["r"].verdict == "correct"


def test_a_distant_cell_is_rejected(example_class):
    assert (
        example_class.read_file(write_xlsx([(0, 0, "id", "@"), (10**6, 16000, "x", "@")]), "a.xlsx")
        == []
    )
    assert "spans over" in example_class.error_text


@pytest.mark.parametrize(
    ("day", "language", "fraction"),
    [(date(2027, 4, 3), "fr", "3/4"), (date(2027, 3, 4), "fr", "4/3"), (date(2027, 3, 4), "en", "3/4"), (date(2027, 4, 3), "en", "3/4"), (date(1955, 9, 1), "fr", "9/55")],
)  # fmt: skip
def test_a_date_cell_gives_its_fraction(day, language, fraction):
    with pytest.raises(AnswerParseError) as raised:
        reject_date(format_cell(day, language))
    assert raised.value.detail == fraction
