"""Limits of functions and sequences, by SymPy."""

from functools import lru_cache
from itertools import product
from typing import Any

import sympy

from grader.errors import InputError, LimitExceededError
from grader.maths.evaluation.arithmetic import convert_to_tree
from grader.maths.evaluation.ball import estimate
from grader.maths.nodes import Constant, Name, Node, Operation
from grader.maths.numeric.extended import Infinity
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import UNDEFINED, Value
from grader.maths.symbolic.expressions import collect_variables, substitute
from grader.maths.symbolic.extended_values import to_extended_value
from grader.maths.symbolic.sympy_conversion import (
    check_coefficients,
    has_decimals,
    make_roots_real,
    make_symbol,
    to_symbolic,
    to_sympy,
)
from grader.maths.symbolic.work_limit import limit_work
from grader.messages import Message

_TASK = Message("task.limit")
_PERIODIC_FUNCTIONS = (sympy.sin, sympy.cos, sympy.tan)
_FAR = Rational(10**9 + 7)


def find_limit(
    tree: Node, name: str, point: Value, side: int = 0, is_sequence: bool = False
) -> Value:
    """Return the limit of `tree` as `name` tends to `point`, or UNDEFINED if there is none.

    `side` is -1 for the left, 1 for the right, and 0 for each side on which `tree` is defined. If
    `is_sequence`, only integers tend to an infinite `point`.
    """
    return _find_limit(tree, name, Constant(point), side, is_sequence)


@lru_cache(maxsize=4096)
def _find_limit(tree: Node, name: str, target: Constant, side: int, is_sequence: bool) -> Value:
    check_coefficients(tree, _TASK)
    point = target.value
    sides = [-point.value] if isinstance(point, Infinity) else [side] if side else [-1, 1]
    sides = [each for each in sides if _is_defined_near(tree, name, point, each)]
    with limit_work(_TASK):
        function, x = make_roots_real(to_symbolic(tree)), make_symbol(name)
        # Each approach to `point` is written with a positive variable that tends to infinity.
        t = sympy.Dummy(positive=True)
        if not isinstance(point, Infinity):
            branches = [function.subs(x, to_sympy(point) + each / t) for each in sides]
        elif _is_alternating(function, x) or (is_sequence and function.has(*_PERIODIC_FUNCTIONS)):
            # SymPy writes (−1)²ᵏ as 1, but not (−2)²ᵏ as 2²ᵏ.
            function = function.replace(
                lambda part: part.is_Pow and _is_alternating(part, x) and part.base.is_negative,
                lambda part: sympy.Pow(-1, part.exp) * (-part.base) ** part.exp,
            )
            k = sympy.Dummy(positive=True, integer=True)
            indexes = (point.value * index for index in (2 * k, 2 * k + 1))
            branches = [function.subs(x, index).subs(k, t) for index in indexes if sides]
        else:
            branches = [function.subs(x, point.value * t) for _ in sides]
        limits = {_find_limit_at_infinity(branch, t) for branch in branches}
        values = [to_extended_value(limit, has_decimals(tree)) for limit in limits]
    return values[0] if values and all(value == values[0] for value in values) else UNDEFINED


def _find_limit_at_infinity(function: Any, t: Any) -> Any:
    if function.has(sympy.factorial) and _is_positive_term(function):
        # The ratio test takes a fraction of the time of Stirling's series.
        ratio = sympy.limit(sympy.combsimp(function.subs(t, t + 1) / function), t, sympy.oo)
        if ratio.is_comparable and ratio != 1:
            return sympy.S.Zero if ratio < 1 else sympy.oo
    limit = sympy.limit(function, t, sympy.oo)
    if limit.has(sympy.AccumBounds, sympy.Limit, sympy.nan) and function.has(*_PERIODIC_FUNCTIONS):
        limit = _find_oscillating_limit(function, t)
    is_unknown = limit.has(sympy.Limit, sympy.AccumBounds)
    if is_unknown or (limit.free_symbols and limit.has(sympy.oo, -sympy.oo)):
        raise InputError("task.failed", task=_TASK)
    return limit


def _is_positive_term(function: Any) -> bool:
    return bool(function.replace(sympy.factorial, lambda _: sympy.Dummy(positive=True)).is_positive)


def _find_oscillating_limit(function: Any, t: Any) -> Any:
    """Return the limit, or nan if there is none. SymPy's bounds do not tell which holds."""
    candidates = function.atoms(*_PERIODIC_FUNCTIONS)
    periodic_terms = [x for x in candidates if sympy.limit(x.args[0], t, sympy.oo).is_infinite]
    if len({term.args[0] for term in periodic_terms}) == 1:
        angles = (sympy.pi * sixths / 6 for sixths in (0, 2, 3, 6, 9))
        samples = (
            function.xreplace({x: x.func(angle) for x in periodic_terms}) for angle in angles
        )
        if len({sympy.limit(sample, t, sympy.oo) for sample in samples}) > 1:
            return sympy.nan
    # The squeeze theorem: a fraction of degree 1 in each sine is extreme where the sines are.
    sides = function.as_numer_denom()
    polynomials = [side.as_poly(term) for side in sides for term in periodic_terms]
    is_bounded = periodic_terms and not function.has(sympy.tan)
    if is_bounded and all(each is not None and each.degree() <= 1 for each in polynomials):
        corners = [
            dict(zip(periodic_terms, x, strict=True))
            for x in product((-1, 1), repeat=len(periodic_terms))
        ]
        limits, signs = (
            {sympy.limit(formula.subs(corner), t, sympy.oo) for corner in corners}
            for formula in (function, sympy.sign(sides[1]))
        )
        if len(limits) == len(signs) == 1:
            return limits.pop()
    return sympy.limit(sympy.simplify(function), t, sympy.oo)


def _is_alternating(function: Any, x: Any) -> bool:
    """Return whether `function` holds the likes of (−1)ˣ, which only a sequence can."""
    return any(each.base.is_negative and each.exp.has(x) for each in function.atoms(sympy.Pow))


def _is_defined_near(tree: Node, name: str, point: Value, side: int) -> bool:
    """Return whether `tree` is real very near `point`, on its `side`. SymPy would go complex."""
    position: Node = Constant(-side * _FAR)
    if not isinstance(point, Infinity):
        position = Operation("+", (convert_to_tree(point), Constant(side / _FAR)))
    sample = substitute(tree, {Name(name): position})
    if collect_variables(sample):
        return True
    try:
        return estimate(sample)[0] is not UNDEFINED
    except LimitExceededError:
        return True
