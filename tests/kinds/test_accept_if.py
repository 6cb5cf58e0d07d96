import pytest

from tests.helpers import raises_error
from tests.kinds.algebra_helpers import assert_verdicts, draw_part, list_verdicts
from tests.kinds.helpers import raises_rejection

FUNCTION = {"kind": "expression", "variables": ["x"], "answer": "x^3"}
ODD = FUNCTION | {"accept_if": "response(x=-x) == -response and response != 0"}
SLOPE = FUNCTION | {"accept_if": "derivative(response, x) == 3*x^2"}
ORTHOGONAL = {
    "kind": "vector",
    "answer": [0, 1, -2],
    "accept_if": "sum(response * [3, 2, 1]) == 0 and response != [0, 0, 0]",
}
ODD_NUMBER = {"answer": 7, "accept_if": "response > 5 and mod(response, 2) == 1"}
ROOT = {"answer": "sqrt(2)", "accept_if": "response^2 == 2"}
CASES = [
    (ODD_NUMBER, "correct", ["7", "101", "n = 9", "18/2"]),
    (ODD_NUMBER, "wrong", ["8", "3", "7,0001"]),
    (ODD_NUMBER, "review", ["7 ou 9", "sept"]),
    (ROOT, "correct", ["-√2", "2/√2"]),
    (ROOT, "wrong", ["2"]),
    ({"answer": "i", "accept_if": "abs(response) == 1"}, "correct", ["(3+4i)/5", "-1"]),
    (ODD, "correct", ["sin(x)", "2x", "f(x) = 1/x", "x|x|", "e^x - e^(-x)"]),
    (ODD, "wrong", ["x^2", "0", "x - x", "x + 1", "5", "sin(x)^2 + cos(x)^2 - 1", "1/0"]),
    (ODD, "review", ["x + y", "sqrt(-1-x^2)", "x = x^3"]),
    (ODD | {"mistakes": [{"is": "x^2", "why": "Paire"}]}, "mistake", ["x*x"]),
    (SLOPE, "correct", ["x^3 + 7"]),
    (ORTHOGONAL, "correct", ["(1;0;-3)", "(√2;-√2;-√2)", "(1/3;-1/2;0)"]),
    (ORTHOGONAL, "wrong", ["(0;0;0)", "(0;1;2)", "(2;-3)"]),
]


@pytest.mark.parametrize(("part", "expected", "answer_texts"), CASES)
def test_any_answer_with_the_property_is_right(part, expected, answer_texts):
    assert_verdicts(part, expected, answer_texts)


def test_the_key_says_that_it_is_an_example():
    assert "exemple" in draw_part(**ODD).key("a").accepted


def test_later_parts_follow_from_the_accepted_answer():
    source = """
        variables: [x]
        quantities: {f: x^3}
        parts:
          f: {kind: expression, answer: f, accept_if: response(x=-x) == -response}
          value: {answer: f(x=2)}
          derivative: {kind: expression, answer: 'derivative(f, x)'}
    """
    assert list_verdicts(source, ["5x", "10", "5"]) == "correct correct correct"
    assert list_verdicts(source, ["5x", "11", "5x"]) == "correct wrong wrong"


def test_a_property_follows_through_from_an_earlier_answer():
    source = """
        quantities: {m: 6 / 2}
        parts:
          slope: {answer: m}
          point: {kind: vector, answer: [1, m], accept_if: 'response[2] == m * response[1]'}
    """
    assert list_verdicts(source, ["4", "(2;8)"]) == "wrong follow_through"
    assert list_verdicts(source, ["3", "(2;8)"]) == "correct wrong"


def test_a_faulty_condition_is_reported():
    with raises_rejection("algebra.example_fails"):
        draw_part(**ODD | {"answer": "x^2"})
    with raises_error("algebra.no_response"):
        draw_part(**FUNCTION, accept_if="1 < 2")
    with raises_error("algebra.not_a_condition"):
        draw_part(**FUNCTION, accept_if="response + 1")


def test_a_response_past_the_sympy_limit_goes_to_review(monkeypatch):
    monkeypatch.setattr("grader.maths.equivalence.budget.MAX_STUDENT_SYMPY_CALLS", 10)
    assert_verdicts(SLOPE, "review", ["x^3 + 41"])
