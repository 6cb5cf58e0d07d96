"""Comparison of the values in two figures, ignoring their wording and images."""

import re

from grader.text.figure_content import iter_figure_content


def has_figure_changed(old_figure: object, new_figure: object) -> bool:
    """Return whether `new_figure` shows other values than `old_figure`. A text may be replaced
    throughout by a new one with the same numerals, but not by another text of the figure."""
    old_texts, new_texts = (
        list(iter_figure_content(old_figure)),
        list(iter_figure_content(new_figure)),
    )
    if len(old_texts) != len(new_texts):
        return True
    pairs = set(zip(old_texts, new_texts, strict=True))
    if not len(pairs) == len(set(old_texts)) == len(set(new_texts)):
        return True
    return any(
        old_text != new_text
        and (new_text in old_texts or _find_numerals(old_text) != _find_numerals(new_text))
        for old_text, new_text in pairs
    )


def _find_numerals(text: str) -> list[str]:
    return re.findall(r"[-−]?[\d√π][\d.,/^e+-]*", text)
