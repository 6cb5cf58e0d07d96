"""Transcription of all the questions on a rectified page."""

from collections.abc import Sequence
from math import ceil

from grader.gradebook.page_layout import FieldArea
from grader.scanning.imaging.crops import encode_crop
from grader.scanning.imaging.geometry import (
    CONTENT_LEFT,
    LINE_TOLERANCE,
    RIGHT_MARGIN_LEFT,
    RIGHT_MARGIN_RIGHT,
    Rectangle,
    get_bounding_rectangle,
    select_fields,
    to_pixels,
)
from grader.scanning.imaging.regions import (
    ImageRegion,
    extract_region,
    find_border_edges,
    find_components,
)
from grader.scanning.models import Certainty, GrayImage, Transcript
from grader.scanning.recognition.checkboxes import read_checkboxes
from grader.scanning.recognition.out_of_field import find_handwriting_around
from grader.scanning.recognition.text_fields import read_number, read_words

_CELL_CERTAINTY_PRECEDENCE: tuple[Certainty, ...] = ("crossed", "outside", "faint", "unsure")
_CROP_HEIGHT_STEP = to_pixels(45)
_MAX_RULE_HEIGHT = 10
"""The maximum height in pixels of a blurred dotted line."""


def read_page(page: GrayImage, areas: Sequence[FieldArea]) -> dict[str, Transcript]:
    """Return the transcript of each question in `areas`, by label."""
    labels = dict.fromkeys(area.label for area in areas)
    return {label: _read_question(page, areas, label) for label in labels}


def _read_question(page: GrayImage, page_areas: Sequence[FieldArea], label: str) -> Transcript:
    areas = [area for area in page_areas if area.label == label]
    fields = select_fields(areas, label)
    bounds = _get_crop_bounds(areas, fields)
    region = extract_region(page, bounds)
    match fields[0].kind:
        case "tick":
            bounds = bounds.expand_by(0, to_pixels(18))._replace(left=to_pixels(12))
            text, certainty = read_checkboxes(extract_region(page, bounds), fields)
        case "cell":
            text, certainty = _read_cells(region, fields)
        case "lines":
            text, certainty = "", "unread" if _has_handwritten_lines(region, fields) else "empty"
        case _:
            work_areas = [area for area in areas if area.kind == "work"]
            text, certainty, region = _read_box(region, fields[0], work_areas)
    if certainty in ("empty", "outside", "crossed"):
        handwriting = find_handwriting_around(page, fields, page_areas)
        if handwriting or certainty == "outside":
            certainty = "crossed" if certainty == "crossed" else "outside"
            region = extract_region(page, _extend_downward(bounds, handwriting))
    return Transcript(text, certainty, encode_crop(region))


def _get_crop_bounds(areas: Sequence[FieldArea], fields: Sequence[FieldArea]) -> Rectangle:
    """Return the bounds of a question's `areas`, with a margin and any table headers."""
    bounds = get_bounding_rectangle(*areas)
    left = bounds.left - to_pixels(26)
    top = min(bounds.top, get_bounding_rectangle(*fields).top - to_pixels(13))
    if fields[0].kind == "cell":
        left, top = CONTENT_LEFT, top - to_pixels(10)
    return Rectangle(left, top, RIGHT_MARGIN_RIGHT, bounds.bottom + to_pixels(10))


def _extend_downward(bounds: Rectangle, handwriting: Sequence[Rectangle]) -> Rectangle:
    """Extend `bounds` over `handwriting` in fixed steps, so that two scans give equal sizes."""
    overflow = max([0, *(mark.bottom + LINE_TOLERANCE - bounds.bottom for mark in handwriting)])
    step_count = ceil(overflow / _CROP_HEIGHT_STEP)
    return bounds._replace(bottom=bounds.bottom + step_count * _CROP_HEIGHT_STEP)


def _read_box(
    region: ImageRegion, field: FieldArea, work_areas: Sequence[FieldArea]
) -> tuple[str, Certainty, ImageRegion]:
    """Return the text of `field`, its certainty, and the part of `region` to display."""
    box = get_bounding_rectangle(field)
    text, certainty = (read_number if field.kind == "number" else read_words)(region, box)
    outer_edge = find_border_edges(region, box)[1]
    # Printed text starts 5.5 points to either side of a box, and 12 points below it.
    sides = [
        box._replace(left=box.left - to_pixels(3.5), right=outer_edge.left),
        box._replace(left=outer_edge.right, right=box.right + to_pixels(3.5)),
    ]
    surroundings = [
        *sides,
        box._replace(top=box.top - to_pixels(7), bottom=outer_edge.top),
        box._replace(top=outer_edge.bottom, bottom=box.bottom + to_pixels(7)),
        box.expand_by(0, LINE_TOLERANCE)._replace(left=RIGHT_MARGIN_LEFT, right=RIGHT_MARGIN_RIGHT),
    ]
    has_working = _has_ink(
        region, [get_bounding_rectangle(area).expand_by(-LINE_TOLERANCE, -3) for area in work_areas]
    )
    if (certainty == "empty" and (has_working or _has_ink(region, surroundings))) or (
        certainty == "sure" and _has_ink(region, sides)
    ):
        certainty = "outside"
    if not has_working:
        region = region.crop_to(region.bounds._replace(left=box.left - to_pixels(110)))
    return text, certainty, region


def _read_cells(region: ImageRegion, cells: Sequence[FieldArea]) -> tuple[str, Certainty]:
    """Return the texts of `cells`, separated by semicolons, and the lowest of their certainties."""
    boxes = map(get_bounding_rectangle, sorted(cells, key=lambda cell: int(cell.name)))
    texts, certainties = zip(*(read_number(region, box) for box in boxes), strict=True)
    if set(certainties) == {"empty"}:
        return "", "empty"
    lowest = next((value for value in _CELL_CERTAINTY_PRECEDENCE if value in certainties), None)
    return "; ".join(texts), lowest or ("unsure" if "empty" in certainties else "sure")


def _has_handwritten_lines(region: ImageRegion, fields: Sequence[FieldArea]) -> bool:
    bounds = get_bounding_rectangle(*fields).expand_by(to_pixels(24), to_pixels(4))
    # The descenders of the question's text reach into the first line.
    bounds = bounds._replace(top=bounds.top + to_pixels(8), right=region.bounds.right)
    components = find_components(region.crop_to(bounds).foreground)
    return any(component.bounds.height > _MAX_RULE_HEIGHT for component in components)


def _has_ink(region: ImageRegion, rectangles: Sequence[Rectangle]) -> bool:
    return not all(region.crop_to(rectangle).is_blank() for rectangle in rectangles)
