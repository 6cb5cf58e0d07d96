"""Comparison of simulated scans with the unfilled page."""

import cv2
import pytest
from numpy.random import default_rng

from benchmarks.handwriting.worksheets import iter_worksheet_pages
from benchmarks.measurement import SHEET_DIRECTORY
from grader.scanning.imaging.operations import resize_ink
from grader.scanning.models import Transcript
from grader.scanning.recognition.added_ink import verify_transcripts
from grader.scanning.recognition.page import read_page
from grader.scanning.reference_pages import ReferencePages
from grader.scanning.registration.page import find_qr_code, rectify_page
from grader.simulation.distortion import simulate_flatbed_scan, simulate_photo
from grader.simulation.handwriting import GLYPH_HEIGHT, draw_text, overlay_ink, write_answers
from tests.helpers import run_successfully

SCALE = 200 / 72


@pytest.fixture(scope="module")
def load_page(tmp_path_factory):
    """Return a function that gives a sheet's unfilled page, its areas and its ReferencePages."""
    directories = {name: tmp_path_factory.mktemp(name) / "out" for name in ("boxes", "choices")}
    for name, directory in directories.items():
        run_successfully(
            "build",
            SHEET_DIRECTORY / f"{name}.yaml",
            "--seed",
            1,
            "--format",
            "pdf",
            "--out",
            directory,
        )

    def load_sheet_page(name):
        _, page, areas = next(iter_worksheet_pages(directories[name], 200))
        return page, areas, ReferencePages(directories[name] / "students" / "worksheets.pdf")

    return load_sheet_page


def get_certainties(page, areas, references, distort=simulate_flatbed_scan, read=read_page):
    image = distort(page, default_rng(0))
    qr_code = find_qr_code(image)
    scan, reference = rectify_page(image, areas, qr_code), references.render_page(qr_code.page_id)
    transcripts = verify_transcripts(scan, reference, areas, read(scan, areas))
    return {label: transcript.certainty for label, transcript in transcripts.items()}


def read_as_empty(_scan, areas):
    """Replace `read_page`, so that only the comparison can report handwriting."""
    return {area.label: Transcript("", "empty", b"") for area in areas}


def write_small_text(page, text, x, y):
    """Write `text` 2.5 mm high, the height of a printed digit, at (`x`, `y`) in points."""
    overlay_ink(
        page, resize_ink(draw_text(text, default_rng(2)), 20 / GLYPH_HEIGHT), x * SCALE, y * SCALE
    )


@pytest.mark.parametrize("distort", [simulate_flatbed_scan, simulate_photo])
@pytest.mark.parametrize("name", ["boxes", "choices"])
def test_print_holes_dust_show_through_and_a_name_leave_fields_empty(load_page, name, distort):
    page, areas, references = load_page(name)
    page[:] = page * (0.95 + 0.05 * cv2.GaussianBlur(page[:, ::-1], (0, 0), 1.5) / 255)
    for y in (854, 1484):
        cv2.circle(page, (95, y), 23, 30, -1)
    page[1000:1002, 900:902] = 0
    write_small_text(page, "1234", 200, 47)
    certainties = get_certainties(page, areas, references, distort, read_as_empty)
    assert set(certainties.values()) == {"empty"}


@pytest.mark.parametrize("distort", [simulate_flatbed_scan, simulate_photo])
@pytest.mark.parametrize(
    ("label", "x", "y_offset"),
    [("1b", 110, -38), ("1b", 20, 0), ("1f", 150, 42), ("1g", 300, 75)],
    ids=["on the question", "in the left margin", "on the next question", "at the page bottom"],
)
def test_small_handwriting_around_an_empty_field_is_detected(
    load_page, label, x, y_offset, distort
):
    page, areas, references = load_page("boxes")
    field = [area for area in areas if area.label == label][-1]
    write_small_text(page, "70", x, field.y + y_offset)
    certainties = get_certainties(page, areas, references, distort, read_as_empty)
    assert (certainties[label], certainties["1d"]) == ("outside", "empty")


def test_a_small_cross_on_the_text_of_another_option_is_detected(load_page):
    page, areas, references = load_page("choices")
    write_answers(page, areas, {"1a": "A", "1b": "A"}, default_rng(0))
    option = next(area for area in areas if (area.label, area.name) == ("1b", "B"))
    center = round((option.x + 42) * SCALE), round((option.y + 6) * SCALE)
    cv2.drawMarker(page, center, 40, cv2.MARKER_TILTED_CROSS, 20, 2, cv2.LINE_AA)
    certainties = get_certainties(page, areas, references)
    assert (certainties["1a"], certainties["1b"]) == ("ticked", "outside")
