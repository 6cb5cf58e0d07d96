"""The methods that steps show, and the truth of each printed member according to SymPy."""

import random
import re

import pytest
import sympy
from sympy.parsing import sympy_parser

import grader
from grader.text.latex_math import convert_to_mathml
from grader.text.plain_math import format_plain_math
from tests.helpers import load_inline_exercise

X = sympy.Symbol("x")
RULES = (*sympy_parser.standard_transformations, sympy_parser.implicit_multiplication)


def build_steps(answer, **quantities):
    source = {
        "language": "en",
        "variables": ["x"],
        "quantities": {"value": answer, **quantities},
        "parts": {"p": {"answer": "value", "kind": "expression"}},
    }
    if answer.startswith("solve"):
        source["parts"]["p"] = {"answer": "value", "kind": "set"}
    if answer.startswith("integral"):
        source["parts"]["p"] = {"answer": "value", "form": "exact"}
    steps = grader.solve(load_inline_exercise(source)).key("p").steps
    assert all(convert_to_mathml(member) for step in steps for member in step.members)
    return steps


def format_lines(steps):
    return [format_plain_math(" ".join(step.members)) for step in steps]


def parse_printed(latex):
    """Return the SymPy value of `latex`, or None if it has a symbol other than x."""
    text = re.sub(r"\\left\|(.*?)\\right\|", r"(Abs(\1))", latex)
    text = re.sub(r"\\operatorname\{(\w+)\}", r" \1", text).replace("{,}", "")
    text = re.sub(r"\\ln\{(.*?\\right\))\}", r" ln\1", text)
    text = re.sub(r"\\left|\\right", "", text).replace(r"\times", "*").replace("^", "**")
    text = convert_groups(text).replace("\\", " ")
    if "_" in text or set(re.findall("[A-Za-z]+", text)) - {
        "x",
        "e",
        "ln",
        "sin",
        "cos",
        "sqrt",
        "Abs",
    }:
        return None
    names = {"x": X, "e": sympy.E, "ln": sympy.log}
    return sympy_parser.parse_expr(text, names, RULES)


def convert_groups(text):
    """Turn the braces of `text` into parentheses, and each \\frac into a division."""
    output, closers = "", []
    for token in re.findall(r"\\frac\{|\}\{|.", text):
        if token in (r"\frac{", "{"):
            output += "((" if token != "{" else "("
            closers.append("))" if token != "{" else ")")
        elif token == "}{":
            output += ")/(" if closers[-1] == "))" else ")("
        else:
            output += closers.pop() if token == "}" else token
    return output


def assert_equal(first, second, context):
    for point in (sympy.Rational(37, 10), sympy.Rational(59, 7)):
        values = [complex(each.subs(X, point)) for each in (first, second)]
        assert values[0] == pytest.approx(values[1], rel=1e-9, abs=1e-9), context


def draw_formula(generator, pattern):
    numbers = (f"({generator.choice((-4, -3, -1, 1, 2, 3, 5, '3/4'))})" for _ in range(99))
    text = re.sub("#", lambda _: next(numbers), pattern)
    return text, sympy.sympify(text.replace("^", "**"))


EQUATIONS = (
    "#*(x + #) == #*x + 7",
    "#*x^2 + #*x + # == 0",
    "#*x^2 == #*x",
    "#*x^2 + # == 7",
    "(#*x + #)*(x - #) == 0",
    "(#*x + #)*exp(-x) == 0",
    "#*exp(2*x + #) == #",
    "(#*x + 7)/(x - #) == 9",
    "x^3 + #*x == 0",
    "(#*x + 1)^2 == #",
    "abs(#*x + 1) == #",
)


@pytest.mark.parametrize("pattern", EQUATIONS)
def test_each_line_of_a_resolution_leads_to_the_roots(pattern):
    generator = random.Random(pattern)
    for _ in range(4):
        text = re.sub("#", lambda _: f"({generator.choice((-4, -1, 1, 2, 3, '3/4'))})", pattern)
        left, right = (sympy.sympify(side.replace("^", "**")) for side in text.split("=="))
        roots = sympy.solveset(left - right, X, sympy.S.Reals)
        *steps, last = build_steps(f"solve({text}, x)")
        assert last.members[0] == "S" and steps[1:] + [step for step in steps if step.note]
        found = set()
        for step in steps:
            for alternative in " ".join(step.members).split(r"\quad \text{or} \quad"):
                first, *others = map(parse_printed, alternative.split("="))
                others = [member for member in others if member is not None]
                for member in others[1:]:
                    assert_equal(others[0], member, step)
                if alternative.startswith("{x}_"):
                    first = X
                if first is not None:
                    solutions = sympy.solveset(first - others[0], X, sympy.S.Reals)
                    found |= {round(float(root), 9) for root in solutions if first == X}
                    for root in solutions:
                        assert abs(complex((left - right).subs(X, root))) < 1e-9, step
        assert found == {round(float(root), 9) for root in roots}, text


