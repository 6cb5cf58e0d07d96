"""Sequences, thresholds, and sums over an index."""

import random
from fractions import Fraction

import mpmath
import pytest

import grader
from grader.maths.evaluation.exact import Scope
from grader.maths.numeric.rational import to_fraction
from grader.maths.numeric.values import UNDEFINED, approximate
from tests.helpers import load_inline_exercise, raises_error

AFFINE = {"u(0)": "100", "u(n+1)": "2*u(n) + 3"}
FIBONACCI = {"F(1)": "1", "F(2)": "1", "F(n + 2)": "F(n+1) + F(n)"}


def build_variant(answers, sequences=None, **keys):
    parts = {name: {"answer": answer} for name, answer in answers.items()}
    return grader.solve(
        load_inline_exercise({"sequences": sequences or {}, "parts": parts, **keys})
    )


def evaluate_answer(formula, sequences=None, **keys):
    data = {"sequences": sequences or {}, "parts": {"a": {"answer": formula}}, **keys}
    exercise = load_inline_exercise(data)
    values = exercise.build_sample_space({}).get_values(0)
    scope = Scope({exercise.parameter_terms[name]: value for name, value in values.items()})
    return scope[next(iter(exercise.requirements_by_term))]


@pytest.mark.parametrize(
    ("formula", "sequences", "expected"),
    [
        ("sum(k^2, k, 1, 10)", None, 385),
        ("sum(1, k, 3, 7)", None, 5),
        ("sum(k, k, 1, 0)", None, 0),
        ("sum(sum(i*j, j, 1, i), i, 1, 3)", None, 25),
        ("sum([4, 5, 6][k]*k, k, 1, 3)", None, 32),
        ("product(1 + 1/k, k, 1, 9)", None, 10),
        ("first_index(2^n > 1000, n)", None, 10),
        ("first_index(is_prime(n), n, 90)", None, 97),
        ("F(30)", FIBONACCI, 832_040),
        ("F(0)", FIBONACCI, UNDEFINED),
        ("F(sequence(1, 7))", FIBONACCI, (1, 1, 2, 3, 5, 8, 13)),
        ("sum(F(k), k, 1, 10)", FIBONACCI, 143),
        ("first_index(not F(n) <= 100, n)", FIBONACCI, 12),
        ("u(10)", {"u(0)": "1", "u(n)": "n*u(n - 1)"}, 3_628_800),
        ("v(5000)", {"v(n)": "3*n + 1"}, 15_001),
        ("v(9)", {**AFFINE, "v(k)": "u(k) + 3"}, 103 * 2**9),
        ("c(8)", {"c(0)": "1", "c(n+1)": "sum(c(k)*c(n - k), k, 0, n)"}, 1430),
        (
            "first_index(s(n) == 1, n)",
            {"s(0)": "27", "s(n+1)": "s(n)/2 if mod(s(n), 2) == 0 else 3*s(n) + 1"},
            111,
        ),
    ],
)
def test_values(formula, sequences, expected):
    assert evaluate_answer(formula, sequences) == expected


def test_an_index_does_not_replace_a_parameter_inside_a_quantity():
    keys = {
        "parameters": {"n": {"one_of": [7]}},
        "quantities": {"r": "2*n", "S": "sum(k*r, k, 1, 2)"},
    }
    sequences = {"u(0)": "0", "u(n+1)": "u(n) + r + n"}
    assert evaluate_answer("[u(2), u(n), S]", sequences, **keys) == (29, 119, 42)


def test_a_rule_may_call_a_function_of_the_exercise():
    keys = {"variables": ["x"], "quantities": {"f": "2*x + 3"}}
    assert evaluate_answer("[u(1), u(8)]", {**AFFINE, "u(n+1)": "f(x=u(n))"}, **keys) == (
        203,
        26_365,
    )
    assert evaluate_answer("sum(f, x, 1, 3)", **keys) == 21


def test_coupled_sequences_match_a_loop():
    rng = random.Random(0)
    for _ in range(10):
        p, q, first = rng.randint(1, 9), rng.randint(1, 9), rng.randint(0, 3)
        sequences = {
            f"a({first})": "1",
            f"b({first})": "2",
            "a(n+1)": f"a(n)/{p} + b(n) - n",
            "b(n+1)": f"a(n+1) - b(n)/{q}",
        }
        a, b, last = Fraction(1), Fraction(2), first + rng.randint(0, 12)
        for n in range(first, last):
            a = a / p + b - n
            b = a - b / q
        assert to_fraction(evaluate_answer(f"b({last})", sequences)) == b


def test_a_chaotic_recurrence_stays_short_and_accurate():
    with mpmath.workdps(600):
        expected = mpmath.mpf(1) / 5
        for _ in range(1000):
            expected = 39 * expected * (1 - expected) / 10
    value = evaluate_answer("u(1000)", {"u(0)": "0.2", "u(n+1)": "3.9*u(n)*(1 - u(n))"})
    assert float(approximate(value)) == pytest.approx(float(expected), rel=1e-12)


def test_later_terms_follow_through_from_a_wrong_one():
    answers = {"a": "u(1)", "b": "u(2)", "c": "u(7)", "d": "first_index(u(n) > 26000, n)"}
    marks = grader.mark(
        build_variant(answers, AFFINE), {"a": "197", "b": "397", "c": "12797", "d": "9"}
    )
    assert [str(mark.verdict) for mark in marks.values()] == ["wrong", *["follow_through"] * 3]


def test_a_term_at_a_drawn_index_follows_through():
    variant = build_variant({"a": "u(p)", "b": "u(p + 1)"}, AFFINE, quantities={"p": "3"})
    assert str(grader.mark(variant, {"a": "800", "b": "1603"})["b"].verdict) == "follow_through"
    assert str(grader.mark(variant, {"a": "800", "b": "1645"})["b"].verdict) == "correct"


@pytest.mark.parametrize(
    ("formula", "sequences", "code"),
    [
        ("1", {"u_0": "1"}, "invalid_key"),
        ("1", {"u(0)": "1"}, "no_rule"),
        ("1", {**AFFINE, "u(k+1)": "1"}, "defined_twice"),
        ("1", {"u(0)": "1", "u(n+2)": "u(n)"}, "no_first_term"),
        ("1", {"u(n)": "u(n-1)"}, "no_first_term"),
        ("u(2)", {"u(0)": "1", "u(n+1)": "u(n+1)"}, "circular_term"),
        ("u(2)", {"u(0)": "1", "u(n)": "u(n+1)"}, "circular_term"),
        ("u(20)", {"u(n)": "v(n)", "v(n)": "u(n)"}, "circular_term"),
        ("u[2]", AFFINE, "term_expected"),
        ("u(2000)", AFFINE, "many_terms"),
        ("sum(k, k, 1, 10^9)", None, "many_terms"),
        ("sum(1, 2)", None, "sum_arguments"),
        ("first_index(u(3) > 1)", AFFINE, "threshold_arguments"),
        ("first_index(u(n) < 0, n)", AFFINE, "no_threshold"),
    ],
)
def test_errors(formula, sequences, code):
    with raises_error(f"indexed.{code}"):
        evaluate_answer(formula, sequences)
