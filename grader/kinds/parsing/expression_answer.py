"""A student's expression, parsed into a syntax tree for each of its possible meanings."""

import re
from functools import lru_cache
from itertools import combinations
from typing import TypeAlias

from grader.errors import LimitExceededError
from grader.kinds.parsing.labels import split_chain
from grader.kinds.parsing.notation import (
    NUMERAL,
    build_lexicon,
    parse_answer_tokens,
    tokenize_answer,
)
from grader.kinds.parsing.number_answer import MAX_LENGTH
from grader.maths.formatting.numbers import Language
from grader.maths.nodes import Node
from grader.maths.parsing.parser import AmbiguityResolver, AnswerParseError, Grammar
from grader.maths.symbolic.expressions import check_tree_size
from grader.text.normalization import normalize_math

Chain: TypeAlias = tuple[Node, ...]

MAX_AMBIGUITIES = 4
MAX_CHAIN_LENGTH = 8

_GRAMMAR = Grammar(has_shorthand=True)
_MIXED_NUMBER = re.compile(r"\d ?[¼-¾⅐-⅞]|(?<![\^_\d.,])\d+ ?\\[dt]?frac ?(?:\{\d+\}\{\d+\}|\d\d)")
_ARGUMENT_COMMA = re.compile(r"(?:log|lg|min|max|choose|binomial|round) ?\(.*\d,\d")
_ARC_PREFIX = re.compile("a(?=sin|cos|tan)")
_LABEL = re.compile(
    r"""[^\W\d]\w*\ ?(?:'*|"|\^\ ?\(?\{?(?:-1|\(\d\)|\ ?prime\ ?)\}?\)?)\ ?(?:\([^()]*\))?
      | [(\[].*[)\]]\ ?'+ | (?:∫|int\b).* | (?:⅟\ ?\{\ ?)?[d∂].*(?:/|\}\ ?\{)\ ?[d∂].*
      | [^\W\d_]{2,}(?:[ '][^\W\d_]+)+(?:'*\([^()]*\))?""",
    re.X,
)


@lru_cache(maxsize=4096)
def parse_expression(text: str, language: Language, names: tuple[str, ...]) -> tuple[Chain, ...]:
    """Return the members of `a = b = …` in the variables `names`, without labels such as f(x).

    The usual meaning comes first, then those of ambiguous spellings such as 1/2x."""
    if len(text) > MAX_LENGTH:
        raise AnswerParseError("limit")
    if _MIXED_NUMBER.search(text):
        raise AnswerParseError("mixed")
    members = _strip_labels(split_chain(normalize_math(text).removesuffix(".").strip()), names)
    if len(members) > MAX_CHAIN_LENGTH:
        raise AnswerParseError("limit")
    chains: list[Chain] = []
    errors: list[AnswerParseError] = []

    def parse_chain(resolver: AmbiguityResolver) -> None:
        try:
            chains.append(tuple(_parse_member(m, language, names, resolver) for m in members))
        except AnswerParseError as error:
            errors.append(error)
        except LimitExceededError:
            raise AnswerParseError("limit") from None

    parse_chain(usual := AmbiguityResolver())
    if len(usual.encountered) > MAX_AMBIGUITIES:
        raise AnswerParseError("ambiguous")
    for count in range(len(usual.encountered)):
        for alternatives in combinations(usual.encountered, count + 1):
            parse_chain(AmbiguityResolver(alternatives))
    if not chains:
        raise errors[0]
    return tuple(dict.fromkeys(chains))


def rename_eigenvalue(text: str, names: tuple[str, ...]) -> str | None:
    """Return the polynomial `text` in the only variable of `names`, if it is written in λ instead,
    or in x or X instead of λ, as a characteristic polynomial may be. Otherwise return None."""
    if len(names) != 1 or len(text) > MAX_LENGTH:
        return None
    (name,), polynomial = names, split_chain(normalize_math(text))[-1]
    letter = "[xX]" if name in ("lambda", "λ") else "λ|lambda"
    rest, count = re.subn(letter, "", polynomial)
    if re.search(r"[^\W\d]", rest) or count + polynomial.count("^") < 2:
        return None
    return re.sub(letter, f" {name} ", polynomial)


def _strip_labels(members: list[str], names: tuple[str, ...]) -> list[str]:
    while len(members) > 1 and _LABEL.fullmatch(members[0]):
        if members[0] in names and re.search(rf"(?<![^\W\d]){members[0]}\b", members[-1]):
            break  # x = 2x + 1 is an equation.
        del members[0]
    return members


def _parse_member(
    text: str, language: Language, names: tuple[str, ...], resolver: AmbiguityResolver
) -> Node:
    def split_exponent(numeral: re.Match[str]) -> str:
        """Read 2e-3 as 2e − 3, but 1e-3, 2.5e-3 and 2e3 as scientific notation."""
        digits, exponent = numeral["digits"], numeral["exponent"] or ""
        if numeral.string.startswith((".", ",", "^"), numeral.end()):
            return f"{digits} {exponent}" if exponent else digits
        is_product = digits.isdigit() and digits != "1" and exponent[:2] in ("e-", "e+")
        is_split = exponent and is_product != resolver.is_alternative("e")
        return f"{digits} {exponent}" if is_split else numeral[0]

    if _ARGUMENT_COMMA.search(text) and resolver.is_alternative("comma") == (language == "fr"):
        text = text.replace(",", ";")
    if re.search(r"\d[eE]", text):
        text = NUMERAL.sub(split_exponent, text)
    if "a" in names and _ARC_PREFIX.search(text) and not resolver.is_alternative("arc"):
        text = _ARC_PREFIX.sub("a ", text)
    tokens = tokenize_answer(text, language, build_lexicon(names))
    if any(token.kind == "word" for token in tokens):
        raise AnswerParseError("several" if re.search(r"\b(ou|or)\b", text) else "letters")
    if re.match(r"\+ *-", text):
        raise AnswerParseError("several")
    return check_tree_size(parse_answer_tokens(tokens, _GRAMMAR, resolver))
