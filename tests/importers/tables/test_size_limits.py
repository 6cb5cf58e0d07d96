"""Files past the size limits are rejected before their cells are allocated."""

import io

import pytest
import xlwt

from grader.errors import LimitExceededError
from grader.importers import archives, input_files
from grader.importers.answers.models import ImportResult
from grader.importers.tables import size_limits
from grader.importers.tables.reader import read_tables
from tests.helpers import raises_error
from tests.importers.builders import (
    ANA,
    TEXT_CELL,
    make_ods,
    make_xlsx,
    make_zip,
    read_rows,
    replace_in_zip,
)


def test_trailing_empty_ods_cells_do_not_count():
    padding = '<table:table-cell table:number-columns-repeated="16383"/>'
    assert read_rows(make_ods((1, ANA + padding), (1_048_575, padding))) == [["Ana"]]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (
            [(1, ANA), (10**6, ""), (1, '<table:table-cell table:number-columns-repeated="90"/>' + ANA)],
            "sheet 'a' reaches row 1000002 and column 91",
        ),
        ([(9_000_000, ANA)], "spans over"),
        ([(2000, TEXT_CELL.format(' table:number-columns-repeated="1000"', "x"))], "filled cells"),
        ([(100_000, TEXT_CELL.format("", "x" * 1000))], "characters"),
        ([(1, TEXT_CELL.format("", '<text:s text:c="2000000000"/>'))], "characters"),
    ],
)  # fmt: skip
def test_ods_repetitions_are_limited(rows, message):
    with pytest.raises(LimitExceededError, match=message):
        read_rows(make_ods(*rows))


def test_a_far_xlsx_cell_is_found_despite_the_declared_dimension():
    data = replace_in_zip(make_xlsx({"A1": 1, "XFD1048576": 1}), b"A1:XFD1048576", b"A1:B2")
    with pytest.raises(LimitExceededError, match="row 1048576 and column 16384"):
        read_rows(data)


def test_the_cell_limit_applies_to_all_sheets_together():
    with pytest.raises(LimitExceededError, match="sheet 'Sheet2'"):
        read_rows(make_xlsx({"F1000000": 1}, {"F1000000": 1}))


def test_a_shared_string_counts_once_per_cell():
    with pytest.raises(LimitExceededError, match="characters"):
        read_rows(make_xlsx({f"A{row}": "x" * 30_000 for row in range(1, 2000)}))


def test_a_far_xls_cell_is_rejected():
    document = xlwt.Workbook()
    document.add_sheet("a").write(65535, 255, "x")
    document.save(output := io.BytesIO())
    with pytest.raises(LimitExceededError, match="row 65536 and column 256"):
        read_rows(output.getvalue())


def test_xml_elements_are_counted_before_parsing():
    with pytest.raises(LimitExceededError, match="too many filled or formatted cells"):
        read_rows(make_ods((1, "<a/>" * size_limits.MAX_XML_ELEMENTS)))


@pytest.mark.parametrize(
    ("sizes", "expected_names", "message"),
    [
        ({"a.csv": 10, "b.csv": 1001}, ["a.csv"], "a.zip/b.csv: is larger than"),
        ({"a.csv": 1000, "b.csv": 1000, "c.csv": 1}, [], "a.zip: unpacks to over"),
        ({"a.csv": 1000, "photo.jpg": 5000}, ["a.csv"], None),
    ],
)
def test_zip_members_that_are_read_are_limited(
    tmp_path, monkeypatch, sizes, expected_names, message
):
    monkeypatch.setattr(input_files, "MAX_FILE_BYTES", 1000)
    monkeypatch.setattr(archives, "MAX_UNPACKED_BYTES", 2000)
    path, result = tmp_path / "a.zip", ImportResult()
    path.write_bytes(make_zip({name: "x" * size for name, size in sizes.items()}))
    sources = [file.source for file in input_files.iter_input_files(path, tmp_path, result)]
    assert sources == [f"a.zip/{name}" for name in expected_names]
    assert [message in str(error) for error in result.errors] == ([True] if message else [])


@pytest.mark.parametrize("line", ["ab;", "ab;ab;ab;ab\n", '"a\nb";'])
def test_text_cells_are_counted_before_parsing(monkeypatch, line):
    monkeypatch.setattr(size_limits, "MAX_TEXT_CELLS", 100)
    with raises_error("import_files.too_many_cells"):
        read_tables(f'id;1a\n{line * 101}"unclosed'.encode(), "a.csv", "en")


def test_lines_of_separators_are_not_cells(monkeypatch):
    monkeypatch.setattr(size_limits, "MAX_TEXT_CELLS", 100)
    (table,) = read_tables(b"id;1a\n7;1\n" + b";;;\r\n" * 100, "a.csv", "en")
    assert [row.cells for row in table.rows] == [["id", "1a"], ["7", "1"]]


@pytest.mark.parametrize(
    "rows",
    [
        [(1, "<a/>" * 400_000)],
        [(400, TEXT_CELL.format(' table:number-columns-repeated="1000"', "x"))],
        [(1, ANA), (500_000, ""), (1, ANA)],
    ],
    ids=["elements", "repeated_cells", "extent"],
)
def test_the_workbooks_of_a_zip_are_limited_together(example_class, rows):
    data = make_ods(*rows)
    assert example_class.read_file(make_zip({f"{n}.ods": data for n in range(10)}), "a.zip") == []
    assert example_class.error_codes == ["import_files.tables_too_large"]


def test_one_oversized_workbook_does_not_reject_its_zip(example_class):
    files = {f"{n}.csv": "id;1a\n12;1\n" for n in range(4)}
    files |= {"large.ods": make_ods((9_000_000, ANA)), "damaged.xlsx": b"PK\x03\x04"}
    assert len(example_class.read_file(make_zip(files), "a.zip")) == 4
    assert example_class.error_codes == [
        "import_files.damaged_workbook",
        "import_files.extent_too_large",
    ]
