"""The `text` kind: a word or a few, with their accepted spellings."""

import re
from functools import partial
from itertools import takewhile
from typing import Annotated, Literal
from unicodedata import normalize

from pydantic import BeforeValidator
from pydantic import Field as Described

from grader.kinds.base.export_rules import Gap, GapAnswer, WordGap
from grader.kinds.base.input_fields import Box, Key, Pitfall
from grader.kinds.base.mark import FULL_CREDIT, NO_CREDIT, Mark, Verdict, make_review_mark
from grader.kinds.base.part import MarkingContext, Part
from grader.kinds.base.schema_types import (
    BooleanField,
    SchemaModel,
    TemplateField,
    wrap_scalar_in_list,
)
from grader.kinds.parsing.choices import normalize_option_text
from grader.kinds.parsing.number_answer import MAX_LENGTH
from grader.kinds.parsing.prose import strip_fixed_phrases
from grader.messages import Message
from grader.text.normalization import is_blank, normalize_text, strip_invisible
from grader.text.phrases import format_phrase
from grader.text.templating.template import Template

_MIN_TYPO_LENGTH = 5
_ARTICLE = re.compile(
    r"(?:(?:de\s+)?l['’]\s*|(?:de\s+la|l[ea]|les|une?|d[ue]s?|the|an?)\s+)(?=\w)", re.I
)
# A hyphen between two single letters, as in a-b, is a minus sign and does not match.
_HYPHEN = re.compile(r"(?<=[^\W\d]{2})-(?=[^\W\d])|(?<=[^\W\d])-(?=[^\W\d]{2})")
_FACTORIAL = re.compile(r"(?:(?<![^\W\d])[^\W\d]|[\d)])!+(?=[\s.,;:?…»”\"]*$)|^\w\s!$")
_DOUBLE_PRIME = re.compile(r"""^([^\W\d])["”]""")
# A hat, a bar or an arrow over a single letter, in decomposed form.
_MATH_ACCENT = re.compile(r"(?<![\w\u0300-\u036f])\w([\u0302\u0304\u0305\u20d7])(?!\w)")
_QUOTES_AND_SPACES = ' \u00a0\u202f«»“”"'


class TextMistake(SchemaModel):
    """A wrong answer that students are likely to give, and the feedback for it."""

    say: TemplateField
    why: TemplateField = Described(description="What the student is told.")


