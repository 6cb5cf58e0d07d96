"""The `vector` kind: a point, a vector or the solution of a system."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Literal

from msgspec.structs import replace
from pydantic import Field as Described

from grader.errors import InputError
from grader.kinds.algebra import families, properties
from grader.kinds.algebra.components import UNDECIDED, Component, ComponentRules, parse_component
from grader.kinds.algebra.lists import ListPart, join_items, merge_steps
from grader.kinds.algebra.vector_answer import MAX_COMPONENTS, ParsedVector, parse_vector
from grader.kinds.base.input_fields import Box, Key, Step
from grader.kinds.base.mark import FULL_CREDIT, NO_CREDIT, Mark, Verdict, make_review_mark
from grader.kinds.base.matching import FULL_MATCH, NO_MATCH, Match, ValueMarker
from grader.kinds.base.part import (
    CellMarkingContext,
    FormulaRequirement,
    MarkingContext,
    StepMember,
)
from grader.kinds.base.schema_types import BooleanField
from grader.kinds.base.variables import VariablesField
from grader.kinds.parsing.number_sentence import parse_with_prompt_units
from grader.maths.equivalence.comparison import Equivalence
from grader.maths.evaluation.arithmetic import convert_to_tree
from grader.maths.formatting.numbers import Style
from grader.maths.numeric.domains import Domain
from grader.maths.numeric.irrationals import Real
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.rounding import get_decimal_step
from grader.maths.numeric.values import UNDEFINED, Value, approximate
from grader.maths.parsing.formula import Formula
from grader.maths.parsing.parser import AnswerParseError
from grader.messages import Message
from grader.text.nodes import Math, Paragraph, RichText
from grader.text.phrases import format_phrase

_RELATIVE_ERROR = Rational(1, 10**30)
_FAMILY_MATCHES = {Equivalence.SAME: FULL_MATCH, Equivalence.DIFFERENT: NO_MATCH}
_Components = tuple[Component, ...]


def _list_components(value: Value) -> tuple[Value, ...]:
    """Return the items of a list, of a column or of a row, or raise `InputError`."""
    if isinstance(value, tuple) and all(isinstance(row, tuple) for row in value):
        rows = [row for row in value if isinstance(row, tuple)]
        if len(rows) == 1 or all(len(row) == 1 for row in rows):
            value = tuple(item for row in rows for item in row)
    if not isinstance(value, tuple) or not 2 <= len(value) <= MAX_COMPONENTS:
        raise InputError("algebra.not_a_vector", maximum=MAX_COMPONENTS)
    if any(isinstance(item, tuple | str) for item in value):
        raise InputError("algebra.not_a_vector", maximum=MAX_COMPONENTS)
    return value


class VectorPart(ListPart):
    """A question answered by values in order."""

    kind: Literal["vector"]
    variables: VariablesField = Described(
        {}, description="The unknowns in order, or the letters that the components may hold."
    )
    up_to_scale: BooleanField = Described(False, description="Any non-zero multiple is right.")
    arbitrary: families.ArbitraryField = Described((), description=families.DESCRIPTION)
    accept_if: properties.PropertyField | None = Described(None, description=properties.DESCRIPTION)

    def get_variables(self) -> Mapping[str, Domain]:
        return families.declare_variables(self.variables, self.arbitrary)

    def get_required_formulas(self) -> Sequence[FormulaRequirement]:
        requirements = list(super().get_required_formulas())
        if not self.has_rounding_keys:
            requirements = [replace(requirement, is_exact=True) for requirement in requirements]
        return requirements + (self.accept_if.list_requirements() if self.accept_if else [])

    def _create_rules(self, context: MarkingContext) -> ComponentRules:
        return ComponentRules(self.precision, context, self.has_rounding_keys, bool(self.form))

    def evaluate_answer(self, context: MarkingContext) -> tuple[Value, ...]:
        if (value := context.evaluate(self.formula)) is UNDEFINED:
            return (UNDEFINED, UNDEFINED)
        try:
            return _list_components(value)
        except InputError as error:
            raise error.with_location(self.formula.location) from None

    def build_field(self, context: MarkingContext) -> Box:
        language = context.language
        hints = [format_phrase(language, "algebra.hint_vector")]
        if self.has_rounding_keys:
            hints.append(self.precision.format_hint(language))
        elif self.form:
            hints.append(format_phrase(language, "algebra.hint_exact"))
        return Box(" ".join(hints), wide=True)

    def _format_vector(self, value: Value, context: MarkingContext, style: Style) -> str:
        rules, language = self._create_rules(context), context.language
        undefined = format_phrase(language, "marking.undefined")
        texts = (
            undefined if item is UNDEFINED else rules.format_value(item, style)
            for item in _list_components(value)
        )
        return join_items(texts, language, style)

    def format_key_text(self, context: MarkingContext) -> str:
        return self._format_vector(self.evaluate_answer(context), context, "typed")

    def build_key(self, context: MarkingContext) -> Key:
        language, components = context.language, self.evaluate_answer(context)
        key = Key(
            typed=self.format_key_text(context),
            answer=(Paragraph((Math(self._format_vector(components, context, "latex")),)),),
            steps=merge_steps(self._iter_steps(context)),
            accepted=format_phrase(language, "algebra.any_multiple") if self.up_to_scale else "",
            pitfalls=self.create_marker(context).list_pitfalls(
                lambda value: self._format_vector(value, context, "text"),
                partial(self._is_key, context),
                lambda value: self._format_vector(value, context, "latex"),
            ),
        )
        return properties.label_as_example(key, language) if self.accept_if else key

    def _iter_steps(self, context: MarkingContext) -> Iterator[Step]:
        rules, decimal_places = self._create_rules(context), self.precision.decimal_places

        for formula in self.formulas:
            if isinstance(value := context.evaluate(formula), tuple):
                latex = self._format_vector(value, context, "latex")
            else:
                latex = rules.format_value(value, "latex")
            result = StepMember(latex, rules.round_as_printed(value))
            yield from context.build_steps(formula, decimal_places, [result])

    def find_rejection_reason(self, context: MarkingContext) -> Message | None:
        if UNDEFINED in (key := self.evaluate_answer(context)):
            return Message("rejection.undefined_member")
        if self.up_to_scale and not all(isinstance(item, Real) for item in key):
            raise InputError("algebra.unreal_direction", self.formula.location)
        if self.up_to_scale and all(item == 0 for item in key):
            return Message("algebra.zero_direction")
        if self.accept_if and (reason := self.accept_if.find_rejection_reason(key, context)):
            return reason
        if self.has_rounding_keys:
            numbers = (approximate(item) for item in key if isinstance(item, Real))
            reasons = filter(None, map(self.precision.find_rejection_reason, numbers))
            if reason := next(reasons, None):
                return reason
        return None if self._is_key(context, key) else Message("rejection.too_complex")

    def find_mistake_collision(self, context: MarkingContext) -> Message | None:
        return self.create_marker(context).find_mistake_collision(partial(self._is_key, context))

    def _is_key(self, context: MarkingContext, value: Value) -> bool:
        """Return whether `value`, typed as the key would be, earns full credit."""
        try:
            vector = self._parse_answer(self._format_vector(value, context, "typed"), context)[0]
        except AnswerParseError:
            return False
        except InputError as error:
            raise error.with_location(self.formula.location) from None
        match = self._match_vector(vector.components, context, self.evaluate_answer(context))
        return match.credit == FULL_CREDIT

    def _parse_answer(self, answer_text: str, context: MarkingContext) -> Sequence[ParsedVector]:
        names = (*context.variables, *(families.USUAL_NAMES if self.arbitrary else ()))
        try:
            parse = partial(parse_vector, language=context.language, variables=names)
            return parse_with_prompt_units(parse, answer_text, context)
        except AnswerParseError as error:
            if error.reason in ("letters", "syntax"):
                raise AnswerParseError("vector") from None
            raise

    def format_parsed_answer(self, answer_text: str, context: MarkingContext) -> RichText:
        language = context.language
        components = next(self._iter_orders(self._parse_answer(answer_text, context)[0], context))
        latex = join_items((each.format_latex(language) for each in components), language, "latex")
        return (Paragraph((Math(latex),)),)

    def _iter_orders(self, vector: ParsedVector, context: MarkingContext) -> Iterator[_Components]:
        """Yield the components in the order that their labels give, or in each plausible one."""
        if not (labels := [label.replace("_", "") for label in vector.labels]):
            yield vector.components
            return
        components = dict(zip(labels, vector.components, strict=True))
        formula_texts = [formula.text.strip() for formula in self.formulas]
        for known_names in (formula_texts, self.variables, context.variables):
            names = [name.replace("_", "") for name in known_names]
            if len(order := [name for name in names if name in components]) == len(labels):
                yield tuple(components[name] for name in order)
                return
        is_conventional = re.fullmatch("x?y?z?|a?b?c?d?|(.)\\1+", _join_initials(labels))
        for order in [sorted(labels, key=str.lower), *([] if is_conventional else [labels])]:
            yield tuple(components[name] for name in order)

    def mark_answer(self, answer_text: str, context: CellMarkingContext) -> Mark:
        language, length = context.language, len(self.evaluate_answer(context))
        try:
            vectors = self._parse_answer(answer_text, context)
        except AnswerParseError as error:
            return make_review_mark(error.reason, language, error.detail)
        if vectors[0].is_in_basis:
            zeros = (parse_component("0", language),) * (length - len(vectors[0].components))
            vectors = [replace(vectors[0], components=vectors[0].components + zeros)]
        candidates = [
            components
            for vector in vectors
            if len(vector.components) == length
            for components in self._iter_orders(vector, context)
        ]
        if not candidates:
            return Mark(Verdict.WRONG, NO_CREDIT, "algebra.length", language, detail=str(length))
        mark, *others = (self._mark_components(each, context) for each in candidates)
        if any(other.credit != mark.credit for other in others):
            return make_review_mark("ambiguous", language)
        return mark

    def _mark_components(self, components: _Components, context: CellMarkingContext) -> Mark:
        marker, values = self.create_marker(context), tuple(each.value for each in components)

        def mark_against_key() -> Mark:
            match = partial(self._match_vector, components, context)
            is_carried = any(values) and not self.arbitrary  # Its letters may not be the key's.
            return marker.mark_answer(match, {self.formula: values} if is_carried else {})

        if not self.accept_if:
            mark = mark_against_key()
            if mark.verdict in (Verdict.WRONG, Verdict.PARTIAL) and not (
                self.up_to_scale or self.arbitrary
            ):
                return self._follow_between_components(mark, components, context)
            return mark
        return self.accept_if.mark_response(
            lambda: tuple(each.evaluate_exactly() for each in components), marker, mark_against_key
        )

    def _follow_between_components(
        self, mark: Mark, components: _Components, context: CellMarkingContext
    ) -> Mark:
        """Raise the credit of `mark` for the components that are computed from a wrong one."""
        if len(self.formulas) != len(components) or not self.follow_through:
            return mark
        rules = replace(self._create_rules(context), is_carried=True)

        def mark_each(source: MarkingContext) -> dict[Formula, Mark]:
            return {
                formula: ValueMarker(formula, source).mark_answer(
                    partial(rules.match_component, component), {formula: component.value}
                )
                for formula, component in zip(self.formulas, components, strict=True)
            }

        marks = mark_each(context.with_cell_marks(mark_each(context))).values()
        credit = sum((each.credit for each in marks), NO_CREDIT) / len(marks)
        if not mark.credit < credit < FULL_CREDIT:
            return mark
        return replace(mark, verdict=Verdict.PARTIAL, credit=credit, rule="algebra.some_components")

    def _match_vector(
        self, components: _Components, context: MarkingContext, expected: Value
    ) -> Match:
        if len(items := _list_components(expected)) != len(components):
            return NO_MATCH
        if self.arbitrary:
            trees = [each.trees[0] for each in components], [*map(convert_to_tree, items)]
            result = families.compare_families(*trees, context.variables, self.arbitrary)
            return _FAMILY_MATCHES.get(result, UNDECIDED)
        if self.up_to_scale:
            return FULL_MATCH if self._is_multiple(components, items) else NO_MATCH
        is_carried = items is not context.evaluate(self.formula)
        rules = replace(self._create_rules(context), is_carried=is_carried)
        matches = list(map(rules.match_component, components, items))
        if undecided := next((match for match in matches if match.needs_review), None):
            return undecided
        worst = min(matches)
        credit = sum((match.credit for match in matches), NO_CREDIT) / len(matches)
        return Match(
            credit, "algebra.some_components" if credit and not worst.credit else worst.rule
        )

    def _is_multiple(self, components: _Components, items: Sequence[Value]) -> bool:
        """Return whether one non-zero factor takes `items` to `components`. A decimal may be
        rounded if it has the decimals that the part asks for, and two significant digits."""
        lows, highs = [], []
        for component, item in zip(components, map(approximate, items), strict=True):
            value = approximate(component.value)
            margin = abs(value) * _RELATIVE_ERROR
            step = component.numbers[0].last_digit if component.numbers else None
            is_precise = step and step <= get_decimal_step(self.precision.decimal_places)
            if step and is_precise and step < 1 and abs(value) >= 10 * step and not self.form:
                margin = step / 2
            if item:
                low, high = sorted(((value - margin) / item, (value + margin) / item))
                lows.append(low)
                highs.append(high)
            elif value:
                return False
        return bool(lows) and max(lows) <= min(highs) and any(lows)


def _join_initials(labels: Sequence[str]) -> str:
    return "".join(sorted(label[0].lower() for label in labels))
