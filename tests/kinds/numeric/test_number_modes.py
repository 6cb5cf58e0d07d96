"""Exact values, other bases, durations, angles and drawn units."""

from functools import cache

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

import grader
from grader.text.plain_text import format_plain_text
from tests.helpers import load_inline_exercise, raises_error
from tests.kinds.helpers import raises_rejection
from tests.kinds.verdict_cases import list_verdict_cases, solve_part

CASES = r"""
- part: {answer: 5/e, form: exact}
  correct: [5/e, 5e^-1, "5/e ≈ 1,84", "1,84 ≈ 5/e", '\frac{5}{e}', 5e⁻¹, Le maximum vaut 5/e]
  partial: ["1,839", "1,8", "1,83", 2/e + 3/e, "1,8393972058572116079776188508073043372290556"]
  wrong: [4/e, "2", "1,85", "4/e ≈ 1,47", indéfini]
  review: [5/e ou 2, "5/e = 3,1"]
- part: {answer: 2*e - 1, form: exact}
  correct: [2e - 1, 2e-1, -1+2e]
  review: [3e-1]
- part: {answer: 3*pi/4, form: exact, unit: rad}
  correct: [3π/4, 3/4π, 3pi/4 rad, 135°, "3π/4 [2π]"]
  partial: ["2,356", π/2 + π/4]
  wrong: [-5π/4, "135"]
- part: {answer: 3*pi/4, form: exact, modulo: 2*pi}
  correct: [-5π/4, 11π/4, 3π/4 + 2kπ, -5π/4 (mod 2π), '\frac{3\pi}{4} \pmod{2\pi}']
  wrong: [-π/4, 7π/4]
- part: {answer: 3, form: exact, modulo: 7}
  correct: ["10", "-4", "3 [7]", 3 mod 7]
  wrong: ["4"]
- part: {answer: sqrt(12), form: exact, ask: 'Simplifier $A = \sqrt{12}$.'}
  correct: [2√3, √12 = 2√3, 2 sqrt(3)]
  partial: [√12, sqrt(12), √3 + √3, √4 × √3]
- part: {answer: (1 + sqrt(2))^2, form: exact, ask: Développer (1 + √2)² et réduire.}
  correct: [3 + 2√2, 2√2 + 3]
  partial: [(1+√2)^2, 1 + 2√2 + 2]
- part: {answer: sqrt(2), form: exact, ask: 'Sachant que $AB = \sqrt{2}$, donner $CD$.'}
  correct: [√2]
- part: {answer: cos(pi/6), form: exact}
  correct: [√3/2, 1/2√3]
  partial: [cos(π/6), "0,866"]
- part: {answer: ln(3) - ln(2), form: exact}
  correct: [ln(3/2), ln 3 - ln 2, "ln(1,5)"]
- part: {answer: 2/3, form: exact}
  correct: [2/3, 4/6, "2/3 ≈ 0,67"]
  partial: ["0,667", "0,66", 1/2 + 1/6, (1/2)/(3/4), √(4/9)]
  wrong: [667/1000, "0,7"]
- part: {answer: 1 - (5/6)^10, form: exact}
  correct: [1 - (5/6)^10, 50700551/60466176]
- part: {answer: 1 - exp(-100), form: exact}
  correct: [1 - e^-100]
  partial: ["1"]
  wrong: [2/2]
- part: {answer: 1/0, form: exact, may_be_undefined: true}
  correct: [n'existe pas]
  wrong: ["0"]
- part: {answer: pi * 9, form: exact, unit: cm^2, mistakes: [{is: 6 * pi, why: Le périmètre.}]}
  correct: [9π, 9π cm², 900π mm2]
  mistake: [6π]
  wrong: [9π cm]
- part: {answer: 200, base: 2}
  correct: ["11001000", 1100 1000, "0b11001000", 0B1100_1000, 11001000₂, (11001000)2, "011001000",
    "(1100 1000)_2", '\overline{11001000}^{2}', 11001000 en base 2, 11001000 (binaire), 11001000b,
    200 = 11001000, 11001000 = 200, La réponse est 11001000., "%11001000"]
  wrong: ["11000000", "200", "10011", 200 = 11000000, "110012"]
  review: ["110010002", "0xC8", 11OO1OOO, "1,1001E+07", 11001000 ou 11000000, 11001000_8, 200₁₀]
- part: {answer: 2843, base: 16}
  correct: [B1B, b1b, "0xB1B", 0Xb1b, B1Bh, B1B₁₆, "#B1B", $B1B, 0B1B, N = b 1b, B1B = 2843]
  wrong: [B1, "2843"]
  review: [B1B16, G1B, B1B_2]
- part: {answer: 0 + 30*16 + 3, base: 16}
  correct: ["1E3"]
  review: ["1000"]
- part: {answer: 2^15 + 1, base: 2}
  correct: ["1000000000000001"]
  review: ["1000000000000000"]
- part: {answer: 1.5, unit: h}
  correct: [1 h 30 min, 1h30, "1:30", 1 heure et 30 minutes, 1h30m, "1:30:00", t = 1 h 30]
  wrong: [1 h 50 min, "1,30"]
  review: [30 min 1 h, 1 h 30 ou 2 h]
- part: {answer: 150, unit: s}
  correct: [2 min 30 s, 2min30, 2'30'']
  review: ["2:30"]
- part: {answer: 1.5, unit: h, form: decimal}
  partial: [1 h 30 min]
- part: {answer: 90, unit: min, ask: Convertir 1 h 30 min en minutes.}
  correct: ["90", 1 h 30 min = 90 min]
  review: [1h30]
- part: {answer: 9/7, unit: h, form: duration}
  correct: [1 h 17 min 9 s, "1:17:09", 1h17min09]
  partial: [1 h 17 min, 77 min 9 s, "1,2857 h"]
  wrong: [1 h 29 min, 1 h 17 min 15 s]
  review: ["1,286", 3 kg]
- part: {answer: 2.25, unit: h, form: duration, decimals: 0, ask: 'Convertir 2,25 h.'}
  correct: [2 h 15, 2 h 15 min, "2,25 h = 2 h 15 min"]
  partial: [135 min]
  wrong: [2 h 25, "2,25 h"]
- part: {answer: 22.5, unit: °}
  correct: ["22,5°", 22°30', "22° 30′", π/8 rad, "22,5 degrés"]
  wrong: [22°50', π/4 rad]
- part: {answer: pi/3, unit: rad, ask: 'Convertir $60^\circ$ en radians.'}
  correct: [π/3, "1,047 rad"]
  review: [60°]
"""


