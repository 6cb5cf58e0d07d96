"""A release that marks differently changes no grade until the teacher accepts."""

import json
from pathlib import Path

import pytest

from grader.engine.marking import VariantMarker
from tests.helpers import replace_in_file, run_successfully

pytestmark = pytest.mark.usefixtures("no_feedback")


@pytest.fixture
def upgraded_assessment(built_assessment, monkeypatch):
    """Two marked copies, then a release that takes the correct 3c, 0,762, for a wrong answer."""
    rows = [
        {"copy": entry["copy"], **entry["answers"], "2d": ""} for entry in built_assessment.key[:2]
    ]
    built_assessment.import_rows("a.csv", *rows)
    mark_answer = VariantMarker.mark_answer
    monkeypatch.setattr(
        VariantMarker,
        "mark_answer",
        lambda self, name, text: mark_answer(self, name, text.replace("762", "1")),
    )
    return built_assessment


def read_grades(assessment):
    return (assessment.directory / "results/grades.csv").read_text("utf-8-sig")


def test_stored_marks_stand_and_are_listed_until_accepted(upgraded_assessment):
    grades = read_grades(upgraded_assessment)
    for _ in range(2):
        listing = run_successfully("grade", upgraded_assessment.directory).err
        assert "would change 2 stored mark(s)" in listing
        assert (
            f"{upgraded_assessment.codes[0]} (Jeanne D'Arc), 3c: correct 1/1 → wrong 0/1" in listing
        )
        assert read_grades(upgraded_assessment) == grades
    assert (
        "This version would give: wrong"
        in run_successfully("explain", upgraded_assessment.directory, "007", "3c").out
    )

    assert (
        "Marks changed: 1"
        in run_successfully("accept", upgraded_assessment.directory, "--copy", "007").out
    )
    assert [upgraded_assessment.get_mark("3c", index)[1] for index in (0, 1)] == [
        "wrong",
        "correct",
    ]
    assert "Marks changed: 1" in run_successfully("accept", upgraded_assessment.directory).out
    assert "stored mark" not in run_successfully("grade", upgraded_assessment.directory).err
    assert upgraded_assessment.get_mark("3c", 1)[1] == "wrong"


def test_stored_marks_survive_a_rebuild(upgraded_assessment):
    replace_in_file(Path("bilan.yaml"), "Calculer le rappel.", "Donner le rappel.")
    assert "Marks changed" not in upgraded_assessment.build().out
    assert upgraded_assessment.get_mark("3c")[1] == "correct"


@pytest.mark.parametrize("label", ["3b", "3c", "2d"])
def test_stored_marks_survive_an_override_and_its_undo(upgraded_assessment, label):
    run_successfully("override", upgraded_assessment.directory, "007", label, "0")
    run_successfully("override", upgraded_assessment.directory, "007", label, "--undo")
    assert upgraded_assessment.get_mark("3c")[1] == "correct"


def test_stored_marks_survive_new_points_for_another_question(upgraded_assessment):
    upgraded_assessment.import_rows(
        "b.csv", {"copy": upgraded_assessment.codes[0], "2d (points)": "1"}
    )
    assert upgraded_assessment.get_mark("3c")[1] == "correct"


def test_a_changed_answer_is_marked_by_the_current_release(upgraded_assessment):
    run_successfully("grade", upgraded_assessment.directory)
    upgraded_assessment.import_rows("a.csv", {"copy": upgraded_assessment.codes[0], "3c": "0,2"})
    assert upgraded_assessment.get_mark("3c") == ("0,2", "wrong", 0)


def test_a_corrected_earlier_answer_marks_later_parts_again(built_assessment):
    row = {"copy": built_assessment.codes[0], "3b": "0,6", "3c": "0,762", "3d": "0,671"}
    built_assessment.import_rows("a.csv", row)
    assert built_assessment.get_mark("3d")[1] == "follow_through"
    built_assessment.import_rows("a.csv", row | {"3b": "0,842"})
    result = run_successfully("grade", built_assessment.directory, "--json")
    assert json.loads(result.out)[0]["marks"]["3d"]["verdict"] == "wrong"
    assert "stored mark" not in result.err
