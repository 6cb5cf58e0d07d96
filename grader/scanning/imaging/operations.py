"""Elementary operations on images."""

from typing import Any, cast

import cv2
import numpy as np
from numpy.typing import NDArray

from grader.scanning.models import GrayImage, InkImage

_INK_BY_GRAY_LEVEL = np.arange(256, dtype=np.uint8) * np.float32(-1 / 255) + 1


def make_kernel(height: int, width: int | None = None) -> GrayImage:
    """Return a rectangular structuring element, which is square by default."""
    return np.ones((height, height if width is None else width), np.uint8)


def compute_quantile(values: NDArray[Any], fraction: float) -> float:
    """Return the nearest-rank quantile, ten times faster than `np.quantile` on small arrays."""
    rank = round(fraction * (values.size - 1))
    return float(np.partition(values, rank, axis=None)[rank])


def downsample_image(image: GrayImage, factor: int) -> GrayImage:
    """Reduce `image` by an integer `factor`, for which OpenCV is several times faster."""
    height, width = (max(1, side // factor) for side in image.shape)
    trimmed = image[: height * factor, : width * factor]
    return cast(GrayImage, cv2.resize(trimmed, (width, height), interpolation=cv2.INTER_AREA))


def convert_to_ink(image: GrayImage) -> InkImage:
    """Convert gray levels to ink densities."""
    return cast(InkImage, cv2.LUT(image, _INK_BY_GRAY_LEVEL))


def crop_to_ink(ink: InkImage) -> InkImage:
    """Crop `ink` to the bounding box of its strokes, if it has any."""
    x, y, width, height = cv2.boundingRect((ink > 0.25).astype(np.uint8))
    return ink[y : y + height, x : x + width] if width else ink


def resize_ink(ink: InkImage, scale: float, x_stretch: float = 1) -> InkImage:
    """Multiply the height of `ink` by `scale`, and its width by `scale * x_stretch`."""
    size = max(1, round(ink.shape[1] * scale * x_stretch)), max(1, round(ink.shape[0] * scale))
    interpolation = cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR
    return np.asarray(cv2.resize(ink, size, interpolation=interpolation), np.float32)


def normalize_text_line(ink: InkImage, height: int, margin: int, x_stretch: float = 1) -> InkImage:
    """Return `ink` as OCR input: `height` pixels high with margins, and a multiple of 8 wide."""
    ink = crop_to_ink(ink)
    text_height = height - 2 * margin
    ink = resize_ink(ink, text_height / max(ink.shape[0], ink.shape[1] / 16), x_stretch)
    top = (height - ink.shape[0]) // 2
    line = np.zeros((height, ink.shape[1] + 8 + -ink.shape[1] % 8), np.float32)
    line[top : top + len(ink), 4 : 4 + ink.shape[1]] = ink
    return line
