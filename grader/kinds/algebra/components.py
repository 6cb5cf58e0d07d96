"""One component of a vector or member of a set: a real or complex number, or an expression."""

import re
from contextlib import suppress

from msgspec import Struct

from grader.errors import LimitExceededError
from grader.kinds.base.mark import HALF_CREDIT
from grader.kinds.base.matching import FULL_MATCH, NO_MATCH, UNDONE, Match, make_review_match
from grader.kinds.base.part import MarkingContext
from grader.kinds.numeric.precision import Precision
from grader.kinds.numeric.scalars import (
    Scalar,
    ScalarMatch,
    compare_scalar,
    format_key_value,
    parse_exact_number,
)
from grader.kinds.parsing.chains import list_valid_members
from grader.kinds.parsing.expression_answer import parse_expression
from grader.kinds.parsing.number_answer import ParsedNumber, parse_number_chain
from grader.maths.equivalence.budget import MAX_ANSWER_WORK, Budget
from grader.maths.equivalence.comparison import Equivalence, check_equivalence
from grader.maths.evaluation.arithmetic import convert_to_tree, evaluate_at
from grader.maths.evaluation.complex_estimation import estimate_complex
from grader.maths.formatting.expressions import format_exact, format_expression
from grader.maths.formatting.numbers import Language, Style
from grader.maths.nodes import Constant, Node
from grader.maths.numeric.extended import Complex, make_complex
from grader.maths.numeric.irrationals import Real
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.rounding import count_exact_decimals, get_decimal_step, round_decimal
from grader.maths.numeric.values import UNDEFINED, Expression, Value, approximate
from grader.maths.parsing.parser import AnswerParseError
from grader.maths.symbolic.expressions import collect_variables

NOT_EXACT = Match(HALF_CREDIT, "algebra.not_exact")
UNDECIDED = make_review_match("expression.review_undecided")
_ZERO = Rational(0)
_IMAGINARY_UNIT = Complex(_ZERO, Rational(1))
_AMBIGUOUS = make_review_match("review_ambiguous")


class Component(Struct, frozen=True):
    """A student's value. `trees` has its possible meanings, the usual one first. `numbers` is
    empty for an expression, and otherwise has the members of a chain, the last one first.
    A complex number has those of its real and imaginary parts in `complex_parts` instead."""

    trees: tuple[Node, ...]
    numbers: tuple[ParsedNumber, ...] = ()
    complex_parts: tuple[ParsedNumber, ...] = ()

    @property
    def value(self) -> Value:
        """The value from which later parts follow through."""
        if self.complex_parts:
            return make_complex(*(approximate(part.value) for part in self.complex_parts))
        return self.numbers[0].value if self.numbers else Expression(self.trees[0])

    def evaluate_exactly(self) -> Value:
        """Return the exact value, or raise `InputError` past a work limit."""
        if self.numbers and (self.numbers[0].last_digit or self.numbers[0].has_percent):
            return self.value
        return evaluate_at(self.trees[0], {"i": _IMAGINARY_UNIT} if self.complex_parts else {})

    def format_latex(self, language: Language) -> str:
        return format_expression(self.trees[0], language, "latex")


def parse_component(text: str, language: Language, variables: tuple[str, ...] = ()) -> Component:
    """Parse a real number, or else an expression in `variables`, or else a complex number. Raise
    `AnswerParseError`."""
    try:
        return _parse_number(text, language)
    except AnswerParseError:
        with suppress(AnswerParseError):
            chains = parse_expression(text, language, variables)
            if len(chains[0]) == 1 and collect_variables(chains[0][0]):
                return Component(tuple(chain[0] for chain in chains))
        if component := parse_complex(text, language):
            return component
        raise


def parse_complex(text: str, language: Language) -> Component | None:
    """Return the one complex number in `text`, or None."""
    with suppress(AnswerParseError, LimitExceededError):
        trees = [chain[-1] for chain in parse_expression(text, language, ("i",))]
        if collect_variables(trees[0]) and (parts := estimate_complex(trees[0])):
            has_decimals = re.search(r"\d[.,]\d", text)
            numbers = []
            for value, _ in parts:
                count = count_exact_decimals(value) if has_decimals else None
                last_digit = get_decimal_step(count) if count else None
                numbers.append(ParsedNumber(value, last_digit=last_digit))
            return Component(tuple(trees), complex_parts=tuple(numbers))
    return None


def _parse_number(text: str, language: Language) -> Component:
    try:
        chain = parse_number_chain(text, language)
    except AnswerParseError:
        chain = (parse_exact_number(text, lambda each: parse_number_chain(each, language)),)
    if (last := chain[-1]).value is UNDEFINED:
        raise AnswerParseError("no_value")
    numbers = (last, *list_valid_members(chain)) if chain[1:] else chain
    return Component((last.tree or Constant(last.value),), tuple(numbers))


