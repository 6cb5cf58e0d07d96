"""Transcription of one answer box or table cell."""

import re

import cv2
import numpy as np

from grader.scanning.imaging.geometry import Rectangle
from grader.scanning.imaging.operations import crop_to_ink, make_kernel
from grader.scanning.imaging.regions import (
    MIN_COMPONENT_SIZE,
    MIN_LEGIBLE_DARKNESS,
    ImageRegion,
    find_border_edges,
    find_components,
)
from grader.scanning.models import Certainty, InkImage
from grader.scanning.recognition.ocr import recognize_number, recognize_text

_AMBIGUOUS_COMMA_PATTERN = re.compile(r"-?[1-9]\d{0,2},\d{3}%?")
"""A decimal comma that would parse as a thousands separator."""
_MIN_DIGIT_HEIGHT = 12


def read_number(region: ImageRegion, box: Rectangle) -> tuple[str, Certainty]:
    """Return the number written in `box`, which is inside `region`, and its certainty."""
    inner_edge, outer_edge = find_border_edges(region, box)
    interior = region.crop_to(inner_edge)
    if interior.is_blank():
        return "", "empty"
    darkness = interior.measure_darkness()
    ink = _extract_handwriting(interior, darkness)
    line, max_gap = _narrow_gaps(ink)
    number = recognize_number(line)
    text = number.text
    if _AMBIGUOUS_COMMA_PATTERN.fullmatch(text):
        text = text.replace(",", ".")
    if darkness < MIN_LEGIBLE_DARKNESS or _has_faint_stroke(interior, darkness):
        return text, "faint"
    if number.is_crossed_out or _has_strikethrough(ink):
        return text, "crossed"
    if _has_stroke_across_border(region, inner_edge, outer_edge, darkness / 2):
        return text, "outside"
    is_single_number = len(ink) >= _MIN_DIGIT_HEIGHT and max_gap < 1.5 * len(ink)
    is_sure = number.is_confident and is_single_number and _matches_glyphs(number.text, ink)
    return text, "sure" if is_sure else "unsure"


def read_words(region: ImageRegion, box: Rectangle) -> tuple[str, Certainty]:
    """Return a transcription of `box` for the teacher to confirm, or ("", "empty")."""
    interior = region.crop_to(find_border_edges(region, box)[0])
    if interior.is_blank():
        return "", "empty"
    return recognize_text(_extract_handwriting(interior, interior.measure_darkness())), "unread"


def _extract_handwriting(interior: ImageRegion, darkness: float) -> InkImage:
    """Return the ink of `interior` at full contrast, cropped, and without noise or dust."""
    x, y, width, height = cv2.boundingRect(interior.foreground.view(np.uint8))
    bounds = Rectangle(x, y, x + width, y + height).translate_by(*interior.bounds.origin)
    _, ink, foreground = interior.crop_to(bounds)
    _, labels, statistics, _ = cv2.connectedComponentsWithStats(foreground.view(np.uint8))
    is_large = statistics[:, cv2.CC_STAT_AREA] >= MIN_COMPONENT_SIZE
    mask = foreground & is_large[np.asarray(labels, np.int32)]
    return crop_to_ink(np.clip(ink * mask / max(darkness, 0.05) * 1.15 - 0.1, 0, 1))


def _narrow_gaps(ink: InkImage) -> tuple[InkImage, int]:
    """Return `ink` with its wide horizontal gaps narrowed, and the width of the widest gap."""
    columns = np.arange(ink.shape[1])
    distance_from_ink = columns - np.maximum.accumulate(columns * (ink.max(0) > 0.25))
    return ink[:, distance_from_ink <= max(3, 0.3 * len(ink))], int(distance_from_ink.max())


def _has_faint_stroke(interior: ImageRegion, darkness: float) -> bool:
    """Return whether a separate stroke is much paler than `darkness`: a sign, or an erasure."""
    dark = (interior.ink > 0.4 * darkness).astype(np.uint8)
    faint = interior.foreground & (cv2.dilate(dark, make_kernel(9)) == 0)
    return any(component.size > 2 * MIN_COMPONENT_SIZE for component in find_components(faint))


def _has_strikethrough(ink: InkImage) -> bool:
    """Return whether `ink` has a straight stroke that is longer than any character is wide."""
    min_length = max(40, round(1.6 * len(ink)))
    mask = ink > 0.4
    if not any(component.bounds.width >= min_length for component in find_components(mask)):
        return False
    lines = cv2.HoughLinesP(
        mask.astype(np.uint8), 1, np.pi / 180, min_length // 2, None, min_length, 1
    )
    return lines is not None


def _has_stroke_across_border(
    region: ImageRegion, inner_edge: Rectangle, outer_edge: Rectangle, threshold: float
) -> bool:
    """Return whether ink above `threshold` is on both sides of the border at the same position."""
    outside = outer_edge.expand_by(3, 3)
    rows = region.crop_to(inner_edge._replace(top=outside.top, bottom=outside.bottom)).ink
    columns = region.crop_to(inner_edge._replace(left=outside.left, right=outside.right)).ink.T
    sides = [
        (rows, inner_edge.top - outside.top),
        (rows[::-1], outside.bottom - inner_edge.bottom),
        (columns, inner_edge.left - outside.left),
        (columns[::-1], outside.right - inner_edge.right),
    ]
    return any(
        (np.convolve(ink[0] > threshold, np.ones(21), "same") * (ink[depth] > threshold)).any()
        for ink, depth in sides
        if ink[0].max() > threshold
    )


def _matches_glyphs(text: str, ink: InkImage) -> bool:
    """Return whether `text` has each minus sign and comma of `ink`, and `ink` has no superscript.

    Both models can skip such small glyphs.
    """
    glyphs = [bounds for bounds, size in find_components(ink > 0.25) if size > 6]
    max_height = max((glyph.height for glyph in glyphs), default=0)
    midline = min(
        (glyph.top + max_height / 2 for glyph in glyphs if glyph.height == max_height), default=0
    )
    digits = [glyph for glyph in glyphs if glyph.height > 0.55 * max_height and glyph.top < midline]
    comma_count = 0
    for glyph in glyphs:
        x = (glyph.left + glyph.right) / 2
        previous_digit = max((digit for digit in digits if digit.right <= x), default=None)
        is_separate = not any(digit.left < x < digit.right for digit in digits)
        if previous_digit is None:
            if is_separate and not text.startswith("-"):
                return False
        elif text.endswith("%") and sum(digit.left > x for digit in digits) < 2:
            continue
        elif glyph.bottom < previous_digit.top + 0.6 * previous_digit.height:
            if glyph.height > max(0.3 * max_height, 0.7 * glyph.width):
                return False
        elif is_separate and glyph.top > previous_digit.top + 0.6 * previous_digit.height:
            comma_count += 1
    return comma_count <= text.count(",")
