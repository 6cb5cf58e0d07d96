"""The lexicon and syntax errors that students' numbers and expressions share."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from grader.maths.formatting.numbers import Language
from grader.maths.functions.elementary import FUNCTIONS
from grader.maths.nodes import Node
from grader.maths.parsing.parser import (
    AmbiguityResolver,
    AnswerParseError,
    Grammar,
    UnexpectedTokenError,
    parse_tokens,
)
from grader.maths.parsing.tokenizer import Lexicon, Token, tokenize_text

NUMERAL = re.compile(
    r"""(?P<digits>
          (?: [1-9]\d{0,2} (?:[ ']\d{3}(?!\d))+ | \d+             # 12 500
            | (?<![\w)]) (?=\.\d)                                 # .5, but not in x.5
            | (?:(?<![^-+*/^({\[√]) | (?<=[-+*/][ ])) (?=,\d) )   # ,5, but not in max(x,5)
          (?: [.,]\d{3} (?:[ ]\d{3}(?!\d))* [ ]\d{1,3}(?![\d.,/]) | (?:[.,]\d+)* ) )
        (?P<exponent> [eE][-+]?\d+ )?""",
    re.X,
)
_THOUSANDS = {mark: re.compile(rf"[1-9]\d{{0,2}}(?:\{mark}\d{{3}})+") for mark in ".,"}
_SEPARATORS = {"ou", "or", "et", "and", ";", ",", "±"}
_SYMBOLS = {
    **{symbol: Token(symbol, symbol) for symbol in (*"+-*/^!()[]{}⌊⌋⌈⌉|_,;⅟", "binom")},
    **{symbol: Token("root", str(degree)) for degree, symbol in enumerate("√∛∜", start=2)},
    **dict.fromkeys(("pi", "Pi", "PI"), Token("constant", "pi")),
    "e": Token("constant", "e"),
}
_FUNCTION_ALIASES = {
    "sh": "sinh", "ch": "cosh", "th": "tanh", "argsh": "arcsinh", "argch": "arccosh",
    "argth": "arctanh", "tg": "tan", "cotan": "cot", "cotg": "cot", "cosec": "csc",
    "cosech": "csch", "racine": "sqrt", "rac": "sqrt", "lg": "log", "sgn": "sign",
    "signum": "sign", "ceiling": "ceil", "binomial": "choose",
    **{f"a{name}": f"arc{name}" for name in ("sin", "cos", "tan", "sinh", "cosh", "tanh")},
}  # fmt: skip


@lru_cache(maxsize=256)
def build_lexicon(variables: tuple[str, ...] | None) -> Lexicon:
    """Return the lexicon of an expression in `variables`, or of a number if that is None.

    In an expression, xsinx is three words. In a number, a word is never split."""
    names = variables or ()
    # An alias such as th yields to the product of variables that it spells.
    functions = {alias: f for alias, f in _FUNCTION_ALIASES.items() if not set(alias) <= set(names)}
    functions |= {name: name for name in FUNCTIONS}
    reserved = _SYMBOLS | {
        spelling: Token("function", function)
        for word, function in functions.items()
        for spelling in (word, word.title(), word.upper())
    }
    for name in names:
        reserved |= dict.fromkeys(_iter_variable_spellings(name), Token("variable", name))
    reserved |= {name: Token("variable", name) for name in names}
    if variables is None:
        words, reserved["%"] = r"[^\W\d_⅟]+", Token("%", "%")
    else:
        words = "|".join([*map(re.escape, sorted(reserved, key=len, reverse=True)), r"[^\W\d]"])
        reserved["."] = reserved["*"]
    pattern = re.compile(rf"(?P<number>{NUMERAL.pattern}) | (?P<word>{words}) | \S", re.X)
    return Lexicon(pattern, reserved)


def _iter_variable_spellings(name: str) -> Iterator[str]:
    """Yield the other spellings of `name`: x1 for x_1, α for alpha, and the reverse."""
    yield name.replace("_", "")
    yield re.sub(r"(?<=[^\W\d_])(?=\d+$)", "_", name)
    case = "CAPITAL" if name[0].isupper() else "SMALL"
    with suppress(KeyError):
        yield unicodedata.lookup(f"GREEK {case} LETTER {name.upper().replace('LAMB', 'LAM')}")
    if len(name) == 1 and (greek := unicodedata.name(name, "")).startswith("GREEK"):
        word = greek.split()[-1].lower().replace("lam", "lamb")
        yield word.title() if name.isupper() else word


def tokenize_answer(text: str, language: Language, lexicon: Lexicon) -> list[Token]:
    """Return the tokens of the normalized `text`, with numerals in Python's notation."""
    return [
        Token("number", normalize_numeral(token.text, language))
        if token.kind == "number" and not token.text.isdigit()
        else token
        for token in tokenize_text(text, lexicon)
    ]


def normalize_numeral(numeral: str, language: Language) -> str:
    """Return `numeral` with no group separator, and with a point as its decimal mark."""
    digits, e, exponent = numeral.replace(" ", "").replace("'", "").lower().partition("e")
    point_count, comma_count = digits.count("."), digits.count(",")
    if point_count and comma_count:
        mark, separator = ".," if digits.rfind(".") > digits.rfind(",") else ",."
        integer_part, _, decimals = digits.rpartition(mark)
        if not _THOUSANDS[separator].fullmatch(integer_part):
            raise AnswerParseError("several")
        digits = f"{integer_part.replace(separator, '')}.{decimals}"
    elif comma_count and language == "en" and _THOUSANDS[","].fullmatch(digits):
        digits = digits.replace(",", "")
    elif point_count > 1 and _THOUSANDS["."].fullmatch(digits):
        digits = digits.replace(".", "")
    elif point_count + comma_count > 1:
        raise AnswerParseError("several")
    return digits.replace(",", ".") + e + exponent


def parse_answer_tokens(
    tokens: list[Token], grammar: Grammar, resolver: AmbiguityResolver | None = None
) -> Node:
    """Return the syntax tree of `tokens`, or raise `AnswerParseError` with the likely cause."""
    try:
        return parse_tokens(tokens, grammar, resolver)
    except UnexpectedTokenError as error:
        raise AnswerParseError(_diagnose_error(error, tokens, grammar)) from None


def _diagnose_error(error: UnexpectedTokenError, tokens: list[Token], grammar: Grammar) -> str:
    kind, text, index = error.token.kind, error.token.text, error.index
    previous = tokens[index - 1] if index else Token("", "")
    if kind == "number":
        is_numerator = text.isdigit() and tokens[index + 1 : index + 2] == [_SYMBOLS["/"]]
        if is_numerator and previous.kind == "number" and previous.text.isdigit():
            return "mixed"
        return "several" if grammar.is_numeric else "ambiguous"
    if text.lower() in _SEPARATORS and (index or kind != "word"):
        return "several"
    is_unit = grammar.is_numeric and previous.kind == "function"  # 12 min
    return "letters" if kind == "word" or is_unit else "syntax"
