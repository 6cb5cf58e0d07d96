"""Links from a formula to the earlier answers that a student uses, but that it does not name.

`solve(derivative(f, x), x)` names neither the part that asks for the derivative nor the one that
asks for the discriminant. `ImplicitLinker` copies its graph, with a reference to each. On the
exact values, the copy gives the same result as the original.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache, partial

from msgspec.structs import replace

from grader.engine.follow_through.implied_values import LIST_BUILDERS
from grader.engine.follow_through.polynomials import Polynomial, find_polynomial
from grader.engine.follow_through.table_entries import (
    CELL_FUNCTIONS,
    TABLE_FUNCTIONS,
    find_table_value,
    is_call_of_entry,
)
from grader.errors import InputError
from grader.kinds.base.mark import TableEntry
from grader.maths.evaluation.arithmetic import COMPARISONS, compare, convert_to_tree
from grader.maths.evaluation.exact import Scope, compile_tree, make_formula_node
from grader.maths.nodes import Call, Constant, GraphNode, Node, Operation, Reference, walk
from grader.maths.numeric.irrationals import Real
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import UNDEFINED, Expression, Value, approximate
from grader.maths.sets.conditions import convert_to_set
from grader.maths.sets.real_sets import RealSet
from grader.maths.symbolic.expressions import get_operands
from grader.spec.exercise import Exercise

_ROOT_MARGIN = Rational(1, 10**30)
_FUNCTIONS_OF_ROOTS = ("solve", "complex_roots", "factor")


@lru_cache(maxsize=64)
def may_have_implicit_links(exercise: Exercise) -> bool:
    """Return whether `exercise` has a variable, asks for a list or a determinant, or repeats an
    asked formula."""
    asked = {term.tree: term for term in exercise.requirements_by_term if term.references}
    if exercise.variables or any(
        isinstance(x, Call) and x.function in (*LIST_BUILDERS, "det", "inverse") for x in asked
    ):
        return True
    terms = {resolved.term for resolved in exercise.resolved_formulas.values()}
    pending = list(terms)
    while pending:
        if (term := pending.pop()).tree is None:
            continue
        if any(asked.get(node, term) is not term for node in walk(term.tree)):
            return True
        pending += (new_terms := {reference.target for reference in term.references} - terms)
        terms |= new_terms
    return False


class ImplicitLinker:
    """Links terms to `answers`, the student's values for the terms of earlier parts, or None for
    one that awaits review. `scope` has the exact values.

    A call whose result the `entries` of the student's tables give is linked to a new term, and
    `cell_values` has the student's value for it."""

    def __init__(
        self,
        scope: Scope,
        answers: Mapping[GraphNode, Value | None],
        entries: Sequence[TableEntry] = (),
    ) -> None:
        self.scope, self.answers, self.entries = scope, answers, entries
        self.cell_values: dict[GraphNode, Value] = {}
        self._answers_by_tree: dict[Node, GraphNode] = {
            term.tree: term for term in answers if isinstance(term.tree, Operation | Call)
        }
        self._linked_terms = {term: term for term in answers}

    def link_answer(self, term: GraphNode, *, may_repeat: bool) -> GraphNode:
        """Return the linked copy of the answer `term`. With `may_repeat`, it may be an expression
        or a list that an earlier part asks for too."""
        if not (may_repeat and isinstance(self.scope[term], Expression | tuple)):
            if term.tree is None or term in self.answers:
                return term
            return self._make_term(term, self._link_operands(term.tree))
        tree = self._link_roots(reference := Reference("", term))
        is_unchanged = tree == reference and term not in self.answers
        return term if is_unchanged else make_formula_node(tree, None)

    def find_cell_answer(self, entry: TableEntry) -> Value | None:
        """Return the answer to the last call of f(x=a) or limit that gives the value of `entry`."""
        for term, value in reversed(list(self.answers.items())):
            is_cell = isinstance(term.tree, Call) and term.tree.function in CELL_FUNCTIONS
            if is_cell and is_call_of_entry(self._evaluate_operands(term.tree), entry):
                return value
        return None

    def _evaluate_operands(self, tree: Node | None) -> list[Value]:
        operands = tree.operands if isinstance(tree, Call) else ()
        return [UNDEFINED if x is None else x for x in map(self._evaluate_exactly, operands)]

    def _link_table_value(self, call: Call) -> Node | None:
        """Return a reference to the result of `call` in the student's tables, or None."""
        if (exact := self._evaluate_exactly(call)) is None:
            return None
        value = find_table_value(call.function, self._evaluate_operands(call), exact, self.entries)
        if value is None:
            return None
        # The cell is a list of one item, since a later number that only repeats a wrong number
        # earns nothing, whereas reading the table is the task here.
        cell = GraphNode(call, lambda _: (exact,), ())
        self.cell_values[cell] = (value,)
        item = GraphNode(call, lambda scope: _list_items(scope[cell])[0], (Reference("", cell),))
        return Reference("", item)

    def _find_determinant(self, matrix: Node) -> GraphNode | None:
        """Return the answered term that is det(`matrix`), or a difference of equal value."""
        if term := self._answers_by_tree.get(call := Call("det", (matrix,))):
            return term
        terms = [
            term
            for tree, term in self._answers_by_tree.items()
            if any(get_operands(each, "*") for each in get_operands(tree, "-"))
        ]
        return next((x for x in terms if self.scope[x] == self._evaluate_exactly(call)), None)

    def _link_term(self, term: GraphNode) -> GraphNode:
        if term.tree is not None and term not in self._linked_terms:
            self._linked_terms[term] = self._make_term(term, self._link_tree(term.tree))
        return self._linked_terms.get(term, term)

    def _make_term(self, original: GraphNode, tree: Node) -> GraphNode:
        return original if tree == original.tree else make_formula_node(tree, None)

    def _link_tree(self, tree: Node) -> Node:
        if term := self._answers_by_tree.get(tree) or self._find_derivative(tree):
            return Reference("", term)
        return self._link_operands(tree)

    def _link_operands(self, tree: Node) -> Node:
        match tree:
            case Call(name) if (
                self.entries and name in TABLE_FUNCTIONS and (cell := self._link_table_value(tree))
            ):
                return cell
            case Reference(label, target):
                return Reference(label, self._link_term(target))
            case Call(name, (function, *others)) if name in _FUNCTIONS_OF_ROOTS:
                return Call(name, (self._link_roots(function), *map(self._link_tree, others)))
            case Call("inverse", (matrix,)) if term := self._find_determinant(matrix):
                # The inverse is the adjugate divided by the student's determinant.
                adjugate = Operation("*", (Constant(self.scope[term]), tree))
                return Operation("/", (adjugate, Reference("", term)))
            case Operation(operator, sides) if operator in COMPARISONS:
                if isinstance(
                    self._evaluate_exactly(difference := Operation("-", sides)), Expression
                ):
                    return Operation(
                        operator, (self._link_roots(difference), Constant(Rational(0)))
                    )
        if isinstance(tree, Operation | Call):
            return replace(tree, operands=tuple(map(self._link_tree, tree.operands)))
        return tree

    def _evaluate_exactly(self, tree: Node) -> Value | None:
        try:
            return compile_tree(tree)(self.scope)
        except InputError:
            return None

    def _find_derivative(self, tree: Node) -> GraphNode | None:
        """Return the answered term that equals `tree`, if that is a call of `derivative`."""
        if not (isinstance(tree, Call) and tree.function == "derivative"):
            return None
        if not isinstance(value := self._evaluate_exactly(tree), Expression):
            return None
        terms = (term for term in self.answers if isinstance(self.scope[term], Expression))
        return next((term for term in terms if compare("==", self.scope[term], value)), None)

    def _link_roots(self, tree: Node) -> Node:
        """Link the function `tree`, then give it the student's roots or discriminant, if any."""
        linked_tree = self._link_tree(tree)
        if not isinstance(exact := self._evaluate_exactly(tree), Expression):
            return linked_tree
        sources = [_RootSource(self, each) for _, each in _iter_polynomial_factors(exact.tree)]
        if not (sources := [source for source in sources if source.terms]):
            return linked_tree
        function = make_formula_node(linked_tree, None)
        terms = [function, *(term for source in sources for term in source.terms)]
        references = tuple(Reference("", term) for term in terms)
        evaluate = partial(_move_roots, function, sources)
        return Reference("", GraphNode(linked_tree, evaluate, references))


