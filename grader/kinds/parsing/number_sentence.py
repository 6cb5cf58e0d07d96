"""Parsing a number that is written inside a sentence, such as "Il y a environ 1 560 insectes"."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import TypeVar

from grader.kinds.base.part import MarkingContext
from grader.kinds.parsing import units
from grader.kinds.parsing.number_answer import ParsedNumber, parse_number_chain
from grader.kinds.parsing.prose import (
    APPROXIMATION,
    MEANING_CHANGING_WORD,
    fold_characters,
    normalize_spacing,
    strip_fixed_suffix,
    strip_lead_ins,
)
from grader.maths.functions.elementary import FUNCTIONS
from grader.maths.parsing.parser import AnswerParseError
from grader.text.normalization import normalize_math

_MAX_TRAILING_WORDS = 12
_RETRIED_REASONS = ("letters", "syntax", "several", "unit")
_CONNECTIVE = re.compile(
    r"(?:(?<=[\d%)π²])|(?<=\be)|(?<=\bpi)),? "
    r"(?:soit|donc|c'est[- ]a[- ]dire|ce qui (?:fait|donne)|(?:est )?egale?(?: a)?"
    r"|i\.e\.|that is|which is|so|equals|is equal to),? "
)
_REMARK = re.compile(
    rf"(?:^|(?<=[ ,(]))(?:{APPROXIMATION}|je pense|je crois|i think"
    r"|(?:arrondie? )?(?:(?:au (?:dix|cent|mill)ieme|a l'unite|a \d (?:decimales?|chiffres?"
    r" significatifs?))(?: pres)?|a (?:0[.,]0*1|10\^?\(?-\d\)?|10⁻[¹²³⁴]) pres)"
    r"|(?:valeur )?arrondie?"
    r"|(?:rounded |correct )?(?:(?:to |(?<=\())\d ?(?:d\.?p|s\.?f|decimal places?"
    r"|sig(?:nificant|\.)? fig(?:ure)?s?)"
    r"|to the nearest (?:whole number|integer|tenth|hundredth))|rounded)[.) ]*$"
)
_TRAILING_WORD = re.compile(r"(?:[ ,(]+|(?<=\d))((?:[dl]')?[^\W\d_][^\W\d]*(?:-[^\W\d]+)*)\)?$")
_FUNCTION_WORDS = frozenset(
    "de du des la le les en dans par au aux of the in per each left chances units unites".split()  # noqa: SIM905
)
_PRONOUNS = ("il", "elle", "ils", "elles", "on", "a", "ont", "i", "he", "she", "it", "we", "they")
# These may be the subject of a sentence, but change the meaning of a number next to them.
_MODIFIER = re.compile(
    r"negati(?:f|ve)|m(?:in|ax)(?:imum)?|avant|apres|before|after|beyond|until|within|depasse\w*"
    r"|exceed\w*|racine|root|logarithme?|sinus|cosinus|sine|cosine"
)
_LEADING_WORDS = re.compile(r"(?:[^\W\d_]+(?:['’-][^\W\d_]+)? ){2,12}(?=[-−]?\d)")
_TIME_PREFIX = re.compile(
    r"(?:(?:en|in|des|a partir de|au cours de|during) )?(?:(?:l'an(?:nee)?|annee|(?:the )?year) )?"
    r"(?=[12] ?\d{3}$)|(?:a partir du|des le|au) rang (?=\d+$)|au bout de (?=\d)"
)
_UNIT_AFTER_VALUE = re.compile(
    r"(?<=[\d)\][}]) ?([€£¥°]|°?[^\W\d_][\w/·⁻]*?)"
    r"(?= ?(?:[][;)}<>≤≥±]|, |\.?$)| (?:et|and|ou|or|à|to) )"
)
_Parsed = TypeVar("_Parsed")
_CURRENCIES = {
    "€": re.compile(r"€|\beur(?:os?)?\b", re.I),
    "$": re.compile(r"\$|\b(?:dollars?|usd|cad)\b", re.I),
    "£": re.compile(r"£|\bgbp\b", re.I),
    "¥": re.compile(r"¥|\byens?\b", re.I),
    "CHF": re.compile(r"\b(?:chf|francs?)\b", re.I),
}
_LATEX_MATH = re.compile(r"(?<![\d\\])(?<!\d )\$\$?(?:\\\$|[^$])+?(?<!\\)\$\$?(?!\d)")
# A one-letter symbol is a unit only after a number or "in": elsewhere it is a word or a variable.
_UNIT_CANDIDATE = re.compile(
    r"(?:(?<=\d\s)|(?<=\b[ei]n\s))[^\W\d_](?![\w'’/·])|(?<![\w'’])°?[^\W\d_][\w/·⁻]+"
)


def parse_number_answer(
    answer_text: str, context: MarkingContext, is_percent_box: bool = False, box_unit: str = ""
) -> tuple[ParsedNumber, ...]:
    """Return the chain in `answer_text`, ignoring the words that do not change its meaning.

    Raise `AnswerParseError` if it is not one value, or is an amount in another currency."""
    if "$" in answer_text and _has_dollar_sign(answer_text):
        currencies = _find_currencies(box_unit or " ".join(_get_prompts(context)))
        if "$" not in currencies and (box_unit or currencies):
            raise AnswerParseError("unit")
    try:
        return parse_number_chain(answer_text, context.language, is_percent_box, box_unit)
    except AnswerParseError as error:
        if error.reason in _RETRIED_REASONS:
            for text in _iter_shortened_texts(answer_text, _get_prompts(context), box_unit):
                with suppress(AnswerParseError):
                    return parse_number_chain(text, context.language, is_percent_box, box_unit)
        raise


def parse_with_prompt_units(
    parse: Callable[[str], _Parsed], answer_text: str, context: MarkingContext
) -> _Parsed:
    """Return `parse(answer_text)`. If that fails, retry without the unit after each value, where
    it is the one that the question or the statement names."""
    try:
        return parse(answer_text)
    except AnswerParseError as error:
        if error.reason != "limit":
            prompts = _get_prompts(context)
            text = _UNIT_AFTER_VALUE.sub(
                lambda match: "" if _is_prompt_unit(match[1], prompts) else match[0],
                normalize_spacing(answer_text).strip(),
            )
            with suppress(AnswerParseError):
                return parse(text)
        raise


def _get_prompts(context: MarkingContext) -> tuple[str, ...]:
    return tuple(map(context.render_plain_text, context.prompts))


def _has_dollar_sign(text: str) -> bool:
    """Return whether `text` holds a $ that does not delimit LaTeX."""
    return "\\$" in text or "$" in _LATEX_MATH.sub("", text)


def _find_currencies(text: str) -> set[str]:
    return {symbol for symbol, pattern in _CURRENCIES.items() if pattern.search(text)}


def _iter_shortened_texts(text: str, prompts: tuple[str, ...], box_unit: str) -> Iterator[str]:
    """Yield `text` without its lead-ins, then with one more trailing word removed each time."""
    text = strip_fixed_suffix(normalize_spacing(text).rstrip(" .").removesuffix(" !"))
    text = re.sub(r"^[«“\"] ?(.*?) ?[»”\"]$", r"\1", text)
    text = re.sub(r" ?\(((?:soit |[≈=~])[^()]*)\)$", r" \1", text.replace("(environ ", "(≈ "))
    for connective in reversed(list(_CONNECTIVE.finditer(fold_characters(text)))):
        text = f"{text[: connective.start()]} ≈ {text[connective.end() :]}"
    text = _strip_prompt_clause(strip_lead_ins(text), prompts)
    if prefix := _TIME_PREFIX.match(fold_characters(text)):
        text = text[prefix.end() :]
    yield text
    while remark := _REMARK.search(fold_characters(text)):
        text = text[: remark.start()].rstrip(" ,(")
        yield text
    if not box_unit:
        text = units.move_currency_last(text)
        for index in range(max(1, len(text) - units.MAX_LENGTH), len(text)):
            if text[index - 1] in "0123456789 " and _is_prompt_unit(text[index:], prompts):
                yield text[:index].strip()
    for _ in range(_MAX_TRAILING_WORDS):
        match = _TRAILING_WORD.search(fold_characters(text))
        if not match or not _is_neutral_word(text[match.start(1) : match.end(1)], prompts):
            return
        text = text[: match.start()]
        # In a box with a unit, a noun directly after the number takes the place of that unit.
        if not (box_unit and text[-1:].isdigit()):
            yield text


def _strip_prompt_clause(text: str, prompts: tuple[str, ...]) -> str:
    """Remove a leading clause made of words of `prompts`, as in "Tom sold 9 apples". One that
    ends in a preposition, as "a share of" does, is kept."""
    if not (match := _LEADING_WORDS.match(text)):
        return text
    words = match[0].split()
    is_neutral = all(word.lower() in _PRONOUNS or _is_neutral_word(word, prompts) for word in words)
    ends_in_preposition = words[-1].lower() in _FUNCTION_WORDS
    return text[match.end() :] if is_neutral and not ends_in_preposition else text


def _is_neutral_word(word: str, prompts: tuple[str, ...]) -> bool:
    """Return whether `word` is a function word, or a word of `prompts` that is not mathematical."""
    folded = re.sub("^[dl]'", "", fold_characters(word))
    if folded in _FUNCTION_WORDS:
        return True
    if len(folded) < 3 or folded in FUNCTIONS or MEANING_CHANGING_WORD.search(folded):
        return False
    if _MODIFIER.fullmatch(folded) or units.parse_unit(word) or _find_currencies(word):
        return False
    return _compute_stem(folded) in _collect_stems(prompts)


def _compute_stem(word: str) -> str:
    return re.sub(r"(?:ies|y|[esx]+)$", "", word)


@lru_cache(maxsize=256)
def _collect_stems(prompts: tuple[str, ...]) -> frozenset[str]:
    words = re.findall(r"[^\W\d_]+(?:-[^\W\d_]+)*", fold_characters(" ".join(prompts)))
    return frozenset(_compute_stem(word) for word in words if len(word) > 2)


def _is_prompt_unit(text: str, prompts: tuple[str, ...]) -> bool:
    """Return whether `text` is the only currency, or the only unit of its dimension, in the last of
    `prompts` that names one. The unit of a figure, such as u.a., needs no mention."""
    if units.find_figure_measure(text):
        return True
    if any(pattern.fullmatch(text) for pattern in _CURRENCIES.values()):
        currencies = next(filter(None, map(_find_currencies, reversed(prompts))), None)
        return currencies == _find_currencies(text)
    if normalize_math(text) in ("°", "degrés", "degrees"):
        return any(re.search(r"°(?! ?[CF]\b)|\bdegr[ée]", prompt) for prompt in prompts)
    if (unit := units.parse_unit(text)) is None:
        return False
    for prompt in reversed(prompts):
        if same_dimension := {u for u in _collect_units(prompt) if u.dimension == unit.dimension}:
            return same_dimension == {unit}
    return False


@lru_cache(maxsize=256)
def _collect_units(prompt: str) -> frozenset[units.Unit]:
    return frozenset(filter(None, map(units.parse_unit, _UNIT_CANDIDATE.findall(prompt))))
