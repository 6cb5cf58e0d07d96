from functools import cache

import pytest

import grader
from grader.errors import GraderError
from grader.text.plain_math import format_plain_math
from grader.text.plain_text import format_plain_text
from tests.helpers import load_inline_exercise


@cache
def solve_interval(answer, language="fr", domain="real", **options):
    part = {"kind": "interval", "variables": {"x": domain}, "answer": answer, **options}
    return grader.solve(load_inline_exercise({"language": language, "parts": {"a": part}}))


def mark_interval(answer_text, *arguments, **options):
    return grader.mark(solve_interval(*arguments, **options), {"a": answer_text})["a"]


VERDICTS = {
    ("(x + 6) * (x - 4) < 0", "fr"): {
        "correct": [
            *("]-6;4[", "S = ]-6 ; 4[", "x∈]-6;4[", "-6<x<4", "]-6,4[", "x > -6 et x < 4"),
            *("(-6 ; 4)", "4 > x > −6", r"$S=\left]-6\,;\,4\right[$", "]-6;0] U ]0;4[."),
            *("L'ensemble des solutions est ]-6;4[", "{x ∈ ℝ | -6 < x < 4}", "sur ]-6;4["),
            *("x appartient à ]-6;4[", "]-inf;4[ ∩ ]-6;+inf[", "]-12/2 ; 4,0[", "S : ]-6;4["),
        ],
        "partial": ["[-6;4]", "]-6;4]", "-6 <= x <= 4"],
        "wrong": ["]-4;6[", "∅", "R", "{-6;4}", "]-6;+∞[", "pas de solution", "x<-6 ou x>4"],
        "review": [
            *("]4;-6[", "(x+6)(x-4)<0", "-6;4", "]-6;4", "x ∉ ]-6;4[", "tout sauf ]-6;4["),
            *("]-6,5,4[", "entre -6 et 4", "-6 > x > 4", "pas sur ]-6;4[", "2x < 8"),
            "]-6;1/2π[",
        ],
    },
    ("x^2 >= 2", "fr"): {
        "correct": [
            *("]-∞;-√2]∪[√2;+∞[", "[sqrt(2);+inf[ U ]-inf;-sqrt(2)]", "x ≤ -√2 ou x ≥ √2"),
            *(r"]-\infty;-\sqrt{2}]\cup[\sqrt2;+\infty[", r"R \ ]-√2;√2[", "]-oo;-√2]u[√2;oo["),
        ],
        "partial": ["]-∞;-1,41]∪[1,41;+∞[", "[-∞;-√2]∪[√2;+∞]"],
        "wrong": ["[-√2;√2]", "[√2;+∞[", "]-∞;-1]∪[1;+∞["],
        "review": ["x ≤ -√2 et x ≥ √2"],
    },
    ("x != 3", "en"): {
        "correct": [
            *("(-inf, 3) U (3, inf)", r"R \ {3}", "x ≠ 3", "x != 3", "ℝ-{3}", "x<3 or x>3"),
            *(r"\mathbb{R}\setminus\{3\}", "all real numbers except 3", r"R\{3}"),
        ],
        "wrong": ["R", r"R \ {2}", "{3}", "x > 3"],
    },
    ("x != 1 and x != 5", "fr"): {
        "correct": [r"R\{1;5}", "x ≠ 1 et x ≠ 5", "R privé de 1 et 5", r"Df = IR \ {1, 5}"],
        "review": [r"R\{1,5}"],
    },
    ("domain(ln(x))", "fr"): {"correct": ["R+*", "ℝ₊*", "R^*_+", "x>0"], "partial": ["ℝ⁺"]},
    ("x^2 <= 0", "fr"): {"correct": ["{0}", "x = 0", "[0;0]"], "wrong": ["∅", "{1}"]},
    ("x^2 < -1", "fr"): {"correct": ["∅", "S = {}", "Il n'y a pas de solution"], "wrong": ["R"]},
    ("1 <= x < 200", "en"): {"correct": ["[1,200)", "[1, 200["]},
}


