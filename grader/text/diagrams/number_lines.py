"""The layout of a number line."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations

from msgspec import Struct

from grader.maths.formatting.numbers import Language
from grader.text.drawing import crop_drawing, make_arrow, make_circle, measure_label
from grader.text.nodes import AxisRange, Diagram, Paragraph, RichLabel, Shape

_OVERHANG = 14
_ROW_HEIGHT = 18
_BRACKET_HEIGHT = 6.5


class Bound(Struct, frozen=True):
    """A finite end of an interval."""

    value: float
    is_closed: bool


class Span(Struct, frozen=True):
    """An interval to draw. A missing bound is infinite."""

    low: Bound | None
    high: Bound | None
    label: Paragraph


class NumberLine(Struct, frozen=True):
    """`numbers` are the texts below the line, and `points` those above."""

    extent: AxisRange
    major_ticks: Sequence[float]
    minor_ticks: Sequence[float]
    numbers: Sequence[tuple[float, Paragraph]]
    points: Sequence[tuple[float, Paragraph]]
    spans: Sequence[Span]


def draw_number_line(
    line: NumberLine, width: float, language: Language, alt: str, content: tuple[str, ...]
) -> Diagram:
    """Return `line` drawn about `width` wide. Intervals that meet get one row each above it."""
    (low, high), length = line.extent, width - 2 * _OVERHANG - 10

    def to_x(value: float) -> float:
        return (value - low) / (high - low) * length

    shapes = [
        *make_arrow((-_OVERHANG, 0), (length + _OVERHANG + 4, 0)),
        Shape(tuple(((to_x(tick), -3.5), (to_x(tick), 3.5)) for tick in line.major_ticks), 0.7),
        Shape(tuple(((to_x(tick), -2), (to_x(tick), 2)) for tick in line.minor_ticks), 0.5),
    ]
    labels = _stack_labels([(to_x(value), text) for value, text in line.numbers], 1)
    point_labels = _stack_labels([(to_x(value), text) for value, text in line.points], -1)
    ends = [
        (
            to_x(span.low.value) if span.low else -_OVERHANG,
            to_x(span.high.value) if span.high else length + _OVERHANG - 4,
        )
        for span in line.spans
    ]
    is_stacked = any(a[0] <= b[1] and b[0] <= a[1] for a, b in combinations(ends, 2))
    y = min((label.y for label in point_labels), default=0) if is_stacked else 0
    for span, (left, right) in zip(line.spans, ends, strict=True):
        if is_stacked:
            y -= _ROW_HEIGHT
        shapes.append(Shape((((left, y), (right, y)),), 2.6, ink=35))
        shapes += _draw_bounds(span, to_x, y, language)
        label_y = y - 4 - measure_label(span.label)[1] / 2
        labels.append(RichLabel((left + right) / 2, label_y, span.label))
        if is_stacked and span.label.inlines:
            y -= 4
    dots = tuple(make_circle((to_x(value), 0), 2) for value, _ in line.points)
    shapes.append(Shape(dots, 0.3, closed=True, fill=0))
    return Diagram(alt, *crop_drawing(shapes, labels + point_labels), content)


def _draw_bounds(
    span: Span, to_x: Callable[[float], float], y: float, language: Language
) -> Iterator[Shape]:
    """Yield the ends of `span` at height `y`: brackets in French, and discs in English."""
    for bound, inwards in ((span.low, 1), (span.high, -1)):
        if bound is None:
            continue
        x = to_x(bound.value)
        if y:
            yield Shape((((x, y), (x, 0)),), 0.4, ink=40, dashes=(2, 2))
        if language == "fr" and span.low != span.high:
            tip = x + 3.5 * (inwards if bound.is_closed else -inwards)
            top, bottom = y - _BRACKET_HEIGHT, y + _BRACKET_HEIGHT
            yield Shape((((tip, top), (x, top), (x, bottom), (tip, bottom)),), 1.3)
        else:
            fill = 0 if bound.is_closed else 100
            yield Shape((make_circle((x, y), 3.2),), 1, closed=True, fill=fill)


def _do_overlap(first: RichLabel, second: RichLabel) -> bool:
    min_distance = (measure_label(first.text)[0] + measure_label(second.text)[0]) / 2 + 2
    return first.y == second.y and abs(first.x - second.x) < min_distance


def _stack_labels(texts: Sequence[tuple[float, Paragraph]], sign: int) -> list[RichLabel]:
    """Return `texts` below the line if `sign` is 1 or above if -1, each in the first free row."""
    height = max((measure_label(text)[1] for _, text in texts), default=0)
    labels: list[RichLabel] = []
    for x, text in texts:
        label = RichLabel(x, sign * (8 + height / 2), text)
        while any(_do_overlap(label, other) for other in labels):
            label = RichLabel(x, label.y + sign * (height + 2), text)
        labels.append(label)
    return labels
