"""Worksheets filled in by simulated students, with their ground truth."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from numpy.random import Generator

from benchmarks.handwriting.checkboxes import CHECKBOX_STYLES, select_option
from benchmarks.handwriting.mnist_glyphs import cross_out
from grader.gradebook.page_layout import FieldArea
from grader.gradebook.repository import open_gradebook
from grader.scanning.imaging.geometry import select_fields
from grader.scanning.imaging.operations import resize_ink
from grader.scanning.models import GrayImage
from grader.scanning.page_loader import open_pdf, render_grayscale
from grader.simulation.handwriting import (
    GlyphRenderer,
    draw_text,
    get_pixels_per_point,
    overlay_ink,
    write_answers,
)

NUMBER_STYLES = {
    "clean": 0.85,
    "empty": 0.03,
    "faint": 0.03,
    "crossed": 0.03,
    "outside": 0.03,
    "below": 0.03,
}
"""The probability of each style."""
_ALL_COPIES = slice(None)


class WrittenAnswer(NamedTuple):
    """`text` is what the student intended, and `style` is how it was written."""

    text: str
    is_correct: bool
    style: str


def iter_worksheet_pages(
    assessment_directory: Path, dpi: int, copies: slice = _ALL_COPIES
) -> Iterator[tuple[str, GrayImage, list[FieldArea]]]:
    """Yield the copy code, the image and the areas of each page of `copies` that has fields."""
    with open_gradebook(assessment_directory) as gradebook:
        layouts = [gradebook.list_layouts(copy.code)[0] for copy in gradebook.list_copies()]
    with open_pdf(assessment_directory / "students" / "worksheets.pdf") as document:
        pages_per_copy = len(document) // len(layouts)
        for index, layout in list(enumerate(layouts))[copies]:
            for number in sorted({area.page for area in layout.areas}):
                with closing(document[index * pages_per_copy + number - 1]) as page:
                    image = render_grayscale(page, dpi / 72)
                yield layout.code, image, [area for area in layout.areas if area.page == number]


def fill_page(
    page: GrayImage,
    areas: list[FieldArea],
    key: dict[str, str],
    rng: Generator,
    render_glyph: GlyphRenderer,
) -> dict[str, WrittenAnswer]:
    """Answer each question on `page` in a random style. A third of the numbers are wrong."""
    answers = {}
    for label in dict.fromkeys(area.label for area in areas):
        fields = select_fields(areas, label)
        if fields[0].kind == "tick":
            name = str(rng.choice([field.name for field in fields]))
            style = _draw_style(CHECKBOX_STYLES, rng)
            intended = select_option(page, fields, name, style, rng)
            answers[label] = WrittenAnswer(intended, intended == key[label], style)
            continue
        text = key[label] if rng.random() < 0.3 else key[label].removesuffix("%")
        text = "".join(text.split())
        if not (is_correct := rng.random() < 2 / 3):
            text = _introduce_error(text, rng)
        style = _draw_style(NUMBER_STYLES, rng) if fields[0].kind == "number" else "clean"
        if style == "clean":
            write_answers(page, fields, {label: text}, rng, render_glyph)
        elif style != "empty":
            write_irregular_answer(page, fields[0], text, style, rng, render_glyph)
        answers[label] = WrittenAnswer(text, is_correct, style)
    return answers


def write_irregular_answer(
    page: GrayImage,
    box: FieldArea,
    text: str,
    style: str,
    rng: Generator,
    render_glyph: GlyphRenderer,
) -> None:
    """Write `text` for `box` in the `style` "faint", "crossed", "outside" or "below"."""
    scale = get_pixels_per_point(page)
    x, y, width, height = (scale * value for value in (box.x, box.y, box.width, box.height))
    ink = draw_text(text, rng, render_glyph)
    ink = cross_out(ink, rng) if style == "crossed" else ink
    ink = resize_ink(
        ink, min(rng.uniform(0.6, 0.8) * height / len(ink), 0.8 * width / ink.shape[1])
    )
    x, y = x + 0.1 * width, y + (height - len(ink)) / 2
    if style == "outside":
        offsets = [(0, -1.1), (0, -0.5), (0, 0.5), (0, 0.95), (-1.8, -0.9), (-2.3, 0), (1.08, 0)]
        x_offset, y_offset = rng.choice(offsets)
        x, y = x + x_offset * width, y + y_offset * height
    if style == "below":
        x, y = x + rng.uniform(-0.2, 0.2) * width, y + rng.uniform(1.15, 2.1) * height
    overlay_ink(page, ink, x, y, rng.uniform(0.13, 0.28) if style == "faint" else 0.85)


def _draw_style(probabilities: dict[str, float], rng: Generator) -> str:
    return str(rng.choice(list(probabilities), p=list(probabilities.values())))


def _introduce_error(text: str, rng: Generator) -> str:
    """Usually change one digit; otherwise insert a digit, drop the comma, or flip the sign."""
    index = rng.choice([index for index, character in enumerate(text) if character.isdigit()])
    wrong_digit = str((int(text[index]) + rng.integers(1, 10)) % 10)
    candidates = [text[:index] + wrong_digit + text[index + 1 :]] * 5
    candidates += [text[:index] + str(rng.integers(1, 10)) + text[index:], text.replace(",", "")]
    candidates.append(text[1:] if text[0] in "-−" else f"-{text}")
    return str(rng.choice([candidate for candidate in candidates if candidate != text]))
