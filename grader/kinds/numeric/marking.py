"""The marking rules of numbers, applied to one formula on one variant."""

import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence

from msgspec.structs import replace

from grader.errors import InputError
from grader.kinds.base.export_rules import GapAnswer, NumberGap, WordGap
from grader.kinds.base.input_fields import Key, Pitfall
from grader.kinds.base.mark import (
    FULL_CREDIT,
    HALF_CREDIT,
    NO_CREDIT,
    Mark,
    Verdict,
    make_review_mark,
)
from grader.kinds.base.part import EvaluatedMistake, MarkingContext, StepMember
from grader.kinds.numeric.precision import PlainNumber, Precision
from grader.kinds.numeric.tolerance import CALCULATOR_LIMIT, Accuracy, Span
from grader.kinds.parsing.chains import is_misrounded, list_valid_members
from grader.kinds.parsing.number_answer import ParsedNumber
from grader.maths.formatting.expressions import format_expression
from grader.maths.formatting.numbers import Style, format_trimmed_decimal
from grader.maths.numeric.extended import Complex, Infinity
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.rounding import get_decimal_exponent, get_decimal_step, round_decimal
from grader.maths.numeric.values import UNDEFINED, Expression, Value, approximate
from grader.maths.parsing.formula import Formula
from grader.messages import Message
from grader.text.nodes import RichText, make_literal_text


def to_plain_number(value: Value, formula: Formula) -> PlainNumber:
    """Return the approximation of `value`, or raise an error at `formula` if it is not a number."""
    if isinstance(value, Expression):
        text = format_expression(value.tree, "en", "typed")
        raise InputError("number_part.expression_as_answer", formula.location, expression=text)
    try:
        return UNDEFINED if value is UNDEFINED else approximate(value)
    except InputError as error:
        raise error.with_location(formula.location) from None


def is_nonreal(value: Value) -> bool:
    return isinstance(value, Complex | Infinity)


def _list_real_mistakes(mistakes: Iterable[EvaluatedMistake]) -> list[EvaluatedMistake]:
    """Return `mistakes` without the infinite and complex values, which no real answer matches."""
    return [
        replace(
            mistake,
            accepted_values=itertools.chain([value], itertools.filterfalse(is_nonreal, values)),
        )
        for mistake in mistakes
        if not is_nonreal(value := next(values := mistake.accepted_values))
    ]


def cap_at_half_credit(mark: Mark, rule: str) -> Mark:
    """Return `mark` with half credit at most, for the reason `rule`."""
    if mark.credit <= HALF_CREDIT:
        return mark
    if mark.verdict is Verdict.MISTAKE:
        return replace(mark, credit=HALF_CREDIT)
    return replace(mark, verdict=Verdict.PARTIAL, credit=HALF_CREDIT, rule=rule)


def _is_order_of_magnitude(value: Rational, last_digit: Rational | None) -> bool:
    """Return whether `value` is a huge number written with a single digit, such as 1e50."""
    if abs(value) < CALCULATOR_LIMIT or (last_digit and abs(value) >= 10 * last_digit):
        return False
    return value == round_decimal(value, -get_decimal_exponent(value))


def _rank_mark(mark: Mark) -> tuple[Rational, bool]:
    return mark.credit, mark.verdict is Verdict.MISTAKE


