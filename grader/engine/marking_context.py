"""The engine's `MarkingContext`: a part's formulas on one variant, with the earlier answers."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from typing import NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from grader.engine.follow_through.implicit_links import ImplicitLinker
from grader.engine.follow_through.implied_values import find_source_list
from grader.engine.steps.builder import build_solution_steps
from grader.engine.steps.fractions import prefers_fractions
from grader.engine.steps.operands import round_intermediate
from grader.errors import InputError
from grader.kinds.base.input_fields import Step
from grader.kinds.base.mark import Mark, TableEntry, Verdict
from grader.kinds.base.part import (
    EvaluatedMistake,
    FollowThroughResult,
    FormulaRequirement,
    StepMember,
)
from grader.kinds.steps.writer import convert_to_fractions
from grader.maths.equivalence.budget import is_work_limit_error, limit_student_work
from grader.maths.evaluation.exact import Scope
from grader.maths.formatting.numbers import Language
from grader.maths.functions.statistics import require_list
from grader.maths.nodes import Constant, GraphNode, Node
from grader.maths.numeric.domains import Domain
from grader.maths.numeric.irrationals import Real
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.rounding import get_decimal_step
from grader.maths.numeric.values import UNDEFINED, Value, approximate
from grader.maths.parsing.formula import Formula
from grader.spec.exercise import Exercise
from grader.spec.name_resolution import ResolvedMistake
from grader.text.nodes import RichText
from grader.text.plain_text import format_plain_text
from grader.text.templating.template import Template

_ACCEPTABLE = (Verdict.CORRECT, Verdict.PARTIAL)
_ANSWERED = tuple(verdict for verdict in Verdict if verdict is not Verdict.BLANK)
_UNRELIABLE = (Verdict.WRONG, Verdict.REVIEW)


class PreviousAnswer(NamedTuple):
    """A student's earlier answer. `value` is None if it cannot be carried forward."""

    verdict: Verdict
    value: Value | None
    decimal_places: int