@pytest.mark.parametrize(("part", "answer_text", "verdict"), list_verdict_cases(CASES))
def test_an_answer_gets_its_verdict(part, answer_text, verdict):
    assert grader.mark(solve_part(part), {"a": answer_text})["a"].verdict == verdict


@pytest.mark.parametrize(
    ("part", "hint", "key"),
    [
        ("{answer: sqrt(8), form: exact}", "Donner la valeur exacte.", "2√2"),
        ("{answer: 1 / (1 + sqrt(2)), form: exact}", "Donner la valeur exacte.", "√2 − 1"),
        ("{answer: ln(4) - ln(2), form: exact}", "Donner la valeur exacte.", "ln(2)"),
        ("{answer: 10/4, form: exact}", "Donner la valeur exacte.", "5/2"),
        ("{answer: 255, base: 16}", "En base 16.", "FF₁₆"),
        ("{answer: 135, unit: min, form: duration, decimals: 0}", "En heures et", "2 h 15 min"),
    ],
)
def test_the_box_and_the_key_suit_the_mode(part, hint, key):
    variant = solve_part(part)
    field = variant.build_field("a")
    assert field.hint.startswith(hint) and field.wide
    assert format_plain_text(variant.key("a").answer) == key


def test_the_key_in_a_base_shows_the_powers():
    step = solve_part("{answer: 43, base: 16}").key("a").steps[-1]
    assert step.members[:2] == ("43", r"= 2 \times 16^{1} + 11 \times 16^{0}")