class NumberMarker:
    """Marks numbers against `formula`, whose approximate `value` is asked with `accuracy`.

    A student's number is compared with each reference value of `iter_accepted_values`, for which
    intermediate results are rounded to `decimal_places`.
    """

    def __init__(
        self,
        formula: Formula,
        precision: Precision,
        context: MarkingContext,
        *,
        allows_follow_through: bool,
    ) -> None:
        self.formula, self.precision, self.context = formula, precision, context
        self.allows_follow_through = allows_follow_through
        self.value = to_plain_number(context.evaluate(formula), formula)
        self.accuracy = precision.get_accuracy(self.value)
        is_rounded = self.accuracy.is_rounding or precision.significant
        self.decimal_places = (self.accuracy if is_rounded else precision).decimal_places

    def iter_accepted_values(self) -> Iterator[Rational]:
        """Yield the key, and then each reference value that differs from it."""
        if self.value is UNDEFINED:
            return
        yield self.value
        for value in self.context.iter_accepted_values(self.formula, self.decimal_places):
            is_real = value is not UNDEFINED and not is_nonreal(value)
            if is_real and (reference := approximate(value)) != self.value:
                yield reference

    def iter_mistakes(self) -> Iterator[tuple[EvaluatedMistake, PlainNumber]]:
        """Yield each listed mistake, with its unrounded value."""
        for mistake in self._list_mistakes():
            yield mistake, to_plain_number(next(mistake.accepted_values), self.formula)

    def _list_mistakes(self) -> list[EvaluatedMistake]:
        return _list_real_mistakes(self.context.iter_mistakes(self.formula, self.decimal_places))

    def _get_accuracy_at(self, value: Rational) -> Accuracy:
        """Significant figures and exactness depend on the value that the student reached."""
        precision = self.precision
        varies = precision.significant or (precision.decimals == 0 and self.accuracy.is_rounding)
        return precision.get_accuracy(value) if varies else self.accuracy

    def _get_partial_credit_accuracy(self, reference: Rational) -> Accuracy:
        return self.accuracy if self.accuracy.is_exact else self._get_accuracy_at(reference)

    def _get_percent_factor(self) -> Rational | None:
        """Return what multiplies a bare number whose percent sign is misplaced, or None."""
        if not self.value:
            return None
        if self.precision.percent:
            return Rational(100)
        bounds = self.context.get_value_range(self.formula)
        return Rational(1, 100) if bounds and bounds[0] >= -1 and bounds[1] <= 1 else None

    def _get_percent_rule(self) -> str:
        return "proportion_in_percent_box" if self.precision.percent else "percent_forgotten"

    # Keys and exports

    def format_key(self, style: Style) -> str:
        """Format the key. If rounded intermediate results differ, it keeps its zeros: ≈ 0,800."""
        value, decimal_places = self.value, self.accuracy.decimal_places
        is_round = value is not UNDEFINED and value == round_decimal(value, decimal_places)
        keeps_zeros = is_round and any(each != value for each in self.iter_accepted_values())
        return self.precision.format_value(
            value, decimal_places, self.context.language, style, keeps_zeros=keeps_zeros
        )

    def build_key(self) -> Key:
        precision, language = self.precision, self.context.language
        decimal_places = self.accuracy.decimal_places
        key = precision.round_as_printed(self.value, decimal_places)
        results = [StepMember(self.format_key("latex"), key)]
        if precision.percent and key is not UNDEFINED and key == round_decimal(key, decimal_places):
            proportion = format_trimmed_decimal(key, decimal_places, language, "latex")
            results.insert(0, StepMember(proportion, key))
        earns_credit = self._make_credit_test(self.accuracy)
        pitfalls = tuple(
            Pitfall(
                precision.format_value(value, decimal_places, language),
                mistake.render_explanation(),
                mistake.credit,
            )
            for mistake, value in self.iter_mistakes()
            if not earns_credit(value)
        )
        references = list(self.iter_accepted_values())
        if self.accuracy.is_exact:
            references = [round_decimal(each, decimal_places) for each in references]
        is_unique = bool(references) and all(each == key for each in references)
        is_obvious = precision.is_fraction or (self.accuracy.is_rounding and is_unique)
        spans = [] if is_obvious else self.accuracy.list_accepted_spans(references)
        return Key(
            typed=self.format_key("typed"),
            answer=make_literal_text(self.format_key("text")),
            steps=self.context.build_steps(self.formula, decimal_places, results),
            accepted=precision.format_accepted_ranges(spans, decimal_places, language),
            pitfalls=pitfalls,
        )

    def build_gap(self) -> NumberGap | WordGap:
        """Return, rule by rule, what `mark_answer` gives a bare number with no earlier answer."""
        precision, decimal_places = self.precision, self.accuracy.decimal_places
        key = precision.round_as_printed(self.value, decimal_places)
        is_repeating = key is not UNDEFINED and key != round_decimal(key, decimal_places)
        if precision.is_fraction or is_repeating:
            text = precision.format_value(
                self.value, decimal_places, self.context.language, "typed"
            )
            return WordGap((GapAnswer(text, FULL_CREDIT),))
        scale = 10**precision.percent_shift
        return NumberGap(
            tuple(
                GapAnswer(span and Span(span.low * scale, span.high * scale), credit, feedback)
                for span, credit, feedback in self._iter_gap_rules(key)
            )
        )

    def _iter_gap_rules(self, key: PlainNumber) -> Iterator[tuple[Span | None, Rational, RichText]]:
        """Yield intervals with their credit and feedback. None stands for an undefined value."""
        references = list(dict.fromkeys(self.iter_accepted_values()))
        accepted = self.accuracy.list_accepted_spans(references)
        for span in (None if key is UNDEFINED else Span(key, key), *accepted):
            yield span, FULL_CREDIT, ()
        rules: dict[Rational, str] = {}
        for each in reversed(references):
            rules |= self._get_partial_credit_accuracy(each).list_partial_credit_values(each)
        partial_spans = [
            (Span(value, value), rule)
            for value, rule in rules.items()
            if not any(span.contains(value) for span in accepted)
        ]
        if factor := self._get_percent_factor():
            rule = self._get_percent_rule()
            partial_spans += [(Span(low / factor, high / factor), rule) for low, high in accepted]
        for span, rule in partial_spans:
            yield span, HALF_CREDIT, self._make_mark(Verdict.PARTIAL, HALF_CREDIT, rule).message
        for mistake in sorted(self._list_mistakes(), key=lambda each: -each.credit):
            explanation = mistake.render_explanation()
            values = (to_plain_number(each, self.formula) for each in mistake.accepted_values)
            for value in dict.fromkeys(values):
                if value is UNDEFINED:
                    yield None, mistake.credit, explanation
                    continue
                for span in self._get_accuracy_at(value).list_accepted_spans([value]):
                    yield span, mistake.credit, explanation

    # Drawing

    def find_rejection_reason(self, *, may_be_undefined: bool) -> Message | None:
        if self.value is UNDEFINED and may_be_undefined:
            return None
        return self.precision.find_rejection_reason(self.value)

    def find_mistake_collision(self) -> Message | None:
        """Name a listed mistake that is too close to the key. The test uses the widened accuracy,
        and decides which variants a seed draws."""
        precision, earns_credit = self.precision, None
        for mistake, value in self.iter_mistakes():
            earns_credit = earns_credit or self._make_credit_test(self.accuracy.widen())
            roundings = [value]
            if value is not UNDEFINED and not precision.is_fraction:
                count = self._get_accuracy_at(value).decimal_places
                minimum = precision.percent_shift
                if precision.significant:
                    minimum = -get_decimal_exponent(value)
                roundings = [round_decimal(value, n) for n in (count, count - 1) if n >= minimum]
            if any(map(earns_credit, roundings)):
                return Message("rejection.mistake_collision", mistake=mistake.text)
        return None

    def _make_credit_test(self, accuracy: Accuracy) -> Callable[[PlainNumber], bool]:
        """Return a test of whether a value, typed as a bare number, is correct or partial."""
        references, factor = list(self.iter_accepted_values()), self._get_percent_factor()
        spans = accuracy.list_accepted_spans(references)

        def earns_credit(value: PlainNumber) -> bool:
            if value is UNDEFINED or self.value is UNDEFINED:
                return value is self.value
            meanings = (value, value * factor) if factor else (value,)
            return any(span.contains(each) for span in spans for each in meanings) or any(
                accuracy.find_partial_credit_rule(value, each) for each in references
            )

        return earns_credit

    # Marking

    def mark_answer(self, answer: ParsedNumber) -> Mark:
        marks = [self._mark_value(value, answer) for value in self._list_meanings(answer)]
        if answer.converted_digits and all(mark.credit < FULL_CREDIT for mark in marks):
            marks += self._iter_converted_marks(answer)
        mark = max(marks, key=_rank_mark)
        return cap_at_half_credit(mark, "undone") if answer.is_unevaluated else mark

    def mark_chain(
        self,
        chain: Sequence[ParsedNumber],
        mark_member: Callable[[ParsedNumber], Mark] | None = None,
    ) -> Mark:
        """Return the best mark among the members that the rest of `chain` equals or rounds."""
        mark_member = mark_member or self.mark_answer
        final = mark_member(chain[-1])
        if len(chain) == 1 or chain[-1].has_other_dimension:
            return final
        if final.credit and self.accuracy.is_exact and is_misrounded(chain):
            return make_review_mark("disagree", final.language)
        members = list_valid_members(chain, is_percent_box=self.precision.percent)
        best = max([final, *map(mark_member, members)], key=_rank_mark)
        # Later parts are computed from the last value that the student wrote.
        return final if best is final else replace(best, carried_values=final.carried_values)

    def _list_meanings(self, answer: ParsedNumber) -> Sequence[PlainNumber]:
        """In a percent box a numeral is a percentage; a fraction may be the proportion too."""
        value, key = answer.value, self.value
        if value is UNDEFINED or answer.has_percent or not self.precision.percent:
            return [value]
        if answer.last_digit is not None or key is UNDEFINED:
            return [value / 100]
        return sorted((value, value / 100), key=lambda meaning: abs(meaning - key))

    def _iter_converted_marks(self, answer: ParsedNumber) -> Iterator[Mark]:
        """A numeral in another unit stands for the results that round to it in that unit."""
        value, step, digit_count = answer.value, answer.last_digit, answer.converted_digits
        if value is UNDEFINED or step is None or not self.accuracy.is_rounding:
            return
        results = list(self.iter_accepted_values())
        results += [result for _, result in self.iter_mistakes() if result is not UNDEFINED]
        if follow_through := self._find_follow_through(value):
            results.append(follow_through[0])
        for result in results:
            accuracy = self._get_accuracy_at(result)
            decimal_places = accuracy.decimal_places
            rounded = round_decimal(result, decimal_places)
            if min(abs(value - result), abs(value - rounded)) > step / 2:
                continue
            mark = replace(
                self._mark_value(result, answer), carried_values=self._make_carried_values(value)
            )
            has_all_digits = digit_count > get_decimal_exponent(result) + decimal_places
            if has_all_digits and step < get_decimal_step(decimal_places - 1):
                yield mark
            elif digit_count > 1 and not accuracy.is_too_coarse(step, result):
                yield cap_at_half_credit(mark, "rounded_early")

    def _mark_value(self, value: PlainNumber, answer: ParsedNumber) -> Mark:
        """Apply the rules to one meaning `value` of `answer`, in the order of the manual."""
        if value is UNDEFINED:
            if self.value is UNDEFINED:
                return self._make_mark(Verdict.CORRECT, FULL_CREDIT, "correct")
            return self._mark_incorrect(value)
        references = []
        for reference in self.iter_accepted_values():
            if self.accuracy.accepts(value, reference):
                return self._make_mark(Verdict.CORRECT, FULL_CREDIT, "correct", value)
            references.append(reference)
        follow_through_mark = self._mark_follow_through(value)
        if follow_through_mark and follow_through_mark.verdict is Verdict.FOLLOW_THROUGH:
            return follow_through_mark
        if not self.precision.significant and _is_order_of_magnitude(value, answer.last_digit):
            references = []
        for reference in references:
            accuracy = self._get_partial_credit_accuracy(reference)
            if rule := accuracy.find_partial_credit_rule(value, reference):
                return self._make_mark(Verdict.PARTIAL, HALF_CREDIT, rule, value)
        if follow_through_mark:
            return follow_through_mark
        is_bare_numeral = answer.last_digit is not None and not answer.has_percent
        if is_bare_numeral and (factor := self._get_percent_factor()):
            meaning, rule = value * factor, self._get_percent_rule()
            if any(self.accuracy.accepts(meaning, reference) for reference in references):
                return self._make_mark(Verdict.PARTIAL, HALF_CREDIT, rule, meaning)
        return self._mark_incorrect(value)

    def _mark_follow_through(self, value: Rational) -> Mark | None:
        """Mark `value` against the follow-through result, or return None if they are unrelated.
        A listed mistake takes precedence over every match but the correctly rounded result."""
        if (follow_through := self._find_follow_through(value)) is None:
            return None
        result, (low, high), accuracy = follow_through
        mark = self._make_mark(Verdict.FOLLOW_THROUGH, FULL_CREDIT, "follow_through", value)
        if accuracy.accepts(value, result):
            return mark
        if not accuracy.accepts(value, min(max(value, low), high)):
            if not (rule := accuracy.find_partial_credit_rule(value, result)):
                return None
            mark = cap_at_half_credit(mark, rule)
        carried_mistakes = _list_real_mistakes(self.context.iter_carried_mistakes(self.formula))
        return self._match_mistake(value, self._list_mistakes() + carried_mistakes) or mark

    def _find_follow_through(self, value: Rational) -> tuple[Rational, Span, Accuracy] | None:
        """Return the follow-through result, its bounds and its accuracy, if `value` may use it."""
        if not self.allows_follow_through:
            return None
        carried = self.context.compute_follow_through(self.formula)
        if not carried or is_nonreal(carried.result):
            return None
        if (result := to_plain_number(carried.result, self.formula)) is UNDEFINED:
            return None
        accuracy = self._get_accuracy_at(result)
        if self.value is UNDEFINED:
            accuracy = self.precision.get_accuracy(result)
        is_repetition = carried.repeats_wrong_answers(result, accuracy.margin)
        if is_repetition or carried.repeats_wrong_answers(value, Rational(0)):
            return None
        return result, Span(*carried.compute_bounds()), accuracy

    def _mark_incorrect(self, value: PlainNumber) -> Mark:
        if mark := self._match_mistake(value, self._list_mistakes()):
            return mark
        if self.allows_follow_through and self.context.awaits_review(self.formula):
            return self._make_mark(Verdict.REVIEW, NO_CREDIT, "review_earlier", value)
        return self._make_mark(Verdict.WRONG, NO_CREDIT, "wrong", value)

    def _match_mistake(self, value: PlainNumber, mistakes: list[EvaluatedMistake]) -> Mark | None:
        """Return the mark of the highest-credit one of `mistakes` that gives `value`, or None."""
        for mistake in sorted(mistakes, key=lambda each: -each.credit):
            references = (to_plain_number(each, self.formula) for each in mistake.accepted_values)
            if any(self._matches_reference(value, reference) for reference in references):
                mark = self._make_mark(Verdict.MISTAKE, mistake.credit, "mistake", value)
                explanation = mistake.render_explanation
                return replace(mark, render_explanation=explanation, detail=mistake.text)
        return None

    def _matches_reference(self, value: PlainNumber, reference: PlainNumber) -> bool:
        if value is UNDEFINED or reference is UNDEFINED:
            return value is reference
        return self._get_accuracy_at(reference).accepts(value, reference)

    def _make_mark(
        self, verdict: Verdict, credit: Rational, rule: str, value: PlainNumber = UNDEFINED
    ) -> Mark:
        return Mark(
            verdict,
            credit,
            rule,
            self.context.language,
            carried_values=self._make_carried_values(value),
        )

    def _make_carried_values(self, value: PlainNumber) -> tuple[tuple[Formula, Value], ...]:
        return () if value is UNDEFINED else ((self.formula, value),)
