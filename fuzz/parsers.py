"""Fuzz typed answers, in every kind of part, and teachers' formulas. It needs atheris.

    python fuzz/parsers.py search DIRECTORY -max_total_time=600    any option of libFuzzer
    python fuzz/parsers.py replay DIRECTORY

`search` saves in DIRECTORY its corpus and each input that crashes or is slow. `replay` times them
without instrumentation, lists the worst, and fails on a crash.
"""

import gc
import sys
import time
import traceback
import zlib
from collections.abc import Iterator
from contextlib import nullcontext, suppress
from pathlib import Path

import atheris

SLOW_SECONDS = 0.05
MAX_MEGABYTES = 500
MODE, CORPUS_DIRECTORY, *OPTIONS = sys.argv[1:]

with atheris.instrument_imports(include=["grader"]) if MODE == "search" else nullcontext():
    import grader
    from grader import api
    from grader.errors import GraderError, LimitExceededError
    from grader.maths.parsing.parser import AnswerParseError
    from grader.spec.exercise import load_exercise
    from grader.spec.source_files import SourceFiles
    from grader.text.nodes import RichText
    from grader.text.plain_text import format_plain_text

PARTS = [
    "answer: a / 7",
    "answer: a / 7, percent: true",
    "answer: a / 7, unit: m/s, significant: 3",
    "answer: a / 7, form: fraction",
    "answer: a / e, form: exact, modulo: 2 * pi",
    "answer: (a + 2 * i) / (1 - i), form: exact",
    "answer: 1 + i, form: exponential",
    "answer: inf",
    "answer: 200, base: 16",
    "answer: a / 7, unit: h, form: duration",
    "kind: table, answer: '[[a, 1], [2, 1 / 3]]'",
    "kind: table, cells: [['+', '\"pair\"', {answer: a, form: exact}]]",
    "kind: set, answer: [a, sqrt(2), -1]",
    "kind: table, cells: [[a, 1 / 3], [2, a + 2]]",
    "kind: choice, pick: many, choices: [{say: Oui, right: true}, {say: '0,5'}, {say: Non}]",
    "kind: equation, variables: [x, y], answer: y == a * x + 2, form: solved",
    "kind: equation, variables: [x, y], answer: x^2 + y^2 == a",
    "kind: interval, variables: [x], answer: (x - a) / (x^2 - 2) >= 0",
    "kind: interval, decimals: 2, answer: 'interval(a / 7, a + 9)'",
    "kind: sign_table, variables: [x], answer: (x - a) / (x + 9)",
    "kind: variation_table, variables: [x], answer: x + 4 / x",
    "kind: vector, answer: [a, 1 / 3]",
    "kind: vector, answer: [a, sqrt(2)], up_to_scale: true",
    """kind: set, answer: 'select(["A", "B", "C"], [1, 2, 3] != 2)'""",
    "kind: set, answer: [[1, 2], [a, i]]",
    "answer: a, accept_if: response > 2",
    "kind: text, answer: écart-type",
    "kind: expression, variables: [x], answer: x^2 - 1, form: factored",
    "kind: expression, variables: [x, y], answer: (x + y)^2, form: expanded",
    "kind: expression, variables: [x, y], answer: x / (y + 1), form: fraction",
    "kind: expression, variables: [x], answer: ln(abs(x)), up_to_constant: true",
    "kind: expression, variables: {x: positive}, answer: a * sqrt(x)",
]
CALLS = [
    "sqrt(", "exp(", "ln(", "log(", "sin(", "cos(", "tan(", "arccos(", "arctan(", "sinh(", "abs(",
    "floor(", "arcsinh(", "normal_cdf(", "normal_quantile(",
]  # fmt: skip
NUMBERS = [*"0123e", "99", "0.5", "(1/3)", "(1/99)", "pi", "(pi/120)", "999999937", "10^60", "(-1)"]
# A byte past ASCII stands for one of these, so that one mutation can add a whole word.
WORDS = [
    *CALLS, "round(", "max(", "choose(", "sum(", "binomial_cdf(", "[1, 2, 3]", " if ", " else ",
    " and ", r"\frac{", r"\sqrt[", r"\left(", r"\right)", r"\text{", r"\times", "}{", "√", "π", "²",
    "⁻¹", "¾", "×", "−", "≈", "±", "°C", "km/h", "µ", "é", "∅", " et ", " ou ", "indéfini", "0,5",
    *NUMBERS, "1000", "e99", "e-99", "^99", "^(1/3)", "10^", "(x+1)", "(x-1)", "(x+y)", "+0*",
    "x^2", "\u202f", "\u200b", "٣", "\ud83d", "mean(", "∛", "_2", "∞", " min ", "0x", "∪", "↗", "↘",
]  # fmt: skip
TEMPLATES = ["(_+_)", "(_-_)", "_*_", "_/_", "(_)^(_)"] * 3 + [f"{call}_)" for call in CALLS]
SEEDS = ["3/7", "42,9 %", "1,5 km/h", "{3; sqrt(2); -1}", "3; 1/3; 2; 5", "A, C", "(x-1)(x+1)"]
SEEDS += ["x^2+2xy+y^2", "ln|x|+C", "3sqrt(x)", "tan(pi/120)^99", "a = (1+sqrt(5))^9 / exp(2)"]
SEEDS += ["(T) : y = 3x + 2", "x²+y²-3=0", "B(3 ; 1/3)", "x=3, y=0,5", "3i+√2j", "(1;2), (3;i)"]
SEEDS += ["]-∞;5%]∪[3;+∞[", "-inf; -9; 3; inf | +; ||; -; 0; +", "0; 2 | -; 0 | 1; ↘; 4", "8.07e22"]
SEEDS += ["binomial_cdf(999,1000,0.123)", "stdev([pi,e,sqrt(2)])", "factorial(1000)/choose(999,9)"]


