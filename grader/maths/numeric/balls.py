"""Helpers for FLINT's `arb` balls: a midpoint and a radius that certainly enclose a real number."""

from threading import RLock

from flint import arb, fmpz_mat

from grader.maths.numeric.rational import Rational
from grader.maths.numeric.rounding import get_decimal_step, round_decimal

APPROXIMATION_DIGITS = 40
_MIN_RADIUS_EXPONENT = -50_000
_HALF, _TWO = Rational(1, 2), Rational(2)
# All threads share FLINT's precision, so hold this lock around `ctx.workprec`.
PRECISION_LOCK = RLock()


def get_binary_exponent(value: Rational | arb) -> int | None:
    """Return log2(|`value`|) to within 1, rounded up for a ball, or None if it may be zero."""
    if isinstance(value, Rational):
        return value.p.bit_length() - value.q.bit_length() if value else None
    if value.contains(0):
        return None
    mantissa, exponent = value.mid().man_exp()
    return mantissa.bit_length() + int(exponent)


def _split_ball(ball: arb) -> tuple[Rational, Rational]:
    """Return the midpoint of `ball`, which must be of moderate size, and a bound on its radius.

    FLINT aborts the process if asked for the exact value of a radius such as 2^-(10^100).
    """
    exponent = get_binary_exponent(ball.rad())
    radius = Rational(0) if exponent is None else _TWO ** max(exponent, _MIN_RADIUS_EXPONENT)
    return ball.mid().fmpq(), radius


def _count_leading_zeros(ball: arb) -> int:
    """Return an upper bound on the number of zeros between the point and the first digit."""
    return max(1 - (get_binary_exponent(ball) or 0) * 31 // 100, 0)


def find_simple_rational(ball: arb, bit_count: int) -> Rational | None:
    """Return the rational in `ball` whose denominator has well under `bit_count` bits, or None.

    The leading zeros of a small number, such as Planck's constant, do not count.
    """
    midpoint, radius = _split_ball(ball)
    scale, weight = 10 ** _count_leading_zeros(ball), 4**bit_count
    # The shortest vector of this lattice starts with the denominator. Continued fractions would
    # find it too, but three times slower.
    lattice = fmpz_mat([[1, (midpoint * (scale * weight)).floor()], [0, weight]])
    denominator = lattice.lll()[0, 0] * scale
    candidate = Rational((midpoint * denominator + _HALF).floor(), denominator)
    return candidate if abs(candidate - midpoint) <= radius else None


def approximate_ball(ball: arb, digit_count: int = APPROXIMATION_DIGITS) -> tuple[Rational, bool]:
    """Return a decimal near `ball`, with at least `digit_count` decimals and significant digits,
    and whether it is certified.

    A certified decimal is the midpoint of the two consecutive decimals that enclose `ball`. So it
    rounds, and compares with any shorter decimal, exactly as the enclosed number does.
    """
    midpoint, radius = _split_ball(ball)
    decimal_places = digit_count + _count_leading_zeros(ball)
    step = get_decimal_step(decimal_places)
    index = ((midpoint + radius) / step).floor()
    if index * step < midpoint - radius:
        return (index + _HALF) * step, True
    return round_decimal(midpoint, decimal_places), False
