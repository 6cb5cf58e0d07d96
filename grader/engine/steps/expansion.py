"""Formulas on lists, matrices and complex numbers, written out as a student calculates them."""

from msgspec.structs import replace

from grader.engine.steps.formula import reads_like_code
from grader.engine.steps.function_expansion import expand_functions
from grader.kinds.steps.equations import is_unwieldy
from grader.kinds.steps.statistics import MAX_WRITTEN_TERMS
from grader.kinds.steps.writer import StepWriter, Working
from grader.maths.evaluation.arithmetic import apply_function, multiply
from grader.maths.evaluation.exact import Scope, compile_tree, evaluate
from grader.maths.evaluation.matrix_arithmetic import require_matrix
from grader.maths.formatting.numbers import is_short_rational
from grader.maths.functions import distributions
from grader.maths.functions.elementary import REAL_FUNCTIONS
from grader.maths.nodes import Call, Constant, Name, Node, Operation, Reference, join_nodes, walk
from grader.maths.numeric.extended import Complex, Matrix
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import UNDEFINED, Value
from grader.maths.symbolic.expressions import TWO, get_operands, get_rational, substitute

_MAX_MATRIX_SIZE = 3


def expand_calculation(tree: Node, scope: Scope) -> Node | None:
    """Return an equal tree of plain arithmetic, or None if its numbers are too long to print."""
    expanded = _expand_sums(tree, scope)
    return None if expanded is None else expand_functions(expanded, scope)


def is_printable(value: Value) -> bool:
    """Return whether `value` prints exactly."""
    if isinstance(value, tuple):
        return len(value) <= MAX_WRITTEN_TERMS and all(map(is_printable, value))
    return is_short_rational(value) if isinstance(value, Rational) else value is not UNDEFINED


def _expand_sums(node: Node, scope: Scope) -> Node | None:
    """Write each sum or mean term by term, and replace what reads like code by its value."""
    if not isinstance(node, Operation | Call):
        return node
    if reads_like_code(node):
        value = compile_tree(node)(scope)
        is_short = is_printable(value) and not is_unwieldy(value)
        return Constant(value) if isinstance(value, tuple) or is_short else None
    if isinstance(node, Call) and node.function == "norm":
        squares = [Operation("^", (x, TWO)) for x in _list_item_trees(node.operands[0], scope)]
        return Call("sqrt", (join_nodes("+", squares),)) if squares else node
    if isinstance(node, Call) and node.function in ("sum", "mean", "min", "max"):
        items = _list_item_trees(node.operands[0], scope) if len(node.operands) == 1 else []
        if items and node.function in ("min", "max"):
            return Call(node.function, tuple(items))
        if items:
            total, size = join_nodes("+", items), Constant(Rational(len(items)))
            return total if node.function == "sum" else Operation("/", (total, size))
    if isinstance(node, Call) and node.function in distributions.FUNCTIONS:
        node = _evaluate_indexes(node, scope)
    operands = [_expand_sums(operand, scope) for operand in node.operands]
    if any(operand is None for operand in operands):
        return None
    return replace(node, operands=tuple(operands))


def _evaluate_indexes(call: Call, scope: Scope) -> Call:
    """Return `call` with values for the parameters of its distribution and for a quantile's order,
    which print as indexes."""
    start = 0 if call.function.endswith("_quantile") else 1
    operands = list(call.operands)
    for index, operand in enumerate(operands[start:], start):
        value = compile_tree(operand)(scope)
        if isinstance(operand, Operation) and isinstance(value, Rational) and is_printable(value):
            operands[index] = Constant(value)
    return replace(call, operands=tuple(operands))


def _list_item_trees(tree: Node, scope: Scope) -> list[Node]:
    """Return the formula of each item of the list that `tree` is, or an empty list."""
    value = compile_tree(tree)(scope)
    if type(value) is not tuple or len(value) > MAX_WRITTEN_TERMS:
        return []
    items = [_select_item(tree, index, scope) for index in range(len(value))]
    constants = (node.value for item in items for node in walk(item) if isinstance(node, Constant))
    is_short = all(isinstance(x, Rational) and is_short_rational(x) for x in constants)
    return items if is_short else []


