"""A formula of x as a function of floats, since a curve takes hundreds of values.

Whatever does not depend on x is still evaluated exactly, once.
"""

import math
import operator
from collections.abc import Callable
from functools import lru_cache, partial
from typing import TypeAlias

from flint import arb

from grader.errors import InputError
from grader.maths.evaluation.arithmetic import CONSTANTS
from grader.maths.evaluation.compiler import TreeCompiler
from grader.maths.evaluation.exact import compile_tree, evaluate, make_input_node
from grader.maths.functions.elementary import (
    OPERATORS,
    AnalyticFunction,
    DomainError,
    RealFunction,
    compute_power,
)
from grader.maths.functions.registry import FUNCTIONS
from grader.maths.nodes import Call, Constant, GraphNode, Name, Node, Operation, Reference, walk
from grader.maths.numeric.literals import parse_fraction
from grader.maths.numeric.rational import Rational, limit_denominator, to_rational
from grader.maths.numeric.values import UNDEFINED, Expression, Value
from grader.maths.parsing.formula import Formula
from grader.spec.figures.series import MAX_COORDINATE, convert_to_coordinate
from grader.spec.name_resolution import NameResolver

Curve: TypeAlias = Callable[[float], float]
CURVE_VARIABLE = "x"
_NON_INTEGER_PROBE = 0.37


class _FloatArithmetic:
    """The `RealArithmetic` of floats."""

    def calculate(self, operator: str, left: float | Rational, right: float | Rational) -> float:
        return float(OPERATORS[operator](float(left), float(right)))

    def raise_to_power(self, base: float | Rational, exponent: float | Rational) -> float:
        return math.pow(base, exponent)

    def apply_analytic(self, function: AnalyticFunction, value: float | Rational) -> float:
        if not function.is_defined(value):
            raise DomainError
        return float(function.enclose(arb(value)))

    def compare(self, left: float | Rational, right: float | Rational) -> int:
        return (float(left) > float(right)) - (float(left) < float(right))

    def floor(self, value: float | Rational) -> Rational:
        return Rational(math.floor(float(value)))

    def find_rational(self, value: float | Rational) -> Rational | None:
        ratio = limit_denominator(to_rational(float(value)), 1000)
        return ratio if math.isclose(ratio, value) else None


_FLOAT = _FloatArithmetic()
# A condition is 1 or 0, or NaN where it is undefined, which counts as false.
_OPERATORS: dict[str, Callable[..., float]] = {
    **OPERATORS,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": lambda a, b: a < b or a > b,
    "^": lambda a, b: _apply_real(compute_power, a, b) if b % 1 or not b else math.pow(a, b),
    "neg": operator.neg,
    "and": lambda a, b: a == b == 1,
    "or": lambda a, b: 1 in (a, b),
    "not": lambda a: a != 1,
    "if": lambda condition, if_true, if_false: if_true if condition == 1 else if_false,
}


def _apply_real(function: Callable[..., float | Rational], *values: float) -> float:
    return math.nan if any(map(math.isnan, values)) else float(function(_FLOAT, *values))


def _apply_or_nan(function: Callable[..., float], *values: float) -> float:
    try:
        result = function(*values)
    except (ArithmeticError, ValueError):
        return math.nan
    return result if abs(result) <= MAX_COORDINATE else math.nan


def resolve_curve(
    formula: Formula, resolver: NameResolver
) -> Callable[[dict[GraphNode, Value]], Curve]:
    """Return a function that builds the curve of `formula` for a variant's scope.

    If the exercise defines x, its quantities and calls such as `mean(x)` keep that meaning.
    """
    location = formula.location
    is_defined_by_exercise = CURVE_VARIABLE in resolver.defined_names
    if is_defined_by_exercise:
        x = resolver.resolve_name(CURVE_VARIABLE, (), location)
        tree = resolver.resolve_tree(formula.tree, (), location)
    else:
        x = make_input_node()
        tree = resolver.resolve_tree(formula.tree, ((CURVE_VARIABLE, x),), location)

    def build_curve(scope: dict[GraphNode, Value]) -> Curve:
        curve = _CurveCompiler(x, is_defined_by_exercise, scope).compile(tree)

        def evaluate_curve(abscissa: float) -> float:
            try:
                return curve(abscissa)
            except InputError as error:
                raise error.with_location(location) from None

        # A formula that needs integers is refused now, rather than when it is drawn.
        evaluate_curve(_NON_INTEGER_PROBE)
        return evaluate_curve

    return build_curve


