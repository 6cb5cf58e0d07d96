from fractions import Fraction

import pytest

import grader
from tests.helpers import get_verdict, load_inline_exercise
from tests.kinds.helpers import raises_rejection


def mark_set(answer_text, answer, language="fr"):
    source = {"language": language, "parts": {"a": {"kind": "set", "answer": answer}}}
    return grader.mark(grader.solve(load_inline_exercise(source)), {"a": answer_text})["a"]


@pytest.mark.parametrize(
    "answer_text",
    [
        *("2; -2", "-2;2;", "{−2 ; 2}", "S = {2 ; -2}.", "x = 2 ou x = -2", "x₁ = 2 et x₂ = -2"),
        *("±2", "x = ± 2", "+/-2", "+-2", r"S=\left\{\pm 2\right\}", "x ∈ {-2, 2}", "2,-2"),
        *("2; 2,0; 4/2; -2", "2\n-2", "x = 2 OU x = -2", "Solutions : 2 et -2", "x = -2, x = 2"),
    ],
)
def test_a_set_is_accepted_in_any_notation(answer_text):
    assert mark_set(answer_text, [2, -2]).verdict == "correct"


@pytest.mark.parametrize(
    "answer_text",
    ["∅", "S = ∅", "Ø", "{}", "Aucune", "pas de solution réelle", r"\emptyset", "n'existe pas"],
)
def test_the_empty_set_is_accepted_in_symbols_or_in_words(answer_text):
    assert (
        mark_set(answer_text, []).verdict
        == mark_set(answer_text, "select([1], [1] > 2)").verdict
        == "correct"
    )
    assert mark_set(answer_text, [1]).verdict == "wrong"


@pytest.mark.parametrize(
    ("answer_text", "credit"),
    [
        ("1", "1/2"),
        ("1;5", "1/2"),
        ("1;2;5", "1/2"),
        ("1;2;3;4", "0"),
        ("1;1", "1/2"),
        ("1;1+1", "3/4"),
    ],
)
def test_credit_is_the_share_of_members_less_the_excess(answer_text, credit):
    assert mark_set(answer_text, "[1, 2, 2]").credit == Fraction(credit)


def test_the_number_rules_apply():
    roots = ["(1 + sqrt(5)) / 2", "(1 - sqrt(5)) / 2"]
    assert mark_set("(1 ± √5)/2", roots).credit == mark_set("1,618; -0,618", roots).credit == 1
    assert mark_set("1,62; -0,62", roots).rule == "rounded_early"


def test_an_ambiguous_answer_goes_to_review():
    for answer_text in ("1,2", "[1; 2]", "1; deux", "{∅}", "±1±2", ";"):
        assert mark_set(answer_text, [1, 2]).verdict == "review", answer_text
    assert mark_set("{1,2}", [1, 2], "en").verdict == mark_set("1,2", [1.2]).verdict == "correct"
    assert mark_set("0", []).verdict == "wrong"


def test_a_set_follows_through_from_an_earlier_number():
    source = """
        quantities: {D: 4 * 4}
        parts: {d: {answer: D}, s: {kind: set, answer: [sqrt(D), -sqrt(D)]}}
    """
    variant = grader.solve(load_inline_exercise(source))
    for first, second, expected in [
        ("9", "±3", "follow_through"),
        ("-9", "∅", "follow_through"),
        ("16", "±3", "wrong"),
        ("1", "±1", "wrong"),
        ("?", "±3", "review"),
    ]:
        assert grader.mark(variant, {"d": first, "s": second})["s"].verdict == expected


def test_the_box_does_not_reveal_the_count():
    parts = {name: {"kind": "set", "answer": a} for name, a in {"a": [], "b": [1, 2]}.items()}
    variant = grader.solve(load_inline_exercise({"parts": parts}))
    assert variant.build_field("a") == variant.build_field("b")


@pytest.mark.parametrize(
    ("answer", "code"),
    [
        ([1, 1.0001], "rejection.close_members"),
        (["1/0"], "rejection.undefined_member"),
        (list(range(21)), "rejection.too_many_members"),
    ],
)
def test_an_unmarkable_set_rejects_the_draw(answer, code):
    with raises_rejection(code):
        grader.draw(load_inline_exercise({"parts": {"a": {"kind": "set", "answer": answer}}}))


def test_undefined_values_may_be_left_out():
    assert get_verdict("1", kind="set", answer=[1, "sqrt(-1)"], may_be_undefined=True) == "correct"


def test_a_space_before_a_sign_may_separate_two_values():
    part = {"kind": "set", "answer": ["-1.5", "2"]}
    texts = ("2 -1,5", "{−1,5 +2}", "2 - 1,5", "7 -3")
    assert [get_verdict(text, **part) for text in texts] == ["review", "review", "wrong", "wrong"]
