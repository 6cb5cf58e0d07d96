"""Evaluation of one formula, in which x, y, z, t, a and k are real and n is natural."""

from grader.maths.evaluation.exact import Scope, evaluate
from grader.maths.parsing.formula import parse_formula
from grader.maths.symbolic.sympy_conversion import to_sympy
from tests.helpers import load_inline_exercise

VARIABLES = {**dict.fromkeys("xyztak", "real"), "n": "natural"}


def evaluate_formula(text):
    quantities = {"value": text}
    parts = {"p": {"answer": "1", "solution": "<< value >>"}}
    data = {"variables": VARIABLES, "quantities": quantities, "parts": parts}
    return Scope()[load_inline_exercise(data).referenced_terms["value"]]


def evaluate_to_sympy(text):
    return to_sympy(evaluate_formula(text))


def evaluate_constant(text):
    """Return the value of the formula `text`, which has no names, without loading an exercise."""
    return evaluate(parse_formula(text).tree)
