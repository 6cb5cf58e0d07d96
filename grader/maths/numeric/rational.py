"""Rational numbers: FLINT's `fmpq`, which is also the element type of SymPy's `QQ`.

Unlike `fractions.Fraction`, a `Rational` does not mix with floats, has no `//` or `%`, and gives
FLINT integers from `numerator`, `denominator`, `round` and `math.floor`. Use `int()` on those
before they leave arithmetic. Compare with 0 rather than call `is_zero`, which is always false.
"""

import math
from decimal import Decimal
from fractions import Fraction
from typing import TypeAlias

from flint import fmpq

Rational: TypeAlias = fmpq


def to_rational(value: float | Decimal | Fraction) -> Rational:
    """Convert a Python number with no loss."""
    return Rational(*value.as_integer_ratio())


def to_fraction(value: Rational) -> Fraction:
    """Convert `value` to the standard library's type."""
    return Fraction(*get_integer_ratio(value))


def get_integer_ratio(value: Rational) -> tuple[int, int]:
    """Return the numerator and the positive denominator of `value` as Python integers."""
    return int(value.p), int(value.q)


def limit_denominator(value: Rational, max_denominator: int) -> Rational:
    """Return the closest rational to `value` whose denominator is at most `max_denominator`."""
    return to_rational(to_fraction(value).limit_denominator(max_denominator))


def estimate_bit_count(value: Rational) -> float:
    """Return about how many bits each further power of `value` takes."""
    return math.log2(max(map(abs, get_integer_ratio(value))))


def find_root(value: Rational, degree: int) -> Rational | None:
    """Return the root of `value`, which is positive unless `degree` is 1, if it is rational."""
    if degree == 1 or value == 1:
        return value
    if degree > value.height_bits():
        return None
    root = Rational(value.p.root(degree), value.q.root(degree))
    return root if root**degree == value else None
