"""Recording imported rows on the right copies."""

import json
from pathlib import Path

import openpyxl
import pytest

from tests.helpers import run_cli, run_successfully, write_table

pytestmark = pytest.mark.usefixtures("no_feedback")


def test_two_undated_rows_for_one_copy_go_to_review(built_assessment):
    built_assessment.import_rows(
        "a.csv", *({"copy": built_assessment.codes[0], "3b": text} for text in ("0,1", "0,842"))
    )
    assert built_assessment.get_mark("3b")[1] == "review"


def test_the_latest_dated_attempt_counts_whatever_the_order_of_import(built_assessment):
    code = built_assessment.codes[0]
    built_assessment.import_rows(
        "a.csv", {"Timestamp": "2027-01-05 10:00", "copy": code, "3b": "0,842", "3c": ""}
    )
    built_assessment.import_rows(
        "b.csv", {"Timestamp": "2027-01-05 09:00", "copy": code, "3b": "0,1", "3c": "0,762"}
    )
    assert (built_assessment.get_mark("3b")[1], built_assessment.get_mark("3c")[1]) == (
        "correct",
        "correct",
    )


def test_an_open_question_is_pending_until_it_has_points(built_assessment):
    built_assessment.import_rows(
        "a.csv", {**built_assessment.key[0]["answers"], "copy": built_assessment.codes[0]}
    )
    assert built_assessment.list_grades() == [("pending", None), ("absent", None), ("absent", None)]
    built_assessment.import_rows("b.csv", {"copy": built_assessment.codes[0], "2d (points)": "0,5"})
    assert (
        built_assessment.list_grades()[0][0] == "marked"
        and float(built_assessment.list_grades()[0][1]) == 18.42
    )


def test_a_row_that_names_a_spare_and_a_student_assigns_it(built_assessment):
    built_assessment.import_rows(
        "a.csv",
        {"copy": built_assessment.codes[3], "id": "12", **built_assessment.key[3]["answers"]},
    )
    (copy,) = built_assessment.grade_as_json()
    assert (copy["copy"], copy["student"], copy["points"]) == (built_assessment.codes[3], "12", 17)


def test_a_row_with_another_students_copy_is_rejected_and_the_rest_recorded(built_assessment):
    rows = [
        {"copy": built_assessment.codes[0], "id": "12", "3b": "1"},
        {"copy": built_assessment.codes[2], "id": "13", "3b": "1"},
    ]
    result = run_cli("grade", built_assessment.directory, write_table(Path("a.csv"), rows))
    assert result.status == 1 and "a.csv:2: " in result.err
    assert [copy["student"] for copy in built_assessment.grade_as_json()] == ["13"]


def test_a_make_up_copy_counts_and_a_name_alone_cannot_choose_between_two(built_assessment):
    built_assessment.import_rows("a.csv", {"id": "12", "3b": "0,1"})
    run_successfully("assign", built_assessment.directory, built_assessment.codes[3], "Zoé Nguyễn")
    run_successfully("grade", built_assessment.directory, "a.csv")
    result = run_cli(
        "grade",
        built_assessment.directory,
        write_table(Path("b.csv"), [{"id": "12", "3b": "0,842"}]),
    )
    assert result.status == 1 and "several copies" in result.err
    built_assessment.import_rows(
        "b.csv", {"copy": built_assessment.codes[3], **built_assessment.key[3]["answers"], "2d": ""}
    )
    assert float(built_assessment.list_grades()[1][1]) == 17.89


def test_a_corrected_version_moves_the_answers_to_another_photocopy(unbuilt_assessment):
    unbuilt_assessment.build("--versions", 2)
    assert [(entry["version"], entry["student"]) for entry in unbuilt_assessment.key] == [
        (1, None),
        (2, None),
    ]

    def make_rows(*versions):
        answers = unbuilt_assessment.key[1]["answers"]
        return [
            {"id": id, "version": v, **answers}
            for id, v in zip(("007", "12"), versions, strict=True)
        ]

    for versions in ((2, 2), (1, 2), (2, 2)):
        unbuilt_assessment.import_rows("a.csv", *make_rows(*versions))
        marked = [s.result.points == 17 for s in unbuilt_assessment.list_submitted_results()]
        assert marked == [version == 2 for version in versions]
    assert unbuilt_assessment.list_grades()[2] == ("absent", None)
    unbuilt_assessment.build()
    assert len(unbuilt_assessment.key) == 2


