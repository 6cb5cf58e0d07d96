"""Tables of drawn values."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from grader.kinds.base.schema_types import BooleanField, SchemaModel, TemplateField
from grader.maths.formatting.numbers import Language
from grader.maths.numeric.extended import Complex, Infinity
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import Undefined, Value, approximate, require_number
from grader.spec.figures.base import DecimalsField, FigureModel, ValuesField
from grader.spec.figures.builder import Evaluator, FigureBuilder, FigureScope
from grader.text.nodes import Block, DataTable, Math, Paragraph, Table, Text
from grader.text.templating.slot_values import format_exact_number, format_fixed_number
from grader.text.typography import apply_typography

_MAX_COLUMN_LENGTH = 20


class RowModel(SchemaModel):
    """The values of one row of a table."""

    values: ValuesField = Field(alias="is")
    decimals: DecimalsField | None = None


class TableModel(FigureModel):
    """A table of values."""

    table: dict[
        TemplateField,
        Annotated[
            RowModel, BeforeValidator(lambda row: row if isinstance(row, dict) else {"is": row})
        ],
    ] = Field(min_length=1, max_length=20, description="Each row's label, and its values.")
    decimals: DecimalsField | None = Field(
        None, description="For rows that are not all whole numbers."
    )
    vertical: BooleanField = Field(False, description="Prints columns instead of rows.")

    def resolve_figure(self, builder: FigureBuilder) -> Evaluator[Block]:
        resolved_rows = [
            (builder.resolve_text(label), builder.resolve_values(row.values, allow_words=True), row)
            for label, row in self.table.items()
        ]

        def evaluate_table(scope: FigureScope) -> DataTable | Table:
            rows = []
            for evaluate_label, evaluate_values, row in resolved_rows:
                values, decimal_places = evaluate_values(scope), row.decimals
                if decimal_places is None and not all(map(_needs_no_decimals, values)):
                    decimal_places = self.decimals
                cells = (_format_cell(value, decimal_places, builder.language) for value in values)
                rows.append((evaluate_label(scope), *cells))
            length = max(map(len, rows))
            padded = tuple(row + (Paragraph(()),) * (length - len(row)) for row in rows)
            if self.vertical and length - 1 <= _MAX_COLUMN_LENGTH:
                return Table(tuple(zip(*padded, strict=True)), tuple("center" for _ in padded))
            return DataTable(padded)

        return evaluate_table


def _format_cell(value: Value, decimal_places: int | None, language: Language) -> Paragraph:
    if isinstance(value, str):
        return Paragraph((Text(apply_typography(value, language)),))
    if isinstance(value, Undefined | Infinity | Complex):
        number = format_exact_number(value, language)
    elif decimal_places is None:
        number = format_exact_number(require_number(value), language)
    else:
        number = format_fixed_number(approximate(value), decimal_places, language)
    return Paragraph((Math(number.latex) if number.needs_math else Text(number.text),))


def _needs_no_decimals(value: Value) -> bool:
    if isinstance(value, Rational):
        return value.denominator == 1
    return isinstance(value, str | bool | Undefined)
