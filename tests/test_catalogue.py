"""The message catalogues agree with each other and with the code that uses them."""

import ast
import pickle
import re
from pathlib import Path
from string import Formatter

import pytest
import yaml

from grader.catalogue import format_message, get_teacher_language
from grader.errors import InputError
from grader.messages import Message, SourceLocation
from grader.paths import TEMPLATES

PACKAGE = Path(__file__).parents[1] / "grader"
SOURCES = {path: path.read_text("utf-8") for path in PACKAGE.rglob("*.py")}


def load_catalogue(language):
    return {
        f"{path.stem}.{name}": entry
        for path in (TEMPLATES / "messages" / language).glob("*.yaml")
        for name, entry in yaml.load(path.read_text("utf-8"), yaml.BaseLoader).items()
    }


ENGLISH, FRENCH = load_catalogue("en"), load_catalogue("fr")


def iter_patterns(entry, skipped_field=None):
    if isinstance(entry, str):
        yield entry
        return
    for field, value in entry.items():
        assert field in ("text", "hint", "cli_hint", "one", "other")
        if field != skipped_field:
            yield from iter_patterns(value)


def list_placeholders(entry):
    parsed = (field for pattern in iter_patterns(entry) for field in Formatter().parse(pattern))
    return {name for _, name, _, _ in parsed if name is not None}


def iter_message_calls():
    """Yield (location, code, parameter names) for each message built from a literal code."""
    for path, source in SOURCES.items():
        for node in ast.walk(ast.parse(source)):
            match node:
                case ast.Call(ast.Name(name), [ast.Constant(str(code)), *_], keywords) if (
                    re.fullmatch(
                        r"Message|\w+Error|translate|print_message|make_validation_error", name
                    )
                    and re.fullmatch(r"\w+\.\w+", code)
                ):
                    yield f"{path.name}:{node.lineno}", code, {keyword.arg for keyword in keywords}


def test_both_languages_have_the_same_codes_and_placeholders():
    assert {code: list_placeholders(entry) for code, entry in FRENCH.items()} == {
        code: list_placeholders(entry) for code, entry in ENGLISH.items()
    }


def test_each_message_in_the_source_has_an_entry_and_its_parameters():
    mismatches = [
        (location, code)
        for location, code, names in iter_message_calls()
        if code not in ENGLISH
        or (None not in names and not list_placeholders(ENGLISH[code]) <= names)
    ]
    assert not mismatches


@pytest.mark.parametrize("catalogue", [ENGLISH, FRENCH], ids=["en", "fr"])
def test_only_command_line_texts_name_an_option(catalogue):
    assert not [
        code
        for code, entry in catalogue.items()
        if not code.startswith(("cli", "help"))
        and any(re.search(r"(?<![\w-])--[a-z]", text) for text in iter_patterns(entry, "cli_hint"))
    ]


def test_only_the_interfaces_format_messages():
    importers = {
        path.relative_to(PACKAGE).parts[0]
        for path, source in SOURCES.items()
        if re.search(r"import.*\bcatalogue\b|grader\.catalogue import", source)
    }
    assert importers <= {"cli", "web", "errors.py"}


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"GRADER_LANGUAGE": "fr", "LANG": "en_GB.UTF-8"}, "fr"),
        ({"GRADER_LANGUAGE": "en", "LANG": "fr_FR.UTF-8"}, "en"),
        ({"LANG": "fr_CA.UTF-8"}, "fr"),
        ({"LC_ALL": "C", "LANG": "fr_FR.UTF-8"}, "en"),
        ({"LANG": "de_DE.UTF-8"}, "en"),
    ],
)
def test_the_language_is_the_variable_or_else_the_system(monkeypatch, variables, expected):
    for name in ("GRADER_LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert get_teacher_language() == expected


def test_a_suggestion_replaces_the_hint():
    location, parameters = SourceLocation("a.yaml", 3), {"name": "rapel", "parts": ["a", "b"]}
    message = Message("api.unknown_part", location, suggestion=None, **parameters)
    assert format_message(message, "en") == "a.yaml:3: there is no part 'rapel'; use one of: a, b"
    message = Message("api.unknown_part", location, suggestion="rappel", **parameters)
    assert format_message(message, "fr").endswith("; vouliez-vous écrire « rappel » ?")


def test_an_error_survives_pickling():
    error = InputError("api.missing_values", SourceLocation("a.yaml"), names=["a"])
    assert pickle.loads(pickle.dumps(error)).message == error.message
