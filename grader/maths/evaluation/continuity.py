"""A proof by interval arithmetic that an expression is continuous on a segment."""

from collections.abc import Callable

from flint import arb, ctx

from grader.maths.evaluation.compiler import TreeCompiler
from grader.maths.functions.elementary import ANALYTIC_FUNCTIONS, OPERATORS
from grader.maths.nodes import Call, Constant, Node, Operation
from grader.maths.numeric.balls import PRECISION_LOCK
from grader.maths.numeric.rational import Rational
from grader.maths.symbolic.expressions import get_integer, get_rational

_MAX_INTERVALS = 300
_FUNCTIONS: dict[str, Callable[..., arb]] = {
    **{name: function.enclose for name, function in ANALYTIC_FUNCTIONS.items()},
    **OPERATORS,
    "pi": arb.pi,
    "sqrt": arb.sqrt,
    "abs": lambda ball: ball.abs_lower().union(ball.abs_upper()),
    "neg": lambda ball: -ball,
}


class _IntervalCompiler(TreeCompiler[arb, arb]):
    """The result is not finite if the interval may hold a pole, a jump or an undefined point."""

    def compile_leaf(self, node: Node) -> Callable[[arb], arb]:
        return (lambda _: arb(get_rational(node))) if isinstance(node, Constant) else lambda x: x

    def get_function(self, node: Operation | Call) -> Callable[..., arb]:
        name = node.function if isinstance(node, Call) else node.operator
        if name == "^" and (count := get_integer(node.operands[1]) or 0) > 0:
            # FLINT leaves the power of a ball around zero undefined.
            return lambda x, _: arb(0, x.abs_upper() ** count) if x.contains(0) else x**count
        return _FUNCTIONS.get(name, lambda *_: arb.nan())


def is_continuous(tree: Node, start: Rational, end: Rational) -> bool:
    """Return whether `tree`, in one variable, is proved continuous from `start` to `end`."""
    enclose, intervals = _IntervalCompiler().compile(tree), [(start, end)]
    with PRECISION_LOCK, ctx.workprec(128):
        for _ in range(_MAX_INTERVALS):
            lower, upper = intervals.pop()
            if not enclose(arb(lower).union(arb(upper))).is_finite():
                intervals += [(lower, middle := (lower + upper) / 2), (middle, upper)]
            if not intervals:
                return True
    return False
