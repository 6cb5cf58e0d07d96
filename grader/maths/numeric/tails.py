"""Certified tail probabilities and quantiles of the χ² and Fisher distributions.

One number of degrees of freedom selects χ², and two select Fisher's distribution.
"""

from collections.abc import Sequence
from typing import Any

from flint import arb, ctx

from grader.maths.numeric.balls import find_simple_rational
from grader.maths.numeric.irrationals import PRECISIONS, PRINTED_DIGITS, Irrational, Real
from grader.maths.numeric.limits import make_overflow_error
from grader.maths.numeric.rational import get_integer_ratio

_GUARD_BITS = 48
_SEARCH_BITS = 96
_CANDIDATE_BITS = 110
_PRECISION_FACTORS = (1, 2, 4, 16, 64)
_MIN_SERIES_SHAPE = 50
_MAX_ITERATIONS = 400


def _convert_to_ball(value: Real | arb) -> arb:
    return value.enclose(ctx.prec) if isinstance(value, Irrational) else arb(value)


def _enclose_tail(x: Real | arb, degrees: Sequence[Real], is_upper: bool) -> arb:
    """Return `_evaluate_tail`, at a precision that makes up for the bits that FLINT loses."""
    for factor in _PRECISION_FACTORS:
        with ctx.workprec(ctx.prec * factor):
            tail = _evaluate_tail(_convert_to_ball(x), [*map(_convert_to_ball, degrees)], is_upper)
        if tail.rel_accuracy_bits() > ctx.prec - _GUARD_BITS:
            return tail
    raise make_overflow_error()


def _evaluate_tail(x: arb, degrees: Sequence[arb], is_upper: bool) -> arb:
    """Return P(X > `x`) if `is_upper`, and otherwise P(X ≤ `x`).

    A series replaces FLINT's functions where they fall back on quadrature, which takes seconds.
    """
    a = degrees[0] / 2
    if len(degrees) == 1:
        if is_upper:
            return (x / 2).gamma_upper(a, regularized=1)
        return _enclose_log_slope(x, degrees) / a * _sum_series(x / 2, arb(0), a + 1)
    b = degrees[1] / 2
    weight, first, second = (b, b, a) if is_upper else (a * x, a, b)
    share = weight / (a * x + b)
    if a > _MIN_SERIES_SHAPE and b > _MIN_SERIES_SHAPE:
        series = _sum_series((a + b) * share, share, first + 1)
        return _enclose_log_slope(x, degrees) / first * series
    return share.beta_lower(first, second, regularized=1)


def _sum_series(factor: arb, increment: arb, divisor: arb) -> arb:
    """Return the sum from 1 of the terms whose nth ratio, which must be decreasing, is
    (`factor` + n × `increment`) / (`divisor` + n)."""
    total = term = arb(1)
    tolerance = arb(2) ** -ctx.prec
    while not (factor < divisor and term < tolerance):
        term *= factor / divisor
        total, factor, divisor = total + term, factor + increment, divisor + 1
    # The remaining terms are below those of a geometric series.
    return total + arb(0, (term * factor / (divisor - factor)).upper())


def _enclose_log_slope(x: arb, degrees: Sequence[arb]) -> arb:
    """Return the derivative of P(X ≤ `x`) with respect to ln `x`."""
    a = degrees[0] / 2
    if len(degrees) == 1:
        return (a * (x / 2).log() - x / 2 - a.lgamma()).exp()
    b = degrees[1] / 2
    log_beta = a.lgamma() + b.lgamma() - (a + b).lgamma()
    return (a * (a * x / b).log() - (a + b) * (a * x / b).log1p() - log_beta).exp()


def _refine_quantile(x: arb, tail: arb, degrees: Sequence[Real], is_upper: bool, bits: int) -> arb:
    """Improve `x` to about `bits` bits by Newton's method, with a damped step.

    The logarithm of a tail is concave in ln `x`, so the method converges from any start.
    """
    for _ in range(_MAX_ITERATIONS):
        current = _enclose_tail(x, degrees, is_upper)
        slope = _enclose_log_slope(x, [*map(_convert_to_ball, degrees)])
        step = ((current / tail).log() * current / slope).mid()
        x = (x * (step if is_upper else -step).asinh().exp()).mid()
        if abs(step) < arb(2) ** -(bits // 2 + 8):
            return x
    raise make_overflow_error()


class _DistributionNumber(Irrational):
    """A function of `argument` for the distribution with `degrees` of freedom."""

    def __init__(self, argument: Real, degrees: Sequence[Real], is_upper: bool) -> None:
        super().__init__(f"{type(self).__name__}:{is_upper}", (argument, *degrees))
        self.is_upper = is_upper

    def _build_formula(self) -> tuple[Any, bool]:
        """SymPy has no usable counterpart, so the formula is a float."""
        import sympy

        decimal = sympy.Rational(*get_integer_ratio(self.approximate(PRINTED_DIGITS + 5)))
        return sympy.Float(decimal, PRINTED_DIGITS), False

    def simplify(self) -> Real:
        """Return the short rational that this number equals to 600 digits, or else the number."""
        if find_simple_rational(self.enclose(PRECISIONS[0]), _CANDIDATE_BITS) is None:
            return self
        return find_simple_rational(self.enclose(PRECISIONS[1]), _CANDIDATE_BITS) or self


class TailProbability(_DistributionNumber):
    """The probability of the upper or lower tail that ends at the positive `argument`."""

    def _compute_ball(self, precision: int) -> arb:
        with ctx.workprec(precision + _GUARD_BITS):
            return _enclose_tail(self.operands[0], self.operands[1:], self.is_upper)


class TailQuantile(_DistributionNumber):
    """The end of the upper or lower tail whose probability is `argument`."""

    def _compute_ball(self, precision: int) -> arb:
        with ctx.workprec(precision + 2 * _GUARD_BITS):
            tail, degrees = _convert_to_ball(self.operands[0]), self.operands[1:]
            with ctx.workprec(_SEARCH_BITS + _GUARD_BITS):
                start = _convert_to_ball(degrees[0]).mid() if len(degrees) == 1 else arb(1)
                x = _refine_quantile(start, tail, degrees, self.is_upper, _SEARCH_BITS)
            x = _refine_quantile(x, tail, degrees, self.is_upper, precision + 16)
            # The tail is monotonic, so a change of sign proves that the ball holds the quantile.
            ends = [(x + sign * x * arb(2) ** -precision).mid() for sign in (-1, 1)]
            low, high = (_enclose_tail(end, degrees, self.is_upper) for end in ends)
            if not (low > tail > high if self.is_upper else low < tail < high):
                raise make_overflow_error()
            return ends[0].union(ends[1])
