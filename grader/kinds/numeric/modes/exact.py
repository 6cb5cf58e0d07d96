"""`form: exact`: a real number for which a decimal approximation earns half."""

import re
from contextlib import suppress

from grader.kinds.base.input_fields import Box
from grader.kinds.base.mark import FULL_CREDIT, HALF_CREDIT, Mark, Verdict, make_review_mark
from grader.kinds.base.matching import FULL_MATCH, NO_MATCH, UNDONE, Match
from grader.kinds.numeric.marking import cap_at_half_credit, to_plain_number
from grader.kinds.numeric.modes.base import AnswerMode, reject_answer
from grader.kinds.numeric.modes.matched import MatchedMode
from grader.kinds.numeric.preview import format_parsed_number
from grader.kinds.numeric.restatement import is_in_prompt
from grader.kinds.numeric.scalars import (
    Scalar,
    ScalarMatch,
    compare_scalar,
    format_key_value,
    format_tree,
    parse_exact_number,
    parse_scalar,
)
from grader.kinds.numeric.simplification import is_unsimplified
from grader.kinds.parsing.number_answer import MAX_LENGTH, ParsedNumber
from grader.maths.evaluation.arithmetic import add, multiply
from grader.maths.formatting.expressions import format_exact
from grader.maths.formatting.numbers import Style, format_fraction
from grader.maths.nodes import Call, Node, Operation, walk
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import UNDEFINED, Value, approximate
from grader.maths.parsing.parser import AnswerParseError
from grader.maths.symbolic.expressions import get_operands
from grader.messages import Message
from grader.text.nodes import Math, Paragraph, RichText, Text, make_literal_text
from grader.text.phrases import format_phrase

NOT_EXACT = Match(HALF_CREDIT, "numbers.not_exact")
_MAX_EXPANDED_BITS = 16
_MAX_MULTIPLE = 10**18
_TURN = r"2 ?[*×]? ?(?:π|\\?pi)"
_MODULUS = r"(?<=[\w)}}]) ?(?:\[ ?{0} ?\]|\(? ?\\?p?mod(?:ulo)?\.? ?\{{?{0}\}}? ?\)?{1})[ .$]*$"
_ANGLE_MODULUS = re.compile(_MODULUS.format(_TURN, r"|\+ ?2 ?k ?(?:π|\\?pi)"))
_ANY_MODULUS = re.compile(_MODULUS.format(r"(?:\d+°?|π|\\?pi)", ""))


