"""Infinities, complex numbers and matrices as text or LaTeX."""

import re
from collections.abc import Callable
from typing import Any, TypeAlias

from grader.maths.evaluation.arithmetic import negate
from grader.maths.formatting.numbers import Language, Style, format_fraction, is_short_rational
from grader.maths.numeric.extended import Complex, Infinity, Matrix
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.rounding import count_exact_decimals

NumberFormatter: TypeAlias = Callable[[Any, Language, Style], str]

_INFINITY_SYMBOLS = {"text": "∞", "latex": r"\infty", "typed": "inf"}
_MAX_DECIMAL_FRACTION_DENOMINATOR = 100


def _get_minus_sign(style: Style) -> str:
    return "−" if style == "text" else "-"


def format_infinity(value: Infinity, style: Style) -> str:
    return ("+" if value.value > 0 else _get_minus_sign(style)) + _INFINITY_SYMBOLS[style]


def format_complex(
    value: Complex, language: Language, style: Style, format_number: NumberFormatter
) -> str:
    """Return the algebraic form of `value`, such as 1/2 + 5/2 i."""

    def format_part(part: Any) -> str:
        is_fraction = is_short_rational(part) and part.q > 1
        if is_fraction and part.q > _MAX_DECIMAL_FRACTION_DENOMINATOR:
            is_fraction = count_exact_decimals(part) is None
        return (format_fraction if is_fraction else format_number)(part, language, style)

    is_negative = value.imag < Rational(0)
    factor = format_part(negate(value.imag) if is_negative else value.imag)
    if _is_sum(factor):
        factor = rf"\left({factor}\right)" if style == "latex" else f"({factor})"
    separator = "" if factor.isdigit() else {"text": " ", "latex": r"\,", "typed": "*"}[style]
    term = "i" if factor == "1" else f"{factor}{separator}i"
    sign = _get_minus_sign(style) if is_negative else ""
    return sign + term if value.real == 0 else f"{format_part(value.real)} {sign or '+'} {term}"


def _is_sum(text: str) -> bool:
    match_count = 1
    while match_count:
        text, match_count = re.subn(r"\{[^{}]*\}|\([^()]*\)", "", text)
    return bool(re.search("[-+−]", text))


def format_matrix(
    matrix: Matrix, language: Language, style: Style, format_number: NumberFormatter
) -> str:
    """Return `matrix` as a pmatrix, or as a list of rows.

    Its rational entries are all decimals, as in a transition matrix, or all fractions."""
    rationals = [x for row in matrix for x in row if isinstance(x, Rational)]
    has_decimals = any(x.q % 5 == 0 for x in rationals) and all(
        count_exact_decimals(x) is not None for x in rationals
    )

    def format_entry(entry: Any) -> str:
        is_fraction = not has_decimals and is_short_rational(entry) and entry.q > 1
        return (format_fraction if is_fraction else format_number)(entry, language, style)

    if style == "latex":
        rows = r" \\ ".join(" & ".join(map(format_entry, row)) for row in matrix)
        return rf"\begin{{pmatrix}} {rows} \end{{pmatrix}}"
    separator = "; " if language == "fr" else ", "
    return f"[{separator.join(f'[{separator.join(map(format_entry, row))}]' for row in matrix)}]"
