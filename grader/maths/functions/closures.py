"""The functions whose first operand is a formula, which they evaluate at several indexes.

Name resolution builds these calls; a teacher cannot write their names. The values that the formula
uses are further operands of the call, so follow-through and worked steps see them like any others.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, cast

from grader.maths.formatting.numbers import Language
from grader.maths.functions.elementary import Function
from grader.maths.nodes import Call, Constant, GraphNode, Node
from grader.maths.numeric.values import Value

SUM, PRODUCT, TERM, FIRST_INDEX = "<sum>", "<product>", "<term>", "<first_index>"


class Closure(ABC):
    """The first operand of a call, which computes and prints that call from the other operands."""

    @abstractmethod
    def apply(self, *values: Any) -> Value:
        """Return the value of the call."""

    @abstractmethod
    def format_latex(self, arguments: Sequence[str], language: Language) -> str:
        """Return the LaTeX of the call, given that of its other operands."""

    def list_formulas(self) -> list[GraphNode]:
        """Return the formulas that the call evaluates, which are not among its operands."""
        return []

    def build_call(self, function: str, *operands: Node) -> Call:
        return Call(function, (Constant(cast(Value, self)), *operands))


def get_closure(node: Node) -> Closure | None:
    """Return the closure that `node` calls, or None."""
    if isinstance(node, Call) and node.function in FUNCTIONS:
        return cast(Closure, cast(Constant, node.operands[0]).value)
    return None


FUNCTIONS = dict.fromkeys(
    (SUM, PRODUCT, TERM, FIRST_INDEX),
    Function(lambda closure, *values: closure.apply(*values), "", 1, None, takes_lists=True),
)