def _select_item(node: Node, index: int, scope: Scope) -> Node:
    if not isinstance(value := compile_tree(node)(scope), tuple):
        has_list = any(isinstance(compile_tree(x)(scope), tuple) for x in node.operands)
        return Constant(value) if has_list or reads_like_code(node) else node
    if isinstance(node, Call) and node.function == "list":
        return _expand_sums(node.operands[index], scope) or Constant(value[index])
    has_matrix = any(isinstance(compile_tree(x)(scope), Matrix) for x in node.operands)
    is_elementwise = isinstance(node, Operation) or (
        isinstance(node, Call) and node.function in REAL_FUNCTIONS
    )
    if is_elementwise and not (has_matrix or reads_like_code(node)):
        assert isinstance(node, Operation | Call)
        return replace(node, operands=tuple(_select_item(x, index, scope) for x in node.operands))
    return Constant(value[index])


def explain_exact_calculation(writer: StepWriter, tree: Node, scope: Scope) -> Working:
    """Return `tree` with the exact values of its references, for a result that is not real."""
    has_matrix = any(isinstance(compile_tree(x)(scope), Matrix) for x in get_operands(tree, "*"))
    if not has_matrix and (items := _list_item_trees(tree, scope)):
        tree = Call("list", tuple(items))
    values = {x: scope[x.target] for x in walk(tree) if isinstance(x, Reference)}
    if not all(map(is_printable, values.values())) or any(map(reads_like_code, walk(tree))):
        return Working()
    tree = substitute(tree, {reference: Constant(value) for reference, value in values.items()})
    members = [writer.format_calculation(_merge_complex_literals(tree))]
    if isinstance(tree, Operation) and len(tree.operands) == 2:
        left, right = (compile_tree(operand)(scope) for operand in tree.operands)
        if tree.operator == "/" and isinstance(right, Complex):
            members += _list_conjugate_members(writer, left, right)
            return Working(tuple(members), note=writer.format_phrase("conjugate"))
        if tree.operator == "*" and isinstance(left, Matrix) and isinstance(right, tuple):
            members += _list_product_members(writer, left, require_matrix(right))
        if tree.operator == "*" and isinstance(left, Complex) and isinstance(right, Complex):
            members.append(_format_distribution(writer, left, right))
    return Working(tuple(members))


def _merge_complex_literals(node: Node) -> Node:
    """Return `node` with one constant for each sum of the form a + b × i."""
    if not isinstance(node, Operation | Call):
        return node
    nodes = list(walk(node))
    is_literal = nodes.count(Name("i")) == 1 and all(
        get_operands(x, "+", "-", "*", "neg") or x == Name("i") or get_rational(x) is not None
        for x in nodes
    )
    if is_literal and (get_operands(node, "+", "-") or len(nodes) <= 3):
        return Constant(evaluate(node))
    return replace(node, operands=tuple(map(_merge_complex_literals, node.operands)))


def _list_conjugate_members(writer: StepWriter, numerator: Value, denominator: Value) -> list[str]:
    conjugate, sides = apply_function("conjugate", denominator), (numerator, denominator)
    products = tuple(Operation("*", (Constant(side), Constant(conjugate))) for side in sides)
    results = tuple(Constant(multiply(side, conjugate)) for side in sides)
    return [writer.format_calculation(Operation("/", pair)) for pair in (products, results)]


def _format_distribution(writer: StepWriter, left: Complex, right: Complex) -> str:
    """Return the four products of two complex numbers, with i² left as it is."""
    parts = [[(z.real, 0), (z.imag, 1)] for z in (left, right)]
    terms = [
        writer.format_calculation(Operation("*", (Constant(first), Constant(second))))
        + ("", r"\,i", r"\,i^{2}")[first_degree + second_degree]
        for first, first_degree in parts[0]
        for second, second_degree in parts[1]
        if first != 0 and second != 0
    ]
    return " + ".join(terms)


def _list_product_members(writer: StepWriter, left: Matrix, right: Matrix) -> list[str]:
    if max(len(left), len(right), len(right[0])) > _MAX_MATRIX_SIZE:
        return []
    rows = []
    for row in left:
        pairs = (zip(row, column, strict=True) for column in zip(*right, strict=True))
        products = ([Operation("*", (Constant(a), Constant(b))) for a, b in x] for x in pairs)
        rows.append(" & ".join(writer.format_calculation(join_nodes("+", x)) for x in products))
    return [r"\begin{pmatrix} " + r" \\ ".join(rows) + r" \end{pmatrix}"]
