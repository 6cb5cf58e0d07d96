"""The desktop launcher passes the workspace's path on unchanged, whatever it holds."""

import subprocess

import pytest

from grader.services.workspace.desktop import create_launcher
from grader.services.workspace.paths import Workspace


@pytest.fixture
def workspace(tmp_path, monkeypatch):
    monkeypatch.setattr("grader.services.workspace.desktop.user_desktop_path", lambda: tmp_path)
    return Workspace(tmp_path / "l'été 100% $HOME")


def test_the_macos_script_starts_the_application_on_the_workspace(workspace, monkeypatch):
    monkeypatch.setattr("sys.executable", "/bin/echo")
    output = subprocess.check_output([create_launcher(workspace, "fr", "darwin")], text=True)
    assert output == f"-m grader app {workspace.root}\n"


@pytest.mark.parametrize(
    ("platform", "expected"),
    [("linux", "/l'été 100%% \\\\$HOME\"\n"), ("win32", "/l'été 100%% $HOME\" || pause\n")],
)
def test_the_path_is_quoted_for_the_platform(workspace, platform, expected):
    text = create_launcher(workspace, "fr", platform).read_text("utf-8")
    assert expected in text
    assert "GRADER_LANGUAGE=fr" in text


def test_only_an_identical_launcher_is_reused(workspace):
    path = create_launcher(workspace, "fr")
    assert create_launcher(workspace, "fr") == path
    path.write_text("edited")
    assert create_launcher(workspace, "fr") != path
    assert path.read_text() == "edited"
