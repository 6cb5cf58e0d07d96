"""Conversion of numerals to exact rationals."""

import re
from decimal import Decimal

from grader.maths.numeric.limits import make_overflow_error
from grader.maths.numeric.rational import Rational, to_rational

MAX_EXPONENT = 999
MAX_DIGITS = 500
_RATIONAL = re.compile(r"[-+]?(?:(?:0|[1-9]\d*)(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d+|/[1-9]\d*)?", re.A)


def parse_numeral(text: str) -> Rational:
    """Return the value of digits with an optional decimal point and exponent, within the limits."""
    if text.isdigit() and len(text) <= MAX_DIGITS:
        return Rational(int(text))
    digits, _, exponent = text.lower().partition("e")
    if len(text) > MAX_DIGITS or (exponent and abs(int(exponent)) > MAX_EXPONENT):
        raise make_overflow_error()
    integer_part, _, decimals = digits.partition(".")
    shift = int(exponent or 0) - len(decimals)
    count = int(integer_part + decimals)
    return Rational(count * 10**shift) if shift >= 0 else Rational(count, 10**-shift)


def parse_fraction(text: str) -> Rational:
    """Return the value of a trusted decimal or fraction, such as a stored one, of any length."""
    numerator, _, denominator = text.partition("/")
    return to_rational(Decimal(numerator)) / int(denominator or 1)


def match_rational(text: str) -> Rational | None:
    """Return the value of 12, -0.5, 1e-3 or 2/3, or None for any other `text`, such as 007."""
    if not _RATIONAL.fullmatch(text):
        return None
    numerator, _, denominator = text.partition("/")
    value = parse_numeral(numerator)
    return value / parse_numeral(denominator) if denominator else value
