from pathlib import Path

import pytest

from grader.catalogue import format_message
from grader.engine.copy_generator import CopyGenerator
from grader.gradebook.models import Copy, Student
from grader.importers.account import ImportAccount
from grader.importers.account_messages import list_warnings
from grader.importers.answers.loader import read_answers
from grader.importers.students.index import StudentIndex
from grader.spec.sheet import load_sheet
from grader.spec.source_files import SourceFiles


class ExampleClass:
    """Three students and a spare. On every copy 1a is 0,818 (45/55), 1b is 75 %, and 2 is open."""

    students = (
        Student("00429", "jeanne@example.org", "Jeanne D'Arc", number=1),
        Student("12", "zoe@example.org", "Zoé Nguyễn", number=2),
        Student("13", "", "Zoé Nguyễn", number=3),
    )
    codes = ("KM4T7X", "AC2E3F", "HJ5K6L", "PR8T9V")

    def __init__(self):
        Path("a.yaml").write_text(
            "parameters: {VP: {one_of: [45]}, FP: {one_of: [10]}}\n"
            "statement: VP = << VP >> et FP = << FP >>.\n"
            "parts: {p: {answer: VP / (VP + FP)}, r: {answer: VP / 60, percent: true}}\n"
        )
        Path("b.yaml").write_text("parts: {why: {kind: open, ask: Pourquoi, points: 2}}\n")
        Path("sheet.yaml").write_text("title: Essai\nexercises: [a, b]\n")
        self.sheet, self.is_open = load_sheet("sheet.yaml", SourceFiles()), False
        self.variants = CopyGenerator(self.sheet, "1").generate_variants()
        self.copies = [
            Copy(code, "", student, self.variants, "named" if student else "spare")
            for code, student in zip(self.codes, (*self.students, None), strict=True)
        ]

    def use_versions(self):
        self.copies = [
            Copy(self.codes[n - 1], "", None, self.variants, "master", n) for n in (1, 2)
        ]

    @property
    def student_index(self):
        return StudentIndex(self.students, self.copies, is_open=self.is_open)

    def read_file(self, content, name="a.csv"):
        """Import the file `name`, and return each row's copy code and answers by part."""
        if content is not None:
            Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
        self.result = read_answers([Path(name)], self.student_index, self.sheet, Path.cwd())
        self.account = ImportAccount(self.result.tables, self.result.notices)
        self.error_codes = [error.code for error in self.result.errors]
        self.error_text = "\n".join(map(str, self.result.errors))
        self.warning_text = "\n".join(map(format_message, list_warnings(self.account)))
        return [
            (r.copy.code, {q.part: t for q, t in r.attempt.answers.items()})
            for r in self.result.rows
        ]


@pytest.fixture
def example_class(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return ExampleClass()