class PartContext(Struct):
    """Implements `CellMarkingContext`, which documents the public methods.

    `linked_terms` replaces the terms of some formulas when they follow through. `fixed_values`
    are inputs besides the parameters. `unevaluated_nodes` collects the terms whose evaluation on
    the student's values exceeded the work limit, and is shared with the derived contexts.
    `collect_other_answers` returns the values of the earlier parts that have another field."""

    exercise: Exercise
    scope: Scope
    part_name: str
    option_order: tuple[int, ...]
    previous_answers: Mapping[GraphNode, PreviousAnswer]
    linked_terms: Mapping[GraphNode, GraphNode] = {}
    fixed_values: Mapping[GraphNode, Value] = {}
    follow_through_cache: dict[GraphNode, FollowThroughResult | None] = field(default_factory=dict)
    unevaluated_nodes: list[GraphNode] = field(default_factory=list)
    collect_other_answers: Callable[[], Mapping[GraphNode, Value]] = dict

    @property
    def language(self) -> Language:
        return self.exercise.language

    @property
    def variables(self) -> Mapping[str, Domain]:
        return self.exercise.variables

    @property
    def prompts(self) -> Sequence[Template]:
        question = self.exercise.parts[self.part_name].ask
        return list(filter(None, (self.exercise.statement, question)))

    def list_prompt_values(self) -> Sequence[Value]:
        names = {name for prompt in self.prompts for name in prompt.names}
        return [self.scope[self.exercise.referenced_terms[name]] for name in sorted(names)]

    def with_cell_marks(self, marks: Mapping[Formula, Mark]) -> "PartContext":
        requirements = self.exercise.reused_requirements[self.part_name]
        answers = {**self.previous_answers, **self.collect_previous_answers(requirements, marks)}
        return replace(self, previous_answers=answers, follow_through_cache={})

    def collect_previous_answers(
        self,
        requirements: Iterable[FormulaRequirement],
        cell_marks: Mapping[Formula, Mark],
        part_mark: Mark | None = None,
    ) -> dict[GraphNode, PreviousAnswer]:
        """Return the answers to this part's `requirements`, from the mark of each cell, or else
        from `part_mark`. A number outside its quantity's range is not carried forward."""
        answers, part = {}, self.exercise.parts[self.part_name]
        for requirement in requirements:
            mark = cell_marks.get(requirement.formula, part_mark)
            if not mark or (verdict := mark.verdict) is Verdict.BLANK:
                continue
            resolved = self.exercise.resolved_formulas[requirement.formula]
            value, bounds = dict(mark.carried_values).get(requirement.formula), resolved.value_range
            if value is None and self._is_recomputed(resolved.term, verdict):
                continue
            if isinstance(value, Real) and bounds and not bounds[0] <= value <= bounds[1]:
                value = None
            if verdict is Verdict.PARTIAL and mark is part_mark and not part.get_number_formula():
                verdict = Verdict.WRONG  # Some of its members are wrong, and not only rounded.
            decimal_places = part.get_decimal_places(requirement, self)
            answers[resolved.term] = PreviousAnswer(verdict, value, decimal_places or 0)
        return answers

    def _is_recomputed(self, term: GraphNode, verdict: Verdict) -> bool:
        """Return whether `term`, whose answer carries no value, follows from the answers before
        it. Otherwise later parts use its exact value."""
        is_list = isinstance(self.scope[term], tuple)
        return verdict is Verdict.FOLLOW_THROUGH or (is_list and verdict is not Verdict.REVIEW)

    def render_text(
        self, template: Template | None, nodes: Mapping[str, GraphNode] | None = None
    ) -> RichText:
        """Render `template`, whose names stand for `nodes`, by default the exercise's."""
        if template is None:
            return ()
        nodes = self.exercise.referenced_terms if nodes is None else nodes
        if not template.names:
            return _render_static(template, self.language)
        values = tuple([self.scope[nodes[name]] for name in template.names])
        return _render_cached(template, Constant(values), self.language)

    def render_plain_text(self, template: Template) -> str:
        return _format_plain_text_cached(self.render_text(template))

    def _get_node(self, formula: Formula) -> GraphNode:
        return self.exercise.resolved_formulas[formula].term

    def evaluate(self, formula: Formula) -> Value:
        return self.scope[self.exercise.resolved_formulas[formula].term]

    def evaluate_source(self, formula: Formula) -> Value:
        return self.scope[find_source_list(self._get_node(formula))]

    def with_value(self, term: GraphNode, value: Value) -> "PartContext":
        scope = Scope({**self._get_inputs(), term: value})
        return replace(self, scope=scope, fixed_values={term: value}, follow_through_cache={})

    def _get_inputs(self) -> dict[GraphNode, Value]:
        terms = self.exercise.parameter_terms.values()
        return {**{term: self.scope[term] for term in terms}, **self.fixed_values}

    def get_label(self, formula: Formula) -> str:
        return self.exercise.resolved_formulas[formula].label

    def get_value_range(self, formula: Formula) -> tuple[Rational, Rational] | None:
        return self.exercise.resolved_formulas[formula].value_range

    def iter_accepted_values(self, formula: Formula, decimal_places: int) -> Iterator[Value]:
        return self._iter_values(self._get_node(formula), decimal_places)

    def _iter_values(self, node: GraphNode, decimal_places: int) -> Iterator[Value]:
        yield self.scope[node]
        if any(reference.target.tree is not None for reference in node.references):
            yield _try_evaluate(node, _RoundingScope(self.exercise, self.scope, decimal_places))
        if not self.previous_answers:
            return
        if (value := self._evaluate_with_acceptable_answers(node)) is not self.scope[node]:
            yield value

    def evaluate_with_student_answers(self, formula: Formula) -> Value:
        return self._evaluate_with_acceptable_answers(self._get_node(formula))

    def _evaluate_with_acceptable_answers(self, node: GraphNode) -> Value:
        values = _get_values(self._find_answers(node, _ACCEPTABLE))
        return self._reevaluate(node, values) if values else self.scope[node]

    def iter_mistakes(self, formula: Formula, decimal_places: int) -> Iterator[EvaluatedMistake]:
        for resolved in self.exercise.resolved_formulas[formula].mistakes:
            yield self._describe_mistake(resolved, self._iter_values(resolved.term, decimal_places))

    def iter_carried_mistakes(self, formula: Formula) -> Iterator[EvaluatedMistake]:
        for resolved in self.exercise.resolved_formulas[formula].mistakes:
            if follow_through := self._carry_forward(resolved.term):
                yield self._describe_mistake(resolved, iter([follow_through.result]))

    def _describe_mistake(
        self, resolved: ResolvedMistake, values: Iterator[Value]
    ) -> EvaluatedMistake:
        mistake = resolved.mistake
        render_explanation = partial(self.render_text, mistake.why, resolved.referenced_terms)
        return EvaluatedMistake(mistake.formula.text, values, render_explanation, mistake.credit)

    def compute_follow_through(self, formula: Formula) -> FollowThroughResult | None:
        return self._carry_forward(self._get_node(formula))

    def _carry_forward(self, node: GraphNode) -> FollowThroughResult | None:
        if node not in self.follow_through_cache:
            linked_node = self.linked_terms.get(node, node)
            self.follow_through_cache[node] = self._evaluate_follow_through(linked_node)
        return self.follow_through_cache[node]

    def _evaluate_follow_through(self, node: GraphNode) -> FollowThroughResult | None:
        answers = self._find_answers(node, _ANSWERED)
        values = _get_values(answers)
        verdicts = {answers[source].verdict for source in values}
        if verdicts <= {Verdict.CORRECT}:
            return None
        substitutions = {source: values.get(source, self.scope[source]) for source in answers}
        numbers = {source: x for source, x in values.items() if isinstance(x, Rational)}
        margins = {each: get_decimal_step(answers[each].decimal_places) / 2 for each in numbers}
        return FollowThroughResult(
            self._reevaluate(node, substitutions),
            partial(self._compute_bounds, node, substitutions, margins),
            (*numbers.values(), *_iter_repeated_items(values.values())),
            not verdicts.isdisjoint(_UNRELIABLE),
        )

    def _compute_bounds(
        self, node: GraphNode, values: dict[GraphNode, Value], margins: dict[GraphNode, Rational]
    ) -> tuple[Rational, Rational]:
        """Move each of `values` by its margin so as to raise the result, and then to lower it."""
        centre = approximate(self._reevaluate(node, values))

        def evaluate_shifted(shifts: Mapping[GraphNode, Rational]) -> Rational:
            shifted = {source: approximate(values[source]) + x for source, x in shifts.items()}
            result = self._reevaluate(node, values | shifted)
            return centre if result is UNDEFINED else approximate(result)

        upward = {
            source: margin if evaluate_shifted({source: margin}) >= centre else -margin
            for source, margin in margins.items()
        }
        downward = {source: -shift for source, shift in upward.items()}
        low, high = sorted(map(evaluate_shifted, (upward, downward)))
        # With both on one side, the further one lies past an extremum or a pole, as for 1/x near 0.
        return (low, high) if low <= centre <= high else (min(high, centre), max(low, centre))

    def find_earlier_answer(self, formula: Formula) -> Value | None:
        node = self._get_node(formula)
        for term, value in self.collect_other_answers().items():
            if term is node or (node.references and term.tree == node.tree):
                return value
        return None

    def find_cell_answer(self, entry: TableEntry) -> Value | None:
        return ImplicitLinker(self.scope, self.collect_other_answers()).find_cell_answer(entry)

    def awaits_review(self, formula: Formula) -> bool:
        node = self._get_node(formula)
        return bool(self._find_answers(self.linked_terms.get(node, node), (Verdict.REVIEW,)))

    def _find_answers(
        self, node: GraphNode, verdicts: tuple[Verdict, ...]
    ) -> dict[GraphNode, PreviousAnswer]:
        """Return the nearest earlier answers that `node` depends on and have one of `verdicts`."""
        answers: dict[GraphNode, PreviousAnswer] = {}
        stack, visited = [node] if self.previous_answers else [], set()
        while stack:
            for reference in stack.pop().references:
                if (target := reference.target) in visited:
                    continue
                visited.add(target)
                if (answer := self.previous_answers.get(target)) and answer.verdict in verdicts:
                    answers[target] = answer
                else:
                    stack.append(target)
        return answers

    def _reevaluate(self, node: GraphNode, substitutions: Mapping[GraphNode, Value]) -> Value:
        scope = Scope({**self._get_inputs(), **substitutions})
        try:
            with limit_student_work():
                return node.evaluate(scope)
        except InputError as error:
            if is_work_limit_error(error):
                self.unevaluated_nodes.append(node)
            return UNDEFINED

    def restore_fractions(self, tree: Node) -> Node:
        return convert_to_fractions(tree) if prefers_fractions(self.exercise, self.scope) else tree

    def build_steps(
        self, formula: Formula, decimal_places: int, results: Sequence[StepMember]
    ) -> tuple[Step, ...]:
        return build_solution_steps(
            self.exercise, self.scope, self.part_name, formula, decimal_places, results
        )


