"""Infinite and complex keys and answers, in a part whose box is that of any other number."""

from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from grader.kinds.base.input_fields import Key, Pitfall
from grader.kinds.base.mark import HALF_CREDIT, Mark, Verdict, make_review_mark
from grader.kinds.base.matching import FULL_MATCH, NO_MATCH, UNDONE, Match
from grader.kinds.base.part import StepMember
from grader.kinds.numeric.complex_answer import (
    ComplexAnswer,
    ComplexChain,
    find_form,
    has_undone_terms,
    parse_complex,
)
from grader.kinds.numeric.complex_key import (
    format_algebraic,
    format_polar,
    get_parts,
    list_polar_steps,
)
from grader.kinds.numeric.infinity import find_infinity_sign, format_infinity
from grader.kinds.numeric.marking import is_nonreal
from grader.kinds.numeric.modes.base import EXACT_FORMS, POLAR_FORMS
from grader.kinds.numeric.modes.exact import NOT_EXACT
from grader.kinds.numeric.modes.matched import MatchedMode
from grader.kinds.numeric.restatement import is_in_prompt
from grader.kinds.numeric.scalars import (
    Scalar,
    ScalarMatch,
    compare_scalar,
    format_key_value,
    format_tree,
    parse_exact_number,
)
from grader.maths.formatting.numbers import Style
from grader.maths.nodes import Constant, Node
from grader.maths.numeric.extended import Complex, Infinity, make_complex
from grader.maths.numeric.irrationals import Real
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.rounding import round_decimal
from grader.maths.numeric.values import UNDEFINED, Value, approximate
from grader.maths.parsing.parser import AnswerParseError
from grader.text.nodes import Math, Paragraph, RichText, make_literal_text


