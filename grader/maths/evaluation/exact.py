"""The exact evaluation of a teacher's formulas, as a graph whose nodes are computed on demand."""

from collections.abc import Callable
from functools import partial
from operator import itemgetter
from typing import TypeAlias

from grader.errors import InputError
from grader.maths.evaluation.arithmetic import (
    ARITHMETIC,
    COMPARISONS,
    CONSTANTS,
    apply_function,
    compare,
    divide,
    negate,
)
from grader.maths.evaluation.compiler import TreeCompiler
from grader.maths.evaluation.conditions import (
    LOGICAL_OPERATORS,
    allow_variables,
    compile_condition,
    get_variable,
)
from grader.maths.functions.elementary import RealFunction
from grader.maths.functions.registry import FUNCTIONS
from grader.maths.nodes import Call, Constant, GraphNode, Name, Node, Operation, Reference, walk
from grader.maths.numeric.extended import Matrix
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import UNDEFINED, Expression, Value, apply_elementwise, is_true
from grader.messages import SourceLocation

Compiled: TypeAlias = Callable[[dict[GraphNode, Value]], Value]
_TRUE, _FALSE = Constant(True), Constant(False)
# The functions whose last argument is a condition on a variable, with their argument counts.
_CONDITION_ARGUMENTS = {"solutions": 1, "image": 2}


def _keep_unevaluated(value: Value) -> Value:
    return Expression(Constant(value)) if isinstance(value, Rational) else value


def _compare_items(operator: str, left: Value, right: Value) -> Value:
    """Lists are compared item by item, but a matrix is equal or not as a whole."""
    if not (isinstance(left, tuple) or isinstance(right, tuple)):
        return compare(operator, left, right)
    if operator in ("==", "!=") and (isinstance(left, Matrix) or isinstance(right, Matrix)):
        return compare(operator, left, right)
    return apply_elementwise(partial(compare, operator), left, right)


_OPERATORS: dict[str, Callable[..., Value]] = {
    **ARITHMETIC,
    **{symbol: partial(_compare_items, symbol) for symbol in COMPARISONS},
    "neg": negate,
    "%": lambda value: divide(value, Rational(100)),
    "not": partial(apply_elementwise, lambda value: not is_true(value)),
    "is_true": partial(apply_elementwise, is_true),
    "variable": get_variable,
    "unevaluated": partial(apply_elementwise, _keep_unevaluated),
}


class Scope(dict[GraphNode, Value]):
    """The values of graph nodes. A missing value is computed once, when it is first needed."""

    def __missing__(self, node: GraphNode) -> Value:
        value = self[node] = node.evaluate(self)
        return value


class _ExactCompiler(TreeCompiler[dict[GraphNode, Value], Value]):
    def compile(self, node: Node) -> Compiled:
        if isinstance(node, Call) and len(node.operands) == _CONDITION_ARGUMENTS.get(node.function):
            *operands, last = node.operands
            node = Call(node.function, (*operands, Operation("condition", (last,))))
        elif isinstance(node, Operation) and node.operator == "condition":
            return compile_condition(node.operands[0], self.compile)
        elif isinstance(node, Operation) and node.operator in LOGICAL_OPERATORS:
            return allow_variables(self._compile_lazily(node), node, self.compile)
        return self._compile_lazily(node)

    def _compile_lazily(self, node: Node) -> Compiled:
        """Compile `node` so that an operand is skipped where it cannot change the result."""
        match node.operator if isinstance(node, Operation) else None, node.operands:
            case "if", operands:
                return self._compile_conditional(*operands)
            case "and", (left, right):
                return self._compile_conditional(left, Operation("is_true", (right,)), _FALSE)
            case "or", (left, right):
                return self._compile_conditional(left, _TRUE, Operation("is_true", (right,)))
        return super().compile(node)

    def _compile_conditional(self, *operands: Node) -> Compiled:
        """Only the outcome that applies is evaluated, unless the condition is a list."""
        get_condition, if_true, if_false = map(self.compile, operands)

        def evaluate_conditional(scope: dict[GraphNode, Value]) -> Value:
            if not isinstance(condition := get_condition(scope), tuple):
                return (if_true if is_true(condition) else if_false)(scope)
            return apply_elementwise(
                lambda item, a, b: a if is_true(item) else b,
                *(condition, if_true(scope), if_false(scope)),
            )

        return evaluate_conditional

    def compile_leaf(self, node: Node) -> Compiled:
        if isinstance(node, Reference):
            return itemgetter(node.target)
        assert isinstance(node, Name | Constant)
        value = CONSTANTS[node.name] if isinstance(node, Name) else node.value
        return lambda _: value

    def get_function(self, node: Operation | Call) -> Callable[..., Value]:
        if isinstance(node, Operation):
            return _OPERATORS[node.operator]
        if not node.operands:
            return lambda: CONSTANTS[node.function]
        function = FUNCTIONS[node.function]
        if isinstance(function, RealFunction):
            return partial(apply_elementwise, partial(apply_function, node.function))

        def apply(*values: Value) -> Value:
            is_undefined = node.function != "list" and any(each is UNDEFINED for each in values)
            return UNDEFINED if is_undefined else function.apply(*values)

        return apply if function.takes_lists else partial(apply_elementwise, apply)


def compile_tree(tree: Node) -> Compiled:
    """Compile `tree`, whose only unresolved names are built-in constants."""
    return _ExactCompiler().compile(tree)


def evaluate(tree: Node) -> Value:
    """Return the value of `tree`, which has no references."""
    return tree.value if isinstance(tree, Constant) else compile_tree(tree)({})


def make_input_node() -> GraphNode:
    """Return a graph node whose value the scope must give."""
    node = GraphNode(None, lambda scope: scope[node], ())
    return node


def make_formula_node(tree: Node, location: SourceLocation | None) -> GraphNode:
    """Return a graph node that evaluates `tree`, and reports its errors at `location`."""
    compiled = compile_tree(tree)

    def evaluate_formula(scope: dict[GraphNode, Value]) -> Value:
        try:
            return compiled(scope)
        except InputError as error:
            raise error.with_location(location) from None

    references = dict.fromkeys(node for node in walk(tree) if isinstance(node, Reference))
    return GraphNode(tree, evaluate_formula, tuple(references))


def is_given(node: GraphNode) -> bool:
    """Return whether `node` is an input or a literal number, rather than a result."""
    tree = node.tree
    if isinstance(tree, Operation) and tree.operator == "neg":
        tree = tree.operands[0]
    return tree is None or isinstance(tree, Constant)
