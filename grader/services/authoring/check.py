"""Checking of exercises, sheets and formula files for errors, before anything is printed."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from time import monotonic

from msgspec import Struct, field

from grader.engine.random_source import SeededRandom
from grader.engine.steps.builder import has_underivable_answer
from grader.engine.variant import Variant
from grader.engine.variant_generator import Rejection, VariantGenerator, create_variant
from grader.errors import InputError, LimitExceededError
from grader.maths.formatting.numbers import Language
from grader.maths.nodes import make_value_key
from grader.maths.numeric.values import Value
from grader.messages import Message, SourceLocation
from grader.services.authoring.answer_distribution import (
    AnswerDistribution,
    compute_answer_distribution,
    verify_answer_keys,
)
from grader.services.authoring.error_recovery import (
    load_formulas_with_error_recovery,
    load_with_error_recovery,
)
from grader.services.authoring.render_check import RenderChecker
from grader.services.authoring.source_excerpts import SourceExcerpt, attach_source_lines
from grader.spec.error_collection import collect_errors
from grader.spec.exercise import Exercise
from grader.spec.models import is_sheet
from grader.spec.sheet import build_sheet
from grader.spec.source_files import SourceFiles, list_yaml_files
from grader.spec.yaml_loader import YamlMapping, parse_yaml_with_recovery

DEFAULT_VARIANT_COUNT = 1000
QUICK_VARIANT_COUNT = 20
_TIMEOUT_SECONDS = 3
_MAX_CONSECUTIVE_DUPLICATES = 100


class CheckResult(Struct):
    """The result of checking one file.

    `exercise` is set if the file is a valid exercise. `is_exhausted` means that no more than
    `variant_count` distinct variants could be generated. Once `is_cancelled` returns true, the
    check stops and leaves the result incomplete.
    """

    sources: SourceFiles = field(default_factory=SourceFiles)
    is_cancelled: Callable[[], bool] = lambda: False
    exercise: Exercise | None = None
    language: Language | None = None
    errors: list[InputError] = field(default_factory=list)
    syntax_warnings: list[Message] = field(default_factory=list)
    variant_warnings: list[Message] = field(default_factory=list)
    variant_count: int = 0
    is_exhausted: bool = False
    rejections: Counter[Rejection] = field(default_factory=Counter)
    distributions: list[AnswerDistribution] = field(default_factory=list)

    def attach_source_lines(self, messages: Iterable[Message]) -> list[SourceExcerpt]:
        """Return `messages` with their lines from the checked files, in line order."""
        return attach_source_lines(messages, self.sources.texts)


def list_files_to_check(path: str) -> list[str]:
    """Return the YAML files under the directory `path`, except hidden ones, or else `[path]`."""
    directory = Path(path)
    files = [
        str(file)
        for file in (list_yaml_files(directory) if directory.is_dir() else ())
        if not any(name.startswith(".") for name in file.relative_to(directory).parts)
    ]
    return files or [path]


def check_file(
    name: str,
    variant_count: int | None = None,
    *,
    sources: SourceFiles | None = None,
    is_cancelled: Callable[[], bool] = lambda: False,
) -> CheckResult:
    """Check the file `name`, on `variant_count` variants of each exercise.

    By default, an exercise gets up to `DEFAULT_VARIANT_COUNT` variants within a timeout, and each
    exercise of a sheet gets `QUICK_VARIANT_COUNT`. Files are read through `sources` if it is given.
    """
    result = CheckResult(sources or SourceFiles(), is_cancelled)
    with collect_errors(result.errors, SourceLocation(name)):
        if Path(name).is_dir():
            raise InputError("authoring.empty_directory")
        parsed = parse_yaml_with_recovery(*result.sources.load_text(name, None))
    if result.errors:
        return result
    result.syntax_warnings = parsed.warnings
    if (data := parsed.data) is not None:
        result.language = "en" if str(data.get("language")).lower() == "en" else "fr"
        with collect_errors(result.errors, data.location):
            if is_sheet(data):
                _check_sheet(data, variant_count or QUICK_VARIANT_COUNT, result)
            else:
                _check_exercise(data, name, variant_count, result, bool(parsed.errors))
    # Any other error on a line with a syntax error is likely to follow from it.
    syntax_error_locations = {error.location for error in parsed.errors}
    result.errors = parsed.errors + [
        error for error in result.errors if error.location not in syntax_error_locations
    ]
    if result.errors:
        result.exercise = None
    return result


def _check_exercise(
    data: YamlMapping,
    name: str,
    variant_count: int | None,
    result: CheckResult,
    has_syntax_errors: bool,
) -> None:
    """Check the exercise or formula file `data`, updating `result`."""
    is_formula_file = "quantities" in data and data.keys() <= {"quantities", "format"}
    load = load_formulas_with_error_recovery if is_formula_file else load_with_error_recovery
    recovered = load(data, name, result.sources)
    result.errors += recovered.errors
    if not recovered.exercise:
        return
    is_reliable = not recovered.has_stubs and not has_syntax_errors
    if is_reliable:
        result.exercise = recovered.exercise
        _check_variants(recovered.exercise, {}, variant_count, result)
    # Rendering the texts would repeat the computation that exceeded a limit.
    exceeds_limit = any(isinstance(error, LimitExceededError) for error in result.errors)
    if (result.errors or not is_reliable) and not exceeds_limit:
        result.errors += _find_latex_errors(recovered.exercise)


def _check_sheet(data: YamlMapping, variant_count: int, result: CheckResult) -> None:
    sheet, render_checker = build_sheet(data, result.sources), RenderChecker()
    render_checker.add_content((sheet.title, sheet.instructions), sheet.location)
    result.errors += render_checker.find_errors()
    for item in sheet.items.values():
        item_result = CheckResult()
        _check_variants(item.exercise, item.pinned_values, variant_count, item_result)
        result.errors += item_result.errors


def _find_latex_errors(exercise: Exercise) -> list[InputError]:
    """Return the LaTeX errors of `exercise`, which show even on stubs or on a rejected variant."""
    render_checker = RenderChecker()
    values = exercise.build_sample_space({}).get_values(0)
    render_checker.add_texts(create_variant(exercise, values, range))
    errors = render_checker.find_errors()
    return [error for error in errors if error.parameters.keys() & {"latex", "command"}]


def _iter_distinct_variants(generator: VariantGenerator) -> Iterator[Variant]:
    """Yield variants that differ by their values or by the choices drawn from a pool."""
    seen: set[object] = set()
    duplicate_count = 0
    while duplicate_count < _MAX_CONSECUTIVE_DUPLICATES:
        variant = generator.generate_variant()
        values = tuple(variant.parameter_values[name] for name in generator.exercise.parameters)
        key = (make_value_key(values), *map(frozenset, variant.option_orders.values()))
        if key in seen:
            duplicate_count += 1
        else:
            duplicate_count = 0
            seen.add(key)
            yield variant


def _check_variants(
    exercise: Exercise,
    pinned_values: Mapping[str, Value],
    requested_count: int | None,
    result: CheckResult,
) -> None:
    """Generate, render and mark variants of `exercise`, updating `result`."""
    generator = VariantGenerator(exercise, SeededRandom("check"), pinned_values)
    render_checker = RenderChecker()
    variants: list[Variant] = []
    answer_keys: list[dict[str, str]] = []
    deadline = monotonic() + _TIMEOUT_SECONDS
    with collect_errors(result.errors, exercise.location):
        for variant in _iter_distinct_variants(generator):
            if result.is_cancelled():
                return
            render_checker.add_texts(variant)
            if len(variants) < QUICK_VARIANT_COUNT:
                render_checker.add_keys(variant)
            answer_keys.append(verify_answer_keys(variant))
            variants.append(variant)
            has_timeout = result.errors or render_checker.errors or not requested_count
            if has_timeout and monotonic() > deadline:
                break
            if len(variants) >= (requested_count or DEFAULT_VARIANT_COUNT):
                break
        else:
            result.is_exhausted = True
    result.errors += render_checker.find_errors()
    if result.errors:
        return
    result.variant_count, result.rejections = len(variants), generator.rejections
    result.distributions = [
        compute_answer_distribution(name, variants, [keys[name] for keys in answer_keys])
        for name in answer_keys[0]
    ]
    result.variant_warnings = _list_step_warnings(variants[0])
    if len(variants) > 1:
        result.variant_warnings += _list_guess_warnings(exercise, result.distributions)


def _list_step_warnings(variant: Variant) -> list[Message]:
    exercise = variant.exercise
    return [
        Message("authoring.omitted_steps", exercise.part_locations[name], part=name)
        for name in exercise.parts
        if has_underivable_answer(exercise, variant.scope, name) and not variant.key(name).steps
    ]


def _list_guess_warnings(
    exercise: Exercise, distributions: Sequence[AnswerDistribution]
) -> list[Message]:
    return [
        Message(
            "authoring.guessable_answer",
            exercise.part_locations[distribution.part_name],
            part=distribution.part_name,
            answer=distribution.best_guess,
            percent=distribution.guess_percent,
        )
        for distribution in distributions
        if distribution.is_guessable
    ]
