"""Sums, products, powers and row reduction of matrices, whatever their entries."""

from collections.abc import Callable, Iterable
from functools import partial

from msgspec import Struct

from grader.errors import InputError, LimitExceededError
from grader.maths.numeric.extended import Matrix
from grader.maths.numeric.limits import make_overflow_error
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import UNDEFINED, Value, apply_elementwise

MAX_MATRIX_SIZE = 10
MAX_MATRIX_EXPONENT = 10_000
_ZERO = Rational(0)


def require_matrix(value: Value) -> Matrix:
    """Return a matrix or a list of rows as a matrix, and a list of numbers as a column."""
    if isinstance(value, Matrix):
        return value
    if not (isinstance(value, tuple) and value):
        raise InputError("matrix.expected")
    rows = [row if isinstance(row, tuple) else (row,) for row in value]
    if not rows[0] or len(set(map(len, rows))) > 1:
        raise InputError("matrix.uneven_rows")
    if any(isinstance(entry, tuple | str) for row in rows for entry in row):
        raise InputError("matrix.expected")
    check_matrix_size(max(len(rows), len(rows[0])))
    return Matrix(tuple(Rational(x) if isinstance(x, bool) else x for x in row) for row in rows)


def require_square(value: Value) -> Matrix:
    if len(matrix := require_matrix(value)) != len(matrix[0]):
        raise InputError("matrix.not_square", shape=format_shape(matrix))
    return matrix


def check_matrix_size(size: int) -> None:
    if size > MAX_MATRIX_SIZE:
        raise LimitExceededError("matrix.too_large", limit=MAX_MATRIX_SIZE)


def format_shape(matrix: Matrix) -> str:
    return f"{len(matrix)} × {len(matrix[0])}"


def make_matrix(rows: Iterable[Iterable[Value]]) -> Value:
    """Return the matrix of `rows`, which is undefined if an entry is."""
    matrix = Matrix(map(tuple, rows))
    return UNDEFINED if any(x is UNDEFINED for row in matrix for x in row) else matrix


def make_identity(size: int) -> Matrix:
    return Matrix(tuple(Rational(i == j) for j in range(size)) for i in range(size))


def transpose(matrix: Matrix) -> Matrix:
    return Matrix(zip(*matrix, strict=True))


def join_columns(left: Matrix, right: Matrix) -> Matrix:
    """Return the augmented matrix (`left` | `right`)."""
    if len(left) != len(right):
        raise _make_shape_error(left, right)
    return Matrix(first + second for first, second in zip(left, right, strict=True))


def _make_shape_error(left: Matrix, right: Matrix) -> InputError:
    return InputError("matrix.shape_mismatch", left=format_shape(left), right=format_shape(right))


class MatrixArithmetic(Struct, frozen=True):
    """`apply_operator` works on entries. `simplify` must return 0 for an entry equal to zero."""

    apply_operator: Callable[[str, Value, Value], Value]
    simplify: Callable[[Value], Value]

    def calculate(self, operator: str, left: Value, right: Value) -> Value:
        """Apply +, -, *, / or ^, of which `left` or `right` is a matrix."""
        if left is UNDEFINED or right is UNDEFINED:
            return UNDEFINED
        has_left, has_right = isinstance(left, tuple), isinstance(right, tuple)
        if operator == "^" and not has_right:
            return self._raise_to_power(require_square(left), right)
        if operator == "*" and has_left and has_right:
            return self._multiply(left, right)
        if operator in "+-" and has_left and has_right:
            left, right = require_matrix(left), require_matrix(right)
            if format_shape(left) != format_shape(right):
                raise _make_shape_error(left, right)
        elif operator != "*" and (operator != "/" or has_right):
            raise InputError("matrix.unsupported_operator", operator=operator)
        entries = apply_elementwise(partial(self.calculate_entry, operator), left, right)
        return make_matrix(require_matrix(entries))

    def calculate_entry(self, operator: str, left: Value, right: Value) -> Value:
        return self.simplify(self.apply_operator(operator, left, right))

    def compute_dot(self, left: Iterable[Value], right: Iterable[Value]) -> Value:
        total: Value = _ZERO
        for x, y in zip(left, right, strict=True):
            total = self.apply_operator("+", total, self.apply_operator("*", x, y))
        return self.simplify(total)

    def _multiply(self, left: Value, right: Value) -> Value:
        """A list is a row on the left and a column on the right, and its product is a list."""
        first, second = require_matrix(left), require_matrix(right)
        if is_row := _is_flat(left):
            first = transpose(first)
        if len(first[0]) != len(second):
            raise _make_shape_error(first, second)
        rows = [[self.compute_dot(row, column) for column in transpose(second)] for row in first]
        if is_row or _is_flat(right):
            return tuple(entry for row in rows for entry in row)
        return make_matrix(rows)

    def _raise_to_power(self, matrix: Matrix, exponent: Value) -> Value:
        if not (isinstance(exponent, Rational) and exponent.q == 1):
            raise InputError("matrix.integer_exponent_expected")
        if abs(exponent) > MAX_MATRIX_EXPONENT:
            raise make_overflow_error()
        base = self.invert(matrix) if exponent < 0 else matrix
        result: Value = make_identity(len(matrix))
        for bit in f"{abs(int(exponent)):b}":
            result = self.calculate("*", result, result)
            if bit == "1":
                result = self.calculate("*", result, base)
        return result

    def invert(self, matrix: Matrix) -> Value:
        """Return the inverse of the square `matrix`, or UNDEFINED if it is singular."""
        return self.solve(matrix, make_identity(len(matrix)))

    def solve(self, matrix: Matrix, right_side: Matrix) -> Value:
        """Return the X for which `matrix` × X = `right_side`, or UNDEFINED unless it is unique."""
        rows, pivots = self.reduce_rows(join_columns(matrix, right_side))
        if pivots != list(range(width := len(matrix[0]))):
            return UNDEFINED
        return make_matrix(row[width:] for row in rows[:width])

    def reduce_rows(self, matrix: Matrix) -> tuple[Matrix, list[int]]:
        """Return the reduced row echelon form of `matrix`, and the indexes of its pivot columns."""
        rows = [tuple(map(self.simplify, row)) for row in matrix]
        pivots: list[int] = []
        for column in range(len(rows[0])):
            top = len(pivots)
            index = next((i for i in range(top, len(rows)) if rows[i][column] != _ZERO), None)
            if index is None:
                continue
            chosen = rows.pop(index)
            pivot_row = tuple(self.calculate_entry("/", x, chosen[column]) for x in chosen)
            rows = [self._eliminate(row, pivot_row, column) for row in rows]
            rows.insert(top, pivot_row)
            pivots.append(column)
        return Matrix(rows), pivots

    def _eliminate(
        self, row: tuple[Value, ...], pivot_row: tuple[Value, ...], column: int
    ) -> tuple[Value, ...]:
        multiples = (self.apply_operator("*", row[column], entry) for entry in pivot_row)
        return tuple(map(partial(self.calculate_entry, "-"), row, multiples))


def _is_flat(value: Value) -> bool:
    return isinstance(value, tuple) and not isinstance(value[0], tuple)
