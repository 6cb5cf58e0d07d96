"""A teacher's roots and functions."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import sympy
from hypothesis import assume, given
from hypothesis import strategies as st

import grader
from tests.helpers import get_verdict, load_inline_exercise, raises_error


def solve_formula(formula):
    part = {"answer": formula, "may_be_undefined": "true"}
    return grader.solve(load_inline_exercise({"parts": {"a": part}})).answers["a"]


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("sqrt(2) * sqrt(8)", 4),
        ("(1 + sqrt(2)) * (sqrt(2) - 1) - 1", 0),
        ("sin(pi / 7)^2 + cos(pi / 7)^2", 1),
        ("cosh(ln(2))", sympy.Rational(5, 4)),
        ("log(0.001)", -3),
        ("exp(ln(6.626e-34))", sympy.Rational(6626, 10**37)),
        ("(1.05^(1/12))^600", sympy.Rational(21, 20) ** 50),
        ("floor(sqrt(3) * sqrt(3))", 3),
        ("normal_quantile(normal_cdf(1.5))", sympy.Rational(3, 2)),
        ("normal_quantile(normal_cdf(20))", 20),
        ("sqrt(12) / 4", sympy.sqrt(3) / 2),
        ("arccos(1 / 2)", sympy.pi / 3),
        ("(1 + exp(-500)) - 1", sympy.exp(-500)),
        ("arctan(1/2) + arctan(1/3) - pi / 4", 0),
        ("arccos(1 / 2) * 180 / pi", 60),
        ("log(8, 4) + 10^log(7)", sympy.Rational(17, 2)),
        ("sqrt(3 + 2 * sqrt(2)) - sqrt(2)", 1),
        ("floor(cos(10^-300)) + ceil(1 + 10^-200 * pi)", 2),
        ("min(sqrt(2) + 10^-60, sqrt(2))", sympy.sqrt(2)),
        ("length(unique([sqrt(8), 2 * sqrt(2), sqrt(8) + 10^-60]))", 2),
        ("1 if sin(1 + 10^-2000) > sin(1) else 2", 1),
        ("round(0.5 - exp(-200))", 0),
        ("tan(pi / 2)", sympy.nan),
        ("1 / (sqrt(2)^2 - 2)", sympy.nan),
        ("ln(sin(pi))", sympy.nan),
        ("arcsin(sqrt(2))", sympy.nan),
    ],
)
def test_a_formula_has_its_exact_value(formula, expected):
    assert solve_formula(formula) == expected


def test_a_function_is_accurate_at_the_edge_of_its_domain():
    """arccosh(1 + h) is √(2h), to first order."""
    assert float(solve_formula("sin(1) + arccosh(1 + 2e-18)")) == pytest.approx(
        0.8414709868079, abs=1e-13
    )


# Arguments that overflow: e^693 is about 2^1000.
ARGUMENT_LIMITS = {"exp": 693, "sin": 10**200, "tan": 10**200, "tanh": 10**200}


@given(
    st.lists(st.sampled_from(["sqrt", "exp", "ln", "sin", "tan", "tanh", "arctan", "arcsinh"]), min_size=1, max_size=3),
    st.integers(1, 20),
)  # fmt: skip
def test_nested_functions_print_sympys_digits(functions, numerator):
    formula, expected = f"{numerator}/13", sympy.Rational(numerator, 13)
    for name in functions:
        assume(name not in ARGUMENT_LIMITS or abs(expected) < ARGUMENT_LIMITS[name])
        formula = f"{name}(abs({formula}) + 1/9)"
        expected = getattr(sympy, name.replace("arc", "a"))(
            abs(expected.evalf(60)) + sympy.Rational(1, 9)
        )
    part = {"answer": f"1 / (2 + abs({formula}))", "decimals": "15"}
    key = (
        grader.solve(load_inline_exercise({"language": "en", "parts": {"a": part}})).key("a").typed
    )
    assert abs(sympy.Rational(key) - 1 / (2 + abs(expected))) <= sympy.Rational(5, 10**16)


def test_numbers_are_drawn_and_marked_without_sympy():
    script = (
        "import sys, grader; v = grader.draw(grader.load_exercise('statistics/serie-statistique'));"
        "grader.mark(v, dict.fromkeys(v.exercise.parts, '1')); print('sympy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"


@pytest.mark.parametrize(
    ("part", "answer_text", "expected"),
    [
        ({"answer": "floor(1 - exp(-100))", "decimals": 0}, "0", "correct"),
        ({"answer": "floor(1 - exp(-100))", "decimals": 0}, "1", "wrong"),
        ({"answer": "10^50 + sqrt(2)"}, "1e50", "wrong"),
        ({"answer": "10^50 + sqrt(2)"}, "10^50", "wrong"),
        ({"answer": "3.01e23 + 1/3"}, "3,0e23", "partial"),
        ({"answer": "10^50 + sqrt(2)"}, "10^50+sqrt(3)", "wrong"),
        ({"answer": "10^50 + sqrt(2)"}, "10^50+sqrt(2)", "correct"),
        ({"answer": "1 if sqrt(2) + 10^-45 > sqrt(2) else 2", "decimals": 0}, "1", "correct"),
        ({"answer": "1 if sqrt(8) == 2 * sqrt(2) else 2", "decimals": 0}, "1", "correct"),
        ({"answer": "tanh(10^234)"}, "1", "correct"),
    ],
)
def test_a_verdict_does_not_depend_on_a_number_of_digits(part, answer_text, expected):
    assert get_verdict(answer_text, **part) == expected


def test_a_key_just_under_a_tie_rounds_down():
    exercise = load_inline_exercise({"parts": {"a": {"answer": "0.1235 - exp(-200)"}}})
    assert grader.solve(exercise).key("a").typed == "0,123"


@pytest.mark.parametrize("formula", ["floor(tanh(10^234))", "1 if tanh(10^6) < 1 else 2"])
def test_an_undecidable_comparison_is_an_error(formula):
    with raises_error("value.undecidable"):
        solve_formula(formula)


ROOTS = "+".join(f"sqrt({n})" for n in range(2, 60))


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("normal_cdf(1)", (1 + sympy.erf(1 / sympy.sqrt(2))) / 2),
        ("normal_quantile(0.975)", sympy.sqrt(2) * sympy.erfinv(sympy.Rational(95, 100))),
        ("1 / (2 - ln(10^999 + 7))", 1 / (2 - sympy.log(10**999 + 7))),
        (f"1 - ({ROOTS})^2", 1 - sum(map(sympy.sqrt, range(2, 60))) ** 2),
    ],
    ids=["cdf", "quantile", "long rational", "long sum"],
)
def test_a_key_converts_to_sympy_with_no_loss(formula, expected):
    key = solve_formula(formula)
    assert not key.has(sympy.Float)
    assert abs(key.evalf(300) - expected.evalf(300)) < sympy.Rational(1, 10**290)


def test_a_root_without_radicals_stays_exact():
    parts = {"a": {"kind": "set", "answer": "solve(x^5 + x - 3, x)"}}
    (root,) = grader.solve(load_inline_exercise({"variables": ["x"], "parts": parts})).answers["a"]
    x = sympy.Symbol("x")
    assert sympy.minimal_polynomial(root, x) == x**5 + x - 3


def test_common_identities_are_proved_without_sympy():
    formulas = [
        "sqrt(2) * sqrt(8)",
        "(1 + sqrt(5)) * (sqrt(5) - 1)",
        "8 * cos(60 * pi / 180)",
        "log(10000)",
        "-log(10^-2.5) * 1.6",
        "ln(exp(4))",
        "32 * exp(-ln(2) / 5 * 15)",
    ]
    script = (
        "import sys; from grader.maths.evaluation.exact import evaluate;"
        "from grader.maths.parsing.formula import parse_formula;"
        f"print(*(evaluate(parse_formula(text).tree) for text in {formulas}), 'sympy' in sys.modules)"
    )
    output = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert output.split() == ["4"] * len(formulas) + ["False"]


def test_threads_do_not_change_one_anothers_precision():
    formulas = [f"floor({n} - exp(-{100 * n}))" for n in range(1, 7)] * 5
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(solve_formula, formulas)) == [*range(6)] * 5
