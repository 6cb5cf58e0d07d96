"""The functions that give or take sets of real numbers."""

from functools import partial

from grader.maths.evaluation.arithmetic import convert_to_tree
from grader.maths.functions.elementary import Function
from grader.maths.numeric.values import UNDEFINED, Value
from grader.maths.sets.conditions import build_domain_condition, convert_to_set, require_bound
from grader.maths.sets.real_sets import REAL_LINE, Interval, unite_intervals
from grader.maths.sets.variations import find_image


def _make_interval(low: Value, high: Value) -> Value:
    return unite_intervals([Interval(require_bound(low), require_bound(high), True, True)])


def _find_domain(function: Value) -> Value:
    condition = build_domain_condition(convert_to_tree(function))
    return convert_to_set(condition) if condition else REAL_LINE


def _find_image(function: Value, window: Value = REAL_LINE) -> Value:
    return find_image(convert_to_tree(function), convert_to_set(window))


def _get_bound(index: int, value: Value) -> Value:
    bounds = convert_to_set(value).list_bounds()
    return bounds[index] if bounds else UNDEFINED


FUNCTIONS = {
    "solutions": Function(convert_to_set, r"\left\{#\right\}"),
    "interval": Function(_make_interval, r"\left[#\right]", 2, 2),
    "domain": Function(_find_domain, r"D_{#}"),
    "image": Function(_find_image, r"\operatorname{Im}\left(#\right)", 1, 2),
    "lower_bound": Function(partial(_get_bound, 0), r"\inf #"),
    "upper_bound": Function(partial(_get_bound, -1), r"\sup #"),
}
