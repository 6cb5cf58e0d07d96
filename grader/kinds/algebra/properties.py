"""`accept_if`: any answer that satisfies a condition on `response` is right."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from grader.errors import InputError
from grader.kinds.base.input_fields import Key
from grader.kinds.base.mark import NO_CREDIT, Mark, Verdict
from grader.kinds.base.matching import FULL_MATCH, NO_MATCH, ValueMarker
from grader.kinds.base.part import FormulaRequirement, MarkingContext
from grader.kinds.base.schema_types import LocatedString, make_scalar_validator
from grader.maths.equivalence.budget import limit_student_work
from grader.maths.equivalence.comparison import Equivalence, check_equivalence
from grader.maths.evaluation.arithmetic import convert_to_tree
from grader.maths.evaluation.exact import make_formula_node
from grader.maths.formatting.numbers import Language
from grader.maths.functions.calculus import VALUE_AT
from grader.maths.nodes import Call, Constant, Name, Node, Operation, Reference, walk
from grader.maths.numeric.values import UNDEFINED, Expression, Value
from grader.maths.parsing.formula import Formula, parse_formula
from grader.maths.symbolic.expressions import ONE, get_operands
from grader.messages import Message
from grader.text.phrases import format_phrase

DESCRIPTION = "A condition on `response`, the student's answer. `answer` is then one example."
_NAME = "response"
_RESPONSE = Reference(_NAME, make_formula_node(Constant(UNDEFINED), None))
_DECIDED = (Equivalence.SAME, Equivalence.DIFFERENT)


class Property(Struct, frozen=True):
    """The `condition` of `accept_if`. Each of `equalities` lists the sides of an == or a !=."""

    condition: Formula
    equalities: tuple[Formula, ...]

    def list_requirements(self) -> list[FormulaRequirement]:
        return [FormulaRequirement(formula) for formula in (self.condition, *self.equalities)]

    def find_rejection_reason(self, example: Value, context: MarkingContext) -> Message | None:
        """Return a message unless `example`, the part's answer, satisfies the condition."""
        result = context.with_value(_RESPONSE.target, example).evaluate(self.condition)
        if not isinstance(result, bool):
            raise InputError("algebra.not_a_condition", self.condition.location)
        return None if result else Message("algebra.example_fails", condition=self.condition.text)

    def mark_response(
        self,
        get_response: Callable[[], Value],
        example_marker: ValueMarker,
        mark_against_example: Callable[[], Mark],
    ) -> Mark:
        """Mark the value that `get_response` returns. If it lacks the property, the usual mark
        supplies the listed mistakes and the carried values."""
        language = example_marker.context.language
        try:
            with limit_student_work():
                response = get_response()
                context = example_marker.context.with_value(_RESPONSE.target, response)
                context.evaluate(self.condition)
                is_decided = all(self._iter_decidability(context))
        except InputError:
            is_decided = False
        if not is_decided:
            return Mark(Verdict.REVIEW, NO_CREDIT, "algebra.review_property", language)
        marker = ValueMarker(self.condition, context, example_marker.allows_follow_through)
        mark = marker.mark_answer(lambda value: FULL_MATCH if value is True else NO_MATCH)
        if mark.credit and response is not UNDEFINED:
            return replace(mark, carried_values=((example_marker.formula, response),))
        usual_mark = mark_against_example()
        if usual_mark.verdict is Verdict.MISTAKE:
            return usual_mark
        if mark.verdict is not Verdict.REVIEW:
            mark = Mark(Verdict.WRONG, NO_CREDIT, "algebra.lacks_property", language)
        return replace(mark, carried_values=usual_mark.carried_values)

    def _iter_decidability(self, context: MarkingContext) -> Iterator[bool]:
        """Yield whether each equality of expressions is decided, since one that is not is false."""
        for formula in self.equalities:
            with suppress(InputError):  # The condition does not reach this equality.
                sides = context.evaluate(formula)
                if isinstance(sides, tuple) and Expression in map(type, sides):
                    left, right = map(convert_to_tree, sides)
                    yield check_equivalence(left, right, {}) in _DECIDED


def label_as_example(key: Key, language: Language) -> Key:
    """Return `key` with the sentence that says that it is one right answer among others."""
    return replace(key, accepted=format_phrase(language, "algebra.example"))


def _bind_response(tree: Node) -> Node:
    if tree == Name(_NAME):
        return _RESPONSE
    if not isinstance(tree, Operation | Call):
        return tree
    operands = tuple(map(_bind_response, tree.operands))
    if isinstance(tree, Call) and tree.function == _NAME and tree.keywords:
        pairs = zip(map(Name, tree.keywords), operands, strict=True)
        return Call(VALUE_AT, (_RESPONSE, *(node for pair in pairs for node in pair)))
    return replace(tree, operands=operands)


def _compare_whole_lists(tree: Node) -> Node:
    """Make == and != compare two lists as vectors, where a formula compares them item by item."""
    if isinstance(tree, Operation) and tree.operator in ("and", "or", "not"):
        return replace(tree, operands=tuple(map(_compare_whole_lists, tree.operands)))
    if isinstance(tree, Operation) and tree.operator in ("==", "!="):
        extreme = Call("min" if tree.operator == "==" else "max", (Call("join", (tree,)),))
        return Operation("==", (extreme, ONE))
    return tree


def _parse_property(text: LocatedString) -> Property:
    formula = parse_formula(str(text), text.location)
    if _RESPONSE not in walk(tree := _bind_response(formula.tree)):
        raise InputError("algebra.no_response")
    comparisons = filter(None, (get_operands(node, "==", "!=") for node in walk(tree)))
    equalities = tuple(replace(formula, tree=Call("list", sides)) for sides in comparisons)
    return Property(replace(formula, tree=_compare_whole_lists(tree)), equalities)


PropertyField = Annotated[Property, make_scalar_validator(_parse_property, str)]
