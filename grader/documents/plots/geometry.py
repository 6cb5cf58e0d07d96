"""Conversion of a plot to shapes and labels, which every format draws.

Lengths are in tenths of the font size from the top left corner, so a plot scales with the text. The
attribute names of `Shape`, `Label` and `Drawing` are public, since templates read them.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, pairwise
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from grader.documents.plots.axes import (
    Axis,
    make_category_axis,
    make_number_axis,
    replace_ticks,
    truncate_label,
)
from grader.documents.plots.curve_sampling import (
    clip_polyline,
    estimate_y_range,
    sample_curve,
)
from grader.documents.plots.label_placement import clear_grid, make_label_box
from grader.documents.plots.objects import ObjectPainter, list_extent_points
from grader.documents.plots.plane import (
    compute_plane_area,
    draw_plane_axes,
    draw_plane_grid,
    iter_plane_labels,
)
from grader.documents.plots.plot_area import TOP_MARGIN, PlotArea
from grader.text.drawing import UNITS_PER_CM, crop_drawing, make_circle
from grader.text.nodes import (
    Diagram,
    Layer,
    Outline,
    Paragraph,
    Picture,
    Plot,
    Point,
    RichLabel,
    Shape,
)
from grader.text.plain_text import format_plain_text

_NO_TITLE = Paragraph(())
_LINE_HEIGHT = 11
_BOX_ROW_HEIGHT = 34
_DASHES = ((), (6, 3), (1.3, 2.2), (7, 2.2, 1.3, 2.2), (13, 3), (7, 2, 1.3, 2, 1.3, 2))
_FILL_GREYS = (72, 30, 100, 0, 52, 88)
# Layers of one family are told apart by their style. The families are in drawing order.
_FAMILIES = ("box", "bars", "line", "points")
_FAMILY_BY_KIND = {"steps": "line", "curve": "line", "histogram": "bars"}
_BAR_LEGEND_SAMPLE = ((6, 1), (22, 1), (22, 8), (6, 8))
_LINE_LEGEND_SAMPLE = ((0, 4.5), (23, 4.5))


class _Marker(NamedTuple):
    """A regular polygon, whose first vertex is at `first_angle` degrees."""

    vertex_count: int
    first_angle: float
    radius: float
    is_filled: bool


_MARKERS = (
    _Marker(12, 0, 2.3, is_filled=True),
    _Marker(3, -90, 4, is_filled=False),
    _Marker(4, 45, 3.7, is_filled=False),
    _Marker(4, 0, 3.4, is_filled=True),
    _Marker(12, 0, 3.2, is_filled=False),
    _Marker(3, 90, 3.6, is_filled=True),
)


class Label(Struct, frozen=True):
    """A text anchored at (`x`, `y`) on its baseline, and rotated by 45 degrees if `turned`."""

    x: float
    y: float
    text: str
    anchor: Literal["middle", "end"]
    turned: bool = False


class Drawing(Struct, frozen=True):
    """A figure ready to draw, over `picture` if any.

    Each entry of `legend` is a sample of a layer and its label. The titles go around the canvas.
    """

    width: float
    height: float
    shapes: tuple[Shape, ...]
    labels: tuple[Label, ...] = ()
    legend: "tuple[tuple[Drawing, Paragraph], ...]" = ()
    rich_labels: tuple[RichLabel, ...] = ()
    picture: Picture | None = None
    x_title: Paragraph = _NO_TITLE
    y_title: Paragraph = _NO_TITLE


@lru_cache(maxsize=512)
def draw_plot(plot: Plot | Diagram) -> Drawing:
    """Return the shapes, labels and legend of `plot`."""
    if isinstance(plot, Diagram):
        labels = _drop_empty_labels(plot.labels)
        return Drawing(
            plot.width, plot.height, plot.shapes, rich_labels=labels, picture=plot.picture
        )
    if plot.has_equal_scales:
        return _draw_plane(plot)
    width = round(plot.width * UNITS_PER_CM)
    area = _compute_plot_area(plot, width)
    series, legend = _draw_series(plot, area)
    painter = ObjectPainter(plot.objects, area)
    *grid, axes = _draw_grid(area)
    rich_labels = painter.position_labels([axes, *series], (), area.bounds) if plot.objects else []
    grid = [clear_grid(lines, rich_labels) for lines in grid if plot.has_grid]
    shapes = chain(painter.fills, grid, [axes], series, painter.shapes)
    return Drawing(
        width,
        round(TOP_MARGIN + area.height + _measure_label_height(area.x) + 5),
        tuple(shape for shape in shapes if shape.outlines),
        tuple(_draw_tick_labels(area)),
        legend,
        tuple(rich_labels),
        x_title=plot.x_title,
        y_title=plot.y_title,
    )


def _drop_empty_labels(labels: Iterable[RichLabel]) -> tuple[RichLabel, ...]:
    return tuple(label for label in labels if label.text.inlines)


def _draw_plane(plot: Plot) -> Drawing:
    """Return a geometric figure, cropped to what it shows."""
    area = compute_plane_area(plot)
    series, legend = _draw_series(plot, area)
    painter = ObjectPainter(plot.objects, area)
    curve_labels = [layer.label for layer in plot.layers if layer.function]
    for label, curve in zip(curve_labels, series, strict=False):
        painter.add_curve_label(label, curve)
    legend = tuple(entry for entry in legend if entry[1] not in curve_labels)
    axes = draw_plane_axes(area) if plot.has_axes else []
    numbers = _drop_empty_labels(iter_plane_labels(plot, area) if plot.has_axes else ())
    boxes = (make_label_box((label.x, label.y), label.text) for label in numbers)
    labels = painter.position_labels(axes + series, boxes, None)
    grid = [clear_grid(draw_plane_grid(area), (*numbers, *labels))] if plot.has_grid else []
    # The corners keep a figure of texts alone, or of an undefined curve, from being empty.
    corners = Shape(tuple((corner,) for corner in (area.bounds[:2], area.bounds[2:])), 0.1, ink=100)
    shapes = chain([corners], painter.fills, grid, axes, series, painter.shapes)
    width, height, moved_shapes, moved_labels = crop_drawing(shapes, (*numbers, *labels))
    return Drawing(width, height, moved_shapes[1:], (), legend, moved_labels)


def _draw_series(
    plot: Plot, area: PlotArea
) -> tuple[list[Shape], tuple[tuple[Drawing, Paragraph], ...]]:
    """Return the shapes of the layers of `plot` in drawing order, and their legend."""
    shapes_by_family: dict[str, list[Shape]] = {family: [] for family in _FAMILIES}
    legend = []
    for layer in plot.layers:
        family_shapes = shapes_by_family[_FAMILY_BY_KIND.get(layer.kind, layer.kind)]
        shape, legend_sample = _draw_layer(layer, len(family_shapes), plot, area)
        family_shapes.append(shape)
        if layer.label.inlines and legend_sample:
            sample_shape = replace(shape, outlines=(legend_sample,))
            legend.append((Drawing(24, 9, (sample_shape,)), layer.label))
    return list(chain(*shapes_by_family.values())), tuple(legend)


def _list_object_points(plot: Plot) -> list[Point]:
    return [p for item in plot.objects if item.kind != "area" for p in list_extent_points(item)]


def _measure_label_height(x_axis: Axis) -> float:
    if x_axis.is_rotated:
        return _LINE_HEIGHT + 0.71 * x_axis.max_label_width  # The sine of 45 degrees.
    return _LINE_HEIGHT * max((len(lines) for _, lines in x_axis.ticks), default=0)


def _compute_plot_area(plot: Plot, width: float) -> PlotArea:
    """Return the plot area that leaves space for the tick labels in a drawing of `width`.

    The x axis comes first, with an estimated length, since its range decides the range of a curve.
    """
    is_box_plot = any(layer.kind == "box" for layer in plot.layers)
    height = _BOX_ROW_HEIGHT * len(plot.layers) + 6 if is_box_plot else round(0.6 * width)
    x = _make_x_axis(plot, width - 45)
    y = _make_box_axis(plot.layers) if is_box_plot else _make_y_axis(plot, x, height)
    left = max(y.max_label_width + 8, x.max_label_width / 2, 12)
    right = 8 if plot.categories else x.max_label_width / 2 + 4
    if x.is_rotated:
        overhangs = (3.9 * len(text) - (position + 0.5) * 12 for position, (text,) in x.ticks)
        left = max(left, *overhangs)
    left, right = min(left, width / 2), min(right, width / 4)
    if plot.categories:
        x = _make_x_axis(plot, width - left - right)
    return PlotArea(x, y, left, width - left - right, height)


def _make_x_axis(plot: Plot, length: float) -> Axis:
    if plot.categories:
        return make_category_axis(plot.categories, length)
    values = [x for layer in plot.layers for x in layer.xs if not math.isnan(x)]
    is_integer = _needs_integer_ticks(values, plot)
    values += (x for x, _ in _list_object_points(plot))
    if bars := _get_bar_positions(plot):
        values += [bars[0] - _get_bar_spacing(plot) / 2, bars[-1] + _get_bar_spacing(plot) / 2]
    histogram = next((layer.xs for layer in plot.layers if layer.kind == "histogram"), None)
    requested_range = plot.x_range or ((histogram[0], histogram[-1]) if histogram else None)
    axis = make_number_axis(
        values, requested_range, length, plot.language, is_horizontal=True, is_integer=is_integer
    )
    return replace_ticks(axis, histogram, length, plot.language) if histogram else axis


def _make_y_axis(plot: Plot, x: Axis, length: float) -> Axis:
    values = [y for layer in plot.layers for y in layer.ys if not math.isnan(y)]
    is_integer = _needs_integer_ticks(values, plot)
    values += (y for _, y in _list_object_points(plot))
    for item in plot.objects if plot.y_range is None else ():
        values += [0] * (len(item.functions) == 1)
        values += (y for curve in item.functions for y in estimate_y_range(curve, (x.low, x.high)))
    for layer in plot.layers if plot.y_range is None else ():
        if layer.function:
            values += estimate_y_range(layer.function, (x.low, x.high))
        elif layer.kind in ("bars", "histogram"):
            values += [0] if any(values) else [0, 1]
    return make_number_axis(
        values, plot.y_range, length, plot.language, is_horizontal=False, is_integer=is_integer
    )


def _needs_integer_ticks(values: Sequence[float], plot: Plot) -> bool:
    """Return whether `values` are counts. Integers from 0 to 1 may be rates, except in bars."""
    has_only_counts = bool(plot.layers) and all(
        layer.kind in ("bars", "histogram") for layer in plot.layers
    )
    is_wide = max(values, default=0) - min(values, default=0) > 1
    return (has_only_counts or is_wide) and all(value % 1 == 0 for value in values)


def _make_box_axis(boxes: Sequence[Layer]) -> Axis:
    ticks = tuple(
        (-row, (truncate_label(format_plain_text((box.label,))),)) for row, box in enumerate(boxes)
    )
    return Axis(0.4 - len(boxes), 0.6, ticks)


def _get_bar_positions(plot: Plot) -> list[float]:
    bars = (layer for layer in plot.layers if layer.kind == "bars")
    return sorted({x for layer in bars for x in layer.xs if not math.isnan(x)})


def _get_bar_spacing(plot: Plot) -> float:
    gaps = (b - a for a, b in pairwise(_get_bar_positions(plot)))
    return 1 if plot.categories else min(gaps, default=1)


def _draw_grid(area: PlotArea) -> Iterator[Shape]:
    x, y = area.x, area.y
    yield Shape(area.make_grid_lines(x.minor_lines, y.minor_lines), 0.3, ink=78)
    yield Shape(area.make_grid_lines(x.major_lines, y.major_lines), 0.45, ink=58)
    zeros = ([0] if axis.major_lines and axis.low < 0 < axis.high else [] for axis in (x, y))
    x_tick_points = [area.transform_point(position, y.low) for position, _ in x.ticks]
    y_tick_points = [area.transform_point(x.low, position) for position in y.major_lines]
    axis_lines = area.make_grid_lines([x.low], [y.low]) + area.make_grid_lines(*zeros)
    x_ticks = (((left, top), (left, top + 3)) for left, top in x_tick_points)
    y_ticks = (((left, top), (left - 3, top)) for left, top in y_tick_points)
    yield Shape((*axis_lines, *x_ticks, *y_ticks), 0.7)


def _draw_tick_labels(area: PlotArea) -> Iterator[Label]:
    for position, lines in area.x.ticks:
        x, y = area.transform_point(position, area.y.low)
        for number, line in enumerate(lines, start=1):
            if area.x.is_rotated:
                yield Label(round(x + 3, 2), y + _LINE_HEIGHT, line, "end", turned=True)
            else:
                yield Label(x, y + 2 + _LINE_HEIGHT * number, line, "middle")
    for position, (text,) in area.y.ticks:
        x, y = area.transform_point(area.x.low, position)
        yield Label(round(x - 5, 2), round(y + 3.2, 2), text, "end")


def _draw_layer(
    layer: Layer, style_index: int, plot: Plot, area: PlotArea
) -> tuple[Shape, Outline]:
    """Return the shape of `layer` and the outline of its legend sample.

    `style_index` is the number of earlier layers of the same family.
    """
    if layer.kind == "box":
        outlines = area.transform_outlines(_draw_box(layer.xs[:5], -style_index))
        outliers = (area.transform_point(x, -style_index) for x in layer.xs[5:])
        outlines += tuple(make_circle(centre, 2.3) for centre in outliers)
        return Shape(outlines, 1, closed=True, fill=88), ()
    if layer.kind in ("bars", "histogram"):
        outlines = area.transform_outlines(_draw_bars(layer, plot, area.y))
        return Shape(outlines, 0.7, closed=True, fill=_FILL_GREYS[style_index]), _BAR_LEGEND_SAMPLE
    if layer.kind == "points":
        marker = _MARKERS[style_index]
        outlines = tuple(
            _draw_marker(area.transform_point(x, y), marker)
            for x, y in zip(layer.xs, layer.ys, strict=True)
            if not math.isnan(x + y)
        )
        shape = Shape(outlines, 0.8, closed=True, fill=0 if marker.is_filled else None)
        return shape, _draw_marker((18, 4.5), marker)
    outlines = area.transform_outlines(_draw_line(layer, area))
    return Shape(outlines, 1.4, dashes=_DASHES[style_index]), _LINE_LEGEND_SAMPLE


def _draw_line(layer: Layer, area: PlotArea) -> list[list[Point]]:
    """Return the visible polylines of a curve, a line or a step function."""
    y_range = area.y.low, area.y.high
    if layer.function:
        return sample_curve(layer.function, (area.x.low, area.x.high), y_range)
    points = list(zip(layer.xs, layer.ys, strict=True))
    if layer.kind == "steps":
        steps = (((x, previous_y), (x, y)) for (_, previous_y), (x, y) in pairwise(points))
        points = [*points[:1], *chain.from_iterable(steps)]
    return clip_polyline(points, y_range)


def _make_rectangle(left: float, right: float, bottom: float, top: float) -> Outline:
    return (left, bottom), (right, bottom), (right, top), (left, top)


def _draw_box(five_numbers: Sequence[float], row: float) -> Iterator[Outline]:
    minimum, lower_quartile, median, upper_quartile, maximum = five_numbers
    yield from (
        _make_rectangle(x, median, row - 0.27, row + 0.27) for x in (lower_quartile, upper_quartile)
    )
    for end, side in ((minimum, lower_quartile), (maximum, upper_quartile)):
        yield from (((end, row), (side, row)), ((end, row - 0.15), (end, row + 0.15)))


def _draw_bars(layer: Layer, plot: Plot, y_axis: Axis) -> Iterator[Outline]:
    if layer.kind == "histogram":
        sides: Iterable[Point] = pairwise(layer.xs)
    else:
        group = [id(other) for other in plot.layers if other.kind == "bars"]
        width = 0.72 * _get_bar_spacing(plot) / len(group)
        shift = (group.index(id(layer)) - len(group) / 2) * width
        sides = ((x + shift, x + shift + width) for x in layer.xs)
    for (left, right), y in zip(sides, layer.ys, strict=True):
        if not math.isnan(left + y):
            yield _make_rectangle(left, right, min(max(0, y_axis.low), y_axis.high), y)


def _draw_marker(centre: Point, marker: _Marker) -> Outline:
    x, y = centre
    return tuple((round(x + dx, 2), round(y + dy, 2)) for dx, dy in _compute_vertices(marker))


@lru_cache
def _compute_vertices(marker: _Marker) -> Outline:
    vertex_count, first_angle, radius, _ = marker
    angles = (math.radians(first_angle + 360 * n / vertex_count) for n in range(vertex_count))
    return tuple((radius * math.cos(angle), radius * math.sin(angle)) for angle in angles)
