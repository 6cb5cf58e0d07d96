"""The table of real functions, which every evaluator and printer reads.

An analytic function is described by data. Any other is written once, in terms of the primitives
of `RealArithmetic`, and so runs on exact numbers, on balls and on floats.
"""

import math
import operator
from collections.abc import Callable
from functools import partial, reduce
from typing import Any, Protocol, TypeVar

from flint import arb
from msgspec import Struct

from grader.errors import InputError
from grader.maths.numeric.limits import make_overflow_error
from grader.maths.numeric.rational import Rational

MAX_COUNT = 1_000
MAX_ROUNDED_DECIMALS = 30
MAX_STANDARD_SCORE = 30
MIN_TAIL = Rational(1, 10**200)
TRIGONOMETRIC_NAMES = ("sin", "cos", "tan", "cot", "sec", "csc")
_ZERO, _HALF, _ONE, _TEN = Rational(0), Rational(1, 2), Rational(1), Rational(10)

OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": operator.pow,
}

T = TypeVar("T")


class DomainError(ArithmeticError):
    """An operation is undefined on its operands."""


class RealArithmetic(Protocol[T]):
    """The primitives of one representation `T` of real numbers. Each also accepts rationals."""

    def calculate(self, operator: str, left: T | Rational, right: T | Rational, /) -> T:
        """Apply +, -, * or /."""

    def raise_to_power(self, base: T | Rational, exponent: T | Rational, /) -> T:
        """Return the power of a positive `base`, or of any with a natural `exponent`."""

    def apply_analytic(self, function: "AnalyticFunction", value: T | Rational, /) -> T:
        """Apply `function`, or raise DomainError if `function.is_defined` is false."""

    def compare(self, left: T | Rational, right: T | Rational, /) -> int:
        """Return the sign of `left` - `right`."""

    def floor(self, value: T | Rational, /) -> Rational:
        """Return the largest integer that does not exceed `value`."""

    def find_rational(self, value: T | Rational, /) -> Rational | None:
        """Return `value` as a rational if it is known to be one, and otherwise None."""


class NotIntegerError(InputError):
    """A function that counts is given a fraction."""


class Function(Struct, frozen=True):
    """A function that formulas may call.

    In `latex`, # stands for all the arguments and #1 for the first. Unless it `takes_lists`, it
    applies to each item of a list. `expand` builds, for worked steps, the tree of the arithmetic
    that it stands for on given values.
    """

    apply: Callable[..., Any]
    latex: str
    min_arguments: int = 1
    max_arguments: int | None = 1
    takes_lists: bool = False
    expand: Callable[..., Any] | None = None


class RealFunction(Function, frozen=True):
    """A function of real numbers, whose `apply` takes a `RealArithmetic` first.

    `sympy_name` is its SymPy counterpart, if it has one. It may break, or stop being defined,
    where its first argument is one of `breakpoints`. If it `has_steps`, integers are special to it.
    """

    sympy_name: str = ""
    breakpoints: tuple[int | Rational, ...] = ()
    has_steps: bool = False


class AnalyticFunction(Struct, frozen=True):
    """A smooth function of one number.

    `is_defined` changes only at `breakpoints`. The function is also undefined at the zeros of the
    function named `denominator`. It undoes the function named `inverse`. If it `saturates`, it
    approaches an asymptote exponentially fast.
    """

    name: str
    enclose: Callable[[arb], arb]
    sympy_name: str
    is_defined: Callable[[Any], bool] = lambda x: True
    breakpoints: tuple[int, ...] = ()
    denominator: str = ""
    inverse: str = ""
    saturates: bool = False

    def apply(self, arithmetic: RealArithmetic[T], value: T | Rational) -> T:
        if self.denominator:
            divisor = arithmetic.apply_analytic(ANALYTIC_FUNCTIONS[self.denominator], value)
            if not arithmetic.compare(divisor, _ZERO):
                raise DomainError
        return arithmetic.apply_analytic(self, value)

    def to_sympy(self, argument: Any, *, evaluate: bool) -> Any:
        import sympy

        from grader.maths.symbolic.sympy_functions import erfcinv

        function = erfcinv if self.name == "erfcinv" else getattr(sympy, self.sympy_name)
        return function(argument, evaluate=evaluate)


def _define_analytic(name: str, *domain: Any, **fields: Any) -> AnalyticFunction:
    """Describe a function that has the same name in FLINT and in SymPy."""
    library_name = "log" if name == "ln" else name.replace("arc", "a")
    return AnalyticFunction(name, getattr(arb, library_name), library_name, *domain, **fields)


