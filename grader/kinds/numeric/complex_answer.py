"""A student's complex number: its value, and the form in which it is written."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Literal, TypeAlias

from msgspec import Struct

from grader.errors import LimitExceededError
from grader.kinds.numeric.scalars import Scalar
from grader.kinds.numeric.simplification import is_unsimplified
from grader.kinds.parsing.expression_answer import Chain, parse_expression
from grader.kinds.parsing.number_answer import is_unevaluated
from grader.kinds.parsing.prose import strip_lead_ins
from grader.maths.evaluation.complex_estimation import estimate_complex
from grader.maths.formatting.numbers import Language
from grader.maths.nodes import Call, Constant, Name, Node, Operation, walk
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.rounding import count_exact_decimals, get_decimal_step
from grader.maths.numeric.values import approximate
from grader.maths.parsing.parser import AnswerParseError
from grader.maths.symbolic.expressions import PI, get_operands, list_factors, substitute

ComplexForm: TypeAlias = Literal["algebraic", "exponential", "trigonometric"]
_UNIT = Name("i")
_OTHER_UNITS: dict[Node, Node] = {Name("j"): _UNIT, Name("I"): _UNIT}
_MAY_HOLD_UNIT = re.compile("[ijIⅈ𝑖ⁱ]")
_MAX_TYPED_DECIMALS = 40


class ComplexAnswer(Struct, frozen=True):
    """`tree` as written, and its parts. A part that is a decimal has the tree's `last_digit`."""

    tree: Node
    real: Scalar
    imag: Scalar
    has_rational_imag: bool


class ComplexChain(Struct, frozen=True):
    """The equal members of an answer in its usual meaning, and the last in its other meanings.
    `has_other_unit` is true of j, which may also be a unit or a cube root of 1."""

    members: tuple[ComplexAnswer, ...]
    alternatives: tuple[ComplexAnswer, ...]
    has_other_unit: bool


@lru_cache(maxsize=4096)
def parse_complex(text: str, language: Language) -> ComplexChain | None:
    """Parse `text`, or return None unless it is a calculation with i. Raise `AnswerParseError` if
    it is one but has no single value."""
    if not _MAY_HOLD_UNIT.search(text) or not (chains := _parse_chains(text, language)):
        return None
    names = {node for member in chains[0] for node in walk(member) if isinstance(node, Name)}
    if not names:
        return None
    *leading, last = members = tuple(map(_evaluate_member, chains[0]))
    if not all(_is_rounding(member, last) for member in leading):
        raise AnswerParseError("disagree")
    alternatives = []
    for chain in chains[1:]:
        with suppress(AnswerParseError):
            alternatives.append(_evaluate_member(chain[-1]))
    return ComplexChain(members, tuple(alternatives), names != {_UNIT})


def _parse_chains(text: str, language: Language) -> tuple[Chain, ...]:
    try:
        return parse_expression(text, language, ("i", "j", "I"))
    except AnswerParseError:
        shortened = strip_lead_ins(text)
        return _parse_chains(shortened, language) if len(shortened) < len(text) else ()


def _evaluate_member(tree: Node) -> ComplexAnswer:
    tree = substitute(tree, _OTHER_UNITS)
    try:
        parts = estimate_complex(tree)
    except LimitExceededError:
        raise AnswerParseError("limit") from None
    if parts is None:
        raise AnswerParseError("no_value")
    numerals = (approximate(n.value) for n in walk(tree) if isinstance(n, Constant))
    counts = [count_exact_decimals(numeral, _MAX_TYPED_DECIMALS) for numeral in numerals]
    has_decimals = any(counts)

    def make_scalar(value: Rational, is_rational: bool) -> Scalar:
        count = count_exact_decimals(value, _MAX_TYPED_DECIMALS)
        if not (has_decimals and is_rational) or count is None:
            return Scalar(value)
        return Scalar(value, last_digit=get_decimal_step(count or max(filter(None, counts))))

    return ComplexAnswer(tree, make_scalar(*parts[0]), make_scalar(*parts[1]), parts[1][1])


def _is_rounding(first: ComplexAnswer, second: ComplexAnswer) -> bool:
    """Return whether each part of the two differs by less than its coarser last digit."""
    return all(
        a.value == b.value or abs(a.value - b.value) < max(a.last_digit or 0, b.last_digit or 0)
        for a, b in ((first.real, second.real), (first.imag, second.imag))
    )


def _has_unit(tree: Node) -> bool:
    return _UNIT in walk(tree)


def find_form(tree: Node) -> ComplexForm | None:
    """Return the form in which `tree` is written, or None for a calculation such as 1/(1 + i)."""
    factors = [factor for factor in list_factors(tree) if _has_unit(factor[0])]
    if len(factors) == 1 and factors[0][1] and (form := _find_polar_form(factors[0][0])):
        return (
            form if _evaluate_member(Operation("/", (tree, factors[0][0]))).real.value > 0 else None
        )
    return "algebraic" if _is_linear(tree) else None


def _find_polar_form(factor: Node) -> ComplexForm | None:
    """Return the form of a product whose only complex `factor` is e^(iθ) or cos θ + i sin θ."""
    if isinstance(factor, Call):
        return "exponential" if factor.function == "exp" else None
    if not (terms := get_operands(factor, "+")):
        return None
    cosine, imaginary_term = sorted(terms, key=_has_unit)
    if not (isinstance(cosine, Call) and cosine.function == "cos"):
        return None
    has_sine = set(get_operands(imaginary_term, "*")) == {_UNIT, Call("sin", cosine.operands)}
    return "trigonometric" if has_sine else None


def _is_linear(tree: Node) -> bool:
    """Return whether i is in no denominator, power or function, and never multiplied by itself."""
    if not isinstance(tree, Operation | Call):
        return True
    holders = [operand for operand in tree.operands if _has_unit(operand)]
    if get_operands(tree, "*", "/"):
        is_divisor = bool(get_operands(tree, "/")) and _has_unit(tree.operands[1])
        return len(holders) <= 1 and not is_divisor and all(map(_is_linear, holders))
    return all(map(_is_linear, holders)) if get_operands(tree, "+", "-", "neg") else not holders


def has_undone_terms(answer: ComplexAnswer, get_key_tree: Callable[[], Node | None]) -> bool:
    """Return whether the algebraic `answer` has terms or factors that are not yet combined."""
    tree = answer.tree
    if answer.has_rational_imag and sum(node == _UNIT for node in walk(tree)) > 1:
        return True
    if answer.imag.value and is_unevaluated(substitute(tree, {_UNIT: PI})):
        return True
    return any(is_unsimplified(subtree, get_key_tree) for subtree in _iter_real_subtrees(tree))


def _iter_real_subtrees(tree: Node) -> Iterator[Node]:
    if not _has_unit(tree):
        yield tree
    elif isinstance(tree, Operation | Call):
        for operand in tree.operands:
            yield from _iter_real_subtrees(operand)
