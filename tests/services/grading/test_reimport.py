"""Importing a file again, after it was corrected or moved."""

import json
import shutil
from pathlib import Path

import pytest

from tests.helpers import run_cli, run_successfully, write_table

pytestmark = pytest.mark.usefixtures("no_feedback")


def test_the_same_file_twice_changes_nothing(built_assessment):
    built_assessment.import_rows("a.csv", {"copy": built_assessment.codes[0], "3b": "0,842"})
    explained = run_successfully(
        "explain", built_assessment.directory, built_assessment.codes[0]
    ).out
    results = (built_assessment.directory / "results/grades.csv").read_bytes()
    run_successfully(
        "grade", built_assessment.directory, "a.csv", "a.csv", shutil.copy("a.csv", "a (1).csv")
    )
    assert (
        run_successfully("explain", built_assessment.directory, built_assessment.codes[0]).out
        == explained
    )
    assert (built_assessment.directory / "results/grades.csv").read_bytes() == results


def test_a_corrected_file_replaces_itself_and_an_emptied_cell_goes_to_review(built_assessment):
    code = built_assessment.codes[0]
    built_assessment.import_rows("a.csv", {"copy": code, "3a": "0,852", "3b": "0,1", "3c": "0,762"})
    built_assessment.import_rows("a.csv", {"copy": code, "3b": "0,842", "3c": ""})
    assert [built_assessment.get_mark(label)[1] for label in ("3a", "3b", "3c")] == [
        "correct",
        "correct",
        "review",
    ]
    assert built_assessment.get_mark("3c")[0] == "0,762"
    built_assessment.import_rows("a.csv", {"copy": code, "3b": "0,1"})
    assert built_assessment.get_mark("3b") == ("0,1", "wrong", 0)
    assert (
        run_successfully("explain", built_assessment.directory, code, "3b").out.count("Submitted")
        == 3
    )


def test_files_that_disagree_go_to_review_until_one_is_corrected(built_assessment):
    code = built_assessment.codes[0]
    built_assessment.import_rows("a.csv", {"copy": code, "3b": "0,842", "3c": "0,762"})
    built_assessment.import_rows("b.csv", {"copy": code, "3b": "0,1", "3c": "0.762"})
    assert (
        built_assessment.get_mark("3b") == ("0,842 | 0,1", "review", 0)
        and built_assessment.get_mark("3c")[1] == "correct"
    )
    built_assessment.import_rows("b.csv", {"copy": code, "3b": "0,842", "3c": "0.762"})
    assert built_assessment.get_mark("3b") == ("0,842", "correct", 1)


def test_a_retyped_answer_leaves_review(built_assessment):
    for text, verdict in (
        ("0,842", "correct"),
        ("", "review"),
        ("", "review"),
        ("0,842", "correct"),
    ):
        built_assessment.import_rows("a.csv", {"id": "007", "3b": text})
        assert built_assessment.get_mark("3b")[:2] == ("0,842", verdict)


def test_emptied_points_stop_counting(built_assessment):
    for text, verdict in (("2", "correct"), ("", "review"), ("", "review"), ("1", "partial")):
        built_assessment.import_rows("a.csv", {"id": "007", "3b": "0,842", "2d (points)": text})
        assert built_assessment.get_mark("2d")[1] == verdict


def test_a_row_left_out_of_a_corrected_file_keeps_its_answers(built_assessment):
    built_assessment.import_rows("a.csv", {"id": "007", "3b": "0.842"}, {"id": "12", "3b": "0,1"})
    assert (
        "no longer has a row"
        in built_assessment.import_rows("a.csv", {"id": "12", "3b": "0,842"}).err
    )
    assert [built_assessment.get_mark("3b", index)[1] for index in (0, 1)] == ["correct", "correct"]


def test_a_moved_and_corrected_file_replaces_itself(built_assessment):
    built_assessment.import_rows("a.csv", {"id": "007", "3b": "0,1"})
    Path("a.csv").unlink()
    Path("archive").mkdir()
    assert (
        "new version of"
        in built_assessment.import_rows("archive/a.csv", {"id": "007", "3b": "0,842"}).err
    )
    assert built_assessment.get_mark("3b") == ("0,842", "correct", 1)


