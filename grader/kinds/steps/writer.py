"""The formatting of exact values and trees as the lines of a worked solution."""

from collections.abc import Mapping
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from grader.kinds.base.input_fields import Step
from grader.maths.evaluation.exact import make_formula_node
from grader.maths.formatting.expressions import (
    format_expression,
    format_name_latex,
    format_tree_latex,
    format_value_latex,
)
from grader.maths.formatting.numbers import Language, format_fraction, is_short_rational
from grader.maths.formatting.sets import format_condition
from grader.maths.functions.closures import Closure
from grader.maths.nodes import Call, Constant, Name, Node, Operation, Reference
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import Expression, Value
from grader.maths.sets.real_sets import Condition, RealSet
from grader.maths.symbolic.expressions import PI, E, get_rational
from grader.text.phrases import format_phrase

_UNUSED_TERM = make_formula_node(Constant(Rational(0)), None)


class Working(Struct, frozen=True):
    """How one value is found. Each of `members` is exactly equal to it, `steps` are printed
    before its line, and `note` after it. If `is_complete`, `steps` replace that line."""

    members: tuple[str, ...] = ()
    steps: tuple[Step, ...] = ()
    note: str = ""
    is_complete: bool = False


class StepWriter(Struct, frozen=True):
    """Formats LaTeX in `language`. If it `prefers_fractions`, it writes 3/4 rather than 0.75."""

    language: Language
    prefers_fractions: bool = True

    def format_phrase(self, name: str, **values: object) -> str:
        return format_phrase(self.language, f"steps.{name}", **values)

    def format_words(self, name: str) -> str:
        """Return the phrase `name` as LaTeX, between wide spaces."""
        return rf"\quad \text{{{self.format_phrase(name)}}} \quad "

    def format_value(self, value: Value) -> str:
        if isinstance(value, RealSet | Condition):
            return format_condition(Constant(value), self.language, "latex")
        if isinstance(value, Expression):
            return self.format_expression(value.tree)
        if self.prefers_fractions and isinstance(value, Rational) and _is_fraction(value):
            return format_fraction(value, self.language, "latex")
        return format_value_latex(value, self.language)

    def format_expression(self, tree: Node) -> str:
        """Return `tree` as a textbook prints it, such as 2x(x + 1)."""
        tree = convert_to_fractions(tree) if self.prefers_fractions else tree
        return format_expression(tree, self.language, "latex")

    def format_calculation(self, tree: Node) -> str:
        """Return `tree` with every × and bracket, such as 2 × (−3)."""
        return format_tree_latex(self._format_leaves(tree), self.language, lambda leaf: leaf.label)

    def define_functions(self, functions: Mapping[str, Node], name: str, note: str = "") -> Step:
        """Return a line such as "u(x) = 2x and v(x) = ln(x)", for the variable `name`."""
        first, *others = (
            f"{letter}({format_name_latex(name)}) = {self.format_expression(tree)}"
            for letter, tree in functions.items()
        )
        return Step((first, *(self.format_words("and") + other for other in others)), note)

    def _format_leaves(self, node: Node) -> Node:
        match node:
            case Constant(value) if not isinstance(value, Closure):
                return make_latex_leaf(self.format_value(value))
            case Call("exp", (exponent,)):
                operands = Name("e"), self._format_leaves(exponent)
                return Name("e") if node == E else Operation("^", operands)
            case Call() | Operation() if node != PI:
                return replace(node, operands=tuple(map(self._format_leaves, node.operands)))
        return node


class StepCall(Struct, frozen=True):
    """A call to explain, with the `values` of its operands and its `result`. `labels` holds the
    LaTeX name of each operand, or an empty string for one that has none, and `result_label` that
    of the result."""

    writer: StepWriter
    function: str
    values: tuple[Value, ...]
    labels: tuple[str, ...]
    result: Value
    result_label: str = ""


def make_latex_leaf(latex: str) -> Reference:
    """Return a leaf that prints as `latex`, for a tree that is never evaluated."""
    return Reference(latex, _UNUSED_TERM)


def make_equality(*members: str, note: str = "") -> Step:
    """Return the step that equates `members`, without the empty or repeated ones."""
    first, *others = (member for member, _ in groupby(filter(None, members)))
    return Step((first, *(f"= {member}" for member in others)), note)


def convert_to_fractions(tree: Node) -> Node:
    """Return `tree` with a quotient of integers for each non-integer constant."""
    if (value := get_rational(tree)) is not None and _is_fraction(value):
        return Operation("/", (Constant(Rational(value.p)), Constant(Rational(value.q))))
    if isinstance(tree, Operation | Call):
        return replace(tree, operands=tuple(map(convert_to_fractions, tree.operands)))
    return tree


def _is_fraction(value: Rational) -> bool:
    return value.denominator > 1 and is_short_rational(value)
