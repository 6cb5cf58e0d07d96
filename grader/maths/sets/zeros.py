"""The points at which a function of one variable may change sign or stop being defined.

FLINT factors polynomials with rational coefficients, which is quick. SymPy solves the rest.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from flint import fmpq_poly
from msgspec import Struct
from msgspec.structs import replace

from grader.errors import InputError, LimitExceededError
from grader.maths.evaluation.arithmetic import (
    add,
    apply_function,
    convert_to_tree,
    divide,
    evaluate_at,
    multiply,
)
from grader.maths.functions.elementary import ANALYTIC_FUNCTIONS, FUNCTIONS, TRIGONOMETRIC_NAMES
from grader.maths.nodes import Call, Constant, Name, Node, Operation, walk
from grader.maths.numeric.extended import Infinity
from grader.maths.numeric.irrationals import Real
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import Value, require_constant
from grader.maths.sets.numeric_roots import NumericRoot, iter_monotonic_roots, list_polynomial_roots
from grader.maths.sets.real_sets import Interval, sort_bounds
from grader.maths.symbolic.expressions import (
    ONE,
    InexactResultError,
    build_operation,
    collect_variables,
    get_integer,
    get_operands,
    get_rational,
    list_factors,
)
from grader.messages import Message

MAX_DEGREE = 30
MAX_ABSOLUTE_VALUES = 4
_MAX_DERIVATIVES = 2
_UNIT, _VARIABLE = fmpq_poly([1]), fmpq_poly([0, 1])
_NO_FORMULA_CODES = ("formula.unsolvable", "task.inexact_result")
_PIECEWISE_NAMES = {"min", "max", *(name for name, f in FUNCTIONS.items() if f.has_steps)}


class Zero(NamedTuple):
    """A number at which `vanishing_sum`, if there is one, is known to be zero."""

    point: Real
    vanishing_sum: Node | None = None


def replace_subtree(tree: Node, old: Node, new: Node) -> Node:
    if tree == old:
        return new
    if not isinstance(tree, Operation | Call):
        return tree
    return replace(tree, operands=tuple(replace_subtree(x, old, new) for x in tree.operands))


def convert_to_polynomials(tree: Node) -> tuple[Any, Any] | None:
    """Return the numerator and denominator of `tree`, or None unless it is a rational function
    with rational coefficients."""
    if isinstance(tree, Name):
        return _VARIABLE, _UNIT
    if (constant := get_rational(tree)) is not None:
        return _UNIT * constant, _UNIT
    if not isinstance(tree, Operation):
        return None
    left = convert_to_polynomials(tree.operands[0])
    right = convert_to_polynomials(tree.operands[1]) if left and tree.operands[1:] else left
    if left is None or right is None:
        return None
    (a, b), (c, d) = left, right
    match tree.operator:
        case "neg":
            return -a, b
        case "^":
            if (exponent := get_integer(tree.operands[1])) is None:
                return None
            _check_degree(abs(exponent) * max(a.degree(), b.degree(), 1))
            return (a**exponent, b**exponent) if exponent >= 0 else (b**-exponent, a**-exponent)
        case "*" | "/":
            result = (a * c, b * d) if tree.operator == "*" else (a * d, b * c)
        case _:
            result = a * d + c * b * (1 if tree.operator == "+" else -1), b * d
    _check_degree(max(side.degree() for side in result))
    return result


def _check_degree(degree: int) -> None:
    if degree > MAX_DEGREE:
        raise LimitExceededError("task.high_degree", task=Message("task.solve"), limit=MAX_DEGREE)


class ZeroFinder(Struct, frozen=True):
    """Finds the zeros in `window` of functions of the variable `name`. `depth` counts the
    derivatives taken so far to isolate roots that have no formula."""

    name: str
    window: Interval
    depth: int = 0

    def iter_critical_points(self, tree: Node) -> Iterator[Zero]:
        """Yield at least every zero of `tree`, and every bound of its domain."""
        yield from self.iter_breakpoints(tree)
        yield from _iter_zeros(tree, self)

    def iter_breakpoints(self, tree: Node) -> Iterator[Zero]:
        for node in dict.fromkeys(walk(tree)):
            for operand in _list_critical_operands(node):
                yield from _iter_zeros(operand, self)


def _list_critical_operands(node: Node) -> list[Node]:
    """Return the expressions at whose zeros `node` may break or stop being defined."""
    match node:
        case Operation("/", (_, denominator)):
            return [denominator]
        case Operation("^", (base, exponent)) if (get_integer(exponent) or 0) <= 0:
            return [base]
        case Call(name, (first, *_)) if collect_variables(node):
            if name in _PIECEWISE_NAMES or any(map(collect_variables, node.operands[1:])):
                raise InputError("sets.unsupported_function", name=name)
            if name in ANALYTIC_FUNCTIONS and ANALYTIC_FUNCTIONS[name].denominator:
                return [Call(ANALYTIC_FUNCTIONS[name].denominator, (first,))]
            breakpoints = FUNCTIONS[name].breakpoints
            return [build_operation("-", first, Constant(Rational(x))) for x in breakpoints]
    return []


def _iter_zeros(tree: Node, finder: ZeroFinder) -> Iterator[Zero]:
    match tree:
        case _ if not collect_variables(tree):
            return
        case Operation("*" | "neg", factors):
            for factor in factors:
                yield from _iter_zeros(factor, finder)
        case Operation("/" | "^", (first, _)) | Call("sqrt" | "abs" | "arctan", (first,)):
            yield from _iter_zeros(first, finder)
        case Call("ln" | "log", (first, *_)):
            yield from _iter_zeros(build_operation("-", first, ONE), finder)
        case Call("exp"):
            return
        case _:
            yield from _solve_sum(tree, finder)


@lru_cache(maxsize=4096)
def _solve_sum(tree: Node, finder: ZeroFinder) -> tuple[Zero, ...]:
    if polynomials := convert_to_polynomials(tree):
        factors = polynomials[0].factor()[1]
        return tuple(Zero(root, tree) for factor, _ in factors for root in list_roots(factor))
    calls = [x for x in dict.fromkeys(walk(tree)) if isinstance(x, Call) and collect_variables(x)]
    if absolute_values := [call for call in calls if call.function == "abs"]:
        if len(absolute_values) > MAX_ABSOLUTE_VALUES:
            raise LimitExceededError("sets.many_absolute_values", limit=MAX_ABSOLUTE_VALUES)
        call = absolute_values[0]
        cases = (call.operands[0], Operation("neg", call.operands))
        trees = (replace_subtree(tree, call, case) for case in cases)
        return tuple(zero for each in trees for zero in _iter_zeros(each, finder))
    from grader.maths.symbolic.sympy_operations import factorize, solve

    factored = factorize(tree) if get_operands(tree, "+", "-") else tree
    if get_operands(factored, "*", "/", "^") and tree not in walk(factored):
        zeros = tuple(_iter_zeros(factored, finder))
        # `tree` cannot be evaluated at a root that has no formula, so it is recorded as zero there.
        factors = [factor for factor, is_above in list_factors(factored) if is_above]
        points = [point for point, vanishing_sum in zeros if vanishing_sum in factors]
        return (*zeros, *(Zero(point, tree) for point in points if isinstance(point, NumericRoot)))
    is_periodic = any(call.function in TRIGONOMETRIC_NAMES for call in calls)
    name, window = finder.name, finder.window
    try:
        roots = _solve_periodic(tree, name, window) if is_periodic else solve(tree, name, "real")
    except InputError as error:
        if error.code not in _NO_FORMULA_CODES or finder.depth == _MAX_DERIVATIVES:
            raise
        return _isolate_roots(tree, finder)
    return tuple(Zero(_rebuild_number(root)) for root in roots)


def _isolate_roots(tree: Node, finder: ZeroFinder) -> tuple[Zero, ...]:
    """Return the critical points of `tree`, and its roots between them, where it is monotonic."""
    from grader.maths.symbolic.sympy_operations import differentiate

    derivative = convert_to_tree(differentiate(tree, finder.name))
    deeper, window = replace(finder, depth=finder.depth + 1), finder.window
    zeros = [*finder.iter_breakpoints(tree), *deeper.iter_critical_points(derivative)]
    inner_points = [zero.point for zero in zeros if window.contains_number(zero.point)]
    points = sort_bounds([window.low, *inner_points, window.high])
    roots = iter_monotonic_roots(tree, finder.name, points)
    return (*zeros, *(Zero(root, tree) for root in roots))


def list_roots(irreducible: Any) -> list[Real]:
    """Return the real roots of the polynomial `irreducible`."""
    coefficients = irreducible.coeffs()
    if len(coefficients) == 2:
        return [-coefficients[0] / coefficients[1]]
    if len(coefficients) == 3:
        return _list_quadratic_roots(*reversed(coefficients))
    return list_polynomial_roots(irreducible)


def _list_quadratic_roots(a: Rational, b: Rational, c: Rational) -> list[Real]:
    """Return the distinct real roots of ax² + bx + c, the one with −√Δ first."""
    if (discriminant := b * b - 4 * a * c) <= 0:
        return [] if discriminant else [-b / (2 * a)]
    root = apply_function("sqrt", discriminant)
    numerators = (add(-b, multiply(Rational(sign), root)) for sign in (-1, 1))
    return [require_constant(divide(numerator, 2 * a)) for numerator in numerators]


def _solve_periodic(tree: Node, name: str, window: Interval) -> list[Value]:
    import sympy

    from grader.maths.symbolic.sympy_conversion import (
        make_symbol,
        to_number,
        to_symbolic,
        to_sympy,
    )
    from grader.maths.symbolic.work_limit import limit_work

    with limit_work(Message("task.solve")):
        interval = sympy.Interval(to_sympy(window.low), to_sympy(window.high))
        zeros = sympy.solveset(to_symbolic(tree), make_symbol(name), interval)
        if zeros is sympy.S.EmptySet or isinstance(zeros, sympy.FiniteSet):
            return [to_number(zero) for zero in zeros]
    is_unbounded = isinstance(window.low, Infinity) or isinstance(window.high, Infinity)
    raise InputError("sets.periodic" if is_unbounded else "formula.unsolvable")


def _rebuild_number(root: Value) -> Real:
    """Return SymPy's `root` as operations of the core, on which equalities are quick to prove."""
    with suppress(InexactResultError):
        return require_constant(evaluate_at(convert_to_tree(root), {}))
    return require_constant(root)
