"""A streaming pass over a workbook's non-empty cells, for what calamine does not report.

Calamine allocates every cell of a sheet's extent, and exposes neither formats nor formulas.
"""

import io
import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring, iterparse

ZIP_SIGNATURE = b"PK\x03\x04"
WORKBOOK_SIGNATURES = (ZIP_SIGNATURE, b"\xd0\xcf\x11\xe0")
ODS_CONTENT = "content.xml"
_FORMAT_LITERAL = re.compile(r'"[^"]*"|[\\_*].')
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_ODS_VALUE_ATTRIBUTES = frozenset(
    f"{_OFFICE}{prefix}value" for prefix in ("", "date-", "time-", "boolean-", "string-")
)


class CellRange(NamedTuple):
    """A non-empty cell at zero-based `row` and `column`. ODS may repeat it down and across."""

    sheet_name: str
    row: int
    column: int
    text_length: int
    is_percent: bool
    uncached_formula: str = ""
    error_text: str = ""
    row_count: int = 1
    column_count: int = 1


def scan_workbook(data: bytes, members: Mapping[str, bytes]) -> Iterator[CellRange]:
    """Yield the non-empty cells of the workbook `data`, whose XML files are `members`."""
    if not data.startswith(ZIP_SIGNATURE):
        return _scan_xls(data)
    return _scan_ods(members[ODS_CONTENT]) if ODS_CONTENT in members else _scan_xlsx(members)


def _is_percent_format(number_format: str) -> bool:
    return "%" in _FORMAT_LITERAL.sub("", number_format)


def _scan_xlsx(members: Mapping[str, bytes]) -> Iterator[CellRange]:
    """Yield the non-empty cells of the XLSX file whose XML files are `members`, by path."""
    percent_styles, string_lengths = _find_percent_styles(members), _measure_shared_strings(members)
    relations = fromstring(members["xl/_rels/workbook.xml.rels"])
    targets = {relation.get("Id"): relation.get("Target", "") for relation in relations}
    workbook = fromstring(members["xl/workbook.xml"])
    # Libraries that cannot calculate store 0 as each result, and ask for a calculation on load.
    is_stale = any(
        settings.get("fullCalcOnLoad") in ("1", "true")
        for settings in workbook.iterfind("{*}calcPr")
    )
    placeholders = ("", "0") if is_stale else ("",)
    for sheet in workbook.iterfind("{*}sheets/{*}sheet"):
        name = sheet.get("name", "")
        target = next(targets[value] for key, value in sheet.items() if key.endswith("}id"))
        xml = members[target[1:] if target.startswith("/") else f"xl/{target}"]
        for row, column, cell in _iter_xlsx_cells(xml):
            namespace, cell_type = cell.tag[:-1], cell.get("t")
            value, formula = cell.findtext(f"{namespace}v"), cell.findtext(f"{namespace}f")
            is_empty_string = cell_type == "inlineStr" or (cell_type == "str" and value == "")
            is_uncached = formula is not None and (value or "") in placeholders
            yield CellRange(
                name,
                row,
                column,
                string_lengths[int(value)] if cell_type == "s" and value else 0,
                cell.get("s", "0") in percent_styles,
                f"={formula}" if is_uncached and not is_empty_string else "",
            )


def _find_percent_styles(members: Mapping[str, bytes]) -> set[str]:
    root = fromstring(members.get("xl/styles.xml", b"<styleSheet/>"))
    formats = {"9": "0%", "10": "0.00%"}
    for custom in root.iterfind("{*}numFmts/{*}numFmt"):
        formats[custom.get("numFmtId", "")] = custom.get("formatCode", "")
    return {
        str(index)
        for index, style in enumerate(root.iterfind("{*}cellXfs/{*}xf"))
        if _is_percent_format(formats.get(style.get("numFmtId", ""), ""))
    }


