"""Rounding and formatting of the intermediate results that worked steps substitute."""

from collections.abc import Set

from msgspec import Struct

from grader.engine.steps.expansion import is_printable
from grader.engine.steps.formula import get_step_formula
from grader.kinds.base.part import FormulaRequirement, StepMember
from grader.kinds.steps.writer import StepWriter, make_latex_leaf
from grader.maths.evaluation.exact import Scope, compile_tree, is_given
from grader.maths.formatting.expressions import format_tree_latex
from grader.maths.formatting.numbers import (
    Language,
    format_decimal,
    format_trimmed_decimal,
    is_short_rational,
)
from grader.maths.nodes import Call, Constant, GraphNode, Node, Operation
from grader.maths.numeric.irrationals import Irrational
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.rounding import (
    count_exact_decimals,
    get_decimal_exponent,
    keeps_two_digits,
    round_decimal,
)
from grader.maths.numeric.values import UNDEFINED, Value, approximate
from grader.spec.exercise import Exercise

_MIN_INTERMEDIATE_PLACES = 2
_MAX_INTEGER_EXPONENT = 14
_MAX_SHORT_DECIMAL_PLACES = 6
_MAX_QUOTIENT_DECIMAL_PLACES = 4
_MAX_DENOMINATOR_DIGITS = 5
_MAX_GIVEN_EXTRA_PLACES = 12
_MAX_STATED_DENOMINATOR = 20
_MAX_LISTED_ITEMS = 12


def is_number(value: Value) -> bool:
    return isinstance(value, Rational | Irrational)


def round_intermediate(
    exercise: Exercise, term: GraphNode, value: Value, decimal_places: int
) -> tuple[Value, int]:
    """Round the `value` of `term` as a student would in a part that asks for `decimal_places`.

    Return the result and the number of decimals used. A given number is not rounded, nor is one
    that would keep a single significant digit.
    """
    requirement = exercise.requirements_by_term.get(term)
    if requirement and requirement.decimal_places is not None:
        decimal_places = requirement.decimal_places
    else:
        decimal_places = max(decimal_places, _MIN_INTERMEDIATE_PLACES)
    if is_given(term) or not is_number(value):
        return value, decimal_places
    if requirement and requirement.significant:
        decimal_places = requirement.significant - 1 - get_decimal_exponent(approximate(value))
    result = round_decimal(approximate(value), decimal_places)
    return (result if keeps_two_digits(result, decimal_places) else value), decimal_places


def format_quotient(tree: Node, scope: Scope, language: Language) -> str | None:
    """Return the LaTeX of a division with both operands evaluated, such as 45/55. Return None
    unless `tree` is a division of short decimals."""
    if not (isinstance(tree, Operation) and tree.operator == "/"):
        return None
    operands = [compile_tree(operand)(scope) for operand in tree.operands]
    if not all(_is_short_decimal(operand, _MAX_QUOTIENT_DECIMAL_PLACES) for operand in operands):
        return None
    quotient = Operation("/", tuple(map(Constant, operands)))
    return format_tree_latex(quotient, language, lambda reference: reference.label)


