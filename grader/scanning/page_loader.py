"""Decoding of PDF, PNG, JPEG and TIFF files into grayscale pages, one page at a time."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from io import BytesIO
from math import ceil
from pathlib import Path
from typing import Any

import numpy as np
import pypdfium2
from PIL import Image, ImageOps
from pypdfium2 import raw

from grader.errors import InputError, LimitExceededError
from grader.messages import SourceLocation
from grader.scanning.models import GrayImage

MAX_PIXELS = 80_000_000
"""A4 at 600 dpi has 35 million pixels."""
MAX_PAGES = 20_000
PDF_BATCH_SIZE = 20
"""Pages to load before reopening a PDF: pdfium caches them until the document is closed."""

_MAX_IMAGE_SIDE = 4300
_RENDERED_SIDE = 2924
"""The height of A4 at 250 dpi."""
_IMAGE_FORMATS = ("PNG", "JPEG", "TIFF")
_DECODING_ERRORS = (
    OSError,
    ValueError,
    SyntaxError,
    EOFError,
    TypeError,
    KeyError,
    pypdfium2.PdfiumError,
)


def count_pages(path: Path) -> int:
    """Return the page count of the file at `path`, or raise InputError if it is unreadable."""
    with _translate_decoding_errors(path):
        if _is_pdf(path):
            with open_pdf(path) as document:
                page_count = len(document)
        else:
            with Image.open(path, formats=_IMAGE_FORMATS) as image:
                # The additional frames of a phone's JPEG are previews and depth maps.
                page_count = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
    if page_count > MAX_PAGES:
        raise LimitExceededError("scan.too_many_pages", SourceLocation(str(path)), limit=MAX_PAGES)
    return page_count


def iter_page_images(path: Path) -> Iterator[tuple[str, GrayImage]]:
    """Yield the display name and the image of each page. Like pdfium, it is not thread-safe."""
    page_count = count_pages(path)
    with _translate_decoding_errors(path):
        is_pdf = _is_pdf(path)
        images = (_iter_pdf_pages if is_pdf else _iter_frames)(path, page_count)
        for number, image in enumerate(images, 1):
            yield (f"{path.name}, page {number}" if is_pdf or page_count > 1 else path.name), image


@contextmanager
def open_pdf(path: Path) -> Iterator[pypdfium2.PdfDocument]:
    """Open the PDF at `path` for the duration of the context."""
    with path.open("rb") as file, pypdfium2.PdfDocument(file) as document:
        yield document


def render_grayscale(
    page: pypdfium2.PdfPage, scale: float, margins: tuple[float, ...] = (0, 0, 0, 0)
) -> GrayImage:
    """Render `page` at `scale` pixels per point, without its left, bottom, right, top `margins`."""
    with closing(page.render(scale, crop=margins, grayscale=True)) as bitmap:
        return np.array(bitmap.to_numpy()).reshape(bitmap.height, bitmap.width)


@contextmanager
def _translate_decoding_errors(path: Path) -> Iterator[None]:
    location = SourceLocation(str(path))
    try:
        yield
    except Image.DecompressionBombError as error:
        megapixels = MAX_PIXELS // 10**6
        raise LimitExceededError("scan.too_many_pixels", location, megapixels=megapixels) from error
    except _DECODING_ERRORS as error:
        if not path.is_file():
            raise InputError("scan.file_not_found", location) from error
        if getattr(error, "err_code", None) in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise InputError("scan.encrypted_file", location) from error
        raise InputError("scan.damaged_file", location) from error


def _is_pdf(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(5) == b"%PDF-"


def _iter_frames(path: Path, frame_count: int) -> Iterator[GrayImage]:
    with Image.open(path, formats=_IMAGE_FORMATS) as image:
        for index in range(frame_count):
            image.seek(index)
            x_dpi, y_dpi = map(float, image.info.get("dpi", (0, 0)))
            # The vertical resolution of a fax is half its horizontal resolution.
            is_fax = image.format == "TIFF" and y_dpi > 0 and 1.2 < x_dpi / y_dpi < 4
            yield _decode_grayscale(image, x_dpi / y_dpi if is_fax else 1)


def _decode_grayscale(image: Image.Image, y_scale: float = 1) -> GrayImage:
    """Return `image` upright, on a white background, and no larger than `_MAX_IMAGE_SIDE`."""
    _check_pixel_count(*image.size)
    factor = _get_reduction_factor(image)
    image.draft("L", (image.width // factor or 1, image.height // factor or 1))
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    elif image.has_transparency_data:
        background = Image.new("RGBA", image.size, "white")
        image = Image.alpha_composite(background, image.convert("RGBA"))
    if image.mode != "L":
        image = image.convert("L")
    if y_scale != 1:
        image = image.resize((image.width, round(image.height * y_scale)))
    factor = _get_reduction_factor(image)
    return np.asarray(image.reduce(factor) if factor > 1 else image)


def _get_reduction_factor(image: Image.Image) -> int:
    return ceil(max(image.size) / _MAX_IMAGE_SIDE)


def _check_pixel_count(width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        raise Image.DecompressionBombError


def _iter_pdf_pages(path: Path, page_count: int) -> Iterator[GrayImage]:
    for start in range(0, page_count, PDF_BATCH_SIZE):
        with open_pdf(path) as document:
            document.init_forms()
            for index in range(start, min(page_count, start + PDF_BATCH_SIZE)):
                with closing(document[index]) as page:
                    image = _decode_pdf_page(page)
                yield image


def _decode_pdf_page(page: Any) -> GrayImage:
    """Decode the JPEG that `page` consists of, which is several times faster, or else render it."""
    visible_objects = [item for item in page.get_objects() if not _is_invisible_text(item)]
    for item in visible_objects:
        if item.type == raw.FPDF_PAGEOBJ_IMAGE:
            _check_pixel_count(*item.get_px_size())
    if len(visible_objects) == 1 and _is_full_page_jpeg(visible_objects[0], page):
        data = visible_objects[0].get_data(decode_simple=True)
        with Image.open(BytesIO(data), formats=["JPEG"]) as jpeg:
            # PDF ignores the EXIF orientation of an embedded JPEG.
            jpeg.getexif().clear()
            image = _decode_grayscale(jpeg)
        # A dark JPEG may be a negative that the PDF inverts, which only rendering applies.
        if np.median(image[::16, ::16]) > 127:
            return np.ascontiguousarray(np.rot90(image, -page.get_rotation() // 90))
    return render_grayscale(page, _RENDERED_SIDE / max(page.get_size()))


def _is_invisible_text(page_object: Any) -> bool:
    """Return whether `page_object` is in the text layer that makes a copier's PDF searchable."""
    mode = raw.FPDFTextObj_GetTextRenderMode(page_object.raw)
    return bool(mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE)


def _is_full_page_jpeg(page_object: Any, page: Any) -> bool:
    """Return whether `page_object` is an upright JPEG that covers `page`, with no annotation."""
    if page_object.type != raw.FPDF_PAGEOBJ_IMAGE or raw.FPDFPage_GetAnnotCount(page.raw):
        return False
    (width, height), matrix = page_object.get_px_size(), page_object.get_matrix()
    return bool(
        page_object.get_filters(skip_simple=True) == ["DCTDecode"]
        and matrix.a > 0
        and abs(matrix.d * width - matrix.a * height) < 0.02 * matrix.a * height
        and np.allclose(page_object.get_bounds(), page.get_bbox(), atol=20)
    )
