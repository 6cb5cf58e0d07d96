"""The plot area, grid and axes of a geometric figure, whose two scales are equal."""

import math
from collections.abc import Iterator, Sequence

from grader.documents.plots.axes import Axis, iter_round_steps, make_stepped_axis
from grader.documents.plots.curve_sampling import estimate_y_range
from grader.documents.plots.objects import list_extent_points
from grader.documents.plots.plot_area import PlotArea
from grader.text.drawing import UNITS_PER_CM, make_arrow, measure_label
from grader.text.nodes import AxisRange, Math, Paragraph, Plot, RichLabel, Shape, Text

_MAX_CELL_COUNT = 30
_MAX_CELL_SIZE = UNITS_PER_CM
_MAX_ASPECT_RATIO = 0.85
_ARROW_OVERHANG = 9
_EMPTY_RANGE = (-4, 4)


def compute_plane_area(plot: Plot) -> PlotArea:
    """Return the largest area of equal scales that fits the width of `plot`."""
    points = [p for item in plot.objects if item.kind != "area" for p in list_extent_points(item)]
    points += (p for layer in plot.layers for p in zip(layer.xs, layer.ys, strict=True))
    points = [(x, y) for x, y in points if not math.isnan(x + y)]
    xs, ys = [x for x, _ in points], [y for _, y in points]
    x_extent = _compute_extent([*xs, *(plot.x_range or ())], plot)
    if plot.y_range is None:
        functions = [layer.function for layer in plot.layers if layer.function]
        functions += (function for item in plot.objects for function in item.functions)
        # A steep curve is cut, since showing all of it would shrink the figure to a strip.
        limit = max(map(abs, x_extent)) + (x_extent[1] - x_extent[0]) / 2
        curve_ys = (y for function in functions for y in estimate_y_range(function, x_extent))
        ys += (min(max(y, -limit), limit) for y in curve_ys)
    y_extent = _compute_extent([*ys, *(plot.y_range or ())], plot)
    size = max(high - low for low, high in (x_extent, y_extent))
    size = max(size, 1e-6 * max(map(abs, x_extent + y_extent))) or 1
    is_graduated = plot.has_grid or plot.has_axes
    step = next(iter_round_steps(size / (_MAX_CELL_COUNT if size > 1.5 else 15), size > 1.5))
    has_lines = any(item.kind in ("line_through", "ray") for item in plot.objects)
    margin = float(step) if is_graduated else size * (0.15 if has_lines else 0.01)
    x_range = _add_margin(x_extent, plot.x_range, margin, is_graduated)
    y_range = _add_margin(y_extent, plot.y_range, margin, is_graduated)
    width, height = (high - low for low, high in (x_range, y_range))
    max_width = plot.width * UNITS_PER_CM - 24
    scale = min(max_width / width, (1 if is_graduated else _MAX_ASPECT_RATIO) * max_width / height)
    if is_graduated and size > 3:
        scale = min(scale, _MAX_CELL_SIZE / float(step) * max(plot.width / 9, 1))
    x, y = (make_stepped_axis(each, step, scale, plot.language) for each in (x_range, y_range))
    return PlotArea(x, y, 0, width * scale, height * scale)


def _compute_extent(values: Sequence[float], plot: Plot) -> AxisRange:
    values = [*(values or _EMPTY_RANGE), *[0] * plot.has_axes]
    return min(values), max(values)


def _add_margin(
    extent: AxisRange, requested: AxisRange | None, margin: float, is_rounded: bool
) -> AxisRange:
    """Move each bound of `extent` that was not `requested` outwards by about `margin`."""
    low, high = extent[0] - margin, extent[1] + margin
    if is_rounded:
        low, high = math.floor(low / margin + 0.5) * margin, math.ceil(high / margin - 0.5) * margin
    requested_low, requested_high = requested or (None, None)
    return (
        extent[0] if extent[0] == requested_low else low,
        extent[1] if extent[1] == requested_high else high,
    )


def draw_plane_grid(area: PlotArea) -> Shape:
    return Shape(area.make_grid_lines(area.x.major_lines, area.y.major_lines), 0.35, ink=70)


def draw_plane_axes(area: PlotArea) -> list[Shape]:
    """Return the two axes through the origin, with their arrows and ticks."""
    (left, top, right, bottom), (x, y) = area.bounds, area.transform_point(0, 0)
    x_ticks = (area.transform_point(value, 0)[0] for value in _list_tick_values(area.x))
    y_ticks = (area.transform_point(0, value)[1] for value in _list_tick_values(area.y))
    ticks = [((tick, y - 2), (tick, y + 2)) for tick in x_ticks]
    ticks += (((x - 2, tick), (x + 2, tick)) for tick in y_ticks)
    return [
        *make_arrow((left, y), (right + _ARROW_OVERHANG, y)),
        *make_arrow((x, bottom), (x, top - _ARROW_OVERHANG)),
        Shape(tuple(ticks), 0.6),
    ]


def _list_tick_values(axis: Axis) -> list[float]:
    return [value for value in axis.major_lines if value]


def iter_plane_labels(plot: Plot, area: PlotArea) -> Iterator[RichLabel]:
    """Yield the numbers along both axes, and the titles beyond their arrows, all centred."""
    (_, top, right, _), (x, y) = area.bounds, area.transform_point(0, 0)
    for value, (number,) in area.x.ticks:
        if value:
            yield RichLabel(area.transform_point(value, 0)[0], y + 8.5, Paragraph((Text(number),)))
    for value, (number,) in area.y.ticks:
        if value:
            text = Paragraph((Text(number),))
            yield RichLabel(
                x - 4.5 - measure_label(text)[0] / 2, area.transform_point(0, value)[1], text
            )
    if not any(item.kind == "point" and item.points == ((0, 0),) for item in plot.objects):
        yield RichLabel(x - 6, y + 8.5, Paragraph((Math("0"),)))
    (x_width, _), (_, y_height) = measure_label(plot.x_title), measure_label(plot.y_title)
    yield RichLabel(right + _ARROW_OVERHANG + 3 + x_width / 2, y, plot.x_title)
    yield RichLabel(x, top - _ARROW_OVERHANG - 3 - y_height / 2, plot.y_title)
