"""The lexicon, grammar and syntax errors of a teacher's formula."""

import re

from msgspec import Struct

from grader.errors import InputError
from grader.maths.evaluation.arithmetic import COMPARISONS
from grader.maths.nodes import Node
from grader.maths.parsing.parser import Grammar, UnexpectedTokenError, parse_tokens
from grader.maths.parsing.tokenizer import Lexicon, Token, tokenize_text
from grader.messages import SourceLocation

NAME_PATTERN = r"[^\W\d]\w*"
KEYWORDS = {"if", "else", "and", "or", "not"}

_GRAMMAR = Grammar(has_logic=True)
_SYNONYMS = {"**": "^", "×": "*", "÷": "/", "−": "-", "–": "-", "≤": "<=", "≥": ">=", "≠": "!="}
_LEXICON = Lexicon(
    re.compile(
        rf"""(?P<number>(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)
          | (?P<identifier>{NAME_PATTERN}) | (?P<string>"[^"]*"|'[^']*') | [<>=!]= | \*\* | \S""",
        re.X,
    ),
    {
        text: Token(_SYNONYMS.get(text, text), text)
        for text in (*"+-*/^!()[],=", *COMPARISONS, *KEYWORDS, *_SYNONYMS)
    },
)
# By the kind of an unexpected token, or by its text if the kind is "unknown".
_ERROR_CODES = {
    ",": "formula.decimal_comma",
    "=": "formula.single_equals",
    "%": "formula.percent_sign",
    ";": "formula.semicolon",
    "\\": "formula.latex",
    "identifier": "formula.implicit_product",
    "number": "formula.adjacent_number",
    "(": "formula.adjacent_bracket",
}


class Formula(Struct, frozen=True, eq=False):
    """A formula as the teacher wrote it, with its syntax tree."""

    text: str
    tree: Node
    location: SourceLocation | None


def parse_formula(text: str, location: SourceLocation | None = None) -> Formula:
    """Parse `text`, or raise an `InputError` at `location`."""
    try:
        tokens = tokenize_text(text.replace("²", "^2").replace("³", "^3"), _LEXICON)
        return Formula(text, parse_tokens(tokens, _GRAMMAR), location)
    except UnexpectedTokenError as error:
        raise _make_syntax_error(" ".join(text.split()), error).with_location(location) from None
    except InputError as error:
        raise error.with_location(location) from None


def _make_syntax_error(text: str, error: UnexpectedTokenError) -> InputError:
    token, expected = error.token, error.expected
    if token.kind == "end":
        code = "formula.missing_value" if expected == "value" else "formula.missing_symbol"
    else:
        default_codes = {"value": "formula.expected_value", "end": "formula.expected_operator"}
        default_code = default_codes.get(expected, "formula.expected_symbol")
        code = _ERROR_CODES.get(token.text if token.kind == "unknown" else token.kind, default_code)
    return InputError(code, formula=text, token=token.text, expected=expected)
