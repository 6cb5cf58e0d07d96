"""Error rates of `grader similar` and of the report's mistake patterns, on simulated classes."""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from msgspec.structs import replace

from benchmarks.measurement import (
    print_result,
)
from grader.engine.copy_generator import CopyGenerator
from grader.engine.random_source import SeededRandom
from grader.gradebook.analysis.error_patterns import find_error_patterns
from grader.gradebook.analysis.similarity import (
    ReferenceSample,
    choose_reference_size,
    find_similar_copies,
    list_comparable_items,
)
from grader.gradebook.analysis.statistics import compute_question_statistics
from grader.gradebook.models import Attempt, Copy, Submission
from grader.gradebook.results import ActiveDecisions, CopyResult, mark_copy
from grader.kinds.number import NumberPart
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import UNDEFINED, approximate
from grader.simulation.answers import simulate_answers
from grader.spec.sheet import Sheet, load_sheet
from grader.spec.source_files import SourceFiles

CLASS_COUNT, CLASS_SIZE, COPIER_COUNT = 10, 300, 10
SUBSET_SIZES = (30, CLASS_SIZE)
BASELINE_MODEL = "listed mistakes and slips"
RANDOM_MODELS = {"numbers near the key": True, "random numbers": False}
"""The `is_near_key` of each answer model that uses `randomize_answers`."""
COPYING_STRATEGIES = {
    "every answer": lambda label, rng: True,
    "half the answers": lambda label, rng: rng.draw_below(2),
    "the first exercise": lambda label, rng: label.startswith("1"),
}
LOW_VARIETY_EXERCISE = """
parameters: {a: {min: 2, max: 12}, b: {min: 2, max: 12}}
quantities: {area: a * b}
parts: {area: {answer: area, decimals: 0}, half: {answer: area / 2, decimals: 1},
        edge: {answer: 2 * (a + b), decimals: 0}, share: {answer: a / (a + b), decimals: 2}}
"""


def simulate_misread_values(copy: Copy, other: Copy, rng: SeededRandom) -> dict[str, str]:
    """Answer `copy` with one parameter of each exercise taken from `other`."""
    variants = {}
    for item, variant in copy.variants.items():
        name = list(variant.parameter_values)[rng.draw_below(len(variant.parameter_values))]
        values = {**variant.parameter_values, name: other.variants[item].parameter_values[name]}
        variants[item] = replace(variant, parameter_values=values)
    return simulate_answers(replace(copy, variants=variants), rng)


def randomize_answers(
    copy: Copy, answers: dict[str, str], rng: SeededRandom, is_near_key: bool
) -> dict[str, str]:
    """Replace a third of the numbers: within 10% of the key, or else from 0 to twice the key."""
    answers = dict(answers)
    for label, (item, name) in copy.questions_by_label.items():
        part = copy.variants[item].exercise.parts[name]
        if isinstance(part, NumberPart) and not rng.draw_below(3):
            key = part.evaluate_answer(copy.variants[item].create_context(name))
            key = Rational(1, 2) if key is UNDEFINED or not key else approximate(key)
            factor = 1 + Rational(rng.draw_below(2001) - 1000, 10_000 if is_near_key else 1000)
            decimals = part.precision.decimal_places
            min_decimals = (
                decimals if is_near_key else min(decimals, part.precision.percent_shift + 1)
            )
            decimals = max(decimals - rng.draw_below(3), min_decimals)
            answers[label] = part.precision.format_value(key * factor, decimals, "en", "typed")
    return answers


def mark_answers(copy: Copy, answers: dict[str, str]) -> CopyResult:
    """Mark `answers`, which are by label, as the only submission of `copy`."""
    attempt = Attempt({copy.questions_by_label[label]: text for label, text in answers.items()})
    return mark_copy(copy, [Submission(copy.code, "", (attempt,))], ActiveDecisions([]))


