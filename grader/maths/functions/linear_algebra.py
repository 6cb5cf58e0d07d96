"""The functions of matrices and vectors. A vector is a list, or a matrix of one row or column."""

import math
from collections.abc import Callable
from functools import cache, partial, reduce

from grader.errors import InputError
from grader.maths.evaluation.arithmetic import (
    EXACT,
    MATRICES,
    add,
    apply_function,
    compare,
    convert_to_tree,
    divide,
    multiply,
    negate,
    simplify_value,
    subtract,
)
from grader.maths.evaluation.matrix_arithmetic import (
    check_matrix_size,
    make_identity,
    require_matrix,
    require_square,
    transpose,
)
from grader.maths.functions.elementary import Function, make_operator_latex, require_integer
from grader.maths.functions.statistics import Items, require_list
from grader.maths.nodes import Call, Constant, Node, Operation
from grader.maths.numeric.extended import Matrix
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import UNDEFINED, Expression, Value, require_constant

_ZERO, _ONE = Rational(0), Rational(1)


def _require_size(value: Value) -> int:
    if (size := require_integer(EXACT, require_constant(value))) < 1:
        raise InputError("matrix.expected")
    check_matrix_size(size)
    return size


def _require_vector(value: Value) -> Items:
    items = require_list(value)
    if not any(isinstance(item, tuple) for item in items):
        return items
    if len(matrix := require_matrix(value)) > 1 and len(matrix[0]) > 1:
        raise InputError("matrix.vector_expected")
    return tuple(entry for row in matrix for entry in row)


def _require_vectors(left: Value, right: Value) -> tuple[Items, Items]:
    if len(u := _require_vector(left)) != len(v := _require_vector(right)):
        raise InputError("value.length_mismatch")
    return u, v


def _build_matrix(entries: Value, row_count: Value | None = None) -> Matrix:
    """Return the matrix of a list of rows, or of a flat list cut into `row_count` rows."""
    if row_count is None:
        return require_matrix(entries)
    items = require_list(entries)
    width, remainder = divmod(len(items), _require_size(row_count))
    if remainder or not width:
        raise InputError("matrix.uneven_rows")
    return require_matrix(tuple(items[i : i + width] for i in range(0, len(items), width)))


def _build_diagonal(entries: Value) -> Matrix:
    check_matrix_size(size := len(items := _require_vector(entries)))
    rows = (tuple(x if i == j else _ZERO for j in range(size)) for i, x in enumerate(items))
    return require_matrix(tuple(rows))


def _compute_determinant(value: Value) -> Value:
    """Expand by cofactors, which never divides by an entry that holds a variable."""
    matrix = require_square(value)

    @cache
    def compute_minor(columns: tuple[int, ...]) -> Value:
        total: Value = _ZERO if columns else _ONE
        for index, column in enumerate(columns):
            minor = compute_minor(columns[:index] + columns[index + 1 :])
            term = multiply(matrix[-len(columns)][column], minor)
            total = (subtract if index % 2 else add)(total, term)
        return total

    return simplify_value(compute_minor(tuple(range(len(matrix)))))


def _list_diagonal(value: Value) -> Items:
    return tuple(row[index] for index, row in enumerate(require_square(value)))


def _compute_cross(left: Value, right: Value) -> Items:
    u, v = _require_vectors(left, right)
    if len(u) != 3:
        raise InputError("matrix.three_components_expected")
    pairs = ((1, 2), (2, 0), (0, 1))
    return tuple(MATRICES.compute_dot((u[i], negate(u[j])), (v[j], v[i])) for i, j in pairs)


def _compute_norm(value: Value) -> Value:
    vector = _require_vector(value)
    # A variable is real here.
    conjugates = (
        x if isinstance(x, Expression) else apply_function("conjugate", x) for x in vector
    )
    return apply_function("sqrt", MATRICES.compute_dot(vector, conjugates))


def _find_kernel(value: Value) -> Items:
    """Return a basis of the null space, with one vector for each column that has no pivot."""
    rows, pivots = MATRICES.reduce_rows(require_matrix(value))
    basis, columns = [], range(len(rows[0]))
    for free in (column for column in columns if column not in pivots):
        components = {pivot: negate(row[free]) for pivot, row in zip(pivots, rows, strict=False)}
        vector = tuple(components.get(column, Rational(column == free)) for column in columns)
        basis.append(_clear_denominators(vector))
    return tuple(basis)


def _clear_denominators(vector: Items) -> Items:
    """Scale a rational `vector`, which has a component 1, to integers that start positive."""
    numbers = [x for x in vector if isinstance(x, Rational)]
    if len(numbers) < len(vector):
        return tuple(map(simplify_value, vector))
    scale = math.lcm(*(int(x.q) for x in numbers)) * (1 if next(filter(None, numbers)) > 0 else -1)
    return tuple(x * scale for x in numbers)


def _find_eigenvalues(value: Value) -> Items:
    from grader.maths.symbolic.polynomial_roots import find_eigenvalues

    return find_eigenvalues(Constant(require_square(value)))


def _find_eigenvectors(value: Value, eigenvalue: Value) -> Items:
    matrix = require_square(value)
    # This refuses a root that no formula gives, for which proving a pivot zero takes a minute.
    convert_to_tree(eigenvalue)
    return _find_kernel(subtract(matrix, multiply(eigenvalue, make_identity(len(matrix)))))