class _RootSource:
    """The earlier answers, `terms`, that give the roots or the discriminant of `polynomial`."""

    def __init__(self, linker: ImplicitLinker, polynomial: Polynomial) -> None:
        self.polynomial = polynomial
        keys = {
            term: linker.scope[term]
            for term, value in linker.answers.items()
            if not isinstance(value, RealSet)
        }
        # Sets come last, so an answer that lists the roots takes precedence over their bounds.
        for term, value in linker.answers.items():
            with suppress(InputError):
                if isinstance(value, RealSet):
                    key = convert_to_set(linker.scope[term])
                    if len(_list_roots(value)) == len(_list_roots(key)):
                        keys[term] = key
        self.terms = _find_root_terms(keys, polynomial.list_roots())
        self.has_roots = bool(self.terms)
        if polynomial.a and not self.has_roots:
            terms = [
                term
                for term, key in keys.items()
                if isinstance(key, Rational) and key == polynomial.discriminant
            ]
            self.terms = sorted(terms, key=lambda term: linker.answers[term] == keys[term])[:1]

    def rebuild_polynomial(self, polynomial: Polynomial, scope: dict[GraphNode, Value]) -> Value:
        """Return `polynomial` with the roots or the discriminant that `scope` gives."""
        values = [item for term in self.terms for item in _list_roots(scope[term])]
        if self.has_roots:
            return polynomial.build_with_roots(values)
        return polynomial.build_with_discriminant(approximate(values[0]))


