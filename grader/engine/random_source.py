"""Random draws that are the same on every platform and Python version.

Of the `random` module, Python only promises to keep seeding from text and `random()` unchanged.
"""

from collections.abc import Iterator
from random import Random

_FLOAT_BITS = 53


class SeededRandom:
    """A random number generator seeded with the text of the values in `seed`."""

    def __init__(self, *seed: object) -> None:
        self._random = Random("\0".join(map(str, seed))).random

    def draw_below(self, bound: int) -> int:
        """Return an integer in range(`bound`). Twenty spare bits make the bias negligible."""
        bits = 0
        for _ in range((bound.bit_length() + 20) // _FLOAT_BITS + 1):
            bits = bits << _FLOAT_BITS | int(self._random() * 2**_FLOAT_BITS)
        return bits % bound

    def iter_permutation(self, size: int) -> Iterator[int]:
        """Yield a random permutation of range(`size`) with a lazy Fisher-Yates shuffle."""
        swapped: dict[int, int] = {}
        for position in range(size):
            index = position + self.draw_below(size - position)
            yield swapped.get(index, index)
            swapped[index] = swapped.pop(position, position)

    def get_permutation(self, size: int) -> list[int]:
        return list(self.iter_permutation(size))
