r"""The signs and coefficients of drawn numbers in math, so that 1u_n + (−3) prints as u_n − 3.

Only a sum that has a letter changes. An arithmetic drill such as 5 + (−3), a product written with
\times, and a number followed by a unit stay as they are written.
"""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from grader.text.latex_math import TEXT_GROUP
from grader.text.typography import NUMBER_PLACEHOLDERS

_SLOT = f"[{NUMBER_PLACEHOLDERS}]"
_SCRIPT = rf"(?:[_^](?:\{{[^{{}}]*\}}|\w|{_SLOT})|')"
_BRACKETS = r"(?:\\left)?\([^()]*\)"
_COMMAND = (
    r"\\(?:pi|alpha|beta|gamma|theta|lambda|ln|log|exp|sin|cos|tan|sqrt|vec|overrightarrow)"
    r"(?![A-Za-z])"
)
# Any other lone letter, such as m, g, s or A, may be a unit.
_LETTER = (
    r"(?:[xyz]+|[abcefiknpqruvwXYZ]|[abc]+[xy]?|[A-Za-z](?=[_('])|\\mathrm\{[ei]\})(?![A-Za-z])"
)
_SEPARATOR = (
    r"(?:[=<>,;:&|]|\\\\|\\(?:[lg]eq?(?:slant)?|neq?|approx|to|mapsto|iff|q?quad|in|"
    r"begin\{\w+\}|end\{\w+\}|text)(?![A-Za-z]))"
)
_SUM_START = re.compile(rf"(?:\A|[(\[{{]|{_SEPARATOR}|\\displaystyle)\s*\Z")
_TERM_END = re.compile(rf"\s*(?:\Z|[-+)\]}}]|\.\s*\Z|\\right|\\,;|{_SEPARATOR})")
# A sign after one of these may continue a sum, as in |x| − 3y.
_CONTINUATION = re.compile(r"(?:[|&\[]|\\\\|\\q?quad)\s*\Z")
_OPERATOR_END = re.compile(r"(?:[-+*/^_]|\\(?:times|cdot|div|pm|ln|log|sin|cos|tan|[,; ]))\s*\Z")
_SPACED_LETTER = re.compile(r"\s+[a-w](?![_^('\w])(?!\s*[-+])")
_MONOMIAL = re.compile(rf"(?:\s*(?:[A-Za-z]|\\pi|{_BRACKETS}){_SCRIPT}*)*")
_SIGNED_SLOT = re.compile(rf"{TEXT_GROUP}|(?P<sign>[-+]?)\s*(?P<slot>{_SLOT})")
_TOKEN = re.compile(rf"{TEXT_GROUP}|{_SEPARATOR}|\\[A-Za-z]+|\\?.", re.DOTALL)
_NUMBER = re.compile(r"-?(?:(?:[\d.]|\{,\}|\\,)+|\\frac\{\d+\}\{\d+\})")


class _Term(NamedTuple):
    """A term that starts with a slot: its sign at `start`, then its slot up to `slot_end`.
    `end` is None if the extent of the term is not certain."""

    start: int
    slot_end: int
    end: int | None
    sign: str
    is_first: bool
    is_coefficient: bool


def simplify_coefficients(latex: str, get_latex: Callable[[str], str]) -> str:
    """Return `latex` without coefficients of 1, null terms and double signs. `get_latex` gives
    the value of a slot. The slots that need no change are left in place."""
    output, position, starts_sum = "", 0, False
    for term in _find_terms(latex):
        if term.start < position:
            continue
        gap, number = latex[position : term.start], get_latex(latex[term.slot_end - 1])
        if starts_sum and not gap.strip():
            term, gap = term._replace(is_first=True, sign=term.sign.strip("+")), ""
        output += _strip_plus(gap) if starts_sum else gap
        is_null = number == "0" and term.end is not None
        if is_null and (not term.is_first or latex[term.end :].lstrip().startswith(("+", "-"))):
            position, starts_sum = term.end or 0, term.is_first
            continue
        output += " " * output[-1:].isalpha() + _format_term(latex, term, number)
        position, starts_sum = term.slot_end, False
    return output + (_strip_plus(latex[position:]) if starts_sum else latex[position:])


def _strip_plus(latex: str) -> str:
    return latex.lstrip().removeprefix("+").lstrip()


def _format_term(latex: str, term: _Term, number: str) -> str:
    """Return the sign and the slot of `term`, whose value prints as `number`."""
    is_unit = number.removeprefix("-") == "1" and term.is_coefficient
    if not (is_unit or (number.startswith("-") and _NUMBER.fullmatch(number))):
        slot = latex[term.slot_end - 1]
        return slot if term.is_first and not term.sign else latex[term.start : term.slot_end]
    is_negative = number.startswith("-") != (term.sign == "-")
    sign = ("-" if is_negative else "") if term.is_first else ("- " if is_negative else "+ ")
    return sign + ("" if is_unit else number.removeprefix("-"))


@lru_cache(maxsize=2048)
def _find_terms(latex: str) -> tuple[_Term, ...]:
    terms = []
    # t is the symbol of the tonne, unless the formula uses it as a variable.
    letter = f"{_LETTER}|t(?![A-Za-z])" if re.search(r"\(t\)|t\^|[xyz] *&?=", latex) else _LETTER
    factor = re.compile(rf"\s*(?:{letter}|{_COMMAND}|(?:\\left)?\((?=[^()]*[a-z](?![a-z])))")
    for match in _SIGNED_SLOT.finditer(latex):
        if not match["slot"]:
            continue
        start, slot_end = match.start("sign" if match["sign"] else "slot"), match.end()
        before = latex[max(start - 40, 0) : start]
        is_first = bool(_SUM_START.search(before)) and not before.endswith((r"\,", r"\;", "{,}"))
        may_be_unit = is_first and _SPACED_LETTER.match(latex, slot_end)
        is_coefficient = bool(factor.match(latex, slot_end)) and not may_be_unit
        if match["sign"] == "+" or (match["sign"] and _CONTINUATION.search(before)):
            is_first = False
        if not is_first and (not match["sign"] or _OPERATOR_END.search(before)):
            continue
        is_constant = _TERM_END.match(latex, slot_end) and _has_letter(latex, slot_end - 1)
        if is_coefficient or is_constant:
            monomial = _MONOMIAL.match(latex, slot_end)
            end = monomial.end() if monomial and _TERM_END.match(latex, monomial.end()) else None
            terms.append(_Term(start, slot_end, end, match["sign"], is_first, is_coefficient))
    return tuple(terms)


def _has_letter(latex: str, offset: int) -> bool:
    """Return whether the sum around `offset` has a letter outside commands and text."""
    has_letter, depth_of_sum = [False], None
    for token in _TOKEN.finditer(latex):
        text = token[0]
        if token.start() == offset:
            depth_of_sum = len(has_letter)
        is_closing = text in (")", "]", "}")
        is_separator = bool(re.fullmatch(_SEPARATOR, text)) or text.startswith(r"\text")
        if depth_of_sum == len(has_letter) and (is_closing or is_separator):
            break
        if text in ("(", "[", "{"):
            has_letter.append(False)
        elif is_closing and has_letter[1:]:
            inner = has_letter.pop()
            has_letter[-1] |= inner
        else:
            has_letter[-1] = not is_separator and (has_letter[-1] or text.isalpha())
    return has_letter[-1]
