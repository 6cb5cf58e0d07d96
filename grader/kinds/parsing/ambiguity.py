"""The second meanings of number spellings that the parser reads in one way."""

import re
from collections.abc import Iterator

from grader.kinds.parsing.number_answer import MAX_LENGTH
from grader.maths.formatting.numbers import Language
from grader.text.normalization import normalize_math

_MAX_MATCHES = 4
_MAY_BE_AMBIGUOUS = re.compile(r"[1-9]\d*[\s.,'’]\d{3}|\d[eE][-−+]?\d|log|!|^[AaRr].*[-–—]")
_GROUPED_NUMERAL = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:[ .,']\d{3})+(?![.,]?\d)")
_REWRITES = (
    # 2 100/300 as a mixed number.
    (re.compile(r"(?<![\d.,])(\d+) (\d{3} ?/ ?\d+(?: \d{3})*)"), r"(\1+\2)"),
    # 5e-1 as 5e⁻¹ that lost its superscript, or as 5e − 1.
    (re.compile(r"(?<=\d)e([-+]?\d+)"), r"*e^(\1)"),
    (re.compile(r"(?<=\d)e([-+]\d+)"), r"*e\1"),
    # "Answer - 9" and "Ans:- 9", where the dash is punctuation.
    (re.compile(r"(?i)^(?:ans(?:wer)?|r[ée]p(?:onse)?|r[ée]sult(?:at)?)\.?(?: ?:-|-| - )"), ""),
    # 9! as an exclamation.
    (re.compile(r"(?<=\d)!$"), ""),
    (re.compile(r"\blog\b(?!_)"), "ln"),
)


def iter_alternative_spellings(answer_text: str, language: Language) -> Iterator[str]:
    """Yield `answer_text` rewritten so that the parser takes another of its possible meanings."""
    if len(answer_text) > MAX_LENGTH or not _MAY_BE_AMBIGUOUS.search(answer_text):
        return
    text = normalize_math(answer_text)
    for pattern, replacement in _REWRITES:
        if pattern.search(text):
            yield pattern.sub(replacement, text)
    for match in list(_GROUPED_NUMERAL.finditer(text))[:_MAX_MATCHES]:
        for numeral in _iter_regroupings(match[0], language):
            yield text[: match.start()] + numeral + text[match.end() :]


def _iter_regroupings(numeral: str, language: Language) -> Iterator[str]:
    """Yield `numeral` with its point or comma read as a group separator, then as a decimal mark.
    In its usual position, the decimal mark of `language` has no second meaning."""
    decimal_mark = "," if language == "fr" else "."
    marks = re.findall("[.,]", numeral)
    if len(marks) != 1 or (marks == [decimal_mark] and numeral[-4] == decimal_mark):
        return
    digits = re.sub("[ ']", "", numeral)
    yield digits.replace(marks[0], "")
    yield digits.replace(marks[0], decimal_mark)
