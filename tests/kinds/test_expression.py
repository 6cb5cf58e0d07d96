import pytest

import grader
from grader.errors import GraderError
from grader.kinds.base.mark import make_review_mark
from grader.maths.parsing.parser import AnswerParseError
from grader.maths.symbolic import sympy_operations
from grader.maths.symbolic.work_limit import limit_work
from grader.text.latex_math import convert_to_mathml
from grader.text.plain_text import format_plain_text
from tests.helpers import get_verdict, load_inline_exercise, raises_error
from tests.kinds.helpers import raises_rejection


def make_part(answer, **keys):
    return {"kind": "expression", "answer": answer, "variables": ["x", "y", "n"], **keys}


def solve_expression(answer, **keys):
    return grader.solve(load_inline_exercise({"parts": {"a": make_part(answer, **keys)}}))


def assert_verdicts(answer, keys, expected):
    variant = solve_expression(answer, **keys)
    expected_verdicts = {
        answer_text: name for name, rows in expected.items() for answer_text in rows
    }
    expected_verdicts[variant.key("a").typed] = "correct"
    marks = {
        answer_text: grader.mark(variant, {"a": answer_text})["a"]
        for answer_text in expected_verdicts
    }
    assert {answer_text: mark.verdict for answer_text, mark in marks.items()} == expected_verdicts
    assert all(mark.feedback for mark in marks.values())


