"""Post-processing that makes PDF worksheets scannable.

Typst reports positions through links: `grader:KIND/LABEL/NAME` on each field, and
`grader:page/CODE/STEM` on each page. This module reads and removes these links, then draws the
fiducials and the QR code of each page. Importing pypdfium2 and zxingcpp is slow, so it is deferred
until Typst is running.
"""

import re
from collections.abc import Iterator, Sequence
from ctypes import cast, create_string_buffer
from functools import lru_cache
from io import BytesIO
from itertools import groupby
from math import dist
from typing import Any, NamedTuple
from zlib import crc32

from grader.documents.formats.job import OffsetLayout
from grader.documents.formats.pdfium_lock import PDFIUM_LOCK
from grader.gradebook.page_codes import (
    FIDUCIAL_CENTERS,
    FIDUCIAL_SIDE,
    LAYOUT_NUMBER_COUNT,
    PAGE_SIZE,
    POINTS_PER_MM,
    QR_CORNER,
    QR_SIDE,
    format_qr_payload,
)
from grader.gradebook.page_layout import CopyLayout, FieldArea

_LINK_URI = re.compile("grader:(page|number|words|cell|tick|lines|work)/([^/]*)/(.*)")
_BLACK_RUN = re.compile(b"\0+")
_MAX_URI_LENGTH = 256
_MIN_WORK_AREA_WIDTH = 6
_QUIET_ZONE = 1.5 * POINTS_PER_MM


class ScannablePdf(NamedTuple):
    """A PDF, with the layout of each of its copies that has markers."""

    data: bytes
    page_count: int
    layouts: Sequence[OffsetLayout]


class _Rectangle(NamedTuple):
    """A rectangle in points, from the top left corner of the page."""

    x: float
    y: float
    width: float
    height: float


class _Link(NamedTuple):
    kind: Any
    label: str
    name: str
    rectangle: _Rectangle


class _Page(NamedTuple):
    """A page and its links. `code` and `stem` identify its copy, and are empty if no link does."""

    page_index: int
    pdf_page: Any
    code: str
    stem: str
    field_links: list[_Link]


_FIDUCIALS = [
    _Rectangle(x - FIDUCIAL_SIDE / 2, y - FIDUCIAL_SIDE / 2, FIDUCIAL_SIDE, FIDUCIAL_SIDE)
    for x, y in FIDUCIAL_CENTERS
]
_QR_CODE = _Rectangle(*QR_CORNER, QR_SIDE, QR_SIDE)


def add_scan_markers(pdf: bytes, *, check_space: bool) -> ScannablePdf:
    """Return `pdf` without its links, and with markers on each page.

    With `check_space`, a copy whose template leaves no space for the markers gets none.
    """
    from pypdfium2 import PdfDocument

    layouts, output = [], BytesIO()
    with PDFIUM_LOCK, PdfDocument(pdf) as document:
        all_pages = (_read_page(index, pdf_page) for index, pdf_page in enumerate(document))
        for _, group in groupby(all_pages, lambda page: page.stem):
            pages = list(group)
            lacks_space = check_space and any(_lacks_marker_space(page.pdf_page) for page in pages)
            if pages[0].code and not lacks_space:
                layout = _make_layout(pages)
                layouts.append(OffsetLayout(pages[0].page_index, layout))
                for page_number, page in enumerate(pages, 1):
                    payload = format_qr_payload(layout.code, layout.number, page_number)
                    _draw_markers(page.pdf_page, payload)
            for page in pages:
                page.pdf_page.close()
        document.save(output)
        return ScannablePdf(output.getvalue(), len(document), layouts)


def _read_page(page_index: int, pdf_page: Any) -> _Page:
    code, stem, field_links = "", "", []
    for link in _pop_links(pdf_page):
        if link.kind == "page":
            code, stem = link.label, link.name
        elif link.label and (link.kind != "work" or link.rectangle.width > _MIN_WORK_AREA_WIDTH):
            field_links.append(link)
    return _Page(page_index, pdf_page, code, stem, field_links[::-1])


