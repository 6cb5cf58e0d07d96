"""Normalization of the Unicode and LaTeX spellings of signs and words."""

import re
import unicodedata

_SIGNS = {
    **dict.fromkeys("−–—‐‑‒―﹣˗➖", "-"),
    **dict.fromkeys("×✕✖⨯∗·⋅∙•", "*"),
    **dict.fromkeys("÷⁄∕", "/"),
    **dict.fromkeys("≈≃≅≒∼~", "="),
    **dict.fromkeys("’‘ʼ`′", "'"),
    "∣": "|",
    "∆": "Δ",
    "∑": "Σ",
    "π": " pi ",
    "$": "",
}
_MATH_TABLE = str.maketrans(_SIGNS)
_WORD_TABLE = str.maketrans(
    {sign: plain for sign, plain in _SIGNS.items() if plain in ("-", "'", "/")}
    | {"œ": "oe", "Œ": "oe", "æ": "ae", "Æ": "ae"}
)
_COMMANDS = {
    **dict.fromkeys(("times", "cdot", "ast"), "*"),
    **dict.fromkeys(("approx", "simeq", "sim"), "="),
    **dict.fromkeys(("dfrac", "tfrac", "cfrac", "frac"), "⅟"),
    **dict.fromkeys((",", ";", ":", " ", "quad", "qquad"), " "),
    **dict.fromkeys(("left", "right", "displaystyle", "boxed", "num", "!", "(", ")", "[", "]"), ""),
    **dict.fromkeys(("ldots", "dots"), "..."),
    **dict.fromkeys(("lvert", "rvert", "vert"), "|"),
    **dict.fromkeys(("dbinom", "tbinom"), " binom "),
    **{f"{size}{side}": "" for size in ("big", "Big", "bigg", "Bigg") for side in ("", "l", "r")},
    **dict(zip(("lfloor", "rfloor", "lceil", "rceil", "div", "sqrt", "%"), "⌊⌋⌈⌉/√%", strict=True)),
}
_COMMAND = re.compile(r"\\([A-Za-z]+|.)")
_TEXT_COMMAND = re.compile(r"\\(?:text|textrm|textbf|mathrm|mathbf|operatorname)\s*\{([^{}]*)\}")
_SUPERSCRIPT_INTEGER = re.compile("[⁺⁻]?[⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ]+")
_SUPERSCRIPT = re.compile("[⁺⁻⁽⁾⁰¹²³⁴-⁹ⁿⁱˣʸᶻᵃᵇᶜᵈᵏᵐᵖᵗ]+")
_SUBSCRIPT = re.compile("[₀-₉ₙ]+")
_BRACED_SUBSCRIPT = re.compile(r"_ ?\{ ?(\w+) ?\}")
_VULGAR_FRACTION = re.compile("[¼-¾⅐-⅞]")
_INVISIBLE = ("Cf", "Cc")
_NEGATION = "\u0338"  # The combining stroke of ≠ and ∉.


def strip_invisible(text: str) -> str:
    """Return `text` without invisible characters, outer spaces or a spreadsheet's apostrophe."""
    if not text.isprintable():
        text = "".join(c for c in text if c.isspace() or unicodedata.category(c) not in _INVISIBLE)
    return text.strip().removeprefix("'").removeprefix("’").strip()


def is_blank(text: str) -> bool:
    """Return whether `text` holds only spaces or a lone dash."""
    return strip_invisible(text).translate(_MATH_TABLE) in ("", "-") and "$" not in text


def normalize_text(text: str) -> str:
    """Return `text` without case, accents or extra spaces, for comparing words."""
    if not text.isascii():
        text = _SUPERSCRIPT_INTEGER.sub(r"^\g<0>", strip_invisible(text))
        text = unicodedata.normalize("NFKD", text).translate(_WORD_TABLE)
        text = "".join(c for c in text if c == _NEGATION or not unicodedata.combining(c))
    return " ".join(text.casefold().split())


def normalize_math(text: str) -> str:
    """Return `text` in plain signs. A LaTeX fraction becomes ⅟ followed by its two groups."""
    text = strip_invisible(text)
    if not text.isascii():
        text = text.replace("⅟", "\\frac ")  # A piece of normalized text may be normalized again.
        text = _SUBSCRIPT.sub(r"_{\g<0>}", _SUPERSCRIPT.sub(r"^(\g<0>)", text))
        text = unicodedata.normalize("NFKC", _VULGAR_FRACTION.sub(r"(\g<0>)", text))
    if "\\" in text:
        text = _TEXT_COMMAND.sub(r" \1 ", text.replace("~", " "))
        text = _COMMAND.sub(lambda command: _COMMANDS.get(command[1], f" {command[1]} "), text)
    if "{" in text:
        text = _BRACED_SUBSCRIPT.sub(r"_\1 ", text.replace("{,}", ",").replace("{.}", "."))
    return text.translate(_MATH_TABLE).replace("**", "^").strip()