def test_points_out_of_another_maximum_are_pending(built_assessment):
    assert (
        "another maximum" in built_assessment.import_rows("a.csv", {"id": "007", "2d /4": "2"}).err
    )
    assert built_assessment.get_mark("2d")[1] == "review"
    built_assessment.import_rows("a.csv", {"id": "007", "2d /2": "1"})
    assert built_assessment.get_mark("2d")[1:] == ("partial", 0.5)


def test_a_formula_with_no_stored_value_goes_to_review_with_the_cause(built_assessment):
    workbook = openpyxl.Workbook()
    for row in (["id", "3b", "3c", "3c (points)"], ["007", "=16/19", "0,1", "=1/2"]):
        workbook.active.append(row)
    workbook.save("a.xlsx")
    run_successfully("grade", built_assessment.directory, "a.xlsx")
    assert (
        built_assessment.get_mark("3b") == ("=16/19", "review", 0)
        and built_assessment.get_mark("3c")[1] == "review"
    )
    assert (
        "import.uncached_formula"
        in run_successfully("explain", built_assessment.directory, "007", "3b").out
    )


def test_the_account_is_printed_on_standard_error(unbuilt_assessment):
    assert "roster.csv: 3 students" in unbuilt_assessment.build().err
    result = unbuilt_assessment.import_rows(
        "a.csv", {"id": "7", "3b": "0,842", "3c /1": "1", "Salle": "B"}
    )
    assert result.err.splitlines()[:4] == [
        "a.csv: 1 row of answers read",
        "  columns used: id = id; answer = 3b; points = 3c",
        "  columns ignored, header not recognised: Salle",
        "warning: a.csv:2: the id 7 was matched to 007 (Jeanne D'Arc)",
    ]


def test_points_given_before_the_answers_make_no_zero(built_assessment):
    built_assessment.import_rows("points.csv", {"id": "007", "2d (points)": "2"})
    assert built_assessment.list_grades()[0] == ("pending", None)
    built_assessment.import_rows("a.csv", {"id": "007", **built_assessment.key[0]["answers"]})
    assert built_assessment.list_grades()[0] == ("marked", 20)


def test_a_zero_filled_down_onto_an_absent_student_is_reported(built_assessment):
    row = {"id": "007", **dict.fromkeys(built_assessment.key[0]["answers"], ""), "2d (points)": "0"}
    assert "if its student was absent" in built_assessment.import_rows("a.csv", row).err


@pytest.mark.parametrize("cells", [("ABS", "ABS"), ("", "absente"), ("Absent", "")])
def test_a_row_that_says_absent_is_not_handed_in(built_assessment, cells):
    row = {"id": "007", "1a": cells[0], "2d (points)": cells[1]}
    assert "says absent" in built_assessment.import_rows("a.csv", row).err
    assert built_assessment.list_grades()[0] == ("absent", None)


@pytest.mark.parametrize(("word", "verdicts"), [("médiane", []), ("absent", ["correct"])])
def test_absent_is_an_answer_if_the_question_expects_that_word(working_directory, word, verdicts):
    Path("mot.yaml").write_text(f"parts: {{a: {{kind: text, answer: {word}}}}}", "utf-8")
    Path("mots.yaml").write_text("title: Mots\nexercises: [mot]", "utf-8")
    run_successfully("build", "mots", "--roster", "roster.csv", "--format", "html")
    answers = write_table(Path("a.csv"), [{"id": "007", "1": "Absent"}])
    copies = json.loads(run_successfully("grade", "build/mots", answers, "--json").out)
    assert [copy["marks"]["1"]["verdict"] for copy in copies] == verdicts


def test_absent_can_be_a_choice(working_directory):
    choices = "[{say: Présent}, {say: Absent, right: 1 > 0}]"
    (working_directory / "e.yaml").write_text(
        f"title: T\nparts: {{a: {{kind: choice, ask: Où, choices: {choices}}}}}", "utf-8"
    )
    (working_directory / "s.yaml").write_text("title: T\nexercises: [e]")
    run_successfully("build", "s", "--roster", "roster.csv", "--format", "html")
    answers = write_table(Path("a.csv"), [{"id": "007", "1": "absent"}])
    assert "1 correct" in run_successfully("grade", "build/s", answers).out


@pytest.mark.parametrize(("answer_text", "verdict"), [("", "review"), ("-", "blank")])
def test_an_open_question_with_empty_points_is_pending(built_assessment, answer_text, verdict):
    built_assessment.import_rows(
        "a.csv", {"id": "007", "3b": "0,842", "2d": answer_text, "2d (points)": ""}
    )
    assert built_assessment.get_mark("2d")[1] == verdict
