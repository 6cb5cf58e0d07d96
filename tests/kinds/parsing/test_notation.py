"""Numbers and expressions read the same notations."""

import math

import pytest

from grader.kinds.parsing.expression_answer import parse_expression
from grader.kinds.parsing.number_answer import parse_number
from grader.maths.evaluation.ball import estimate
from tests.helpers import get_verdict


@pytest.mark.parametrize(
    ("answer_text", "expected"),
    [
        ("∛8", 2),
        ("∜81", 3),
        ("3∛8", 6),
        ("∛π", math.pi ** (1 / 3)),
        (r"2\sqrt[3]{27}", 6),
        ("log_2(4)", 2),
        ("log₂8", 3),
        (r"\log_{10} 1000", 3),
        ("ln e²", 2),
        ("5!", 120),
        (r"\binom{5}{2}", 10),
        (r"\lfloor 2,5 \rfloor", 2),
        ("2|-3|", 6),
        ("sin²(π/3)", 0.75),
        ("tan^-1(1)", math.pi / 4),
        ("tg(π/4)", 1),
        ("max(2; 7)", 7),
        ("1'500", 1500),
        ("0,123 45", 0.12345),
    ],
)
def test_a_notation_has_the_same_value_in_both_boxes(answer_text, expected):
    tree = parse_expression(answer_text, "fr", ("x",))[0][-1]
    assert float(estimate(tree)[0]) == pytest.approx(expected)
    assert float(parse_number(answer_text, "fr").value) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("answer_text", "expected"), [("9 !", "correct"), ("9!", "review"), ("It is 9!", "review")]
)
def test_an_exclamation_mark_never_makes_an_answer_wrong(answer_text, expected):
    assert get_verdict(answer_text, answer="9") == expected


@pytest.mark.parametrize("answer_text", ["2 pie", "2 she", "2 min", "2nd", "2e"])
def test_a_word_after_a_number_is_not_split_into_functions(answer_text):
    assert get_verdict(answer_text, answer="2") == "review"


@pytest.mark.parametrize(
    "label", ["minus", "below", "sqrt", "moins", "up to", "square root of", "au-dessus de"]
)
def test_a_label_that_changes_the_meaning_goes_to_review(label):
    assert get_verdict(f"{label}: 9", answer="9") == "review"


@pytest.mark.parametrize("label", ["Nombre de pas", "Aire du carré", "left over", "racine"])
def test_a_label_may_hold_a_word_that_has_another_use(label):
    assert get_verdict(f"{label} : 9", answer="9") == "correct"


@pytest.mark.parametrize(
    ("answer_text", "expected"),
    [("4,6=5", "review"), ("23/5 = 5", "review"), ("4,6 ≈ 5", "correct"), ("10/2 = 5,0 = 5", "correct")],
)  # fmt: skip
def test_an_integer_key_is_not_equated_with_another_number(answer_text, expected):
    assert get_verdict(answer_text, answer="5", decimals=0) == expected


@pytest.mark.parametrize(
    "answer_text", ["5/e soit environ 1,84", "5/e (≈1,84)", "5/e (environ 1,84)", "5/e, i.e. 1,84"]
)
def test_words_and_brackets_may_link_a_chain(answer_text):
    assert get_verdict(answer_text, answer="5/e") == "correct"


def test_a_subscript_in_a_unit_may_be_typed_as_a_digit():
    assert get_verdict("12 kg CO2", answer="12", unit="kg CO₂") == "correct"


@pytest.mark.parametrize(
    ("answer_text", "key"), [("5!", 120), (r"\binom{5}{2}", 10), ("max(2; 7)", 7)]
)
def test_a_factorial_or_the_like_is_a_calculation_left_undone(answer_text, key):
    assert get_verdict(answer_text, answer=key, decimals=0) == "partial"
    assert get_verdict(f"{answer_text} = {key}", answer=key, decimals=0) == "correct"
