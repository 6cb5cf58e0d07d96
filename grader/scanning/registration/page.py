"""Identification and rectification of the page in an image. All functions are thread-safe."""

from collections.abc import Iterator, Sequence
from typing import cast

import cv2
import numpy as np
import zxingcpp
from msgspec import Struct

from grader.errors import InputError
from grader.gradebook.page_codes import (
    PAGE_SIZE,
    POINTS_PER_MM,
    QR_CORNER,
    QR_SIDE,
    parse_qr_payload,
)
from grader.gradebook.page_layout import FieldArea
from grader.scanning.imaging.illumination import normalize_illumination
from grader.scanning.imaging.operations import downsample_image, make_kernel
from grader.scanning.models import PIXELS_PER_POINT, FloatArray, GrayImage, PageId
from grader.scanning.registration.fiducials import (
    UNIT_SQUARE,
    Pose,
    estimate_poses,
    estimate_similarity_pose,
    project_points,
)
from grader.scanning.registration.field_alignment import (
    align_fields,
    get_corners,
    has_border,
    has_bottom_rule,
    select_bordered_areas,
)

_RECTIFIED_SIZE = tuple(round(side * PIXELS_PER_POINT) for side in PAGE_SIZE)
_PIXELS_TO_POINTS = (
    np.array([[1, 0, 0.5], [0, 1, 0.5], [0, 0, PIXELS_PER_POINT]]) / PIXELS_PER_POINT
)
_QR_PATCH_SIDE = 240
# The limit leaves room for the watermark of a scanning app.
_MAX_CHARACTERS_OUTSIDE_PAGE = 40
_PAGE_EDGE_TOLERANCE = 4 * POINTS_PER_MM


class QrCode(Struct, frozen=True):
    """A decoded QR code. `corners` are in image pixels, clockwise from the code's top left."""

    page_id: PageId
    corners: FloatArray


def find_qr_code(image: GrayImage) -> QrCode | None:
    """Return the page's QR code, or None. Raise InputError if `image` shows a second page."""
    qr_codes = _search_qr_codes(image)
    if len(qr_codes) > 1 or (qr_codes and _has_second_page(image, qr_codes[0])):
        raise InputError("scan.multiple_pages")
    return qr_codes[0] if qr_codes else None


def rectify_page(
    image: GrayImage, areas: Sequence[FieldArea], qr_code: QrCode | None
) -> GrayImage | None:
    """Return the page in `image` at `DPI` on a white background.

    Return None unless all `areas` are inside `image` and printed at their expected position.
    Raise InputError if `image` shows a second page.
    """
    boxes = select_bordered_areas(areas)
    # A copier may drop dotted lines, so they are required only if no QR code gives the layout.
    ruled_areas = [] if qr_code else [area for area in areas if area.kind == "lines"]
    for pose in _list_candidate_poses(image, qr_code, has_boxes=bool(boxes)):
        outlines = (project_points(pose.matrix, get_corners(area)) for area in areas)
        if not all(_is_inside_image(outline, image) for outline in outlines):
            continue
        page = _apply_pose(image, pose, areas)
        if all(has_border(page, area) for area in boxes) and all(
            has_bottom_rule(page, area) for area in ruled_areas
        ):
            if _count_characters_outside_page(image, pose) > _MAX_CHARACTERS_OUTSIDE_PAGE:
                raise InputError("scan.multiple_pages")
            return page
    return None


def _list_candidate_poses(
    image: GrayImage, qr_code: QrCode | None, *, has_boxes: bool
) -> list[Pose]:
    poses = estimate_poses(image, qr_code.corners if qr_code else None)
    if not qr_code and _has_disjoint_poses(poses):
        raise InputError("scan.multiple_pages")
    # Any four points fit a homography, so a fifth point or the boxes must confirm it.
    min_point_count = max([4 if has_boxes else 5, *(len(pose.page_points) - 1 for pose in poses)])
    poses = [pose for pose in poses if len(pose.page_points) >= min_point_count]
    if poses or not qr_code:
        return poses
    pose = estimate_similarity_pose(image, qr_code.corners)
    return [pose] if pose and (has_boxes or len(pose.page_points) > 3) else []


def _apply_pose(image: GrayImage, pose: Pose, areas: Sequence[FieldArea]) -> GrayImage:
    residuals = project_points(np.linalg.inv(pose.matrix), pose.image_points) - pose.page_points
    page = _warp_image(image, pose.matrix @ _PIXELS_TO_POINTS, _RECTIFIED_SIZE)
    return align_fields(
        normalize_illumination(page),
        areas,
        pose.page_points * PIXELS_PER_POINT,
        residuals * PIXELS_PER_POINT,
    )


def _search_qr_codes(image: GrayImage) -> list[QrCode]:
    """Decode a downsampled `image`, then `image` itself, then enhanced patches, until one works."""
    factor = max(1, round(max(image.shape) / 1900))
    qr_codes = _decode_qr_codes(downsample_image(image, factor), np.diag([factor, factor, 1.0]))
    if not qr_codes and factor > 1:
        qr_codes = _decode_qr_codes(image, np.eye(3))
    if not qr_codes:
        attempts = (_decode_qr_codes(patch, matrix) for patch, matrix in _iter_qr_patches(image))
        qr_codes = next(filter(None, attempts), [])
    return qr_codes


