"""Estimation of a page's pose in an image from its fiducials, the six black squares."""

from itertools import combinations
from math import dist
from typing import NamedTuple

import cv2
import numpy as np

from grader.gradebook.page_codes import (
    FIDUCIAL_CENTERS,
    FIDUCIAL_SIDE,
    PAGE_SIZE,
    POINTS_PER_MM,
    QR_CORNER,
    QR_SIDE,
)
from grader.scanning.imaging.illumination import normalize_illumination
from grader.scanning.imaging.operations import downsample_image, make_kernel
from grader.scanning.models import FloatArray, GrayImage

UNIT_SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])
_QR_PAGE_CORNERS = QR_CORNER + UNIT_SQUARE * QR_SIDE
_FIDUCIALS = np.array(FIDUCIAL_CENTERS)
_MAX_CANDIDATE_SQUARES = 13
_MAX_POSES = 6
# Photographed paper is not flat.
_POSITION_TOLERANCE = 5 * POINTS_PER_MM


class Pose(NamedTuple):
    """A homography from page points to image pixels, and the matches that it was fitted to."""

    matrix: FloatArray
    page_points: FloatArray
    image_points: FloatArray


def project_points(matrix: FloatArray, points: FloatArray) -> FloatArray:
    """Apply the homography `matrix`, or each of a stack of homographies, to `points`."""
    homogeneous = np.append(points, np.ones((len(points), 1)), axis=1) @ matrix.swapaxes(-1, -2)
    with np.errstate(all="ignore"):
        return np.asarray(homogeneous[..., :2] / homogeneous[..., 2:])


def estimate_poses(image: GrayImage, qr_corners: FloatArray | None) -> list[Pose]:
    """Return the plausible poses of a page in `image`, best first.

    Each match of four detected squares with four fiducials is a hypothesis, which is scored by the
    remaining fiducials. The QR code at `qr_corners` counts as one more fiducial.
    """
    image_points, image_sides = _detect_squares(image, qr_corners)
    page_points, page_sides = _FIDUCIALS, np.full(len(_FIDUCIALS), FIDUCIAL_SIDE)
    if qr_corners is not None:
        image_points = np.vstack([image_points, qr_corners.mean(0)])
        image_sides = np.append(image_sides, _measure_side(qr_corners))
        page_points = np.vstack([page_points, _QR_PAGE_CORNERS.mean(0)])
        page_sides = np.append(page_sides, QR_SIDE)
    if len(image_points) < 4 or not len(quadrilaterals := _list_quadrilaterals(image_points)):
        return []
    matrices = _list_hypotheses(page_points, quadrilaterals, qr_corners)
    scales, skews = _measure_scale_and_skew(matrices, page_points)
    matrices, scales, skews = (array[skews < 0.5] for array in (matrices, scales, skews))
    projected = project_points(matrices, page_points)
    distances = np.linalg.norm(projected[:, :, None] - image_points, axis=3)
    nearest, position_errors = distances.argmin(2), distances.min(2) / scales / _POSITION_TOLERANCE
    size_errors = abs(np.log(image_sides[nearest] / scales / page_sides))
    inliers = (position_errors < 1) & (size_errors < 0.35)
    scores = (inliers * (1 - position_errors / 3 - size_errors)).sum(1) - skews
    poses_by_matching: dict[bytes, Pose] = {}
    for index in np.argsort(-scores)[:200]:
        is_inlier = inliers[index]
        matching = np.where(is_inlier, nearest[index], -1).tobytes()
        source, target = page_points[is_inlier], image_points[nearest[index][is_inlier]]
        is_new = matching not in poses_by_matching
        if is_new and len(source) >= 4 and len(_list_quadrilaterals(source)):
            matrix = cv2.findHomography(source, target)[0]
            poses_by_matching[matching] = Pose(matrix, source, target)
            if len(poses_by_matching) == _MAX_POSES:
                break
    return [pose for pose in poses_by_matching.values() if pose.matrix is not None]


def estimate_similarity_pose(image: GrayImage, qr_corners: FloatArray) -> Pose | None:
    """Return a pose without perspective, or None if fewer than two fiducials are found.

    This registers a page that has lost all the fiducials of one side.
    """
    centers, _ = _detect_squares(image, qr_corners)
    if not len(centers):
        return None
    page_points, image_points = [_QR_PAGE_CORNERS.mean(0)], [qr_corners.mean(0)]
    matrix = _fit_similarity(_QR_PAGE_CORNERS, qr_corners)
    # Each match refines the prediction for the next fiducial, which is further from the QR code.
    for fiducial in sorted(_FIDUCIALS, key=lambda point: dist(point, page_points[0])):
        expected = project_points(matrix, fiducial[None])[0]
        nearest = centers[np.linalg.norm(centers - expected, axis=1).argmin()]
        tolerance = 0.08 * dist(expected, image_points[0]) + 0.1 * _measure_side(qr_corners)
        if dist(nearest, expected) < tolerance:
            page_points.append(fiducial)
            image_points.append(nearest)
            matrix = _fit_similarity(
                np.vstack([_QR_PAGE_CORNERS, page_points]), np.vstack([qr_corners, image_points])
            )
    if len(page_points) < 3:
        return None
    return Pose(matrix, np.array(page_points), np.array(image_points))


