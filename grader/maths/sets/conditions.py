"""The solution set of a condition on one variable, and the domain of a function."""

from collections.abc import Iterator
from functools import lru_cache, reduce

from grader.errors import InputError
from grader.maths.evaluation.arithmetic import COMPARISONS, convert_to_tree
from grader.maths.functions.elementary import ANALYTIC_FUNCTIONS
from grader.maths.nodes import Call, Constant, Name, Node, Operation, walk
from grader.maths.numeric.domains import DOMAINS, Domain
from grader.maths.numeric.extended import Infinity
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import UNDEFINED, Expression, Value, require_constant
from grader.maths.sets.real_sets import (
    EMPTY_SET,
    REAL_LINE,
    Bound,
    Condition,
    RealSet,
    build_set,
    combine_sets,
    subtract_set,
)
from grader.maths.sets.signs import analyze_signs
from grader.maths.symbolic.expressions import (
    build_operation,
    collect_variables,
    get_integer,
    get_operands,
)

SIGNS_BY_COMPARISON = {
    "<": (-1,), "<=": (-1, 0), "==": (0,), "!=": (-1, 1), ">=": (0, 1), ">": (1,),
}  # fmt: skip
REVERSED_COMPARISONS = {"<": ">", "<=": ">=", "==": "==", "!=": "!=", ">=": "<=", ">": "<"}
_ZERO = Rational(0)


def get_sides(comparison: Node) -> tuple[Value, Value]:
    """Return the values that `comparison`, a node of a `Condition`, compares."""
    left, right = get_operands(comparison, *COMPARISONS)
    assert isinstance(left, Constant) and isinstance(right, Constant)
    return left.value, right.value


def list_condition_variables(condition: Condition) -> list[str]:
    values = (node.value for node in walk(condition.tree) if isinstance(node, Constant))
    trees = (value.tree for value in values if isinstance(value, Expression))
    return sorted({name for tree in trees for name in collect_variables(tree)})


def require_bound(value: Value) -> Bound:
    return value if isinstance(value, Infinity) else require_constant(value)


def convert_to_set(value: Value, window: RealSet = REAL_LINE) -> RealSet:
    """Return the numbers of `window` that are in `value`, a real set or a condition."""
    if isinstance(value, RealSet):
        return RealSet(combine_sets(all, value, window).intervals, value.condition)
    if not isinstance(value, Condition):
        raise InputError("sets.set_expected")
    if len(names := list_condition_variables(value)) > 1:
        raise InputError("sets.several_variables", names=names)
    return RealSet(solve_condition(value.tree, window).intervals, value)


def convert_domain_to_set(domain: Domain) -> RealSet:
    """Return the numbers that a variable declared with `domain` may take."""
    sign, has_zero, is_integer = DOMAINS[domain]
    if is_integer:
        raise InputError("sets.integer_variable")
    if not sign:
        return REAL_LINE
    return select_side((">=" if has_zero else ">") if sign > 0 else "<", _ZERO)


def select_side(operator: str, bound: Bound) -> RealSet:
    """Return the numbers x for which `x operator bound` holds."""
    signs, ends = SIGNS_BY_COMPARISON[operator], (Infinity.NEGATIVE, Infinity.POSITIVE)
    if isinstance(bound, Infinity):
        return REAL_LINE if -bound.value in signs else EMPTY_SET
    return build_set((ends[0], bound, ends[1]), [False, *(x in signs for x in (-1, 0, 1)), False])


def is_solved(comparison: Node) -> bool:
    """Return whether `comparison` has the variable alone on one side, and a number on the other."""
    expressions = [side for side in get_sides(comparison) if isinstance(side, Expression)]
    return len(expressions) == 1 and isinstance(expressions[0].tree, Name)


def subtract_sides(comparison: Node) -> Node:
    return build_operation("-", *map(convert_to_tree, get_sides(comparison)))


def narrow_window(conjunction: Node, window: RealSet) -> RealSet:
    """Return `window` restricted by the members of `conjunction` that need no solving. They give
    the interval on which a periodic member is solved."""
    if operands := get_operands(conjunction, "and"):
        return narrow_window(operands[1], narrow_window(operands[0], window))
    if isinstance(conjunction, Constant) or (
        get_operands(conjunction, *COMPARISONS) and is_solved(conjunction)
    ):
        return solve_condition(conjunction, window)
    return window


@lru_cache(maxsize=4096)
def solve_condition(tree: Node, window: RealSet) -> RealSet:
    """Return the numbers of `window` that satisfy `tree`, the tree of a `Condition`."""
    match tree:
        case Constant(value):
            return convert_to_set(value, window)
        case Operation("and", (left, right)):
            return solve_condition(right, solve_condition(left, narrow_window(tree, window)))
        case Operation("or", operands):
            return combine_sets(any, *(solve_condition(each, window) for each in operands))
        case Operation("not", (operand,)):
            return subtract_set(window, solve_condition(operand, window))
    assert isinstance(tree, Operation)
    operator, (first, second) = tree.operator, get_sides(tree)
    if first is UNDEFINED or second is UNDEFINED:
        raise InputError("value.undefined")
    if not is_solved(tree):
        chart = analyze_signs(subtract_sides(tree), window)
        return chart.select_signs(SIGNS_BY_COMPARISON[operator])
    if isinstance(second, Expression):
        operator, second = REVERSED_COMPARISONS[operator], first
    return combine_sets(all, window, select_side(operator, require_bound(second)))


def build_domain_condition(tree: Node) -> Condition | None:
    """Return the condition under which `tree` is defined as written, or None if it always is."""
    constraints = dict.fromkeys(_iter_constraints(tree))
    if not constraints:
        return None
    return Condition(reduce(lambda left, right: Operation("and", (left, right)), constraints))


def _iter_constraints(tree: Node) -> Iterator[Node]:
    for operand in tree.operands if isinstance(tree, Operation | Call) else ():
        yield from _iter_constraints(operand)
    yield from _list_constraints(tree)


def _list_constraints(node: Node) -> list[Node]:
    """Return the comparisons that the operands of `node` must satisfy."""
    limits: list[tuple[str, int]]
    match node:
        case Operation("/", (_, operand)):
            limits = [("!=", 0)]
        case Operation("^", (operand, exponent)):
            limits = _list_base_limits(exponent)
        case Call("sqrt", (operand,)):
            limits = [(">=", 0)]
        case Call("ln" | "log", (operand, *_)):
            limits = [(">", 0)]
        case Call("arcsin" | "arccos", (operand,)):
            limits = [(">=", -1), ("<=", 1)]
        case Call("arctanh", (operand,)):
            limits = [(">", -1), ("<", 1)]
        case Call("arccosh", (operand,)):
            limits = [(">=", 1)]
        case Call(name, operands) if getattr(ANALYTIC_FUNCTIONS.get(name), "denominator", ""):
            operand, limits = Call(ANALYTIC_FUNCTIONS[name].denominator, operands), [("!=", 0)]
        case _:
            return []
    return [
        Operation(operator, (Constant(Expression(operand)), Constant(Rational(limit))))
        for operator, limit in limits
        if collect_variables(operand)
    ]


def _list_base_limits(exponent: Node) -> list[tuple[str, int]]:
    if (integer := get_integer(exponent)) is not None:
        return [("!=", 0)] if integer < 0 else []
    if not (isinstance(exponent, Constant) and isinstance(ratio := exponent.value, Rational)):
        return [(">", 0)]
    if ratio.q % 2:
        return [("!=", 0)] if ratio < 0 else []
    return [(">" if ratio < 0 else ">=", 0)]
