"""A variant: an exercise with a value for each parameter."""

from collections.abc import Mapping
from functools import cached_property
from itertools import chain
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from grader.engine.marking_context import PartContext, PreviousAnswer
from grader.engine.steps.authored import iter_authored_steps
from grader.kinds.base.input_fields import Field, Key
from grader.maths.evaluation.exact import Scope
from grader.maths.nodes import GraphNode
from grader.maths.numeric.values import Value
from grader.spec.exercise import Exercise
from grader.text.nodes import RichText
from grader.text.templating.template import Template


def _convert_to_sympy(value: Value) -> Any:
    # SymPy is slow to import, and only the Python interface needs these values.
    from grader.maths.symbolic.sympy_conversion import to_sympy

    return to_sympy(value)


class Variant(Struct, frozen=True, eq=False, dict=True):
    """`option_orders` holds the printed order of the options of each part that has some."""

    exercise: Exercise
    parameter_values: Mapping[str, Value]
    option_orders: Mapping[str, tuple[int, ...]]

    @cached_property
    def scope(self) -> Scope:
        """The exact values of the exercise's formulas, computed on demand."""
        nodes = self.exercise.parameter_terms
        return Scope({node: self.parameter_values[name] for name, node in nodes.items()})

    @property
    def values(self) -> dict[str, Any]:
        """The parameters, as SymPy numbers or as words."""
        return {name: _convert_to_sympy(value) for name, value in self.parameter_values.items()}

    @property
    def answers(self) -> dict[str, Any]:
        """A SymPy number for each number part (nan if undefined), a tuple of them for a table
        or a set, a text's words and a choice's label."""
        answers = {
            name: part.evaluate_answer(self.create_context(name))
            for name, part in self.exercise.parts.items()
        }
        return {
            name: _convert_to_sympy(value) for name, value in answers.items() if value is not None
        }

    def create_context(
        self, part: str, previous_answers: Mapping[GraphNode, PreviousAnswer] | None = None
    ) -> PartContext:
        """Return the context of `part`, for a student who gave `previous_answers`."""
        order = self.option_orders.get(part, ())
        return PartContext(self.exercise, self.scope, part, order, previous_answers or {})

    def render_text(self, template: Template | None) -> RichText:
        return self.create_context("").render_text(template)

    def build_field(self, part: str) -> Field:
        return self.exercise.parts[part].build_field(self.create_context(part))

    def key(self, part: str) -> Key:
        """Return the answer key of `part`."""
        definition = self.exercise.parts[part]
        key = definition.build_key(self.create_context(part))
        if definition.steps is None:
            return key
        texts = map(self.render_text, definition.steps)
        return replace(key, steps=tuple(chain.from_iterable(map(iter_authored_steps, texts))))
