"""Exact operations on values.

`apply_operator`, `apply_function` and `compare` are the only functions that dispatch on the type
of a value.
"""

import operator
from collections.abc import Mapping
from functools import lru_cache, partial

from grader.errors import InputError
from grader.maths.equivalence.comparison import Equivalence, check_equivalence
from grader.maths.evaluation.complex_arithmetic import COMPLEX_FUNCTIONS, ComplexArithmetic, Pair
from grader.maths.evaluation.matrix_arithmetic import MatrixArithmetic
from grader.maths.functions import densities, elementary
from grader.maths.functions.elementary import OPERATORS, AnalyticFunction, DomainError
from grader.maths.nodes import Call, Constant, Name, Node, Operation
from grader.maths.numeric.extended import Complex, Infinity, Matrix, make_complex
from grader.maths.numeric.irrationals import Irrational, Real, compare_reals, simplify_number
from grader.maths.numeric.limits import MAX_BITS, check_magnitude, make_overflow_error
from grader.maths.numeric.rational import Rational, estimate_bit_count, find_root
from grader.maths.numeric.values import (
    UNDEFINED,
    Expression,
    Value,
    apply_elementwise,
    approximate,
    require_constant,
)
from grader.maths.symbolic.expressions import IMAGINARY_UNIT, build_operation, check_tree_size

_ZERO, _ONE = Rational(0), Rational(1)
_ORDERINGS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
REAL_FUNCTIONS = elementary.REAL_FUNCTIONS | densities.FUNCTIONS
COMPARISONS = {"==": operator.eq, "!=": operator.ne, **_ORDERINGS}


class _ExactArithmetic:
    """The `RealArithmetic` of rationals and irrationals.

    It recognizes the common rational results itself, which spares `simplify_number` a proof.
    """

    def calculate(self, operator: str, left: Real, right: Real) -> Real:
        if operator == "/" and isinstance(right, Rational) and not right:
            raise DomainError
        if isinstance(left, Rational) and isinstance(right, Rational):
            return check_magnitude(OPERATORS[operator](left, right))
        if operator == "/" and (quotient := _find_quotient(left, right)):
            return quotient
        return simplify_number(Irrational(operator, (left, right)))

    def raise_to_power(self, base: Real, exponent: Real) -> Real:
        if not isinstance(exponent, Rational):
            return simplify_number(Irrational("^", (base, exponent)))
        if isinstance(base, Rational) and (root := find_root(base, int(exponent.q))) is not None:
            count = abs(int(exponent.p))
            if count > MAX_BITS or estimate_bit_count(root) * count > MAX_BITS:
                raise make_overflow_error()
            return root**exponent.p
        if isinstance(base, Irrational) and base.operation == "^":
            # The rational (1.05^(1/12))^600 is too long to be recognized from a ball.
            radicand, degree = base.operands
            is_root = isinstance(radicand, Rational) and isinstance(degree, Rational)
            if is_root and (product := approximate(degree) * exponent).q == 1:
                return self.raise_to_power(radicand, product)
        return simplify_number(Irrational("^", (base, exponent)))

    def apply_analytic(self, function: AnalyticFunction, value: Real) -> Real:
        if isinstance(value, Irrational) and value.operation == function.inverse:
            return value.operands[0]
        if isinstance(value, Irrational) and function.name == "exp":
            coefficient, factor = value.split_coefficient()
            if factor.operation == "ln" and coefficient.q == 1:
                return self.raise_to_power(factor.operands[0], coefficient)
        if function.breakpoints and not function.is_defined(
            self._approximate_between_integers(value)
        ):
            raise DomainError
        return simplify_number(Irrational(function.name, (value,)))

    def compare(self, left: Real, right: Real) -> int:
        if isinstance(left, Rational) and isinstance(right, Rational):
            return (left > right) - (left < right)
        return compare_reals(left, right)

    def floor(self, value: Real) -> Rational:
        return Rational(self._approximate_between_integers(value).floor())

    def find_rational(self, value: Real) -> Rational | None:
        return value if isinstance(value, Rational) else None

    def _approximate_between_integers(self, value: Real) -> Rational:
        """Return a rational that compares with every integer as `value` does."""
        decimal = approximate(value)
        return decimal + Rational(self.compare(value, decimal), 2) if decimal.q == 1 else decimal


EXACT = _ExactArithmetic()
_COMPLEX = ComplexArithmetic(EXACT)


