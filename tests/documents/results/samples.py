"""A small marked class and its result files."""

from grader.documents.results import files as results
from grader.gradebook.models import Decision, Student
from grader.maths.numeric.rational import Rational
from tests.documents.classes import generate_copies, grade_copies, make_sheet

SUMS_EXERCISE = {
    "parts": {"a": {"answer": "1"}, "b": {"answer": "2"}, "c": {"answer": "3", "points": 2}}
}
STUDENTS = [
    Student("007", "j@example.org", "Jeanne", number=1, platform={"canvas_id": "41", "login": "jd", "section": "A"}),
    Student("12", "z@example.org", "=Zoé<b>", number=2),
    Student("13", "", "Absent", number=3),
    Student("", "", "Dispensé", number=4),
]  # fmt: skip


def render_results(language="fr", decisions=()):
    sheet = make_sheet("sums", language=language, sums=SUMS_EXERCISE)
    answers = [{"1a": "1", "1b": Rational(1, 2), "1c": "9"}, {"1a": "1", "1b": "=A1 <i>"}, None, {"1a": "1"}]  # fmt: skip
    decisions = [Decision("excuse", student=4), *decisions]
    student_results = grade_copies(sheet, generate_copies(sheet, 4, STUDENTS), answers, decisions)
    return {
        path[8:]: data for path, data in results.render_result_files(sheet, student_results, None)
    }


def decode_lines(data):
    return data.decode().splitlines()


SUMS_SHEET = make_sheet("sums", sums=SUMS_EXERCISE)
