"""The intermediate member of an expansion or a factorization: an identity, or each product."""

from grader.kinds.steps.writer import StepWriter, make_latex_leaf
from grader.maths.nodes import Node, Operation, join_nodes, walk
from grader.maths.symbolic.expressions import TWO, collect_variables, get_operands, negate_tree

_MAX_PRODUCT_COUNT = 9


def format_distribution(writer: StepWriter, source: Node, result: Node) -> str:
    """Return the member between `source` and `result` if one is an expansion of the other, and
    otherwise an empty string."""
    if _has_product_of_sum(source) == _has_product_of_sum(result):
        return ""
    is_expansion = _has_product_of_sum(source)
    factored = source if is_expansion else result
    # Writing out the four products does not explain how two factors are found.
    is_explained = is_expansion or (
        not get_operands(factored, "+", "-") and _count_products(factored) < 4
    )
    if not (is_explained or _apply_identity(writer, factored)):
        return ""
    return writer.format_calculation(_distribute_products(writer, factored))


def _has_product_of_sum(tree: Node) -> bool:
    return any(_count_products(node) > 1 or _get_squared_sum(node) for node in walk(tree))


def _get_squared_sum(tree: Node) -> Operation | None:
    match tree:
        case Operation("^", (Operation("+" | "-") as base, exponent)) if exponent == TWO:
            return base if collect_variables(base) else None
    return None


def list_signed_terms(tree: Node) -> list[Node]:
    if not (operands := get_operands(tree, "+", "-")):
        return [tree]
    left, right = map(list_signed_terms, operands)
    return left + (right if get_operands(tree, "+") else [*map(negate_tree, right)])


def _count_products(tree: Node) -> int:
    factors = get_operands(tree, "*")
    if not (factors and collect_variables(tree)):
        return 0
    return len(list_signed_terms(factors[0])) * len(list_signed_terms(factors[1]))


def _make_leaf(writer: StepWriter, tree: Node) -> Node:
    return make_latex_leaf(writer.format_expression(tree))


def _apply_identity(writer: StepWriter, tree: Node) -> Node | None:
    """Return a² ± 2 × a × b + b² or a² − b², if `tree` is the left side of that identity."""

    def build_square(base: Node) -> Node:
        return _make_leaf(writer, Operation("^", (base, TWO)))

    if binomial := _get_squared_sum(tree):
        a, b = binomial.operands
        double = join_nodes("*", (TWO, _make_leaf(writer, a), _make_leaf(writer, b)))
        return Operation(
            "+", (Operation(binomial.operator, (build_square(a), double)), build_square(b))
        )
    match tree:
        case Operation("*", (Operation("+" | "-") as left, Operation("+" | "-") as right)):
            if left.operands == right.operands and left.operator != right.operator:
                return Operation("-", tuple(map(build_square, left.operands)))
    return None


def _distribute_products(writer: StepWriter, tree: Node) -> Node:
    if isinstance(tree, Operation) and tree.operator in ("+", "-", "neg"):
        return Operation(
            tree.operator, tuple(_distribute_products(writer, x) for x in tree.operands)
        )
    if identity := _apply_identity(writer, tree):
        return identity
    factors = get_operands(tree, "*")
    if factors and (identity := _apply_identity(writer, factors[1])):
        return Operation("*", (_make_leaf(writer, factors[0]), identity))
    if not 1 < _count_products(tree) <= _MAX_PRODUCT_COUNT:
        return _make_leaf(writer, tree)
    left, right = ([_make_leaf(writer, x) for x in list_signed_terms(each)] for each in factors)
    return join_nodes("+", [Operation("*", (a, b)) for a in left for b in right])
