"""The variations of a function of one variable, with its extrema and limits."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from grader.errors import InputError
from grader.maths.evaluation.arithmetic import convert_to_tree, evaluate_at
from grader.maths.functions.elementary import OPERATORS
from grader.maths.nodes import Call, Constant, Name, Node, Operation, walk
from grader.maths.numeric.extended import Infinity
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import UNDEFINED, Value
from grader.maths.sets.conditions import build_domain_condition, require_bound, solve_condition
from grader.maths.sets.real_sets import (
    Bound,
    Interval,
    RealSet,
    get_position,
    sort_bounds,
    unite_intervals,
)
from grader.maths.sets.signs import Sign, SignChart, analyze_signs, find_variable
from grader.maths.sets.zeros import convert_to_polynomials, replace_subtree
from grader.maths.symbolic.expressions import ZERO, build_operation


class PointValues(Struct, frozen=True):
    """A function's limits on each side of a point, or None on a side where it has none. If the
    function `is_defined` at the point, both are its value."""

    left: Bound | None
    right: Bound | None
    is_defined: bool


class Variations(Struct, frozen=True):
    """The `chart` of a function's derivative, and the function's `values` at its points."""

    chart: SignChart
    values: tuple[PointValues, ...]


def find_derivative(tree: Node) -> Node:
    """Return the derivative of `tree`. That of a polynomial needs no SymPy."""
    name, polynomials = find_variable(tree) or "x", convert_to_polynomials(tree)
    if polynomials and polynomials[1].degree() == 0:
        coefficients = (polynomials[0].derivative() / polynomials[1][0]).coeffs()
        result: Node = ZERO
        for degree in reversed(range(len(coefficients))):
            power = build_operation("^", Name(name), Constant(Rational(degree)))
            term = build_operation("*", Constant(coefficients[degree]), power)
            result = build_operation("+", result, term)
        return result
    from grader.maths.symbolic.sympy_operations import differentiate

    return convert_to_tree(differentiate(tree, name))


def rewrite_sign_calls(derivative: Node) -> Node:
    """Write each sign(u), which comes from |u|, as u/|u|: |u| has no derivative where u is 0."""
    for node in walk(derivative):
        if isinstance(node, Call) and node.function == "sign":
            quotient = Operation("/", (*node.operands, Call("abs", node.operands)))
            return rewrite_sign_calls(replace_subtree(derivative, node, quotient))
    return derivative


@lru_cache(maxsize=4096)
def analyze_variations(tree: Node, derivative: Node, window: RealSet) -> Variations:
    """Return the variations of `tree` in `window` that the signs of `derivative` give."""
    name, derivative = find_variable(tree), rewrite_sign_calls(derivative)
    domain = _restrict_to_domain(tree, window)
    chart = analyze_signs(derivative, domain)
    signs, values = list(chart.signs), []
    for index, point in enumerate(chart.points):
        before = signs[2 * index - 1] if index else None
        after = signs[2 * index + 1] if index + 1 < len(chart.points) else None
        sides = [side for side, sign in ((-1, before), (1, after)) if sign is not None]
        if domain.contains_number(point):
            value = require_bound(evaluate_at(tree, {name: point}))
            values.append(PointValues(value, value, True))
            if signs[2 * index] is None:
                signs[2 * index] = _find_limit_sign(derivative, name, point, sides)
        else:
            limits = {side: _find_limit(tree, name, point, side) for side in sides}
            values.append(PointValues(limits.get(-1), limits.get(1), False))
    return Variations(SignChart(chart.points, tuple(signs)), tuple(values))


def _restrict_to_domain(tree: Node, window: RealSet) -> RealSet:
    condition = build_domain_condition(tree)
    return solve_condition(condition.tree, window) if condition else window


def _find_limit_sign(derivative: Node, name: str, point: Bound, sides: list[int]) -> Sign:
    """Return the sign of the derivative at a `point` where its formula fails, as for x√x at 0."""
    limits = {_find_limit(derivative, name, point, side) for side in sides}
    if len(limits) != 1 or (limit := limits.pop()) is None or isinstance(limit, Infinity):
        return None
    number = get_position(limit)[1]
    return (number > 0) - (number < 0)


def _find_limit_by_growth(tree: Node, end: Infinity) -> Bound | None:
    """Return the limit at `end` of a rational function, of its product with an exponential that
    dominates it, or of either plus a constant. Return None for any other `tree`. SymPy takes a
    hundred times longer on these."""
    if polynomials := convert_to_polynomials(tree):
        numerator, denominator = polynomials
        excess = numerator.degree() - denominator.degree()
        ratio: Rational = numerator.leading_coefficient() / denominator.leading_coefficient()
        if excess > 0:
            return Infinity((1 if ratio > 0 else -1) * end.value**excess)
        return Rational(0) if excess else ratio
    match tree:
        case Operation("+" | "-" as operator, (term, Constant(Rational() as constant))):
            limit = _find_limit_by_growth(term, end)
            return OPERATORS[operator](limit, constant) if isinstance(limit, Rational) else limit
        case Operation("*", (factor, Call("exp", (exponent,)))):
            polynomials = convert_to_polynomials(factor)
            growth = convert_to_polynomials(exponent) and _find_limit_by_growth(exponent, end)
            if polynomials and polynomials[0] and isinstance(growth, Infinity):
                product = polynomials[0] * polynomials[1]
                sign = (
                    1 if product.leading_coefficient() > 0 else -1
                ) * end.value ** product.degree()
                return Infinity(sign) if growth is Infinity.POSITIVE else Rational(0)
    return None


def _find_limit(tree: Node, name: str, point: Bound, side: int) -> Bound | None:
    if isinstance(point, Infinity) and (bound := _find_limit_by_growth(tree, point)) is not None:
        return bound
    from grader.maths.symbolic.limits import find_limit

    limit = find_limit(tree, name, point, 0 if isinstance(point, Infinity) else side)
    return None if limit is UNDEFINED else require_bound(limit)


def connect_values(points: Sequence[Value], values: Sequence[Value]) -> Variations | None:
    """Return the variations of a function that is monotonic between `points`, where it has
    `values` or tends to them. Return None if no function does."""
    xs, ys = (tuple(map(require_bound, items)) for items in (points, values))
    directions = [(a < b) - (a > b) for a, b in pairwise(map(get_position, ys))]
    if len(xs) != len(ys) or not all(directions) or sort_bounds(xs) != list(xs):
        return None
    signs: list[Sign] = [*directions[:1]]
    for direction, following in zip(directions, [*directions[1:], *directions[-1:]], strict=True):
        signs += [direction, direction if direction == following else 0]
    cells = [PointValues(y, y, not isinstance(y, Infinity)) for y in ys]
    if cells:
        cells[0], cells[-1] = replace(cells[0], left=None), replace(cells[-1], right=None)
    return Variations(SignChart(xs, tuple(signs)), tuple(cells))


def merge_monotonic_intervals(variations: Variations) -> Variations:
    """Return `variations` without the points through which the function goes on the same way."""
    chart, values = variations.chart, variations.values
    kept = [
        index
        for index in range(len(values))
        if index in (0, len(values) - 1)
        or not values[index].is_defined
        or chart.signs[2 * index - 1] != chart.signs[2 * index + 1]
    ]
    signs = tuple(sign for index in kept for sign in chart.signs[2 * index : 2 * index + 2])
    points = tuple(chart.points[index] for index in kept)
    return Variations(SignChart(points, signs), tuple(values[index] for index in kept))


def find_image(tree: Node, window: RealSet) -> RealSet:
    """Return the values that `tree` takes in `window`."""
    variations = analyze_variations(tree, find_derivative(tree), window)
    values, intervals = variations.values, []
    for (start, end), sign in zip(pairwise(values), variations.chart.signs[1::2], strict=True):
        if sign is not None:
            if start.right is None or end.left is None:
                raise InputError("formula.unsolvable")
            low, high = sorted((start.right, end.left), key=get_position)
            intervals.append(Interval(low, high, not sign, not sign))
    reached = (each.left for each in values if each.is_defined and each.left is not None)
    return unite_intervals(intervals + [Interval(x, x, True, True) for x in reached])
