"""Exercises written inline, and the command line run in this process."""

import csv
import io
import json
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple
from unittest.mock import patch

import pytest
import yaml

import grader
from grader.cli.main import main
from grader.spec.exercise import load_exercise
from grader.spec.source_files import SourceFiles

EXAMPLES = Path(__file__).parent / "examples"


def load_inline_exercise(source):
    """Load an exercise from YAML text or from data, as if it were a file beside the examples."""
    text = dedent(source) if isinstance(source, str) else yaml.safe_dump(source, sort_keys=False)
    path = str(EXAMPLES / "inline.yaml")
    return load_exercise("inline", SourceFiles({path: text}, {"": {"inline": path}}))


def get_verdict(answer_text, language="fr", **part):
    variant = grader.solve(load_inline_exercise({"language": language, "parts": {"a": part}}))
    return grader.mark(variant, {"a": answer_text})["a"].verdict


@contextmanager
def raises_error(code):
    """Expect a `GraderError` that has a message with this `code`."""
    with pytest.raises(grader.GraderError) as raised:
        yield raised
    assert code in [message.code for message in raised.value.messages]


class CliResult(NamedTuple):
    status: int
    out: str
    err: str


def run_cli(*arguments):
    """Run `grader`, and return its exit status and output. A traceback fails the test."""
    out, err = io.StringIO(), io.StringIO()
    argv = ["grader", *map(str, arguments)]
    with (
        patch("sys.argv", argv),
        redirect_stdout(out),
        redirect_stderr(err),
        pytest.raises(SystemExit) as exit_info,
    ):
        main()
    return CliResult(exit_info.value.code or 0, out.getvalue(), err.getvalue())


def run_successfully(*arguments):
    result = run_cli(*arguments)
    assert result.status == 0, result.err
    return result


def read_key(assessment_directory):
    return json.loads((assessment_directory / "teacher" / "key.json").read_text("utf-8"))


def write_table(path, rows, delimiter=","):
    """Write `rows`, which are dicts with the same keys, as CSV, and return `path`."""
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), delimiter=delimiter)
        writer.writeheader()
        writer.writerows(rows)
    return path


def replace_in_file(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")