class ExactMode(MatchedMode, AnswerMode):
    """Accepts any simplified spelling of the key, or with `modulo` of a congruent number."""

    def build_field(self) -> Box:
        hint = format_phrase(self.language, f"numbers.hint_{self.options.form or 'exact'}")
        return Box(hint, self.unit, wide=True)

    def format_defined(self, value: Value, style: Style) -> str:
        return format_key_value(value, self.language, style)

    def list_spellings(self, value: Value) -> list[str]:
        if not isinstance(value, Rational):
            return [self.format_value(value)] if value is UNDEFINED else []
        decimals = [format_exact(value, language, "typed") for language in ("fr", "en")]
        fraction = [format_fraction(value, self.language, "typed")] if value.q > 1 else []
        return [self.format_value(value), *fraction, *decimals]

    def find_rejection_reason(self) -> Message | None:
        to_plain_number(self.key, self.formula)  # Raises an error for a word or an expression.
        return super().find_rejection_reason()

    def parse_answer(self, answer_text: str) -> ParsedNumber:
        if len(answer_text) <= MAX_LENGTH:
            answer_text = _ANGLE_MODULUS.sub("", answer_text)
            answer_text = _ANY_MODULUS.sub("", answer_text) if self.options.modulo else answer_text
        return parse_exact_number(answer_text, self.parse_chain)

    def format_parsed_answer(self, answer_text: str) -> RichText:
        answer = self.parse_answer(answer_text)
        if answer.has_other_dimension:
            raise AnswerParseError("unit")
        if answer.value is UNDEFINED:
            return make_literal_text(format_parsed_number(answer, self.language))
        is_plain = answer.has_percent or answer.is_scientific or answer.offset is not None
        if answer.tree is None or is_plain:
            text = format_parsed_number(answer, self.language)
            return make_literal_text(f"{text} {self.unit}".strip())
        unit = (Text(f" {self.unit}"),) if self.unit else ()
        return (Paragraph((Math(format_tree(answer.tree, self.language, "latex")), *unit)),)

    def mark_answer(self, answer_text: str) -> Mark:
        key = self.key
        is_integer = isinstance(key, Rational) and key.q == 1 and self.options.form != "factored"
        if is_integer and answer_text == str(key):
            return self._make_correct_mark()  # Most entries of a matrix need no parser.
        answer = self.parse_answer(answer_text)
        if answer.value is UNDEFINED:
            return self.mark_undefined()
        # 135° is 3π/4 exactly.
        is_converted = self.unit.startswith("rad") and answer.offset is not None
        scalar = Scalar(answer.value, answer.tree, None if is_converted else answer.last_digit)
        key_match = NO_MATCH if key is UNDEFINED else self.match_value(scalar, key)
        if key_match is FULL_MATCH and not (self.options.modulo or answer.has_other_dimension):
            return self._make_correct_mark()

        def match_expected(expected: Value) -> Match:
            return key_match if expected is key else self.match_value(scalar, expected)

        is_key = key_match in (FULL_MATCH, UNDONE) and not self.options.modulo
        mark = self.marker.mark_answer(
            match_expected, {self.formula: self.key if is_key else scalar.value}
        )
        if answer.has_other_dimension:
            return reject_answer(mark, "other_dimension")
        if mark.verdict is Verdict.CORRECT and key_match == NOT_EXACT:
            # It is computed from an earlier answer that was rightly rounded.
            return cap_at_half_credit(mark, NOT_EXACT.rule)
        if answer.is_ambiguous and not mark.credit:
            return make_review_mark("ambiguous", self.language)
        return mark

    def _make_correct_mark(self) -> Mark:
        carried = ((self.formula, self.key),)
        return Mark(Verdict.CORRECT, FULL_CREDIT, "correct", self.language, carried_values=carried)

    def match_value(self, scalar: Scalar, expected: Value) -> Match:
        is_carried = expected is not self.key
        if self.options.modulo and (modulus := self.context.evaluate(self.options.modulo)) != 0:
            count = round((scalar.value - approximate(expected)) / approximate(modulus))
            if abs(count) > _MAX_MULTIPLE:
                return NO_MATCH
            expected = add(expected, multiply(Rational(count), modulus))
        comparison = compare_scalar(scalar, expected, is_carried=is_carried)
        if comparison is not ScalarMatch.EXACT:
            return NO_MATCH if comparison is ScalarMatch.DIFFERENT else NOT_EXACT
        is_calculation = isinstance(scalar.tree, Operation | Call) and scalar.last_digit is None
        return UNDONE if is_calculation and self._is_undone(scalar, expected) else FULL_MATCH

    def _is_undone(self, scalar: Scalar, expected: Value) -> bool:
        """Return whether `scalar` can be simplified or copies the question, unlike `expected`."""

        def get_key_tree() -> Node | None:
            with suppress(AnswerParseError):
                return self.parse_tree(self.format_value(expected))
            return None

        assert scalar.tree is not None
        # Nobody expands an exact value such as 1 − (5/6)^10.
        is_long = isinstance(expected, Rational) and expected.height_bits() > _MAX_EXPANDED_BITS
        keeps_power = is_long and any(get_operands(node, "^") for node in walk(scalar.tree))
        is_undone = not keeps_power and is_unsimplified(scalar.tree, get_key_tree)
        is_undone = is_undone or is_in_prompt(scalar.tree, self.context, self.parse_tree)
        return is_undone and scalar.tree != get_key_tree()

    def parse_tree(self, text: str) -> Node | None:
        return parse_scalar(text, self.language).tree
