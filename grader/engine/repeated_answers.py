"""Denying follow-through credit to one value typed in every box."""

import re
from collections.abc import Hashable, Mapping

from grader.engine.variant import Variant
from grader.kinds.base.mark import Mark, Verdict, make_review_mark
from grader.kinds.parsing.number_answer import parse_number
from grader.maths.formatting.numbers import Language
from grader.maths.parsing.parser import AnswerParseError
from grader.text.normalization import is_blank, normalize_text

_BOX_SEPARATOR = re.compile(r"[;|\t\r\n]")


def check_repetition(
    variant: Variant,
    name: str,
    mark: Mark,
    answer_texts: Mapping[str, str],
    earlier_marks: Mapping[str, Mark],
) -> Mark:
    """Return `mark`, unless every box filled up to part `name` holds the same value.

    The part is then marked without earlier answers if one of them is wrong. If each is right or a
    listed mistake, the repetition may be genuine: it goes to review, unless a box was skipped."""
    parts, language = variant.exercise.parts, variant.exercise.language
    names = [other for other in answer_texts if parts[other].has_value_boxes]
    texts = [text for other in names for text in _BOX_SEPARATOR.split(answer_texts[other])]
    filled_texts = [text for text in texts if not is_blank(text)]
    if len(filled_texts) < 2:
        return mark
    first_value = _parse_value(filled_texts[0], language)
    if any(_parse_value(text, language) != first_value for text in filled_texts[1:]):
        return mark
    independent_mark = parts[name].mark_answer(answer_texts[name], variant.create_context(name))
    if independent_mark.credit >= mark.credit:
        return mark
    marks = [earlier_marks[other] for other in names if other in earlier_marks]
    marks += [cell_mark for earlier_mark in marks for _, cell_mark in earlier_mark.cell_marks]
    if any(earlier_mark.verdict is Verdict.WRONG for earlier_mark in marks):
        return independent_mark
    return mark if len(filled_texts) < len(texts) else make_review_mark("repeated", language)


def _parse_value(text: str, language: Language) -> Hashable:
    """Return the number in `text` without its percent sign, or else the normalized text. The
    asymptote y = 5 does not repeat the limit 5, so an equals sign is part of the result."""
    try:
        return "=" in text, parse_number(text.replace("%", ""), language).value
    except AnswerParseError:
        return normalize_text(text)
