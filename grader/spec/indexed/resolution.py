"""Resolution of the calls that bind an index: sums, products, thresholds and sequences.

One of the first terms of a sequence is a graph node like a quantity. Any other term is a call of a
closure, which takes the terms that earlier parts ask for, so that both kinds follow through.
"""

from collections.abc import Callable, Mapping, Sequence
from operator import attrgetter
from typing import Any

from msgspec.structs import replace

from grader.errors import InputError
from grader.kinds.base.schema_types import Mistake
from grader.maths.evaluation.exact import evaluate, make_formula_node, make_input_node
from grader.maths.evaluation.indexed import (
    IndexedProduct,
    IndexedSum,
    RecursiveTerm,
    SequenceGroup,
    SequenceRule,
    SequenceTerm,
    Threshold,
    collect_captured,
    format_term_latex,
)
from grader.maths.formatting.expressions import format_name_latex, format_tree_latex
from grader.maths.functions import closures
from grader.maths.functions.calculus import VALUE_AT
from grader.maths.nodes import Call, Constant, GraphNode, Name, Node, Operation, Reference, walk
from grader.maths.numeric.rational import Rational
from grader.maths.parsing.formula import Formula
from grader.messages import SourceLocation
from grader.spec.error_collection import locate_errors
from grader.spec.indexed.sequences import SequenceDefinition, collect_used_sequences
from grader.spec.name_resolution import Bindings, NameResolver, ResolvedFormula

_UNROLLED_TERM_COUNT = 5
_ARGUMENT_COUNTS = {"sum": (4,), "product": (4,), "first_index": (2, 3)}


def get_index_name(node: Node) -> str | None:
    """Return the index that `node` binds, as k in sum(k^2, k, 1, n), or None."""
    match node:
        case Call(function, (_, Name(name), *_), ()) if function in _ARGUMENT_COUNTS:
            return name
    return None


def _rewrite_tree(node: Node, rewrite: Callable[[Node], Node]) -> Node:
    """Apply `rewrite` to each node under `node`, from the leaves up."""
    if isinstance(node, Call | Operation):
        node = replace(node, operands=tuple(_rewrite_tree(x, rewrite) for x in node.operands))
    return rewrite(node)


