"""Keys of exercises in several parts: textbook notation, and no calculation printed twice."""

import pytest

import grader
from grader.documents.view_builder import make_key_section, make_section
from grader.text.markdown import parse_markdown
from grader.text.plain_math import format_plain_math
from tests.helpers import load_inline_exercise


def solve_source(parts, statement="Soit $x$.", **quantities):
    source = {"variables": ["x", "y", "n"], "statement": statement, "parts": parts}
    return grader.solve(load_inline_exercise(source | {"quantities": quantities}))


def format_lines(key):
    return [format_plain_math(" ".join(step.members)) for step in key.steps if step.members]


def list_lines(answer, statement="Soit $x$.", **quantities):
    parts = {"p": answer if isinstance(answer, dict) else {"answer": answer, "form": "exact"}}
    return format_lines(solve_source(parts, statement, **quantities).key("p"))


def test_a_later_part_does_not_repeat_the_discriminant():
    parts = {
        "roots": {"kind": "set", "answer": "solve(f, x)"},
        "negative": {"kind": "interval", "answer": "f < 0"},
    }
    variant = solve_source(parts, "Soit $<< f >>$.", f="x^2 - 5*x + 6")
    first, second = make_key_section(make_section(1, variant), variant).questions
    assert any(line.startswith("Δ") for line in format_lines(first.key))
    assert [bool(step.figure) for step in second.key.steps] == [True]


def test_authored_steps_are_kept_when_two_parts_share_them():
    parts = {name: {"answer": "2", "steps": ["On compte."]} for name in "ab"}
    variant = solve_source(parts)
    questions = make_key_section(make_section(1, variant), variant).questions
    assert [len(question.key.steps) for question in questions] == [1, 1]


def test_a_term_of_a_sequence_has_its_index_and_a_percentage_keeps_decimals():
    sequence = {"is": "200 * (1 + 3 / 100)^n", "label": "v_n"}
    lines = list_lines({"answer": "v(n=2)"}, "Une hausse de 3 %.", v=sequence)
    assert lines[-1] == "v₂ = 200 × 1,03^2 = 212,18"


def test_an_image_named_by_a_word_is_written_with_its_function():
    lines = list_lines("valeur", "$<< f >>$", f={"is": "x^2 + 1", "label": "f(x)"}, valeur="f(x=3)")
    assert lines == ["f(3) = 3^2 + 1 = 10"]


def test_a_root_used_as_an_argument_gets_no_line_with_its_index():
    lines = list_lines("f(x=solve(x - 3, x)[1])", "$<< f >>$", f="x^2 + 1")
    assert not any("₁" in line for line in lines)


def test_a_coefficient_of_minus_one_needs_no_division():
    assert list_lines("solve(2 - x, x)[1]")[:3] == ["2 − x = 0", "−x = −2", "x = 2"]


@pytest.mark.parametrize(("side", "sign"), [("+", "+"), ("-", "-")])
def test_a_denominator_tends_to_zero_with_its_sign(side, sign):
    parts = {"p": {"answer": f"limit((x + 1) / (x - 2), x, 2, '{side}')", "form": "exact"}}
    assert solve_source(parts).key("p").steps[0].members[-1].endswith(f"= 0^{{{sign}}}")


def test_a_matrix_times_a_vector_shows_each_sum_of_products():
    part = {"kind": "vector", "answer": "A * [5, 6]"}
    assert "3 × 5 + 4 × 6" in list_lines(part, "$<< A >>$", A="matrix([[1, 2], [3, 4]])")[-1]


def test_a_derivative_collects_the_terms_of_one_exponential():
    parts = {"p": {"kind": "expression", "answer": "derivative((2*x + 3) * exp(x), x)"}}
    assert solve_source(parts).key("p").typed == "(2x + 5)*exp(x)"


@pytest.mark.parametrize(
    ("latex", "expected"),
    [
        ("]-1 ; 2[", r"\left]-1 ; 2\right["),
        (r"[0 ; 1[ \cup ]2 ; 3]", r"\left[0 ; 1\right[ \cup \left]2 ; 3\right]"),
        (r"\left]-1 ; 2\right[", r"\left]-1 ; 2\right["),
        (r"[0 ; 1] \cup [2 ; 3]", r"[0 ; 1] \cup [2 ; 3]"),
        ("(x[1] + a ; y[2])", "(x[1] + a ; y[2])"),
    ],
)
def test_the_brackets_of_an_open_interval_are_delimiters(latex, expected):
    assert parse_markdown(f"${latex}$", "fr")[0].inlines[0].latex == expected


@pytest.mark.parametrize(
    ("kind", "formula", "answer", "verdict"),
    [
        ("equation", "x^2 + y^2 == r^2", "2x² + 2y² = 10", "follow_through"),
        ("equation", "x^2 + y^2 == r^2", "x² + y² = 5,0001", "wrong"),
        ("expression", "r * x^2 + r^2", "√5 x² + 5", "follow_through"),
        ("expression", "r * x^2 + r^2", "2√5 x² + 10", "wrong"),
    ],
)
def test_a_curve_follows_through_from_a_wrong_irrational(kind, formula, answer, verdict):
    parts = {"r": {"answer": "r", "form": "exact"}, "curve": {"kind": kind, "answer": formula}}
    marks = grader.mark(solve_source(parts, r="sqrt(3)"), {"r": "√5", "curve": answer})
    assert marks["curve"].verdict == verdict


def test_an_asymptote_follows_through_from_a_wrong_limit():
    parts = {"limit": {"answer": "L"}, "asymptote": {"kind": "equation", "answer": "y == L"}}
    variant = solve_source(parts, L="limit(2 * x / (x + 1), x, inf)")
    marks = grader.mark(variant, {"limit": "5", "asymptote": "y = 5"})
    assert marks["asymptote"].verdict == "follow_through"
