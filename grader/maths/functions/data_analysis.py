"""The functions of weighted data, ranks, entropy, clusters and prime factors."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial, reduce

from flint import fmpz

from grader.errors import LimitExceededError
from grader.maths.evaluation.arithmetic import (
    EXACT,
    apply_function,
    divide,
    multiply,
    subtract,
)
from grader.maths.functions.elementary import Function, make_operator_latex, require_integer
from grader.maths.functions.statistics import (
    MAX_TERMS_IN_STEPS,
    Items,
    check_length,
    compute_sum,
    define_list_function,
    make_list,
    require_list,
    zip_lists,
)
from grader.maths.nodes import Call, Constant, Node, Operation, join_nodes
from grader.maths.numeric.limits import check_magnitude
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import UNDEFINED, Value, require_constant

MAX_FACTORED_DIGITS = 18
_ZERO, _ONE, _TWO = Rational(0), Rational(1), Rational(2)


def _build_square(node: Node) -> Node:
    return Operation("^", (node, Constant(_TWO)))


def _compute_weighted_mean(values: Value, weights: Value) -> Value:
    products = tuple(multiply(*pair) for pair in zip_lists(values, weights))
    return divide(compute_sum(products), compute_sum(weights))


def _compute_weighted_variance(values: Value, weights: Value) -> Value:
    deviations = subtract(values, _compute_weighted_mean(values, weights))
    return _compute_weighted_mean(multiply(deviations, deviations), weights)


def _expand_weighted_mean(values: Value, weights: Value, *, is_squared: bool = False) -> Node:
    terms: list[Node] = [
        Operation("*", (Constant(w), _build_square(Constant(x)) if is_squared else Constant(x)))
        for x, w in zip_lists(values, weights)
    ]
    if len(terms) > MAX_TERMS_IN_STEPS:
        items = multiply(values, values) if is_squared else values
        terms = [Constant(compute_sum(multiply(items, weights)))]
    total, total_weight = join_nodes("+", terms), compute_sum(weights)
    return total if total_weight == _ONE else Operation("/", (total, Constant(total_weight)))


def _expand_weighted_variance(values: Value, weights: Value) -> Node:
    """Return the mean of the squares, less the square of the mean."""
    mean: Node = Constant(compute_sum(multiply(values, weights)))
    if (total_weight := compute_sum(weights)) != _ONE:
        mean = Operation("/", (mean, Constant(total_weight)))
    squares = _expand_weighted_mean(values, weights, is_squared=True)
    return Operation("-", (squares, _build_square(mean)))


def _compute_entropy(weights: Value) -> Value:
    """Return the entropy in bits of counts or probabilities. A zero adds nothing."""
    items, total = [*map(require_constant, require_list(weights))], compute_sum(weights)
    if total == _ZERO or min(items) < _ZERO:
        return UNDEFINED
    shares = [divide(item, total) for item in items if item != _ZERO]
    terms = (multiply(p, apply_function("log", divide(_ONE, p), _TWO)) for p in shares)
    return compute_sum(tuple(terms))


def _expand_entropy(weights: Value) -> Node:
    total = compute_sum(weights)
    shares: list[Node] = [Constant(item) for item in require_list(weights) if item != _ZERO]
    if total != _ONE:
        shares = [Operation("/", (share, Constant(total))) for share in shares]
    first, *others = (Operation("*", (p, Call("log", (p, Constant(_TWO))))) for p in shares)
    return join_nodes("-", [Operation("neg", (first,)), *others])


def _find_extreme_index(select: Callable[..., Value], values: Value) -> Value:
    """Return the index from 1 of the item that `select` picks, or UNDEFINED if several tie."""
    items: list[Value] = [*map(require_constant, require_list(values))]
    extreme = select(items, default=UNDEFINED)
    return Rational(items.index(extreme) + 1) if items.count(extreme) == 1 else UNDEFINED


def _find_mode(values: Value) -> Value:
    commonest = Counter(require_list(values)).most_common(2)
    return (
        commonest[0][0]
        if len({count for _, count in commonest}) == len(commonest) > 0
        else UNDEFINED
    )


def _count_occurrences(values: Value, categories: Value | None = None) -> Items:
    counts = Counter(require_list(values))
    keys = counts if categories is None else require_list(categories)
    return tuple(Rational(counts[key]) for key in keys)


def _compute_ranks(values: Value) -> Items:
    """Return the rank of each item, from 1 for the smallest. Ties share their mean rank."""
    items = [*map(require_constant, require_list(values))]
    counts, ranks, lower_count = Counter(items), {}, 0
    for item in sorted(counts):
        ranks[item] = lower_count + Rational(counts[item] + 1, 2)
        lower_count += counts[item]
    return tuple(ranks[item] for item in items)


def _repeat_items(values: Value, counts: Value) -> Value:
    pairs = [(x, _require_integer(count)) for x, count in zip_lists(values, counts)]
    if any(count < 0 for _, count in pairs):
        return UNDEFINED
    check_length(sum(count for _, count in pairs))
    return make_list(*(x for x, count in pairs for _ in range(count)))


def _make_points(first: Value, *others: Value) -> Items:
    for other in others:
        zip_lists(first, other)
    return tuple(zip(*map(require_list, (first, *others)), strict=True))


def _list_coordinate_pairs(first: Value, second: Value) -> list[tuple[Value, Value]]:
    """Pair the coordinates of two points. A number is a point of the line."""
    return zip_lists(*(x if isinstance(x, tuple) else (x,) for x in (first, second)))


def _compute_squared_distance(first: Value, second: Value) -> Value:
    differences = tuple(subtract(*pair) for pair in _list_coordinate_pairs(first, second))
    return require_constant(compute_sum(multiply(differences, differences)))


def _is_point_list(value: Value) -> bool:
    return isinstance(value, tuple) and any(isinstance(item, tuple) for item in value)


def _compute_distance(first: Value, second: Value) -> Value:
    if _is_point_list(first):
        return tuple(_compute_distance(point, second) for point in require_list(first))
    return apply_function("sqrt", _compute_squared_distance(first, second))


def _expand_distance(first: Value, second: Value) -> Node:
    if _is_point_list(first):
        return Constant(_compute_distance(first, second))
    pairs = _list_coordinate_pairs(first, second)
    squares = (_build_square(Operation("-", tuple(map(Constant, pair)))) for pair in pairs)
    return Call("sqrt", (join_nodes("+", squares),))


def list_squared_distances(point: Value, centres: Value) -> list[Value]:
    """Return the square of the distance from `point` to each of `centres`."""
    return [_compute_squared_distance(point, centre) for centre in require_list(centres)]


def _assign_clusters(points: Value, centres: Value) -> Value:
    """Return the index from 1 of the centre nearest to each point. The first one wins a tie."""
    if not require_list(centres):
        return UNDEFINED
    rows = (list_squared_distances(point, centres) for point in require_list(points))
    return tuple(Rational(row.index(min(row, key=require_constant)) + 1) for row in rows)


def has_tied_centres(points: Value, centres: Value) -> bool:
    """Return whether one of `points` has several nearest `centres`."""
    rows = (list_squared_distances(point, centres) for point in require_list(points))
    return any(row.count(min(row, key=require_constant)) > 1 for row in rows if row)


def _expand_product(values: Value) -> Node:
    factors: list[Node] = [*map(Constant, require_list(values))]
    is_short = 0 < len(factors) <= MAX_TERMS_IN_STEPS
    return join_nodes("*", factors) if is_short else Constant(compute_product(values))


def compute_product(values: Value) -> Value:
    return reduce(multiply, (_ONE, *require_list(values)))


def _require_integer(value: Value) -> int:
    return require_integer(EXACT, require_constant(value))


def factorize_integer(value: Value) -> Sequence[tuple[int, int]]:
    """Return the prime factors of `value`, in ascending order, each with its exponent."""
    if abs(number := _require_integer(value)) >= 10**MAX_FACTORED_DIGITS:
        raise LimitExceededError("indexed.long_integer", limit=MAX_FACTORED_DIGITS)
    return sorted((int(prime), int(exponent)) for prime, exponent in fmpz(number).factor())


def _list_prime_factors(value: Value) -> Value:
    if _require_integer(value) < 1:
        return UNDEFINED
    return tuple(Rational(p) for p, exponent in factorize_integer(value) for _ in range(exponent))


def _list_divisors(value: Value) -> Value:
    if _require_integer(value) < 1:
        return UNDEFINED
    divisors = [1]
    for prime, exponent in factorize_integer(value):
        divisors = [divisor * prime**i for divisor in divisors for i in range(exponent + 1)]
        check_length(len(divisors))
    return tuple(map(Rational, sorted(divisors)))


def _is_prime(value: Value) -> bool:
    return _list_prime_factors(value) == (value,)


def _compute_lcm(*values: Value) -> Value:
    return check_magnitude(Rational(math.lcm(*map(_require_integer, values))))


def _define_named(name: str, apply: Callable[..., Value], *arity: int) -> Function:
    return define_list_function(apply, make_operator_latex(name), (arity[0], arity[-1]))


FUNCTIONS = {
    "weighted_mean": define_list_function(
        _compute_weighted_mean, r"\overline{#1}", (2, 2), _expand_weighted_mean
    ),
    "weighted_variance": define_list_function(
        _compute_weighted_variance,
        r"\operatorname{V}\left(#1\right)",
        (2, 2),
        _expand_weighted_variance,
    ),
    "weighted_stdev": define_list_function(
        lambda x, weights: apply_function("sqrt", _compute_weighted_variance(x, weights)),
        r"\sigma\left(#1\right)",
        (2, 2),
        lambda x, weights: Call("sqrt", (_expand_weighted_variance(x, weights),)),
    ),
    "product": define_list_function(
        compute_product, r"\prod\left(#\right)", expand=_expand_product
    ),
    "entropy": define_list_function(_compute_entropy, r"H\left(#\right)", expand=_expand_entropy),
    "distance": define_list_function(
        _compute_distance, r"d\left(#\right)", (2, 2), _expand_distance
    ),
    "argmin": _define_named("argmin", partial(_find_extreme_index, min), 1),
    "argmax": _define_named("argmax", partial(_find_extreme_index, max), 1),
    "mode": _define_named("mode", _find_mode, 1),
    "ranks": _define_named("ranks", _compute_ranks, 1),
    "counts": _define_named("counts", _count_occurrences, 1, 2),
    "repeat": _define_named("repeat", _repeat_items, 2),
    "points": define_list_function(_make_points, r"\left(#\right)", (2, None)),
    "nearest": _define_named("nearest", _assign_clusters, 2),
    "lcm": Function(_compute_lcm, make_operator_latex("lcm"), 2, None),
    "is_prime": Function(_is_prime, r"# \in \mathbb{P}"),
    "prime_factors": Function(_list_prime_factors, r"\mathcal{P}\left(#\right)"),
    "divisors": Function(_list_divisors, r"\mathcal{D}\left(#\right)"),
}
