"""The limits on the size of an exact number."""

from grader.errors import LimitExceededError
from grader.maths.numeric.rational import Rational

MAX_BITS = 20_000
MAX_BINARY_EXPONENT = 1_000


def make_overflow_error() -> LimitExceededError:
    return LimitExceededError("value.overflow")


def check_magnitude(value: Rational) -> Rational:
    """Return `value`, unless its numerator or its denominator has over `MAX_BITS` bits."""
    if value.height_bits() > MAX_BITS:
        raise make_overflow_error()
    return value
