"""Links between the cells of a variation table and the calls that compute the same values."""

from collections.abc import Sequence

from grader.kinds.base.mark import TableEntry
from grader.maths.evaluation.arithmetic import compare, convert_to_tree
from grader.maths.functions.calculus import LIMIT_SIDES, VALUE_AT
from grader.maths.numeric.extended import Infinity
from grader.maths.numeric.irrationals import Real
from grader.maths.numeric.values import Expression, Value
from grader.maths.sets.real_sets import Bound, Interval, RealSet, get_position
from grader.maths.sets.variations import find_derivative

CELL_FUNCTIONS = (VALUE_AT, "limit")
TABLE_FUNCTIONS = (*CELL_FUNCTIONS, "solve", "image")


def _is_same_bound(value: Value, bound: Bound) -> bool:
    return isinstance(value, Real | Infinity) and get_position(value) == get_position(bound)


def _is_same_function(first: Value, second: Value) -> bool:
    return isinstance(first, Expression) and compare("==", first, second) is True


def is_call_of_entry(operands: Sequence[Value], entry: TableEntry) -> bool:
    """Return whether the `operands` of f(x=a) or limit(f, x, a) denote the value of `entry`."""
    function, _, point, *others = operands
    side = LIMIT_SIDES.get(others[0], 0) if others else 0
    is_same_point = _is_same_bound(point, entry.point) and side * entry.side >= 0
    return is_same_point and _is_same_function(function, entry.function)


def find_table_value(
    name: str, operands: Sequence[Value], exact: Value, entries: Sequence[TableEntry]
) -> Value | None:
    """Return the result of the function `name` on `operands` according to the typed cells of
    `entries`, or None if they do not give it. `exact` is its true result."""
    if name in CELL_FUNCTIONS:
        matches = (x for x in entries if _is_same_bound(exact, x.value))
        return next((x.typed_value for x in matches if is_call_of_entry(operands, x)), None)
    if name == "solve" and isinstance(exact, tuple):
        return _find_stationary_points(operands[0], exact, entries)
    entries = [x for x in entries if _is_same_function(operands[0], x.function)]
    return _find_image(exact, entries) if isinstance(exact, RealSet) else None


def _find_stationary_points(
    derivative: Value, roots: tuple[Value, ...], entries: Sequence[TableEntry]
) -> Value | None:
    """Return `roots`, those of `derivative`, with the typed point in place of each."""
    entries = [
        entry
        for entry in entries
        if entry.typed_point is not None
        and any(_is_same_bound(root, entry.point) for root in roots)
        and _is_same_function(
            derivative, Expression(find_derivative(convert_to_tree(entry.function)))
        )
    ]
    points = {get_position(x.point): x.typed_point for x in entries if x.typed_point is not None}
    if not points:
        return None
    return tuple(points.get(get_position(x), x) if isinstance(x, Real) else x for x in roots)


def _find_image(image: RealSet, entries: Sequence[TableEntry]) -> Value | None:
    """Return the interval between the extreme typed values of the `entries` that lie in `image`.
    A bound of `image` that is no value of the table is kept."""
    if len(image.intervals) != 1:
        return None
    (exact,) = image.intervals
    low, high = get_position(exact.low), get_position(exact.high)
    entries = [x for x in entries if low <= get_position(x.value) <= high]
    values = [x.value if x.typed_value is None else x.typed_value for x in entries]
    values += [
        bound
        for bound in (exact.low, exact.high)
        if not any(_is_same_bound(bound, x.value) for x in entries)
    ]
    first, last = min(values, key=get_position), max(values, key=get_position)
    if not entries or _is_same_bound(first, last):
        return None
    includes_low = exact.includes_low and not isinstance(first, Infinity)
    includes_high = exact.includes_high and not isinstance(last, Infinity)
    return RealSet((Interval(first, last, includes_low, includes_high),))
