"""Approximate zeros of a function of one rational, which returns None where it is undefined."""

import math
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import TypeAlias

from grader.maths.numeric.rational import Rational, limit_denominator

PartialFunction: TypeAlias = Callable[[Rational], Rational | None]

_CELL_COUNT = 2**24
_SECANT_ITERATIONS = range(2, 10)
_MAX_SIGN_CHANGES = 4


def find_quadratic_zeros(
    function: PartialFunction, probes: Sequence[Rational]
) -> list[Rational] | None:
    """Return the zeros of `function` if at `probes` it is a polynomial of degree at most 2."""
    values = [y for x in (*map(Rational, (-1, 0, 1)), *probes) if (y := function(x)) is not None]
    if len(values) < 3 + len(probes):
        return None
    before, c, after, *probed_values = values
    a, b = (before + after) / 2 - c, (after - before) / 2
    noise = (abs(before) + abs(after)) / 2**200
    for x, y in zip(probes, probed_values, strict=True):
        if abs((a * x + b) * x + c - y) > noise * (1 + x * x):
            return None
    if abs(a) <= noise:
        zeros = [-c / b] if abs(b) > noise else []
    elif (square := (b * b - 4 * a * c) / (4 * a * a)) < 0:
        zeros = []
    else:
        half_width = Rational(math.isqrt(int(square * 4**128)), 2**128)
        zeros = [-b / (2 * a) + sign * half_width for sign in (-1, 1)]
    return [limit_denominator(zero, 2**48) for zero in zeros]


def find_sign_changes(function: PartialFunction, grid: Iterable[Rational]) -> list[Rational]:
    """Return the zeros, poles or jumps nearest to 0 at which the sign changes along `grid`."""
    points = [(x, y) for x in sorted(grid) if (y := function(x)) is not None]
    brackets = [(a, b) for a, b in pairwise(points) if (a[1] > 0) != (b[1] > 0)]
    nearest = sorted(brackets, key=lambda bracket: abs(bracket[0][0]))[:_MAX_SIGN_CHANGES]
    return [_locate_sign_change(function, *start, *end) for start, end in nearest]


def _locate_sign_change(
    function: PartialFunction, start: Rational, start_y: Rational, end: Rational, end_y: Rational
) -> Rational:
    """Find which of `_CELL_COUNT` equal cells holds the change of sign.

    The secant method is tried before bisection. Towards a pole it is applied to 1 / `function`.
    """
    cell_width, low, high = (end - start) / _CELL_COUNT, 0, _CELL_COUNT
    last_y_by_side, history = {True: start_y, False: end_y}, list[tuple[int, Rational]]()
    is_pole = False
    while high - low > 1:
        index = (low + high) // 2
        if len(history) in _SECANT_ITERATIONS and history[-1][1] != history[-2][1]:
            (a, a_y), (b, b_y) = history[-2:]
            guess = b + int(round((b - a) * (a_y if is_pole else -b_y) / (b_y - a_y)))
            index = min(max(guess, low + 1), high - 1) if low <= guess <= high else index
        y = function(start + index * cell_width)
        is_before, y = y is not None and (y > 0) == (start_y > 0), y or Rational(0)
        low, high = (index, high) if is_before else (low, index)
        is_pole, last_y_by_side[is_before] = abs(y) > abs(last_y_by_side[is_before]), y
        history.append((index, y))
    return limit_denominator(start + low * cell_width, int(math.ceil(4 / cell_width)))
