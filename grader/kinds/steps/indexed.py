"""The steps of sums over an index, of the terms of a sequence, and of thresholds."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Any, cast

from msgspec.structs import replace

from grader.kinds.base.input_fields import Step
from grader.kinds.steps.equations import list_equation_steps
from grader.kinds.steps.series import explain_usual_sum
from grader.kinds.steps.writer import StepCall, StepWriter, Working, make_latex_leaf
from grader.maths.evaluation.arithmetic import add, convert_to_tree, multiply
from grader.maths.evaluation.exact import Scope, compile_tree
from grader.maths.evaluation.indexed import (
    IndexedProduct,
    TermTable,
    format_term_latex,
    require_index,
)
from grader.maths.formatting.numbers import format_trimmed_decimal, is_short_rational
from grader.maths.functions import calculus, closures
from grader.maths.functions.registry import FUNCTIONS
from grader.maths.nodes import Call, Constant, Name, Node, Operation, Reference, join_nodes, walk
from grader.maths.numeric.irrationals import Real
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.rounding import (
    count_exact_decimals,
    get_decimal_exponent,
    round_decimal,
)
from grader.maths.numeric.values import Expression, Value, approximate, is_true
from grader.maths.symbolic.expressions import substitute
from grader.text.plain_math import format_plain_math

_MAX_WRITTEN_TERMS = 6
_DECIMAL_PLACES = 4
_MAX_DECIMAL_PLACES = 30
_ELLIPSIS = r"\cdots"
_OPPOSITE_RELATIONS = {
    "<": ("<", r"\geq"),
    "<=": (r"\leq", ">"),
    ">": (">", r"\leq"),
    ">=": (r"\geq", "<"),
    "==": ("=", r"\neq"),
    "!=": (r"\neq", "="),
}


def _is_short(value: Value, writer: StepWriter) -> bool:
    """Return whether `value` is a short decimal, or a short fraction where `writer` prefers one."""
    return isinstance(value, Rational) and (
        count_exact_decimals(value, _DECIMAL_PLACES) is not None
        or (writer.prefers_fractions and is_short_rational(value) and value.q < 10**4)
    )


@lru_cache(maxsize=256)
def _has_decimal_literal(closure: closures.Closure) -> bool:
    nodes = [node for each in closure.list_formulas() if each.tree for node in walk(each.tree)]
    values = [node.value for node in nodes if isinstance(node, Constant)]
    return any(
        _has_decimal_literal(x)
        if isinstance(x, closures.Closure)
        else isinstance(x, Rational) and x.q > 1
        for x in values
    )


def _select_writer(call: StepCall) -> StepWriter:
    """Return a writer that keeps decimals if the closure of `call` is written with one."""
    has_decimal = _has_decimal_literal(cast(closures.Closure, call.values[0]))
    return replace(call.writer, prefers_fractions=False) if has_decimal else call.writer


class _Instance:
    """A formula's index and captured values, which are all that the new `scope` holds."""

    def __init__(self, scope: Scope, writer: StepWriter) -> None:
        self.scope, self.writer, self._inputs = scope, writer, set(scope)

    def evaluate(self, node: Node) -> Value:
        return compile_tree(node)(self.scope)

    def format_stages(self, tree: Node) -> list[str]:
        """Return `tree` with the names of its terms, then with their values."""
        trees = (self.substitute(tree, names_terms=each) for each in (True, False))
        return [*dict.fromkeys(map(self.writer.format_calculation, trees))]

    def substitute(self, node: Node, *, names_terms: bool) -> Node:
        """Return `node` with its short values. If it `names_terms`, u₂ stays u₂."""
        recurse = partial(self.substitute, names_terms=names_terms)
        match node:
            case Reference(label, target):
                if target.tree and target not in self._inputs:
                    return recurse(target.tree)
                is_short = isinstance(value := self.scope[target], Rational) and is_short_rational(
                    value
                )
                return Constant(value) if is_short or not label else make_latex_leaf(label)
            case Operation("if", (condition, if_true, if_false)):
                return recurse(if_true if is_true(self.evaluate(condition)) else if_false)
            case Call(closures.TERM, (_, index, *_)) if closure := closures.get_closure(node):
                if not names_terms and _is_short(value := self.evaluate(node), self.writer):
                    return Constant(value)
                index_texts = [str(self.evaluate(index))]
                return make_latex_leaf(closure.format_latex(index_texts, self.writer.language))
            case Call(calculus.VALUE_AT, (function, *arguments)):
                names = (convert_to_tree(self.evaluate(each)) for each in arguments[::2])
                values = dict(zip(names, map(recurse, arguments[1::2]), strict=True))
                return substitute(convert_to_tree(self.evaluate(function)), values)
            case Call(function_name, (_, *_)) if FUNCTIONS[function_name].takes_lists:
                return Constant(self.evaluate(node))
            case Call() | Operation():
                return replace(node, operands=tuple(map(recurse, node.operands)))
        return node


def _join_members(
    members: Sequence[str], value: Value, writer: StepWriter, decimal_places: int = _DECIMAL_PLACES
) -> tuple[str, ...]:
    """Return the equal `members` followed by `value`, which is rounded unless it is short."""
    relation, text = "=", ""
    if isinstance(value, Real) and not _is_short(value, writer):
        number = approximate(value)
        decimal_places = max(decimal_places, 2 - get_decimal_exponent(number))
        text = format_trimmed_decimal(number, decimal_places, writer.language, "latex")
        relation = "=" if round_decimal(number, decimal_places) == value else r"\approx"
    text = text or writer.format_value(value)
    first, *others = dict.fromkeys([*members, text])
    return first, *(f"{relation if each == text else '='} {each}" for each in others)


