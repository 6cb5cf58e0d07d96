"""Sampling of a function into polylines, which break at poles, jumps and undefined values."""

import math
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import TypeAlias

from grader.text.nodes import AxisRange, Point

_Function: TypeAlias = Callable[[float], float]

# A prime, so that a periodic function is not sampled in step with its period.
_INTERVAL_COUNT = 61
_MAX_DEPTH = 16
_MAX_EVALUATIONS_PER_INTERVAL = 300
_FLATNESS_TOLERANCE = 0.001


def _sample_uniformly(
    function: _Function, low: float, high: float, interval_count: int
) -> list[Point]:
    xs = [*(low + (high - low) * n / interval_count for n in range(interval_count)), high]
    return [(x, function(x)) for x in xs]


def estimate_y_range(function: _Function, x_range: AxisRange) -> list[float]:
    """Return the [minimum, maximum] of `function` to display, or [] if it is nowhere defined.

    The values near a pole are left out.
    """
    samples = _sample_uniformly(function, *x_range, 2 * _INTERVAL_COUNT)
    points = [(x, y) for x, y in samples if not math.isnan(y)]
    if not (ys := sorted(y for _, y in points)):
        return []
    median, decile_index = ys[len(ys) // 2], len(ys) // 10
    bounds = []
    for sign, decile in ((-1, ys[decile_index]), (1, ys[-1 - decile_index])):
        index = points.index(max(points, key=lambda point: sign * point[1]))
        neighbours = points[max(index - 1, 0) : index] + points[index + 1 : index + 2]
        neighbour_deviation = max((abs(y - median) for _, y in neighbours), default=math.inf)
        extremum = _refine_extremum(function, points[index], sign, x_range)
        is_pole = abs(extremum - median) > 20 * neighbour_deviation > 0
        bounds.append(2 * decile - median if is_pole else extremum)
    return bounds


def _refine_extremum(function: _Function, sample: Point, sign: int, x_range: AxisRange) -> float:
    """Return the maximum of `function` near `sample`, or its minimum if `sign` is -1."""
    (x, y), (low, high) = sample, x_range
    radius = (high - low) / _INTERVAL_COUNT / 2
    for _ in range(4):
        samples = _sample_uniformly(function, max(x - radius, low), min(x + radius, high), 10)
        x, y = max([(x, y), *samples], key=lambda point: sign * point[1])
        radius /= 5
    return y


def sample_curve(function: _Function, x_range: AxisRange, y_range: AxisRange) -> list[list[Point]]:
    """Return the polylines of `function` within `x_range` and `y_range`.

    Each interval is bisected until it is straight. One that never becomes straight is a
    discontinuity.
    """
    height, budget = y_range[1] - y_range[0], _MAX_EVALUATIONS_PER_INTERVAL

    def clamp_y(point: Point) -> float:
        return min(max(point[1], y_range[0] - height / 20), y_range[1] + height / 20)

    def subdivide_interval(start: Point, end: Point, depth: int) -> Iterator[Point]:
        nonlocal budget
        budget -= 1
        middle = (x := (start[0] + end[0]) / 2), function(x)
        deviation = abs(clamp_y(middle) - (clamp_y(start) + clamp_y(end)) / 2)
        is_straight = deviation <= _FLATNESS_TOLERANCE * height
        if is_straight or all(math.isnan(y) for _, y in (start, middle, end)):
            yield end
        elif depth and budget > 0:
            yield from subdivide_interval(start, middle, depth - 1)
            yield from subdivide_interval(middle, end, depth - 1)
        else:
            yield from ((x, math.nan), end)

    coarse = _sample_uniformly(function, *x_range, _INTERVAL_COUNT)
    points = coarse[:1]
    for start, end in pairwise(coarse):
        budget = _MAX_EVALUATIONS_PER_INTERVAL
        points += subdivide_interval(start, end, _MAX_DEPTH)
    return clip_polyline(points, y_range)


def clip_polyline(points: list[Point], y_range: AxisRange) -> list[list[Point]]:
    """Return the parts of the polyline `points` that are defined and within `y_range`."""
    polylines: list[list[Point]] = []
    for start, end in pairwise(points):
        ys = start[1], end[1]
        if math.isnan(sum(start) + sum(end)) or max(ys) < y_range[0] or min(ys) > y_range[1]:
            continue
        first, last = _clip_endpoint(start, end, y_range), _clip_endpoint(end, start, y_range)
        if not polylines or polylines[-1][-1] != first:
            polylines.append([first])
        polylines[-1].append(last)
    return polylines


def _clip_endpoint(point: Point, other: Point, y_range: AxisRange) -> Point:
    """Return `point`, moved along the segment to `other` until it is within `y_range`."""
    (x, y), (other_x, other_y) = point, other
    clamped_y = min(max(y, y_range[0]), y_range[1])
    if y == clamped_y:
        return point
    return x + (other_x - x) * (clamped_y - y) / (other_y - y), clamped_y
