import pytest

from grader.cli.main import app
from grader.services.authoring.library import list_entries, search_entries
from grader.spec.exercise import load_exercise
from grader.spec.fingerprints import compute_fingerprints
from grader.spec.source_files import SourceFiles

EXERCISE = """\
title: Théorème de Zénon
parameters: {a: {min: 2, max: 900}}
parts:
  double: {answer: 2 * a}
"""
LABELLED = (
    "subject: Géométrie\nlevel: Première\nskills: [Calculer une hypoténuse]\n"
    + EXERCISE.replace("2 * a}", "2 * a, skills: doubler}")
)


@pytest.fixture
def directory(tmp_path, monkeypatch):
    (tmp_path / "chapitre").mkdir()
    (tmp_path / "chapitre/flèche.yaml").write_bytes(LABELLED.encode("cp1252"))
    (tmp_path / "plain.yml").write_text(EXERCISE, "utf-8")
    (tmp_path / "broken.yaml").write_text("parts: [{", "utf-8")
    (tmp_path / "binary.yaml").write_bytes(b"\0\1\2")
    (tmp_path / "settings.yaml").write_text("title: Zénon", "utf-8")
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_own_entries_come_first_and_other_files_are_skipped(directory):
    first, second, third, *_ = list_entries(directory)
    assert (first.name, second.name, third.is_bundled) == ("chapitre/flèche", "plain", True)
    assert (first.subject, first.level, first.language) == ("Géométrie", "Première", "fr")
    assert first.skills == ("Calculer une hypoténuse", "doubler")


@pytest.mark.parametrize(
    ("words", "subject", "level", "expected"),
    [
        (["ZENON"], "", "", ["chapitre/flèche", "plain"]),
        (["zénon", "hypotenuse"], "", "", ["chapitre/flèche"]),
        (["zenon doubler"], "geometrie", "PREMIERE", ["chapitre/flèche"]),
        (["zenon"], "", "seconde", []),
    ],
)
def test_search_ignores_case_and_accents(directory, words, subject, level, expected):
    matches = search_entries(list_entries(directory), words, subject, level)
    assert [entry.name for entry in matches] == expected


def test_list_command_searches_the_working_directory(directory, capsys):
    app(["list", "zenon", "--level", "premiere"], standalone_mode=False)
    assert capsys.readouterr().out == "chapitre/flèche  Théorème de Zénon  [Géométrie, Première]\n"


def test_search_keys_change_no_fingerprint(directory):
    plain = load_exercise("plain", SourceFiles())
    (directory / "plain.yml").write_text(LABELLED, "utf-8")
    labelled = load_exercise("plain", SourceFiles())
    assert compute_fingerprints(labelled) == compute_fingerprints(plain)
    assert labelled.parts["double"].skills == ("doubler",)
