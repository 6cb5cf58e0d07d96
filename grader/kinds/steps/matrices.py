"""The working of the functions of matrices: formulas of size 2, row reduction and eigenvalues."""

from collections.abc import Callable

from grader.kinds.base.input_fields import Step
from grader.kinds.steps.writer import StepCall, StepWriter, Working, make_equality
from grader.maths.evaluation.arithmetic import MATRICES, multiply, negate, subtract
from grader.maths.evaluation.matrix_arithmetic import (
    join_columns,
    make_identity,
    require_matrix,
    transpose,
)
from grader.maths.functions.linear_algebra import is_lower_triangular
from grader.maths.functions.registry import FUNCTIONS
from grader.maths.nodes import Call, Constant, Name, Node, Operation, join_nodes
from grader.maths.numeric.extended import Matrix
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import UNDEFINED, Expression, Value

_MAX_CHOLESKY_SIZE = 4
_LAMBDA = Expression(Name("lambda"))


def _format_reduction(writer: StepWriter, matrix: Matrix, phrase: str) -> Step:
    reduced = writer.format_value(MATRICES.reduce_rows(matrix)[0])
    return Step((writer.format_value(matrix), rf"\sim {reduced}"), writer.format_phrase(phrase))


def _explain_inverse(call: StepCall) -> Working:
    writer, matrix = call.writer, require_matrix(call.values[0])
    if len(matrix) != 2 or call.result is UNDEFINED:
        augmented = join_columns(matrix, make_identity(len(matrix)))
        return Working(steps=(_format_reduction(writer, augmented, "reduce_with_identity"),))
    (a, b), (c, d) = matrix
    determinant = writer.format_calculation(_join_products("-", [(a, d), (b, c)]))
    adjugate = writer.format_value(Matrix(((d, negate(b)), (negate(c), a))))
    return Working((rf"\frac{{1}}{{{determinant}}} {adjugate}",))


def _join_products(operator: str, pairs: list[tuple[Value, Value]]) -> Node:
    return join_nodes(operator, [Operation("*", (Constant(x), Constant(y))) for x, y in pairs])


def _explain_rank(call: StepCall) -> Working:
    matrix = require_matrix(call.values[0])
    return Working(steps=(_format_reduction(call.writer, matrix, "reduce_rows"),))


def _explain_subspace(call: StepCall) -> Working:
    """Reduce the matrix, then write its kernel or its eigenspace as the span of a basis."""
    writer, matrix = call.writer, require_matrix(call.values[0])
    name = rf"\left({call.labels[0] or writer.format_value(matrix)}\right)"
    if call.function == "kernel":
        space, phrase = rf"\operatorname{{Ker}}{name}", "reduce_rows"
    else:
        space, phrase = f"E_{{{writer.format_value(call.values[1])}}}{name}", "reduce_eigenspace"
        matrix = _subtract_identity(matrix, call.values[1])
    span = rf"\operatorname{{{writer.format_phrase('span')}}}{writer.format_value(call.result)}"
    conclusion = make_equality(space, span if call.result else r"\left\{0\right\}")
    return Working(steps=(_format_reduction(writer, matrix, phrase), conclusion), is_complete=True)


def _explain_system(call: StepCall) -> Working:
    """Solve a triangular system by substitution, and any other by row reduction."""
    writer, (matrix, right_side) = call.writer, map(require_matrix, call.values)
    is_lower = is_lower_triangular(matrix)
    is_triangular = is_lower or is_lower_triangular(transpose(matrix))
    if not (is_triangular and len(matrix) == len(matrix[0]) and len(right_side[0]) == 1):
        augmented = join_columns(matrix, right_side)
        return Working(steps=(_format_reduction(writer, augmented, "reduce_system"),))
    solution, steps = [row[0] for row in require_matrix(call.result)], []
    name = call.result_label if len(call.result_label) == 1 else "x"
    for i in sorted(range(len(matrix)), reverse=not is_lower):
        known = [pair for j, pair in enumerate(zip(matrix[i], solution, strict=True)) if j != i]
        products = [_join_products("+", [pair]) for pair in known if pair[0] != 0]
        rest = join_nodes("-", [Constant(right_side[i][0]), *products])
        latex = writer.format_calculation(Operation("/", (rest, Constant(matrix[i][i]))))
        steps.append(make_equality(f"{name}_{{{i + 1}}}", latex, writer.format_value(solution[i])))
    return Working(steps=tuple(steps), note=writer.format_phrase("triangular_system"))


def _explain_determinant(call: StepCall) -> Working | None:
    """Expand a determinant that holds a variable. One of numbers is expanded as arithmetic."""
    matrix, expand = require_matrix(call.values[0]), FUNCTIONS["det"].expand
    if not (expand and isinstance(call.result, Expression)):
        return None
    determinant = rf"\operatorname{{det}}{call.writer.format_value(matrix)}"
    return Working((determinant, call.writer.format_calculation(expand(matrix))))


def _subtract_identity(matrix: Matrix, factor: Value) -> Matrix:
    return require_matrix(subtract(matrix, multiply(factor, make_identity(len(matrix)))))


def _explain_eigenvalues(call: StepCall) -> Working:
    shifted = _subtract_identity(require_matrix(call.values[0]), _LAMBDA)
    polynomial = FUNCTIONS["det"].apply(shifted)
    forms = map(call.writer.format_value, (polynomial, FUNCTIONS["factor"].apply(polynomial)))
    determinant = rf"\operatorname{{det}}{call.writer.format_value(shifted)}"
    note = call.writer.format_phrase("characteristic_polynomial")
    return Working(steps=(make_equality(determinant, *forms, note=note),))


def _explain_cholesky(call: StepCall) -> Working | None:
    matrix, factor, steps = require_matrix(call.values[0]), call.result, []
    if not isinstance(factor, Matrix) or len(factor) > _MAX_CHOLESKY_SIZE:
        return None
    for i, row in enumerate(factor):
        for j in range(i + 1):
            rest: Node = Constant(matrix[i][j])
            for pair in zip(row[:j], factor[j], strict=False):
                square = Operation("^", (Constant(pair[0]), Constant(Rational(2))))
                rest = Operation("-", (rest, square if i == j else _join_products("+", [pair])))
            quotient = Operation("/", (rest, Constant(factor[j][j])))
            latex = call.writer.format_calculation(Call("sqrt", (rest,)) if i == j else quotient)
            entry = call.writer.format_value(row[j])
            steps.append(make_equality(rf"\ell_{{{i + 1}{j + 1}}}", latex, entry))
    return Working(steps=tuple(steps))


def _explain_cross(call: StepCall) -> Working:
    u, v = ([x for row in require_matrix(each) for x in row] for each in call.values)
    trees = (_join_products("-", [(u[i], v[j]), (u[j], v[i])]) for i, j in ((1, 2), (2, 0), (0, 1)))
    rows = r" \\ ".join(map(call.writer.format_calculation, trees))
    return Working((rf"\begin{{pmatrix}} {rows} \end{{pmatrix}}",))


MATRIX_RULES: dict[str, Callable[[StepCall], Working | None]] = {
    **dict.fromkeys(("kernel", "eigenvectors"), _explain_subspace),
    "rank": _explain_rank,
    "solve_system": _explain_system,
    "det": _explain_determinant,
    "inverse": _explain_inverse,
    "eigenvalues": _explain_eigenvalues,
    "cholesky": _explain_cholesky,
    "cross": _explain_cross,
}
