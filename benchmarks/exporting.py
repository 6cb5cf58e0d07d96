"""`grader export` on two sheets of five exercises, for each platform."""

from itertools import product
from pathlib import Path

from benchmarks.measurement import (
    CLASS_SHEETS,
    SIZES,
    aggregate_runs,
    iter_runs,
    measure_grader,
    print_result,
)

MAX_VARIANTS = 1_000


def main(directory: Path) -> None:
    sizes = sorted({min(size, MAX_VARIANTS) for size in SIZES})
    for size, name, platform in product(sizes, CLASS_SHEETS, ("moodle", "qti", "canvas")):
        options = "--to", platform, "--variants", size, "--out", directory / platform
        runs = (measure_grader("export", CLASS_SHEETS[name], *options) for _ in iter_runs(size))
        print_result(f"export {size} variants of {name} to {platform}", aggregate_runs(runs))
