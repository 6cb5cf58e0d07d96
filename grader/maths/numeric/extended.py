"""The values beyond real numbers: infinities, complex numbers and matrices."""

from enum import Enum
from typing import Any

from msgspec import Struct

from grader.maths.numeric.irrationals import Real


class Infinity(Enum):
    """An end of the real line. Its `value` is its sign."""

    NEGATIVE = -1
    POSITIVE = 1


class Complex(Struct, frozen=True):
    """A number that is not real, so `imag` is never zero. Use `make_complex` to build one."""

    real: Real
    imag: Real


class Matrix(tuple[tuple[Any, ...], ...]):
    """A non-empty tuple of rows of equal length, whose entries are numbers or expressions.

    Code that handles lists of lists handles it unchanged.
    """

    __slots__ = ()


def make_complex(real: Real, imag: Real) -> Real | Complex:
    """Return `real` + i × `imag`, which is `real` itself if `imag` is zero."""
    return real if imag == 0 else Complex(real, imag)
