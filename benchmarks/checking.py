"""`grader check` on an exercise of six parts, and on the exercises of the unseen sheet."""

from pathlib import Path

from benchmarks.measurement import (
    CLASS_SHEETS,
    RUN_COUNT,
    SIZES,
    aggregate_runs,
    iter_runs,
    measure_grader,
    print_result,
)

EXERCISE_PATH = Path(__file__).parents[1] / "tests" / "examples" / "bilan.yaml"


def main(directory: Path) -> None:
    runs = (measure_grader("check", EXERCISE_PATH, "--variants", 1000) for _ in range(RUN_COUNT))
    print_result("check 1000 variants of bilan.yaml", aggregate_runs(runs))
    sheet = CLASS_SHEETS["unseen"]
    for size in SIZES:
        runs = (measure_grader("check", sheet, "--variants", size) for _ in iter_runs(size))
        print_result(f"check {size} variants of unseen", aggregate_runs(runs))