def simulate_honest_class(
    generator: CopyGenerator, rng: SeededRandom
) -> tuple[list[Copy], dict[str, list[dict[str, str]]]]:
    """Return the copies of a class, and their answers under each model of honest mistakes."""
    copies = [
        Copy(str(index), "", None, generator.generate_variants()) for index in range(CLASS_SIZE)
    ]
    baseline = [simulate_answers(copy, rng) for copy in copies]
    misread = [
        simulate_misread_values(copy, Copy("", "", None, generator.generate_variants()), rng)
        for copy in copies
    ]
    answers_by_model = {BASELINE_MODEL: baseline, "misread values": misread}
    for model, is_near_key in RANDOM_MODELS.items():
        answers_by_model[model] = [
            randomize_answers(copy, answers, rng, is_near_key)
            for copy, answers in zip(copies, baseline, strict=True)
        ]
    return copies, answers_by_model


def iter_copier_answers(
    answers: list[dict[str, str]], strategy: str, rng: SeededRandom
) -> Iterator[dict[str, str]]:
    """Yield the answers of the first students, each copying from its mirror index in `answers`."""
    is_copied = COPYING_STRATEGIES[strategy]
    for index in range(COPIER_COUNT):
        source = answers[-1 - index]
        yield {
            label: source[label] if is_copied(label, rng) else text
            for label, text in answers[index].items()
        }


def measure_sheet(name: str, sheet: Sheet) -> None:
    """Print the false alarms, the detected copiers and the spurious patterns for `sheet`."""
    items = list_comparable_items(sheet)
    references = {
        size: {item.name: ReferenceSample(item, choose_reference_size(size)) for item in items}
        for size in SUBSET_SIZES
    }
    false_alarms, detections, spurious_patterns = Counter(), Counter(), Counter()
    for seed in range(CLASS_COUNT):
        generator, rng = CopyGenerator(sheet, f"class {seed}"), SeededRandom("answers", seed)
        copies, answers = simulate_honest_class(generator, rng)
        results = {model: list(map(mark_answers, copies, rows)) for model, rows in answers.items()}
        for model, class_results in results.items():
            matches = find_similar_copies(sheet, copies, class_results, references[CLASS_SIZE])
            false_alarms[model] += bool(matches)
        for model, size in product(RANDOM_MODELS, SUBSET_SIZES):
            questions = compute_question_statistics(sheet, results[model][:size]).values()
            spurious_patterns[f"{model}, {size}"] += any(
                find_error_patterns(question.wrong_answers, len(questions))
                for question in questions
            )
        for strategy in COPYING_STRATEGIES:
            copier_answers = iter_copier_answers(answers[BASELINE_MODEL], strategy, rng)
            copiers = list(map(mark_answers, copies, copier_answers))
            for size, samples in references.items():
                subset = copiers + results[BASELINE_MODEL][COPIER_COUNT - size :]
                subset_copies = [result.copy for result in subset]
                detections[f"{strategy}, {size}"] += sum(
                    match.result in copiers
                    and match.source is copies[-1 - copiers.index(match.result)]
                    for match in find_similar_copies(sheet, subset_copies, subset, samples)
                )
    for title, counts, total in (
        ("false alarm,", false_alarms, f"{CLASS_COUNT} classes"),
        ("found, copying", detections, f"{CLASS_COUNT * COPIER_COUNT} copiers"),
        ("chance pattern,", spurious_patterns, f"{CLASS_COUNT} classes"),
    ):
        for case, count in counts.items():
            print_result(f"{name}: {title} {case}", f"{count} of {total}")


def main(directory: Path) -> None:
    (directory / "rectangle.yaml").write_text(LOW_VARIETY_EXERCISE, "utf-8")
    sheet_path = directory / "few.yaml"
    sheet_path.write_text(f"title: Few values\nexercises: [{'rectangle, ' * 3}rectangle]", "utf-8")
    for name, path in (("controle", "sheets/controle"), ("few values", str(sheet_path))):
        measure_sheet(name, load_sheet(path, SourceFiles()))
