"""The preview of a number keeps the form in which it was typed."""

import pytest

from grader.kinds.numeric.preview import format_parsed_number
from grader.kinds.numeric.scalars import format_scalar, parse_scalar
from grader.kinds.parsing.number_answer import parse_number


@pytest.mark.parametrize(
    ("text", "language", "expected"),
    [
        ("11/2", "fr", "11/2 = 5,5"),
        ("22/4", "en", "22/4 = 5.5"),
        ("-2/6", "fr", "−2/6 ≈ −0,333333"),
        ("sqrt(2)", "en", "√2 ≈ 1.414214"),
        ("8.07e22", "en", "8.07 × 10²²"),
        ("-8,070E-22", "fr", "−8,070 × 10⁻²²"),
        ("80,7×10^21", "fr", "8,07 × 10²²"),
        ("1" + "/1" * 50, "en", "1"),
        ("0e5", "en", "0"),
        ("0.50", "fr", "0,50"),
        ("-1200", "en", "−1200"),
        ("12.50%", "en", "12.50%"),
        ("3/4 %", "en", "0.75%"),
    ],
)
def test_the_preview_keeps_the_typed_form(text, language, expected):
    assert format_parsed_number(parse_number(text, language), language) == expected


def test_a_percentage_inside_a_formula_is_printed():
    assert format_scalar(parse_scalar("2*5%", "en"), "en", "text") == "(2 × 5)%"
