"""The credit of each row of a typed sign or variation table."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from msgspec import Struct

from grader.errors import InputError
from grader.kinds.analysis.bounds import convert_to_bound, find_best_bound, score_bound
from grader.kinds.analysis.table_answer import TypedTable
from grader.kinds.base.mark import FULL_CREDIT, HALF_CREDIT, NO_CREDIT
from grader.kinds.base.matching import FULL_MATCH, NO_MATCH, Match
from grader.kinds.numeric.scalars import Scalar
from grader.maths.evaluation.arithmetic import evaluate_at
from grader.maths.nodes import Node
from grader.maths.numeric.rational import Rational
from grader.maths.sets.conditions import require_bound
from grader.maths.sets.real_sets import get_position
from grader.maths.sets.signs import SignChart, find_variable
from grader.maths.sets.variations import PointValues, Variations
from grader.text.function_tables.content import (
    ARROWS_BY_SIGN,
    DOUBLE_BAR,
    UNDEFINED_GAP,
    list_sign_symbols,
)


def combine_rows(credits: dict[str, Rational]) -> Match:
    """Return the mean of `credits`, by row. The feedback names the first row that loses some."""
    credit = sum(credits.values(), NO_CREDIT) / len(credits)
    if credit in (NO_CREDIT, FULL_CREDIT):
        return FULL_MATCH if credit else NO_MATCH
    row = next(name for name, each in credits.items() if each < FULL_CREDIT)
    return Match(credit, f"analysis.wrong_{row}")


def remove_idle_points(table: TypedTable, chart: SignChart, decimals: int | None) -> TypedTable:
    """Return `table` without the points that `chart` lacks and at which nothing changes, such as
    0 written as a landmark, and without an undefined interval at either end."""
    directions, last = table.list_directions(), len(table.points) - 1
    gaps = list(zip(table.signs[1::2], directions, strict=True))
    kept = [
        index
        for index, point in enumerate(table.points)
        if index in (0, last)
        or gaps[index - 1] != gaps[index]
        or table.signs[2 * index]
        or table.values[index].has_bar
        or find_best_bound(point, chart.points, decimals)[0]
    ]
    if len(kept) > 2 and UNDEFINED_GAP in gaps[0]:
        del kept[0]
    if len(kept) > 2 and UNDEFINED_GAP in gaps[-1]:
        del kept[-1]
    signs = [sign for index in kept for sign in table.signs[2 * index : 2 * index + 2]]
    return TypedTable(
        tuple(table.points[index] for index in kept),
        tuple(signs[: 2 * len(kept) - 1]),
        tuple(table.arrows[index] for index in kept[:-1]),
        tuple(table.values[index] for index in kept),
    )


class TableScorer(Struct, frozen=True):
    """Scores the rows of `table` against `chart`. Numbers may be rounded to `decimals`."""

    table: TypedTable
    chart: SignChart
    decimals: int | None

    def score_points(self) -> Rational:
        """Return the share of right points, halved if they are out of order. An end counts only
        if it is wrong."""
        typed, keys = self.table.points, self.chart.points
        credits: dict[int, Rational] = {}
        for point in typed[1:-1]:
            credit, index = find_best_bound(point, keys[1:-1], self.decimals)
            credits[index] = max(credit, credits.get(index, NO_CREDIT))
        wrong_end_count = sum(
            typed[index] is not None and score_bound(typed[index], keys[index], self.decimals) < 1
            for index in (0, -1)
        )
        if not (count := max(len(typed), len(keys)) - 2 + wrong_end_count):
            return FULL_CREDIT
        positions = [get_position(convert_to_bound(point)) for point in typed if point]
        is_sorted = all(first <= second for first, second in pairwise(positions))
        return sum(credits.values(), NO_CREDIT) / count * (1 if is_sorted else HALF_CREDIT)

    def score_signs(self) -> Rational:
        """Return full credit for the right signs, or half if a zero or a double bar is wrong. A
        zero may be left out, and so may the marks at the ends."""
        typed, expected = self.table.signs, list_sign_symbols(self.chart)
        if typed[1::2] != expected[1::2]:
            return NO_CREDIT
        marks = zip(typed[::2], expected[::2], strict=True)
        has_right_marks = all(
            mark == key or (not mark and (key == "0" or self._is_border(index)))
            for index, (mark, key) in enumerate(marks)
        )
        return FULL_CREDIT if has_right_marks else HALF_CREDIT

    def _is_border(self, index: int) -> bool:
        """Return whether the function is defined on one side only of the point at `index`."""
        return None in (None, *self.chart.signs, None)[2 * index : 2 * index + 3 : 2]

    def score_arrows(self) -> Rational:
        """Return full credit for the right arrows, or for ones that follow the typed signs."""
        directions = self.table.list_directions()
        if directions == convert_to_arrows(list_sign_symbols(self.chart)):
            return FULL_CREDIT
        follows_signs = directions == convert_to_arrows(self.table.signs)
        return FULL_CREDIT if follows_signs and all(self.table.arrows) else NO_CREDIT

    def score_values(
        self, variations: Variations, function: Node, *, asks_limits: bool
    ) -> Rational | None:
        """Return the share of right extrema and limits, or None if there is none to give. At a
        wrong point, the value of `function` there is right."""
        keys = variations.values
        counts = [len(list(self._list_key_sides(key, asks_limits))) for key in keys]
        credits: dict[int, Rational] = {}
        carried_credit = NO_CREDIT
        for position, (point, values) in enumerate(
            zip(self.table.points, self.table.values, strict=True)
        ):
            is_end = position in (0, len(self.table.points) - 1)
            credit, index = find_best_bound(point, self.chart.points, self.decimals)
            if point is None and is_end:
                credit, index = FULL_CREDIT, len(keys) - 1 if position else 0
            if credit:
                credits[index] = self._score_point(position, keys[index], asks_limits)
            elif point and not point.infinity:
                carried_credit += self._score_image(function, point, values.left)
        if not sum(counts):
            return None
        return min(FULL_CREDIT, (sum(credits.values(), NO_CREDIT) + carried_credit) / sum(counts))

    def _list_key_sides(self, key: PointValues, asks_limits: bool) -> Iterator[str]:
        """Yield what earns credit under one point."""
        if key.is_defined:
            yield "value"
        elif asks_limits:
            yield from (side for side in ("left", "right") if getattr(key, side) is not None)
        elif key.left is not None and key.right is not None:
            yield "bar"

    def _score_point(self, position: int, key: PointValues, asks_limits: bool) -> Rational:
        left, right, has_bar = self.table.values[position]
        if key.left is None or key.right is None:
            left = right = left or right
        has_any_bar = has_bar or self.table.signs[2 * position] == DOUBLE_BAR
        credits = {
            "value": score_bound(left or right, key.left, self.decimals),
            "left": score_bound(left, key.left, self.decimals),
            "right": score_bound(right, key.right, self.decimals),
            "bar": FULL_CREDIT if has_any_bar else NO_CREDIT,
        }
        return sum((credits[side] for side in self._list_key_sides(key, asks_limits)), NO_CREDIT)

    def _score_image(self, function: Node, point: Scalar, value: Scalar | None) -> Rational:
        with suppress(InputError):
            image = evaluate_at(function, {find_variable(function): point.value})
            return score_bound(value, require_bound(image), self.decimals)
        return NO_CREDIT


def convert_to_arrows(signs: Sequence[str]) -> tuple[str, ...]:
    """Return the arrow that each sign between two points of `signs` gives."""
    return tuple(ARROWS_BY_SIGN.get(sign, "") for sign in signs[1::2])
