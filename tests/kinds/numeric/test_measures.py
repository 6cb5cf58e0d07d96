"""Significant figures, forms and units."""

import pytest

import grader
from grader.errors import GraderError
from grader.text.plain_text import format_plain_text
from tests.helpers import get_verdict, load_inline_exercise, raises_error

CASES = [
    (
        {"answer": 12345, "significant": 3},
        "correct: 12300 | 1,23e4 | 12345",
        "partial: 12000",
        "wrong: 12400",
    ),
    (
        {"answer": 0.0012372, "significant": 3},
        "correct: 0,00124",
        "partial: 0,00123 | 0,0012",
        "wrong: 0,001",
    ),
    ({"answer": 9.996, "significant": 3}, "correct: 10,0", "wrong: 9,96"),
    (
        {"answer": "3/4", "form": "decimal"},
        *("correct: 0,75 | 0,75 = 3/4", "partial: 3/4 | 6/8 | 75 %", "wrong: 1/2 + 1/4 | 0,7"),
    ),
    (
        {"answer": "-9/11", "form": "fraction"},
        r"correct: -9/11 | -\frac{9}{11} | -45/55 = -9/11 ≈ -0,818 | -(9/11)",
        "partial: -45/55 | 9/-11 | -0,818 | -81,8 %",
        "wrong: -45/(45+10) | -409/500 | -1 | 9/11",
    ),
    ({"answer": 4, "form": "fraction"}, "correct: 4", "partial: 8/2 | 4/1"),
    (
        {"answer": 10, "unit": "m/s"},
        "correct: 10 | 10m/s | 36 km/h | 10 m·s⁻¹ | 10 m.s-1 | 10 ms-1 | 36 Km/h | 600 m/min",
        r"correct: v = 36 km/h = 10 m/s | 10 mètres par seconde | 10\,\mathrm{m\,s}^{-1} | 10 M/S",
        "correct: 1e3 cm/s | 72/2 = 36 km/h | 36/3,6 = 10 m/s | 10 m/s. | 10 m / s",
        "wrong: 10 km/h | 10 m | 10 m/s² | 10 kg | 36",
        "review: 10 mph | 36 KM/H | 10 m/s ou 36 km/h | 10 m^999 | 10 km/h = 10 m/s | m/s",
    ),
    ({"answer": 1.5, "unit": "L"}, "correct: 1500 mL | 1,5 dm³ | 1500 cm3 | 150 cl | 1,5 litres"),
    ({"answer": 90, "unit": "min"}, "correct: 1,5 h | 3/2 h | 5400 s | 1 h 30 | 1h30min"),
    (
        {"answer": 25, "unit": "°C"},
        "correct: 298,15 K | 25° | 25 ℃ | 25 C | 25 degrés Celsius",
        "review: 25 K",
    ),
    ({"answer": 4180, "unit": "J/(kg.K)"}, "correct: 4,18 kJ/kg/K | 4,18 J.g-1.K-1 | 4180 J/kg.°C"),
    ({"answer": 3600, "unit": "kJ"}, "correct: 1 kWh | 3,6 MJ | 3,6×10^6 N·m", "wrong: 3,6 mJ"),
    ({"answer": 12, "unit": "€"}, "correct: 12€ | 12 euros | €12 | 12,00 EUR", "review: 12 kg"),
    ({"answer": 12, "unit": "élèves"}, "correct: 12 eleves | 12 Élève", "review: 12 filles"),
    ({"answer": 30, "unit": "°"}, "correct: 30° | 30 degrés", "partial: 0,524 rad"),
    (
        {"answer": 37, "unit": "km/h", "decimals": 1},
        "correct: 10,3 m/s",
        "partial: 10 m/s",
        "wrong: 10,4 m/s",
    ),
    ({"answer": 1234.567, "unit": "m"}, "correct: 1,234567 km", "partial: 1,235 km", "wrong: 1 km"),
    ({"answer": 729, "unit": "m", "decimals": 0}, "correct: 0,729 km", "wrong: 0,73 km | 730 m"),
    ({"answer": 729.46, "unit": "m", "decimals": 1}, "partial: 0,729 km", "wrong: 0,73 km"),
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: " ".join(map(str, case[0].values())))
def test_an_answer_gets_its_verdict(case):
    part, *lines = case
    pairs = [line.split(": ") for line in lines]
    expected = {
        answer_text: verdict for verdict, texts in pairs for answer_text in texts.split(" | ")
    }
    assert {answer_text: get_verdict(answer_text, **part) for answer_text in expected} == expected


