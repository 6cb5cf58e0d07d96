"""The parts of a variant from whose answers a later part follows through."""

from collections.abc import Iterator

from grader.engine.follow_through.implicit_links import ImplicitLinker
from grader.engine.follow_through.implied_values import iter_implied_values
from grader.engine.follow_through.table_entries import CELL_FUNCTIONS
from grader.engine.steps.givens import collect_ancestors
from grader.engine.variant import Variant
from grader.kinds.base.mark import TableEntry
from grader.maths.nodes import Call, GraphNode
from grader.maths.numeric.rational import Rational


def list_reused_parts(variant: Variant) -> list[str]:
    """Return the names of the parts that a later one uses, by name or through an implicit link."""
    exercise = variant.exercise
    names = {name for names in exercise.dependencies.values() for name in names}
    terms = {
        name: [
            exercise.resolved_formulas[each.formula].term
            for each in part.get_required_formulas()
            if each.decimal_places is not None
        ]
        for name, part in exercise.parts.items()
    }
    order = list(exercise.parts)
    return [
        name
        for index, name in enumerate(order)
        if name in names
        or any(_has_implicit_link(variant, terms, name, later) for later in order[index + 1 :])
    ]


def _has_implicit_link(
    variant: Variant, terms: dict[str, list[GraphNode]], name: str, later_name: str
) -> bool:
    """Return whether part `later_name` follows from part `name`. `terms` has what each asks for."""
    scope, answers = variant.scope, {term: variant.scope[term] for term in terms[name]}
    has_other_field = variant.build_field(name) != variant.build_field(later_name)
    if has_other_field and any(
        isinstance(value := answers.get(term), Rational) and value.q == 1
        for term in terms[later_name]
    ):
        return True
    if any(
        isinstance(term.tree, Call) and term.tree.function in CELL_FUNCTIONS for term in answers
    ):
        sources = ImplicitLinker(scope, answers)
        if any(sources.find_cell_answer(x) is not None for x in _iter_entries(variant, later_name)):
            return True
    for term in terms[name]:
        answers |= dict(iter_implied_values(scope, term, scope[term]))
    linker = ImplicitLinker(scope, answers, list(_iter_entries(variant, name)))
    linked_terms = {
        linker.link_answer(term, may_repeat=has_other_field) for term in terms[later_name]
    }
    used_terms = collect_ancestors({x.target for term in linked_terms for x in term.references})
    return not used_terms.isdisjoint([*answers, *linker.cell_values])


def _iter_entries(variant: Variant, name: str) -> Iterator[TableEntry]:
    yield from variant.exercise.parts[name].list_table_entries(variant.create_context(name))
