"""Worksheets filled in with synthetic handwriting, for the demo and the tests."""

from collections.abc import Iterator, Mapping
from pathlib import Path

import numpy as np
import PIL.Image

from grader.gradebook.repository import open_gradebook
from grader.scanning.models import DPI, GrayImage, PageId
from grader.scanning.page_loader import iter_page_images
from grader.scanning.registration.page import find_qr_code
from grader.simulation.distortion import simulate_flatbed_scan
from grader.simulation.handwriting import write_answers


def iter_filled_pages(
    assessment_directory: Path, answers: Mapping[str, Mapping[str, str]]
) -> Iterator[tuple[PageId, GrayImage]]:
    """Yield the filled-in pages of each copy in `answers`, which is by copy code and label."""
    with open_gradebook(assessment_directory) as gradebook:
        layouts = {code: gradebook.list_layouts(code)[0] for code in answers}
    rng, remaining_codes = np.random.default_rng(0), set(answers)
    for _, image in iter_page_images(assessment_directory / "students" / "worksheets.pdf"):
        qr_code = find_qr_code(image)
        if qr_code and qr_code.page_id.copy_code in answers:
            code, _layout_number, page_number = qr_code.page_id
            remaining_codes.discard(code)
            areas = [area for area in layouts[code].areas if area.page == page_number]
            page = image.copy()
            write_answers(page, areas, answers[code], rng)
            yield qr_code.page_id, page
        elif not remaining_codes:
            return


def write_scanned_pdf(
    assessment_directory: Path, answers: Mapping[str, Mapping[str, str]], output_path: Path
) -> None:
    """Write simulated scans of the pages of `iter_filled_pages` as one PDF."""
    rng = np.random.default_rng(0)
    first_page, *other_pages = (
        PIL.Image.fromarray(simulate_flatbed_scan(page, rng))
        for _, page in iter_filled_pages(assessment_directory, answers)
    )
    first_page.save(output_path, save_all=True, append_images=other_pages, resolution=DPI)
