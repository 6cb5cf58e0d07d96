"""The `set` kind: any number of values, names or points, in any order."""

import re
from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import partial
from itertools import pairwise
from typing import Literal, TypeAlias

from msgspec.structs import replace

from grader.errors import InputError
from grader.kinds.algebra.components import Component, ComponentRules, parse_component
from grader.kinds.algebra.lists import ListPart, join_items, merge_steps
from grader.kinds.algebra.set_answer import is_symbol, parse_names, parse_points, preview_names
from grader.kinds.base.input_fields import Box, Key, Step
from grader.kinds.base.mark import FULL_CREDIT, NO_CREDIT, Mark, Verdict, make_review_mark
from grader.kinds.base.matching import FULL_MATCH, NO_MATCH, Match, make_review_match
from grader.kinds.base.part import MarkingContext, StepMember
from grader.kinds.numeric.marking import NumberMarker
from grader.kinds.numeric.preview import format_parsed_number
from grader.kinds.parsing.number_sentence import parse_with_prompt_units
from grader.kinds.parsing.set_members import split_set_members
from grader.kinds.steps.equations import list_condition_steps
from grader.kinds.steps.writer import StepWriter
from grader.maths.formatting.numbers import Style
from grader.maths.numeric.extended import Complex
from grader.maths.numeric.irrationals import Real
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import UNDEFINED, Value, approximate
from grader.maths.parsing.formula import Formula
from grader.maths.parsing.parser import AnswerParseError
from grader.maths.sets.real_sets import RealSet
from grader.messages import Message
from grader.text.nodes import Math, Paragraph, RichText, make_literal_text
from grader.text.phrases import format_phrase

MAX_MEMBERS = 20
_AMBIGUOUS_SPACE = re.compile(r"(?<=\d)\s+(?=[-−–+]\S|\d{3})")
_Member: TypeAlias = str | Component | tuple[Component, ...]


def _list_items(value: Value) -> tuple[Value, ...]:
    if isinstance(value, RealSet):
        if not all(interval.is_point for interval in value.intervals):
            raise InputError("algebra.infinite_set")
        return tuple(value.list_bounds())
    return value if isinstance(value, tuple) else (value,)


def _get_identity(value: Value) -> Hashable:
    """Return what two spellings of one member have in common."""
    if isinstance(value, tuple):
        return tuple(map(_get_identity, value))
    return approximate(value) if isinstance(value, Real | bool) else value


def _get_member_value(member: _Member) -> Value:
    if isinstance(member, tuple):
        return tuple(component.value for component in member)
    return member if isinstance(member, str) else member.value


def _list_coordinates(value: Value) -> tuple[Rational, ...] | None:
    """Return the numbers by which `value` is sorted, or None if it has a variable."""
    if isinstance(value, Real | bool):
        return approximate(value), Rational(0)
    if isinstance(value, Complex):
        return approximate(value.real), approximate(value.imag)
    is_point = isinstance(value, tuple) and all(isinstance(x, Real) for x in value)
    return tuple(map(approximate, _list_items(value))) if is_point else None


def _pair_members(keys: Sequence[Value], values: set[Value]) -> list[tuple[Value, Value]]:
    """Pair `keys` with as many `values`, in ascending order of their coordinates. Among points and
    complex numbers, which have no natural order, a right member is paired with itself."""
    typed = {x: value for value in values if (x := _list_coordinates(value))}
    exact = {x: key for key in keys if (x := _list_coordinates(key))}
    if not len(typed) == len(exact) == len(keys):
        return []
    is_real = all(isinstance(key, Real | bool) for key in keys)
    common = set() if is_real else typed.keys() & exact.keys()
    pairs = zip(sorted(exact.keys() - common), sorted(typed.keys() - common), strict=True)
    return [(exact[a], typed[b]) for a, b in pairs]


