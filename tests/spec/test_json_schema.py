import json

import pytest
import yaml
from jsonschema import Draft202012Validator

from grader.paths import EXERCISES, TEMPLATES
from grader.spec.json_schema import generate_json_schema
from grader.spec.source_files import list_yaml_files
from tests.helpers import EXAMPLES, load_inline_exercise, raises_error
from tests.spec.helpers import PART

SOURCES = [
    (PART + "parameters:\nrequire: 1 > 0\nuse: formulas\nlanguage: EN\ntitle: 2027", None),
    (PART + "quantities: {x: 1/3, y: 2, z: {is: x, within: [0, 1/2]}}\nvariables: [t]", None),
    (PART + "parameters: {n: {min: 1/2, max: 3.5}, m: {one_of: [1, un, true]}}", None),
    ("parts: {a: {answer: 1, decimals: '2', percent: oui, tolerance: 2%}}", None),
    ("parts: {a: {kind: CHOICE, choices: [{say: Yes, right: true}, {say: 2}]}}", None),
    ("parts: {a: {answer: 1, tolerence: 1}}", "keys.unknown"),
    ("parts: {a: {answer: 1, percent: perhaps}}", "field.not_boolean"),
    ("parts: {a: {answer: 1, decimals: 99}}", "keys.too_large"),
    ("parts: {a: {kind: choise, answer: 1}}", "exercise.unknown_kind"),
    (PART + "titel: a", "keys.unknown"),
    (PART + "parameters: {n: {min: un, max: 3}}", "field.not_number"),
    (PART + "parameters: {n: {min: 1, max: 3, setp: 1}}", "keys.unknown"),
    ("title: a", "keys.missing"),
]


@pytest.fixture(scope="module")
def validator():
    schema = json.loads(generate_json_schema())
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


def test_every_bundled_file_is_valid(validator):
    for path in (
        list_yaml_files(EXERCISES)
        + list_yaml_files(EXAMPLES)
        + list_yaml_files(TEMPLATES / "starter")
    ):
        assert validator.is_valid(yaml.load(path.read_text("utf-8"), yaml.CSafeLoader)), path


@pytest.mark.parametrize(("source", "error_code"), SOURCES)
def test_the_schema_and_the_loader_agree(validator, source, error_code):
    assert validator.is_valid(yaml.safe_load(source)) == (error_code is None)
    if error_code is None:
        load_inline_exercise(source)
    else:
        with raises_error(error_code):
            load_inline_exercise(source)
