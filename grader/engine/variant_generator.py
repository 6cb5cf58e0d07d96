"""Generation of valid variants of an exercise, all different for as long as that is possible."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from grader.engine.random_source import SeededRandom
from grader.engine.steps.givens import collect_ancestors
from grader.engine.variant import Variant
from grader.errors import InputError
from grader.maths.evaluation.exact import compile_tree
from grader.maths.functions import closures, distributions
from grader.maths.functions.data_analysis import has_tied_centres
from grader.maths.functions.elementary import IRRATIONAL_FUNCTIONS
from grader.maths.nodes import Call, walk
from grader.maths.numeric.irrationals import Irrational
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import Expression, Value, is_true
from grader.messages import Message, SourceLocation
from grader.spec.exercise import Exercise

# The total cost of consecutive rejections at which drawing stops. A failed `require` costs 1;
# checking the parts, or a `require` that calls a slow function, adds `_PART_CHECK_COST`.
MAX_REJECTION_COST = 40_000
_PART_CHECK_COST = 10
_MAX_EVALUATION_COST = 100
_SLOW_FUNCTIONS = {
    *IRRATIONAL_FUNCTIONS,
    *closures.FUNCTIONS,
    *distributions.FUNCTIONS,
    "entropy",
    "sequence",
    "binomial_cdf",
    "normal_cdf",
    "normal_quantile",
}
_DEGENERATE_FIGURE_CODES = ("figure.coincident_points", "figure.undefined_position")


class Rejection(NamedTuple):
    """Why a draw is rejected. `part_name` is None for a `require` condition or a figure."""

    cause: Message
    location: SourceLocation | None
    part_name: str | None = None

    @property
    def reason(self) -> Message:
        """`cause`, prefixed with the name of its part."""
        if self.part_name is None:
            return self.cause
        return Message("rejection.in_part", part=self.part_name, cause=self.cause)

    @property
    def hint(self) -> Message:
        """What the author can change so that fewer draws are rejected."""
        if self.cause.code == "rejection.failed_constraint":
            return Message("rejection.hint_constraint")
        if self.cause.code == "rejection.mistake_collision":
            return Message("rejection.hint_collision")
        return Message("rejection.hint_part")


def create_variant(
    exercise: Exercise,
    parameter_values: Mapping[str, Value],
    get_permutation: Callable[[int], Sequence[int]],
) -> Variant:
    """Return the variant with `parameter_values`, its options ordered by `get_permutation`."""
    option_orders: dict[str, tuple[int, ...]] = {}
    variant = Variant(exercise, parameter_values, option_orders)
    for name, part in exercise.parts.items():
        if order := part.choose_option_order(get_permutation, variant.create_context(name)):
            option_orders[name] = order
    return variant


def find_failed_constraint(variant: Variant) -> Rejection | None:
    """Return the rejection for the first `require` condition that is false, or None."""
    for condition in variant.exercise.constraints:
        try:
            is_met = is_true(variant.scope[variant.exercise.resolved_formulas[condition].term])
        except InputError as error:
            raise error.with_location(condition.location) from None
        if not is_met:
            cause = Message("rejection.failed_constraint", condition=condition.text)
            return Rejection(cause, condition.location)
    return None


def find_part_rejection(variant: Variant, *, reject_collisions: bool) -> Rejection | None:
    """Return the rejection for the first part that cannot be handed out, or None.

    With `reject_collisions`, that includes a part in which a listed mistake earns credit.
    """
    for name, part in variant.exercise.parts.items():
        context = variant.create_context(name)
        cause = part.find_rejection_reason(context) or _find_tie(variant, name)
        if cause is None and reject_collisions:
            cause = part.find_mistake_collision(context)
        if cause:
            return Rejection(cause, variant.exercise.part_locations[name], name)
    return _find_degenerate_figure(variant)


def _find_degenerate_figure(variant: Variant) -> Rejection | None:
    """Return the rejection for a figure whose points coincide or are undefined, or None. Any other
    error is raised when the figure is rendered."""
    for term in variant.exercise.figure_terms:
        try:
            variant.scope[term]
        except InputError as error:
            if error.code in _DEGENERATE_FIGURE_CODES:
                return Rejection(Message("rejection.degenerate_figure"), error.location)
    return None


def _find_tie(variant: Variant, part_name: str) -> Message | None:
    """Return a message if the answer of `part_name` depends on a tie in `nearest`."""
    for call in _list_nearest_calls(variant.exercise, part_name):
        with suppress(InputError):  # The call may be in a branch that this variant does not take.
            if has_tied_centres(*(compile_tree(x)(variant.scope) for x in call.operands)):
                return Message("rejection.tied_centres")
    return None


@lru_cache(maxsize=1024)
def _list_nearest_calls(exercise: Exercise, part_name: str) -> list[Call]:
    requirements = exercise.parts[part_name].get_required_formulas()
    terms = collect_ancestors({exercise.resolved_formulas[x.formula].term for x in requirements})
    nodes = (node for term in terms if term.tree for node in walk(term.tree))
    return [node for node in nodes if isinstance(node, Call) and node.function == "nearest"]


def _has_slow_constraint(exercise: Exercise) -> bool:
    """Return whether a `require` condition calls one of `_SLOW_FUNCTIONS`, even indirectly."""
    terms = {exercise.resolved_formulas[condition].term for condition in exercise.constraints}
    while terms:
        nodes = [node for term in terms if term.tree for node in walk(term.tree)]
        if any(isinstance(node, Call) and node.function in _SLOW_FUNCTIONS for node in nodes):
            return True
        terms = {reference.target for term in terms for reference in term.references}
    return False


def _estimate_evaluation_cost(variant: Variant) -> int:
    """Return the cost of the lists, irrationals and expressions evaluated for `variant`. It is
    counted rather than timed, so that a seed gives the same outcome on every computer."""
    return min(sum(map(_estimate_value_cost, variant.scope.values())) // 2, _MAX_EVALUATION_COST)


def _estimate_value_cost(value: Value) -> int:
    if isinstance(value, tuple):
        return sum(_estimate_value_cost(item) or 1 for item in value)
    if isinstance(value, Expression):
        return 6 * _PART_CHECK_COST
    return 3 * _PART_CHECK_COST if isinstance(value, Irrational) else 0


class VariantGenerator:
    """An endless sequence of variants of `exercise`, with the `pinned` parameter values.

    Parameter values repeat only once no unused ones can be drawn, which sets `is_exhausted`.
    `rejections` counts the rejected draws.
    """

    def __init__(self, exercise: Exercise, rng: SeededRandom, pinned: Mapping[str, Value]) -> None:
        self.exercise, self.rng, self.pinned = exercise, rng, pinned
        self.unpinned_names = exercise.parameters.keys() - pinned.keys()
        self.space = exercise.build_sample_space(pinned)
        self.used_values: dict[Hashable, Mapping[str, Value]] = {}
        self.rejections: Counter[Rejection] = Counter()
        self.is_exhausted = False
        self._variants = self._iter_variants()

    def mark_used(self, parameter_values: Mapping[str, Value]) -> None:
        """Record that a copy already has `parameter_values`."""
        self.used_values[self._make_key(parameter_values)] = parameter_values

    def generate_variant(self) -> Variant:
        """Return the next variant, or raise `InputError` if every draw is rejected."""
        return next(self._variants)

    def _make_key(self, parameter_values: Mapping[str, Value]) -> Hashable:
        """Return the values in order, with two integers for a `Rational`, which hashes slowly."""
        values = [parameter_values[name] for name in self.exercise.parameters]
        return tuple([(Rational, x.p, x.q) if isinstance(x, Rational) else x for x in values])

    def _iter_variants(self) -> Iterator[Variant]:
        # Pinned values are never rejected, but those drawn beside them are if others can be found.
        if self.unpinned_names or not self.pinned:
            yield from self._iter_unused_variants(validate=True)
            if self.pinned and not self.used_values:
                yield from self._iter_unused_variants(validate=False)
        else:
            yield from self._iter_unused_variants(validate=False)
        if not self.used_values:
            raise self._make_no_variant_error()
        self.is_exhausted = True
        used_values = list(self.used_values.values())
        while True:
            for index in self.rng.iter_permutation(len(used_values)):
                yield create_variant(self.exercise, used_values[index], self.rng.get_permutation)

    def _iter_unused_variants(self, *, validate: bool) -> Iterator[Variant]:
        """Yield variants with unused values, until consecutive rejections cost too much."""
        exercise, rejection_cost = self.exercise, 0
        constraint_cost = _PART_CHECK_COST if _has_slow_constraint(exercise) else 0
        reject_collisions = not exercise.allow_coincidences
        for index in self.rng.iter_permutation(self.space.size):
            if rejection_cost > MAX_REJECTION_COST:
                return
            rejection_cost += 1
            parameter_values = self.space.get_values(index)
            if self._make_key(parameter_values) in self.used_values:
                # Duplicates are expected, and so free, while the used values outnumber the cost.
                if len(self.used_values) > rejection_cost:
                    rejection_cost -= 1
                continue
            variant, cost = Variant(exercise, parameter_values, {}), constraint_cost
            rejection = find_failed_constraint(variant) if validate else None
            if rejection is None:
                variant = create_variant(exercise, parameter_values, self.rng.get_permutation)
                cost = _PART_CHECK_COST
                if validate:
                    rejection = find_part_rejection(variant, reject_collisions=reject_collisions)
            if rejection is None:
                rejection_cost = 0
                self.mark_used(parameter_values)
                yield variant
                continue
            self.rejections[rejection] += 1
            rejection_cost += cost
            if not self.used_values:  # An exercise known to have a variant gets more attempts.
                rejection_cost += _estimate_evaluation_cost(variant)

    def _make_no_variant_error(self) -> InputError:
        rejection, count = self.rejections.most_common(1)[0]
        return InputError(
            "rejection.no_variant",
            rejection.location,
            reason=rejection.reason,
            hint=rejection.hint,
            count=count,
            total=self.rejections.total(),
        )
