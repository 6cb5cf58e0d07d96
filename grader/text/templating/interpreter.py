"""Evaluation of a Jinja syntax tree on exact values.

The tree is never compiled to Python, so a text can do only what this module implements.
"""

import math
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from typing import Any, TypeAlias

from jinja2 import nodes

from grader.errors import InputError, LimitExceededError, find_closest_match
from grader.maths.evaluation import arithmetic
from grader.maths.formatting.expressions import format_expression
from grader.maths.formatting.numbers import Language
from grader.maths.functions.statistics import get_item, require_list
from grader.maths.numeric.extended import Complex, Matrix
from grader.maths.numeric.irrationals import Irrational
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import UNDEFINED, Expression, Value, approximate
from grader.messages import SourceLocation
from grader.text.nodes import Figure
from grader.text.templating.analysis import LOOP_VARIABLES
from grader.text.templating.filters import FILTERS, TESTS, require_integer
from grader.text.templating.parser import offset_location
from grader.text.templating.slot_values import SlotValue, format_exact_number
from grader.text.templating.substitution import make_slot
from grader.text.typography import LIST_SEPARATOR, require_printable

MAX_STEPS = 30_000
MAX_OUTPUT = 50_000
MAX_RANGE = 1000
MAX_FIGURES = 50
# SymPy takes about as long over one operation as a hundred steps on rationals.
_SYMBOLIC_STEPS = 100
_COMPARISON_OPERATORS = {"eq": "==", "ne": "!=", "lt": "<", "lteq": "<=", "gt": ">", "gteq": ">="}

_Scope: TypeAlias = dict[str, Any]
"""The variables of the enclosing `for` and `set` blocks."""


def expand_template(
    tree: nodes.Template, values: Mapping[str, Value], language: Language, location: SourceLocation
) -> tuple[str, list[SlotValue]]:
    """Execute `tree`. Return Markdown with a slot for each number or figure, and their values."""
    interpreter = _Interpreter(values, language)
    try:
        return _join_output(interpreter.execute_statements(tree.body, {})), interpreter.slot_values
    except InputError as error:
        raise error.with_location(offset_location(location, interpreter.line)) from None


