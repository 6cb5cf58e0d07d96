"""The formulas of arithmetic and geometric sums, and the partial sums of a series."""

from itertools import pairwise
from typing import Any

from msgspec.structs import replace

from grader.kinds.steps.writer import StepCall, StepWriter, Working, make_equality
from grader.maths.evaluation.arithmetic import add, convert_to_tree, evaluate_at, subtract
from grader.maths.evaluation.indexed import INDEX_NAME, IndexedProduct, require_index
from grader.maths.formatting.numbers import is_short_rational
from grader.maths.nodes import Call, Constant, Name, Node, Operation
from grader.maths.numeric.extended import Infinity
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import Expression, Value
from grader.maths.symbolic.expressions import ONE, TWO, substitute

_SAMPLED_TERM_COUNT = 30


def explain_usual_sum(call: StepCall, writer: StepWriter, min_count: int) -> Working | None:
    """Return the working of a sum with no last number, or of an arithmetic or geometric sum of
    more than `min_count` terms. Return None for any other."""
    closure: Any = call.values[0]
    first, last, captured = require_index(call.values[1]), call.values[2], call.values[3:]
    is_finite = isinstance(last, Rational)
    count = require_index(last) - first + 1 if is_finite else _SAMPLED_TERM_COUNT
    if isinstance(closure, IndexedProduct) or count <= min_count:
        return None
    scopes = (closure.create_scope(first + offset, captured) for offset in range(count))
    terms = [closure.body.evaluate(scope) for scope in scopes]
    working = None
    if all(isinstance(term, Rational) for term in terms) and is_short_rational(terms[0]):
        size = last if last is Infinity.POSITIVE else add(last, Rational(1 - first))
        working = _explain_progression(writer, terms, size)
    if is_finite:
        return working
    working = working or _explain_partial_sums(call, writer, first)
    notation = writer.format_calculation(Call(call.function, tuple(map(Constant, call.values))))
    return replace(working, members=(notation, *working.members))


def _explain_progression(writer: StepWriter, terms: list[Rational], size: Value) -> Working | None:
    """Return the formula of `size` terms that start with `terms`, if these are in progression."""
    start, difference = Constant(terms[0]), terms[1] - terms[0]
    ratio = terms[1] / terms[0] if terms[0] else Rational(1)
    tree: Node
    if ratio != 1 and all(b == a * ratio for a, b in pairwise(terms)):
        denominator = Operation("-", (ONE, Constant(ratio)))
        if size is Infinity.POSITIVE:
            if abs(ratio) >= 1:
                return None
            tree, phrase = Operation("/", (start, denominator)), "geometric_series"
        else:
            numerator = Operation("-", (ONE, Operation("^", (Constant(ratio), Constant(size)))))
            tree = Operation("*", (start, Operation("/", (numerator, denominator))))
            phrase = "geometric_sum"
    elif size is not Infinity.POSITIVE and all(b - a == difference for a, b in pairwise(terms)):
        steps = convert_to_tree(subtract(size, Rational(1)))
        end = add(terms[0], evaluate_at(Operation("*", (Constant(difference), steps)), {}))
        mean = Operation("/", (Operation("+", (start, Constant(end))), TWO))
        tree, phrase = Operation("*", (Constant(size), mean)), "arithmetic_sum"
    else:
        return None
    return Working((writer.format_calculation(tree),), note=writer.format_phrase(phrase))


def _explain_partial_sums(call: StepCall, writer: StepWriter, first: int) -> Working:
    """Return the partial fractions of a telescoping sum, and the limit of a series."""
    from grader.maths.symbolic.series import find_partial_sum, split_telescoping_term

    closure: Any = call.values[0]
    term, steps, members = closure.build_general_term(call.values[3:]), [], []
    if split_term := split_telescoping_term(term, INDEX_NAME):
        index: dict[Node, Node] = {Name(INDEX_NAME): Name(closure.index.label)}
        texts = (writer.format_expression(substitute(x, index)) for x in (term, split_term))
        steps.append(make_equality(*texts, note=writer.format_phrase("telescoping_sum")))
    end = Name("N" if closure.index.label == "n" else "n")
    total = call.values[2] is Infinity.POSITIVE and find_partial_sum(term, INDEX_NAME, first, end)
    if total:
        operands = Constant(Expression(total)), Constant(Expression(end)), Constant(call.values[2])
        members.append(writer.format_calculation(Call("limit", operands)))
    note = writer.format_phrase("partial_sums") if members else ""
    return Working(tuple(members), tuple(steps), note)
