"""Prescribed notations, families of answers, series and general terms. The cases are
model-labelled."""

import random

import pytest
import sympy
import yaml

import grader
from tests.helpers import load_inline_exercise, raises_error
from tests.kinds.verdict_cases import list_verdict_cases, solve_part

CASES = r"""
- part: {answer: 0.000452, form: scientific}
  correct: ["4,52×10^-4", "4,52 x 10^(-4)", "4,52.10^-4", "0,000452 = 4,52×10⁻⁴"]
  partial: ["45,2×10^-5", "0,452×10^-3", "0,000452", "4,52E-4"]
  wrong: ["4,52×10^4", "4,53×10^-4"]
- part: {answer: -1000 * pi, form: scientific, significant: 3}
  correct: ["-3,14×10^3"]
  partial: ["-3140"]
  wrong: ["3,14×10^3"]
- part: {answer: 252, form: factored}
  correct: ["2²×3²×7", "7*2*2*3*3", "252 = 2^2 x 3^2 x 7"]
  partial: ["4×63", "2²×9×7"]
  wrong: ["252", "1×252", "250+2", "2×3²×7"]
- part: {answer: sqrt(28) + 5 * sqrt(63), form: simplified}
  correct: ["17√7"]
  partial: ["√2023", "2√7+15√7", "119/√7"]
- part: {answer: 3 / (sqrt(7) - 1), form: simplified}
  correct: ["(√7+1)/2", "1/2+√7/2"]
  partial: ["3(√7+1)/6", "3/(√7-1)"]
- part: {kind: expression, answer: exp(3*x)^2 * exp(1 - x), form: simplified}
  correct: ["e^(5x+1)", "exp(1+5x)"]
  partial: ["e^(6x+1-x)", "e^(6x)e^(1-x)", "e^(5x+3-2)"]
  wrong: ["e^(4x+1)"]
- part: {kind: expression, variables: {x: positive}, answer: 3*ln(x) - ln(x + 7), form: simplified}
  correct: ["ln(x^3/(x+7))"]
  partial: ["ln(x³)-ln(x+7)"]
- part: {kind: expression, variables: {x: positive}, answer: ln(x^3 / (x + 7)), form: expanded}
  correct: ["3ln(x)-ln(x+7)"]
  partial: ["ln(x³)-ln(x+7)", "ln(x^3/(x+7))"]
- part: {kind: expression, answer: ln(x^2), form: expanded}
  correct: ["ln(x²)"]
- part: {kind: expression, answer: A*exp(-x) + B*exp(3*x) + 2, arbitrary: [A, B]}
  correct:
    - Ae^(3x)+Be^(-x)+2
    - y = C1 e^(3x) - C2 e^(-x) + 2
    - λe^(-x)+(μ+1)e^(3x)+2, λ, μ ∈ ℝ
  wrong: ["Ae^(3x)+2", "Ae^(3x)+Ae^(-x)+2", "Ae^(3x)+Be^(-x)", "Ae^(3x)+Be^(-x)+C", "e^(3x)+2"]
  review: ["e^(3x+A)+Be^(-x)+2"]
- part: {kind: vector, answer: [1 + t, 2 + 2*t, 2*t - 1], arbitrary: t}
  correct: ["x=1-k ; y=2-2k ; z=-1-2k", "(2+t;4+2t;1+2t), t∈R", "(1;2;-1)+t(2;4;4)"]
  wrong: ["(2+t;4+2t;2+2t)", "(1;2;-1)", "(1+t;2+2t;2t-1+s)"]
- part: {kind: set, answer: solutions(cos(x) == 1/2 and -pi < x <= pi), form: exact}
  correct: ["±π/3"]
  partial: ["π/3"]
- part: {kind: set, answer: 'solve((2*x + 1) * exp(-x/2) == 1, x)', decimals: 2}
  correct: ["0 ; 4,67"]
- part: {kind: expression, variables: {n: natural}, answer: 'sum(3/(k*(k + 1)), k, 1, n)'}
  correct: ["3-3/(n+1)"]
- part: {answer: 'sum(3 * (2/5)^k, k, 1, inf)', form: exact}
  correct: ["2"]
- part: {answer: 'sum(1/k^2, k, 1, inf)', form: exact}
  correct: ["π²/6"]
- part: {answer: 'sum(2^k, k, 0, inf)', form: exact}
  correct: ["+∞"]
- part: {answer: 'sum((-2)^k, k, 0, inf)', form: exact, may_be_undefined: true}
  correct: ["n'existe pas"]
- part: {answer: 'sum(1/(k*(k + 1)), k, 0, inf)', form: exact, may_be_undefined: true}
  correct: ["indéfini"]
- part: {answer: -0.2, percent: true}
  correct: ["baisse de 20 %", "Une diminution de 20%."]
  wrong: ["hausse de 20 %", "baisse de 25 %"]
- part: {answer: 0.2, percent: true}
  correct: ["une hausse de 20 %"]
  review: ["baisse de 20 %"]
- part: {ask: Calculer le taux de remise., answer: 0.2, percent: true}
  review: ["hausse de 20 %", "réduction de 20 %"]
"""


