"""What worked steps show of each function, beyond its notation and its `expand`."""

from collections.abc import Callable
from contextlib import suppress

from grader.errors import InputError
from grader.kinds.base.input_fields import Step
from grader.kinds.steps.complex_numbers import COMPLEX_RULES
from grader.kinds.steps.data_analysis import (
    explain_clusters,
    explain_factors,
    explain_poisson_cdf,
    explain_remainder,
)
from grader.kinds.steps.derivatives import explain_derivative
from grader.kinds.steps.equations import is_unwieldy, list_equation_steps
from grader.kinds.steps.indexed import explain_sum, explain_term, explain_threshold
from grader.kinds.steps.integrals import explain_integral, format_integral
from grader.kinds.steps.limits import explain_limit
from grader.kinds.steps.matrices import MATRIX_RULES
from grader.kinds.steps.statistics import explain_deviations, explain_moments, explain_rank
from grader.kinds.steps.writer import StepCall, Working
from grader.maths.evaluation.arithmetic import convert_to_tree, subtract
from grader.maths.formatting.numbers import format_decimal
from grader.maths.functions import closures
from grader.maths.nodes import Call, Node, walk
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import Expression, Value, approximate
from grader.maths.symbolic.expressions import collect_variables, get_operands

CODE_FUNCTIONS = frozenset(
    {
        *("count", "cumulative", "item", "join", "length", "reverse", "round", "select"),
        *("sequence", "sort", "unique", "area", "quantile"),
        *("argmax", "argmin", "counts", "is_prime", "mode", "nearest", "points", "ranks"),
        *("solutions", "interval", "domain", "image", "lower_bound", "upper_bound"),
        *("repeat", "prime_factors"),
    }
)
"""The functions whose call would read like code. A step shows their value instead."""

_VARIANCE = r"\frac{\sum {#1}_{i}^{2}}{n} - \left(\frac{\sum {#1}_{i}}{n}\right)^{2}"
_SAMPLE_VARIANCE = r"\frac{\sum \left({#1}_{i} - \overline{#1}\right)^{2}}{n - 1}"
DEFINITIONS = {
    "entropy": r"-\sum p_{i} \log_{2} p_{i}",
    "weighted_mean": r"\frac{\sum {#2}_{i} {#1}_{i}}{\sum {#2}_{i}}",
    "mean": r"\frac{\sum {#1}_{i}}{n}",
    "variance": _VARIANCE,
    "stdev": rf"\sqrt{{{_VARIANCE}}}",
    "sample_variance": _SAMPLE_VARIANCE,
    "sample_stdev": rf"\sqrt{{{_SAMPLE_VARIANCE}}}",
    "covariance": r"\frac{\sum {#1}_{i} {#2}_{i}}{n}"
    r" - \frac{\sum {#1}_{i}}{n} \times \frac{\sum {#2}_{i}}{n}",
    "correlation": r"\frac{\operatorname{cov}(#1, #2)}"
    r"{\sqrt{\operatorname{V}(#1) \times \operatorname{V}(#2)}}",
}
"""The textbook formula of a function, in which #1 is the name of its first operand."""


def _get_variable(value: Value) -> str:
    assert isinstance(value, Expression)
    return str(value.tree.name)


def _has_restricted_domain(tree: Node) -> bool:
    return any(
        collect_variables(node.operands[-1])
        for node in walk(tree)
        if get_operands(node, "/") or (isinstance(node, Call) and node.function in ("ln", "sqrt"))
    )


def _explain_equation(call: StepCall) -> Working:
    """The operands are the left side, the right side and the unknown."""
    writer, (left, right, unknown) = call.writer, call.values
    sides = convert_to_tree(left), convert_to_tree(right)
    steps = list_equation_steps(writer, *sides, _get_variable(unknown))
    first, second = map(writer.format_expression, sides)
    assert isinstance(call.result, tuple) and isinstance(unknown, Expression)
    roots = (r"\,;\," if writer.language == "fr" else r",\,").join(
        format_decimal(approximate(root), 4, writer.language, "latex")
        if is_unwieldy(root)
        else writer.format_value(root)
        for root in call.result
    )
    relation = r"\approx" if any(map(is_unwieldy, call.result)) else "="
    solutions = rf"{relation} \left\{{{roots}\right\}}" if roots else r"= \emptyset"
    has_constraint = unknown.domain != "real" or any(map(_has_restricted_domain, sides))
    note = writer.format_phrase("within_domain") if has_constraint else ""
    hint = writer.format_phrase("no_exact_root") if relation != "=" else ""
    lines = (*(steps or [Step((first, f"= {second}"), hint)]), Step(("S", solutions), note))
    return Working(steps=lines, is_complete=True)


def _explain_derivative(call: StepCall) -> Working:
    name = _get_variable(call.values[1])
    is_taken = {name, call.labels[0][:1]} & {"u", "v"}
    letters = ("g", "h") if is_taken else ("u", "v")
    return explain_derivative(call.writer, convert_to_tree(call.values[0]), name, letters)


def _explain_integral(call: StepCall) -> Working:
    function, variable, *bounds = call.values
    tree, name = convert_to_tree(function), _get_variable(variable)
    working = Working()
    with suppress(InputError):  # A definite integral may have no elementary antiderivative.
        working = explain_integral(call.writer, tree, name, bounds, call.result)
    members = (format_integral(call.writer, tree, name, bounds), *working.members)
    return Working(members, working.steps, working.note)


def _explain_binomial_cdf(call: StepCall) -> Working | None:
    last, count, probability = call.values
    if not (isinstance(last, Rational) and isinstance(count, Rational) and 0 <= last <= count):
        return None
    values = (Rational(last.floor()), count, probability, subtract(Rational(1), probability))
    k, n, p, q = map(call.writer.format_value, values)
    term = rf"\binom{{{n}}}{{i}} \times \left({p}\right)^{{i}} \times \left({q}\right)^{{{n} - i}}"
    return Working((rf"\sum_{{i = 0}}^{{{k}}} {term}",))


RULES: dict[str, Callable[[StepCall], Working | None]] = {
    "solve": _explain_equation,
    "derivative": _explain_derivative,
    "integral": _explain_integral,
    "limit": explain_limit,
    "binomial_cdf": _explain_binomial_cdf,
    "variance": explain_moments,
    "stdev": explain_moments,
    "covariance": explain_moments,
    "sample_variance": explain_deviations,
    "sample_stdev": explain_deviations,
    "median": explain_rank,
    "quantile": explain_rank,
    "poisson_cdf": explain_poisson_cdf,
    "mod": explain_remainder,
    "nearest": explain_clusters,
    **dict.fromkeys(("gcd", "lcm", "divisors", "prime_factors"), explain_factors),
    **dict.fromkeys((closures.SUM, closures.PRODUCT), explain_sum),
    closures.TERM: explain_term,
    closures.FIRST_INDEX: explain_threshold,
    **COMPLEX_RULES,
    **MATRIX_RULES,
}


def explain_call(call: StepCall) -> Working:
    """Return the working of `call`. It is empty if no rule applies, or if a limit stops it."""
    with suppress(InputError):
        if (rule := RULES.get(call.function)) and (working := rule(call)):
            return working
    return Working()
