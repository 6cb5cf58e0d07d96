"""`grader build` on two sheets of five exercises, in each format."""

import shutil
from itertools import product
from pathlib import Path

from benchmarks.measurement import (
    CLASS_SHEETS,
    SIZES,
    Measurement,
    aggregate_runs,
    iter_runs,
    measure_grader,
    print_result,
)


def measure_build(
    sheet: object, copy_count: int, format_name: str, output_directory: Path
) -> Measurement:
    """Build `sheet` into `output_directory`, which is then removed."""
    options = "--copies", copy_count, "--format", format_name, "--seed", 1
    measurement = measure_grader("build", sheet, *options, "--out", output_directory)
    shutil.rmtree(output_directory)
    return measurement


def main(directory: Path) -> None:
    for size, name, format_name in product(SIZES, CLASS_SHEETS, ("pdf", "html", "tex")):
        sheet = CLASS_SHEETS[name]
        runs = (measure_build(sheet, size, format_name, directory / "out") for _ in iter_runs(size))
        print_result(f"build {size} copies of {name}, {format_name}", aggregate_runs(runs))
