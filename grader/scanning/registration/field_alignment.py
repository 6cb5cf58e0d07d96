"""Fine alignment of a roughly rectified page with the printed borders of its fields.

Lengths are in pixels unless stated otherwise.
"""

from collections.abc import Iterator, Sequence
from typing import cast

import cv2
import numpy as np

from grader.gradebook.page_layout import FieldArea
from grader.scanning.models import PIXELS_PER_POINT, FloatArray, GrayImage
from grader.scanning.registration.fiducials import UNIT_SQUARE

_BORDERED_KINDS = ("number", "words", "cell", "tick")
_SEARCH_RADIUS = 20
_CLEARANCE = 5
_TEMPLATE_WIDTH = 60
_BORDER_TOLERANCE = 3
_MIN_BORDER_DARKNESS = 14
_MIN_DISPLACEMENT = 1.5
_CORRELATION_LENGTH = 550
_NOISE_VARIANCE = 0.003
_GRID_STEP = 32
_SEARCH_OFFSETS = np.indices((2 * _SEARCH_RADIUS + 1,) * 2) - _SEARCH_RADIUS
# Favors the printed border over a frame that a student drew around it.
_PROXIMITY_WEIGHTS = 1 / (1 + (_SEARCH_OFFSETS**2).sum(0) / 150)


def get_corners(area: FieldArea) -> FloatArray:
    """Return the corners of `area` in points, clockwise from the top left."""
    return np.asarray(UNIT_SQUARE * (area.width, area.height) + (area.x, area.y))


def select_bordered_areas(areas: Sequence[FieldArea]) -> list[FieldArea]:
    """Return the `areas` that are printed with a solid border."""
    return [area for area in areas if area.kind in _BORDERED_KINDS]


