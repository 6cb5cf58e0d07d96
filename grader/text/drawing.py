"""Helpers for laying out a drawing.

Lengths are in tenths of the font size from the top left corner, so a drawing scales with the text.
"""

import math
import re
from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace

from grader.text.nodes import Math, Outline, Paragraph, Point, RichLabel, Shape
from grader.text.plain_text import format_plain_text

UNITS_PER_CM = 28.6
_INNER_FRACTION = re.compile(r"\\[dt]?frac\{((?:[^{}]|\{[^{}]*\})*)\}\{((?:[^{}]|\{[^{}]*\})*)\}")
_ACCENT = re.compile(r"\\(?:overline|bar|vec|overrightarrow|widehat|hat)\b")
_ARROW_LENGTH = 6.5


@lru_cache(maxsize=4096)
def measure_label(text: Paragraph) -> tuple[float, float]:
    """Return the estimated width and height of the one-line `text`."""
    width, height = 0.0, 9.0
    for inline in text.inlines:
        if isinstance(inline, Math):
            latex, accent_count = _ACCENT.subn("", inline.latex)
            latex, fraction_count = _INNER_FRACTION.subn(
                lambda match: "{" + max(match.groups(), key=len) + "}", latex
            )
            fraction_height = 22 if r"\dfrac" in inline.latex else 14
            height = max(height, 12 * bool(accent_count), fraction_height * bool(fraction_count))
            width += 3 * fraction_count
            inline = Math(latex)
        width += sum(map(_measure_character, format_plain_text((Paragraph((inline,)),))))
    return width, height


def _measure_character(character: str) -> float:
    if character.isspace() or character in ",.;:'′iljt()[]":
        return 3.2
    if character in "MW%…":
        return 10.5
    return 8 if character.isupper() or character in "mw+−=<>×√∞" else 5.2


def round_point(x: float, y: float) -> Point:
    return round(x, 2), round(y, 2)


def offset_point(origin: Point, angle: float, distance: float) -> Point:
    """Return the point at `distance` from `origin`, at `angle` radians clockwise from the right."""
    x, y = origin
    return round_point(x + distance * math.cos(angle), y + distance * math.sin(angle))


def compute_direction(start: Point, end: Point) -> float:
    """Return the angle of the vector from `start` to `end`, in radians."""
    return math.atan2(end[1] - start[1], end[0] - start[0])


def make_arc(centre: Point, radius: float, start_angle: float, sweep: float) -> Outline:
    """Return the arc from `start_angle` through the signed angle `sweep`, in radians."""
    segment_count = max(4, math.ceil(abs(sweep) * min(math.sqrt(radius) * 2, 20)))
    angles = (start_angle + sweep * n / segment_count for n in range(segment_count + 1))
    return tuple(offset_point(centre, angle, radius) for angle in angles)


def make_circle(centre: Point, radius: float) -> Outline:
    return make_arc(centre, radius, 0, math.tau)


def make_arrow(start: Point, end: Point, weight: float = 0.7) -> tuple[Shape, Shape]:
    """Return the shaft and the head of an arrow whose tip is at `end`."""
    backwards = compute_direction(end, start)
    length = min(_ARROW_LENGTH * math.sqrt(weight), math.dist(start, end))
    left, right = (offset_point(end, backwards + turn, length) for turn in (-0.36, 0.36))
    notch = offset_point(end, backwards, 0.72 * length)
    head = Shape(((end, left, notch, right),), 0.3, closed=True, fill=0)
    return Shape(((start, notch),), weight), head


def translate_shapes(shapes: Iterable[Shape], dx: float, dy: float) -> tuple[Shape, ...]:
    def translate_outline(outline: Outline) -> Outline:
        return tuple(round_point(x + dx, y + dy) for x, y in outline)

    return tuple(
        replace(shape, outlines=tuple(map(translate_outline, shape.outlines))) for shape in shapes
    )


def crop_drawing(
    shapes: Iterable[Shape], labels: Iterable[RichLabel]
) -> tuple[int, int, tuple[Shape, ...], tuple[RichLabel, ...]]:
    """Return the width and height that hold `shapes` and `labels`, then both moved into them."""
    shapes, labels = [shape for shape in shapes if shape.outlines], list(labels)
    points = [point for shape in shapes for outline in shape.outlines for point in outline]
    for label in labels:
        width, height = measure_label(label.text)
        left = label.x - width * {"start": 0, "middle": 0.5, "end": 1}[label.anchor]
        points += [(left, label.y - height / 2), (left + width, label.y + height / 2)]
    xs, ys = zip(*points, strict=True)
    margin = 3
    dx, dy = margin - min(xs), margin - min(ys)
    return (
        math.ceil(max(xs) + dx + margin),
        math.ceil(max(ys) + dy + margin),
        translate_shapes(shapes, dx, dy),
        tuple(replace(each, x=round(each.x + dx, 2), y=round(each.y + dy, 2)) for each in labels),
    )