# fmt: off
PARSING_CASES = [
    ("x", {"correct": ["y = x", "f'(x) = 2x/2 = x", "dy/dx = x", r"\frac{dy}{dx}=x", "(x²/2)' = x", "Réponse : x", "x.", "∛(x^3)", "log_2(2^x)"],
           "review": ["z", "X", "x ou 2x", "x2", "x+1 = x", "x=2x+1", "2x=0", "(x", "x+C", "±x", "x =", "x" * 400, "__import__('os')"]}),
    ("x/2", {"correct": ["1/2x", "½x", r"\frac12x", "0,5x", ".5x", r"\dfrac{x}{2}", "x÷2"], "review": ["1½x"]}),
    ("1/(2*x)", {"review": ["1/2x"], "wrong": ["1/3x"]}),
    ("exp(2*x)", {"correct": ["e^{2x}", "e²ˣ", "(e^x)^2", r"\mathrm{e}^{2x}", "exp 2x", "e^x e^x"], "review": ["e^2x"]}),
    ("2*sin(x)*cos(x)", {"correct": ["sin 2x", "2sinxcosx", "2 sin x cos x", r"\sin(2x)", "Sin(2x)"]}),
    ("1 - cos(x)^2", {"correct": ["sin²x", r"\sin^2 x", "sin(x)^2"], "wrong": ["sin x²"]}),
    ("abs(x*y)", {"correct": ["|x||y|", r"\left|xy\right|", "||x|y|"]}),
    ("2*x*(x+1)", {"correct": ["2x(x+1)", "2x²+2x", "2.x.[x+1]"]}),
    ("ln(x)", {"correct": ["lnx"], "review": ["log x"]}),
    ("2*e - 1", {"correct": ["2e-1"]}),
    ("x/40", {"correct": ["2,5e-2x", "2,5×10^-2x"]}),
]
EQUIVALENCE_CASES = [
    ("(x-y)^4000", {"correct": ["(y-x)^4000"], "wrong": ["(x-y)^4001", "(x-y)^4000+10^-30"]}),
    ("(x^2+2)^5000", {"wrong": ["(x^2+2)^5000+1"]}),
    ("sin(x)", {"wrong": ["sin x+10^-300", "sin x+e^-1000", "sin(x)+exp(-x^2-900)", "sin(x)cos(10^-100)", "|sin x|"]}),
    ("0", {"correct": ["sin(pi)", "ln(e^x)-x", "ch(x)²-sh(x)²-1"], "wrong": ["10^-999", "sin(pi x)", "floor(x/10^20)"]}),
    ("sqrt(7+4*sqrt(3))", {"correct": ["2+√3"], "wrong": ["3,7320508"]}),
    ("(1+sqrt(2))^(1/97) * (sqrt(2)-1)^(1/97) + (3+2*sqrt(2))^(1/300)", {"correct": ["1+(1+√2)^(1/150)"], "wrong": ["2"]}),
    ("sqrt(x-1000)", {"correct": ["sqrt|x-1000|"], "wrong": ["sqrt(x-1001)", "0"]}),
    ("sqrt(1-(x-500)^2)", {"correct": ["sqrt((501-x)(x-499))"]}),
    ("sqrt(x-1000)*sqrt(y-2000)", {"correct": ["sqrt((x-1000)(y-2000))"]}),
    ("arcsin(1000*x-7)", {"correct": ["pi/2-arccos(1000x-7)"]}),
    ("abs(x-1000)", {"wrong": ["1000-x"]}),
    ("(x-3)*(x-3.001)", {"wrong": ["|(x-3)(x-3,001)|"]}),
    ("floor(x)+1", {"correct": ["⌊x+1⌋"], "wrong": ["ceil(x)", "floor(x+0,0001)+1"]}),
    ("x+2", {"correct": ["(x²-4)/(x-2)"], "review": ["e^(ln(x+2))", "x+2+9^9^9^9-9^9^9^9"], "wrong": ["x^x^x^x", "1/0"]}),
    ("n!", {"correct": ["n(n-1)!", "(n+1)!/(n+1)"], "wrong": ["n^n"]}),
    ("choose(n, 2)", {"correct": ["n(n-1)/2", "n!/(2(n-2)!)", r"\binom{n}{2}"]}),
    ("(-1)^n", {"correct": ["cos(nπ)", "(-1)^(n+2)"], "wrong": ["1", "-1^n"]}),
    ("x^(y+n)", {"correct": ["x^y*x^n"]}),
    ("tanh(x)", {"correct": ["1-2/(e^(2x)+1)", "1/coth x"]}),
    ("sec(x)^2", {"correct": ["1+tan²x"]}),
]
OPTION_CASES = [
    ("2*x^2-2", {"form": "factored"}, {"correct": ["-2(1-x)(x+1)"], "partial": ["2(x²-1)", "(2x-2)(x+1)", "2x^2(1-1/x)(1+1/x)", "2(x-1)(x+2-1)", "2(x-1)(x+1)(x+2)/(x+2)"], "wrong": ["2(x-1)²"]}),
    ("x^4-4", {"form": "factored"}, {"correct": ["(x²-2)(x²+2)", "(x-√2)(x+√2)(x²+2)"], "partial": ["x^4-4"]}),
    ("(x+1)^2", {"form": "factored"}, {"correct": ["(x+1)(1+x)"], "partial": ["|x²+2x+1|"]}),
    ("x*exp(x)+exp(x)", {"form": "factored"}, {"correct": ["(x+1)e^x"], "partial": ["xe^x+e^x"]}),
    ("(x+1)^2/2", {"form": "expanded"}, {"correct": ["0,5x²+x+0,5", "1/2+1x+1/2x^2"], "partial": ["(x²+2x+1)/2", "x*x/2+x+1/2", "x²/2+2x-x+1/2", "2x²/4+x+1/2"]}),
    ("(x+y)^2", {"form": "expanded"}, {"correct": ["x²+2yx+y²"], "partial": ["x²+xy+yx+y²"]}),
    ("1+1/x", {"form": "fraction"}, {"correct": ["(1+x)/x"], "partial": ["1+1/x", "(2x+2)/(2x)", "(x²+x)/x²"]}),
    ("4*x^2-8*x+7", {"form": "canonical"}, {"correct": ["3+4(1-x)²", "4((x-1)²+3/4)"], "partial": ["4x²-8x+7", "(2x-2)²+3", "4(x-1)²+4-1"]}),
    ("integral(1/x, x)", {"up_to_constant": True}, {"correct": ["ln|2x|", "ln|x|+C", "ln(x²)/2+k"], "review": ["ln x"], "wrong": ["C ln|x|", "ln|x|+Cx", "ln|x|+y", "C"]}),
    ("arctan(x)", {"up_to_constant": True}, {"review": ["-arctan(1/x)"]}),
    ("x^2/2+y*x", {"up_to_constant": "x"}, {"correct": ["(x+y)²/2"]}),
    ("x^n", {"variables": {"x": "real", "n": "natural"}}, {"review": ["e^(n ln x)"]}),
    ("cos(pi*n)", {"variables": {"n": "integer"}}, {"correct": ["(-1)^n"]}),
    ("alpha*x_1", {"variables": ["alpha", "x_1"]}, {"correct": ["αx₁", r"\alpha x_{1}", "x1 alpha"]}),
]
CALCULUS_CASES = [
    ("derivative((x+1)/(x-2), x)", "-3/(x - 2)^2"),
    ("derivative(ln(abs(x)), x)", "1/x"),
    ("integral(0.3*x^2, x)", "0,1x^3"),
    ("integral(x^2, x, 0, y)", "y^3/3"),
    ("integral(sin(x), x, 0, pi)", "2"),
    ("factor(2*x^2 - 2*x)", "2x(x - 1)"),
    ("expand((3-x)*(1+x))", "-x^2 + 2x + 3"),
    ("solve(x^2 == 2, x)[1]", "-sqrt(2)"),
    ("solve(x^(1/3) == -2, x)[1]", "-8"),
    ("length(solve((x^2-1)/(x-1), x))", "1"),
    ("length(solve(x^3 - 3*x + 1, x))", "3"),
    ("1*x^2 + 0*x + -3", "x^2 - 3"),
    ("-1*(x - -2)*(x - 0)^1", "-(x + 2)*x"),
    ("3*(x+1) + -2*y", "3(x + 1) - 2y"),
]
# fmt: on


