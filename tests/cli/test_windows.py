"""Behaviour specific to Windows, simulated on any system."""

from pathlib import Path

import pytest

from tests.helpers import run_cli, run_successfully


@pytest.fixture(autouse=True)
def on_windows(working_directory, monkeypatch):
    monkeypatch.setattr("grader.filesystem.ON_WINDOWS", True)


@pytest.mark.parametrize(
    "arguments",
    [
        ("new", "CON"),
        ("new", "quoi?"),
        ("new", "aux/a"),
        ("build", "controle", "--out", "build/lundi 10:30"),
        ("build", "controle", "--out", "build/lundi /a"),
        ("export", "controle", "--to", "qti", "--out", "nul.zip"),
    ],
)
def test_a_name_that_windows_reserves_is_rejected(working_directory, arguments):
    before = set(working_directory.iterdir())
    assert "Windows does not allow the name" in run_cli(*arguments).err
    assert set(working_directory.iterdir()) == before


def test_a_parent_directory_is_allowed():
    run_successfully("new", "../a")
    assert Path("../a.yaml").is_file()


def test_the_default_directory_has_a_name_that_windows_allows():
    Path("controle.yaml").rename("devoir .yaml")
    run_successfully("build", "devoir .yaml", "--format", "html")
    assert [path.name for path in Path("build").iterdir()] == ["devoir"]


def test_an_export_over_a_locked_file_leaves_nothing(monkeypatch):
    def deny_access(source, target):
        raise PermissionError(13, "Access is denied", str(source))

    monkeypatch.setattr(Path, "replace", deny_access)
    error_text = run_cli("export", "controle", "--to", "qti", "--variants", 1, "--out", "a.zip").err
    assert "a.zip: cannot be written" in error_text and not list(Path().glob("*a.zip*"))
