"""Rational numbers formatted for a language, as text, as LaTeX or as a student would type them."""

from decimal import Decimal
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from grader.maths.numeric.rational import Rational, get_integer_ratio
from grader.maths.numeric.rounding import (
    count_decimal_steps,
    count_exact_decimals,
    get_decimal_exponent,
)
from grader.maths.numeric.values import Number

Language: TypeAlias = Literal["fr", "en"]
Style: TypeAlias = Literal["text", "latex", "typed"]


class _Symbols(NamedTuple):
    point: str
    group: str
    minus: str
    percent: str


_SYMBOLS: dict[tuple[Language, Style], _Symbols] = {
    ("fr", "text"): _Symbols(",", "\u202f", "−", "\u00a0%"),
    ("fr", "latex"): _Symbols("{,}", r"\,", "-", r"\,\%"),
    ("fr", "typed"): _Symbols(",", "", "-", " %"),
    ("en", "text"): _Symbols(".", ",", "−", "%"),
    ("en", "latex"): _Symbols(".", "{,}", "-", r"\%"),
    ("en", "typed"): _Symbols(".", "", "-", "%"),
}
_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_MAX_SHORT_DENOMINATOR = 10**12


def format_decimal(
    value: Rational, decimal_places: int, language: Language, style: Style = "text"
) -> str:
    """Return `value` rounded to `decimal_places`, with that many decimals.

    Four digits, such as a year, are not grouped. In LaTeX, ten zeros in a row before or after the
    significant digits become a power of ten."""
    symbols, decimal_count = _SYMBOLS[language, style], max(decimal_places, 0)
    count = count_decimal_steps(value, decimal_places) * 10 ** (decimal_count - decimal_places)
    sign = symbols.minus if count < 0 else ""
    # `str` refuses a very long `int`.
    digits = str(Decimal(abs(count))).zfill(decimal_count + 1)
    if style == "latex" and count and (digits[:10] if decimal_count else digits[-10:]) == "0" * 10:
        first, rest = digits.lstrip("0")[0], digits.lstrip("0")[1:]
        power, rest = len(rest) - decimal_count, rest if decimal_count else rest.rstrip("0")
        return rf"{sign}{first}{rest and symbols.point + rest} \times 10^{{{power}}}"
    point_index = len(digits) - decimal_count
    integer_part, decimals = digits[:point_index], digits[point_index:]
    if len(integer_part) > 4:
        integer_part = f"{Decimal(integer_part):,f}".replace(",", symbols.group)
    return sign + integer_part + (decimals and symbols.point + decimals)


def format_trimmed_decimal(
    value: Rational, decimal_places: int, language: Language, style: Style = "text"
) -> str:
    """Return `format_decimal`'s text, without trailing zeros if it is exact: 0,75 but ≈ 0,800."""
    if (exact_count := count_exact_decimals(value, max(decimal_places, 0))) is not None:
        decimal_places = min(exact_count, decimal_places)
    return format_decimal(value, decimal_places, language, style)


def format_fraction(value: Rational, language: Language, style: Style = "text") -> str:
    """Return `value` as a numerator over a denominator, with its sign in front."""
    sign = _SYMBOLS[language, style].minus if value < 0 else ""
    sides = (format_decimal(Rational(abs(n)), 0, language, style) for n in (value.p, value.q))
    return sign + (r"\frac{{{}}}{{{}}}" if style == "latex" else "{}/{}").format(*sides)


def format_rational(value: Rational, language: Language, style: Style = "text") -> str:
    """Return `value` as an exact decimal, else as a short fraction, else to 12 digits."""
    return _format_ratio(*get_integer_ratio(value), language, style)


@lru_cache(maxsize=4096)
def _format_ratio(numerator: int, denominator: int, language: Language, style: Style) -> str:
    """The cache keys are integers, since a `Rational` is slow to hash."""
    value = Rational(numerator, denominator)
    if is_short_rational(value):
        if (decimal_places := count_exact_decimals(value)) is None:
            return format_fraction(value, language, style)
    else:
        zero_count = max(-get_decimal_exponent(value) - 1, 0)
        decimal_places = count_exact_decimals(value, zero_count + 30) or zero_count + 12
    return format_decimal(value, decimal_places, language, style)


def is_short_rational(value: Number) -> bool:
    """Return whether `value` is a rational whose denominator has a few digits."""
    return isinstance(value, Rational) and value.denominator <= _MAX_SHORT_DENOMINATOR


def get_percent_sign(language: Language, style: Style = "text") -> str:
    """Return the percent sign, after the space that `language` puts before it."""
    return _SYMBOLS[language, style].percent


def format_superscript(power: int | str) -> str:
    """Return the integer `power` in Unicode superscripts."""
    return str(power).translate(_SUPERSCRIPTS)
