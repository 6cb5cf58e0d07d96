"""`base`: an integer written in a base from 2 to 16."""

import re
from contextlib import suppress

from msgspec.structs import replace

from grader.kinds.base.input_fields import Box, Key, Step
from grader.kinds.base.mark import FULL_CREDIT, NO_CREDIT, Mark, Verdict, make_review_mark
from grader.kinds.base.matching import FULL_MATCH, NO_MATCH
from grader.kinds.base.part import StepMember
from grader.kinds.numeric.marking import to_plain_number
from grader.kinds.numeric.modes.base import AnswerMode
from grader.kinds.numeric.modes.matched import MatchedMode
from grader.kinds.parsing.labels import split_chain
from grader.kinds.parsing.number_answer import MAX_LENGTH, parse_number
from grader.kinds.parsing.prose import strip_lead_ins
from grader.maths.formatting.expressions import format_exact
from grader.maths.formatting.numbers import Style
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import UNDEFINED, Value, approximate
from grader.maths.parsing.parser import AnswerParseError
from grader.messages import Message
from grader.text.nodes import Math, Paragraph, RichText
from grader.text.normalization import normalize_math, normalize_text
from grader.text.phrases import format_phrase

MAX_BITS = 128
_DIGITS = "0123456789ABCDEF"
_SPREADSHEET_DIGITS = 15
_PREFIXES = {2: "0b|%|&b", 8: "0o|&o", 16: "0x|#|&h"}
_NAMES = {
    2: "b|bin|binaire|binary|deux|two",
    8: "oct|octal|huit|eight",
    10: "dec|decimal|dix|ten",
    16: "h|hex|hexa|hexadecimal|seize|sixteen",
}


def format_digits(number: int, base: int) -> str:
    """Return `number` in `base`, with capital letters."""
    digits, rest = "", abs(number)
    while rest:
        rest, digit = divmod(rest, base)
        digits = _DIGITS[digit] + digits
    return "-" * (number < 0) + (digits or "0")


def parse_digits(text: str, base: int) -> str:
    """Return the digits of the normalized `text` in capitals, without separators or a mention of
    `base`. They may be too large for `base`. Raise `AnswerParseError` for any other text."""
    names = _NAMES.get(base, "(?!)")
    mention = (
        rf"(?:[_^] ?|(?<=[)}}]) ?|(?:(?:en|in) )?base )[({{]? ?(?:{base}|{names}) ?[)}}]?"
        rf"|\((?:(?:en |in )?base )?(?:{base}|{names})\)|(?:(?:en|in) |(?=[bh]$|[^d]))(?:{names})"
    )
    match = re.fullmatch(
        rf"(-?) ?(?:(?:overline|texttt|mathtt) ?)?[({{]? ?(?:{_PREFIXES.get(base, '(?!)')})? ?"
        rf"([0-9a-f][0-9a-f _']*?) ?[)}}]? ?(?:{mention})?",
        normalize_text(text).removesuffix("."),
    )
    # A subscript that names another base, or a letter in a base that has none.
    if not match or re.search(r"_(?:[2-9]|1[0-6])$" if base > 10 else r"_\d\d?$|[a-f]", match[2]):
        raise AnswerParseError("base", str(base))
    return match[1] + re.sub("[ _']", "", match[2]).upper()