def _decode_qr_codes(image: GrayImage, to_original: FloatArray) -> list[QrCode]:
    """Return the worksheet QR codes in `image`, with their corners projected by `to_original`."""
    qr_codes = []
    for barcode in zxingcpp.read_barcodes(
        image,
        zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode),
        try_downscale=False,
        try_invert=False,
    ):
        if payload := parse_qr_payload(barcode.text):
            outline = barcode.position
            points = (
                outline.top_left,
                outline.top_right,
                outline.bottom_right,
                outline.bottom_left,
            )
            corners = np.array([(point.x, point.y) for point in points], float)
            qr_codes.append(QrCode(PageId(*payload), project_points(to_original, corners)))
    return qr_codes


def _iter_qr_patches(image: GrayImage) -> Iterator[tuple[GrayImage, FloatArray]]:
    """Yield increasingly sharpened patches of the QR code's position, with their homography."""
    scale = 2 * QR_SIDE / _QR_PATCH_SIDE
    x, y = np.array(QR_CORNER) - QR_SIDE / 2
    for pose in estimate_poses(image, None)[:3]:
        matrix = pose.matrix @ np.array([[scale, 0, x], [0, scale, y], [0, 0, 1]])
        patch = cv2.GaussianBlur(_warp_image(image, matrix, (_QR_PATCH_SIDE,) * 2), (0, 0), 1)
        blurred = cv2.GaussianBlur(patch, (0, 0), 4)
        for gain in (0, 1, 3):
            for bias in (0, 25, -25):
                sharpened = cv2.addWeighted(patch, 1 + gain, blurred, -gain, bias)
                yield cast(GrayImage, sharpened), matrix


def _has_second_page(image: GrayImage, qr_code: QrCode) -> bool:
    """Return whether `image` has the fiducials of a page other than that of `qr_code`."""
    area_ratio = cv2.contourArea(qr_code.corners.astype(np.float32)) / QR_SIDE**2
    if image.size <= 1.7 * area_ratio * PAGE_SIZE[0] * PAGE_SIZE[1]:
        return False
    poses = estimate_poses(image, qr_code.corners)[:1] + estimate_poses(image, None)
    return _has_disjoint_poses(poses)


def _has_disjoint_poses(poses: Sequence[Pose]) -> bool:
    """Return whether a pose with five matches or more shares none with the first such pose."""
    point_sets = [pose.image_points for pose in poses if len(pose.image_points) >= 5]
    return any(
        np.linalg.norm(point_sets[0][:, None] - points, axis=2).min() > 3
        for points in point_sets[1:]
    )


def _count_characters_outside_page(image: GrayImage, pose: Pose) -> int:
    """Count the character-sized components on a paper-bright background outside the page.

    This detects a second page whose QR code and fiducials are unreadable, hidden or absent.
    """
    corners = UNIT_SQUARE * np.add(PAGE_SIZE, 2 * _PAGE_EDGE_TOLERANCE) - _PAGE_EDGE_TOLERANCE
    outline = project_points(pose.matrix, corners)
    area_ratio = cv2.contourArea(outline.astype(np.float32)) / np.ptp(corners, axis=0).prod()
    pixels_per_mm = float(area_ratio**0.5 * POINTS_PER_MM)
    factor = max(1, round(pixels_per_mm / 6))
    inside = np.zeros([max(1, side // factor) for side in image.shape], np.uint8)
    cv2.fillConvexPoly(inside, np.rint(outline / factor).astype(np.int32), 1)
    if cv2.countNonZero(inside) > 0.9 * inside.size:
        return 0
    thumbnail, pixels_per_mm = downsample_image(image, factor), pixels_per_mm / factor
    kernel = make_kernel(round(2 * pixels_per_mm) | 1)
    smoothed = cv2.blur(thumbnail, (2, 2))
    background = cv2.morphologyEx(smoothed, cv2.MORPH_CLOSE, kernel)
    paper_level = np.median(background[::8, ::8][inside[::8, ::8] > 0])
    ink = (inside == 0) & (background > 0.65 * paper_level) & (smoothed < 0.75 * background)
    statistics = cv2.connectedComponentsWithStats(ink.view(np.uint8))[2][1:]
    sizes = statistics[:, [cv2.CC_STAT_WIDTH, cv2.CC_STAT_HEIGHT]] / pixels_per_mm
    return int(((sizes.min(1) > 1) & (sizes.max(1) < 30)).sum())


def _is_inside_image(points: FloatArray, image: GrayImage) -> bool:
    return bool(((points >= 0) & (points < image.shape[::-1])).all())


def _warp_image(image: GrayImage, output_to_input: FloatArray, size: Sequence[int]) -> GrayImage:
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    warped = cv2.warpPerspective(image, output_to_input, size, None, flags, cv2.BORDER_REPLICATE)
    return cast(GrayImage, warped)
