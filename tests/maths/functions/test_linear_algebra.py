"""Matrices in formulas, checked against SymPy and NumPy."""

import random

import numpy as np
import pytest
from sympy import I, Matrix, Symbol, cos, sin, sqrt

import grader
from grader.maths.formatting.expressions import format_value_latex
from grader.maths.numeric.values import UNDEFINED
from grader.text.plain_text import format_plain_text
from tests.helpers import load_inline_exercise, raises_error
from tests.maths.formulas import evaluate_formula, evaluate_to_sympy

x, t = Symbol("x", real=True), Symbol("t", real=True)
A = "matrix([[1, 2], [3, 4]])"


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        (f"{A} * matrix([[0, 1], [1, 0]])", Matrix([[2, 1], [4, 3]])),
        (f"[{A} * [1, 1], [1, 1] * {A}]", ((3, 7), (4, 6))),
        (f"{A}^2 - 5 * {A} == 2 * identity(2)", True),
        (f"{A} != transpose({A})", True),
        (f"-{A} / 2 + {A}^0", Matrix([[1, -2], [-3, -2]]) / 2),
        (f"[{A}[2, 1], {A}[1][2], trace({A}), sum({A}[2])]", (3, 2, 5, 7)),
        ("matrix([1, 2, 3, 4, 5, 6], 2)", Matrix([[1, 2, 3], [4, 5, 6]])),
        ("matrix([1, 2])", Matrix([1, 2])),
        (f"round({A} / 3)", Matrix([[0, 1], [1, 1]])),
        (f"det({A} - x * identity(2))", x**2 - 5 * x - 2),
        (
            "inverse([[cos(t), -sin(t)], [sin(t), cos(t)]])",
            Matrix([[cos(t), sin(t)], [-sin(t), cos(t)]]),
        ),
        ("inverse(diagonal([1 + sqrt(2), i]))", Matrix([[sqrt(2) - 1, 0], [0, -I]])),
        ("rank([[sqrt(2), 2], [1, sqrt(2)]])", 1),
        ("rank([[x - 1, x^2 - 1], [1, x + 1]])", 1),
        ("eigenvalues([[2, 1, 1], [1, 2, 1], [1, 1, 2]])", (1, 1, 4)),
        ("eigenvalues([[0, -1], [1, 0]])", (-I, I)),
        ("eigenvectors([[2, 1, 1], [1, 2, 1], [1, 1, 2]], 1)", ((1, -1, 0), (1, 0, -1))),
        ("eigenvectors([[1, 1], [1, 0]], (1 + sqrt(5)) / 2)", (((1 + sqrt(5)) / 2, 1),)),
        ("kernel([[2, 3], [4, 6]])", ((3, -2),)),
        ("solve_system([[1, 1], [1, -1], [2, 0]], [5, 1, 6])", (3, 2)),
        ("cross([1, 2, 3], [4, 5, 6])", (-3, 6, -3)),
        ("[dot([1, 2], [x, 3]), norm([3, 4]), norm([1, i])]", (x + 6, 5, sqrt(2))),
    ],
)
def test_a_formula_has_its_exact_value(formula, expected):
    assert evaluate_to_sympy(formula) == expected


def test_random_matrices_agree_with_sympy_and_numpy():
    generator = random.Random(2)
    for _ in range(20):
        size = generator.randint(2, 4)
        rows = [[generator.randint(-2, 2) for _ in range(size)] for _ in range(size)]
        matrix = Matrix(rows)
        results = f"[det({rows}), rank({rows}), rref({rows}), matrix({rows})^3]"
        expected = matrix.det(), matrix.rank(), matrix.rref()[0], matrix**3
        assert evaluate_to_sympy(results) == expected
        kernel = evaluate_to_sympy(f"kernel({rows})")
        assert len(kernel) == size - matrix.rank()
        assert all((matrix * Matrix(vector)).is_zero_matrix for vector in kernel)
        if matrix.det():
            assert evaluate_to_sympy(f"matrix({rows})^-2") == matrix.inv() ** 2
            gram = (matrix * matrix.T).tolist()
            factor = np.array(evaluate_to_sympy(f"cholesky({gram})"), float)
            assert factor == pytest.approx(np.linalg.cholesky(np.array(gram, float)))


@pytest.mark.parametrize(
    "formula",
    [
        "inverse([[1, 2], [2, 4]])",
        "matrix([[1, 2], [2, 4]])^-1",
        "solve_system([[1, 2], [2, 4]], [1, 2])",
        "solve_system([[1, 2], [2, 4]], [1, 3])",
        "cholesky([[1, 2], [2, 1]])",
        "cholesky([[2, 1], [0, 2]])",
        "det([[1 / 0]])",
        f"{A} / 0",
    ],
)
def test_a_result_that_does_not_exist_is_undefined(formula):
    assert evaluate_formula(formula) is UNDEFINED


@pytest.mark.parametrize(
    ("formula", "code"),
    [
        ("matrix([[1, 2], [3]])", "matrix.uneven_rows"),
        ("matrix([1, 2, 3], 2)", "matrix.uneven_rows"),
        ("matrix([['a']])", "matrix.expected"),
        ("det(3)", "matrix.expected"),
        ("det([[1, 2]])", "matrix.not_square"),
        (f"{A} * [1, 2, 3]", "matrix.shape_mismatch"),
        (f"{A} + identity(3)", "matrix.shape_mismatch"),
        (f"{A} - 1", "matrix.unsupported_operator"),
        (f"1 / {A}", "matrix.unsupported_operator"),
        (f"{A}^n", "matrix.integer_exponent_expected"),
        (f"norm({A})", "matrix.vector_expected"),
        ("cross([1, 2], [3, 4])", "matrix.three_components_expected"),
        ("identity(11)", "matrix.too_large"),
    ],
)
def test_a_misused_matrix_is_an_error(formula, code):
    with raises_error(code):
        evaluate_formula(formula)


@pytest.mark.parametrize(
    ("formula", "entries"),
    [
        (f"inverse({A})", r"-2 & 1 \\ \frac{3}{2} & -\frac{1}{2}"),
        ("matrix([[0.5, 0.5], [0.2, 0.8]])", r"0{,}5 & 0{,}5 \\ 0{,}2 & 0{,}8"),
    ],
)
def test_a_matrix_prints_with_fractions_or_with_decimals(formula, entries):
    expected = rf"\begin{{pmatrix}} {entries} \end{{pmatrix}}"
    assert format_value_latex(evaluate_formula(formula), "fr") == expected


def test_a_text_prints_a_matrix_and_loops_over_its_rows():
    exercise = load_inline_exercise("""
        quantities: {A: 'matrix([[1, 2], [3, 4]])'}
        statement: '<% for row in A * A %><< row[1] >> <% endfor %>'
        parts: {a: {answer: det(A), decimals: 0}}""")
    assert format_plain_text(grader.solve(exercise).render_text(exercise.statement)) == "7 15"


def test_a_matrix_in_a_text_needs_no_further_brackets():
    exercise = load_inline_exercise("""
        quantities: {A: 'matrix([[1, 2], [3, 4]])'}
        statement: $<< A >>^2$
        parts: {a: {answer: det(A), decimals: 0}}""")
    text = format_plain_text(grader.solve(exercise).render_text(exercise.statement))
    assert text.count("(") == 1
