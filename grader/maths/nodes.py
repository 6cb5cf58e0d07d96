"""The syntax tree of teachers' formulas and students' answers. Every node has `operands`."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import reduce
from typing import ClassVar, TypeAlias

from msgspec import Struct

from grader.maths.numeric.extended import Complex
from grader.maths.numeric.irrationals import Irrational
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import Value


class Constant(Struct, frozen=True):
    """A value. Constants are equal only if they print alike, so true is not 1 here."""

    value: Value
    operands: ClassVar[tuple[()]] = ()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Constant) and make_value_key(self.value) == make_value_key(
            other.value
        )

    def __hash__(self) -> int:
        return hash(make_value_key(self.value))


def make_value_key(value: Value) -> Hashable:
    """Return a key that equals only those of values that print alike, and is fast to hash."""
    if isinstance(value, Rational):
        return value.p, value.q
    if isinstance(value, tuple):
        return type(value), *map(make_value_key, value)
    if isinstance(value, Complex):
        return Complex, make_value_key(value.real), make_value_key(value.imag)
    return value.fingerprint if isinstance(value, Irrational) else value


class Name(Struct, frozen=True):
    """A variable, or a name that is not resolved yet."""

    name: str
    operands: ClassVar[tuple[()]] = ()


class Operation(Struct, frozen=True):
    """An operator on its operands: + - * / ^, a comparison, neg, %, and, or, not, or if.

    The operands of `if` are the condition and its two outcomes.
    """

    operator: str
    operands: "tuple[Node, ...]"


class Call(Struct, frozen=True):
    """A call of a function, or of a quantity with the operands named by `keywords`."""

    function: str
    operands: "tuple[Node, ...]"
    keywords: tuple[str, ...] = ()


class GraphNode(Struct, frozen=True, eq=False):
    """A value in an exercise's dependency graph: an input if `tree` is None, else a formula."""

    tree: "Node | None"
    evaluate: "Callable[[dict[GraphNode, Value]], Value]"
    references: "tuple[Reference, ...]"


class Reference(Struct, frozen=True):
    """A name resolved to the graph node `target`. `label` is its LaTeX."""

    label: str
    target: GraphNode
    operands: ClassVar[tuple[()]] = ()


Node: TypeAlias = Constant | Name | Operation | Call | Reference


def walk(node: Node) -> Iterator[Node]:
    """Yield `node` and its descendants, in preorder."""
    stack = [node]
    while stack:
        yield (node := stack.pop())
        stack += node.operands[::-1]


def join_nodes(operator: str, nodes: Iterable[Node]) -> Node:
    """Join `nodes` with the binary `operator` from left to right, without simplifying."""
    return reduce(lambda left, right: Operation(operator, (left, right)), nodes)
