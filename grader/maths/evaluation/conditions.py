"""The evaluation of comparisons that hold a variable, which give a `Condition`."""

from collections.abc import Callable
from functools import cache

from grader.errors import InputError
from grader.maths.evaluation.arithmetic import COMPARISONS, convert_to_tree
from grader.maths.nodes import Constant, GraphNode, Name, Node, Operation, Reference
from grader.maths.numeric.values import Expression, Value
from grader.maths.sets.real_sets import Condition
from grader.maths.sets.signs import find_variable
from grader.maths.symbolic.expressions import get_operands

_Scope = dict[GraphNode, Value]
_Compiled = Callable[[_Scope], Value]
LOGICAL_OPERATORS = ("and", "or", "not", *sorted(COMPARISONS))


def compile_condition(tree: Node, compile_node: Callable[[Node], _Compiled]) -> _Compiled:
    """Compile `tree` so that its comparisons are kept as a `Condition`, even == and !=."""
    compile_once = cache(compile_node)

    def build_tree(node: Node, scope: _Scope) -> Node:
        if isinstance(node, Operation) and node.operator in COMPARISONS:
            sides = tuple(Constant(compile_once(side)(scope)) for side in node.operands)
            if any(isinstance(side.value, Expression) for side in sides):
                return Operation(node.operator, sides)
        elif isinstance(node, Operation) and node.operator in LOGICAL_OPERATORS:
            return _join_conditions(node.operator, [build_tree(x, scope) for x in node.operands])
        value = compile_once(node)(scope)
        if isinstance(value, bool):
            if isinstance(node, Reference) and node.target.tree:
                return build_tree(node.target.tree, scope)
            if operands := get_operands(node, "if"):
                is_first = compile_once(operands[0])(scope) is True
                return build_tree(operands[1 if is_first else 2], scope)
        return value.tree if isinstance(value, Condition) else Constant(value)

    def evaluate_condition(scope: _Scope) -> Value:
        result = build_tree(tree, scope)
        return result.value if isinstance(result, Constant) else Condition(result)

    return evaluate_condition


def _join_conditions(operator: str, operands: list[Node]) -> Node:
    """Apply and, or or not, and simplify away an operand that is plainly true or false."""
    for index, operand in enumerate(operands):
        if isinstance(operand, Constant) and isinstance(truth := operand.value, bool):
            if operator == "not":
                return Constant(not truth)
            return operand if truth == (operator == "or") else operands[1 - index]
    return Operation(operator, tuple(operands))


def get_variable(function: Value) -> Value:
    """Return the only variable of `function`, or x if it has none."""
    return Expression(Name(find_variable(convert_to_tree(function)) or "x"))


def allow_variables(
    compiled: _Compiled, tree: Node, compile_node: Callable[[Node], _Compiled]
) -> _Compiled:
    """Return `compiled`, the truth of `tree`, changed to give a `Condition` where that truth
    depends on a variable."""

    def evaluate_logic(scope: _Scope) -> Value:
        try:
            return compiled(scope)
        except InputError as error:
            if error.code not in ("value.unexpected_variable", "sets.unexpected_set"):
                raise
        return compile_condition(tree, compile_node)(scope)

    return evaluate_logic
