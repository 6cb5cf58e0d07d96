"""Regions of a rectified page, and their connected components."""

from typing import NamedTuple

import cv2
import numpy as np

from grader.gradebook.page_codes import FIDUCIAL_CENTERS, FIDUCIAL_SIDE
from grader.scanning.imaging.geometry import LINE_TOLERANCE, Rectangle, to_pixels
from grader.scanning.imaging.operations import compute_quantile, convert_to_ink, make_kernel
from grader.scanning.models import GrayImage, InkImage, Mask

MIN_LEGIBLE_DARKNESS = 0.33
"""Handwriting whose darkness is below this is reported as faint."""

MIN_COMPONENT_SIZE = 14
"""A connected component with fewer pixels is dust."""

_MIN_STROKE_DENSITY = 0.08


class ImageRegion(NamedTuple):
    """The ink inside `bounds`. `foreground` is true where it exceeds the noise of the paper."""

    bounds: Rectangle
    ink: InkImage
    foreground: Mask

    def crop_to(self, rectangle: Rectangle) -> "ImageRegion":
        """Return a view of the part of this region inside `rectangle`, in page coordinates."""
        bounds = rectangle.clip_to(self.bounds)
        index = bounds.translate_by(-self.bounds.left, -self.bounds.top).slices
        return ImageRegion(bounds, self.ink[index], self.foreground[index])

    def list_component_bounds(self) -> list[Rectangle]:
        """Return the bounds of each connected component except dust, in page coordinates."""
        return [
            bounds.translate_by(*self.bounds.origin)
            for bounds, size in find_components(self.foreground)
            if size >= MIN_COMPONENT_SIZE
        ]

    def is_blank(self) -> bool:
        return not self.list_component_bounds()

    def measure_darkness(self) -> float:
        """Return the 90th percentile of the ink density in the foreground, or 0 if it is empty."""
        return compute_quantile(self.ink[self.foreground], 0.9) if self.foreground.any() else 0

    def segment_strokes(self) -> Mask:
        """Threshold at half the local maximum, so that stroke widths ignore darkness and blur."""
        local_maximum = cv2.dilate(self.ink, make_kernel(7))
        is_dark = (self.ink > local_maximum / 2) & (self.ink > _MIN_STROKE_DENSITY)
        return np.asarray(self.foreground & is_dark)


class ConnectedComponent(NamedTuple):
    """`bounds` is relative to the mask that holds the component, and `size` is in pixels."""

    bounds: Rectangle
    size: int


def extract_region(page: GrayImage, rectangle: Rectangle) -> ImageRegion:
    """Return the part of the rectified `page` in `rectangle`, with fiducials as background."""
    bounds = rectangle.clip_to(Rectangle(0, 0, page.shape[1], page.shape[0]))
    ink = convert_to_ink(page[bounds.slices])
    smoothed = cv2.blur(ink, (3, 3))
    first_decile, median = (compute_quantile(smoothed[::7, ::7], rank) for rank in (0.1, 0.5))
    foreground = smoothed > median + max(0.05, 4 * (median - first_decile))
    region = ImageRegion(bounds, ink - np.float32(median), foreground)
    for fiducial in list_fiducial_bounds(rectangle):
        region.crop_to(fiducial).foreground[:] = False
    return region


def list_fiducial_bounds(rows: Rectangle) -> list[Rectangle]:
    """Return the bounds, with a tolerance, of the fiducials that overlap `rows` vertically."""
    radius = to_pixels(FIDUCIAL_SIDE / 2) + LINE_TOLERANCE
    centers = ((to_pixels(x), to_pixels(y)) for x, y in FIDUCIAL_CENTERS)
    return [
        Rectangle(x, y, x, y).expand_by(radius, radius)
        for x, y in centers
        if rows.top - radius < y < rows.bottom + radius
    ]


def find_components(mask: Mask) -> list[ConnectedComponent]:
    """Return the 8-connected components of `mask`."""
    if not mask.any():
        return []
    statistics = cv2.connectedComponentsWithStats(mask.astype(np.uint8))[2][1:].tolist()
    return [
        ConnectedComponent(Rectangle(x, y, x + width, y + height), size)
        for x, y, width, height, size in statistics
    ]


def find_component_bounds(mask: Mask) -> list[Rectangle]:
    """Return only the bounds of `find_components`, which is ten times faster on solid shapes."""
    contours, hierarchy = cv2.findContours(
        mask.view(np.uint8), cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE
    )
    # The contour of a hole has a parent.
    outlines = (contour for index, contour in enumerate(contours) if hierarchy[0, index, 3] < 0)
    return [
        Rectangle(x, y, x + width, y + height)
        for x, y, width, height in map(cv2.boundingRect, outlines)
    ]


def find_border_edges(region: ImageRegion, box: Rectangle) -> tuple[Rectangle, Rectangle]:
    """Return the inner and outer edges of the printed border whose nominal position is `box`."""
    bounds, _, mask = region.crop_to(box.expand_by(LINE_TOLERANCE, LINE_TOLERANCE))
    sides = (mask.T, mask, mask.T[::-1], mask[::-1])
    inner, outer = (
        Rectangle(
            bounds.left + left, bounds.top + top, bounds.right - right, bounds.bottom - bottom
        )
        for left, top, right, bottom in zip(*map(_find_top_line, sides), strict=True)
    )
    return inner, outer


def _find_top_line(mask: Mask) -> tuple[int, int]:
    """Return the row indexes below and above the horizontal line along the top of `mask`."""
    band = mask[: 2 * LINE_TOLERANCE + 1, 2 * LINE_TOLERANCE : -2 * LINE_TOLERANCE]
    segment_count = max(1, band.shape[1] // 60)
    length = band.shape[1] // segment_count
    segments = band[:, : segment_count * length].reshape(len(band), segment_count, length)
    rows = np.flatnonzero(segments.sum(2).max(1) > 0.6 * length)
    return (int(rows[-1]) + 2, int(rows[0]) - 1) if rows.size else (2 * LINE_TOLERANCE - 2, 2)