@pytest.mark.parametrize(("answer", "expected"), PARSING_CASES + EQUIVALENCE_CASES)
def test_an_answer_is_parsed_and_compared_with_the_key(answer, expected):
    assert_verdicts(answer, {}, expected)


@pytest.mark.parametrize(("answer", "keys", "expected"), OPTION_CASES)
def test_forms_constants_and_domains_change_the_verdict(answer, keys, expected):
    assert_verdicts(answer, keys, expected)


@pytest.mark.parametrize(("answer", "answer_text"), CALCULUS_CASES)
def test_keys_are_printed_in_simplified_form(answer, answer_text):
    assert solve_expression(answer).key("a").typed == answer_text


@pytest.mark.parametrize(
    ("spec", "code"),
    [
        (make_part("expand((x+1)^6000)"), "task.high_degree"),
        (make_part("derivative(x, 2)"), "value.variable_expected"),
        ({"answer": "2*x"}, "number_part.expression_as_answer"),
    ],
)
def test_an_unsupported_formula_is_an_error(spec, code):
    with raises_error(code):
        grader.draw(load_inline_exercise({"variables": ["x"], "parts": {"a": spec}}))


def test_an_equation_with_infinitely_many_solutions_is_an_error():
    with pytest.raises(GraderError, match="endless solutions"):
        grader.draw(load_inline_exercise({"parts": {"a": make_part("solve(sin(x), x)[1]")}}))


@pytest.mark.parametrize(
    ("spec", "code"),
    [
        (make_part("x^3 + x", form="canonical"), "rejection.impossible_form"),
        (make_part("sqrt(-1-x^2)"), "rejection.undefined_answer"),
        (make_part("x+x", mistakes=[{"is": "2*x", "why": "w"}]), "rejection.mistake_collision"),
    ],
)
def test_an_unmarkable_key_rejects_the_draw(spec, code):
    with raises_rejection(code):
        grader.draw(load_inline_exercise({"parts": {"a": spec}}))


def test_up_to_constant_must_name_a_variable():
    with raises_error("part.unknown_constant_variable"):
        grader.draw(load_inline_exercise({"parts": {"a": make_part("x", up_to_constant="t")}}))


def test_a_costly_symbolic_operation_is_interrupted(monkeypatch):
    monkeypatch.setattr(sympy_operations, "limit_work", lambda task: limit_work(task, 20_000))
    with raises_error("task.timeout"):
        solve_expression("integral(exp(x^2) / ln(x + tan(x)), x)").key("a")


def test_letters_in_a_number_box_go_to_review():
    assert get_verdict("2x", answer=2) == "review"


