"""The drawing of a sign or variation table, as French textbooks print it.

Lengths are in tenths of the font size, from the top left corner.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, pairwise

from grader.maths.formatting.numbers import Language
from grader.text.drawing import make_arrow, measure_label
from grader.text.function_tables.content import (
    DOUBLE_BAR,
    FALLING,
    RISING,
    UNDEFINED_GAP,
    FunctionTable,
    SignRow,
    VariationRow,
)
from grader.text.nodes import Diagram, Math, Paragraph, RichLabel, Shape
from grader.text.phrases import format_phrase
from grader.text.plain_math import format_plain_math

_PADDING = 5
_ROW_HEIGHT, _ARROW_ROW_HEIGHT = 20, 40
_MIN_HEADING_WIDTH, _MIN_COLUMN_WIDTH = 40, 62
_RULE_WEIGHT, _BAR_GAP = 0.6, 1.3
_THIN_RULE_GREY, _UNDEFINED_GREY = 55, 85
_PHRASE_NAMES = {
    "+": "positive", "-": "negative", "0": "zero", DOUBLE_BAR: "undefined",
    UNDEFINED_GAP: "undefined", RISING: "increasing", FALLING: "decreasing",
}  # fmt: skip


def _make_text(latex: str) -> Paragraph:
    return Paragraph((Math(latex.replace(r"\frac", r"\dfrac") if "^" not in latex else latex),))


def _measure_width(*texts: str) -> float:
    return max((measure_label(_make_text(text))[0] for text in texts if text), default=0)


def _measure_height(*texts: str) -> float:
    return 32 if any(r"\frac" in text for text in texts) else _ROW_HEIGHT


def _list_headings(table: FunctionTable) -> list[str]:
    rows = (*table.sign_rows, table.variation_row)
    return [table.variable, *(row.heading for row in rows if row)]


@lru_cache(maxsize=1024)
def draw_table(table: FunctionTable, language: Language) -> Diagram:
    """Return `table` with its zeros on bars, its double bars and its arrows."""
    canvas = _Canvas(table)
    top, bottom = canvas.add_row(table.variable, _measure_height(*table.points))
    for x, point in zip(canvas.xs, table.points, strict=True):
        canvas.add_label(x, (top + bottom) / 2, point)
    rules = [bottom, *map(canvas.add_sign_row, table.sign_rows)]
    content = [*table.points, *(symbol for row in table.sign_rows for symbol in row.symbols)]
    if row := table.variation_row:
        rules.append(canvas.add_variation_row(row))
        content += [*row.arrows, *(text for sides in row.values for text in sides)]
    return canvas.build_diagram(rules, " ".join(_iter_sentences(table, language)), tuple(content))


class _Canvas:
    """A table to which rows are added from the top. `xs` has the abscissa of each point."""

    def __init__(self, table: FunctionTable) -> None:
        self.height = 0.0
        self.left = max(_MIN_HEADING_WIDTH, _measure_width(*_list_headings(table)) + 2 * _PADDING)
        self.shapes: list[Shape] = []
        self.labels: list[RichLabel] = []
        values = table.variation_row.values if table.variation_row else [("",)] * len(table.points)
        # How far the texts of each point reach to its left and to its right.
        extents = [
            [
                max(
                    _measure_width(point) / 2,
                    _measure_width(side) / (2 if len(sides) == 1 else 0.9),
                )
                for side in (sides[0], sides[-1])
            ]
            for point, sides in zip(table.points, values, strict=True)
        ]
        widths = [
            max(_MIN_COLUMN_WIDTH, first[1] + second[0] + 7 * _PADDING)
            for first, second in pairwise(extents)
        ]
        start = self.left + max(extents[0][0], _PADDING) + _PADDING
        self.xs = [round(x, 1) for x in accumulate(widths, initial=start)]
        self.width = round(self.xs[-1] + max(extents[-1][1], _PADDING) + _PADDING, 1)

    def add_line(self, x1: float, y1: float, x2: float, y2: float, ink: int = 0) -> None:
        self.shapes.append(Shape((((x1, y1), (x2, y2)),), _RULE_WEIGHT, ink))

    def add_label(self, x: float, y: float, latex: str) -> None:
        if latex:
            self.labels.append(RichLabel(round(x, 1), round(y, 1), _make_text(latex)))

    def add_row(self, heading: str, height: float) -> tuple[float, float]:
        """Add a row, and return its top and its bottom."""
        top, self.height = self.height, self.height + height
        self.add_label(self.left / 2, top + height / 2, heading)
        return top, self.height

    def build_diagram(self, rules: list[float], alt: str, content: tuple[str, ...]) -> Diagram:
        """Draw the borders, with a horizontal line at each of `rules`."""
        for y in (0, *rules):
            self.add_line(0, y, self.width, y)
        for x in (0, self.left, self.width):
            self.add_line(x, 0, x, self.height)
        return Diagram(
            alt, self.width, self.height, tuple(self.shapes), tuple(self.labels), content
        )

    def add_double_bar(self, x: float, top: float, bottom: float) -> None:
        for offset in (-_BAR_GAP, _BAR_GAP):
            self.add_line(x + offset, top, x + offset, bottom)

    def shade_gap(self, index: int, top: float, bottom: float) -> None:
        left, right = self.xs[index : index + 2]
        outline = ((left, top), (right, top), (right, bottom), (left, bottom))
        self.shapes.insert(
            0, Shape((outline,), 0.1, _UNDEFINED_GREY, closed=True, fill=_UNDEFINED_GREY)
        )

    def add_sign_row(self, row: SignRow) -> float:
        top, bottom = self.add_row(row.heading, _measure_height(row.heading))
        middle = (top + bottom) / 2
        for index, (x, mark) in enumerate(zip(self.xs, row.symbols[::2], strict=True)):
            if mark == DOUBLE_BAR:
                self.add_double_bar(x, top, bottom)
                continue
            if 0 < index < len(self.xs) - 1:
                self.add_line(x, top, x, bottom, _THIN_RULE_GREY)
            self.add_label(x, middle, mark)
        for index, sign in enumerate(row.symbols[1::2]):
            if sign == UNDEFINED_GAP:
                self.shade_gap(index, top, bottom)
            else:
                self.add_label((self.xs[index] + self.xs[index + 1]) / 2, middle, sign)
        return bottom

    def add_variation_row(self, row: VariationRow) -> float:
        label_height = _measure_height(*(text for sides in row.values for text in sides))
        top, bottom = self.add_row(row.heading, _ARROW_ROW_HEIGHT + label_height)
        high, low = top + label_height / 2, bottom - label_height / 2
        levels = _compute_levels(row)
        anchors = []
        for x, sides, side_levels in zip(self.xs, row.values, levels, strict=True):
            ys = [low + (high - low) * level for level in side_levels]
            widths = [_measure_width(sides[0]), _measure_width(sides[-1])]
            if len(sides) == 1:
                self.add_label(x, ys[0], sides[0])
                widths = [width / 2 for width in widths]
            else:
                self.add_double_bar(x, top, bottom)
                self.add_label(x - widths[0] / 2 - 3, ys[0], sides[0])
                self.add_label(x + widths[1] / 2 + 3, ys[1], sides[1])
            margin = _PADDING + len(sides) - 1
            anchors.append(((x - widths[0] - margin, ys[0]), (x + widths[1] + margin, ys[1])))
        for index, arrow in enumerate(row.arrows):
            if arrow == UNDEFINED_GAP:
                self.shade_gap(index, top, bottom)
            elif arrow:
                self.shapes += make_arrow(anchors[index][1], anchors[index + 1][0])
        return bottom


def _compute_levels(row: VariationRow) -> list[tuple[float, float]]:
    """Return the heights, from 0 to 1, on the left and on the right of each point. Arrows that
    go the same way through a value share one slope."""
    starts, ends = [0.5] * len(row.arrows), [0.5] * len(row.arrows)
    first = 0
    for last, arrow in enumerate(row.arrows):
        if row.arrows[last + 1 : last + 2] == (arrow,) and len(row.values[last + 1]) == 1:
            continue
        for index in range(first, last + 1) if arrow in (RISING, FALLING) else ():
            start, end = ((index - first + step) / (last + 1 - first) for step in (0, 1))
            starts[index], ends[index] = (start, end) if arrow == RISING else (1 - start, 1 - end)
        first = last + 1
    levels = list(zip([starts[0], *ends], [*starts, ends[-1]], strict=True))
    for index, (left, right) in enumerate(levels):
        if len(row.values[index]) == 1:
            has_arrow_before = index > 0 and row.arrows[index - 1] in (RISING, FALLING)
            levels[index] = (left, left) if has_arrow_before else (right, right)
    return levels


def _iter_sentences(table: FunctionTable, language: Language) -> Iterator[str]:
    """Yield the alternative text: the table's title, then one sentence for each row."""

    def format_alt(name: str, **values: str) -> str:
        return format_phrase(language, f"analysis.alt_{name}", **values)

    def describe_row(heading: str, marks: list[str], gaps: tuple[str, ...]) -> str:
        clauses = []
        for index, (point, mark) in enumerate(zip(points, marks, strict=True)):
            clauses += [format_alt("point", state=mark, point=point)] if mark else []
            if index < len(gaps) and gaps[index]:
                state = format_alt(_PHRASE_NAMES[gaps[index]])
                clauses.append(format_alt("gap", state=state, start=point, end=points[index + 1]))
        return format_alt("row", heading=format_plain_math(heading), clauses=", ".join(clauses))

    points = [format_plain_math(point) if point else "?" for point in table.points]
    yield format_alt("variation_table" if table.variation_row else "sign_table")
    for row in table.sign_rows:
        marks = [mark and format_alt(_PHRASE_NAMES[mark]) for mark in row.symbols[::2]]
        yield describe_row(row.heading, marks, row.symbols[1::2])
    if variations := table.variation_row:
        texts = [[format_plain_math(side) for side in sides if side] for sides in variations.values]
        marks = [
            " ".join(each)
            if len(sides) == 1
            else format_alt("limits", limits=" / ".join(each))
            if each
            else format_alt("undefined")
            for sides, each in zip(variations.values, texts, strict=True)
        ]
        yield describe_row(variations.heading, marks, variations.arrows)
