"""`python -m benchmarks [NAME...]` runs the named benchmarks, or all the timed ones."""

import os
import sys
from compileall import compile_dir
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import grader
from benchmarks.measurement import RUN_COUNT, aggregate_runs, measure_command, print_result

DEFAULT_NAMES = (
    "starting checking editing building amc exporting grading interface marking serving scanning"
    " application"
)

if __name__ == "__main__":
    # An installed package is precompiled, so a checkout must be too.
    compile_dir(Path(grader.__file__).parent, quiet=1)
    for name in sys.argv[1:] or DEFAULT_NAMES.split():
        baseline = (measure_command(sys.executable, "-c", "import sympy") for _ in range(RUN_COUNT))
        print_result("the machine's speed: import sympy", aggregate_runs(baseline))
        with TemporaryDirectory() as directory:
            os.environ["GRADER_DATA_DIR"] = directory
            import_module(f"benchmarks.{name}").main(Path(directory))
