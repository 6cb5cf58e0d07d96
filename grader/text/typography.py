"""The spacing and quotation marks of each language."""

import re
from collections.abc import Sequence
from typing import TypeVar

from grader.errors import InputError
from grader.maths.formatting.numbers import Language

# Private-use characters are placeholders for numbers, list separators, formulas and fragment
# boundaries while the surrounding text is parsed.
FIRST_NUMBER_PLACEHOLDER = 0xF0000
FIRST_FORMULA_PLACEHOLDER = 0x100000
NUMBER_PLACEHOLDERS = "\U000f0000-\U000ffffc"
LIST_SEPARATOR = "\U000ffffd"
FORMULA_PLACEHOLDERS = "\U00100000-\U0010fffc"
_FRAGMENT_SEPARATOR = "\U0010fffd"
_RESERVED = re.compile(
    f"[{NUMBER_PLACEHOLDERS}{LIST_SEPARATOR}{FORMULA_PLACEHOLDERS}{_FRAGMENT_SEPARATOR}\ud800-\udfff]"
)

_SPACES = " \u00a0\u202f"
_DIGIT = rf"[\d{NUMBER_PLACEHOLDERS}]"
_URL = r"(?P<url>(?:\b[a-zA-Z]{2,8}://|\bwww\.|\bmailto:)[^\s«»“”]*[^\s«»“”;:!?.,])"
_DOUBLE_QUOTES = re.compile(r'(?<!\d)"([^"]+)"')
_SINGLE_QUOTES = re.compile(r"(?<![^\s(\[“])'(?=\S)([^']*)'(?!\w)")
_APOSTROPHE = re.compile(f"{_URL}|'")
_FRENCH_SPACING = re.compile(
    rf"""{_URL}
    | (?P<opening>«)[{_SPACES}]*
    | (?:(?<![{_SPACES}])[{_SPACES}]+ | (?<=[^\s(\[«;:!?]) | (?<=[;:!?])(?=»))
      (?P<punctuation>[;!?]+(?!=) | :(?![=/\\]) | [%»])
    """,
    re.VERBOSE,
)
_SPACE_BEFORE_EURO = re.compile(r"(?<=\S) +(?=€)")
_TIME = re.compile(f"{_DIGIT}:{_DIGIT}")
_T = TypeVar("_T")


def require_printable(value: _T) -> _T:
    """Return `value`. Raise InputError if a string in it contains a placeholder character."""
    if isinstance(value, tuple):
        for item in value:
            require_printable(item)
    elif isinstance(value, str) and (match := _RESERVED.search(value)):
        raise InputError("markdown.reserved_character", code_point=f"U+{ord(match[0]):X}")
    return value


def apply_typography(text: str, language: Language) -> str:
    """Return `text` with the quotation marks, apostrophes and spacing of `language`."""
    text = _SPACE_BEFORE_EURO.sub("\u00a0", text)
    if language == "fr":
        text = _FRENCH_SPACING.sub(_add_french_spacing, _DOUBLE_QUOTES.sub(r"«\1»", text))
    else:
        text = _SINGLE_QUOTES.sub(r"‘\1’", _DOUBLE_QUOTES.sub(r"“\1”", text))
    return _APOSTROPHE.sub(lambda match: match["url"] or "’", text)


def apply_typography_to_fragments(fragments: Sequence[str], language: Language) -> list[str]:
    """Apply typography to the `fragments` of one sentence, between which other nodes will go."""
    return apply_typography(_FRAGMENT_SEPARATOR.join(fragments), language).split(
        _FRAGMENT_SEPARATOR
    )


def _add_french_spacing(match: re.Match[str]) -> str:
    if match["opening"]:
        return "«\u00a0"
    if match["url"] or _TIME.match(match.string, match.start() - 1, match.end() + 1):
        return match[0]
    return ("\u202f" if match["punctuation"][0] in ";!?" else "\u00a0") + match["punctuation"]
