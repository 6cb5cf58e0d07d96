"""Formulas of an index: sums, products, thresholds and sequences."""

from collections.abc import Mapping, Sequence, Set
from functools import cache, lru_cache
from threading import RLock
from typing import Any, NamedTuple, cast

from msgspec import Struct
from msgspec.structs import replace

from grader.errors import InputError, LimitExceededError
from grader.maths.evaluation.arithmetic import (
    EXACT,
    add,
    compare,
    convert_to_tree,
    divide,
    evaluate_at,
    multiply,
    power,
    subtract,
)
from grader.maths.evaluation.exact import Scope
from grader.maths.formatting.expressions import format_name_latex, format_tree_latex
from grader.maths.formatting.numbers import Language
from grader.maths.functions.closures import Closure
from grader.maths.functions.data_analysis import compute_product
from grader.maths.functions.elementary import require_integer
from grader.maths.functions.statistics import compute_sum
from grader.maths.nodes import Call, Constant, GraphNode, Name, Node, Operation, Reference
from grader.maths.numeric.extended import Infinity
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import UNDEFINED, Expression, Value, is_true, require_constant
from grader.maths.symbolic.expressions import ZERO, build_operation, collect_variables

INDEX_NAME = "<index>"
_TERM_NAME = "<term>"
MAX_INDEX_COUNT = 1_000
MAX_EXACT_TERM_BITS = 2_000
_ROUNDED_TERM_BITS = 1_200
# Threads share the cached tables of terms.
_TABLE_LOCK = RLock()


def require_index(value: Value) -> int:
    return require_integer(EXACT, require_constant(value))


def format_term_latex(name: str, index: object) -> str:
    """Return the LaTeX of the term at `index` of the sequence `name`."""
    label = format_name_latex(name)
    return f"{{{label}}}_{{{index}}}" if "_" in label else f"{label}_{{{index}}}"


def collect_captured(roots: Sequence[GraphNode], bound: Set[GraphNode]) -> list[Reference]:
    """Return the outermost references under `roots` whose values do not depend on `bound`."""

    @cache
    def is_dependent(node: GraphNode) -> bool:
        return node in bound or any(is_dependent(each.target) for each in node.references)

    captured: dict[GraphNode, Reference] = {}
    pending, visited = list(roots), set(roots)
    for node in pending:
        for reference in node.references:
            if not is_dependent(target := reference.target):
                captured.setdefault(target, reference)
            elif target not in visited:
                visited.add(target)
                pending.append(target)
    return list(captured.values())


class IndexedFormula(Closure):
    """The formula `body` of `index`. The last operands of its call are the `captured` values."""

    def __init__(self, body: GraphNode, index: Reference) -> None:
        self.body, self.index = body, index
        self.captured = collect_captured([body], {index.target})

    def list_formulas(self) -> list[GraphNode]:
        return [self.body]

    def create_scope(self, index: int | Expression, values: Sequence[Value]) -> Scope:
        """Return the scope of `body` at `index`, with the captured `values`."""
        scope = Scope(zip((each.target for each in self.captured), values, strict=True))
        scope[self.index.target] = index if isinstance(index, Expression) else Rational(index)
        return scope

    def format_body(self, arguments: Sequence[str], language: Language) -> str:
        texts = dict(zip((each.target for each in self.captured), arguments, strict=True))
        assert self.body.tree
        return format_tree_latex(self.body.tree, language, lambda x: texts.get(x.target) or x.label)


class IndexedSum(IndexedFormula):
    """A sum whose operands are the first index, the last index and the captured values."""

    symbol, combine = r"\sum", staticmethod(compute_sum)

    def build_general_term(self, values: Sequence[Value]) -> Node:
        """Return `body` as an expression in `INDEX_NAME`, with the captured `values`."""
        scope = self.create_scope(Expression(Name(INDEX_NAME)), values)
        return convert_to_tree(self.body.evaluate(scope))

    def apply(self, *values: Any) -> Value:
        is_unbounded = values[1] is Infinity.POSITIVE or isinstance(values[1], Expression)
        if is_unbounded and not isinstance(self, IndexedProduct):
            from grader.maths.symbolic.series import compute_partial_sum, compute_series

            operands = self.build_general_term(values[2:]), INDEX_NAME, require_index(values[0])
            if isinstance(values[1], Expression):
                return compute_partial_sum(*operands, values[1].tree)
            return compute_series(*operands)
        first, last = map(require_index, values[:2])
        if last - first > MAX_INDEX_COUNT:
            raise LimitExceededError("indexed.many_terms", limit=MAX_INDEX_COUNT)
        scopes = (self.create_scope(index, values[2:]) for index in range(first, last + 1))
        return self.combine(tuple(map(self.body.evaluate, scopes)))

    def format_latex(self, arguments: Sequence[str], language: Language) -> str:
        first, last, *captured = arguments
        body, tree = self.format_body(captured, language), self.body.tree
        if isinstance(tree, Operation) and tree.operator in ("+", "-", "neg"):
            body = rf"\left({body}\right)"
        return f"{self.symbol}_{{{self.index.label} = {first}}}^{{{last}}} {body}"


