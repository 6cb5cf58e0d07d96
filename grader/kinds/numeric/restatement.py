"""Recognition of an answer that only restates what the question gives."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache

from grader.errors import InputError
from grader.kinds.base.part import MarkingContext
from grader.kinds.parsing.labels import split_chain
from grader.maths.nodes import Node
from grader.maths.parsing.parser import AnswerParseError
from grader.text.nodes import Inline, Math, Paragraph, RichText, Styled
from grader.text.normalization import normalize_math
from grader.text.plain_text import format_plain_text

_NUMERAL = re.compile(r"\d+(?:[.,]\d+)?")
_WORD = re.compile(r"\b(?!(?:ln|log|exp|sqrt|cos|sin|tan|pi)\b)[^\W\d]{2,}|[.,](?!\d)|[?:;\n]")


def has_prompt_numerals(answer_text: str, context: MarkingContext) -> bool:
    """Return whether the numerals of `answer_text` follow one another in a prompt."""
    numerals = " ".join(_NUMERAL.findall(answer_text))
    prompts = (_NUMERAL.findall(context.render_plain_text(each)) for each in context.prompts)
    return any(f" {numerals} " in f" {' '.join(prompt)} " for prompt in prompts)


def is_in_prompt(tree: Node, context: MarkingContext, parse: Callable[[str], Node | None]) -> bool:
    """Return whether a prompt prints a calculation for which `parse` gives `tree`."""
    for prompt in context.prompts:
        for text in _list_calculations(context.render_text(prompt)):
            with suppress(AnswerParseError, InputError):
                if parse(text) == tree:
                    return True
    return False


@lru_cache(maxsize=1024)
def _list_calculations(prompt: RichText) -> tuple[str, ...]:
    """Return the sides of the formulas in `prompt`, and the runs of its text between words."""
    paragraphs = [block for block in prompt if isinstance(block, Paragraph)]
    texts = [latex for each in paragraphs for latex in _iter_latex(each.inlines)]
    texts += _WORD.split(format_plain_text(tuple(paragraphs)))
    members = (member for text in texts for member in split_chain(normalize_math(text)))
    return tuple(dict.fromkeys(each.strip(" .,") for each in members if re.search(r"\w", each)))


def _iter_latex(inlines: tuple[Inline, ...]) -> Iterator[str]:
    for inline in inlines:
        if isinstance(inline, Math):
            yield inline.latex
        elif isinstance(inline, Styled):
            yield from _iter_latex(inline.inlines)
