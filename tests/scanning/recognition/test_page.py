"""Transcription of each kind of field on synthetic pages."""

from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import pytest

from benchmarks.handwriting.mnist_glyphs import load_mnist_renderer
from benchmarks.handwriting.worksheets import write_irregular_answer
from grader.gradebook.page_layout import FieldArea
from grader.scanning.imaging.crops import is_same_handwriting
from grader.scanning.imaging.geometry import get_bounding_rectangle
from grader.scanning.imaging.operations import resize_ink
from grader.scanning.recognition.page import read_page
from grader.simulation.handwriting import draw_glyph, draw_text, overlay_ink, write_answers

BOX = FieldArea("1", "number", "", 1, 409, 60, 119, 25)
NUMBER = [
    FieldArea("1", "work", "above", 1, 78, 30, 466, 26),
    FieldArea("1", "work", "left", 1, 78, 60, 220, 25),
    BOX,
]
WORDS = [*NUMBER[:2], BOX._replace(kind="words")]
CELLS = [FieldArea("1", "cell", str(n), 1, 200 + 60 * n, 60, 60, 24) for n in range(3)]
TICKS = [
    FieldArea("1", "tick", name, 1, 78, 40 + 17 * n, 11.5, 11.5) for n, name in enumerate("ABC")
]
LINES = [FieldArea("1", "lines", "", 1, 78, 30, 466, 68)]

CROSS = [[(0.1, 0.1), (0.9, 0.9)], [(0.1, 0.9), (0.9, 0.1)]]
TICK = [[(0.15, 0.5), (0.4, 0.82), (1.1, -0.1)]]
SLASH = [(-0.4, 1.4), (1.4, -0.4)]
FILLED = [[(0.08 + n / 36, 0.08 + 0.84 * (n % 2)) for n in range(31)]]
SCRIBBLED = [*CROSS, [(0.1 + n / 5, 0.1 + 0.8 * (n % 2)) for n in range(5)]]
CIRCLED_LETTER = [
    [(1.85 + 0.6 * np.cos(a), 0.5 + 0.55 * np.sin(a)) for a in np.arange(0, 6.6, 0.4)]
]
UNDERLINED = [[(3, 1.05), (8, 1.05)]]


def draw_empty_fields(areas):
    """Return the top of a page at 200 dpi, with the borders and rules of `areas`."""
    page = np.full((320, 1654), 255, np.uint8)
    for area in areas:
        bounds = get_bounding_rectangle(area)
        if area.kind == "lines":
            page[bounds.bottom : bounds.top : -62, bounds.left : bounds.right : 6] = 0
        elif area.kind != "work":
            cv2.rectangle(page, bounds[:2], bounds[2:], 0, 2)
        if area.kind == "tick":
            cv2.putText(page, area.name, (bounds.right + 16, bounds.bottom - 6), 0, 0.8, 0)
    return page


def add_scan_noise(page, seed=0, blur=0.8):
    rng = np.random.default_rng(seed)
    page = np.roll(cv2.GaussianBlur(page, (0, 0), blur), rng.integers(-1, 2, 2), (0, 1))
    return np.clip(page + 3 * rng.standard_normal(page.shape, np.float32), 0, 255).astype(np.uint8)


def draw_filled_fields(areas, text, seed=0, render_glyph=draw_glyph):
    write_answers(
        page := draw_empty_fields(areas),
        areas,
        {"1": text},
        np.random.default_rng(seed),
        render_glyph,
    )
    return page


def add_text(page, text, x, y, scale=0.9, darkness=0.85):
    overlay_ink(page, resize_ink(draw_text(text, np.random.default_rng(1)), scale), x, y, darkness)
    return page


def read_question(page, areas=NUMBER):
    return read_page(add_scan_noise(page), areas)["1"][:2]


@pytest.mark.parametrize(
    ("text", "expected"),
    [("0,818", "0,818"), ("0.75", "0,75"), ("-3,5", "-3,5"), ("17", "17"), ("45/56", "45/56"), ("81,8%", "81,8%"), ("1,234", "1.234"), ("1234,567", "1234,567")],
)  # fmt: skip
def test_a_clean_number_is_read_with_confidence(text, expected):
    assert read_question(draw_filled_fields(NUMBER, text)) == (expected, "sure")


def test_real_digits_are_mostly_sure_and_right_from_several_threads():
    """Some MNIST digits resemble another digit, so one confident misreading is allowed."""
    texts = [f"0,{n:03}" for n in np.random.default_rng(0).integers(1000, size=40)]
    pages = [
        draw_filled_fields(NUMBER, text, n, load_mnist_renderer("validation"))
        for n, text in enumerate(texts)
    ]
    with ThreadPoolExecutor(4) as pool:
        transcripts = list(pool.map(read_question, pages))
    confident_pairs = [
        (text, actual)
        for text, (actual, certainty) in zip(texts, transcripts, strict=True)
        if certainty == "sure"
    ]
    assert len(confident_pairs) >= 32
    assert sum(text != actual for text, actual in confident_pairs) <= 1


@pytest.mark.parametrize("style", ["faint", "crossed", "outside"])
@pytest.mark.parametrize("seed", range(8))
def test_irregular_handwriting_gets_the_matching_certainty(style, seed):
    write_irregular_answer(
        page := draw_empty_fields(NUMBER),
        BOX,
        "0,42",
        style,
        np.random.default_rng(seed),
        draw_glyph,
    )
    assert read_question(page)[1] == style


