import unicodedata

import pytest
from pypdfium2 import PdfDocument

from grader.documents.formats.typst_compiler import compile_pdf
from grader.documents.formats.typst_math import convert_to_typst_math
from tests.documents.samples import FORMULAS, extract_page_texts, remove_whitespace
from tests.helpers import raises_error


def get_character_boxes(latex):
    """Return the left, bottom, right and top of each printed character."""
    text = PdfDocument(compile_pdf(convert_to_typst_math(latex, True), {}))[0].get_textpage()
    return {text.get_text_range(i, 1): text.get_charbox(i) for i in range(text.count_chars())}


@pytest.mark.parametrize("latex", FORMULAS)
def test_every_digit_is_printed(latex):
    expected = latex.replace(r"\hspace{1cm}", "")
    for display in (False, True):
        (text,) = extract_page_texts(compile_pdf(convert_to_typst_math(latex, display), {}))
        assert sorted(filter(str.isdigit, text)) == sorted(filter(str.isdigit, expected))


@pytest.mark.parametrize(
    ("latex", "expected"),
    [
        (r"\left[0;1\right[", "[0;1["),
        (r'\text{a"b \#c \$ \textbackslash{}}', "a”b#c$\\"),
        (r"x \# y \& z / 2", "x#y&z/2"),
        (r"\sin(x) \leq 1", "sin(x)≤1"),
    ],
)
def test_symbols_are_printed_literally(latex, expected):
    (text,) = extract_page_texts(compile_pdf(convert_to_typst_math(latex), {}))
    assert remove_whitespace(unicodedata.normalize("NFKC", text)) == expected


def test_a_decimal_comma_has_no_space_after_it():
    assert get_character_boxes("0{,}7")["7"][0] - get_character_boxes("0{,}7")[","][2] < 2
    assert get_character_boxes("0,7")["7"][0] - get_character_boxes("0,7")[","][2] > 2


def test_fractions_scripts_and_matrices_are_positioned_correctly():
    boxes = get_character_boxes(r"\frac{1}{2} 3^4_5 \begin{matrix}6&7\\8&9\end{matrix}")
    assert boxes["1"][1] > boxes["2"][3]
    assert boxes["4"][1] > boxes["3"][1] > boxes["5"][1]
    assert boxes["6"][2] < boxes["7"][0]
    assert boxes["6"][1] > boxes["8"][3]


def test_math_with_no_typst_equivalent_is_rejected():
    with raises_error("latex.unsupported_in_pdf"):
        convert_to_typst_math(r"\sideset{_a}{_b}\sum")
