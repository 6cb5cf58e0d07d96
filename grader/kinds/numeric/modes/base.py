"""The interface of a mode, and the parsing that the modes share."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from grader.kinds.base.export_rules import Gap
from grader.kinds.base.input_fields import Box, Key
from grader.kinds.base.mark import NO_CREDIT, Mark, Verdict
from grader.kinds.base.part import MarkingContext
from grader.kinds.numeric.compound import convert_compounds
from grader.kinds.numeric.infinity import strip_limit_words
from grader.kinds.numeric.precision import Precision
from grader.kinds.numeric.restatement import has_prompt_numerals
from grader.kinds.parsing import units
from grader.kinds.parsing.number_answer import ParsedNumber
from grader.kinds.parsing.number_sentence import parse_number_answer
from grader.maths.numeric.values import Value
from grader.maths.parsing.formula import Formula
from grader.maths.parsing.parser import AnswerParseError
from grader.messages import Message
from grader.text.nodes import RichText

NumberForm: TypeAlias = Literal[
    "decimal",
    "fraction",
    "exact",
    "simplified",
    "scientific",
    "factored",
    "duration",
    "exponential",
    "trigonometric",
]
POLAR_FORMS = ("exponential", "trigonometric")
EXACT_FORMS = ("exact", "simplified", "factored", *POLAR_FORMS)
STEP_DECIMAL_PLACES = 3


class NumberOptions(Struct, frozen=True):
    """The keys of a `number` part."""

    formula: Formula
    precision: Precision
    form: NumberForm | None
    base: int | None
    modulo: Formula | None
    follow_through: bool
    may_be_undefined: bool


class KeyMode(ABC):
    """Prints the key of one variant, and marks answers against it."""

    def __init__(self, options: NumberOptions, context: MarkingContext, unit: str) -> None:
        self.options, self.context, self.unit = options, context, unit
        self.formula, self.language = options.formula, context.language

    @abstractmethod
    def format_value(self, value: Value, extra_places: int = 0) -> str:
        """Return `value` as a student would type it."""

    def format_key_text(self) -> str:
        return self.format_value(self.context.evaluate(self.formula))

    @abstractmethod
    def build_key(self) -> Key: ...

    @abstractmethod
    def build_gaps(self) -> tuple[Gap, ...]: ...

    @abstractmethod
    def find_rejection_reason(self) -> Message | None: ...

    @abstractmethod
    def find_mistake_collision(self) -> Message | None: ...

    @abstractmethod
    def mark_answer(self, answer_text: str) -> Mark:
        """Mark `answer_text`, or raise `AnswerParseError`."""

    def parse_chain(self, answer_text: str) -> Sequence[ParsedNumber]:
        """Return the members of `answer_text` in the part's unit.

        A duration or an angle is not converted if the question gives it, since the conversion is
        then what is asked."""
        text = strip_limit_words(answer_text)
        converted = convert_compounds(text, self.unit) if self.unit else text
        percent = self.options.precision.percent
        *leading, last = parse_number_answer(converted, self.context, percent, self.unit)
        is_converted = converted != text or (last.offset is not None and units.is_angle(self.unit))
        if is_converted and not leading and self.options.form != "duration":
            if has_prompt_numerals(text, self.context):
                raise AnswerParseError("restated")
            last = replace(last, is_compound=converted != text)
        return *leading, last


class AnswerMode(KeyMode):
    """A mode that the part's keys select. Its box and its preview do not depend on the key."""

    @abstractmethod
    def build_field(self) -> Box: ...

    @abstractmethod
    def format_parsed_answer(self, answer_text: str) -> RichText: ...


def reject_answer(mark: Mark, rule: str) -> Mark:
    """Return a wrong mark for the reason `rule`, which still carries the values of `mark`."""
    return Mark(Verdict.WRONG, NO_CREDIT, rule, mark.language, carried_values=mark.carried_values)
