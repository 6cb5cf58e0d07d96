"""Real numbers that are not known to be rational, and certified decisions about them.

An `Irrational` records the operation that produced it, so it can be enclosed in a ball at any
precision and converted to SymPy with no loss. SymPy takes a third of a second to import, so it is
loaded only to build a formula, or to test an equality that balls cannot decide.
"""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property, total_ordering
from itertools import islice
from typing import Any, TypeAlias

from flint import arb, ctx

from grader.errors import InputError, LimitExceededError
from grader.maths.functions.elementary import ANALYTIC_FUNCTIONS, OPERATORS, TRIGONOMETRIC_NAMES
from grader.maths.numeric.balls import (
    APPROXIMATION_DIGITS,
    PRECISION_LOCK,
    approximate_ball,
    find_simple_rational,
    get_binary_exponent,
)
from grader.maths.numeric.limits import MAX_BINARY_EXPONENT, make_overflow_error
from grader.maths.numeric.rational import Rational, get_integer_ratio
from grader.messages import Message

PRECISIONS = (384, 2_048, 8_192, 32_768)
MAX_FORMULA_NODES = 60
MAX_ROOT_BITS = 256
PRINTED_DIGITS = 120
_ONE = Rational(1)
_MIN_ACCURACY_BITS = 300
_CANDIDATE_BITS = 110
_MAX_SIMPLIFY_CALLS = 300_000
# SymPy would write cos(π/120) with a page of nested roots.
_FINE_ANGLE_DENOMINATORS = (15, 20, 24, 30, 40, 60, 120)


@total_ordering
class Irrational:
    """The result of `operation` on `operands`. Its comparisons are certified.

    `operation` is an operator, a name in `ANALYTIC_FUNCTIONS`, or "pi". `fingerprint` tells apart
    equal numbers that were computed differently, and so may print differently.
    """

    def __init__(self, operation: str, operands: "tuple[Real, ...]") -> None:
        self.operation, self.operands = operation, operands
        keys = [x.fingerprint if isinstance(x, Irrational) else str(x) for x in operands]
        self.fingerprint: int = hash((operation, *keys))
        self._multiple = _find_multiple(operation, operands)
        self.degree, self.height = _bound_degree_and_height(operation, operands)
        self._ball, self._precision = arb(), 0
        self._formula: Any = None
        self._is_compact = False

    def split_coefficient(self) -> "tuple[Rational, Irrational]":
        """Return a rational and an irrational whose product is this number, as 2/3 and π."""
        return self._multiple or (_ONE, self)

    def enclose(self, precision: int) -> arb:
        """Return a ball around this number, computed with at least `precision` bits."""
        if self._precision < precision:
            with PRECISION_LOCK, ctx.workprec(precision):
                for each in self._iter_pending(lambda each: each._precision >= precision):
                    each._ball, each._precision = each._compute_ball(precision), precision
        return self._ball

    def approximate(self, digit_count: int) -> Rational:
        """Return the decimal of `approximate_ball`, certified unless no precision suffices."""
        for precision in PRECISIONS:
            decimal, is_certified = approximate_ball(self.enclose(precision), digit_count)
            if is_certified:
                break
        return decimal

    @cached_property
    def approximation(self) -> Rational:
        return self.approximate(APPROXIMATION_DIGITS)

    def to_sympy(self) -> Any:
        """Return the exact SymPy formula, left unevaluated where SymPy would be slow."""
        for each in self._iter_pending(lambda each: each._formula is not None):
            formula, is_evaluated = each._build_formula()
            each._is_compact = is_evaluated and _is_short(formula)
            each._formula = formula
        return self._formula

    def to_printable_sympy(self) -> Any:
        """Return the SymPy formula if it is short and elementary, and otherwise a SymPy float."""
        import sympy

        formula = self.to_sympy()
        if self._is_compact and not formula.has(sympy.CRootOf, sympy.erfc, sympy.erfcinv):
            return formula
        return sympy.Float(_to_sympy(self.approximate(PRINTED_DIGITS + 5)), PRINTED_DIGITS)

    def _iter_pending(self, is_done: "Callable[[Irrational], bool]") -> "Iterator[Irrational]":
        """Yield this number after its operands, recursively, skipping those that satisfy
        `is_done`. It uses a stack, since the sum of a list is too deep for recursion."""
        stack = [self]
        while stack:
            if is_done(top := stack[-1]):
                stack.pop()
            elif rest := [x for x in top.operands if isinstance(x, Irrational) and not is_done(x)]:
                stack += rest
            else:
                yield top

    def _compute_ball(self, precision: int) -> arb:
        balls = [x._ball if isinstance(x, Irrational) else arb(x) for x in self.operands]
        if function := ANALYTIC_FUNCTIONS.get(self.operation):
            return function.enclose(*balls)
        return OPERATORS[self.operation](*balls) if balls else arb.pi()

    def _build_formula(self) -> tuple[Any, bool]:
        """Return the formula, and whether SymPy was allowed to evaluate it."""
        import sympy

        if not self.operands:
            return sympy.pi, True
        operands = [_to_sympy(each) for each in self.operands]
        is_evaluated = not self._is_slow_to_evaluate()
        if function := ANALYTIC_FUNCTIONS.get(self.operation):
            is_fine_angle = _get_angle_denominator(self.operands[0]) in _FINE_ANGLE_DENOMINATORS
            formula = function.to_sympy(*operands, evaluate=is_evaluated and not is_fine_angle)
            return formula, is_evaluated
        left, right = operands
        if is_evaluated:
            return OPERATORS[self.operation](left, right), True
        if self.operation in "-/":
            right = (sympy.Mul if self.operation == "-" else sympy.Pow)(right, -1, evaluate=False)
        if self.operation in "+-":
            return sympy.Add(*sympy.Add.make_args(left), right, evaluate=False), False
        operation = sympy.Pow if self.operation == "^" else sympy.Mul
        return operation(left, right, evaluate=False), False

    def _is_slow_to_evaluate(self) -> bool:
        """SymPy can spend minutes factoring a long rational under a root or a logarithm."""
        if any(isinstance(each, Irrational) and not each._is_compact for each in self.operands):
            return True
        first, last = self.operands[0], self.operands[-1]
        if self.operation in "+-*/":
            return False
        if isinstance(first, Irrational):
            bit_count = abs(get_binary_exponent(first.approximation) or 0) + 1
        elif (bit_count := first.height_bits()) > MAX_ROOT_BITS:
            return True
        degree = int(last.q) if self.operation == "^" and isinstance(last, Rational) else 1
        return degree > 1 and bit_count * degree > 2 * MAX_ROOT_BITS

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Irrational | Rational) and compare_reals(self, other) == 0

    def __lt__(self, other: "Real") -> bool:
        return compare_reals(self, other) < 0

    def __hash__(self) -> int:
        return hash(self.approximation)

    def __repr__(self) -> str:
        return f"Irrational({float(self.approximation)})"


