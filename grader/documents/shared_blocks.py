"""Deduplication of the Typst markup that copies repeat, so that Typst lays it out only once."""

import re
from collections import Counter

# The delimiters are Typst comments, so marked blocks print normally without deduplication.
_START, _END = "/*(*/", "/*)*/"
_DELIMITER = re.compile(f"{re.escape(_START)}|{re.escape(_END)}")


def mark_shared_block(markup: str) -> str:
    """Return `markup` between delimiters that `deduplicate_blocks` finds.

    Marked blocks cannot nest, and their `set` rules may not apply after them.
    """
    return _START + markup + _END


def deduplicate_blocks(markup: str) -> str:
    """Return `markup` with each repeated marked block defined once, as a Typst variable."""
    parts = _DELIMITER.split(markup)
    repeated = (block for block, count in Counter(parts[1::2]).items() if count > 1)
    names = {block: f"shared-{number}" for number, block in enumerate(repeated)}
    parts[1::2] = (f"#{names[block]};" if block in names else block for block in parts[1::2])
    return "".join([*(f"#let {name} = [{block}];" for block, name in names.items()), *parts])
