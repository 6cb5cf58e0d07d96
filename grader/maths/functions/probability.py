"""The functions of divisibility and of the binomial law."""

import math

from grader.maths.evaluation.arithmetic import (
    EXACT,
    add,
    apply_function,
    divide,
    multiply,
    power,
    subtract,
)
from grader.maths.functions.elementary import (
    MAX_COUNT,
    Function,
    make_operator_latex,
    require_integer,
)
from grader.maths.nodes import Call, Constant, Node, Operation
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import UNDEFINED, Value, require_constant

_ZERO, _ONE = Rational(0), Rational(1)


def require_count(value: Value) -> int:
    return require_integer(EXACT, require_constant(value), MAX_COUNT)


def _compute_binomial(k: Value, n: Value, p: Value) -> Value:
    if not _ZERO <= require_constant(p) <= _ONE or require_count(n) < 0:
        return UNDEFINED
    if not 0 <= require_count(k) <= require_count(n):
        return _ZERO
    probability = multiply(power(p, k), power(subtract(_ONE, p), subtract(n, k)))
    return multiply(apply_function("choose", n, k), probability)


def _expand_binomial(k: Value, n: Value, p: Value) -> Node:
    if not 0 <= require_count(k) <= require_count(n):
        return Constant(_ZERO)
    successes = Operation("^", (Constant(p), Constant(k)))
    failures = Operation("^", (Constant(subtract(_ONE, p)), Constant(subtract(n, k))))
    coefficient = Call("choose", (Constant(n), Constant(k)))
    return Operation("*", (Operation("*", (coefficient, successes)), failures))


def _compute_binomial_cdf(k: Value, n: Value, p: Value) -> Value:
    """Use Horner's rule, since adding the terms would reduce a long fraction at each one."""
    trial_count, first_term = require_count(n), _compute_binomial(_ZERO, n, p)
    last = min(int(EXACT.floor(require_constant(k))), trial_count)
    if first_term is UNDEFINED or last < 0 or (odds := divide(p, subtract(_ONE, p))) is UNDEFINED:
        return _compute_binomial(Rational(max(last, -1)), n, p)
    total: Value = _ONE
    for i in range(last, 0, -1):
        total = add(_ONE, multiply(total, multiply(odds, Rational(trial_count - i + 1, i))))
    return multiply(first_term, total)


def _compute_mod(value: Value, divisor: Value) -> Value:
    quotient = divide(require_constant(value), require_constant(divisor))
    return subtract(value, multiply(apply_function("floor", quotient), divisor))


def _compute_gcd(*values: Value) -> Value:
    return Rational(math.gcd(*(require_integer(EXACT, require_constant(x)) for x in values)))


_BINOMIAL_LATEX = r"P\left(\mathcal{B}(#2\,;\,#3) %s #1\right)"
FUNCTIONS = {
    "mod": Function(_compute_mod, make_operator_latex("mod"), 2, 2),
    "gcd": Function(_compute_gcd, make_operator_latex("gcd"), 2, None),
    "binomial": Function(_compute_binomial, _BINOMIAL_LATEX % "=", 3, 3, expand=_expand_binomial),
    "binomial_cdf": Function(_compute_binomial_cdf, _BINOMIAL_LATEX % r"\leq", 3, 3),
}
