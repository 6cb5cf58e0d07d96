"""SymPy's part in the arithmetic of infinities, complex numbers and matrices."""

from functools import lru_cache
from typing import Any

import sympy

from grader.maths.functions.elementary import OPERATORS
from grader.maths.nodes import Call, Constant, Node
from grader.maths.numeric.extended import Infinity
from grader.maths.numeric.values import UNDEFINED, Expression, Value
from grader.maths.symbolic.expressions import check_tree_size
from grader.maths.symbolic.sympy_conversion import (
    check_size,
    from_symbolic,
    has_decimals,
    to_number,
    to_symbolic,
    to_sympy,
)
from grader.maths.symbolic.work_limit import limit_work
from grader.messages import Message

_SIMPLIFY = Message("task.simplify")


def to_extended_value(formula: Any, decimals: bool = False) -> Value:
    """Return the real number, infinity or expression that `formula` is, or else UNDEFINED."""
    if formula in (sympy.oo, -sympy.oo):
        return Infinity(int(sympy.sign(formula)))
    if formula.has(sympy.nan, sympy.zoo, sympy.oo, -sympy.oo, sympy.AccumBounds):
        return UNDEFINED
    if formula.free_symbols:
        return Expression(check_tree_size(from_symbolic(formula, decimals)))
    return to_number(formula)


@lru_cache(maxsize=1024)
def apply_at_infinity(name: str, *operands: Constant) -> Value:
    """Apply the operator or function `name`. An indeterminate form, such as ∞ − ∞, is UNDEFINED."""
    with limit_work(_SIMPLIFY):
        if name not in OPERATORS:
            return to_extended_value(to_symbolic(Call(name, operands)))
        left, right = (to_sympy(operand.value) for operand in operands)
        if name in "/^" and right == 0:
            return UNDEFINED
        return to_extended_value(OPERATORS[name](left, right))


@lru_cache(maxsize=4096)
def simplify_tree(tree: Node) -> Node:
    """Return `tree` expanded, or as one reduced fraction, with no root in a denominator."""
    check_size(tree, _SIMPLIFY)
    with limit_work(_SIMPLIFY):
        formula = to_symbolic(tree)
        if not formula.free_symbols:
            result = sympy.radsimp(formula).expand(log=False)
        elif sympy.denom(sympy.together(formula)).free_symbols:
            result = sympy.factor(formula)
        else:
            result = formula.expand(power_exp=False, power_base=False, log=False)
        if result.free_symbols and len(result.atoms(sympy.sin, sympy.cos, sympy.tan)) > 1:
            result = sympy.simplify(result)
        # Halves and quarters come from divisions more often than from a teacher's decimals.
        has_tenths = any(number.q % 5 == 0 for number in formula.atoms(sympy.Rational))
        return check_tree_size(from_symbolic(result, has_tenths and has_decimals(tree)))