def _list_items(value: Value) -> tuple[Value, ...]:
    return value if isinstance(value, tuple) else (value,)


def _list_roots(value: Value) -> tuple[Value, ...]:
    """Return the numbers in `value`. For a set, those are its distinct finite bounds."""
    if isinstance(value, RealSet):
        return tuple(
            {approximate(x): x for x in value.list_bounds() if isinstance(x, Real)}.values()
        )
    return _list_items(value)


def _find_root_terms(keys: Mapping[GraphNode, Value], roots: list[Rational]) -> list[GraphNode]:
    """Return the term whose key lists `roots`, or else one term for each root, or else none."""

    def find_term(expected: list[Rational]) -> GraphNode | None:
        for term, key in keys.items():
            items = _list_roots(key)
            if len(items) == len(expected) and all(isinstance(item, Real) for item in items):
                pairs = zip(sorted(map(approximate, items)), expected, strict=True)
                if all(abs(item - root) < _ROOT_MARGIN for item, root in pairs):
                    return term
        return None

    if roots and (term := find_term(roots)):
        return [term]
    terms = [term for root in roots if (term := find_term([root]))]
    return terms if len(terms) == len(roots) else []


def _iter_polynomial_factors(tree: Node) -> Iterator[tuple[Node, Polynomial]]:
    """Yield `tree` if it has degree 1 or 2, and otherwise its factors that have."""
    if polynomial := find_polynomial(tree):
        yield tree, polynomial
        return
    for operand in get_operands(tree, "*", "/", "neg"):
        yield from _iter_polynomial_factors(operand)


def _move_roots(
    function: GraphNode, sources: list[_RootSource], scope: dict[GraphNode, Value]
) -> Value:
    """Return the value of `function`, with each factor that has one of `sources` rebuilt. The
    factor of a student's own function is recognized by its degree."""
    if not isinstance(value := scope[function], Expression):
        return value
    factors, replacements = dict(_iter_polynomial_factors(value.tree)), {}
    for source in sources:
        exact = source.polynomial
        candidates = [node for node, each in factors.items() if each == exact] or [
            node for node, each in factors.items() if bool(each.a) == bool(exact.a)
        ]
        if len(candidates) == 1:
            (node,) = candidates
            replacements[node] = convert_to_tree(source.rebuild_polynomial(factors[node], scope))
    return Expression(_replace_factors(value.tree, replacements))


def _replace_factors(tree: Node, replacements: Mapping[Node, Node]) -> Node:
    if tree in replacements or not isinstance(tree, Operation):
        return replacements.get(tree, tree)
    return replace(tree, operands=tuple(_replace_factors(x, replacements) for x in tree.operands))