class SetPart(ListPart):
    """A question answered by any number of values, names or points, in any order."""

    kind: Literal["set"]

    def _create_rules(self, context: MarkingContext) -> ComponentRules:
        is_rounded = not self.form and (self.has_rounding_keys or self._has_real_members(context))
        return ComponentRules(self.precision, context, is_rounded, bool(self.form))

    def _list_candidates(self, context: MarkingContext) -> list[Value]:
        """Return the values among which the members are selected, which give their type."""
        return [x for each in self.formulas for x in _list_items(context.evaluate_source(each))]

    def _list_names(self, context: MarkingContext) -> list[str]:
        return [name for name in self._list_candidates(context) if isinstance(name, str)]

    def _has_real_members(self, context: MarkingContext) -> bool:
        candidates = self._list_candidates(context)
        return all(isinstance(each, Real | bool) or each is UNDEFINED for each in candidates)

    def _flatten_members(self, value: Value) -> list[Value]:
        """Return the members in `value`, to which each of `formulas` gave one or a list."""
        if len(self.formulas) == 1:
            return list(_list_items(value))
        return [member for item in _list_items(value) for member in _list_items(item)]

    def _list_members(self, value: Value) -> list[Value]:
        """Return the distinct defined members in `value`, in ascending order if they are real."""
        members = {_get_identity(x): x for x in self._flatten_members(value) if x is not UNDEFINED}
        if all(isinstance(member, Real | bool) for member in members.values()):
            return sorted(members.values(), key=approximate)
        return list(members.values())

    def evaluate_answer(self, context: MarkingContext) -> tuple[Value, ...]:
        return tuple(self._list_members(context.evaluate(self.formula)))

    def build_field(self, context: MarkingContext) -> Box:
        language = context.language
        if self._list_names(context):
            return Box(format_phrase(language, "algebra.hint_names"), wide=True)
        hints = [format_phrase(language, "marking.hint_set")]
        if self.form:
            hints.append(format_phrase(language, "algebra.hint_exact"))
        else:
            hints.append(self.precision.format_hint(language))
        return Box(" ".join(hints), wide=True)

    def _format_set(self, value: Value, context: MarkingContext, style: Style) -> str:
        language, rules = context.language, self._create_rules(context)
        texts = []
        for member in self._list_members(value):
            if isinstance(member, tuple):
                components = (rules.format_value(each, style) for each in member)
                texts.append(join_items(components, language, style))
            else:
                texts.append(
                    member if isinstance(member, str) else rules.format_value(member, style)
                )
        if style == "latex":
            return join_items(texts, language, style, "{}")
        separator = "; " if style == "typed" else format_phrase(language, "marking.separator")
        return separator.join(texts) or format_phrase(language, "marking.none")

    def format_key_text(self, context: MarkingContext) -> str:
        return self._format_set(context.evaluate(self.formula), context, "typed")

    def build_key(self, context: MarkingContext) -> Key:
        value, rules = context.evaluate(self.formula), self._create_rules(context)

        def format_latex(members: Value) -> str:
            is_text = (
                rules.is_rounded or self._list_names(context) or not self._list_members(members)
            )
            return "" if is_text else self._format_set(members, context, "latex")

        answer = make_literal_text(self._format_set(value, context, "text"))
        if latex := format_latex(value):
            answer = (Paragraph((Math(latex),)),)
        return Key(
            typed=self.format_key_text(context),
            answer=answer,
            steps=merge_steps(self._iter_steps(context, rules)),
            pitfalls=self.create_marker(context).list_pitfalls(
                lambda mistake: self._format_set(mistake, context, "text"),
                partial(self._is_key, context),
                format_latex,
            ),
        )

    def _iter_steps(self, context: MarkingContext, rules: ComponentRules) -> Iterator[Step]:
        for formula in self.formulas:
            if isinstance(value := context.evaluate(formula), str):
                continue
            if isinstance(value, RealSet):
                yield from list_condition_steps(StepWriter(context.language), value)
                continue
            if isinstance(value, tuple):
                yield from context.build_steps(formula, self.precision.decimal_places, [])
                continue
            if rules.is_rounded or value is UNDEFINED:
                marker = NumberMarker(formula, self.precision, context, allows_follow_through=False)
                yield from marker.build_key().steps
            else:
                result = StepMember(rules.format_value(value, "latex"), value)
                yield from context.build_steps(formula, self.precision.decimal_places, [result])

    def find_rejection_reason(self, context: MarkingContext) -> Message | None:
        value, names = context.evaluate(self.formula), self._list_names(context)
        if UNDEFINED in self._flatten_members(value) and not self.may_be_undefined:
            return Message("rejection.undefined_member")
        if len(members := self._list_members(value)) > MAX_MEMBERS:
            return Message("rejection.too_many_members", maximum=MAX_MEMBERS)
        if names and not all(isinstance(member, str) for member in members):
            raise InputError("algebra.mixed_members", self.formula.location)
        if self.form or not self._has_real_members(context):
            return None if self._is_key(context, value) else Message("rejection.too_complex")
        numbers, get_accuracy = list(map(approximate, members)), self.precision.get_accuracy
        if any(
            b - a <= get_accuracy(a).margin + get_accuracy(b).margin for a, b in pairwise(numbers)
        ):
            return Message("rejection.close_members")
        return next(filter(None, map(self.precision.find_rejection_reason, numbers)), None)

    def find_mistake_collision(self, context: MarkingContext) -> Message | None:
        if not self.mistakes:
            return None
        return self.create_marker(context).find_mistake_collision(partial(self._is_key, context))

    def _is_key(self, context: MarkingContext, value: Value) -> bool:
        """Return whether the set `value`, typed as the key would be, earns full credit."""
        try:
            members = self._parse_members(self._format_set(value, context, "typed"), context)
        except AnswerParseError:
            return False
        return self._match_set(members, context, context.evaluate(self.formula)).credit == 1

    def _parse_members(
        self, answer_text: str, context: MarkingContext, *, split_at_every_comma: bool = False
    ) -> Sequence[_Member]:
        parse = partial(self._parse_text, context, split_at_every_comma)
        return parse_with_prompt_units(parse, answer_text, context)

    def _parse_text(
        self, context: MarkingContext, split_at_every_comma: bool, answer_text: str
    ) -> Sequence[_Member]:
        language, candidates = context.language, self._list_candidates(context)
        if names := [name for name in candidates if isinstance(name, str)]:
            return parse_names(answer_text, names)
        variables = tuple(context.variables)
        if point := next((each for each in candidates if isinstance(each, tuple)), None):
            return parse_points(answer_text, language, variables, len(point))
        texts = split_set_members(answer_text, language, split_at_every_comma=split_at_every_comma)
        letters = () if self._has_real_members(context) else variables
        return [parse_component(text, language, letters) for text in texts]

    def format_parsed_answer(self, answer_text: str, context: MarkingContext) -> RichText:
        language, latex_texts = context.language, []
        texts: list[str] = []
        separator = format_phrase(language, "marking.separator")
        if names := self._list_names(context):
            return make_literal_text("{" + separator.join(preview_names(answer_text, names)) + "}")
        for member in (members := self._parse_members(answer_text, context)):
            if isinstance(member, tuple):
                components = (each.format_latex(language) for each in member)
                latex_texts.append(join_items(components, language, "latex"))
            elif isinstance(member, Component):
                texts += (format_parsed_number(each, language) for each in member.numbers[:1])
                latex_texts.append(member.format_latex(language))
        if len(texts) < len(members):
            return (Paragraph((Math(join_items(latex_texts, language, "latex", "{}")),)),)
        return make_literal_text("{" + separator.join(texts) + "}")

    def mark_answer(self, answer_text: str, context: MarkingContext) -> Mark:
        """Mark the usual parse. Each of `1,2`, `1 -2` and `1 200` may be one value or two, so the
        answer goes to review if the other parse earns more."""
        language = context.language
        mark = self._mark_members(answer_text, context)
        if mark.credit == FULL_CREDIT or ";" in answer_text:
            return mark
        split_text, space_count = _AMBIGUOUS_SPACE.subn(";", answer_text)
        if space_count and self._mark_members(split_text, context).credit > mark.credit:
            return make_review_mark("ambiguous", language)
        if "," not in answer_text:
            return mark
        split_mark = self._mark_members(answer_text, context, split_at_every_comma=True)
        is_unambiguous = language == "en" or mark.verdict is Verdict.REVIEW
        if split_mark.credit == FULL_CREDIT and is_unambiguous:
            return split_mark
        return make_review_mark("ambiguous", language) if split_mark.credit > mark.credit else mark

    def _mark_members(
        self, answer_text: str, context: MarkingContext, *, split_at_every_comma: bool = False
    ) -> Mark:
        try:
            members = self._parse_members(
                answer_text, context, split_at_every_comma=split_at_every_comma
            )
        except AnswerParseError as error:
            return make_review_mark(error.reason, context.language, error.detail)
        mark = self.create_marker(context).mark_answer(partial(self._match_set, members, context))
        if mark.verdict is Verdict.CORRECT:
            return mark
        has_complex = any(isinstance(x, Component) and x.complex_parts for x in members)
        if has_complex and self._has_real_members(context):
            # The question may not say whether complex solutions count.
            return (
                mark if mark.credit == FULL_CREDIT else make_review_mark("letters", mark.language)
            )
        return replace(mark, carried_values=tuple(self._carry_values(members, context).items()))

    def _carry_values(
        self, members: Sequence[_Member], context: MarkingContext
    ) -> Mapping[Formula, Value]:
        """Carry known names as they are. Pair numbers with the key's in ascending order, if their
        counts match."""
        values = set(map(_get_member_value, members))
        if names := self._list_names(context):
            is_carried = values and values <= set(names) and len(self.formulas) == 1
            return {self.formula: tuple(x for x in names if x in values)} if is_carried else {}
        keys = self.evaluate_answer(context)
        if len(values) != len(keys) or not (pairs := _pair_members(keys, values)):
            return {}
        replacements = {_get_identity(key): value for key, value in pairs}
        carried: dict[Formula, Value] = {}
        for formula in self.formulas:
            exact = context.evaluate(formula)
            items = tuple(replacements.get(_get_identity(x), x) for x in _list_items(exact))
            carried[formula] = items if isinstance(exact, tuple) else items[0]
        return carried

    def _match_set(
        self, members: Sequence[_Member], context: MarkingContext, expected: Value
    ) -> Match:
        """Score the share of `expected` that `members` match. Each member in excess of the size
        of the set cancels one match."""
        keys = self._list_members(expected)
        if not keys or not members:
            return NO_MATCH if keys or members else FULL_MATCH
        is_carried = expected is not context.evaluate(self.formula)
        if is_carried and self._repeats_wrong_answer(expected, context):
            return NO_MATCH
        rules = replace(self._create_rules(context), is_carried=is_carried)
        matched: dict[int, Match] = {}
        extra_values = set()
        for member in members:
            matches = [self._match_member(rules, member, key) for key in keys]
            index = max(range(len(keys)), key=lambda i: (matches[i].credit, i not in matched))
            if matches[index].credit:
                matched[index] = max(matches[index], matched.get(index, NO_MATCH))
            elif undecided := next((match for match in matches if match.needs_review), None):
                return undecided
            else:
                extra_values.add(_get_member_value(member))
        excess = max(0, len(matched) + len(extra_values) - len(keys))
        total = sum((match.credit for match in matched.values()), NO_CREDIT)
        credit = max(NO_CREDIT, total - excess) / len(keys)
        if not matched:
            return NO_MATCH
        if extra_values or len(matched) < len(keys):
            return Match(credit, "stray_values" if extra_values else "missing_values")
        return Match(credit, min(matched.values()).rule)

    def _repeats_wrong_answer(self, expected: Value, context: MarkingContext) -> bool:
        """Return whether `expected` is the follow-through, and a member only repeats an error."""
        carried = context.compute_follow_through(self.formula)
        if not carried or carried.result is not expected:
            return False
        numbers = [approximate(x) for x in self._list_members(expected) if isinstance(x, Real)]
        get_accuracy = self.precision.get_accuracy
        return any(carried.repeats_wrong_answers(x, get_accuracy(x).margin) for x in numbers)

    def _match_member(self, rules: ComponentRules, member: _Member, key: Value) -> Match:
        if isinstance(member, Component):
            return rules.match_component(member, key)
        if isinstance(member, tuple):
            if not isinstance(key, tuple) or len(key) != len(member):
                return NO_MATCH
            return min(map(rules.match_component, member, key))
        if member == key:
            return FULL_MATCH
        # A word that is not one of the names may be one of them, misspelt.
        is_known = is_symbol(member) or member in self._list_names(rules.context)
        return NO_MATCH if is_known else make_review_match("review_names")
