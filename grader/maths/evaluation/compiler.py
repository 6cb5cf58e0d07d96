"""The tree walk that every evaluator shares."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Generic, TypeVar

from grader.maths.nodes import Call, Node, Operation

Input = TypeVar("Input")
Result = TypeVar("Result")


class TreeCompiler(ABC, Generic[Input, Result]):
    """Turns a tree into a function from `Input`, which gives its names their values, to `Result`.

    A tree is compiled once, and then evaluated on many variants or at many points.
    """

    @abstractmethod
    def compile_leaf(self, node: Node) -> Callable[[Input], Result]:
        """Compile a node that is neither an operation nor a call."""

    @abstractmethod
    def get_function(self, node: Operation | Call) -> Callable[..., Result]:
        """Return the function that computes `node` from the values of its operands."""

    def compile(self, node: Node) -> Callable[[Input], Result]:
        if not isinstance(node, (Operation, Call)):
            return self.compile_leaf(node)
        function = self.get_function(node)
        match operands := [*map(self.compile, node.operands)]:
            case [only]:
                return lambda source: function(only(source))
            case [left, right]:
                return lambda source: function(left(source), right(source))
        return lambda source: function(*[operand(source) for operand in operands])
