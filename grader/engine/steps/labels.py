"""The symbols of an exercise's terms, chosen so that none stands for two values in one part."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache

from grader.maths.formatting.expressions import format_name_latex
from grader.maths.functions.calculus import VALUE_AT
from grader.maths.nodes import Call, GraphNode, Reference
from grader.spec.exercise import Exercise


def get_own_label(exercise: Exercise, term: GraphNode) -> str:
    """Return the LaTeX of the name that defines `term`, or an empty string if it has none."""
    name = exercise.term_names.get(term)
    return exercise.labels.get(name) or format_name_latex(name) if name else ""


def is_value_at(term: GraphNode) -> bool:
    return isinstance(term.tree, Call) and term.tree.function == VALUE_AT


@lru_cache(maxsize=256)
def find_replacement_labels(exercise: Exercise) -> Mapping[tuple[str, GraphNode], str]:
    """Return a new label for each pair of a label and a term that one part would confuse.

    A quantity that is called with several arguments has one label, but a term for each call.
    """
    terms_by_label: dict[str, dict[GraphNode, None]] = defaultdict(dict)
    earlier_terms: set[GraphNode] = set()
    for part in exercise.parts.values():
        resolved = [exercise.resolved_formulas[x.formula] for x in part.get_required_formulas()]
        roots = [Reference(formula.label, formula.term) for formula in resolved]
        part_terms: dict[str, dict[GraphNode, None]] = defaultdict(dict)
        for reference in _iter_references(exercise, roots, set(earlier_terms)):
            if reference.label and not is_value_at(reference.target):
                part_terms[reference.label][reference.target] = None
        for label, terms in part_terms.items():
            if len(terms) > 1:
                terms_by_label[label] |= terms
        earlier_terms |= {root.target for root in roots} & exercise.requirements_by_term.keys()
    replacements = {}
    for label, terms in terms_by_label.items():
        own_labels = [_find_distinct_label(exercise, label, term) for term in terms]
        counts = Counter(own_labels)
        for index, (term, own_label) in enumerate(zip(terms, own_labels, strict=True), 1):
            is_distinct = bool(own_label) and counts[own_label] == 1
            replacements[label, term] = own_label if is_distinct else _add_index(label, str(index))
    return replacements


def _iter_references(
    exercise: Exercise, references: list[Reference], seen: set[GraphNode]
) -> Iterator[Reference]:
    """Yield `references` and those below them, in the order of the steps. Variables are omitted,
    since x may label both a variable and one of its values."""
    for reference in references:
        if (term := reference.target) not in seen:
            seen.add(term)
            yield from _iter_references(exercise, list(term.references), seen)
        if reference.label not in map(format_name_latex, exercise.variables):
            yield reference


def _find_distinct_label(exercise: Exercise, label: str, term: GraphNode) -> str:
    """Return the label that `term` has of its own, or `label` indexed by its name, if a word."""
    name = exercise.term_names.get(term, "")
    if name in exercise.labels or not name or format_name_latex(name) == label:
        return get_own_label(exercise, term)
    suffix = name.removeprefix(label).lstrip("_")
    return _add_index(label, format_name_latex(suffix)) if suffix.isalpha() else ""


def _add_index(label: str, index: str) -> str:
    return f"{{{label}}}^{{({index})}}" if "_" in label else f"{{{label}}}_{{{index}}}"
