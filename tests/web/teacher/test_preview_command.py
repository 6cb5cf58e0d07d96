"""`grader preview`, which opens a page of the application."""

import html
import os
import re
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from grader.services.editing.files import locate_preview
from grader.web.server import create_listener
from tests.helpers import run_cli


def test_the_printed_address_opens_the_exercise(working_directory):
    Path("é 1.yaml").write_text("title: Lot\nparts: {a: {answer: 1}}\n", "utf-8")
    command = [sys.executable, "-m", "grader", "preview", "é 1"]
    environment = os.environ | {"BROWSER": "true"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment, text=True) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            response = httpx.get(url, follow_redirects=True, trust_env=False, timeout=120)
        finally:
            server.kill()
    assert "title: Lot" in html.unescape(response.text)
    assert "secret" not in str(response.url)


@pytest.mark.parametrize(
    ("directory", "name", "expected_root", "expected_name"),
    [
        (".", "own/a", ".", "own/a.yaml"),
        ("own", "a", ".", "own/a.yaml"),
        ("other", "../own/a.yaml", ".", "own/a.yaml"),
        ("other", "../own/b", "own", "b.yaml"),
        ("other", "classification/depistage", "other", "classification/depistage.yaml"),
    ],
)
def test_the_workspace_holds_the_files_that_the_exercise_uses(
    tmp_path, monkeypatch, directory, name, expected_root, expected_name
):
    for each in ("own", "other"):
        (tmp_path / each).mkdir()
    (tmp_path / "shared.yaml").write_text("quantities: {n: 1}")
    (tmp_path / "own/a.yaml").write_text("use: ../shared\nparts: {a: {answer: n}}")
    (tmp_path / "own/b.yaml").write_text("parts: {a: {answer: 1}}")
    monkeypatch.chdir(tmp_path / directory)
    workspace, name = locate_preview(name)
    assert (workspace.root, name) == ((tmp_path / expected_root).resolve(), expected_name)


def test_a_missing_exercise_or_a_busy_port_is_refused(working_directory):
    assert "did you mean 'bilan'" in run_cli("preview", "bilna").err
    with create_listener(0) as busy:
        error = run_cli("preview", "bilan", "--port", busy.getsockname()[1]).err
    assert "give another --port" in error
