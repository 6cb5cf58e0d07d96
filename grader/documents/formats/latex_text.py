"""Escaping of Unicode text and math for pdflatex."""

import re
import unicodedata
from functools import cache

from grader.text.latex_math import SYMBOL_COMMANDS, convert_to_mathml

_ESCAPES = {
    **{c: f"\\{c}" for c in "#$%&_{}"},
    # Braces keep these from being read as an optional argument or a star.
    **{c: f"{{{c}}}" for c in "[]*"},
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "'": r"\textquotesingle{}",
    "`": r"\textasciigrave{}",
    "\u00a0": "~",
    "\u202f": r"\,",
    "\u2009": r"\,",
    "\u2011": r"\mbox{-}",
}
_LIGATURE = re.compile(r"([-,])(?=\1)")
_ACCENTS = {
    "\u0300": "`",
    "\u0301": "'",
    "\u0302": "^",
    "\u0303": "~",
    "\u0304": "=",
    "\u0306": "u",
    "\u0307": ".",
    "\u0308": '"',
    "\u0309": "hookabove",
    "\u030a": "r",
    "\u030c": "v",
    "\u031b": "horn",
    "\u0323": "d",
    "\u0327": "c",
    "\u0328": "k",
    "\u0331": "b",
}
_COMMANDS = SYMBOL_COMMANDS | {
    "↗": r"\nearrow",
    "↘": r"\searrow",
    "√": r"\surd",
    "′": "{}'",
    "∆": r"\Delta",
    "\u2126": r"\Omega",
}
# Anything but the characters that LaTeX defines for the T1 and TS1 encodings.
_UNDEFINED_CHARACTER = re.compile(
    "[^\x00-\u0125\u0128-\u0137\u0139-\u013e\u0141-\u0148\u014a-\u0165\u0168-\u017e\u0192"
    "\u01c4-\u01cc\u01e2\u01e3\u0218-\u021b\u0237\u02c6\u02c7\u02d8\u02d9\u02db-\u02dd\u0e3f\u1e9e"
    "\u2010-\u2016\u2018-\u201a\u201c-\u201e\u2020-\u2022\u2026\u2030\u2031\u2039-\u203b\u203d\u2044"
    "\u204e\u2052\u20a1\u20a4\u20a6\u20a9\u20ab\u20ac\u20b1\u2103\u2116\u2117\u211e\u2120\u2122"
    "\u2126\u2127\u212e\u2190-\u2193\u2329\u232a\u2422\u2423\u25e6\u25ef\u266a\u27e8\u27e9"
    "\u3008\u3009\ufb00-\ufb06]"
)


def find_undefined_characters(source: str) -> set[str]:
    """Return the characters of a LaTeX `source` that pdflatex cannot print."""
    return set(_UNDEFINED_CHARACTER.findall(source))


def escape_latex_text(text: str) -> str:
    """Return LaTeX source that prints `text` literally."""
    escaped = "".join(map(_escape_character, unicodedata.normalize("NFC", text)))
    return _LIGATURE.sub(r"\1{}", escaped)


def escape_latex_math(latex: str, display: bool = False) -> str:
    """Return `latex` for pdflatex, without delimiters. Raise InputError if it is not valid math."""
    convert_to_mathml(latex, display)
    return "".join(map(_escape_math_character, latex))


def _escape_math_character(character: str) -> str:
    if character.isascii():
        return character
    return _find_symbol_command(character) or rf"\text{{{_escape_character(character)}}}"


@cache
def _escape_character(character: str) -> str:
    """Return the LaTeX of `character`, or itself if there is none: the preamble then prints a ?."""
    if character in _ESCAPES or character.isascii():
        return _ESCAPES.get(character, character)
    if command := _find_symbol_command(character):
        return command
    if unicodedata.category(character) == "Cf":
        return ""
    letter, *accents = list(unicodedata.normalize("NFD", character))
    if character < "\u0180" or not letter.isascii() or not set(accents) <= _ACCENTS.keys():
        return character
    letter = _escape_character(letter)
    # The dot below is added last, since TeX cannot set an accent over a letter that has one.
    for accent in sorted(accents, key=lambda accent: accent in "\u0323\u031b"):
        letter = f"\\{_ACCENTS[accent]}{{{letter}}}"
    return letter


def _find_symbol_command(character: str) -> str | None:
    """Return the math command for a symbol, superscript or subscript `character`, or None."""
    script = {"<super>": "^", "<sub>": "_"}.get(unicodedata.decomposition(character).split(" ")[0])
    if script:
        base = _escape_character(unicodedata.normalize("NFKC", character)[0])
        return rf"\ensuremath{{{{}}{script}{{\text{{{base}}}}}}}"
    command = _COMMANDS.get(character)
    return rf"\ensuremath{{{command}}}" if command else None
