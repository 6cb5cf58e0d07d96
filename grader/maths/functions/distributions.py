"""The functions of probability distributions, other than the binomial and normal ones."""

import math
from collections.abc import Callable
from functools import lru_cache, partial

from grader.errors import LimitExceededError
from grader.maths.evaluation.arithmetic import (
    EXACT,
    add,
    apply_function,
    divide,
    multiply,
    negate,
    power,
    subtract,
)
from grader.maths.functions.elementary import MIN_TAIL, Function
from grader.maths.functions.probability import require_count
from grader.maths.nodes import Call, Constant, Node, Operation
from grader.maths.numeric.irrationals import PRECISIONS, Real
from grader.maths.numeric.limits import make_overflow_error
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.tails import TailProbability, TailQuantile
from grader.maths.numeric.values import UNDEFINED, Value, require_constant

MAX_DEGREES_OF_FREEDOM = 10_000
_ZERO, _HALF, _ONE, _TWO = Rational(0), Rational(1, 2), Rational(1), Rational(2)


def _define_continuous(apply: Callable[..., Value], latex: str, argument_count: int) -> Function:
    """Describe a function of a number and of degrees of freedom, which must be positive."""

    @lru_cache(maxsize=1024)
    def apply_cached(*constants: Constant) -> Value:
        argument, *degrees = (require_constant(constant.value) for constant in constants)
        if max(degrees) > Rational(MAX_DEGREES_OF_FREEDOM):
            raise LimitExceededError("indexed.many_degrees", limit=MAX_DEGREES_OF_FREEDOM)
        return apply(argument, *degrees) if min(degrees) > _ZERO else UNDEFINED

    return Function(
        lambda *values: apply_cached(*map(Constant, values)), latex, argument_count, argument_count
    )


def _compute_tail(x: Real, degrees: tuple[Real, ...], *, is_upper: bool) -> Value:
    """Return the probability of a tail. Only the outer one is enclosed, so that a probability
    close to 1 keeps the digits of its complement. One below `MIN_TAIL` counts as 0."""
    if x <= _ZERO:
        return Rational(is_upper)
    outer = TailProbability(x, degrees, x > (degrees[0] if len(degrees) == 1 else _ONE))
    probability = _ZERO if outer.enclose(PRECISIONS[0]) < MIN_TAIL else outer.simplify()
    return probability if is_upper == outer.is_upper else subtract(_ONE, probability)


def _compute_cdf(x: Real, *degrees: Real) -> Value:
    return _compute_tail(x, degrees, is_upper=False)


def _compute_quantile(p: Real, *degrees: Real) -> Value:
    if not _ZERO < p < _ONE:
        return _ZERO if p == _ZERO else UNDEFINED
    tail = require_constant(subtract(_ONE, p)) if p > _HALF else p
    if tail < MIN_TAIL:
        raise make_overflow_error()
    return TailQuantile(tail, degrees, p > _HALF).simplify()


def _compute_student_cdf(x: Real, degrees: Real) -> Value:
    """The square of Student's variable follows Fisher's distribution with 1 and `degrees`."""
    square = require_constant(power(x, _TWO))
    tail = multiply(_compute_tail(square, (_ONE, degrees), is_upper=True), _HALF)
    return tail if x < _ZERO else subtract(_ONE, tail)


def _compute_student_quantile(p: Real, degrees: Real) -> Value:
    central = require_constant(apply_function("abs", subtract(multiply(p, _TWO), _ONE)))
    magnitude = apply_function("sqrt", _compute_quantile(central, _ONE, degrees))
    return negate(magnitude) if p < _HALF else magnitude


def _floor_count(value: Value) -> int:
    return require_count(max(EXACT.floor(require_constant(value)), -_ONE))


def _compute_poisson(k: Value, mean: Value) -> Value:
    if require_constant(mean) < _ZERO:
        return UNDEFINED
    if (count := require_count(k)) < 0:
        return _ZERO
    weight = divide(power(mean, k), Rational(math.factorial(count)))
    return multiply(weight, apply_function("exp", negate(mean)))


def _expand_poisson(k: Value, mean: Value) -> Node:
    if require_count(k) < 0:
        return Constant(_ZERO)
    numerator = Operation("^", (Constant(mean), Constant(k)))
    weight = Operation("/", (numerator, Call("factorial", (Constant(k),))))
    return Operation("*", (Call("exp", (Constant(negate(mean)),)), weight))


def _compute_poisson_cdf(k: Value, mean: Value) -> Value:
    total: Value = Rational((last := _floor_count(k)) >= 0)
    for index in range(last, 0, -1):
        total = add(_ONE, multiply(total, divide(mean, Rational(index))))
    return multiply(total, _compute_poisson(_ZERO, mean))


def _compute_geometric(k: Value, p: Value) -> Value:
    if not _ZERO < require_constant(p) <= _ONE:
        return UNDEFINED
    failure_count = Rational(require_count(k) - 1)
    return _ZERO if failure_count < 0 else multiply(power(subtract(_ONE, p), failure_count), p)


def _expand_geometric(k: Value, p: Value) -> Node:
    if require_count(k) < 1:
        return Constant(_ZERO)
    failures = Operation("^", (Constant(subtract(_ONE, p)), Constant(subtract(k, _ONE))))
    return Operation("*", (failures, Constant(p)))


