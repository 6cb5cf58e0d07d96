"""Solution sets agree with direct evaluation, and with SymPy."""

import random
from fractions import Fraction

import pytest
import sympy

import grader
from tests.helpers import load_inline_exercise

SOURCE = """
variables: [x]
parameters: {a: {min: -4, max: 4}, b: {min: -4, max: 4}, c: {min: -4, max: 4}, k: {min: 1, max: 3}}
parts:
  quotient: {kind: interval, answer: k * (x - a)^2 * (b - x) / (x - c) >= 0}
  quadratic: {kind: interval, answer: k*x^2 + a*x + b < c or x == c}
"""


@pytest.mark.parametrize("seed", range(15))
def test_a_solution_set_holds_exactly_the_solutions(seed):
    variant = grader.draw(load_inline_exercise(SOURCE), seed)
    a, b, c, k = (int(variant.values[name]) for name in "abck")
    sets, rng = variant.answers, random.Random(seed)
    for x in map(Fraction, (a, b, c, *(rng.randrange(-40, 40) / 8 for _ in range(12)))):
        number = sympy.Rational(x.numerator, x.denominator)
        assert (number in sets["quotient"]) == (x != c and (x - a) ** 2 * (b - x) / (x - c) >= 0)
        assert (number in sets["quadratic"]) == (k * x * x + a * x + b < c or x == c)
