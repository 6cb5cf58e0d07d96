"""The functions of expressions. SymPy is loaded by the first one that needs it."""

from contextlib import suppress
from functools import partial

from grader.errors import InputError
from grader.maths.evaluation.arithmetic import convert_to_tree, evaluate_at
from grader.maths.functions.elementary import Function
from grader.maths.nodes import Constant, Name, Operation
from grader.maths.numeric.domains import DOMAINS
from grader.maths.numeric.extended import Infinity
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import Expression, Value
from grader.maths.sets.conditions import convert_domain_to_set, convert_to_set
from grader.maths.sets.real_sets import Condition
from grader.maths.symbolic.expressions import collect_variables

VALUE_AT = "value_at"
LIMIT_SIDES: dict[Value, int] = {"": 0, "+": 1, "-": -1}


def _require_variable(value: Value) -> str:
    if not (isinstance(value, Expression) and isinstance(value.tree, Name)):
        raise InputError("value.variable_expected")
    return value.tree.name


def _differentiate(function: Value, variable: Value) -> Value:
    from grader.maths.symbolic.sympy_operations import differentiate

    return differentiate(convert_to_tree(function), _require_variable(variable))


def _integrate(function: Value, variable: Value, *bounds: Value) -> Value:
    from grader.maths.symbolic.sympy_operations import find_antiderivative, integrate

    if len(bounds) == 1:
        raise InputError("value.one_integral_bound")
    tree, name = convert_to_tree(function), _require_variable(variable)
    if not bounds:
        return find_antiderivative(tree, name)
    ends = (Constant(x) if isinstance(x, Infinity) else convert_to_tree(x) for x in bounds)
    return integrate(tree, name, *ends)


def _find_limit(function: Value, variable: Value, point: Value, side: Value = "") -> Value:
    from grader.maths.symbolic.limits import find_limit

    name = _require_variable(variable)
    if side not in LIMIT_SIDES:
        raise InputError("value.limit_side")
    assert isinstance(variable, Expression)
    domain, direction = DOMAINS[variable.domain], LIMIT_SIDES[side]
    if point == 0 and not direction:
        direction = domain.sign
    return find_limit(convert_to_tree(function), name, point, direction, domain.is_integer)


def _find_complex_roots(function: Value, variable: Value) -> Value:
    from grader.maths.symbolic.polynomial_roots import find_complex_roots

    if isinstance(function, bool):
        raise InputError("value.polynomial_expected")
    return find_complex_roots(convert_to_tree(function), _require_variable(variable))


def _solve(function: Value, variable: Value) -> Value:
    from grader.maths.symbolic.sympy_operations import solve

    if isinstance(function, bool):
        raise InputError("value.condition_in_solve")
    name = _require_variable(variable)
    assert isinstance(variable, Expression)
    try:
        return solve(convert_to_tree(function), name, variable.domain)
    except InputError as error:
        if error.code != "formula.unsolvable":
            raise
        with suppress(InputError):  # The roots that have no formula are isolated numerically.
            equation = Condition(Operation("==", (Constant(function), Constant(Rational(0)))))
            roots = convert_to_set(equation, convert_domain_to_set(variable.domain))
            if all(interval.is_point for interval in roots.intervals):
                return tuple(roots.list_bounds())
        raise


def _rewrite_value(value: Value, *, is_expanding: bool) -> Value:
    from grader.maths.symbolic.sympy_operations import expand, factorize

    if not isinstance(value, Expression):
        return value
    tree = (expand if is_expanding else factorize)(value.tree)
    return Expression(tree) if collect_variables(tree) else evaluate_at(tree, {})


def _substitute_values(function: Value, *arguments: Value) -> Value:
    """Evaluate f(x=2). In `arguments`, each variable is followed by its value."""
    values = dict(zip(map(_require_variable, arguments[::2]), arguments[1::2], strict=True))
    return evaluate_at(function.tree, values) if isinstance(function, Expression) else function


FUNCTIONS = {
    VALUE_AT: Function(_substitute_values, r"\left.#1\right|_{#2 = #3}", 3, None),
    "derivative": Function(_differentiate, r"\frac{\mathrm{d}}{\mathrm{d}#2}\left(#1\right)", 2, 2),
    "integral": Function(_integrate, r"\int#3 #1\,\mathrm{d}#2", 2, 4),
    "limit": Function(_find_limit, r"\lim_{#2 \to #3} #1", 3, 4),
    "complex_roots": Function(
        _find_complex_roots, r"\left\{#2 \in \mathbb{C} \mid #1 = 0\right\}", 2, 2
    ),
    "expand": Function(partial(_rewrite_value, is_expanding=True), "#"),
    "factor": Function(partial(_rewrite_value, is_expanding=False), "#"),
    "solve": Function(_solve, r"\left\{#2 \mid #1 = 0\right\}", 2, 2),
}
