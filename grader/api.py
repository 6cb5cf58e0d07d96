"""The Python interface: load an exercise, draw or solve it, and mark answers."""

import os
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache

from msgspec.structs import replace

from grader.engine import marking
from grader.engine.random_source import SeededRandom
from grader.engine.variant import Variant
from grader.engine.variant_generator import VariantGenerator, create_variant
from grader.errors import InputError, find_closest_match
from grader.kinds.base.mark import Mark
from grader.maths.numeric.rational import get_integer_ratio
from grader.spec import exercise as exercises
from grader.spec.exercise import Exercise
from grader.spec.parameters import ValueText
from grader.spec.source_files import SourceFiles

__all__ = ["Exercise", "Mark", "Variant", "draw", "load_exercise", "mark", "solve"]


def load_exercise(path: str | os.PathLike[str]) -> Exercise:
    """Load an exercise from a file, or from the bundled bank by its name."""
    return exercises.load_exercise(os.fspath(path), SourceFiles())


def draw(exercise: Exercise, seed: int | str = 0) -> Variant:
    """Return a variant that meets the drawing rules. The same seed gives the same variant."""
    return VariantGenerator(exercise, SeededRandom(seed), {}).generate_variant()


def solve(exercise: Exercise, values: Mapping[str, object] | None = None) -> Variant:
    """Return the variant with these `values` (ints, exact text, lists) and unshuffled choices."""
    pinned = exercise.parse_pinned_values(
        {name: _format_value(value) for name, value in (values or {}).items()}
    )
    if missing := [name for name in exercise.parameters if name not in pinned]:
        raise InputError("api.missing_values", exercise.location, names=missing)
    return create_variant(exercise, {name: pinned[name] for name in exercise.parameters}, range)


def _format_value(value: object) -> ValueText:
    return (
        [_format_value(item) for item in value] if isinstance(value, list | tuple) else str(value)
    )


def mark(variant: Variant, answers: Mapping[str, str]) -> dict[str, Mark]:
    """Return a mark for every part. `answers` holds the typed texts, by part name."""
    exercise = variant.exercise
    for name in answers:
        if name not in exercise.parts:
            raise InputError(
                "api.unknown_part",
                exercise.location,
                name=name,
                parts=list(exercise.parts),
                suggestion=find_closest_match(name, exercise.parts),
            )
    answer_texts = {name: str(answer) for name, answer in answers.items() if answer is not None}
    return {
        name: _to_public_mark(each)
        for name, each in marking.mark_variant(variant, answer_texts).items()
    }


class _Credit(Fraction):
    """A `Fraction` that accepts float formats such as `.2f`, which Python 3.11 lacks."""

    def __format__(self, format_spec: str) -> str:
        return format(float(self), format_spec) if format_spec else str(self)


_make_credit = lru_cache(maxsize=256)(_Credit)


def _to_public_mark(internal: Mark) -> Mark:
    """Return a copy whose `credit` is a `Fraction`, which callers can mix with floats."""
    return replace(internal, credit=_make_credit(*get_integer_ratio(internal.credit)))
