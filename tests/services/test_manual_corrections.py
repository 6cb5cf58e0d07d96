"""Corrections that a teacher makes by hand, and failures that must lose nothing."""

import os
import sqlite3
import sys

import pytest

from tests.helpers import read_key, run_cli, run_successfully


def test_a_paper_is_marked_by_overrides_alone(built_assessment):
    assert (
        "on paper" in run_successfully("override", built_assessment.directory, "007", "3b", "1").err
    )
    verdicts = [mark["verdict"] for mark in built_assessment.grade_as_json()[0]["marks"].values()]
    assert (verdicts.count("correct"), verdicts.count("review")) == (1, 15)
    assert "1 of 19 points" in run_successfully("explain", built_assessment.directory, "007").out
    run_successfully("override", built_assessment.directory, "007", "3b", "--undo")
    assert built_assessment.list_grades()[0] == ("absent", None)


def test_the_key_is_updated_when_a_copy_is_reassigned(built_assessment):
    def read_owners():
        return {entry["copy"]: entry["student"] for entry in read_key(built_assessment.directory)}

    built_assessment.import_rows(
        "a.csv", {"copy": built_assessment.codes[3], "id": "12", "3b": "0,842"}
    )
    assert read_owners()[built_assessment.codes[3]] == "12"
    assert (
        "now count for"
        in run_successfully(
            "assign", built_assessment.directory, built_assessment.codes[3], "007"
        ).err
    )
    assert read_owners()[built_assessment.codes[3]] == "007"
    patched = read_key(built_assessment.directory)
    built_assessment.build()
    assert built_assessment.key == patched


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have Unicode file names")
def test_paths_and_arguments_in_another_encoding_are_accepted(built_assessment):
    built_assessment.directory = built_assessment.directory.rename(os.fsdecode(b"contr\xf4le"))
    row = {"copy": built_assessment.codes[3], "id": "12", "3b": "0,842"}
    built_assessment.import_rows(os.fsdecode(b"r\xe9ponses.csv"), row)
    name, comment = (t.encode().decode("ascii", "surrogateescape") for t in ("Zoé Nguyễn", "Très"))
    run_successfully("override", built_assessment.directory, name, "2d", "1", "--comment", comment)
    assert '"Très"' in run_successfully("explain", built_assessment.directory, "12", "2d").out


def test_a_failed_backup_leaves_no_partial_file(built_assessment, monkeypatch):
    class FullDiskConnection(sqlite3.Connection):
        def backup(self, target):
            target.execute("CREATE TABLE half (x)")
            raise OSError(28, "No space left on device")

    before, connect = built_assessment.read_files(), sqlite3.connect
    monkeypatch.setattr(
        sqlite3, "connect", lambda *a, **k: connect(*a, **k, factory=FullDiskConnection)
    )
    result = run_cli("build", "controle")
    assert result.status == 1 and "No space left on device" in result.err
    assert built_assessment.read_files() == before