@pytest.mark.parametrize("areas", [NUMBER, WORDS, CELLS, TICKS, LINES])
def test_a_field_with_only_dust_is_empty(areas):
    page = draw_empty_fields(areas)
    page[200, 1300] = page[200, 600] = 0
    assert read_question(page, areas) == ("", "empty")


def test_working_counts_only_beside_an_empty_box():
    assert read_question(add_text(draw_empty_fields(NUMBER), "45/55", 400, 100)) == ("", "outside")
    assert read_question(add_text(draw_filled_fields(NUMBER, "0,818"), "45/55", 400, 100)) == (
        "0,818",
        "sure",
    )


@pytest.mark.parametrize(
    "marks",
    [
        [("10", 1200, 190), ("3", 1262, 175, 0.55)],
        [("12", 1150, 185), ("5", 1400, 185)],
        [("3", 1250, 174, 0.55), ("-", 1248, 199, 1.1), ("4", 1250, 206, 0.55)],
        [("-", 1170, 200, 0.9, 0.2), ("25", 1205, 185)],
        [("25", 1145, 185), ("-", 1116, 200)],
    ],
    ids=["power", "two answers", "stacked fraction", "pale sign", "sign outside"],
)
def test_more_than_a_plain_number_is_not_sure(marks):
    page = draw_empty_fields(NUMBER)
    for mark in marks:
        add_text(page, *mark)
    assert read_question(page)[1] not in ("sure", "empty")


def test_dust_that_one_model_reads_as_a_comma_is_unsure():
    page = add_text(add_text(draw_empty_fields(NUMBER), "5", 1200, 185), "6", 1238, 185)
    page[212:215, 1228:1231] = 60
    assert read_question(page)[1] == "unsure"


def test_words_are_never_sure():
    assert read_question(draw_filled_fields(NUMBER, "undefined")) == ("undefined", "unsure")
    assert read_question(draw_filled_fields(WORDS, "12"), WORDS) == ("12", "unread")
    assert read_question(draw_filled_fields(LINES, "no"), LINES) == ("", "unread")


def test_the_least_certain_cell_decides():
    assert read_question(draw_filled_fields(CELLS, "12; 0,5; 7"), CELLS) == ("12; 0,5; 7", "sure")
    assert read_question(draw_filled_fields(CELLS, "12; ; 7"), CELLS) == ("12; ; 7", "unsure")
    assert (
        read_question(
            add_text(draw_filled_fields(CELLS, "12; ; 7"), "4", 780, 182, darkness=0.2), CELLS
        )[1]
        == "faint"
    )


@pytest.mark.parametrize(
    ("marks", "gray", "expected"),
    [
        ({"B": CROSS}, 40, ("B", "ticked")),
        ({"A": TICK, "C": TICK}, 40, ("A, C", "ticked")),
        ({"A": FILLED, "B": FILLED}, 40, ("A, B", "crossed")),
        ({"A": [*CROSS, *FILLED]}, 40, ("A", "crossed")),
        ({"A": [*CROSS, [(-0.2, 0.5), (1.2, 0.5)]]}, 40, ("A", "crossed")),
        ({"B": [*CROSS, SLASH]}, 40, ("B", "crossed")),
        ({"B": [[(-0.08, -0.08), (1.08, 1.08)], [(-0.19, 1.19), (1.19, -0.19)]]}, 40, ("B", "crossed")),
        ({"B": [*TICK, SLASH]}, 40, ("B", "crossed")),
        ({"A": [*CROSS, SLASH], "C": CROSS}, 40, ("C", "crossed")),
        ({"A": CROSS, "B": CROSS, "C": CROSS}, 40, ("A, B, C", "ticked")),
        ({"A": FILLED, "B": CROSS}, 40, ("B", "crossed")),
        ({"A": SCRIBBLED, "C": CROSS}, 40, ("C", "crossed")),
        ({"A": TICK, "B": CROSS}, 40, ("A, B", "unsure")),
        ({"B": CROSS}, 205, ("B", "faint")),
        ({"C": CIRCLED_LETTER}, 40, ("C", "outside")),
        ({"A": CROSS, "C": CIRCLED_LETTER}, 40, ("A", "outside")),
        ({"C": UNDERLINED}, 40, ("", "outside")),
    ],
)  # fmt: skip
def test_only_uniform_thin_strokes_count_as_ticked(marks, gray, expected):
    page = draw_empty_fields(TICKS)
    for checkbox in TICKS:
        bounds = get_bounding_rectangle(checkbox)
        for stroke in marks.get(checkbox.name, []):
            points = (np.array(stroke) * bounds.width + bounds[:2]).astype(np.int32)
            cv2.polylines(page, [points], False, gray, 2, cv2.LINE_AA)
    assert read_question(page, TICKS) == expected


@pytest.mark.parametrize(
    ("areas", "text", "other"),
    [(NUMBER, "0,813", "0,818"), (NUMBER, "0,815", "0,816"), (NUMBER, "12", "121"), (NUMBER, "", "1"), (TICKS, "A", "A, C")],
)  # fmt: skip
def test_crops_match_only_if_their_handwriting_is_the_same(areas, text, other):
    sharp = read_page(add_scan_noise(draw_filled_fields(areas, text), 1, 0.5), areas)["1"].crop
    for second_text, expected in ((text, True), (other, False)):
        blurred = read_page(add_scan_noise(draw_filled_fields(areas, second_text), 2, 1.5), areas)[
            "1"
        ].crop
        assert (
            is_same_handwriting(sharp, blurred) is is_same_handwriting(blurred, sharp) is expected
        )
    assert sharp.startswith(b"\x89PNG") and len(sharp) < 6000