class _Interpreter:
    """One execution of a template. `line` is that of the expression evaluated last."""

    def __init__(self, values: Mapping[str, Value], language: Language) -> None:
        self.slot_values: list[SlotValue] = []
        self.line = 1
        self._values, self._language = values, language
        self._step_count = self._slot_text_length = 0

    def execute_statements(self, statements: Iterable[nodes.Node], scope: _Scope) -> Iterator[str]:
        """Yield the output of `statements`."""
        for node in statements:
            self._add_steps(1)
            match node:
                case nodes.Output():
                    for child in node.nodes:
                        if isinstance(child, nodes.TemplateData):
                            yield child.data
                        else:
                            yield self._format_value(self._evaluate_node(child, scope))
                case nodes.If():
                    yield from self.execute_statements(self._select_branch(node, scope), scope)
                case nodes.For(target=nodes.Name(name=name)):
                    yield from self._execute_loop(node, name, scope)
                case nodes.Assign(target=nodes.Name(name=name)):
                    scope[name] = self._evaluate_node(node.node, scope)

    def _select_branch(self, node: nodes.If, scope: _Scope) -> list[nodes.Node]:
        for branch in (node, *node.elif_):
            if _is_truthy(self._evaluate_node(branch.test, scope)):
                return branch.body
        return node.else_

    def _execute_loop(self, node: nodes.For, name: str, scope: _Scope) -> Iterator[str]:
        items = require_list(self._evaluate_node(node.iter, scope))
        for index, item in enumerate(items, 1):
            self._add_steps(1 + len(scope) // 20)
            loop_values = (Rational(index), index == 1, index == len(items))
            loop_scope = dict(zip(LOOP_VARIABLES, loop_values, strict=True))
            yield from self.execute_statements(node.body, {**scope, **loop_scope, name: item})

    def _add_steps(self, count: int) -> None:
        self._step_count += count
        if self._step_count > MAX_STEPS:
            raise LimitExceededError("placeholder.too_many_steps", limit=MAX_STEPS)

    def _format_value(self, value: Any) -> str:
        """Return the Markdown for `value`, in which each number or figure is a new slot."""
        if isinstance(value, str):
            return value
        if isinstance(value, tuple) and not isinstance(value, Matrix):
            return _join_output(
                (LIST_SEPARATOR if index else "") + self._format_value(item)
                for index, item in enumerate(value)
            )
        if isinstance(value, bool):
            raise InputError("placeholder.condition_printed")
        if isinstance(value, Figure):
            self._add_steps(MAX_STEPS // MAX_FIGURES)
            value = SlotValue("", "{}", "", figure=value)
        elif not isinstance(value, SlotValue):
            value = format_exact_number(value, self._language)
        self._slot_text_length += len(value.text)
        _check_output_length(self._slot_text_length)
        self.slot_values.append(value)
        return make_slot(len(self.slot_values) - 1)

    def _evaluate_node(self, node: nodes.Node, scope: _Scope) -> Any:
        """Return the value of `node`, which may be a figure or an already formatted number."""
        self.line = node.lineno or self.line
        if isinstance(node, nodes.Name):
            value = self._look_up_name(node.name, scope)
        else:
            value = self._evaluate_expression(node, scope)
        if type(value) is int:
            value = Rational(value)
        self._add_steps(_estimate_cost(value))
        return value

    def _look_up_name(self, name: str, scope: _Scope) -> Any:
        if name in scope:
            return scope[name]
        if name not in self._values:
            suggestion = find_closest_match(name, self._values)
            raise InputError("exercise.unknown_name", name=name, suggestion=suggestion)
        return require_printable(self._values[name])

    def _evaluate_operand(self, node: nodes.Node, scope: _Scope) -> Any:
        """Like `_evaluate_node`, but reject the values that can only be printed."""
        if isinstance(value := self._evaluate_node(node, scope), SlotValue):
            raise InputError("placeholder.formatted_operand")
        if any(isinstance(item, Figure) for item in (value if type(value) is tuple else [value])):
            raise InputError("placeholder.figure_operand")
        return value

    def _evaluate_expression(self, node: nodes.Node, scope: _Scope) -> Any:
        def evaluate_child(operand: nodes.Node) -> Any:
            return self._evaluate_operand(operand, scope)

        match node:
            case nodes.Const():
                return require_printable(node.value)
            case nodes.Filter(node=nodes.Node() as operand):
                return FILTERS[node.name](
                    self._language, *map(evaluate_child, (operand, *node.args))
                )
            case nodes.And():
                return _is_truthy(evaluate_child(node.left)) and _is_truthy(
                    evaluate_child(node.right)
                )
            case nodes.Or():
                return _is_truthy(evaluate_child(node.left)) or _is_truthy(
                    evaluate_child(node.right)
                )
            case nodes.BinExpr():
                return _apply_operator(
                    node.operator, evaluate_child(node.left), evaluate_child(node.right)
                )
            case nodes.Neg():
                return arithmetic.negate(evaluate_child(node.node))
            case nodes.Not():
                return not _is_truthy(evaluate_child(node.node))
            case nodes.Compare():
                operands = map(evaluate_child, (node.expr, *(link.expr for link in node.ops)))
                comparisons = zip(node.ops, pairwise(operands), strict=True)
                return all(_apply_comparison(link.op, *pair) for link, pair in comparisons)
            case nodes.CondExpr():
                branch = node.expr1 if _is_truthy(evaluate_child(node.test)) else node.expr2
                return "" if branch is None else self._evaluate_node(branch, scope)
            case nodes.Test():
                return TESTS[node.name](evaluate_child(node.node))
            case nodes.List() | nodes.Tuple():
                return tuple(map(evaluate_child, node.items))
            case nodes.Concat():
                values = (self._evaluate_node(child, scope) for child in node.nodes)
                return _join_output(map(self._format_value, values))
            case nodes.Getitem(arg=nodes.Tuple(items=[row_index, column_index])):
                row = get_item(evaluate_child(node.node), evaluate_child(row_index))
                return get_item(row, evaluate_child(column_index))
            case nodes.Getitem():
                return get_item(evaluate_child(node.node), evaluate_child(node.arg))
            case nodes.Getattr():
                return scope[f"loop.{node.attr}"]
        assert isinstance(node, nodes.Call)
        return _build_range(*(require_integer(evaluate_child(argument)) for argument in node.args))


def _estimate_cost(value: object) -> int:
    """Return the number of steps that handling `value` counts for, which grows with its size."""
    if type(value) is Rational:
        return 1 + (value.p.bit_length() + value.q.bit_length()) // 100
    if isinstance(value, tuple):
        return 1 + sum(map(_estimate_cost, value))
    if isinstance(value, str):
        return 1 + len(value) // 100
    if isinstance(value, Expression):
        return _SYMBOLIC_STEPS + 10 * len(format_expression(value.tree, "en", "typed"))
    return _SYMBOLIC_STEPS if isinstance(value, Irrational | Complex) else 1


def _check_output_length(length: int) -> None:
    if length > MAX_OUTPUT:
        raise LimitExceededError("placeholder.output_too_long", limit=MAX_OUTPUT)


def _join_output(fragments: Iterable[str]) -> str:
    """Concatenate `fragments`, stopping as soon as the result is too long."""
    text = ""
    for fragment in fragments:
        text += fragment
        _check_output_length(len(text))
    return text


def _is_truthy(value: object) -> bool:
    return value is not UNDEFINED and bool(value)


def _apply_operator(operator: str, left: Value, right: Value) -> Value:
    if operator not in ("//", "%"):
        return arithmetic.apply_operator("^" if operator == "**" else operator, left, right)
    if (ratio := arithmetic.divide(left, right)) is UNDEFINED:
        return UNDEFINED
    quotient = Rational(math.floor(approximate(ratio)))
    if operator == "//":
        return quotient
    return arithmetic.subtract(left, arithmetic.multiply(quotient, right))


def _apply_comparison(operator_name: str, left: Value, right: Value) -> bool:
    if operator_name in _COMPARISON_OPERATORS:
        return arithmetic.compare(_COMPARISON_OPERATORS[operator_name], left, right)
    is_member = any(arithmetic.compare("==", left, item) for item in require_list(right))
    return is_member == (operator_name == "in")


def _build_range(*arguments: int) -> tuple[Rational, ...]:
    if arguments[2:] == (0,):
        raise InputError("placeholder.zero_step")
    # Slicing works on ranges too long for `len`.
    if range(*arguments)[MAX_RANGE:]:
        raise LimitExceededError("placeholder.range_too_long", limit=MAX_RANGE)
    return tuple(map(Rational, range(*arguments)))