def explain_sum(call: StepCall) -> Working | None:
    """Write out the terms of a sum or of a product, or only its first two and its last."""
    closure: Any = call.values[0]
    if working := explain_usual_sum(call, _select_writer(call), _MAX_WRITTEN_TERMS):
        return working
    (first, last), writer = map(require_index, call.values[1:3]), _select_writer(call)
    if last < first:
        return None
    is_complete = last - first < _MAX_WRITTEN_TERMS
    indexes = range(first, last + 1) if is_complete else (first, first + 1, last)
    instances = [_Instance(closure.create_scope(i, call.values[3:]), writer) for i in indexes]
    rows = [
        [instance.substitute(closure.body.tree, names_terms=each) for instance in instances]
        for each in (True, False)
    ]
    values = [instance.evaluate(closure.body.tree) for instance in instances]
    if is_complete and all(_is_short(value, writer) for value in values):
        rows.append([*map(Constant, values)])
    if not is_complete:
        rows = [[*row[:2], make_latex_leaf(_ELLIPSIS), row[2]] for row in rows]
    operator = "*" if isinstance(closure, IndexedProduct) else "+"
    texts = (writer.format_calculation(join_nodes(operator, row)) for row in rows)
    return Working(tuple(dict.fromkeys(texts)))


def _list_term_members(table: TermTable, name: str, index: int, writer: StepWriter) -> list[str]:
    rule = table.group.rules[name]
    tree = rule.initial_terms.get(index, rule.body).tree
    assert tree
    stages = _Instance(table.create_scope(name, index), writer).format_stages(tree)
    return [format_term_latex(name, index), *stages]


def _explain_general_term(table: TermTable, name: str, writer: StepWriter) -> Working | None:
    """Name the kind of a recurrent sequence. An arithmetico-geometric one shows its fixed point."""
    if not table.group.is_recursive:
        return None
    ratio, constant = table.find_affine_rule(name)
    difference = format_plain_math(writer.format_value(constant))
    if ratio == 1:
        return Working(note=writer.format_phrase("arithmetic_sequence", difference=difference))
    text = format_plain_math(writer.format_value(ratio))
    if constant == 0:
        return Working(note=writer.format_phrase("geometric_sequence", ratio=text))
    unknown = Name("c")
    image = convert_to_tree(add(multiply(ratio, Expression(unknown)), constant))
    steps = list_equation_steps(writer, unknown, image, unknown.name)
    note = writer.format_phrase("shifted_sequence", sequence=name, ratio=text)
    return Working(steps=tuple(steps), note=note)


def explain_term(call: StepCall) -> Working | None:
    """Compute the terms before the one asked for, or only the first two and the last of them."""
    closure: Any = call.values[0]
    if isinstance(call.values[1], tuple):
        return None
    table, last, writer = closure.get_table(call.values[2:]), call.values[1], _select_writer(call)
    if isinstance(last, Expression):
        return _explain_general_term(table, closure.name, writer)
    rules, last_index = table.group.rules, require_index(last)
    start = rules[closure.name].first_index if table.group.is_recursive else last_index
    known_indexes = (i for name, i in table.known_terms if name == closure.name and i < last_index)
    rows = [
        row
        for index in range(max(known_indexes, default=start), last_index)
        if (
            row := [
                (name, index)
                for name, rule in rules.items()
                if index >= rule.first_index and index not in rule.initial_terms
                if (name, index) not in table.known_terms
            ]
        )
    ]
    steps = []
    for row in rows if len(rows) < _MAX_WRITTEN_TERMS else [*rows[:2], [], rows[-1]]:
        for name, index in row:
            members = _list_term_members(table, name, index, writer)
            steps.append(
                Step(_join_members(members, table.get_term(name, Rational(index)), writer))
            )
        if not row:
            steps.append(Step((_ELLIPSIS,)))
    return Working(tuple(_list_term_members(table, closure.name, last_index, writer)), tuple(steps))


def _count_separating_decimals(left: Value, right: Value) -> int:
    """Return enough decimals for `left` and `right` to print differently, if they differ."""
    numbers = approximate(left), approximate(right)
    counts = range(_DECIMAL_PLACES, _MAX_DECIMAL_PLACES)
    separating = (n for n in counts if len({round_decimal(x, n) for x in numbers}) > 1)
    return next(separating, _DECIMAL_PLACES)


def explain_threshold(call: StepCall) -> Working | None:
    """Show the comparison at the last index where it is false, and at the first where it holds."""
    closure: Any = call.values[0]
    tree, writer, last = closure.body.tree, _select_writer(call), require_index(call.result)
    if not (isinstance(tree, Operation) and tree.operator in _OPPOSITE_RELATIONS):
        return None
    steps = []
    for index in range(max(last - 1, require_index(call.values[1])), last + 1):
        instance = _Instance(closure.create_scope(index, call.values[2:]), writer)
        values = [*map(instance.evaluate, tree.operands)]
        if not all(isinstance(value, Real) for value in values):
            continue
        decimal_places = _count_separating_decimals(*values)
        left, right = (
            _join_members(instance.format_stages(side)[:1], value, writer, decimal_places)
            for side, value in zip(tree.operands, values, strict=True)
        )
        relation = _OPPOSITE_RELATIONS[tree.operator][index < last]
        steps.append(Step((*left, f"{relation} {right[0]}", *right[1:])))
    return Working(steps=tuple(steps))
