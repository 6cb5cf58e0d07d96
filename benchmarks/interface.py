"""`grader.draw` and `grader.mark` in the Python interface, excluding the import time."""

import time
from itertools import product
from pathlib import Path

import grader
from benchmarks.measurement import (
    SIZES,
    print_result,
)


def main(directory: Path) -> None:
    for name, size in product(("classification/bilan", "statistics/serie-statistique"), SIZES):
        exercise, start = grader.load_exercise(name), time.perf_counter()
        variants = [grader.draw(exercise, f"{size} {seed}") for seed in range(size)]
        print_result(f"grader.draw, {size} of {name}", f"{time.perf_counter() - start:7.3f} s")
        keys = [{part: variant.key(part).typed for part in exercise.parts} for variant in variants]
        start = time.perf_counter()
        for variant, key in zip(variants, keys, strict=True):
            grader.mark(variant, key)
        print_result(f"grader.mark, {size} of {name}", f"{time.perf_counter() - start:7.3f} s")
