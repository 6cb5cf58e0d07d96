"""The input fields and answer keys that parts give to the renderers.

The class and attribute names are public: overridable templates read them.
"""

from typing import TypeAlias

from msgspec import Struct

from grader.maths.numeric.rational import Rational
from grader.text.nodes import Inline, Paragraph, RichText, Text


class Box(Struct, frozen=True):
    """A box for a short answer. `hint` states the rounding, and `suffix` is a unit or a % sign
    after the box. It is `wide` unless the answer is a single number."""

    hint: str
    suffix: str = ""
    wide: bool = False


class TableFrame(Box, frozen=True):
    """An empty sign or variation table, whose answer is one text. The headings are LaTeX, and a
    row with no heading is left out. Online, the first row takes up to `point_count` values."""

    variable: str = "x"
    sign_heading: str = ""
    variation_heading: str = ""
    point_count: int = 0

    @property
    def rows(self) -> list[tuple[str, float]]:
        """The heading of each row on paper, and its height in ems."""
        if not self.variation_heading:
            return [(self.variable, 2.6), ("", 7), (self.sign_heading, 2.6)]
        rows = [(self.variable, 2.6), (self.sign_heading, 2.6), (self.variation_heading, 7)]
        return [row for row in rows if row[0]]


class Option(Struct, frozen=True):
    """One option of a choice, with its printed letter or number."""

    label: str
    text: RichText


class Options(Struct, frozen=True):
    """Options to tick, in printed order."""

    hint: str
    options: tuple[Option, ...]
    many: bool


class Lines(Struct, frozen=True):
    """Ruled lines for a written answer."""

    count: int


class Cell(Struct, frozen=True):
    """A cell of a grid. A cell to fill in has an `index`, from 0, and `text` is its name. Any
    other cell has no index, and prints `text`."""

    text: str
    index: int | None


class GridRow(Struct, frozen=True):
    """A row of a grid. `heading` is None if the rows have no headings."""

    heading: RichText | None
    cells: tuple[Cell, ...]


class Grid(Struct, frozen=True):
    """A table to fill in. Its answer is one text: the cells in reading order, separated by ";".
    `headings` is the top row, corner included, or is empty. A grid that `is_matrix` prints between
    brackets, and a `wide` one has room for expressions."""

    hint: str
    headings: tuple[RichText, ...]
    rows: tuple[GridRow, ...]
    is_matrix: bool = False
    wide: bool = False


Field: TypeAlias = Box | Options | Lines | Grid


class Step(Struct, frozen=True):
    """One line of a worked solution in LaTeX math, which may wrap between members.

    Every member but the first starts with its relation: ("P", "= 45/55", "≈ 0,818").
    `text`, which the author wrote, and `figure` are printed under the line, which may be empty.
    """

    members: tuple[str, ...]
    note: str = ""
    figure: RichText = ()
    text: RichText = ()


class Pitfall(Struct, frozen=True):
    """A likely mistake: the printed answer that it gives, its explanation and its credit.

    If the key is typeset, `latex` has `answer` as a formula, or `drawing` has it as a table."""

    answer: str
    why: RichText
    credit: Rational
    latex: str = ""
    drawing: RichText = ()
    suffix: str = ""
    """The text that follows `latex`, such as the name of a cell."""


class Criterion(Struct, frozen=True):
    """One line of a rubric."""

    say: RichText
    points: Rational


class Key(Struct, frozen=True):
    """A part's answer: `typed` as a student would type it (None where the teacher marks by hand)
    and `answer` as the key shows it. `accepted` is a sentence giving the range of full credit.
    `cells` fill a grid, by their index, and `typeset_cells` are the same as rich text."""

    typed: str | None
    answer: RichText
    steps: tuple[Step, ...] = ()
    accepted: str = ""
    pitfalls: tuple[Pitfall, ...] = ()
    rubric: tuple[Criterion, ...] = ()
    cells: tuple[str, ...] = ()
    typeset_cells: tuple[RichText, ...] = ()


def prepend_label(label: str, text: RichText) -> RichText:
    """Return `text` with `label` at the start of its first paragraph."""
    start: tuple[Inline, ...] = (Text(label),)
    if text and isinstance(first := text[0], Paragraph):
        return (Paragraph(start + first.inlines), *text[1:])
    return (Paragraph(start), *text)
