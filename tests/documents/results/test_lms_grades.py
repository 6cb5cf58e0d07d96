import csv

import pytest
from msgspec.structs import replace

from grader.documents.results import lms_grades, report
from grader.gradebook.models import Student
from grader.text.nodes import make_literal_text
from tests.documents.classes import generate_copies, grade_copies, make_sheet
from tests.documents.results.samples import (
    SUMS_EXERCISE,
    SUMS_SHEET,
    decode_lines,
    render_results,
)


def test_platform_files_have_no_row_that_would_erase_a_grade():
    files = render_results()
    assert decode_lines(files["moodle.csv"]) == [
        "Adresse de courriel,Numéro d’identification,Essai",
        "j@example.org,007,7.5",
    ]
    assert decode_lines(files["canvas.csv"]) == [
        "Student,ID,SIS User ID,SIS Login ID,Section,Essai",
        "    Points Possible,,,,,20",
        "Jeanne,41,007,jd,A,7.5",
        "Dispensé,,,,,EX",
    ]


def test_moodle_leaves_out_a_shared_email():
    emails = ["A@example.org", "a@example.org", "b@example.org"]
    copies = generate_copies(
        SUMS_SHEET, 3, [Student(email=e, number=n) for n, e in enumerate(emails)]
    )
    student_results = grade_copies(SUMS_SHEET, copies, [None, {"1a": "1"}, {"1a": "1"}])
    assert decode_lines(lms_grades.write_moodle_csv(SUMS_SHEET, student_results))[1:] == [
        "b@example.org,5"
    ]
    assert "<li><bdi>a@example.org</bdi></li>" in report.render_report(
        SUMS_SHEET, student_results, None
    )


def test_a_grade_of_zero_is_exported():
    student_results = grade_copies(SUMS_SHEET, generate_copies(SUMS_SHEET, 1), [{"1a": "9"}])
    assert decode_lines(lms_grades.write_moodle_csv(SUMS_SHEET, student_results))[1:] == ["000,0"]
    assert decode_lines(lms_grades.write_canvas_csv(SUMS_SHEET, student_results))[2:] == [
        "Élève 0,,000,,,0"
    ]


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        ("Final Score", "Final-Score"),
        ("Algebra: Current Grade and Final Points", "Algebra: Current-Grade and Final-Points"),
        ("Override Score (Fall)", "Override-Score (Fall)"),
        ("ID", "[ID]"),
        ("Section", "[Section]"),
        ("Test (2)", "Test [2]"),
        ("Final exam, Section 2", "Final exam, Section 2"),
    ],
)
def test_the_canvas_column_avoids_reserved_headers(title, expected):
    sheet = make_sheet("sums", sums=SUMS_EXERCISE)
    sheet = replace(sheet, title=make_literal_text(title))
    assert next(csv.reader(decode_lines(lms_grades.write_canvas_csv(sheet, []))))[5:] == [expected]
