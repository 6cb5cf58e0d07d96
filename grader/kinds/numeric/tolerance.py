"""How close a number must be to a reference value, to earn full or partial credit."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from msgspec import Struct

from grader.maths.numeric.rational import Rational
from grader.maths.numeric.rounding import (
    get_decimal_exponent,
    get_decimal_step,
    keeps_two_digits,
    round_decimal,
)

MAX_DECIMAL_PLACES = 30
_MAX_EARLY_ROUNDING_DIGITS = 100
CALCULATOR_LIMIT = 10**15  # From here up, a calculator does not show the units digit.
_FLOAT_ERROR = Rational(1, 10**12)


class Span(NamedTuple):
    """A closed interval."""

    low: Rational
    high: Rational

    def contains(self, value: Rational) -> bool:
        return self.low <= value <= self.high


class Tolerance(Struct, frozen=True):
    amount: Rational
    is_relative: bool


class Accuracy(Struct, frozen=True):
    """`margin` is the tolerance around a reference value, and `decimal_places` is how the key
    prints. With `is_rounding`, the margin is the default one, half a unit of the last decimal.

    The other fields narrow that default. `is_exact` removes the margin, for an integer key asked
    with no decimals. `significant` scales it down below a power of ten. `min_decimal_places` is the
    coarsest early rounding that earns partial credit."""

    margin: Rational
    decimal_places: int
    is_rounding: bool
    is_exact: bool = False
    significant: int | None = None
    min_decimal_places: int | None = None

    def widen(self) -> "Accuracy":
        """Return this accuracy with the full `margin` on both sides of every reference value."""
        return Accuracy(self.margin, self.decimal_places, self.is_rounding)

    def accepts(self, value: Rational, reference: Rational) -> bool:
        """Return whether `value` earns full credit for `reference`."""
        if abs(value - reference) > self.margin:
            return not self.is_rounding and value == round_decimal(reference, self.decimal_places)
        if self.is_exact:
            points = (reference, *(span.low for span in self._list_spans(reference)))
            return any(abs(value - point) < _FLOAT_ERROR for point in points)
        return not self.significant or self._list_spans(reference)[0].contains(value)

    def _list_spans(self, reference: Rational) -> list[Span]:
        """Return the intervals that earn full credit for one `reference`."""
        if self.is_exact:
            # A reference is fractional when it comes from rounded intermediates, as in 3 × 3.333.
            points = (round_decimal(reference, self.decimal_places + extra) for extra in range(4))
            return [Span(point, point) for point in points]
        if self.significant and reference:
            size, exponent = abs(reference), get_decimal_exponent(reference)
            margin = min(self.margin, get_decimal_step(self.significant - 1 - exponent) / 2)
            # Below a power of ten, the last significant digit is ten times finer.
            low, high = max(size - margin, get_decimal_step(-exponent) - margin / 10), size + margin
            return [Span(low, high) if reference > 0 else Span(-high, -low)]
        span = Span(reference - self.margin, reference + self.margin)
        if self.is_rounding:
            return [span]
        return [span, Span(rounded := round_decimal(reference, self.decimal_places), rounded)]

    def list_accepted_spans(self, references: Iterable[Rational]) -> list[Span]:
        """Return what `accepts` takes for `references`, as sorted disjoint intervals."""
        merged: list[Span] = []
        for low, high in sorted(span for each in references for span in self._list_spans(each)):
            if merged and low <= merged[-1].high:
                merged[-1] = Span(merged[-1].low, max(high, merged[-1].high))
            else:
                merged.append(Span(low, high))
        return merged

    def is_too_coarse(self, step: Rational, reference: Rational) -> bool:
        """Return whether rounding `reference` to a multiple of `step` earns no partial credit."""
        if self.min_decimal_places is None or abs(reference) >= CALCULATOR_LIMIT:
            return False
        return step >= get_decimal_step(self.min_decimal_places - 1)

    def list_partial_credit_values(self, reference: Rational) -> list[tuple[Rational, str]]:
        """Return the early roundings, then the truncation, of `reference`, each with its rule."""
        if self.is_exact or not self.is_rounding or not reference:
            return []
        values = []
        exponent = get_decimal_exponent(reference)
        decimal_places = min(self.decimal_places, _MAX_EARLY_ROUNDING_DIGITS - exponent) - 1
        # 0,96 does not keep two digits by becoming 1,0.
        while decimal_places > -exponent:
            if self.is_too_coarse(get_decimal_step(decimal_places), reference):
                break
            values.append((round_decimal(reference, decimal_places), "rounded_early"))
            decimal_places -= 1
        if truncated := round_decimal(reference, self.decimal_places, truncate=True):
            values.append((truncated, "cut_off"))
        return values

    def find_partial_credit_rule(self, value: Rational, reference: Rational) -> str | None:
        """Return the rule by which `value` earns partial credit for `reference`, or None."""
        # Two significant digits are never further off than a sixteenth.
        error = abs(value - reference)
        if 16 * error > abs(reference) and error > get_decimal_step(self.decimal_places):
            return None
        candidates = reversed(self.list_partial_credit_values(reference))
        return next((rule for candidate, rule in candidates if candidate == value), None)


@cache
def get_rounding_accuracy(
    decimal_places: int, is_exact: bool, significant: int | None, min_decimal_places: int | None
) -> Accuracy:
    """Return the default accuracy: half a unit of the last of `decimal_places`."""
    margin = get_decimal_step(decimal_places) / 2
    return Accuracy(margin, decimal_places, True, is_exact, significant, min_decimal_places)


def get_tolerance_accuracy(
    key: Rational, decimal_places: int, tolerance: Tolerance, *, is_fixed: bool
) -> Accuracy:
    """Return the accuracy of an explicit `tolerance`. Unless `decimal_places` `is_fixed`, it grows
    until the printed `key` meets the tolerance."""
    margin = tolerance.amount * abs(key) if tolerance.is_relative else tolerance.amount
    while not is_fixed and abs(round_decimal(key, decimal_places) - key) > margin:
        is_at_limit = not margin and decimal_places >= MAX_DECIMAL_PLACES
        if is_at_limit and keeps_two_digits(key, decimal_places):
            break
        decimal_places += 1
    return Accuracy(margin, decimal_places, is_rounding=False)