def _find_quotient(numerator: Real, denominator: Real) -> Real | None:
    """Return the quotient of two multiples of one number, or of ln(base^n) by ln(base), or None."""
    if not (isinstance(numerator, Irrational) and isinstance(denominator, Irrational)):
        return None
    (a, first), (b, second) = numerator.split_coefficient(), denominator.split_coefficient()
    if first.fingerprint == second.fingerprint:
        return a / b
    if not first.operation == second.operation == "ln":
        return None
    (power,), (base,) = first.operands, second.operands
    if isinstance(power, Irrational):
        is_power = power.operation == "^" and Constant(power.operands[0]) == Constant(base)
        return EXACT.calculate("*", a / b, power.operands[1]) if is_power else None
    exponent = round(first.approximation / second.approximation)
    if not isinstance(base, Rational) or abs(exponent) * base.height_bits() > 2 * MAX_BITS:
        return None
    return a / b * exponent if base**exponent == power else None


def apply_operator(operator: str, left: Value, right: Value) -> Value:
    """Apply +, -, *, / or ^ to any values. The result is UNDEFINED outside the domain."""
    if type(left) is Rational and type(right) is Rational and operator != "^":
        is_defined = operator != "/" or right
        return check_magnitude(OPERATORS[operator](left, right)) if is_defined else UNDEFINED
    if isinstance(left, Matrix) or isinstance(right, Matrix):
        return MATRICES.calculate(operator, left, right)
    if isinstance(left, tuple) or isinstance(right, tuple):
        return apply_elementwise(ARITHMETIC[operator], left, right)
    if left is UNDEFINED or right is UNDEFINED:
        return UNDEFINED
    if isinstance(left, Expression) or isinstance(right, Expression):
        if operator == "/" and isinstance(right, Rational | bool) and not right:
            return UNDEFINED
        tree = build_operation(operator, convert_to_tree(left), convert_to_tree(right))
        return tree.value if isinstance(tree, Constant) else Expression(check_tree_size(tree))
    if isinstance(left, Infinity) or isinstance(right, Infinity):
        return _apply_at_infinity(operator, left, right)
    try:
        if isinstance(left, Complex) or isinstance(right, Complex):
            pairs = split_complex(left), split_complex(right)
            return _join_complex(_COMPLEX.calculate(operator, *pairs))
        if operator == "^":
            return elementary.compute_power(EXACT, require_constant(left), require_constant(right))
        return EXACT.calculate(operator, require_constant(left), require_constant(right))
    except DomainError:
        return UNDEFINED


def split_complex(value: Value) -> tuple[Real, Real]:
    """Return the real and imaginary parts of the number `value`."""
    if isinstance(value, Complex):
        return value.real, value.imag
    return require_constant(value), _ZERO


def _join_complex(parts: Pair) -> Value:
    return make_complex(*(require_constant(simplify_value(part)) for part in parts))


def _apply_at_infinity(name: str, *values: Value) -> Value:
    """Apply the operator or function `name` to real `values`, of which one is infinite."""
    first, *others = (x if isinstance(x, Infinity) else require_constant(x) for x in values)
    if name == "*" and isinstance(first, Rational) and isinstance(others[0], Infinity):
        return Infinity(others[0].value * EXACT.compare(first, _ZERO)) if first else UNDEFINED
    if name == "normal_cdf" and isinstance(first, Infinity):
        return Rational(first.value > 0)
    if name not in OPERATORS and name not in elementary.FUNCTIONS:
        raise InputError("value.unexpected_infinity")
    from grader.maths.symbolic.extended_values import apply_at_infinity

    return apply_at_infinity(name, *map(Constant, (first, *others)))


def simplify_value(value: Value) -> Value:
    """Return an equal value whose formula is simplified, as 1/(1 + √2) is to √2 − 1.

    A part of a complex number or an entry of a matrix would otherwise print as its whole history.
    """
    if not isinstance(value, Irrational | Expression):
        return value
    from grader.maths.symbolic.extended_values import simplify_tree

    try:
        return evaluate_at(simplify_tree(convert_to_tree(value)), {})
    except InputError:
        # A number that SymPy cannot rewrite is still exact, but an expression may hide a zero.
        if isinstance(value, Expression):
            raise
        return value