class NonRealMode(MatchedMode):
    """Takes over when the key or the answer is not real, and for the polar forms."""

    @property
    def is_exact(self) -> bool:
        return self.options.form in ("fraction", *EXACT_FORMS)

    def _get_form(self, value: Value) -> str:
        """Return the form in which `value` is asked. A positive real number has only one."""
        real, imag = get_parts(value)
        is_polar = self.options.form in POLAR_FORMS and (imag != 0 or approximate(real) < 0)
        return str(self.options.form) if is_polar else "algebraic"

    def list_nonreal_pitfalls(self) -> tuple[Pitfall, ...]:
        """Return the listed mistakes whose value is infinite or complex."""
        return self.marker.list_pitfalls(
            self.format_text,
            lambda value: not is_nonreal(value),
            lambda value: self.format_defined(value, "latex"),
        )

    def format_defined(self, value: Value, style: Style) -> str:
        if isinstance(value, Infinity):
            return format_infinity(value.value, style)
        if self._get_form(value) != "algebraic":
            return format_polar(value, self.options.form == "exponential", self.language, style)
        return format_algebraic(value, partial(self._format_part, style=style), style)

    def _format_part(self, part: Real, style: Style) -> str:
        if self.is_exact:
            return format_key_value(part, self.language, style)
        precision, number = self.options.precision, approximate(part)
        decimal_places = precision.get_accuracy(number).decimal_places
        return precision.format_value(number, decimal_places, self.language, style)

    @property
    def _is_polar_key(self) -> bool:
        return isinstance(self.key, Complex | Real) and self._get_form(self.key) != "algebraic"

    def build_key(self) -> Key:
        key = super().build_key()
        if not self._is_polar_key:
            return key
        return replace(key, steps=key.steps + list_polar_steps(self.key, self.language))

    def list_results(self) -> list[StepMember]:
        if self._is_polar_key:  # The polar form has steps of its own, which follow.
            return [StepMember(format_key_value(self.key, self.language, "latex"), self.key)]
        (result,) = super().list_results()
        if self.is_exact or not isinstance(self.key, Complex):
            return [result]
        precision = self.options.precision
        real, imag = (
            round_decimal(part, precision.get_accuracy(part).decimal_places)
            for part in map(approximate, get_parts(self.key))
        )
        return [StepMember(result.latex, make_complex(real, imag))]

    def list_spellings(self, value: Value) -> list[str]:
        """A platform would reject most spellings of a complex number, and its box for a rounded
        number takes no infinity. The teacher marks these."""
        if not self.is_exact:
            return []
        if not isinstance(value, Infinity):
            is_complex = isinstance(value, Complex) or self.options.form in POLAR_FORMS
            return [] if is_complex else [self.format_value(value)]
        signs = ("+", "") if value.value > 0 else ("-", "−")
        return [sign + word for sign in signs for word in ("inf", "∞", "oo", "infini", "infinity")]

    def format_parsed_answer(self, answer_text: str) -> RichText | None:
        """Return how `answer_text` is parsed, or None if it is neither infinite nor complex."""
        if sign := find_infinity_sign(answer_text):
            return make_literal_text(format_infinity(sign, "text"))
        if chain := self._parse_complex(answer_text):
            latex = format_tree(chain.members[-1].tree, self.language, "latex")
            return (Paragraph((Math(latex),)),)
        return None

    def _parse_complex(self, answer_text: str) -> ComplexChain | None:
        return parse_complex(answer_text.strip().removesuffix(self.unit), self.language)

    def mark_answer(self, answer_text: str) -> Mark:
        if mark := self.mark_nonreal_answer(answer_text):
            return mark
        number = parse_exact_number(answer_text, self.parse_chain)
        if number.value is UNDEFINED:
            return self.mark_undefined()
        real, zero = Scalar(number.value, last_digit=number.last_digit), Scalar(Rational(0))
        tree = number.tree or Constant(number.value)
        return self._mark_member(ComplexAnswer(tree, real, zero, has_rational_imag=True))

    def mark_nonreal_answer(self, answer_text: str) -> Mark | None:
        """Mark `answer_text`, or return None if it is neither infinite nor complex."""
        if sign := find_infinity_sign(answer_text):
            infinity = Infinity(sign)
            return self.marker.mark_answer(
                lambda expected: FULL_MATCH if expected is infinity else NO_MATCH,
                {self.formula: infinity},
            )
        if not (chain := self._parse_complex(answer_text)):
            return None
        mark = max(map(self._mark_member, reversed(chain.members)), key=lambda each: each.credit)
        if not mark.credit and (
            chain.has_other_unit or any(self._mark_member(a).credit for a in chain.alternatives)
        ):
            return make_review_mark("ambiguous", self.language)
        return mark

    def _mark_member(self, answer: ComplexAnswer) -> Mark:
        value: Value = make_complex(answer.real.value, answer.imag.value)
        mark = self.marker.mark_answer(partial(self._match_value, answer), {self.formula: value})
        if self.is_exact and mark.verdict is Verdict.CORRECT:
            return replace(mark, carried_values=((self.formula, self.key),))
        return mark

    def _match_value(self, answer: ComplexAnswer, expected: Value) -> Match:
        if isinstance(expected, Infinity):
            return NO_MATCH
        match_part = partial(self._match_part, is_carried=expected is not self.key)
        matches = map(match_part, (answer.real, answer.imag), get_parts(expected))
        if (match := min(matches, key=lambda each: each.credit)) != FULL_MATCH:
            return match
        return self._match_form(answer, expected)

    def _match_part(self, part: Scalar, expected: Real, is_carried: bool) -> Match:
        if self.is_exact:
            comparison = compare_scalar(part, expected, is_carried=is_carried)
            if comparison is ScalarMatch.EXACT:
                return FULL_MATCH
            return NO_MATCH if comparison is ScalarMatch.DIFFERENT else NOT_EXACT
        accuracy = self.options.precision.get_accuracy(reference := approximate(expected))
        if accuracy.accepts(part.value, reference):
            return FULL_MATCH
        rule = accuracy.find_partial_credit_rule(part.value, reference)
        return Match(HALF_CREDIT, rule) if rule else NO_MATCH

    def _match_form(self, answer: ComplexAnswer, expected: Value) -> Match:
        """Match the form of `answer`, whose value is `expected`."""

        def get_key_tree() -> Node | None:
            with suppress(AnswerParseError):
                return self._parse_tree(self.format_value(expected))
            return None

        form, written_form = self._get_form(expected), find_form(answer.tree)
        if written_form not in (form, self.options.form) or not written_form:
            return Match(HALF_CREDIT, f"numbers.not_{form}")
        is_undone = written_form == "algebraic" and has_undone_terms(answer, get_key_tree)
        is_undone = is_undone or is_in_prompt(answer.tree, self.context, self._parse_tree)
        return UNDONE if is_undone and answer.tree != get_key_tree() else FULL_MATCH

    def _parse_tree(self, text: str) -> Node | None:
        chain = parse_complex(text, self.language)
        return chain.members[-1].tree if chain else None
