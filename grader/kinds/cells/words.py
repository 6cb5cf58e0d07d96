"""The cells whose answer is a sign or a word that a formula gives."""

import re
import string
from functools import partial

from grader.kinds.base.export_rules import Gap, GapAnswer, WordGap
from grader.kinds.base.input_fields import Box, Key
from grader.kinds.base.mark import FULL_CREDIT, Mark, Verdict, make_review_mark
from grader.kinds.base.matching import FULL_MATCH, NO_MATCH, Match, ValueMarker, make_review_match
from grader.kinds.base.part import MarkingContext, Part, StepMember
from grader.kinds.base.schema_types import FormulaField
from grader.kinds.numeric.scalars import format_key_value, get_infinity_sign
from grader.kinds.text import TextPart
from grader.maths.evaluation.arithmetic import multiply
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import UNDEFINED, Value, approximate
from grader.maths.parsing.parser import AnswerParseError
from grader.messages import Message, SourceLocation
from grader.text.nodes import RichText, make_literal_text
from grader.text.normalization import normalize_text
from grader.text.phrases import format_phrase
from grader.text.templating.template import Template

SIGNS = {"+": 1, "-": -1, "−": -1}
_SIGN_TEXTS = {1: "+", 0: "0", -1: "−"}
_SIGN_PATTERNS = {
    1: re.compile(r"\+|⊕|➕|plus|(?:strictement )?pos(?:itif|itive)?|> ?0"),
    0: re.compile(r"0|zero|nul(?:le?)?|= ?0"),
    -1: re.compile(r"-|⊖|moins|minus|(?:strictement )?neg(?:atif|ative)?|< ?0"),
}
_STEP_DECIMAL_PLACES = 3


class WordCell(Part):
    """A cell that is marked as a `text` part would be, with follow-through and mistakes."""

    formula: FormulaField
    follow_through: bool

    def create_marker(self, context: MarkingContext) -> ValueMarker:
        return ValueMarker(self.formula, context, self.follow_through)

    def format_value(self, value: Value) -> str:
        return str(value)

    def build_field(self, context: MarkingContext) -> Box:
        return Box("")

    def build_key(self, context: MarkingContext) -> Key:
        text = self.format_value(context.evaluate(self.formula))
        pitfalls = self.create_marker(context).list_pitfalls(
            self.format_value, lambda value: self.format_value(value) == text
        )
        return Key(text, make_literal_text(text), pitfalls=pitfalls)

    def build_gaps(self, context: MarkingContext) -> tuple[Gap, ...]:
        return _create_text_part(str(context.evaluate(self.formula))).build_gaps(context)

    def format_parsed_answer(self, answer_text: str, context: MarkingContext) -> RichText:
        return make_literal_text(answer_text.strip())

    def mark_answer(self, answer_text: str, context: MarkingContext) -> Mark:
        return self.create_marker(context).mark_answer(partial(_match_word, answer_text, context))


def _create_text_part(word: str) -> TextPart:
    markdown = re.sub(f"[{re.escape(string.punctuation)}]", r"\\\g<0>", word)
    return TextPart.model_construct(kind="text", expected=Template(markdown, SourceLocation("")))


def _match_word(answer_text: str, context: MarkingContext, expected: Value) -> Match:
    if not isinstance(expected, str):
        return NO_MATCH
    mark = _create_text_part(expected).mark_answer(answer_text, context)
    if mark.verdict is Verdict.REVIEW:
        return make_review_match(mark.rule)
    return FULL_MATCH if mark.credit else NO_MATCH


class SignCell(WordCell):
    """A cell for +, − or 0. Its formula gives a sign as a word, or a number that has it."""

    def format_value(self, value: Value) -> str:
        return _SIGN_TEXTS[_get_sign(value)]

    def build_field(self, context: MarkingContext) -> Box:
        return Box(format_phrase(context.language, "numbers.hint_signs"))

    def build_key(self, context: MarkingContext) -> Key:
        key, value = super().build_key(context), context.evaluate(self.formula)
        if isinstance(value, str):
            return key
        result = StepMember(format_key_value(value, context.language, "latex"), value)
        steps = context.build_steps(self.formula, _STEP_DECIMAL_PLACES, [result])
        return Key(key.typed, key.answer, steps, pitfalls=key.pitfalls)

    def build_gaps(self, context: MarkingContext) -> tuple[Gap, ...]:
        text = self.format_value(context.evaluate(self.formula))
        spellings = dict.fromkeys((text.replace("−", "-"), text))
        return (WordGap(tuple(GapAnswer(each, FULL_CREDIT) for each in spellings)),)

    def find_rejection_reason(self, context: MarkingContext) -> Message | None:
        is_undefined = context.evaluate(self.formula) is UNDEFINED
        return Message("rejection.undefined_answer") if is_undefined else None

    def format_parsed_answer(self, answer_text: str, context: MarkingContext) -> RichText:
        return make_literal_text(_SIGN_TEXTS[_parse_sign(answer_text)])

    def mark_answer(self, answer_text: str, context: MarkingContext) -> Mark:
        try:
            sign = _parse_sign(answer_text)
        except AnswerParseError as error:
            return make_review_mark(error.reason, context.language)
        key = context.evaluate(self.formula)
        # Other cells follow from the key with the student's sign.
        carried: Value = _SIGN_TEXTS[sign].replace("−", "-")
        if not isinstance(key, str):
            key_sign = _get_sign(key)
            carried = multiply(key, Rational(sign * key_sign)) if key_sign else Rational(sign)
        return self.create_marker(context).mark_answer(
            lambda expected: FULL_MATCH if _get_sign(expected) == sign else NO_MATCH,
            {self.formula: carried},
        )


def _get_sign(value: Value) -> int:
    if isinstance(value, str) and (value in SIGNS or value == "0"):
        return SIGNS.get(value, 0)
    if sign := get_infinity_sign(value):
        return sign
    return (approximate(value) > 0) - (approximate(value) < 0)


def _parse_sign(text: str) -> int:
    normalized = normalize_text(text).strip(" .()$'")
    for sign, pattern in _SIGN_PATTERNS.items():
        if pattern.fullmatch(normalized):
            return sign
    raise AnswerParseError("sign")
