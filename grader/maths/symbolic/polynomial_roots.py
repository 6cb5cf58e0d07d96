"""The complex roots of polynomials and the eigenvalues of matrices, by SymPy."""

from functools import lru_cache
from typing import Any

import sympy

from grader.errors import InputError
from grader.maths.evaluation.arithmetic import simplify_value, split_complex
from grader.maths.nodes import Call, Constant, Node, walk
from grader.maths.numeric.extended import make_complex
from grader.maths.numeric.values import Expression, Value, approximate, require_constant
from grader.maths.symbolic.expressions import collect_variables
from grader.maths.symbolic.extended_values import to_extended_value
from grader.maths.symbolic.sympy_conversion import (
    check_size,
    make_symbol,
    to_number,
    to_symbolic,
    to_sympy,
)
from grader.maths.symbolic.work_limit import limit_work
from grader.messages import Message

MAX_COMPLEX_DEGREE = 12
_TASK = Message("task.solve")


@lru_cache(maxsize=1024)
def find_complex_roots(tree: Node, name: str) -> tuple[Value, ...]:
    """Return the distinct complex zeros of the polynomial or rational function `tree`."""
    check_size(tree, _TASK, MAX_COMPLEX_DEGREE)
    with limit_work(_TASK):
        function, z = to_symbolic(tree), make_symbol(name)
        # SymPy's symbol is real, so it has dropped the likes of conjugate(z) and |z|² by now.
        calls = (node for node in walk(tree) if isinstance(node, Call))
        has_call = any(name in collect_variables(call) for call in calls)
        if has_call or function == 0 or not function.is_rational_function(z):
            raise InputError("value.polynomial_expected")
        numerator = sympy.fraction(sympy.cancel(function))[0]
        roots = _list_roots(sympy.Poly(numerator, z).replace(z, sympy.Dummy()))
    return _sort_values(dict.fromkeys(roots))


@lru_cache(maxsize=1024)
def find_eigenvalues(matrix: Constant) -> tuple[Value, ...]:
    """Return the complex eigenvalues of the square `matrix`, each as often as its multiplicity."""
    with limit_work(_TASK):
        roots = _list_roots(sympy.Poly(to_sympy(matrix.value).charpoly(sympy.Dummy())))
    return _sort_values(roots)


def _list_roots(polynomial: Any) -> list[Any]:
    """Cardano's and Ferrari's formulas are left out, since no teacher would print them."""
    roots: list[Any] = sympy.roots(polynomial, multiple=True, cubics=False, quartics=False)
    if len(roots) == polynomial.degree():
        return roots
    if polynomial.domain.is_ZZ or polynomial.domain.is_QQ:
        roots = polynomial.real_roots()
    if len(roots) < polynomial.degree():
        raise InputError("formula.unsolvable")
    return roots


def _convert_root(root: Any) -> Value:
    with limit_work(_TASK):
        if root.free_symbols:
            return to_extended_value(root)
        parts = [to_number(part) for part in root.as_real_imag()]
    return make_complex(*(require_constant(simplify_value(part)) for part in parts))


def _sort_values(roots: Any) -> tuple[Value, ...]:
    """Convert `roots`, and sort them by real part and then by imaginary part."""
    values = [*map(_convert_root, roots)]
    if any(isinstance(value, Expression) for value in values):
        return tuple(values)
    return tuple(sorted(values, key=lambda z: [*map(approximate, split_complex(z))]))
