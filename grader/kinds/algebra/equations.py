"""Comparison of equations, each given as the expression that it equates to zero."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import cycle

from grader.errors import InputError
from grader.maths.equivalence.budget import Budget, BudgetExceededError
from grader.maths.equivalence.comparison import Equivalence, check_equivalence
from grader.maths.evaluation.arithmetic import add, divide, multiply, negate, subtract
from grader.maths.evaluation.ball import (
    PRECISIONS,
    BallEvaluator,
    PrecisionError,
    estimate,
    get_midpoint,
)
from grader.maths.functions.elementary import DomainError
from grader.maths.nodes import Call, Constant, Name, Node, Operation, walk
from grader.maths.numeric.domains import DOMAINS, Domain
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.rounding import round_decimal
from grader.maths.numeric.values import UNDEFINED, Value
from grader.maths.symbolic.expressions import collect_variables, get_operands, substitute

Point = dict[str, Rational]
Coefficients = dict[str, Value]
"""The coefficient of each variable of an affine expression. The key "" has its constant term."""
_GetConstant = Callable[[Node], Value]

CARRIED_DECIMALS = 25
_NEGLIGIBLE = Rational(1, 10**50)
_COORDINATES = [
    Rational(*pair)
    for pair in ((13, 29), (47, 19), (-31, 23), (173, 17), (-7, 41), (-149, 13), (3, 1), (8, 1),
                 (5, 1), (-4, 1), (17, 1))
]  # fmt: skip


def subtract_sides(left: Node, right: Node) -> Node:
    return Operation("-", (left, right))


def estimate_constant(tree: Node) -> Value:
    """Return the approximate value of a student's `tree`, within a work budget."""
    return estimate(tree)[0]


def find_carried_ratio(answer: Node, key: Node) -> Rational | None:
    """Return the non-zero constant `answer` / `key`, rounded to `CARRIED_DECIMALS`, for a `key` in
    which an irrational earlier answer is carried as a long decimal. Otherwise return None."""
    constants = (node.value for node in walk(key) if isinstance(node, Constant))
    if not any(isinstance(x, Rational) and x.q > 10**CARRIED_DECIMALS for x in constants):
        return None
    names = sorted(collect_variables(answer) | collect_variables(key))
    quotient, ratios = Operation("/", (answer, key)), []
    for offset in range(len(_COORDINATES)):
        coordinates = cycle(_COORDINATES[offset:] + _COORDINATES[:offset])
        point: dict[Node, Node] = {Name(name): Constant(next(coordinates)) for name in names}
        try:
            ratio = estimate_constant(substitute(quotient, point))
        except InputError:
            return None
        if isinstance(ratio, Rational):
            ratios.append(ratio)
            if abs(ratio - ratios[0]) >= abs(ratios[0]) / 10**CARRIED_DECIMALS:
                return None
    is_defined = 2 * len(ratios) > len(_COORDINATES)
    return round_decimal(ratios[0], CARRIED_DECIMALS) if is_defined else None


@lru_cache(maxsize=4096)
def find_affine_coefficients(
    tree: Node, get_constant: _GetConstant | None = None
) -> Coefficients | None:
    """Return the coefficients of `tree`, or None if it is not written as an affine expression.
    Without `get_constant` to evaluate a constant such as √2, they must be rational."""
    with suppress(InputError):
        result = _compute_coefficients(tree, get_constant)
        if result is not None and UNDEFINED not in result.values():
            return {name: value for name, value in result.items() if value != 0}
    return None


def _compute_coefficients(tree: Node, get_constant: _GetConstant | None) -> Coefficients | None:
    if isinstance(tree, Name):
        return {tree.name: Rational(1)}
    if isinstance(tree, Constant):
        return {"": tree.value}
    if not (operands := get_operands(tree, "+", "-", "*", "/", "neg")):
        return {"": get_constant(tree)} if get_constant and not collect_variables(tree) else None
    assert isinstance(tree, Operation)
    left = _compute_coefficients(operands[0], get_constant)
    if left is None or tree.operator == "neg":
        return left and {name: negate(value) for name, value in left.items()}
    if (right := _compute_coefficients(operands[1], get_constant)) is None:
        return None
    if tree.operator in "+-":
        combine, zero = add if tree.operator == "+" else subtract, Rational(0)
        return {x: combine(left.get(x, zero), right.get(x, zero)) for x in left | right}
    if tree.operator == "*" and list(left) == [""]:
        left, right = right, left
    scale = multiply if tree.operator == "*" else divide
    return {x: scale(left[x], right[""]) for x in left} if list(right) == [""] else None


