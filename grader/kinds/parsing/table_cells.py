"""Splitting of a table typed as one text into its cells."""

import re
from collections.abc import Sequence

from grader.maths.parsing.parser import AnswerParseError
from grader.text.normalization import strip_invisible

MAX_LENGTH = 10_000
_NESTED = re.compile(r"\[\s*\[(.*)\]\s*\]\.?", re.S)
_LIST_SEPARATOR = re.compile(r"\]\s*(?:[,;]\s*)?\[")
_ROW_SEPARATOR = re.compile(r"[\r\n|]+")


def split_table_cells(answer_text: str, widths: Sequence[int]) -> list[str]:
    """Return the cells of `answer_text` in reading order. `widths` counts those of each row.

    A text that separates its rows must match `widths`, so that a missing cell shifts no other."""
    if len(answer_text) > MAX_LENGTH:
        raise AnswerParseError("limit")
    text, count = strip_invisible(answer_text), sum(widths)
    if nested := _NESTED.fullmatch(text):
        lines = _LIST_SEPARATOR.split(nested[1])
        candidates = (r";", r",\s", ",")
        separator = next((s for s in candidates if any(re.search(s, line) for line in lines)), ";")
    else:
        lines = [line for line in _ROW_SEPARATOR.split(text) if line.strip()]
        if len(lines) == 1 and ";" in text and "\t" in text and text.count(";") < count - 1:
            lines = text.split("\t")
        separator = ";" if ";" in text else "\t"
    rows = [re.split(separator, line) for line in lines]
    for shape in (widths, [count], [1] * count):
        if len(rows) == len(shape) and all(map(_has_width, rows, shape)):
            return [c.strip() for row, width in zip(rows, shape, strict=True) for c in row[:width]]
    if text.count(";") == count - 1:  # The bars may be those of an absolute value.
        return text.split(";")
    raise AnswerParseError("cells", str(count))


def _has_width(row: list[str], width: int) -> bool:
    """Return whether `row` has `width` cells, and perhaps a final separator."""
    return len(row) == width or (len(row) == width + 1 and not row[-1].strip())
