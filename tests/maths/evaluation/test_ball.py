"""A student's costly input gets its value, or goes to review."""

import math
import subprocess
import sys

import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

import grader
from grader.kinds.parsing.number_answer import parse_number
from grader.maths.numeric.rational import Rational
from tests.helpers import get_verdict, load_inline_exercise


@pytest.mark.parametrize(
    ("answer_text", "expected"),
    [
        ("tan(pi/120)^99", math.tan(math.pi / 120) ** 99),
        ("sin(sin(pi/120))", math.sin(math.sin(math.pi / 120))),
        ("cos(7pi/120)^(1/99)", math.cos(7 * math.pi / 120) ** (1 / 99)),
        ("√2 %", math.sqrt(2) / 100),
        ("(√(10^60+1) - 10^30)*10^30", 0.5),
        ("ln(1+10^-100)", 1e-100),
    ],
)
def test_a_calculation_gets_its_value(answer_text, expected):
    assert math.isclose(parse_number(answer_text, "fr").value, expected, rel_tol=1e-12)


@pytest.mark.parametrize(
    ("answer_text", "expected"),
    [("√2/(3√2)", Rational(1, 3)), ("sin(pi)", 0), ("cos(pi/3)", Rational(1, 2)), ("log(1000)", 3), ("(-8)^(1/3)", -2), ("floor(√2*√2)", 2), ("8^(200/3)", 2**200)],
)  # fmt: skip
def test_a_rational_in_disguise_is_exact(answer_text, expected):
    assert parse_number(answer_text, "fr").value == expected


@given(
    st.sampled_from(["sqrt", "ln", "exp", "sin", "arctan"]), st.integers(2, 99), st.integers(1, 9)
)
def test_an_exact_answer_meets_a_tolerance_of_zero(function, numerator, denominator):
    formula = f"{function}({numerator}/{denominator})"
    assert get_verdict(formula, answer=formula, tolerance="0") == "correct"


def test_typed_roots_do_not_load_sympy():
    script = "import sys, grader.kinds.parsing.number_answer as a; a.parse_number('2pi+sqrt(3)', 'fr'); print('sympy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"


def test_a_fine_angle_is_not_spelt_out_in_roots():
    variant = grader.solve(load_inline_exercise({"parts": {"a": {"answer": "cos(pi/120)"}}}))
    assert variant.answers["a"] == sympy.cos(sympy.pi / 120, evaluate=False)


def test_a_huge_key_rounded_early_is_partial():
    assert get_verdict("3,3*10^4999", answer="10^5000/3") == "partial"


@pytest.mark.parametrize(
    ("answer", "form", "answer_text", "expected"),
    [
        ("x^28-y^28", "factored", "-y^28+x^28", "partial"),
        ("x+1", "fraction", "(x+1)(x+y+z+1)^29/(x+y+z+1)^29", "review"),
        (
            "x",
            "expanded",
            "x+0*" + "(" + "".join(f"tan({n}x+y-z)" for n in range(2, 22)) + ")",
            "partial",
        ),
        ("x", None, "x+0*" + "".join(f"ln|tan({n}x)+y-z|" for n in range(2, 18)), "review"),
        ("x^6-y^6", "factored", "(x-y)(x+y)(x²+xy+y²)(x²-xy+y²)", "correct"),
        ("x^6-y^6", "factored", "-y^6+x^6", "partial"),
        ("(-y+sqrt(y^2-4*x*z))/(2*x)", None, "(√(y²-4xz)-y)/(2x)", "correct"),
        ("ln(abs(tan(x/2)))", None, "-ln|1/sin(x)+cos(x)/sin(x)|", "correct"),
        ("ln(abs(1/cos(x)+tan(x)))", None, "ln|tan(x/2+pi/4)|", "correct"),
        ("ln(abs(tan(x/2)))", None, "1/2 ln|(1-cos(x))/(1+cos(x))|", "correct"),
        ("(x*y+sqrt(x^2*y^2+2*x*y*z^2))/2", None, "xy/2+√(xy(xy+2z²))/2", "correct"),
        ("sqrt((x+y+z)*(y+z-x)*(x+z-y)*(x+y-z))/4", None, "1/4√(4x²y²-(x²+y²-z²)²)", "correct"),
        ("x^3+y^3+z^3-3*x*y*z", "factored", "(x+y+z)(x²+y²+z²-xy-yz-zx)", "correct"),
    ],
)
def test_work_on_an_expression_is_bounded_above_real_use(answer, form, answer_text, expected):
    keys = {"kind": "expression", "variables": ["x", "y", "z"], **({"form": form} if form else {})}
    assert get_verdict(answer_text, answer=answer, **keys) == expected


@pytest.mark.parametrize(
    "answer_text", ["9^9^9", "exp(exp(99))", "sin(3^9999)", "floor(tanh(10^9))", "1/(tanh(10^9)-1)"]
)
def test_an_undecided_calculation_goes_to_review(answer_text):
    assert get_verdict(answer_text, answer="1") == "review"
