"""The filters and tests of every page template.

Their names are public: teachers' templates use them, as `docs/templates.md` describes.
"""

import json
import re
from base64 import b64encode
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from msgspec import Struct

from grader.documents.line_breaking import split_members
from grader.documents.plots.geometry import draw_plot
from grader.documents.shared_blocks import deduplicate_blocks, mark_shared_block
from grader.documents.size_estimates import (
    estimate_formula_width,
    is_brief,
    is_rigid,
    is_short_line,
)
from grader.documents.table_layout import measure_grid, split_grid, split_table
from grader.documents.view_models import Paper
from grader.kinds.base import input_fields
from grader.text import nodes
from grader.text.plain_text import format_plain_text

# A chunk ends after 18 characters in which no word starts, since a line could not break there.
_WRAPPABLE_CHUNK = re.compile(r".*?(?:(?! \w).){18}|.+", re.DOTALL)


class Markup(str):
    """A string that templates print without escaping. Concatenation gives a plain `str`."""


def make_instance_test(class_: type) -> Callable[[object], bool]:
    """Return a template test that is true for the instances of `class_`."""
    return lambda value: isinstance(value, class_)


def _memoize_macro(macro: Callable[..., str]) -> Callable[..., str]:
    """Return `macro` with a cache for the calls whose first argument is immutable."""
    cached_macro = lru_cache(4096)(macro)

    def call_macro(*args: Any, **kwargs: Any) -> str:
        is_immutable = bool(args) and isinstance(args[0], (tuple, Struct))
        return (cached_macro if is_immutable else macro)(*args, **kwargs)

    return call_macro


def _format_outlines(
    outlines: tuple[nodes.Outline, ...], move: str, line: str, close: str
) -> Markup:
    """Return the path data of `outlines`. `move` and `line` have a %g for each coordinate."""
    paths = (
        move % start + "".join(line % point for point in points) + close
        for start, *points in outlines
    )
    return Markup("".join(paths))


def _encode_base64(data: bytes) -> Markup:
    return Markup(b64encode(data).decode())


def _has_answer_box(paper: Paper) -> bool:
    return any(isinstance(question.field, input_fields.Box) for question in paper.questions)


FILTERS: dict[str, Callable[..., object]] = {
    "base64": _encode_base64,
    "breadth": estimate_formula_width,
    "breakable": split_members,
    "drawing": draw_plot,
    "gathered": deduplicate_blocks,
    "grid_segments": split_grid,
    "grid_width": measure_grid,
    "json": json.dumps,
    "memoize": _memoize_macro,
    "pieces": _WRAPPABLE_CHUNK.findall,
    "plain": format_plain_text,
    "safe": Markup,
    "shared": mark_shared_block,
    "traced": _format_outlines,
    "wrapped": split_table,
}
TESTS: dict[str, Callable[[Any], bool]] = {
    "boxed": _has_answer_box,
    "brief": is_brief,
    "short_line": is_short_line,
    "rigid": is_rigid,
    # Inline nodes
    "Code": make_instance_test(nodes.Code),
    "LineBreak": make_instance_test(nodes.LineBreak),
    "Math": make_instance_test(nodes.Math),
    "Styled": make_instance_test(nodes.Styled),
    "Text": make_instance_test(nodes.Text),
    # Block nodes
    "CodeBlock": make_instance_test(nodes.CodeBlock),
    "DataTable": make_instance_test(nodes.DataTable),
    "Image": make_instance_test(nodes.Image),
    "Listing": make_instance_test(nodes.Listing),
    "Paragraph": make_instance_test(nodes.Paragraph),
    "Plot": lambda block: isinstance(block, nodes.Plot | nodes.Diagram),
    "Table": make_instance_test(nodes.Table),
    # Input fields
    "Box": make_instance_test(input_fields.Box),
    "Grid": make_instance_test(input_fields.Grid),
    "Lines": make_instance_test(input_fields.Lines),
    "TableFrame": make_instance_test(input_fields.TableFrame),
    "Options": make_instance_test(input_fields.Options),
}
