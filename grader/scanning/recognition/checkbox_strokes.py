"""Classification of the pen strokes in one checkbox.

Points are (x, y) in pixels from the center of the checkbox, whose side length is `side`.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

import cv2
import numpy as np

from grader.scanning.imaging.geometry import LINE_TOLERANCE, Rectangle
from grader.scanning.imaging.regions import MIN_COMPONENT_SIZE, MIN_LEGIBLE_DARKNESS, ImageRegion
from grader.scanning.models import FloatArray, Mask

CheckboxState: TypeAlias = Literal["none", "tick", "cross", "scribble", "faint", "stray"]

_MAX_PEN_WIDTH_EMS = 0.28
_ANGLES = np.linspace(0, np.pi, 36, endpoint=False)
_NORMALS = np.stack([np.cos(_ANGLES), np.sin(_ANGLES)])


class _Stroke(NamedTuple):
    """A curve whose offset along `normal` is a polynomial in the position along its tangent."""

    normal: FloatArray
    coefficients: FloatArray
    width: float

    def project_onto_tangent(self, points: FloatArray) -> FloatArray:
        return np.asarray(points @ (-self.normal[1], self.normal[0]))

    def measure_offsets(self, points: FloatArray) -> FloatArray:
        """Return the signed distance of each of `points` from the curve."""
        curve = np.polyval(self.coefficients, self.project_onto_tangent(points))
        return np.asarray(points @ self.normal - curve)

    def find_inliers(self, points: FloatArray, side: int) -> Mask:
        """Return which `points` are on the stroke. The tolerance grows outside the checkbox."""
        overshoot = np.maximum(np.hypot(*points.T) - 0.5 * side, 0)
        is_near = abs(self.measure_offsets(points)) < self.width / 2 + 1.5 + 0.25 * overshoot
        return np.asarray(is_near & (overshoot < 0.9 * side))


def classify_checkbox(
    region: ImageRegion, checkbox: Rectangle, handwriting: Mask, em: float
) -> CheckboxState:
    """Return the state of `checkbox`, and clear the pixels of its strokes in `handwriting`.

    `handwriting` is a mask of `region`, and `em` is the font size in pixels.
    """
    if region.crop_to(checkbox.expand_by(-LINE_TOLERANCE - 1, -LINE_TOLERANCE - 1)).is_blank():
        return "none"
    indexes = np.argwhere(handwriting)
    center = np.add(checkbox[:2], checkbox[2:]) / 2 - 0.5 - region.bounds.origin
    points, side = np.asarray(indexes[:, ::-1] - center, float), checkbox.width
    near_points = points[abs(points).max(1) < 0.7 * side]
    strokes, outlier_count = _fit_strokes(near_points, side)
    extents = []
    for stroke in strokes:
        is_inlier = stroke.find_inliers(points, side)
        handwriting[*indexes[is_inlier].T] = False
        positions = stroke.project_onto_tangent(points[is_inlier]) / side
        extents.append((-positions.min(initial=0), positions.max(initial=0)))
    interior = region.crop_to(checkbox.expand_by(2 - LINE_TOLERANCE, 2 - LINE_TOLERANCE))
    if interior.measure_darkness() < MIN_LEGIBLE_DARKNESS:
        return "faint"
    if (
        not strokes
        or np.ptp(near_points, axis=0).max() < 0.4 * side
        or abs(near_points).max(1).min() > side / 5
    ):
        return "stray"
    is_cross = _is_cross(strokes, near_points, side)
    if (
        any(stroke.width > _MAX_PEN_WIDTH_EMS * em for stroke in strokes)
        or outlier_count >= MIN_COMPONENT_SIZE
        or _is_struck_out(strokes, np.array(extents), is_cross)
    ):
        return "scribble"
    return "cross" if is_cross else "tick"


def _fit_strokes(points: FloatArray, side: int) -> tuple[list[_Stroke], int]:
    """Return up to two strokes through `points`, and the number of points on neither."""
    strokes: list[_Stroke] = []
    while len(strokes) < 2 and len(points) >= MIN_COMPONENT_SIZE // 2:
        strokes.append(_fit_dominant_stroke(points))
        points = points[~strokes[-1].find_inliers(points, side)]
    return strokes, len(points)


def _fit_dominant_stroke(points: FloatArray) -> _Stroke:
    """Find the line with the most `points` by a Hough transform, and refine it to a parabola."""
    offsets = np.rint(points @ _NORMALS).astype(int)
    min_offset = offsets.min()
    votes = np.zeros((np.ptp(offsets) + 1, len(_ANGLES)), np.float32)
    np.add.at(votes, (offsets - min_offset, np.arange(len(_ANGLES))), 1)
    smoothed = cv2.GaussianBlur(votes, (1, 7), 0, sigmaY=1.5, borderType=cv2.BORDER_CONSTANT)
    angle_index, offset_index = cv2.minMaxLoc(smoothed)[3]
    normal = _NORMALS[:, angle_index]
    stroke = _Stroke(normal, np.array([offset_index + min_offset]), 3)
    positions = stroke.project_onto_tangent(points)
    for _ in range(3):
        is_near = abs(stroke.measure_offsets(points)) < stroke.width / 2 + 1.5
        powers = np.vander(positions[is_near], 3)
        # The ridge penalty keeps the curve from bending into the other stroke.
        coefficients = np.linalg.solve(
            powers.T @ powers + np.diag([3e4, 1, 1e-3]), powers.T @ (points[is_near] @ normal)
        )
        bin_counts = np.unique(positions[is_near] // 2, return_counts=True)[1]
        width = float(np.median(bin_counts)) / 2 if is_near.any() else 0
        stroke = _Stroke(normal, coefficients, width)
    return stroke


def _is_cross(strokes: Sequence[_Stroke], points: FloatArray, side: int) -> bool:
    """Return whether a second stroke extends to both sides of the first."""
    if len(strokes) < 2:
        return False
    offsets = strokes[0].measure_offsets(points[~strokes[0].find_inliers(points, side)])
    return bool(0.15 < (offsets > 0).mean() < 0.85)


def _is_struck_out(strokes: Sequence[_Stroke], extents: FloatArray, is_cross: bool) -> bool:
    """Return whether a stroke is horizontal, or is a slash that retraces a tick or a cross.

    `extents` has each stroke's length on either side of the center, in checkbox sides.
    """
    if any(abs(stroke.normal[0]) < 0.3 for stroke in strokes):
        return True
    if not is_cross:
        return bool(extents.min(1).max() > 0.8)
    min_width, max_width = sorted(stroke.width for stroke in strokes)
    min_length, max_length = sorted(extents.sum(1))
    # A stroke that is well over the checkbox's diagonal needs less asymmetry to count as a slash.
    if max_length > 1.8:
        return bool(max_width > 1.2 * min_width or max_length > min(1.1 * min_length, 2))
    return bool(max_width > 1.3 * min_width + 1 or max_length > 1.25 * min_length)
