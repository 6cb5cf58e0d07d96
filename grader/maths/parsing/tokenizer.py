"""The tokenizer of formulas and answers."""

import re
from collections.abc import Mapping

from msgspec import Struct

from grader.errors import LimitExceededError

MAX_TOKENS = 300


class Token(Struct, frozen=True):
    """`kind` is a word such as "number" or "function", or the operator or bracket itself."""

    kind: str
    text: str


END = Token("end", "")


class Lexicon(Struct, frozen=True):
    """`pattern` matches one token, and names its kind with a group. `reserved` holds the operators,
    brackets and words that have a token of their own."""

    pattern: re.Pattern[str]
    reserved: Mapping[str, Token]


def tokenize_text(text: str, lexicon: Lexicon) -> list[Token]:
    """Return the tokens of `text`. A character outside `lexicon` has the kind "unknown"."""
    tokens = [
        lexicon.reserved.get(match[0]) or Token(match.lastgroup or "unknown", match[0])
        for match in lexicon.pattern.finditer(text)
    ]
    if len(tokens) > MAX_TOKENS:
        raise LimitExceededError("formula.too_long", maximum=MAX_TOKENS)
    return tokens
