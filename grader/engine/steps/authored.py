"""The steps that an exercise file writes itself, in a part's `steps` key."""

from collections.abc import Iterator

from grader.kinds.base.input_fields import Step
from grader.text.nodes import Math, Paragraph, RichText, Text


def iter_authored_steps(text: RichText) -> Iterator[Step]:
    """Yield a step for each block of `text`. Formulas without prose get one line each."""
    for block in text:
        inlines = block.inlines if isinstance(block, Paragraph) else ()
        visible = [item for item in inlines if not isinstance(item, Text) or item.text.strip()]
        formulas = [item for item in visible if isinstance(item, Math)]
        if formulas and formulas == visible:
            yield from (Step((formula.latex,)) for formula in formulas)
        else:
            yield Step((), text=(block,))
