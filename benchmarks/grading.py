"""`grader grade` on a class's table of answers, and the commands that follow it."""

import csv
import secrets
import shutil
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from multiprocessing import get_context
from pathlib import Path

from benchmarks.measurement import (
    CLASS_SHEETS,
    SHEET_DIRECTORY,
    SIZES,
    measure_grader,
    print_result,
)

SHEETS = {"20 answers": SHEET_DIRECTORY / "twenty.yaml", "unseen": CLASS_SHEETS["unseen"]}
FOLLOW_UP_COMMANDS = (
    "override 00001 1a 0.5",
    "cancel 1b",
    "excuse 00002",
    "withdraw 00003",
    "assign 00004 00003",
    "explain 00001",
    "similar",
)


def create_assessment(sheet_path: Path, directory: Path, copy_count: int) -> None:
    """Write a gradebook without documents, and simulated answers in `answers.csv`."""
    from grader.engine.copy_codes import iter_copy_codes
    from grader.engine.copy_generator import CopyGenerator
    from grader.engine.random_source import SeededRandom
    from grader.gradebook.models import Copy, Student
    from grader.gradebook.repository import BuildSettings, open_gradebook
    from grader.simulation.answers import simulate_answers
    from grader.spec.sheet import load_sheet
    from grader.spec.source_files import SourceFiles

    sheet = load_sheet(str(sheet_path), sources := SourceFiles())
    generator, codes = CopyGenerator(sheet, "bench"), iter_copy_codes(SeededRandom("bench"))
    with open_gradebook(directory, create=True) as gradebook:
        gradebook.add_build(sheet, sources, BuildSettings("bench", ["html"], has_roster=True))
        students = (
            gradebook.save_student(Student(f"{index:05}", name=f"Élève {index}"), index)
            for index in range(copy_count)
        )
        copies = [
            Copy(next(codes), secrets.token_hex(), student, generator.generate_variants())
            for student in students
        ]
        gradebook.add_copies(copies)
        gradebook.commit()
    with (directory / "answers.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["copy", *copies[0].questions_by_label])
        for copy in copies:
            writer.writerow([copy.code, *simulate_answers(copy, SeededRandom(copy.code)).values()])


def main(directory: Path) -> None:
    for size, name in product(SIZES, SHEETS):
        assessment = directory / str(size)
        # A separate process keeps the timed command from inheriting this memory.
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            pool.submit(create_assessment, SHEETS[name], assessment, size).result()
        feedback = "with feedback pages" if size <= 500 else "without feedback pages"
        measurement = measure_grader("grade", assessment, assessment / "answers.csv")
        print_result(f"grade {size} copies of {name}, {feedback}", measurement)
        for command, *arguments in map(str.split, FOLLOW_UP_COMMANDS if name == "unseen" else ()):
            print_result(f"  then {command}", measure_grader(command, assessment, *arguments))
        shutil.rmtree(assessment)
