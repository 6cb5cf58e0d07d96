"""Complex numbers in formulas and in students' answers, checked against Python's `complex`."""

import cmath
import random

import pytest
from sympy import I, Rational, Symbol, pi, sqrt

import grader
from grader.errors import LimitExceededError
from grader.kinds.parsing.notation import build_lexicon, parse_answer_tokens, tokenize_answer
from grader.maths.evaluation.complex_estimation import estimate_complex
from grader.maths.formatting.expressions import format_exact
from grader.maths.numeric.values import UNDEFINED
from grader.maths.parsing.parser import Grammar
from tests.helpers import load_inline_exercise, raises_error
from tests.maths.formulas import evaluate_formula, evaluate_to_sympy

x, y = Symbol("x", real=True), Symbol("y", real=True)


def estimate_answer(text):
    tokens = tokenize_answer(text, "fr", build_lexicon(("i",)))
    return estimate_complex(parse_answer_tokens(tokens, Grammar(has_shorthand=True)))


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("(3 + 2*i) / (1 - i)", Rational(1, 2) + 5 * I / 2),
        ("(1 + i)^8", 16),
        ("i^-2027", I),
        ("conjugate(2 - 3*i)", 2 + 3 * I),
        ("[re(2 - 3*i), im(2 - 3*i), im(5), abs(3 - 4*i)]", (2, -3, 0, 5)),
        ("2 * exp(i*pi/3)", 1 + sqrt(3) * I),
        ("e^(i*pi)", -1),
        ("exp(2*i*pi/7)^7", 1),
        ("arg((1 + i*sqrt(3)) / (1 + i))", pi / 12),
        ("[arg(-1 - i), arg(-3), arg(2), arg(-i)]", (-3 * pi / 4, pi, 0, -pi / 2)),
        ("complex_roots(z^2 - 2*z + 5, z)", (1 - 2 * I, 1 + 2 * I)),
        ("complex_roots(z^3 == 8*i, z)", (-sqrt(3) + I, -2 * I, sqrt(3) + I)),
        ("complex_roots(z^2 - 3 - 4*i, z)", (-2 - I, 2 + I)),
        ("complex_roots((z^2 + 1) * (z + i) / (z - i), z)", (-I,)),
        ("expand(re((x + i*y)^2))", x**2 - y**2),
        ("(1 + i)^2 == 2*i and i != -i and i != 1", True),
    ],
)
def test_a_formula_has_its_exact_value(formula, expected):
    assert evaluate_to_sympy(formula) == expected


@pytest.mark.parametrize("formula", ["arg(0)", "i / 0", "i^0.5", "sqrt(-1)", "0^i"])
def test_a_formula_outside_its_domain_is_undefined(formula):
    assert evaluate_formula(formula) is UNDEFINED


@pytest.mark.parametrize(
    ("formula", "code"),
    [
        ("i < 1", "value.unexpected_complex"),
        ("ln(i)", "value.unexpected_complex"),
        ("i * inf", "value.unexpected_complex"),
        ("i^(10^7)", "value.overflow"),
        ("complex_roots(conjugate(z) - i, z)", "value.polynomial_expected"),
        ("complex_roots(z^13 - 1, z)", "task.high_degree"),
        ("i * z == z", "value.complex_expression"),
    ],
)
def test_a_misused_complex_number_is_an_error(formula, code):
    with raises_error(code):
        evaluate_formula(formula)


def test_a_conjugate_waits_for_the_value_of_its_variable():
    exercise = load_inline_exercise("""
        variables: [z]
        quantities: {f: z + 2 * conjugate(z)}
        parts: {a: {answer: im(f(z=1 + i)), decimals: 0}}""")
    assert grader.solve(exercise).answers["a"] == -1


def test_the_names_of_an_exercise_win_over_i_and_inf():
    exercise = load_inline_exercise("""
        parameters: {i: {min: 1, max: 9}}
        quantities: {inf: i - 1}
        parts: {a: {answer: i^2 + inf, decimals: 0}}""")
    assert grader.solve(exercise, {"i": 3}).answers["a"] == 11


def test_keys_and_answers_agree_with_floating_point():
    generator = random.Random(1)
    for _ in range(25):
        a, b, c, d, n = (generator.choice([-4, -3, -2, -1, 1, 2, 3]) for _ in range(5))
        text = f"({a}+{b}*i)^{n}/({c}+{d}*i)+exp({a}*i)*abs({c}+i)"
        expected = complex(a, b) ** n / complex(c, d) + cmath.exp(a * 1j) * abs(c + 1j)
        (real, _), (imag, _) = estimate_answer(text)
        assert complex(float(real), float(imag)) == pytest.approx(expected)
        assert complex(evaluate_to_sympy(text)) == pytest.approx(expected)
        angle = evaluate_to_sympy(f"arg({a}+{b}*i)")
        assert float(angle) == pytest.approx(cmath.phase(complex(a, b)))


@pytest.mark.parametrize("text", ["1+i", "√2e^(ipi/4)", "√2(cos(pi/4)+i sin(pi/4))", "2/(1-i)"])
def test_rational_parts_are_recognized_in_any_form(text):
    assert estimate_answer(text) == ((1, True), (1, True))


def test_an_undefined_or_oversized_answer_has_no_value():
    assert estimate_answer("1/(i^2+1)") is None
    with pytest.raises(LimitExceededError):
        estimate_answer("((2+i)^999999)^999999")


@pytest.mark.parametrize(
    ("formula", "text", "latex"),
    [
        ("(1 + 5*i) / 2", "1/2 + 5/2 i", r"\frac{1}{2} + \frac{5}{2}\,i"),
        ("-i", "−i", "-i"),
        ("-3 - 2*i", "−3 − 2i", "-3 - 2i"),
        ("i / (sqrt(2) - 1)", "(1 + sqrt(2)) i", r"\left(1 + \sqrt{2}\right)\,i"),
    ],
)
def test_a_complex_number_prints_in_algebraic_form(formula, text, latex):
    value = evaluate_formula(formula)
    assert (format_exact(value, "fr"), format_exact(value, "fr", "latex")) == (text, latex)
