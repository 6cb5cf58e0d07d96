import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

import grader
from grader.catalogue import format_message
from tests.helpers import load_inline_exercise, raises_error
from tests.spec.helpers import PART, raises_first_error

TOO_MANY_PARTS = "parts:\n" + "".join(f"  p{index}: {{answer: 1}}\n" for index in range(53))
VALIDATION_ERRORS = [
    ("parts:\n  a:\n    answer: 1\n    tolerence: 1", 4, "keys.unknown", {"key": "tolerence", "suggestion": "tolerance"}),
    ("parts:\n  a:\n    anwser: 1", 3, "keys.unknown", {"suggestion": "answer"}),
    ("parts:\n  a:\n    choices: []\n    answer: 1", 3, "keys.misplaced", {"key": "choices"}),
    (PART + "<<: {title: a}", 2, "keys.unknown", {"key": "<<"}),
    ("title: a", 1, "keys.missing", {"key": "parts"}),
    (PART + "quantities:\n  x: {is: 1, within: [0]}", 3, "keys.missing_item", {"key": "within"}),
    (PART + "language: de", 2, "keys.unknown_option", {"value": "de", "options": ["fr", "en"]}),
    (PART + "language: [fr]", 2, "keys.expected_option", {"options": ["fr", "en"]}),
    (PART + "parameters:\n  n: 3", 3, "exercise.parameter_shape", {}),
    ("parts:\n  a:", 2, "keys.expected_mapping", {"key": "a", "example": "answer"}),
    ("parts:\n  a: {kind: choice, choices: [oui, non]}", 2, "keys.expected_mappings", {"example": "say"}),
    ("parts: [a, b]", 1, "keys.expected_named_entries", {"key": "parts"}),
    (PART + "parameters:\n  n: {one_of: 3}", 3, "keys.expected_list", {"key": "one_of"}),
    ("parts:\n  a: {answer: 1, decimals: deux}", 2, "keys.expected_integer", {"key": "decimals"}),
    ("parts:\n  a: {answer: 1, decimals: 99}", 2, "keys.too_large", {"key": "decimals"}),
    (PART + "parameters:\n  n: {min: 1, max: 2, length: 0}", 3, "keys.too_small", {"limit": 1}),
    ("parts: {}", 1, "keys.too_few_items", {"key": "parts", "limit": 1}),
    (TOO_MANY_PARTS, 1, "keys.too_many_items", {"key": "parts", "limit": 52}),
    ("parts:\n  a: {kind: choise}", 2, "exercise.unknown_kind", {"suggestion": "choice"}),
    (PART + "format: 2", 2, "exercise.unsupported_format", {"version": "2"}),
    (PART + "parameters:\n  n: {min: 5, max: 1}", 3, "exercise.empty_range", {}),
    (PART + "parameters:\n  n: {min: '0,5', max: 1}", 3, "field.decimal_comma", {"corrected": "0.5"}),
    (PART + "parameters:\n  n:\n    min: 12,5\n    max: 20", 4, "field.decimal_comma", {"corrected": "12.5"}),
    ("parts:\n  a:\n    answer: 2x", 3, "formula.implicit_product", {"formula": "2x"}),
]  # fmt: skip
FULL_EXERCISE = """
statement: << f >>
variables: {x: real}
parameters: {n: {min: 1, max: 9, length: 2}, group: {one_of: [{m: 1}, {m: {one_of: [2]}}]}}
quantities: {q: {is: m, within: [0, 9], mistakes: [{is: 0, why: a}]}}
figures: {f: {alt: a, plot: [{bars: n}]}}
parts:
  a: {answer: q, decimals: 1, form: decimal}
  b: {kind: choice, show: 2, choices: [{say: a, right: true}, {say: b}]}
  c: {kind: table, cells: [[1, {answer: 2}]]}
  d: {kind: open, rubric: [{say: a, points: 1}]}
"""
YAML_VALUES = st.recursive(
    st.sampled_from(["", "word", "0", "-1", "1.5", "1,5", "9999"]),
    lambda children: (
        st.lists(children, max_size=2)
        | st.dictionaries(st.sampled_from(["is", "min", "one_of", "xyz"]), children, max_size=2)
    ),
    max_leaves=3,
)


def iter_mappings(node):
    if isinstance(node, dict):
        yield node
    if isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from iter_mappings(child)


@pytest.mark.parametrize(("source", "line", "code", "parameters"), VALIDATION_ERRORS)
def test_an_invalid_key_or_value_has_its_code_and_line(source, line, code, parameters):
    with raises_first_error(line, code, **parameters):
        load_inline_exercise(source)


def test_an_unknown_key_of_a_part_lists_the_keys_of_its_kind():
    with raises_error("keys.unknown") as raised:
        load_inline_exercise("parts: {a: {answer: 1, xyz: 3}}")
    keys = raised.value.messages[0].parameters["keys"]
    assert "decimals" in keys and "up_to_constant" not in keys


def test_empty_sections_and_an_uppercase_kind_are_accepted():
    exercise = load_inline_exercise(
        "parameters:\nrequire:\nparts:\n  a: {kind: OPEN}\n  b:\n    answer: 1\n    mistakes:"
    )
    assert [part.kind for part in exercise.parts.values()] == ["open", "number"]


@given(st.data())
def test_any_value_under_any_key_loads_or_has_a_message_in_both_languages(data):
    document = yaml.safe_load(FULL_EXERCISE)
    mapping = data.draw(st.sampled_from(list(iter_mappings(document))))
    mapping[data.draw(st.sampled_from([*mapping, "", "<", "xyz"]))] = data.draw(YAML_VALUES)
    try:
        load_inline_exercise(document)
    except grader.GraderError as error:
        for message in error.messages:
            assert message.code != "keys.invalid"
            assert format_message(message, "fr") != format_message(message, "en")


def test_the_exercise_with_every_section_is_valid():
    assert list(load_inline_exercise(FULL_EXERCISE).parts) == ["a", "b", "c", "d"]
