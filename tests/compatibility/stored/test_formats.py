"""Files in each released format. They are never regenerated: every later release must open them."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from grader.gradebook.registry import load_entries
from grader.gradebook.repository import BuildSettings
from tests.helpers import run_successfully


def test_a_format_1_gradebook_is_marked_explained_and_rebuilt(working_directory, no_feedback):
    with closing(sqlite3.connect("gradebook.sqlite")) as connection:
        connection.executescript(Path(__file__).with_name("gradebook-1.sql").read_text("utf-8"))
    (copy,) = json.loads(run_successfully("grade", ".", "--json").out)
    marks = [copy["marks"][label] for label in ("3b", "3c", "3d", "3e", "2d")]
    assert [mark["typed"] for mark in marks] == ["0,6", "0,762", "0,671", "je ne sais pas", ""]
    assert [mark["credit"] for mark in marks] == [0, 1, 1, 0.5, 0.5]
    assert "Vu sur la copie" in run_successfully("explain", ".", "Élève Un", "3e").out
    assert "of which 0 new" in run_successfully("build", "controle", "--out", ".").out


@pytest.fixture
def marked_format_1(tmp_path, monkeypatch, no_feedback):
    """Format 1 gave full marks to `11/2` for 5, and sent `La réponse est 9` to review."""
    source = Path(__file__).with_name("marked-1")
    monkeypatch.chdir(tmp_path)
    with closing(sqlite3.connect("gradebook.sqlite")) as connection:
        connection.executescript((source / "gradebook.sql").read_text("utf-8"))
    Path("results").mkdir()
    shutil.copy(source / "grades.csv", "results")


def read_credits():
    copies = json.loads(run_successfully("grade", ".", "--json").out)
    return [[mark["credit"] for mark in copy["marks"].values()] for copy in copies]


def test_migration_keeps_format_1_marks_until_they_are_accepted(marked_format_1):
    grades = Path("results/grades.csv").read_bytes()
    listing = run_successfully("grade", ".").err
    assert "(Élève Un), 1a: correct 1/1 → wrong 0/1" in listing
    assert "(Élève Deux), 1b: review → correct 2/2" in listing
    assert Path("results/grades.csv").read_bytes() == grades
    assert read_credits() == [[1, 1, 1], [1, 0, 0]]
    assert "Marks changed: 2" in run_successfully("accept", ".").out
    assert read_credits() == [[0, 1, 1], [1, 1, 0]]


def test_migration_makes_one_backup_in_format_1(marked_format_1):
    run_successfully("explain", ".", "1")
    run_successfully("explain", ".", "2")
    (backup,) = Path("backups").iterdir()
    with closing(sqlite3.connect(backup)) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (1,)
        assert connection.execute("SELECT count(*) FROM submissions").fetchone() == (2,)


def test_migration_warns_once_of_marks_that_it_could_not_compare(marked_format_1):
    Path("results/grades.csv").unlink()
    run_successfully("explain", ".", "1")
    assert "results/grades.csv no longer held those marks" in run_successfully("grade", ".").err
    assert "no longer held" not in run_successfully("grade", ".").err


def test_a_rebuild_can_be_the_command_that_migrates(marked_format_1):
    Path("calculs.yaml").write_text("title: Calculs\nexercises: [entier]\n", "utf-8")
    parts = "".join(
        f"  {name}: {{ask: Combien ?, answer: {answer}, decimals: 0, points: {points}}}\n"
        for name, answer, points in (("a", 5, 1), ("b", 9, 2), ("c", 2, 1))
    )
    Path("entier.yaml").write_text(f"title: Calculs\nparts:\n{parts}", "utf-8")
    assert "would change 2 stored mark(s)" in run_successfully("build", "calculs", "--out", ".").err
    assert read_credits() == [[1, 1, 1], [1, 0, 0]]


def test_build_settings_keep_their_format_1_keys():
    stored = '{"seed":"1","formats":["pdf"],"templates":"t","separate":false,"has_roster":true}'
    settings = BuildSettings("1", ["pdf"], "t", separate=False, has_roster=True)
    assert BuildSettings.from_json(stored) == settings
    assert settings.to_json() == stored


def test_a_read_only_command_also_warns_and_registers(marked_format_1, data_directory):
    Path("results/grades.csv").unlink()
    assert "no longer held those marks" in run_successfully("explain", ".", "1").err
    assert [entry.directory for entry in load_entries()] == [str(Path.cwd())]
