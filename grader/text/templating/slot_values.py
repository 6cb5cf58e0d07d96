"""The values that fill the slots of a text, each formatted for text, math and code."""

from functools import lru_cache
from typing import cast

from msgspec import Struct

from grader.maths.formatting.expressions import format_exact
from grader.maths.formatting.numbers import Language, Style, format_decimal, get_percent_sign
from grader.maths.formatting.sets import format_condition
from grader.maths.nodes import Constant
from grader.maths.numeric.extended import Complex, Infinity, Matrix
from grader.maths.numeric.rational import Rational, get_integer_ratio
from grader.maths.numeric.values import UNDEFINED, Number, Undefined
from grader.maths.sets.real_sets import Condition, RealSet
from grader.text.latex_math import convert_to_mathml
from grader.text.nodes import Figure
from grader.text.phrases import format_phrase


class SlotValue(Struct, frozen=True):
    """A number as `text`, `latex` and `code`, or else a `figure`.

    `needs_math` means that the number is set as math even in ordinary text.
    """

    text: str
    latex: str
    code: str
    needs_math: bool = False
    figure: Figure | None = None


def format_exact_number(
    value: Number | Infinity | Complex | Matrix | RealSet | Condition | Undefined,
    language: Language,
) -> SlotValue:
    """Format `value` without rounding it."""
    if type(value) is Rational:
        return _format_rational(*get_integer_ratio(value), language)
    if value is UNDEFINED:
        word = format_phrase(language, "marking.undefined")
        return SlotValue(word, rf"\text{{{word}}}", word)
    if isinstance(value, RealSet | Condition):
        styles: tuple[Style, ...] = ("text", "latex", "typed")
        text, latex, code = (format_condition(Constant(value), language, each) for each in styles)
        return SlotValue(text, latex, code, needs_math=True)
    return _format_symbolic(Constant(value), language)


def format_fixed_number(
    value: Rational, decimal_places: int, language: Language, percent: bool = False
) -> SlotValue:
    """Format `value` with `decimal_places` decimals, followed by a percent sign if `percent`."""

    def format_in(language: Language, style: Style) -> str:
        suffix = get_percent_sign(language, style) if percent else ""
        return format_decimal(value, decimal_places, language, style) + suffix

    return SlotValue(
        format_in(language, "text"), format_in(language, "latex"), format_in("en", "typed")
    )


@lru_cache(maxsize=4096)
def _format_rational(numerator: int, denominator: int, language: Language) -> SlotValue:
    value = Rational(numerator, denominator)
    text, latex = format_exact(value, language), format_exact(value, language, "latex")
    return SlotValue(text, latex, format_exact(value, "en", "typed"), needs_math="/" in text)


@lru_cache(maxsize=1024)
def _format_symbolic(constant: Constant, language: Language) -> SlotValue:
    """Format any number but a rational. As a cache key, `constant` compares by structure."""
    value = cast(Number, constant.value)
    text, latex = format_exact(value, language), format_exact(value, language, "latex")
    convert_to_mathml(latex)
    return SlotValue(text, latex, format_exact(value, "en", "typed"), needs_math=True)
