"""Separation of ink from paper under uneven lighting."""

from typing import cast

import cv2
import numpy as np

from grader.scanning.imaging.operations import downsample_image, make_kernel
from grader.scanning.models import GrayImage

_PAGE_HEIGHT_MM = 297
_MAX_INK_WIDTH_MM = 12
_MIN_SHADOW_BRIGHTNESS = 0.4


def normalize_illumination(image: GrayImage) -> GrayImage:
    """Divide `image` by its background, so that paper is white and ink keeps its contrast."""
    thumbnail = downsample_image(downsample_image(image, 2), 2)
    kernel = make_kernel(round(max(thumbnail.shape) * _MAX_INK_WIDTH_MM / _PAGE_HEIGHT_MM) | 1)
    background = cv2.morphologyEx(cv2.blur(thumbnail, (3, 3)), cv2.MORPH_CLOSE, kernel)
    minimum_level = max(1, _MIN_SHADOW_BRIGHTNESS * _estimate_paper_level(thumbnail))
    background = np.maximum(background, np.uint8(minimum_level))
    return cast(GrayImage, cv2.divide(image, cv2.resize(background, image.shape[::-1]), scale=255))


def is_blank_page(image: GrayImage) -> bool:
    """Return whether `image` has nothing but dust, punched holes and show-through.

    An image that is too small, dark or noisy to tell is not blank.
    """
    image = downsample_image(image, max(1, round(max(image.shape) / 1900)))
    if min(image.shape) < 100 or _estimate_paper_level(image) < 100:
        return False
    mm = max(image.shape) / _PAGE_HEIGHT_MM
    smoothed = cv2.GaussianBlur(normalize_illumination(image), (0, 0), 0.12 * mm)
    # The black-hat transform keeps faint pencil, which is thin, and drops blurred show-through.
    strokes = cv2.morphologyEx(smoothed, cv2.MORPH_BLACKHAT, make_kernel(round(0.9 * mm) | 1))
    noise_level = float(np.median(strokes[::8, ::8]))
    if noise_level > 10:
        return False
    margin = round(4 * mm)
    mask = ((strokes > 13 + 2 * noise_level) | (smoothed < 185))[margin:-margin, margin:-margin]
    kernel = make_kernel(round(0.6 * mm) | 1)
    closed = cv2.morphologyEx(mask.astype(np.uint8), cv2.MORPH_CLOSE, kernel)
    statistics = cv2.connectedComponentsWithStats(closed)[2][1:]
    x, y, width, height, area = (statistics / np.array([mm, mm, mm, mm, mm * mm])).T
    bottom, right = np.array(mask.shape) / mm
    edge_distance = np.min([x, y, right - x - width, bottom - y - height], axis=0)
    is_disk = (abs(width - height) < 1.5) & (area > 0.7 * width * height)
    is_punched_hole = is_disk & (edge_distance < 12) & (width < 9)
    return not np.any((np.maximum(width, height) > 2) & ~is_punched_hole)


def _estimate_paper_level(image: GrayImage) -> float:
    return float(np.percentile(image[::8, ::8], 90))
