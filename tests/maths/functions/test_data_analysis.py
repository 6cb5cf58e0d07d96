"""The functions of weighted data, ranks, entropy, clusters and prime factors."""

import random

import numpy as np
import pytest
import sympy
from scipy import cluster, stats

from grader.maths.numeric.values import UNDEFINED, approximate
from tests.helpers import raises_error
from tests.maths.formulas import evaluate_constant


def convert_to_floats(value):
    return (
        [*map(convert_to_floats, value)] if isinstance(value, tuple) else float(approximate(value))
    )


def test_list_functions_match_scipy_and_sympy():
    rng = random.Random(0)
    for _ in range(20):
        x, y = ([rng.randint(-9, 9) for _ in range(7)] for _ in "xy")
        w, n = [1, *(rng.randint(0, 6) for _ in range(6))], rng.randint(2, 5000)
        centres = [[rng.randint(-900, 900) / 100 for _ in "xy"] for _ in range(3)]
        points = np.array([x, y], float).T
        for text, expected in {
            f"weighted_mean({x}, {w})": np.average(x, weights=w),
            f"weighted_stdev({x}, {w})": np.repeat(x, w).std(),
            f"median(repeat({x}, {w}))": np.median(np.repeat(x, w)),
            f"entropy({w})": stats.entropy(w, base=2),
            f"ranks({x})": stats.rankdata(x),
            f"product({x})": np.prod(x),
            f"nearest(points({x}, {y}), {centres})": cluster.vq.vq(points, np.array(centres))[0]
            + 1,
            f"distance(points({x}, {y}), {centres[0]})": np.hypot(*(points - centres[0]).T),
            f"divisors({n})": sympy.divisors(n),
            f"prime_factors({n})": sympy.factorint(n, multiple=True),
            f"is_prime({n})": int(sympy.isprime(n)),
            f"lcm({n}, 84)": np.lcm(n, 84),
        }.items():
            assert convert_to_floats(evaluate_constant(text)) == pytest.approx(expected), text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("entropy([1, 0])", 0),
        ("entropy([0.25, 0.25, 0.25, 0.25])", 2),
        ("entropy([0, 0])", UNDEFINED),
        ("entropy([2, -1])", UNDEFINED),
        ("argmin([3, 1, 2])", 2),
        ("argmax([3, 1, 3])", UNDEFINED),
        ("mode(['a', 'b', 'b'])", "b"),
        ("mode([1, 1, 2, 2])", UNDEFINED),
        ("counts(['b', 'a', 'b'])", (2, 1)),
        ("counts([1, 3, 3], [1, 2, 3])", (1, 0, 2)),
        ("nearest([1, 5, 9], [2, 8])", (1, 1, 2)),
        ("is_prime([-3, 0, 1, 2])", (False, False, False, True)),
    ],
)
def test_zeros_and_ties(text, expected):
    assert evaluate_constant(text) == expected


@pytest.mark.parametrize(
    ("text", "code"),
    [("is_prime(10^18)", "indexed.long_integer"), ("repeat([1], [10^9])", "value.long_list")],
)
def test_limits_are_refused(text, code):
    with raises_error(code):
        evaluate_constant(text)
