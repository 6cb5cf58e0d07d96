"""Helpers for the trees of expressions, which stay as written, with tidy coefficients.

In these trees a `Name` is a variable, a `Constant` is rational, and π, e and i are calls.
"""

from collections.abc import Mapping

from msgspec.structs import replace

from grader.errors import InputError, LimitExceededError
from grader.maths.functions.elementary import IRRATIONAL_FUNCTIONS, OPERATORS
from grader.maths.nodes import Call, Constant, Name, Node, Operation, walk
from grader.maths.numeric.limits import check_magnitude
from grader.maths.numeric.rational import Rational

MAX_SIZE = 800
MAX_DEPTH = 100

ZERO, ONE, TWO = (Constant(Rational(n)) for n in range(3))
PI, E = Call("pi", ()), Call("exp", (ONE,))
IMAGINARY_UNIT = Call("i", ())


class InexactResultError(InputError):
    """A result that no tree can represent."""


def get_rational(node: Node) -> Rational | None:
    return node.value if isinstance(node, Constant) and isinstance(node.value, Rational) else None


def get_integer(node: Node) -> int | None:
    """Return the value of `node` if it is an integer, negated or not, and otherwise None."""
    negated = get_operands(node, "neg")
    value = get_rational(negated[0] if negated else node)
    if value is None or value.q > 1:
        return None
    return -int(value) if negated else int(value)


def get_operands(node: Node, *operators: str) -> tuple[Node, ...]:
    """Return the operands of `node` if it applies one of `operators`, and otherwise ()."""
    return node.operands if isinstance(node, Operation) and node.operator in operators else ()


def collect_variables(tree: Node) -> set[str]:
    return {node.name for node in walk(tree) if isinstance(node, Name)}


def _has_non_integer_exponent(node: Node) -> bool:
    power = get_operands(node, "^")
    return bool(power) and get_integer(power[1]) is None


def is_rational_function(tree: Node) -> bool:
    """Return whether no variable of `tree` is in a function, a root or an exponent."""
    if not tree.operands:
        return True
    if isinstance(tree, Call) or _has_non_integer_exponent(tree):
        return not collect_variables(tree)
    return all(map(is_rational_function, tree.operands))


def substitute(tree: Node, replacements: Mapping[Node, Node]) -> Node:
    """Return `tree` with the leaves that are keys of `replacements` replaced."""
    if tree.operands:
        return replace(tree, operands=tuple([substitute(x, replacements) for x in tree.operands]))
    return replacements.get(tree, tree)


def check_tree_size(tree: Node) -> Node:
    """Return `tree`, unless it has over `MAX_SIZE` nodes or `MAX_DEPTH` levels."""
    level, size = [tree], 0
    for _ in range(MAX_DEPTH):
        if (size := size + len(level)) > MAX_SIZE:
            break
        if not (level := [operand for node in level for operand in node.operands]):
            return tree
    raise LimitExceededError("value.large_expression", max_size=MAX_SIZE, max_depth=MAX_DEPTH)


def preserve_roots(formula: Node) -> Node:
    """Return a teacher's `formula`, changed so that its roots and functions stay unevaluated."""
    if not formula.operands:
        return formula
    operands = [preserve_roots(operand) for operand in formula.operands]
    is_function = isinstance(formula, Call) and formula.function in IRRATIONAL_FUNCTIONS
    if is_function or _has_non_integer_exponent(formula):
        operands[0] = Operation("unevaluated", (operands[0],))
    return replace(formula, operands=tuple(operands))


def build_operation(operator: str, left: Node, right: Node) -> Node:
    """Return the tree of the operation, without the likes of 1x, 0x, x + −3 and x^1."""
    if isinstance(left, Constant) and isinstance(right, Constant) and operator in "+-*":
        return Constant(check_magnitude(OPERATORS[operator](left.value, right.value)))
    if operator in "+-":
        return _build_sum(operator, left, right)
    if operator == "*":
        return _build_product(left, right)
    if right == ONE:
        return left
    if operator == "/":
        if isinstance(right, Constant) and (positive := strip_minus_sign(right)):
            return negate_tree(build_operation("/", left, positive))
        return ZERO if left == ZERO else Operation("/", (left, right))
    if right == ZERO:
        return ONE
    return Call("exp", (right,)) if left == E else Operation("^", (left, right))


def _build_sum(operator: str, left: Node, right: Node) -> Node:
    if get_rational(right) == 0:
        return left
    if get_rational(left) == 0:
        return right if operator == "+" else negate_tree(right)
    if positive := strip_minus_sign(right):
        return Operation("-" if operator == "+" else "+", (left, positive))
    return Operation(operator, (left, right))


def _build_product(left: Node, right: Node) -> Node:
    if isinstance(right, Constant):
        left, right = right, left
    if (coefficient := get_rational(left)) is None:
        return Operation("*", (left, right))
    if coefficient in (0, 1):
        return right if coefficient else ZERO
    match right:
        case Operation("neg", (operand,)):
            return build_operation("*", Constant(-coefficient), operand)
        case Operation("*", (first, second)) | Operation("/", (Constant() as first, second)):
            return build_operation(right.operator, build_operation("*", left, first), second)
    return Operation("neg", (right,)) if coefficient == -1 else Operation("*", (left, right))


def negate_tree(tree: Node) -> Node:
    return build_operation("*", Constant(Rational(-1)), tree)


def strip_minus_sign(tree: Node) -> Node | None:
    """Return `tree` without its leading minus sign, or None if it has none."""
    match tree:
        case Constant(Rational() as value) if value < 0:
            return Constant(-value)
        case Operation("neg", (operand,)):
            return operand
        case Operation("*" | "/" as operator, (left, right)) if first := strip_minus_sign(left):
            return build_operation(operator, first, right)
    return None


def list_terms(tree: Node) -> list[Node]:
    """Return the terms of a sum, without their signs. A subtracted sum counts as one term."""
    if not (operands := get_operands(tree, "+", "-")):
        return [tree]
    left, right = operands
    return list_terms(left) + (list_terms(right) if get_operands(tree, "+") else [right])


def list_factors(tree: Node, in_numerator: bool = True) -> list[tuple[Node, bool]]:
    """Return the factors of a product, without signs, each with whether it is in the numerator."""
    if not (operands := get_operands(tree, "*", "/", "neg")):
        return [(tree, in_numerator)]
    *leading, last = operands
    factors = [factor for operand in leading for factor in list_factors(operand, in_numerator)]
    return factors + list_factors(last, in_numerator != bool(get_operands(tree, "/")))
