"""Simple irrationals are approximated as the general evaluator approximates them."""

import random

import pytest

from grader.errors import LimitExceededError
from grader.kinds.parsing.number_answer import parse_number
from grader.maths.evaluation.ball import estimate
from grader.maths.evaluation.simple_irrationals import (
    estimate_simple_irrational,
    is_simple_irrational,
)
from grader.maths.nodes import Call, Constant, Operation
from grader.maths.numeric.rational import Rational

NUMBERS = [Rational(2), Rational(7, 3), Rational(120), Rational(1, 10**45), Rational(10**301)]


def generate_tree(rng):
    function = rng.choice(["pi", "sqrt", "exp", "ln"])
    tree = Call(function, () if function == "pi" else (Constant(rng.choice(NUMBERS)),))
    for _ in range(rng.randrange(4)):
        operands = rng.sample([tree, Constant(rng.choice(NUMBERS))], 2)
        tree = Operation(rng.choice("+-*/"), tuple(operands))
    return Operation("neg", (tree,)) if rng.random() < 0.3 else tree


def test_the_approximation_or_the_overflow_is_that_of_the_general_evaluator():
    rng = random.Random(1)
    for tree in (generate_tree(rng) for _ in range(300)):
        assert is_simple_irrational(tree)
        try:
            expected = estimate(tree, is_irrational=True)
        except LimitExceededError:
            with pytest.raises(LimitExceededError):
                estimate_simple_irrational(tree)
        else:
            assert estimate_simple_irrational(tree) == expected, tree


def test_digits_that_cancel_are_recovered():
    answer = parse_number("√2 - 1.4142135623730950488016887242096980785696", "en")
    assert float(answer.value) == pytest.approx(7.18753769e-41, rel=1e-8, abs=0)