class TextPart(Part):
    """A question answered by a word or a few."""

    kind: Literal["text"]
    expected: TemplateField = Described(
        alias="answer", description="The answer, as the key prints it."
    )
    accept: Annotated[
        tuple[TemplateField, ...],
        BeforeValidator(wrap_scalar_in_list, json_schema_input_type=list[str] | str),
    ] = Described((), description="Other right answers.")
    mistakes: tuple[TextMistake, ...] = ()
    keep_case: BooleanField = False

    def list_key_templates(self) -> list[Template | None]:
        mistakes = [text for mistake in self.mistakes for text in (mistake.say, mistake.why)]
        return [*super().list_key_templates(), self.expected, *self.accept, *mistakes]

    def _list_accepted_texts(self, context: MarkingContext) -> list[str]:
        """Return the distinct accepted texts. A template may be empty on some variants."""
        texts = map(context.render_plain_text, (self.expected, *self.accept))
        return list(dict.fromkeys(filter(None, texts)))

    def _list_mistakes(self, context: MarkingContext) -> list[tuple[str, Template]]:
        """Return the text and the explanation of each mistake that is not empty on the variant."""
        return [
            (text, mistake.why)
            for mistake in self.mistakes
            if (text := context.render_plain_text(mistake.say))
        ]

    def _matches_text(self, text: str, expected: str) -> bool:
        if expected.startswith("A ") and not normalize_option_text(text).startswith("a "):
            return False  # The A of "A positive" is not an article.
        if self.keep_case and _get_case_pattern(text) != _get_case_pattern(expected):
            return False
        has_same_accents = _find_math_accents(text) == _find_math_accents(expected)
        return has_same_accents and _normalize_words(text) == _normalize_words(expected)

    def _is_correct(self, text: str, context: MarkingContext) -> bool:
        """Return whether `text` is accepted. Accents and hyphens are ignored, unless they are all
        that distinguishes a listed mistake from the answer."""
        accepted_texts = self._list_accepted_texts(context)
        matches = [accepted for accepted in accepted_texts if self._matches_text(text, accepted)]
        if not matches:
            return False
        spelling = _normalize_spelling(text)
        return spelling in map(_normalize_spelling, matches) or all(
            spelling != _normalize_spelling(mistake) for mistake, _ in self._list_mistakes(context)
        )

    def build_field(self, context: MarkingContext) -> Box:
        hint = format_phrase(context.language, "marking.hint_case") if self.keep_case else ""
        return Box(hint, wide=True)

    def build_key(self, context: MarkingContext) -> Key:
        language = context.language
        separator = format_phrase(language, "marking.separator")
        synonyms = separator.join(self._list_accepted_texts(context)[1:])
        return Key(
            typed=context.render_plain_text(self.expected),
            answer=context.render_text(self.expected),
            accepted=synonyms and format_phrase(language, "marking.also_accepted", words=synonyms),
            pitfalls=tuple(
                Pitfall(text, context.render_text(explanation), NO_CREDIT)
                for text, explanation in self._list_mistakes(context)
                if not self._is_correct(text, context)
            ),
        )

    def build_gaps(self, context: MarkingContext) -> tuple[Gap, ...]:
        answers = {
            spelling: GapAnswer(spelling, FULL_CREDIT)
            for text in self._list_accepted_texts(context)
            for spelling in self._list_spellings(text)
            if self._is_correct(spelling, context)
        }
        for text, explanation in self._list_mistakes(context):
            feedback = context.render_text(explanation)
            for spelling in filter(None, self._list_spellings(text)):
                answers.setdefault(spelling, GapAnswer(spelling, NO_CREDIT, feedback))
        return (WordGap(tuple(answers.values()), self.keep_case),)

    def _list_spellings(self, text: str) -> list[str]:
        """Return `text` and its simplified spellings, since a platform compares texts exactly."""
        spellings = [
            spelling
            for form in (text, _strip_decoration(text))
            for spelling in (form, form.replace("’", "'"))
        ]
        return spellings if self.keep_case else [*spellings, *map(normalize_text, spellings)]

    def find_rejection_reason(self, context: MarkingContext) -> Message | None:
        if is_blank(expected := context.render_plain_text(self.expected)):
            return Message("rejection.empty_answer")
        return Message("rejection.answer_too_long") if len(expected) > MAX_LENGTH else None

    def mark_answer(self, answer_text: str, context: MarkingContext) -> Mark:
        language = context.language
        if len(answer_text) > MAX_LENGTH:
            return make_review_mark("limit", language)
        for text in dict.fromkeys((answer_text, strip_fixed_phrases(answer_text))):
            if self._is_correct(text, context):
                return Mark(Verdict.CORRECT, FULL_CREDIT, "correct", language)
            for mistake, explanation in self._list_mistakes(context):
                if self._matches_text(text, mistake):
                    explain = partial(context.render_text, explanation)
                    return Mark(Verdict.MISTAKE, NO_CREDIT, "mistake", language, explain, mistake)
        words = _normalize_words(answer_text)
        keys = [_normalize_words(text) for text in self._list_accepted_texts(context)]
        if self.keep_case and words in keys:
            return Mark(Verdict.WRONG, NO_CREDIT, "wrong_case", language)
        if any(_is_typo(words, key) for key in keys):
            return make_review_mark("spelling", language)
        if any(_contains_words(words, key) or _contains_words(key, words) for key in keys):
            return make_review_mark("words", language)
        return Mark(Verdict.WRONG, NO_CREDIT, "wrong", language)


def _strip_decoration(text: str) -> str:
    """Return `text` without quotes, final punctuation or an article, unless nothing would remain.
    The signs of n! and f" are not punctuation."""
    text = _DOUBLE_PRIME.sub(r"\1''", strip_invisible(text))
    if factorial := _FACTORIAL.search(text):
        text = text[: factorial.end()].lstrip(_QUOTES_AND_SPACES)
    else:
        text = text.lstrip(_QUOTES_AND_SPACES).rstrip(_QUOTES_AND_SPACES + ".,;:!?…") or text
    article = _ARTICLE.match(text)
    return text[article.end() :] if article else text


def _find_math_accents(text: str) -> list[str]:
    return _MATH_ACCENT.findall(normalize("NFD", text))


def _normalize_words(text: str) -> str:
    """Normalize `text` for a comparison that ignores case, accents and hyphens."""
    return _HYPHEN.sub(" ", normalize_option_text(_strip_decoration(text)))


def _normalize_spelling(text: str) -> str:
    """Normalize `text` for a comparison that ignores case, but not accents or hyphens."""
    return " ".join(normalize("NFC", _strip_decoration(text)).replace("’", "'").casefold().split())


def _get_case_pattern(text: str) -> list[bool]:
    return [letter.isupper() for letter in _strip_decoration(text) if letter.isalpha()]


def _contains_words(text: str, words: str) -> bool:
    """Return whether `text` contains `words`, possibly with a plural or feminine ending."""
    return bool(words and re.search(rf"(?<!\w){re.escape(words)}[esx]{{0,2}}(?!\w)", text))


def _is_typo(text: str, other: str) -> bool:
    """Return whether the texts differ by one insertion, deletion, substitution or transposition,
    and are long enough for that to be a likely typing error."""
    if max(len(text), len(other)) < _MIN_TYPO_LENGTH:
        return False
    start = len(list(takewhile(bool, map(str.__eq__, text, other))))
    a, b = text[start:], other[start:]
    return a[1:] in (b, b[1:]) or a == b[1:] or (a[:2] == b[1::-1] and a[2:] == b[2:])
