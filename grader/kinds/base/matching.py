"""The order of the marking rules, for a kind that can compare an answer with any one value."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from grader.errors import InputError
from grader.kinds.base.input_fields import Pitfall
from grader.kinds.base.mark import (
    FULL_CREDIT,
    HALF_CREDIT,
    NO_CREDIT,
    Mark,
    Verdict,
    make_review_mark,
)
from grader.kinds.base.part import EvaluatedMistake, MarkingContext
from grader.maths.equivalence.budget import is_work_limit_error
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import UNDEFINED, Value
from grader.maths.parsing.formula import Formula
from grader.messages import Message
from grader.text.nodes import RichText


class Match(NamedTuple):
    """How well an answer matches one value. `rule` names the feedback if `credit` is not full."""

    credit: Rational
    rule: str
    needs_review: bool = False


FULL_MATCH, NO_MATCH = Match(FULL_CREDIT, "correct"), Match(NO_CREDIT, "wrong")
UNDONE = Match(HALF_CREDIT, "undone")
Matcher: TypeAlias = Callable[[Value], Match]


def make_review_match(rule: str) -> Match:
    """Return the result of a comparison that could not be decided."""
    return Match(NO_CREDIT, rule, needs_review=True)


def _try_match(match: Matcher, value: Value) -> Match:
    """A mistake, or a student's earlier answer, may give a `value` of the wrong type, or one
    that exceeds the work limit."""
    try:
        return NO_MATCH if value is UNDEFINED else match(value)
    except InputError as error:
        is_undecided = is_work_limit_error(error)
        return make_review_match("review_follow_through_limit") if is_undecided else NO_MATCH


class ValueMarker(Struct, frozen=True):
    """Marks answers against the value of `formula`, its follow-through and its mistakes.

    Intermediate results may be rounded to `decimal_places`, unless that is None."""

    formula: Formula
    context: MarkingContext
    allows_follow_through: bool = True
    decimal_places: int | None = None

    def mark_answer(
        self, match: Matcher, carried_values: Mapping[Formula, Value] | None = None
    ) -> Mark:
        """Mark the answer that `match` compares. Later parts follow from `carried_values`."""
        mark = self._apply_rules(match)
        if not carried_values:
            return mark
        return replace(mark, carried_values=tuple(carried_values.items()))

    def _apply_rules(self, match: Matcher) -> Mark:
        language, results = self.context.language, []
        for verdict, value in self._iter_targets():
            if (result := _try_match(match, value)).credit == FULL_CREDIT:
                return Mark(verdict, FULL_CREDIT, verdict.value, language)
            results.append(result)
        if undecided := next((result for result in results if result.needs_review), None):
            return Mark(Verdict.REVIEW, NO_CREDIT, undecided.rule, language)
        credit, rule, _ = max(results, key=lambda result: result.credit)
        if mistake := self._find_mistake(match):
            explain = mistake.render_explanation
            if credit > mistake.credit:
                return Mark(Verdict.PARTIAL, credit, rule, language, explain)
            return Mark(Verdict.MISTAKE, mistake.credit, "mistake", language, explain, mistake.text)
        if self.allows_follow_through and self.context.awaits_review(self.formula):
            return make_review_mark("earlier", language)
        return Mark(Verdict.PARTIAL if credit else Verdict.WRONG, credit, rule, language)

    def _iter_targets(self) -> Iterator[tuple[Verdict, Value]]:
        """Yield each value that earns full credit, with its verdict."""
        context, formula = self.context, self.formula
        yield Verdict.CORRECT, (key := context.evaluate(formula))
        if self.decimal_places is None:
            values = iter([context.evaluate_with_student_answers(formula)])
        else:
            values = context.iter_accepted_values(formula, self.decimal_places)
        yield from ((Verdict.CORRECT, value) for value in values if value is not key)
        carried = context.compute_follow_through(formula) if self.allows_follow_through else None
        if carried and not carried.is_repetition:
            yield Verdict.FOLLOW_THROUGH, carried.result

    def _iter_mistakes(self) -> Iterator[EvaluatedMistake]:
        return self.context.iter_mistakes(self.formula, self.decimal_places or 0)

    def _find_mistake(self, match: Matcher) -> EvaluatedMistake | None:
        """Return the listed mistake with the highest credit that gives the answer, or None."""
        for mistake in sorted(self._iter_mistakes(), key=lambda each: -each.credit):
            values = mistake.accepted_values
            candidates = [next(values)] if self.decimal_places is None else values
            if any(_try_match(match, value).credit == FULL_CREDIT for value in candidates):
                return mistake
        return None

    def _iter_mistake_values(self) -> Iterator[tuple[EvaluatedMistake, Value]]:
        for mistake in self._iter_mistakes():
            if (value := next(mistake.accepted_values)) is not UNDEFINED:
                yield mistake, value

    def list_pitfalls(
        self,
        format_value: Callable[[Value], str],
        is_key: Callable[[Value], bool],
        format_latex: Callable[[Value], str] = lambda _: "",
        draw_value: Callable[[Value], RichText] = lambda _: (),
    ) -> tuple[Pitfall, ...]:
        """Return the listed mistakes for the key, except those whose value satisfies `is_key`."""
        return tuple(
            Pitfall(
                format_value(value),
                mistake.render_explanation(),
                mistake.credit,
                format_latex(value),
                draw_value(value),
            )
            for mistake, value in self._iter_mistake_values()
            if not is_key(value)
        )

    def find_mistake_collision(self, is_key: Callable[[Value], bool]) -> Message | None:
        """Return a message naming a listed mistake whose value satisfies `is_key`, or None."""
        for mistake, value in self._iter_mistake_values():
            if is_key(value):
                return Message("rejection.mistake_collision", mistake=mistake.text)
        return None
