import pytest

from grader.engine.copy_generator import CopyGenerator
from grader.engine.rebuild_compatibility import check_rebuild_compatibility
from tests.documents.classes import make_sheet
from tests.helpers import raises_error

EXERCISE = {
    "language": "fr",
    "parameters": {"n": {"min": 1, "max": 9}},
    "quantities": {"m": "2 * n"},
    "statement": "On a << m >>.",
    "parts": {"a": {"answer": "m"}},
}


def check_edit(edit):
    variants = CopyGenerator(make_sheet("x", x=EXERCISE), "1").generate_variants()
    check_rebuild_compatibility(make_sheet("x", x=EXERCISE | edit), [variants])


@pytest.mark.parametrize(
    ("edit", "code"),
    [
        ({"parameters": {"n": {"one_of": [1]}, "k": {"one_of": [1]}}}, "rebuild.parameter_changed"),
        ({"parts": {"b": {"answer": "m"}}}, "rebuild.parts_changed"),
        ({"language": "en"}, "rebuild.language_changed"),
        ({"quantities": {"m": "3 * n"}}, "rebuild.value_changed"),
        ({"parts": {"a": {"kind": "set", "answer": "m"}}}, "rebuild.kind_changed"),
        ({"parts": {"a": {"answer": "m", "percent": True}}}, "rebuild.in_part"),
    ],
)
def test_only_an_edit_that_keeps_the_printed_copies_is_accepted(edit, code):
    check_edit({"statement": "Soit << m >>.", "parts": {"a": {"answer": "m + 1"}}})
    with raises_error("rebuild.incompatible") as raised:
        check_edit(edit)
    assert [message.parameters["reason"].code for message in raised.value.messages] == [code]