class RadixMode(MatchedMode, AnswerMode):
    """The answer is right or wrong, whatever its spaces, prefix, subscript and letter case."""

    @property
    def base(self) -> int:
        return self.options.base or 10

    def build_field(self) -> Box:
        # The scanner's model knows decimal digits only, and leaves a wide box to the teacher.
        hint = format_phrase(self.language, "numbers.hint_base", base=self.base)
        return Box(hint, wide=self.base != 10)

    def format_defined(self, value: Value, style: Style) -> str:
        if (number := approximate(value)).q != 1 or number.height_bits() > MAX_BITS:
            return format_exact(number, self.language, style)
        digits = format_digits(int(number), self.base)
        return self._format_latex(digits) if style == "latex" else digits

    def format_text(self, value: Value) -> str:
        return self.format_value(value)

    def _format_latex(self, digits: str) -> str:
        if self.base == 10:
            return digits
        grouped = re.sub(r"(?<=\w)(?=(?:\w{4})+$)", r"\\,", digits) if self.base == 2 else digits
        return rf"{{\mathrm{{{grouped}}}}}_{{{self.base}}}"

    def list_results(self) -> list[StepMember]:
        return [StepMember(format_exact(approximate(self.key), self.language, "latex"), self.key)]

    def build_key(self) -> Key:
        """Add a step that writes the key as a sum of powers of the base, then in the base."""
        key = super().build_key()
        if self.base == 10 or (number := approximate(self.key)) <= 0:
            return key
        terms = [
            (rf"{digit} \times " if self.base > 2 else "") + f"{self.base}^{{{power}}}"
            for power, character in enumerate(reversed(format_digits(int(number), self.base)))
            if (digit := _DIGITS.index(character))
        ]
        members = " + ".join(reversed(terms)), self.format_defined(number, "latex")
        step = Step((self.list_results()[0].latex, *(f"= {member}" for member in members)))
        return replace(key, steps=(*key.steps, step))

    def find_rejection_reason(self) -> Message | None:
        if (number := to_plain_number(self.key, self.formula)) is UNDEFINED:
            return Message("rejection.undefined_answer")
        is_valid = number.q == 1 and number.height_bits() <= MAX_BITS
        return None if is_valid else Message("numbers.not_integer", bits=MAX_BITS)

    def format_parsed_answer(self, answer_text: str) -> RichText:
        return (Paragraph((Math(self._format_latex(self._parse_answer(answer_text))),)),)

    def _parse_answer(self, answer_text: str) -> str:
        """Return the digits of the last member of a chain, or of the first in C8 = 200."""
        if len(answer_text) > MAX_LENGTH:
            raise AnswerParseError("limit")
        members = split_chain(normalize_math(strip_lead_ins(answer_text)))
        if re.search(r"\b(?:ou|or)\b", answer_text):
            raise AnswerParseError("several")
        if len(members) > 1:
            with suppress(AnswerParseError):
                digits = parse_digits(members[-2], self.base)
                if self._evaluate_digits(digits) == parse_number(members[-1], self.language).value:
                    return digits
        return parse_digits(members[-1], self.base)

    def _evaluate_digits(self, digits: str) -> Rational | None:
        is_valid = set(digits.removeprefix("-")) <= set(_DIGITS[: self.base])
        return Rational(int(digits, self.base)) if is_valid else None

    def mark_answer(self, answer_text: str) -> Mark:
        digits = self._parse_answer(answer_text)
        value = self._evaluate_digits(digits)
        if value != self.key and digits == _convert_as_spreadsheet(self.format_key_text()):
            return make_review_mark("spreadsheet_digits", self.language)
        if digits == f"{self.format_key_text()}{self.base}":  # The subscript was pasted inline.
            return make_review_mark("ambiguous", self.language)
        if value is None:
            rule, detail = "numbers.invalid_digit", str(self.base)
            return Mark(Verdict.WRONG, NO_CREDIT, rule, self.language, detail=detail)
        mark = self.marker.mark_answer(
            lambda expected: FULL_MATCH if expected == value else NO_MATCH, {self.formula: value}
        )
        if mark.credit < FULL_CREDIT and self._converts_earlier_answer(value):
            verdict = Verdict.FOLLOW_THROUGH
            return Mark(
                verdict,
                FULL_CREDIT,
                verdict.value,
                self.language,
                carried_values=mark.carried_values,
            )
        return mark

    def _converts_earlier_answer(self, value: Rational) -> bool:
        """Return whether `value` is the student's earlier answer in another base, and has more than
        half as many bits as the key, so that the conversion is a comparable task."""
        bit_count, key_bit_count = value.height_bits(), approximate(self.key).height_bits()
        if not self.marker.allows_follow_through or bit_count <= max(1, key_bit_count // 2):
            return False
        return self.marker.context.find_earlier_answer(self.formula) == value


def _convert_as_spreadsheet(digits: str) -> str:
    """Return `digits` as a spreadsheet keeps them: 1E3 becomes 1000, and a 16th digit 0."""
    if match := re.fullmatch(r"(\d+)E(\d{1,2})", digits):
        return match[1] + "0" * int(match[2])
    return digits[:_SPREADSHEET_DIGITS].ljust(len(digits), "0") if digits.isdigit() else digits