class OperandFormatter(Struct, frozen=True):
    """Formats the terms in `scope` for the steps towards `requirement`, which is rounded to
    `decimal_places`. The question prints the values of `stated_terms`."""

    exercise: Exercise
    scope: Scope
    requirement: FormulaRequirement
    stated_terms: Set[GraphNode]
    decimal_places: int
    writer: StepWriter

    @property
    def number_writer(self) -> StepWriter:
        """The writer of numbers, which are decimals on the way to a rounded result."""
        return self.writer if self.requirement.is_exact else StepWriter(self.writer.language, False)

    def is_stated(self, term: GraphNode) -> bool:
        """Return whether the question prints the exact value of `term`."""
        value = self.scope[term]
        if term not in self.stated_terms:
            return False
        is_simple = isinstance(value, Rational) and value.denominator < _MAX_STATED_DENOMINATOR
        return (
            is_simple or not is_number(value) or _is_short_decimal(value, _MAX_SHORT_DECIMAL_PLACES)
        )

    def stays_exact(self, term: GraphNode) -> bool:
        """Return whether `term` has a short exact form that is asked exactly, or leads to one."""
        value = self.scope[term]
        requirement = self.exercise.requirements_by_term.get(term, self.requirement)
        is_exact = self.requirement.is_exact or requirement.is_exact
        return is_exact and is_number(value) and is_printable(value)

    def get_decimal_places(self, term: GraphNode) -> int:
        """Return the decimals to print for `term`: enough for two significant digits."""
        return _extend_to_two_digits(self.scope[term], self._round_term(term)[1])

    def format_exact(self, value: Value) -> StepMember:
        writer = self.number_writer if is_number(value) else self.writer
        return StepMember(writer.format_value(value), value)

    def format_list(self, items: tuple[Value, ...]) -> list[StepMember]:
        """Format the list or matrix that ends a step. A long list, or one of words, is omitted."""
        if len(items) > _MAX_LISTED_ITEMS or any(isinstance(x, bool | str) for x in items):
            return []
        is_rounded = not self.requirement.is_exact and not all(
            _is_short_decimal(item, _MAX_QUOTIENT_DECIMAL_PLACES) for item in items
        )
        if not (is_rounded and all(map(is_number, items))):
            return [self.format_exact(items)] if is_printable(items) else []
        decimal_places = max(self.decimal_places, _MIN_INTERMEDIATE_PLACES) + 1
        members = [self.format_result(item, decimal_places) for item in items]
        tree = Call("list", tuple(make_latex_leaf(member.latex) for member in members))
        values = tuple(member.value for member in members)
        return [StepMember(self.writer.format_calculation(tree), values)]

    def format_result(self, value: Value, decimal_places: int) -> StepMember:
        """Format the rounded `value` that ends a step, without trailing zeros."""
        if value is UNDEFINED:
            return StepMember("", value)
        number = approximate(value)
        latex = format_trimmed_decimal(number, decimal_places, self.exercise.language, "latex")
        return StepMember(latex, round_decimal(number, decimal_places))

    def format_rounded(self, term: GraphNode) -> StepMember:
        """Format `term` as a student would round it."""
        value, decimal_places = self._round_term(term)
        if value == self.scope[term] or self.is_stated(term) or self.stays_exact(term):
            return self.format_precise(term, 0)
        latex = format_decimal(approximate(value), decimal_places, self.exercise.language, "latex")
        return StepMember(latex, value)

    def format_precise(self, term: GraphNode, extra_places: int) -> StepMember:
        """Format `term` as an exact decimal or fraction if that is short, and otherwise with
        `extra_places` more decimals than usual."""
        value, language = self.scope[term], self.exercise.language
        if isinstance(value, tuple):
            return StepMember("", value)  # A list is expanded into its items, never printed.
        if self.stays_exact(term):
            return self.format_exact(value)
        if quotient := self._format_integer_quotient(term):
            return StepMember(quotient, value)
        if not is_number(value) or (is_given(term) and not isinstance(value, Rational)):
            return self.format_exact(value)
        number = approximate(value)
        if _prints_exactly(number, extra_places, is_given_number=is_given(term)):
            return self.format_exact(number)
        decimal_places = self.get_decimal_places(term) + extra_places
        latex = format_decimal(number, decimal_places, language, "latex")
        return StepMember(latex, round_decimal(number, decimal_places))

    def _format_integer_quotient(self, term: GraphNode) -> str | None:
        """Return `term` as an unreduced quotient of integers if it is no short decimal, or None."""
        value, language = self.scope[term], self.exercise.language
        if not (isinstance(value, Rational) and term.tree):
            return None
        if _is_short_decimal(value, _MAX_SHORT_DECIMAL_PLACES):
            return None
        tree = get_step_formula(term.tree, self.scope).tree
        quotient = format_quotient(tree, self.scope, language)
        return quotient if quotient and "{,}" not in quotient and "." not in quotient else None

    def _round_term(self, term: GraphNode) -> tuple[Value, int]:
        """Apply `round_intermediate`, except that a term which no part asks for keeps two more
        significant figures than `requirement`, if that sets a number of them."""
        value, figure_count = self.scope[term], self.requirement.significant
        is_asked = term in self.exercise.requirements_by_term
        if not figure_count or is_asked or is_given(term) or not is_number(value):
            return round_intermediate(self.exercise, term, value, self.decimal_places)
        number = approximate(value)
        exponent = get_decimal_exponent(number)
        decimal_places = figure_count + 1 - exponent
        if exponent <= _MAX_INTEGER_EXPONENT:
            decimal_places = max(decimal_places, 0)
        return round_decimal(number, decimal_places), decimal_places


def _is_short_decimal(value: Value, max_places: int) -> bool:
    return isinstance(value, Rational) and count_exact_decimals(value, max_places) is not None


def _extend_to_two_digits(value: Value, decimal_places: int) -> int:
    """Return the least number of decimals, from `decimal_places`, that keeps two digits."""
    if value is not UNDEFINED and (number := approximate(value)):
        while not keeps_two_digits(number, decimal_places):
            decimal_places += 1
    return decimal_places


def _prints_exactly(number: Rational, extra_places: int, *, is_given_number: bool) -> bool:
    """Return whether the exact form of `number` is preferable to `extra_places` more decimals."""
    if is_given_number:
        max_places = _extend_to_two_digits(number, 0) + _MAX_GIVEN_EXTRA_PLACES
        if count_exact_decimals(number, max_places):
            return True
        digit_count = _MAX_DENOMINATOR_DIGITS
    else:
        digit_count = min(max(extra_places, 2), _MAX_DENOMINATOR_DIGITS)
    return is_short_rational(number) and (
        number.denominator < 10**digit_count or bool(count_exact_decimals(number))
    )
