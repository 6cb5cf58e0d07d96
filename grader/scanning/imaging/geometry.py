"""Rectangles on a rectified page, in pixels."""

from collections.abc import Sequence
from typing import NamedTuple

from grader.gradebook.page_layout import FieldArea
from grader.scanning.models import DPI


def to_pixels(points: float) -> int:
    """Convert a length in points to the nearest number of pixels."""
    return round(points * DPI / 72)


LINE_TOLERANCE = 6
"""The distance in pixels by which blur and misalignment can displace a printed line."""

CONTENT_LEFT = to_pixels(45)
"""Punched holes and fiducials are to the left of this x."""
TEXT_LEFT, TEXT_RIGHT = to_pixels(79), to_pixels(544)
"""The horizontal extent of the printed questions."""
RIGHT_MARGIN_LEFT, RIGHT_MARGIN_RIGHT = to_pixels(547), to_pixels(583)
"""The horizontal extent of the part of the right margin that is blank and that scanners capture."""


class Rectangle(NamedTuple):
    """An axis-aligned rectangle. `right` and `bottom` are exclusive."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def origin(self) -> tuple[int, int]:
        return self.left, self.top

    @property
    def slices(self) -> tuple[slice, slice]:
        """The NumPy index of the pixels inside."""
        return slice(self.top, self.bottom), slice(self.left, self.right)

    def expand_by(self, x: int, y: int) -> "Rectangle":
        """Return this rectangle with `x` added on the left and right, and `y` above and below."""
        return Rectangle(self.left - x, self.top - y, self.right + x, self.bottom + y)

    def translate_by(self, x: int, y: int) -> "Rectangle":
        return Rectangle(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def clip_to(self, bounds: "Rectangle") -> "Rectangle":
        """Return the intersection with `bounds`, which may be empty."""
        left, top = max(self.left, bounds.left), max(self.top, bounds.top)
        right, bottom = min(self.right, bounds.right), min(self.bottom, bounds.bottom)
        return Rectangle(left, top, max(left, right), max(top, bottom))

    def contains_rectangle(self, other: "Rectangle") -> bool:
        return (
            self.left <= other.left
            and other.right <= self.right
            and self.top <= other.top
            and other.bottom <= self.bottom
        )


def get_bounding_rectangle(*areas: FieldArea) -> Rectangle:
    """Return the smallest rectangle that contains `areas`."""
    return Rectangle(
        to_pixels(min(area.x for area in areas)),
        to_pixels(min(area.y for area in areas)),
        to_pixels(max(area.x + area.width for area in areas)),
        to_pixels(max(area.y + area.height for area in areas)),
    )


def select_fields(areas: Sequence[FieldArea], label: str) -> list[FieldArea]:
    """Return the areas of question `label`, except its space for working."""
    return [area for area in areas if area.label == label and area.kind != "work"]
