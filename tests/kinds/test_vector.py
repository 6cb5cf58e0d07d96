import pytest
from hypothesis import given
from hypothesis import strategies as st

import grader
from grader.text.plain_text import format_plain_text
from tests.helpers import raises_error
from tests.kinds.algebra_helpers import assert_verdicts, draw_part, list_verdicts
from tests.kinds.helpers import raises_rejection

POINT, DIRECTION = {"answer": [8, -2.5]}, {"answer": [3, 1], "up_to_scale": True}
THIRDS = {"answer": ["1/3", "sqrt(2)"]}
CASES = [
    (POINT, "correct", [
        "(8;-2,5)", "B(8 ; -5/2)", "x=8 ; y=-2,5", "8 ; -2.5", "y = -2,5 et x = 8", "(8, -2.5)",
        "S = {(8 ; −2,5)}", "(x ; y) = (8 ; -2,5)", "8i - 2,5j", "-5/2 j + 8 i", "8i - 5j/2",
        r"\vec{u} = 8\vec{i} - 2{,}5\vec{j}", r"\begin{pmatrix} 8 \\ -2,5 \end{pmatrix}",
        r"\overrightarrow{AB}\binom{8}{-2,5}", "8\n-2,5", "[8; -2,5]^T", "(8,-2,5)", "(8 -2.5)",
        "Le point B a pour coordonnées (8 ; -2,5).", "x_B = 8, y_B = -2,5", "x=8 y=-2,5", "u⃗(8;-2,5)",
        r"\left(8;-\frac{5}{2}\right)", r"\begin{cases} x = 8 \\ y = -2,5 \end{cases}", "B'(8;-2,5)",
        "x = 16/2 = 8 ; y = -2,5", "La solution est x = 8 et y = -2,5", "M_1(8;-2,5)",
    ]),
    (POINT, "partial", ["(8;2,5)", "(5+3;-2,5)", "8i"]),
    (POINT, "wrong", ["(-2,5;8)", "y=8 ; x=-2,5", "(8;-2,5;0)", "(0;0)"]),
    (POINT, "review", [
        "8", "(8;)", "(8;a)", "(8;-2,5) ou (1;2)", "pas (8;-2,5)", "2(4;-1,25)", "x=8;x=-2,5",
        "-(8;-2,5)", "q=8 ; p=-2,5",
    ]),
    (POINT | {"language": "en"}, "correct", ["(8, -2.5)", "(8,-2.5)", "<8, -2.5>", "⟨8, −2.5⟩", "x=8, y=-2.5"]),
    ({"answer": [1, 2, 3], "language": "en"}, "correct", ["(1,2,3)", "i+2j+3k", "[1 2 3]"]),
    ({"answer": [1200, 3], "language": "en"}, "correct", ["(1,200, 3)", "(1200,3)"]),
    ({"answer": [1, 5]}, "correct", ["(1,5)"]),
    ({"answer": [1.5, 2]}, "review", ["(1,5,2)"]),
    ({"answer": [2, 5], "variables": ["q", "p"]}, "correct", ["p=5 ; q=2"]),
    (DIRECTION, "correct", ["(6;2)", "(-1;-1/3)", "(0,949;0,316)", "(3/√10;1/√10)", "3i+j"]),
    (DIRECTION, "wrong", ["(0;1)", "(0;0)", "(3;-1)", "(3;1,1)", "(0,001;0,000)", "(1;0,3)"]),
    ({"answer": [0, 2, -4], "up_to_scale": True}, "correct", ["(0;-1;2)"]),
    ({"answer": [0, 2, -4], "up_to_scale": True}, "wrong", ["(1;-1;2)"]),
    (THIRDS, "correct", ["(1/3;√2)", "(0,333;1,414)"]),
    (THIRDS | {"form": "exact"}, "partial", ["(0,333;1,414)", "(1/3;1,41)"]),
    (THIRDS | {"decimals": 1}, "correct", ["(0,3;1,4)", "(1/3;√2)"]),
    ({"answer": ["2*x*y", "x^2"], "variables": ["x", "y"]}, "correct", ["(2xy ; x²)", "2yx i + x^2 j"]),
    ({"answer": ["2*x*y", "x^2"], "variables": ["x", "y"]}, "partial", ["(2x ; x²)", "(0 ; x²)"]),
    (POINT | {"mistakes": [{"is": "[-8, 2.5]", "why": "Non"}]}, "mistake", ["(-8;2,5)"]),
]  # fmt: skip


@pytest.mark.parametrize(("part", "expected", "answer_texts"), CASES)
def test_a_vector_gets_its_verdict(part, expected, answer_texts):
    assert_verdicts({"kind": "vector", **part}, expected, answer_texts)


@given(st.lists(st.booleans(), min_size=3, max_size=3))
def test_the_credit_is_the_share_of_right_components(are_right):
    text = ";".join(str(n if is_right else -n) for n, is_right in enumerate(are_right, 1))
    mark = grader.mark(draw_part(kind="vector", answer=[1, 2, 3]), {"a": text})["a"]
    assert mark.credit * 3 == sum(are_right)


def test_the_preview_orders_labelled_components():
    variant = draw_part(kind="vector", answer=[0, 1])
    part, context = variant.exercise.parts["a"], variant.create_context("a")
    assert (
        "".join(format_plain_text(part.format_parsed_answer("y=2;x=7", context)).split()) == "(7;2)"
    )


GEOMETRY = """
    quantities: {xA: 1, yA: 2, xB: 4, yB: 6, dx: xB - xA, dy: yB - yA, u: '[dx, dy]'}
    parts:
      u: {kind: vector, answer: %s}
      length: {answer: sqrt(dx^2 + dy^2)}
      image: {kind: vector, answer: '[xB + dx, yB + dy]'}
"""


@pytest.mark.parametrize("answer", ["u", "[dx, dy]", "'[dx, dy]'"])
@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        (["(5;12)", "13", "(9;18)"], "wrong follow_through follow_through"),
        (["(3;8)", "8,544", "(7;14)"], "partial follow_through follow_through"),
        (["(3;4)", "13", "(9;18)"], "correct wrong wrong"),
        (["(0;0)", "0", "(4;6)"], "wrong wrong wrong"),
    ],
)
def test_a_wrong_vector_costs_once(answer, answers, expected):
    assert list_verdicts(GEOMETRY % answer, answers) == expected


def test_later_parts_follow_from_the_chosen_multiple():
    source = """
        quantities: {n: '[2, -1]'}
        parts:
          normal: {kind: vector, answer: n, up_to_scale: true}
          constant: {answer: 'n[1] * 5 + n[2] * 3'}
    """
    assert list_verdicts(source, ["(-4;2)", "-14"]) == "correct correct"


def test_a_key_that_is_no_vector_is_refused():
    with raises_error("algebra.not_a_vector"):
        draw_part(kind="vector", answer="3")
    with raises_rejection("algebra.zero_direction"):
        draw_part(kind="vector", answer=[0, 0], up_to_scale=True)


def test_an_unknown_follows_through_from_the_other():
    source = """
        quantities: {u: 12 / 4, v: 10 - 2 * u}
        parts: {system: {kind: vector, answer: [u, v]}}
    """
    assert list_verdicts(source, ["v = 6 ; u = 2"]) == "partial"
    assert list_verdicts(source, ["u = 2 ; v = 5"]) == "wrong"
