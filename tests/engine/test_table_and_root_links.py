import pytest

import grader
from grader.engine.follow_through.reused_parts import list_reused_parts
from tests.helpers import load_inline_exercise
from tests.kinds.algebra_helpers import list_verdicts

# x³ − 3x + 5 on [−3 ; 1,5] has the values −13, 7, 3 and 3,875 at −3, −1, 1 and 1,5.
CUBIC = """
    variables: [x]
    quantities: {f: x^3 - 3*x + 5, peak: 'solve(derivative(f, x), x)[1]'}
    parts:
      table: {kind: variation_table, answer: f, domain: -3 <= x <= 1.5}
      later: {%s}
"""
RIGHT_TABLE = "-3; -1; 1; 1,5 | +; -; + | -13; ↗; 7; ↘; 3; ↗; 3,875"
WRONG_VALUE = RIGHT_TABLE.replace("; 7;", "; 9;")
WRONG_POINT = "-3; -0,5; 1; 1,5 | +; -; + | -13; ↗; 6,375; ↘; 3; ↗; 3,875"
WRONG_ARROWS = "-3; -1; 1; 1,5 | -; +; - | 13; ↘; 9; ↗; 10; ↘; 3,875"
MAXIMUM = "answer: 'upper_bound(image(f, -3 <= x <= 1.5))'"


@pytest.mark.parametrize(
    ("part", "table", "answer", "expected"),
    [
        ("answer: f(x=peak)", WRONG_VALUE, "9", "follow_through"),
        ("answer: f(x=peak), form: exact", WRONG_VALUE, "9", "follow_through"),
        ("answer: f(x=peak)", WRONG_VALUE, "7", "correct"),
        ("answer: f(x=peak)", WRONG_VALUE, "3", "wrong"),
        ("answer: f(x=peak)", RIGHT_TABLE, "9", "wrong"),
        ("answer: f(x=peak)", WRONG_ARROWS, "9", "wrong"),
        ("answer: f(x=peak), follow_through: false", WRONG_VALUE, "9", "wrong"),
        ("answer: f(x=peak)", WRONG_POINT, "6,375", "follow_through"),
        ("answer: f(x=-1) - f(x=1)", WRONG_VALUE, "6", "follow_through"),
        ("answer: f(x=2)", WRONG_VALUE, "9", "wrong"),
        ("answer: 7", WRONG_VALUE, "9", "wrong"),
        ("answer: peak", WRONG_POINT, "-0,5", "follow_through"),
        ("answer: peak", WRONG_VALUE, "9", "wrong"),
        (MAXIMUM, WRONG_VALUE, "9", "follow_through"),
        (MAXIMUM, RIGHT_TABLE.replace("3,875", "8"), "8", "follow_through"),
        (MAXIMUM, RIGHT_TABLE.replace("3,875", "5"), "5", "wrong"),
        ("kind: vector, answer: [peak, f(x=peak)]", WRONG_VALUE, "(-1; 9)", "follow_through"),
        (
            "kind: interval, answer: 'image(f, -3 <= x <= 1.5)'",
            WRONG_VALUE,
            "[-13; 9]",
            "follow_through",
        ),
    ],
)
def test_a_wrong_cell_of_a_variation_table_costs_once(part, table, answer, expected):
    assert list_verdicts(CUBIC % part, [table, answer]).split()[1] == expected


HYPERBOLA = """
    variables: [x]
    quantities: {f: (2*x + 1) / (x - 1)}
    parts:
      before: {answer: 'limit(f, x, inf)', form: exact}
      table: {kind: variation_table, answer: f}
      after: {answer: 'limit(f, x, 1, "+")', form: exact}
"""


@pytest.mark.parametrize(
    ("before", "cells", "after", "expected"),
    [
        ("2", "2; ↘; -inf || 0; ↘; 2", "0", "correct partial follow_through"),
        ("2", "2; ↘; 0 || +inf; ↘; 2", "0", "correct partial wrong"),
        ("1", "2; ↘; -inf || +inf; ↘; 1", "+inf", "wrong follow_through correct"),
        ("1", "2; ↘; -inf || +inf; ↘; 2", "+inf", "wrong correct correct"),
        ("1", "2; ↘; -inf || +inf; ↘; 0", "+inf", "wrong partial correct"),
        ("2", "2; ↘; -inf || +inf; ↘; 1", "+inf", "correct partial correct"),
    ],
)
def test_a_wrong_limit_costs_once_before_or_after_the_table(before, cells, after, expected):
    table = f"-inf; 1; +inf | -; ||; - | {cells}"
    assert list_verdicts(HYPERBOLA, [before, table, after]) == expected


