"""A cell in an exercise file, and the part that marks it on a variant."""

from functools import cached_property
from typing import Annotated, Any, Literal, Self, get_args

from msgspec import Struct
from pydantic import BeforeValidator, model_validator
from pydantic import Field as Described

from grader.kinds.base.mark import NO_CREDIT, Mark, Verdict
from grader.kinds.base.part import MarkingContext, Part
from grader.kinds.base.schema_types import (
    BooleanField,
    FormulaField,
    LocatedString,
    Mistake,
    SchemaModel,
    make_located_string,
    make_validation_error,
)
from grader.kinds.cells.words import SIGNS, SignCell, WordCell
from grader.kinds.expression import ExpressionPart
from grader.kinds.number import NumberPart
from grader.maths.numeric.values import Expression
from grader.maths.parsing.formula import Formula
from grader.maths.parsing.parser import AnswerParseError
from grader.maths.symbolic.forms import Form
from grader.text.normalization import is_blank, strip_invisible
from grader.text.plain_text import format_plain_text

CellForm = Literal["decimal", "fraction", "exact"]
_ROUNDING_KEYS = ("decimals", "significant", "tolerance", "percent")


class CellModel(SchemaModel):
    """A cell in the exercise file: one to fill in, one with a given value, or an empty one."""

    answer: FormulaField | None = None
    given: FormulaField | None = Described(None, description="A value that the table shows.")
    kind: Literal["expression", "sign"] | None = Described(
        None, description="By default, the value of `answer` decides."
    )
    form: Literal[CellForm, Form] | None = Described(None, description="How to write this cell.")
    decimals: int | None = Described(None, ge=0, le=15, description="Instead of the table's.")
    percent: BooleanField = False
    mistakes: tuple[Mistake, ...] = ()

    @model_validator(mode="after")
    def _validate_keys(self) -> Self:
        if self.answer and self.given:
            raise make_validation_error("part.cell_asked_and_given")
        allowed = {"answer", "given"} | ({"kind", "mistakes"} if self.answer else set())
        if self.answer and self.kind != "sign":
            allowed |= {"form"} if not self.kind or self.form in get_args(Form) else set()
            if not self.kind and self.form in (None, "decimal"):
                allowed |= {"decimals", "percent"}
        if keys := sorted(self.model_fields_set - allowed):
            raise make_validation_error("numbers.cell_key", key=keys[0])
        return self


def _expand_cell_shorthand(data: object) -> object:
    """Expand a scalar to `{answer: scalar}`, or to an empty cell if it is blank."""
    if not isinstance(data, LocatedString):
        return data
    if data.strip() in SIGNS:
        return {"answer": make_located_string(f'"{data.strip()}"', data.location)}
    return {"answer": data} if data.strip() else {}


CellField = Annotated[
    CellModel,
    BeforeValidator(_expand_cell_shorthand, json_schema_input_type=CellModel | str | float),
]


class _ExpressionCell(ExpressionPart):
    """The table requires one formula for each cell, so there is none with unsimplified roots."""

    @cached_property
    def unsimplified_formula(self) -> Formula:
        return self.formula


class CellRules:
    """The parts that may mark `cell`, whose formula is `formula`. `table_keys` are the keys that
    the table gives to its numbers."""

    def __init__(self, formula: Formula, cell: CellModel, table_keys: dict[str, Any]) -> None:
        self.formula, self.kind = formula, cell.kind
        if cell.form in get_args(Form):
            self.kind = "expression"
        keys = dict(table_keys)
        if self.kind is None and cell.model_fields_set & {"form", "decimals", "percent"}:
            keys = {key: keys[key] for key in keys if key not in (*_ROUNDING_KEYS, "form")}
            keys |= {"form": cell.form, "decimals": cell.decimals, "percent": cell.percent}
        self.number_part = NumberPart.model_construct(
            formula=formula, mistakes=cell.mistakes, **keys
        )
        self._keys: dict[str, Any] = {"formula": formula, "follow_through": keys["follow_through"]}
        self._expression_form = cell.form if self.kind == "expression" else None

    @cached_property
    def expression_part(self) -> Part:
        form = self._expression_form
        return _ExpressionCell.model_construct(kind="expression", form=form, **self._keys)

    def select_part(self, context: MarkingContext) -> Part:
        """Return the part that suits the cell's `kind`, or else its value on the variant."""
        value = None if self.kind else context.evaluate(self.formula)
        if self.kind == "expression" or isinstance(value, Expression):
            return self.expression_part
        if self.kind == "sign" or (isinstance(value, str) and (value in SIGNS or value == "0")):
            return SignCell.model_construct(**self._keys)
        return (
            WordCell.model_construct(**self._keys) if isinstance(value, str) else self.number_part
        )


class AnswerCell(Struct, frozen=True):
    """A cell to fill in on one variant, which `part` marks in `context`."""

    row: int
    column: int
    rules: CellRules
    part: Part
    context: MarkingContext

    @property
    def is_number(self) -> bool:
        return self.part is self.rules.number_part

    @property
    def is_expression(self) -> bool:
        return isinstance(self.part, ExpressionPart)

    def is_blank(self, text: str) -> bool:
        """Return whether `text` is no answer. In a cell for a sign, a dash is one."""
        return not strip_invisible(text) if isinstance(self.part, SignCell) else is_blank(text)

    def _select_reading_part(self, text: str) -> Part:
        """Return the part that can parse `text`. An expression that is constant on this variant
        must not be told from the others by what its cell accepts."""
        rules = self.rules
        if self.context.variables and not isinstance(self.part, WordCell):
            for part in (rules.number_part, rules.expression_part):
                try:
                    part.format_parsed_answer(text, self.context)
                except AnswerParseError:
                    continue
                return part
        return self.part

    def format_parsed_answer(self, text: str) -> str:
        if self.is_blank(text):
            return "…"
        part = self._select_reading_part(text)
        return format_plain_text(part.format_parsed_answer(text, self.context))

    def mark_answer(self, text: str, context: Any) -> Mark:
        """Mark `text` in `context`, which may add the other cells to the earlier answers."""
        if self.is_blank(text):
            return Mark(Verdict.BLANK, NO_CREDIT, "blank", context.language)
        mark = self.part.mark_answer(text, context)
        if mark.verdict is Verdict.REVIEW and self.is_number:
            return self._select_reading_part(text).mark_answer(text, context)
        return mark
