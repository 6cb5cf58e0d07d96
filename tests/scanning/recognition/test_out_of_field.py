"""Handwriting in and around the fields of rendered worksheets."""

from itertools import groupby

import cv2
import numpy as np
import pytest
from numpy.random import default_rng

from benchmarks.handwriting.checkboxes import select_option
from benchmarks.handwriting.worksheets import iter_worksheet_pages, write_irregular_answer
from benchmarks.measurement import SHEET_DIRECTORY
from grader.scanning.imaging.operations import resize_ink
from grader.scanning.recognition.page import read_page
from grader.simulation.handwriting import draw_glyph, draw_text, overlay_ink, write_answers
from tests.helpers import run_successfully

SCALE = 300 / 72


@pytest.fixture(scope="module")
def load_page(tmp_path_factory):
    """Return a function that gives a sheet's unfilled page, and its areas by question."""
    pages = {}
    for name in ("choices", "boxes"):
        directory = tmp_path_factory.mktemp(name) / "out"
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
        _, page, areas = next(iter_worksheet_pages(directory, 300, slice(1)))
        pages[name] = page, [list(areas) for _, areas in groupby(areas, lambda area: area.label)]
    return lambda name: (pages[name][0].copy(), pages[name][1])


def read_questions(page, questions, rng):
    image = cv2.resize(page, None, fx=2 / 3, fy=2 / 3)
    image = cv2.GaussianBlur(image, (0, 0), rng.uniform(0.4, 1.1))
    image = np.roll(image, rng.integers(-1, 2, 2), (0, 1))
    image -= np.minimum(image, rng.integers(0, 6, image.shape, np.uint8))
    page_areas = [area for areas in questions for area in areas]
    return list(read_page(image, page_areas).values())


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("style", ["plain", "cancelled", "beside", "circled"])
def test_only_a_plain_mark_is_clear(load_page, style, seed):
    (page, questions), rng = load_page("choices"), default_rng(seed)
    intended = [
        select_option(page, areas, areas[seed % len(areas)].name, style, rng) for areas in questions
    ]
    transcripts = read_questions(page, questions, rng)
    if style == "plain":
        assert [transcript[:2] for transcript in transcripts] == [
            (name, "ticked") for name in intended
        ]
    else:
        assert {transcript.certainty for transcript in transcripts} <= {"crossed", "outside"}


@pytest.mark.parametrize("seed", range(2))
def test_jittered_synthetic_ticks_are_clear(load_page, seed):
    (page, questions), rng = load_page("choices"), default_rng(seed)
    for areas in questions:
        write_answers(page, areas, {areas[0].label: "B"}, rng)
    assert {transcript[:2] for transcript in read_questions(page, questions, rng)} == {
        ("B", "ticked")
    }


def test_a_letter_sized_tick_after_the_option_text_is_detected(load_page):
    page, questions = load_page("choices")
    checkbox = questions[1][0]
    tick = (np.array([(52.5, 6), (55, 10), (62, 2)]) + np.array([checkbox.x, checkbox.y])) * SCALE
    cv2.polylines(page, [tick.astype(np.int32)], False, 60, 3, cv2.LINE_AA)
    assert read_questions(page, questions, default_rng(0))[1][:2] == ("A", "outside")


def test_a_cross_over_a_fiducial_is_detected(load_page):
    page, questions = load_page("choices")
    x, y = round(11 * 300 / 25.4) + 8, round(165 * 300 / 25.4) + 12
    cv2.drawMarker(page, (x, y), 60, cv2.MARKER_TILTED_CROSS, 44, 4, cv2.LINE_AA)
    assert read_questions(page, questions, default_rng(0))[3].certainty == "outside"


@pytest.mark.parametrize("name", ["choices", "boxes"])
def test_print_and_punched_holes_are_not_writing(load_page, name):
    page, questions = load_page(name)
    for areas, thickness in zip(questions, (-1, 3), strict=False):
        cv2.circle(page, (142, round((areas[0].y + 14) * SCALE)), 35, 30, thickness)
    assert {transcript[:2] for transcript in read_questions(page, questions, default_rng(0))} == {
        ("", "empty")
    }


@pytest.mark.parametrize("seed", range(2))
def test_handwriting_below_an_empty_box_is_detected_and_cropped(load_page, seed):
    (page, questions), rng = load_page("boxes"), default_rng(seed)
    before = read_questions(page, questions, rng)
    for areas in questions[:6:2]:
        write_irregular_answer(page, areas[-1], "0,42", "below", rng, draw_glyph)
    after = read_questions(page, questions, rng)
    for old, new in zip(before[:6:2], after[:6:2], strict=True):
        assert new.certainty == "outside"
        assert get_crop_height(new.crop) > get_crop_height(old.crop)


@pytest.mark.parametrize(
    ("sheet", "question", "x_offset", "y_offset"),
    [("boxes", 0, -125, 6), ("boxes", 0, 5, 6), ("boxes", 5, -85, 61), ("boxes", 6, 10, 6), ("boxes", 6, -290, 6), ("boxes", 6, -50, 115), ("choices", 4, 150, 40)],
    ids=["over the hint", "after a box", "beside the next table", "after a table", "before a table", "far below a table", "below options"],
)  # fmt: skip
def test_handwriting_around_an_empty_field_is_detected(
    load_page, sheet, question, x_offset, y_offset
):
    """The offsets are in points from the top right of the question's last area."""
    (page, questions), rng = load_page(sheet), default_rng(0)
    write_digit(page, questions[question][-1], x_offset, y_offset, rng)
    certainties = [transcript.certainty for transcript in read_questions(page, questions, rng)]
    assert certainties[: question + 1] == ["empty"] * question + ["outside"]


def test_the_crop_of_a_crossed_out_answer_includes_its_correction(load_page):
    (page, questions), rng = load_page("boxes"), default_rng(0)
    write_irregular_answer(page, box := questions[0][-1], "0,42", "crossed", rng, draw_glyph)
    uncorrected = read_questions(page, questions, rng)[0]
    write_digit(page, box, -100, 40, rng)
    corrected = read_questions(page, questions, rng)[0]
    assert uncorrected.certainty == corrected.certainty == "crossed"
    assert get_crop_height(corrected.crop) > get_crop_height(uncorrected.crop)


def write_digit(page, area, x_offset, y_offset, rng):
    """Write a 5 mm digit at an offset in points from the top right of `area`."""
    ink = resize_ink(draw_text("7", rng), 1.6)
    overlay_ink(page, ink, (area.x + area.width + x_offset) * SCALE, (area.y + y_offset) * SCALE)


def get_crop_height(crop):
    return len(cv2.imdecode(np.frombuffer(crop, np.uint8), cv2.IMREAD_GRAYSCALE))
