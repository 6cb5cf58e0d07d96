"""Help and usage errors, in the teacher's language."""

import re

import pytest

from tests.compatibility.public_interface import describe_commands
from tests.helpers import run_cli, run_successfully

COMMANDS = describe_commands()


@pytest.mark.parametrize(("language", "usage"), [("en", "Usage:"), ("fr", "Utilisation :")])
@pytest.mark.parametrize("command", COMMANDS)
def test_help_describes_every_option(monkeypatch, command, language, usage):
    monkeypatch.setenv("GRADER_LANGUAGE", language)
    help_text = run_successfully(command, "--help").out
    assert help_text.startswith(f"{usage} grader {command}")
    assert set(COMMANDS[command]["options"]) <= set(re.findall(r"--[\w-]+", help_text))


def test_the_main_help_lists_every_command_in_french(monkeypatch):
    monkeypatch.setenv("GRADER_LANGUAGE", "fr")
    help_text = run_successfully("--help").out
    assert re.findall(r"^  (\w+)  ", help_text, re.M) == list(COMMANDS)
    assert "Créer un sujet par élève" in help_text


@pytest.mark.parametrize(
    ("arguments", "english", "french"),
    [
        ("biuld", "there is no command 'biuld'; did you mean 'build'?", "vouliez-vous écrire « build »"),
        ("build", "SHEET is missing", "il manque SHEET"),
        ("export a", "--to is missing", "il manque --to"),
        ("build a --rooster b", "did you mean '--roster'?", "l’option --rooster n’existe pas"),
        ("build a --roster", "lacks its value; see `grader build --help`", "il lui manque sa valeur"),
        ("build a --copies many", "a whole number, 0 or more", "un nombre entier au moins égal à 0"),
        ("export a --to qti --variants 0", "from 1 to 1000", "de 1 à 1000"),
        ("new --language de", "it must be: fr|en", "il faut : fr|en"),
        ("excuse out Léa Martin", "there are too many arguments", "il y a trop d’arguments"),
    ],
)  # fmt: skip
def test_a_usage_error_names_its_cause(monkeypatch, arguments, english, french):
    for language, expected in (("en", english), ("fr", french)):
        monkeypatch.setenv("GRADER_LANGUAGE", language)
        result = run_cli(*arguments.split())
        assert result.status == 2 and expected in result.err
