"""Infinite and complex answers to a `number` part or in a cell."""

from functools import cache
from pathlib import Path
from textwrap import dedent

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import grader
from grader.text.plain_text import format_plain_text
from tests.helpers import load_inline_exercise, run_successfully
from tests.kinds.verdict_cases import list_verdict_cases, solve_part

CASES = r"""
- part: {answer: 'limit(x * exp(-x), x, -inf)'}
  correct: [-∞, -oo, "- infini", -l'infini, -inf, '-\infty', moins l'infini, − ∞, -Infinity, $-\infty$,
    "lim f(x) = -∞", '\lim_{x \to -\infty} f(x) = -\infty', f tend vers -∞, La limite est -∞.]
  wrong: [+∞, ∞, "0", n'existe pas, pas de limite, DNE, "-1e99"]
  review: [±∞, -∞ ou 0, pas -∞, 0 = -∞, diverge, -∞ + 1, e quand x tend vers -∞, x → -∞]
- part: {answer: 'limit(x^2, x, inf)', form: exact, mistakes: [{is: 0, why: Non.}]}
  correct: [+∞, ∞, inf, +oo, plus l'infini]
  mistake: ["0"]
- part: {answer: 'limit(1 / x, x, inf)', mistakes: [{is: inf, why: Non.}]}
  correct: ["0", 0+, 0⁺, "lim x→+∞ f(x) = 0", tend vers 0]
  mistake: [+∞]
  wrong: [-∞, 2i]
  review: [3 j, 0 ou +∞]
- part: {answer: 'limit(sin(x), x, inf)', may_be_undefined: true}
  correct: [n'existe pas, La limite n'existe pas, il n'y a pas de limite, f n'a pas de limite, no limit,
    does not exist, DNE, ∄]
  wrong: [+∞, "0"]
- part: {answer: (3 + 2*i) / (1 - i), form: exact}
  correct: [1/2+5i/2, "0,5+2,5i", (1+5i)/2, z = 1/2 + 5/2 i, '\frac{1}{2}+\frac{5}{2}i', "2,5j+0,5",
    (3+2i)/(1-i) = (1+5i)/2, 1/2 + i*5/2, On trouve 1/2+5i/2]
  partial: [(3+2i)/(1-i), (3+2i)(1+i)/2, (3+3i+2i-2)/2, 1/2+2i+i/2]
  wrong: [1/2-5i/2, 1/2, "0,5+2,6i", +∞]
  review: [1/2-5j/2, 1+i = 2+i, 1/2+5i/2 ou 1, 1/(i-i), 1/2+5k/2]
- part: {answer: 1 + i * sqrt(3), form: exact}
  correct: [1+i√3, 1+√3 i, "1+i√3 ≈ 1+1,73i"]
  partial: [2e^(iπ/3), 2(cos(π/3)+i sin(π/3)), "1+1,732i"]
- part: {answer: (1 + i) / 3, decimals: 2, unit: Ω}
  correct: ["0,33+0,33i", 1/3+i/3, "0,333 + 0,333j Ω"]
  wrong: ["0,33+0,35i", "0,33"]
- part: {answer: (1 + i) * (1 - i), form: exact}
  correct: ["2", 2+0i]
  partial: [(1+i)(1-i)]
- part: {answer: 1 - i * sqrt(3), form: exponential}
  correct: [2e^(-iπ/3), 2exp(5iπ/3), '2e^{-i\frac{\pi}{3}}']
  partial: [1-i√3, -2e^(2iπ/3)]
  wrong: [2e^(iπ/3)]
  review: [2e^-iπ/3]
- part: {answer: -2, form: trigonometric}
  correct: [2(cos(π)+i sin(π))]
  partial: ["-2", 2e^(iπ)]
- part: {kind: table, form: exact, cells: [['limit(exp(x), x, inf)', {given: -inf}, i^3, 0]]}
  correct: ["+∞; -i; 0"]
  partial: ["-∞; -i; 0", "+inf; -i; +∞"]
"""


