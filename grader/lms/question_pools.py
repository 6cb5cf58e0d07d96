"""A sheet as pools of variants, which is the input of every platform's writer."""

from collections.abc import Iterator, Sequence
from itertools import count

from msgspec import Struct
from msgspec.structs import replace

from grader.documents import view_builder
from grader.documents.view_models import PrintedQuestion, Section
from grader.engine.random_source import SeededRandom
from grader.engine.variant import Variant
from grader.engine.variant_generator import VariantGenerator
from grader.kinds.base.export_rules import Gap, GapAnswer, NumberGap
from grader.kinds.numeric.tolerance import Span
from grader.maths.numeric.rational import Rational
from grader.spec.sheet import Sheet, SheetItem
from grader.text.plain_text import format_plain_text


class ExportedPart(Struct, frozen=True):
    """A part and its gaps, which share its points equally. A part with no gap is marked manually.

    The wording of `question` may refer to `previous_questions`.
    """

    question: PrintedQuestion
    gaps: tuple[Gap, ...]
    previous_questions: tuple[PrintedQuestion, ...]

    @property
    def points_per_gap(self) -> Rational:
        return self.question.points / len(self.gaps)


class ExportedVariant(Struct, frozen=True):
    """A variant, with its printed form and the marking rules of its parts."""

    variant: Variant
    section: Section
    parts: tuple[ExportedPart, ...]


class QuestionPool(Struct, frozen=True):
    """The variants of one exercise. `name` is unique within the sheet.

    Platforms accept only numbers, so a student types `undefined_sentinel` to answer that there is
    no value. It is None if no answer of the sheet is undefined.
    """

    item: SheetItem
    number: int
    name: str
    variants: tuple[ExportedVariant, ...]
    undefined_sentinel: int | None = None


def generate_pools(sheet: Sheet, variant_count: int, seed: str) -> list[QuestionPool]:
    """Return a pool of at most `variant_count` distinct variants for each exercise of `sheet`."""
    pools = [
        _generate_pool(number, item, variant_count, seed)
        for number, item in enumerate(sheet.items.values(), start=1)
    ]
    # Every exercise mentions the sentinel as soon as one needs it, so that it reveals no answer.
    sentinel = _choose_sentinel(pools)
    return [_substitute_sentinel(pool, sentinel) for pool in pools]


def _generate_pool(number: int, item: SheetItem, variant_count: int, seed: str) -> QuestionPool:
    rng = SeededRandom(seed, "export", number)
    generator = VariantGenerator(item.exercise, rng, item.pinned_values)
    variants: dict[tuple[object, ...], ExportedVariant] = {}
    for _ in range(variant_count):
        variant = generator.generate_variant()
        values = map(variant.parameter_values.get, item.exercise.parameters)
        key = (*values, *variant.option_orders.values())
        if key not in variants:
            variants[key] = _export_variant(variant)
    titles = {format_plain_text(exported.section.title) for exported in variants.values()}
    title = (titles.pop() if len(titles) == 1 else "") or item.exercise.name.rpartition("/")[2]
    return QuestionPool(item, number, f"{number}. {title}", _unify_essays(list(variants.values())))


def _unify_essays(variants: Sequence[ExportedVariant]) -> tuple[ExportedVariant, ...]:
    """Make a part an essay in all of `variants` if it is in one, so that its input does not reveal
    which keys are irrational, complex or infinite."""
    essay_indexes = {i for each in variants for i, part in enumerate(each.parts) if not part.gaps}
    return tuple(
        replace(
            each,
            parts=tuple(
                replace(part, gaps=()) if index in essay_indexes else part
                for index, part in enumerate(each.parts)
            ),
        )
        for each in variants
    )


def _export_variant(variant: Variant) -> ExportedVariant:
    section = view_builder.make_key_section(view_builder.make_section(1, variant), variant)
    questions = section.questions
    parts = (
        ExportedPart(
            questions[index], part.build_gaps(variant.create_context(name)), questions[:index]
        )
        for index, (name, part) in enumerate(variant.exercise.parts.items())
    )
    return ExportedVariant(variant, section, tuple(parts))


def _choose_sentinel(pools: Sequence[QuestionPool]) -> int | None:
    """Return the first of -999, -9999... that no gap lists, or None if every key has a value."""
    gaps = [
        gap
        for pool in pools
        for variant in pool.variants
        for part in variant.parts
        for gap in part.gaps
        if isinstance(gap, NumberGap)
    ]
    if not any(gap.answers and gap.answers[0].answer is None for gap in gaps):
        return None
    spans = [entry.answer for gap in gaps for entry in gap.answers if entry.answer is not None]
    candidates: Iterator[int] = (1 - 10**digit_count for digit_count in count(3))
    return next(n for n in candidates if not any(span.low <= n <= span.high for span in spans))


def _substitute_sentinel(pool: QuestionPool, sentinel: int | None) -> QuestionPool:
    """Return `pool` with `sentinel` for each undefined answer, or without these if it is None."""

    def iter_answers(gap: NumberGap) -> Iterator[GapAnswer[Span | None]]:
        for entry in gap.answers:
            if entry.answer is not None:
                yield entry
            elif sentinel is not None:
                yield replace(entry, answer=Span(Rational(sentinel), Rational(sentinel)))

    def convert_part(part: ExportedPart) -> ExportedPart:
        gaps = (
            NumberGap(tuple(iter_answers(gap))) if isinstance(gap, NumberGap) else gap
            for gap in part.gaps
        )
        return replace(part, gaps=tuple(gaps))

    variants = (
        replace(variant, parts=tuple(map(convert_part, variant.parts))) for variant in pool.variants
    )
    return replace(pool, variants=tuple(variants), undefined_sentinel=sentinel)
