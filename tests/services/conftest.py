"""Fixtures that build the example assessment and run commands on it."""

import json
from pathlib import Path

import pytest

from grader.services.grading.grade import grade_assessment
from grader.services.progress import Reporter
from tests.helpers import read_key, run_successfully, write_table


class ExampleAssessment:
    """The example sheet built for the example roster. Exercise 3 has the same values on every copy:
    3b is 0,842, 3c is 0,762 and 3d (2 points) is 0,8. Question 2d (2 points) is open."""

    directory = Path("build/controle")

    def build(self, *options):
        result = run_successfully(
            "build", "controle", "--roster", "roster.csv", "--format", "html", *options
        )
        self.key = read_key(self.directory)
        self.codes = [entry["copy"] for entry in self.key]
        return result

    def import_rows(self, file_name, *rows):
        return run_successfully("grade", self.directory, write_table(Path(file_name), rows))

    def grade_as_json(self):
        return json.loads(run_successfully("grade", self.directory, "--json").out)

    def get_mark(self, label, copy=0):
        """Return the answer text, verdict and credit of `label` on the copy of index `copy`."""
        mark = self.grade_as_json()[copy]["marks"][label]
        return mark["typed"], mark["verdict"], mark["credit"]

    def read_files(self):
        return {path: path.read_bytes() for path in self.directory.rglob("*") if path.is_file()}

    def list_grades(self):
        return [(student.status, student.grade) for student in self._list_student_results()]

    def list_submitted_results(self):
        return [student for student in self._list_student_results() if student.result]

    def _list_student_results(self):
        return grade_assessment(self.directory, [], Reporter()).student_results


@pytest.fixture
def unbuilt_assessment(working_directory):
    return ExampleAssessment()


@pytest.fixture
def built_assessment(unbuilt_assessment):
    unbuilt_assessment.build("--copies", 1, "--seed", 1)
    return unbuilt_assessment