Real: TypeAlias = Rational | Irrational


class SymPyNumber(Irrational):
    """A real number that SymPy found, such as a root or an integral."""

    def __init__(self, formula: Any) -> None:
        super().__init__("sympy", ())
        self.fingerprint, self._formula = hash(formula), formula
        self._is_compact = _is_short(formula)

    def _compute_ball(self, precision: int) -> arb:
        """SymPy gives no error bound, so the radius is the gap between two evaluations."""
        values = (self._formula.evalf(precision // 3 + extra) for extra in (0, 20))
        coarse, fine = (value.as_real_imag()[0] for value in values)
        ball = arb(fine) if fine else arb(0)
        return ball + arb(0, abs(ball - arb(coarse or 0)) + abs(ball) / arb(2) ** precision)


def _to_sympy(value: Real) -> Any:
    import sympy

    if isinstance(value, Irrational):
        return value.to_sympy()
    return sympy.Rational(*get_integer_ratio(value))


def _is_short(formula: Any) -> bool:
    import sympy

    return not list(islice(sympy.preorder_traversal(formula), MAX_FORMULA_NODES, None))


def _find_multiple(
    operation: str, operands: tuple[Real, ...]
) -> tuple[Rational, Irrational] | None:
    """Return the result as a rational times an irrational, if the operands show that form."""
    if operation not in "+-*/":
        return None
    left, right = operands[::-1] if operation == "*" and type(operands[0]) is Rational else operands
    if isinstance(left, Rational) or isinstance(right, Rational) != (operation in "*/"):
        return None
    coefficient, factor = left.split_coefficient()
    operand, other = (right, factor) if isinstance(right, Rational) else right.split_coefficient()
    is_multiple = other.fingerprint == factor.fingerprint
    return (OPERATORS[operation](coefficient, operand), factor) if is_multiple else None


def _get_angle_denominator(angle: Real) -> int:
    """Return q if `angle` is known to be pπ/q, and otherwise 0."""
    if isinstance(angle, Rational):
        return 0
    coefficient, factor = angle.split_coefficient()
    return int(coefficient.q) if factor.operation == "pi" else 0


def _bound_degree_and_height(operation: str, operands: tuple[Real, ...]) -> tuple[float, float]:
    """Return upper bounds on the result's algebraic degree, and on its Weil height in bits.

    By Liouville's inequality, a nonzero algebraic number is at least 2^-(degree × height). Where no
    precision reaches that bound, the degree is infinite, and the height is the longest operand's.
    """
    degree, heights = 1.0, [0.0]
    for each in operands:
        degree *= each.degree if isinstance(each, Irrational) else 1
        heights.append(each.height if isinstance(each, Irrational) else each.height_bits())
    last, height = operands[-1] if operands else None, math.inf
    if operation in "+-*/":
        height = sum(heights) + 1
    elif operation == "^" and isinstance(last, Rational) and last.height_bits() < 32:
        degree, height = degree * int(last.q), heights[1] * abs(float(last))
    elif operation in TRIGONOMETRIC_NAMES and (denominator := _get_angle_denominator(operands[0])):
        degree, height = min(2 * denominator, PRECISIONS[-1]), 4
    elif last and operation in ANALYTIC_FUNCTIONS and ANALYTIC_FUNCTIONS[operation].saturates:
        size = abs(last if isinstance(last, Rational) else last.approximation)
        heights.append(min(int(size), PRECISIONS[-1]))
    return (degree, height) if degree * height < PRECISIONS[-1] else (math.inf, max(heights))


def simplify_number(value: Irrational) -> Real:
    """Return the rational that `value` equals, as √2 × √8 equals 4, or else `value`.

    Raise LimitExceededError if `value` or its inverse is too large.
    """
    coefficient, factor = value.split_coefficient()
    # A multiple of an irrational is irrational. Its degree and height bound its binary exponent.
    is_multiple = coefficient and factor is not value and value.operation in "*/"
    if is_multiple and value.degree * value.height < MAX_BINARY_EXPONENT:
        return value
    if not coefficient or (value.enclose(PRECISIONS[0]).contains(0) and _is_zero(value)):
        return Rational(0)
    for precision in PRECISIONS:
        if (ball := value.enclose(precision)).rel_accuracy_bits() >= _MIN_ACCURACY_BITS:
            break
    else:
        raise make_overflow_error()
    if not -MAX_BINARY_EXPONENT < (get_binary_exponent(ball) or 0) <= MAX_BINARY_EXPONENT:
        raise make_overflow_error()
    if ball.is_exact():
        return ball.fmpq()
    # A function of a rational, or a rational combined with an irrational, is irrational.
    irrational_count = sum(isinstance(each, Irrational) for each in value.operands)
    if value.operation != "sympy" and irrational_count <= (value.operation in "+-*/"):
        return value
    candidate = find_simple_rational(ball, _CANDIDATE_BITS)
    if candidate is not None and _is_zero(Irrational("-", (value, candidate))):
        return candidate
    return value


def compare_reals(left: Real, right: Real) -> int:
    """Return the sign of `left` - `right`. Raise LimitExceededError if it cannot be decided."""
    if getattr(left, "fingerprint", 0) == getattr(right, "fingerprint", 1):
        return 0
    difference = Irrational("-", (left, right))
    if (is_zero := _is_zero(difference)) is None:
        raise LimitExceededError("value.undecidable")
    if is_zero:
        return 0
    return 1 if difference.enclose(PRECISIONS[0]) > 0 else -1


def _is_zero(value: Irrational) -> bool | None:
    """Return whether `value` is zero, or None if that cannot be decided.

    Balls prove that a number is not zero, and that an algebraic number is. SymPy proves most other
    identities. One that it cannot prove is accepted if it holds to the highest precision, about
    10,000 digits, and no operand is long enough to hide a difference beyond that.
    """
    for precision in PRECISIONS:
        ball = value.enclose(precision)
        if ball.is_zero() or not ball.contains(0):
            return ball.is_zero()
        if not ball.is_finite():
            continue
        if value.degree < math.inf:
            if (get_binary_exponent(ball.rad()) or 0) + 2 < -value.degree * value.height:
                return True
        elif precision == PRECISIONS[1] and _simplifies_to_zero(value):
            return True
    is_narrow = ball.is_finite() and (get_binary_exponent(ball.rad()) or 0) < -precision // 2
    return True if is_narrow and 4 * value.height < precision else None


def _simplifies_to_zero(value: Irrational) -> bool:
    import sympy

    from grader.maths.symbolic.work_limit import limit_work

    with suppress(InputError), limit_work(Message("task.simplify"), _MAX_SIMPLIFY_CALLS):
        formula = value.to_sympy()
        is_small = value._is_compact and value.height < PRECISIONS[-1]
        return formula == 0 or (is_small and sympy.simplify(formula) == 0)
    return False
