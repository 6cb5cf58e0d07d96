"""What version 0.1.0 made public still works. The files in `released/` are never regenerated."""

import json
import shutil
from fractions import Fraction
from pathlib import Path

import pytest
import sympy
from typer.main import get_command

import grader
from grader.cli.main import app
from tests.compatibility.public_interface import (
    describe_commands,
    describe_variant,
    iter_schema_keys,
    read_key_without_tokens,
)
from tests.helpers import run_successfully, write_table

RELEASED = Path(__file__).with_name("released")
INTERFACE = json.loads((RELEASED / "interface.json").read_text("utf-8"))


@pytest.mark.parametrize("name", INTERFACE["commands"])
def test_a_command_keeps_its_options_and_arguments(name):
    expected, actual = INTERFACE["commands"][name], describe_commands()[name]
    assert set(expected["options"]) <= set(actual["options"])
    released_count = len(expected["arguments"])
    assert expected["arguments"] == actual["arguments"][:released_count]
    arguments = [
        p for p in get_command(app).commands[name].params if not p.opts[0].startswith("--")
    ]
    assert not any(argument.required for argument in arguments[released_count:])


def test_the_schema_keeps_every_yaml_key():
    assert set(INTERFACE["yaml_keys"]) <= set(
        iter_schema_keys(json.loads(run_successfully("schema").out))
    )


@pytest.mark.parametrize("exercise_name", INTERFACE["variants"])
def test_a_seed_draws_the_same_variant(exercise_name):
    expected = INTERFACE["variants"][exercise_name]
    assert [describe_variant(exercise_name, seed) for seed in range(len(expected))] == expected


def test_a_seed_builds_the_same_copies(tmp_path):
    run_successfully(
        "build", "sheets/controle", "--copies", 5, "--seed", 1, "--format", "tex", "--out", tmp_path
    )
    assert read_key_without_tokens(tmp_path) == INTERFACE["key"]


def test_the_python_interface_keeps_its_names_and_types():
    exercise = grader.load_exercise("classification/bilan")
    variant = grader.solve(exercise, {**grader.draw(exercise).values, "VP": 45, "FP": "10"})
    mark = grader.mark(variant, {"precision": "0,82"})["precision"]
    assert isinstance(exercise, grader.Exercise) and isinstance(variant, grader.Variant)
    assert isinstance(mark, grader.Mark) and isinstance(mark.feedback, str)
    assert variant.values["VP"] == sympy.Integer(45)
    assert variant.answers["precision"] == sympy.Rational(9, 11)
    assert mark.verdict == "partial"
    assert mark.credit == 0.5 == float(mark.credit) and mark.credit == Fraction(1, 2)
    assert 0.25 < mark.credit * 1.5 < 1 and f"{mark.credit:.2f}" == "0.50"
    with pytest.raises(grader.GraderError, match="no part 'unknown'"):
        grader.mark(variant, {"unknown": "1"})


def test_copies_of_the_released_templates_write_every_output_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.unpack_archive(RELEASED / "templates.zip", "templates")
    sheet = {"title": "Every exercise", "exercises": list(INTERFACE["variants"])}
    Path("sheet.yaml").write_text(json.dumps(sheet), "utf-8")
    Path("roster.csv").write_text("email,name\nana@example.org,Ana Roux\n", "utf-8")
    options = ("--roster", "roster.csv", "--templates", "templates", "--seed", 1, "--separate")
    run_successfully("build", "sheet.yaml", "--out", "out", *options)
    (entry,) = read_key_without_tokens(Path("out"))
    answers = {label: "1" if "a" in label else key for label, key in entry["answers"].items()}
    run_successfully(
        "grade", "out", write_table(Path("answers.csv"), [{"copy": entry["copy"], **answers}])
    )
    expected = """gradebook.sqlite students/worksheets.pdf students/worksheets.tex students/CODE.html
        students/CODE.pdf teacher/key.pdf teacher/key.tex teacher/key.html teacher/answers.xlsx
        teacher/mail-merge.csv results/grades.csv results/grades.xlsx results/report.html
        results/moodle.csv results/canvas.csv results/mail-merge.csv results/feedback/all.pdf
        results/feedback/CODE.html results/feedback/CODE.pdf"""
    paths = expected.replace("CODE", entry["copy"]).split()
    assert [path for path in paths if not Path("out", path).is_file()] == []
