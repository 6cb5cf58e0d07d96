"""A formula on lists or distributions, expanded into the arithmetic that a student would do."""

from msgspec.structs import replace

from grader.maths.evaluation.exact import Scope, compile_tree
from grader.maths.formatting.numbers import is_short_rational
from grader.maths.functions.registry import FUNCTIONS
from grader.maths.nodes import Call, Constant, Node, Operation, walk
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import UNDEFINED


def expand_functions(tree: Node, scope: Scope) -> Node | None:
    """Return an equal tree without lists, or None if its new numbers are not short rationals."""
    if (expanded := _expand_node(tree, scope)) is tree:
        return tree
    new_nodes = set(walk(expanded)) - set(walk(tree))
    values = [node.value for node in new_nodes if isinstance(node, Constant)]
    return expanded if all(type(x) is Rational and is_short_rational(x) for x in values) else None


def _expand_node(node: Node, scope: Scope) -> Node:
    if not isinstance(node, Operation | Call):
        return node
    function = FUNCTIONS[node.function] if isinstance(node, Call) else None
    if function and (function.takes_lists or function.expand):
        values = [compile_tree(operand)(scope) for operand in node.operands]
        result = compile_tree(node)(scope)
        if function.expand and result is not UNDEFINED:
            expanded: Node = function.expand(*values)
            return expanded
        if any(isinstance(value, tuple) for value in values):
            return Constant(result)
    operands = tuple(_expand_node(operand, scope) for operand in node.operands)
    return node if operands == node.operands else replace(node, operands=operands)
