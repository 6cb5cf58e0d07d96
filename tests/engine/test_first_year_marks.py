"""Marks for answers that students give in first courses of statistics and linear algebra."""

import pytest

import grader
from grader.errors import InputError
from tests.helpers import load_inline_exercise

CLUSTERS = """
    quantities:
      names: "['A', 'B', 'C', 'D']"
      x: '[1, 3, 6, 10]'
      group: nearest(x, [2, 8])
    parts:
      first: {kind: set, answer: 'select(names, group == 1)'}
      centre: {answer: 'mean(select(x, group == 2))'}
"""
INVERSE = """
    quantities: {A: 'matrix([[4, 1], [3, 3]])'}
    parts:
      determinant: {answer: det(A)}
      inverse: {kind: table, answer: inverse(A), form: exact}
"""
GRADIENT = """
    variables: [u, v]
    quantities: {J: u^2 + u * v + 6 * u, Ju: 'derivative(J, u)'}
    parts:
      partial: {kind: expression, answer: Ju}
      gradient: {kind: vector, answer: ['Ju(u=1, v=2)', 1]}
"""
INTERVALS = """
    variables: [x]
    parts:
      confidence: {kind: interval, answer: 'interval(47 - 3.2284, 47 + 3.2284)', decimals: 2}
      solutions: {kind: interval, answer: x^2 <= 2, decimals: 2}
"""


@pytest.mark.parametrize(
    ("source", "answers", "expected"),
    [
        (CLUSTERS, {"first": "A, B, C", "centre": "10"}, "follow_through"),
        (CLUSTERS, {"first": "A, B, C", "centre": "7"}, "wrong"),
        (INVERSE, {"determinant": "15", "inverse": "1/5; -1/15; -1/5; 4/15"}, "follow_through"),
        (INVERSE, {"determinant": "9", "inverse": "1/5; -1/15; -1/5; 4/15"}, "wrong"),
        (INVERSE, {"determinant": "0", "inverse": "0; 0; 0; 0"}, "wrong"),
        (GRADIENT, {"partial": "2u + 6", "gradient": "(8; 1)"}, "follow_through"),
        (GRADIENT, {"gradient": "∇J = (10; 1)"}, "correct"),
        (INTERVALS, {"confidence": "]43,77 ; 50,23["}, "correct"),
        (INTERVALS, {"confidence": "43,77 < μ < 50,23"}, "correct"),
        (INTERVALS, {"confidence": "47 ± 3,23"}, "correct"),
        (INTERVALS, {"confidence": "IC 95 % = 47 +/- 3,23"}, "correct"),
        (INTERVALS, {"confidence": "47 ± 2,74"}, "wrong"),
        (INTERVALS, {"confidence": "47 ± 3"}, "review"),
        (INTERVALS, {"solutions": "]-1,41 ; 1,41["}, "partial"),
    ],
)
def test_verdict_of_the_last_answer(source, answers, expected):
    marks = grader.mark(grader.solve(load_inline_exercise(source)), answers)
    assert marks[[*answers][-1]].verdict == expected


TIES = """
    parameters: {p: {one_of: %s}}
    parts: {size: {answer: 'count(nearest([1, p, 9], [2, 8]) == 1)'}}
"""


def test_a_point_with_two_nearest_centres_is_not_drawn():
    exercise = load_inline_exercise(TIES % [4, 5, 6])
    assert {grader.draw(exercise, seed).values["p"] for seed in range(20)} == {4, 6}
    with pytest.raises(InputError, match="two nearest centres"):
        grader.draw(load_inline_exercise(TIES % [5]))


def test_a_chain_of_comparisons_may_hold_a_count():
    source = "parts: {p: {answer: '1 if 1 <= count([4, 5, 6] > 4) <= 2 else 0'}}"
    assert grader.solve(load_inline_exercise(source)).answers["p"] == 1


def test_a_text_takes_an_entry_of_a_matrix():
    source = """
        quantities: {A: 'matrix([[1, 2], [3, 4]])'}
        parts: {p: {kind: text, answer: 'n<< A[2, 1] >>'}}
    """
    assert grader.solve(load_inline_exercise(source)).answers["p"] == "n3"
