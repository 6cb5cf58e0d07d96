"""Generation of a copy's content: one variant for each exercise that it gets from the sheet."""

import string
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple, TypeAlias

from grader.engine.random_source import SeededRandom
from grader.engine.variant import Variant
from grader.engine.variant_generator import VariantGenerator
from grader.spec.sheet import Sheet

Variants: TypeAlias = Mapping[str, Variant]
"""A copy's variants by item name, in printed order."""


class Question(NamedTuple):
    """A part of a sheet item. Unlike its printed label, it is the same on every copy."""

    item: str
    part: str


def format_question_label(exercise_number: int, part_index: int, part_count: int) -> str:
    """Return a label such as 2a, 2z or 2aa, or just 2 if the exercise has a single part."""
    if part_count <= 1:
        return str(exercise_number)
    cycle, letter_index = divmod(part_index, len(string.ascii_lowercase))
    return f"{exercise_number}{string.ascii_lowercase[letter_index] * (cycle + 1)}"


def label_questions(variants: Variants) -> dict[str, Question]:
    """Return the questions of a copy by label, in printed order."""
    return {
        format_question_label(number, index, len(variant.exercise.parts)): Question(item, part)
        for number, (item, variant) in enumerate(variants.items(), start=1)
        for index, part in enumerate(variant.exercise.parts)
    }


class CopyGenerator:
    """Generates copies of `sheet` that differ from each other and from the `existing` ones."""

    def __init__(self, sheet: Sheet, seed: str, existing: Iterable[Variants] = ()) -> None:
        self.sheet = sheet
        self.variant_generators = {
            name: VariantGenerator(
                item.exercise, SeededRandom(seed, "values", index), item.pinned_values
            )
            for index, (name, item) in enumerate(sheet.items.items())
        }
        existing_count = 0
        for variants in existing:
            existing_count += 1
            for name, variant in variants.items():
                self.variant_generators[name].mark_used(variant.parameter_values)
        self.rng = SeededRandom(seed, "picks", existing_count)

    def generate_variants(self) -> Variants:
        """Return the variants of the next copy."""
        return {
            name: self.variant_generators[name].generate_variant()
            for name in self._pick_item_names()
        }

    def _pick_item_names(self) -> Iterator[str]:
        for slot in self.sheet.slots:
            for index in sorted(self.rng.get_permutation(len(slot.items))[: slot.pick_count]):
                yield slot.items[index].name
