import math
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import grader
from grader.maths.numeric.literals import parse_fraction
from grader.maths.numeric.rational import to_rational
from tests.helpers import get_verdict, load_inline_exercise


@pytest.mark.parametrize(
    ("part", "answer_text", "expected"),
    [
        ({"answer": "0.5", "percent": True, "tolerance": "1"}, "51", "correct"),
        ({"answer": "0.5", "percent": True, "tolerance": "1"}, "51,1", "wrong"),
        ({"answer": "0.5", "percent": True, "tolerance": "1"}, "0,5", "partial"),
        ({"answer": "0.993", "percent": True}, "993/10", "correct"),
        ({"answer": "0.993", "percent": True}, "993/1000 = 0,993 = 99,3", "correct"),
        ({"answer": "9/11"}, "81,8", "wrong"),
        ({"answer": "9/11", "tolerance": "0.0005"}, "0,82", "wrong"),
        ({"answer": "1234", "decimals": 0}, "1200", "wrong"),
        ({"answer": "0.96"}, "1", "wrong"),
        ({"answer": "0.98", "percent": True}, "100", "wrong"),
        ({"answer": "-2/3"}, "-0,666", "partial"),
        ({"answer": "1/3", "tolerance": "0"}, "0,333", "wrong"),
        ({"answer": "1/3", "tolerance": "0"}, "2/6", "correct"),
        ({"answer": "3 + sqrt(2)"}, "3+√2", "correct"),
        ({"answer": "6.626e-34", "tolerance": "1%"}, "0", "wrong"),
        ({"answer": "6.626e-34", "tolerance": "1%"}, "6,63e-34", "correct"),
        ({"answer": "6.626e-34", "tolerance": "0"}, "0", "wrong"),
    ],
)
def test_an_answer_gets_its_verdict(part, answer_text, expected):
    assert get_verdict(answer_text, **part) == expected


def test_a_mistake_has_its_own_credit_and_reason():
    mistakes = [
        {"is": "2 * n", "why": "Le carré de << n >> n'est pas son double.", "credit": "0.75"}
    ]
    source = {"quantities": {"n": 5}, "parts": {"a": {"answer": "n^2", "mistakes": mistakes}}}
    variant = grader.solve(load_inline_exercise(source))
    mark = grader.mark(variant, {"a": "10"})["a"]
    assert (mark.verdict, mark.credit) == ("mistake", 0.75) and "carré de 5" in mark.feedback
    assert grader.mark(variant, {"a": "5+5"})["a"].credit == 0.5


@given(
    st.fractions(-(10**5), 10**5, max_denominator=10**7).map(to_rational),
    st.fixed_dictionaries(
        {"percent": st.booleans()},
        optional={
            "decimals": st.integers(0, 5),
            "tolerance": st.sampled_from(["0", "0.00001", "0.5", "0.01%", "5%"]),
        },
    ),
    st.sampled_from(["fr", "en"]),
)
def test_all_that_the_key_prints_is_correct(value, part, language):
    source = {"language": language, "parts": {"a": {"answer": str(value), **part}}}
    variant = grader.solve(load_inline_exercise(source))
    key = variant.key("a")
    bounds = re.findall(r"−?\d(?:[\d,./\u202f]*\d)?", key.accepted)
    assert bounds or (value * 10**7).denominator == 1
    for answer_text in (key.typed, *bounds):
        assert grader.mark(variant, {"a": answer_text})["a"].verdict == "correct", answer_text
    if "decimals" not in part and part.get("tolerance") == "0.00001" and not part["percent"]:
        assert abs(parse_fraction(key.typed.replace(",", ".")) - value) <= parse_fraction("0.00001")


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("e^(-0.037)", math.exp(-0.037)),
        ("1.05^(1/365)", 1.05 ** (1 / 365)),
        ("2^sqrt(2)", 2 ** math.sqrt(2)),
        ("pi^pi", math.pi**math.pi),
        ("ln(10^999 + 7)", math.log(10**999 + 7)),
        ("+".join(f"sqrt({n})" for n in range(40)), sum(map(math.sqrt, range(40)))),
    ],
)
def test_any_real_power_has_a_value(formula, expected):
    variant = grader.solve(
        load_inline_exercise({"quantities": {"u": formula}, "parts": {"a": {"answer": "+u"}}})
    )
    assert float(variant.answers["a"]) == pytest.approx(expected)
    assert variant.key("a").typed == f"{expected:.3f}".replace(".", ",")


def test_no_percent_sign_is_forgotten_on_zero():
    exercise = load_inline_exercise(
        "quantities: {p: {is: 0, within: [0, 1]}}\nparts: {a: {answer: p}}"
    )
    assert grader.mark(grader.solve(exercise), {"a": "0,04"})["a"].verdict == "wrong"


@pytest.mark.parametrize(
    ("part", "accepted"),
    [
        ("{answer: 54, decimals: 0}", ""),
        ("{answer: 3/4}", ""),
        ("{answer: 54, tolerance: 2}", "Accepted: 52 to 56."),
        ("{answer: 54.2, decimals: 0}", "Accepted: 53.7 to 54.7."),
    ],
)
def test_a_range_is_printed_only_where_it_tells_something(part, accepted):
    variant = grader.solve(load_inline_exercise(f"language: en\nparts: {{a: {part}}}"))
    assert variant.key("a").accepted == accepted


def test_an_answer_is_carried_at_the_significant_figures_asked():
    variant = grader.solve(
        load_inline_exercise("""
            quantities: {u: 455.304 + 0, v: u - 400}
            parts: {u: {answer: u, significant: 3}, v: {answer: v, decimals: 1}}""")
    )
    verdicts = [
        grader.mark(variant, {"v": answer_text})["v"].verdict
        for answer_text in ("55,3", "55,0", "55,1")
    ]
    assert verdicts == ["correct", "correct", "wrong"]


@pytest.mark.parametrize(
    "part",
    [
        {"answer": "729", "decimals": 0},
        {"answer": "729.46", "decimals": 1},
        {"answer": "3 * third", "decimals": 0},
        {"answer": "10", "significant": 2},
        {"answer": "-10.2", "significant": 2},
        {"answer": "0.1", "percent": True, "decimals": 0},
    ],
)
def test_exported_ranges_give_the_credit_of_the_marker(part):
    source = {"language": "en", "quantities": {"third": "10/3"}, "parts": {"a": part}}
    variant = grader.solve(load_inline_exercise(source))
    (gap,) = variant.exercise.parts["a"].build_gaps(variant.create_context("a"))
    for hundredths in (*range(-1100, -900, 5), *range(900, 1100), *range(72000, 73100, 10)):
        text = f"{hundredths / 100:.2f}"
        credits = (
            a.credit for a in gap.answers if a.answer[0] <= parse_fraction(text) <= a.answer[1]
        )
        assert to_rational(grader.mark(variant, {"a": text})["a"].credit) == next(credits, 0), text
