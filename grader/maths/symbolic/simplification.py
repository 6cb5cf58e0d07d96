"""`form: simplified`, and the laws of powers and logarithms by which a key is rewritten."""

import math
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache

from grader.errors import InputError
from grader.maths.equivalence.comparison import Equivalence, check_equivalence
from grader.maths.nodes import Call, Name, Node, Operation, walk
from grader.maths.numeric.domains import Domain
from grader.maths.symbolic.expressions import (
    collect_variables,
    get_integer,
    get_operands,
    get_rational,
    list_factors,
    list_terms,
)
from grader.messages import Message


def has_compound_logarithm(tree: Node) -> bool:
    """Return whether `tree` has the logarithm of a product, a quotient, a power or a root."""
    calls = (x for x in walk(tree) if isinstance(x, Call) and x.function in ("ln", "log"))
    return any(
        get_operands(argument, "*", "/", "^")
        or getattr(argument, "function", "") in ("sqrt", "exp")
        for argument in (call.operands[0] for call in calls)
        if collect_variables(argument)
    )


def _measure_size(tree: Node) -> tuple[int, int]:
    """Return how often `tree` writes a variable, and how many functions and powers of compound
    expressions it applies."""
    nodes = [node for node in walk(tree) if collect_variables(node) or isinstance(node, Call)]
    applications = [
        node
        for node in nodes
        if node.operands and (isinstance(node, Call) or get_operands(node, "^"))
        if not (
            isinstance(node.operands[0], Name)
            and (isinstance(node, Operation) or getattr(node, "function", "") == "sqrt")
        )
    ]
    return sum(isinstance(node, Name) for node in nodes), len(applications)


def _is_number(tree: Node) -> bool:
    return all(get_rational(x) is not None or get_operands(x, "neg", "/") for x in walk(tree))


def has_pending_arithmetic(node: Node) -> bool:
    """Return whether `node` adds or multiplies two numbers, or divides two with a common factor."""
    if sum(map(_is_number, list_terms(node))) > 1:
        return True
    sides: dict[bool, list[int]] = {True: [], False: []}
    for factor, is_above in list_factors(node):
        if (integer := abs(get_integer(factor) or 1)) > 1:
            sides[is_above].append(integer)
    is_reducible = all(sides.values()) and math.gcd(*sides[True], *sides[False]) > 1
    return is_reducible or any(len(each) > 1 for each in sides.values())


def is_simplified(tree: Node, key: Node) -> bool:
    """Return whether `tree` is no larger than `key`, and leaves no arithmetic undone."""
    sizes = zip(_measure_size(tree), _measure_size(key), strict=True)
    if any(size > key_size for size, key_size in sizes):
        return False
    is_undone, is_key_undone = (any(map(has_pending_arithmetic, walk(x))) for x in (tree, key))
    return is_key_undone or not is_undone


def apply_function_laws(key: Node, form: str | None, domains: Mapping[str, Domain]) -> Node:
    """Return `key` at its smallest if `form` is "simplified", or with its logarithms split if it
    is "expanded". A law applies only if it holds on `domains`."""
    if form == "simplified" or (form == "expanded" and has_compound_logarithm(key)):
        return _rewrite_key(key, form, tuple(domains.items()))
    return key


@lru_cache(maxsize=1024)
def _rewrite_key(key: Node, form: str, domains: tuple[tuple[str, Domain], ...]) -> Node:
    import sympy

    from grader.maths.symbolic.sympy_conversion import (
        check_size,
        from_symbolic,
        has_decimals,
        to_symbolic,
    )
    from grader.maths.symbolic.work_limit import limit_work

    candidates = []
    with suppress(InputError), limit_work(task := Message("task.expand")):
        check_size(key, task)
        function = to_symbolic(key)
        results = [sympy.expand_log(function, force=True)]
        if form == "simplified":
            merged = sympy.powsimp(sympy.powdenest(function, force=True), force=True)
            expanded = sympy.powsimp(sympy.expand(merged, power_exp=False, log=False), force=True)
            results = [function, expanded, merged, sympy.cancel(merged), *results]
            results.append(sympy.logcombine(merged, force=True))
        candidates = [from_symbolic(result, has_decimals(key)) for result in results]
    valid = [x for x in candidates if check_equivalence(x, key, dict(domains)) is Equivalence.SAME]
    if form == "expanded":
        return valid[0] if valid else key
    return min(
        [key, *valid], key=lambda x: (_measure_size(x), any(map(has_pending_arithmetic, walk(x))))
    )
