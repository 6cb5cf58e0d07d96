"""Handwriting detection by subtracting the unfilled reference page from a rectified scan.

Lengths are in pixels at `DPI`.
"""

from collections.abc import Mapping, Sequence
from itertools import product

import cv2
import numpy as np

from grader.gradebook.page_codes import PAGE_SIZE, POINTS_PER_MM
from grader.gradebook.page_layout import FieldArea
from grader.scanning.imaging.crops import encode_crop
from grader.scanning.imaging.geometry import (
    Rectangle,
    get_bounding_rectangle,
    select_fields,
    to_pixels,
)
from grader.scanning.imaging.operations import convert_to_ink, make_kernel
from grader.scanning.imaging.regions import MIN_COMPONENT_SIZE, extract_region
from grader.scanning.models import GrayImage, InkImage, Mask, Transcript

# Excludes the paper's edges and the header, where students write their name.
_BODY = Rectangle(*map(to_pixels, (18, 24 * POINTS_PER_MM, PAGE_SIZE[0] - 18, PAGE_SIZE[1] - 18)))
_TILE_SIZE = 160
_MAX_SHIFT = 12
_PRINT_DILATION = make_kernel(5)
_FRAGMENT_DILATION = make_kernel(11)
_MIN_DARKNESS = 0.1
_MIN_STROKE_LENGTH = 8
_FIELD_OVERFLOW = to_pixels(10)
_HOLE_MARGIN = to_pixels(20 * POINTS_PER_MM)
_HOLE_DIAMETERS = range(to_pixels(4.5 * POINTS_PER_MM), to_pixels(8 * POINTS_PER_MM))


def needs_reference(transcripts: Mapping[str, Transcript]) -> bool:
    """Return whether the page has no field, or a field that `verify_transcripts` checks."""
    certainties = {transcript.certainty for transcript in transcripts.values()}
    return not certainties or bool(certainties & {"empty", "ticked"})


def verify_transcripts(
    page: GrayImage,
    reference: GrayImage | None,
    areas: Sequence[FieldArea],
    transcripts: Mapping[str, Transcript],
) -> dict[str, Transcript]:
    """Change "empty" and "ticked" to "outside" where `page` has unexplained handwriting.

    If `reference` is None, "empty" cannot be confirmed and becomes "unverified".
    """
    verified = dict(transcripts)
    for label, (text, certainty, _) in transcripts.items():
        fields = select_fields(areas, label)
        bounds = _get_question_bounds(get_bounding_rectangle(*fields), areas)
        if certainty == "empty" and reference is None:
            crop = encode_crop(extract_region(page, bounds))
            verified[label] = Transcript(text, "unverified", crop)
        elif reference is not None and (
            (certainty == "empty" and _find_added_ink(page, reference, bounds))
            or (certainty == "ticked" and _has_ink_beside_options(page, reference, fields, text))
        ):
            verified[label] = Transcript(text, "outside", encode_crop(extract_region(page, bounds)))
    return verified


def capture_handwriting(page: GrayImage, reference: GrayImage | None) -> bytes:
    """Return a PNG of a page without fields, or no bytes if it is equal to `reference`."""
    if reference is not None and not _find_added_ink(page, reference, _BODY):
        return b""
    return encode_crop(extract_region(page, _BODY))


def _find_added_ink(page: GrayImage, reference: GrayImage, bounds: Rectangle) -> list[Rectangle]:
    """Return the bounding boxes of the strokes in `bounds` that `reference` does not have."""
    region = extract_region(page, bounds)
    strokes = region.segment_strokes() & (region.ink > _MIN_DARKNESS)
    printed = convert_to_ink(reference[bounds.expand_by(_MAX_SHIFT, _MAX_SHIFT).slices])
    added = strokes & ~_align_print_mask(printed, region.ink, strokes)
    if np.count_nonzero(added) < MIN_COMPONENT_SIZE:
        return []
    # Rejoin the fragments of a stroke that crosses print.
    joined = cv2.dilate(added.view(np.uint8), _FRAGMENT_DILATION)
    _, labels = cv2.connectedComponents(joined)
    points, point_labels = cv2.findNonZero(added.view(np.uint8)).reshape(-1, 2), labels[added]
    rectangles = []
    for label in np.flatnonzero(np.bincount(point_labels) >= MIN_COMPONENT_SIZE):
        component = points[point_labels == label] + bounds.origin
        rectangles.append(Rectangle(*component.min(0).tolist(), *(component.max(0) + 1).tolist()))
    return [
        rectangle
        for rectangle in rectangles
        if max(rectangle.width, rectangle.height) >= _MIN_STROKE_LENGTH
        and not _is_punched_hole(rectangle, bounds)
    ]


