"""Numerical checks of the results that SymPy is known to get wrong without raising an error."""

from collections.abc import Collection, Iterator
from itertools import pairwise

from grader.errors import LimitExceededError
from grader.maths.evaluation.arithmetic import evaluate_at
from grader.maths.nodes import Node
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import UNDEFINED, approximate

_MAGNITUDES = [Rational(7, 9) * Rational(10) ** exponent for exponent in range(-3, 4)]
_SAMPLE_POINTS = sorted(sign * magnitude for magnitude in _MAGNITUDES for sign in (-1, 1))
_BISECTION_STEPS = 60
_ZERO_RATIO = Rational(1, 10**9)
_QUADRATURE_POINTS = 499
_QUADRATURE_TOLERANCE = Rational(1, 100)


def _evaluate_function(tree: Node, name: str, x: Rational) -> Rational | None:
    """Return `tree` at `name` = `x`, or None where it is undefined or too large."""
    try:
        value = evaluate_at(tree, {name: x})
        return None if value is UNDEFINED else approximate(value)
    except LimitExceededError:
        return None


def find_missed_roots(tree: Node, name: str, roots: Collection[Rational]) -> Iterator[Rational]:
    """Yield approximate zeros of `tree` between sample points that enclose none of `roots`."""
    samples = [(x, y) for x in _SAMPLE_POINTS if (y := _evaluate_function(tree, name, x))]
    for (lower, lower_value), (upper, upper_value) in pairwise(samples):
        if lower_value * upper_value > 0 or any(lower <= root <= upper for root in roots):
            continue
        for _ in range(_BISECTION_STEPS):
            middle = (lower + upper) / 2
            if not (value := _evaluate_function(tree, name, middle)):
                break
            lower, upper = (middle, upper) if value * lower_value > 0 else (lower, middle)
        # The sign also changes at a pole or a jump, where the value does not tend to zero.
        if value is not None and abs(value) < _ZERO_RATIO * min(abs(lower_value), abs(upper_value)):
            yield middle


def matches_quadrature(
    tree: Node, name: str, start: Rational, end: Rational, result: Rational
) -> bool:
    """Return whether the midpoint rule gives about `result` for `tree` from `start` to `end`."""
    step = (end - start) / _QUADRATURE_POINTS
    points = (start + step * (index + Rational(1, 2)) for index in range(_QUADRATURE_POINTS))
    areas = [step * (_evaluate_function(tree, name, x) or 0) for x in points]
    return bool(abs(sum(areas) - result) <= _QUADRATURE_TOLERANCE * sum(map(abs, areas)))