@pytest.mark.parametrize(
    ("answer", "language", "verdict", "answer_text"),
    [
        (*part, verdict, text)
        for part, texts_by_verdict in VERDICTS.items()
        for verdict, texts in texts_by_verdict.items()
        for text in texts
    ],
)
def test_each_notation_gets_its_verdict(answer, language, verdict, answer_text):
    assert mark_interval(answer_text, answer, language).verdict == verdict


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("-2*x + 3 <= x + 5", "[-2/3 ; +inf["),
        ("(2*x - 1) / (3 - x) >= 0", "[1/2 ; 3["),
        ("1 / x < 2", "]-inf ; 0[ ∪ ]1/2 ; +inf["),
        ("(x^2 - 1) / (x - 1) > 0", "]-1 ; 1[ ∪ ]1 ; +inf["),
        ("x^2 * (x - 1) >= 0", "{0} ∪ [1 ; +inf["),
        ("x^2 - x - 1 < 0", "](1 - sqrt(5))/2 ; (1 + sqrt(5))/2["),
        ("abs(x - 2) <= 3", "[-1 ; 5]"),
        ("abs(x - 1) + abs(x - 2) <= 1", "[1 ; 2]"),
        ("exp(2*x) - 3*exp(x) + 2 < 0", "]0 ; ln(2)["),
        ("ln(x - 1) + ln(x + 1) <= ln(3)", "]1 ; 2]"),
        ("sqrt(x + 2) > x", "[-2 ; 2["),
        ("0.8^x < 0.1", "]ln(0,1)/ln(0,8) ; +inf["),
        ("sin(x) > 1/2 and 0 <= x <= 2*pi", "]pi/6 ; 5pi/6["),
        ("-pi < x <= pi and cos(2*x) == 0", "{-3pi/4 ; -pi/4 ; pi/4 ; 3pi/4}"),
        ("-inf < x <= 2", "]-inf ; 2]"),
        ("not (x < 1 or x > 2)", "[1 ; 2]"),
        ("domain(sqrt(4 - x^2) / (x - 1))", "[-2 ; 1[ ∪ ]1 ; 2]"),
        ("domain(ln(ln(x)))", "]1 ; +inf["),
        ("image(x^2 - 2*x, 0 <= x < 3)", "[-1 ; 3["),
        ("image(1 / (1 + exp(-x)))", "]0 ; 1["),
        ("exp(x) + x > 2", "]0,443 ; +inf["),
        ("exp(x) > x + 1", r"R \ {0}"),
        ("ln(x) + x <= 1", "]0 ; 1]"),
        ("x^3 + x - 1 > 0", "]0,682 ; +inf["),
    ],
)
def test_the_solution_set_is_that_of_a_textbook(answer, expected):
    assert mark_interval(expected, answer).verdict == "correct"
    assert mark_interval(solve_interval(answer).key("a").typed, answer).verdict == "correct"


def test_the_declared_domain_restricts_the_solutions():
    assert mark_interval("]0;2[", "x^2 < 4", "fr", "positive").verdict == "correct"


@pytest.mark.parametrize(
    ("answer_text", "verdict"),
    [
        ("[0,342 ; 0,458]", "correct"),
        ("[34,2 % ; 45,8 %]", "correct"),
        ("[0,3423 ; 0,4577]", "correct"),
        ("[0,34 ; 0,46]", "partial"),
        ("[0,345 ; 0,458]", "wrong"),
    ],
)
def test_computed_bounds_are_rounded(answer_text, verdict):
    answer = "interval(0.4 - 1/sqrt(300), 0.4 + 1/sqrt(300))"
    assert mark_interval(answer_text, answer, decimals=3).verdict == verdict


@pytest.mark.parametrize(
    ("answer", "code"),
    [
        ("x + 1", "sets.set_expected"),
        ("sin(x) > 0", "sets.periodic"),
        ("floor(x) > 2", "sets.unsupported_function"),
    ],
)
def test_a_condition_that_cannot_be_solved_is_reported(answer, code):
    with pytest.raises(GraderError) as error:
        solve_interval(answer).key("a")
    assert error.value.messages[0].code == code


def test_the_steps_isolate_x_in_a_linear_inequation():
    (step,) = solve_interval("-2*x + 3 <= x + 5").key("a").steps
    text = format_plain_math(" ".join(step.members)).replace(" ", "")
    assert text == "−2x+3≤x+5⇔−3x≤2⇔x≥−2/3"
    assert "change le sens" in step.note


def test_the_steps_of_a_quotient_end_with_its_sign_table():
    alt = format_plain_text(solve_interval("(x - 1) / (x + 2) > 0").key("a").steps[-1].figure)
    assert "non défini en −2, négatif de −2 à 1, nul en 1" in alt


CHAPTER = """
language: LANGUAGE
variables: [x]
quantities: {P: x^2 - 2*x - 3, S: solutions(P <= 0), C: x > 0 and x != 2}
statement: << S >> / << C >>
parts:
  delta: {answer: 16}
  roots: {kind: set, answer: 'solve(P, x)'}
  signs: {kind: sign_table, answer: P}
  negative:
    kind: interval
    answer: S
    mistakes: [{is: P >= 0, why: Outside the roots.}]
  positive: {kind: interval, answer: S and x > 0}
"""


@cache
def solve_chapter(language="fr"):
    return grader.solve(load_inline_exercise(CHAPTER.replace("LANGUAGE", language)))


@pytest.mark.parametrize(
    ("answers", "verdict"),
    [
        ({"roots": "-3; 1", "negative": "[-3;1]"}, "follow_through"),
        ({"delta": "36", "negative": "[-2;4]"}, "follow_through"),
        ({"signs": "-3; 1 | +; -; +", "negative": "[-3;1]"}, "follow_through"),
        ({"roots": "-3; 1", "signs": "-3; 1 | +; -; +"}, "follow_through"),
        ({"negative": "[-3;1]", "positive": "]0;1]"}, "follow_through"),
        ({"roots": "-3; 1", "negative": "[-1;3]"}, "correct"),
        ({"roots": "-1; 3", "negative": "[-3;1]"}, "wrong"),
        ({"negative": "x <= -1 ou x >= 3"}, "mistake"),
    ],
)
def test_one_error_costs_once(answers, verdict):
    assert grader.mark(solve_chapter(), answers)[list(answers)[-1]].verdict == verdict


@pytest.mark.parametrize(
    ("language", "expected"), [("fr", "[−1;3]/x>0etx≠2"), ("en", "[−1,3]/x>0andx≠2")]
)
def test_a_text_prints_sets_and_conditions(language, expected):
    variant = solve_chapter(language)
    text = format_plain_text(variant.render_text(variant.exercise.statement))
    assert "".join(text.split()) == expected
