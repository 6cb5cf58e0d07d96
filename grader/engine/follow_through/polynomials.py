"""The polynomials that a student's own discriminant or roots describe."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from grader.errors import InputError
from grader.maths.evaluation.arithmetic import (
    add,
    apply_function,
    divide,
    evaluate_at,
    multiply,
    subtract,
)
from grader.maths.nodes import Name, Node
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import Expression, Value, approximate
from grader.maths.symbolic.expressions import collect_variables, is_rational_function

_CHECK_POINTS = (Rational(17, 7), Rational(-23, 11))


class Polynomial(NamedTuple):
    """a·x² + b·x + c, of degree 1 or 2, where x is `variable`."""

    variable: str
    a: Rational
    b: Rational
    c: Rational

    @property
    def discriminant(self) -> Rational:
        return self.b**2 - 4 * self.a * self.c

    def list_roots(self) -> list[Rational]:
        """Return the approximations of the distinct real roots, in ascending order."""
        if not self.a:
            return [-self.c / self.b]
        if self.discriminant < 0:
            return []
        root = apply_function("sqrt", self.discriminant)
        numerators = subtract(-self.b, root), add(-self.b, root)
        return sorted({approximate(divide(each, 2 * self.a)) for each in numerators})

    def build_with_discriminant(self, discriminant: Rational) -> Value:
        """Return the quadratic that has the same a and b, and this `discriminant`."""
        x, c = Expression(Name(self.variable)), (self.b**2 - discriminant) / (4 * self.a)
        return add(multiply(add(multiply(self.a, x), self.b), x), c)

    def build_with_roots(self, roots: Sequence[Value]) -> Value:
        """Return the polynomial of the same degree and leading coefficient that has `roots`."""
        result: Value = self.a or self.b
        for root in (roots[0], roots[-1]) if self.a else roots[:1]:
            result = multiply(result, subtract(Expression(Name(self.variable)), root))
        return result


@lru_cache(maxsize=4096)
def find_polynomial(tree: Node) -> Polynomial | None:
    """Return `tree` as a `Polynomial` with rational coefficients, or None if it is not one."""
    if len(variables := collect_variables(tree)) != 1 or not is_rational_function(tree):
        return None
    (name,), points = variables, (*map(Rational, (-1, 0, 1)), *_CHECK_POINTS)
    try:
        results = [evaluate_at(tree, {name: x}) for x in points]
    except InputError:
        return None
    if len(values := [each for each in results if isinstance(each, Rational)]) < len(points):
        return None
    left, c, right = values[:3]
    a, b = (left + right) / 2 - c, (right - left) / 2
    is_polynomial = (a or b) and values == [(a * x + b) * x + c for x in points]
    return Polynomial(name, a, b, c) if is_polynomial else None
