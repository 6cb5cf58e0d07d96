"""Decimal rounding, half away from zero. A negative `decimal_places` rounds to tens or more."""

import math
from functools import lru_cache

from grader.maths.numeric.rational import Rational, get_integer_ratio

_HALF = Rational(1, 2)


@lru_cache(maxsize=256)
def get_decimal_step(decimal_places: int) -> Rational:
    """Return the unit of the last of `decimal_places`, such as 1/100 for 2."""
    return Rational(10) ** -decimal_places


def count_decimal_steps(value: Rational, decimal_places: int, *, truncate: bool = False) -> int:
    """Return the rounded or truncated `value` in units of the last decimal place."""
    scaled = value * get_decimal_step(-decimal_places)
    if truncate:
        return int(scaled)
    return int((scaled - _HALF).ceil() if value.p < 0 else (scaled + _HALF).floor())


def round_decimal(value: Rational, decimal_places: int, *, truncate: bool = False) -> Rational:
    """Round `value`. With `truncate`, drop the digits after the last decimal place instead."""
    count = count_decimal_steps(value, decimal_places, truncate=truncate)
    return get_decimal_step(decimal_places) * count


def get_decimal_exponent(value: Rational) -> int:
    """Return the power of ten of the first digit of `value`, or 0 for zero."""
    if not value:
        return 0
    numerator, denominator = get_integer_ratio(value)
    nearest = round(math.log10(abs(numerator)) - math.log10(denominator))
    return nearest - 1 if abs(value) < get_decimal_step(-nearest) else nearest


def keeps_two_digits(value: Rational, decimal_places: int) -> bool:
    """Return whether `value`, rounded to `decimal_places`, still has two significant digits."""
    return abs(count_decimal_steps(value, decimal_places)) >= 10


def count_exact_decimals(value: Rational, maximum: int = 12) -> int | None:
    """Return the number of decimals that write `value` exactly, or None if over `maximum`."""
    denominator = int(value.q)
    if 10**maximum % denominator:
        return None
    return next(count for count in range(maximum + 1) if not 10**count % denominator)