MATRICES = MatrixArithmetic(apply_operator, simplify_value)
ARITHMETIC = {symbol: partial(apply_operator, symbol) for symbol in OPERATORS}
add, subtract, multiply, divide, power = ARITHMETIC.values()
negate = partial(apply_operator, "*", -_ONE)


def apply_function(name: str, *values: Value) -> Value:
    """Apply the function `name` to `values`, which are not lists."""
    if any(value is UNDEFINED for value in values):
        return UNDEFINED
    if Expression in map(type, values) and (
        name in elementary.FUNCTIONS or name in COMPLEX_FUNCTIONS
    ):
        return Expression(check_tree_size(Call(name, tuple(map(convert_to_tree, values)))))
    if Infinity in map(type, values):
        return _apply_at_infinity(name, *values)
    if name in COMPLEX_FUNCTIONS and (
        isinstance(values[0], Complex) or name not in elementary.FUNCTIONS
    ):
        return _join_complex(_COMPLEX.apply_function(name, split_complex(values[0])))
    return _apply_to_numbers(name, *map(Constant, values))


@lru_cache(maxsize=1024)
def _apply_to_numbers(name: str, *constants: Constant) -> Value:
    """The cache serves the worked steps and the mistakes, which repeat the calls of the key."""
    try:
        numbers = (require_constant(constant.value) for constant in constants)
        result: Value = REAL_FUNCTIONS[name].apply(EXACT, *numbers)
    except DomainError:
        return UNDEFINED
    return result


def compare(operator: str, left: Value, right: Value) -> bool:
    """Apply the comparison `operator`. Every comparison with an undefined value is false."""
    if type(left) is Rational and type(right) is Rational:
        return bool(COMPARISONS[operator](left, right))
    if left is UNDEFINED or right is UNDEFINED:
        return False
    if isinstance(left, Infinity) or isinstance(right, Infinity):
        if operator not in _ORDERINGS:
            return (left is right) == (operator == "==")
        left, right = _get_infinity_sign(left), _get_infinity_sign(right)
    if operator in _ORDERINGS:
        return bool(_ORDERINGS[operator](require_constant(left), require_constant(right)))
    if isinstance(left, tuple) and isinstance(right, tuple):
        is_equal = len(left) == len(right) and all(map(partial(compare, "=="), left, right))
    elif isinstance(left, str | tuple) or isinstance(right, str | tuple):
        is_equal = left == right
    elif isinstance(left, Expression) or isinstance(right, Expression):
        trees = convert_to_tree(left), convert_to_tree(right)
        is_equal = check_equivalence(*trees, {}) is Equivalence.SAME
    else:
        is_equal = split_complex(left) == split_complex(right)
    return is_equal == (operator == "==")


def _get_infinity_sign(value: Value) -> Rational:
    """Return the sign of an infinite `value`, and 0 for a real one."""
    if isinstance(value, Infinity):
        return Rational(value.value)
    require_constant(value)
    return _ZERO


def convert_to_tree(value: Value) -> Node:
    """Return the tree of an expression or a number. Raise InexactResultError if it has none."""
    if isinstance(value, Expression):
        tree: Node = value.tree
        return tree
    if isinstance(value, Complex):
        term = build_operation("*", convert_to_tree(value.imag), IMAGINARY_UNIT)
        return build_operation("+", convert_to_tree(value.real), term)
    if isinstance(number := require_constant(value), Rational):
        return Constant(number)
    from grader.maths.symbolic.sympy_conversion import from_symbolic

    return from_symbolic(number.to_printable_sympy())


CONSTANTS: dict[str, Value] = {
    "pi": Irrational("pi", ()),
    "e": Irrational("exp", (_ONE,)),
    "i": Complex(_ZERO, _ONE),
    "inf": Infinity.POSITIVE,
    "true": True,
    "false": False,
}


def evaluate_at(tree: Node, values: Mapping[str, Value]) -> Value:
    """Return the expression `tree` with `values` for its variables. The other variables remain."""
    if isinstance(tree, Name):
        return values.get(tree.name, Expression(tree))
    if isinstance(tree, Constant):
        return tree.value
    operands = [evaluate_at(operand, values) for operand in tree.operands]
    if isinstance(tree, Operation):
        return negate(*operands) if tree.operator == "neg" else ARITHMETIC[tree.operator](*operands)
    assert isinstance(tree, Call)
    function = partial(apply_function, tree.function)
    return apply_elementwise(function, *operands) if operands else CONSTANTS[tree.function]
