"""The forms that a part may ask for: recognizing them, and rewriting a key in one.

`sympy_operations` is imported only where the tree alone does not decide, since it loads SymPy.
"""

import math
from collections import Counter
from collections.abc import Collection, Hashable
from contextlib import suppress
from typing import Literal, NamedTuple, TypeAlias

from grader.errors import LimitExceededError
from grader.maths.equivalence.budget import Budget
from grader.maths.evaluation.arithmetic import evaluate_at
from grader.maths.nodes import Call, Name, Node, Operation, walk
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import approximate
from grader.maths.symbolic.expressions import (
    ONE,
    TWO,
    collect_variables,
    get_integer,
    get_operands,
    get_rational,
    is_rational_function,
    list_factors,
    list_terms,
    substitute,
)
from grader.maths.symbolic.simplification import has_compound_logarithm, is_simplified

Form: TypeAlias = Literal["expanded", "factored", "fraction", "canonical", "simplified"]


class _Monomial(NamedTuple):
    coefficient: Rational
    powers: frozenset[tuple[Node, int]]


def _split_power(node: Node) -> tuple[Node, int]:
    power = get_operands(node, "^")
    exponent = get_integer(power[1]) if power else None
    return (node, 1) if exponent is None else (power[0], exponent)


def _match_monomial(term: Node) -> _Monomial | None:
    """Return `term` as a number times powers, or None if something in it is left to multiply."""
    numbers: dict[bool, Rational] = {}
    powers: dict[Node, int] = {}
    for factor, in_numerator in list_factors(term):
        if (value := get_rational(factor)) is not None:
            if in_numerator in numbers and 1 not in (value, numbers[in_numerator]):
                return None
            numbers[in_numerator] = abs(value) * numbers.get(in_numerator, 1)
            continue
        base, exponent = _split_power(factor)
        exponent = exponent if in_numerator else -exponent
        if get_operands(base, "+", "-"):
            is_coefficient = exponent == 1 and not collect_variables(base) and _is_expanded(base)
            if exponent >= 0 and not is_coefficient:
                return None
        elif get_operands(base, "*", "/", "neg") or _is_unevaluated_power(base, exponent):
            return None
        if base in powers or not exponent or _split_power(base)[1] != 1:
            return None
        powers[base] = exponent
    numerator, denominator = (numbers.get(side, Rational(1)) for side in (True, False))
    if not denominator or math.gcd(numerator.numerator, denominator.numerator) > 1:
        return None
    return _Monomial(numerator / denominator, frozenset(powers.items()))


def _is_unevaluated_power(base: Node, exponent: int) -> bool:
    """Return whether this is a power such as 2³, and not the 10ⁿ of scientific notation."""
    return get_rational(base) is not None and (get_rational(base) != 10 or 0 <= exponent <= 3)


def _list_monomials(tree: Node) -> list[_Monomial] | None:
    """Return the terms of the sum `tree`, or None unless its like terms are collected."""
    members = list_terms(tree)
    monomials = [monomial for term in members if (monomial := _match_monomial(term))]
    if len({monomial.powers for monomial in monomials}) < len(members):
        return None
    return monomials if len(monomials) == 1 or all(m.coefficient for m in monomials) else None


def _is_expanded(tree: Node) -> bool:
    """Return whether `tree` is a collected sum. A coefficient may have brackets: (1 + √2)x."""
    if _list_monomials(tree) is None:
        return False
    factors = (f for term in list_terms(tree) for f, is_above in list_factors(term) if is_above)
    return bool(collect_variables(tree)) or not any(get_operands(f, "+", "-") for f in factors)


def _is_irreducible_sum(tree: Node, budget: Budget) -> bool:
    """Return whether the sum `tree` is collected, and has no integer or polynomial factor."""
    if (monomials := _list_monomials(tree)) is None:
        return False
    powers = [
        [exponent for base, exponent in m.powers if collect_variables(base)] for m in monomials
    ]
    if any(exponent < 0 for each in powers for exponent in each):
        return False
    coefficients = [m.coefficient for m in monomials]
    if all(c.q == 1 for c in coefficients) and math.gcd(*(c.p for c in coefficients)) > 1:
        return False
    if is_rational_function(tree) and max(map(sum, powers)) <= 1:
        return True
    bases = [{base for base, _ in m.powers} for m in monomials]
    if all(isinstance(base, Name) for each in bases for base in each):
        if set.intersection(*bases):
            return False
        names, degrees = sorted(collect_variables(tree)), set(map(sum, powers))
        if len(degrees) == 1:  # x² − y² factors as x² − 1 does.
            tree = substitute(tree, {Name(names.pop()): ONE})
        if len(names) == 1 and max(degrees) == 2:
            return not _has_rational_roots(tree, *names)
    from grader.maths.symbolic.sympy_operations import is_irreducible

    return is_irreducible(tree, budget)


def _has_rational_roots(quadratic: Node, name: str) -> bool:
    values = (evaluate_at(quadratic, {name: Rational(x)}) for x in (-1, 0, 1))
    before, c, after = map(approximate, values)
    discriminant = ((after - before) / 2) ** 2 - 2 * (before + after - 2 * c) * c
    return bool((discriminant.p * discriminant.q).is_square())


def _list_bases(tree: Node, in_numerator: bool = True) -> list[tuple[Node, bool]]:
    """Return the factors of `tree` without their integer exponents, and the side of each."""
    bases = []
    for factor, side in list_factors(tree, in_numerator):
        base, exponent = _split_power(factor)
        bases += [(factor, side)] if base is factor else _list_bases(base, side == (exponent > 0))
    return bases


