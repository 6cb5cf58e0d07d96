"""The range, ticks and grid lines of a plot's axes. Lengths are in tenths of the font size."""

import math
import textwrap
from collections.abc import Iterator, Sequence
from itertools import count, pairwise

from msgspec import Struct
from msgspec.structs import replace

from grader.maths.formatting.numbers import Language, format_superscript, format_trimmed_decimal
from grader.maths.numeric.literals import parse_fraction
from grader.maths.numeric.rational import Rational
from grader.text.nodes import AxisRange

CHARACTER_WIDTH = 5.4
_MIN_LINE_SPACING = 6
_MIN_UNIT_SPACING = 3.6
_MAX_LABEL_LINES = 3
_MAX_LABEL_LENGTH = 28
_EPSILON = 1e-9


class Axis(Struct, frozen=True):
    """An axis from `low` to `high`. Each tick is a position and the lines of its label."""

    low: float
    high: float
    ticks: tuple[tuple[float, tuple[str, ...]], ...]
    major_lines: tuple[float, ...] = ()
    minor_lines: tuple[float, ...] = ()
    is_rotated: bool = False

    @property
    def max_label_width(self) -> float:
        return CHARACTER_WIDTH * max(
            (len(line) for _, lines in self.ticks for line in lines), default=0
        )


def make_number_axis(
    values: Sequence[float],
    requested_range: AxisRange | None,
    length: float,
    language: Language,
    *,
    is_horizontal: bool,
    is_integer: bool,
) -> Axis:
    """Return an axis of `length` whose round bounds enclose `values`.

    A bound of `requested_range` is kept unless a value lies beyond it. With `is_integer`, the ticks
    are integers.
    """
    low, high = _compute_extent([*values, *(requested_range or ())])
    requested_low, requested_high = requested_range or (None, None)
    for step in iter_round_steps((high - low) / 20, is_integer and high - low >= 1):
        size = float(step)
        start = low if low == requested_low else math.floor(low / size + _EPSILON) * size
        end = high if high == requested_high else math.ceil(high / size - _EPSILON) * size
        multipliers = _get_multipliers(size, start, end)
        labels = _format_tick_labels([step * n for n in multipliers], language)
        label_width = CHARACTER_WIDTH * max(map(len, labels), default=0)
        min_spacing = max(24, label_width + 8) if is_horizontal else 15
        if length * size / (end - start) >= min_spacing or len(labels) <= 3:
            break
    positions = tuple(n * size for n in multipliers)
    ticks = tuple((position, (label,)) for position, label in zip(positions, labels, strict=True))
    minor_step = _choose_minor_step(step, length / (end - start), is_integer)
    minor_size, subdivision_count = float(minor_step), int(step / minor_step)
    minor_lines = tuple(
        n * minor_size for n in _get_multipliers(minor_size, start, end) if n % subdivision_count
    )
    return Axis(start, end, ticks, positions, minor_lines)


def make_stepped_axis(
    extent: AxisRange, step: Rational, unit_length: float, language: Language
) -> Axis:
    """Return an axis over `extent` with a line at each `step`, labelled where there is room."""
    multipliers = _get_multipliers(float(step), *extent)
    labels = _format_tick_labels([step * n for n in multipliers], language)
    min_spacing = CHARACTER_WIDTH * max(map(len, labels), default=0) + 6
    stride = next((n for n in (1, 2, 5) if n * float(step) * unit_length >= min_spacing), 10)
    positions = tuple(float(step * n) for n in multipliers)
    ticks = zip(multipliers, positions, labels, strict=True)
    return Axis(
        *extent, tuple((x, (label,)) for n, x, label in ticks if n % stride == 0), positions
    )


