"""Detection of handwriting among printed text, by its position, size and slant.

`em` is the font size of the printed text in pixels, and constant lengths are in ems.
"""

from functools import cache

import cv2
import numpy as np

from grader.scanning.imaging.geometry import TEXT_RIGHT, Rectangle
from grader.scanning.imaging.operations import make_kernel
from grader.scanning.imaging.regions import (
    MIN_COMPONENT_SIZE,
    ImageRegion,
    find_component_bounds,
    find_components,
)
from grader.scanning.models import GrayImage, Mask

_MAX_WORD_SPACE = 1.3
_ISOLATED_GLYPH_LIMITS = (0.68, 0.45), (0.48, 0.78)
"""Pairs of (gap, size): no printed glyph larger than the size is isolated by the gap."""
_MAX_BAR_LENGTH = 12
_DIAGONAL_DEGREES = range(27, 64, 6)


def find_stray_marks(text: ImageRegion, em: float) -> list[Rectangle]:
    """Return the page bounds of the handwriting in `text`.

    Printed lines must start at the left edge of `text`, or further left.
    """
    mask = text.segment_strokes()
    glyphs = [bounds for bounds, size in find_components(mask) if size >= MIN_COMPONENT_SIZE]
    marks = [glyph for glyph in glyphs if _is_too_large_for_print(mask[glyph.slices], em)]
    marks += [
        group
        for group in _find_detached_groups(mask, glyphs, _MAX_WORD_SPACE, em)
        if max(group.width, group.height) > 0.35 * em
        and not _is_points_label(group.translate_by(*text.bounds.origin), em)
    ]
    for gap, max_size in _ISOLATED_GLYPH_LIMITS:
        groups = _find_detached_groups(mask, glyphs, gap, em)
        marks += [
            glyph
            for glyph in glyphs
            if min(glyph.width, glyph.height) > max_size * em
            and any(group.width < 1.5 * em and group.contains_rectangle(glyph) for group in groups)
        ]
    return [mark.translate_by(*text.bounds.origin) for mark in marks]


def find_diagonal_strokes(mask: Mask, cross_length: float, single_length: float) -> list[Rectangle]:
    """Return the midpoints of the straight diagonal strokes in `mask`.

    A stroke counts from `single_length` pixels, or from `cross_length` if it crosses another one.
    """
    falling, rising = (_erode_diagonally(mask, cross_length, sign) for sign in (-1, 1))
    if not (rising.any() or falling.any()):
        return []
    near_rising = np.asarray(cv2.dilate(rising, make_kernel(round(cross_length / 3))), np.uint8)
    midpoints = near_rising & falling
    for sign in (-1, 1):
        midpoints |= _erode_diagonally(mask, single_length, sign)
    return find_component_bounds(midpoints > 0)


def _erode_diagonally(mask: Mask, length: float, slope_sign: int) -> GrayImage:
    """Return the pixels of `mask` that are the midpoint of a diagonal segment of `length`."""
    kernels = (_make_line_kernel(round(length), slope_sign * angle) for angle in _DIAGONAL_DEGREES)
    erosions = [cv2.erode(mask.view(np.uint8), kernel, borderValue=0) for kernel in kernels]
    return np.asarray(np.maximum.reduce(erosions))


@cache
def _make_line_kernel(length: int, degrees: int) -> GrayImage:
    endpoint = np.exp(1j * np.radians(degrees)) * (length - 1) / 2
    x, y = round(endpoint.real), round(endpoint.imag)
    kernel = np.zeros((2 * abs(y) + 1, 2 * x + 1), np.uint8)
    cv2.line(kernel, (0, abs(y) + y), (2 * x, abs(y) - y), 1)
    return kernel


def _is_too_large_for_print(glyph: Mask, em: float) -> bool:
    """Return whether `glyph` is too large for a bracket, a radical or merged printed letters."""
    height, width = glyph.shape
    if height < 0.72 * em or width < 0.6 * em or _is_radical_sign(glyph, em):
        return False
    if height >= 1.1 * em and width >= 0.7 * em:
        return True
    # A printed % has one diagonal of this size, so a small or dense glyph needs a cross.
    single_length = 1.2 if max(height, width) < 0.87 * em or glyph.mean() > 0.33 else 0.85
    return bool(glyph.mean() < 0.5 and find_diagonal_strokes(glyph, 0.85 * em, single_length * em))


def _is_radical_sign(glyph: Mask, em: float) -> bool:
    """Return whether `glyph` has a vertex near its bottom left and a bar at its top right."""
    bar, vertex = glyph[:4, -round(0.45 * em) :], glyph[-3:, : round(0.6 * em)]
    is_short = glyph.shape[1] < _MAX_BAR_LENGTH * em
    return bool(is_short and bar.any(0).all() and vertex.any() and not vertex[:, :2].any())


def _find_detached_groups(
    mask: Mask, glyphs: list[Rectangle], gap: float, em: float
) -> list[Rectangle]:
    """Group `glyphs` that are within `gap`, and return the groups not reaching the left edge."""
    gap_pixels, merged = round(gap * em), np.zeros(mask.shape, np.bool_)
    for glyph in glyphs:
        # An accent or a fraction bar also joins the glyphs above and below it.
        is_flat = glyph.height < 0.27 * em and glyph.width < _MAX_BAR_LENGTH * em
        vertical_gap = 0.5 if glyph.width > 0.4 * em else 0.2
        left, top, right, bottom = glyph.expand_by(0, round(is_flat * vertical_gap * em))
        merged[max(top, 0) : bottom, max(left - gap_pixels, 0) : right] = True
    return [
        bounds._replace(left=bounds.left + gap_pixels)
        for bounds in find_component_bounds(merged)
        if bounds.left > 0
    ]


def _is_points_label(bounds: Rectangle, em: float) -> bool:
    """Return whether `bounds` fits the right-aligned label that gives a question's points."""
    is_right_aligned = abs(bounds.right - TEXT_RIGHT) < 0.3 * em
    return is_right_aligned and bounds.height < 1.3 * em and 2 * em < bounds.width < 5 * em
