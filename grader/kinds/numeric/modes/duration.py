"""`form: duration`: a time written in hours, minutes and seconds."""

from functools import cached_property

from grader.errors import InputError
from grader.kinds.base.export_rules import Gap
from grader.kinds.base.input_fields import Box, Key, Pitfall
from grader.kinds.base.mark import Mark, Verdict
from grader.kinds.base.part import StepMember
from grader.kinds.numeric.compound import SECONDS_BY_SYMBOL, get_second_count, list_duration_fields
from grader.kinds.numeric.marking import NumberMarker, cap_at_half_credit, to_plain_number
from grader.kinds.numeric.modes.base import STEP_DECIMAL_PLACES, reject_answer
from grader.kinds.numeric.modes.rounded import RoundedMode
from grader.kinds.numeric.precision import Precision
from grader.kinds.numeric.restatement import has_prompt_numerals
from grader.kinds.numeric.tolerance import Tolerance
from grader.kinds.parsing.number_answer import ParsedNumber
from grader.maths.formatting.numbers import format_trimmed_decimal
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.rounding import count_decimal_steps, round_decimal
from grader.maths.numeric.values import UNDEFINED, Value
from grader.maths.parsing.parser import AnswerParseError
from grader.messages import Message
from grader.text.nodes import RichText, make_literal_text
from grader.text.phrases import format_phrase

_MINUTE, _DAY = SECONDS_BY_SYMBOL["min"], SECONDS_BY_SYMBOL["d"]
_INTERNAL_DECIMAL_PLACES = 9


class DurationMode(RoundedMode):
    """The formula's value is in `unit`. It is rounded to the second, or with `decimals: 0` to the
    minute."""

    @cached_property
    def unit_seconds(self) -> Rational:
        if (count := get_second_count(self.unit)) is None:
            raise InputError("numbers.duration_unit", self.formula.location)
        return count

    @property
    def step_seconds(self) -> int:
        return 1 if self.options.precision.decimals is None else _MINUTE

    @cached_property
    def marker(self) -> NumberMarker:
        return self._create_rounding_marker(self.step_seconds)

    def _create_rounding_marker(self, step_seconds: int) -> NumberMarker:
        tolerance = Tolerance(step_seconds / self.unit_seconds / 2, is_relative=False)
        return self.create_marker(Precision(_INTERNAL_DECIMAL_PLACES, tolerance=tolerance))

    def _count_seconds(self, value: Rational, step_seconds: int) -> int:
        return count_decimal_steps(value * self.unit_seconds / step_seconds, 0) * step_seconds

    def _format_seconds(self, count: int) -> str:
        fields, rest = [], abs(count)
        for symbol, size in SECONDS_BY_SYMBOL.items():
            if rest >= size and (size < _DAY or self.unit_seconds >= _DAY):
                amount, rest = divmod(rest, size)
                fields.append(
                    f"{amount} {'j' if (symbol, self.language) == ('d', 'fr') else symbol}"
                )
        return "-" * (count < 0) + (" ".join(fields) or "0 min")

    def build_field(self) -> Box:
        name = "numbers.hint_seconds" if self.step_seconds == 1 else "numbers.hint_minutes"
        return Box(format_phrase(self.language, name), wide=True)

    def format_value(self, value: Value, extra_places: int = 0) -> str:
        if (number := to_plain_number(value, self.formula)) is UNDEFINED:
            return format_phrase(self.language, "marking.undefined")
        return self._format_seconds(self._count_seconds(number, self.step_seconds))

    def format_key_text(self) -> str:
        return self.format_value(self.marker.value)

    def build_key(self) -> Key:
        if (value := self.marker.value) is UNDEFINED:
            return self.marker.build_key()
        text = self.format_key_text()
        decimal = format_trimmed_decimal(value, STEP_DECIMAL_PLACES, self.language, "latex")
        rounded = self._count_seconds(value, self.step_seconds) / self.unit_seconds
        results = [
            StepMember(
                rf"{decimal}\text{{ {self.unit}}}", round_decimal(value, STEP_DECIMAL_PLACES)
            ),
            StepMember(rf"\text{{{text}}}", rounded),
        ]
        pitfalls = tuple(
            Pitfall(self.format_value(wrong), mistake.render_explanation(), mistake.credit)
            for mistake, wrong in self.marker.iter_mistakes()
            if self.format_value(wrong) != text
        )
        if text == f"{decimal} {self.unit}":
            del results[0]
        steps = self.context.build_steps(self.formula, STEP_DECIMAL_PLACES, results)
        return Key(text, make_literal_text(text), steps, pitfalls=pitfalls)

    def build_gaps(self) -> tuple[Gap, ...]:
        return ()

    def find_rejection_reason(self) -> Message | None:
        value = self.marker.value
        if value is not UNDEFINED and self._count_seconds(value, self.step_seconds) <= 0:
            return Message("numbers.duration_not_positive")
        return super().find_rejection_reason()

    def _parse_answer(self, answer_text: str) -> tuple[ParsedNumber, list[tuple[str, str]]]:
        """Return the value and the fields of `answer_text`, which must name its unit."""
        answer = self.parse_chain(answer_text)[-1]
        fields = list_duration_fields(answer_text, self.unit)
        has_unit = fields or answer_text.rstrip(" .")[-1:].isalpha()
        if answer.has_other_dimension or not has_unit:
            raise AnswerParseError("duration")
        return answer, fields

    def format_parsed_answer(self, answer_text: str) -> RichText:
        if (value := self._parse_answer(answer_text)[0].value) is UNDEFINED:
            return make_literal_text(self.format_value(value))
        return make_literal_text(self._format_seconds(self._count_seconds(value, 1)))

    def mark_answer(self, answer_text: str) -> Mark:
        answer, fields = self._parse_answer(answer_text)
        mark = self.marker.mark_answer(answer)
        if answer.value is UNDEFINED:
            return mark
        if mark.verdict is Verdict.WRONG and (answer.value * self.unit_seconds / _MINUTE).q == 1:
            coarse_mark = self._create_rounding_marker(_MINUTE).mark_answer(answer)
            if coarse_mark.credit and answer.value * self.unit_seconds >= 10 * _MINUTE:
                mark = cap_at_half_credit(coarse_mark, "rounded_early")
        if _is_sexagesimal(fields):
            return mark
        if (
            mark.credit
            and has_prompt_numerals(answer_text, self.context)
            and "=" not in answer_text
        ):
            return reject_answer(mark, "unfinished")
        return cap_at_half_credit(mark, "numbers.not_duration")


def _is_sexagesimal(fields: list[tuple[str, str]]) -> bool:
    """Return whether only seconds have decimals, and minutes and seconds are below 60."""
    return bool(fields) and all(
        (numeral.isdigit() or symbol == "s")
        and (symbol in ("d", "h") or float(numeral.replace(",", ".")) < _MINUTE)
        for symbol, numeral in fields
    )