def _align_print_mask(printed: InkImage, scanned: InkImage, strokes: Mask) -> Mask:
    """Return the dilated mask of `printed`, shifted tile by tile to match `scanned`.

    `printed` is larger than `scanned` by `_MAX_SHIFT` on each side.
    """
    dilated = cv2.dilate((printed > _MIN_DARKNESS / 2).view(np.uint8), _PRINT_DILATION) > 0
    aligned = dilated[_MAX_SHIFT:-_MAX_SHIFT, _MAX_SHIFT:-_MAX_SHIFT].copy()
    uncovered = strokes & ~aligned
    height, width = strokes.shape
    bounds = Rectangle(0, 0, width, height)
    for top, left in product(range(0, height, _TILE_SIZE), range(0, width, _TILE_SIZE)):
        tile = Rectangle(left, top, left + _TILE_SIZE, top + _TILE_SIZE).clip_to(bounds)
        if np.count_nonzero(uncovered[tile.slices]) < MIN_COMPONENT_SIZE:
            continue
        # Neighboring print constrains the shift of a tile that has only a straight line.
        context = tile.expand_by(_TILE_SIZE // 4, _TILE_SIZE // 4).clip_to(bounds)
        window = context.expand_by(_MAX_SHIFT, _MAX_SHIFT).translate_by(_MAX_SHIFT, _MAX_SHIFT)
        scores = cv2.matchTemplate(printed[window.slices], scanned[context.slices], cv2.TM_CCORR)
        aligned[tile.slices] = dilated[tile.translate_by(*cv2.minMaxLoc(scores)[3]).slices]
    return aligned


def _is_punched_hole(stroke: Rectangle, bounds: Rectangle) -> bool:
    """Return whether `stroke` is in a side margin, and is round or cut off by `bounds`."""
    is_in_margin = min(stroke.right, to_pixels(PAGE_SIZE[0]) - stroke.left) < _HOLE_MARGIN
    is_cut_off = stroke.top == bounds.top or stroke.bottom == bounds.bottom
    is_round = stroke.width in _HOLE_DIAMETERS and abs(stroke.width - stroke.height) < 4
    return is_in_margin and (is_round or is_cut_off)


def _get_question_bounds(field: Rectangle, areas: Sequence[FieldArea]) -> Rectangle:
    """Return the full-width band from the previous question's field to the next one's."""
    others = [get_bounding_rectangle(area) for area in areas if area.kind != "work"]
    top = max(
        (other.bottom + _FIELD_OVERFLOW for other in others if other.bottom <= field.top),
        default=_BODY.top,
    )
    bottom = min(
        (other.top - _FIELD_OVERFLOW for other in others if other.top >= field.bottom),
        default=_BODY.bottom,
    )
    return _BODY._replace(top=min(top, field.top), bottom=max(bottom, field.bottom))


def _has_ink_beside_options(
    page: GrayImage, reference: GrayImage, options: Sequence[FieldArea], text: str
) -> bool:
    """Return whether the rows of `options` have ink other than the crosses that `text` names."""
    rows, side = get_bounding_rectangle(*options), get_bounding_rectangle(options[0]).width
    bounds = _BODY._replace(top=rows.top - side // 4, bottom=rows.bottom + side // 2)
    crosses = [
        get_bounding_rectangle(option).expand_by(side, side)
        for option in options
        if option.name in text.split(", ")
    ]
    return any(
        not any(cross.contains_rectangle(stroke) for cross in crosses)
        for stroke in _find_added_ink(page, reference, bounds)
    )
