import csv
import io
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from python_calamine import CalamineWorkbook

from grader.documents import spreadsheet


@pytest.mark.parametrize("padding", [0, 2001])
def test_workbook_text_is_never_a_formula_or_markup(padding):
    texts = ["=1+1", "{=A1}", "http://example.org", "<r><f>1</f></r>", "<r>&</r>", "007"]
    data = spreadsheet.write_xlsx(
        {"T": spreadsheet.SpreadsheetTable(["h"], [[t] for t in texts + ["x"] * padding])}
    )
    rows = (
        CalamineWorkbook.from_filelike(io.BytesIO(data))
        .get_sheet_by_index(0, load_merged_cells=False)
        .to_python()
    )
    assert [row[0] for row in rows[1:7]] == texts
    assert b"<f>" not in zipfile.ZipFile(io.BytesIO(data)).read("xl/worksheets/sheet1.xml")


@given(st.text('=+-@;," \t\na'), st.sampled_from(";,"), st.sampled_from(";,"))
def test_csv_text_is_no_formula_whichever_separator_reads_it(text, separator, reader_separator):
    source = spreadsheet.format_csv(
        spreadsheet.SpreadsheetTable(["a", "b"], [["x", text]]), separator
    )
    for row in csv.reader(io.StringIO(source), delimiter=reader_separator):
        assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in row)
