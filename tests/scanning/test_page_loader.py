"""Decoding of scanned files."""

import numpy as np
import pytest
from PIL import Image
from pypdfium2 import PdfDocument, raw

from grader.scanning import page_loader
from grader.scanning.page_loader import count_pages, iter_page_images
from tests.helpers import raises_error

PAGE = np.full((300, 200), 255, np.uint8)
PAGE[:100, :100] = 0


def get_dark_cells(image):
    """Return which cells of a 3 by 2 grid over `image` are dark."""
    return (np.array(Image.fromarray(image).resize((2, 3), Image.Resampling.BOX)) < 128).tolist()


def save_image(path, image=None, **options):
    (image or Image.fromarray(PAGE)).save(path, **options)
    return path


@pytest.mark.parametrize(
    ("name", "mode"),
    [("a.png", "P"), ("a.jpg", "RGB"), ("a.jpg", "CMYK"), ("a.tif", "1"), ("a.pdf", "1"), ("a.pdf", "RGB"), ("a.pdf", "CMYK")],
)  # fmt: skip
def test_each_format_and_color_mode_is_decoded(tmp_path, name, mode):
    path = save_image(tmp_path / name, Image.fromarray(PAGE).convert(mode), dpi=(300, 300))
    ((_, image),) = iter_page_images(path)
    assert get_dark_cells(image) == get_dark_cells(PAGE)


def test_bit_depth_transparency_rotation_and_resolution_are_normalized(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    for path in (
        save_image(tmp_path / "deep.png", Image.fromarray(PAGE.astype(np.uint16) * 200 + 5000)),
        save_image(tmp_path / "clear.png", Image.fromarray(np.dstack([0 * PAGE, 255 - PAGE]))),
        save_image(tmp_path / "turned.jpg", Image.fromarray(np.rot90(PAGE)), exif=exif),
        save_image(tmp_path / "fine.jpg", Image.fromarray(PAGE).resize((4600, 6900), 0)),
        save_image(tmp_path / "fax.tif", Image.fromarray(PAGE[::2]), dpi=(200, 100)),
    ):
        ((name, image),) = iter_page_images(path)
        assert (name, get_dark_cells(image)) == (path.name, get_dark_cells(PAGE))
        assert len(image) == 1.5 * image.shape[1] < 4000


@pytest.mark.parametrize("name", ["scans.pdf", "scans.tif"])
def test_pages_come_in_order(tmp_path, name):
    first, *rest = (Image.new("L", (40, 60), 130 + 5 * n) for n in range(23))
    path = save_image(tmp_path / name, first, save_all=True, append_images=rest)
    assert count_pages(path) == 23
    assert [(page_name, image[5, 5]) for page_name, image in iter_page_images(path)] == [
        (f"{name}, page {n + 1}", pytest.approx(130 + 5 * n, abs=1)) for n in range(23)
    ]


@pytest.mark.parametrize("as_annotation", [True, False])
def test_content_drawn_over_a_scan_is_rendered(tmp_path, as_annotation):
    document = PdfDocument(save_image(tmp_path / "a.pdf").read_bytes())
    page = document[0]
    if as_annotation:
        ink = raw.FPDFPage_CreateAnnot(page, raw.FPDF_ANNOT_INK)
        raw.FPDFAnnot_SetRect(ink, raw.FS_RECTF(100, 100, 200, 0))
        raw.FPDFAnnot_SetBorder(ink, 0, 0, 90)
        raw.FPDFAnnot_AddInkStroke(ink, (raw.FS_POINTF * 2)((100, 50), (200, 50)), 2)
        raw.FPDFPage_CloseAnnot(ink)
    else:
        square = raw.FPDFPageObj_CreateNewRect(100, 0, 100, 100)
        raw.FPDFPath_SetDrawMode(square, raw.FPDF_FILLMODE_WINDING, False)
        raw.FPDFPage_InsertObject(page, square)
        page.gen_content()
    document.save(tmp_path / "b.pdf")
    ((_, image),) = iter_page_images(tmp_path / "b.pdf")
    assert get_dark_cells(image) == [[True, False], [False, False], [False, True]]


@pytest.mark.parametrize("name", ["a.pdf", "a.png", "a.jpg", "a.tif"])
def test_missing_damaged_and_oversized_files_are_rejected(tmp_path, name, monkeypatch):
    path = tmp_path / name
    with raises_error("scan.file_not_found"):
        count_pages(path)
    valid_data = save_image(path).read_bytes()
    for data in (b"", b"copy;1a", valid_data[: len(valid_data) // 2]):
        path.write_bytes(data)
        with raises_error("scan.damaged_file") as raised:
            list(iter_page_images(path))
        assert raised.value.location.file == str(path)
    monkeypatch.setattr(page_loader, "MAX_PIXELS", 1000)
    with raises_error("scan.too_many_pixels"):
        list(iter_page_images(save_image(path)))


def test_an_encrypted_pdf_is_rejected(tmp_path):
    encryption_entry = b"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O(%s)/U(%s)>>/Root" % (
        b"o" * 32,
        b"u" * 32,
    )
    path = save_image(tmp_path / "a.pdf")
    path.write_bytes(path.read_bytes().replace(b"/Root", encryption_entry))
    with raises_error("scan.encrypted_file"):
        count_pages(path)


def test_a_file_with_too_many_pages_is_rejected(tmp_path, monkeypatch):
    monkeypatch.setattr(page_loader, "MAX_PAGES", 1)
    path = save_image(tmp_path / "a.pdf", save_all=True, append_images=[Image.fromarray(PAGE)])
    with raises_error("scan.too_many_pages"):
        count_pages(path)
