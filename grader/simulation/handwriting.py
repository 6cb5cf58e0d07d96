"""Synthetic handwriting, drawn onto rendered worksheets."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

import cv2
import numpy as np
from numpy.random import Generator

from grader.gradebook.page_codes import PAGE_SIZE
from grader.gradebook.page_layout import FieldArea
from grader.scanning.imaging.operations import crop_to_ink, resize_ink
from grader.scanning.models import GrayImage, InkImage

GlyphRenderer: TypeAlias = Callable[[str, float, Generator], InkImage]
"""Draws a character `GLYPH_HEIGHT` pixels high, given the pen width in pixels."""

GLYPH_HEIGHT = 40

# In a path, "|" separates the strokes. A stroke lists its control points as "xy" digits.
_GLYPH_PATHS = {
    "0": ["30 12 05 18 39 58 65 52 30", "40 11 05 18 39 57 53 41 21"],
    "1": ["10 09", "04 22 40|40 39", "06 33 50|50 49", "12 30|30 39|09 69"],
    "2": ["02 20 40 52 36 09|09 38 69", "11 30 52 46 19 08 17 38 69"],
    "3": ["01 30 51 43 24|24 45 57 39 08", "00 50|50 24|24 45 57 39 08"],
    "4": ["30 06|06 66|43 49", "40 06|06 66|40 49", "10 04 15 55|50 49"],
    "5": ["60 10|10 04|04 33 55 57 39 08", "60 20 11 13 45 57 39 08"],
    "6": ["50 21 05 08 39 57 55 35 07", "40 13 07 29 48 56 35 16"],
    "7": ["00 60|60 29", "00 60|60 29|15 65", "02 00|00 31 60|60 44 39|25 74"],
    "8": ["51 30 11 13 46 58 39 08 16 43 51", "30 11 13 34 53 51 30|34 16 08 39 58 56 34"],
    "9": ["51 30 11 03 24 43 51|51 55 48 29 08", "51 30 11 03 24 43 51|50 49"],
    "/": ["50 09", "60 34 09"],
    "%": ["70 19|10 01 13 32 21 10|66 57 69 88 77 66", "70 09|11 02 13 22 11|67 58 69 78 67"],
    ",": ["10 12 04", "20 03", "10 03", "00 11 03"],
    ".": ["00 00"],
    "-": ["00 40", "00 50"],
}
_GLYPH_TOP_OFFSETS = {",": 0.82, ".": 0.88, "-": 0.48}
_CHECKMARK_PATHS = ["00 99|90 09", "15 38|38 64 90"]


def draw_glyph(character: str, pen_width: float, rng: Generator) -> InkImage:
    """Draw `character` along one of its paths, or in a script font if it has none."""
    if character in _GLYPH_PATHS:
        path = str(rng.choice(_GLYPH_PATHS[character]))
        return _draw_path(path, pen_width * (1.5 if character == "." else 1), rng)
    canvas, left = np.zeros((2 * GLYPH_HEIGHT, 2 * GLYPH_HEIGHT), np.uint8), GLYPH_HEIGHT // 4
    cv2.putText(canvas, character, (left, GLYPH_HEIGHT), cv2.FONT_HERSHEY_SCRIPT_SIMPLEX, 1.3, 255)
    columns = np.flatnonzero(canvas.any(0))
    right = columns[-1] + 1 if columns.size else GLYPH_HEIGHT // 2
    return (canvas[: GLYPH_HEIGHT * 5 // 4, left:right] / 255).astype(np.float32)


def draw_text(text: str, rng: Generator, render_glyph: GlyphRenderer = draw_glyph) -> InkImage:
    """Draw a line of `text` with a random pen width, spacing and slant."""
    pen_width, spacing, slant = rng.uniform(2, 4.5), rng.uniform(0.05, 0.35), rng.normal(0.03, 0.08)
    line = np.zeros((2 * GLYPH_HEIGHT, 2 * GLYPH_HEIGHT * (len(text) + 1)), np.float32)
    left = GLYPH_HEIGHT // 2
    for character in text:
        glyph = render_glyph(character, pen_width, rng)
        glyph = resize_ink(glyph, rng.uniform(0.9, 1.1) * (1.15 if character == "/" else 1))
        height, width = glyph.shape
        offset = _GLYPH_TOP_OFFSETS.get(character)
        top = GLYPH_HEIGHT * (0.5 + offset) if offset else GLYPH_HEIGHT - height / 2
        top = max(0, round(top + GLYPH_HEIGHT * rng.uniform(-0.06, 0.06)))
        target = line[top : top + height, left : left + width]
        np.maximum(target, glyph[: target.shape[0], : target.shape[1]], out=target)
        left += width + round(GLYPH_HEIGHT * (spacing + rng.uniform(-0.08, 0.08)))
    shear = np.array([[1, -slant, slant * GLYPH_HEIGHT], [rng.normal(0, 0.012), 1, 0]])
    line_size = left + GLYPH_HEIGHT, 2 * GLYPH_HEIGHT
    return crop_to_ink(np.asarray(cv2.warpAffine(line, shear, line_size), np.float32))


def get_pixels_per_point(page: GrayImage) -> float:
    """Return the resolution of the image of an A4 `page`."""
    return float(page.shape[1] / PAGE_SIZE[0])


def overlay_ink(page: GrayImage, ink: InkImage, x: float, y: float, darkness: float = 0.85) -> None:
    """Darken `page` in place with `ink`, whose top left corner goes at pixel (`x`, `y`)."""
    target = page[round(y) : round(y) + ink.shape[0], round(x) : round(x) + ink.shape[1]]
    target[:] = target * (1 - darkness * ink[: target.shape[0], : target.shape[1]].clip(0, 1))


def write_answers(
    page: GrayImage,
    areas: Sequence[FieldArea],
    answers: Mapping[str, str],
    rng: Generator,
    render_glyph: GlyphRenderer = draw_glyph,
) -> None:
    """Fill in the `areas` of the A4 `page` in place. `answers` has typed answers by label."""
    checkmark_path, scale = str(rng.choice(_CHECKMARK_PATHS)), get_pixels_per_point(page)
    for area in areas:
        text = answers.get(area.label, "")
        x, y, width, height = (scale * value for value in (area.x, area.y, area.width, area.height))
        if area.kind == "tick":
            if area.name in text.replace(",", " ").split():
                ink = _draw_path(checkmark_path, rng.uniform(3, 5), rng)
                ink = resize_ink(ink, rng.uniform(0.85, 1.3) * height / GLYPH_HEIGHT)
                overlay_ink(page, ink, x + (width - ink.shape[1]) / 2, y + (height - len(ink)) / 2)
            continue
        if area.kind == "cell":
            text = dict(enumerate(text.split(";"))).get(int(area.name), "")
        if area.kind == "work" or not text.strip():
            continue
        ink = draw_text(text.strip().replace("−", "-"), rng, render_glyph)
        height = min(height, 30 * scale)
        max_factor = min(0.82 * height / ink.shape[0], 0.86 * width / ink.shape[1])
        ink = resize_ink(ink, min(rng.uniform(0.45, 0.66) * height / GLYPH_HEIGHT, max_factor))
        x += (width - ink.shape[1]) * rng.uniform(0.25, 0.6)
        overlay_ink(page, ink, x, y + (height - ink.shape[0]) * rng.uniform(0.4, 0.6))


def _draw_path(path: str, pen_width: float, rng: Generator) -> InkImage:
    """Draw `path` with jittered control points, smoothed by Chaikin's corner cutting."""
    canvas = np.zeros((2 * GLYPH_HEIGHT, 2 * GLYPH_HEIGHT), np.uint8)
    jitter = rng.normal(0, 0.22, (10, 10, 2))
    for stroke in path.split("|"):
        control_points = [(int(x), int(y)) for x, y in map(tuple, stroke.split())]
        points = np.array([jitter[point] + point for point in control_points])
        for _ in range(2):
            cuts = np.stack([3 * points[:-1] + points[1:], points[:-1] + 3 * points[1:]], 1) / 4
            points = np.vstack([points[:1], cuts.reshape(-1, 2), points[-1:]])
        fixed_point = ((points / 10 + 0.5) * GLYPH_HEIGHT * 16).astype(np.int32)
        cv2.polylines(canvas, [fixed_point], False, 255, max(1, round(pen_width)), cv2.LINE_AA, 4)
    return crop_to_ink((canvas / 255).astype(np.float32))
