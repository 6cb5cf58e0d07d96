"""Marking of distinct answers in mixed forms, a third of them wrong, compared with Math-Verify.

Each answer has its own key, so no cache helps. Both sides count CPU time, from the source of a key
to the verdict. Our source is the parameters of an exercise, which is loaded once, and Math-Verify's
is the solved key in LaTeX. MATH_VERIFY_PYTHON is a Python with Math-Verify.
"""

import json
import os
import random
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias

import grader
from benchmarks.measurement import (
    SHEET_DIRECTORY,
    print_result,
)

ANSWER_COUNT, SHORT_ANSWER_COUNT, WARM_UP_COUNT = 900, 120, 30
Outcome: TypeAlias = tuple[float, bool]
"""The CPU seconds spent on a key and its answer, and whether the answer was accepted."""


def list_number_forms(a: int, b: int) -> list[str]:
    """Return equivalent texts for a/b. The first is Math-Verify's key."""
    return [
        rf"\frac{{{a}}}{{{b}}}",
        f"{2 * a}/{2 * b}",
        f"{a / b:.6f}",
        rf"{100 * a / b:.4f}\%",
        f"p = {a / b:.6f}",
    ]


def list_expression_forms(a: int, b: int) -> list[str]:
    """Return equivalent texts for (x+a)(x+b). The first is Math-Verify's key."""
    return [f"(x+{a})(x+{b})", f"x^2+{a + b}x+{a * b}", rf"{a * b} + x \cdot (x+{a + b})"]


def list_exact_forms(a: int, b: int) -> list[str]:
    """Return equivalent texts for a√2/b. The first is Math-Verify's key."""
    return [
        rf"\frac{{{a}\sqrt{{2}}}}{{{b}}}",
        rf"\frac{{{a}}}{{{b}}}\sqrt{{2}}",
        rf"{a}\sqrt{{2}}/{b}",
    ]


def list_complex_forms(a: int, b: int) -> list[str]:
    """Return equivalent texts for (a + bi)/2. The first is Math-Verify's key."""
    return [rf"\frac{{{a}}}{{2}}+\frac{{{b}}}{{2}}i", f"({a}+{b}i)/2", f"z = {b / 2}i + {a / 2}"]


def list_matrix_forms(a: int, b: int) -> list[str]:
    """Return equivalent texts for a 2 × 2 matrix. The first is Math-Verify's key."""
    pattern = r"\begin{{pmatrix}} {a} & {half} \\ -1 & {b} \end{{pmatrix}}"
    return [pattern.format(a=a, b=b, half=half) for half in (r"\frac{1}{2}", "0.5", "1/2")]


def list_equation_forms(a: int, b: int) -> list[str]:
    """Return equivalent texts for y = ax + b. The first is Math-Verify's key."""
    return [f"y={a}x+{b}", f"{a}x-y+{b}=0", f"y-{b}={a}x"]


def list_vector_forms(a: int, b: int) -> list[str]:
    """Return equivalent texts for (b, a/2). The first is Math-Verify's key."""
    return [rf"({b}, \frac{{{a}}}{{2}})", f"({b}, {a / 2})", f"({b}, {a}/2)"]


def list_interval_forms(a: int, b: int) -> list[str]:
    """Return equivalent texts for the interval (a, b). The first is Math-Verify's key."""
    return [f"({a}, {b})", f"{a} < x < {b}", rf"x \in ({a}, {b})"]


def generate_cases(list_forms: Callable[[int, int], list[str]], count: int) -> list[dict]:
    """Return the warm-up cases followed by the timed cases."""
    rng, cases = random.Random(1), []
    for index, a in enumerate(rng.sample(range(10_000, 50_000), WARM_UP_COUNT + count)):
        b, is_correct = rng.randrange(60_000, 90_000), index % 3 > 0
        answer, key = rng.choice(list_forms(a if is_correct else a + 5_000, b)), list_forms(a, b)[0]
        cases.append({"a": a, "b": b, "key": key, "answer": answer, "is_correct": is_correct})
    return cases


def mark_with_grader(name: str, cases: list[dict]) -> list[Outcome]:
    """Mark `cases` with the exercise `name`, whose only part has the same name."""
    exercise, outcomes = grader.load_exercise(SHEET_DIRECTORY / f"{name}.yaml"), []
    for case in cases:
        start = time.process_time()
        variant = grader.solve(exercise, {"a": case["a"], "b": case["b"]})
        mark = grader.mark(variant, {name: case["answer"]})[name]
        outcomes.append((time.process_time() - start, mark.credit == 1))
    return outcomes


def mark_with_math_verify(cases: list[dict]) -> list[Outcome] | None:
    """Mark `cases` in a subprocess, or return None if Math-Verify is not installed."""
    python = os.environ.get("MATH_VERIFY_PYTHON", sys.executable)
    if subprocess.run([python, "-c", "import math_verify"], capture_output=True).returncode:
        return None
    command = [python, Path(__file__).with_name("math_verify_peer.py")]
    return json.loads(subprocess.check_output(command, input=json.dumps(cases).encode()))


def report_throughput(title: str, cases: list[dict], outcomes: list[Outcome]) -> float:
    """Print the throughput and the error count, and return the answers marked per second."""
    count = len(cases) - WARM_UP_COUNT
    rate = count / sum(seconds for seconds, _ in outcomes[WARM_UP_COUNT:])
    pairs = zip(cases[WARM_UP_COUNT:], outcomes[WARM_UP_COUNT:], strict=True)
    error_count = sum(case["is_correct"] != is_accepted for case, (_, is_accepted) in pairs)
    print_result(title, f"{rate:7.0f} a second, {error_count} of {count} misjudged")
    return rate


def main(directory: Path) -> None:
    for name, kind, list_forms, count in (
        ("share", "numbers", list_number_forms, ANSWER_COUNT),
        ("product", "expressions", list_expression_forms, ANSWER_COUNT),
        ("exact", "exact values", list_exact_forms, SHORT_ANSWER_COUNT),
        ("complex", "complex numbers", list_complex_forms, SHORT_ANSWER_COUNT),
        ("matrix", "matrices", list_matrix_forms, SHORT_ANSWER_COUNT),
        ("equation", "equations", list_equation_forms, SHORT_ANSWER_COUNT),
        ("vector", "vectors", list_vector_forms, SHORT_ANSWER_COUNT),
        ("interval", "intervals", list_interval_forms, SHORT_ANSWER_COUNT),
    ):
        cases = generate_cases(list_forms, count)
        rate = report_throughput(
            f"grader.mark, distinct {kind}", cases, mark_with_grader(name, cases)
        )
        if outcomes := mark_with_math_verify(cases):
            peer_rate = report_throughput("  Math-Verify", cases, outcomes)
            print_result("  ratio", f"{rate / peer_rate:7.1f}")
        else:
            print_result("  Math-Verify", "skipped: install it, or set MATH_VERIFY_PYTHON")
