"""The functions of complex numbers."""

from functools import partial

from grader.maths.evaluation.arithmetic import (
    CONSTANTS,
    add,
    apply_function,
    compare,
    divide,
    multiply,
    simplify_value,
    split_complex,
)
from grader.maths.functions.elementary import Function, make_operator_latex
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import UNDEFINED, Value

_ZERO = Rational(0)


def _compute_argument(value: Value) -> Value:
    """Return the argument in ]−π, π], as a rational multiple of π if it is one."""
    real, imag = split_complex(value)
    pi, sign = CONSTANTS["pi"], Rational(-1 if compare("<", imag, _ZERO) else 1)
    if real == 0:
        return UNDEFINED if imag == 0 else multiply(sign / 2, pi)
    angle = apply_function("arctan", simplify_value(divide(imag, real)))
    if compare("<", real, _ZERO):
        angle = add(angle, multiply(sign, pi))
    return multiply(share, pi) if isinstance(share := divide(angle, pi), Rational) else angle


FUNCTIONS = {
    "re": Function(partial(apply_function, "re"), r"\operatorname{Re}\left(#\right)"),
    "im": Function(partial(apply_function, "im"), r"\operatorname{Im}\left(#\right)"),
    "conjugate": Function(partial(apply_function, "conjugate"), r"\overline{#}"),
    "arg": Function(_compute_argument, make_operator_latex("arg")),
}
