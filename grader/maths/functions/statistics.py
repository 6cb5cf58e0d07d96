"""The functions of lists: building them, selecting from them, and descriptive statistics."""

from collections.abc import Callable
from functools import partial, reduce
from itertools import accumulate, pairwise

from grader.errors import InputError, LimitExceededError
from grader.maths.evaluation.arithmetic import (
    EXACT,
    add,
    apply_function,
    divide,
    multiply,
    subtract,
)
from grader.maths.functions.elementary import Function, make_operator_latex, require_integer
from grader.maths.nodes import Call, Constant, Node, Operation
from grader.maths.numeric.extended import Matrix
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import (
    MAX_LIST_LENGTH,
    UNDEFINED,
    Value,
    is_true,
    require_constant,
)

MAX_TERMS_IN_STEPS = 12
Items = tuple[Value, ...]
_sqrt = partial(apply_function, "sqrt")


def require_list(value: Value) -> Items:
    if not (type(value) is tuple or isinstance(value, Matrix)):
        raise InputError("value.list_expected")
    return value


def get_item(values: Value, index: Value) -> Value:
    """Return the item of `values` at `index`, counted from 1, or a list for a list of indexes."""
    if isinstance(index, tuple):
        return make_list(*(get_item(values, each) for each in index))
    position, items = require_integer(EXACT, require_constant(index)), require_list(values)
    if not 1 <= position <= len(items):
        raise InputError("value.index_out_of_range", length=len(items), index=position)
    return items[position - 1]


def check_length(length: int) -> None:
    if length > MAX_LIST_LENGTH:
        raise LimitExceededError("value.long_list", limit=MAX_LIST_LENGTH)


def _count_leaves(value: Value) -> int:
    return max(sum(map(_count_leaves, value)), 1) if isinstance(value, tuple) else 1


def make_list(*values: Value) -> Items:
    check_length(_count_leaves(values))
    return values


def _make_sequence(first: Value, last: Value, step: Value = Rational(1)) -> Value:
    if (step_count := divide(subtract(last, first), step)) is UNDEFINED:
        return UNDEFINED
    check_length(length := int(EXACT.floor(require_constant(step_count))) + 1)
    return tuple(add(first, multiply(Rational(index), step)) for index in range(length))


def _join_lists(*parts: Value) -> Items:
    return make_list(*(x for part in parts for x in (part if type(part) is tuple else (part,))))


def zip_lists(first: Value, second: Value) -> list[tuple[Value, Value]]:
    if len(require_list(first)) != len(require_list(second)):
        raise InputError("value.length_mismatch")
    return list(zip(require_list(first), require_list(second), strict=True))


def _select_items(values: Value, conditions: Value) -> Items:
    return tuple(value for value, condition in zip_lists(values, conditions) if is_true(condition))


def _sort_list(values: Value, keys: Value | None = None) -> Items:
    pairs = zip_lists(values, values if keys is None else keys)
    return tuple(value for value, _ in sorted(pairs, key=lambda pair: require_constant(pair[1])))


def _select_extreme(name: str, *values: Value) -> Value:
    return apply_function(name, *items) if (items := _join_lists(*values)) else UNDEFINED


def _get_length(values: Value) -> Rational:
    return Rational(len(require_list(values)))


def compute_sum(values: Value) -> Value:
    return reduce(add, (Rational(0), *require_list(values)))


def _compute_mean(values: Value) -> Value:
    return divide(compute_sum(values), _get_length(values))


def _compute_comoment(x: Value, y: Value) -> Value:
    """Return the sum of the products of the deviations from the means."""
    return subtract(compute_sum(multiply(x, y)), multiply(compute_sum(x), _compute_mean(y)))


def _compute_covariance(x: Value, y: Value) -> Value:
    return divide(_compute_comoment(x, y), _get_length(x))


def _compute_sample_variance(x: Value) -> Value:
    return divide(_compute_comoment(x, x), _get_length(x) - 1)


def _compute_correlation(x: Value, y: Value) -> Value:
    scale = _sqrt(multiply(_compute_comoment(x, x), _compute_comoment(y, y)))
    return divide(_compute_comoment(x, y), scale)


