"""Simulated scans and photos of a page, at about the resolution of the input."""

from collections.abc import Sequence
from typing import cast

import cv2
import numpy as np
from numpy.random import Generator

from grader.scanning.models import FloatArray, GrayImage

_QUARTER_TURNS = (0, 0, 2, 2, 1, 3)
"""The orientations of a page, repeated in proportion to their frequency."""
_CENTERED_SQUARE = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
_PAGE_HEIGHT_MM = 297


def simulate_flatbed_scan(
    page: GrayImage, rng: Generator, quarter_turns: Sequence[int] = _QUARTER_TURNS
) -> GrayImage:
    """Return `page` scaled, skewed and rotated by one of `quarter_turns`, on a white background."""
    size = np.array(page.shape[::-1])
    corners = _rotate_points(_CENTERED_SQUARE * size / 2, rng.uniform(-2, 2))
    corners *= rng.uniform(0.93, 1.01)
    corners += size * (0.5 + rng.uniform(-0.007, 0.007, 2))
    image = _project_page(page, corners, size, 255).astype(np.float32)
    black_level, white_level = rng.uniform(10, 45), rng.uniform(232, 255)
    image = black_level + image * ((white_level - black_level) / 255)
    return _simulate_sensor(image, rng, rng.uniform(0.03, 0.1), rng.uniform(1, 5), quarter_turns)


def simulate_photo(page: GrayImage, rng: Generator) -> GrayImage:
    """Return `page` curled and in perspective on a darker table, under uneven lighting."""
    size = np.array(page.shape[::-1])
    photo_size = np.rint(size[1] * np.array([0.9, 1.2])).astype(int)
    corners = _rotate_points(_CENTERED_SQUARE * size / 2, rng.uniform(-10, 10))
    corners /= 1 + corners @ (rng.uniform(-0.2, 0.2, (2, 1)) / size[1])
    corners += rng.uniform(-0.01, 0.01, (4, 2)) * size
    corners *= rng.uniform(0.82, 0.99) / (abs(corners) / (photo_size / 2)).max()
    curled = _curl_page(page, rng)
    scene = _project_page(curled, corners + photo_size / 2, photo_size, rng.uniform(40, 150))
    image = 25 + scene.astype(np.float32) * (rng.uniform(170, 225) / 255)
    image *= _generate_illumination(photo_size, rng)
    return _simulate_sensor(image, rng, rng.uniform(0.06, 0.17), rng.uniform(2, 6), _QUARTER_TURNS)


def _rotate_points(points: FloatArray, degrees: float) -> FloatArray:
    return np.asarray(points @ cv2.getRotationMatrix2D((0, 0), degrees, 1)[:, :2])


def _project_page(
    page: GrayImage, corners: FloatArray, size: FloatArray, background_level: float
) -> GrayImage:
    """Return an image of `size` in which `page` covers the quadrilateral `corners`."""
    source = (_CENTERED_SQUARE + 1) / 2 * page.shape[::-1]
    matrix = cv2.getPerspectiveTransform(source.astype(np.float32), corners.astype(np.float32))
    image = cv2.warpPerspective(page, matrix, size.tolist(), borderValue=background_level)
    return cast(GrayImage, image)


def _curl_page(page: GrayImage, rng: Generator) -> GrayImage:
    """Bend `page` by up to 1 mm along each axis."""
    height, width = page.shape
    x, y = np.meshgrid(np.arange(width, dtype=np.float32), np.arange(height, dtype=np.float32))
    x_amplitude, y_amplitude = (rng.uniform(-1, 1, 2) * height / _PAGE_HEIGHT_MM).tolist()
    x_map = x + x_amplitude * np.sin(y[:, :1] * np.pi / height)
    y_map = y + y_amplitude * np.sin(x[0] * np.pi / width)
    return cast(GrayImage, cv2.remap(page, x_map, y_map, cv2.INTER_LINEAR, borderValue=255))


def _generate_illumination(size: FloatArray, rng: Generator) -> FloatArray:
    """Return a smooth brightness map of `size` with one elliptical shadow."""
    gradient = cv2.resize(rng.uniform(0.75, 1, (3, 3)), (150, 200), interpolation=cv2.INTER_CUBIC)
    shadow = np.ones_like(gradient)
    center, axes = rng.integers(0, (150, 200)).tolist(), rng.integers(20, 70, 2).tolist()
    cv2.ellipse(shadow, center, axes, rng.uniform(0, 180), 0, 360, rng.uniform(0.6, 1), -1)
    brightness = gradient * cv2.GaussianBlur(shadow, (0, 0), rng.uniform(1.5, 6))
    return cast(FloatArray, cv2.resize(brightness.astype(np.float32), size.tolist()))


def _simulate_sensor(
    scene: FloatArray,
    rng: Generator,
    blur_mm: float,
    noise_level: float,
    quarter_turns: Sequence[int],
) -> GrayImage:
    """Blur `scene`, add Gaussian noise, rotate it, and compress it as a JPEG."""
    blurred = cv2.GaussianBlur(scene, (0, 0), blur_mm * max(scene.shape) / _PAGE_HEIGHT_MM)
    noisy = np.clip(blurred + noise_level * rng.standard_normal(scene.shape, np.float32), 0, 255)
    rotated = np.rot90(noisy.astype(np.uint8), rng.choice(quarter_turns))
    _, jpeg = cv2.imencode(".jpg", rotated, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(55, 92))])
    return cast(GrayImage, cv2.imdecode(jpeg, cv2.IMREAD_GRAYSCALE))
