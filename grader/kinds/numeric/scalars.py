"""One typed real number or infinity, and its comparison with an exact key.

The bounds of intervals and the components of vectors use this module, as `form: exact` does.
"""

import math
import re
from collections.abc import Callable, Sequence
from enum import Enum
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from grader.kinds.numeric.infinity import find_infinity_sign, format_infinity
from grader.kinds.numeric.simplification import simplify_key
from grader.kinds.parsing.number_answer import MAX_LENGTH, ParsedNumber, parse_number_chain
from grader.maths.evaluation.arithmetic import convert_to_tree
from grader.maths.formatting.expressions import format_exact, format_expression
from grader.maths.formatting.numbers import Language, Style, format_fraction, is_short_rational
from grader.maths.nodes import Constant, Node
from grader.maths.numeric.extended import Complex, Infinity
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.rounding import count_exact_decimals, get_decimal_step, round_decimal
from grader.maths.numeric.values import (
    UNDEFINED,
    Expression,
    Number,
    Value,
    approximate,
    require_number,
)
from grader.maths.parsing.parser import AnswerParseError
from grader.maths.symbolic.expressions import InexactResultError
from grader.text.nodes import Math, Paragraph
from grader.text.plain_text import format_plain_text

_RELATIVE_ERROR = Rational(1, 10**32)
"""Covers a calculation on the 40-digit approximations of irrational numbers."""
_MAX_KEY_DECIMALS = 12
_MULTIPLE_OF_E = re.compile(
    r"(?<![\d.,])(?!1e[-+]\d)(\d+|[\d.,]+(?= ?e(?![-+]\d))) ?e\b(?! ?[\^⁺⁻⁽])"
)
_SIGNED_EXPONENT = re.compile(r"(?<![\d.,])\d+e[-+]\d")
_LEADING_FRACTION = re.compile(r"(?<![\d.,^/√])(\d+ ?/ ?\d+) ?(?=π|pi\b|√|sqrt|ln|exp|e\b)")


class ScalarMatch(Enum):
    """How a typed scalar relates to a key."""

    EXACT = "exact"
    ROUNDED = "rounded"
    COARSE = "coarse"
    DIFFERENT = "different"


class Scalar(Struct, frozen=True):
    """`value` is exact if it is rational, approximated as a key is if not, and 0 if `infinity`,
    which is a sign, is not 0. `last_digit` and `is_ambiguous` are as in `ParsedNumber`."""

    value: Rational
    tree: Node | None = None
    last_digit: Rational | None = None
    infinity: int = 0
    is_ambiguous: bool = False


@lru_cache(maxsize=4096)
def parse_scalar(text: str, language: Language) -> Scalar:
    """Return the one value in `text`, or raise `AnswerParseError`."""
    if sign := find_infinity_sign(text):
        return Scalar(Rational(0), infinity=sign)
    number = parse_exact_number(text, lambda spelling: parse_number_chain(spelling, language))
    if number.value is UNDEFINED:
        raise AnswerParseError("no_value")
    tree = number.tree or Constant(number.value)
    return Scalar(number.value, tree, number.last_digit, is_ambiguous=number.is_ambiguous)


def parse_exact_number(
    text: str, parse_chain: Callable[[str], Sequence[ParsedNumber]]
) -> ParsedNumber:
    """Return the exact member of the chain in `text`, such as the first of 5/e ≈ 1,84.

    Unlike in a rounded number, 2e is twice e, and 3/4π is three quarters of π."""
    if len(text) > MAX_LENGTH:
        raise AnswerParseError("limit")
    if text.isdigit():
        return parse_chain(text)[-1]
    spelling = _LEADING_FRACTION.sub(r"(\1)*", text) if "/" in text else text
    has_e = "e" in text
    chain = parse_chain(_MULTIPLE_OF_E.sub(r"\1 e^1", spelling) if has_e else spelling)
    number = chain[-1]
    if number.last_digit is not None and not number.has_other_dimension:
        source = next((each for each in reversed(chain) if each.last_digit is None), number)
        number = number if source.value == number.value else source
    is_ambiguous = spelling != text or (has_e and _SIGNED_EXPONENT.search(text))
    return replace(number, is_ambiguous=True) if is_ambiguous else number


