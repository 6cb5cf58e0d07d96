"""Splitting of paragraphs around the figures that they name, which become blocks."""

from collections.abc import Iterator
from itertools import groupby

from grader.errors import InputError
from grader.text.nodes import Block, Figure, Inline, LineBreak, Listing, Paragraph, RichText, Text


def lift_figures(blocks: RichText, figure_count: int) -> RichText:
    """Make a block of each of the `figure_count` inline figures in `blocks`, or raise."""
    lifted = _split_blocks(blocks)
    if _count_figures(lifted) - _count_figures(blocks) != figure_count:
        raise InputError("figure.not_a_block")
    return lifted


def _count_figures(blocks: RichText) -> int:
    return sum(
        sum(map(_count_figures, block.items))
        if isinstance(block, Listing)
        else isinstance(block, Figure)
        for block in blocks
    )


def _split_blocks(blocks: RichText) -> RichText:
    return tuple(fragment for block in blocks for fragment in _split_block(block))


def _split_block(block: Block) -> Iterator[Block]:
    if isinstance(block, Listing):
        yield Listing(tuple(map(_split_blocks, block.items)), block.start)
    elif type(block) is Paragraph:
        for is_figure, group in groupby(block.inlines, lambda inline: isinstance(inline, Figure)):
            if is_figure:
                yield from group  # type: ignore[misc]
            elif inlines := _strip_whitespace(list(group)):
                yield Paragraph(inlines)
    else:
        yield block


def _strip_whitespace(inlines: list[Inline]) -> tuple[Inline, ...]:
    """Strip both ends of `inlines`. Return () if only line breaks remain."""
    for index, strip in ((0, str.lstrip), (-1, str.rstrip)):
        if isinstance(text := inlines[index], Text):
            inlines[index] = Text(strip(text.text))
    stripped = tuple(inline for inline in inlines if inline != Text(""))
    return stripped if any(inline != LineBreak() for inline in stripped) else ()
