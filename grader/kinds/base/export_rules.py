"""A part's marking rules as data, for a learning platform that marks by itself.

A gap is one input to fill in. The first of its `answers` that matches gives the credit.
"""

from typing import Generic, TypeAlias, TypeVar

from msgspec import Struct

from grader.kinds.numeric.tolerance import Span
from grader.maths.numeric.rational import Rational
from grader.text.nodes import RichText

T_co = TypeVar("T_co", covariant=True)


class GapAnswer(Struct, Generic[T_co], frozen=True):
    """An answer that a gap recognizes, with its credit and its feedback."""

    answer: T_co
    credit: Rational
    message: RichText = ()


class NumberGap(Struct, frozen=True):
    """A numeric input. The first answer is the printed key, and None means undefined. A span
    bounds the number as typed in the box: 81.8 for 81,8 %."""

    answers: tuple[GapAnswer[Span | None], ...]


class WordGap(Struct, frozen=True):
    """A text input, which the platform compares character by character."""

    answers: tuple[GapAnswer[str], ...]
    keep_case: bool = False


class ChoiceGap(Struct, frozen=True):
    """A list of options. With `many`, the credits of those selected are summed, down to 0."""

    answers: tuple[GapAnswer[RichText], ...]
    many: bool


Gap: TypeAlias = NumberGap | WordGap | ChoiceGap