def get_infinity_sign(value: Value | float) -> int:
    """Return 1 if `value` is +∞, −1 if it is −∞, and otherwise 0."""
    if isinstance(value, Infinity):
        return value.value
    return int(math.copysign(1, value)) if isinstance(value, float) else 0


def compare_scalar(
    scalar: Scalar,
    key: Value | float,
    decimal_places: int | None = None,
    *,
    is_carried: bool = False,
) -> ScalarMatch:
    """Compare `scalar` with `key`. A decimal is ROUNDED if it has `decimal_places` or more.

    A key that `is_carried` is computed from approximations of the student's earlier answers."""
    sign = get_infinity_sign(key)
    if sign or scalar.infinity or key is UNDEFINED or isinstance(key, float | Complex):
        return ScalarMatch.EXACT if sign and sign == scalar.infinity else ScalarMatch.DIFFERENT
    reference, step = approximate(key), scalar.last_digit
    error = abs(scalar.value - reference)
    if is_carried and error <= max(abs(reference), Rational(1)) * _RELATIVE_ERROR:
        return ScalarMatch.EXACT
    if step is None:
        # Two short fractions are compared exactly, however close they are.
        are_fractions = is_short_rational(scalar.value) and is_short_rational(reference)
        is_equal = not error or (not are_fractions and error <= abs(reference) * _RELATIVE_ERROR)
        if is_equal and (not error or not _is_simple(scalar.value, key)):
            return ScalarMatch.EXACT
        return ScalarMatch.DIFFERENT
    if not error and isinstance(key, Rational):
        return ScalarMatch.EXACT
    if error <= abs(reference) * _RELATIVE_ERROR:
        return ScalarMatch.ROUNDED
    if decimal_places is not None and error <= get_decimal_step(decimal_places) / 2:
        return ScalarMatch.ROUNDED
    if step >= 1 or abs(scalar.value) < 10 * step:
        return ScalarMatch.DIFFERENT
    if error <= step / 2:
        return ScalarMatch.ROUNDED if decimal_places is None else ScalarMatch.COARSE
    is_truncated = scalar.value == round_decimal(reference / step, 0, truncate=True) * step
    return ScalarMatch.COARSE if is_truncated else ScalarMatch.DIFFERENT


def _is_simple(value: Rational, key: Value) -> bool:
    """Return whether `value` is a short fraction and `key` is irrational, as 1 and 1 − e⁻¹⁰⁰."""
    return is_short_rational(value) and not isinstance(key, Rational)


def format_scalar(scalar: Scalar, language: Language, style: Style) -> str:
    """Return `scalar` as it was parsed."""
    if scalar.tree is None:
        return format_infinity(scalar.infinity, style)
    return format_tree(scalar.tree, language, style)


def format_tree(tree: Node, language: Language, style: Style) -> str:
    """Return `tree` in `style`. As text, it has radicals and Greek letters."""
    if style == "typed":
        return format_expression(tree, language, style)
    latex = format_expression(tree, language, "latex")
    return latex if style == "latex" else convert_latex_to_text(latex)


def convert_latex_to_text(latex: str) -> str:
    return format_plain_text((Paragraph((Math(latex),)),))


def _get_key_tree(number: Number) -> Node:
    tree = convert_to_tree(number)
    return tree if isinstance(number, Expression) else simplify_key(tree)


def format_key_value(value: Value | float, language: Language, style: Style) -> str:
    """Return the exact `value`. A rational prints as a fraction, unless it is a decimal whose
    denominator is a multiple of 5 above 5, as 0,24 is."""
    if isinstance(value, float | Infinity):
        return format_infinity(get_infinity_sign(value), style)
    if isinstance(value, Complex):
        return format_exact(value, language, style)
    if not isinstance(number := require_number(value), Rational):
        try:
            return format_tree(_get_key_tree(number), language, style)
        except InexactResultError:
            return format_exact(number, language, style)
    is_decimal = count_exact_decimals(number, _MAX_KEY_DECIMALS) is not None
    if number.q == 1 or (is_decimal and number.q % 5 == 0 and number.q > 5):
        return format_exact(number, language, style)
    return format_fraction(number, language, style)
