"""The unfilled pages of a worksheet PDF, looked up by their QR code."""

from contextlib import closing
from pathlib import Path

import numpy as np
import pypdfium2
import zxingcpp

from grader.gradebook.page_codes import (
    PAGE_SIZE,
    POINTS_PER_MM,
    QR_CORNER,
    QR_SIDE,
    parse_qr_payload,
)
from grader.scanning.models import PIXELS_PER_POINT, GrayImage, PageId
from grader.scanning.page_loader import PDF_BATCH_SIZE, open_pdf, render_grayscale

_QUIET_ZONE = 2 * POINTS_PER_MM


class ReferencePages:
    """A lazily built index of the PDF at `path`. Like pdfium, it is not thread-safe."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._page_indexes: dict[PageId, int] = {}
        self._indexed_count = 0

    def render_page(self, page_id: PageId) -> GrayImage | None:
        """Render the page `page_id` at `DPI`.

        Return None if the PDF is missing or damaged, or was rebuilt with another layout.
        """
        try:
            while page_id not in self._page_indexes:
                if not self._index_next_batch():
                    return None
            with (
                open_pdf(self._path) as document,
                closing(document[self._page_indexes[page_id]]) as page,
            ):
                return render_grayscale(page, PIXELS_PER_POINT)
        except (OSError, pypdfium2.PdfiumError):
            return None

    def _index_next_batch(self) -> bool:
        """Add the next pages to the index. Return False if there were none left."""
        with open_pdf(self._path) as document:
            start = self._indexed_count
            self._indexed_count = min(len(document), start + PDF_BATCH_SIZE)
            for index in range(start, self._indexed_count):
                with closing(document[index]) as page:
                    if page_id := _read_page_id(page):
                        self._page_indexes[page_id] = index
        return self._indexed_count > start


def _read_page_id(page: pypdfium2.PdfPage) -> PageId | None:
    if not np.allclose(page.get_size(), PAGE_SIZE, atol=1):
        return None
    left, top = np.subtract(QR_CORNER, _QUIET_ZONE)
    right, bottom = np.subtract(PAGE_SIZE, QR_CORNER) - QR_SIDE - _QUIET_ZONE
    barcode = zxingcpp.read_barcode(
        render_grayscale(page, PIXELS_PER_POINT, (left, bottom, right, top)),
        zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode),
    )
    payload = parse_qr_payload(barcode.text) if barcode else None
    return PageId(*payload) if payload else None
