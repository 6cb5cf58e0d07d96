"""Limits and infinities. The expected values are those of textbooks."""

import pytest
from sympy import E, Rational, Symbol, exp, nan, oo, pi, sqrt

from tests.helpers import raises_error
from tests.maths.formulas import evaluate_formula, evaluate_to_sympy


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("x * exp(-x), x, -inf", -oo),
        ("x * exp(-x), x, inf", 0),
        ("(2*x^2 + 1) / (3 - x^2), x, -inf", -2),
        ("100 / (1 + 9 * exp(-0.3*x)), x, inf", 100),
        ("sqrt(x^2 + x) + x, x, -inf", Rational(-1, 2)),
        ("x^(1/3), x, -inf", -oo),
        ("(1 + a/x)^x, x, inf", exp(Symbol("a", real=True))),
        ("1/x, x, 0, '-'", -oo),
        ("1/x, x, 0, '+'", oo),
        ("1/x^2, x, 0", oo),
        ("ln(2 - x), x, 2", -oo),
        ("x * ln(x), x, 0", 0),
        ("exp(1/x), x, 0, '-'", 0),
        ("tan(x), x, pi/2, '-'", oo),
        ("arctan(1/x), x, 0, '-'", -pi / 2),
        ("floor(x), x, 2, '-'", 1),
        ("(1 - cos(x)) / x^2, x, 0", Rational(1, 2)),
        ("(x^2 - 2) / (x - sqrt(2)), x, sqrt(2)", 2 * sqrt(2)),
        ("((x + t)^2 - x^2) / t, t, 0", 2 * Symbol("x", real=True)),
        ("x * sin(1/x), x, 0", 0),
        ("x + sin(x), x, inf", oo),
        ("exp(x) * (2 + cos(x)), x, inf", oo),
        ("x / (cos(x) - 2), x, inf", -oo),
        ("(1 + 1/n)^n, n, inf", E),
        ("3 + 2 * (-0.5)^n, n, inf", 3),
        ("(n + (-1)^n) / (2*n + cos(n)), n, inf", Rational(1, 2)),
        ("sin(pi * n), n, inf", 0),
        ("n! / n^n, n, inf", 0),
        ("2^n / n!, n, inf", 0),
        ("1/x, x, 0", nan),
        ("abs(x) / x, x, 0", nan),
        ("sqrt(x), x, 0, '-'", nan),
        ("ln(x), x, -inf", nan),
        ("sin(pi * x), x, inf", nan),
        ("x * (1 + sin(x)), x, inf", nan),
        ("(-2)^n, n, inf", nan),
        ("cos(n * pi / 2), n, inf", nan),
    ],
)
def test_a_limit_has_its_value_or_is_undefined(arguments, expected):
    assert evaluate_to_sympy(f"limit({arguments})") == expected


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("[inf + 1, -2 * inf, (1 - sqrt(2)) * inf, (-inf)^3, 3 / inf]", (oo, -oo, -oo, -oo, 0)),
        ("[exp(-inf), ln(inf), arctan(inf), 0.5^inf, normal_cdf(inf)]", (0, oo, pi / 2, 0, 1)),
        ("[inf - inf, 0 * inf, inf / inf, 1^inf, inf^0, inf / 0, sin(inf)]", (nan,) * 7),
        ("[min(1, inf), max([1, inf])]", (1, oo)),
        ("-inf < -10^99 < sqrt(2) < inf <= inf and inf == inf and inf != -inf", True),
    ],
)
def test_infinities_follow_the_rules_of_limits(formula, expected):
    assert evaluate_to_sympy(formula) == expected


@pytest.mark.parametrize(
    ("formula", "code"),
    [
        ("limit(1/x, x, 0, 1)", "value.limit_side"),
        ("limit(a * x, x, inf)", "task.failed"),
        ("x + inf", "value.unexpected_infinity"),
    ],
)
def test_a_limit_that_cannot_be_found_is_an_error(formula, code):
    with raises_error(code):
        evaluate_formula(formula)