class IndexResolver(NameResolver):
    """A resolver that also knows indexes, and the `sequences` given to `define_sequences`."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.sequences: Mapping[str, SequenceDefinition] = {}
        self._index_nodes: set[GraphNode] = set()
        self._groups: dict[tuple[str, Bindings], SequenceGroup | None] = {}
        self._term_references: dict[tuple[str, Node, Bindings], Reference] = {}
        self._asked_terms: dict[GraphNode, tuple[str, Node, Reference]] = {}

    def define_sequences(self, sequences: Mapping[str, SequenceDefinition]) -> None:
        for name, definition in sequences.items():
            if name in self.defined_names:
                raise InputError("indexed.name_conflict", definition.location, name=name)
        self.sequences = sequences

    def resolve_formula(
        self, formula: Formula, mistakes: Sequence[Mistake] | None = None
    ) -> ResolvedFormula:
        resolved = super().resolve_formula(formula, mistakes)
        if mistakes is not None:
            for (name, index, bindings), reference in self._term_references.items():
                if reference.target is resolved.term and not bindings:
                    self._asked_terms[resolved.term] = name, index, reference
        return resolved

    def resolve_name(
        self, name: str, bindings: Bindings, location: SourceLocation | None
    ) -> GraphNode:
        if name in self.sequences and name not in dict(bindings):
            raise InputError("indexed.term_expected", location, name=name)
        return super().resolve_name(name, bindings, location)

    def _resolve_node(
        self, node: Node, bindings: Bindings, location: SourceLocation | None
    ) -> Node:
        if isinstance(node, Call) and node.function in self.sequences:
            if node.keywords or len(node.operands) > 1:
                raise InputError("indexed.term_expected", location, name=node.function)
            index = self.resolve_tree(node.operands[0], bindings, location)
            return self._resolve_term(node.function, index, bindings, location)
        match node:
            case Call("first_index", _, ()) | Call("sum" | "product", (_, _, *_), ()):
                return self._resolve_indexed_call(node, bindings, location)
        return super()._resolve_node(node, bindings, location)

    def _intern_term(self, name: str, tree: Node, location: SourceLocation | None) -> GraphNode:
        """Keep the label of a term that is an argument, as in f(x=u(1))."""
        if self.sequences and isinstance(tree, Call) and tree.function == VALUE_AT:
            labelled: dict[Node, Node] = {
                Reference("", each.target): each for each in self._term_references.values()
            }
            tree = replace(tree, operands=tuple(labelled.get(x, x) for x in tree.operands))
        return super()._intern_term(name, tree, location)

    def _create_index(self, name: str) -> Reference:
        self._index_nodes.add(node := make_input_node())
        return Reference(format_name_latex(name), node)

    def _resolve_body(
        self,
        tree: Node,
        name: str,
        index: Node,
        bindings: Bindings,
        location: SourceLocation | None,
    ) -> Node:
        """Resolve `tree` with `index` for `name`. Quantities see it only if it is a variable."""
        if name in self.variable_terms:
            term = self._convert_to_term(name, index, location)
            bindings = tuple(sorted({**dict(bindings), name: term}.items()))
        tree = _rewrite_tree(tree, lambda node: index if node == Name(name) else node)
        return self.resolve_tree(tree, bindings, location)

    def _resolve_indexed_call(
        self, call: Call, bindings: Bindings, location: SourceLocation | None
    ) -> Node:
        function, name = call.function, get_index_name(call)
        if name is None or len(call.operands) not in _ARGUMENT_COUNTS[function]:
            code = "threshold_arguments" if function == "first_index" else "sum_arguments"
            raise InputError(f"indexed.{code}", location, name=function)
        index = self._create_index(name)
        tree = self._resolve_body(call.operands[0], name, index, bindings, location)
        body = make_formula_node(tree, location)
        bounds = [self.resolve_tree(each, bindings, location) for each in call.operands[2:]]
        if function == "first_index":
            start = bounds[0] if bounds else Constant(Rational(self._find_start(call.operands[0])))
            threshold = Threshold(body, index)
            return threshold.build_call(closures.FIRST_INDEX, start, *threshold.captured)
        closure = (IndexedSum if function == "sum" else IndexedProduct)(body, index)
        closure_name = closures.SUM if function == "sum" else closures.PRODUCT
        return closure.build_call(closure_name, *bounds, *closure.captured)

    def _find_start(self, tree: Node) -> int:
        """Return the first index at which every sequence that `tree` uses has a term."""
        used = (self.sequences[name] for name in collect_used_sequences(tree, self.sequences))
        return max((min(each.initial_terms) for each in used if each.initial_terms), default=0)

    def _get_first_index(self, name: str) -> int:
        definition = self.sequences[name]
        return min(definition.initial_terms or [min(self._find_start(definition.rule.tree), 0)])

    def _resolve_term(
        self, name: str, index: Node, bindings: Bindings, location: SourceLocation | None
    ) -> Node:
        """Return the term of the sequence `name` at the resolved `index`."""
        references = [node for node in walk(index) if isinstance(node, Reference)]
        if any(reference.target in self._index_nodes for reference in references):
            return self._build_term_call(name, index, bindings)
        if not references:
            with locate_errors(location or self.sequences[name].location):
                index = Constant(value) if isinstance(value := evaluate(index), Rational) else index
        if (name, index, bindings) not in self._term_references:
            tree = self._unroll_term(name, index, bindings)
            tree = tree or self._build_term_call(name, index, bindings)
            label = format_term_latex(name, format_tree_latex(index, "en", attrgetter("label")))
            is_alias = isinstance(tree, Reference) and tree.target.tree is None
            term = (self._convert_to_term if is_alias else self._intern_term)(label, tree, location)
            self._term_references[name, index, bindings] = Reference(label, term)
        return self._term_references[name, index, bindings]

    def _unroll_term(self, name: str, index: Node, bindings: Bindings) -> Node | None:
        """Return the formula of a term from the previous ones, or None for a late term."""
        definition, group = self.sequences[name], self._resolve_group(name, bindings)
        value = index.value if isinstance(index, Constant) else None
        if not isinstance(value, Rational) or value.q != 1:
            return None
        position = value - self._get_first_index(name)
        if position < 0 or (group.is_recursive and position > _UNROLLED_TERM_COUNT):
            return None
        formula = definition.initial_terms.get(int(value), definition.rule)
        if (frame := (f"{name}({value})", bindings)) in self._stack:
            raise InputError("indexed.circular_term", formula.location, name=name)
        self._stack.append(frame)
        try:
            variable = definition.variable if formula is definition.rule else ""
            argument = Constant(value - definition.offset)
            return self._resolve_body(formula.tree, variable, argument, bindings, formula.location)
        finally:
            self._stack.pop()

    def _build_term_call(self, name: str, index: Node, bindings: Bindings) -> Call:
        group = self._resolve_group(name, bindings)
        is_carried = group.is_recursive and not bindings
        asked = [x for x in self._asked_terms.values() if is_carried and x[0] in group.rules]
        closure = SequenceTerm(name, group, tuple(each[0] for each in asked))
        pairs = (node for each in asked for node in each[1:])
        return closure.build_call(closures.TERM, index, *group.captured, *pairs)

    def _resolve_group(self, name: str, bindings: Bindings) -> SequenceGroup:
        """Return the sequences that `name` is defined from and that are defined from it."""
        if (name, bindings) not in self._groups:
            cycle = [other for other in self._list_used(name) if name in self._list_used(other)]
            keys = [(member, bindings) for member in cycle or [name]]
            self._groups.update(dict.fromkeys(keys))
            try:
                group = self._build_group(cycle or [name], bindings, is_recursive=bool(cycle))
            finally:
                for key in keys:
                    del self._groups[key]
            self._groups.update(dict.fromkeys(keys, group))
        if (resolved := self._groups[name, bindings]) is None:
            raise InputError("indexed.circular_term", self.sequences[name].location, name=name)
        return resolved

    def _list_used(self, name: str) -> list[str]:
        trees = tuple(formula.tree for formula in self.sequences[name].formulas)
        return collect_used_sequences(Call("list", trees), self.sequences)

    def _build_group(
        self, names: Sequence[str], bindings: Bindings, *, is_recursive: bool
    ) -> SequenceGroup:
        index, table = self._create_index("n"), Reference("", make_input_node())

        def refer_to_table(node: Node) -> Node:
            if isinstance(node, Call) and node.function in names and len(node.operands) == 1:
                return RecursiveTerm(node.function).build_call(closures.TERM, *node.operands, table)
            return node

        def resolve_entry(formula: Formula, variable: str) -> GraphNode:
            tree = _rewrite_tree(formula.tree, refer_to_table)
            tree = self._resolve_body(tree, variable, index, bindings, formula.location)
            return make_formula_node(tree, formula.location)

        rules = {}
        for name in names:
            definition = self.sequences[name]
            terms = {i: resolve_entry(each, "") for i, each in definition.initial_terms.items()}
            body = resolve_entry(definition.rule, definition.variable)
            rules[name] = SequenceRule(self._get_first_index(name), terms, body, definition.offset)
        roots = [x for rule in rules.values() for x in (*rule.initial_terms.values(), rule.body)]
        captured = collect_captured(roots, {index.target, table.target})
        return SequenceGroup(rules, index.target, table.target, captured, is_recursive)

    def check_sequences(self) -> None:
        """Raise the first error in the sequences, even in one that no part uses."""
        for name in self.sequences:
            self._resolve_group(name, ())
