"""The evaluation of a student's complex number: under a work budget, and without SymPy."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeAlias

from flint import arb

from grader.maths.equivalence.budget import Budget, BudgetExceededError
from grader.maths.evaluation.ball import (
    MAX_NUMBER_WORK,
    PRECISIONS,
    BallEvaluator,
    PrecisionError,
    approximate_result,
)
from grader.maths.evaluation.compiler import TreeCompiler
from grader.maths.evaluation.complex_arithmetic import ComplexArithmetic, Pair
from grader.maths.functions.elementary import DomainError
from grader.maths.nodes import Call, Constant, Node, Operation
from grader.maths.numeric.limits import make_overflow_error
from grader.maths.numeric.rational import Rational

Estimate: TypeAlias = tuple[Rational, bool]
_ZERO = Rational(0)
_UNARY_FACTORS = {"neg": Rational(-1), "%": Rational(1, 100)}


class _ComplexCompiler(ComplexArithmetic, TreeCompiler[None, Pair]):
    def compile_leaf(self, node: Node) -> Callable[[None], Pair]:
        pair = (node.value, _ZERO) if isinstance(node, Constant) else (_ZERO, Rational(1))
        return lambda _: pair

    def get_function(self, node: Operation | Call) -> Callable[..., Pair]:
        if isinstance(node, Call):
            if node.function == "pi":
                return lambda: (arb.pi(), _ZERO)
            return partial(self.apply_function, node.function)
        if factor := _UNARY_FACTORS.get(node.operator):
            return partial(self.calculate, "*", (factor, _ZERO))
        return partial(self.calculate, node.operator)


def estimate_complex(tree: Node) -> tuple[Estimate, Estimate] | None:
    """Return what `ball.estimate` does for the real and imaginary parts of `tree`, whose only name
    is i, or None if it is undefined. Raise LimitExceededError if it takes too much work."""
    evaluator = BallEvaluator(Budget(MAX_NUMBER_WORK))
    compiled = _ComplexCompiler(evaluator).compile(tree)
    try:
        for precision in PRECISIONS:
            with suppress(PrecisionError), evaluator.start_evaluation(precision):
                real, imag = compiled(None)
                return approximate_result(evaluator, real), approximate_result(evaluator, imag)
    except DomainError:
        return None
    except BudgetExceededError:
        pass
    raise make_overflow_error()
