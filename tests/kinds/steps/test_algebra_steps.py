"""The worked steps of matrices and complex numbers. The expected lines are calculated here."""

import pytest

import grader
from grader.text.plain_text import format_plain_math
from tests.helpers import load_inline_exercise


@pytest.mark.parametrize(
    ("kind", "answer", "expected"),
    [
        ("table", "inverse(A)", "4 × 5 − 2 × 2"),
        ("table", "cholesky(A)", "√(5 − 1^2) = 2"),
        ("number", "rank(A)", "(4 2 ; 2 5) ∼ (1 0 ; 0 1)"),
        ("vector", "solve_system(A, [6, 7])", "(4 2 6 ; 2 5 7) ∼ (1 0 1 ; 0 1 1)"),
        ("vector", "eigenvectors(A - diagonal([0, 1]), 2)[1]", "(2 2 ; 2 2) ∼ (1 1 ; 0 0)"),
        ("set", "eigenvalues(A)", "λ^2 − 9λ + 16"),
        ("vector", "cross([1, 2, 3], [4, 5, 6])", "2 × 6 − 3 × 5"),
        ("number", "abs(u)", "√(3^2 + (−4)^2) = 5"),
        ("number", "arg(u)", "cos θ = 3/5"),
        ("set", "complex_roots(z^2 - 2*z + 5 == 0, z)", "(−2)^2 − 4 × 1 × 5 = −16"),
    ],
)
def test_the_steps_show_the_method(kind, answer, expected):
    data = {
        "variables": ["z"],
        "quantities": {"A": "matrix([[4, 2], [2, 5]])", "u": "3 - 4*i"},
        "statement": "<< A >> << u >>",
        "parts": {"a": {"kind": kind, "answer": answer}},
    }
    steps = grader.solve(load_inline_exercise(data)).key("a").steps
    lines = [format_plain_math(" ".join(step.members)) for step in steps]
    assert any(expected in line for line in lines), lines
