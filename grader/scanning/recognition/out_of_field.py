"""Detection of handwriting below and beside a field, without the unfilled reference page.

`em` is the font size of the printed text in pixels.
"""

from collections.abc import Sequence

import cv2
import numpy as np

from grader.gradebook.page_layout import FieldArea
from grader.scanning.imaging.geometry import (
    CONTENT_LEFT,
    LINE_TOLERANCE,
    RIGHT_MARGIN_RIGHT,
    TEXT_LEFT,
    TEXT_RIGHT,
    Rectangle,
    get_bounding_rectangle,
    to_pixels,
)
from grader.scanning.imaging.operations import make_kernel
from grader.scanning.imaging.regions import ImageRegion, extract_region
from grader.scanning.models import GrayImage, Mask
from grader.scanning.recognition.checkboxes import CHECKBOX_SIDE_EMS, get_option_text_left
from grader.scanning.recognition.stray_marks import find_stray_marks

_DEFAULT_EM = to_pixels(11)
_MIN_FIELD_HEIGHT_EMS = {"number": 2.3, "words": 2.3, "cell": 2.2, "tick": CHECKBOX_SIDE_EMS}
_PRINT_OFFSET_EMS = {"lines": 1.8, "cell": -2.2}
"""The offset from the top of a field to its first rule, or to its column headers."""
_NEAR_DEPTH = to_pixels(56)
"""A table or a figure is seldom printed within this distance below a field."""


def find_handwriting_around(
    page: GrayImage, fields: Sequence[FieldArea], page_areas: Sequence[FieldArea]
) -> list[Rectangle]:
    """Return the bounds of the handwriting around `fields`, which belong to one question."""
    bounds, em = get_bounding_rectangle(*fields), _estimate_font_size(page_areas)
    next_fields = [
        area for area in page_areas if area.kind != "work" and to_pixels(area.y) > bounds.bottom
    ]
    bottom = min(
        (
            to_pixels(area.y) + round(_PRINT_OFFSET_EMS.get(area.kind, 0) * em)
            for area in next_fields
        ),
        default=len(page) - to_pixels(12),
    )
    # Centered print must also reach the left edge of the search area.
    left = max(min(bounds.left - to_pixels(110), to_pixels(280)), TEXT_LEFT)
    below = Rectangle(left, bounds.bottom, RIGHT_MARGIN_RIGHT, bottom).expand_by(0, -LINE_TOLERANCE)
    match fields[0].kind:
        case "tick":
            return _search_below(page, below._replace(left=get_option_text_left(fields)), em)
        case "cell":
            return _search_below(page, below, em) + _search_around_table(page, bounds, em)
        case "lines":
            return _search_below(page, below, em)
    next_field_top = min((to_pixels(area.y) for area in next_fields), default=bottom)
    return [
        *_search_below(page, below, em),
        *_search_under_box(page, bounds, next_field_top, em),
        *_search_beside_box(page, bounds, em),
    ]


def _estimate_font_size(areas: Sequence[FieldArea]) -> float:
    """Return the em in pixels, which is above the default on a large-print worksheet."""
    upper_bounds = (
        to_pixels(area.height) / _MIN_FIELD_HEIGHT_EMS[area.kind]
        for area in areas
        if area.kind in _MIN_FIELD_HEIGHT_EMS
    )
    return max(_DEFAULT_EM, min(upper_bounds, default=0))


def _search_below(page: GrayImage, bounds: Rectangle, em: float) -> list[Rectangle]:
    """Return the stray marks in `bounds`, down to `_NEAR_DEPTH` or to the first printed line."""
    if bounds.height < _DEFAULT_EM:
        return []
    region = extract_region(page, bounds)
    left_edge = region.crop_to(bounds._replace(right=bounds.left + 2 * _DEFAULT_EM))
    print_top = min(
        (glyph.top for glyph in left_edge.list_component_bounds()), default=bounds.bottom
    )
    max_top = max(bounds.top + _NEAR_DEPTH, print_top)
    return [mark for mark in find_stray_marks(_remove_rules(region, em), em) if mark.top < max_top]


