"""The default mode: a rounded number, which may have to be a decimal or a fraction."""

import re
from functools import cached_property

from msgspec.structs import replace

from grader.kinds.base.export_rules import Gap
from grader.kinds.base.input_fields import Box, Key
from grader.kinds.base.mark import FULL_CREDIT, Mark, make_review_mark
from grader.kinds.numeric.marking import NumberMarker, cap_at_half_credit, to_plain_number
from grader.kinds.numeric.modes.base import AnswerMode, reject_answer
from grader.kinds.numeric.precision import Precision
from grader.kinds.numeric.preview import format_parsed_number
from grader.kinds.parsing.number_answer import ParsedNumber
from grader.kinds.parsing.prose import fold_characters
from grader.maths.numeric.values import UNDEFINED, Value
from grader.maths.parsing.parser import AnswerParseError
from grader.messages import Message
from grader.text.nodes import RichText, make_literal_text
from grader.text.phrases import format_phrase
from grader.text.plain_text import format_plain_text

_DECIMAL_FALLBACK_PRECISION = Precision(significant=3)
_DECREASE = (
    r"(?:baiss|diminu|reduc|redui|remis|pert|perd|chut"
    r"|decreas|drop|fall|fell|los[st]|discount)"
)
_CHANGE = (
    rf"(?:(?:une|an?|en) )?(?:(?P<decrease>{_DECREASE})|hausse|augment|increas|rise)\w* "
    r"(?:de|of|by) (?P<amount>\d+(?:[.,]\d+)? ?%)"
)


class RoundedMode(AnswerMode):
    """Marks by the rules of `NumberMarker`, then by unit and form."""

    @cached_property
    def marker(self) -> NumberMarker:
        return self.create_marker(self.options.precision)

    def create_marker(self, precision: Precision) -> NumberMarker:
        return NumberMarker(
            self.formula, precision, self.context, allows_follow_through=self.options.follow_through
        )

    def build_field(self) -> Box:
        form, precision = self.options.form, self.options.precision
        form_hint = format_phrase(self.language, f"marking.hint_{form}") if form else ""
        hint = "" if form == "fraction" else precision.format_hint(self.language)
        return Box(f"{form_hint} {hint}".strip(), "%" if precision.percent else self.unit)

    def format_value(self, value: Value, extra_places: int = 0) -> str:
        decimal_places = self.marker.decimal_places + extra_places
        number = to_plain_number(value, self.formula)
        return self.options.precision.format_value(number, decimal_places, self.language, "typed")

    def format_key_text(self) -> str:
        return self.marker.format_key("typed")

    def build_key(self) -> Key:
        key = self.marker.build_key()
        if not self.unit or self.marker.value is UNDEFINED:
            return key
        space = "" if self.unit == "°" else "\u00a0"
        text = format_plain_text(key.answer) + space + self.unit
        return replace(key, answer=make_literal_text(text))

    def build_gaps(self) -> tuple[Gap, ...]:
        return (self.marker.build_gap(),)

    def find_rejection_reason(self) -> Message | None:
        return self.marker.find_rejection_reason(may_be_undefined=self.options.may_be_undefined)

    def find_mistake_collision(self) -> Message | None:
        return self.marker.find_mistake_collision()

    def format_parsed_answer(self, answer_text: str) -> RichText:
        answer = self.parse_chain(self._convert_change(answer_text))[-1]
        if answer.has_other_dimension:
            raise AnswerParseError("unit")
        unit = "" if answer.value is UNDEFINED else self.unit
        text = format_parsed_number(
            answer, self.language, percent_box=self.options.precision.percent
        )
        return make_literal_text(f"{text} {unit}".strip())

    def _convert_change(self, answer_text: str) -> str:
        """Return "-20 %" for "a decrease of 20 %" in a percent box, and otherwise `answer_text`."""
        if not self.options.precision.percent or answer_text[:1].isdigit():
            return answer_text
        match = re.fullmatch(_CHANGE, fold_characters(answer_text).strip(" ."))
        return ("-" if match["decrease"] else "") + match["amount"] if match else answer_text

    def mark_answer(self, answer_text: str) -> Mark:
        signed_text = self._convert_change(answer_text)
        if signed_text != answer_text and not self._asks_for_signed_rate(signed_text):
            raise AnswerParseError("letters")
        return self._mark_text(signed_text)

    def _asks_for_signed_rate(self, signed_text: str) -> bool:
        """A positive key may be the size of a decrease, which the teacher must then judge."""
        if (key := self.marker.value) is UNDEFINED or key < 0:
            return key is not UNDEFINED
        prompts = fold_characters(
            " ".join(map(self.context.render_plain_text, self.context.prompts))
        )
        return not (signed_text.startswith("-") or re.search(_DECREASE, prompts))

    def _mark_text(self, answer_text: str) -> Mark:
        chain = self.parse_chain(answer_text)
        mark = self.marker.mark_chain(chain, self._mark_as_written)
        if self.options.form and mark.credit and not chain[-1].has_other_dimension:
            # In 0,818 ≈ 9/11, the decimal form precedes the value that it rounds.
            marks = map(self._mark_as_written, filter(self.has_form, chain))
            return max([mark, *marks], key=lambda candidate: candidate.credit)
        return mark

    def _mark_as_written(self, answer: ParsedNumber) -> Mark:
        """Mark the value of `answer`, then its unit and its form."""
        mark, form = self.marker.mark_answer(answer), self.options.form
        if answer.has_other_dimension:
            return reject_answer(mark, "other_dimension")
        if answer.offset and answer.value is not UNDEFINED and not mark.credit:
            # A difference of 10 °C is one of 10 K, and nothing says whether a difference is asked.
            difference = ParsedNumber(answer.value - answer.offset)
            if self.marker.mark_answer(difference).credit == FULL_CREDIT:
                return make_review_mark("temperature", mark.language)
            return mark
        if self.has_form(answer):
            return mark
        if answer.is_unevaluated:
            return reject_answer(mark, "unfinished") if mark.credit else mark
        if form == "fraction" and answer.last_digit and not mark.credit:
            mark = self.create_marker(_DECIMAL_FALLBACK_PRECISION).mark_answer(answer)
        return cap_at_half_credit(mark, f"not_{form}")

    def has_form(self, answer: ParsedNumber) -> bool:
        form = self.options.form
        if form is None or answer.value is UNDEFINED:
            return True
        if answer.is_compound or (answer.has_percent and not self.options.precision.percent):
            return False
        return answer.is_reduced if form == "fraction" else answer.last_digit is not None
