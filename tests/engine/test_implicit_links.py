import pytest

import grader
from tests.helpers import load_inline_exercise


def list_verdicts(source, **answers):
    marks = grader.mark(grader.solve(load_inline_exercise(source)), answers)
    return " ".join(marks[name].verdict for name in answers)


# 2x² − 2x − 12 = 2(x + 2)(x − 3), whose discriminant is 100.
QUADRATIC = """
    variables: [x]
    quantities: {a: 2, b: -2, c: -12, f: a*x^2 + b*x + c}
    parts:
      delta: {answer: b^2 - 4*a*c}
      roots: {kind: set, answer: '%s'}
      factors: {kind: expression, answer: f, form: factored}
"""


@pytest.mark.parametrize(
    "formula", ["solve(f, x)", "solve(a*x^2 + b*x + c, x)", "solve(a*x^2 == -b*x - c, x)"]
)
@pytest.mark.parametrize(
    ("delta", "roots", "factors", "expected"),
    [
        ("36", "-1; 2", "2(x+1)(x-2)", "wrong follow_through follow_through"),
        ("36", "-1; 5", "2(x+1)(x-5)", "wrong partial follow_through"),
        ("36", "", "2(x+1)(x-2)", "wrong blank follow_through"),
        ("36", "-2; 3", "2(x+2)(x-3)", "wrong correct correct"),
        ("100", "-1; 2", "2(x+1)(x-2)", "correct wrong follow_through"),
        ("100", "-2; 3", "2(x+1)(x-2)", "correct correct wrong"),
        ("-92", "∅", "x", "wrong follow_through wrong"),
        ("0", "0", "0", "wrong wrong wrong"),
        ("1", "1", "1", "wrong wrong wrong"),
        ("36 ou 100", "-1; 2", "", "review review blank"),
    ],
)
def test_a_wrong_discriminant_costs_once(formula, delta, roots, factors, expected):
    source = QUADRATIC % formula
    assert list_verdicts(source, delta=delta, roots=roots, factors=factors) == expected


# The derivative is 3x² − 12.
CUBIC = """
    variables: [x]
    quantities: {f: x^3 - 12*x, df: 'derivative(f, x)', by_hand: 3*x^2 - 12}
    parts:
      d: {kind: expression, answer: '%s'}
      factors: {kind: expression, answer: df, form: factored}
      zeros: {kind: set, answer: 'solve(derivative(f, x), x)'}
      slope: {answer: df(x=2) + 5}
"""


@pytest.mark.parametrize("formula", ["df", "derivative(f, x)", "by_hand"])
def test_a_wrong_derivative_costs_once_however_it_is_written(formula):
    answers = {"d": "3x^2-3", "factors": "3(x-1)(x+1)", "zeros": "±1", "slope": "14"}
    assert list_verdicts(CUBIC % formula, **answers) == "wrong" + " follow_through" * 3


def test_a_trivial_derivative_is_not_carried():
    answers = {"d": "x", "factors": "x", "zeros": "0", "slope": "7"}
    assert list_verdicts(CUBIC % "df", **answers) == "wrong wrong wrong wrong"


def test_the_same_question_does_not_follow_through_from_itself():
    source = """
        variables: [x]
        quantities: {f: (x + 1)^2}
        parts: {a: {kind: expression, answer: f}, b: {kind: expression, answer: f}}
    """
    assert list_verdicts(source, a="x^2+1", b="x^2+1") == "wrong wrong"


def test_a_repeated_formula_follows_through():
    source = """
        quantities: {a: 3, b: 4}
        parts: {total: {answer: a + b}, double: {answer: 2 * (a + b)}}
    """
    assert list_verdicts(source, total="8", double="16") == "wrong follow_through"
    assert list_verdicts(source, total="7", double="16") == "correct wrong"


def test_one_error_costs_once_in_the_study_of_a_function():
    source = """
        variables: [x]
        quantities: {f: x^3 - 3*x^2 - 9*x, df: 'derivative(f, x)'}
        parts:
          d: {kind: expression, answer: df}
          delta: {answer: 6^2 + 4 * 3 * 9}
          roots: {kind: set, answer: 'solve(df, x)'}
          negative: {kind: interval, answer: df < 0}
          signs: {kind: sign_table, answer: df}
    """
    derivative = {"d": "3x^2-6x-24", "delta": "", "roots": "-2; 4"}
    discriminant = {"d": "3x^2-6x-9", "delta": "324", "roots": "-2; 4"}
    rest = {"negative": "]-2;4[", "signs": "-2; 4 | +; -; +"}
    assert list_verdicts(source, **derivative, **rest) == "wrong blank" + " follow_through" * 3
    assert list_verdicts(source, **discriminant, **rest) == "correct wrong" + " follow_through" * 3
    skipped = discriminant | {"roots": ""} | rest
    assert list_verdicts(source, **skipped) == "correct wrong blank" + " follow_through" * 2
