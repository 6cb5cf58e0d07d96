"""A variant's values, as the layers of a plot."""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from grader.errors import InputError, LimitExceededError
from grader.maths.formatting.numbers import Language, format_trimmed_decimal
from grader.maths.functions.registry import FUNCTIONS
from grader.maths.functions.statistics import Items
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import UNDEFINED, Value, approximate
from grader.messages import Message
from grader.spec.figures.layers import MAX_LAYERS
from grader.spec.parameters import get_sort_key
from grader.text.nodes import AxisRange, Layer, LayerKind, Paragraph, Text
from grader.text.typography import apply_typography

MAX_COORDINATE = 10**100


def convert_to_coordinate(value: Value) -> float:
    """Return `value` as a float, which is NaN if it is undefined."""
    if value is UNDEFINED:
        return math.nan
    if abs(approximation := approximate(value)) > MAX_COORDINATE:
        raise LimitExceededError("plot.value_too_large")
    return float(approximation)


def convert_to_span(bounds: Items) -> AxisRange:
    """Return the range of an axis from the list of its two `bounds`."""
    if len(bounds) != 2 or not convert_to_coordinate(bounds[0]) < convert_to_coordinate(bounds[1]):
        raise InputError("plot.invalid_range")
    return convert_to_coordinate(bounds[0]), convert_to_coordinate(bounds[1])


def format_category(value: Value, language: Language) -> str:
    """Return the label of the word or number `value` on an axis or in a legend."""
    if isinstance(value, str):
        return apply_typography(value, language)
    return format_trimmed_decimal(approximate(value), 6, language)


def build_layers(
    kind: LayerKind,
    label: Paragraph,
    values: Mapping[str, Items],
    categories: dict[str, int] | None,
    language: Language,
) -> Iterator[Layer]:
    """Yield one layer, or one per class of `by`. Add the new x values to `categories`."""
    if kind == "histogram":
        yield Layer(kind, label, *_compute_histogram(values[kind], values["edges"]))
        return
    columns = _broadcast_columns(values)
    ys = tuple(map(convert_to_coordinate, columns[kind]))
    x_values = columns.get("x") or tuple(map(Rational, range(1, len(ys) + 1)))
    if categories is None:
        xs = tuple(map(convert_to_coordinate, x_values))
    else:
        names = (format_category(x, language) for x in x_values)
        xs = tuple(float(categories.setdefault(name, len(categories))) for name in names)
    if kind == "bars" and len(set(xs)) < len(xs):
        raise InputError("plot.duplicate_bar")
    if not (classes := columns.get("by")):
        yield Layer(kind, label, xs, ys)
        return
    if len(set(classes)) > MAX_LAYERS:
        raise LimitExceededError("plot.too_many_classes", limit=MAX_LAYERS)
    # Sorted, so that a class has the same symbol on every copy.
    for class_value in sorted(set(classes), key=get_sort_key):
        name = Text(" " * bool(label.inlines) + format_category(class_value, language))
        points = [(x, y) for x, y, each in zip(xs, ys, classes, strict=True) if each == class_value]
        class_xs, class_ys = zip(*points, strict=True)
        yield Layer(kind, Paragraph((*label.inlines, name)), class_xs, class_ys)


def _broadcast_columns(values: Mapping[str, Items]) -> dict[str, Items]:
    """Repeat each list of one item to the length of the other lists."""
    lengths = {len(items) for items in values.values()} - {1} or {1}
    if len(lengths) > 1:
        counts = [Message("plot.list_length", key=k, length=len(x)) for k, x in values.items()]
        raise InputError("plot.length_mismatch", lengths=counts)
    (length,) = lengths
    return {key: items * length if len(items) == 1 else items for key, items in values.items()}


def build_box(label: Paragraph, values: Items, *, has_outliers: bool) -> Layer:
    """Return a box plot. An outlier is over 1.5 interquartile ranges away from the box."""
    if not (ordered := tuple(sorted(map(approximate, values)))):
        raise InputError("plot.empty_box")
    first, third = (FUNCTIONS["quantile"].apply(ordered, Rational(n, 4)) for n in (1, 3))
    median = FUNCTIONS["median"].apply(ordered)
    low, high = approximate(first), approximate(third)
    reach = (high - low) * 3 / 2 if has_outliers else ordered[-1] - ordered[0]
    outliers = [value for value in ordered if not low - reach <= value <= high + reach]
    inside = [value for value in ordered if low - reach <= value <= high + reach]
    summary = (min(inside[0], low), first, median, third, max(inside[-1], high))
    return Layer("box", label, tuple(map(convert_to_coordinate, (*summary, *outliers))))


def _compute_histogram(
    values: Items, bounds: Sequence[Value]
) -> tuple[tuple[float, ...], tuple[float, ...]]:
    """Return the edges of the classes and their counts. The last class includes both edges."""
    edges = [approximate(bound) for bound in bounds]
    widths = [convert_to_coordinate(high - low) for low, high in pairwise(edges)]
    # The height of a wider class would mislead the eye, which compares areas.
    if not widths or min(widths) <= 0 or not math.isclose(min(widths), max(widths)):
        raise InputError("plot.uneven_edges")
    numbers = [approximate(value) for value in values]
    if outside := [number for number in numbers if not edges[0] <= number <= edges[-1]]:
        raise InputError("plot.value_outside_edges", value=format_category(outside[0], "en"))
    counts = Counter(min(bisect_right(edges, number), len(widths)) for number in numbers)
    heights = tuple(float(counts[index + 1]) for index in range(len(widths)))
    return tuple(map(convert_to_coordinate, edges)), heights
