import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.text.plain_text import format_plain_text
from tests.helpers import get_verdict, load_inline_exercise, raises_error
from tests.kinds.algebra_helpers import draw_part, list_verdicts
from tests.kinds.helpers import raises_rejection

LINE, CIRCLE = "y == 3*x + 2", "(x - 1)^2 + (y + 2)^2 == 9"


def get_equation_verdict(answer_text, answer, **keys):
    return get_verdict(answer_text, kind="equation", variables=list("xyz"), answer=answer, **keys)


CASES = [
    (LINE, {}, "correct", [
        "y=3x+2", "3x-y+2=0", "y-2=3x", "2y=6x+4", "(d) : y = 3x + 2", "T: y = 3(x-1)+5 = 3x+2",
        "x = (y-2)/3", r"\frac{y}{2} = 1{,}5x + 1", "La tangente a pour équation y = 3x + 2.",
        "The line is y = 2 + 3x", "Y = 3X + 2", "y - 5 = 3(x - 1) ⇔ y = 3x + 2", "√2 y = √2(3x+2)",
        "y-5=3(x-1) donc y=3x+2", "y == 3*x + 2", "D_1 : −3x + y = 2",
    ]),
    (LINE, {}, "partial", ["3x+2", "f(x) = 3x + 2"]),
    (LINE, {}, "wrong", ["y=3x-2", "0=0", "y=y", "1=0", "x=3y+2", "y=3x+2+z", "y=3x²+2", "0", "y=3x+2,001"]),
    (LINE, {}, "review", [
        "y=3t+2", "y<3x+2", "y=", "y=3x+2 ou y=x", "y=3x+1=3x+2", "(y-2)/x=3", "pas y=3x+2", "y=1/0",
    ]),
    (LINE, {"form": "solved"}, "correct", ["y = 2 + 3x", "3x+2=y"]),
    (LINE, {"form": "solved"}, "partial", ["3x-y+2=0", "2y=6x+4", "y=2y-3x-2"]),
    ("x == 4", {"form": "solved"}, "correct", ["x=4", "x=8/2"]),
    ("2*x - y + 3*z - 5 == 0", {}, "correct", ["-4x+2y-6z=-10", "(P) : z = (5+y-2x)/3"]),
    (CIRCLE, {}, "correct", ["x²+y²-2x+4y-4=0", "(x-1)²/9+(y+2)²/9=1", "(1-x)^2+(y+2)^2=3^2"]),
    (CIRCLE, {}, "wrong", ["(x-1)²+(y+2)²=3", "(x+1)²+(y-2)²=9", "y=x", "0=0"]),
    (CIRCLE, {}, "review", ["√((x-1)²+(y+2)²)=3"]),
    ("y == e*x - 1/e", {}, "correct", ["y = ex - e^-1", "ey = e²x - 1"]),
    ("y == e*x - 1/e", {}, "partial", ["y = 2,72x - 0,37"]),
    ("y == x/3 + 1", {}, "correct", ["y=1/3x+1", "x-3y+3=0"]),
    ("y == x/3 + 1", {}, "wrong", ["y=0,3x+1"]),
    ("y == 1/(2*x)", {}, "review", ["y=1/2x", "2xy=1"]),
    ("y == 7/3*x + 100/7", {"decimals": 2}, "correct", ["y=2,33x+14,29", "y≈2,333x+14,286", "21y=49x+300"]),
    ("y == 7/3*x + 100/7", {"decimals": 2}, "partial", ["y=2,3x+14,3"]),
    ("y == 7/3*x + 100/7", {"decimals": 2}, "wrong", ["y=2,35x+14,29"]),
    (LINE, {"mistakes": [{"is": "y == 2*x + 3", "why": "Non"}]}, "mistake", ["2x-y=-3"]),
]  # fmt: skip


@pytest.mark.parametrize(("answer", "keys", "expected", "answer_texts"), CASES)
def test_an_equation_gets_its_verdict(answer, keys, expected, answer_texts):
    verdicts = {text: get_equation_verdict(text, answer, **keys) for text in answer_texts}
    assert verdicts == dict.fromkeys(answer_texts, expected)