def _fit_similarity(source: FloatArray, target: FloatArray) -> FloatArray:
    """Return the least-squares similarity transform, fitted as the complex map `a z + b`."""
    a, b = np.polyfit(source @ (1, 1j), target @ (1, 1j), 1)
    return np.array([[a.real, -a.imag, b.real], [a.imag, a.real, b.imag], [0, 0, 1]])


def _detect_squares(
    image: GrayImage, qr_corners: FloatArray | None
) -> tuple[FloatArray, FloatArray]:
    """Return the centers and side lengths of the isolated solid squares, best first."""
    factor = max(1, round(max(image.shape) / 1700))
    normalized = normalize_illumination(downsample_image(image, factor))
    expected_side = max(normalized.shape) / PAGE_SIZE[1] * FIDUCIAL_SIDE
    min_side, max_side = 0.3 * expected_side, 1.6 * expected_side
    if qr_corners is not None:
        expected_side = _measure_side(qr_corners) / factor * FIDUCIAL_SIDE / QR_SIDE
        min_side, max_side = 0.55 * expected_side, 1.8 * expected_side
    # The opening removes text, and any pen stroke that crosses a fiducial.
    kernel = make_kernel(max(3, round(0.3 * expected_side)) | 1)
    solid = cv2.morphologyEx((normalized < 150).view(np.uint8), cv2.MORPH_OPEN, kernel)
    squares = []
    for contour in cv2.findContours(solid, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
        _, (width, height), _ = cv2.minAreaRect(contour)
        moments = cv2.moments(contour)
        area = moments["m00"]
        side = area**0.5 + 1
        if not (min_side < side < max_side and area and 0.55 < width / height < 1.8):
            continue
        x, y = moments["m10"] / area, moments["m01"] / area
        neighborhood = cv2.getRectSubPix(normalized, (round(2.6 * side),) * 2, (x, y)) < 150
        isolation, fill_ratio = side**2 / max(1, neighborhood.sum()), area / (width * height)
        if 0.6 < isolation < 1.3 and fill_ratio > 0.7:
            squares.append((fill_ratio + min(isolation, 1), x, y, side))
    best = np.array(sorted(squares, reverse=True)[:_MAX_CANDIDATE_SQUARES]).reshape(-1, 4)
    return (best[:, 1:3] + 0.5) * factor - 0.5, best[:, 3] * factor


def _measure_side(corners: FloatArray) -> float:
    return float(cv2.contourArea(corners.astype(np.float32)) ** 0.5)


def _list_quadrilaterals(points: FloatArray) -> FloatArray:
    """Return each subset of four `points` that is convex and far from degenerate, clockwise."""
    subsets = points[np.array(list(combinations(range(len(points)), 4)))]
    centered = subsets - subsets.mean(1, keepdims=True)
    order = np.arctan2(centered[..., 1], centered[..., 0]).argsort(1)
    subsets = np.take_along_axis(subsets, order[..., None], axis=1)
    edges = np.roll(subsets, -1, axis=1) - subsets
    corner_areas = _compute_cross_product(edges, np.roll(edges, -1, axis=1))
    return np.asarray(subsets[corner_areas.min(1) > 0.1 * (edges**2).sum(2).max(1)])


def _list_hypotheses(
    page_points: FloatArray, image_quadrilaterals: FloatArray, qr_corners: FloatArray | None
) -> FloatArray:
    """Return the homographies from any four `page_points` to any of `image_quadrilaterals`.

    Those that disagree with `qr_corners` are omitted.
    """
    rotations = np.concatenate([np.roll(image_quadrilaterals, shift, axis=1) for shift in range(4)])
    page_to_basis = np.linalg.inv(_compute_basis_homographies(_list_quadrilaterals(page_points)))
    matrices = (_compute_basis_homographies(rotations)[:, None] @ page_to_basis).reshape(-1, 3, 3)
    if qr_corners is not None:
        errors = np.linalg.norm(project_points(matrices, _QR_PAGE_CORNERS) - qr_corners, axis=2)
        matrices = matrices[errors.max(1) < 0.3 * _measure_side(qr_corners)]
    return np.asarray(matrices)


def _compute_cross_product(a: FloatArray, b: FloatArray) -> FloatArray:
    return a[..., 0] * b[..., 1] - a[..., 1] * b[..., 0]


def _compute_basis_homographies(quadrilaterals: FloatArray) -> FloatArray:
    """Return the homography from the projective basis to each of `quadrilaterals`."""
    ones = np.ones((len(quadrilaterals), 4, 1))
    columns = np.append(quadrilaterals, ones, axis=2).swapaxes(1, 2)
    weights = np.linalg.solve(columns[..., :3], columns[..., 3:])
    return np.asarray(columns[..., :3] * weights.swapaxes(1, 2))


def _measure_scale_and_skew(
    matrices: FloatArray, points: FloatArray
) -> tuple[FloatArray, FloatArray]:
    """Return each homography's scale at each of `points`, and its largest skew among them."""
    origins = project_points(matrices, points)
    x_axes, y_axes = (project_points(matrices, points + step) - origins for step in np.eye(2))
    with np.errstate(all="ignore"):
        scales = np.sqrt(_compute_cross_product(x_axes, y_axes))
        skews = np.linalg.norm(y_axes - x_axes[..., ::-1] * (-1, 1), axis=2) / scales
    return scales, skews.max(1)