ANALYTIC_FUNCTIONS = {
    function.name: function
    for function in (
        _define_analytic("exp", inverse="ln"),
        _define_analytic("ln", lambda x: x > 0, (0,), inverse="exp"),
        _define_analytic("sin", inverse="arcsin"),
        _define_analytic("cos", inverse="arccos"),
        _define_analytic("tan", inverse="arctan", denominator="cos"),
        _define_analytic("sec", denominator="cos"),
        *(_define_analytic(name, denominator="sin") for name in ("cot", "csc")),
        *(_define_analytic(name, saturates=True) for name in ("sinh", "cosh", "tanh", "sech")),
        _define_analytic("coth", denominator="arctan", saturates=True),
        _define_analytic("csch", denominator="arctan", saturates=True),
        *(_define_analytic(name, lambda x: -1 <= x <= 1, (-1, 1)) for name in ("arcsin", "arccos")),
        *(_define_analytic(name) for name in ("arctan", "arcsinh")),
        _define_analytic("arccosh", lambda x: x >= 1, (-1, 1)),
        _define_analytic("arctanh", lambda x: -1 < x < 1, (-1, 1)),
        _define_analytic("erfc", inverse="erfcinv"),
        _define_analytic("erfcinv", lambda x: 0 < x < 2, (0, 2), inverse="erfc"),
    )
}


def require_integer(
    arithmetic: RealArithmetic[T], value: T | Rational, limit: int | None = None
) -> int:
    """Return `value` if it is an integer whose absolute value is at most `limit`."""
    if (rational := arithmetic.find_rational(value)) is None or rational.q != 1:
        raise NotIntegerError("value.integer_expected")
    if limit and abs(rational) > limit:
        raise make_overflow_error()
    return int(rational)


def negate(arithmetic: RealArithmetic[T], value: T | Rational) -> T:
    return arithmetic.calculate("*", -_ONE, value)


def compute_power(
    arithmetic: RealArithmetic[T], base: T | Rational, exponent: T | Rational
) -> T | Rational:
    """Return the real power. A negative `base` has its odd roots, and 0⁰ is 1."""
    if isinstance(exponent, Rational) and exponent.q == 1 and exponent.p >= 0:
        return arithmetic.raise_to_power(base, exponent)
    if (sign := arithmetic.compare(base, _ZERO)) > 0:
        return arithmetic.raise_to_power(base, exponent)
    if not sign:
        if (exponent_sign := arithmetic.compare(exponent, _ZERO)) < 0:
            raise DomainError
        return _ZERO if exponent_sign else _ONE
    if (ratio := arithmetic.find_rational(exponent)) is None or ratio.q % 2 == 0:
        raise DomainError
    result = arithmetic.raise_to_power(negate(arithmetic, base), ratio)
    return negate(arithmetic, result) if ratio.p % 2 else result


def _compute_abs(arithmetic: RealArithmetic[T], value: T) -> T:
    return negate(arithmetic, value) if arithmetic.compare(value, _ZERO) < 0 else value


def _compute_round(
    arithmetic: RealArithmetic[T], value: T, decimal_places: T | Rational = _ZERO
) -> Rational:
    """Round half away from zero."""
    scale = _TEN ** require_integer(arithmetic, decimal_places, MAX_ROUNDED_DECIMALS)
    sign = arithmetic.compare(value, _ZERO)
    scaled = arithmetic.calculate("*", value, sign * scale)
    return sign * arithmetic.floor(arithmetic.calculate("+", scaled, _HALF)) / scale


def _compute_log(arithmetic: RealArithmetic[T], value: T, base: T | Rational = _TEN) -> T:
    logarithms = (ANALYTIC_FUNCTIONS["ln"].apply(arithmetic, each) for each in (value, base))
    return arithmetic.calculate("/", *logarithms)


def _select_extreme(sign: int, arithmetic: RealArithmetic[T], *values: T) -> T:
    return reduce(lambda best, x: x if arithmetic.compare(x, best) == sign else best, values)


def _compute_factorial(arithmetic: RealArithmetic[T], value: T) -> Rational:
    if (count := require_integer(arithmetic, value, MAX_COUNT)) < 0:
        raise DomainError
    return Rational(math.factorial(count))


def _compute_binomial_coefficient(arithmetic: RealArithmetic[T], total: T, chosen: T) -> Rational:
    n, k = (require_integer(arithmetic, each, MAX_COUNT) for each in (total, chosen))
    if n < 0:
        raise DomainError
    return Rational(math.comb(n, k) if k >= 0 else 0)


