"""The commands whose duration does not depend on the size of a class."""

import os
import re
import subprocess
import time
from pathlib import Path
from statistics import median
from tempfile import mkdtemp
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from benchmarks.measurement import (
    GRADER_COMMAND,
    RUN_COUNT,
    aggregate_runs,
    measure_grader,
    print_result,
)

COMMANDS = ("--help", "list", "schema", "solve statistics/serie-statistique", "new", "demo")


def measure_preview() -> float:
    """Return the seconds until `grader preview` serves its first page. No browser opens."""
    command = [*GRADER_COMMAND, "preview", "statistics/serie-statistique"]
    environment, start = os.environ | {"BROWSER": "true"}, time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment, text=True) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            build_opener(ProxyHandler({}), HTTPCookieProcessor()).open(url).read()
            return time.perf_counter() - start
        finally:
            server.kill()


def main(directory: Path) -> None:
    for command in COMMANDS:
        runs = (
            measure_grader(*command.split(), cwd=mkdtemp(dir=directory)) for _ in range(RUN_COUNT)
        )
        print_result(f"grader {command}", aggregate_runs(runs))
    seconds = median(measure_preview() for _ in range(RUN_COUNT))
    print_result("grader preview, to the first page", f"{seconds:7.2f} s")
