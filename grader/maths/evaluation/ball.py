"""The evaluation of students' input: under a work budget, and without SymPy.

A result is exact while it is a short rational, and is otherwise an `arb` ball.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from operator import itemgetter
from typing import TypeAlias

from flint import arb, ctx

from grader.errors import InputError, LimitExceededError
from grader.maths.equivalence.budget import Budget, BudgetExceededError
from grader.maths.evaluation.compiler import TreeCompiler
from grader.maths.functions.elementary import (
    FUNCTIONS,
    OPERATORS,
    TRIGONOMETRIC_NAMES,
    AnalyticFunction,
    DomainError,
    NotIntegerError,
    compute_power,
)
from grader.maths.nodes import Call, Constant, Name, Node, Operation
from grader.maths.numeric.balls import (
    PRECISION_LOCK,
    approximate_ball,
    find_simple_rational,
    get_binary_exponent,
)
from grader.maths.numeric.limits import MAX_BINARY_EXPONENT, make_overflow_error
from grader.maths.numeric.rational import Rational, find_root
from grader.maths.numeric.values import UNDEFINED, Undefined
from grader.maths.symbolic.expressions import collect_variables, get_rational

Enclosure: TypeAlias = Rational | arb
Point: TypeAlias = Mapping[str, Rational]

PRECISIONS = (256, 1_024, 4_096)
GUARD_BITS = 128
MAX_EXACT_BITS = 4_096
MAX_EXPONENT_BITS = 48
MAX_NUMBER_WORK = 10_000
_CANDIDATE_BITS = 48
_ZERO = Rational(0)


class PrecisionError(ArithmeticError):
    """The precision is too low for a decision, or a number is too large."""


def is_narrow(ball: arb, binary_exponent: int = 0) -> bool:
    """Return whether the radius of `ball` is `GUARD_BITS` below 2^`binary_exponent`."""
    radius_exponent = get_binary_exponent(ball.rad())
    return radius_exponent is None or radius_exponent + 1 < binary_exponent - GUARD_BITS


class BallEvaluator(TreeCompiler[Point, Enclosure]):
    """The `RealArithmetic` of balls, and the compiler of expressions for it.

    Compiled trees run inside `start_evaluation`. `used_convention` then tells whether a binomial
    coefficient was taken as 0 outside Pascal's triangle. A subtree without variables is evaluated
    once at each precision. `names` lists every occurrence of a variable compiled so far.
    """

    def __init__(self, budget: Budget) -> None:
        self.budget, self.precision, self.used_convention = budget, 0, False
        self._cost, self._gap_bits, self._operand_bits = 1.0, 0, 0
        self.names: list[str] = []

    @contextmanager
    def start_evaluation(self, precision: int) -> Iterator[None]:
        """Evaluate at `precision` in the block, which fails with DomainError or PrecisionError."""
        self.precision, self.used_convention = precision, False
        self._cost, self._gap_bits, self._operand_bits = (precision / PRECISIONS[0]) ** 1.5, 0, 0
        self.budget.spend(8)
        try:
            with PRECISION_LOCK, ctx.workprec(precision):
                yield
        except NotIntegerError:
            raise DomainError from None
        except LimitExceededError:
            raise PrecisionError from None

    @property
    def hidden_bits(self) -> int:
        """How many bits below the result a term may lie, as 10⁻⁹⁹ does in sin x + 10⁻⁹⁹."""
        return self._gap_bits + self._operand_bits

    def compile(self, node: Node) -> Callable[[Point], Enclosure]:
        name_count, compiled = len(self.names), super().compile(node)
        if len(self.names) > name_count or isinstance(node, Constant):
            return compiled
        cache: dict[int, tuple[Enclosure, int, int]] = {}

        def evaluate_constant(point: Point) -> Enclosure:
            if self.precision in cache:
                value, gap_bits, operand_bits = cache[self.precision]
                self._gap_bits += gap_bits
                self._operand_bits = max(self._operand_bits, operand_bits)
                return value
            gap_bits, value = self._gap_bits, compiled(point)
            if not self.used_convention:
                cache[self.precision] = value, self._gap_bits - gap_bits, self._operand_bits
            return value

        return evaluate_constant

    def compile_leaf(self, node: Node) -> Callable[[Point], Enclosure]:
        if isinstance(node, Name):
            self.names.append(node.name)
            return itemgetter(node.name)
        value = get_rational(node)
        assert value is not None
        return lambda _: value

    def get_function(self, node: Operation | Call) -> Callable[..., Enclosure]:
        if isinstance(node, Call):
            if node.function != "pi" and node.function not in FUNCTIONS:
                raise InputError("value.complex_expression")
            return arb.pi if node.function == "pi" else partial(self._call_function, node.function)
        match node.operator:
            case "neg":
                return lambda value: -value
            case "%":
                return partial(self.calculate, "*", Rational(1, 100))
            case "^" if collect_variables(node.operands[1]):
                return self._raise_to_variable_power
            case "^":
                return partial(compute_power, self)
        return partial(self.calculate, node.operator)

    def _call_function(self, name: str, *values: Enclosure) -> Enclosure:
        result: Enclosure = FUNCTIONS[name].apply(self, *values)
        self.budget.spend(3 + (result.height_bits() / 80 if isinstance(result, Rational) else 0))
        self.used_convention |= name == "choose" and result == 0
        return result

    def _raise_to_variable_power(self, base: Enclosure, exponent: Enclosure) -> Enclosure:
        """A negative number has a cube root, yet (−1)ⁿ is meant for integers only."""
        if self.compare(base, _ZERO) < 0:
            if (rational := self.find_rational(exponent)) is None or rational.q != 1:
                raise DomainError
            exponent = rational
        return compute_power(self, base, exponent)

    def calculate(self, operator: str, left: Enclosure, right: Enclosure) -> Enclosure:
        if operator == "/" and not self.compare(right, _ZERO):
            raise DomainError
        if isinstance(left, Rational) and isinstance(right, Rational):
            bit_count = left.height_bits() + right.height_bits()
            if bit_count <= MAX_EXACT_BITS:
                self.budget.spend(2 + bit_count / 160)
                exact: Rational = OPERATORS[operator](left, right)
                return exact
        self.budget.spend(4 + self._cost / 4)
        if operator in "+-":
            self._gap_bits += self._measure_gap(left, right)
        elif left == 0 or right == 0:
            return _ZERO
        return _check_finite(OPERATORS[operator](self._to_ball(left), self._to_ball(right)))

    def raise_to_power(self, base: Enclosure, exponent: Enclosure) -> Enclosure:
        if isinstance(base, Rational) and isinstance(exponent, Rational):
            bit_count = base.height_bits() * abs(power := int(exponent.p))
            root = find_root(base, int(exponent.q)) if bit_count <= MAX_EXACT_BITS else None
            if root is not None:
                self.budget.spend(2 + bit_count / 270)
                return root**power
        if (get_binary_exponent(exponent) or 0) > MAX_EXPONENT_BITS:
            raise PrecisionError
        self.budget.spend(8 + 4 * self._cost)
        ball = self._to_ball(base)
        if not (isinstance(exponent, Rational) and exponent.q <= 2):
            self._gap_bits += 2 * abs(get_binary_exponent(exponent) or 0)
        elif ball.contains(0):
            return arb(0, ball.abs_upper() ** exponent) if exponent else Rational(1)
        return _check_finite(ball ** self._to_ball(exponent))

    def apply_analytic(self, function: AnalyticFunction, value: Enclosure) -> Enclosure:
        for point in map(Rational, function.breakpoints):
            if isinstance(value, arb) and value.contains(point):
                self.check_resolved(value)
                value = point
        if not function.is_defined(value):
            raise DomainError
        self.budget.spend(8 + 4 * self._cost)
        binary_exponent = get_binary_exponent(value) or 0
        if function.name in TRIGONOMETRIC_NAMES and binary_exponent > self.precision:
            raise PrecisionError
        self._gap_bits += 2 * abs(binary_exponent)
        if function.saturates and binary_exponent > 0:
            self._gap_bits += 3 << min(binary_exponent, MAX_EXPONENT_BITS)
        ball = _check_finite(function.enclose(self._to_ball(value)))
        return ball.fmpq() if ball.is_exact() else ball

    def compare(self, left: Enclosure, right: Enclosure) -> int:
        difference = left if right == 0 else self.calculate("-", left, right)
        if isinstance(difference, arb) and difference.contains(0):
            self.check_resolved(difference)
            return 0
        return 1 if difference > 0 else 0 if difference == 0 else -1

    def floor(self, value: Enclosure) -> Rational:
        rational = self.find_rational(value)
        return Rational((get_midpoint(value) if rational is None else rational).floor())

    def find_rational(self, value: Enclosure) -> Rational | None:
        """A ball is only recognized as an integer."""
        if isinstance(value, Rational):
            return value
        if not value.contains_integer():
            return None
        self.check_resolved(value)
        return Rational(round(get_midpoint(value)))

    def check_resolved(self, ball: arb) -> None:
        """Raise PrecisionError unless `ball` is so narrow that no term can be hidden in it. It is
        then taken for the simple number that it contains."""
        if not is_narrow(ball) or self.hidden_bits + GUARD_BITS > self.precision:
            raise PrecisionError

    def _to_ball(self, value: Enclosure) -> arb:
        if isinstance(value, arb):
            return value
        self._operand_bits = max(self._operand_bits, value.height_bits())
        return arb(value)

    def _measure_gap(self, left: Enclosure, right: Enclosure) -> int:
        """Return how many bits the smaller of two terms lies below the larger."""
        first, second = get_binary_exponent(left), get_binary_exponent(right)
        if first is not None and second is not None:
            return abs(first - second)
        zero, exponent = (left, second) if first is None else (right, first)
        if exponent is None or isinstance(zero, Rational) or zero.is_zero():
            return 0
        # A ball around zero, as for sin π, is a whole precision below the terms that cancelled.
        gap = (get_binary_exponent(zero.abs_upper()) or 0) - exponent
        return gap + self.precision if gap >= 0 else 0


def _check_finite(ball: arb) -> arb:
    if not ball.is_finite():
        raise PrecisionError
    return ball


def get_midpoint(value: Enclosure) -> Rational:
    """Return the midpoint of `value`, or raise PrecisionError if it is too long a rational."""
    if isinstance(value, Rational):
        return value
    if abs(get_binary_exponent(value.mid()) or 0) > MAX_EXACT_BITS:
        raise PrecisionError
    return value.mid().fmpq()


def estimate(tree: Node, *, is_irrational: bool = False) -> tuple[Rational | Undefined, bool]:
    """Return the value of a student's calculation, and whether it is rational, as (√2)² is.

    An irrational value is approximated as a key is. Raise LimitExceededError if `tree` is too
    large, or takes too much work. `is_irrational` skips the search for an equal rational.
    """
    evaluator = BallEvaluator(Budget(MAX_NUMBER_WORK))
    compiled = evaluator.compile(tree)
    try:
        for precision in PRECISIONS:
            with suppress(PrecisionError), evaluator.start_evaluation(precision):
                return approximate_result(evaluator, compiled({}), is_irrational=is_irrational)
    except DomainError:
        return UNDEFINED, False
    except BudgetExceededError:
        pass
    raise make_overflow_error()


def approximate_result(
    evaluator: BallEvaluator, value: Enclosure, *, is_irrational: bool = False
) -> tuple[Rational, bool]:
    """Return `value` as `estimate` does."""
    if isinstance(value, Rational):
        return value, True
    if not evaluator.compare(value, _ZERO):
        return _ZERO, True
    binary_exponent = get_binary_exponent(value) or 0
    if abs(binary_exponent) > MAX_BINARY_EXPONENT or not is_narrow(value, min(binary_exponent, 0)):
        raise PrecisionError
    if not is_irrational and (rational := find_simple_rational(value, _CANDIDATE_BITS)) is not None:
        evaluator.check_resolved(value)
        return rational, True
    decimal, is_certified = approximate_ball(value)
    if not is_certified and evaluator.precision < PRECISIONS[-1]:
        raise PrecisionError
    return decimal, False