QUOTIENT = """
    variables: [x]
    quantities: {f: (2*x - 4) / (5 - x)}
    parts:
      first: {%s}
      solutions: {kind: interval, answer: f >= 0}
"""


@pytest.mark.parametrize(
    ("part", "first", "solutions"),
    [
        ("answer: 'solve(2*x - 4, x)[1]'", "-2", "[-2; 5["),
        ("answer: 'solve(5 - x, x)[1]'", "6", "[2; 6["),
        ("kind: set, answer: 'solve(5 - x, x)'", "-5", "]-5; 2]"),
        ("kind: interval, answer: domain(f)", "R \\ {-5}", "]-5; 2]"),
        ("kind: interval, answer: 2*x - 4 >= 0", "[-2; +inf[", "[-2; 5["),
        ("kind: sign_table, answer: 5 - x", "5 | -; +", "]-inf; 2] U ]5; +inf["),
        ("kind: sign_table, answer: 2*x - 4", "-2 | -; +", "[-2; 5["),
        ("kind: sign_table, answer: f", "-2; 5 | -; 0; +; ||; -", "[-2; 5["),
    ],
)
def test_the_inequation_of_a_quotient_follows_from_its_factors(part, first, solutions):
    assert list_verdicts(QUOTIENT % part, [first, solutions]).split()[1] == "follow_through"
    assert list_verdicts(QUOTIENT % part, [first, "[1; 7["]).split()[1] == "wrong"


INVERSE = """
    quantities: {a: 3, b: 1, c: 4, d: 2, A: 'matrix([[a, b], [c, d]])'}
    parts:
      determinant: {answer: %s}
      inverse: {kind: table, answer: inverse(A), form: exact}
"""


@pytest.mark.parametrize("formula", ["det(A)", "a*d - b*c"])
def test_an_inverse_follows_from_a_wrong_determinant(formula):
    answers = ["10", "1/5; -1/10; -2/5; 3/10"]
    assert list_verdicts(INVERSE % formula, answers) == "wrong follow_through"


COMPLEX_ROOTS = """
    variables: [z]
    quantities: {S: 'complex_roots(z^2 - 6*z + 25, z)'}
    parts:
      roots: {kind: set, answer: S, form: exact}
      modulus: {answer: 'abs(S[1])'}
"""
POINTS = """
    quantities: {A: '[1 + 2, 2]', B: '[-3, 1 - 1]', both: '[A, B]'}
    parts:
      points: {kind: set, answer: both}
      middle: {kind: vector, answer: (A + B) / 2}
      abscissa: {answer: '2 * A[1]'}
"""


@pytest.mark.parametrize(
    ("source", "answers", "expected"),
    [
        (COMPLEX_ROOTS, ["6 ± 8i", "10"], "wrong follow_through"),
        (COMPLEX_ROOTS, ["6 + 8i", "10"], "wrong wrong"),
        (POINTS, ["(-3; 0) et (-5; 4)", "(-4; 2)", "-10"], "partial follow_through follow_through"),
        (POINTS, ["(-3; 0) et (-5; 4)", "(4; 5)", "-6"], "partial wrong wrong"),
    ],
)
def test_points_and_complex_numbers_are_carried_from_a_set(source, answers, expected):
    assert list_verdicts(source, answers) == expected


BASES = """
    quantities: {n: 200}
    parts:
      decimal: {answer: n, %s}
      hexadecimal: {answer: n, base: 16}
"""


@pytest.mark.parametrize(
    ("keys", "answers", "expected"),
    [
        ("base: 10", ["202", "CA"], "wrong follow_through"),
        ("decimals: 0", ["202", "CA"], "wrong follow_through"),
        ("base: 2", ["11001010", "CA"], "wrong follow_through"),
        ("base: 10", ["202", "CB"], "wrong wrong"),
        ("base: 10", ["200", "CA"], "correct wrong"),
        ("base: 10", ["10", "A"], "wrong wrong"),
        ("base: 16", ["CA", "CA"], "wrong wrong"),
    ],
)
def test_a_base_conversion_follows_from_a_wrong_value(keys, answers, expected):
    assert list_verdicts(BASES % keys, answers) == expected


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (CUBIC % "answer: f(x=peak)", ["table"]),
        (CUBIC % "answer: 2 + 3", []),
        (HYPERBOLA, ["before", "table"]),
        (QUOTIENT % "kind: interval, answer: domain(f)", ["first"]),
        (QUOTIENT % "answer: f(x=0)", []),
        (INVERSE % "det(A)", ["determinant"]),
        (BASES % "base: 10", ["decimal"]),
    ],
)
def test_reused_parts_include_implicit_links(source, expected):
    assert list_reused_parts(grader.solve(load_inline_exercise(source))) == expected
