"""Filled-in worksheet images of the assessment in the working directory."""

import json
from pathlib import Path

from PIL import Image

from tests.helpers import run_successfully

ASSESSMENT_DIRECTORY = Path("out")


def write_filled_pages(copy, stem="page", **overrides):
    """Write the pages of `copy` as PNG files, and return their paths.

    The answers are correct, except for `overrides`, where `q3b` stands for question 3b.
    """
    from grader.simulation.scans import iter_filled_pages

    answers = {**copy["answers"], "2d": "1234 5678"}
    answers |= {name.removeprefix("q"): text for name, text in overrides.items()}
    paths = []
    for page_id, page in iter_filled_pages(ASSESSMENT_DIRECTORY, {copy["copy"]: answers}):
        paths.append(Path(f"{stem}-{page_id.page_number}.png"))
        Image.fromarray(page).save(paths[-1], compress_level=1)
    return paths


def get_marks():
    """Return the verdict and the answer text of each question of the first copy, by label."""
    copies = json.loads(run_successfully("grade", ASSESSMENT_DIRECTORY, "--json").out)
    return {label: (mark["verdict"], mark["typed"]) for label, mark in copies[0]["marks"].items()}


def erase_qr_code(path):
    """Paint over the QR code in the image file at `path`, and return `path`."""
    import zxingcpp

    page = Image.open(path)
    for barcode in zxingcpp.read_barcodes(page):
        start, end = barcode.position.top_left, barcode.position.bottom_right
        page.paste(255, (start.x - 3, start.y - 3, end.x + 3, end.y + 3))
    page.save(path)
    return path
