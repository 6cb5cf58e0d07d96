"""The rectangle in which a plot's data are drawn."""

from collections.abc import Iterable

from msgspec import Struct

from grader.documents.plots.axes import Axis
from grader.documents.plots.label_placement import Box
from grader.text.nodes import Outline, Point

TOP_MARGIN = 6


class PlotArea(Struct, frozen=True):
    """The rectangle between the axes, which maps data coordinates to drawing coordinates."""

    x: Axis
    y: Axis
    left: float
    width: float
    height: float

    @property
    def bounds(self) -> Box:
        return Box(self.left, TOP_MARGIN, self.left + self.width, TOP_MARGIN + self.height)

    def transform_point(self, x: float, y: float) -> Point:
        x_fraction = (x - self.x.low) / (self.x.high - self.x.low)
        y_fraction = (self.y.high - y) / (self.y.high - self.y.low)
        x, y = self.left + x_fraction * self.width, TOP_MARGIN + y_fraction * self.height
        return round(x, 2), round(y, 2)

    def transform_outlines(self, lines: Iterable[Iterable[Point]]) -> tuple[Outline, ...]:
        return tuple(tuple(self.transform_point(*point) for point in line) for line in lines)

    def make_grid_lines(self, xs: Iterable[float], ys: Iterable[float]) -> tuple[Outline, ...]:
        vertical_lines = (((x, self.y.low), (x, self.y.high)) for x in xs)
        horizontal_lines = (((self.x.low, y), (self.x.high, y)) for y in ys)
        return self.transform_outlines((*vertical_lines, *horizontal_lines))