def _compute_geometric_cdf(k: Value, p: Value) -> Value:
    if not _ZERO < require_constant(p) <= _ONE:
        return UNDEFINED
    return subtract(_ONE, power(subtract(_ONE, p), Rational(max(_floor_count(k), 0))))


def _expand_geometric_cdf(k: Value, p: Value) -> Node:
    operands = Constant(subtract(_ONE, p)), Constant(Rational(max(_floor_count(k), 0)))
    return Operation("-", (Constant(_ONE), Operation("^", operands)))


def _compute_hypergeometric(k: Value, *sizes: Value, is_cumulative: bool = False) -> Value:
    total, marked, drawn = map(require_count, sizes)
    if not (0 <= marked <= total and 0 <= drawn <= total):
        return UNDEFINED
    counts = range(_floor_count(k) + 1) if is_cumulative else [require_count(k)]
    ways = (
        math.comb(marked, i) * math.comb(total - marked, drawn - i)
        for i in counts
        if 0 <= i <= drawn
    )
    return Rational(sum(ways), math.comb(total, drawn))


def _expand_hypergeometric(k: Value, total: Value, marked: Value, drawn: Value) -> Node:
    if not _compute_hypergeometric(k, total, marked, drawn):
        return Constant(_ZERO)
    pairs = (marked, k), (subtract(total, marked), subtract(drawn, k)), (total, drawn)
    *factors, denominator = (Call("choose", tuple(map(Constant, pair))) for pair in pairs)
    return Operation("/", (Operation("*", tuple(factors)), denominator))


def _compute_binomial_quantile(share: Value, n: Value, p: Value) -> Value:
    """Return the smallest k for which P(X ≤ k) is at least `share`."""
    trial_count, target = require_count(n), require_constant(share)
    if trial_count < 0 or not (_ZERO < target <= _ONE and _ZERO <= require_constant(p) <= _ONE):
        return UNDEFINED
    if (odds := divide(p, subtract(_ONE, p))) is UNDEFINED:
        return n
    total = term = power(subtract(_ONE, p), n)
    for k in range(trial_count):
        if require_constant(total) >= target:
            return Rational(k)
        term = multiply(term, multiply(odds, Rational(trial_count - k, k + 1)))
        total = add(total, term)
    return n


def _compute_exponential_cdf(x: Value, rate: Value) -> Value:
    if require_constant(rate) <= _ZERO:
        return UNDEFINED
    exponent = negate(multiply(rate, max(require_constant(x), _ZERO)))
    return subtract(_ONE, apply_function("exp", exponent))


def _expand_exponential_cdf(x: Value, rate: Value) -> Node:
    if require_constant(x) <= _ZERO:
        return Constant(_ZERO)
    exponent = Operation("neg", (Operation("*", (Constant(rate), Constant(x))),))
    return Operation("-", (Constant(_ONE), Call("exp", (exponent,))))


def _define_event(
    apply: Callable[..., Value],
    law: str,
    relation: str,
    argument_count: int = 2,
    expand: Callable[..., Node] | None = None,
) -> Function:
    latex = rf"P\left({law} {relation} #1\right)"
    return Function(apply, latex, argument_count, argument_count, expand=expand)


_POISSON, _GEOMETRIC = r"\mathcal{P}(#2)", r"\mathcal{G}(#2)"
_HYPERGEOMETRIC = r"\mathcal{H}(#2\,;\,#3\,;\,#4)"
FUNCTIONS = {
    "student_cdf": _define_continuous(_compute_student_cdf, r"P\left(T_{#2} \leq #1\right)", 2),
    "student_quantile": _define_continuous(_compute_student_quantile, r"t_{#1}\left(#2\right)", 2),
    "chi2_cdf": _define_continuous(_compute_cdf, r"P\left(\chi^{2}_{#2} \leq #1\right)", 2),
    "chi2_quantile": _define_continuous(_compute_quantile, r"\chi^{2}_{#1}\left(#2\right)", 2),
    "fisher_cdf": _define_continuous(_compute_cdf, r"P\left(F_{#2\,;\,#3} \leq #1\right)", 3),
    "fisher_quantile": _define_continuous(_compute_quantile, r"F_{#1}\left(#2\,;\,#3\right)", 3),
    "poisson": _define_event(_compute_poisson, _POISSON, "=", expand=_expand_poisson),
    "poisson_cdf": _define_event(_compute_poisson_cdf, _POISSON, r"\leq"),
    "geometric": _define_event(_compute_geometric, _GEOMETRIC, "=", expand=_expand_geometric),
    "geometric_cdf": _define_event(
        _compute_geometric_cdf, _GEOMETRIC, r"\leq", expand=_expand_geometric_cdf
    ),
    "hypergeometric": _define_event(
        _compute_hypergeometric, _HYPERGEOMETRIC, "=", 4, _expand_hypergeometric
    ),
    "hypergeometric_cdf": _define_event(
        partial(_compute_hypergeometric, is_cumulative=True), _HYPERGEOMETRIC, r"\leq", 4
    ),
    "exponential_cdf": _define_event(
        _compute_exponential_cdf, r"\mathcal{E}(#2)", r"\leq", expand=_expand_exponential_cdf
    ),
    "binomial_quantile": Function(
        _compute_binomial_quantile,
        r"\min\left\{k \mid P\left(\mathcal{B}(#2\,;\,#3) \leq k\right) \geq #1\right\}",
        3,
        3,
    ),
}
