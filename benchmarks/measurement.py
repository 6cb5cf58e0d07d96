"""Measurement of the time and peak memory of a command, as a whole process."""

import os
import subprocess
import sys
import time
from collections.abc import Iterable
from pathlib import Path
from statistics import median
from typing import NamedTuple

SHEET_DIRECTORY = Path(__file__).parent / "sheets"
CLASS_SHEETS = {"controle": "sheets/controle", "unseen": SHEET_DIRECTORY / "unseen.yaml"}
# BENCH_SIZES=30,300 omits the slowest runs.
SIZES = [int(size) for size in os.environ.get("BENCH_SIZES", "30,300,3000").split(",")]
RUN_COUNT = 5
GRADER_COMMAND = (sys.executable, "-m", "grader")


class Measurement(NamedTuple):
    """The resources that one run used."""

    seconds: float
    cpu_seconds: float
    peak_megabytes: float

    def __str__(self) -> str:
        cpu = f"{self.cpu_seconds:7.2f} s of CPU"
        return f"{self.seconds:7.2f} s {cpu} {self.peak_megabytes:5.0f} MB"


def measure_command(*command: object, cwd: object = None) -> Measurement:
    """Run `command` with its output discarded. Exit if it fails."""
    start = time.perf_counter()
    process = subprocess.Popen(
        [str(argument) for argument in command],
        cwd=cwd,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if status:
        sys.exit(f"failed: {command}")
    kilobytes = usage.ru_maxrss / (1024 if sys.platform == "darwin" else 1)
    return Measurement(seconds, usage.ru_utime + usage.ru_stime, kilobytes / 1024)


def measure_grader(*arguments: object, cwd: object = None) -> Measurement:
    """Run `grader` with `arguments`, as `measure_command` does."""
    return measure_command(*GRADER_COMMAND, *arguments, cwd=cwd)


def iter_runs(size: int) -> range:
    """Return the run indexes for a job of `size`. Only small jobs are repeated."""
    return range(RUN_COUNT if size <= 30 else 1)


def aggregate_runs(measurements: Iterable[Measurement]) -> Measurement:
    """Return the median times and the maximum memory of `measurements`."""
    seconds, cpu_seconds, megabytes = zip(*measurements, strict=True)
    return Measurement(median(seconds), median(cpu_seconds), max(megabytes))


def print_result(title: str, result: object) -> None:
    """Print one row of the benchmark table."""
    print(f"{title:62}{result}", flush=True)
