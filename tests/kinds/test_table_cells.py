"""Cells that are signs, words, expressions or exact values, and tables that ask for a matrix."""

from functools import cache

import pytest

import grader
from grader.text.plain_text import format_plain_text
from tests.helpers import load_inline_exercise, raises_error
from tests.kinds.verdict_cases import list_verdict_cases, solve_part

CASES = r"""
- part: {kind: table, cells: [['+', '-', {answer: 2 - 5, kind: sign}, {answer: 0, kind: sign}]]}
  correct: ["+; -; -; 0", "plus; −; négatif; nul", ">0;<0;–;0"]
  partial: ["+; +; -; 0", "+; ; -; 0"]
  wrong: ["-; +; +; -"]
  review: ["+; -; -3; 0", "+; -"]
- part: {kind: table, cells: [['"croissante"', '"d''abord"', 2]]}
  correct: ["Croissante; d’abord; 2"]
  partial: ["constante; d'abord; 2"]
  review: ["croisante; d'abord; 2"]
- part: {kind: table, cells: [['derivative(x^3, x)', 'derivative(3 * x, x)']]}
  correct: ["3x²; 3", "3*x*x; 3"]
  partial: ["3x²; 3x", "3; 3"]
- part: {kind: table, cells: [[{answer: x^2 - 1, form: factored}, 1]]}
  correct: ["(x-1)(x+1); 1"]
  partial: ["x²-1; 1"]
- part: {kind: table, form: exact, cells: [[sin(pi/3), 1/3, {answer: pi, decimals: 2}]]}
  correct: ["√3/2; 1/3; 3,14"]
  partial: ["0,866; 1/3; 3,14"]
- part: {kind: table, answer: '[[1, -2], [1/2, 4]]'}
  correct: ["1; -2; 0,5; 4", "1;-2|1/2;4", "[[1, -2], [0.5, 4]]", "[1 -2; 1/2 4]", "(1 -2 ; 0,5 4)",
    "A = ((1; -2), (0,5; 4))", "[[1,-2],[1/2,4]]", "1 -2\n0,5 4", "(1;-2;0,5;4)", "[1, -2; 0.5, 4]",
    '\begin{pmatrix} 1 & -2 \\ \frac{1}{2} & 4 \end{pmatrix}', "1\t-2\n0,5\t4"]
  partial: ["1; ; 0,5; 4", "[1 2; 1/2 4]"]
  review: ["1; -2; 0,5", "[1 -2 0; 1/2 4 0]", "[1 - 2; 1/2 4]"]
- part: {kind: table, answer: '[[1], [2.5]]'}
  correct: ["1; 2,5", "(1; 2,5)", "[[1], [2.5]]", "1 | 5/2"]
- part: {kind: table, answer: '[[1, 2], [3, 4]]', mistakes: [{is: '[[1, 3], [2, 4]]', why: Transposée.}]}
  mistake: ["1; 3; 2; 4"]
  partial: ["1; 3; 3; 4"]
"""
SOURCE = """
    language: fr
    variables: [x]
    quantities:
      a: 2 - 5
      b: 7 - 1
      f: x^3 + x
      df: derivative(f, x)
      p: 1 / 3
      m: '[[1, 2], [3, 4]]'
    parts:
      signs:
        kind: table
        cells: [[{answer: a, kind: sign}, {answer: b, kind: sign}, {answer: a * b, kind: sign}]]
      slope: {kind: table, cells: [[df, df(x=2), '"monte" if df(x=2) > 0 else "descend"']]}
      tree: {kind: table, form: fraction, columns: [$a$, $b$, $c$], cells: [[p, 1 - p, p * p]]}
      m: {kind: table, answer: m, decimals: 0}
      double: {kind: table, answer: 2 * m, decimals: 0}
      corner: {answer: 'm[1][2] + 10'}
"""


@cache
def solve_source():
    return grader.solve(load_inline_exercise(SOURCE))


@pytest.mark.parametrize(("part", "answer_text", "verdict"), list_verdict_cases(CASES))
def test_an_answer_gets_its_verdict(part, answer_text, verdict):
    assert grader.mark(solve_part(part), {"a": answer_text})["a"].verdict == verdict


def test_every_key_is_correct():
    variant = solve_source()
    keys = {name: variant.key(name).typed for name in variant.exercise.parts}
    assert {mark.verdict for mark in grader.mark(variant, keys).values()} == {"correct"}


@pytest.mark.parametrize(
    ("name", "answer_text"),
    [("signs", "+; +; +"), ("slope", "1 - 3x²; -11; descend"), ("tree", "1/4; 3/4; 1/16")],
)
def test_one_wrong_cell_costs_once(name, answer_text):
    assert grader.mark(solve_source(), {name: answer_text})[name].credit * 3 == 2


def test_later_parts_follow_through_from_a_matrix():
    answers = {"m": "[1 5; 3 4]", "double": "[2 10; 6 8]", "corner": "15"}
    marks = grader.mark(solve_source(), answers)
    assert [mark.verdict for mark in marks.values()][3:] == ["partial", *["follow_through"] * 2]


def test_the_hint_names_a_cell_that_is_asked_differently():
    variant = solve_part("{kind: table, form: exact, cells: [[1, 2, {answer: pi, decimals: 2}]]}")
    hint = " ".join(variant.build_field("a").hint.split())
    assert hint == "Donner la valeur exacte. Case « colonne 3 » : Arrondir à 2 décimales."


def test_the_preview_does_not_show_that_an_expression_is_constant():
    previews = []
    for formula in ("2 * x", "2"):
        variant = solve_part(f"{{kind: table, cells: [[{formula}, 1]]}}")
        part, context = variant.exercise.parts["a"], variant.create_context("a")
        previews.append([part.format_parsed_answer(text, context) for text in ("3x; 1", "1/3; 1")])
    assert previews[0] == previews[1]
    assert format_plain_text(previews[0][0]).startswith("3x")


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ("answer: '[1]', cells: [[1]]", "numbers.cells_or_answer"),
        ("answer: 3", "numbers.not_matrix"),
        ("answer: '[[1, 2], [3]]'", "numbers.not_matrix"),
        ("answer: '[1, 2]', columns: [A]", "part.column_heading_count"),
        ("cells: [[{answer: 1, kind: sign, decimals: 2}]]", "numbers.cell_key"),
        ("cells: [['-']]", "numbers.lone_sign"),
        ("cells: [[1]], form: exact, decimals: 1", "numbers.incompatible_keys"),
    ],
)
def test_an_invalid_table_is_refused(keys, code):
    with raises_error(code):
        grader.draw(load_inline_exercise(f"parts: {{a: {{kind: table, {keys}}}}}"))
