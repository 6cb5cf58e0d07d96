"""Dividing points among parts or criteria."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from grader.maths.numeric.rational import Rational


def distribute_points(total: Rational, weights: Sequence[Rational]) -> list[Rational]:
    """Return shares of `total` in proportion to `weights`, in hundredths that add up to `total`.

    A teacher can type such a share as a mark, unlike 5/7. A weight of 0 gets 0.
    """
    weight_sum = sum(weights, Rational(0))

    def scale_running_sum(weight: Rational) -> Rational:
        if weight == weight_sum:
            return total
        return min(total, Rational(round(100 * total * weight / weight_sum)) / 100)

    bounds = [Rational(0), *map(scale_running_sum, accumulate(weights))]
    return [upper - lower for lower, upper in pairwise(bounds)]
