"""Which members of a chain such as 5/e ≈ 1,84 count as the student's answer."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from grader.kinds.parsing.number_answer import ParsedNumber
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import UNDEFINED


def list_valid_members(
    chain: Sequence[ParsedNumber], *, is_percent_box: bool = False
) -> list[ParsedNumber]:
    """Return the members before the last that the last one equals or correctly rounds.

    In a percent box, each is returned as the proportion that agrees with the last member."""
    *members, final = chain
    if is_percent_box and final.last_digit is not None:
        final = _convert_to_proportion(final)
        proportions = [replace(member, has_percent=True) for member in members]
        members = [*proportions, *map(_convert_to_proportion, members)]
    return [m for m in members if not m.has_other_dimension and _is_rounding_of(final, m)]


def is_misrounded(chain: Sequence[ParsedNumber]) -> bool:
    """Return whether `chain` truncates, as in 11/2 ≈ 5, or equates an integer with another
    number, as in 4,6 = 5."""
    for before, after in pairwise(chain):
        if _is_rounding_of(after, before):
            is_rounded_to_integer = after.last_digit == 1 and after.value != before.value
            is_false = is_rounded_to_integer and after.is_stated_equal
        else:
            is_false = _is_truncation_of(after, before)
        if is_false and before.has_percent == after.has_percent:
            return True
    return False


def _convert_to_proportion(answer: ParsedNumber) -> ParsedNumber:
    if answer.has_percent or answer.value is UNDEFINED:
        return answer
    step = answer.last_digit and answer.last_digit / 100
    return replace(answer, value=answer.value / 100, last_digit=step, has_percent=True)


def _is_truncation_of(numeral: ParsedNumber, source: ParsedNumber) -> bool:
    if numeral.value is UNDEFINED or source.value is UNDEFINED or numeral.last_digit is None:
        return False
    return 0 < abs(source.value) - abs(numeral.value) < numeral.last_digit


def _is_rounding_of(numeral: ParsedNumber, source: ParsedNumber) -> bool:
    """Return whether `numeral` equals `source`, or is `source` rounded half away from zero."""
    if numeral.value is UNDEFINED or source.value is UNDEFINED:
        return False
    error, margin = abs(numeral.value - source.value), (numeral.last_digit or Rational(0)) / 2
    return error < margin or (error == margin and abs(numeral.value) >= abs(source.value))
