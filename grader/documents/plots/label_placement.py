"""Placement of labels so that they cover neither the lines of a drawing nor each other."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from grader.text.drawing import compute_direction, measure_label
from grader.text.nodes import Outline, Paragraph, Point, RichLabel, Shape

_CLEARANCE = 1.5
_LINE_COST = 10
_OVERLAP_COST = 30


class Box(NamedTuple):
    """A rectangle whose sides are horizontal and vertical."""

    left: float
    top: float
    right: float
    bottom: float

    def overlaps(self, other: "Box") -> bool:
        return (
            self.left < other.right
            and other.left < self.right
            and self.top < other.bottom
            and other.top < self.bottom
        )

    def contains(self, other: "Box") -> bool:
        return (
            self.left <= other.left
            and other.right <= self.right
            and self.top <= other.top
            and other.bottom <= self.bottom
        )

    def is_crossed_by(self, start: Point, end: Point) -> bool:
        """Return whether the segment from `start` to `end` meets the rectangle."""
        (x1, y1), (x2, y2) = start, end
        if not self.overlaps(Box(min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2))):
            return False
        sides = [
            (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)
            for x in (self.left, self.right)
            for y in (self.top, self.bottom)
        ]
        return min(sides) <= 0 <= max(sides)


class Candidate(NamedTuple):
    """A position of a label: `gap` away from `anchor`, in the direction `angle` in radians.

    Without an `angle`, the label is centred on `anchor`. The lowest `cost` is preferred.
    """

    anchor: Point
    angle: float | None = None
    gap: float = 0
    cost: float = 0


def make_label_box(centre: Point, text: Paragraph) -> Box:
    (x, y), (width, height) = centre, measure_label(text)
    dx, dy = width / 2 + _CLEARANCE, height / 2 + _CLEARANCE
    return Box(x - dx, y - dy, x + dx, y + dy)


def clear_grid(grid: Shape, labels: Sequence[RichLabel]) -> Shape:
    """Return the horizontal and vertical lines of `grid`, interrupted behind centred `labels`."""
    lines = list(grid.outlines)
    for label in labels:
        box = make_label_box((label.x, label.y), label.text)
        lines = [piece for start, end in lines for piece in _cut_line(start, end, box)]
    return replace(grid, outlines=tuple(lines))


def _cut_line(start: Point, end: Point, box: Box) -> list[Outline]:
    (left, top), (right, bottom) = sorted((start, end))
    if not box.overlaps(Box(left, top, right, bottom)):
        return [(start, end)]
    if left == right:
        pieces = [((left, top), (left, box.top)), ((left, box.bottom), (left, bottom))]
    else:
        pieces = [((left, top), (box.left, top)), ((box.right, top), (right, top))]
    return [(first, last) for first, last in pieces if first < last]


class LabelPlacer:
    """Places labels one at a time among `outlines` and `boxes`, within `bounds` if any."""

    def __init__(
        self, outlines: Iterable[Outline], boxes: Iterable[Box], bounds: Box | None
    ) -> None:
        self._segments = [segment for outline in outlines for segment in pairwise(outline)]
        self._boxes, self._bounds = list(boxes), bounds

    def position_label(self, text: Paragraph, candidates: Iterable[Candidate]) -> RichLabel:
        """Return `text` at the candidate whose own cost and collisions cost least."""
        options = sorted((each.cost, _compute_centre(each, text)) for each in candidates)
        boxes = [make_label_box(centre, text) for _, centre in options]
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        region = Box(min(lefts), min(tops), max(rights), max(bottoms))
        segments = [segment for segment in self._segments if region.is_crossed_by(*segment)]
        best_cost, best_index = math.inf, 0
        for index, ((cost, _), box) in enumerate(zip(options, boxes, strict=True)):
            if cost >= best_cost:
                break
            is_outside = self._bounds is not None and not self._bounds.contains(box)
            total = cost + _OVERLAP_COST * (is_outside + sum(map(box.overlaps, self._boxes)))
            total += _LINE_COST * any(box.is_crossed_by(*segment) for segment in segments)
            if total < best_cost:
                best_cost, best_index = total, index
        self._boxes.append(boxes[best_index])
        x, y = options[best_index][1]
        return RichLabel(round(x, 2), round(y, 2), text)

    def iter_point_candidates(self, point: Point) -> Iterator[Candidate]:
        """Yield positions around `point`, preferring the widest angle between its lines."""
        near = Box(point[0] - 0.7, point[1] - 0.7, point[0] + 0.7, point[1] + 0.7)
        directions = sorted(
            compute_direction(point, end)
            for segment in self._segments
            if near.is_crossed_by(*segment)
            for end in segment
            if math.dist(point, end) > 1
        )
        preferred = _find_widest_gap(directions)
        for gap, gap_cost in ((3.5, 0), (7, 2), (12, 5)):
            for index in range(-8, 8):
                cost = gap_cost + abs(index) / 4
                yield Candidate(point, preferred + index * math.tau / 16, gap, cost)


def _find_widest_gap(directions: Sequence[float]) -> float:
    """Return the bisector of the widest angle between the sorted `directions`."""
    if not directions:
        return -math.pi / 4
    gaps = pairwise([*directions, directions[0] + math.tau])
    # Of two equal angles, the upper one wins.
    start, end = max(gaps, key=lambda gap: gap[1] - gap[0] - math.sin(sum(gap) / 2) / 50)
    return (start + end) / 2


def _compute_centre(candidate: Candidate, text: Paragraph) -> Point:
    """Return the centre of `text` when its nearest side or corner is `gap` from the anchor."""
    (x, y), angle = candidate.anchor, candidate.angle
    if angle is None:
        return x, y
    (width, height), dx, dy = measure_label(text), math.cos(angle), math.sin(angle)
    # The side nearest to the anchor slides along it until a corner is nearest.
    x_share, y_share = (max(-1, min(1, 1.6 * component)) for component in (dx, dy))
    return (
        x + candidate.gap * dx + x_share * width / 2,
        y + candidate.gap * dy + y_share * height / 2,
    )
