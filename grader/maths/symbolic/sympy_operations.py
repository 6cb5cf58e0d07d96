"""Differentiation, integration, rewriting and solving by SymPy, within the work limits."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from typing import Any

import sympy

from grader.errors import InputError, LimitExceededError
from grader.maths.equivalence.budget import Budget
from grader.maths.equivalence.comparison import Equivalence, check_equivalence
from grader.maths.evaluation.arithmetic import (
    convert_to_tree,
    evaluate_at,
    simplify_value,
    subtract,
)
from grader.maths.evaluation.continuity import is_continuous
from grader.maths.nodes import Name, Node
from grader.maths.numeric.domains import DOMAINS, Domain
from grader.maths.numeric.irrationals import Real
from grader.maths.numeric.values import UNDEFINED, Expression, Value, approximate
from grader.maths.symbolic.antiderivatives import iter_antiderivatives
from grader.maths.symbolic.expressions import (
    TWO,
    build_operation,
    check_tree_size,
    collect_variables,
    get_operands,
    is_rational_function,
    substitute,
)
from grader.maths.symbolic.extended_values import to_extended_value
from grader.maths.symbolic.numeric_checks import find_missed_roots, matches_quadrature
from grader.maths.symbolic.sympy_conversion import (
    MAX_DEGREE,
    check_coefficients,
    check_size,
    from_symbolic,
    has_decimals,
    make_roots_real,
    make_symbol,
    to_number,
    to_symbolic,
)
from grader.maths.symbolic.work_limit import limit_work
from grader.messages import Message

MAX_FACTORED_DEGREE = 30
_ROOT_DIGITS = 120
_CALL_BUDGET_STEP = 2_000
_EXPANSION_HINTS = {"power_exp": False, "power_base": False, "log": False}
_PERIODIC = (sympy.sin, sympy.cos, sympy.tan)
_PIECEWISE = (sympy.Abs, sympy.sign, sympy.Min, sympy.Max, sympy.floor, sympy.ceiling)

# SymPy's first sum imports more of SymPy, which must not count against the first answer marked.
sympy.factor_list(make_symbol("x") ** 2 + 1)


def _convert_to_tree(result: Any, source: Node) -> Node:
    return check_tree_size(from_symbolic(result, has_decimals(source)))


def _convert_to_value(result: Any, source: Node) -> Value:
    if result.has(sympy.nan, sympy.zoo, sympy.oo, -sympy.oo):
        return UNDEFINED
    if result.free_symbols:
        return Expression(_convert_to_tree(result, source))
    return to_number(result)


@contextmanager
def _start_task(tree: Node, task_code: str, max_degree: int = MAX_DEGREE) -> Iterator[Any]:
    """Check the size of `tree`, then yield its SymPy form under the work limit."""
    check_size(tree, Message(task_code), max_degree)
    with limit_work(Message(task_code)):
        yield to_symbolic(tree)


def _are_equivalent(left: Node, right: Node) -> bool:
    return check_equivalence(left, right, {}) is Equivalence.SAME


def _compute_derivative(function: Any, x: Any) -> Any:
    """Differentiate ln|u| as ln u, where SymPy would write a sign function."""
    return function.replace(
        lambda part: isinstance(part, sympy.log) and isinstance(part.args[0], sympy.Abs),
        lambda part: sympy.log(part.args[0].args[0]),
    ).diff(x)


def _collect_exponential(total: Any) -> Any:
    """Return (x + 1)eˣ + eˣ as (x + 2)eˣ. A sum without like terms is returned unchanged."""
    exponentials = total.atoms(sympy.exp)
    if not (total.is_Add and len(exponentials) == 1):
        return total
    (exponential,) = exponentials
    cofactors = [term / exponential for term in total.args]
    is_small = all(
        each.is_polynomial() and not any(x.base.is_Add for x in each.atoms(sympy.Pow))
        for each in cofactors
    )
    if not (is_small and any(each.has(sympy.Add) for each in cofactors)):
        return total
    return sympy.expand(sympy.Add(*cofactors)) * exponential


@lru_cache(maxsize=4096)
def differentiate(tree: Node, name: str) -> Value:
    """Return the derivative of `tree` in `name`. That of a quotient is one reduced fraction."""
    with limit_work(Message("task.differentiate")):
        derivative = _compute_derivative(to_symbolic(tree), make_symbol(name))
        result = _convert_to_value(_collect_exponential(derivative), tree)
    is_quotient = any(map(collect_variables, get_operands(tree, "/")[1:]))
    if is_quotient and is_rational_function(tree) and isinstance(result, Expression):
        with suppress(LimitExceededError):
            return evaluate_at(reduce_fraction(result.tree), {})
    return result


@lru_cache(maxsize=4096)
def find_antiderivative(tree: Node, name: str) -> Value:
    """Return the first candidate whose derivative is `tree` wherever that is defined."""
    check_coefficients(tree, Message("task.integrate"))
    with limit_work(Message("task.integrate")):
        function, x = to_symbolic(tree), make_symbol(name)
        for result in iter_antiderivatives(function, x):
            if _are_equivalent(from_symbolic(_compute_derivative(result, x)), tree):
                return _convert_to_value(result, tree)
    raise InputError("formula.no_antiderivative")


def _apply_antiderivative(tree: Node, name: str, start: Node, end: Node) -> Value:
    """Return F(`end`) − F(`start`), or UNDEFINED unless `tree` and its antiderivative F are proved
    continuous between these bounds."""
    lower, upper = evaluate_at(start, {}), evaluate_at(end, {})
    if collect_variables(tree) == {name} and isinstance(lower, Real) and isinstance(upper, Real):
        segment = approximate(lower), approximate(upper)
        with suppress(InputError):
            if is_continuous(tree, *segment):
                antiderivative = convert_to_tree(find_antiderivative(tree, name))
                if is_continuous(antiderivative, *segment):
                    ends = (evaluate_at(antiderivative, {name: x}) for x in (upper, lower))
                    return simplify_value(subtract(*ends))
    return UNDEFINED


@lru_cache(maxsize=4096)
def integrate(tree: Node, name: str, start: Node, end: Node) -> Value:
    """Return the integral of `tree` for `name` from `start` to `end`."""
    check_size(tree, Message("task.integrate"))
    if (value := _apply_antiderivative(tree, name, start, end)) is not UNDEFINED:
        return value
    with _start_task(tree, "task.integrate") as function:
        bounds = to_symbolic(start), to_symbolic(end)
        result = sympy.integrate(function, (make_symbol(name), *bounds))
        if result.has(sympy.Integral):
            raise InputError("formula.no_antiderivative")
        if any(bound.is_infinite for bound in bounds):
            return to_extended_value(result, has_decimals(tree))
        value = _convert_to_value(result, tree)
    # SymPy finds the breakpoints of |sin x| in its first period only.
    is_periodic = any(part.has(*_PERIODIC) for part in function.atoms(*_PIECEWISE))
    is_numeric = collect_variables(tree) == {name} and all(bound.is_number for bound in bounds)
    if is_periodic and is_numeric and value is not UNDEFINED:
        lower, upper = (approximate(to_number(bound)) for bound in bounds)
        if not matches_quadrature(tree, name, lower, upper, approximate(value)):
            raise InputError("formula.no_antiderivative")
    return value


@lru_cache(maxsize=4096)
def expand(tree: Node) -> Node:
    """Return `tree` with its products and integer powers multiplied out."""
    with _start_task(tree, "task.expand") as function:
        return _convert_to_tree(function.expand(**_EXPANSION_HINTS), tree)


@lru_cache(maxsize=4096)
def factorize(tree: Node) -> Node:
    """Return `tree` factored over the rationals."""
    with _start_task(tree, "task.factor", MAX_FACTORED_DEGREE) as function:
        return _convert_to_tree(sympy.factor(function), tree)


@lru_cache(maxsize=4096)
def reduce_fraction(tree: Node) -> Node:
    """Return `tree` as an expanded numerator over a factored denominator, in lowest terms."""
    with _start_task(tree, "task.reduce_fraction", MAX_FACTORED_DEGREE) as function:
        numerator, denominator = sympy.fraction(sympy.factor(function))
        sides = from_symbolic(numerator.expand()), from_symbolic(denominator)
        return check_tree_size(build_operation("/", *sides))


@lru_cache(maxsize=4096)
def list_square_variables(tree: Node) -> tuple[str, ...]:
    """Return the variables in which `tree` has degree 2, or only x or t if it is one of them."""
    with _start_task(tree, "task.complete_square") as function:
        polynomials = {n: function.as_poly(make_symbol(n)) for n in sorted(collect_variables(tree))}
    names = tuple(name for name, poly in polynomials.items() if poly and poly.degree() == 2)
    return next(((name,) for name in ("x", "t") if name in names), names)


@lru_cache(maxsize=4096)
def complete_square(tree: Node) -> Node:
    """Return `tree` as a(x − α)² + β, or unchanged if it is not a quadratic."""
    if not (names := list_square_variables(tree)):
        return tree
    with _start_task(tree, "task.complete_square") as function:
        a, b, c = function.as_poly(x := make_symbol(names[-1])).all_coeffs()
        factor, offset, base, constant = (
            _convert_to_tree(part.expand(**_EXPANSION_HINTS) if part.free_symbols else part, tree)
            for part in (a, b / (2 * a), x + b / (2 * a), c - b**2 / (4 * a))
        )
    if collect_variables(offset):  # SymPy would write m + x.
        base = build_operation("+", Name(names[-1]), offset)
    square = build_operation("*", factor, build_operation("^", base, TWO))
    return build_operation("+", square, constant)


def is_irreducible(tree: Node, budget: Budget) -> bool:
    """Return whether the polynomial `tree` has at most one factor that holds a variable."""
    check_size(tree, task := Message("task.factor"), MAX_FACTORED_DEGREE)
    _, factors = _call_with_budget(sympy.factor_list, task, budget, tree)
    return sum(count for factor, count in factors if factor.free_symbols) <= 1


def find_common_factor(numerator: Node, denominator: Node, budget: Budget) -> Node:
    """Return the greatest common divisor of two polynomials."""
    check_size(numerator, task := Message("task.reduce_fraction"))
    check_size(denominator, task)
    return from_symbolic(_call_with_budget(sympy.gcd, task, budget, numerator, denominator))


def _call_with_budget(
    function: Callable[..., Any], task: Message, budget: Budget, *trees: Node
) -> Any:
    """Return `function` of `trees`, and charge `budget` one unit for each call inside SymPy."""
    # The limit is rounded down so that cached results can be reused.
    max_calls = int(budget.remaining // _CALL_BUDGET_STEP) * _CALL_BUDGET_STEP
    result, call_count = _count_calls(function, task, max_calls, *trees)
    budget.remaining -= call_count
    return result


@lru_cache(maxsize=4096)
def _count_calls(
    function: Callable[..., Any], task: Message, max_calls: int, *trees: Node
) -> tuple[Any, int]:
    with limit_work(task, max_calls) as get_call_count:
        return function(*map(to_symbolic, trees)), get_call_count()


@lru_cache(maxsize=4096)
def solve(tree: Node, name: str, domain: Domain) -> tuple[Value, ...]:
    """Return the sorted real zeros in `domain` at which `tree`, as written, is defined."""
    with _start_task(tree, "task.solve", MAX_FACTORED_DEGREE) as function:
        x = make_symbol(name)
        if collect_variables(tree) - {name}:
            # With parameters, SymPy returns no root when it can write none.
            if not (solutions := sympy.solve(function, x)) and not is_rational_function(tree):
                raise InputError("formula.unsolvable")
            return tuple(_convert_to_value(root, tree) for root in solutions)
        candidates = [(root, to_number(root)) for root in _find_zeros(function, x)]
        values = [value for root, value in candidates if _is_defined(tree, name, root)]
    roots = {approximate(value): value for value in values if value is not UNDEFINED}
    is_in_domain = DOMAINS[domain].contains
    # SymPy omits the roots that it cannot write, such as that of exp(5x) + exp(x) − 3.
    missed_roots = () if is_rational_function(tree) else find_missed_roots(tree, name, roots)
    if any(map(is_in_domain, missed_roots)):
        raise InputError("formula.unsolvable")
    return tuple(roots[position] for position in sorted(roots) if is_in_domain(position))


def _find_zeros(function: Any, x: Any) -> list[Any]:
    numerator = function.is_rational_function(x) and function.as_numer_denom()[0].as_poly(x)
    if numerator and (numerator.domain.is_ZZ or numerator.domain.is_QQ):
        return list(numerator.real_roots())
    zeros = sympy.solveset(make_roots_real(function), x, sympy.S.Reals)
    if not (zeros is sympy.S.EmptySet or isinstance(zeros, sympy.FiniteSet)):
        raise InputError("formula.unsolvable")
    return list(zeros)


def _is_defined(tree: Node, name: str, root: Any) -> bool:
    if root.has(sympy.CRootOf):
        root = sympy.Rational(str(root.evalf(_ROOT_DIGITS)))
    tree_at_root = substitute(tree, {Name(name): from_symbolic(root)})
    return _are_equivalent(tree_at_root, tree_at_root)