@pytest.mark.parametrize(("date", "verdict"), [("3/10/2026", "correct"), ("4/1/2026", "review")])
def test_attempts_go_to_review_if_their_order_depends_on_the_date_format(
    built_assessment, date, verdict
):
    attempts = (("3/9/2026", "0,1"), (date, "0,842"))
    built_assessment.import_rows(
        "a.csv", *({"Timestamp": d, "id": "007", "3b": text} for d, text in attempts)
    )
    assert built_assessment.get_mark("3b")[1] == verdict


def test_points_recorded_before_their_maximum_changed_stay_recorded(working_directory):
    Path("s.yaml").write_text("title: T\nexercises: [e]")
    for max_points in (2, 4):
        Path("e.yaml").write_text(f"parts: {{a: {{kind: open, ask: Q, points: {max_points}}}}}")
        run_successfully(
            "build", "s", "--roster", "roster.csv", "--format", "html", "--manual-points", "keep"
        )
        table = write_table(Path("a.csv"), [{"id": "007", "1 (points /2)": "1"}])
        (copy,) = json.loads(run_successfully("grade", "build/s", table, "--json").out)
        assert (copy["points"], copy["out_of"]) == (1, max_points)


def test_answers_on_the_wrong_row_are_reported_and_withdrawn(built_assessment):
    built_assessment.import_rows("a.csv", {"id": "007", "3b": "0,842"})
    run_successfully("override", built_assessment.directory, "007", "2d", "1")
    assert (
        "to another student"
        in built_assessment.import_rows("a.csv", {"id": "12", "3b": "0,842"}).err
    )
    assert built_assessment.get_mark("3b") == ("0,842", "review", 0)
    run_successfully("withdraw", built_assessment.directory, "007")
    assert built_assessment.list_grades()[:2] == [("absent", None), ("pending", None)]
    assert not (
        built_assessment.directory / f"results/feedback/{built_assessment.codes[0]}.html"
    ).exists()
    second_withdrawal = run_cli("withdraw", built_assessment.directory, "007")
    assert second_withdrawal.status == 1 and built_assessment.codes[0] in second_withdrawal.err
    run_successfully("withdraw", built_assessment.directory, "007", "--undo")
    assert built_assessment.grade_as_json()[0]["points"] == 1


def test_an_emptied_cell_is_reported_and_can_be_erased(built_assessment):
    built_assessment.import_rows("a.csv", {"id": "007", "3b": "0,842", "3c": "0,762"})
    assert (
        "3c: sent to review"
        in built_assessment.import_rows("a.csv", {"id": "007", "3b": "0,842", "3c": ""}).err
    )
    run_successfully("withdraw", built_assessment.directory, "007")
    run_successfully("grade", built_assessment.directory, "a.csv")
    assert (built_assessment.get_mark("3b")[1], built_assessment.get_mark("3c")[1]) == (
        "correct",
        "blank",
    )


@pytest.mark.parametrize(
    ("new_answers", "verdict"),
    [({"3b": "0,842", "3c": "0,7"}, "review"), ({"3b": "0,1", "3c": "0,7"}, "correct")],
)
def test_a_row_that_is_moved_and_edited_goes_to_review(built_assessment, new_answers, verdict):
    unchanged_row = {"id": "13", "3b": "0,842", "3c": "0,762"}
    built_assessment.import_rows("a.csv", unchanged_row | {"id": "007"}, unchanged_row)
    built_assessment.import_rows("a.csv", {"id": "12", **new_answers}, unchanged_row)
    assert [built_assessment.get_mark("3b", index)[1] for index in (0, 2)] == [verdict, "correct"]


def test_another_group_under_the_same_file_name_moves_no_row(built_assessment):
    answers = {"3b": "0,842", "3c": "0,762"}
    built_assessment.import_rows("a.csv", {"id": "007", **answers}, {"id": "12", **answers})
    built_assessment.import_rows("a.csv", {"id": "13", "3b": "0,842", "3c": "0,7"})
    assert [built_assessment.get_mark("3b", index)[1] for index in range(3)] == ["correct"] * 3
