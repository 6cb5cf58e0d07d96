"""Converting what a teacher types in a field to the notation of exercise files."""

import re
from collections.abc import Collection
from itertools import zip_longest

from grader.errors import InputError
from grader.maths.parsing.formula import KEYWORDS, parse_formula

_TOKEN = re.compile(
    r""""[^"]*"|'[^']*'|\d+(?:\.\d+)?(?:[eE][-+]?\d+)?|π|[^\W\d²³][^\W²³]*|[<>=!]=|\s+|."""
)
_RADICAL = re.compile(r"""("[^"]*"|'[^']*')|√\s*(\d+(?:[.,]\d+)?|[^\W\d²³]+\b)""")
_DECIMAL_NUMBER = re.compile(r"[-+−]?\d+(?:[,.]\d+)? ?%?")
_UNARY_FUNCTIONS = {"sqrt", "ln", "exp", "sin", "cos", "tan", "abs"}
_SYMBOLS = {"·": "*", "⋅": "*", "π": "pi", "∞": "inf", "⩽": "<=", "⩾": ">=", ";": ","}


def normalize_number(text: str) -> str:
    """Return `text` with a decimal point and an ASCII sign if it is a number, or else unchanged."""
    return text.replace(",", ".").replace("−", "-") if _DECIMAL_NUMBER.fullmatch(text) else text


def normalize_formula(text: str, names: Collection[str] = ()) -> str:
    """Return `text` with its decimal commas, implicit products and symbols converted.

    `names` are the exercise's own. Text that stays invalid is returned as typed, so that the
    parser's error quotes it. That includes `1/2a`, which has two meanings.
    """
    if any(len(name) > 1 and "π" in name and name in text for name in names):
        return text
    symbols = {symbol: word for symbol, word in _SYMBOLS.items() if symbol not in names}
    radicals_converted = _RADICAL.sub(lambda match: match[1] or f"√({match[2]})", text)
    tokens = _convert_separators(_TOKEN.findall(radicals_converted))
    tokens = ["sqrt" if token == "√" else symbols.get(token, token) for token in tokens]
    result = "".join(_insert_products(tokens))
    return result if _is_valid(result) else text


def _is_valid(text: str) -> bool:
    try:
        parse_formula(text)
    except InputError:
        return False
    return True


def _is_name(token: str) -> bool:
    return token.isidentifier() and token not in KEYWORDS


def _convert_separators(tokens: list[str]) -> list[str]:
    """Convert each comma that cannot separate arguments, and each `=` that cannot name one."""
    result: list[str] = []
    is_argument_list = [False]
    for token, next_token in zip_longest(tokens, tokens[1:], fillvalue=""):
        previous_token = result[-1] if result else ""
        if token in ("(", "["):
            is_call = _is_name(previous_token) and previous_token not in _UNARY_FUNCTIONS
            is_argument_list.append(token == "[" or is_call)
        elif token in (")", "]") and len(is_argument_list) > 1:
            is_argument_list.pop()
        is_decimal_mark = token == "," and previous_token.isdecimal() and next_token[:1].isdecimal()
        if is_decimal_mark and (";" in tokens or not is_argument_list[-1]):
            result[-1] += "."
        elif previous_token[:1].isdecimal() and previous_token.endswith("."):
            result[-1] += token
        else:
            result.append("==" if token == "=" and not is_argument_list[-1] else token)
    return result


def _insert_products(tokens: list[str]) -> list[str]:
    result: list[str] = []
    factors = ["", ""]
    for token in tokens:
        if not token.isspace():
            before_previous, previous = factors[-2:]
            ends_factor = previous[:1].isdecimal() or previous in (")", "²", "³", "pi")
            starts_factor = token == "(" or _is_name(token)
            is_product = (ends_factor and starts_factor) or (_is_name(previous) and _is_name(token))
            if is_product and before_previous not in ("/", "÷") and not _is_power(factors):
                result.append("* " if result[-1].isspace() else "*")
            factors.append(token)
        result.append(token)
    return result


def _is_power(factors: list[str]) -> bool:
    """Return whether the last token is the exponent of anything but a letter other than e.

    `x^2y` is a product, but `e^2x` and `2^3n` may mean that the whole product is the exponent.
    """
    return factors[-2] == "^" and (factors[-3] == "e" or not _is_name(factors[-3]))
