import pytest
import sympy

import grader
from grader.maths.parsing.formula import parse_formula
from grader.messages import SourceLocation
from tests.helpers import load_inline_exercise, raises_error


def evaluate_formula(formula, **quantities):
    source = {"quantities": quantities, "parts": {"a": {"answer": formula}}}
    return grader.solve(load_inline_exercise(source)).answers["a"]


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("0.1 + 0.2", sympy.Rational(3, 10)),
        ("-2^2 + 2^-1 + 2^3^2", sympy.Rational(1017, 2)),
        ("8 / 4 / 2 - 1 - 1", -1),
        ("1 if 1 < 2 < 3 and not 2 == 3 else 0", 1),
        ("1 if 3 < 2 < 5 or false else 2 if 'a' != 'a' else 3", 3),
        ("round(2.5) + round(-0.125, 2)", sympy.Rational(287, 100)),
        ("min(3, 1, 2) + max(1, sqrt(2))", 1 + sympy.sqrt(2)),
        ("sin(pi / 6) + ln(e) + cos(0)", sympy.Rational(5, 2)),
        ("(1 + sqrt(2)) * (sqrt(2) - 1) - 1", 0),
        ("log(1000) + log(8, 2) + (-8)^(1/3)", 4),
        ("floor(-1.5) + ceil(1.2) + abs(-3)", 3),
    ],
)
def test_formulas_are_exact(formula, expected):
    assert evaluate_formula(formula) == expected


@pytest.mark.parametrize("formula", ["0/0", "1 + 1/0", "sqrt(-1)", "ln(0)", "tan(pi/2)", "0^-1"])
def test_a_formula_outside_its_domain_is_undefined(formula):
    assert evaluate_formula(formula) is sympy.nan


def test_a_quantity_shadows_a_built_in_name():
    assert evaluate_formula("e * pi + min", e="2", pi="3", min="1") == 7


def test_a_call_is_the_same_formula_on_other_values():
    assert evaluate_formula("f(x=2) + f(x=f(x=1))", f="g + 1", g="10 * x") == 21 + 111


@pytest.mark.parametrize("formula", ["9^9^9", "exp(10^6)", "2^(10^30 / 3)", "pi^99999", "1e9999"])
def test_an_oversized_number_is_rejected(formula):
    with raises_error("value.overflow") as raised:
        evaluate_formula(formula)
    assert raised.value.messages[0].location.line


@pytest.mark.parametrize(
    ("formula", "code"),
    [
        ("12,5", "decimal_comma"),
        ("a = 2", "single_equals"),
        ("5%", "percent_sign"),
        ("max(1; 2)", "semicolon"),
        (r"\frac{1}{2}", "latex"),
        ("2x", "implicit_product"),
        ("12 500", "adjacent_number"),
        ("2(1 + a)", "adjacent_bracket"),
        ("1 +", "missing_value"),
        ("(1 + 2", "missing_symbol"),
        ("√2", "expected_value"),
        ("1)", "expected_operator"),
        ("[1)", "expected_symbol"),
        ("1 < (2 < 3 < 4) < 4", "nested_comparisons"),
        ("f(x=1, 2)", "argument_names"),
        ("1" + "+1" * 150, "too_long"),
        ("(" * 31 + "1" + ")" * 31, "too_deep"),
    ],
)
def test_a_syntax_error_has_its_code_and_location(formula, code):
    with raises_error(f"formula.{code}") as raised:
        parse_formula(formula, SourceLocation("a.yaml", 3))
    assert raised.value.location == SourceLocation("a.yaml", 3)