class _CurveCompiler(TreeCompiler[float, float]):
    def __init__(
        self, x: GraphNode, is_defined_by_exercise: bool, scope: dict[GraphNode, Value]
    ) -> None:
        self.is_defined_by_exercise, self.scope = is_defined_by_exercise, scope
        self.is_symbolic = is_defined_by_exercise and isinstance(scope[x], Expression)
        self.curves: dict[GraphNode, Curve | None] = {x: float}

    def compile(self, node: Node) -> Curve:
        if not self._depends_on_x(node):
            constant = convert_to_coordinate(self._evaluate(node))
            return lambda _: constant
        if not isinstance(node, Call) or isinstance(FUNCTIONS[node.function], RealFunction):
            return super().compile(node)
        if self._takes_exercise_value(node) and isinstance(
            value := self._evaluate(node), Expression
        ):
            return self.compile(value.tree)
        return self._compile_exact_call(node)

    def compile_leaf(self, node: Node) -> Curve:
        return (isinstance(node, Reference) and self._compile_target(node.target)) or float

    def get_function(self, node: Operation | Call) -> Callable[..., float]:
        if isinstance(node, Operation):
            return partial(_apply_or_nan, _OPERATORS[node.operator])
        return partial(_apply_or_nan, partial(_apply_real, FUNCTIONS[node.function].apply))

    def _evaluate(self, node: Node) -> Value:
        return compile_tree(node)(self.scope)

    def _depends_on_x(self, node: Node) -> bool:
        match node:
            case Reference(_, target):
                return self._compile_target(target) is not None
            case Name(name) if name not in CONSTANTS:
                if name != CURVE_VARIABLE:
                    raise InputError("plot.other_variable", name=name)
                return True
            case Call() if self._takes_exercise_value(node):
                value = self._evaluate(node)
                return isinstance(value, Expression) and self._depends_on_x(value.tree)
            case Operation(_, operands) | Call(_, operands):
                return any(map(self._depends_on_x, operands))
        return False

    def _takes_exercise_value(self, call: Call) -> bool:
        """Return whether `call` takes the exercise's own list or variable x, and not a number."""
        if not (self.is_defined_by_exercise and call.operands):
            return False
        if call.function in ("min", "max"):
            return len(call.operands) == 1
        if isinstance(function := FUNCTIONS[call.function], RealFunction):
            return False
        has_references = any(isinstance(node, Reference) for node in walk(call))
        return function.takes_lists or (self.is_symbolic and has_references)

    def _compile_target(self, target: GraphNode) -> Curve | None:
        """Return the curve of `target`, or None if it does not depend on x."""
        if target not in self.curves:
            tree = target.tree
            if self.is_defined_by_exercise or tree is None:
                tree = value.tree if isinstance(value := self.scope[target], Expression) else None
            # The cache keeps a quantity that is used twice from being evaluated twice.
            is_curve = tree is not None and self._depends_on_x(tree)
            self.curves[target] = lru_cache(1)(self.compile(tree)) if tree and is_curve else None
        return self.curves[target]

    def _compile_exact_call(self, call: Call) -> Curve:
        """Compile a function that has no float counterpart."""
        operands = [
            self.compile(each) if self._depends_on_x(each) else Constant(self._evaluate(each))
            for each in call.operands
        ]

        def make_constant(y: float) -> Constant:
            return Constant(UNDEFINED if math.isnan(y) else parse_fraction(f"{y:.12g}"))

        def evaluate_call(x: float) -> float:
            values = (o if isinstance(o, Constant) else make_constant(o(x)) for o in operands)
            return convert_to_coordinate(evaluate(Call(call.function, tuple(values))))

        return evaluate_call
