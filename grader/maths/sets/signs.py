"""The sign of a function of one variable on each interval between its critical points."""

from bisect import bisect_left
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from grader.errors import InputError, LimitExceededError
from grader.maths.evaluation.arithmetic import evaluate_at
from grader.maths.nodes import Call, Node, Operation, walk
from grader.maths.numeric.extended import Infinity
from grader.maths.numeric.irrationals import Irrational
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import UNDEFINED, approximate
from grader.maths.sets.real_sets import (
    REAL_LINE,
    Bound,
    Interval,
    RealSet,
    build_set,
    choose_between,
    get_position,
    list_samples,
    sort_bounds,
)
from grader.maths.sets.zeros import ZeroFinder, convert_to_polynomials, list_roots
from grader.maths.symbolic.expressions import (
    ZERO,
    collect_variables,
    get_integer,
    get_operands,
    is_rational_function,
    list_factors,
)

Sign: TypeAlias = int | None
"""-1, 0 or 1, or None where a function is undefined."""

_CHECK_FRACTIONS = [Rational(index, 7) for index in range(1, 7)]


class SignChart(Struct, frozen=True):
    """`signs` alternates between the sign at each of `points` and the sign up to the next one.
    The first and last points are the ends of the chart."""

    points: tuple[Bound, ...]
    signs: tuple[Sign, ...]

    def get_sign(self, number: Bound) -> Sign:
        position = get_position(number)
        index = bisect_left(self.points, position, key=get_position)
        if index < len(self.points) and get_position(self.points[index]) == position:
            return self.signs[2 * index]
        return self.signs[2 * index - 1] if 0 < index < len(self.points) else None

    def select_signs(self, signs: Collection[Sign]) -> RealSet:
        """Return the numbers at which the sign is one of `signs`."""
        return build_set(self.points, [sign in signs for sign in self.signs])


def find_variable(tree: Node) -> str:
    """Return the only variable of `tree`, or "" if it has none."""
    if len(names := sorted(collect_variables(tree))) > 1:
        raise InputError("sets.several_variables", names=names)
    return "".join(names)


@lru_cache(maxsize=4096)
def analyze_signs(tree: Node, window: RealSet = REAL_LINE) -> SignChart:
    """Return the chart of `tree`, which counts as undefined outside `window`. The chart has no
    points if `tree` is defined nowhere."""
    name = find_variable(tree)
    if window is REAL_LINE and (chart := _analyze_polynomial(tree)):
        return chart
    if not (bounds := window.list_bounds()):
        return SignChart((), ())
    hull = Interval(bounds[0], bounds[-1], True, True)
    zeros = [
        x
        for x in ZeroFinder(name, hull).iter_critical_points(tree)
        if hull.contains_number(x.point)
    ]
    points = sort_bounds([*bounds, *(zero.point for zero in zeros)])
    signs: list[Sign] = []
    for sample in list_samples(points):
        # Only an irrational needs help to cancel; on a rational, the arithmetic is exact.
        candidates = zeros if isinstance(sample, Irrational) else ()
        sums = [
            x.vanishing_sum for x in candidates if get_position(x.point) == get_position(sample)
        ]
        is_inside = window.contains_number(sample)
        signs.append(_evaluate_sign(_cancel_sums(tree, sums), name, sample) if is_inside else None)
    chart = _remove_redundant_points(points, signs)
    if not is_rational_function(tree):
        _check_chart(chart, tree, name)
    return chart


def _analyze_polynomial(tree: Node) -> SignChart | None:
    """Return the chart of `tree` if it is a polynomial as written, from its roots alone."""
    polynomials = convert_to_polynomials(tree)
    if not (polynomials and all(polynomials)) or any(map(_has_variable_divisor, walk(tree))):
        return None
    polynomial = polynomials[0] * polynomials[1]
    roots = [(x, count) for factor, count in polynomial.factor()[1] for x in list_roots(factor)]
    roots.sort(key=lambda root: get_position(root[0]))
    sign = (1 if polynomial.leading_coefficient() > 0 else -1) * (-1) ** polynomial.degree()
    signs: list[Sign] = [None, sign]
    for _, multiplicity in roots:
        sign *= (-1) ** multiplicity
        signs += [0, sign]
    points = (Infinity.NEGATIVE, *(root for root, _ in roots), Infinity.POSITIVE)
    return SignChart(points, (*signs, None))


