"""Loading of an exercise with error recovery, so that one run reports as many errors as possible.

After each failed attempt, misspelt keys are corrected and invalid entries are replaced by stubs.
"""

from collections.abc import Iterator

from msgspec import Struct, field

from grader.errors import InputError
from grader.kinds.base.schema_types import LocatedString, make_located_string
from grader.messages import SourceLocation
from grader.spec.error_collection import collect_errors
from grader.spec.exercise import Exercise, build_exercise
from grader.spec.models import MAX_PARTS
from grader.spec.source_files import SourceFiles
from grader.spec.yaml_loader import YamlList, YamlMapping, YamlNode, parse_yaml

_MAX_ATTEMPTS = 12
_STUBS = {"parameters": "{one_of: [1]}", "quantities": "1", "parts": "{answer: 1}"}
_OPTIONAL_KEYS = ("title", "statement", "require", "language")
_UNKNOWN_NAME_CODES = ("exercise.unknown_name", "exercise.unknown_name_in_import")
# The errors that a stub cannot cause. Once there is a stub, no others are reported.
_STUB_INDEPENDENT_CODES = (
    *_UNKNOWN_NAME_CODES,
    "exercise.circular_definition",
    "exercise.unknown_function",
    "exercise.unknown_kind",
    "exercise.unknown_quantity",
    "keys.unknown",
    "placeholder.unknown_filter",
)


class RecoveredExercise(Struct):
    """The errors of a file, and its exercise if recovery succeeded.

    If `has_stubs`, the exercise's values are not those that the teacher meant.
    """

    exercise: Exercise | None = None
    errors: list[InputError] = field(default_factory=list)
    has_stubs: bool = False


def load_with_error_recovery(
    data: YamlMapping, name: str, sources: SourceFiles
) -> RecoveredExercise:
    """Load exercise `name`, collecting its errors. Mutates `data`: invalid entries become stubs."""
    result = RecoveredExercise()
    for _ in range(_MAX_ATTEMPTS):
        errors: list[InputError] = []
        with collect_errors(errors):
            result.exercise = build_exercise(data, name, sources)
        reported = {error.message for error in result.errors}
        new_errors = [error for error in errors if error.message not in reported]
        result.errors += [
            error
            for error in new_errors
            if not result.has_stubs or error.code in _STUB_INDEPENDENT_CODES
        ]
        files = {error.location and error.location.file for error in errors}
        if not new_errors or files != {data.location.file}:
            break
        for error in errors:
            if not _correct_misspelt_key(error, data):
                result.has_stubs = True
                if not _insert_stub(error, data):
                    return result
    return result


def load_formulas_with_error_recovery(
    data: YamlMapping, name: str, sources: SourceFiles
) -> RecoveredExercise:
    """Load a formula file as an exercise that asks for its quantities. Mutates `data`.

    Unknown names are not errors, since the exercises that use the file define them.
    """
    quantities = data["quantities"]
    keys = [*filter(str.isidentifier, quantities)] if isinstance(quantities, YamlMapping) else []
    parts = ", ".join(f"{key}: {{answer: {key}}}" for key in keys[:MAX_PARTS]) or "a: {answer: 1}"
    data[make_located_string("parts", data.location)] = _parse_node(f"{{{parts}}}", data.location)
    result = load_with_error_recovery(data, name, sources)
    errors = [error for error in result.errors if error.code not in _UNKNOWN_NAME_CODES]
    return RecoveredExercise(result.exercise, errors, has_stubs=True)


def _correct_misspelt_key(error: InputError, data: YamlMapping) -> bool:
    """Rename the key that `error` reports as unknown to its suggestion. Return whether it did."""
    if error.code != "keys.unknown" or not (suggestion := error.parameters["suggestion"]):
        return False
    for mapping in _iter_mappings(data):
        for key in _list_keys(mapping):
            is_misspelt = key == error.parameters["key"] and key.location == error.location
            if is_misspelt and suggestion not in mapping:
                mapping[make_located_string(suggestion, key.location)] = mapping.pop(key)
                return True
    return False


def _insert_stub(error: InputError, data: YamlMapping) -> bool:
    """Replace the entry of `data` that caused `error` by a stub. Return whether it could."""
    if error.code in _UNKNOWN_NAME_CODES:
        _add_stub_parameter(error.parameters["name"], data)
        return True
    section = _find_enclosing_key(data, error.line)
    if section is None or (error.code == "keys.missing" and error.location == data.location):
        return False
    if section in _OPTIONAL_KEYS:
        data[section] = make_located_string("", section.location)
        return True
    entries = data[section]
    if section not in _STUBS or not isinstance(entries, YamlMapping):
        return False
    key = _find_enclosing_key(entries, error.line)
    # A group of linked parameters defines names that a stub would not.
    if key is None or not key.isidentifier() or _is_linked_group(entries[key]):
        return False
    entries[key] = _parse_node(_STUBS[section], key.location)
    return True


def _add_stub_parameter(name: str, data: YamlMapping) -> None:
    location = data.location
    key = make_located_string("parameters", location)
    parameters = data.setdefault(key, _parse_node("{}", location))
    assert isinstance(parameters, YamlMapping)
    parameters[make_located_string(name, location)] = _parse_node(_STUBS["parameters"], location)


def _is_linked_group(entry: YamlNode) -> bool:
    cases = entry.get("one_of") if isinstance(entry, YamlMapping) else None
    return isinstance(cases, YamlList) and any(isinstance(case, YamlMapping) for case in cases)


def _iter_mappings(node: YamlNode) -> Iterator[YamlMapping]:
    """Yield the mappings in `node` at any depth, outermost first."""
    if isinstance(node, YamlMapping):
        yield node
    if not isinstance(node, LocatedString):
        for child in node.values() if isinstance(node, YamlMapping) else node:
            yield from _iter_mappings(child)


def _list_keys(mapping: YamlMapping) -> list[LocatedString]:
    return [key for key in mapping if isinstance(key, LocatedString)]


def _find_enclosing_key(mapping: YamlMapping, line: int) -> LocatedString | None:
    """Return the last key of `mapping` that starts on or before `line`, or None."""
    keys = [key for key in _list_keys(mapping) if (key.location.line or 0) <= line]
    return max(keys, key=lambda key: key.location.line or 0, default=None)


def _parse_node(source: str, location: SourceLocation) -> YamlNode:
    """Parse the YAML value `source` as if it were written at `location`."""
    padding = "\n" * ((location.line or 1) - 1)
    return parse_yaml(f"{padding}value: {source}", location.file)["value"]