def _pop_links(pdf_page: Any) -> Iterator[_Link]:
    """Remove the `grader:` links of `pdf_page` and yield them, last first."""
    from pypdfium2 import raw

    uri, box = create_string_buffer(_MAX_URI_LENGTH), raw.FS_RECTF()
    handle, document, page_height = pdf_page.raw, pdf_page.pdf.raw, pdf_page.get_height()
    for index in reversed(range(raw.FPDFPage_GetAnnotCount(handle))):
        annotation = raw.FPDFPage_GetAnnot(handle, index)
        uri.value = b""
        action = raw.FPDFLink_GetAction(raw.FPDFAnnot_GetLink(annotation))
        raw.FPDFAction_GetURIPath(document, action, uri, _MAX_URI_LENGTH)
        raw.FPDFAnnot_GetRect(annotation, box)
        raw.FPDFPage_CloseAnnot(annotation)
        if match := _LINK_URI.fullmatch(uri.value.decode(errors="replace")):
            raw.FPDFPage_RemoveAnnot(handle, index)
            width, height = box.right - box.left, box.top - box.bottom
            rectangle = _Rectangle(box.left, page_height - box.top, width, height)
            yield _Link(match[1], match[2], match[3], rectangle)


def _make_layout(pages: Sequence[_Page]) -> CopyLayout:
    """Return the layout of one copy, merging consecutive links of a field into one area.

    Its number is a checksum of its areas, so a rebuild that moves no field keeps the QR codes.
    """
    areas = []
    for page_number, page in enumerate(pages, 1):
        for (kind, label, name), links in groupby(page.field_links, lambda link: link[:3]):
            rectangles = [link.rectangle for link in links]
            first, last = rectangles[0], rectangles[-1]
            bounds = first._replace(height=last.y + last.height - first.y)
            rounded_bounds = (round(length, 2) for length in bounds)
            areas.append(FieldArea(label, kind, name, page_number, *rounded_bounds))
    checksum = crc32(repr([tuple(area) for area in areas]).encode())
    return CopyLayout(pages[0].code, checksum % LAYOUT_NUMBER_COUNT, tuple(areas))


def _lacks_marker_space(pdf_page: Any) -> bool:
    """Return whether `pdf_page` is not A4, or has text in the quiet zone of a marker."""
    if dist(pdf_page.get_size(), PAGE_SIZE) > 1:
        return True
    text_page, page_height = pdf_page.get_textpage(), PAGE_SIZE[1]
    return any(
        text_page.get_text_bounded(
            left=x - _QUIET_ZONE,
            bottom=page_height - y - height - _QUIET_ZONE,
            right=x + width + _QUIET_ZONE,
            top=page_height - y + _QUIET_ZONE,
        ).strip()
        for x, y, width, height in (*_FIDUCIALS, _QR_CODE)
    )


def _draw_markers(pdf_page: Any, payload: str) -> None:
    """Draw the fiducials and the QR code of `payload` on `pdf_page`."""
    from pypdfium2 import raw

    width, height = PAGE_SIZE
    fiducials = "".join(f"{x:.2f} {y:.2f} {w:.2f} {h:.2f} re " for x, y, w, h in _FIDUCIALS)
    operators = f"q 0 g 1 0 0 -1 0 {height:.2f} cm {fiducials}f {_format_qr_code(payload)} Q\0"
    # A flattened annotation, since pdfium's page objects take time proportional to the document.
    annotation = raw.FPDFPage_CreateAnnot(pdf_page.raw, raw.FPDF_ANNOT_STAMP)
    raw.FPDFAnnot_SetRect(annotation, raw.FS_RECTF(0, height, width, 0))
    appearance = cast(create_string_buffer(operators.encode("utf-16-le")), raw.FPDF_WIDESTRING)
    raw.FPDFAnnot_SetAP(annotation, raw.FPDF_ANNOT_APPEARANCEMODE_NORMAL, appearance)
    raw.FPDFPage_CloseAnnot(annotation)
    raw.FPDFPage_Flatten(pdf_page.raw, raw.FLAT_NORMALDISPLAY)


def _format_qr_code(payload: str) -> str:
    """Return the PDF operators of a QR code, as one path so that no hairline separates its rows."""
    import zxingcpp

    code = zxingcpp.create_barcode(payload, zxingcpp.BarcodeFormat.QRCode, ec_level="Q")
    modules = memoryview(code.to_image(add_quiet_zones=False))  # type: ignore[arg-type]
    size, pixels = len(modules), modules.tobytes()
    rows = "".join(_format_qr_row(y, pixels[y * size : (y + 1) * size]) for y in range(size))
    scale = _QR_CODE.width / size
    return f"{scale:.4f} 0 0 {scale:.4f} {_QR_CODE.x:.2f} {_QR_CODE.y:.2f} cm {rows}f"


@lru_cache(4096)
def _format_qr_row(y: int, pixels: bytes) -> str:
    return "".join(f"{run.start()} {y} {len(run[0])} 1 re " for run in _BLACK_RUN.finditer(pixels))
