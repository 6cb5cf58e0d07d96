"""The member of a step in which values replace the names of its formula."""

from collections.abc import Iterator, Sequence

from grader.engine.steps.expansion import expand_calculation
from grader.engine.steps.formula import StepFormula
from grader.engine.steps.notation import Notation
from grader.engine.steps.operands import OperandFormatter, format_quotient
from grader.kinds.base.part import StepMember
from grader.kinds.steps.rewriting import (
    format_common_denominator,
    list_radical_members,
    list_rewriting_members,
)
from grader.kinds.steps.writer import make_latex_leaf
from grader.maths.evaluation.arithmetic import convert_to_tree
from grader.maths.evaluation.exact import Scope
from grader.maths.functions import calculus
from grader.maths.nodes import Constant, GraphNode, Node
from grader.maths.numeric.rounding import round_decimal
from grader.maths.numeric.values import UNDEFINED, Expression, Value, approximate
from grader.maths.symbolic.expressions import substitute

_EXTRA_DECIMAL_COUNTS = (1, 2, 3, 5, 8, 13, 21)


def substitute_rounded_values(
    formatter: OperandFormatter, formula: StepFormula, value: Value, decimal_places: int
) -> list[StepMember]:
    """Return `formula` with the least precise operands that give the printed `value`."""
    for operands in _iter_operand_sets(formatter, formula):
        scope = Scope({term: operand.value for term, operand in operands.items()})
        result = formula.evaluate(scope)
        if _rounds_alike(result, value, decimal_places):
            break
    else:
        return []
    if (tree := expand_calculation(formula.tree, scope)) is None:
        return []
    language = formatter.exercise.language
    leaves: dict[Node, Node] = {
        reference: make_latex_leaf(operands[reference.target].latex)
        for reference in formula.references
    }
    latex = formatter.number_writer.format_calculation(substitute(tree, leaves))
    quotient = format_quotient(tree, scope, language)
    writer, is_exact = formatter.number_writer, formatter.requirement.is_exact
    texts = [latex, quotient, *list_radical_members(writer, tree, scope, is_exact=is_exact)]
    if is_exact and formatter.writer.prefers_fractions:
        texts.append(format_common_denominator(writer, tree, scope))
    return [StepMember(text, result) for text in texts if text]


def _iter_operand_sets(
    formatter: OperandFormatter, formula: StepFormula
) -> Iterator[dict[GraphNode, StepMember]]:
    """Yield the operands of `formula` as a student rounds them, then ever more precisely."""
    terms = [reference.target for reference in formula.references]
    yield {term: formatter.format_rounded(term) for term in terms}
    for extra_places in _EXTRA_DECIMAL_COUNTS:
        yield {term: formatter.format_precise(term, extra_places) for term in terms}


def _rounds_alike(first: Value, second: Value, decimal_places: int) -> bool:
    if first is UNDEFINED or second is UNDEFINED:
        return first is second
    rounded = [round_decimal(approximate(value), decimal_places) for value in (first, second)]
    return rounded[0] == rounded[1]


def list_expression_members(
    notation: Notation, formula: StepFormula, results: Sequence[StepMember]
) -> list[str]:
    """Return the members between a `formula` that has variables and its `results`."""
    call, writer = formula.call, notation.writer
    if call is None or call.function not in calculus.FUNCTIONS:
        value = formula.evaluate(notation.scope)
        if not isinstance(value, Expression):
            return []
        trees = [result.value.tree for result in results if isinstance(result.value, Expression)]
        members = list_rewriting_members(writer, value.tree, trees[0]) if trees else []
        return [writer.format_value(value), *members]
    function, *arguments = map(notation.evaluate_node, call.operands)
    if call.function != calculus.VALUE_AT or not isinstance(function, Expression):
        return []
    pairs = zip(arguments[::2], arguments[1::2], strict=True)
    values: dict[Node, Node] = {convert_to_tree(name): Constant(value) for name, value in pairs}
    return [writer.format_calculation(substitute(function.tree, values))]
