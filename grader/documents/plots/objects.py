"""Conversion of geometric objects and shaded areas to shapes and labels."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from statistics import fmean

from msgspec.structs import replace

from grader.documents.plots.label_placement import Box, Candidate, LabelPlacer
from grader.documents.plots.plot_area import PlotArea
from grader.text.drawing import (
    compute_direction,
    make_arc,
    make_arrow,
    make_circle,
    measure_label,
    offset_point,
    round_point,
)
from grader.text.nodes import Outline, Paragraph, PlaneObject, Point, RichLabel, Shape

_WEIGHT = 0.9
_DASHES = (4, 2.5)
_FILL_GREY = 86
_AREA_GREYS = (80, 60, 90)
_AREA_INTERVAL_COUNT = 160
_ARC_SEGMENT_COUNT = 96
_ANGLE_RADIUS = 14
_RIGHT_ANGLE_SIZE = 7
_POINT_RADIUS = 1.7
_SIDE = math.pi / 2


def list_extent_points(item: PlaneObject) -> Sequence[Point]:
    """Return the points that the axes must include to show `item`, which is not an area."""
    return _trace_arc(item) if item.kind in ("circle", "arc") else item.points


def _trace_arc(item: PlaneObject) -> list[Point]:
    """Return the vertices of a circle or an arc, in the coordinates of the data."""
    (x, y), radius, start, sweep = item.points[0], item.radius, 0.0, math.tau
    if item.kind == "arc":
        first, (x, y), last = item.points
        radius, start = math.dist(first, (x, y)), compute_direction((x, y), first)
        sweep = (compute_direction((x, y), last) - start) % math.tau or math.tau
    angles = (start + sweep * n / _ARC_SEGMENT_COUNT for n in range(_ARC_SEGMENT_COUNT + 1))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def _compute_centroid(points: Sequence[Point]) -> Point:
    return fmean(x for x, _ in points), fmean(y for _, y in points)


def _interpolate_point(start: Point, end: Point, fraction: float) -> Point:
    (x1, y1), (x2, y2) = start, end
    return round_point(x1 + fraction * (x2 - x1), y1 + fraction * (y2 - y1))


def _find_corners(objects: Sequence[PlaneObject]) -> set[Point]:
    """Return the vertices of polygons, the tips of arrows, and where three segments meet."""
    lines = (item.points for item in objects if item.kind == "segment")
    end_counts = Counter(end for line in lines for segment in pairwise(line) for end in segment)
    return {
        *(end for end, count in end_counts.items() if count >= 3),
        *(point for item in objects if item.kind == "polygon" for point in item.points),
        *(item.points[1] for item in objects if item.kind == "vector"),
    }


class ObjectPainter:
    """Draws `objects` in `area`. `fills` go below the grid, and `shapes` above every series."""

    def __init__(self, objects: Sequence[PlaneObject], area: PlotArea) -> None:
        self.fills: list[Shape] = []
        self.shapes: list[Shape] = []
        self._area = area
        self._area_spans: list[tuple[float, float, Paragraph]] = []
        self._requests: list[tuple[Paragraph, list[Candidate]]] = []
        self._points = [item for item in objects if item.kind == "point"]
        self._polygons = [self._transform_points(i.points) for i in objects if i.kind == "polygon"]
        self._corners = _find_corners(objects)
        vertices = [point for item in objects if item.kind != "area" for point in item.points]
        self._centroid = _compute_centroid(self._transform_points(vertices)) if vertices else (0, 0)
        # Texts cannot move and angles have little room, so their labels are placed first.
        for item in sorted(objects, key=lambda item: (item.kind != "text", item.kind != "angle")):
            if item.kind != "point":
                candidates = list(self._draw_object(item))
                if item.label.inlines and candidates:
                    self._requests.append((item.label, candidates))
        self._early_count = sum(
            item.kind in ("text", "angle") and bool(item.label.inlines) for item in objects
        )
        self._lines = list(self.shapes)
        self.shapes += filter(None, map(self._draw_point, self._points))

    def add_curve_label(self, label: Paragraph, curve: Shape) -> None:
        """Have `position_labels` put `label` beside `curve`, preferably near its right end."""
        segments = [segment for outline in curve.outlines for segment in pairwise(outline)][::-1]
        candidates = [
            Candidate(start, compute_direction(start, end) + side, 4, index / 4)
            for index, (start, end) in enumerate(segments[2 :: len(segments) // 24 + 1])
            for side in (-_SIDE, _SIDE)
        ]
        if label.inlines and candidates:
            self._requests.append((label, candidates))

    def position_labels(
        self, obstacles: Iterable[Shape], boxes: Iterable[Box], bounds: Box | None
    ) -> list[RichLabel]:
        """Return the labels, clear of the objects and of the other `obstacles` and `boxes`."""
        outlines = (
            outline + outline[:1] if shape.closed else outline
            for shape in (*obstacles, *self._lines)
            for outline in shape.outlines
        )
        positions = self._transform_points([item.points[0] for item in self._points])
        dots = (Box(x - 1, y - 1, x + 1, y + 1) for x, y in positions)
        placer = LabelPlacer(outlines, [*boxes, *dots], bounds)
        names = [
            (item.label, list(placer.iter_point_candidates(position)))
            for item, position in zip(self._points, positions, strict=True)
            if item.label.inlines
        ]
        early, late = self._requests[: self._early_count], self._requests[self._early_count :]
        return [placer.position_label(*request) for request in (*early, *names, *late)]

    def _transform_points(self, points: Iterable[Point]) -> Outline:
        return tuple(self._area.transform_point(*point) for point in points)

    def _add_line(self, item: PlaneObject, outline: Outline) -> None:
        self.shapes.append(Shape((outline,), _WEIGHT, dashes=_DASHES if item.is_dashed else ()))

    def _add_fill(self, outline: Outline, grey: int = _FILL_GREY) -> None:
        self.fills.append(Shape((outline,), 0.1, ink=grey, closed=True, fill=grey))

    def _draw_point(self, item: PlaneObject) -> Shape | None:
        """Return the dot of a point, or None where it would blunt a vertex or an arrow."""
        (centre,) = self._transform_points(item.points)
        if item.is_hollow:
            return Shape((make_circle(centre, 2.4),), 0.8, closed=True, fill=100)
        if item.points[0] in self._corners:
            return None
        return Shape((make_circle(centre, _POINT_RADIUS),), 0.3, closed=True, fill=0)

    def _draw_object(self, item: PlaneObject) -> Iterator[Candidate]:
        """Add the shapes of `item`, and yield the positions that its label may take."""
        if item.kind == "area":
            yield from self._draw_area(item)
            return
        points = self._transform_points(item.points)
        match item.kind:
            case "text":
                yield Candidate(points[0])
            case "polygon":
                self._add_line(item, points + points[:1])
                if item.is_shaded:
                    self._add_fill(points)
                yield from _iter_inner_candidates(_compute_centroid(points))
            case "circle" | "arc":
                yield from self._draw_arc(item, points)
            case "angle" | "right_angle":
                yield from self._draw_angle(item, points)
            case "line_through" | "ray":
                start, end = self._extend_line(points, is_ray=item.kind == "ray")
                self._add_line(item, (start, end))
                yield from self._iter_side_candidates(start, end, (0.92, 0.84, 0.08, 0.7, 0.2))
            case _:
                yield from self._draw_segments(item, points)

    def _draw_segments(self, item: PlaneObject, points: Outline) -> Iterator[Candidate]:
        if item.kind == "vector":
            shaft, head = make_arrow(points[0], points[1], 1.2)
            self.shapes += (replace(shaft, dashes=_DASHES if item.is_dashed else ()), head)
        else:
            self._add_line(item, points)
        for start, end in pairwise(points):
            direction = compute_direction(start, end)
            self._add_marks(
                _interpolate_point(start, end, 0.5), direction, item.mark_count, slant=0.35
            )
        yield from self._iter_side_candidates(points[0], points[1], (0.5, 0.4, 0.6, 0.28, 0.72))

    def _add_marks(self, centre: Point, direction: float, count: int, slant: float = 0) -> None:
        """Add `count` strokes across the line that passes `centre` in `direction`."""
        for index in range(count):
            middle = offset_point(centre, direction, 2.4 * (index - (count - 1) / 2))
            ends = (offset_point(middle, direction + _SIDE + slant, size) for size in (-3.2, 3.2))
            self.shapes.append(Shape((tuple(ends),), 0.7))

    def _iter_side_candidates(
        self, start: Point, end: Point, fractions: Sequence[float]
    ) -> Iterator[Candidate]:
        """Yield positions beside a segment, preferring the outside of its polygon or figure."""
        polygons = (each for each in self._polygons if start in each and end in each)
        inside = next(map(_compute_centroid, polygons), self._centroid)
        direction = compute_direction(start, end)
        for index, fraction in enumerate(fractions):
            anchor = _interpolate_point(start, end, fraction)
            for angle in (direction - _SIDE, direction + _SIDE):
                is_inwards = math.dist(offset_point(anchor, angle, 1), inside) < (
                    math.dist(anchor, inside) - 0.05
                )
                cost = index + 2.5 * is_inwards + math.sin(angle) / 10
                yield Candidate(anchor, angle, 3, cost)
                yield Candidate(anchor, angle, 6, cost + 0.5)

    def _extend_line(self, points: Outline, *, is_ray: bool) -> tuple[Point, Point]:
        """Return the ends, at the edges of the plot area, of the line through two `points`."""
        (start, end), (left, top, right, bottom) = points, self._area.bounds
        lowest, highest = -math.inf, math.inf
        for origin, target, edges in zip(start, end, ((left, right), (top, bottom)), strict=True):
            if origin != target:
                low, high = sorted((edge - origin) / (target - origin) for edge in edges)
                lowest, highest = max(lowest, low), min(highest, high)
        if math.isinf(highest):
            return start, end
        return _interpolate_point(start, end, 0 if is_ray else lowest), _interpolate_point(
            start, end, highest
        )

    def _draw_arc(self, item: PlaneObject, points: Outline) -> Iterator[Candidate]:
        outline, centre = self._transform_points(_trace_arc(item)), points[len(points) // 2]
        self._add_line(item, outline)
        if item.is_shaded:
            self._add_fill(outline if item.kind == "circle" else (centre, *outline))
        preferred = _ARC_SEGMENT_COUNT // (8 if item.kind == "circle" else 2)
        for index in range(0, _ARC_SEGMENT_COUNT, 6):
            angle = compute_direction(centre, outline[index])
            yield Candidate(outline[index], angle, 3, abs(index - preferred) / 12)

    def _draw_angle(self, item: PlaneObject, points: Outline) -> Iterator[Candidate]:
        first, vertex, last = points
        start, end = compute_direction(vertex, first), compute_direction(vertex, last)
        sweep = (end - start + math.pi) % math.tau - math.pi
        bisector, side = start + sweep / 2, min(math.dist(vertex, p) for p in (first, last))
        if item.kind == "right_angle":
            size = min(_RIGHT_ANGLE_SIZE, side / 2)
            corner = offset_point(vertex, start, size)
            outline: Outline = (
                corner,
                offset_point(corner, end, size),
                offset_point(vertex, end, size),
            )
            radius = size * math.sqrt(2)
        else:
            radius = min(_ANGLE_RADIUS * max(1, 0.7 / max(abs(sweep), 0.35)), side / 2)
            outline = make_arc(vertex, radius, start, sweep)
            self._add_fill((vertex, *outline))
            self._add_marks(
                offset_point(vertex, bisector, radius), bisector + _SIDE, item.mark_count
            )
        self.shapes.append(Shape((outline,), 0.7))
        width, height = measure_label(item.label)
        nearest = (
            radius + 2 + (abs(math.cos(bisector)) * width + abs(math.sin(bisector)) * height) / 2
        )
        for index in range(10):
            yield Candidate(offset_point(vertex, bisector, nearest + 3 * index), cost=index / 2)
        for angle, sign in ((start, -1), (end, 1)):
            outwards = angle + sign * math.copysign(_SIDE, sweep)
            yield Candidate(offset_point(vertex, angle, radius), outwards, 3, 6)

    def _draw_area(self, item: PlaneObject) -> Iterator[Candidate]:
        x_axis, y_axis = self._area.x, self._area.y
        start, end = max(item.points[0][0], x_axis.low), min(item.points[1][0], x_axis.high)
        if start >= end:
            return
        xs = (
            start + (end - start) * n / _AREA_INTERVAL_COUNT
            for n in range(_AREA_INTERVAL_COUNT + 1)
        )
        samples = ((x, [*(function(x) for function in item.functions), 0][:2]) for x in xs)
        # Separate areas with one label, such as two tails, are parts of one region.
        is_new_region = any(
            label != item.label or (low <= end and start <= high)
            for low, high, label in self._area_spans
        )
        grey = _AREA_GREYS[len(self._area_spans) % len(_AREA_GREYS) if is_new_region else 0]
        self._area_spans.append((start, end, item.label))
        columns: list[Outline] = []
        for is_undefined, group in groupby(samples, lambda sample: math.isnan(sum(sample[1]))):
            if not is_undefined:
                run = [
                    self._transform_points((x, min(max(y, y_axis.low), y_axis.high)) for y in ys)
                    for x, ys in group
                ]
                self._add_fill((*(top for top, _ in run), *(base for _, base in run[::-1])), grey)
                columns += run
        if not columns:
            return
        edges = zip((start, end), (columns[0], columns[-1]), strict=True)
        self.shapes.append(Shape(tuple(e for x, e in edges if x_axis.low < x < x_axis.high), 0.6))
        heights = [math.dist(*column) + 1e-9 for column in columns]
        centre_x = fmean((top[0] for top, _ in columns), heights)
        column = min(columns, key=lambda each: abs(each[0][0] - centre_x))
        yield Candidate(_compute_centroid(column))
        for index, angle in enumerate((-_SIDE, -_SIDE / 2, -1.5 * _SIDE)):
            for gap in (4, 10, 18):
                yield Candidate(
                    min(column, key=lambda point: point[1]), angle, gap, 2 + index / 2 + gap / 6
                )


def _iter_inner_candidates(centre: Point) -> Iterator[Candidate]:
    yield Candidate(centre)
    yield from (Candidate(centre, n * math.tau / 8, 3, 1) for n in range(8))
