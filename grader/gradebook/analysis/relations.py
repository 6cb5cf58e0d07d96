"""The values that a student may have computed instead of the formula that a part asks for."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import combinations, permutations
from typing import NamedTuple

from grader.engine.variant import Variant
from grader.errors import InputError
from grader.maths.evaluation.exact import Scope
from grader.maths.formatting.expressions import format_name_latex
from grader.maths.nodes import GraphNode
from grader.maths.numeric.values import Value, approximate
from grader.maths.parsing.formula import Formula
from grader.spec.exercise import Exercise

_MAX_PARAMETERS = 6
_MAX_QUANTITIES = 30
_FACTORS = (2, 10, 100, 1000)


class Relation(NamedTuple):
    """How a wrong answer relates to the values of its copy. `name` selects a phrase of the report,
    and `latex` or `text` is its parameter."""

    name: str
    latex: str = ""
    text: str = ""


class CandidateRelations:
    """The relations to try for the wrong answers to `formula`, simplest first."""

    def __init__(self, exercise: Exercise, formula: Formula) -> None:
        self._exercise, self._key_term = exercise, exercise.resolved_formulas[formula].term
        self._key_dependencies = _collect_dependency_labels([self._key_term]).keys()
        labels = _collect_labels(exercise)
        parameters = [term for term in exercise.parameter_terms.values() if term in labels]
        parameters.sort(key=lambda term: term not in self._key_dependencies)
        self._parameter_labels = {term: labels[term] for term in parameters}
        relations = {
            term: Relation("quantity", label)
            for term, label in labels.items()
            if term is not self._key_term
        }
        for name, part in exercise.parts.items():
            if (other_formula := part.get_number_formula()) and other_formula is not formula:
                term = exercise.resolved_formulas[other_formula].term
                relations[term] = Relation("part", text=name)
        terms = sorted(relations, key=lambda term: relations[term].name != "part")
        self._quantity_relations = {term: relations[term] for term in terms[:_MAX_QUANTITIES]}

    def compute_values(self, variant: Variant) -> tuple[float, dict[Relation, float]]:
        """Return the key of `variant`, and the value of each relation that is finite on it."""
        parameter_values = {
            term: variant.parameter_values[name]
            for name, term in self._exercise.parameter_terms.items()
        }
        scope = Scope(parameter_values)
        key = _evaluate_float(self._key_term, scope)
        values = {
            relation: _evaluate_float(term, scope)
            for term, relation in self._quantity_relations.items()
        }
        values.update(_iter_key_transforms(key))
        values.update(self._iter_parameter_combinations(parameter_values, scope))
        return key, {relation: value for relation, value in values.items() if math.isfinite(value)}

    def _iter_parameter_combinations(
        self, parameter_values: dict[GraphNode, Value], scope: Scope
    ) -> Iterator[tuple[Relation, float]]:
        """Yield the simple formulas of two parameters, and the key with two parameters swapped."""
        labels = self._parameter_labels
        numbers = {term: _evaluate_float(term, scope) for term in labels}
        terms = [term for term in numbers if not math.isnan(numbers[term])][:_MAX_PARAMETERS]
        for first, second in permutations(terms, 2):
            a, b, x, y = labels[first], labels[second], numbers[first], numbers[second]
            yield Relation("formula", rf"\dfrac{{{a}}}{{{b}}}"), _divide_or_nan(x, y)
            yield Relation("formula", rf"\dfrac{{{a}}}{{{a}+{b}}}"), _divide_or_nan(x, x + y)
            yield Relation("formula", f"{a}-{b}"), x - y
        for first, second in combinations(terms, 2):
            a, b, x, y = labels[first], labels[second], numbers[first], numbers[second]
            yield Relation("formula", f"{a}+{b}"), x + y
            yield Relation("formula", rf"{a}\times {b}"), x * y
            if first in self._key_dependencies or second in self._key_dependencies:
                swap = {first: parameter_values[second], second: parameter_values[first]}
                swapped_key = _evaluate_float(self._key_term, Scope(parameter_values | swap))
                yield Relation("swap", rf"{a}\leftrightarrow {b}"), swapped_key


def _iter_key_transforms(key: float) -> Iterator[tuple[Relation, float]]:
    yield Relation("complement"), 1 - key
    yield Relation("opposite"), -key
    yield Relation("inverse"), _divide_or_nan(1, key)
    for factor in _FACTORS:
        yield Relation("times", text=str(factor)), key * factor
        yield Relation("divided", text=str(factor)), key / factor


def _collect_labels(exercise: Exercise) -> dict[GraphNode, str]:
    """Return the LaTeX label of each term that `exercise` prints or uses in a formula."""
    formulas = exercise.resolved_formulas.values()
    labels = {term: format_name_latex(name) for name, term in exercise.referenced_terms.items()}
    labels |= _collect_dependency_labels([formula.term for formula in formulas])
    return labels | {formula.term: formula.label for formula in formulas if formula.label}


def _collect_dependency_labels(terms: Sequence[GraphNode]) -> dict[GraphNode, str]:
    """Return the label of each term that `terms` depend on, directly or not."""
    labels: dict[GraphNode, str] = {}
    stack = list(terms)
    while stack:
        for reference in stack.pop().references:
            if reference.target not in labels:
                labels[reference.target] = reference.label
                stack.append(reference.target)
    return labels


def _evaluate_float(term: GraphNode, scope: Scope) -> float:
    """Return the value of `term`, or NaN if it is not a number."""
    with suppress(InputError, OverflowError):
        if not isinstance(value := scope[term], bool):
            return float(approximate(value))
    return math.nan


def _divide_or_nan(numerator: float, denominator: float) -> float:
    return numerator / denominator if denominator else math.nan