def _solve_system(coefficients: Value, right_side: Value) -> Value:
    solution = MATRICES.solve(require_matrix(coefficients), require_matrix(right_side))
    is_list = not isinstance(require_list(right_side)[0], tuple)
    return _require_vector(solution) if is_list and solution is not UNDEFINED else solution


def _compute_cholesky(value: Value) -> Value:
    """Return the lower triangular L with a positive diagonal for which L × Lᵀ is `value`."""
    if (matrix := require_square(value)) != transpose(matrix):
        return UNDEFINED
    rows: list[list[Value]] = [[_ZERO] * len(matrix) for _ in matrix]
    for i, row in enumerate(rows):
        for j in range(i + 1):
            rest = subtract(matrix[i][j], MATRICES.compute_dot(row[:j], rows[j][:j]))
            if i == j and not compare(">", rest, _ZERO):
                return UNDEFINED
            entry = apply_function("sqrt", rest) if i == j else divide(rest, rows[j][j])
            row[j] = simplify_value(entry)
    return Matrix(map(tuple, rows))


def _build_sum(terms: list[Node], operators: str = "+") -> Node:
    """Join `terms` with each of `operators` in turn."""
    total = terms[0] if terms else Constant(_ZERO)
    for index, term in enumerate(terms[1:]):
        total = Operation(operators[index % len(operators)], (total, term))
    return total


def is_lower_triangular(matrix: Matrix) -> bool:
    return all(entry == _ZERO for index, row in enumerate(matrix) for entry in row[index + 1 :])


def _expand_determinant(value: Value) -> Node:
    matrix = require_square(value)
    if len(matrix) > 2 and any(map(is_lower_triangular, (matrix, transpose(matrix)))):
        return _build_sum([*map(Constant, _list_diagonal(matrix))], "*")
    first, *others = matrix
    if not 1 < len(matrix) <= 3:
        return Constant(_compute_determinant(matrix))
    terms: list[Node] = []
    for column, entry in enumerate(first):
        minor = Matrix(row[:column] + row[column + 1 :] for row in others)
        terms.append(Operation("*", (Constant(entry), _expand_determinant(minor))))
    return _build_sum(terms, "-+")


def _expand_dot(left: Value, right: Value) -> Node:
    pairs = zip(*_require_vectors(left, right), strict=True)
    return _build_sum([Operation("*", (Constant(x), Constant(y))) for x, y in pairs])


def _expand_norm(value: Value) -> Node:
    two = Constant(Rational(2))
    squares: list[Node] = [Operation("^", (Constant(x), two)) for x in _require_vector(value)]
    return Call("sqrt", (_build_sum(squares),))


def _has_undefined(value: Value) -> bool:
    return any(map(_has_undefined, value)) if isinstance(value, tuple) else value is UNDEFINED


def _define_matrix_function(
    apply: Callable[..., Value],
    latex: str,
    arity: tuple[int, int] = (1, 1),
    expand: Callable[..., Node] | None = None,
) -> Function:
    """Describe a function of matrices or vectors, which is undefined if an entry is."""

    def apply_if_defined(*values: Value) -> Value:
        return UNDEFINED if _has_undefined(values) else apply(*values)

    return Function(apply_if_defined, latex, *arity, takes_lists=True, expand=expand)


_define_binary = partial(_define_matrix_function, arity=(2, 2))

FUNCTIONS = {
    "matrix": _define_matrix_function(_build_matrix, "#1", (1, 2)),
    "identity": _define_matrix_function(lambda size: make_identity(_require_size(size)), "I_{#}"),
    "diagonal": _define_matrix_function(_build_diagonal, make_operator_latex("diag")),
    "transpose": _define_matrix_function(lambda x: transpose(require_matrix(x)), "{#}^{T}"),
    "inverse": _define_matrix_function(lambda x: MATRICES.invert(require_square(x)), "{#}^{-1}"),
    "det": _define_matrix_function(
        _compute_determinant, make_operator_latex("det"), expand=_expand_determinant
    ),
    "trace": _define_matrix_function(
        lambda x: simplify_value(reduce(add, _list_diagonal(x))),
        make_operator_latex("tr"),
        expand=lambda x: _build_sum([*map(Constant, _list_diagonal(x))]),
    ),
    "rank": _define_matrix_function(
        lambda x: Rational(len(MATRICES.reduce_rows(require_matrix(x))[1])),
        make_operator_latex("rank"),
    ),
    "rref": _define_matrix_function(
        lambda x: MATRICES.reduce_rows(require_matrix(x))[0], make_operator_latex("rref")
    ),
    "kernel": _define_matrix_function(_find_kernel, make_operator_latex("Ker")),
    "eigenvalues": _define_matrix_function(_find_eigenvalues, make_operator_latex("Sp")),
    "eigenvectors": _define_binary(_find_eigenvectors, r"E_{#2}\left(#1\right)"),
    "cholesky": _define_matrix_function(_compute_cholesky, make_operator_latex("chol")),
    "solve_system": _define_binary(_solve_system, r"{#1}^{-1} #2"),
    "dot": _define_binary(
        lambda u, v: MATRICES.compute_dot(*_require_vectors(u, v)),
        r"#1 \cdot #2",
        expand=_expand_dot,
    ),
    "cross": _define_binary(_compute_cross, r"#1 \wedge #2"),
    "norm": _define_matrix_function(_compute_norm, r"\left\|#\right\|", expand=_expand_norm),
}
