"""Parsing of the members of a set that a student typed."""

import re
from contextlib import suppress

from grader.kinds.parsing.labels import is_label
from grader.kinds.parsing.number_answer import MAX_LENGTH, parse_number
from grader.kinds.parsing.prose import strip_lead_ins
from grader.maths.formatting.numbers import Language
from grader.maths.numeric.values import UNDEFINED
from grader.maths.parsing.parser import AnswerParseError
from grader.text.normalization import normalize_math, normalize_text

MAX_MEMBERS = 50
_LABELLED = re.compile(r"([^{}=:∈]*)(?:[=:∈]|\bin\b)(.*)", re.S)
_BRACED = re.compile(r"\{(.*)\}", re.S)
_EMPTY = re.compile(
    r"[∅ø⌀]|\{ ?\}|emptyset|varnothing|(?:l')?(?:ensemble )?vide|(?:the )?empty(?: set)?|none"
    r"|(?:il n'y a |there (?:is|are) )?(?:aucune?|pas de|no)"
    r"(?: real)?(?: (?:solution|racine|valeur|point|root|value)s?)?(?: reelles?| dans r)?"
)
_SEPARATOR = r"[;\r\n]|\b(?:ou|or|et|and)\b"
_BEFORE_LABEL = re.compile(
    r"""(?:(?<=[\d)}])|(?<=pi ))(?:\s+|,)(?=(?!e\b)[^\W\d_](?:_?\{?\d\}?)?['′"]*\s*=)"""
)
_PLUS_MINUS = re.compile(r"±|\+ ?/ ?-|\bpm\b|\+ ou -|(?<![\w)] )(?<![\w)])\+ ?-")


def strip_set_notation(answer_text: str) -> str | None:
    """Return the members in `answer_text` without a label or braces, or None for the empty set."""
    if len(answer_text) > MAX_LENGTH:
        raise AnswerParseError("limit")
    text = normalize_math(answer_text).removesuffix(".").strip()
    if (labelled := _LABELLED.fullmatch(text)) and is_label(labelled[1]):
        text = _BEFORE_LABEL.sub(";", labelled[2].strip())
    if not _EMPTY.fullmatch(normalize_text(text)):
        text = strip_lead_ins(text)
    if _EMPTY.fullmatch(normalize_text(text)):
        return None
    return braced[1] if (braced := _BRACED.fullmatch(text)) else text


def split_set_members(
    answer_text: str, language: Language, *, split_at_every_comma: bool = False
) -> list[str]:
    """Return the text of each member. A comma separates members if a space follows it, or if
    `split_at_every_comma` is set."""
    if (text := strip_set_notation(answer_text)) is None:
        return []
    comma = "," if split_at_every_comma else r",\s"
    pieces = re.split(f"{_SEPARATOR}|{comma}", _PLUS_MINUS.sub("±", text), flags=re.I)
    texts = [signed for piece in pieces if piece.strip() for signed in _expand_plus_minus(piece)]
    if not 0 < len(texts) <= MAX_MEMBERS:
        raise AnswerParseError("limit" if texts else "syntax")
    texts = list(map(strip_lead_ins, texts))
    with suppress(AnswerParseError):
        if len(texts) == 1 and parse_number(texts[0], language).value is UNDEFINED:
            return []
    return texts


def _expand_plus_minus(text: str) -> list[str]:
    if text.count("±") > 1:
        raise AnswerParseError("ambiguous")
    return [text.replace("±", sign) for sign in "+-"] if "±" in text else [text]