@pytest.mark.parametrize(("part", "answer_text", "verdict"), list_verdict_cases(CASES))
def test_an_answer_gets_its_verdict(part, answer_text, verdict):
    assert grader.mark(solve_part(part), {"a": answer_text})["a"].verdict == verdict


@pytest.mark.parametrize("keys", ["", "form: exact", "decimals: 0, unit: m", "form: fraction"])
def test_the_box_and_the_preview_do_not_reveal_the_key(keys):
    shown = set()
    for formula in ("3", "inf", "-inf", "2 + i", "1/0"):
        variant = solve_part(f"{{answer: {formula}, may_be_undefined: true, {keys}}}")
        part, context = variant.exercise.parts["a"], variant.create_context("a")
        texts = ("3", "-oo", "1+2i", "n'existe pas")
        shown.add(
            (part.build_field(context), *(part.format_parsed_answer(t, context) for t in texts))
        )
    ((_, *previews),) = shown
    assert list(map(format_plain_text, previews))[1:] == ["−∞", "1 + 2i", "indéfini"]


def test_a_polar_key_shows_its_modulus_and_argument():
    *_, modulus, argument = solve_part("{answer: 2 * i, form: exponential}").key("a").steps
    assert modulus.members[-1] == "= 2"
    assert r"\cos\left(\frac{\pi}{2}\right)" in argument.members[-1]


@cache
def load_complex_parts():
    return load_inline_exercise("""
        parameters: {a: {min: -9, max: 9}, b: {min: -9, max: 9}, k: {min: -5, max: 6}}
        quantities: {z: (a + b * i) / (2 + 3 * i), w: 3 * exp(i * k * pi / 6)}
        parts:
          exact: {answer: z, form: exact}
          rounded: {answer: z}
          algebraic: {answer: w, form: exact}
          exponential: {answer: w, form: exponential}
          trigonometric: {answer: w, form: trigonometric}
    """)


@settings(max_examples=20)
@given(st.integers(-9, 9), st.integers(-9, 9), st.integers(-5, 6))
def test_a_complex_key_is_correct_and_agrees_with_python(a, b, k):
    variant = grader.solve(load_complex_parts(), {"a": a, "b": b, "k": k})
    parts = variant.exercise.parts
    answers = {name: parts[name].format_key_text(variant.create_context(name)) for name in parts}
    assert {mark.verdict for mark in grader.mark(variant, answers).values()} == {"correct"}
    z = complex(a, b) / (2 + 3j)
    typed = f"{z.real:.4f}{z.imag:+.4f}i"
    assert grader.mark(variant, {"rounded": typed})["rounded"].verdict == "correct"


def test_complex_and_infinite_answers_follow_through():
    source = """
        variables: [x]
        quantities: {z: (1 + i)^2 + 3, a: 5 - 2, l: 'limit(a * x, x, inf)'}
        parts:
          z: {answer: z, form: exact}
          modulus: {answer: abs(z), form: exact}
          square: {answer: z^2}
          a: {answer: a}
          l: {answer: l}
          exponential: {answer: exp(l)}
    """
    answers = {"z": "3+4i", "modulus": "5", "square": "-7+24i", "a": "-3", "l": "-oo"}
    marks = grader.mark(grader.solve(load_inline_exercise(source)), answers | {"exponential": "0"})
    assert [name for name in marks if marks[name].verdict != "follow_through"] == ["z", "a"]


@pytest.mark.parametrize("platform", ["moodle", "canvas", "qti"])
def test_an_export_does_not_reveal_an_infinite_key(working_directory, platform):
    source = """
        parameters: {a: {min: 0, max: 1}}
        parts:
          limit: {answer: inf if a == 0 else 2}
          cells: {kind: table, form: exact, cells: [[1, sqrt(2)]]}
    """
    Path("limit.yaml").write_text(dedent(source), "utf-8")
    Path("sheet.yaml").write_text("title: Limits\nexercises: [limit]\n", "utf-8")
    warnings = run_successfully("export", "sheet.yaml", "--to", platform, "--out", "out").err
    assert "limit, cells: it cannot mark" in warnings
    assert "only a decimal number" not in warnings
