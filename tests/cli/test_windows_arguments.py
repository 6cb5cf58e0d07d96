from pathlib import Path

from grader.cli.windows_arguments import expand_arguments
from tests.helpers import run_cli


def test_only_patterns_and_the_home_directory_are_expanded(working_directory):
    for name in ("notes 1.csv", "notes [1].csv", "notes [2].csv", "a.xlsx", "~$a.xlsx"):
        Path(name).touch()
    unchanged = ["notes [1].csv", "100%% $$x$$ %PATH%", "none*", 'say "a"', "--comment", "*"]
    assert list(expand_arguments(unchanged)) == unchanged
    assert list(expand_arguments(["notes [?].csv"])) == ["notes [1].csv", "notes [2].csv"]
    assert list(expand_arguments(["*.xlsx"])) == ["a.xlsx"]
    assert Path(*expand_arguments(["~/a.csv"])) == Path.home() / "a.csv"


def test_a_trailing_backslash_from_powershell_is_reported(working_directory, monkeypatch):
    Path("devoir 1").mkdir()
    monkeypatch.setattr("sys.platform", "win32")
    assert "remove the \\ at the end" in run_cli("grade", 'devoir 1" roster.csv').err
