"""A complex key, printed in algebraic, exponential or trigonometric form."""

import re
from collections.abc import Callable
from functools import partial

from grader.kinds.base.input_fields import Step
from grader.kinds.numeric.scalars import format_key_value
from grader.maths.evaluation.arithmetic import apply_function, divide, negate
from grader.maths.formatting.numbers import Language, Style
from grader.maths.functions.registry import FUNCTIONS
from grader.maths.numeric.extended import Complex
from grader.maths.numeric.irrationals import Real
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import Value, approximate, require_constant


def get_parts(value: Value) -> tuple[Real, Real]:
    """Return the real and imaginary parts of `value`, or raise `InputError` if it is no number."""
    if isinstance(value, Complex):
        return value.real, value.imag
    return require_constant(value), Rational(0)


def _format_multiple(coefficient: str, factor: str, style: Style) -> str:
    """Return the product of a positive `coefficient` and `factor`, which is not a sum."""
    if coefficient == "1":
        return factor
    is_sum = re.search("[-+]", re.sub(r"\{[^{}]*\}|\([^()]*\)", "", coefficient))
    if style == "latex":
        return rf"\left({coefficient}\right){factor}" if is_sum else rf"{coefficient}\,{factor}"
    is_numeral = re.fullmatch(r"[\d.,]+", coefficient)
    return coefficient + factor if is_numeral else f"({coefficient}){factor}"


def _get_magnitude(value: Real) -> Real:
    return require_constant(negate(value)) if approximate(value) < 0 else value


def format_algebraic(value: Value, format_part: Callable[[Real], str], style: Style) -> str:
    """Return `value` as a + bi, with `format_part` for a and for the magnitude of b."""
    real, imag = get_parts(value)
    if imag == 0:
        return format_part(real)
    term = _format_multiple(format_part(_get_magnitude(imag)), "i", style)
    sign = "-" if approximate(imag) < 0 else "+"
    return (sign + term).removeprefix("+") if real == 0 else f"{format_part(real)} {sign} {term}"


def format_polar(value: Value, is_exponential: bool, language: Language, style: Style) -> str:
    """Return `value`, which is not 0, with its modulus and its argument in (−π, π]."""
    modulus = apply_function("abs", value)
    argument = require_constant(FUNCTIONS["arg"].apply(value))
    angle = format_key_value(argument, language, style)
    if is_exponential:
        size = format_key_value(_get_magnitude(argument), language, style)
        sign = "-" * (approximate(argument) < 0)
        is_sum = re.search("[-+]", size)
        if style == "latex":
            factor = rf"e^{{{sign}i\left({size}\right)}}" if is_sum else f"e^{{{sign}i {size}}}"
        else:
            factor = f"e^({sign}i*({size}))" if is_sum else f"e^({sign}i*{size})"
    elif style == "latex":
        factor = rf"\left(\cos\left({angle}\right) + i\sin\left({angle}\right)\right)"
    else:
        factor = f"(cos({angle}) + i*sin({angle}))"
    return _format_multiple(format_key_value(modulus, language, style), factor, style)


def list_polar_steps(value: Value, language: Language) -> tuple[Step, ...]:
    """Return the steps that find the modulus of `value`, which is not 0, and factor it out.
    They use no symbol, since an exercise may name another number's modulus r or argument θ."""
    modulus, parts = apply_function("abs", value), get_parts(value)
    format_latex = partial(format_key_value, language=language, style="latex")
    squares = " + ".join(rf"\left({format_latex(part)}\right)^2" for part in parts)
    number, size = format_algebraic(value, format_latex, "latex"), format_latex(modulus)
    direction = format_algebraic(divide(value, modulus), format_latex, "latex")
    factored = _format_multiple(size, rf"\left({direction}\right)", "latex")
    trigonometric = format_polar(value, False, language, "latex")
    return (
        Step((rf"\left|{number}\right|", rf"= \sqrt{{{squares}}}", f"= {size}")),
        Step((number, f"= {factored}", f"= {trigonometric}")),
    )