@pytest.mark.parametrize(("part", "answer_text", "verdict"), list_verdict_cases(CASES))
def test_an_answer_gets_its_verdict(part, answer_text, verdict):
    assert grader.mark(solve_part(part), {"a": answer_text})["a"].verdict == verdict


@pytest.mark.parametrize("row", yaml.load(CASES, yaml.BaseLoader), ids=lambda row: str(row["part"]))
def test_the_printed_key_is_correct(row):
    variant = grader.draw(solve_part(yaml.safe_dump(row["part"])).exercise)
    assert grader.mark(variant, {"a": variant.key("a").typed})["a"].verdict == "correct"


def test_a_decimal_copied_from_the_question_is_not_scientific_notation():
    variant = solve_part("{ask: 'Écrire 0,000452.', answer: 0.000452, form: scientific}")
    assert grader.mark(variant, {"a": "0,000452"})["a"].verdict == "wrong"


def test_a_set_part_refuses_an_interval():
    with raises_error("algebra.infinite_set"):
        solve_part("{kind: set, answer: solutions(x > 1)}").key("a")


def solve_general_term(first, rule):
    source = {
        "variables": {"n": "natural"},
        "sequences": {"u(1)": first, "u(n+1)": rule},
        "parts": {"a": {"kind": "expression", "answer": "u(n)"}},
    }
    return grader.solve(load_inline_exercise(source)).answers["a"]


@pytest.mark.parametrize("seed", range(8))
def test_the_general_term_follows_the_recurrence(seed):
    rng = random.Random(seed)
    term, constant = rng.randint(11, 19), rng.randint(-2, 2)
    ratio = sympy.Rational(rng.choice([1, 2, 3, 4]), 2)
    formula = solve_general_term(term, f"({ratio}) * u(n) + ({constant})")
    for index in range(1, 6):
        assert formula.subs(dict.fromkeys(formula.free_symbols, index)) == term
        term = ratio * term + constant


@pytest.mark.parametrize("rule", ["u(n)^2", "u(n) + n", "1 / (1 + u(n))"])
def test_another_recurrence_has_no_general_term(rule):
    with raises_error("indexed.no_general_term"):
        solve_general_term(2, rule)


def test_a_piecewise_function_takes_the_branch_of_its_argument():
    source = """
        variables: [x]
        quantities: {f: x^2 if x < 3 else 2*x + 1}
        parts: {a: {answer: f(x=2)}, b: {answer: f(x=3)}}
    """
    assert grader.solve(load_inline_exercise(source)).answers == {"a": 4, "b": 7}


def test_a_degenerate_figure_is_drawn_again():
    exercise = load_inline_exercise("""
        parameters: {n: {min: 3, max: 5}}
        figures: {line: {geometry: {line_through: [[1, n], [1, 4]]}}}
        statement: << line >>
        parts: {a: {answer: n}}
    """)
    assert {grader.draw(exercise, seed).answers["a"] for seed in range(12)} == {3, 5}