@given(*[st.integers(-9, 9).filter(bool)] * 4)
def test_only_multiples_of_a_line_are_right(a, b, c, k):
    answer = f"{a}*x + {b}*y + {c} == 0"
    assert get_equation_verdict(f"{k * a}x{k * b:+}y={-k * c}", answer) == "correct"
    assert get_equation_verdict(f"{k * a}x{k * b:+}y={1 - k * c}", answer) == "wrong"


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("y == -3/4*(x + 3) - 2", "y = -3/4*x - 17/4"),
        ("2*(x - 1) - (y + 4) == 0", "2x - y - 6 = 0"),
        (CIRCLE, "(x - 1)^2 + (y + 2)^2 = 9"),
    ],
)
def test_the_key_collects_like_terms(answer, expected):
    assert (
        draw_part(kind="equation", variables=["x", "y"], answer=answer).key("a").typed == expected
    )


def test_the_preview_shows_both_sides():
    variant = draw_part(kind="equation", variables=["x", "y"], answer=LINE)
    preview = variant.exercise.parts["a"].format_parsed_answer(
        "d: 2y=x", variant.create_context("a")
    )
    assert format_plain_text(preview) == "2y = x"


TANGENT = """
    variables: [x, y]
    quantities: {f: x^2 + 3*x, df: 'derivative(f, x)', T: df(x=2) * (x - 2) + f(x=2)}
    parts:
      d: {kind: expression, answer: df}
      slope: {answer: df(x=2)}
      tangent: {kind: equation, answer: y == T}
      value: {answer: T(x=5)}
"""


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        (["2x+3", "7", "y=7x-4", "31"], "correct correct correct correct"),
        (["2x+1", "5", "y=5x", "25"], "wrong follow_through follow_through follow_through"),
        (["2x+1", "", "5x-y=0", "25"], "wrong blank follow_through follow_through"),
        (["2x+3", "7", "14x-2y+6=0", "38"], "correct correct wrong follow_through"),
        (["2x+3", "7", "y=0", "0"], "correct correct wrong wrong"),
        (["2x+3", "7", "y=x", "5"], "correct correct wrong wrong"),
        (["2x+3", "7 ou 8", "y=8x-6", ""], "correct review review blank"),
    ],
)
def test_an_error_costs_once_around_a_tangent(answers, expected):
    assert list_verdicts(TANGENT, answers) == expected


def test_an_answer_that_is_no_equation_is_refused():
    with raises_error("algebra.not_an_equation"):
        load_inline_exercise({"parts": {"a": {"kind": "equation", "answer": "2 + 1"}}})
    with raises_error("algebra.rounded_curve"):
        draw_part(kind="equation", variables=["x", "y"], answer=CIRCLE, decimals=1)
    with raises_rejection("algebra.no_variable"):
        draw_part(kind="equation", variables=["x"], answer="0*x == 1")


def test_later_parts_follow_from_the_coefficients_of_a_line():
    source = """
        variables: [x, y]
        quantities: {m: 6 / 2, p: 1 - 7}
        parts: {line: {kind: equation, answer: y == m*x + p}, root: {answer: -p / m}}
    """
    assert list_verdicts(source, ["2x - y = 10", "5"]) == "wrong follow_through"
    assert list_verdicts(source, ["y = 3x - 6", "5"]) == "correct wrong"


def test_a_wrong_irrational_slope_costs_once():
    source = """
        variables: [x, y]
        quantities: {m: exp(1)}
        parts:
          slope: {answer: m, form: exact}
          line: {kind: equation, answer: y == m * (x - 1) + 2}
          point: {kind: vector, answer: [m^2 / e^2, 2 * m], form: exact}
    """
    answers = ["3e", "y = 3e(x - 1) + 2", "(9 ; 6e)"]
    assert list_verdicts(source, answers) == "wrong follow_through follow_through"


def test_independent_equations_do_not_depend_on_each_other():
    source = """
        variables: [x, y]
        parts: {a: {kind: equation, answer: y == 2*x}, b: {kind: equation, answer: y == 3*x}}
    """
    assert list_verdicts(source, ["y = ?", "y = 4x"]) == "review wrong"
    assert load_inline_exercise(source).dependencies == {"a": [], "b": []}
