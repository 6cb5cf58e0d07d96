"""A student's file gives no points, and only its sender's answers."""

import json
from pathlib import Path

import pytest

from tests.importers.builders import (
    make_zip,
)


@pytest.fixture(params=["zip", "directory"])
def read_submissions(request, example_class):
    def read_files(files):
        if request.param == "zip":
            return example_class.read_file(make_zip(files), "in.zip")
        for name, text in files.items():
            (path := Path("in", name)).parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, "utf-8")
        return example_class.read_file(None, "in")

    return read_files


@pytest.mark.parametrize(
    "text",
    [
        "copy;1a;1a (points);1b /1\nKM4T7X;5;1;1\n",
        "copy;question;réponse\nKM4T7X;1a;5\nKM4T7X;1a (points);1\n",
        "Horodateur;copy;1a;1a (note)\n2027-01-05;KM4T7X;5;1\n",
    ],
)
def test_a_submitted_file_gives_no_points(example_class, read_submissions, text):
    assert read_submissions({"a.csv": text}) == [("KM4T7X", {"p": "5"})]
    assert not example_class.result.rows[0].attempt.points
    assert "cannot give points" in example_class.warning_text + example_class.error_text


@pytest.mark.parametrize(
    "name",
    ["Jeanne D'Arc_77_assignsubmission_file/Zoé Nguyễn.csv", "Jeanne D'Arc_77_assignsubmission_file_Zoé Nguyễn.csv", "darcjeanne_LATE_5_123456_a.csv", "devoir DARC Jeanne.csv", "00429/a.csv", "jeanne@example.org.csv"],
)  # fmt: skip
def test_a_submitted_file_gives_only_its_senders_answers(example_class, read_submissions, name):
    rows = read_submissions({name: "Date;id;1a\n2099-01-01;00429;5\n2099-01-01;12;0\n"})
    assert (
        rows == [("KM4T7X", {"p": "5"})] and example_class.result.rows[0].attempt.timestamp is None
    )
    assert "this row is for Zoé Nguyễn" in example_class.error_text
    assert [row.use for row in example_class.account.tables[0].rows] == [
        "header",
        "answers",
        "rejected",
    ]


@pytest.mark.parametrize("sender", ["Jeanne D'Arc", "Al Roy"])
def test_a_worksheet_file_for_another_students_copy_is_rejected(
    example_class, read_submissions, sender
):
    text = json.dumps({"format": 1, "copy": "AC2E3F", "answers": {"1a": "0"}})
    assert read_submissions({f"{sender}_77_assignsubmission_file/a.json": text}) == []
    assert f"{sender} handed in this file" in example_class.error_text


def test_a_submitted_file_from_an_unknown_sender_cannot_name_two_students(
    example_class, read_submissions
):
    files = {"a.csv": "Date;id;1a\n2027-01-05;00429;5\n2027-01-05;12;0\n", "b.csv": "id;1a\n13;1\n"}
    assert read_submissions(files) == [("HJ5K6L", {"p": "1"})]
    assert "one student's answers only" in example_class.error_text


def test_the_zip_that_a_form_exports_holds_the_whole_class(example_class):
    text = "Horodateur;id;1a\n2027-01-05;00429;5\n2027-01-05;12;0\n"
    assert (
        len(example_class.read_file(make_zip({"Quiz.csv": text}), "Quiz.csv.zip")) == 2
        and not example_class.error_text
    )


@pytest.mark.parametrize(
    "name", ["Jeanne D'Arc_77_assignsubmission_file_a.csv", "darcjeanne_5_123456_a.csv"]
)
def test_a_platforms_file_name_marks_a_submitted_file_even_outside_its_zip(example_class, name):
    assert example_class.read_file("id;1a;1a (points)\n00429;5;1\n12;0;0\n", name) == [
        ("KM4T7X", {"p": "5"})
    ]
    assert not example_class.result.rows[0].attempt.points


@pytest.mark.parametrize("name", ["devoir.zip", "devoir.csv.bak.zip"])
def test_another_zip_of_one_dated_table_cannot_name_two_students(example_class, name):
    text = "Horodateur;id;1a\n2027-01-05;00429;5\n2027-01-05;12;0\n"
    assert example_class.read_file(make_zip({"devoir.csv": text}), name) == []
    assert example_class.error_codes == ["import_answers.several_owners"]


@pytest.mark.parametrize(
    ("names", "expected_codes"),
    [
        (["lmartin/a.csv", "lmartin/b.csv"], []),
        (["lmartin/a.csv", "lmartin/more/b.csv"], []),
        (["all/lmartin/a.csv", "all/lmartin/more/b.csv", "all/znguyen/a.csv"], ["HJ5K6L"]),
        (["lmartin/a.csv", "znguyen/a.csv"], ["KM4T7X", "AC2E3F"]),
        (["a.csv", "b.csv"], ["KM4T7X", "AC2E3F"]),
    ],
)
def test_a_directory_from_an_unknown_sender_cannot_name_two_students(
    example_class, read_submissions, names, expected_codes
):
    ids = ("00429", "12", "13")
    rows = read_submissions({name: f"id;1a\n{ids[index]};1\n" for index, name in enumerate(names)})
    assert [code for code, _ in rows] == expected_codes
    assert example_class.error_codes == ["import_answers.mixed_directory"] * (
        len(names) - len(rows)
    )


def test_worksheet_files_of_several_students_can_share_a_directory(read_submissions):
    files = {
        f"group/{code}.json": json.dumps({"format": 1, "copy": code, "answers": {"1a": "0"}})
        for code in ("AC2E3F", "KM4T7X")
    }
    assert [code for code, _ in read_submissions(files)] == ["AC2E3F", "KM4T7X"]
