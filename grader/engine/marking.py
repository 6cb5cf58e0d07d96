"""Marking a variant's parts in order, each with the student's earlier answers."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from grader.engine.follow_through.implicit_links import ImplicitLinker, may_have_implicit_links
from grader.engine.follow_through.implied_values import iter_implied_values
from grader.engine.marking_context import PartContext, PreviousAnswer
from grader.engine.repeated_answers import check_repetition
from grader.engine.variant import Variant
from grader.errors import InputError
from grader.kinds.base.mark import (
    FULL_CREDIT,
    NO_CREDIT,
    Mark,
    TableEntry,
    Verdict,
    make_review_mark,
)
from grader.kinds.base.part import FormulaRequirement, Part
from grader.kinds.parsing.ambiguity import iter_alternative_spellings
from grader.maths.nodes import GraphNode
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import Value
from grader.text.normalization import is_blank


class VariantMarker:
    """Marks one student's answers to one variant, and remembers them for follow-through."""

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.previous_answers: dict[GraphNode, PreviousAnswer] = {}
        self.answer_texts: dict[str, str] = {}
        self.marks: dict[str, Mark] = {}

    def create_context(self, name: str) -> PartContext:
        """Return the context of part `name` in which only the student's numbers are carried."""
        answers = {
            term: answer if isinstance(answer.value, Rational) else answer._replace(value=None)
            for term, answer in self.previous_answers.items()
        }
        return self._create_context(name, answers)

    def _create_context(
        self, name: str, answers: Mapping[GraphNode, PreviousAnswer]
    ) -> PartContext:
        context = self.variant.create_context(name, answers)
        context.collect_other_answers = partial(self._collect_other_answers, name)
        return context

    def _collect_other_answers(self, name: str) -> dict[GraphNode, Value]:
        """Return the values given in the earlier parts whose field is not that of part `name`."""
        field = self.variant.build_field(name)
        return {
            term: answer.value
            for other in self.marks
            if self.variant.build_field(other) != field
            for term, answer in self._collect_asked_answers(other).items()
            if answer.value is not None and answer.verdict is not Verdict.REVIEW
        }

    def _collect_asked_answers(self, name: str) -> dict[GraphNode, PreviousAnswer]:
        requirements = self.variant.exercise.parts[name].get_required_formulas()
        asked = [each for each in requirements if each.decimal_places is not None]
        return self._collect_answers(name, asked)

    def mark_answer(self, name: str, answer_text: str) -> Mark:
        """Mark part `name`. Later parts use the mark once `record_mark` has stored it."""
        exercise = self.variant.exercise
        self.answer_texts[name] = answer_text
        if is_blank(answer_text):
            return Mark(Verdict.BLANK, NO_CREDIT, "blank", exercise.language)
        part, context = exercise.parts[name], self.create_context(name)
        mark = _mark_in_context(part, answer_text, context)
        if mark.verdict is Verdict.CORRECT:
            return mark
        if mark.credit < FULL_CREDIT and mark.verdict is not Verdict.REVIEW:
            spellings = iter_alternative_spellings(answer_text, exercise.language)
            if part.has_value_boxes and any(
                part.mark_answer(text, context).credit > mark.credit for text in spellings
            ):
                return make_review_mark("ambiguous", exercise.language)
            mark = self._find_best_mark(name, mark)
        if mark.credit:
            return check_repetition(self.variant, name, mark, self.answer_texts, self.marks)
        return mark

    def _find_best_mark(self, name: str, mark: Mark) -> Mark:
        """Return the best of `mark` and of the marks of part `name` in the wider contexts."""
        part = self.variant.exercise.parts[name]
        # A formula may fail on a student's value, or give a value of another type.
        with suppress(InputError):
            for context in self._iter_wider_contexts(name):
                with suppress(InputError):
                    new_mark = _mark_in_context(part, self.answer_texts[name], context)
                    if new_mark.credit == FULL_CREDIT:
                        return new_mark
                    is_review = Verdict.REVIEW in (mark.verdict, new_mark.verdict)
                    if new_mark.verdict is Verdict.REVIEW or (
                        new_mark.credit > mark.credit and not is_review
                    ):
                        mark = new_mark
        return mark

    def _iter_wider_contexts(self, name: str) -> Iterator[PartContext]:
        """Yield the context that carries values of every type, then the one that also follows
        implicit links, then the one that also reads the student's tables. Each is omitted
        if it adds nothing."""
        values = [answer.value for answer in self.previous_answers.values()]
        if any(value is not None and not isinstance(value, Rational) for value in values):
            yield self._create_context(name, self.previous_answers)
        verdicts = {mark.verdict for mark in self.marks.values()} - {Verdict.CORRECT, Verdict.BLANK}
        has_links = verdicts and may_have_implicit_links(self.variant.exercise)
        if has_links and (context := self._create_linked_context(name)):
            yield context
        entries = [entry for mark in self.marks.values() for entry in mark.table_entries]
        if entries and (context := self._create_linked_context(name, entries)):
            yield context

    def _create_linked_context(
        self, name: str, entries: Sequence[TableEntry] = ()
    ) -> PartContext | None:
        variant, exercise = self.variant, self.variant.exercise
        answers: dict[GraphNode, PreviousAnswer] = {}
        repeated_terms: set[GraphNode] = set()
        field = variant.build_field(name)
        for other in self.marks:
            _merge_answers(answers, new_answers := self._collect_asked_answers(other))
            if variant.build_field(other) == field:
                repeated_terms |= new_answers.keys()
        implied_answers = {
            item_term: answer._replace(value=value)
            for term, answer in answers.items()
            for item_term, value in iter_implied_values(variant.scope, term, answer.value)
            if item_term not in answers or answers[item_term].value is None
        }
        answers |= implied_answers
        usable_values = {
            term: answer.value
            for term, answer in answers.items()
            if answer.value is not None or answer.verdict is Verdict.REVIEW
        }
        linker, linked_terms = ImplicitLinker(variant.scope, usable_values, entries), {}
        for requirement in exercise.parts[name].get_required_formulas():
            term = exercise.resolved_formulas[requirement.formula].term
            # The same question, asked twice, does not follow through from itself.
            linked_terms[term] = linker.link_answer(term, may_repeat=term not in repeated_terms)
        if not implied_answers and all(
            term is linked_term for term, linked_term in linked_terms.items()
        ):
            return None
        for term, value in linker.cell_values.items():
            answers[term] = PreviousAnswer(Verdict.WRONG, value, 0)
        return replace(self._create_context(name, answers), linked_terms=linked_terms)

    def _collect_answers(
        self, name: str, requirements: Sequence[FormulaRequirement]
    ) -> dict[GraphNode, PreviousAnswer]:
        mark, cell_marks = self.marks[name], {}
        for formula, cell in mark.cell_marks:
            # Once the teacher has marked the part, none of its cells awaits review.
            is_pending = cell.verdict is Verdict.REVIEW
            cell_marks[formula] = replace(cell, verdict=mark.verdict) if is_pending else cell
        context = self.variant.create_context(name)
        return context.collect_previous_answers(requirements, cell_marks, mark)

    def record_mark(self, name: str, mark: Mark) -> Mark:
        """Store and return the final `mark` of part `name`, for the parts after it."""
        self.marks[name] = mark
        if requirements := self.variant.exercise.reused_requirements[name]:
            _merge_answers(self.previous_answers, self._collect_answers(name, requirements))
        return mark


def _mark_in_context(part: Part, answer_text: str, context: PartContext) -> Mark:
    """Mark `answer_text`. If a follow-through value exceeded the work limit, the answer may equal
    it, so any mark but a correct one is replaced by a review."""
    mark = part.mark_answer(answer_text, context)
    if context.unevaluated_nodes and mark.verdict not in (Verdict.CORRECT, Verdict.REVIEW):
        return make_review_mark("follow_through_limit", context.language)
    return mark


def _merge_answers(
    answers: dict[GraphNode, PreviousAnswer], new_answers: Mapping[GraphNode, PreviousAnswer]
) -> None:
    """Add `new_answers` to `answers`. One that carries no value leaves an earlier value in place:
    the sign table of a wrong derivative may be right, and the derivative stays wrong."""
    for term, answer in new_answers.items():
        if answer.value is not None or term not in answers or answers[term].value is None:
            answers[term] = answer


def mark_variant(variant: Variant, answers: Mapping[str, str]) -> dict[str, Mark]:
    """Return the mark of every part, from `answers` by part name. A missing answer is blank."""
    marker = VariantMarker(variant)
    return {
        name: marker.record_mark(name, marker.mark_answer(name, answers.get(name, "")))
        for name in variant.exercise.parts
    }