def solve_part(language: str, part: str) -> api.Variant:
    source = f"language: {language}\nquantities: {{a: 3}}\nparts: {{p: {{{part}}}}}"
    return grader.solve(load_exercise("f", SourceFiles({"f.yaml": source}, {"": {"f": "f.yaml"}})))


VARIANTS = [solve_part(language, part) for part in PARTS for language in ("fr", "en")]
TARGET_COUNT = len(VARIANTS) + 4


def build_formula(data: Iterator[int], leaves: list[str], depth: int = 0) -> str:
    if (byte := next(data, 0)) < 100 or depth > 12:
        return leaves[byte % len(leaves)]
    first, *others = TEMPLATES[byte % len(TEMPLATES)].split("_")
    return first + "".join(build_formula(data, leaves, depth + 1) + other for other in others)


def decode_input(data: bytes) -> tuple[int, str]:
    """Return a target and its text. The first byte selects the target and the text's encoding."""
    is_formula, target = divmod(sum(data[:1]), 128)
    target %= TARGET_COUNT
    if not is_formula:
        return target, "".join(chr(b) if b < 128 else WORDS[b % len(WORDS)] for b in data[1:])
    variant = VARIANTS[target] if target < len(VARIANTS) else None
    if not (variant and (variables := list(variant.exercise.parts["p"].get_variables()))):
        return target, build_formula(iter(data[1:]), NUMBERS)
    # A right answer takes longest: no early difference ends the comparison.
    formula = build_formula(iter(data[1:]), NUMBERS + 6 * variables)
    return target, f"{variant.key('p').typed}+0*({formula})"


def format_preview(variant: api.Variant, text: str) -> RichText:
    return variant.exercise.parts["p"].format_parsed_answer(text, variant.create_context("p"))


def measure_seconds(data: bytes) -> float:
    target, text = decode_input(data)
    gc.freeze()  # Otherwise this input's time would include collecting earlier garbage.
    start = time.process_time()
    if target < len(VARIANTS):
        mark = grader.mark(VARIANTS[target], {"p": text})["p"]
        assert 0 <= mark.credit <= 1 and mark.feedback
        with suppress(AnswerParseError, LimitExceededError):  # As on a student's page.
            format_plain_text(format_preview(VARIANTS[target], text))
    else:
        with suppress(GraderError):
            quoted = text.replace("'", "''").encode(errors="replace").decode()
            solve_part("fr", f"answer: '{quoted}'").key("p")
    return time.process_time() - start


def check_input(data: bytes) -> None:
    """Save `data` in the corpus if it crashes or takes `SLOW_SECONDS`."""
    with suppress(Exception):
        if measure_seconds(data) < SLOW_SECONDS:
            return
    Path(CORPUS_DIRECTORY, f"finding-{zlib.crc32(data):08x}").write_bytes(data)


def replay_inputs() -> bool:
    """Print the slowest inputs of the corpus, and return whether none crashed."""
    results = []
    for path in Path(CORPUS_DIRECTORY).iterdir():
        try:
            results.append((measure_seconds(data := path.read_bytes()), *decode_input(data)))
        except Exception:
            print(ascii(decode_input(data)), traceback.format_exc(limit=-3))
            results.append((float("inf"), *decode_input(data)))
    for seconds, target, text in sorted(results, reverse=True)[:30]:
        print(f"{seconds * 1000:6.0f} ms  target {target:2}  {text!a}")
    return max(results)[0] < float("inf")


Path(CORPUS_DIRECTORY).mkdir(exist_ok=True)
for target_index in range(TARGET_COUNT):
    for seed_index, seed in enumerate(SEEDS):
        measure_seconds(data := bytes([target_index]) + seed.encode())
        Path(CORPUS_DIRECTORY, f"seed-{target_index}-{seed_index}").write_bytes(data)
    Path(CORPUS_DIRECTORY, f"built-{target_index}").write_bytes(
        bytes([128 + target_index, 200, 150, 3, 170, 8, 20])
    )
if MODE == "replay":
    sys.exit(not replay_inputs())
limits = [f"-rss_limit_mb={MAX_MEGABYTES}", "-timeout=10", f"-artifact_prefix={CORPUS_DIRECTORY}/"]
atheris.Setup(
    [sys.argv[0], CORPUS_DIRECTORY, "-max_len=600", "-len_control=0", *limits, *OPTIONS],
    check_input,
)
atheris.Fuzz()
