"""Identification and rectification of simulated scans and photos."""

from functools import cache

import cv2
import numpy as np
import pytest
from numpy.random import default_rng

from grader.scanning.imaging.illumination import is_blank_page
from grader.scanning.registration.page import find_qr_code, rectify_page
from grader.simulation.distortion import simulate_flatbed_scan, simulate_photo
from grader.simulation.handwriting import draw_text, overlay_ink
from tests.documents.samples import (
    ALL_FIELD_QUESTIONS,
    make_paper,
    rasterize_page,
    render_worksheets,
)
from tests.helpers import raises_error

SCALE, MM = 200 / 72, 200 / 25.4


@cache
def render_sample_page(code="AAA234"):
    file = render_worksheets(make_paper(code, questions=ALL_FIELD_QUESTIONS))
    layout = file.layouts[0][1]
    areas = [area for area in layout.areas if area.page == 1]
    return rasterize_page(file, 0, SCALE), areas, (code, layout.number, 1)


def erase_rectangle(page, left, top, right, bottom):
    page = page.copy()
    page[round(top * MM) : round(bottom * MM), round(left * MM) : round(right * MM)] = 255
    return page


def measure_max_shift(rectified):
    page, areas, _ = render_sample_page()
    shifts = []
    for area in areas:
        if area.kind not in ("work", "lines"):
            x, y, width, height = (round(SCALE * length) for length in area[4:])
            actual, expected = (
                image[y - margin : y + height + margin, x - margin : x + width + margin]
                for image, margin in ((rectified, 16), (page, 8))
            )
            offset = cv2.minMaxLoc(cv2.matchTemplate(actual, expected, cv2.TM_CCOEFF))[3]
            shifts.append(abs(np.array(offset) - 8).max())
    return max(shifts)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("distort", [simulate_flatbed_scan, simulate_photo])
def test_rectification_aligns_and_whitens_a_page_and_keeps_faint_pencil(distort, seed):
    page, areas, page_id = render_sample_page()
    page = page.copy()
    page[2200:2204, 600:900] = 200
    image = distort(page, default_rng(seed))
    qr_code = find_qr_code(image)
    assert qr_code.page_id == page_id
    rectified = rectify_page(image, areas, qr_code)
    assert rectified.shape == (2339, 1654)
    assert measure_max_shift(rectified) <= 2
    assert np.median(rectified) > 245
    assert rectified[2190:2214, 620:880].min(0).mean() < 225


@pytest.mark.parametrize(
    "erased_bounds",
    [(0, 0, 16, 16), (0, 279, 210, 297), (0, 0, 210, 17), (0, 0, 14, 297), (178, 8, 189, 24)],
)
def test_a_page_is_rectified_without_some_fiducials_or_its_qr_code(erased_bounds):
    page, areas, _ = render_sample_page()
    image = simulate_flatbed_scan(erase_rectangle(page, *erased_bounds), default_rng(erased_bounds))
    assert measure_max_shift(rectify_page(image, areas, find_qr_code(image))) <= 2


def test_a_frame_drawn_around_a_box_does_not_move_it():
    page, areas, _ = render_sample_page()
    page = page.copy()
    for area in (area for area in areas if area.kind in ("number", "words")):
        x, y, width, height = (round(SCALE * length) for length in area[4:])
        cv2.rectangle(page, (x - 16, y - 16), (x + width + 16, y + height + 16), 0, 4)
    assert measure_max_shift(rectify_page(page, areas, find_qr_code(page))) <= 1


def test_a_page_that_does_not_match_its_layout_is_rejected():
    page, areas, _ = render_sample_page()
    qr_code = find_qr_code(page)
    for shift in (12, 17.6, 40):
        assert rectify_page(page, [a._replace(y=a.y + shift) for a in areas], qr_code) is None
    assert rectify_page(erase_rectangle(page, 170, 30, 195, 150), areas, qr_code) is None
    assert rectify_page(page[:1300], areas, qr_code) is None
    assert rectify_page(page[:, ::-1].copy(), areas, None) is None


@pytest.mark.parametrize("erased_bounds", [(0, 0, 0, 0), (178, 8, 192, 24)])
def test_an_image_of_two_pages_is_rejected(erased_bounds):
    image = np.hstack(
        [render_sample_page()[0], erase_rectangle(render_sample_page("CCC234")[0], *erased_bounds)]
    )
    with raises_error("scan.multiple_pages"):
        find_qr_code(image)
    with raises_error("scan.multiple_pages"):
        rectify_page(image, render_sample_page()[1], None)


@pytest.mark.parametrize(
    ("second_page", "distort"),
    [
        ("left half", simulate_flatbed_scan),
        ("top half", simulate_flatbed_scan),
        ("top half", simulate_photo),
        ("handwritten", simulate_flatbed_scan),
    ],
)
def test_a_second_page_without_qr_code_or_marks_is_rejected(second_page, distort):
    page, areas, _ = render_sample_page()
    rng, other = default_rng(0), erase_rectangle(render_sample_page("CCC234")[0], 178, 8, 194, 24)
    if second_page == "handwritten":
        other = np.full_like(page, 255)
        for row_index in range(6):
            overlay_ink(other, draw_text("45/56 0,804 1234", rng), 200, 300 + 120 * row_index)
    if second_page == "top half":
        image = np.vstack([page, other[:1170]])
    else:
        image = np.hstack([page, other[:, :830]])
    image = distort(image, rng)
    with raises_error("scan.multiple_pages"):
        rectify_page(image, areas, find_qr_code(image))


def test_a_page_beside_a_blank_sheet_is_accepted():
    page, areas, _ = render_sample_page()
    image = simulate_flatbed_scan(np.hstack([page, np.full_like(page, 255)]), default_rng(0))
    assert measure_max_shift(rectify_page(image, areas, find_qr_code(image))) <= 2


@pytest.mark.parametrize("shape", [(1, 1), (3, 4000), (50, 50), (900, 700)])
def test_a_black_or_noisy_image_is_neither_a_page_nor_blank(shape):
    for image in (np.zeros(shape, np.uint8), default_rng(0).integers(0, 256, shape, np.uint8)):
        assert find_qr_code(image) is None
        assert rectify_page(image, render_sample_page()[1], None) is None
        assert not is_blank_page(image)


def test_a_back_is_blank_until_one_faint_digit_is_on_it():
    back = (240 + 0.06 * cv2.GaussianBlur(render_sample_page()[0][:, ::-1], (0, 0), 1.5)).astype(
        np.uint8
    )
    cv2.circle(back, (95, 850), 24, 20, -1)
    assert is_blank_page(simulate_flatbed_scan(back, default_rng(1)))
    cv2.putText(back, "7", (700, 900), cv2.FONT_HERSHEY_SIMPLEX, 1.5, 205, 2)
    assert not is_blank_page(simulate_flatbed_scan(back, default_rng(1)))
