"""`accept_if` in a `number` part."""

from msgspec.structs import replace

from grader.kinds.algebra.components import Component, parse_complex
from grader.kinds.algebra.properties import Property, label_as_example
from grader.kinds.base.export_rules import Gap
from grader.kinds.base.input_fields import Box, Key
from grader.kinds.base.mark import Mark, Verdict
from grader.kinds.base.matching import NO_MATCH, ValueMarker
from grader.kinds.numeric.marking import cap_at_half_credit
from grader.kinds.numeric.modes.base import AnswerMode, KeyMode, reject_answer
from grader.kinds.numeric.modes.exact import ExactMode
from grader.kinds.numeric.scalars import parse_exact_number
from grader.maths.nodes import Constant
from grader.maths.numeric.values import UNDEFINED, Value
from grader.maths.parsing.parser import AnswerParseError
from grader.messages import Message
from grader.text.nodes import RichText


class PropertyMode(AnswerMode):
    """Accepts any number that satisfies `accept_if`. `example_mode` prints the example, and
    `answer_mode` reads the answers. If the part asks for a rounding, the example may be rounded."""

    def __init__(self, accept_if: Property, answer_mode: AnswerMode, example_mode: KeyMode) -> None:
        super().__init__(answer_mode.options, answer_mode.context, answer_mode.unit)
        self.accept_if, self.answer_mode, self.example_mode = accept_if, answer_mode, example_mode

    def build_field(self) -> Box:
        box = self.answer_mode.build_field()
        # With no form, the exact mode is only a default, and its hint would be misleading.
        is_free = isinstance(self.answer_mode, ExactMode) and self.options.form != "exact"
        return replace(box, hint="") if is_free else box

    def format_parsed_answer(self, answer_text: str) -> RichText:
        return self.answer_mode.format_parsed_answer(answer_text)

    def format_value(self, value: Value, extra_places: int = 0) -> str:
        return self.example_mode.format_value(value, extra_places)

    def build_key(self) -> Key:
        return label_as_example(self.example_mode.build_key(), self.language)

    def build_gaps(self) -> tuple[Gap, ...]:
        return ()

    def find_rejection_reason(self) -> Message | None:
        example = self.context.evaluate(self.formula)
        reason = self.example_mode.find_rejection_reason()
        return reason or self.accept_if.find_rejection_reason(example, self.context)

    def find_mistake_collision(self) -> Message | None:
        return self.example_mode.find_mistake_collision()

    def mark_answer(self, answer_text: str) -> Mark:
        try:
            number = parse_exact_number(answer_text, self.parse_chain)
        except AnswerParseError:
            if not (component := parse_complex(answer_text, self.language)):
                raise
            return self._mark_component(component, answer_text)
        if number.value is UNDEFINED:
            return self.example_mode.mark_answer(answer_text)
        tree = number.tree if number.tree and number.offset is None else Constant(number.value)
        mark = self._mark_component(Component((tree,), (number,)), answer_text)
        if number.has_other_dimension:
            return reject_answer(mark, "other_dimension")
        return cap_at_half_credit(mark, "undone") if number.is_unevaluated else mark

    def _mark_component(self, component: Component, answer_text: str) -> Mark:
        marker = ValueMarker(self.formula, self.context, self.options.follow_through)
        try:
            usual_mark = self.example_mode.mark_answer(answer_text)
        except AnswerParseError:
            usual_mark = marker.mark_answer(lambda _: NO_MATCH)
        mark = self.accept_if.mark_response(component.evaluate_exactly, marker, lambda: usual_mark)
        return usual_mark if usual_mark.verdict is Verdict.CORRECT and not mark.credit else mark
