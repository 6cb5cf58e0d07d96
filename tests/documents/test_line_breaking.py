import pytest

from grader.documents.line_breaking import split_members
from grader.documents.size_estimates import estimate_formula_width
from grader.text.latex_math import convert_to_mathml

SQUARES = " + ".join(rf"{{\left({n} - 44.5\right)}}^{{2}}" for n in range(30, 50))


@pytest.mark.parametrize(
    ("latex", "expected"),
    [
        (SQUARES, SQUARES),
        (rf"\frac{{{SQUARES}}}{{19}}", rf"\frac{{1}}{{19}} \times ({SQUARES})"),
        (rf"\sqrt{{{SQUARES}}}", f"[{SQUARES}]^{{1/2}}"),
        (rf"2 \times \left({SQUARES}\right)", rf"2 \times ({SQUARES})"),
        (rf"\frac{{2}}{{{SQUARES}}}", rf"((2) \div ({SQUARES}))"),
    ],
)
def test_a_long_member_is_split_into_short_valid_pieces(latex, expected):
    pieces = split_members([f"= {latex}"])
    assert all(estimate_formula_width(piece) < 40 and convert_to_mathml(piece) for piece in pieces)
    assert "".join(piece.removeprefix("{}") for piece in pieces) == f"= {expected}"


def test_a_short_member_and_a_matrix_stay_whole():
    members = ["= 1 + 2", rf"\begin{{pmatrix}} {SQUARES} \end{{pmatrix}}"]
    assert split_members(members) == members