def _search_under_box(
    page: GrayImage, box: Rectangle, next_field_top: int, em: float
) -> list[Rectangle]:
    """Return the digit-sized components directly under `box`, where formulas are seldom printed."""
    max_top = min(box.bottom + _NEAR_DEPTH, next_field_top - LINE_TOLERANCE)
    left, top = box.left - 2 * _DEFAULT_EM, box.bottom + LINE_TOLERANCE
    region = extract_region(page, Rectangle(left, top, RIGHT_MARGIN_RIGHT, max_top + round(3 * em)))
    return [
        glyph
        for glyph in _remove_rules(region, em).list_component_bounds()
        if glyph.top < max_top
        if glyph.height > 1.1 * em
        or (glyph.height > 0.8 * em and 0.45 * em < glyph.width < 1.3 * glyph.height)
    ]


def _search_beside_box(page: GrayImage, box: Rectangle, em: float) -> list[Rectangle]:
    """Return the components that are taller than the hint before `box` or the unit after it."""
    line = box.expand_by(0, to_pixels(7))._replace(
        left=TEXT_LEFT, right=TEXT_RIGHT + LINE_TOLERANCE
    )
    hint = line._replace(right=box.left - LINE_TOLERANCE)
    unit = line._replace(left=box.right + LINE_TOLERANCE)
    # Only a unit of several characters has a slash or brackets.
    max_heights = ((hint, 0.93), (unit, 1.1 if unit.width > 1.7 * em else 0.93))
    region = _remove_rules(extract_region(page, line), em)
    return [
        glyph
        for bounds, max_height in max_heights
        for glyph in region.crop_to(bounds).list_component_bounds()
        if glyph.height > max_height * em
    ]


def _search_around_table(page: GrayImage, cells: Rectangle, em: float) -> list[Rectangle]:
    """Return the components beside the table, and those inside it that are taller than print."""
    bounds = Rectangle(CONTENT_LEFT, cells.top - round(2.4 * em), RIGHT_MARGIN_RIGHT, cells.bottom)
    table = extract_region(page, bounds.expand_by(0, LINE_TOLERANCE))
    rows = table.crop_to(bounds._replace(top=cells.top).expand_by(0, LINE_TOLERANCE))
    rule_xs = CONTENT_LEFT + np.flatnonzero(_find_rules(rows.foreground, 1, round(3 * em)).any(0))
    left = rule_xs.min(initial=cells.left) - LINE_TOLERANCE
    right = rule_xs.max(initial=cells.right) + LINE_TOLERANCE
    table_glyphs = _remove_rules(table, em).list_component_bounds()
    return [
        *(mark for mark in rows.list_component_bounds() if mark.left < left or mark.right > right),
        *(glyph for glyph in table_glyphs if glyph.height > 1.1 * em),
    ]


def _remove_rules(region: ImageRegion, em: float) -> ImageRegion:
    """Return the strokes of `region` without printed rules. A stroke that crosses one is kept."""
    strokes = region.segment_strokes()
    rules = _find_rules(strokes, 1, round(3 * em)) | _find_rules(strokes, round(2.2 * em), 1)
    fragments = strokes & (cv2.dilate(rules, make_kernel(3)) == 0)
    rejoined = cv2.morphologyEx(fragments.view(np.uint8), cv2.MORPH_CLOSE, make_kernel(7, 3))
    return region._replace(foreground=strokes & (rejoined > 0))


def _find_rules(mask: Mask, min_height: int, min_width: int) -> GrayImage:
    kernel = make_kernel(min_height | 1, min_width | 1)
    return np.asarray(cv2.morphologyEx(mask.view(np.uint8), cv2.MORPH_OPEN, kernel, borderValue=0))