def _get_erfc_scale(arithmetic: RealArithmetic[T], deviation: T | Rational) -> T:
    """Return the factor -√2 × `deviation` between an argument of erfc and a normal deviate."""
    if arithmetic.compare(deviation, _ZERO) <= 0:
        raise DomainError
    root = arithmetic.raise_to_power(Rational(2), _HALF)
    return arithmetic.calculate("*", negate(arithmetic, deviation), root)


def _compute_normal_cdf(
    arithmetic: RealArithmetic[T], x: T, mean: T | Rational = _ZERO, deviation: T | Rational = _ONE
) -> T | Rational:
    scale, offset = _get_erfc_scale(arithmetic, deviation), arithmetic.calculate("-", x, mean)
    limit = arithmetic.calculate("*", deviation, Rational(MAX_STANDARD_SCORE))
    if arithmetic.compare(_compute_abs(arithmetic, offset), limit) > 0:
        return Rational(arithmetic.compare(offset, _ZERO) > 0)
    doubled = ANALYTIC_FUNCTIONS["erfc"].apply(arithmetic, arithmetic.calculate("/", offset, scale))
    return arithmetic.calculate("*", doubled, _HALF)


def _compute_normal_quantile(
    arithmetic: RealArithmetic[T], p: T, mean: T | Rational = _ZERO, deviation: T | Rational = _ONE
) -> T:
    argument = ANALYTIC_FUNCTIONS["erfcinv"].apply(arithmetic, arithmetic.calculate("/", p, _HALF))
    if arithmetic.compare(p, MIN_TAIL) < 0 or arithmetic.compare(p, 1 - MIN_TAIL) > 0:
        raise make_overflow_error()
    offset = arithmetic.calculate("*", argument, _get_erfc_scale(arithmetic, deviation))
    return arithmetic.calculate("+", mean, offset)


def make_operator_latex(name: str) -> str:
    return rf"\operatorname{{{name}}}\left(#\right)"


_define_stepped = partial(RealFunction, breakpoints=(0,), has_steps=True)

# The functions that an expression with variables may hold.
FUNCTIONS: dict[str, RealFunction] = {
    "sqrt": RealFunction(
        partial(compute_power, exponent=_HALF), r"\sqrt{#}", sympy_name="sqrt", breakpoints=(0,)
    ),
    "abs": RealFunction(_compute_abs, r"\left|#\right|", sympy_name="Abs", breakpoints=(0,)),
    "log": RealFunction(
        _compute_log, make_operator_latex("log"), 1, 2, sympy_name="log", breakpoints=(0,)
    ),
    "min": RealFunction(
        partial(_select_extreme, -1), make_operator_latex("min"), 1, None, sympy_name="Min"
    ),
    "max": RealFunction(
        partial(_select_extreme, 1), make_operator_latex("max"), 1, None, sympy_name="Max"
    ),
    "round": _define_stepped(
        _compute_round, make_operator_latex("round"), 1, 2, breakpoints=(-_HALF, _HALF)
    ),
    "floor": _define_stepped(
        lambda arithmetic, x: arithmetic.floor(x),
        r"\left\lfloor #\right\rfloor",
        sympy_name="floor",
        breakpoints=(-1, 0, 1),
    ),
    "ceil": _define_stepped(
        lambda arithmetic, x: -arithmetic.floor(negate(arithmetic, x)),
        r"\left\lceil #\right\rceil",
        sympy_name="ceiling",
        breakpoints=(-1, 0, 1),
    ),
    "sign": _define_stepped(
        lambda arithmetic, x: Rational(arithmetic.compare(x, _ZERO)),
        make_operator_latex("sign"),
        sympy_name="sign",
    ),
    "factorial": _define_stepped(_compute_factorial, r"\left(#\right)!", sympy_name="factorial"),
    "choose": _define_stepped(
        _compute_binomial_coefficient, r"\binom{#1}{#2}", 2, 2, sympy_name="binomial"
    ),
    **{
        name: RealFunction(
            each.apply,
            make_operator_latex(name),
            sympy_name=each.sympy_name,
            breakpoints=each.breakpoints,
        )
        for name, each in ANALYTIC_FUNCTIONS.items()
        if not name.startswith("erfc")
    },
}
IRRATIONAL_FUNCTIONS = {"sqrt", "log", *ANALYTIC_FUNCTIONS} & FUNCTIONS.keys()

REAL_FUNCTIONS = FUNCTIONS | {
    "normal_cdf": RealFunction(_compute_normal_cdf, r"\Phi\left(#\right)", 1, 3),
    "normal_quantile": RealFunction(_compute_normal_quantile, r"\Phi^{-1}\left(#\right)", 1, 3),
}
