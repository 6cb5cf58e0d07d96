"""What a student's list or line says about the values that its formula is built from."""

from collections.abc import Iterator
from functools import lru_cache

from grader.engine.follow_through.polynomials import find_polynomial
from grader.maths.evaluation.exact import Scope, is_given, make_formula_node
from grader.maths.nodes import Call, GraphNode, Name, Node, Operation, Reference
from grader.maths.numeric.irrationals import Real
from grader.maths.numeric.values import Expression, Value

LIST_BUILDERS = ("list", "select")
_ORDERINGS_AND_FILTERS = ("select", "sort", "unique", "reverse")


@lru_cache(maxsize=1024)
def _get_term(tree: Node) -> GraphNode:
    return tree.target if isinstance(tree, Reference) else make_formula_node(tree, None)


def iter_implied_values(
    scope: Scope, term: GraphNode, value: Value | None
) -> Iterator[tuple[GraphNode, Value]]:
    """Yield the terms that the student's `value` for `term` determines, with their values: each
    item of `[x, y]`, the condition of `select(names, condition)`, or m and p in `m*x + p`."""
    match term.tree, value:
        case Call("list", items), tuple() if len(items) == len(value):
            for item_term, item in zip(map(_get_term, items), value, strict=True):
                if not is_given(item_term):
                    yield item_term, item
        case Call("select", (source, condition)), tuple():
            candidates = scope[_get_term(source)]
            if isinstance(candidates, tuple) and set(value) <= set(candidates):
                yield _get_term(condition), tuple(each in value for each in candidates)
                yield from _iter_implied_groups(scope, condition, [x in value for x in candidates])
        case Operation(
            "+", (Operation("*", (Reference() as m, x)), Reference() as p)
        ), Expression():
            line = find_polynomial(value.tree)
            if line and not line.a and scope[_get_term(x)] == Expression(Name(line.variable)):
                pairs = (m.target, line.b), (p.target, line.c)
                yield from (pair for pair in pairs if isinstance(scope[pair[0]], Real))


def _iter_implied_groups(
    scope: Scope, condition: Node, is_selected: list[bool]
) -> Iterator[tuple[GraphNode, Value]]:
    """For the `condition` `groups == 1` with two groups, yield the group of every item."""
    match condition:
        case Operation("==", (Reference(target=term), selector)) if not is_given(term):
            groups, selected = scope[term], scope[_get_term(selector)]
            if isinstance(groups, tuple) and len(others := set(groups) - {selected}) == 1:
                (other,) = others
                yield term, tuple(selected if flag else other for flag in is_selected)


def find_source_list(term: GraphNode) -> GraphNode:
    """Return the term from which `term` selects its items, or `term` itself."""
    while isinstance(term.tree, Call) and term.tree.function in _ORDERINGS_AND_FILTERS:
        term = _get_term(term.tree.operands[0])
    return term
