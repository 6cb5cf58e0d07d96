"""Zips and workbooks built in memory."""

import io
import zipfile

import xlsxwriter

from grader.importers.tables.workbook import format_cell, read_workbook
from grader.messages import SourceLocation

TEXT_CELL = '<table:table-cell office:value-type="string"{}><text:p>{}</text:p></table:table-cell>'


ANA = TEXT_CELL.format("", "Ana")


def make_zip(members):
    with zipfile.ZipFile(output := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return output.getvalue()


def make_ods(*rows):
    """Each of `rows` is a repeat count and the XML of the row's cells."""
    namespaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    namespaces += (
        ' xmlns:calcext="urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0"'
    )
    body = "".join(
        f'<table:table-row table:number-rows-repeated="{count}">{cells}</table:table-row>'
        for count, cells in rows
    )
    content = f'<office:document-content {namespaces}><office:body><office:spreadsheet><table:table table:name="a">{body}</table:table></office:spreadsheet></office:body></office:document-content>'
    mimetype = "application/vnd.oasis.opendocument.spreadsheet"
    return make_zip({"mimetype": mimetype, "META-INF/manifest.xml": "<a/>", "content.xml": content})


def make_xlsx(*sheets):
    """Each of `sheets` maps addresses to values."""
    with xlsxwriter.Workbook(output := io.BytesIO(), {"in_memory": True}) as document:
        for cells in sheets:
            sheet = document.add_worksheet()
            for address, value in cells.items():
                sheet.write(address, value)
    return output.getvalue()


def replace_in_zip(data, old, new):
    archive = zipfile.ZipFile(io.BytesIO(data))
    members = {name: archive.read(name) for name in archive.namelist()}
    assert any(old in content for content in members.values())
    return make_zip({name: content.replace(old, new) for name, content in members.items()})


def read_rows(data):
    (rows,) = read_workbook(data, SourceLocation("a")).values()
    return [[format_cell(cell, "en") for cell in row] for row in rows]
