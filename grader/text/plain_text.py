"""Conversion of rich text to plain text, for the terminal and for comparing choices."""

import textwrap
from collections.abc import Iterable

from grader.text.nodes import (
    Block,
    DataTable,
    Diagram,
    Image,
    Inline,
    LineBreak,
    Listing,
    Math,
    Paragraph,
    Plot,
    RichText,
    Styled,
    Table,
)
from grader.text.plain_math import format_plain_math
from grader.text.wrapping import split_columns

_TERMINAL_WIDTH = 72
_PADDING = {"left": str.ljust, "center": str.center, "right": str.rjust}


def format_plain_text(rich_text: RichText) -> str:
    """Return `rich_text` as plain text, with an empty line between blocks."""
    return "\n\n".join(map(_format_block, rich_text))


def _format_block(block: Block) -> str:
    if isinstance(block, Paragraph):
        return _format_inlines(block.inlines).strip("\n")
    if isinstance(block, Plot | Image | Diagram):
        return f"[{block.alt}]"
    if isinstance(block, DataTable):
        return _format_data_table(block)
    return _format_listing(block) if isinstance(block, Listing) else _format_table(block)


def _format_data_table(table: DataTable) -> str:
    rows = [[_format_block(cell) for cell in row] for row in table.rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n\n".join(
        "\n".join(
            "  ".join(
                [f"{row[0]:{widths[0]}} │", *(row[i].rjust(widths[i]) for i in indices[1:])]
            ).rstrip()
            for row in rows
        )
        for indices in split_columns([width + 2 for width in widths], _TERMINAL_WIDTH, 1)
    )


def _format_inlines(inlines: Iterable[Inline]) -> str:
    text = ""
    for inline in inlines:
        if isinstance(inline, Math):
            math = format_plain_math(inline.latex)
            text = text.removesuffix("\n") + f"\n{math}\n" if inline.display else text + math
        elif isinstance(inline, Styled):
            text += _format_inlines(inline.inlines)
        else:
            text += "\n" if isinstance(inline, LineBreak) else inline.text
    return text


def _format_listing(listing: Listing) -> str:
    lines = []
    for number, item in enumerate(listing.items, listing.start or 0):
        marker = "• " if listing.start is None else f"{number}. "
        text = textwrap.indent("\n".join(map(_format_block, item)), " " * len(marker))
        lines.append(marker + text[len(marker) :])
    return "\n".join(lines)


def _format_table(table: Table) -> str:
    rows = [[_format_block(cell).replace("\n", " ") for cell in row] for row in table.rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["─" * width for width in widths])
    return "\n".join(
        "  ".join(
            _PADDING[align](cell, width)
            for cell, align, width in zip(row, table.aligns, widths, strict=True)
        ).rstrip()
        for row in rows
    )
