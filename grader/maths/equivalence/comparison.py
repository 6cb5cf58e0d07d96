"""Whether an answer agrees with a key wherever the key is defined, isolated holes aside."""

from collections.abc import Collection, Hashable, Mapping
from enum import Enum, auto
from itertools import islice

from grader.maths.equivalence.budget import Budget, BudgetExceededError
from grader.maths.equivalence.sampling import SMALL_STEP, Sample, iter_samples
from grader.maths.evaluation.ball import (
    GUARD_BITS,
    PRECISIONS,
    BallEvaluator,
    Point,
    PrecisionError,
    is_narrow,
)
from grader.maths.functions.elementary import DomainError
from grader.maths.nodes import Constant, Name, Node, Operation
from grader.maths.numeric.balls import get_binary_exponent
from grader.maths.numeric.domains import DOMAINS, Domain
from grader.maths.numeric.rational import Rational, get_integer_ratio
from grader.maths.symbolic.expressions import substitute

MAX_PRECISION = 20_000
_MIN_AGREEING_POINTS = 3
_INTEGER_STEP = Rational(6)


class Equivalence(Enum):
    """A NARROWER answer agrees, but is undefined on an interval where the key is defined."""

    SAME = auto()
    DIFFERENT = auto()
    NARROWER = auto()
    UNDECIDED = auto()


class _Outcome(Enum):
    """The result of a comparison at one point."""

    EQUAL = auto()
    UNEQUAL = auto()
    KEY_UNDEFINED = auto()
    ANSWER_UNDEFINED = auto()
    UNDECIDED = auto()


def check_equivalence(
    answer: Node,
    key: Node,
    domains: Mapping[str, Domain],
    constant_in: Collection[str] = (),
    budget: Budget | None = None,
) -> Equivalence:
    """Compare `answer` with `key`. They may differ by a term that has no variable of
    `constant_in`, if that is not empty."""
    try:
        comparison = _Comparison(answer, key, domains, budget or Budget())
        return comparison.run_up_to_constant(constant_in) if constant_in else comparison.run()
    except BudgetExceededError:
        return Equivalence.UNDECIDED


