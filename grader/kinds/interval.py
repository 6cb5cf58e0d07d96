"""The `interval` kind: a set of real numbers, such as the solutions of an inequation."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property, partial
from typing import Literal

from msgspec.structs import replace
from pydantic import Field as Described

from grader.errors import InputError
from grader.kinds.analysis.bounds import find_best_bound
from grader.kinds.analysis.inequation_steps import create_writer, iter_condition_steps
from grader.kinds.analysis.parts import STEP_DECIMAL_PLACES, OneVariablePart, wrap_condition
from grader.kinds.analysis.set_answer import MAX_BOUNDS, TypedSet, parse_set, rewrite_range
from grader.kinds.base.input_fields import Box, Key, Step
from grader.kinds.base.mark import FULL_CREDIT, HALF_CREDIT, Mark, Verdict, make_review_mark
from grader.kinds.base.matching import FULL_MATCH, NO_MATCH, Match, ValueMarker
from grader.kinds.base.part import FormulaRequirement, MarkingContext, StepMember
from grader.kinds.base.schema_types import FormulaField
from grader.kinds.numeric.scalars import format_scalar
from grader.kinds.parsing.number_sentence import parse_with_prompt_units
from grader.maths.formatting.numbers import Style
from grader.maths.formatting.sets import format_bound, format_set
from grader.maths.nodes import Call, Name, Operation
from grader.maths.numeric.extended import Infinity
from grader.maths.numeric.irrationals import Real
from grader.maths.numeric.rounding import get_decimal_step, round_decimal
from grader.maths.numeric.values import UNDEFINED, Value, approximate
from grader.maths.parsing.formula import Formula
from grader.maths.parsing.parser import AnswerParseError
from grader.maths.sets.conditions import convert_to_set, list_condition_variables
from grader.maths.sets.real_sets import (
    REAL_LINE,
    Bound,
    Condition,
    RealSet,
    combine_sets,
)
from grader.messages import Message
from grader.text.nodes import Math, Paragraph, RichText
from grader.text.phrases import format_phrase


def _prepare_formula(formula: Formula) -> Formula:
    """A name is left as it is, so that later parts follow through from its quantity."""
    return wrap_condition(formula) if isinstance(formula.tree, Operation) else formula


class IntervalPart(OneVariablePart):
    """A question answered by an interval, or by a union of intervals and points."""

    kind: Literal["interval"]
    formula: FormulaField = Described(
        alias="answer", description="A condition on a variable, or a set such as domain(f)."
    )

    @cached_property
    def requirement(self) -> FormulaRequirement:
        mistakes = [
            mistake.model_copy(update={"formula": _prepare_formula(mistake.formula)})
            for mistake in self.mistakes
        ]
        decimal_places = STEP_DECIMAL_PLACES if self.decimals is None else self.decimals
        return FormulaRequirement(_prepare_formula(self.formula), decimal_places, mistakes)

    @cached_property
    def bound_formulas(self) -> list[Formula]:
        """The bounds of `interval(a, b)` or `a <= x <= b`, which get their own steps."""
        match self.formula.tree:
            case Call("interval", bounds):
                pass
            case Operation("and", (Operation(_, (low, Name() as x)), Operation(_, (y, high)))) if (
                x == y
            ):
                bounds = (low, high)
            case _:
                bounds = ()
        return [replace(self.formula, tree=bound) for bound in bounds]

    def get_required_formulas(self) -> Sequence[FormulaRequirement]:
        return [self.requirement, *map(FormulaRequirement, self.bound_formulas)]

    def _get_window(self, context: MarkingContext, condition: Value | None) -> RealSet:
        if not isinstance(condition, Condition):
            return REAL_LINE
        return self.get_declared_set("".join(list_condition_variables(condition)), context)

    def _solve_value(self, context: MarkingContext, value: Value) -> RealSet:
        try:
            if isinstance(value, RealSet):
                return value
            return convert_to_set(value, self._get_window(context, value))
        except InputError as error:
            raise error.with_location(self.formula.location) from None

    def evaluate_answer(self, context: MarkingContext) -> RealSet:
        return self._solve_value(context, context.evaluate(self.requirement.formula))

    def build_field(self, context: MarkingContext) -> Box:
        language = context.language
        hints = format_phrase(language, "analysis.hint_set"), self.format_rounding_hint(language)
        return Box(" ".join(hints).strip(), wide=True)

    def _format_value(self, context: MarkingContext, style: Style, value: Value) -> str:
        language = context.language
        format_number = partial(
            format_bound, language=language, style=style, decimal_places=self.decimals
        )
        return format_set(self._solve_value(context, value), language, style, format_number)

    def format_key_text(self, context: MarkingContext) -> str:
        return self._format_value(context, "typed", self.evaluate_answer(context))

    def build_key(self, context: MarkingContext) -> Key:
        latex = self._format_value(context, "latex", self.evaluate_answer(context))
        return Key(
            typed=self.format_key_text(context),
            answer=(Paragraph((Math(latex),)),),
            steps=tuple(self._iter_steps(context)),
            pitfalls=self._create_marker(context).list_pitfalls(
                partial(self._format_value, context, "text"),
                partial(self._is_key, context),
                partial(self._format_value, context, "latex"),
            ),
        )

    def _iter_steps(self, context: MarkingContext) -> Iterator[Step]:
        language = context.language
        steps: list[Step] = []
        for formula in self.bound_formulas:
            if isinstance(value := context.evaluate(formula), Real):
                latex = format_bound(value, language, "latex", self.decimals)
                printed = (
                    value
                    if self.decimals is None
                    else round_decimal(approximate(value), self.decimals)
                )
                decimal_places = self.requirement.decimal_places or 0
                steps += context.build_steps(formula, decimal_places, [StepMember(latex, printed)])
        yield from (step for step in dict.fromkeys(steps) if step.members[1:])
        value = context.evaluate(self.requirement.formula)
        if condition := self.evaluate_answer(context).condition:
            yield from iter_condition_steps(
                condition, self._get_window(context, value), create_writer(context)
            )

    def _create_marker(self, context: MarkingContext) -> ValueMarker:
        return ValueMarker(self.requirement.formula, context, self.follow_through, self.decimals)

    def _is_key(self, context: MarkingContext, value: Value) -> bool:
        return self._format_value(context, "typed", value) == self.format_key_text(context)

    def find_rejection_reason(self, context: MarkingContext) -> Message | None:
        try:
            if context.evaluate(self.requirement.formula) is UNDEFINED:
                return Message("rejection.undefined_answer")
            bounds = self.evaluate_answer(context).list_bounds()
        except InputError as error:
            if error.code != "value.undefined":
                raise
            return Message("rejection.undefined_answer")
        texts = {format_bound(bound, "en", "typed", self.decimals) for bound in bounds}
        if len(texts) < len(bounds):
            return Message("rejection.close_members")
        if len(bounds) > MAX_BOUNDS // 2:
            return Message("rejection.too_many_members", maximum=MAX_BOUNDS // 2)
        return None

    def find_mistake_collision(self, context: MarkingContext) -> Message | None:
        return self._create_marker(context).find_mistake_collision(partial(self._is_key, context))

    def _rewrite_range(self, answer_text: str) -> str | None:
        """Return a range in words as an interval. It does not say whether its bounds are included,
        so it is read only if they are rounded to decimals."""
        return rewrite_range(answer_text) if self.decimals else None

    def _parse_answer(self, answer_text: str, context: MarkingContext) -> TypedSet:
        text = self._rewrite_range(answer_text) or answer_text
        return parse_with_prompt_units(lambda x: parse_set(x, context.language), text, context)

    def format_parsed_answer(self, answer_text: str, context: MarkingContext) -> RichText:
        language = context.language
        answer = self._parse_answer(answer_text, context)

        def format_number(bound: Bound) -> str:
            scalar = answer.find_scalar(bound)
            if scalar.tree is None:
                return format_bound(bound, language, "latex")
            return format_scalar(scalar, language, "latex")

        return (Paragraph((Math(format_set(answer.real_set, language, "latex", format_number)),)),)

    def mark_answer(self, answer_text: str, context: MarkingContext) -> Mark:
        """Mark the usual parse. In French {1,5} has one member, or two if a comma stands for a
        semicolon, so the answer goes to review if that earns more."""
        language = context.language
        try:
            answer = self._parse_answer(answer_text, context)
        except AnswerParseError as error:
            return make_review_mark(error.reason, language, error.detail)
        has_brackets = self._rewrite_range(answer_text) is None
        mark = self._mark_set(answer, context, has_brackets=has_brackets)
        if not mark.credit and any(scalar.is_ambiguous for scalar in answer.scalars):
            return make_review_mark("ambiguous", language)
        if mark.credit < FULL_CREDIT and language == "fr" and "," in answer_text:
            with suppress(AnswerParseError):
                other = parse_set(answer_text, language, splits_commas=True)
                if other != answer and self._mark_set(other, context).credit > mark.credit:
                    return make_review_mark("ambiguous", language)
        return mark

    def _accepts_any_brackets(self) -> bool:
        """Return whether the key is a rounded `interval(a, b)`, such as a confidence interval."""
        tree = self.formula.tree
        return bool(self.decimals) and isinstance(tree, Call) and tree.function == "interval"

    def _mark_set(
        self, answer: TypedSet, context: MarkingContext, *, has_brackets: bool = True
    ) -> Mark:
        ignores_brackets = not has_brackets or self._accepts_any_brackets()

        def match_value(expected: Value) -> Match:
            match = _match_set(answer, self._solve_value(context, expected), self.decimals)
            is_bracket_error = match.rule == "analysis.wrong_brackets"
            return FULL_MATCH if is_bracket_error and ignores_brackets else match

        mark = self._create_marker(context).mark_answer(match_value)
        if not answer.real_set.intervals or (mark.verdict is Verdict.CORRECT and not self.decimals):
            return mark
        return replace(mark, carried_values=((self.requirement.formula, answer.real_set),))


def _match_set(answer: TypedSet, key: RealSet, decimals: int | None) -> Match:
    """Compare the sets, once each typed bound is replaced by the bound of `key` that it means."""
    if answer.real_set == key and not answer.includes_infinity:
        return FULL_MATCH
    key_bounds, credits = key.list_bounds(), []

    def snap_bound(bound: Bound, direction: int) -> Bound:
        credit, index = find_best_bound(answer.find_scalar(bound), key_bounds, decimals)
        if credit < FULL_CREDIT and decimals is not None:
            for candidate, key_bound in enumerate(key_bounds):
                if bound == _round_outward(key_bound, decimals, direction):
                    credit, index = FULL_CREDIT, candidate
        credits.append(FULL_CREDIT if isinstance(bound, Infinity) else credit)
        return key_bounds[index] if credit else bound

    intervals = tuple(
        replace(each, low=snap_bound(each.low, -1), high=snap_bound(each.high, 1))
        for each in answer.real_set.intervals
    )
    if not all(credits):
        return NO_MATCH
    if (typed := RealSet(intervals)) == key:
        if min(credits, default=FULL_CREDIT) < FULL_CREDIT:
            rule = "analysis.not_exact" if decimals is None else "rounded_early"
            return Match(HALF_CREDIT, rule)
        return (
            Match(HALF_CREDIT, "analysis.closed_infinity")
            if answer.includes_infinity
            else FULL_MATCH
        )
    differences = combine_sets(lambda memberships: sum(memberships) == 1, typed, key).intervals
    has_length = any(not each.is_point for each in intervals)
    if has_length and typed != REAL_LINE and all(each.is_point for each in differences):
        return Match(HALF_CREDIT, "analysis.wrong_brackets")
    return NO_MATCH


def _round_outward(bound: Bound, decimals: int, direction: int) -> Bound:
    """Round down a lower bound and round up an upper one, as for a confidence interval."""
    if isinstance(bound, Infinity):
        return bound
    step = get_decimal_step(decimals) * direction
    return (approximate(bound) / step).ceil() * step
