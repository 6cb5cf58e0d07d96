"""Students keep their copies when the roster is corrected."""

from pathlib import Path

import pytest

from grader.gradebook.models import Student
from grader.messages import SourceLocation
from grader.services.building.roster_merge import merge_roster
from grader.services.progress import Reporter
from tests.helpers import raises_error, run_cli, write_table

STORED_STUDENTS = [Student("1", name="Léa Noël", number=1), Student(name="Alain Dupond", number=2)]


@pytest.mark.parametrize(
    ("new", "expected"),
    [
        ([Student(name="NOEL Léa"), Student("9", name="Alain Dupont")], [(1, "1"), (2, "9")]),
        ([Student("1", name="Zoé Roy"), Student("2", name="Léa Noël"), Student("3", name="Alain Dupond")], [(None, "1"), (1, "2"), (2, "3")]),
        ([Student("5", name="Léa Noël"), Student("1", name="Léa Noël")], [(None, "5"), (1, "1"), (2, "")]),
    ],
)  # fmt: skip
def test_corrected_students_keep_their_numbers(new, expected):
    assert [
        (s.number, s.id)
        for s in merge_roster(STORED_STUDENTS, new, SourceLocation("r"), Reporter())
    ] == expected


def test_another_class_with_the_same_ids_is_rejected():
    with raises_error("roster.other_class"):
        merge_roster(
            STORED_STUDENTS,
            [Student("1", name="Léa Roy"), Student("2", name="Al Bo")],
            SourceLocation("r"),
            Reporter(),
        )


def build_with_roster(*rows):
    write_table(Path("roster.csv"), rows)
    return run_cli("build", "controle", "--roster", "roster.csv", "--format", "html")


def test_the_last_student_in_large_print_can_be_unmarked(unbuilt_assessment):
    def render_worksheet(**columns):
        assert not build_with_roster({"name": "Ana Roux", **columns}).status
        return next((unbuilt_assessment.directory / "students").glob("*.html")).read_bytes()

    usual, large = render_worksheet(), render_worksheet(agrandi="x")
    assert usual != large == render_worksheet()
    assert render_worksheet(agrandi="") == usual


def test_a_new_student_does_not_inherit_the_marks_of_a_removed_one(unbuilt_assessment):
    def build_with_student(name):
        return build_with_roster({"id": "1", "name": "Ana Roux"}, {"id": "2", "name": name})

    build_with_student("Léo Petit")
    unbuilt_assessment.import_rows("a.csv", {"id": "2", "3b": "0,842"})
    before = unbuilt_assessment.read_files()
    assert (
        "Max Durand (2) would get the copy that Léo Petit (2)"
        in build_with_student("Max Durand").err
    )
    assert unbuilt_assessment.read_files() == before
    assert (
        not build_with_student("Léo Petit Max Durand").status
        and not build_with_student("Max Durand").status
    )
    assert unbuilt_assessment.get_mark("3b")[1] == "correct"
