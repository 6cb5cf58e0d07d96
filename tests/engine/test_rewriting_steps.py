"""The intermediate members of limits, rewritings, sums and equations."""

import pytest

from grader.text.latex_math import convert_to_mathml
from grader.text.plain_math import format_plain_math
from tests.kinds.verdict_cases import solve_part

CASES = [
    ("answer: 'limit((x^2 - 9)/(x - 3), x, 3)'", "lim_(x → 3)(x + 3) = 6"),
    ("answer: 'limit(x - 3*ln(x), x, inf)'", "x(1 − (3 ln(x))/x) = +∞"),
    ("answer: 'limit(sqrt(x^2 + 2*x) - x, x, inf)'", "2x/(√(x^2 + 2x) + x)"),
    ("answer: 'limit((exp(x) + 3)/(exp(x) - 2), x, inf)'", "(1 + 3e^(−x))/(1 − 2e^(−x))"),
    ("answer: 'limit(sin(3*x)/(2*x), x, 0)'", "u′(0)/(v′(0)) = 3/2"),
    (
        "kind: expression, answer: 2*x^2 - 12*x + 13, form: canonical",
        "2(x^2 − 6x) + 13 = 2((x − 3)^2 − 9) + 13 = 2(x − 3)^2 − 5",
    ),
    (
        "kind: expression, answer: 5/(x + 1) - 7/(x - 6), form: fraction",
        "(5(x − 6) − 7(x + 1))/((x + 1)(x − 6))",
    ),
    ("kind: expression, answer: 1/x + 2/x^2 - 3, form: fraction", "(x + 2 − 3x^2)/(x^2)"),
    ("kind: expression, answer: ((2 + x)^2 - 4)/x, form: expanded", "x(x + 4)/x = x + 4"),
    ("answer: 5/6 - 7/15, form: fraction", "25/30 − 14/30 = 11/30"),
    ("answer: sqrt(28) + 5*sqrt(63), form: exact", "2√7 + 5 × 3√7 = 17√7"),
    ("answer: 'mod(3^2027, 7)'", "3^2027 = (3^6)^337 × 3^5 ≡ 3^5"),
    ("answer: 'mod(252, 90)'", "252 = 90 × 2 + 72"),
    ("kind: set, answer: 'solve(4.905*x^2 - 12*x - 9, x)'", "S ≈ {−0.6019, 3.0484}"),
    ("answer: 15*sin(35*pi/180)", "15 × sin(35°)"),
    ("answer: 'sum(3*2^k, k, 0, 11)'", "3 × (1 − 2^12)/(1 − 2)"),
    ("answer: 'sum(3*k + 1, k, 1, 20)'", "20 × (4 + 61)/2 = 650"),
    ("answer: 'sum((2/5)^k, k, 0, inf)', form: exact", "1/(1 − 2/5) = 5/3"),
    ("kind: set, answer: 'solve(ln(x) + ln(x + 1) == ln(6), x)'", "x(x + 1) = 6"),
    ("kind: set, answer: 'solve(4*x^3 == 4000, x)'", "x^3 = 1000"),
    (
        "kind: set, answer: solutions(2*sin(2*x - pi/3) == 1 and 0 <= x < pi)",
        "x = π/4 + πk or x = 7π/12 + πk",
    ),
]


@pytest.mark.parametrize(("part", "expected"), CASES)
def test_the_steps_show_the_intermediate_member(part, expected):
    steps = solve_part(f"{{{part}}}", "en").key("a").steps
    assert all(convert_to_mathml(member) for step in steps for member in step.members)
    assert expected in "\n".join(format_plain_math(" ".join(step.members)) for step in steps)