@pytest.mark.parametrize(
    ("pattern", "rule"),
    [
        ("#*x^3 - #*x^2 + #*x + #", "Sum rule"),
        ("# - #/x - #*sqrt(x)", "Sum rule"),
        ("(#*x + #)*exp(#*x)", "Product rule"),
        ("-x^2*ln(x) - #*x*cos(2*x)", "Product rule"),
        ("(#*x + #)/(x^2 + 7)", "Quotient rule"),
        ("#/(2*x + #)", "Reciprocal rule"),
        ("#*(2*x + #)^3", "Chain rule"),
        ("sqrt(2*x + 7)/# - ln(x^2 + 7)", "Chain rule"),
    ],
)
def test_a_derivative_names_its_rule_and_stays_true(pattern, rule):
    generator = random.Random(pattern)
    for _ in range(3):
        text, function = draw_formula(generator, pattern)
        steps = build_steps("derivative(f, x)", f=text)
        assert any(step.note.startswith(rule) for step in steps)
        assert steps[-1].members[0] == "f'(x)"
        for member in steps[-1].members[1:]:
            assert_equal(parse_printed(member.removeprefix("=")), function.diff(X), steps[-1])


@pytest.mark.parametrize("pattern", ["#*x^2 + #", "#*x*exp(-x)", "#*(x + 3)/(x + 2)^2"])
def test_an_integral_shows_an_antiderivative_between_its_bounds(pattern):
    text, function = draw_formula(random.Random(pattern), pattern)
    members = build_steps(f"integral({text}, x, -1, 2)")[-1].members
    brackets = [re.fullmatch(r"= \\left\[(.*)\\right\]_\{-1\}\^\{2\}", x) for x in members]
    index = max(index for index, match in enumerate(brackets) if match)
    antiderivative = parse_printed(brackets[index][1]).replace(sympy.Abs, lambda x: x)
    assert_equal(antiderivative.diff(X), function, members)
    assert len(members[index + 1 :]) >= 2
    for member in members[index + 1 :]:
        assert_equal(
            parse_printed(member[1:]), sympy.Integral(function, (X, -1, 2)).evalf(), member
        )


@pytest.mark.parametrize(
    ("source", "form", "expected"),
    [
        ("(4*x - 5)^2", "expanded", "(4x)^2 − 2 × 4x × 5 + 5^2"),
        ("(2*x + 1)*(x - 3)", "expanded", "2x × x + 2x × (−3) + 1 × x + 1 × (−3)"),
        ("x - 3*(x - 2)", "expanded", "x − (3 × x + 3 × (−2))"),
        ("49*x^2 - 25", "factored", "(7x)^2 − 5^2"),
        ("6*x^2 + 15*x", "factored", "3x × 2x + 3x × 5"),
    ],
)
def test_an_expansion_or_a_factorization_shows_its_products(source, form, expected):
    part = {"kind": "expression", "answer": source, "form": form}
    exercise = load_inline_exercise({"variables": ["x"], "parts": {"p": part}})
    _, middle, _ = grader.solve(exercise).key("p").steps[-1].members
    assert format_plain_math(middle[2:]) == expected
    assert_equal(parse_printed(middle[2:]), sympy.sympify(source), middle)


def test_a_linear_equation_is_expanded_then_isolated():
    assert format_lines(build_steps("solve(2*(x - 6) == 6*x + 15, x)")) == [
        "2(x − 6) = 6x + 15",
        "2x − 12 = 6x + 15",
        "−4x = 27",
        "x = 27/(−4) = −27/4",
        "S = {−27/4}",
    ]


def test_an_equation_with_another_letter_is_isolated():
    part = {"kind": "expression", "answer": "solve(4*x + m == 5, x)[1]"}
    exercise = load_inline_exercise({"variables": ["x", "m"], "parts": {"p": part}})
    lines = format_lines(grader.solve(exercise).key("p").steps)
    assert lines[:3] == ["4x + m = 5", "4x = −m + 5", "x = (−m + 5)/4"]


def test_a_quadratic_shows_its_discriminant_and_its_roots():
    assert format_lines(build_steps("solve(2*x^2 - 5*x - 3, x)"))[:3] == [
        "2x^2 − 5x − 3 = 0",
        "Δ = b^2 − 4ac = (−5)^2 − 4 × 2 × (−3) = 49",
        "x₁ = (−b − √Δ)/(2a) = (5 − √49)/(2 × 2) = −1/2",
    ]
