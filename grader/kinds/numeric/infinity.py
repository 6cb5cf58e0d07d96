"""The spellings of +∞ and −∞, and the words that introduce a limit."""

import re

from grader.kinds.parsing.labels import is_label, split_chain
from grader.kinds.parsing.number_answer import MAX_LENGTH
from grader.kinds.parsing.prose import MEANING_CHANGING_WORD, fold_characters, strip_lead_ins
from grader.maths.formatting.numbers import Style
from grader.text.normalization import normalize_math, normalize_text

_INFINITY = re.compile(
    r"(?:(?P<minus>-|moins|minus|negative|neg)|\+|plus|positive)? ?(?:l'? ?)?"
    r"(?:∞|♾\ufe0f?|oo|(?:(?<=[-+])|(?<=[-+] ))00|inf(?:ty|inity|inie?|inite)?)"
    r"(?: positif|(?P<negative> negatif))?"
)
_MAY_BE_INFINITE = re.compile("(?i)[∞♾]|oo|inf|[-+−] ?00")
_MAY_BE_LIMIT = re.compile(r"lim|vers|to|approaches|→|->|0 ?[-+−⁺⁻^]")
_LIMIT_LABEL = re.compile(r"\$*\\?lim(?![a-z]{2})[^=]*=")
_TENDS_TO = re.compile(
    r"(?P<subject>[^=]*?)(?:\b(?:(?:tend|converge|diverge)(?:nt)? vers"
    r"|(?:tends?|converges?|diverges?|goes) to(?:wards?)?|approaches)\b|→|->|\\to\b)"
)
_NOT_A_SUBJECT = re.compile(
    r"[\d∞π√]|oo|inf|\b(?:quand|lorsque|pour|car|when|as|for|because)\b|(?<!\S)[xnth] *$"
)
_ONE_SIDED_ZERO = re.compile(r"(?<![\d.,])0 ?(?:[⁺⁻]|\^?[-+−]|\^\{[-+]\})(?=\$*$)")


def strip_limit_words(text: str) -> str:
    """Return `text` without a leading "lim f(x) =" or "f tends to", and with 0⁺ as 0."""
    if len(text) > MAX_LENGTH:
        return text
    folded = fold_characters(text := text.strip())
    if not _MAY_BE_LIMIT.search(folded):
        return text
    if label := _LIMIT_LABEL.match(folded):
        text = text[label.end() :]
    elif (clause := _TENDS_TO.match(folded)) and _is_limit_subject(clause["subject"]):
        text = text[clause.end() :]
    else:
        return text if text.startswith("0 ") or text == "0-" else _ONE_SIDED_ZERO.sub("0", text)
    return _ONE_SIDED_ZERO.sub("0", text.strip())


def _is_limit_subject(text: str) -> bool:
    """Return whether `text` names what tends to the answer, unlike in "e when x tends to +∞"."""
    return not (_NOT_A_SUBJECT.search(text) or MEANING_CHANGING_WORD.search(text))


def find_infinity_sign(text: str) -> int:
    """Return 1 if the answer `text` is +∞ or ∞, −1 if it is −∞, and otherwise 0. After
    a sign, 00 is a spelling of oo."""
    if len(text) > MAX_LENGTH or not _MAY_BE_INFINITE.search(text):
        return 0
    *labels, last = split_chain(normalize_math(strip_lead_ins(strip_limit_words(text))))
    match = _INFINITY.fullmatch(normalize_text(last).strip(" .!(){}"))
    if not match or not all(map(is_label, labels)):
        return 0
    return -1 if match["minus"] or match["negative"] else 1


def format_infinity(sign: int, style: Style) -> str:
    """Return +∞ if `sign` is positive, and otherwise −∞."""
    minus = "−" if style == "text" else "-"
    return ("+" if sign > 0 else minus) + (r"\infty" if style == "latex" else "∞")
