"""The formula of a term as a worked step prints it, with its conditions resolved."""

from functools import cached_property, lru_cache
from itertools import compress

from msgspec.structs import replace

from grader.kinds.steps.rules import CODE_FUNCTIONS, DEFINITIONS, RULES
from grader.kinds.steps.writer import make_latex_leaf
from grader.maths.evaluation.exact import Scope, compile_tree, make_formula_node
from grader.maths.formatting.expressions import format_tree_latex
from grader.maths.formatting.numbers import Language
from grader.maths.functions.elementary import REAL_FUNCTIONS
from grader.maths.nodes import Call, Constant, GraphNode, Name, Node, Operation, Reference, walk
from grader.maths.numeric.extended import Infinity
from grader.maths.numeric.values import is_true
from grader.maths.symbolic.expressions import get_operands

_ARITHMETIC_OPERATORS = ("+", "-", "*", "/", "^", "neg", "%")
_TRANSPARENT_FUNCTIONS = ("expand", "factor", "round")


class StepFormula:
    """A formula's tree, with the properties of it that do not depend on any value.

    A nested call that has a method of its own becomes a reference without a label.
    """

    def __init__(self, tree: Node) -> None:
        self.is_rounded = False
        while isinstance(tree, Call) and tree.function in _TRANSPARENT_FUNCTIONS:
            self.is_rounded |= tree.function == "round"
            tree = tree.operands[0]
        self.tree = _extract_operands(tree)
        self.references = [node for node in walk(self.tree) if isinstance(node, Reference)]
        self.code_nodes = [node for node in walk(self.tree) if reads_like_code(node)]
        self.evaluate = compile_tree(self.tree)

    @cached_property
    def is_literal(self) -> bool:
        """Whether the formula only writes out a list or a matrix of numbers."""
        return all(
            isinstance(node, Constant)
            or get_operands(node, "neg")
            or (isinstance(node, Call) and node.function in ("list", "matrix"))
            for node in walk(self.tree)
        )

    @cached_property
    def call(self) -> Call | None:
        return self.tree if isinstance(self.tree, Call) else None


@lru_cache(maxsize=4096)
def format_formula(
    formula: StepFormula, labels: tuple[str, ...], list_flags: tuple[bool, ...], language: Language
) -> str:
    """Return the LaTeX of `formula`, given the label of each reference and whether it is a list."""
    plain = dict(zip(formula.references, labels, strict=True))
    lists = compress(formula.references, list_flags)
    indexed = plain | {reference: f"{{{plain[reference]}}}_{{i}}" for reference in lists}

    def index_sums(node: Node) -> Node:
        match node:
            case Call("mean", (Reference(),)):
                return node
            case Call("sum" | "mean" as function, (operand,)) if _is_elementwise(operand):
                term = format_tree_latex(operand, language, indexed.__getitem__)
                term = rf"\left({term}\right)" if get_operands(operand, "+", "-") else term
                total = rf"\sum {term}"
                return make_latex_leaf(total if function == "sum" else rf"\frac{{{total}}}{{n}}")
            case Call() | Operation():
                return replace(node, operands=tuple(map(index_sums, node.operands)))
        return node

    return format_tree_latex(index_sums(formula.tree), language, lambda x: plain.get(x, x.label))


def _is_elementwise(tree: Node) -> bool:
    return all(node.function in REAL_FUNCTIONS for node in walk(tree) if isinstance(node, Call))


def reads_like_code(node: Node) -> bool:
    """Return whether `node` is a condition or a call that has no mathematical notation."""
    if isinstance(node, Operation):
        return node.operator not in _ARITHMETIC_OPERATORS
    return isinstance(node, Call) and node.function in CODE_FUNCTIONS


def get_step_formula(tree: Node, scope: Scope) -> StepFormula:
    """Return the formula of `tree`, with each condition replaced by its outcome in `scope`."""
    return _create_formula(_resolve_conditions(tree, scope) if _has_condition(tree) else tree)


_create_formula = lru_cache(maxsize=4096)(StepFormula)


@lru_cache(maxsize=4096)
def _has_condition(tree: Node) -> bool:
    return any(isinstance(node, Operation) and node.operator == "if" for node in walk(tree))


def _resolve_conditions(node: Node, scope: Scope) -> Node:
    if isinstance(node, Operation) and node.operator == "if":
        condition, if_true, if_false = node.operands
        outcome = compile_tree(condition)(scope)
        if not isinstance(outcome, tuple):
            return _resolve_conditions(if_true if is_true(outcome) else if_false, scope)
    if isinstance(node, Operation | Call):
        operands = tuple(_resolve_conditions(operand, scope) for operand in node.operands)
        return replace(node, operands=operands)
    return node


def _extract_operands(tree: Node) -> Node:
    if not isinstance(tree, Operation | Call):
        return tree
    return replace(tree, operands=tuple(map(_extract_call, tree.operands)))


def _extract_call(node: Node) -> Node:
    if node == Name("inf"):
        return Constant(Infinity.POSITIVE)
    if not (isinstance(node, Call) and (node.function in RULES or node.function in DEFINITIONS)):
        return _extract_operands(node)
    is_named = all(isinstance(operand, Reference | Constant) for operand in node.operands)
    if node.function in CODE_FUNCTIONS or (node.function in DEFINITIONS and not is_named):
        return _extract_operands(node)
    return Reference("", _create_term(node))


@lru_cache(maxsize=4096)
def _create_term(call: Call) -> GraphNode:
    return make_formula_node(call, None)
