"""Generation of variants that differ from those that a student has already had."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from grader.engine.copy_generator import CopyGenerator, Variants
from grader.engine.random_source import SeededRandom
from grader.engine.variant import Variant
from grader.engine.variant_generator import VariantGenerator
from grader.errors import InputError
from grader.spec.sheet import Sheet

_MAX_DRAWS = 8


class RetakeGenerator:
    """Generates variants of the items of `sheet`, avoiding the `existing` ones while it can.

    `repeated_items` collects the items for which some student could not get other values.
    """

    def __init__(self, sheet: Sheet, seed: str, existing: Sequence[Variants]) -> None:
        self._generators = CopyGenerator(sheet, seed, existing).variant_generators
        self._unpinned_generators = {
            name: VariantGenerator(item.exercise, SeededRandom(seed, "unpinned", name), {})
            for name, item in sheet.items.items()
            if item.pinned_values
        }
        for variants in existing:
            for name in variants.keys() & self._unpinned_generators.keys():
                self._unpinned_generators[name].mark_used(variants[name].parameter_values)
        self.repeated_items: set[str] = set()

    def generate_variants(self, item_names: Iterable[str], seen: Sequence[Variants]) -> Variants:
        """Return a variant of each item, for a student who has had the copies `seen`."""
        seen_variants = list(chain.from_iterable(variants.values() for variants in seen))
        return {name: self._generate_variant(name, seen_variants) for name in item_names}

    def _generate_variant(self, name: str, seen_variants: Sequence[Variant]) -> Variant:
        """Prefer a variant with other values and other answers, then one with other values."""
        exercise_name = self._generators[name].exercise.name
        previous = [variant for variant in seen_variants if variant.exercise.name == exercise_name]
        previous_answers = [_evaluate_answers(variant) for variant in previous]
        fallback = None
        for variant in self._iter_candidates(name):
            if any(variant.parameter_values == old.parameter_values for old in previous):
                continue
            answers = _evaluate_answers(variant)
            if not answers or answers not in previous_answers:
                return variant
            fallback = fallback or variant
        if fallback is None:
            self.repeated_items.add(name)
        return fallback or self._generators[name].generate_variant()

    def _iter_candidates(self, name: str) -> Iterator[Variant]:
        """Yield variants with the sheet's pinned values, then variants without them."""
        for _ in range(_MAX_DRAWS):
            yield self._generators[name].generate_variant()
        try:
            for _ in range(_MAX_DRAWS if name in self._unpinned_generators else 0):
                yield self._unpinned_generators[name].generate_variant()
        except InputError:  # The exercise only works with its pinned values.
            del self._unpinned_generators[name]


def _evaluate_answers(variant: Variant) -> list[object]:
    parts = variant.exercise.parts.items()
    answers = (part.evaluate_answer(variant.create_context(name)) for name, part in parts)
    return [answer for answer in answers if answer is not None]
