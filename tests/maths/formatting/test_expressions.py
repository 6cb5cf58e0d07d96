"""One tree prints as a textbook expression, as typed text and as a worked step."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.kinds.parsing.expression_answer import parse_expression
from grader.maths.evaluation.arithmetic import evaluate_at
from grader.maths.formatting.expressions import format_expression, format_tree_latex
from grader.maths.numeric.rational import Rational
from grader.maths.parsing.formula import parse_formula


@pytest.mark.parametrize(
    ("formula", "typed", "textbook", "step"),
    [
        ("2 * (x + 1)", "2(x + 1)", "2(x + 1)", r"2 \times \left(x + 1\right)"),
        ("-x / 2", "-x/2", r"-\frac{x}{2}", r"\frac{-x}{2}"),
        ("0.5 * x^2", "0,5x^2", "0{,}5x^{2}", r"0{,}5 \times {x}^{2}"),
        ("x!", "factorial(x)", "x!", "x!"),
        ("log(x, 2)", "log(x; 2)", r"\operatorname{log}_{2}(x)", r"\operatorname{log}_{2}\left(x\right)"),
    ],
)  # fmt: skip
def test_a_tree_prints_in_each_style(formula, typed, textbook, step):
    tree = parse_formula(formula).tree
    assert format_expression(tree, "fr", "typed") == typed
    assert format_expression(tree, "fr", "latex") == textbook
    assert format_tree_latex(tree, "fr", lambda reference: reference.label) == step


FORMULAS = st.recursive(
    st.sampled_from(["x", "2", "0.5", "13"]),
    lambda inner: st.builds(
        str.format,
        st.sampled_from(["({} + {})", "({} - {})", "({} * {})", "({} / {})", "(-{})", "({}^2)"]),
        inner,
        inner,
    ),
    max_leaves=6,
)


@given(FORMULAS, st.sampled_from(["typed", "latex"]))
def test_a_printed_expression_reads_back_with_its_value(formula, style):
    tree, point = parse_formula(formula).tree, {"x": Rational(7, 3)}
    parsed = parse_expression(format_expression(tree, "fr", style), "fr", ("x",))[0][-1]
    assert evaluate_at(parsed, point) == evaluate_at(tree, point)
