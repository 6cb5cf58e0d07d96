"""Building 30 one-page worksheets and their keys, compared with Auto-Multiple-Choice (AMC).

AMC_SHEET is the path of an equivalent LaTeX source for AMC, whose keys have no worked steps.
"""

import os
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

from benchmarks.building import measure_build
from benchmarks.measurement import (
    RUN_COUNT,
    SHEET_DIRECTORY,
    Measurement,
    aggregate_runs,
    measure_command,
    print_result,
)
from benchmarks.scan_datasets import SCAN_DIRECTORY

EXECUTABLE = "auto-multiple-choice"
PREPARE = "prepare --with pdflatex --filter latex --prefix ./ --data ./data --mode"
BUILD_STEPS = (
    f"{PREPARE} s[]k --out-sujet ask.pdf --out-corrige-indiv key.pdf --out-calage at.xy sheet.tex",
    f"{PREPARE} b sheet.tex",
    "meptex --src at.xy --data ./data",
)
ANALYSE = "analyse --projet ./ --data ./data --cr ./cr --n-procs 2"
FILLED_BOX_QUERY = """SELECT src, count(*)
                      FROM capture_page JOIN capture_zone USING (student, page, copy)
                      WHERE type = 4 AND black > 0.5 * total GROUP BY src"""
SKIP_MESSAGE = "skipped: install it and set AMC_SHEET"


def find_sheet() -> str | None:
    """Return AMC_SHEET, or None if it is unset or AMC is not installed."""
    return os.environ.get("AMC_SHEET") if shutil.which(EXECUTABLE) else None


def prepare_project(sheet_path: str, project: Path) -> Measurement:
    """Make AMC's worksheets, keys, marking scheme and layout in the directory `project`."""
    (project / "data").mkdir(parents=True)
    shutil.copy(sheet_path, project / "sheet.tex")
    steps = [measure_command(EXECUTABLE, *step.split(), cwd=project) for step in BUILD_STEPS]
    seconds, cpu_seconds, megabytes = zip(*steps, strict=True)
    return Measurement(sum(seconds), sum(cpu_seconds), max(megabytes))


def measure_analysis(project: Path, page_count: int, filled_counts: list[int]) -> Measurement:
    """Run AMC on `page_count` pages, cycling through the scans of `project`.

    Exit unless it finds the number of filled boxes that `filled_counts` gives for each scan.
    """
    directory = shutil.copytree(project, project.with_name("analysed"))
    (directory / "cr").mkdir()
    expected = {}
    for page_index in range(page_count):
        image_index, name = page_index % len(filled_counts), f"scan-{page_index}.jpg"
        shutil.copy(directory / SCAN_DIRECTORY / f"{image_index}.jpg", directory / name)
        expected[name] = filled_counts[image_index]
    # Without --multiple, a repeated page replaces the earlier one.
    options = ["--multiple"] if page_count > len(filled_counts) else []
    measurement = measure_command(EXECUTABLE, *ANALYSE.split(), *options, *expected, cwd=directory)
    with closing(sqlite3.connect(directory / "data" / "capture.sqlite")) as connection:
        actual = dict(connection.execute(FILLED_BOX_QUERY))
    if actual != expected:
        sys.exit(f"Auto-Multiple-Choice misread its {page_count} pages: {actual}")
    shutil.rmtree(directory)
    return measurement


def main(directory: Path) -> None:
    sheet, runs = SHEET_DIRECTORY / "five.yaml", range(RUN_COUNT)
    result = aggregate_runs(measure_build(sheet, 30, "pdf", directory / "out") for _ in runs)
    print_result("build 30 one-page copies, pdf", result)
    if not (amc_sheet := find_sheet()):
        print_result("  Auto-Multiple-Choice", SKIP_MESSAGE)
        return
    amc_result = aggregate_runs(prepare_project(amc_sheet, directory / str(run)) for run in runs)
    ratio = amc_result.seconds / result.seconds
    print_result("  Auto-Multiple-Choice", f"{amc_result}, {ratio:.1f} times as long")
