"""Roots that have no formula, such as that of exp(x) + x − 2, to many decimals."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from flint import arb, ctx

from grader.errors import InputError
from grader.maths.evaluation.arithmetic import evaluate_at
from grader.maths.nodes import Node
from grader.maths.numeric.balls import PRECISION_LOCK
from grader.maths.numeric.extended import Infinity
from grader.maths.numeric.irrationals import Irrational, Real
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.rounding import round_decimal
from grader.maths.numeric.values import UNDEFINED, approximate, require_constant
from grader.maths.sets.real_sets import Bound, choose_between

_DIGITS = 125
_BISECTION_STEPS, _SECANT_STEPS = 30, 12
_APPROACH_STEPS = 24
_SHORT_DENOMINATOR = 360


class NumericRoot(Irrational):
    """A root known to `_DIGITS` decimals."""

    def __init__(self, decimal: Rational) -> None:
        import sympy

        super().__init__("sympy", ())
        self.fingerprint, self.decimal = hash((NumericRoot, str(decimal))), decimal
        self._formula = sympy.Float(sympy.Rational(int(decimal.p), int(decimal.q)), _DIGITS)

    def _compute_ball(self, precision: int) -> arb:
        return arb(self.decimal) + arb(0, arb(10) ** -_DIGITS)


def list_polynomial_roots(polynomial: Any) -> list[Real]:
    """Return the real roots of the FLINT `polynomial`, none of which is rational."""
    with PRECISION_LOCK, ctx.workprec(8 * _DIGITS):
        roots = [root for root, _ in polynomial.complex_roots() if root.imag.is_zero()]
        return [NumericRoot(round_decimal(root.real.mid().fmpq(), _DIGITS + 5)) for root in roots]


def _evaluate_finely(tree: Node, name: str, x: Rational) -> Rational:
    value = require_constant(evaluate_at(tree, {name: x}))
    return value if isinstance(value, Rational) else value.approximate(_DIGITS + 10)


def iter_monotonic_roots(tree: Node, name: str, points: Sequence[Bound]) -> Iterator[Real]:
    """Yield the roots of `tree` strictly between consecutive `points`. On each such interval it
    is either undefined, or continuous and monotonic."""
    for low, high in pairwise(points):
        if evaluate_at(tree, {name: (middle := choose_between(low, high))}) is UNDEFINED:
            continue
        low_sign, high_sign = (
            _find_end_sign(tree, name, low, 1),
            _find_end_sign(tree, name, high, -1),
        )
        if low_sign * high_sign < 0:
            start = _approach_end(tree, name, middle, low, low_sign)
            yield _find_root(tree, name, start, _approach_end(tree, name, middle, high, high_sign))


def _find_end_sign(tree: Node, name: str, end: Bound, side: int) -> int:
    """Return the sign of the limit of `tree` at `end`, from `side`."""
    from grader.maths.symbolic.limits import find_limit

    is_infinite = isinstance(end, Infinity)
    if is_infinite or (value := evaluate_at(tree, {name: end})) is UNDEFINED:
        value = find_limit(tree, name, end, 0 if is_infinite else side)
    if value is UNDEFINED:
        raise InputError("formula.unsolvable")
    number = value.value if isinstance(value, Infinity) else approximate(value)
    return (number > 0) - (number < 0)


def _approach_end(tree: Node, name: str, x: Rational, end: Bound, sign: int) -> Rational:
    """Return a number between `x` and `end` at which `tree` has `sign`."""
    for step in range(_APPROACH_STEPS):
        if _evaluate_finely(tree, name, x) * sign > 0:
            return x
        if isinstance(end, Infinity):
            x += end.value * 2**step
        else:
            x += (approximate(end) - x) * Rational(9, 10)
    raise InputError("formula.unsolvable")


def _find_root(tree: Node, name: str, start: Rational, end: Rational) -> Real:
    """Return the only root between `start` and `end`, at which `tree` has opposite signs."""
    first, second = (_evaluate_finely(tree, name, x) for x in (start, end))
    for _ in range(_BISECTION_STEPS):
        middle = (start + end) / 2
        if (value := _evaluate_finely(tree, name, middle)) * first > 0:
            start, first = middle, value
        else:
            end, second = middle, value
    fraction = Rational(round(end * _SHORT_DENOMINATOR), _SHORT_DENOMINATOR)
    if start <= fraction <= end and evaluate_at(tree, {name: fraction}) == 0:
        return fraction
    for _ in range(_SECANT_STEPS):
        if first != second:
            estimate = round_decimal(end - second * (end - start) / (second - first), _DIGITS + 5)
            start, first, end, second = (
                end,
                second,
                estimate,
                _evaluate_finely(tree, name, estimate),
            )
    margin = Rational(1, 10**_DIGITS)
    if _evaluate_finely(tree, name, end - margin) * _evaluate_finely(tree, name, end + margin) >= 0:
        raise InputError("formula.unsolvable")
    return NumericRoot(end)
