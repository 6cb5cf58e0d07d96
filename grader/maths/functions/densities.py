"""Probability densities. They are real functions, so that a plot evaluates them with floats."""

import math
from typing import TypeVar

from grader.errors import LimitExceededError
from grader.maths.functions.elementary import (
    ANALYTIC_FUNCTIONS,
    MAX_STANDARD_SCORE,
    DomainError,
    RealArithmetic,
    RealFunction,
    compute_power,
    require_integer,
)
from grader.maths.numeric.rational import Rational

MAX_DENSITY_DEGREES = 150
_ZERO, _HALF, _ONE = Rational(0), Rational(1, 2), Rational(1)
T = TypeVar("T")


def _compute_root_of_pi(arithmetic: RealArithmetic[T], factor: Rational) -> T:
    """Return √(`factor` × π)."""
    pi = ANALYTIC_FUNCTIONS["arccos"].apply(arithmetic, -_ONE)
    return arithmetic.raise_to_power(arithmetic.calculate("*", factor, pi), _HALF)


def _compute_half_gamma(arithmetic: RealArithmetic[T], doubled: int) -> T | Rational:
    """Return Γ(`doubled` / 2)."""
    product = math.prod((Rational(i, 2) for i in range(doubled - 2, 0, -2)), start=_ONE)
    if doubled % 2 == 0:
        return product
    return arithmetic.calculate("*", product, _compute_root_of_pi(arithmetic, _ONE))


def _require_degrees(arithmetic: RealArithmetic[T], value: T) -> int:
    if (degrees := require_integer(arithmetic, value)) > MAX_DENSITY_DEGREES:
        raise LimitExceededError("indexed.many_degrees", limit=MAX_DENSITY_DEGREES)
    if degrees < 1:
        raise DomainError
    return degrees


def _compute_normal_pdf(
    arithmetic: RealArithmetic[T], x: T, mean: T | Rational = _ZERO, deviation: T | Rational = _ONE
) -> T | Rational:
    if arithmetic.compare(deviation, _ZERO) <= 0:
        raise DomainError
    calculate = arithmetic.calculate
    score = calculate("/", calculate("-", x, mean), deviation)
    square = calculate("*", score, score)
    if arithmetic.compare(square, Rational(MAX_STANDARD_SCORE**2)) > 0:
        return _ZERO
    height = ANALYTIC_FUNCTIONS["exp"].apply(arithmetic, calculate("*", square, -_HALF))
    scale = calculate("*", deviation, _compute_root_of_pi(arithmetic, Rational(2)))
    return calculate("/", height, scale)


def _compute_student_pdf(arithmetic: RealArithmetic[T], x: T, degrees_of_freedom: T) -> T:
    degrees, calculate = _require_degrees(arithmetic, degrees_of_freedom), arithmetic.calculate
    base = calculate("+", _ONE, calculate("/", calculate("*", x, x), Rational(degrees)))
    ratio = calculate("/", *(_compute_half_gamma(arithmetic, n) for n in (degrees + 1, degrees)))
    scale = calculate("/", ratio, _compute_root_of_pi(arithmetic, Rational(degrees)))
    return calculate("*", scale, arithmetic.raise_to_power(base, Rational(-degrees - 1, 2)))


def _compute_chi2_pdf(arithmetic: RealArithmetic[T], x: T, degrees_of_freedom: T) -> T | Rational:
    degrees, calculate = _require_degrees(arithmetic, degrees_of_freedom), arithmetic.calculate
    if arithmetic.compare(x, _ZERO) < 0:
        return _ZERO
    growth = compute_power(arithmetic, calculate("*", x, _HALF), Rational(degrees - 2, 2))
    decay = ANALYTIC_FUNCTIONS["exp"].apply(arithmetic, calculate("*", x, -_HALF))
    scale = calculate("/", _HALF, _compute_half_gamma(arithmetic, degrees))
    return calculate("*", scale, calculate("*", growth, decay))


FUNCTIONS = {
    "normal_pdf": RealFunction(_compute_normal_pdf, r"\varphi\left(#\right)", 1, 3),
    "student_pdf": RealFunction(_compute_student_pdf, r"f_{T_{#2}}\left(#1\right)", 2, 2),
    "chi2_pdf": RealFunction(_compute_chi2_pdf, r"f_{\chi^{2}_{#2}}\left(#1\right)", 2, 2),
}
