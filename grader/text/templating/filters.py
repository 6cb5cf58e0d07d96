"""The filters and tests that placeholders may use."""

from collections.abc import Callable
from typing import Any

from grader.errors import InputError
from grader.maths.evaluation.arithmetic import compare, negate
from grader.maths.formatting.numbers import Language
from grader.maths.functions.statistics import require_list
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.rounding import count_exact_decimals, round_decimal
from grader.maths.numeric.values import UNDEFINED, Value, approximate
from grader.text.templating.slot_values import SlotValue, format_fixed_number

MAX_DECIMAL_PLACES = 12


def require_integer(value: Value) -> int:
    """Return `value` as an int, or raise `InputError` if it is not an integer."""
    approximation = approximate(value)
    if approximation.denominator != 1:
        raise InputError("placeholder.expected_integer")
    return int(approximation)


def _require_word(value: Value) -> str:
    if not isinstance(value, str):
        raise InputError("placeholder.expected_word")
    return value


def _require_decimal_places(value: Value) -> int:
    if abs(decimal_places := require_integer(value)) > MAX_DECIMAL_PLACES:
        raise InputError("placeholder.too_many_decimals", limit=MAX_DECIMAL_PLACES)
    return decimal_places


def _apply_round(_: Language, value: Value, decimal_places: Value = Rational(0)) -> Value:
    if value is UNDEFINED:
        return value
    return round_decimal(approximate(value), _require_decimal_places(decimal_places))


def _apply_decimals(language: Language, value: Value, decimal_places: Value) -> "Value | SlotValue":
    if value is UNDEFINED:
        return value
    number = approximate(value)
    return format_fixed_number(number, _require_decimal_places(decimal_places), language)


def _apply_percent(
    language: Language, value: Value, decimal_places: "Value | None" = None
) -> "Value | SlotValue":
    """Format `value` as a percentage: by default exact up to four decimals, or else with one."""
    if value is UNDEFINED:
        return value
    percentage = 100 * approximate(value)
    if decimal_places is not None:
        decimal_count = _require_decimal_places(decimal_places)
    else:
        exact_count = count_exact_decimals(percentage, 4)
        decimal_count = 1 if exact_count is None else exact_count
    return format_fixed_number(percentage, decimal_count, language, percent=True)


def _get_length(_: Language, value: Value) -> Value:
    return Rational(len(value if isinstance(value, str) else require_list(value)))


# Each filter takes the language, the filtered value, and its own arguments.
FILTERS: dict[str, Callable[..., Any]] = {
    "round": _apply_round,
    "decimals": _apply_decimals,
    "percent": _apply_percent,
    "abs": lambda _, value: negate(value) if compare("<", value, Rational(0)) else value,
    # Only the first letter changes, so that "test PCR" keeps its capitals.
    "capitalize": lambda _, value: _require_word(value)[:1].upper() + value[1:],
    "upper": lambda _, value: _require_word(value).upper(),
    "lower": lambda _, value: _require_word(value).lower(),
    "length": _get_length,
    "sort": lambda _, value: tuple(sorted(require_list(value), key=approximate)),
}
TESTS: dict[str, Callable[[Value], bool]] = {
    "defined": lambda value: value is not UNDEFINED,
    "undefined": lambda value: value is UNDEFINED,
    "even": lambda value: require_integer(value) % 2 == 0,
    "odd": lambda value: require_integer(value) % 2 == 1,
}
