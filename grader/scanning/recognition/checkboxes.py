"""Transcription of a choice question.

A selection is "ticked" only if one or two thin strokes through each selected checkbox explain all
the handwriting around the options. A filled checkbox may hide a cancelled cross, so it is not.
"""

from collections import Counter
from collections.abc import Sequence

import cv2
import numpy as np

from grader.gradebook.page_layout import FieldArea
from grader.scanning.imaging.geometry import (
    CONTENT_LEFT,
    LINE_TOLERANCE,
    Rectangle,
    get_bounding_rectangle,
    to_pixels,
)
from grader.scanning.imaging.operations import make_kernel
from grader.scanning.imaging.regions import (
    MIN_COMPONENT_SIZE,
    ImageRegion,
    find_components,
    list_fiducial_bounds,
)
from grader.scanning.models import Certainty, Mask
from grader.scanning.recognition.checkbox_strokes import CheckboxState, classify_checkbox
from grader.scanning.recognition.stray_marks import find_diagonal_strokes, find_stray_marks

CHECKBOX_SIDE_EMS = 1.05
_LETTER_OFFSET_EMS, _TEXT_OFFSET_EMS = 1.55, 3
"""The distances from the left of a checkbox to its option's letter and text."""
_BORDER_RADIUS = 3
"""The distance in pixels that the blurred border of a checkbox covers on either side."""
_REVIEW_CERTAINTIES: dict[CheckboxState, Certainty] = {
    "faint": "faint",
    "scribble": "crossed",
    "stray": "outside",
}


def read_checkboxes(region: ImageRegion, options: Sequence[FieldArea]) -> tuple[str, Certainty]:
    """Return the names of the selected `options`, separated by commas, and their certainty."""
    checkboxes = {
        option.name: _locate_checkbox(region, get_bounding_rectangle(option)) for option in options
    }
    states = _classify_options(region, options, checkboxes)
    distinct_states = set(states.values()) - {"none"}
    if not distinct_states:
        is_underlined = any(_is_underlined(region, checkbox) for checkbox in checkboxes.values())
        return "", "outside" if is_underlined else "empty"
    selecting_states = (
        distinct_states & {"tick", "cross"} or distinct_states - {"scribble"} or distinct_states
    )
    selected_names = [name for name, state in states.items() if state in selecting_states]
    text = ", ".join(selected_names)
    for state, certainty in _REVIEW_CERTAINTIES.items():
        if state in distinct_states:
            return text, certainty
    ink_totals = [
        region.crop_to(checkboxes[name].expand_by(-LINE_TOLERANCE, -LINE_TOLERANCE)).ink.sum()
        for name in selected_names
    ]
    # If the selections differ in shape or weight, one of them may mean a rejection.
    is_uniform = len(distinct_states) == 1 and max(ink_totals) < 1.6 * min(ink_totals)
    return text, "ticked" if is_uniform else "unsure"


def get_option_text_left(options: Sequence[FieldArea]) -> int:
    """Return the x in pixels at which the texts of `options` start."""
    checkbox = get_bounding_rectangle(max(options, key=lambda option: option.x))
    offset = round(_TEXT_OFFSET_EMS * checkbox.width / CHECKBOX_SIDE_EMS)
    return checkbox.left + offset - _BORDER_RADIUS


def _classify_options(
    region: ImageRegion, options: Sequence[FieldArea], checkboxes: dict[str, Rectangle]
) -> dict[str, CheckboxState]:
    """Return the state of each option by name, including handwriting outside its checkbox."""
    em = get_bounding_rectangle(options[0]).width / CHECKBOX_SIDE_EMS
    rows = get_bounding_rectangle(*options)
    rows = rows._replace(top=rows.top - round(0.25 * em), bottom=rows.bottom + round(0.6 * em))
    gutter = region.crop_to(rows._replace(left=CONTENT_LEFT, right=get_option_text_left(options)))
    handwriting = _segment_handwriting(gutter, checkboxes, em)
    states = {
        name: classify_checkbox(gutter, checkbox, handwriting, em)
        for name, checkbox in checkboxes.items()
    }
    unexplained_sizes: Counter[str] = Counter()
    for bounds, size in find_components(handwriting):
        name = _find_nearest_option(options, bounds.translate_by(*gutter.bounds.origin))
        unexplained_sizes[name] += size
    for name, size in unexplained_sizes.items():
        if size >= MIN_COMPONENT_SIZE:
            states[name] = "stray" if states[name] in ("none", "stray") else "scribble"
    for bounds in _find_marks_beside_checkboxes(region, rows, gutter.bounds.right, em):
        name = _find_nearest_option(options, bounds)
        states[name] = "scribble" if states[name] == "scribble" else "stray"
    return states


