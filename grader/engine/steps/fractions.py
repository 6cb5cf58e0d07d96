"""The choice between 3/4 and 0.75 in the exact results of a variant."""

import re
from functools import lru_cache

from grader.maths.evaluation.exact import Scope
from grader.maths.nodes import Constant, Operation, walk
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.rounding import count_exact_decimals
from grader.maths.numeric.values import Value
from grader.spec.exercise import Exercise

_DECIMAL_OR_PERCENTAGE = re.compile(r"\d(?:[.,]|\{,\})\d|\| *percent|(?<!<)%(?!>)")


def prefers_fractions(exercise: Exercise, scope: Scope) -> bool:
    """Return whether no parameter, formula or statement of the variant has a decimal number."""
    parameters = exercise.parameter_terms.values()
    return not (_has_decimal_literal(exercise) or any(_is_decimal(scope[x]) for x in parameters))


@lru_cache(maxsize=256)
def _has_decimal_literal(exercise: Exercise) -> bool:
    terms = [*exercise.term_names, *exercise.requirements_by_term]
    nodes = [node for term in terms if term.tree for node in walk(term.tree)]
    return (
        any(isinstance(node, Constant) and _is_decimal(node.value) for node in nodes)
        or any(isinstance(node, Operation) and node.operator == "%" for node in nodes)
        or bool(exercise.statement and _DECIMAL_OR_PERCENTAGE.search(exercise.statement.source))
    )


def _is_decimal(value: Value) -> bool:
    if isinstance(value, tuple):
        return any(map(_is_decimal, value))
    return isinstance(value, Rational) and bool(count_exact_decimals(value))
