"""The values of formulas, and the checks of their types.

`evaluation.arithmetic` has the operations on them.
"""

from collections.abc import Callable
from enum import Enum
from typing import Any, TypeAlias

from msgspec import Struct

from grader.errors import InputError
from grader.maths.numeric.domains import Domain
from grader.maths.numeric.extended import Complex, Infinity, Matrix
from grader.maths.numeric.irrationals import Irrational, Real
from grader.maths.numeric.rational import Rational
from grader.maths.sets.real_sets import Condition, RealSet

MAX_LIST_LENGTH = 1_000


class Undefined(Enum):
    """The result of dividing by zero, or of leaving a function's domain."""

    UNDEFINED = "undefined"


UNDEFINED = Undefined.UNDEFINED


class Expression(Struct, frozen=True):
    """A formula with variables, kept as written, since SymPy would turn 3(x + 1) into 3x + 3.

    `tree` is a `nodes.Node`; it is untyped because nodes hold values. `domain` is the declared
    domain of a lone variable, and does not count in comparisons.
    """

    tree: Any
    domain: Domain = "real"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Expression) and self.tree == other.tree

    def __hash__(self) -> int:
        return hash(self.tree)


Number: TypeAlias = Rational | Irrational | Expression
Value: TypeAlias = (
    Number | Infinity | Complex | RealSet | Condition | Undefined | bool | str | tuple["Value", ...]
)


def require_number(value: Value) -> Number:
    """Return `value` if it is a number or an expression. A condition counts as 1 or 0."""
    if isinstance(value, bool):
        return Rational(value)
    if isinstance(value, str):
        raise InputError("value.unexpected_word", word=value)
    if isinstance(value, tuple):
        raise InputError("value.unexpected_list")
    if isinstance(value, Infinity):
        raise InputError("value.unexpected_infinity")
    if isinstance(value, Complex):
        raise InputError("value.unexpected_complex")
    if isinstance(value, Condition):
        raise InputError("value.unexpected_variable")
    if isinstance(value, RealSet):
        raise InputError("sets.unexpected_set")
    if isinstance(value, Undefined):
        raise InputError("value.undefined")
    return value


def require_constant(value: Value) -> Real:
    """Return `value` if it is a number without variables."""
    if isinstance(number := require_number(value), Expression):
        raise InputError("value.unexpected_variable")
    return number


def approximate(value: Value) -> Rational:
    """Return a rational unchanged, and for an irrational a decimal that rounds as it does."""
    number = value if type(value) is Rational else require_constant(value)
    return number if isinstance(number, Rational) else number.approximation


def is_true(condition: Value) -> bool:
    """Return the truth of `condition`. An undefined condition is false."""
    if isinstance(condition, bool) or condition is UNDEFINED:
        return condition is True
    if isinstance(condition, tuple):
        raise InputError("value.list_as_condition")
    if isinstance(condition, Condition | RealSet):
        require_number(condition)
    raise InputError("value.condition_expected")


def apply_elementwise(function: Callable[..., Value], *values: Value) -> Value:
    """Apply `function` to each item of the lists in `values`, repeating the other values."""
    lengths = {len(value) for value in values if isinstance(value, tuple)}
    if not lengths:
        return function(*values)
    if len(lengths) > 1:
        raise InputError("value.length_mismatch")
    length = lengths.pop()
    columns = (value if isinstance(value, tuple) else (value,) * length for value in values)
    items = tuple(apply_elementwise(function, *row) for row in zip(*columns, strict=True))
    return _restore_matrix(items) if Matrix in map(type, values) else items


def _restore_matrix(rows: tuple[Any, ...]) -> Value:
    """Return `rows` as a matrix, unless an entry is no longer a number."""
    is_numeric = all(isinstance(entry, Number | Complex) for row in rows for entry in row)
    return Matrix(rows) if is_numeric else rows
