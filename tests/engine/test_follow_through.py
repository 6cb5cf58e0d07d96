import pytest

import grader
from grader.engine.marking import VariantMarker
from grader.kinds.base.mark import NO_CREDIT, Mark, Verdict
from grader.maths.numeric.rational import Rational
from tests.helpers import EXAMPLES, load_inline_exercise

BILAN = grader.solve(
    grader.load_exercise(EXAMPLES / "bilan"), {"VP": 45, "FP": 10, "VN": 80, "FN": 15}
)


def list_verdicts(variant, **answers):
    marks = grader.mark(variant, answers)
    return [marks[name].verdict for name in answers]


def test_calls_follow_through_wherever_they_are_written():
    variant = grader.solve(
        load_inline_exercise("""
        use: formulas
        quantities:
          fa: f1(precision=0.9, rappel=0.5)
        parts:
          a: {answer: fa}
          b: {answer: "f1(precision=0.68, rappel=0.68)"}
          best:
            kind: choice
            choices:
              - {say: Le premier, right: "fa > f1(rappel=0.68, precision=0.68)"}
              - {say: Le second, right: "fa < f1(precision=0.68, rappel=0.68)"}
        """)
    )
    assert list_verdicts(variant, a="0,7", b="0,68", best="A") == [
        "mistake",
        "correct",
        "follow_through",
    ]
    assert list_verdicts(variant, a="0,643", b="0,68", best="A") == ["correct", "correct", "wrong"]


CHAIN = """
    quantities: {x: 10/3, y: 3 * x, z: y + 1}
    parts: {x: {answer: x}, y: {answer: y}, z: {answer: z%s}}"""


def test_an_error_is_carried_past_a_blank():
    variant = grader.solve(load_inline_exercise(CHAIN % ""))
    assert list_verdicts(variant, x="4", y="", z="13") == ["wrong", "blank", "follow_through"]
    assert list_verdicts(variant, x="4", y="20", z="13") == ["wrong", "wrong", "wrong"]


def test_a_carried_answer_may_be_off_by_half_a_unit():
    variant = grader.solve(load_inline_exercise(CHAIN % ""))
    assert list_verdicts(variant, x="4", y="12,002")[1] == "follow_through"
    assert list_verdicts(variant, x="4", y="12,003")[1] == "wrong"


def test_follow_through_can_be_turned_off():
    variant = grader.solve(load_inline_exercise(CHAIN % ", follow_through: false"))
    assert list_verdicts(variant, y="20", z="21") == ["wrong", "wrong"]
    assert list_verdicts(variant, y="?", z="21") == ["review", "wrong"]


def test_right_answers_carry_no_error():
    assert list_verdicts(BILAN, precision="0,818", rappel="0,75", f1="0,782")[2] == "partial"


def test_an_early_rounding_costs_only_once():
    assert list_verdicts(BILAN, precision="0,82", f1="0,7834") == ["partial", "correct"]


def test_only_dependent_parts_wait_for_a_review():
    assert list_verdicts(BILAN, precision="?", f1="0,1", specificite="0,1") == [
        "review",
        "review",
        "wrong",
    ]


def test_huge_carried_numbers_do_not_stop_marking():
    loaded = load_inline_exercise(
        "quantities: {n: 1 + 2}\nparts: {n: {answer: n}, p: {answer: 2^n}}"
    )
    assert list_verdicts(grader.solve(loaded), n="1e99", p="5") == ["wrong", "wrong"]


def test_a_tiny_answer_is_carried_to_the_decimals_that_its_key_prints():
    loaded = load_inline_exercise("""
        quantities: {x: 2/70000, y: 1/x}
        parts: {x: {answer: x, tolerance: 1%}, y: {answer: y, tolerance: 1%}}""")
    variant = grader.solve(loaded)
    assert list_verdicts(variant, x="0,00004", y="25000") == ["wrong", "follow_through"]
    assert list_verdicts(variant, x="0,00004", y="3") == ["wrong", "wrong"]


def test_a_choice_may_rest_on_a_correctly_rounded_answer():
    loaded = load_inline_exercise("""
        quantities: {x: 1999/2500}
        parts:
          x: {answer: x}
          enough: {kind: choice, choices: [{say: Oui, right: x >= 0.8}, {say: Non, right: x < 0.8}]}
        """)
    variant = grader.solve(loaded)
    assert list_verdicts(variant, x="0,800", enough="oui") == ["correct", "correct"]
    assert list_verdicts(variant, x="0,800", enough="non") == ["correct", "correct"]
    assert list_verdicts(variant, x="0,7996", enough="oui") == ["correct", "wrong"]