class IndexedProduct(IndexedSum):
    """A product, with the operands of a sum."""

    symbol, combine = r"\prod", staticmethod(compute_product)


class Threshold(IndexedFormula):
    """The first index at which `body` is true. Its first operand is the index to start from."""

    def apply(self, *values: Any) -> Value:
        start = require_index(values[0])
        for index in range(start, start + MAX_INDEX_COUNT + 1):
            if is_true(self.body.evaluate(self.create_scope(index, values[1:]))):
                return Rational(index)
        raise LimitExceededError("indexed.no_threshold", limit=MAX_INDEX_COUNT)

    def format_latex(self, arguments: Sequence[str], language: Language) -> str:
        condition = self.format_body(arguments[1:], language)
        return rf"\min\left\{{{self.index.label} \mid {condition}\right\}}"


class SequenceRule(NamedTuple):
    """The terms of one sequence: `initial_terms` by index, then `body` for the index + `offset`."""

    first_index: int
    initial_terms: Mapping[int, GraphNode]
    body: GraphNode
    offset: int


class SequenceGroup(Struct, frozen=True, eq=False):
    """Sequences that are defined from one another.

    In their `rules`, `index` is the index and `table` is the `TermTable` being filled.
    """

    rules: Mapping[str, SequenceRule]
    index: GraphNode
    table: GraphNode
    captured: Sequence[Reference]
    is_recursive: bool


class TermTable:
    """The terms of `group` for the `captured` values, computed in order and only once.

    `known_terms`, by name and index, replace computed ones: they may be a student's answers.
    """

    def __init__(
        self,
        group: SequenceGroup,
        captured: Sequence[Value],
        known_terms: Mapping[tuple[str, int], Value],
    ) -> None:
        self.group, self.known_terms = group, known_terms
        self._inputs: dict[GraphNode, Any] = {group.table: self}
        self._inputs.update(zip((each.target for each in group.captured), captured, strict=True))
        self._terms: dict[str, list[Value]] = {name: [] for name in group.rules}
        self._pending_names: set[str] = set()

    def create_scope(self, name: str, index: int) -> Scope:
        """Return the scope in which the rule of `name` gives the term at `index`."""
        scope = Scope(self._inputs)
        scope[self.group.index] = Rational(index - self.group.rules[name].offset)
        return scope

    def get_term(self, name: str, index: Value) -> Value:
        """Return the term at `index`, or a list for a list. It is undefined before the first."""
        if isinstance(index, tuple):
            return tuple(self.get_term(name, each) for each in index)
        if isinstance(index, Expression):
            return self._build_general_term(name, index)
        first_index, terms = self.group.rules[name].first_index, self._terms[name]
        if index is UNDEFINED or (position := require_index(index) - first_index) < 0:
            return UNDEFINED
        if not self.group.is_recursive:
            return self._compute_term(name, first_index + position)
        if position > MAX_INDEX_COUNT + 1:
            raise LimitExceededError("indexed.many_terms", limit=MAX_INDEX_COUNT)
        with _TABLE_LOCK:
            while len(terms) <= position:
                if name in self._pending_names:
                    raise InputError("indexed.circular_term", name=name)
                self._pending_names.add(name)
                try:
                    terms.append(self._compute_term(name, first_index + len(terms)))
                finally:
                    self._pending_names.remove(name)
        return terms[position]

    def _build_general_term(self, name: str, index: Expression) -> Value:
        """Return the term at `index` of an explicit or arithmetico-geometric sequence."""
        rule = self.group.rules[name]
        if not self.group.is_recursive:
            scope = Scope(self._inputs)
            scope[self.group.index] = subtract(index, Rational(rule.offset))
            return _fold_constants(rule.body.evaluate(scope))
        ratio, constant = self.find_affine_rule(name)
        first = self.get_term(name, Rational(rule.first_index))
        count = _fold_constants(subtract(index, Rational(rule.first_index)))
        if ratio == 1:
            return add(first, multiply(constant, count))
        fixed_point = divide(constant, subtract(Rational(1), ratio))
        return add(multiply(subtract(first, fixed_point), power(ratio, count)), fixed_point)

    def find_affine_rule(self, name: str) -> tuple[Value, Value]:
        """Return a and b if the rule of `name` is u(n+1) = a u(n) + b, or raise `InputError`."""
        rule, scope = self.group.rules[name], Scope(self._inputs)
        if len(self.group.rules) == 1 and len(rule.initial_terms) == 1:
            scope[self.group.index] = Expression(Name(INDEX_NAME))
            scope[self.group.table] = cast(Value, _SymbolicTable())
            tree = convert_to_tree(rule.body.evaluate(scope))
            if collect_variables(tree) == {_TERM_NAME}:
                constant, image = (evaluate_at(tree, {_TERM_NAME: Rational(x)}) for x in (0, 1))
                ratio = subtract(image, constant)
                line = add(multiply(ratio, Expression(Name(_TERM_NAME))), constant)
                if compare("==", Expression(tree), line):
                    return ratio, constant
        raise InputError("indexed.no_general_term", name=name)

    def _compute_term(self, name: str, index: int) -> Value:
        if (name, index) in self.known_terms:
            return self.known_terms[name, index]
        rule = self.group.rules[name]
        term = rule.initial_terms.get(index, rule.body).evaluate(self.create_scope(name, index))
        return _shorten_fraction(term) if self.group.is_recursive else term


