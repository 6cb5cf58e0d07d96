"""Crops: the PNG images of handwritten answers that are stored and displayed."""

from itertools import product

import cv2
import numpy as np

from grader.scanning.imaging.operations import make_kernel
from grader.scanning.imaging.regions import ImageRegion
from grader.scanning.models import InkImage, Mask

_SCALE = 0.75
_INK_LEVELS = np.array([0, 25, 50, 85, 120, 165, 205, 240], np.uint8)
_QUANTIZATION_TABLE = 255 - _INK_LEVELS[abs(np.arange(256)[:, None] - _INK_LEVELS).argmin(1)]
_MAX_SHIFT = 3
_COMPARISON_WINDOW = (41, 41)
_MIN_DIFFERENT_PIXELS = 6


def encode_crop(region: ImageRegion) -> bytes:
    """Return a PNG of `region`, denoised and quantized to eight gray levels to keep it small."""
    ink = cv2.convertScaleAbs(np.maximum(region.ink, 0) * region.foreground, alpha=255)
    image = cv2.LUT(cv2.resize(ink, None, fx=_SCALE, fy=_SCALE), _QUANTIZATION_TABLE)
    options = [cv2.IMWRITE_PNG_COMPRESSION, 3, cv2.IMWRITE_PNG_FILTER, cv2.IMWRITE_PNG_FILTER_NONE]
    return cv2.imencode(".png", image, options)[1].tobytes()


def is_same_handwriting(first_crop: bytes, second_crop: bytes) -> bool:
    """Return whether each stroke of either crop is in the other, up to a small local shift."""
    if first_crop == second_crop:
        return True
    first, second = _decode_crop(first_crop), _decode_crop(second_crop)
    return first.shape == second.shape and not (
        _has_extra_stroke(first, second) or _has_extra_stroke(second, first)
    )


def _decode_crop(crop: bytes) -> InkImage:
    image = np.asarray(cv2.imdecode(np.frombuffer(crop, np.uint8), cv2.IMREAD_GRAYSCALE))
    return np.asarray(1 - cv2.GaussianBlur(image, (0, 0), 1.1) / 255, np.float32)


def _threshold_strokes(ink: InkImage, relative_threshold: float, min_density: float) -> Mask:
    local_maximum = cv2.dilate(ink, make_kernel(5))
    return np.asarray((ink >= relative_threshold * local_maximum) & (ink > min_density))


def _has_extra_stroke(ink: InkImage, other: InkImage) -> bool:
    """Return whether some window of `ink` has strokes that `other` covers at no shift."""
    stroke_centers = _threshold_strokes(ink, 0.8, 0.16).astype(np.uint8)
    covered = _threshold_strokes(other, 0.33, 0.03).astype(np.uint8)
    uncovered = np.pad(1 - covered, _MAX_SHIFT)
    height, width = ink.shape
    min_counts = np.full(ink.shape, 255, np.uint8)
    for y, x in product(range(2 * _MAX_SHIFT + 1), repeat=2):
        extra = stroke_centers & uncovered[y : y + height, x : x + width]
        counts = cv2.boxFilter(extra, -1, _COMPARISON_WINDOW, normalize=False)
        np.minimum(min_counts, counts, out=min_counts)
    margin = 2 * _MAX_SHIFT
    return bool(min_counts[margin:-margin, margin:-margin].max() >= _MIN_DIFFERENT_PIXELS)
