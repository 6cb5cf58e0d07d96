"""The intermediate members of a rewriting: a completed square, a common denominator, a common
factor that cancels, or square roots that simplify."""

import math
from contextlib import suppress

from msgspec.structs import replace

from grader.errors import InputError
from grader.kinds.steps.polynomials import build_polynomial, find_coefficients
from grader.kinds.steps.products import format_distribution, list_signed_terms
from grader.kinds.steps.writer import StepWriter, make_latex_leaf
from grader.maths.evaluation.arithmetic import convert_to_tree
from grader.maths.evaluation.exact import Scope, compile_tree
from grader.maths.nodes import Call, Constant, Name, Node, Operation, walk
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.rounding import count_exact_decimals
from grader.maths.numeric.values import UNDEFINED
from grader.maths.symbolic.expressions import (
    ONE,
    TWO,
    ZERO,
    build_operation,
    collect_variables,
    get_operands,
    is_rational_function,
    strip_minus_sign,
)

_MAX_DENOMINATOR = 10**4
_MAX_RADICAND_DECIMALS = 4


def list_rewriting_members(writer: StepWriter, source: Node, result: Node) -> list[str]:
    """Return the members between the expression `source` and the equivalent `result`."""
    with suppress(InputError):
        for method in (_complete_square, _use_common_denominator, _cancel_common_factor):
            if source != result and (trees := method(source, result)):
                return [*map(writer.format_expression, trees)]
    return [format_distribution(writer, source, result)]


def _count_occurrences(tree: Node) -> int:
    return sum(isinstance(node, Name) for node in walk(tree))


def _complete_square(source: Node, result: Node) -> list[Node]:
    names = collect_variables(source)
    if len(names) != 1 or _count_occurrences(result) != 1 or not get_operands(result, "+", "-"):
        return []
    coefficients = find_coefficients(source, name := names.pop()) or []
    numbers = [each for each in coefficients if isinstance(each, Rational)]
    if (
        not len(numbers) == len(coefficients) == 3
        or not numbers[1]
        or _count_occurrences(source) < 2
    ):
        return []
    c, b, a = numbers
    shift, one = b / (2 * a), Rational(1)
    square = Operation("^", (build_polynomial((shift, one), name), TWO))
    brackets = (
        build_polynomial((Rational(0), b / a, one), name),
        Operation("-", (square, Constant(shift * shift))),
    )
    return [
        build_operation("+", build_operation("*", Constant(a), x), Constant(c)) for x in brackets
    ]


def _split_quotient(tree: Node) -> tuple[Node, ...]:
    return get_operands(tree, "/") or (tree, ONE)


def _use_common_denominator(source: Node, result: Node) -> list[Node]:
    terms = list_signed_terms(source)
    quotients = [_split_quotient(strip_minus_sign(term) or term) for term in terms]
    has_variable = any(collect_variables(denominator) for _, denominator in quotients)
    if len(terms) < 2 or not has_variable or not get_operands(result, "/"):
        return []
    from grader.maths.symbolic.sympy_operations import reduce_fraction

    def divide_exactly(numerator: Node, denominator: Node) -> Node:
        return _split_quotient(reduce_fraction(Operation("/", (numerator, denominator))))[0]

    common: Node = ONE
    for _, denominator in quotients:
        if common == ONE or divide_exactly(common, denominator) == ONE:
            common = denominator
        else:
            common = build_operation("*", common, divide_exactly(denominator, common))
    total: Node = ZERO
    for term, (numerator, denominator) in zip(terms, quotients, strict=True):
        factor = common if denominator == ONE else divide_exactly(common, denominator)
        product = build_operation("*", numerator, factor)
        total = build_operation("-" if strip_minus_sign(term) else "+", total, product)
    return [Operation("/", (total, common))]


def _cancel_common_factor(source: Node, result: Node) -> list[Node]:
    if get_operands(result, "+", "-") and any(get_operands(x, "/") for x in walk(result)):
        return []
    return list_factored_quotients(source)


def list_factored_quotients(tree: Node) -> list[Node]:
    """Return the quotient `tree` with its sums expanded, then factored, if a factor cancels."""
    sides = get_operands(tree, "/")
    is_polynomial = not any(get_operands(node, "/") for side in sides for node in walk(side))
    has_sum = any(get_operands(side, "+", "-") for side in sides)
    if not (
        has_sum and is_polynomial and is_rational_function(tree) and collect_variables(sides[1])
    ):
        return []
    from grader.maths.equivalence.budget import Budget
    from grader.maths.symbolic.sympy_operations import expand, factorize, find_common_factor

    if not collect_variables(find_common_factor(sides[0], sides[1], Budget())):
        return []
    return [
        Operation("/", tuple(rewrite(x) if get_operands(x, "+", "-") else x for x in sides))
        for rewrite in (expand, factorize)
    ]


def format_common_denominator(writer: StepWriter, tree: Node, scope: Scope) -> str:
    """Return a sum of fractions over their least common denominator, or else an empty string."""
    values = [compile_tree(operand)(scope) for operand in get_operands(tree, "+", "-")]
    numbers = [value for value in values if isinstance(value, Rational)]
    denominators = {int(number.q) for number in numbers}
    if len(numbers) < 2 or len(denominators) < 2 or not isinstance(tree, Operation):
        return ""
    if (common := math.lcm(*denominators)) > _MAX_DENOMINATOR:
        return ""
    sides = ((Constant(number * common), Constant(Rational(common))) for number in numbers)
    return writer.format_calculation(
        replace(tree, operands=tuple(Operation("/", x) for x in sides))
    )


def list_radical_members(
    writer: StepWriter, tree: Node, scope: Scope, *, is_exact: bool
) -> list[str]:
    """Return `tree` with its radicands evaluated, then with simplified roots if it `is_exact`."""

    def rewrite(node: Node, is_simplifying: bool) -> Node:
        if not isinstance(node, Operation | Call):
            value = compile_tree(node)(scope)
            return Constant(value) if isinstance(value, Rational) else node
        if isinstance(node, Call) and node.function == "sqrt":
            if is_simplifying:
                root = convert_to_tree(compile_tree(node)(scope))
                return make_latex_leaf(writer.format_expression(root))
            return Call("sqrt", (Constant(compile_tree(node.operands[0])(scope)),))
        return replace(node, operands=tuple(rewrite(x, is_simplifying) for x in node.operands))

    roots = [node for node in walk(tree) if isinstance(node, Call) and node.function == "sqrt"]
    leaves = [node for node in walk(tree) if not node.operands]
    values = (compile_tree(x)(scope) for x in (*leaves, *(root.operands[0] for root in roots)))
    if not roots or not all(
        isinstance(x, Rational) and count_exact_decimals(x, _MAX_RADICAND_DECIMALS) is not None
        for x in values
    ):
        return []
    if UNDEFINED in (compile_tree(root)(scope) for root in roots):
        return []
    is_sum = is_exact and bool(get_operands(tree, "+", "-"))
    return [writer.format_calculation(rewrite(tree, x)) for x in (False, True)[: 1 + is_sum]]
