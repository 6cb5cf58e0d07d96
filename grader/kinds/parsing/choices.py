"""Parsing of the options that a typed answer names."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from grader.kinds.parsing.number_answer import parse_number
from grader.kinds.parsing.prose import strip_fixed_phrases
from grader.maths.formatting.numbers import Language
from grader.maths.parsing.parser import AnswerParseError
from grader.text.normalization import normalize_text, strip_invisible

MAX_LENGTH = 5_000
_SEPARATOR = re.compile(r"(?:[\s;,+/&]|\b(?:et|and)\b)+")
_LABELLED = re.compile(
    r"(?:(?:l[ae] )?(?:reponse|choix|answer|choice|option) ?:? ?)?"
    r"[(\[]?(\w\d?)(?:[]).:]|\b)[ :=-]*(.*)"
)
_NONE = {"aucun", "aucune", "none"}


@lru_cache(maxsize=4096)
def normalize_option_text(text: str) -> str:
    """Return `text` with its case, accents, quotes, spacing and decimal mark normalized."""
    text = re.sub(r"(?<=\d),(?=\d)", ".", normalize_text(strip_invisible(text)))
    return re.sub(r" ?([^\w\s.,;]) ?", r"\1", re.sub('[«»“”"]', "", text)).lstrip().rstrip(" .")


def parse_selected_options(
    answer_text: str,
    labels: Sequence[str],
    option_texts: Sequence[str],
    *,
    is_multiple: bool,
    languages: Sequence[Language] = ("fr", "en"),
) -> set[int]:
    """Return the printed indexes of the options that `answer_text` names by label or by text.

    A numeral also names the only option that has its value in one of `languages`."""
    if len(answer_text) > MAX_LENGTH:
        raise AnswerParseError("limit")
    try:
        return _match_options(answer_text, labels, option_texts, is_multiple)
    except AnswerParseError:
        text = strip_fixed_phrases(answer_text)
        with suppress(AnswerParseError):
            return _match_options(text, labels, option_texts, is_multiple)
        for language in languages:
            if (
                not (value := _parse_numeral(text, language))
                or normalize_option_text(text) in labels
            ):
                continue
            indexes = {
                i
                for i, option_text in enumerate(option_texts)
                if _parse_numeral(option_text, language) == value
            }
            if len(indexes) == 1:
                return indexes
        raise


def _parse_numeral(text: str, language: Language) -> tuple[object, bool] | None:
    """Return the value of a lone numeral and whether it has a percent sign, or None."""
    with suppress(AnswerParseError):
        if "=" not in text and (answer := parse_number(text, language)).last_digit:
            return answer.value, answer.has_percent
    return None


def _match_options(
    answer_text: str, labels: Sequence[str], option_texts: Sequence[str], is_multiple: bool
) -> set[int]:
    text, names = normalize_option_text(answer_text), [label.lower() for label in labels]
    texts = [normalize_option_text(option_text) for option_text in option_texts]
    selected = _match_single_option(strip_invisible(answer_text), text, names, option_texts, texts)
    if selected is None:
        selected = (
            set()
            if is_multiple and text in _NONE
            else _match_option_list(text, names, texts, is_multiple)
        )
    if len(selected) > 1 and not is_multiple:
        raise AnswerParseError("several")
    return selected


def _match_single_option(
    answer_text: str, text: str, names: list[str], option_texts: Sequence[str], texts: list[str]
) -> set[int] | None:
    by_text = {index for index, option_text in enumerate(texts) if option_text == text}
    if len(by_text) > 1:  # Options such as "Co" and "CO" differ only as written.
        by_text = {index for index in by_text if option_texts[index] == answer_text} or by_text
    by_label = set()
    if (labelled := _LABELLED.fullmatch(text)) and labelled[1] in names:
        index = names.index(labelled[1])
        if labelled[2] in ("", texts[index], f"({texts[index]})"):
            by_label = {index}
    if len(by_text | by_label) > 1:
        raise AnswerParseError("choice")
    return by_text | by_label or None


def _match_option_list(
    text: str, names: list[str], texts: list[str], is_multiple: bool
) -> set[int]:
    if is_multiple and text.isalpha() and len(set(text)) == len(text) and set(text) <= set(names):
        return {names.index(letter) for letter in text}
    if is_multiple and names[0] == "1":  # "1,3" is a list here, not a decimal.
        text = re.sub(r"^\d\d?(\.\d\d?)+$", lambda match: match[0].replace(".", ";"), text)
    spellings = [*enumerate(texts), *enumerate(names)]
    spellings += [
        (option_index, f"{names[option_index]}{mark}{option_text}")
        for option_index, option_text in enumerate(texts)
        for mark in (". ", ")")
    ]
    spellings.sort(key=lambda entry: -len(entry[1]))
    selected, start = set(), 0
    while start < len(text):
        for index, spelling in spellings:
            end = start + len(spelling) + text.startswith(f"{spelling}.", start)
            separator = _SEPARATOR.match(text, end)
            if spelling and text.startswith(spelling, start) and (separator or end == len(text)):
                selected.add(index)
                start = separator.end() if separator else end
                break
        else:
            raise AnswerParseError("choice")
    if not selected:
        raise AnswerParseError("choice")
    return selected