def _get_middle_items(values: Value) -> Items:
    ordered = _sort_list(values)
    return ordered[(len(ordered) - 1) // 2 : len(ordered) // 2 + 1]


def _compute_quantile(values: Value, share: Value) -> Value:
    """Return the smallest value that at least `share` of `values` do not exceed."""
    ordered = _sort_list(values)
    if not (ordered and Rational(0) <= require_constant(share) <= Rational(1)):
        return UNDEFINED
    rank = -EXACT.floor(require_constant(multiply(share, -_get_length(values))))
    return ordered[max(int(rank) - 1, 0)]


def _compute_area(x: Value, y: Value) -> Value:
    """Return the area under the polyline through the points, by the trapezoidal rule."""
    segments = pairwise(zip_lists(x, y))
    doubled = tuple(multiply(subtract(x2, x1), add(y1, y2)) for (x1, y1), (x2, y2) in segments)
    return divide(compute_sum(doubled), Rational(2))


def _build_ratio(numerator: Value, denominator: Value) -> Node:
    return Operation("/", (Constant(numerator), Constant(denominator)))


def _expand_sum(values: Value) -> Node:
    terms: list[Node] = [*map(Constant, require_list(values))]
    if not 0 < len(terms) <= MAX_TERMS_IN_STEPS:
        return Constant(compute_sum(values))
    return reduce(lambda total, term: Operation("+", (total, term)), terms)


def _expand_mean(values: Value) -> Node:
    total, length = _expand_sum(values), _get_length(values)
    return total if length == 1 else Operation("/", (total, Constant(length)))


def _expand_covariance(x: Value, y: Value) -> Node:
    """Return the mean of the products, less the product of the means."""
    means = [_build_ratio(compute_sum(each), _get_length(x)) for each in (x, y, multiply(x, y))]
    square = Operation("^", (means[0], Constant(Rational(2))))
    return Operation("-", (means[2], square if x is y else Operation("*", tuple(means[:2]))))


def _expand_sample_variance(x: Value) -> Node:
    return _build_ratio(_compute_comoment(x, x), _get_length(x) - 1)


def _expand_correlation(x: Value, y: Value) -> Node:
    variances = Operation("*", tuple(Constant(_compute_covariance(each, each)) for each in (x, y)))
    return Operation("/", (Constant(_compute_covariance(x, y)), Call("sqrt", (variances,))))


def define_list_function(
    apply: Callable[..., Value],
    latex: str,
    arity: tuple[int, int | None] = (1, 1),
    expand: Callable[..., Node] | None = None,
) -> Function:
    """Describe a function of lists, which is undefined if an item is."""

    def apply_if_defined(*values: Value) -> Value:
        has_undefined = any(isinstance(value, tuple) and UNDEFINED in value for value in values)
        return UNDEFINED if has_undefined else apply(*values)

    return Function(apply_if_defined, latex, *arity, takes_lists=True, expand=expand)


FUNCTIONS = {
    "list": Function(make_list, r"\left(#\right)", 1, None, takes_lists=True),
    "item": Function(get_item, "{#1}_{#2}", 2, 2, takes_lists=True),
    "select": Function(_select_items, r"\left\{#1 \mid #2\right\}", 2, 2, takes_lists=True),
    "length": Function(_get_length, r"n_{#}", takes_lists=True),
    "sequence": define_list_function(_make_sequence, r"\left(#1 \ldots #2\right)", (2, 3)),
    "join": define_list_function(_join_lists, r"\left(#\right)", (1, None)),
    "sort": define_list_function(_sort_list, make_operator_latex("sort"), (1, 2)),
    "reverse": define_list_function(
        lambda x: require_list(x)[::-1], make_operator_latex("reverse")
    ),
    "unique": define_list_function(
        lambda x: (*dict.fromkeys(require_list(x)),), make_operator_latex("unique")
    ),
    "cumulative": define_list_function(
        lambda x: tuple(accumulate(require_list(x), add)), make_operator_latex("cumul")
    ),
    "count": define_list_function(
        lambda x: Rational(sum(map(is_true, require_list(x)))), make_operator_latex("card")
    ),
    "min": define_list_function(
        partial(_select_extreme, "min"), make_operator_latex("min"), (1, None)
    ),
    "max": define_list_function(
        partial(_select_extreme, "max"), make_operator_latex("max"), (1, None)
    ),
    "sum": define_list_function(compute_sum, r"\sum\left(#\right)", expand=_expand_sum),
    "mean": define_list_function(_compute_mean, r"\overline{#}", expand=_expand_mean),
    "median": define_list_function(
        lambda x: _compute_mean(_get_middle_items(x)),
        make_operator_latex("Me"),
        expand=lambda x: _expand_mean(_get_middle_items(x)),
    ),
    "quantile": define_list_function(_compute_quantile, r"q_{#2}\left(#1\right)", (2, 2)),
    "variance": define_list_function(
        lambda x: _compute_covariance(x, x),
        make_operator_latex("V"),
        expand=lambda x: _expand_covariance(x, x),
    ),
    "stdev": define_list_function(
        lambda x: _sqrt(_compute_covariance(x, x)),
        r"\sigma\left(#\right)",
        expand=lambda x: Call("sqrt", (_expand_covariance(x, x),)),
    ),
    "sample_variance": define_list_function(
        _compute_sample_variance, r"s^{2}\left(#\right)", expand=_expand_sample_variance
    ),
    "sample_stdev": define_list_function(
        lambda x: _sqrt(_compute_sample_variance(x)),
        r"s\left(#\right)",
        expand=lambda x: Call("sqrt", (_expand_sample_variance(x),)),
    ),
    "covariance": define_list_function(
        _compute_covariance, make_operator_latex("cov"), (2, 2), _expand_covariance
    ),
    "correlation": define_list_function(
        _compute_correlation, r"r\left(#\right)", (2, 2), _expand_correlation
    ),
    "area": define_list_function(_compute_area, r"\mathcal{A}\left(#\right)", (2, 2)),
}