def test_half_a_unit_does_not_reach_across_a_pole():
    loaded = load_inline_exercise(
        "quantities: {x: 2/7, y: 1/x}\nparts: {x: {answer: x}, y: {answer: y}}"
    )
    variant = grader.solve(loaded)
    assert list_verdicts(variant, x="0,0004", y="2500") == ["wrong", "follow_through"]
    assert list_verdicts(variant, x="0,0004", y="-17") == ["wrong", "wrong"]


def test_mistake_applied_to_carried_answers_is_not_accepted_by_their_margin():
    # The harmonic mean of 0.6 and 0.64 is 0.6194, and their arithmetic mean is 0.62.
    assert list_verdicts(BILAN, precision="0,6", rappel="0,64", f1="0,619")[2] == "follow_through"
    assert list_verdicts(BILAN, precision="0,6", rappel="0,64", f1="0,620")[2] == "mistake"


PRODUCT = """
    quantities: {a: 2 + 3, b: 3 - 2, c: a * b}
    parts:
      a: {answer: a, decimals: 0, mistakes: [{is: 6, why: Un produit.}]}
      b: {answer: b, decimals: 0, mistakes: [{is: 0, why: Non.}]}
      c: {answer: c, decimals: 0}"""


def test_integer_answers_are_carried_without_a_margin():
    variant = grader.solve(load_inline_exercise(PRODUCT))
    assert list_verdicts(variant, a="7", b="3", c="21")[2] == "follow_through"
    assert list_verdicts(variant, a="7", b="3", c="22")[2] == "wrong"


def test_result_may_equal_one_carried_answer_unless_it_is_zero():
    variant = grader.solve(load_inline_exercise(PRODUCT))
    assert list_verdicts(variant, a="7", b="1", c="7") == ["wrong", "correct", "follow_through"]
    assert list_verdicts(variant, a="0", b="1", c="0") == ["wrong", "correct", "wrong"]


def test_repeated_value_without_a_plain_error_goes_to_review():
    variant = grader.solve(
        load_inline_exercise("""
        quantities: {a: 2 + 3, b: abs(a)}
        parts: {a: {answer: a, mistakes: [{is: 1, why: Non.}]}, b: {answer: b}}""")
    )
    assert list_verdicts(variant, a="1", b="1") == ["mistake", "review"]


def test_later_parts_use_the_last_member_of_a_chain():
    variant = grader.solve(load_inline_exercise(CHAIN % ""))
    assert list_verdicts(variant, x="10/3 ≈ 3,3", y="9,9") == ["correct", "correct"]
    assert list_verdicts(variant, x="10/3 ≈ 3,3", y="10") == ["correct", "correct"]


def test_wrong_expression_is_carried_unless_it_is_trivial():
    variant = grader.solve(
        load_inline_exercise("""
        variables: [x]
        quantities: {d: 'derivative(x^3 + 2 * x^2, x)'}
        parts: {d: {kind: expression, answer: d}, slope: {answer: d(x=2), decimals: 0}}""")
    )
    assert list_verdicts(variant, d="3x^2+2x", slope="16") == ["wrong", "follow_through"]
    assert list_verdicts(variant, d="3x^2+2x", slope="20") == ["wrong", "correct"]
    assert list_verdicts(variant, d="3x^2+2x", slope="17") == ["wrong", "wrong"]
    assert list_verdicts(variant, d="x", slope="2") == ["wrong", "wrong"]
    assert list_verdicts(variant, d="3x^2+1/(x-2)", slope="5") == ["wrong", "wrong"]


@pytest.mark.parametrize("answer", ["roots", "[low, high]"])
def test_wrong_set_is_carried_if_it_has_the_size_of_the_key(answer):
    variant = grader.solve(
        load_inline_exercise(f"""
        quantities: {{roots: '[1 + 1, 2 + 3]', low: 'roots[1]', high: 'roots[2]'}}
        parts:
          roots: {{kind: set, answer: {answer}}}
          gap: {{answer: high - low, decimals: 0}}""")
    )
    assert list_verdicts(variant, roots="9; 2", gap="7") == ["partial", "follow_through"]
    assert list_verdicts(variant, roots="9; 2", gap="3") == ["partial", "correct"]
    assert list_verdicts(variant, roots="9; 2; 1", gap="7")[1] == "wrong"


def test_a_mark_carries_a_value_that_is_not_a_number():
    exercise = load_inline_exercise("""
        quantities: {u: 2 + 0, v: 'sum(u * sequence(1, 2))'}
        parts: {u: {answer: u}, v: {answer: v}}""")
    marker = VariantMarker(grader.solve(exercise))
    carried_values = ((exercise.parts["u"].formula, (Rational(10), Rational(100))),)
    marker.record_mark("u", Mark(Verdict.WRONG, NO_CREDIT, "wrong", "fr", None, "", carried_values))
    assert marker.mark_answer("v", "210").verdict == "follow_through"