def _locate_checkbox(region: ImageRegion, expected: Rectangle) -> Rectangle:
    """Return the rectangle near `expected` whose outermost pixels are the printed border."""
    template = np.ones((expected.height + 1, expected.width + 1), np.float32)
    template[1:-1, 1:-1] = 0
    inclusive = expected._replace(right=expected.right + 1, bottom=expected.bottom + 1)
    window = region.crop_to(inclusive.expand_by(3, 3))
    x, y = cv2.minMaxLoc(cv2.matchTemplate(window.ink, template, cv2.TM_CCORR))[3]
    match = Rectangle(x, y, x + inclusive.width, y + inclusive.height)
    return match.translate_by(*window.bounds.origin)


def _segment_handwriting(gutter: ImageRegion, checkboxes: dict[str, Rectangle], em: float) -> Mask:
    """Return the strokes of `gutter`, except the checkbox borders and the option letters."""
    strokes = gutter._replace(foreground=gutter.segment_strokes())
    for name, checkbox in checkboxes.items():
        interior = strokes.crop_to(checkbox.expand_by(-_BORDER_RADIUS, -_BORDER_RADIUS)).foreground
        saved_interior = interior.copy()
        exterior = checkbox.expand_by(_BORDER_RADIUS - 1, _BORDER_RADIUS - 1)
        strokes.crop_to(exterior).foreground[:] = False
        interior[:] = saved_interior
        width = 0.58 * len(name) if name.isdigit() else 1.1 if name in "MW" else 0.9
        edges = _LETTER_OFFSET_EMS, 0.18, _LETTER_OFFSET_EMS + width, 1.07 if name == "Q" else 0.87
        letter = Rectangle(*(round(edge * em) for edge in edges)).translate_by(*checkbox.origin)
        strokes.crop_to(letter.expand_by(_BORDER_RADIUS, _BORDER_RADIUS)).foreground[:] = False
    return strokes.foreground


def _find_marks_beside_checkboxes(
    region: ImageRegion, rows: Rectangle, text_left: int, em: float
) -> list[Rectangle]:
    """Return the handwriting in the left margin, and on or after the options' letters and texts."""
    # The last option's text may wrap to another line.
    lines = rows._replace(bottom=rows.bottom + round(0.7 * em))
    text_bounds = lines.expand_by(0, round(em))._replace(left=text_left, right=region.bounds.right)
    marks = find_stray_marks(region.crop_to(text_bounds), em)
    # A cross that a fiducial partly hides has no long diagonal left.
    for fiducial in list_fiducial_bounds(rows):
        neighborhood = region.crop_to(fiducial.expand_by(2 * LINE_TOLERANCE, 2 * LINE_TOLERANCE))
        marks += neighborhood.list_component_bounds()
    margin_column = 0, CONTENT_LEFT + round(em), 0.88
    letter_column = rows.right + LINE_TOLERANCE, text_left + round(em), 1.25
    for left, right, single_length in (margin_column, letter_column):
        column = region.crop_to(rows._replace(left=left, right=right))
        mask = column.segment_strokes()
        punched_holes = cv2.morphologyEx(mask.view(np.uint8), cv2.MORPH_OPEN, make_kernel(13))
        diagonals = find_diagonal_strokes(mask & (punched_holes == 0), 0.7 * em, single_length * em)
        marks += [
            diagonal.translate_by(*column.bounds.origin)
            for diagonal in diagonals
            if left + diagonal.left < text_left
        ]
    return [mark for mark in marks if lines.top < (mark.top + mark.bottom) / 2 < lines.bottom]


def _find_nearest_option(options: Sequence[FieldArea], bounds: Rectangle) -> str:
    """Return the name of the option that is vertically nearest to `bounds`."""
    y = (bounds.top + bounds.bottom) / 2
    return min(options, key=lambda option: abs(to_pixels(option.y + option.height / 2) - y)).name


def _is_underlined(region: ImageRegion, checkbox: Rectangle) -> bool:
    left, baseline, side = checkbox.right + LINE_TOLERANCE, checkbox.bottom, checkbox.width
    band = region.crop_to(Rectangle(left, baseline - 3, region.bounds.right, baseline + side // 3))
    components = find_components(band.foreground & (band.ink > 0.12))
    return any(component.bounds.width > 1.5 * side for component in components)
