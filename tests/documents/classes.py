"""Helpers that generate and mark the copies of a class without a gradebook."""

import yaml

from grader.engine.copy_generator import CopyGenerator
from grader.gradebook.models import Attempt, Copy, Student, Submission
from grader.gradebook.results import ActiveDecisions, compute_student_results, mark_copy
from grader.maths.numeric.rational import Rational
from grader.spec.sheet import load_sheet
from grader.spec.source_files import SourceFiles
from tests.helpers import EXAMPLES


def make_sheet(*entries, language="fr", **exercises):
    """Return a sheet whose `entries` name example exercises, or `exercises` given as data."""
    files = {"sheet": {"title": "Essai", "language": language, "exercises": list(entries)}}
    files |= exercises
    paths = {name: str(EXAMPLES / f"inline-{name}.yaml") for name in files}
    texts = {paths[name]: yaml.safe_dump(data, sort_keys=False) for name, data in files.items()}
    return load_sheet("sheet", SourceFiles(texts, {"": dict(paths), paths["sheet"]: dict(paths)}))


def generate_copies(sheet, count, students=(), seed="1"):
    generator = CopyGenerator(sheet, seed)
    students = students or [Student(f"{n:03}", name=f"Élève {n}", number=n) for n in range(count)]
    return [
        Copy(f"C{n}", "", student, generator.generate_variants())
        for n, student in enumerate(students)
    ]


def grade_copies(sheet, copies, answers, decisions=()):
    """Return the student results. Each of `answers` is None, or texts and manual points by label."""
    active_decisions, results = ActiveDecisions(decisions), {}
    for copy, row in zip(copies, answers, strict=True):
        if row is not None:
            texts = {
                copy.questions_by_label[label]: v for label, v in row.items() if isinstance(v, str)
            }
            points = {
                copy.questions_by_label[label]: v
                for label, v in row.items()
                if isinstance(v, Rational)
            }
            blank = {
                question: ""
                for label, question in copy.questions_by_label.items()
                if label not in row
            }
            submission = Submission(copy.code, "", (Attempt(blank | texts, points),))
            results[copy.code] = mark_copy(copy, [submission], active_decisions)
    students = list(dict.fromkeys(copy.student for copy in copies if copy.student))
    return compute_student_results(sheet, students, copies, results, active_decisions, ())


def get_parameter_values(copy, item="bilan"):
    return {name: float(value) for name, value in copy.variants[item].parameter_values.items()}


def get_key_answers(copy):
    return {
        label: copy.variants[item].key(part).typed
        for label, (item, part) in copy.questions_by_label.items()
    }
