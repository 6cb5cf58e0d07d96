"""A crash, a full disk or a locked file loses nothing and leaves no outdated result."""

import errno
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.helpers import run_cli, run_successfully, write_table

# Runs the command, and exits without cleanup at the first call of the named method.
CRASH_SCRIPT = """
import os, sys, pathlib
from grader.gradebook.repository import Gradebook
from grader.cli.main import main
owner, name = sys.argv.pop(1).split(".")
setattr({"Gradebook": Gradebook, "Path": pathlib.Path}[owner], name, lambda *a: os._exit(9))
main()
"""


@pytest.fixture
def assessment(built_assessment):
    """One copy is marked, and b.csv holds another."""
    built_assessment.import_rows("a.csv", {"copy": built_assessment.codes[0], "3b": "0,842"})
    write_table(Path("b.csv"), [{"copy": built_assessment.codes[1], "3b": "0,842"}])
    return built_assessment


@pytest.mark.parametrize(
    ("crash_method", "expected_copy_count"),
    [("Gradebook.list_decisions", 1), ("Gradebook.commit", 1), ("Path.replace", 2)],
)
def test_a_kill_leaves_all_or_nothing_and_no_stale_results(
    assessment, crash_method, expected_copy_count
):
    grades = assessment.directory / "results/grades.csv"
    before = grades.read_bytes()
    command = [
        sys.executable,
        "-c",
        CRASH_SCRIPT,
        crash_method,
        "grade",
        assessment.directory,
        "b.csv",
    ]
    assert subprocess.run(command, check=False).returncode == 9
    assert not grades.exists() or (expected_copy_count == 1 and grades.read_bytes() == before)
    assert len(assessment.grade_as_json()) == expected_copy_count
    assert (grades.read_bytes() == before) == (expected_copy_count == 1)
    assert not (assessment.directory / "backups").exists()


def test_a_full_disk_while_writing_files_changes_nothing(assessment, monkeypatch):
    before, write = assessment.read_files(), Path.write_bytes

    def write_partially(path, data):
        write(path, data[:10])
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", write_partially)
    result = run_cli("grade", assessment.directory, "b.csv")
    assert result.status and "No space left" in result.err
    assert assessment.read_files() == before


def test_a_full_disk_while_writing_the_gradebook_changes_nothing(assessment, monkeypatch):
    write_table(Path("b.csv"), [{"copy": assessment.codes[1], "2d": "long " * 3000}])
    before, connect = assessment.read_files(), sqlite3.connect

    def connect_with_page_limit(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.execute("PRAGMA max_page_count = 1")
        return connection

    monkeypatch.setattr(sqlite3, "connect", connect_with_page_limit)
    result = run_cli("grade", assessment.directory, "b.csv")
    assert result.status and "disk is full" in result.err
    assert assessment.read_files() == before


def test_a_file_held_open_as_on_windows_changes_nothing(assessment, monkeypatch):
    before, rename = assessment.read_files(), Path.rename

    def rename_unless_locked(path, target):
        if path.name == "grades.xlsx":
            raise PermissionError(errno.EACCES, "The file is in use")
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", rename_unless_locked)
    result = run_cli("grade", assessment.directory, "b.csv")
    assert result.status and "grades.xlsx: " in result.err and "close it" in result.err
    assert assessment.read_files() == before


def test_concurrent_commands_are_serialised(built_assessment):
    files = [
        write_table(Path(f"{code}.csv"), [{"copy": code, "3b": "0,842"}])
        for code in built_assessment.codes[:3]
    ]
    processes = [
        subprocess.Popen([sys.executable, "-m", "grader", "grade", built_assessment.directory, f])
        for f in files
    ]
    assert [process.wait() for process in processes] == [0, 0, 0]
    grades = (built_assessment.directory / "results/grades.csv").read_bytes()
    assert len(built_assessment.grade_as_json()) == 3
    assert (built_assessment.directory / "results/grades.csv").read_bytes() == grades


def test_what_the_teacher_typed_into_a_result_is_kept(assessment):
    grades, notes = (
        assessment.directory / "results/grades.csv",
        assessment.directory / "results/notes.txt",
    )
    grades.write_bytes(edited := grades.read_bytes() + b"bonus")
    notes.write_text("mine")
    assert "had been edited" in run_successfully("grade", assessment.directory, "b.csv").err
    (backup,) = (assessment.directory / "backups").glob("grades-*.csv")
    assert backup.read_bytes() == edited and notes.read_text() == "mine"


def test_a_newer_gradebook_is_refused_untouched(assessment):
    with closing(sqlite3.connect(assessment.directory / "gradebook.sqlite")) as connection:
        connection.execute("PRAGMA user_version = 99")
    before = assessment.read_files()
    for command in (("grade", assessment.directory), ("build", "controle")):
        assert "install a newer grader" in run_cli(*command).err
    assert assessment.read_files() == before
