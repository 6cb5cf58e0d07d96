"""Whether an exact answer is a result, or a calculation that is left undone."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from itertools import combinations

from grader.errors import InputError, LimitExceededError
from grader.kinds.parsing.number_answer import is_fraction, is_rational, is_unevaluated
from grader.maths.evaluation.simple_irrationals import is_simple_irrational
from grader.maths.nodes import Call, Node, Operation, walk
from grader.maths.parsing.parser import AnswerParseError
from grader.maths.symbolic.expressions import (
    get_integer,
    get_operands,
    list_terms,
    strip_minus_sign,
)
from grader.messages import Message

_CIRCULAR_FUNCTIONS = frozenset(("sin", "cos", "tan", "arcsin", "arccos", "arctan"))
_MAX_TERMS = 6
_MAX_SYMPY_CALLS = 300_000


def is_unsimplified(tree: Node, get_key_tree: Callable[[], Node | None]) -> bool:
    """Return whether `tree` leaves work that the key does not, as in 1/2 + 1/3, (1/2)/3, 2√9,
    √8 + √2 or cos(π/6). `get_key_tree` is called only when needed, since it loads SymPy."""
    if is_fraction(tree) or is_simple_irrational(tree):  # Only its rational members may reduce.
        return is_unevaluated(tree) or _has_nested_rational(tree)
    nodes = [node for node in walk(tree) if isinstance(node, Operation | Call)]
    if is_unevaluated(tree) or any(map(_is_reducible, nodes)):
        return True
    if not _has_circular_function(tree):
        return False
    return not (key := get_key_tree()) or not _has_circular_function(key)


@lru_cache(maxsize=1024)
def simplify_key(tree: Node) -> Node:
    """Return the constant `tree` as a teacher leaves it: 3 + 2√2 for (1 + √2)², ln 2 for
    ln 4 − ln 2, and 2e − 1 for −1 + 2e."""
    if any(map(_has_radical_sum, walk(tree))) or is_unsimplified(tree, lambda: tree):
        import sympy

        from grader.maths.symbolic.sympy_conversion import from_symbolic, to_symbolic
        from grader.maths.symbolic.work_limit import limit_work

        with suppress(InputError), limit_work(Message("numbers.simplifying"), _MAX_SYMPY_CALLS):
            tree = from_symbolic(sympy.expand(sympy.radsimp(to_symbolic(tree))))
    terms = get_operands(tree, "+")
    if terms and len(list_terms(tree)) == 2 and (subtracted := strip_minus_sign(terms[0])):
        return Operation("-", (terms[1], subtracted))
    return tree


def _has_radical_sum(node: Node) -> bool:
    """Return whether `node` multiplies or divides by a sum that has a square root, or raises one
    to an integer power."""
    if power := get_operands(node, "^"):
        operands = power[:1] if get_integer(power[1]) else ()
    else:
        operands = get_operands(node, "/")[1:] or get_operands(node, "*")
    sums = (each for each in operands if get_operands(each, "+", "-"))
    return any(isinstance(n, Call) and n.function == "sqrt" for each in sums for n in walk(each))


def _has_circular_function(tree: Node) -> bool:
    return any(isinstance(n, Call) and n.function in _CIRCULAR_FUNCTIONS for n in walk(tree))


def _is_reducible(node: Node) -> bool:
    """Return whether the operation at the root of `node` can be carried out."""
    if not any(map(_is_transcendental_operation, walk(node))):
        return _has_nested_fraction(node)
    if _is_rational(node):
        return True
    terms = list_terms(node) if get_operands(node, "+", "-") else []
    terms = [term for term in terms if any(map(_is_transcendental_operation, walk(term)))]
    return len(terms) <= _MAX_TERMS and any(
        _is_rational(Operation("/", pair)) for pair in combinations(terms, 2)
    )


def _has_nested_rational(node: Node) -> bool:
    """Return whether `node` has a fraction of fractions with no irrational in it, as (1/2)/3."""
    if is_fraction(node):
        return _count_divisions(node) > 1
    return any(map(_has_nested_rational, node.operands))


def _count_divisions(node: Node) -> int:
    return bool(get_operands(node, "/")) + sum(map(_count_divisions, node.operands))


def _has_nested_fraction(node: Node) -> bool:
    return any(map(_count_divisions, get_operands(node, "/")))


def _is_transcendental_operation(node: Node) -> bool:
    """Return whether `node` is a function call or a power whose exponent is not an integer."""
    power = get_operands(node, "^")
    return get_integer(power[1]) is None if power else isinstance(node, Call)


def _is_rational(node: Node) -> bool:
    with suppress(LimitExceededError, AnswerParseError):
        return is_rational(node)
    return False
