"""`grader scan` on flatbed scans at 300 dpi, compared with Auto-Multiple-Choice's `analyse`.

Our page has six boxes and a row of four cells; AMC_SHEET is as in `amc.py`. Large datasets repeat
their images, and both programs process every repetition in full.
"""

import shutil
from pathlib import Path

from benchmarks import amc
from benchmarks.measurement import (
    SHEET_DIRECTORY,
    SIZES,
    Measurement,
    aggregate_runs,
    iter_runs,
    measure_grader,
    print_result,
)
from benchmarks.scan_datasets import SCAN_DIRECTORY, generate_amc_dataset, generate_dataset

MAX_IMAGES = 60
MAX_AMC_PAGES = 300


def measure_scan(assessment: Path) -> Measurement:
    """Scan into a temporary copy of `assessment`. Exit if any page is rejected."""
    directory = assessment.with_name("scanned")
    shutil.copytree(assessment, directory, ignore=shutil.ignore_patterns(SCAN_DIRECTORY))
    measurement = measure_grader("scan", directory, assessment / SCAN_DIRECTORY)
    shutil.rmtree(directory)
    return measurement


def main(directory: Path) -> None:
    project, assessment, filled_counts = directory / "amc", directory / "assessment", []
    if amc_sheet := amc.find_sheet():
        amc.prepare_project(amc_sheet, project)
        filled_counts = generate_amc_dataset(project)
    for size in SIZES:
        generate_dataset(SHEET_DIRECTORY / "boxes.yaml", assessment, "flatbed", size, MAX_IMAGES)
        runs, amc_runs = [], []
        # Interleaving exposes both programs to the same machine load.
        for _ in iter_runs(size):
            runs.append(measure_scan(assessment))
            if amc_sheet and size <= MAX_AMC_PAGES:
                amc_runs.append(amc.measure_analysis(project, size, filled_counts))
        result = aggregate_runs(runs)
        print_result(f"scan {size} pages", f"{result} {result.seconds / size:6.3f} s a page")
        if amc_runs:
            amc_result = aggregate_runs(amc_runs)
            timing = f"{amc_result} {amc_result.seconds / size:6.3f} s a page"
            summary = f"{timing}, {amc_result.seconds / result.seconds:.1f} times as long"
        elif amc_sheet:
            summary = f"skipped: it is timed up to {MAX_AMC_PAGES} pages"
        else:
            summary = amc.SKIP_MESSAGE
        print_result("  Auto-Multiple-Choice", summary)
        shutil.rmtree(assessment)
