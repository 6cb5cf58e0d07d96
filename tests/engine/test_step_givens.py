"""Steps start from what the question gives, and an author can replace them."""

import pytest

import grader
from grader.text.plain_math import format_plain_math
from grader.text.plain_text import format_plain_text
from tests.helpers import load_inline_exercise

QUADRATIC = """
    language: en
    variables: [x]
    parameters: {a: {one_of: [2]}, r: {one_of: [3]}, s: {one_of: [-5]}}
    quantities:
      B: -a * (r + s)
      C: a * r * s
      f: %s
      delta: {is: B^2 - 4 * a * C, label: \\Delta}
    statement: %s
    parts: {p: {%s}}
"""
DISCRIMINANT = "Δ = B^2 − 4 × a × C = 4^2 − 4 × 2 × (−30) = 256"


def list_lines(source):
    steps = grader.draw(load_inline_exercise(source)).key("p").steps
    return [
        format_plain_math(" ".join(step.members)) if step.members else format_plain_text(step.text)
        for step in steps
    ]


@pytest.mark.parametrize(
    ("function", "statement", "expected"),
    [
        ("a * x^2 + B * x + C", "$<< f >>$", [DISCRIMINANT]),
        ("x", "$<< a >>x^2 + << B >>x + << C >>$", [DISCRIMINANT]),
        ("expand(a * (x - r) * (x - s))", "$<< f >>$", ["B = 4", "C = −30", DISCRIMINANT]),
        (
            "x",
            "$<< a >>x^2 - << a * (r + s) >>x + << a * r * s >>$",
            ["B = 4", "C = −30", DISCRIMINANT],
        ),
    ],
)
def test_the_generator_of_a_statement_is_never_shown(function, statement, expected):
    assert list_lines(QUADRATIC % (function, statement, "answer: delta")) == expected


def test_drawn_roots_are_found_by_solving_the_stated_equation():
    part = "kind: set, answer: [r, s]"
    lines = list_lines(QUADRATIC % ("a * x^2 + B * x + C", "$<< f >> = 0$", part))
    assert lines[0] == "2x^2 + 4x − 30 = 0" and [line[-2:] for line in lines[2:]] == ["−5", " 3"]


@pytest.mark.parametrize("shown", ["total", "n + m"])
def test_a_value_that_is_not_given_is_recovered_from_those_that_are(shown):
    lines = list_lines(f"""
        parameters: {{n: {{one_of: [12]}}, m: {{one_of: [18]}}}}
        quantities: {{total: n + m}}
        statement: << n >> parmi << {shown} >>
        parts: {{p: {{answer: 2 * m}}}}""")
    assert lines[0].endswith("= 30 − 12 = 18") and lines[1] == "2 × m = 2 × 18 = 36"


def test_the_factor_behind_a_stated_matrix_is_not_shown():
    assert not list_lines("""
        parameters: {a: {one_of: [2]}, b: {one_of: [5]}}
        quantities: {L: 'matrix([[a, 0], [b, 1]])', M: L * transpose(L)}
        statement: $<< M >>$
        parts: {p: {answer: a + b}}""")


def test_what_is_built_from_a_hidden_quantity_counts_as_given():
    source = "quantities: {h: {is: 2 + 3, hidden: %s}, u: 2 * h, v: u + 1}\nparts: {p: {answer: v}}"
    assert list_lines(source % "true") == ["v = u + 1 = 10 + 1 = 11"]
    assert len(list_lines(source % "false")) == 3


def test_each_call_of_a_quantity_has_its_own_symbol():
    lines = list_lines("""
        quantities:
          H: {is: p * (1 - p), label: H}
          H_left: H(p=0.2)
          G: H(p=0.5) - H_left - H(p=0.1)
        parts: {p: {answer: G}}""")
    assert lines[-1].startswith("G = H₁ − H_left − H₃ = 0,25 − 0,16 − 0,09")


def test_a_sum_over_a_list_is_written_term_by_term():
    assert list_lines("""
        parameters: {y: {one_of: [[1, 2, 6]]}}
        quantities: {m: mean(y), S: sum((y - m)^2)}
        parts: {p: {answer: S}}""") == [
        "m = y\u0304 = (∑ y_i)/n = (1 + 2 + 6)/3 = 9/3 = 3",
        "S = ∑ (y_i − m)^2 = (1 − 3)^2 + (2 − 3)^2 + (6 − 3)^2 = 14",
    ]


@pytest.mark.parametrize(("slope", "expected"), [("3/4", "3/4"), ("0.75", "0,75")])
def test_a_fraction_stays_a_fraction_and_a_decimal_a_decimal(slope, expected):
    part = f"{{kind: expression, answer: {slope} * (x + 3), form: expanded}}"
    line = list_lines(f"variables: [x]\nparts: {{p: {part}}}")[-1]
    assert expected in line.rpartition("=")[2].replace("x", "")


@pytest.mark.parametrize("kind", ["answer: 2 * n", "kind: open", "kind: text, answer: six"])
def test_an_author_replaces_or_removes_the_steps_of_any_kind(kind):
    source = "quantities: {n: 3}\nparts: {p: {%s, steps: %s}}"
    lines = '["$2n = << 2 * n >>$", "Le double de << n >>."]'
    assert list_lines(source % (kind, lines)) == ["2n = 6", "Le double de 3."]
    assert list_lines(source % (kind, "false")) == []


def test_an_unknown_name_in_an_authors_step_is_reported():
    with pytest.raises(grader.GraderError, match="missing"):
        load_inline_exercise("parts: {p: {answer: 1, steps: [<< missing >>]}}")
