from fractions import Fraction
from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import expect

import grader
from grader.text.plain_text import format_plain_text
from tests.helpers import load_inline_exercise, read_key, run_successfully


@cache
def solve_table(kind, answer, **options):
    part = {"kind": f"{kind}_table", "variables": ["x"], "answer": answer, **options}
    return grader.solve(load_inline_exercise({"language": "fr", "parts": {"a": part}}))


def get_credit(answer_text, *arguments, **options):
    mark = grader.mark(solve_table(*arguments, **options), {"a": answer_text})["a"]
    return "review" if mark.verdict == "review" else str(Fraction(str(mark.credit)))


@pytest.mark.parametrize(
    ("answer", "answer_text", "credit"),
    [
        ("(x - 1) * (x + 2)", "-2; 1 | +; -; +", "1"),
        ("(x - 1) * (x + 2)", "-inf; -2; 1; +inf | + 0 - 0 +", "1"),
        ("(x - 1) * (x + 2)", "x : −∞ ; −2 ; 1 ; +∞\nf(x) : + ; 0 ; − ; 0 ; +", "1"),
        ("(x - 1) * (x + 2)", "-2; 1 | x-1: - - + | x+2: - + + | f(x): + - +", "1"),
        ("(x - 1) * (x + 2)", "-2; 0; 1 | +; -; -; +", "1"),
        ("(x - 1) * (x + 2)", "; -2; 1;  | ; +; 0; -; 0; +; ", "1"),
        ("(x - 1) * (x + 2)", "-2 1 | +-+", "1"),
        ("(x - 1) * (x + 2)", "-2; 1 | -; +; -", "1/2"),
        ("(x - 1) * (x + 2)", "-2; 3 | +; -; +", "3/4"),
        ("(x - 1) * (x + 2)", "1; -2 | +; -; +", "3/4"),
        ("(x - 1) * (x + 2)", "1 | -; +", "1/4"),
        ("(x - 1) * (x + 2)", "5 | -; +", "0"),
        ("(x - 1) * (x + 2)", "-2; 1 | +; -; +; -", "review"),
        ("(x - 1) * (x + 2)", "-2; 1; 3", "review"),
        ("(x - 1) / (x + 2)", "-2; 1 | +; ||; -; 0; +", "1"),
        ("(x - 1) / (x + 2)", "-2; 1 | +; 0; -; 0; +", "3/4"),
        ("x^2 + 1", "-inf; +inf | +", "1"),
        ("x^2 + 1", " | +", "1"),
        ("ln(x)", "0; 1; +inf | -; 0; +", "1"),
        ("ln(x)", "-inf; 0; 1; +inf | #; ||; -; 0; +", "1"),
        ("ln(x)", "-inf; 1; +inf | -; 0; +", "3/4"),
        ("x^2 - 2", "-1,41; 1,41 | +; -; +", "3/4"),
    ],
)
def test_a_sign_table_earns_credit_by_row(answer, answer_text, credit):
    assert get_credit(answer_text, "sign", answer) == credit


@pytest.mark.parametrize(
    ("answer_text", "credit"),
    [
        ("-inf; -1; 1; +inf | +; 0; -; 0; + | -inf; ↗; 2; ↘; -2; ↗; +inf", "1"),
        ("-1; 1 | + - + | -inf; 2; -2; +inf", "1"),
        ("-1; 1 | + - + | croissante; décroissante; croissante | -inf; 2; -2; +inf", "1"),
        (r"-1; 1 | + - + | -inf; /; 2; \; -2; /; +inf", "1"),
        ("-1; 1 | + - + | ↗ 2 ↘ -2 ↗", "7/8"),
        ("-inf; -1; 1; +inf | ; +; 0; -; 0; +;  | ; ; ; ; ; ; ", "1/2"),
        ("-inf; -1; 1; +inf | ; ; ; ; ; ;  | -inf; ↗; 2; ↘; -2; ↗; +inf", "3/4"),
        ("-1; 1 | + - + | ↗ ↘ ↗", "3/4"),
        ("-1; 1 | - + - | -inf ↘ 2 ↗ -2 ↘ +inf", "3/4"),
        ("-1; 2 | + - + | -inf ↗ 2 ↘ 2 ↗ +inf", "7/8"),
        ("-1; 1 | + - + | ↗ ↘", "review"),
    ],
)
def test_a_variation_table_earns_credit_by_row(answer_text, credit):
    assert get_credit(answer_text, "variation", "x^3 - 3*x") == credit


