"""`grader retake` gives each student new variants of the exercises that they missed."""

from pathlib import Path

import pytest

from grader.gradebook.repository import open_gradebook
from grader.services.online.class_results import load_class_results
from grader.services.online.gradebook_worker import GradebookWorker
from grader.services.progress import Reporter
from grader.text.plain_text import format_plain_text
from tests.helpers import read_key, replace_in_file, run_cli, run_successfully, write_table

SOURCE, RETAKE = Path("build/source"), Path("build/retake")
NAMES = ["Ana Roux", "Bo Lind", "Cy Petit", "Di Blanc", "Ed Morel", "Flo Simon"]
EXERCISE = """title: {name}
language: fr
parameters: {{x: {{min: {first}, max: {last}}}}}
statement: "Le nombre est {{{{ x }}}}."
parts:
  double: {{ask: Son double, answer: 2*x}}
  triple: {{ask: Son triple, answer: 3*x}}
"""


def list_copies(directory):
    with open_gradebook(directory) as gradebook:
        return {copy.student.name: copy for copy in gradebook.list_copies()}


def list_items(directory):
    return {name: list(copy.variants) for name, copy in list_copies(directory).items()}


def grade_answers(directory, wrong_labels):
    """Record the right answers of the students of `wrong_labels`, except at those labels."""
    for index, entry in enumerate(read_key(directory)):
        if (labels := wrong_labels.get(entry["student"])) is not None:
            row = {"copy": entry["copy"], **entry["answers"], **dict.fromkeys(labels, "98765")}
            path = write_table(Path(f"{directory.name}-{index}.csv"), [row])
            run_successfully("grade", directory, path)


def list_grades(directory):
    grading = load_class_results(GradebookWorker(directory, Reporter()))
    return [row.grade for row in grading.student_results]


@pytest.fixture
def source(working_directory, no_feedback):
    """Ana missed nothing, Bo missed `b` and Cy `a` and `c`. The others handed in nothing."""
    for name, first, last in (("a", 2, 90), ("b", 11, 12), ("c", 2, 90)):
        Path(f"{name}.yaml").write_text(EXERCISE.format(name=name, first=first, last=last))
    sheet = "title: Calcul\nexercises:\n- a\n- b\n- {exercise: c, values: {x: 7}}\n"
    Path("sheet.yaml").write_text(sheet)
    Path("class.csv").write_text("\n".join(["Name", *NAMES]))
    run_successfully("build", "sheet", "--roster", "class.csv", "--out", SOURCE, "--format", "html")
    grade_answers(SOURCE, {"Ana Roux": [], "Bo Lind": ["2b"], "Cy Petit": ["1a", "3b"]})
    run_successfully("excuse", SOURCE, "Ed Morel")
    run_successfully("excuse", SOURCE, "Flo Simon")


def test_each_student_gets_other_values_of_what_they_missed_without_the_source_files(source):
    for path in Path().glob("*.yaml"):
        path.unlink()
    run_successfully("retake", SOURCE, "--out", RETAKE)
    assert list_items(RETAKE) == {"Bo Lind": ["b"], "Cy Petit": ["a", "c"], "Di Blanc": list("abc")}
    originals = list_copies(SOURCE)
    for name, copy in list_copies(RETAKE).items():
        for item, variant in copy.variants.items():
            assert variant.parameter_values != originals[name].variants[item].parameter_values
    with open_gradebook(RETAKE) as gradebook:
        assert format_plain_text(gradebook.sheet.title).split() == ["Rattrapage", ":", "Calcul"]


def test_a_copy_is_graded_on_its_own_points_and_a_rebuild_adds_nothing(source):
    run_successfully("retake", SOURCE, "--out", RETAKE)
    items, key = list_items(RETAKE), read_key(RETAKE)
    replace_in_file(Path("b.yaml"), "Son double", "Le double")
    run_successfully("build", "sheet", "--roster", "class.csv", "--out", RETAKE)
    assert (list_items(RETAKE), read_key(RETAKE)) == (items, key)
    grade_answers(RETAKE, {"Bo Lind": [], "Cy Petit": ["2b"]})
    assert list_grades(RETAKE) == [20, 15, None]
    assert "spare" in run_cli("build", "sheet", "--copies", "1", "--out", RETAKE).err


def test_a_cancelled_question_is_not_missed_and_stays_cancelled(source):
    run_successfully("cancel", SOURCE, "2b")
    run_successfully("cancel", SOURCE, "1a", "--copy", "Cy Petit")
    run_successfully("retake", SOURCE, "--out", RETAKE)
    assert list_items(RETAKE) == {"Cy Petit": ["c"], "Di Blanc": list("abc")}
    grade_answers(RETAKE, {"Di Blanc": ["2b"]})
    assert list_grades(RETAKE) == [None, 20]


def test_a_pending_student_is_added_once_reviewed_and_other_copies_are_kept(source):
    entry = read_key(SOURCE)[3]
    del entry["answers"]["1b"]
    write_table(Path("partial.csv"), [{"copy": entry["copy"], **entry["answers"]}])
    run_cli("grade", SOURCE, "partial.csv")
    assert "Di Blanc" in run_successfully("retake", SOURCE, "--out", RETAKE).err
    first_copies = read_key(RETAKE)
    assert len(first_copies) == 2
    run_successfully("override", SOURCE, "Di Blanc", "1b", "0")
    run_successfully("retake", SOURCE, "--out", RETAKE)
    assert list_items(RETAKE)["Di Blanc"] == ["a"]
    assert read_key(RETAKE)[:2] == first_copies


def test_another_assessment_is_never_overwritten(source):
    key = read_key(SOURCE)
    assert "another assessment" in run_cli("retake", SOURCE, "--out", SOURCE).err
    assert read_key(SOURCE) == key
    run_successfully("retake", SOURCE, "--out", RETAKE)
    assert "nothing to retake" in run_cli("retake", RETAKE, "--out", "build/third").err
    assert not Path("build/third").exists()
