"""Finite unions of intervals with exact bounds, and conditions on a variable."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby, pairwise
from typing import Any, TypeAlias

from msgspec import Struct

from grader.maths.numeric.extended import Infinity
from grader.maths.numeric.irrationals import Real
from grader.maths.numeric.rational import Rational

Bound: TypeAlias = Real | Infinity
Position: TypeAlias = tuple[int, Rational]
"""The sort key of a bound: the sign of an infinity or 0, then the number's approximation."""

_ZERO = Rational(0)


def get_position(bound: Bound) -> Position:
    if isinstance(bound, Rational):
        return 0, bound
    if isinstance(bound, Infinity):
        return (1 if bound is Infinity.POSITIVE else -1), _ZERO
    return 0, bound.approximation


def sort_bounds(bounds: Iterable[Bound]) -> list[Bound]:
    """Return `bounds` in ascending order, without duplicates."""
    return [next(equal) for _, equal in groupby(sorted(bounds, key=get_position), get_position)]


def choose_between(low: Bound, high: Bound) -> Rational:
    """Return a short rational that is strictly between `low` and `high`."""
    (low_infinity, start), (high_infinity, end) = get_position(low), get_position(high)
    if low_infinity or high_infinity:
        return Rational(end.ceil() - 1 if low_infinity else start.floor() + 1)
    scale = (2 / (end - start)).ceil()
    return Rational((start * scale).floor() + 1, scale)


def list_samples(points: Sequence[Bound]) -> list[Bound]:
    """Return the sorted `points`, with a rational between each two consecutive ones."""
    pairs = ((choose_between(low, high), high) for low, high in pairwise(points))
    return [points[0], *(sample for pair in pairs for sample in pair)]


class Interval(Struct, frozen=True):
    """An interval, or a single number if `low` equals `high`."""

    low: Bound
    high: Bound
    includes_low: bool = False
    includes_high: bool = False

    @property
    def is_point(self) -> bool:
        return get_position(self.low) == get_position(self.high)

    def contains_number(self, number: Bound) -> bool:
        low, position, high = map(get_position, (self.low, number, self.high))
        is_above = low < position or (self.includes_low and low == position)
        is_below = position < high or (self.includes_high and position == high)
        return is_above and is_below and not isinstance(number, Infinity)


class Condition(Struct, frozen=True):
    """Comparisons that hold a variable, joined by and, or and not.

    `tree` is a `nodes.Node` whose leaves are constants: the sides of a comparison, or real sets.
    """

    tree: Any


class RealSet(Struct, frozen=True):
    """Disjoint `intervals` in ascending order; `unite_intervals` builds them from any others.

    `condition` is what was solved to find the set. It serves the worked steps, and does not count
    in comparisons.
    """

    intervals: tuple[Interval, ...]
    condition: Condition | None = None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, RealSet) and self._make_key() == other._make_key()

    def __hash__(self) -> int:
        return hash(self._make_key())

    def _make_key(self) -> tuple[object, ...]:
        """The key holds integers, since FLINT's rationals are slow to hash."""
        key: list[object] = []
        for each in self.intervals:
            key += each.includes_low, each.includes_high
            for infinity, number in (get_position(each.low), get_position(each.high)):
                key += infinity, number.p, number.q
        return tuple(key)

    def contains_number(self, number: Bound) -> bool:
        return any(interval.contains_number(number) for interval in self.intervals)

    def list_bounds(self) -> list[Bound]:
        bounds = (x for each in self.intervals for x in (each.low, each.high))
        return [next(equal) for _, equal in groupby(bounds, get_position)]


EMPTY_SET = RealSet(())
REAL_LINE = RealSet((Interval(Infinity.NEGATIVE, Infinity.POSITIVE),))


def build_set(points: Sequence[Bound], memberships: Sequence[bool]) -> RealSet:
    """Return the set that has each item of `list_samples(points)` whose membership is true."""
    intervals = []
    for is_member, group in groupby(range(len(memberships)), memberships.__getitem__):
        if is_member:
            indexes = list(group)
            first, last = indexes[0], indexes[-1]
            bounds = points[first // 2], points[(last + 1) // 2]
            intervals.append(Interval(*bounds, first % 2 == 0, last % 2 == 0))
    return RealSet(tuple(intervals))


def combine_sets(predicate: Callable[[Sequence[bool]], bool], *sets: RealSet) -> RealSet:
    """Return the numbers whose memberships of `sets` satisfy `predicate`, such as `all`."""
    bounds = (x for each in sets for item in each.intervals for x in (item.low, item.high))
    points = sort_bounds([Infinity.NEGATIVE, *bounds, Infinity.POSITIVE])
    positions, columns = list(map(get_position, points)), []
    for each in sets:
        column = [False] * (2 * len(points) - 1)
        for interval in each.intervals:
            start = 2 * positions.index(get_position(interval.low)) + (not interval.includes_low)
            end = 2 * positions.index(get_position(interval.high)) + interval.includes_high
            for index in range(start, end):
                column[index] = True
        columns.append(column)
    inner_rows = list(zip(*columns, strict=True))[1:-1]
    return build_set(points, [False, *map(predicate, inner_rows), False])


def unite_intervals(intervals: Iterable[Interval]) -> RealSet:
    """Return the union of `intervals`, which may overlap and be in any order."""
    return combine_sets(any, RealSet(tuple(intervals)))


def subtract_set(first: RealSet, second: RealSet) -> RealSet:
    return combine_sets(lambda memberships: memberships[0] and not memberships[1], first, second)


def convert_set_to_sympy(real_set: RealSet, convert_bound: Callable[[Bound], Any]) -> Any:
    import sympy

    return sympy.Union(
        *(
            sympy.Interval(
                convert_bound(each.low),
                convert_bound(each.high),
                not each.includes_low,
                not each.includes_high,
            )
            for each in real_set.intervals
        )
    )
