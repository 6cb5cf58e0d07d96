import shlex
from pathlib import Path

import pytest

from tests.helpers import run_cli, run_successfully


@pytest.mark.parametrize("arguments", [(), ("--language", "en"), ("mes exos/n° 1 #a.yaml",)])
def test_the_printed_commands_work_at_once(working_directory, arguments):
    lines = run_successfully("new", *arguments).out.splitlines()[1:]
    _, check, build = (shlex.split(line.split(" grader ")[1]) for line in lines)
    assert run_successfully(*check, "--variants", 50).err == ""
    assert "Copies: 30" in run_successfully(*build, "--format", "html").out
    exercise = Path(check[1])
    schema = exercise.read_text("utf-8").splitlines()[0].split("$schema=")[1]
    assert exercise.with_name(schema).read_text("utf-8") == run_successfully("schema").out


@pytest.mark.parametrize("existing_name", ["a.yaml", "a-feuille.yaml"])
def test_no_file_is_overwritten(working_directory, existing_name):
    Path(existing_name).write_text("mine", "utf-8")
    before = set(working_directory.iterdir())
    result = run_cli("new", "a")
    assert result.status == 1 and "already exists" in result.err
    assert (
        set(working_directory.iterdir()) == before
        and Path(existing_name).read_text("utf-8") == "mine"
    )