def _get_values(answers: Mapping[GraphNode, PreviousAnswer]) -> dict[GraphNode, Value]:
    return {node: answer.value for node, answer in answers.items() if answer.value is not None}


def _iter_repeated_items(values: Iterable[Value]) -> Iterator[Rational]:
    """Yield the items of each list in `values` that repeats one number, as (0; 0) does."""
    for value in values:
        if isinstance(value, tuple) and len(value) > len(set(value)) == 1:
            yield from (item for item in value if isinstance(item, Rational))


@lru_cache(maxsize=4096)
def _render_static(template: Template, language: Language) -> RichText:
    return template.render({}, language)


@lru_cache(maxsize=4096)
def _render_cached(template: Template, values: Constant, language: Language) -> RichText:
    """Most texts show few values, and so are the same on many copies."""
    values_by_name = dict(zip(template.names, require_list(values.value), strict=True))
    return template.render(values_by_name, language)


_format_plain_text_cached = lru_cache(maxsize=4096)(format_plain_text)


def _try_evaluate(node: GraphNode, scope: Scope) -> Value:
    """Return UNDEFINED on an error, since rounded values may not suit the formula."""
    with suppress(InputError):
        return node.evaluate(scope)
    return UNDEFINED


class _RoundingScope(Scope):
    """A scope in which each intermediate result is rounded before it is used."""

    def __init__(self, exercise: Exercise, exact_scope: Scope, decimal_places: int) -> None:
        self.exercise, self.exact_scope, self.decimal_places = exercise, exact_scope, decimal_places

    def __missing__(self, node: GraphNode) -> Value:
        value = self.exact_scope[node] if node.tree is None else node.evaluate(self)
        self[node] = value = round_intermediate(self.exercise, node, value, self.decimal_places)[0]
        return value
