import re

import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st
from sympy.parsing import sympy_parser

from grader.text.plain_math import format_plain_math


@pytest.mark.parametrize(
    ("latex", "expected"),
    [
        (r"\frac{45}{45+10} \approx 0{,}818", "45/(45 + 10) ≈ 0,818"),
        (r"\dfrac{\text{VP}}{\text{VP}+\text{FP}}", "VP/(VP + FP)"),
        (r"\frac{1}{\text{Précision}}", "1/Précision"),
        (r"F_1 = x^2 + x^{n+1} + u_n", "F₁ = x^2 + x^(n + 1) + u_n"),
        (r"\sqrt{2} - \sqrt{x+1}", "√2 − √(x + 1)"),
        (r"\frac{1}{2x} + \frac12 x", "1/(2x) + (1/2)x"),
        (r"\frac{\frac12}{\frac34}", "(1/2)/(3/4)"),
        (r"\left(\frac12\right)^2 - (-3)^2", "(1/2)^2 − (−3)^2"),
        (r"-\frac{1}{0{,}5} \times 2", "−1/0,5 × 2"),
        (r"\sqrt{2}x", "√2 x"),
        (r"\ln 2 + \sin(x)", "ln 2 + sin(x)"),
        (r"98\,\%", "98 %"),
        (r"12\,345", "12\u202f345"),
        (r"f'(x) < \bar x", "f′(x) < x̄"),
        (r"\overline{A}", "A\u0304"),
        (r"\overline{A \cap B}", "\u00a0\u0304(A ∩ B)"),
        (r"\widehat{AB}", "A\u0302B\u0302"),
        (r"|x| \text{ si } x", "|x| si x"),
        (r"[0;1[", "[0 ; 1["),
        (r"30{}^{\circ}", "30°"),
    ],
)
def test_math_is_written_on_one_line(latex, expected):
    assert format_plain_math(latex) == expected


def combine_formulas(children):
    forms = [
        (r"\frac{%s}{%s}", lambda a, b: a / b),
        (r"%s + %s", lambda a, b: a + b),
        (r"\left(%s\right) \times \left(%s\right)", lambda a, b: a * b),
        (r"\frac{%s}{7}\sqrt{%s}", lambda a, b: a / 7 * b**0.5),
        (r"3 \div \frac{%s}{%s}", lambda a, b: 3 * b / a),
        (r"\sqrt{%s}^{2}\frac{2}{%s}", lambda a, b: a * 2 / b),
    ]
    return st.builds(
        lambda form, a, b: (form[0] % (a[0], b[0]), form[1](a[1], b[1])),
        st.sampled_from(forms),
        children,
        children,
    )


@given(
    st.recursive(
        st.integers(1, 30).map(lambda n: (str(n), float(n))), combine_formulas, max_leaves=5
    )
)
def test_text_has_the_value_of_the_math(case):
    latex, value = case
    text = format_plain_math(latex).translate(str.maketrans("×÷", "*/"))
    text = re.sub(r"√(\d+)", r"√(\1)", text).replace("√", " sqrt")
    steps = (*sympy_parser.standard_transformations, sympy_parser.implicit_multiplication)
    read_back = sympy.parse_expr(text.replace("^", "**").strip(), transformations=steps)
    assert float(read_back) == pytest.approx(float(value))
