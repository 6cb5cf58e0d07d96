"""Estimates of the size of text, which spare Typst a second layout pass to measure it."""

import math
import re
from collections.abc import Iterable
from functools import lru_cache

from grader.text.nodes import Block, Inline, Math, Paragraph, RichText, Styled, Table, Text

_UNBREAKABLE_COMMAND = re.compile(r"\\(?:[dt]?frac|sqrt|left|begin)")
# The line length of large print, which is the shortest.
_CHARACTERS_PER_LINE = 50
_MAX_BRIEF_LINES = 10
_ZERO_WIDTH_MARKUP = re.compile(r"\\(?:text|mathrm|operatorname|left|right)\b| ")
_GROUP = re.compile(r"\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}|(?<!frac)(?<!\})\{([^{}]*)\}(?!\{)")
_MAX_SHORT_LINE_LENGTH = 55
_TALL_GLYPH = re.compile(r"[][()/|√∫∑]|\\(?!mathrm|text|[,; %])")
_SYMBOL = re.compile(r"\\[A-Za-z]+|[-+=<>]")


@lru_cache(maxsize=4096)
def estimate_formula_width(latex: str) -> int:
    """Return the width of `latex` in characters. An operator counts as two, with its spaces."""
    text, replacement_count = _ZERO_WIDTH_MARKUP.sub("", latex), 1
    while replacement_count:
        text, replacement_count = _GROUP.subn(lambda group: max(group.groups(""), key=len), text)
    return len(_SYMBOL.sub("..", text))


def is_rigid(latex: str) -> bool:
    """Return whether `latex` has a fraction, a root, a delimited group or an environment."""
    return _UNBREAKABLE_COMMAND.search(latex) is not None


def is_brief(text: RichText) -> bool:
    """Return whether `text` certainly takes only a few lines of normal height."""
    return sum(map(_estimate_line_count, text)) <= _MAX_BRIEF_LINES


def is_short_line(text: RichText) -> bool:
    """Return whether `text` fits beside an answer box. It must have no glyph as tall as a bracket,
    which the scanner would take for handwriting there."""
    if len(text) != 1 or not isinstance(paragraph := text[0], Paragraph):
        return False
    is_short = _estimate_length(paragraph.inlines) <= _MAX_SHORT_LINE_LENGTH
    return is_short and not any(map(_has_tall_glyph, paragraph.inlines))


def _has_tall_glyph(inline: Inline) -> bool:
    if isinstance(inline, Styled):
        return any(map(_has_tall_glyph, inline.inlines))
    if isinstance(inline, Math):
        return bool(_TALL_GLYPH.search(inline.latex))
    return not isinstance(inline, Text) or bool(_TALL_GLYPH.search(inline.text))


def _estimate_line_count(block: Block) -> float:
    """Return the height of `block` in lines, or infinity if it cannot be estimated."""
    if isinstance(block, Paragraph):
        return 1 + _estimate_length(block.inlines) / _CHARACTERS_PER_LINE
    if isinstance(block, Table):
        rows = (sum(3 + _estimate_length(cell.inlines) for cell in row) for row in block.rows)
        return sum(1.5 if length <= _CHARACTERS_PER_LINE else math.inf for length in rows)
    return math.inf


def _estimate_length(inlines: Iterable[Inline]) -> float:
    """Return the length of `inlines` in characters, or infinity if one is taller than a line."""
    length = 0.0
    for inline in inlines:
        if isinstance(inline, Text):
            length += len(inline.text)
        elif isinstance(inline, Styled):
            length += _estimate_length(inline.inlines)
        elif isinstance(inline, Math) and not (inline.display or is_rigid(inline.latex)):
            length += estimate_formula_width(inline.latex)
        else:
            return math.inf
    return length
