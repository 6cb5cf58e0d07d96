"""The worked steps of tests, clusters and linear algebra."""

import pytest

import grader
from grader.text.plain_math import format_plain_math
from tests.helpers import load_inline_exercise

QUANTITIES = {
    "n": 10,
    "x": "[1, 2, 6]",
    "m": {"is": "mean(x)", "label": r"\bar{x}"},
    "s": "sample_stdev(x)",
    "t": "-sqrt(2)",
    "group": "nearest(x, [0, 7])",
    "L": "matrix([[2, 0, 0], [1, 3, 0], [4, 5, 1]])",
    "y": "solve_system(L, [4, 11, 24])",
    "A": "matrix([[4, 2], [1, 3]])",
}


def format_last_key(*answers, kind="number"):
    """Return the steps of the last of `answers`, and its key as it is typed."""
    parts = {f"p{index}": {"answer": answer} for index, answer in enumerate(answers)}
    parts[name := [*parts][-1]]["kind"] = kind
    source = {
        "language": "en",
        "variables": ["z"],
        "quantities": QUANTITIES,
        "statement": "<< n >> << x >> << L >> << A >>",
        "parts": parts,
    }
    key = grader.solve(load_inline_exercise(source)).key(name)
    return "\n".join([*(format_plain_math(" ".join(x.members)) for x in key.steps), key.typed])


@pytest.mark.parametrize(
    ("answer", "kind", "expected"),
    [
        ("student_cdf(1.5, n - 1)", "number", "P(T₉ ≤ 1.5)"),
        ("student_quantile((1 + 0.95) / 2, n - 1)", "number", "t_0.975(9)"),
        ("s", "number", "s = √("),
        ("det(L)", "number", "2 × 3 × 1 = 6"),
        ("det(A - z * identity(2))", "expression", "(−z + 4) × (−z + 3) − 2 × 1"),
        ("y", "vector", "y₂ = (11 − 1 × 2)/3 = 3"),
        ("eigenvectors(A, 5)[1]", "vector", "E₅(A) = span((2, 1))"),
        ("[0.1 * n / 2, 0.1]", "vector", "(0.5; 0.1)"),
    ],
)
def test_steps_show_the_textbook_calculation(answer, kind, expected):
    assert expected in format_last_key(answer, kind=kind)


def test_a_mean_that_was_asked_is_not_calculated_again():
    assert "1 + 2 + 6" in format_last_key("s")
    assert "1 + 2 + 6" not in format_last_key("m", "s")


def test_distances_to_centres_are_compared_in_one_part_only():
    second = "mean(select(x, group == 1))"
    assert "√" in format_last_key(second)
    assert "√" not in format_last_key("count(group == 1)", second)


def test_an_absolute_value_gets_no_line_of_its_own():
    assert "\n|t|" not in format_last_key("t", "student_cdf(abs(t), 9)")
    assert not format_last_key("t", "student_cdf(abs(t), 9)").startswith("|t|")