def replace_ticks(
    axis: Axis, positions: Sequence[float], length: float, language: Language
) -> Axis:
    """Return `axis` with ticks at `positions`, skipping some if their labels would overlap."""
    values = [parse_fraction(f"{position:.6g}") for position in positions]
    labels = _format_tick_labels(values, language)
    min_gap = min((b - a for a, b in pairwise(positions)), default=axis.high - axis.low)
    label_width = CHARACTER_WIDTH * max(map(len, labels)) + 5
    stride = math.ceil(label_width / (min_gap * length / (axis.high - axis.low)))
    if stride >= len(positions):
        return axis
    ticks = tuple((position, (label,)) for position, label in zip(positions, labels, strict=True))
    return replace(axis, ticks=ticks[::stride], major_lines=tuple(positions), minor_lines=())


def make_category_axis(categories: Sequence[str], length: float) -> Axis:
    """Return an axis of `length` with one tick for each of `categories`.

    Labels that do not fit are wrapped, or else rotated. Crowded numeric labels are thinned out.
    """
    label_width = length / len(categories)
    max_characters = max(int((label_width - 2) / CHARACTER_WIDTH), 1)
    wrapped = [
        tuple(textwrap.wrap(label, max_characters, break_long_words=False)) for label in categories
    ]
    axis = Axis(-0.5, len(categories) - 0.5, tuple(enumerate(wrapped)))
    is_narrow_enough = axis.max_label_width <= CHARACTER_WIDTH * max_characters
    if is_narrow_enough and max(map(len, wrapped)) <= _MAX_LABEL_LINES:
        return axis
    has_letters = any(character.isalpha() for label in categories for character in label)
    is_rotated = has_letters or label_width >= 14
    stride = 1 if is_rotated else math.ceil((axis.max_label_width + 4) / label_width)
    ticks = tuple((position, (truncate_label(label),)) for position, label in enumerate(categories))
    return replace(axis, ticks=ticks[::stride], is_rotated=is_rotated)


def truncate_label(label: str) -> str:
    return label if len(label) <= _MAX_LABEL_LENGTH else label[: _MAX_LABEL_LENGTH - 1] + "…"


def _compute_extent(values: Sequence[float]) -> AxisRange:
    """Return the minimum and maximum of `values`, moved apart if they are nearly equal."""
    low, high = min(values, default=0), max(values, default=1)
    if high - low > _EPSILON * abs(high) + 1e-200:
        return low, high
    margin = abs(high) / 10 if abs(high) > 1e-100 else 1
    return low - margin, high + margin


def _choose_minor_step(step: Rational, unit_length: float, is_integer: bool) -> Rational:
    """Return the smallest round divisor of `step` whose grid lines are not too close."""
    min_step = _MIN_LINE_SPACING / unit_length
    # Lines may be closer if that gives one line for each integer.
    if step > 1 and _MIN_UNIT_SPACING <= unit_length < _MIN_LINE_SPACING:
        min_step = 1
    candidates = iter_round_steps(min(min_step, float(step) / 1.5), is_integer and step >= 1)
    return next(candidate for candidate in candidates if (step / candidate).q == 1)


def iter_round_steps(min_step: float, is_integer: bool) -> Iterator[Rational]:
    """Yield the steps 1, 2 and 5 times a power of ten, in increasing order from `min_step`."""
    for power in count(math.floor(math.log10(min_step))):
        for step in (digit * Rational(10) ** power for digit in (1, 2, 5)):
            if float(step) >= min_step * (1 - _EPSILON) and (step >= 1 or not is_integer):
                yield step


def _get_multipliers(step: float, low: float, high: float) -> range:
    """Return the integers n for which n * `step` is between `low` and `high`."""
    return range(math.ceil(low / step - 1e-6), math.floor(high / step + 1e-6) + 1)


def _format_tick_labels(values: Sequence[Rational], language: Language) -> list[str]:
    """Return the labels of `values`, in scientific notation if they are very small or large."""
    power = math.floor(math.log10(max(map(abs, values), default=0) or 1))
    if -5 < power < 8:
        return [format_trimmed_decimal(value, 16, language) for value in values]
    scale = Rational(10) ** power
    suffix = f"×10{format_superscript(power)}"
    return [
        format_trimmed_decimal(value / scale, 12, language) + suffix if value else "0"
        for value in values
    ]