class _SymbolicTable:
    """Stands for a `TermTable` in a rule of order 1, whose previous term becomes a variable."""

    def get_term(self, name: str, index: Value) -> Value:
        if not isinstance(index, Expression):
            raise InputError("indexed.no_general_term", name=name)
        return Expression(Name(_TERM_NAME))


def _fold_constants(value: Value) -> Value:
    """Return `value` with n + 1 + 3 written as n + 4."""

    def fold_tree(tree: Node) -> Node:
        if not isinstance(tree, Operation | Call):
            return tree
        match tree := replace(tree, operands=tuple(map(fold_tree, tree.operands))):
            case Operation(
                "+" | "-" as outer,
                (Operation("+" | "-" as inner, (rest, Constant() as first)), Constant() as second),
            ):
                total = build_operation(outer, build_operation(inner, ZERO, first), second)
                return build_operation("+", rest, total)
        return tree

    return Expression(fold_tree(value.tree)) if isinstance(value, Expression) else value


def _shorten_fraction(value: Value) -> Value:
    """Round a fraction with a very long denominator, whose length may double at each term."""
    if not isinstance(value, Rational) or value.q.bit_length() <= MAX_EXACT_TERM_BITS:
        return value
    scale = Rational(2) ** (_ROUNDED_TERM_BITS + value.q.bit_length() - value.p.bit_length())
    return round(value * scale) / scale


@lru_cache(maxsize=64)
def _get_table(group: SequenceGroup, known_names: tuple[str, ...], operands: Constant) -> TermTable:
    assert isinstance(operands.value, tuple)
    captured, pairs = operands.value[: len(group.captured)], operands.value[len(group.captured) :]
    known_terms = {
        (name, require_index(index)): term
        for name, index, term in zip(known_names, pairs[::2], pairs[1::2], strict=True)
        if isinstance(index, Rational)
    }
    return TermTable(group, captured, known_terms)


class RecursiveTerm(Closure):
    """A term of `name` inside a rule of its own group. Its operands are the index and the table."""

    def __init__(self, name: str) -> None:
        self.name = name

    def get_table(self, values: Sequence[Any]) -> TermTable:
        """Return the table for the operands `values` that follow the index."""
        table: TermTable = values[0]
        return table

    def apply(self, *values: Any) -> Value:
        return self.get_table(values[1:]).get_term(self.name, values[0])

    def format_latex(self, arguments: Sequence[str], language: Language) -> str:
        return format_term_latex(self.name, arguments[0])


class SequenceTerm(RecursiveTerm):
    """A term of `name`. Its operands are the index, the values that `group` captures, and then an
    index and a term for each of `known_names`."""

    def __init__(self, name: str, group: SequenceGroup, known_names: tuple[str, ...]) -> None:
        super().__init__(name)
        self.group, self.known_names = group, known_names

    def list_formulas(self) -> list[GraphNode]:
        rules = self.group.rules.values()
        return [x for rule in rules for x in (*rule.initial_terms.values(), rule.body)]

    def get_table(self, values: Sequence[Any]) -> TermTable:
        return _get_table(self.group, self.known_names, Constant(tuple(values)))