class ComponentRules(Struct, frozen=True):
    """How a part prints and compares its components. They print exactly unless `is_rounded`, and
    only an exact value earns full credit if `is_exact`. With `is_carried`, the expected values
    may be computed from approximations of the student's earlier answers."""

    precision: Precision
    context: MarkingContext
    is_rounded: bool
    is_exact: bool
    is_carried: bool = False

    def format_value(self, value: Value, style: Style) -> str:
        language = self.context.language
        if isinstance(value, Expression):
            return format_expression(value.tree, language, style)
        if isinstance(value, Complex):
            rounded = self.round_as_printed(value)
            assert isinstance(rounded, Complex | Rational)
            return format_exact(rounded, language, style)
        has_decimals = self.context.restore_fractions(tree := Constant(value)) == tree
        if isinstance(value, Rational) and has_decimals and not self.is_rounded:
            return format_exact(value, language, style)
        if not (self.is_rounded and isinstance(value, Real)):
            return format_key_value(value, language, style)
        number = approximate(value)
        decimal_places = self.precision.get_accuracy(number).decimal_places
        return self.precision.format_value(number, decimal_places, language, style)

    def round_as_printed(self, value: Value) -> Value:
        if isinstance(value, tuple):
            return tuple(map(self.round_as_printed, value))
        if isinstance(value, Complex) and self.is_rounded:
            return make_complex(self._round_real(value.real), self._round_real(value.imag))
        return self._round_real(value) if self.is_rounded and isinstance(value, Real) else value

    def _round_real(self, value: Real) -> Rational:
        number = approximate(value)
        return round_decimal(number, self.precision.get_accuracy(number).decimal_places)

    def match_component(self, component: Component, expected: Value) -> Match:
        if expected is UNDEFINED:
            return NO_MATCH
        if component.complex_parts or isinstance(expected, Complex):
            return self._match_complex(component, expected)
        if isinstance(expected, Expression) or not component.numbers:
            return self._match_expression(component, convert_to_tree(expected))
        matches = (self._match_number(number, expected) for number in component.numbers)
        best = max(matches, key=lambda match: match.credit)
        return _AMBIGUOUS if not best.credit and component.numbers[0].is_ambiguous else best

    def _match_complex(self, component: Component, expected: Value) -> Match:
        if not component.complex_parts or isinstance(expected, Expression):
            return NO_MATCH
        keys = (
            (expected.real, expected.imag) if isinstance(expected, Complex) else (expected, _ZERO)
        )
        match = min(map(self._match_number, component.complex_parts, keys))
        return (
            _AMBIGUOUS if not match.credit and self._has_other_meaning(component, keys) else match
        )

    def _has_other_meaning(self, component: Component, keys: tuple[Value, Value]) -> bool:
        """Return whether an unusual parse of a complex `component`, as of 1/2i, equals `keys`."""
        with suppress(LimitExceededError):
            for parts in filter(None, map(estimate_complex, component.trees[1:])):
                if [value for value, _ in parts] == list(map(approximate, keys)):
                    return True
        return False

    def _match_expression(self, component: Component, expected: Node) -> Match:
        domains, budget = self.context.variables, Budget(MAX_ANSWER_WORK)
        usual, *others = (
            check_equivalence(tree, expected, domains, (), budget) for tree in component.trees
        )
        if usual is not Equivalence.DIFFERENT:
            return FULL_MATCH if usual is Equivalence.SAME else UNDECIDED
        return _AMBIGUOUS if Equivalence.SAME in others else NO_MATCH

    def _match_number(self, number: ParsedNumber, key: Value) -> Match:
        value = approximate(number.value)
        full_match = UNDONE if number.is_unevaluated else FULL_MATCH
        accuracy = self.precision.get_accuracy(exact := approximate(key))
        is_tiny = bool(exact) and not round_decimal(exact, accuracy.decimal_places)
        if self.is_exact or (is_tiny and not self.is_rounded):
            scalar = Scalar(value, number.tree, number.last_digit)
            result = compare_scalar(scalar, key, is_carried=self.is_carried)
            if result is ScalarMatch.EXACT:
                return full_match
            return NO_MATCH if result is ScalarMatch.DIFFERENT else NOT_EXACT
        if accuracy.accepts(value, exact):
            return full_match
        rule = accuracy.find_partial_credit_rule(value, exact)
        return Match(HALF_CREDIT, rule) if rule else NO_MATCH
