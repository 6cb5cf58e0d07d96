"""The points at which expressions are compared. They are the same on every run."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations, pairwise
from random import Random
from typing import NamedTuple, TypeAlias

from grader.maths.equivalence.zeros import PartialFunction, find_quadratic_zeros, find_sign_changes
from grader.maths.evaluation.ball import (
    PRECISIONS,
    BallEvaluator,
    Point,
    PrecisionError,
    get_midpoint,
)
from grader.maths.functions.elementary import FUNCTIONS, DomainError
from grader.maths.nodes import Call, Constant, Node, Operation, walk
from grader.maths.numeric.domains import DomainConstraints
from grader.maths.numeric.rational import Rational
from grader.maths.symbolic.expressions import (
    collect_variables,
    get_integer,
    get_operands,
    is_rational_function,
    list_factors,
)

_Variables: TypeAlias = tuple[tuple[str, DomainConstraints], ...]

_NEAR_SCALES = (0, -1, 1, 2, -3, 3, -6, 4)
_FAR_SCALES = (6, 10, -20, 20)
_INTEGERS = [Rational(n) for n in (*range(-7, 14), -12, 17, 24, 31, 60)]
_FRACTIONS = [Rational(n, 2) for n in (-4, -2, -1, 1, 1, 2, 3, 4, 4, 6)] + [Rational(1, 3)]


class Sample(NamedTuple):
    """A point is generic if it is neither special, like 0 or the edge of a domain, nor far out."""

    point: Point
    is_generic: bool


def _draw_generic(rng: Random, scale: int) -> Rational:
    """Return a number from 2^`scale` to twice that, at which nothing special happens."""
    return Rational(2**24 + 2 * int(rng.random() * 2**23) + 1, 2**24) * Rational(2) ** scale


def _choose_value(rng: Random, values: Sequence[Rational]) -> Rational:
    """Unlike `Random.choice`, `Random.random` is the same in every version of Python."""
    return values[int(rng.random() * len(values))]


SMALL_STEP = _draw_generic(Random(0), -30)
_SHARES = (_draw_generic(Random(1), -2), _draw_generic(Random(2), -1))
_GRID = [s * _draw_generic(Random(n), n) for n in (*range(-4, 8), -20, 11, 20, 40) for s in (1, -1)]


def iter_samples(
    trees: Sequence[Node], constraints: Mapping[str, DomainConstraints], evaluator: BallEvaluator
) -> Iterator[Sample]:
    """Yield the points at which to compare `trees`, the cheapest to find first."""
    variables = tuple(constraints.items())
    if not variables:
        yield Sample({}, True)
    elif all(map(is_rational_function, trees)):
        # Such formulas are equal everywhere or nearly nowhere, whatever the domain.
        samples = _list_generic_samples(tuple((name, DomainConstraints()) for name in constraints))
        yield from samples[:: max(len(samples) // 12, 1) | 1]
    else:
        yield from _list_generic_samples(variables)
        has_steps = any(each.is_integer for _, each in variables) or any(map(_has_steps, trees))
        if has_steps:
            yield from _list_simple_samples(variables)
        boundaries = list(dict.fromkeys(each for tree in trees for each in _iter_boundaries(tree)))
        yield from _iter_boundary_samples(boundaries, variables, has_steps, evaluator)


@lru_cache(maxsize=256)
def _list_generic_samples(variables: _Variables) -> list[Sample]:
    """Return points at several scales. The first variables take every combination of signs."""
    rng, samples = Random(3), []
    for scale in (*_NEAR_SCALES, *_FAR_SCALES):
        mixes_signs = scale in _NEAR_SCALES[:4]
        for sign_bits in range(2 ** min(len(variables), 3) if mixes_signs else 2):
            point = {}
            for index, (name, constraints) in enumerate(variables):
                is_negative = sign_bits >> index & 1 if mixes_signs else sign_bits
                if index > 2 and sign_bits:
                    is_negative = rng.random() < 0.5
                size = _draw_generic(rng, scale + (int(rng.random() * 3) - 1 if index else 0))
                point[name] = constraints.coerce(-size if is_negative else size)
            samples.append(Sample(point, scale in _NEAR_SCALES))
    return samples


@lru_cache(maxsize=256)
def _list_simple_samples(variables: _Variables) -> list[Sample]:
    """Return points whose coordinates are small integers or simple fractions."""
    if len(variables) == 1:
        rows = [[value] for value in (*_INTEGERS, *_FRACTIONS)]
    else:
        rng, pools = Random(4), (_INTEGERS[7:17], _INTEGERS, _FRACTIONS, _FRACTIONS + _GRID[6:12])
        rows = [[_choose_value(rng, pool) for _ in variables] for _ in range(30) for pool in pools]
    pairs = (zip(variables, row, strict=True) for row in rows)
    return [Sample({name: each.coerce(x) for (name, each), x in row}, False) for row in pairs]


def _has_steps(tree: Node) -> bool:
    """Return whether integers may differ from their neighbours, as in ⌊x⌋, n! or (−1)ⁿ."""
    return any(
        (isinstance(node, Call) and node.operands and FUNCTIONS[node.function].has_steps)
        or any(map(collect_variables, get_operands(node, "^")[1:]))
        for node in walk(tree)
    )


def _iter_boundaries(tree: Node) -> Iterator[Node]:
    """Yield the formulas at whose zeros `tree` may break or become undefined, innermost first."""
    for node in reversed(list(walk(tree))):
        formulas: list[Node] = list(filter(is_rational_function, get_operands(node, "/")[1:]))
        if (power := get_operands(node, "^")) and (get_integer(power[1]) or 0) <= 0:
            formulas.append(power[0])
        elif isinstance(node, Call) and node.function in ("min", "max"):
            formulas += [Operation("-", pair) for pair in combinations(node.operands, 2)]
        elif isinstance(node, Call) and node.operands:
            argument = node.operands[0]
            formulas += [
                Operation("-", (argument, Constant(Rational(level)))) if level else argument
                for level in FUNCTIONS[node.function].breakpoints
            ]
        for factor, _ in (each for formula in formulas for each in list_factors(formula)):
            if collect_variables(base := (get_operands(factor, "^") or (factor,))[0]):
                yield base


def _iter_boundary_samples(
    boundaries: list[Node], variables: _Variables, has_steps: bool, evaluator: BallEvaluator
) -> Iterator[Sample]:
    """Yield points on and between the zeros of `boundaries`, along each variable in turn, and then
    along all of them at once."""
    pools: dict[str, list[Rational]] = {name: [] for name, _ in variables}
    origins = [sample.point for sample in _list_generic_samples(variables)]
    cache: dict[object, list[Rational]] = {}
    for origin in origins[:1] if len(variables) == 1 else (origins[0], origins[3]):
        for name, constraints in variables:
            zeros: set[Rational] = set()
            for boundary in boundaries:
                if name not in (names := collect_variables(boundary)):
                    continue
                cache_key = boundary, name, *[origin[other] for other in sorted(names - {name})]
                if cache_key not in cache:
                    function = _restrict_tree(boundary, origin, name, evaluator)
                    cache[cache_key] = _find_zeros(function, zeros)
                zeros.update(cache[cache_key])
            for value, is_between in _iter_values_around(sorted(zeros), has_steps):
                if constraints.contains(value):
                    pools[name].append(value)
                    yield Sample({**origin, name: value}, is_between and abs(value) < 10**6)
    if sum(map(bool, pools.values())) > 1:
        rng = Random(5)
        for origin in origins * 2:
            yield Sample({x: _choose_value(rng, pools[x] or [origin[x]]) for x in pools}, False)


def _iter_values_around(zeros: list[Rational], has_steps: bool) -> Iterator[tuple[Rational, bool]]:
    """Yield values between, beyond and at the sorted `zeros`, each with whether it is generic."""
    for low, high in pairwise(zeros):
        yield from ((low + (high - low) * share, True) for share in _SHARES)
    for end, sign in ((zeros[0], -1), (zeros[-1], 1)) if any(zeros) else ():
        yield from ((end + sign * _SHARES[0] * far, True) for far in (1, 7, 20, 3 * abs(end) + 2))
    for zero in zeros:
        yield zero, False
        if has_steps and zero:
            yield from ((Rational(zero.floor() + step), False) for step in range(-4, 6))


def _restrict_tree(
    tree: Node, origin: Point, name: str, evaluator: BallEvaluator
) -> PartialFunction:
    """Return `tree` as a function of the variable `name`, with the others as in `origin`."""
    compiled = evaluator.compile(tree)

    def evaluate_tree(x: Rational) -> Rational | None:
        try:
            with evaluator.start_evaluation(PRECISIONS[0]):
                return get_midpoint(compiled({**origin, name: x}))
        except (DomainError, PrecisionError):
            return None

    return evaluate_tree


def _find_zeros(function: PartialFunction, known_zeros: set[Rational]) -> list[Rational]:
    if (zeros := find_quadratic_zeros(function, [_GRID[-2], -_GRID[-2], *_SHARES])) is not None:
        return zeros
    around = (value for value, _ in _iter_values_around(sorted(known_zeros), False))
    return find_sign_changes(function, {*_GRID, *around})
