"""The coefficients of a polynomial in one variable, found without SymPy."""

from collections.abc import Sequence
from functools import reduce
from itertools import zip_longest

from grader.maths.evaluation.arithmetic import (
    ARITHMETIC,
    add,
    convert_to_tree,
    divide,
    evaluate_at,
    multiply,
    negate,
)
from grader.maths.nodes import Constant, Name, Node, Operation
from grader.maths.numeric.irrationals import Irrational
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import Value
from grader.maths.symbolic.expressions import ZERO, build_operation, collect_variables, get_integer

_MAX_DEGREE = 12
_ZERO, _ONE = Rational(0), Rational(1)


def find_coefficients(tree: Node, name: str) -> list[Value] | None:
    """Return the real coefficients of `tree` in `name`, from degree 0 to the last non-zero one.
    Return None if `tree` is no polynomial, or has another variable."""
    coefficients = _collect_coefficients(tree, name)
    if coefficients is None or len(coefficients) > _MAX_DEGREE + 1:
        return None
    while coefficients[1:] and coefficients[-1] == 0:
        coefficients.pop()
    return coefficients


def _collect_coefficients(tree: Node, name: str) -> list[Value] | None:
    if tree == Name(name):
        return [_ZERO, _ONE]
    if not collect_variables(tree):
        value = evaluate_at(tree, {})
        return [value] if isinstance(value, Rational | Irrational) else None
    if not isinstance(tree, Operation):
        return None
    left, right = (find_coefficients(tree.operands[index], name) for index in (0, -1))
    if left is None or right is None:
        return None
    match tree.operator:
        case "neg":
            return [*map(negate, left)]
        case "+" | "-":
            pairs = zip_longest(left, right, fillvalue=_ZERO)
            return [ARITHMETIC[tree.operator](*pair) for pair in pairs]
        case "*":
            return _multiply_polynomials(left, right)
        case "/" if len(right) == 1 and right[0] != 0:
            return [divide(coefficient, right[0]) for coefficient in left]
        case "^" if 0 < (exponent := get_integer(tree.operands[1]) or 0) <= _MAX_DEGREE:
            return reduce(_multiply_polynomials, [left] * exponent)
    return None


def _multiply_polynomials(left: list[Value], right: list[Value]) -> list[Value]:
    product: list[Value] = [_ZERO] * (len(left) + len(right) - 1)
    for left_degree, first in enumerate(left):
        for degree, second in enumerate(right, left_degree):
            product[degree] = add(product[degree], multiply(first, second))
    return product


def build_power(name: str, degree: int) -> Node:
    return build_operation("^", Name(name), Constant(Rational(degree)))


def build_polynomial(coefficients: Sequence[Value], name: str) -> Node:
    """Return the expanded polynomial with `coefficients`, from the highest degree."""
    tree: Node = ZERO
    for degree, coefficient in reversed(list(enumerate(coefficients))):
        term = build_operation("*", convert_to_tree(coefficient), build_power(name, degree))
        tree = build_operation("+", tree, term)
    return tree
