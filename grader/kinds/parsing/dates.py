"""Fractions that a spreadsheet turned into dates: 3/4 comes back as 03-avr or 03/04/26."""

import re

from grader.maths.parsing.parser import AnswerParseError
from grader.text.normalization import normalize_text

_MONTHS = (
    "janv?|janvier|january",
    "fevr?|fevrier|feb|february",
    "mars?|march",
    "avr|avril|apr|april",
    "mai|may",
    "juin|june?",
    "juil|juill|juillet|july?",
    "aout?|aug|august",
    "sept?|septembre|september",
    "oct|octobre|october",
    "nov|novembre|november",
    "dec|decembre|december",
)
_MAY_BE_DATE = re.compile(r"[/.-]\d\d?[/.-]|[^\W\d_]{3}")
_TIME = r"(?:[ t]\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?)?"
_SLASHED = re.compile(rf"(\d\d?)([/.-])(\d\d?)\2(?:19|20)?\d\d{_TIME}")
_ISO = re.compile(rf"(?:19|20)\d\d[/-](\d\d?)[/-](\d\d?){_TIME}")
_WORDED = re.compile(r"(?:(\d\d?)[ -])?([a-z]{3,9})\.?(?:[ -](\d{1,4}))?")


def reject_date(text: str) -> None:
    """Raise `AnswerParseError`, with the likely fraction as its detail, if `text` is a date."""
    if not _MAY_BE_DATE.search(text):
        return
    text = normalize_text(text)
    if slashed := _SLASHED.fullmatch(text):
        first, second = sorted((int(slashed[1]), int(slashed[3])))
        if 1 <= first <= 12 and second <= 31:
            raise AnswerParseError("date", f"{int(slashed[1])}/{int(slashed[3])}")
    elif iso := _ISO.fullmatch(text):
        raise AnswerParseError("date", _format_proper_fraction(int(iso[2]), int(iso[1])))
    elif (worded := _WORDED.fullmatch(text)) and (worded[1] or worded[3]):
        for month, names in enumerate(_MONTHS, start=1):
            if re.fullmatch(names, worded[2]):
                other = int(worded[1] or worded[3][-2:])
                raise AnswerParseError("date", _format_proper_fraction(other, month))


def _format_proper_fraction(day: int, month: int) -> str:
    """Return the proper fraction, since spreadsheets differ on the order of `day` and `month`."""
    return f"{min(day, month)}/{max(day, month)}"
