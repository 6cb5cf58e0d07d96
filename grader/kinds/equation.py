"""The `equation` kind: an equation of a line, a plane or a curve."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property, partial, reduce
from typing import ClassVar, Literal, Self

from msgspec import Struct
from msgspec.structs import replace
from pydantic import Field as Described
from pydantic import model_validator

from grader.errors import InputError
from grader.kinds.algebra.components import NOT_EXACT, UNDECIDED
from grader.kinds.algebra.equation_answer import parse_equation
from grader.kinds.algebra.equations import (
    CARRIED_DECIMALS,
    EquationComparer,
    estimate_constant,
    find_affine_coefficients,
    find_carried_ratio,
    subtract_sides,
)
from grader.kinds.algebra.lists import merge_steps
from grader.kinds.base.input_fields import Box, Key, Step
from grader.kinds.base.mark import FULL_CREDIT, HALF_CREDIT, Mark, Verdict, make_review_mark
from grader.kinds.base.matching import FULL_MATCH, NO_MATCH, Match, ValueMarker
from grader.kinds.base.part import FormulaRequirement, MarkingContext, Part, StepMember
from grader.kinds.base.schema_types import (
    BooleanField,
    FormulaField,
    Mistake,
    make_validation_error,
)
from grader.kinds.base.variables import VariablesField
from grader.kinds.parsing.expression_answer import Chain
from grader.maths.equivalence.budget import MAX_ANSWER_WORK, Budget
from grader.maths.equivalence.comparison import Equivalence
from grader.maths.evaluation.arithmetic import convert_to_tree, divide, multiply, negate
from grader.maths.evaluation.exact import evaluate
from grader.maths.formatting.expressions import format_expression
from grader.maths.formatting.numbers import Style
from grader.maths.nodes import Call, Constant, Name, Node, Operation, walk
from grader.maths.numeric.domains import Domain
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.rounding import get_decimal_step, keeps_two_digits, round_decimal
from grader.maths.numeric.values import UNDEFINED, Expression, Value, approximate
from grader.maths.parsing.formula import Formula
from grader.maths.parsing.parser import AnswerParseError
from grader.maths.symbolic.expressions import (
    ZERO,
    build_operation,
    collect_variables,
    get_operands,
    substitute,
)
from grader.messages import Message
from grader.text.nodes import Math, Paragraph, RichText
from grader.text.phrases import format_phrase

_STEP_DECIMAL_PLACES = 3
_MAX_ROUNDED_DECIMALS = 12
_Sides = tuple[Node, Node]


def _list_sides(formula: Formula) -> Formula:
    """Return the formula that gives the two sides of the equation `formula` as a list."""
    if not (sides := get_operands(formula.tree, "==")):
        raise make_validation_error("algebra.not_an_equation", formula=formula.text)
    return replace(formula, tree=Call("list", sides))


def _convert_to_sides(value: Value) -> _Sides:
    assert isinstance(value, tuple)
    return convert_to_tree(value[0]), convert_to_tree(value[1])


class EquationPart(Part):
    """A question answered by an equation, which may be multiplied by any non-zero constant."""

    has_value_boxes: ClassVar[bool] = True

    kind: Literal["equation"]
    equation: FormulaField = Described(alias="answer", description="Two formulas joined by ==.")
    variables: VariablesField = Described(
        {}, description="Letters, with their domains if not real."
    )
    form: Literal["solved"] | None = Described(
        None, description="With solved, the left side must stand alone, or half the points go."
    )
    decimals: int | None = Described(
        None, ge=0, le=15, description="The rounding of the coefficients of a line or a plane."
    )
    mistakes: tuple[Mistake, ...] = ()
    follow_through: BooleanField = True

    @model_validator(mode="after")
    def _validate_equations(self) -> Self:
        for formula in (self.equation, *(mistake.formula for mistake in self.mistakes)):
            _list_sides(formula)
        return self

    @cached_property
    def formula(self) -> Formula:
        """The list of the two sides."""
        return _list_sides(self.equation)

    @cached_property
    def _sides(self) -> tuple[Formula, ...]:
        trees = get_operands(self.equation.tree, "==")
        return tuple(replace(self.equation, tree=tree) for tree in trees)

    @cached_property
    def _requirements(self) -> list[FormulaRequirement]:
        mistakes = [
            mistake.model_copy(update={"formula": _list_sides(mistake.formula)})
            for mistake in self.mistakes
        ]
        requirement = FormulaRequirement(
            self.formula,
            _STEP_DECIMAL_PLACES if self.decimals is None else self.decimals,
            is_exact=self.decimals is None,
        )
        sides = [replace(requirement, formula=side) for side in self._sides]
        if isinstance(self._sides[0].tree, Name) and self._sides[1].tree != ZERO:
            sides[0] = replace(sides[0], decimal_places=None)  # The y of y = … is not asked for.
        return [replace(requirement, mistakes=mistakes), *sides]

    def get_variables(self) -> Mapping[str, Domain]:
        return dict(self.variables.items())

    def get_required_formulas(self) -> Sequence[FormulaRequirement]:
        return self._requirements

    def evaluate_answer(self, context: MarkingContext) -> Value:
        return context.evaluate(self.formula)

    def _create_marker(self, context: MarkingContext) -> ValueMarker:
        return ValueMarker(self.formula, context, self.follow_through, self.decimals)

    def _evaluate_key(self, context: MarkingContext) -> _Sides:
        try:
            return _convert_to_sides(context.evaluate(self.formula))
        except InputError as error:
            raise error.with_location(self.equation.location) from None

    def build_field(self, context: MarkingContext) -> Box:
        language = context.language
        hint = format_phrase(language, "algebra.hint_equation")
        if self.form and isinstance(left := self._evaluate_key(context)[0], Name):
            hint = format_phrase(language, "algebra.hint_solved", name=left.name)
        if self.decimals is not None:
            name = "marking.hint_decimals" if self.decimals else "marking.hint_whole"
            hint += " " + format_phrase(language, name, count=self.decimals)
        return Box(hint, wide=True)

    def _simplify_side(self, side: Node, context: MarkingContext) -> Node:
        """Return `side` with its like terms collected if it is affine, and otherwise unchanged."""
        if (coefficients := find_affine_coefficients(side, evaluate)) is None:
            return context.restore_fractions(side)
        names = [name for name in (*context.variables, "") if name in coefficients]
        terms = [self._build_term(coefficients[name], name) for name in names]
        tree = reduce(partial(build_operation, "+"), terms) if terms else ZERO
        return context.restore_fractions(tree) if self.decimals is None else tree

    def _build_term(self, coefficient: Value, name: str) -> Node:
        if self.decimals is not None:
            coefficient = round_decimal(approximate(coefficient), self.decimals)
        tree = convert_to_tree(coefficient)
        return build_operation("*", tree, Name(name)) if name else tree

    def _format_equation(self, value: Value, context: MarkingContext, style: Style) -> str:
        if not isinstance(value, tuple) or UNDEFINED in value:
            return format_phrase(context.language, "marking.undefined")
        sides = (self._simplify_side(side, context) for side in _convert_to_sides(value))
        return " = ".join(format_expression(side, context.language, style) for side in sides)

    def format_key_text(self, context: MarkingContext) -> str:
        return self._format_equation(self.evaluate_answer(context), context, "typed")

    def build_key(self, context: MarkingContext) -> Key:
        latex = self._format_equation(self.evaluate_answer(context), context, "latex")
        is_free = not self.form and self.decimals is None
        return Key(
            typed=self.format_key_text(context),
            answer=(Paragraph((Math(latex),)),),
            steps=merge_steps(self._iter_steps(context)),
            accepted=format_phrase(context.language, "algebra.any_equation") if is_free else "",
            pitfalls=self._create_marker(context).list_pitfalls(
                lambda value: self._format_equation(value, context, "text"),
                partial(self._is_key, context),
                lambda value: self._format_equation(value, context, "latex"),
            ),
        )

    def _iter_steps(self, context: MarkingContext) -> Iterator[Step]:
        """Yield the steps of each side that is calculated. Those of y = … start with y."""
        key = self._evaluate_key(context)
        decimal_places = _STEP_DECIMAL_PLACES if self.decimals is None else self.decimals
        for formula, side in zip(self._sides, key, strict=True):
            if isinstance(formula.tree, Constant) or isinstance(side, Name):
                continue
            tree = self._simplify_side(side, context)
            value = Expression(tree) if collect_variables(tree) else context.evaluate(formula)
            result = StepMember(format_expression(tree, context.language, "latex"), value)
            *steps, last = context.build_steps(formula, decimal_places, [result]) or (Step(()),)
            if self.decimals is not None and len(last.members) > 1:
                is_rounded = find_affine_coefficients(tree, evaluate) != find_affine_coefficients(
                    side, evaluate
                )
                final = rf"\approx {result.latex}" if is_rounded else last.members[-1]
                last = replace(last, members=(*last.members[:-1], final))
            if isinstance(key[0], Name) and len(last.members) > 1:
                name = format_expression(key[0], context.language, "latex")
                last = replace(last, members=(name, f"= {last.members[0]}", *last.members[1:]))
            yield from (*steps, last) if last.members else steps

    def find_rejection_reason(self, context: MarkingContext) -> Message | None:
        if any(context.evaluate(side) is UNDEFINED for side in self._sides):
            return Message("rejection.undefined_answer")
        difference = subtract_sides(*self._evaluate_key(context))
        coefficients = find_affine_coefficients(difference, evaluate)
        if self.decimals is not None and coefficients is None:
            raise InputError("algebra.rounded_curve", self.equation.location)
        if not any(collect_variables(difference) if coefficients is None else coefficients):
            return Message("algebra.no_variable")
        is_correct = self._is_key(context, self.evaluate_answer(context))
        return None if is_correct else Message("rejection.too_complex")

    def find_mistake_collision(self, context: MarkingContext) -> Message | None:
        return self._create_marker(context).find_mistake_collision(partial(self._is_key, context))

    def _is_key(self, context: MarkingContext, value: Value) -> bool:
        """Return whether the equation `value`, typed as the key would be, matches the key."""
        with suppress(AnswerParseError):
            chain = self._parse_answer(self._format_equation(value, context, "typed"), context)[0]
            match = self._create_matcher(chain, context).match_value(self.evaluate_answer(context))
            return match.credit == FULL_CREDIT
        return False

    def _parse_answer(self, answer_text: str, context: MarkingContext) -> tuple[Chain, ...]:
        return parse_equation(answer_text, context.language, tuple(context.variables))

    def format_parsed_answer(self, answer_text: str, context: MarkingContext) -> RichText:
        members = self._parse_answer(answer_text, context)[0]
        latex = " = ".join(format_expression(each, context.language, "latex") for each in members)
        return (Paragraph((Math(latex),)),)

    def _create_matcher(self, chain: Chain, context: MarkingContext) -> "_EquationMatcher":
        domains = {**context.variables, **self.get_variables()}
        comparer = EquationComparer(domains, Budget(MAX_ANSWER_WORK))
        return _EquationMatcher(self, self._evaluate_key(context), chain, comparer)

    def mark_answer(self, answer_text: str, context: MarkingContext) -> Mark:
        try:
            chain, *other_chains = self._parse_answer(answer_text, context)
        except AnswerParseError as error:
            return make_review_mark(error.reason, context.language)
        marker, matcher = self._create_marker(context), self._create_matcher(chain, context)
        if not matcher.has_equal_members():
            return make_review_mark("disagree", context.language)
        if (mark := marker.mark_answer(matcher.match_value)).verdict is Verdict.CORRECT:
            return mark
        other_matchers = (replace(matcher, chain=other) for other in other_chains)
        if any(marker.mark_answer(m.match_value).credit > mark.credit for m in other_matchers):
            return make_review_mark("ambiguous", context.language)
        carried = matcher.list_carried_sides()
        return replace(mark, carried_values=tuple((self._sides[i], x) for i, x in carried))


class _EquationMatcher(Struct, frozen=True):
    """Compares one parse of an answer, `chain`, with the equations that `part` may expect."""

    part: EquationPart
    key: _Sides
    chain: Chain
    comparer: EquationComparer

    def _is_equivalent(self, answer: Node, key: Node) -> bool:
        return answer == key or self.comparer.compare_expressions(answer, key) is Equivalence.SAME

    def has_equal_members(self) -> bool:
        """Return whether `chain` only rewrites one side, as y = 2(x + 1) = 2x + 2 does."""
        first, last = self.chain[0], self.chain[-1]
        return all(
            self._is_equivalent(member, last) or self._is_equivalent(member, first)
            for member in self.chain[1:-1]
        )

    def match_value(self, expected: Value) -> Match:
        key = _convert_to_sides(expected)
        if len(self.chain) == 1:
            completions = ((key[0], self.chain[0]), (self.chain[0], ZERO))
            if any(self._match_sides(sides, key).credit for sides in completions):
                return Match(HALF_CREDIT, "algebra.not_equation")
            return NO_MATCH
        match = self._match_sides(sides := (self.chain[0], self.chain[-1]), key)
        if match.credit and self.part.form and not self._is_solved(sides, key[0]):
            return Match(HALF_CREDIT, "algebra.not_solved")
        return match

    def _is_solved(self, sides: _Sides, key_left: Node) -> bool:
        if isinstance(key_left, Name):
            return any(a == key_left and key_left not in walk(b) for a, b in (sides, sides[::-1]))
        return any(self._is_equivalent(side, key_left) for side in sides)

    def _match_sides(self, sides: _Sides, key: _Sides) -> Match:
        answer, difference = subtract_sides(*sides), subtract_sides(*key)
        equivalence = self.comparer.compare_equations(answer, difference)
        if equivalence is Equivalence.DIFFERENT:
            if key != self.key and find_carried_ratio(answer, difference):
                return FULL_MATCH
            return self._match_rounded(answer, difference, key[0])
        return FULL_MATCH if equivalence is Equivalence.SAME else UNDECIDED

    def _match_rounded(self, answer: Node, key: Node, key_left: Node) -> Match:
        """Compare the coefficients of two affine equations, as roundings of those of `key`."""
        if (found := find_affine_coefficients(answer, estimate_constant)) is None:
            return NO_MATCH
        if not (expected := find_affine_coefficients(key, evaluate)):
            return NO_MATCH
        name = key_left.name if isinstance(key_left, Name) else ""
        if name and name in found and name in expected:
            scale = divide(expected[name], found[name])
            found = {x: multiply(value, scale) for x, value in found.items()}
        zero, decimals = Rational(0), self.part.decimals
        pairs = [
            (approximate(found.get(x, zero)), approximate(expected.get(x, zero)))
            for x in found | expected
        ]
        if decimals is not None or key != subtract_sides(*self.key):
            # An irrational earlier answer is carried as a long decimal.
            margin = get_decimal_step(CARRIED_DECIMALS if decimals is None else decimals) / 2
            if not (pairs := [(a, b) for a, b in pairs if abs(a - b) > margin]):
                return FULL_MATCH
        if not all(_is_rounding(*pair) for pair in pairs):
            return NO_MATCH
        return NOT_EXACT if decimals is None else Match(HALF_CREDIT, "rounded_early")

    def list_carried_sides(self) -> list[tuple[int, Value]]:
        """Return the index and the student's value of the side of y = … or of … = 0 from which
        later parts follow through. It has the variables of the key's, and is no lone letter."""
        left, right, key = self.chain[0], self.chain[-1], self.key
        difference = left if len(self.chain) == 1 else subtract_sides(left, right)
        index, tree = 0, difference if key[1] == ZERO else None
        if isinstance(name := key[0], Name):
            coefficients = find_affine_coefficients(difference) or {}
            index, tree = 1, right if left == name or len(self.chain) == 1 else None
            if tree is None and (divisor := coefficients.get(name.name)):
                rest = substitute(difference, {name: ZERO})
                tree = Operation("/", (rest, convert_to_tree(negate(divisor))))
        variables = collect_variables(key[index])
        if tree is None or not variables or collect_variables(tree) != variables:
            return []
        return [] if isinstance(tree, Name) else [(index, Expression(tree))]


def _is_rounding(value: Rational, exact: Rational) -> bool:
    """Return whether `value` is `exact`, or is `exact` rounded to two or more digits."""
    return value == exact or any(
        value == round_decimal(exact, count) and keeps_two_digits(value, count)
        for count in range(1, _MAX_ROUNDED_DECIMALS)
    )