def align_fields(
    page: GrayImage,
    areas: Sequence[FieldArea],
    fiducial_positions: FloatArray,
    fiducial_displacements: FloatArray,
) -> GrayImage:
    """Warp `page` to undo the curl of the paper or the slip of a document feeder.

    Gaussian process regression interpolates the displacements of the fiducials and the borders.
    """
    matches = [match for area in select_bordered_areas(areas) for match in _match_ends(page, area)]
    positions = np.vstack([fiducial_positions, *(position for position, _ in matches)])
    displacements = np.vstack([fiducial_displacements, *(shift for _, shift in matches)])
    covariance = _compute_covariance(positions, positions)
    noise = np.full(len(positions), _NOISE_VARIANCE)
    # Iterative reweighting suppresses the outliers that handwriting causes.
    for _ in range(4):
        weights = np.linalg.solve(covariance + np.diag(noise), displacements)
        residuals = np.linalg.norm(covariance @ weights - displacements, axis=1)
        noise = _NOISE_VARIANCE * (1 + (residuals / 1.5) ** 4)
    if abs(covariance @ weights).max() < _MIN_DISPLACEMENT:
        return page
    height, width = page.shape
    rows, columns = np.mgrid[-1 : height // _GRID_STEP + 2, -1 : width // _GRID_STEP + 2]
    nodes = (np.dstack([columns, rows]) + 0.5) * _GRID_STEP - 0.5
    node_displacements = _compute_covariance(nodes.reshape(-1, 2), positions) @ weights
    sources = (nodes + node_displacements.reshape(nodes.shape)).astype(np.float32)
    pixel_map = cv2.resize(sources, None, fx=_GRID_STEP, fy=_GRID_STEP)
    pixel_map = pixel_map[_GRID_STEP : _GRID_STEP + height, _GRID_STEP : _GRID_STEP + width]
    return cast(GrayImage, cv2.remap(page, pixel_map, None, cv2.INTER_LINEAR, borderValue=255))


def has_border(page: GrayImage, area: FieldArea) -> bool:
    """Return whether all four sides of `area` are printed on `page` at their expected position."""
    left, top, right, bottom = _get_edges(area)
    radius = _BORDER_TOLERANCE
    bands = [_sample_darkness(page, left, y - radius, right, y + radius) for y in (top, bottom)]
    bands += [_sample_darkness(page, x - radius, top, x + radius, bottom).T for x in (left, right)]
    return all(
        (cv2.blur(band, (9, 1)).max(0) > _MIN_BORDER_DARKNESS).mean() > 0.85 for band in bands
    )


def has_bottom_rule(page: GrayImage, area: FieldArea) -> bool:
    """Return whether a dotted line is printed along the bottom of `area`."""
    left, _, right, bottom = _get_edges(area)
    band = _sample_darkness(page, left, bottom - 2 * _CLEARANCE, right, bottom + 2 * _CLEARANCE)
    # The dots are too faint to detect without averaging along the line.
    profiles = cv2.resize(band, (12, len(band)), interpolation=cv2.INTER_AREA)
    return bool((profiles.max(0) - np.median(profiles, axis=0) > 4).mean() > 0.8)


def _compute_covariance(first: FloatArray, second: FloatArray) -> FloatArray:
    """Return the Matérn 3/2 covariance between each point of `first` and each of `second`."""
    differences = (first[:, None, axis] - second[:, axis] for axis in (0, 1))
    distance = np.hypot(*differences) / _CORRELATION_LENGTH
    return np.asarray((1 + distance) * np.exp(-distance))


def _get_edges(area: FieldArea) -> tuple[int, int, int, int]:
    corners = np.rint(get_corners(area) * PIXELS_PER_POINT - 0.5).astype(int)
    (left, top), _, (right, bottom), _ = corners
    return left, top, right, bottom


def _sample_darkness(page: GrayImage, left: int, top: int, right: int, bottom: int) -> FloatArray:
    """Return 255 minus the gray levels within the inclusive bounds, which may exceed `page`."""
    size, center = (right - left + 1, bottom - top + 1), ((left + right) / 2, (top + bottom) / 2)
    return 255 - cv2.getRectSubPix(page, size, center).astype(np.float32)


def _match_ends(page: GrayImage, area: FieldArea) -> Iterator[tuple[FloatArray, FloatArray]]:
    """Yield the expected position and the displacement of each end of the border of `area`."""
    left, top, right, bottom = _get_edges(area)
    width, margin = min(_TEMPLATE_WIDTH, right - left), _SEARCH_RADIUS + _CLEARANCE
    for start, side in ((left, 0), (right - width, -1)):
        sides = [side] if width == _TEMPLATE_WIDTH else [0, -1]
        template = _make_border_template(width, bottom - top, sides)
        window = _sample_darkness(
            page, start - margin, top - margin, start + width + margin, bottom + margin
        )
        # The square root keeps bold handwriting from outweighing a thin border.
        scores = cv2.matchTemplate(np.sqrt(window), template, cv2.TM_CCORR)
        scores = cv2.GaussianBlur(scores, (0, 0), 0.8) * _PROXIMITY_WEIGHTS
        _, best_score, _, best_offset = cv2.minMaxLoc(scores)
        if best_score > 0:
            rows, columns = np.nonzero(template > 0)
            position = np.array([start + columns.mean(), top + rows.mean()]) - _CLEARANCE
            yield position, np.array(best_offset) - _SEARCH_RADIUS


def _make_border_template(width: int, height: int, sides: list[int]) -> FloatArray:
    """Return a template that is positive on the border and negative just outside it.

    It also matches a filled square. `sides` holds 0 for the left side and -1 for the right side.
    """
    template = np.zeros((height + 1 + 2 * _CLEARANCE, width + 1 + 2 * _CLEARANCE), np.float32)
    inside = slice(_CLEARANCE, -_CLEARANCE)
    border = template[inside, inside]
    border[[0, -1]] = border[:, sides] = 1
    template[[0, -1], inside] = template[inside, sides] = -0.7
    return template
