"""Conversion of trees and values to SymPy and back, and checks of their size beforehand."""

from functools import reduce
from typing import Any

import sympy

from grader.errors import InputError, LimitExceededError
from grader.maths.functions.elementary import FUNCTIONS, MAX_COUNT, OPERATORS
from grader.maths.nodes import Call, Constant, Name, Node, Operation, walk
from grader.maths.numeric.extended import Complex, Infinity, Matrix
from grader.maths.numeric.irrationals import Irrational, SymPyNumber, simplify_number
from grader.maths.numeric.limits import MAX_BITS, check_magnitude, make_overflow_error
from grader.maths.numeric.rational import Rational, estimate_bit_count, get_integer_ratio
from grader.maths.numeric.rounding import count_exact_decimals
from grader.maths.numeric.values import UNDEFINED, Expression, Value
from grader.maths.sets.real_sets import RealSet, convert_set_to_sympy
from grader.maths.symbolic.expressions import (
    IMAGINARY_UNIT,
    ONE,
    PI,
    E,
    InexactResultError,
    build_operation,
    get_integer,
    get_operands,
    get_rational,
    negate_tree,
)
from grader.messages import Message

MAX_COEFFICIENT_BITS = 2_000
MAX_DEGREE = 60

# SymPy's `log` is our `ln`, which is later in the table.
_NAMES_BY_SYMPY_NAME = {function.sympy_name: name for name, function in FUNCTIONS.items()}


def estimate_degree(tree: Node) -> int:
    """Return a bound on the degree of any polynomial that expanding `tree` could give."""
    if not isinstance(tree, Operation | Call):
        return int(isinstance(tree, Name))
    degrees = [estimate_degree(operand) for operand in tree.operands]
    if isinstance(tree, Call):
        return max([1, *degrees])
    if tree.operator == "^":
        numbers = filter(None, map(get_rational, walk(tree.operands[1])))
        return max(degrees[0], 1) * max(1, degrees[1], *(int(abs(n).ceil()) for n in numbers))
    return sum(degrees) if tree.operator in "*/" else max(degrees)


def _estimate_coefficient_bits(tree: Node) -> float:
    """Return about how many bits the longest coefficient of `tree` has once it is expanded."""
    if (value := get_rational(tree)) is not None:
        return estimate_bit_count(value)
    operand_bits = [_estimate_coefficient_bits(operand) for operand in tree.operands]
    operator = tree.operator if isinstance(tree, Operation) else ""
    if operator == "^" and (exponent := get_integer(tree.operands[1])):
        return operand_bits[0] * min(abs(exponent), MAX_BITS)
    if operator in ("*", "/"):
        return sum(operand_bits)
    return max(operand_bits, default=0) + (operator in ("+", "-"))


def check_coefficients(tree: Node, task: Message) -> None:
    """Raise LimitExceededError if the coefficients of `tree` are too long for `task`."""
    if _estimate_coefficient_bits(tree) > MAX_COEFFICIENT_BITS:
        digit_count = MAX_COEFFICIENT_BITS * 3 // 10
        raise LimitExceededError("task.long_coefficients", task=task, limit=digit_count)


def check_size(tree: Node, task: Message, max_degree: int = MAX_DEGREE) -> None:
    """Raise LimitExceededError if the degree or the coefficients of `tree` are too large."""
    if estimate_degree(tree) > max_degree:
        raise LimitExceededError("task.high_degree", task=task, limit=max_degree)
    check_coefficients(tree, task)


def make_symbol(name: str) -> Any:
    return sympy.Symbol(name, real=True)


def to_symbolic(tree: Node) -> Any:
    """Convert the expression `tree` to SymPy."""
    if isinstance(tree, Name):
        return make_symbol(tree.name)
    if isinstance(tree, Constant):
        return to_sympy(tree.value)
    assert isinstance(tree, Operation | Call)
    operands = [to_symbolic(operand) for operand in tree.operands]
    if isinstance(tree, Call):
        if not operands:
            return sympy.pi if tree == PI else sympy.I
        return _apply_function(tree.function, *operands)
    if tree.operator == "^":
        # SymPy computes the 2^n in (2x)^n at once, whatever its size.
        base, exponent = operands
        sizes = [max(abs(n.p), n.q).bit_length() for n in base.atoms(sympy.Rational)]
        if exponent.is_Rational and abs(exponent) * max(sizes, default=1) > 10 * MAX_BITS:
            raise make_overflow_error()
    return -operands[0] if tree.operator == "neg" else OPERATORS[tree.operator](*operands)


def _apply_function(name: str, first: Any, *others: Any) -> Any:
    if name in ("re", "im", "conjugate"):
        return getattr(sympy, name)(first)
    if not FUNCTIONS[name].sympy_name:
        raise InputError("task.unsupported_function", name=name)
    if name in ("factorial", "choose") and first.is_number and first > MAX_COUNT:
        raise make_overflow_error()
    if name == "log":
        return sympy.log(first) / sympy.log(others[0] if others else 10)
    return getattr(sympy, FUNCTIONS[name].sympy_name)(first, *others)


