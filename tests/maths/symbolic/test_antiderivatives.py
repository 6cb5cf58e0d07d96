"""The integrals of a first-year course, checked by numerical quadrature."""

import mpmath
import pytest
import sympy
from sympy import log, nan, oo, pi, sqrt

from grader.maths.formatting.expressions import format_exact
from tests.maths.formulas import evaluate_formula, evaluate_to_sympy

TEXTBOOK_INTEGRANDS = """
    3*(x+3)/(x+2)^2  5*(x-3)/(x-4)^2  (2*x+3)/(x^2+3*x+2)  1/(x^2-4)  (x^3+1)/(x^2-4)
    1/(x*(x+1)^2)  1/(x^3+1)  (3*x+1)/(x^2+2*x+5)  1/(x^2+9)  1/(4*x^2+1)  1/(x^2+1)^2
    (2*x+1)/(x-3)  3/(2*x+1)  x/(x^2+1)^2  (2*x+1)/(x^2+x+1)  1/(3-2*x)^2  (2*x+1)^5  (x+1)^2
    x*(x^2+1)^4  (x-1)*(x+2)  3*x^2-4*x+1  2/x+3/x^2-x  x*exp(2*x)  (2*x+3)*exp(-x)
    x^2*exp(-3*x)  0.5*x*exp(-0.2*x)  x*exp(-x^2)  x^3*exp(x^2)  exp(x)/(1+exp(x))  1/(1+exp(x))
    exp(x)/(1+exp(2*x))  exp(2*x)*sin(3*x)  exp(sqrt(x))  2^x  x*2^x  ln(x)  ln(2*x+1)
    x^2*ln(x)  ln(x)/x  ln(x)^2  ln(x)/x^2  1/(x*ln(x))  ln(x^2+1)  x*sin(2*x)  x/cos(x)^2
    x*sin(x)^2  x^2*cos(x)  sin(x)^2  cos(3*x)^2  sin(x)^3  sin(x)^2*cos(x)^3  sin(x)*cos(x)
    sin(3*x)*cos(2*x)  3*cos(2*x+pi/3)  tan(x)  tan(x)^2  1/cos(x)^2  1/cos(x)
    cos(x)/(2+sin(x))  arctan(x)  x*arctan(x)  arcsin(x)  sqrt(2*x+1)  x*sqrt(x+1)
    x/sqrt(x^2+4)  x/sqrt(x+3)  1/sqrt(4-x^2)  sqrt(9-x^2)  1/sqrt(x^2+1)  sqrt(x^2+1)
    1/(1+sqrt(x))  x^2*sqrt(x^3+1)  x^(1/3)  x^2/sqrt(1-x^2)  cosh(2*x)  abs(x)
    k*(x+a+1)/(x+a)^2  1/(x^2+a^2)  x*exp(a*x)  sin(a*x+k)  1/((x-a)*(x-k))  x^k  1/(x^2-2)
"""
SYMBOLS = sympy.symbols("x a k", real=True)


def compile_formula(formula):
    function = sympy.lambdify(SYMBOLS, evaluate_to_sympy(formula), "mpmath")
    return lambda x: function(x, -1.5, 2.5)


@pytest.mark.parametrize("integrand", TEXTBOOK_INTEGRANDS.split())
def test_an_antiderivative_agrees_with_quadrature(integrand):
    antiderivative = compile_formula(f"integral({integrand}, x)")
    expected = mpmath.quad(compile_formula(integrand), [0.2, 0.9])
    assert antiderivative(0.9) - antiderivative(0.2) == pytest.approx(float(expected))


@pytest.mark.parametrize(
    ("integrand", "expected"),
    [
        ("3 * (x + 3) / (x + 2)^2", "3ln(abs(x + 2)) - 3/(x + 2)"),
        ("(2*x + 1) / (x - 3)", "2x + 7ln(abs(x - 3))"),
        ("(2*x + 1) / (x^2 + x + 1)", "ln(x^2 + x + 1)"),
        ("(2*x + 1)^5", "(2x + 1)^6/12"),
        ("(x - 1) * (x + 2)", "x^3/3 + x^2/2 - 2x"),
        ("(2*x + 3) * exp(-x)", "(-2x - 5)*exp(-x)"),
        ("1 / (1 + exp(x))", "x - ln(exp(x) + 1)"),
        ("1 / cos(x)^2", "tan(x)"),
    ],
)
def test_an_antiderivative_has_the_form_of_a_textbook(integrand, expected):
    assert format_exact(evaluate_formula(f"integral({integrand}, x)"), "en", "typed") == expected


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("1 / (x^2 - 4), x, 1, -1", log(3) / 2),
        ("tan(x)^2, x, 0, pi/4", 1 - pi / 4),
        ("1 / (1 + x^2), x, -1, 1", pi / 2),
        ("ln(x), x, 0, 1", -1),
        ("x^2 * exp(-0.5*x), x, 0, inf", 16),
        ("exp(-x^2), x, -inf, inf", sqrt(pi)),
        ("1/x, x, 1, inf", oo),
        ("x, x, -inf, inf", nan),
        ("sin(x), x, 0, inf", nan),
        ("1/x, x, -1, 1", nan),
        ("1/x^2, x, -1, 2", nan),
    ],
)
def test_a_definite_integral_heeds_poles_and_infinite_bounds(arguments, expected):
    assert evaluate_to_sympy(f"integral({arguments})") == expected
