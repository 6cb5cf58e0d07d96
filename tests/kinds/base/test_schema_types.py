import pytest

from grader.catalogue import format_message
from tests.helpers import load_inline_exercise, raises_error


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ({"points": "deux"}, "field.not_number"),
        ({"points": "1,5"}, "field.decimal_comma"),
        ({"points": 1001}, "field.out_of_range"),
        ({"percent": "parfois"}, "field.not_boolean"),
        ({"ask": ["a", "b"]}, "field.not_scalar"),
        ({"kind": "expression", "variables": ["2x"]}, "field.invalid_name"),
    ],
)
def test_an_invalid_scalar_gives_an_error_in_both_languages(keys, code):
    with raises_error(code) as raised:
        load_inline_exercise({"parts": {"a": {"answer": 1, **keys}}})
    message = raised.value.messages[0]
    assert format_message(message, "en") != format_message(message, "fr")


def test_a_decimal_comma_is_corrected_in_the_hint():
    with raises_error("field.decimal_comma") as raised:
        load_inline_exercise(
            "parameters:\n  a:\n    min: 12,5\n    max: 20\nparts: {p: {answer: a}}"
        )
    assert format_message(raised.value.messages[0], "en").endswith(
        "inline.yaml:3: '12,5' is not a number; write it with a decimal point: 12.5"
    )
