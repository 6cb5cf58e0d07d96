from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.kinds.parsing.expression_answer import parse_expression
from grader.maths.equivalence.comparison import Equivalence, check_equivalence
from grader.maths.formatting.expressions import format_expression
from grader.maths.parsing.parser import AnswerParseError
from grader.text.latex_math import convert_to_mathml

UNARY = ["sin({})", "cos({})", "arctan({})", "abs({})", "({})^2", "sqrt(1+({})^2)", "(-({}))"]
BINARY = ["(({})+({}))", "(({})-({}))", "({})*({})", "(({})/(2+({})^2))"]
IDENTITIES = [
    ("(A+B)^2", "A^2+2*A*B+B^2"),
    ("sin(A+B)", "sin(A)*cos(B)+cos(A)*sin(B)"),
    ("abs(A*B)", "sqrt(A^2)*abs(B)"),
    ("max(A;B)", "(A+B+abs(A-B))/2"),
    ("ln((1+A^2)*(2+B^2))", "ln(1+A^2)+ln(2+B^2)"),
    ("A", "(A+10^90*B)-10^90*B"),
]
PERTURBATIONS = ["+10^-30", "+x/10^120", "+e^-400", "+abs(x-70)+x-70", "+floor(x)+1-ceil(x)"]

formulas = st.recursive(
    st.sampled_from(["x", "y", "2", "0,3", "pi"]),
    lambda inner: (
        st.builds(str.format, st.sampled_from(UNARY), inner)
        | st.builds(str.format, st.sampled_from(BINARY), inner, inner)
    ),
    max_leaves=3,
)


def parse_tree(text):
    return parse_expression(text, "fr", ("x", "y"))[0][-1]


def fill_identity(identity, a, b):
    return [side.replace("A", f"({a})").replace("B", f"({b})") for side in identity]


@given(st.sampled_from(IDENTITIES), formulas, formulas)
def test_rewritten_expressions_stay_equivalent(identity, a, b):
    key, answer = map(parse_tree, fill_identity(identity, a, b))
    assert check_equivalence(answer, key, {}) is Equivalence.SAME


@given(st.sampled_from(IDENTITIES), formulas, formulas, st.sampled_from(PERTURBATIONS))
def test_perturbed_expressions_differ(identity, a, b, perturbation):
    key, answer = fill_identity(identity, a, b)
    assert (
        check_equivalence(parse_tree(answer + perturbation), parse_tree(key), {})
        is Equivalence.DIFFERENT
    )


@pytest.mark.parametrize("zero", ["sin(pi)", "(sqrt(2)^2-2)", "(sin(x)^2+cos(x)^2-1)"])
@pytest.mark.parametrize("tiny", ["e^-400", "10^-80", "10^-200"])
def test_a_tiny_term_shows_beside_terms_that_cancel(zero, tiny):
    for answer, key in [(tiny, zero), (zero, tiny), (f"{zero}+{tiny}", "0")]:
        assert check_equivalence(parse_tree(answer), parse_tree(key), {}) is Equivalence.DIFFERENT
    assert check_equivalence(parse_tree(f"{zero}+{tiny}"), parse_tree(tiny), {}) is Equivalence.SAME


@given(formulas)
def test_what_is_printed_reads_back(formula):
    tree = parse_tree(formula)
    assert convert_to_mathml(format_expression(tree, "fr", "latex"))
    for style in ("typed", "text", "latex"):
        assert (
            check_equivalence(parse_tree(format_expression(tree, "fr", style)), tree, {})
            is Equivalence.SAME
        )


PIECES = [*"xye012+-*/^()|!,;= √²_", "sin", "ln", "log", "max", "floor", r"\frac", "{", "}", "999"]


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_is_compared_or_refused(text):
    with suppress(AnswerParseError):
        assert (
            check_equivalence(parse_tree(text), parse_tree("x/7+arctan(y)"), {})
            is not Equivalence.SAME
        )
