"""A follow-through that exceeds the work limit goes to review."""

import pytest

import grader

EXERCISE = """
variables: [x]
quantities: {slope: 'derivative(x^2 * exp(x), x)'}
parts:
  first: {kind: expression, answer: slope}
  area: {answer: 'integral(slope, x, 0, 1)', decimals: 3}
  other: {answer: 7}
"""


@pytest.fixture
def variant(tmp_path):
    (path := tmp_path / "area.yaml").write_text(EXERCISE, "utf-8")
    variant = grader.solve(grader.load_exercise(path))
    variant.key("area")
    return variant


def list_verdicts(variant, **answers):
    return [mark.verdict for mark in grader.mark(variant, answers).values()]


def test_a_follow_through_past_the_sympy_limit_goes_to_review(variant, monkeypatch):
    monkeypatch.setattr("grader.maths.equivalence.budget.MAX_STUDENT_SYMPY_CALLS", 10)
    # The integral of x² e^x + 37x e^x from 0 to 1 is (e − 2) + 37.
    verdicts = list_verdicts(variant, first="x^2*e^x + 37x*e^x", area="37.718", other="8")
    assert verdicts == ["wrong", "review", "wrong"]
    assert list_verdicts(variant, first="x^2*e^x + 37x*e^x", area="2.718")[1] == "correct"


def test_a_follow_through_within_the_limit_is_decided(variant):
    assert list_verdicts(variant, first="x^2*e^x + 41x*e^x", area="41.718")[1] == "follow_through"
    assert list_verdicts(variant, first="x^2*e^x + 41x*e^x", area="40.718")[1] == "wrong"
