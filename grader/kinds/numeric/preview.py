"""The preview of a student's number, which shows how it was parsed."""

from grader.kinds.numeric.scalars import format_tree
from grader.kinds.parsing.number_answer import ParsedNumber
from grader.maths.formatting.expressions import format_exact
from grader.maths.formatting.numbers import (
    Language,
    format_decimal,
    format_superscript,
    format_trimmed_decimal,
    get_percent_sign,
    is_short_rational,
)
from grader.maths.nodes import walk
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.rounding import (
    count_exact_decimals,
    get_decimal_exponent,
    get_decimal_step,
)
from grader.maths.numeric.values import UNDEFINED
from grader.text.phrases import format_phrase

_DECIMAL_PLACES = 6
_MAX_LENGTH = 80
_MAX_NODE_COUNT = 15


def format_parsed_number(
    answer: ParsedNumber, language: Language, *, percent_box: bool = False
) -> str:
    """Format `answer` without using the key, so a fraction in a percent box keeps both meanings."""
    if (value := answer.value) is UNDEFINED:
        return format_phrase(language, "marking.undefined")
    scale = 100 if answer.has_percent else 1
    if answer.last_digit is None:
        text = _format_calculation(answer, value * scale, language)
    elif answer.offset is not None or answer.is_compound:
        text = format_exact(value * scale, language)
    else:
        text = _format_numeral(answer, value * scale, answer.last_digit * scale, language)
    if len(text) >= _MAX_LENGTH:
        text = f"{text[: _MAX_LENGTH - 1]}…"
    is_percent = answer.has_percent or (percent_box and answer.last_digit is not None)
    return text + get_percent_sign(language) if is_percent else text


def _format_numeral(
    answer: ParsedNumber, value: Rational, last_digit: Rational, language: Language
) -> str:
    """Return `value` down to `last_digit`, with a power of ten if `answer` has one."""
    exponent = get_decimal_exponent(value) if answer.is_scientific and value else 0
    decimal_places = exponent - get_decimal_exponent(last_digit)
    mantissa = format_decimal(value * get_decimal_step(exponent), decimal_places, language)
    return f"{mantissa} × 10{format_superscript(exponent)}" if exponent else mantissa


def _format_calculation(answer: ParsedNumber, value: Rational, language: Language) -> str:
    """Return `answer` as written, unless it is long or was converted, followed by `value`."""
    decimal = format_exact(value, language)
    form, relation = "", "="
    if count_exact_decimals(value, _DECIMAL_PLACES) is None:
        form, relation = decimal if is_short_rational(value) else "", "≈"
        decimal = format_trimmed_decimal(value, _DECIMAL_PLACES, language)
    is_converted = answer.offset is not None or answer.has_percent or answer.is_compound
    if answer.tree and not is_converted and sum(1 for _ in walk(answer.tree)) <= _MAX_NODE_COUNT:
        written = format_tree(answer.tree, language, "text")
        form = written if len(written) <= _MAX_LENGTH // 2 else form
    return f"{form} {relation} {decimal}".lstrip(" =")