def _is_factored(tree: Node, budget: Budget) -> bool:
    bases = [(base, side) for base, side in _list_bases(tree) if collect_variables(base)]
    sums = [base for base, _ in bases if get_operands(base, "+", "-")]
    if not all(_is_irreducible_sum(each, budget) for each in sums):
        return False
    pairs = [(a, b) for a, in_numerator in bases if in_numerator for b, over in bases if not over]
    return not any(_have_common_factor(*pair, budget, numbers=False) for pair in pairs)


def _have_common_factor(
    numerator: Node, denominator: Node, budget: Budget, *, numbers: bool
) -> bool:
    from grader.maths.symbolic.sympy_operations import find_common_factor

    common = find_common_factor(numerator, denominator, budget)
    return bool(collect_variables(common)) or (numbers and (get_integer(common) or 1) > 1)


def _has_division(tree: Node) -> bool:
    """Return whether `tree` holds a division, other than inside a function or an exponent."""
    if not isinstance(tree, Operation):
        value = get_rational(tree)
        return value is not None and 10**20 % value.denominator > 0
    if tree.operator == "^":
        return _split_power(tree)[1] < 0 or _has_division(tree.operands[0])
    return tree.operator == "/" or any(map(_has_division, tree.operands))


def _is_fraction(tree: Node, budget: Budget) -> bool:
    while inner := get_operands(tree, "neg"):
        tree = inner[0]
    sides = get_operands(tree, "/") or (tree, ONE)
    if any(map(_has_division, sides)):
        return False
    sums = [base for side in sides for base, _ in _list_bases(side) if get_operands(base, "+", "-")]
    if not all(map(_is_expanded, sums)):
        return False
    return sides[1] == ONE or not _have_common_factor(sides[0], sides[1], budget, numbers=True)


def _is_canonical(tree: Node, name: str) -> bool:
    """Return whether `tree` is a(x − α)² + β or a((x − α)² + γ), where x is `name`."""
    if sum(node == Name(name) for node in walk(tree)) != 1:
        return False
    while get_operands(tree, "^")[1:] != (TWO,):
        is_sum = get_operands(tree, "+", "-")
        members = list_terms(tree) if is_sum else [factor for factor, _ in list_factors(tree)]
        if members == [tree]:
            return False
        numbers = [member for member in members if name not in collect_variables(member)]
        if is_sum and not _are_collected(numbers):
            return False
        tree = next(member for member in members if name in collect_variables(member))
    base_terms = list_terms(get_operands(tree, "^")[0])
    variable_term = next(term for term in base_terms if name in collect_variables(term))
    is_monic = isinstance((get_operands(variable_term, "neg") or (variable_term,))[0], Name)
    return is_monic and _are_collected([term for term in base_terms if term is not variable_term])


def _are_collected(members: list[Node]) -> bool:
    """Return whether the terms `members` hold no like terms, and no number left to evaluate."""
    if any(isinstance(node, Call) for member in members for node in walk(member)):
        return True
    numbers = [member for member in members if not collect_variables(member)]
    monomials = filter(None, map(_match_monomial, filter(collect_variables, members)))
    powers = [monomial.powers for monomial in monomials]
    has_like_terms = len(numbers) > 1 or len(set(powers)) < len(powers)
    return not has_like_terms and all(map(_match_monomial, numbers))


def _is_completed_square(tree: Node, key: Node) -> bool:
    names: Collection[str] = collect_variables(key)
    if len(names) > 1:
        from grader.maths.symbolic.sympy_operations import list_square_variables

        names = list_square_variables(key)
    return any(_is_canonical(tree, name) for name in names)


def is_in_form(tree: Node, form: Form, key: Node, budget: Budget) -> bool:
    """Return whether `tree`, which is equivalent to `key`, is written in `form`."""
    if is_rational_function(key) and not is_rational_function(tree):
        return False  # |x² + 2x + 1| is in no form.
    match form:
        case "expanded":
            return _is_expanded(tree) and (
                has_compound_logarithm(key) or not has_compound_logarithm(tree)
            )
        case "simplified":
            return is_simplified(tree, key)
        case "factored":
            return _is_factored(tree, budget)
        case "fraction":
            return _is_fraction(tree, budget)
    return _is_completed_square(tree, key)


def rewrite_in_form(key: Node, form: Form) -> Node:
    """Return `key` as written if it is in `form`, and otherwise as SymPy rewrites it."""
    with suppress(LimitExceededError):
        if form == "simplified" or is_in_form(key, form, key, Budget()):
            return key
    from grader.maths.symbolic import sympy_operations

    return {
        "expanded": sympy_operations.expand,
        "factored": sympy_operations.factorize,
        "fraction": sympy_operations.reduce_fraction,
        "canonical": sympy_operations.complete_square,
    }[form](key)


def compute_structure(tree: Node) -> Hashable:
    """Return how `tree` is written, whatever its signs and the order of its terms and factors."""
    if len(members := list_terms(tree)) > 1:
        return "+", frozenset(Counter(map(compute_structure, members)).items())
    if (value := get_rational(tree)) is not None:
        return abs(value)
    if (factors := list_factors(tree)) != [(tree, True)]:
        parts = [(compute_structure(f), side) for f, side in factors if get_rational(f) != 1]
        is_single = len(parts) == 1 and parts[0][1]
        return parts[0][0] if is_single else ("*", frozenset(Counter(parts).items()))
    if isinstance(tree, Operation | Call):
        head = tree.operator if isinstance(tree, Operation) else tree.function
        return head, *map(compute_structure, tree.operands)
    return tree