def _has_variable_divisor(node: Node) -> bool:
    if power := get_operands(node, "^"):
        return (get_integer(power[1]) or 0) < 0
    return any(map(collect_variables, get_operands(node, "/")[1:]))


def _evaluate_sign(tree: Node, name: str, number: Bound) -> Sign:
    if (value := evaluate_at(tree, {name: number})) is UNDEFINED:
        return None
    approximation = approximate(value)
    return (approximation > 0) - (approximation < 0)


def _cancel_sums(tree: Node, sums: Collection[Node | None]) -> Node:
    """Multiply the terms of `sums` in `tree` by 0, which spares a proof that they cancel."""
    if not sums or not isinstance(tree, Operation | Call):
        return tree
    operands = [_cancel_sums(operand, sums) for operand in tree.operands]
    if tree in sums:
        operands = [Operation("*", (ZERO, operand)) for operand in operands]
    return replace(tree, operands=tuple(operands))


def _remove_redundant_points(points: Sequence[Bound], signs: Sequence[Sign]) -> SignChart:
    """Drop the points at which nothing changes, and the undefined intervals at both ends."""
    padded = [None, *signs, None]
    kept = [i for i in range(len(points)) if len(set(padded[2 * i : 2 * i + 3])) > 1]
    kept_signs = [sign for index in kept for sign in padded[2 * index + 1 : 2 * index + 3]]
    return SignChart(tuple(points[index] for index in kept), tuple(kept_signs[:-1]))


def _check_chart(chart: SignChart, tree: Node, name: str) -> None:
    """Raise InputError if a sample contradicts `chart`, since SymPy may omit a root silently."""
    for (low, high), sign in zip(pairwise(chart.points), chart.signs[1::2], strict=True):
        for sample in _iter_check_points(low, high) if sign else ():
            with suppress(LimitExceededError):
                if _evaluate_sign(tree, name, sample) != sign:
                    raise InputError("formula.unsolvable")


def _iter_check_points(low: Bound, high: Bound) -> Iterator[Rational]:
    middle = choose_between(low, high)
    start = middle - 8 if isinstance(low, Infinity) else approximate(low)
    end = middle + 8 if isinstance(high, Infinity) else approximate(high)
    return (start + (end - start) * fraction for fraction in _CHECK_FRACTIONS)


def factorize_for_signs(tree: Node) -> Node:
    """Return `tree` as a product, unless it is written as one or its sign is a known rule."""
    if operands := get_operands(tree, "neg"):
        return Operation("neg", (factorize_for_signs(operands[0]),))
    if sides := get_operands(tree, "*", "/"):
        return replace(tree, operands=tuple(map(factorize_for_signs, sides)))
    polynomials = convert_to_polynomials(tree)
    is_trinomial = polynomials and polynomials[0].degree() <= 2 and polynomials[1].degree() == 0
    if is_trinomial or not get_operands(tree, "+", "-") or not collect_variables(tree):
        return tree
    from grader.maths.symbolic.sympy_operations import factorize

    with suppress(InputError):
        factors = list_factors(product := factorize(tree))
        variable_factors = [each for each, _ in factors if collect_variables(each)]
        if len(variable_factors) != 1 or not get_operands(variable_factors[0], "+", "-"):
            return product
        if (variable_factors[0], False) in factors:
            return product
    return tree


def list_factor_rows(tree: Node, chart: SignChart) -> list[tuple[Node, tuple[Sign, ...]]]:
    """Return each factor of `tree` with its signs at the points of `chart` and between them.

    Positive constants are left out, and so is a factor that is alone."""
    product = factorize_for_signs(tree)
    factors = [factor for factor, _ in list_factors(product)]
    if _count_negations(product) % 2:
        factors[0] = Operation("neg", (factors[0],))
    window = RealSet((Interval(chart.points[0], chart.points[-1], True, True),))
    samples, rows = list_samples(chart.points), []
    for factor in factors:
        signs = list(map(analyze_signs(factor, window).get_sign, samples))
        for index in range(1, len(signs), 2):
            signs[index] = None if chart.signs[index] is None else signs[index]
        if collect_variables(factor) or -1 in signs:
            rows.append((factor, tuple(signs)))
    return rows if len(rows) > 1 else []


def _count_negations(product: Node) -> int:
    operands = get_operands(product, "*", "/", "neg")
    return bool(get_operands(product, "neg")) + sum(map(_count_negations, operands))
