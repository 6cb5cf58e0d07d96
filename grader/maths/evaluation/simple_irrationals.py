"""Numbers such as 3√2/4 or 1 + ln 2, whose trees show that they are irrational."""

from collections.abc import Callable
from itertools import filterfalse

from flint import arb, ctx

from grader.maths.evaluation.ball import PRECISIONS, estimate
from grader.maths.functions.elementary import OPERATORS
from grader.maths.nodes import Call, Constant, Node, Operation
from grader.maths.numeric.balls import PRECISION_LOCK, approximate_ball, get_binary_exponent
from grader.maths.numeric.limits import MAX_BINARY_EXPONENT
from grader.maths.numeric.rational import Rational, find_root
from grader.maths.numeric.values import Undefined
from grader.maths.symbolic.expressions import get_operands, get_rational

_BALL_FUNCTIONS: dict[str, Callable[..., arb]] = {
    "pi": arb.pi,
    "sqrt": arb.sqrt,
    "exp": arb.exp,
    "ln": arb.log,
}


def is_simple_irrational(node: Node) -> bool:
    """Return whether `node` is π, a square root, an exponential or a logarithm that is plainly
    irrational, or such a number combined with fractions that are not zero."""
    if isinstance(node, Call):
        if not node.operands:
            return node.function == "pi"
        if (argument := get_rational(node.operands[0])) is None or argument.p <= 0:
            return False
        if node.function == "sqrt":
            return find_root(argument, 2) is None
        return node.function == "exp" or (node.function == "ln" and argument != 1)
    others = [*filterfalse(_is_nonzero_fraction, get_operands(node, "+", "-", "*", "/", "neg"))]
    return len(others) == 1 and is_simple_irrational(others[0])


def _is_nonzero_fraction(node: Node) -> bool:
    if isinstance(node, Constant):
        return bool(node.value)
    operands = get_operands(node, "/", "neg")
    return bool(operands) and all(map(_is_nonzero_fraction, operands))


def estimate_simple_irrational(tree: Node) -> tuple[Rational | Undefined, bool]:
    """Return what `estimate` does for a `tree` that satisfies `is_simple_irrational`.

    Such a tree has no domain to check and no equality to decide, so one ball usually suffices."""
    with PRECISION_LOCK, ctx.workprec(PRECISIONS[0]):
        ball = _compute_ball(tree)
    exponent = get_binary_exponent(ball) if ball.is_finite() else None
    if exponent is not None and abs(exponent) <= MAX_BINARY_EXPONENT:
        decimal, is_certified = approximate_ball(ball)
        if is_certified:
            return decimal, False
    return estimate(tree, is_irrational=True)


def _compute_ball(node: Node) -> arb:
    if isinstance(node, Constant):
        return arb(get_rational(node))
    balls = [*map(_compute_ball, node.operands)]
    if isinstance(node, Call):
        return _BALL_FUNCTIONS[node.function](*balls)
    assert isinstance(node, Operation)
    return -balls[0] if node.operator == "neg" else OPERATORS[node.operator](*balls)