def _measure_shared_strings(members: Mapping[str, bytes]) -> list[int]:
    """Return the length of each shared string. Calamine copies it into every cell that uses it."""
    xml = next(
        (xml for path, xml in members.items() if path.lower() == "xl/sharedstrings.xml"), b""
    )
    lengths = []
    for _, element in iterparse(io.BytesIO(xml or b"<sst/>")):
        if element.tag.endswith("}si"):
            lengths.append(sum(map(len, element.itertext())))
            element.clear()
    return lengths


def _iter_xlsx_cells(xml: bytes) -> Iterator[tuple[int, int, Element]]:
    """Yield zero-based row, column and element. With no address, one follows the previous one."""
    row_number = 0
    for _, element in iterparse(io.BytesIO(xml)):
        if element.tag.endswith("}row"):
            row_number, column_number = int(element.get("r", row_number + 1)), 0
            for cell in element:
                letters = (address := cell.get("r", "")).rstrip("0123456789")
                column_number = _parse_column_letters(letters) or column_number + 1
                if len(cell):
                    yield int(address[len(letters) :] or row_number) - 1, column_number - 1, cell
            element.clear()


@lru_cache(maxsize=1024)
def _parse_column_letters(letters: str) -> int:
    number = 0
    for letter in letters[:10].upper():
        number = 26 * number + ord(letter) - ord("@")
    return number


def _scan_ods(xml: bytes) -> Iterator[CellRange]:
    """Yield the non-empty cells of the ODS file whose `content.xml` is `xml`."""
    name, row = "", 0
    for event, element in iterparse(io.BytesIO(xml), ("start", "end")):
        if event == "start" and element.tag == f"{_TABLE}table":
            name, row = element.get(f"{_TABLE}name", ""), 0
        elif event == "end" and element.tag == f"{_TABLE}table-row":
            row_count, column = _get_count(element, f"{_TABLE}number-rows-repeated"), 0
            for cell in element:
                column_count = _get_count(cell, f"{_TABLE}number-columns-repeated")
                if content := _inspect_ods_cell(cell):
                    yield CellRange(name, row, column, *content, row_count, column_count)
                column += column_count
            row += row_count
            element.clear()


def _get_count(element: Element, attribute: str) -> int:
    return max(1, int(element.get(attribute, 1)))


def _inspect_ods_cell(cell: Element) -> tuple[int, bool, str, str] | None:
    """Return the content fields of a `CellRange`, or None if `cell` is empty."""
    value_type, formula = cell.get(f"{_OFFICE}value-type"), cell.get(f"{_TABLE}formula", "")
    has_value = value_type == "string" or not _ODS_VALUE_ATTRIBUTES.isdisjoint(cell.attrib)
    if not (has_value or formula):
        return None
    text = "".join(cell.itertext())
    space_count = sum(_get_count(spaces, f"{_TEXT}c") for spaces in cell.iter(f"{_TEXT}s"))
    # LibreOffice stores the result "" as an empty paragraph, with no value type.
    is_uncached = formula and not has_value and (text or cell.find(f"{_TEXT}p") is None)
    return (
        len(text) + space_count + len(cell.get(f"{_OFFICE}string-value", "")),
        value_type == "percentage",
        f"={formula.split('=', 1)[-1]}" if is_uncached else "",
        text if cell.get(f"{_CALC}value-type") == "error" else "",
    )


def _scan_xls(data: bytes) -> Iterator[CellRange]:
    """Yield the non-empty cells of the XLS file `data`, loading one sheet at a time."""
    import xlrd

    workbook = xlrd.open_workbook(
        file_contents=data,
        formatting_info=True,
        ragged_rows=True,
        on_demand=True,
        logfile=io.StringIO(),
    )
    formats = (workbook.format_map[style.format_key].format_str for style in workbook.xf_list)
    is_percent = [_is_percent_format(number_format or "") for number_format in formats]
    for sheet in workbook:
        for row in range(sheet.nrows):
            for column, value in enumerate(sheet.row_values(row)):
                if value != "":
                    length = len(value) if isinstance(value, str) else 0
                    style = sheet.cell_xf_index(row, column)
                    yield CellRange(sheet.name, row, column, length, is_percent[style])
        workbook.unload_sheet(sheet.name)
