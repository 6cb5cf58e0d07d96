"""Simulated answers to choice questions, in clear and in ambiguous styles.

A drawing is a list of strokes. A stroke is an array of points, in checkbox sides from the top left
corner of the option's checkbox.
"""

from collections.abc import Sequence
from typing import TypeAlias

import cv2
import numpy as np
from numpy.random import Generator

from grader.gradebook.page_layout import FieldArea
from grader.scanning.models import GrayImage
from grader.simulation.handwriting import get_pixels_per_point, overlay_ink

CHECKBOX_STYLES = {"plain": 0.4, "empty": 0.1, "cancelled": 0.2, "beside": 0.2, "circled": 0.1}
"""The probability of each style."""
Drawing: TypeAlias = list[np.ndarray]

_CROSS = [np.array([(0, 0), (1, 1)]), np.array([(1, 0), (0, 1)])]
_TICK = [np.array([(0.05, 0.5), (0.35, 0.9)]), np.array([(0.35, 0.9), (1.05, -0.1)])]


def select_option(
    page: GrayImage, options: Sequence[FieldArea], name: str, style: str, rng: Generator
) -> str:
    """Draw a selection of option `name` in `style`, and return the finally intended options."""
    option = next(option for option in options if option.name == name)
    other = options[rng.choice([index for index, area in enumerate(options) if area != option])]
    shape = _CROSS if rng.random() < 0.7 else _TICK
    drawings, intended = [], name
    if style == "plain":
        drawings = [(option, _position_shape(shape, 0.5, rng))]
    elif style == "empty":
        intended = ""
    elif style == "circled":
        drawings = [(option, _make_circle(_find_text_end(page, option), rng))]
    elif style == "beside":
        drawings = [(option, _position_outside_checkbox(shape, _find_text_end(page, option), rng))]
        if rng.random() < 0.3:
            drawings.append((other, _position_shape(shape, 0.5, rng)))
            intended = ", ".join(sorted([name, other.name]))
    else:
        drawings = [(option, _position_shape(shape, 0.5, rng) + _make_cancellation(rng))]
        intended = ""
        if rng.random() < 0.5:
            drawings.append((other, _position_shape(shape, 0.5, rng)))
            intended = other.name
    pen_width, darkness = (
        rng.uniform(0.7, 1.7) * get_pixels_per_point(page),
        rng.uniform(0.55, 0.95),
    )
    for checkbox, drawing in drawings:
        _render_drawing(page, checkbox, drawing, pen_width, darkness, rng)
    return intended


def _position_shape(shape: Drawing, x: float, rng: Generator, min_size: float = 0.65) -> Drawing:
    """Return `shape` randomly scaled and rotated, and centered near `x`."""
    size = rng.uniform(min_size, 1.35) * rng.uniform(0.9, 1.1, 2)
    rotation = cv2.getRotationMatrix2D((0, 0), rng.normal(0, 5), 1)[:, :2]
    center = rng.normal((x, 0.5), 0.06)
    return [(stroke - 0.5) * size @ rotation + center for stroke in shape]


def _position_outside_checkbox(shape: Drawing, text_end: float, rng: Generator) -> Drawing:
    """Return `shape` before the checkbox, between the checkbox and the text, or after the text."""
    x_ranges = [(-1.6, -0.5), (-4.5, -1.6), (1.3, 2.6)]
    x_ranges += [(text_end + 0.6, text_end + 2), (text_end + 2, text_end + 8)]
    x = min(rng.uniform(*x_ranges[rng.integers(len(x_ranges))]), 42)
    return _position_shape(shape, x, rng, 0.7)


def _make_circle(text_end: float, rng: Generator) -> Drawing:
    """Return an ellipse around the checkbox, the letter, both of them, or the text."""
    left, right = [(-0.3, 1.3), (1.25, 2.55), (-0.4, 2.6), (2.6, text_end + 0.4)][rng.integers(4)]
    angles = rng.uniform(0, 7) + np.linspace(0, rng.uniform(5.8, 7), 24)
    radii = (right - left) / 2, rng.uniform(0.62, 0.9)
    return [np.stack([np.cos(angles), np.sin(angles)], 1) * radii + ((left + right) / 2, 0.5)]


def _make_cancellation(rng: Generator) -> Drawing:
    """Return a sparse or dense zigzag, one or two horizontal bars, a spiral, or a slash."""
    turn_count = [rng.integers(3, 9), rng.integers(14, 40)][rng.integers(2)]
    zigzag = np.stack([np.linspace(0, 1, turn_count + 1), np.arange(turn_count + 1) % 2], 1) - 0.5
    bar = np.array([(-0.8, 0), (0.8, 0)])
    angles = np.linspace(0, rng.uniform(12, 30), 60)
    spiral = np.stack([np.cos(angles), np.sin(angles)], 1) * np.linspace(0.15, 0.5, 60)[:, None]
    gap, slash = np.array([0, 0.15]), np.array([(-0.85, 0.85), (0.85, -0.85)])
    drawings = [[zigzag], [zigzag], [zigzag], [bar], [bar - gap, bar + gap], [spiral], [slash]]
    index = rng.integers(len(drawings))
    degrees = rng.choice([0, 90, 45, -45]) * (index < 3) + rng.normal(0, 6)
    transform = cv2.getRotationMatrix2D((0, 0), degrees, rng.uniform(0.8, 1.25))[:, :2]
    return [stroke @ transform + rng.normal(0.5, 0.04, 2) for stroke in drawings[index]]


def _find_text_end(page: GrayImage, option: FieldArea) -> float:
    scale = get_pixels_per_point(page)
    rows = page[round(option.y * scale) : round((option.y + option.height) * scale)]
    columns = np.flatnonzero(rows[:, : round(548 * scale)].min(0) < 128)
    return (columns[-1] / scale - option.x) / option.width


def _render_drawing(
    page: GrayImage,
    checkbox: FieldArea,
    drawing: Drawing,
    pen_width: float,
    darkness: float,
    rng: Generator,
) -> None:
    """Draw `drawing` on `page`, bending each straight stroke slightly."""
    scale = get_pixels_per_point(page)
    top = max(0, round((checkbox.y - checkbox.height) * scale))
    canvas = np.zeros((round(3 * checkbox.height * scale), page.shape[1]), np.uint8)
    thickness = max(1, round(pen_width) - 1)
    for stroke in drawing:
        points = stroke
        if len(stroke) == 2:
            t = np.linspace(0, 1, 9)[:, None]
            bend = 4 * t * (1 - t) * rng.normal(0, 0.03, 2)
            points = stroke[0] + t * (stroke[1] - stroke[0]) + bend
        pixels = (points * checkbox.width + (checkbox.x, checkbox.y)) * scale - (0, top)
        fixed_point = (pixels * 16).astype(np.int32)
        cv2.polylines(canvas, [fixed_point], False, 255, thickness, cv2.LINE_AA, 4)
    overlay_ink(page, canvas.astype(np.float32) / 255, 0, top, darkness)
