"""The removal of worked steps that an earlier part of the same exercise already prints."""

from collections.abc import Iterable, Iterator
from itertools import dropwhile

from msgspec.structs import replace

from grader.kinds.base.input_fields import Key, Step


def iter_keys_without_repetition(keys: Iterable[Key]) -> Iterator[Key]:
    """Yield each of `keys` without its leading steps that an earlier key has.

    Only leading steps are removed, so the remaining calculation has no gap."""
    printed_steps: set[Step] = set()

    def is_repeated(step: Step) -> bool:
        return not step.text and replace(step, note="") in printed_steps

    for key in keys:
        steps = tuple(dropwhile(is_repeated, key.steps))
        printed_steps.update(replace(step, note="") for step in steps if not step.text)
        yield replace(key, steps=steps)