@cache
def load_conversion(base):
    parameters = {"n": {"min": 0, "max": 10**6}}
    return load_inline_exercise(
        {"parameters": parameters, "parts": {"a": {"answer": "n", "base": base}}}
    )


@given(st.integers(0, 10**6), st.integers(2, 16))
def test_the_key_in_a_base_is_what_python_parses(number, base):
    variant = grader.solve(load_conversion(base), {"n": number})
    typed = variant.key("a").typed
    assert int(typed, base) == number
    assert grader.mark(variant, {"a": typed.lower()})["a"].verdict == "correct"


def test_exact_values_and_bases_follow_through():
    source = """
        quantities: {r: sqrt(2) + 1, n: 3 * 4}
        parts:
          r: {answer: r, form: exact}
          area: {answer: pi * r^2, form: exact}
          diagonal: {answer: sqrt(1 + r^2), form: exact}
          zero: {answer: r^2 - 3, form: exact}
          rounded: {answer: 10 * r, decimals: 1}
          n: {answer: n, base: 2}
          hex: {answer: n + 1, base: 16}
    """
    answers = {"r": "√3", "area": "3π", "rounded": "17,3", "n": "1110", "hex": "F"}
    answers |= {"diagonal": "2", "zero": "0"}
    marks = grader.mark(grader.solve(load_inline_exercise(source)), answers)
    assert [name for name in marks if marks[name].verdict != "follow_through"] == ["r", "n"]


def test_a_value_from_a_rounded_answer_is_not_exact():
    source = "{quantities: {q: 1/7}, parts: {q: {answer: q}, a: {answer: 2 * q, form: exact}}}"
    marks = grader.mark(grader.solve(load_inline_exercise(source)), {"q": "0.143", "a": "0.286"})
    assert marks["a"].verdict == "partial"


@pytest.mark.parametrize(("unit", "other"), [("A", "V"), ("V", "A")])
def test_a_drawn_unit_is_printed_and_converted(unit, other):
    source = "{parameters: {u: {one_of: [A, V]}}, parts: {a: {answer: 3, unit: << u >>}}}"
    variant = grader.solve(load_inline_exercise(source), {"u": unit})
    assert variant.build_field("a").suffix == unit
    assert grader.mark(variant, {"a": f"3000 m{unit}"})["a"].verdict == "correct"
    assert grader.mark(variant, {"a": f"3 {other}"})["a"].verdict == "wrong"


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ("form: exact, decimals: 2", "numbers.incompatible_keys"),
        ("base: 2, unit: m", "numbers.incompatible_keys"),
        ("form: duration, unit: m", "numbers.duration_unit"),
        ("form: duration, unit: h, significant: 2", "numbers.duration_rounding"),
        ("modulo: 7", "numbers.modulo_without_exact"),
    ],
)
def test_contradictory_keys_are_refused(keys, code):
    with raises_error(code):
        solve_part(f"{{answer: 1, {keys}}}")


@pytest.mark.parametrize(
    ("part", "code"),
    [
        ("{answer: 1/2, base: 2}", "numbers.not_integer"),
        ("{answer: 2^128, base: 2}", "numbers.not_integer"),
        ("{answer: normal_cdf(1), form: exact}", "numbers.no_exact_form"),
        ("{answer: -1, form: duration, unit: h}", "numbers.duration_not_positive"),
    ],
)
def test_a_key_that_cannot_be_written_is_not_drawn(part, code):
    with raises_rejection(code):
        grader.draw(load_inline_exercise({"parts": {"a": yaml.safe_load(part)}}))
