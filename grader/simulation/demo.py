"""An end-to-end run on a bundled sheet and a simulated class."""

import csv
from collections.abc import Iterable
from pathlib import Path

from grader.engine.random_source import SeededRandom
from grader.gradebook.registry import DEMO_ROSTER_NAME, DEMO_SEED
from grader.gradebook.repository import open_gradebook
from grader.paths import EXERCISES
from grader.services.building.build import BuildOptions, build_assessment
from grader.services.grading.grade import GradingResult, grade_assessment
from grader.services.grading.scan_import import import_scans, is_scanning_installed
from grader.services.progress import Reporter
from grader.simulation.answers import simulate_answers
from grader.simulation.teacher import review_answers

DEMO_SHEET_PATH = EXERCISES / "sheets" / "controle.yaml"
_STUDENT_COUNT = 14
_HANDWRITTEN_COPY_COUNT = 2


def run_demo(directory: Path, reporter: Reporter) -> GradingResult:
    """Build the demo assessment in `directory`, simulate its answers and their review, and grade
    them.

    If scanning is installed, some of the answers are handwritten and scanned instead of typed.
    """
    roster_path, answers_path = directory / DEMO_ROSTER_NAME, directory / "sample-answers.csv"
    students = ([f"{n:03}", f"Élève fictif {n}"] for n in range(1, _STUDENT_COUNT + 1))
    _write_csv_if_missing(roster_path, [["id", "name"], *students])
    options = BuildOptions(str(DEMO_SHEET_PATH), directory, roster_path, seed=DEMO_SEED)
    copies = build_assessment(options, reporter).copies
    answers = {copy.code: simulate_answers(copy, SeededRandom(copy.code)) for copy in copies}
    typed_answers = dict(answers)
    if is_scanning_installed():
        from grader.simulation.scans import write_scanned_pdf

        handwritten = {
            copy.code: typed_answers.pop(copy.code) for copy in copies[:_HANDWRITTEN_COPY_COUNT]
        }
        if not (scan_path := directory / "sample-scans.pdf").exists():
            write_scanned_pdf(directory, handwritten, scan_path)
            import_scans(directory, [scan_path], reporter)
    if not answers_path.exists():
        rows = ([code, *texts.values()] for code, texts in typed_answers.items())
        _write_csv_if_missing(answers_path, [["copy", *copies[0].questions_by_label], *rows])
        grade_assessment(directory, [answers_path], Reporter(), feedback="none")
        with open_gradebook(directory) as gradebook:
            review_answers(gradebook, answers)
            gradebook.commit()
    return grade_assessment(directory, [answers_path], reporter)


def _write_csv_if_missing(path: Path, rows: Iterable[list[str]]) -> None:
    # The teacher may have edited an existing sample to see the effect.
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("w", encoding="utf-8-sig", newline="") as file:
            csv.writer(file, delimiter=";").writerows(rows)
