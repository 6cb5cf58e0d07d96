"""Sums whose last index is a variable or infinity, by SymPy."""

from functools import lru_cache

import sympy

from grader.errors import InputError
from grader.maths.evaluation.arithmetic import evaluate_at
from grader.maths.nodes import Name, Node
from grader.maths.numeric.extended import Infinity
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import UNDEFINED, Value
from grader.maths.symbolic.expressions import (
    check_tree_size,
    collect_variables,
    is_rational_function,
)
from grader.maths.symbolic.extended_values import to_extended_value
from grader.maths.symbolic.limits import find_limit
from grader.maths.symbolic.sympy_conversion import (
    check_coefficients,
    from_symbolic,
    has_decimals,
    make_symbol,
    to_symbolic,
)
from grader.maths.symbolic.work_limit import limit_work
from grader.messages import Message

_TASK = Message("indexed.summing")
_CHECKED_TERM_COUNT = 30


def _has_undefined_term(term: Node, name: str, first: int) -> bool:
    """SymPy sums across a pole, so the first terms are evaluated."""
    indexes = range(first, first + _CHECKED_TERM_COUNT)
    return any(evaluate_at(term, {name: Rational(index)}) is UNDEFINED for index in indexes)


@lru_cache(maxsize=1024)
def find_partial_sum(term: Node, name: str, first: int, last: Node) -> Node | None:
    """Return the closed form of the sum of `term` for `name` from `first` to `last`, or None."""
    check_coefficients(term, _TASK)
    with limit_work(_TASK):
        index, end = make_symbol(name), sympy.Dummy(integer=True, positive=True)
        function = to_symbolic(term)
        total = sympy.summation(function, (index, first, end))
        if total.has(sympy.Sum, sympy.Piecewise) or total.atoms(sympy.Function) - total.atoms(
            sympy.exp, sympy.log, sympy.factorial
        ):
            return None
        total = sympy.factor(total) if total.is_rational_function(end) else total
        return check_tree_size(
            from_symbolic(total.subs(end, to_symbolic(last)), has_decimals(term))
        )


def compute_partial_sum(term: Node, name: str, first: int, last: Node) -> Value:
    """Return the sum of `term` up to the expression `last`, or raise `InputError`."""
    if _has_undefined_term(term, name, first):
        return UNDEFINED
    if (total := find_partial_sum(term, name, first, last)) is None:
        raise InputError("indexed.no_closed_form")
    return evaluate_at(total, {})


@lru_cache(maxsize=1024)
def compute_series(term: Node, name: str, first: int) -> Value:
    """Return the limit of the partial sums of `term`, or UNDEFINED if they have none."""
    if _has_undefined_term(term, name, first):
        return UNDEFINED
    if collect_variables(term) - {name}:
        raise InputError("indexed.no_closed_form")
    if total := find_partial_sum(term, name, first, Name(name)):
        return find_limit(total, name, Infinity.POSITIVE, is_sequence=True)
    with limit_work(_TASK):
        result = sympy.summation(to_symbolic(term), (make_symbol(name), first, sympy.oo))
        if result.has(sympy.Sum):
            raise InputError("indexed.no_closed_form")
        return to_extended_value(result, has_decimals(term))


def split_telescoping_term(term: Node, name: str) -> Node | None:
    """Return the two partial fractions of `term` if its sum telescopes, or else None."""
    if collect_variables(term) != {name} or not is_rational_function(term):
        return None
    with limit_work(_TASK):
        fractions = sympy.apart(to_symbolic(term), make_symbol(name))
    is_pair = fractions.is_Add and len(fractions.args) == 2 and not fractions.is_polynomial()
    return (
        from_symbolic(fractions)
        if is_pair and find_partial_sum(term, name, 1, Name(name))
        else None
    )
