import math
from itertools import pairwise

import pytest

from grader.documents.plots.curve_sampling import estimate_y_range, sample_curve


@pytest.mark.parametrize(
    ("function", "breaks"),
    [
        (lambda x: 1 / (x - 0.3), [0.3]),
        (lambda x: 1 / (x - 0.3) ** 2, [0.3]),
        (lambda x: 0.001 / (x - 0.3), [0.3]),
        (math.tan, [-math.pi / 2, math.pi / 2]),
        (lambda x: float(x > 1), [1]),
        (lambda x: math.sqrt(x * x - 1) if abs(x) >= 1 else math.nan, [0]),
        (lambda x: abs(x - 0.3), []),
        (lambda x: math.sin(20 * x), []),
    ],
)
def test_a_curve_breaks_at_poles_jumps_and_undefined_values(function, breaks):
    polylines = sample_curve(function, (-3, 3), (-5, 5))
    gaps = [(one[-1][0], other[0][0]) for one, other in pairwise(polylines)]
    assert len(gaps) == len(breaks)
    assert all(low <= x <= high for (low, high), x in zip(gaps, breaks, strict=True))


def test_the_range_of_a_curve_includes_a_peak_but_not_a_pole():
    assert estimate_y_range(lambda x: math.exp(-50 * x * x), (-4, 5)) == pytest.approx(
        [0, 1], abs=1e-3
    )
    assert max(map(abs, estimate_y_range(math.tan, (-math.pi, 2 * math.pi)))) < 10
    assert max(map(abs, estimate_y_range(math.tan, (0, math.pi / 2)))) < 20