def make_roots_real(formula: Any) -> Any:
    """Rewrite the odd roots in `formula`: to SymPy, the cube root of −1 is not real."""
    return formula.replace(
        lambda part: part.is_Pow and part.exp.is_Rational and part.exp.q > 1 and part.exp.q % 2,
        lambda part: sympy.sign(part.base) ** part.exp.p * abs(part.base) ** part.exp,
    )


def to_sympy(value: Value) -> Any:
    """Convert `value` with no loss. Words and conditions are returned unchanged."""
    if isinstance(value, Rational):
        return sympy.Rational(*get_integer_ratio(value))
    if isinstance(value, Irrational):
        return value.to_sympy()
    if isinstance(value, Expression):
        return to_symbolic(value.tree)
    if isinstance(value, Infinity):
        return value.value * sympy.oo
    if isinstance(value, RealSet):
        return convert_set_to_sympy(value, to_sympy)
    if isinstance(value, Complex):
        return to_sympy(value.real) + to_sympy(value.imag) * sympy.I
    if isinstance(value, Matrix):
        return sympy.ImmutableMatrix([*map(to_sympy, value)])
    if isinstance(value, tuple):
        return tuple(map(to_sympy, value))
    return sympy.nan if value is UNDEFINED else value


def _to_rational(number: Any) -> Rational:
    return Rational(int(number.p), int(number.q))


def to_number(formula: Any) -> Value:
    """Return the value of a SymPy `formula` without variables, or UNDEFINED if it is not real."""
    if formula.is_Rational:
        return check_magnitude(_to_rational(formula))
    if (estimate := formula.evalf(15)).is_zero:
        return Rational(0)
    return simplify_number(SymPyNumber(formula)) if estimate.is_Float else UNDEFINED


def has_decimals(tree: Node) -> bool:
    """Return whether a coefficient of `tree` prints as a decimal, as its results then should."""
    if (value := get_rational(tree)) is not None:
        return bool(count_exact_decimals(value))
    return any(map(has_decimals, get_operands(tree, "^")[:1] or tree.operands))


def from_symbolic(formula: Any, decimals: bool = False) -> Node:
    """Convert a SymPy `formula` to a tree, with decimal coefficients where `decimals` allows."""
    if formula.is_Symbol:
        return Name(formula.name)
    if formula in (sympy.pi, sympy.E):
        return PI if formula is sympy.pi else E
    if formula is sympy.I:
        return IMAGINARY_UNIT
    if formula.is_Add:
        # By falling powers, with the constant last: SymPy would write 3 − x and √2 + x.
        terms = sorted(formula.as_ordered_terms(order="lex"), key=lambda x: not x.free_symbols)
        return _join_trees("+", [from_symbolic(term, decimals) for term in terms])
    if formula.is_Rational or formula.is_Mul or formula.is_Pow:
        return _convert_product(formula, decimals)
    if (name := _NAMES_BY_SYMPY_NAME.get(type(formula).__name__)) is None:
        raise InexactResultError("task.inexact_result")
    return Call(name, tuple(from_symbolic(each, decimals) for each in formula.args))


def _join_trees(operator: str, trees: list[Node]) -> Node:
    return reduce(lambda left, right: build_operation(operator, left, right), trees)


def _convert_product(product: Any, decimals: bool) -> Node:
    """Write the factors with a negative exponent below a fraction bar."""
    sympy_coefficient, rest = product.as_coeff_Mul(rational=True)
    coefficient = abs(_to_rational(sympy_coefficient))
    numerator: list[Node] = [Constant(Rational(coefficient.p))]
    denominator: list[Node] = [Constant(Rational(coefficient.q))]
    if decimals and count_exact_decimals(coefficient, 6) is not None:
        numerator, denominator = [Constant(coefficient)], [ONE]
    for factor in sorted(rest.as_ordered_factors() if rest != 1 else (), key=_rank_factor):
        base, exponent = factor.args if factor.is_Pow else (factor, sympy.S.One)
        is_inverse = exponent.is_Rational and exponent < 0
        side, exponent = (denominator, -exponent) if is_inverse else (numerator, exponent)
        tree = from_symbolic(base, decimals)
        if exponent == sympy.S.Half:
            side.append(Call("sqrt", (tree,)))
        elif exponent.is_Rational:
            side.append(build_operation("^", tree, Constant(_to_rational(exponent))))
        else:
            side.append(build_operation("^", tree, from_symbolic(exponent, decimals)))
    result = build_operation("/", _join_trees("*", numerator), _join_trees("*", denominator))
    return negate_tree(result) if sympy_coefficient < 0 else result


def _rank_factor(factor: Any) -> int:
    """Order numbers, then variables, sums and functions, as in 2x(x + 1)eˣ."""
    base = factor.base if factor.is_Pow and factor.exp.is_Integer else factor
    return 0 if factor.is_number else 1 if base.is_Symbol else 2 if base.is_Add else 3