@pytest.mark.parametrize(
    ("answer", "options", "expected"),
    [
        ("5*x*exp(-x)", {}, "-inf; 1; +inf | + - | -inf ↗ 5/e ↘ 0"),
        ("x + 4/x", {}, "-2; 0; 2 | + 0 - || - 0 + | -inf ↗ -4 ↘ -inf || +inf ↘ 4 ↗ +inf"),
        ("x*ln(x)", {}, "0; 1/e; +inf | - 0 + | 0 ↘ -1/e ↗ +inf"),
        ("x^4 + x^2 - x", {}, "0,39 | - + | +inf ↘ -0,21 ↗ +inf"),
        ("(1 - x)*exp(2*x) + 3", {}, "1/2 | + - | 3 ↗ e/2+3 ↘ -inf"),
        ("x*exp(x^2)", {}, " | + | -inf ↗ +inf"),
        ("x^3", {}, "0 | + 0 + | -inf ↗ 0 ↗ +inf"),
        ("x^3", {"derivative_row": False}, "-inf; +inf | -inf ↗ +inf"),
        ("abs(x - 1)", {}, "1 | - || + | +inf ↘ 0 ↗ +inf"),
        ("x*sqrt(x)", {}, "0; +inf | 0 + | 0 ↗ +inf"),
        ("sqrt(x^2 - 1)", {"limits": False}, "-1; 1 | - # + | ↘ 0 # 0 ↗"),
        ("x + 2*cos(x)", {"domain": "0 <= x <= pi/2"}, "0; π/6; π/2 | + - | 2 ↗ π/6+√3 ↘ π/2"),
        ("x*exp(-x)", {"domain": "x >= 0", "decimals": 2}, "0; 1; inf | + - | 0 ↗ 0,37 ↘ 0"),
    ],
)
def test_the_variations_are_those_of_a_textbook(answer, options, expected):
    assert get_credit(expected, "variation", answer, **options) == "1"
    key_text = solve_table("variation", answer, **options).key("a").typed
    assert get_credit(key_text, "variation", answer, **options) == "1"


STUDY = """
language: fr
variables: [x]
quantities: {f: x^3 - 3*x, df: 'derivative(f, x)'}
figures:
  given: {variation_table: [1, 4, -2], x: [-5, -1, 2], label: g}
  signs: {sign_table: (x - 1) / (x + 2)}
statement: << given >> << signs >>
parts:
  derivative: {kind: expression, answer: df}
  roots: {kind: set, answer: 'solve(df, x)'}
  signs: {kind: sign_table, answer: df}
  table:
    kind: variation_table
    answer: f
    mistakes: [{is: -f, why: The signs are reversed.}]
  slope: {answer: df(x=3)}
"""
TABLE_AT_TWO = "-2; 2 | + - + | -inf ↗ -2 ↘ 2 ↗ +inf"


@cache
def solve_study():
    return grader.solve(load_inline_exercise(STUDY))


@pytest.mark.parametrize(
    ("answers", "verdict"),
    [
        ({"derivative": "3x^2 - 12", "table": TABLE_AT_TWO}, "follow_through"),
        ({"derivative": "3x^2 - 12", "signs": "-2; 2 | + - +"}, "follow_through"),
        ({"roots": "-2; 2", "table": TABLE_AT_TWO}, "follow_through"),
        ({"signs": "-2; 2 | + - +", "table": TABLE_AT_TWO}, "follow_through"),
        ({"derivative": "3x^2 - 12", "signs": "-2; 2 | + - +", "slope": "15"}, "follow_through"),
        ({"derivative": "x^2 - 1", "signs": "-1; 1 | + - +", "slope": "8"}, "follow_through"),
        ({"derivative": "3x^2 - 3", "table": TABLE_AT_TWO}, "partial"),
    ],
)
def test_a_wrong_derivative_or_wrong_roots_cost_once(answers, verdict):
    assert grader.mark(solve_study(), answers)[list(answers)[-1]].verdict == verdict


def test_a_listed_mistake_is_explained():
    mark = grader.mark(solve_study(), {"table": "-1; 1 | - + - | +inf ↘ -2 ↗ 2 ↘ -inf"})["table"]
    assert "The signs are reversed." in mark.feedback


def test_a_figure_has_an_alternative_text():
    variant = solve_study()
    text = format_plain_text(variant.render_text(variant.exercise.statement))
    assert "1 en −5, croissante de −5 à −1, 4 en −1, décroissante de −1 à 2, −2 en 2" in text
    assert "positif de −∞ à −2, non défini en −2, négatif de −2 à 1, nul en 1" in text


def test_the_empty_table_does_not_depend_on_the_number_of_columns():
    fields = {solve_table("sign", answer).build_field("a") for answer in ("x", "x^3 - x")}
    assert len(fields) == 1


def test_a_table_is_filled_by_keyboard_and_kept(working_directory, browser):
    Path("study.yaml").write_text(STUDY, "utf-8")
    Path("sheet.yaml").write_text("title: Étude\nexercises: [study]\n", "utf-8")
    run_successfully("build", "sheet.yaml", "--copies", 1, "--format", "html", "--out", "out")
    (copy,) = read_key(Path("out"))
    page = browser.new_page()
    page.goto(Path(f"out/students/{copy['copy']}.html").resolve().as_uri())
    page.locator(".table-frame input").first.focus()
    for text in ("-inf", "-1", "1", "+inf", "", "+", "0", "-", "0", "+"):
        page.keyboard.type(text)
        page.keyboard.press("Tab")
    page.reload()
    expected = "-inf; -1; 1; +inf | ; +; 0; -; 0; +; "
    expect(page.locator("[name='1c']")).to_have_value(expected)
    expect(page.locator(".table-frame select").nth(3)).to_have_value("-")
    page.close()
    assert grader.mark(solve_study(), {"signs": expected})["signs"].verdict == "correct"
