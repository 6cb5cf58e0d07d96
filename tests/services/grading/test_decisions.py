"""Overrides, cancellations and excuses, through the commands."""

import pytest

from tests.helpers import replace_in_file, run_cli, run_successfully

pytestmark = pytest.mark.usefixtures("no_feedback")


@pytest.fixture
def assessment(built_assessment):
    """Two copies with 17 points of 19, but for a wrong 3b and so 3d on the first."""
    rows = [
        {"copy": entry["copy"], **entry["answers"], "2d": ""} for entry in built_assessment.key[:2]
    ]
    rows[0] |= {"3b": "je ne sais pas", "3d": "0,5"}
    built_assessment.import_rows("a.csv", *rows)
    return built_assessment


def test_an_override_resolves_a_review_and_can_be_undone(assessment):
    out = run_successfully(
        "override", assessment.directory, "007", "3 B", "0,5", "--comment", "Vu sur la copie"
    ).out
    assert "3b: review → partial 0.5/1" in out and "3d: review → wrong 0/2" in out
    run_successfully("override", assessment.directory, assessment.codes[0].lower(), "3b", "1")
    assert assessment.get_mark("3b")[1:] == ("correct", 1)
    run_successfully("override", assessment.directory, "007", "3b", "--undo")
    assert assessment.get_mark("3b")[1:] == ("partial", 0.5)
    run_successfully("override", assessment.directory, "007", "3b", "--undo")
    assert assessment.get_mark("3b")[1] == "review"
    result = run_cli("override", assessment.directory, "007", "3b", "--undo")
    assert result.status and "no such override to undo" in result.err


@pytest.mark.parametrize(
    ("arguments", "expected_text"),
    [
        (("007", "3b", "2"), "'2' is not a mark"),
        (("007", "9z", "1"), "has no question '9z'"),
        (("99", "3b", "1"), "'99'"),
        (("007", "3b"), "the points are missing"),
    ],
)
def test_a_bad_override_changes_nothing(assessment, arguments, expected_text):
    before = assessment.read_files()
    result = run_cli("override", assessment.directory, *arguments)
    assert result.status and expected_text in result.err
    assert assessment.read_files() == before


def test_an_override_stands_and_is_flagged_when_the_answer_changes(assessment):
    run_successfully("override", assessment.directory, "007", "3b", "0")
    assert "changed" not in assessment.build().err
    assert (
        "3b: the answer has changed"
        in assessment.import_rows("a.csv", {"id": "007", "3b": "0,842"}).err
    )
    assert assessment.grade_as_json()[0]["marks"]["3b"] == {
        "typed": "0,842",
        "verdict": "wrong",
        "credit": 0,
        "override": "outdated",
    }


def test_cancelling_scales_the_grade_on_the_other_questions(assessment):
    run_successfully("cancel", assessment.directory, "2d")
    run_successfully("cancel", assessment.directory, "3d", "--copy", "007")
    assert [(c["points"], c["out_of"]) for c in assessment.grade_as_json()] == [(14, 15), (17, 17)]
    assert assessment.list_grades()[1] == ("marked", 20)
    run_successfully("cancel", assessment.directory, "2d", "--undo")
    assert [c["out_of"] for c in assessment.grade_as_json()] == [17, 19]


def test_a_label_that_differs_between_copies_must_be_spelt_out(working_directory):
    (working_directory / "s.yaml").write_text(
        "title: T\nexercises: [{pick: 1, from: [bilan, toujours-negatif]}]"
    )
    run_successfully("build", "s", "--copies", 8, "--seed", 1, "--format", "html")
    assert "bilan:precision, toujours-negatif:rappel" in run_cli("cancel", "build/s", "1b").err
    run_successfully("cancel", "build/s", "bilan:precision")


def test_excused_is_not_absent(assessment):
    assert assessment.list_grades()[2] == ("absent", None)
    run_successfully("excuse", assessment.directory, "13")
    assert assessment.list_grades()[2] == ("excused", None)


def test_a_corrected_formula_regrades_and_lists_the_changes(assessment, working_directory):
    replace_in_file(working_directory / "formulas.yaml", "VN / (VN + FP)", "FP / (VN + FP)")
    replace_in_file(
        working_directory / "controle.yaml", "exercises:", "round_to: 0.5\nout_of: 10\nexercises:"
    )
    before = (assessment.directory / "results/grades.csv").read_bytes()
    assert "(Zoé Nguyễn), 3e: correct 1/1 → wrong 0/1" in assessment.build().out
    assert (assessment.directory / "results/grades.csv").read_bytes() != before
    points = assessment.grade_as_json()[1]["points"]
    assert float(assessment.list_grades()[1][1]) == round(points / 19 * 20) / 2


def test_explain_shows_the_copy_as_handed_out(assessment, working_directory):
    run_successfully(
        "override", assessment.directory, "007", "3b", "0,5", "--comment", "Vu sur la copie"
    )
    replace_in_file(working_directory / "bilan.yaml", "Testé sur", "Évalué sur")
    assessment.build()
    out = run_successfully("explain", assessment.directory, "007", "3b").out
    assert out.index("Testé sur 270") < out.index("Reworded on") < out.index("Évalué sur 270")
    for expected_text in (
        '"je ne sais pas"',
        "de 0,8417 à 0,8426",
        "review_letters",
        "Override to 0.5 on 20",
    ):
        assert expected_text in out
