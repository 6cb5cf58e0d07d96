import pytest

from grader.documents.size_estimates import estimate_formula_width, is_brief
from tests.documents.samples import render_rich_text

ROW = "| 12 | 34 |\n"


@pytest.mark.parametrize(
    ("latex", "characters"),
    [
        (r"\text{Rappel}", 6),
        (r"\approx 0{,}818", 7),
        (r"= \frac{45}{45 + 10}", 8),
        (r"\frac{\text{VP} + \text{FN}}{2}", 6),
        (r"\frac{\frac{1}{23}}{\sqrt{456}}", 5),
    ],
)
def test_a_fraction_is_as_wide_as_its_longer_term(latex, characters):
    assert estimate_formula_width(latex) == characters


@pytest.mark.parametrize(
    ("text", "brief"),
    [
        ("Un **modèle** donne $x = 3$.\n\n| a | b |\n|-|-|\n" + 2 * ROW, True),
        ("| a | b |\n|-|-|\n" + 12 * ROW, False),
        ("| a | b |\n|-|-|\n| " + "mot " * 30 + "| 1 |", False),
        ("mot " * 200, False),
        ("Mot.\n\n" * 12, False),
        (r"$$\begin{matrix}1\\2\end{matrix}$$", False),
    ],
)
def test_only_a_few_ordinary_lines_are_brief(text, brief):
    assert is_brief(render_rich_text(text)) == brief
