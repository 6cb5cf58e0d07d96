import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from grader.kinds.base.mark import Verdict
from tests.helpers import read_key, run_cli, run_successfully, write_table

ROOT = Path(__file__).parents[2]


def test_the_demo_shows_every_verdict_and_can_run_again(working_directory):
    first = run_successfully("demo").out
    for line in first.partition("Open these:")[2].strip().splitlines():
        assert Path(line.split()[0]).stat().st_size
    graded = json.loads(run_successfully("grade", "build/demo", "--json").out)
    assert {m["verdict"] for copy in graded for m in copy["marks"].values()} == set(Verdict)
    assert "10 marked, 4 pending" in first
    assert run_successfully("demo").out == first


def test_marking_a_table_needs_only_the_gradebook(working_directory):
    run_successfully(
        "build", "controle", "--roster", "roster.csv", "--format", "html", "--out", "out"
    )
    first_copy, second_copy, _ = read_key(working_directory / "out")
    rows = [{"copy": e["copy"], **e["answers"]} for e in (first_copy, second_copy)]
    rows[1] |= {"3b": "0,6", "3d": "0,671"}
    for source in working_directory.glob("*.yaml"):
        source.unlink()
    graded = json.loads(
        run_successfully(
            "grade", "out", write_table(working_directory / "a.csv", rows), "--json"
        ).out
    )
    assert [(c["student"], c["points"], c["out_of"]) for c in graded] == [
        ("007", 17, 19),
        ("12", 16, 19),
    ]
    assert graded[1]["marks"]["3d"] == {"typed": "0,671", "verdict": "follow_through", "credit": 1}
    assert graded[0]["marks"]["2d"]["verdict"] == "review"
    assert json.loads(run_successfully("grade", "out", "--json").out) == graded


def test_solve_prints_the_steps(working_directory):
    out = run_successfully("solve", "bilan", "VP=45", "FP=10", "VN=80", "FN=15").out
    assert "Précision = VP/(VP + FP) = 45/(45 + 10) = 45/55 ≈ 0,818" in out


def test_list_names_what_solve_takes():
    names = [line.split()[0] for line in run_successfully("list").out.splitlines()]
    assert {"classification/bilan", "sheets/controle"} <= set(names)


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (("build", "controlle"), "did you mean 'controle'"),
        (("build", "bilan"), "an exercise, not a sheet"),
        (("build", "controle", "--format", "pfd"), "did you mean 'pdf'"),
        (("build", "controle", "--roster", "none.csv"), "none.csv: cannot be read"),
        (("build", "controle", "--out", "roster.csv"), "roster.csv: "),
        (("grade", "nowhere"), "there is no gradebook"),
        (("solve", "bilan", "VQ=1"), "not a parameter"),
        (("solve", "bilan", "VP=abc"), "not a number"),
    ],
)
def test_an_error_names_its_cause_without_a_traceback(working_directory, arguments, expected):
    result = run_cli(*arguments)
    assert result.status == 1 and expected in result.err


def test_a_wheel_carries_all_that_the_demo_needs(tmp_path):
    from hatchling.builders.wheel import WheelBuilder

    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    code = "import grader.paths as p, runpy; print(p.EXERCISES); runpy.run_module('grader')"
    process = subprocess.run(
        [sys.executable, "-c", code, "demo"], cwd=tmp_path / "site", capture_output=True, check=True
    )
    assert b"bundled" in process.stdout
    assert (tmp_path / "site/build/demo/students/worksheets.pdf").read_bytes().startswith(b"%PDF")


def test_accented_names_work_in_an_ascii_locale(working_directory):
    locale = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    Path("controle.yaml").rename("contrôle.yaml")
    command = [sys.executable, "-m", "grader", "build", "contrôle", "--format", "html"]
    subprocess.run(command, env=locale, check=True)
    assert read_key(working_directory / "build" / "contrôle")


def test_results_and_errors_follow_the_teachers_language(
    working_directory, monkeypatch, no_feedback
):
    monkeypatch.setenv("GRADER_LANGUAGE", "fr")
    build = ("build", "controle", "--roster", "roster.csv", "--format", "html", "--out", "out")
    assert "À distribuer" in run_successfully(*build).out
    answers = write_table(Path("a.csv"), [{"id": "007", "3b": "0,842"}])
    assert "Copies rendues : 1" in run_successfully("grade", "out", answers).out
    changes = run_successfully("override", "out", "007", "3b", "0,5").out
    assert "3b : juste 1/1 → en partie juste 0,5/1" in changes
    assert "Note fixée à 0,5" in run_successfully("explain", "out", "007", "3b").out
    assert "fichier ou dossier introuvable" in run_cli("grade", "out", "none.csv").err
    marks = json.loads(run_successfully("grade", "out", "--json").out)[0]["marks"]
    assert marks["3b"]["verdict"] == "partial"
