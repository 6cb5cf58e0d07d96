from decimal import ROUND_DOWN, ROUND_HALF_UP, Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.maths.formatting.expressions import format_exact
from grader.maths.formatting.numbers import format_trimmed_decimal
from grader.maths.numeric.literals import parse_fraction
from grader.maths.numeric.rational import to_rational
from grader.maths.numeric.rounding import round_decimal


@given(st.decimals(-(10**6), 10**6, places=5), st.integers(-3, 5))
def test_rounding_agrees_with_the_decimal_module(value, decimal_places):
    step = Decimal(1).scaleb(-decimal_places)
    assert round_decimal(to_rational(value), decimal_places) == to_rational(
        value.quantize(step, ROUND_HALF_UP)
    )
    assert round_decimal(to_rational(value), decimal_places, truncate=True) == to_rational(
        value.quantize(step, ROUND_DOWN)
    )


@pytest.mark.parametrize(
    ("value", "language", "style", "expected"),
    [
        ("3/4", "fr", "text", "0,75"),
        ("3/4", "fr", "latex", "0{,}75"),
        ("-1/3", "en", "latex", r"-\frac{1}{3}"),
        ("2027", "fr", "text", "2027"),
        ("-12345.5", "fr", "text", "−12\u202f345,5"),
        ("-12345.5", "fr", "typed", "-12345,5"),
        ("12345.5", "en", "text", "12,345.5"),
    ],
)
def test_a_rational_prints_in_the_style_of_its_language(value, language, style, expected):
    assert format_exact(parse_fraction(value), language, style) == expected


def test_only_a_rounded_value_keeps_trailing_zeros():
    assert format_trimmed_decimal(parse_fraction("0.8"), 3, "fr") == "0,8"
    assert format_trimmed_decimal(parse_fraction("0.7999"), 3, "fr") == "0,800"
    assert format_trimmed_decimal(parse_fraction("-0.0001"), 3, "fr") == "0,000"