TANGENT = """
    variables: [x]
    parameters: {a: {min: 1, max: 5}}
    quantities:
      f: {is: a * x^2 - 0.5, label: f(x)}
      d:
        is: derivative(f, x)
        label: f'(x)
        mistakes: [{is: a * x, why: Exposant oublié., credit: 0.25}]
      pente: d(x=2)
    statement: $<< f >>$
    parts:
      d: {kind: expression, answer: d}
      pente: {answer: pente, decimals: 0}
      t: {kind: expression, answer: pente * (x - 2) + f(x=2)}
      libre: {kind: expression, answer: abs(x)}
      positif: {kind: expression, answer: abs(x), variables: {x: positive}}
    """


def test_later_parts_follow_through_from_an_expression():
    variant = grader.solve(load_inline_exercise(TANGENT), {"a": 3})
    answers = {"d": "3x", "pente": "6", "t": "6x-0,5", "libre": "x", "positif": "x"}
    marks = grader.mark(variant, answers)
    verdicts = [mark.verdict for mark in marks.values()]
    assert verdicts == ["mistake", "follow_through", "follow_through", "wrong", "correct"]
    assert marks["d"].credit == 0.25 and "Exposant" in marks["d"].feedback


def test_expressions_are_printed_in_statements_and_steps():
    variant = grader.solve(load_inline_exercise(TANGENT), {"a": 1})
    assert format_plain_text(variant.render_text(variant.exercise.statement)) == "x^2 − 0,5"
    assert variant.key("pente").steps[-1].members == (r"f'\left(2\right)", r"= 2 \times 2", "= 4")
    assert variant.key("t").steps[0].members[0] == r"f\left(2\right)"


def format_parsed_latex(answer_text, answer="x"):
    variant = solve_expression(answer)
    (paragraph,) = variant.exercise.parts["a"].format_parsed_answer(
        answer_text, variant.create_context("a")
    )
    return paragraph.inlines[0].latex


def test_the_preview_shows_a_formula_as_it_is_parsed():
    assert (
        format_parsed_latex("f(x) = 2x² - (x+1)")
        == format_parsed_latex("2x^2-(x+1)", "1/0")
        == "2x^{2} - (x + 1)"
    )
    assert format_parsed_latex("1/2x = x/2") == r"\frac{1}{2}x = \frac{x}{2}"
    for _, rows in PARSING_CASES:
        for answer_text in rows.get("correct", ()):
            convert_to_mathml(format_parsed_latex(answer_text))
    with pytest.raises(AnswerParseError) as raised:
        format_parsed_latex("2x +")
    assert "expression" in make_review_mark(raised.value.reason, "fr").feedback


@pytest.mark.parametrize(
    ("given", "form", "copied", "unfinished"),
    [
        ("(4*x - 5)^2", "expanded", ["(4x-5)²", "A = (-5+4*x)^2"], "(4x-5)(4x-5)"),
        ("4*x^2 - 36", "factored", ["4x²-36", "-36 + 4x^2"], "4(x²-9)"),
        ("1/3 * (x + 6)", "expanded", ["1/3(x+6)", "(x+6)/3"], "x/3 + 6/3"),
    ],
)
def test_the_given_expression_may_be_listed_as_a_mistake(given, form, copied, unfinished):
    keys = make_part("A", form=form, mistakes=[{"is": "A", "why": "Copié.", "credit": 0.25}])
    variant = grader.draw(
        load_inline_exercise({"quantities": {"A": given}, "parts": {"a": keys}}), seed=1
    )
    marks = [
        grader.mark(variant, {"a": t})["a"] for t in (*copied, unfinished, variant.key("a").typed)
    ]
    assert [mark.credit for mark in marks] == [0.25, 0.25, 0.5, 1]
    assert "Copié" in marks[0].feedback and len(variant.key("a").pitfalls) == 1


def test_a_computed_mistake_that_equals_the_key_rejects_the_draw():
    keys = make_part("(x + 1)^2", form="expanded", mistakes=[{"is": "(x + 1^2)^2", "why": "Non."}])
    with raises_rejection("rejection.mistake_collision"):
        grader.draw(load_inline_exercise({"parts": {"a": keys}}), seed=1)
