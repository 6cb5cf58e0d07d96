"""The comparison of a typed bound with the bounds of a key."""

from collections.abc import Iterable

from grader.kinds.base.mark import FULL_CREDIT, HALF_CREDIT, NO_CREDIT
from grader.kinds.numeric.scalars import Scalar, ScalarMatch, compare_scalar
from grader.maths.formatting.numbers import is_short_rational
from grader.maths.formatting.sets import has_exact_form
from grader.maths.numeric.extended import Infinity
from grader.maths.numeric.rational import Rational
from grader.maths.sets.real_sets import Bound


def convert_to_bound(scalar: Scalar) -> Bound:
    return Infinity(scalar.infinity) if scalar.infinity else scalar.value


def score_bound(scalar: Scalar | None, key: Bound | None, decimal_places: int | None) -> Rational:
    """Return full credit if `scalar` is `key`, and half if it is only an approximation of it.

    A rounded value is enough where `decimal_places` is given, or where `key` has no exact form."""
    if scalar is None or key is None:
        return NO_CREDIT
    if isinstance(key, Infinity):
        return FULL_CREDIT if scalar.infinity == key.value else NO_CREDIT
    # A long rational comes from the approximation of a student's earlier answer.
    is_carried = isinstance(key, Rational) and not is_short_rational(key)
    match compare_scalar(scalar, key, decimal_places, is_carried=is_carried):
        case ScalarMatch.EXACT:
            return FULL_CREDIT
        case ScalarMatch.ROUNDED if decimal_places is not None or not has_exact_form(key):
            return FULL_CREDIT
        case ScalarMatch.DIFFERENT:
            return NO_CREDIT
    return HALF_CREDIT


def find_best_bound(
    scalar: Scalar | None, keys: Iterable[Bound], decimal_places: int | None
) -> tuple[Rational, int]:
    """Return the highest credit that `scalar` earns against one of `keys`, and that key's index."""
    best = NO_CREDIT, 0
    for index, key in enumerate(keys):
        if scalar and isinstance(key, Rational) and not scalar.infinity and scalar.value == key:
            return FULL_CREDIT, index
        best = max(best, (score_bound(scalar, key, decimal_places), index))
    return best
