"""What the modes without a rounding margin share: they match an answer against exact values."""

from abc import abstractmethod
from functools import cached_property, partial

from grader.kinds.base.export_rules import Gap, GapAnswer, WordGap
from grader.kinds.base.input_fields import Key
from grader.kinds.base.mark import FULL_CREDIT, Mark, Verdict
from grader.kinds.base.matching import NO_MATCH, ValueMarker
from grader.kinds.base.part import StepMember
from grader.kinds.numeric.modes.base import STEP_DECIMAL_PLACES, KeyMode
from grader.kinds.numeric.scalars import convert_latex_to_text
from grader.maths.formatting.numbers import Style
from grader.maths.numeric.values import UNDEFINED, Value
from grader.maths.parsing.parser import AnswerParseError
from grader.messages import Message
from grader.text.nodes import Math, Paragraph, Text, make_literal_text
from grader.text.phrases import format_phrase


class MatchedMode(KeyMode):
    """Builds the key, the pitfalls and the export from `format_defined` and `mark_answer`."""

    @cached_property
    def key(self) -> Value:
        return self.context.evaluate(self.formula)

    @cached_property
    def marker(self) -> ValueMarker:
        return ValueMarker(self.formula, self.context, self.options.follow_through)

    @abstractmethod
    def format_defined(self, value: Value, style: Style) -> str:
        """Return `value`, which is not undefined, in `style`."""

    def list_results(self) -> list[StepMember]:
        """Return the members that end the last worked step."""
        return [StepMember(self.format_defined(self.key, "latex"), self.key)]

    def list_spellings(self, value: Value) -> list[str]:
        """Return the texts that a platform takes for `value`, or none if there are too many."""
        return [self.format_value(value)]

    def format_value(self, value: Value, extra_places: int = 0) -> str:
        if value is UNDEFINED:
            return format_phrase(self.language, "marking.undefined")
        return self.format_defined(value, "typed")

    def format_text(self, value: Value) -> str:
        if value is UNDEFINED:
            return self.format_value(value)
        return convert_latex_to_text(self.format_defined(value, "latex"))

    def is_key(self, value: Value) -> bool:
        """Return whether `value`, typed as a key would be, is marked correct."""
        try:
            return self.mark_answer(self.format_value(value)).verdict is Verdict.CORRECT
        except AnswerParseError:
            return False

    def build_key(self) -> Key:
        typed = self.format_key_text()
        answer, results = make_literal_text(typed), [StepMember("", UNDEFINED)]
        if self.key is not UNDEFINED:
            unit = (Text(("" if self.unit == "°" else "\u00a0") + self.unit),) if self.unit else ()
            answer = (Paragraph((Math(self.format_defined(self.key, "latex")), *unit)),)
            results = self.list_results()
        return Key(
            typed=typed,
            answer=answer,
            steps=self.context.build_steps(self.formula, STEP_DECIMAL_PLACES, results),
            pitfalls=self.marker.list_pitfalls(
                self.format_text, self.is_key, partial(self.format_defined, style="latex")
            ),
        )

    def build_gaps(self) -> tuple[Gap, ...]:
        answers = {text: GapAnswer(text, FULL_CREDIT) for text in self.list_spellings(self.key)}
        if not answers:
            return ()
        for mistake in self.context.iter_mistakes(self.formula, STEP_DECIMAL_PLACES):
            explanation = mistake.render_explanation()
            for text in self.list_spellings(next(mistake.accepted_values)):
                answers.setdefault(text, GapAnswer(text, mistake.credit, explanation))
        return (WordGap(tuple(answers.values())),)

    def find_rejection_reason(self) -> Message | None:
        if self.key is UNDEFINED:
            return None if self.options.may_be_undefined else Message("rejection.undefined_answer")
        return None if self.is_key(self.key) else Message("numbers.no_exact_form")

    def find_mistake_collision(self) -> Message | None:
        return self.marker.find_mistake_collision(self.is_key)

    def mark_undefined(self) -> Mark:
        """Mark the answer "undefined"."""
        if self.key is UNDEFINED:
            return Mark(Verdict.CORRECT, FULL_CREDIT, "correct", self.language)
        for mistake in self.context.iter_mistakes(self.formula, STEP_DECIMAL_PLACES):
            if next(mistake.accepted_values) is UNDEFINED:
                explain, credit = mistake.render_explanation, mistake.credit
                return Mark(
                    Verdict.MISTAKE, credit, "mistake", self.language, explain, mistake.text
                )
        return self.marker.mark_answer(lambda _: NO_MATCH, {})