@pytest.mark.parametrize(
    ("part", "answer_text", "suffix"),
    [
        ({"answer": 2.5, "significant": 3, "unit": "m.s^-2"}, "2,50", "m·s⁻²"),
        ({"answer": 9.996, "significant": 3, "unit": "m^(3)"}, "10,0", "m³"),
        ({"answer": "6.02214e23", "significant": 3}, "6,02e23", ""),
        ({"answer": 0.75, "form": "fraction", "unit": "pièces de 2 €"}, "3/4", "pièces de 2 €"),
    ],
)
def test_the_key_and_the_box_print_the_unit(part, answer_text, suffix):
    variant = grader.solve(load_inline_exercise({"parts": {"a": part}}))
    assert (variant.key("a").typed, variant.build_field("a").suffix) == (answer_text, suffix)
    assert get_verdict(f"{answer_text} {suffix}", **part) == "correct"


@pytest.mark.parametrize(
    ("part", "code"),
    [
        ({"significant": 2, "decimals": 1}, "number_part.two_roundings"),
        ({"form": "fraction", "decimals": 1}, "number_part.rounded_fraction"),
        ({"unit": "%"}, "number_part.percent_as_unit"),
    ],
)
def test_conflicting_keys_are_an_error(part, code):
    with raises_error(code):
        grader.draw(load_inline_exercise({"parts": {"a": {"answer": 1} | part}}))


def test_an_irrational_key_cannot_be_asked_as_a_fraction():
    part = {"form": "fraction", "answer": "sqrt(2)"}
    with pytest.raises(GraderError, match="not a simple fraction"):
        grader.draw(load_inline_exercise({"parts": {"a": part}}))


DRAWN_UNIT = """
    parameters: {u: {one_of: [A, V, m/s^2, N*m, '%']}, a: {min: 1, max: 9}}
    statement: Lire la mesure << a >>.
    parts:
      q: {ask: 'Valeur ?', answer: a, unit: << u >>}
      r: {ask: 'Valeur ?', answer: a, unit: kg*<< u >>*s}"""


@pytest.mark.parametrize(
    ("unit", "suffix", "equivalent", "other"),
    [
        ("A", "A", "4000 mA", "4 V"),
        ("V", "V", "4 volts", "4 A"),
        ("m/s^2", "m/s²", "400 cm.s-2", "4 m/s"),
        ("N*m", "N·m", "4 J", "4 N"),
    ],
)
def test_drawn_unit_is_printed_and_marked(unit, suffix, equivalent, other):
    variant = grader.solve(load_inline_exercise(DRAWN_UNIT), {"u": unit, "a": 4})
    assert (variant.build_field("q").suffix, variant.build_field("r").suffix) == (
        suffix,
        f"kg·{suffix}·s",
    )
    assert format_plain_text(variant.key("q").answer).split() == ["4", suffix]
    marks = [grader.mark(variant, {"q": text})["q"] for text in (f"4 {unit}", equivalent, other)]
    assert [mark.verdict for mark in marks] == ["correct", "correct", "wrong"]


def test_invalid_drawn_unit_is_reported_with_its_line():
    with pytest.raises(GraderError, match=r"inline.yaml.*5.*% is not a unit"):
        grader.solve(load_inline_exercise(DRAWN_UNIT), {"u": "%", "a": 4}).build_field("q")
