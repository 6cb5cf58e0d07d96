"""Substitution of values into parsed Markdown.

Each value is a slot, one private-use character, while the Markdown is parsed. A value therefore
cannot change the markup, and the variants of a text share one parse.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from grader.maths.formatting.numbers import Language
from grader.text.latex_math import TEXT_GROUP, convert_to_mathml
from grader.text.markdown import parse_markdown
from grader.text.nodes import Code, Figure, Listing, Math, Paragraph, RichText, Styled, Table, Text
from grader.text.templating.coefficients import simplify_coefficients
from grader.text.templating.figure_blocks import lift_figures
from grader.text.templating.slot_values import SlotValue
from grader.text.typography import FIRST_NUMBER_PLACEHOLDER, NUMBER_PLACEHOLDERS

_SLOT = re.compile(f"([{NUMBER_PLACEHOLDERS}])")
_TEXT_GROUP_OR_SLOT = re.compile(f"{TEXT_GROUP}|[{NUMBER_PLACEHOLDERS}]")
_BEFORE_ARGUMENT = re.compile(
    rf"(?:[\^_]|\\(?:sqrt(?:\[[^]]*\])?|overline|mathbf|boxed)"
    rf"|\\[dt]?(?:frac|binom) ?(?:[\w{NUMBER_PLACEHOLDERS}]|\{{[^{{}}]*\}})?) ?\Z"
)
_BEFORE_OPERAND = re.compile(r"(?:[-+*]|\\(?:times|cdot|div|pm)) ?\Z")
_BEFORE_DIVISOR = re.compile(r"(?:/|\\div) ?\Z")
_BEFORE_FACTOR = re.compile(r"(?:[-*]|\\times|\\cdot) ?\Z")
_AFTER_FACTOR = re.compile(r" ?(?:[A-Za-z(*/]|\\(?:times|cdot|div|left|pi|sqrt))")
_TRAILING_COMMAND = re.compile(r"\\[A-Za-z]+\Z")
_ATOM = re.compile(r"(?:[\d.]|\{,\}|\\,)+|\\pi|e")

_parse_markdown_cached = lru_cache(maxsize=2048)(parse_markdown)


def make_slot(index: int) -> str:
    """Return the character that stands for the slot value at `index`."""
    return chr(FIRST_NUMBER_PLACEHOLDER + index)


def render_markdown(source: str, values: Sequence[SlotValue], language: Language) -> RichText:
    """Parse the Markdown `source`, in which `make_slot(i)` stands for `values[i]`."""
    rich_text = _fill_nodes(_parse_markdown_cached(source, language), values)
    figure_count = sum(value.figure is not None for value in values)
    return lift_figures(rich_text, figure_count) if figure_count else rich_text


def _get_value(slot: str, values: Sequence[SlotValue]) -> SlotValue:
    return values[ord(slot) - FIRST_NUMBER_PLACEHOLDER]


def _fill_nodes(nodes: Iterable[Any], values: Sequence[SlotValue]) -> tuple[Any, ...]:
    """Return `nodes`, which are blocks, inlines or tuples of them, with their slots filled."""
    filled: list[Any] = []
    for node in nodes:
        match node:
            case Text():
                filled += _fill_text(node.text, values) if _SLOT.search(node.text) else [node]
            case Math():
                filled.append(_fill_math(node.latex, node.display, values))
            case Paragraph():
                filled.append(type(node)(_fill_nodes(node.inlines, values)))
            case Code(text):
                filled.append(Code(_SLOT.sub(lambda slot: _format_in_code(slot, values), text)))
            case Styled(style, inlines):
                filled.append(Styled(style, _fill_nodes(inlines, values)))
            case Listing(items, start):
                filled.append(Listing(_fill_nodes(items, values), start))
            case Table(rows, alignments):
                filled.append(Table(_fill_nodes(rows, values), alignments))
            case tuple():
                filled.append(_fill_nodes(node, values))
            case _:
                filled.append(node)
    return tuple(filled)


def _fill_text(text: str, values: Sequence[SlotValue]) -> Iterator[Text | Math | Figure]:
    """Yield the inlines for `text`, which is split around figures and numbers that need math."""
    pending_text, *rest = _SLOT.split(text)
    for slot, following_text in zip(rest[::2], rest[1::2], strict=True):
        value = _get_value(slot, values)
        if value.needs_math or value.figure:
            if pending_text:
                yield Text(pending_text)
            yield value.figure or Math(value.latex)
            pending_text = following_text
        else:
            pending_text += value.text + following_text
    if pending_text:
        yield Text(pending_text)


def _format_in_code(slot: re.Match[str], values: Sequence[SlotValue]) -> str:
    """Return the value of `slot` as code, in parentheses if an operator would split it."""
    code = _get_value(slot[0], values).code
    before = slot.string[max(slot.start() - 8, 0) : slot.start()].rstrip()
    after = slot.string[slot.end() : slot.end() + 8].lstrip()
    is_base = after.startswith(("**", "^"))
    needs_parentheses = (
        (is_base and code.startswith("-"))
        or (re.search("[/*^]", code) and (is_base or before.endswith(("/", "%", "**", "^"))))
        or (
            re.search(" [-+] ", code)
            and (before.endswith(tuple("-*/%^")) or after.startswith(tuple("*/%^")))
        )
    )
    return f"({code})" if needs_parentheses else code


class _MathContext(NamedTuple):
    """What surrounds a slot in LaTeX, which decides how its value is delimited."""

    is_in_text: bool
    is_argument: bool
    is_base_or_divisor: bool
    is_factor: bool
    follows_operator: bool
    follows_command: bool


def _fill_math(latex: str, display: bool, values: Sequence[SlotValue]) -> Math:
    latex = simplify_coefficients(latex, lambda slot: _get_value(slot, values).latex)
    filled, start = "", 0
    for offset, context in _analyze_slots(latex).items():
        filled += latex[start:offset] + _format_in_math(_get_value(latex[offset], values), context)
        start = offset + 1
    filled += latex[start:]
    # Validated with its values, so that an error quotes what the teacher would see.
    convert_to_mathml(filled, display)
    return Math(filled, display)


@lru_cache(maxsize=2048)
def _analyze_slots(latex: str) -> dict[int, _MathContext]:
    """Return the context of each slot in `latex`, by offset."""
    contexts = {}
    for group in _TEXT_GROUP_OR_SLOT.finditer(latex):
        for slot in _SLOT.finditer(latex, *group.span()):
            before = latex[max(slot.start() - 60, 0) : slot.start()]
            after = latex[slot.end() : slot.end() + 8]
            is_base = after[:2].lstrip().startswith(("^", "!"))
            contexts[slot.start()] = _MathContext(
                is_in_text=group[0] != slot[0],
                is_argument=bool(_BEFORE_ARGUMENT.search(before)),
                is_base_or_divisor=is_base or bool(_BEFORE_DIVISOR.search(before)),
                is_factor=bool(_BEFORE_FACTOR.search(before) or _AFTER_FACTOR.match(after)),
                follows_operator=bool(_BEFORE_OPERAND.search(before)),
                follows_command=bool(_TRAILING_COMMAND.search(before)),
            )
    return contexts


def _format_in_math(value: SlotValue, context: _MathContext) -> str:
    """Return the LaTeX for `value`, delimited so that it reads as one number in `context`."""
    latex = value.latex
    if context.is_in_text:
        return value.text
    if context.is_argument or latex.startswith(r"\begin{pmatrix}"):
        return f"{{{latex}}}"
    if (
        (context.is_base_or_divisor and not _ATOM.fullmatch(latex))
        or (context.follows_operator and latex[0] == "-")
        or (context.is_factor and value.needs_math and (" + " in latex or " - " in latex))
    ):
        return rf"\left({latex}\right)" if value.needs_math else f"({latex})"
    return f" {latex}" if context.follows_command else latex