class EquationComparer:
    """Compares equations in variables that have these `domains`, within one `budget`."""

    def __init__(self, domains: Mapping[str, Domain], budget: Budget) -> None:
        self.domains, self.budget, self.evaluator = domains, budget, BallEvaluator(budget)

    def compare_expressions(self, answer: Node, key: Node) -> Equivalence:
        return check_equivalence(answer, key, self.domains, (), self.budget)

    def compare_equations(self, answer: Node, key: Node) -> Equivalence:
        """Return SAME if `answer` is a non-zero constant multiple of `key`, and UNDECIDED if it
        is not but may have the same solutions, as xy − 1 and y − 1/x do."""
        first, second = (find_affine_coefficients(tree) for tree in (answer, key))
        if first is not None and second is not None:
            ratios = {divide(first.get(name, Rational(0)), second[name]) for name in second}
            is_same = first.keys() == second.keys() and len(ratios) == 1
            return Equivalence.SAME if is_same else Equivalence.DIFFERENT
        try:
            return self._compare_by_sampling(answer, key)
        except (BudgetExceededError, PrecisionError):
            return Equivalence.UNDECIDED

    def _compare_by_sampling(self, answer: Node, key: Node) -> Equivalence:
        names = sorted(collect_variables(answer) | collect_variables(key))
        is_defined = False
        for point in self._iter_points(names):
            values = [self._evaluate_at(tree, point) for tree in (answer, key)]
            is_defined |= None not in values
            if all(values):
                break
        else:
            return Equivalence.DIFFERENT if is_defined else Equivalence.UNDECIDED
        constants: dict[Node, Node] = {Name(name): Constant(x) for name, x in point.items()}
        result = self.compare_expressions(
            Operation("*", (answer, substitute(key, constants))),
            Operation("*", (key, substitute(answer, constants))),
        )
        if result is Equivalence.DIFFERENT and self._may_share_solutions(answer, key, names):
            return Equivalence.UNDECIDED
        return result

    def _iter_points(self, names: Sequence[str]) -> Iterator[Point]:
        choices = [
            list(filter(DOMAINS[self.domains.get(name, "real")].contains, _COORDINATES))
            for name in names
        ]
        for start in range(len(_COORDINATES)):
            yield {
                name: values[(start + index * (1 + start // 3)) % len(values)]
                for index, (name, values) in enumerate(zip(names, choices, strict=True))
            }

    def _evaluate_at(self, tree: Node, point: Point) -> Rational | None:
        """Return the approximate value of `tree`, 0 if it is negligible, or None if undefined."""
        with suppress(DomainError), self.evaluator.start_evaluation(PRECISIONS[0]):
            value = get_midpoint(self.evaluator.compile(tree)(point))
            return value if abs(value) > _NEGLIGIBLE else Rational(0)
        return None

    def _may_share_solutions(self, answer: Node, key: Node, names: Sequence[str]) -> bool:
        """Return whether one equation holds at the first solutions found for the other."""
        for source, other in ((key, answer), (answer, key)):
            count = 0
            for point in self._iter_solutions(source, names):
                if value := self._evaluate_at(other, point):
                    return False
                if (count := count + (value is not None)) == 3:
                    return True
        squares = map(_square_sides, (answer, key))
        pair = tuple(squares)
        return pair != (answer, key) and self.compare_equations(*pair) is Equivalence.SAME

    def _iter_solutions(self, tree: Node, names: Sequence[str]) -> Iterator[Point]:
        """Yield zeros of `tree`, by one secant step in a variable in which it is affine."""
        for name in reversed(names):
            for point in self._iter_points(names):
                start = self._evaluate_at(tree, point)
                end = self._evaluate_at(tree, point | {name: point[name] + 1})
                if start is None or end is None:
                    continue
                solution = point | {name: point[name] - start / ((end - start) or Rational(1))}
                if self._evaluate_at(tree, solution) != 0:
                    break
                yield solution


def _square_sides(difference: Node) -> Node:
    """Return a − b² for √a − b, and any other `difference` unchanged."""
    match difference:
        case Operation("-", (Call("sqrt", (radicand,)), other)) | Operation(
            "-", (other, Call("sqrt", (radicand,)))
        ):
            return subtract_sides(radicand, Operation("*", (other, other)))
    return difference
