"""The cells of a sign or variation table, as LaTeX or as a student would type them."""

import re
from collections.abc import Sequence
from itertools import chain

from msgspec import Struct

from grader.maths.formatting.expressions import format_expression, format_name_latex
from grader.maths.formatting.numbers import Language, Style
from grader.maths.formatting.sets import format_bound, has_exact_form
from grader.maths.nodes import Node
from grader.maths.numeric.extended import Infinity
from grader.maths.sets.real_sets import Bound, get_position
from grader.maths.sets.signs import SignChart, find_variable, list_factor_rows
from grader.maths.sets.variations import PointValues, Variations
from grader.messages import Message

MAX_POINTS = 10
DOUBLE_BAR, UNDEFINED_GAP, RISING, FALLING = "‖", "▨", "↗", "↘"
ARROWS_BY_SIGN = {"+": RISING, "-": FALLING, UNDEFINED_GAP: UNDEFINED_GAP}
_GAP_SYMBOLS = {1: "+", -1: "-", 0: "0", None: UNDEFINED_GAP}
_TYPED_SYMBOLS = str.maketrans({DOUBLE_BAR: "||", UNDEFINED_GAP: "#"})


class SignRow(Struct, frozen=True):
    """`symbols` alternates between the mark under a point, if any, and the sign after it."""

    heading: str
    symbols: tuple[str, ...]


class VariationRow(Struct, frozen=True):
    """Under each point, `values` has one text, or one for each side of a double bar."""

    heading: str
    arrows: tuple[str, ...]
    values: tuple[tuple[str, ...], ...]


class FunctionTable(Struct, frozen=True):
    """A table whose first row lists `points`, the notable values of `variable`."""

    variable: str
    points: tuple[str, ...]
    sign_rows: tuple[SignRow, ...]
    variation_row: VariationRow | None = None


def find_table_defect(chart: SignChart) -> Message | None:
    """Return why `chart` cannot be drawn as a table, or None."""
    if len(chart.points) < 2 or 0 in chart.signs[1::2]:
        return Message("sets.no_table")
    if len(chart.points) > MAX_POINTS:
        return Message("sets.many_points", limit=MAX_POINTS)
    return None


def list_sign_symbols(chart: SignChart) -> tuple[str, ...]:
    symbols = [_GAP_SYMBOLS[sign] for sign in chart.signs]
    for index, (point, sign) in enumerate(zip(chart.points, chart.signs[::2], strict=True)):
        is_forbidden = sign is None and not isinstance(point, Infinity)
        symbols[2 * index] = DOUBLE_BAR if is_forbidden else "0" if sign == 0 else ""
    return tuple(symbols)


def format_function_name(label: str, variable: str) -> str:
    """Return the name in `label`, without its argument. A function with no label is f."""
    argument = rf"(?:\\left)?\( *{re.escape(format_name_latex(variable))} *(?:\\right)?\) *$"
    return re.sub(argument, "", label) or "f"


def format_heading(label: str, variable: str) -> str:
    """Return `label` with its argument, as in f(x), or "" if there is no label."""
    if label in ("", argument := format_name_latex(variable)):
        return ""
    return f"{format_function_name(label, variable)}({argument})"


def _format_cell(bound: Bound, language: Language, style: Style, decimals: int | None) -> str:
    """Return `bound`, after ≈ in LaTeX if it is rounded."""
    text = format_bound(bound, language, style, decimals)
    is_exact = has_exact_form(bound) if decimals is None else _is_printed_exactly(bound, decimals)
    return text if is_exact or style != "latex" else rf"\approx {text}"


def _is_printed_exactly(bound: Bound, decimals: int) -> bool:
    return isinstance(bound, Infinity) or (get_position(bound)[1] * 10**decimals).q == 1


def build_factor_rows(tree: Node, chart: SignChart, language: Language) -> list[SignRow]:
    return [
        SignRow(
            format_expression(factor, language, "latex"),
            list_sign_symbols(SignChart(chart.points, signs)),
        )
        for factor, signs in list_factor_rows(tree, chart)
    ]


def build_sign_table(
    tree: Node,
    chart: SignChart,
    label: str,
    language: Language,
    decimals: int | None = None,
    style: Style = "latex",
    *,
    shows_factors: bool = True,
) -> FunctionTable:
    """Return the table of `tree`, whose last row is headed by `label` or else by its formula."""
    name = find_variable(tree) or "x"
    rows = build_factor_rows(tree, chart, language) if shows_factors and style == "latex" else []
    heading = format_heading(label, name) or format_expression(tree, language, "latex")
    return FunctionTable(
        format_name_latex(name),
        tuple(_format_cell(point, language, style, decimals) for point in chart.points),
        (*rows, SignRow(heading, list_sign_symbols(chart))),
    )


class VariationStyle(Struct, frozen=True):
    """What a variation table shows. `function_name` is LaTeX, and `variable` is a name."""

    function_name: str
    variable: str
    language: Language
    decimals: int | None
    has_derivative_row: bool
    has_limits: bool

    @property
    def derivative_heading(self) -> str:
        return f"{self.function_name}'({format_name_latex(self.variable)})"

    def build_empty_table(self) -> FunctionTable:
        return self.build_table(Variations(SignChart((), ()), ()))

    def build_table(self, variations: Variations, style: Style = "latex") -> FunctionTable:
        points, symbols = variations.chart.points, list_sign_symbols(variations.chart)
        arrows = tuple(ARROWS_BY_SIGN.get(symbol, "") for symbol in symbols[1::2])
        values = tuple(
            self._format_values(point, each, style)
            for point, each in zip(points, variations.values, strict=True)
        )
        return FunctionTable(
            format_name_latex(self.variable),
            tuple(_format_cell(point, self.language, style, self.decimals) for point in points),
            (SignRow(self.derivative_heading, symbols),) if self.has_derivative_row else (),
            VariationRow(self.function_name, arrows, values),
        )

    def _format_values(self, point: Bound, values: PointValues, style: Style) -> tuple[str, ...]:
        left, right = (
            _format_cell(side, self.language, style, self.decimals)
            if side is not None and (values.is_defined or self.has_limits)
            else ""
            for side in (values.left, values.right)
        )
        return (
            (left or right,) if values.is_defined or isinstance(point, Infinity) else (left, right)
        )


def format_typed_table(table: FunctionTable) -> str:
    """Return `table` on one line, without the rows of factors."""
    rows: list[Sequence[str]] = [table.points, *(row.symbols for row in table.sign_rows[-1:])]
    if row := table.variation_row:
        values = [f" {DOUBLE_BAR} ".join(sides).strip() for sides in row.values]
        rows.append([*chain(*zip(values, row.arrows, strict=False)), values[-1]])
    return " | ".join("; ".join(filter(None, cells)) for cells in rows).translate(_TYPED_SYMBOLS)