class _Comparison:
    def __init__(
        self, answer: Node, key: Node, domains: Mapping[str, Domain], budget: Budget
    ) -> None:
        self.answer, self.key, self.domains = answer, key, domains
        self.evaluator = BallEvaluator(budget)
        self.evaluate_answer, self.evaluate_key = map(self.evaluator.compile, (answer, key))
        names = sorted(set(self.evaluator.names))
        self.constraints = {name: DOMAINS[domains.get(name, "real")] for name in names}
        self.samples = iter_samples((key, answer), self.constraints, self.evaluator)
        self.hidden_bits = 0

    def run(self) -> Equivalence:
        agreeing: dict[Hashable, tuple[Sample, int]] = {}
        is_undecided, undefined_points = False, []
        is_identical = self.answer == self.key
        for sample in self.samples:
            outcome = self._compare_at(*sample)
            if outcome is _Outcome.UNEQUAL:
                return Equivalence.DIFFERENT
            if outcome is _Outcome.EQUAL:
                if is_identical:
                    return Equivalence.SAME
                coordinates = tuple(map(get_integer_ratio, sample.point.values()))
                agreeing[coordinates] = sample, self.hidden_bits
            elif outcome is _Outcome.ANSWER_UNDEFINED:
                undefined_points.append(sample.point)
            is_undecided |= outcome is _Outcome.UNDECIDED and sample.is_generic
        rechecked = self._recheck_samples(list(agreeing.values()))
        has_intervals = any(sample.is_generic for sample, _ in agreeing.values())
        is_narrower = not all(
            (has_intervals and self._is_isolated(point)) or self._is_hole(point)
            for point in undefined_points
        )
        if _Outcome.UNEQUAL in rechecked or (is_narrower and not agreeing and not is_undecided):
            return Equivalence.DIFFERENT
        if is_narrower:
            return Equivalence.NARROWER
        is_enough = len(agreeing) >= (_MIN_AGREEING_POINTS if self.constraints else 1)
        is_same = is_enough and not is_undecided and rechecked <= {_Outcome.EQUAL}
        return Equivalence.SAME if is_same else Equivalence.UNDECIDED

    def _recheck_samples(self, agreeing: list[tuple[Sample, int]]) -> set[_Outcome]:
        """Compare again at the two cheapest inexact points, with enough bits to show every term."""
        generic = [(sample, bits) for sample, bits in agreeing if sample.is_generic]
        inexact = [(sample.point, bits) for sample, bits in generic or agreeing if bits]
        return {
            self._compare_with_precision(point, PRECISIONS[0] + bits)
            if bits < MAX_PRECISION
            else _Outcome.UNDECIDED
            for point, bits in sorted(inexact, key=lambda pair: pair[1])[:2]
            if bits > GUARD_BITS // 2
        }

    def _compare_at(self, point: Point, is_generic: bool = False) -> _Outcome:
        for precision in PRECISIONS if is_generic else PRECISIONS[:2]:
            if (outcome := self._compare_with_precision(point, precision)) != _Outcome.UNDECIDED:
                break
        return outcome

    def _compare_with_precision(self, point: Point, precision: int) -> _Outcome:
        """Also set `hidden_bits` to the evaluator's, or to 0 if both values are exact."""
        evaluator, undefined, self.hidden_bits = self.evaluator, _Outcome.KEY_UNDEFINED, 0
        try:
            with evaluator.start_evaluation(precision):
                key = self.evaluate_key(point)
                undefined = undefined if evaluator.used_convention else _Outcome.ANSWER_UNDEFINED
                answer = self.evaluate_answer(point)
                if isinstance(key, Rational) and isinstance(answer, Rational):
                    return _Outcome.EQUAL if key == answer else _Outcome.UNEQUAL
                difference = evaluator.calculate("-", answer, key)
        except DomainError:
            return undefined
        except PrecisionError:
            return _Outcome.UNDECIDED
        if isinstance(difference, Rational) or not difference.contains(0):
            return _Outcome.UNEQUAL
        self.hidden_bits = evaluator.hidden_bits + 1
        is_close = is_narrow(difference, get_binary_exponent(key) or 0)
        return _Outcome.EQUAL if is_close else _Outcome.UNDECIDED

    def _is_isolated(self, point: Point) -> bool:
        """Return whether the key is undefined around `point`, as a^b is at a < 0 and b = 1."""
        steps = {
            name: 0 if self.constraints[name].is_integer else SMALL_STEP * index
            for index, name in enumerate(point, 1)
        }
        neighbours = (
            {name: point[name] + sign * steps[name] for name in point} for sign in (1, -1)
        )
        return all(self._compare_at(each) is _Outcome.KEY_UNDEFINED for each in neighbours)

    def _is_hole(self, point: Point) -> bool:
        """Return whether the answer agrees again once the variables move a little from `point`."""
        for index, (name, constraints) in enumerate(self.constraints.items(), 1):
            for step in (SMALL_STEP * index, _INTEGER_STEP):
                values = filter(constraints.contains, (point[name] + step, point[name] - step))
                results = [
                    (outcome, neighbour)
                    for neighbour in ({**point, name: value} for value in values)
                    if (outcome := self._compare_at(neighbour)) is not _Outcome.KEY_UNDEFINED
                ]
                if results:
                    break
            failures = [each for outcome, each in results if outcome is not _Outcome.EQUAL]
            if results and not failures:
                return True
            point = failures[0] if failures else point
        return False

    def run_up_to_constant(self, names: Collection[str]) -> Equivalence:
        """Compare the increments of both trees from a point at which both are defined."""
        moving = [Name(name) for name in self.constraints if name in names]
        defined = (_Outcome.EQUAL, _Outcome.UNEQUAL)
        origin = next((s.point for s in self.samples if self._compare_at(*s) in defined), None)
        if origin is None:
            return _Comparison(self.answer, self.key, self.domains, self.evaluator.budget).run()
        result = self._subtract_values_at({x: Constant(origin[x.name]) for x in moving}).run()
        if result is not Equivalence.DIFFERENT:
            return result
        # With one constant on each side of a pole, it is for the teacher to decide.
        local = self._subtract_values_at(
            {x: Operation("+", (x, Constant(SMALL_STEP))) for x in moving}
        )
        outcomes = {local._compare_at(*s) for s in islice(local.samples, 16) if s.is_generic}
        agrees_locally = _Outcome.EQUAL in outcomes and _Outcome.UNEQUAL not in outcomes
        return Equivalence.UNDECIDED if agrees_locally else result

    def _subtract_values_at(self, substitutions: Mapping[Node, Node]) -> "_Comparison":
        answer, key = (
            Operation("-", (tree, substitute(tree, substitutions)))
            for tree in (self.answer, self.key)
        )
        return _Comparison(answer, key, self.domains, self.evaluator.budget)
