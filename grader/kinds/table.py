"""The `table` kind: a grid of cells, or the entries of a matrix, each marked by its own rules."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Annotated, ClassVar, Literal, Self, cast

from msgspec.structs import replace
from pydantic import Field as Described
from pydantic import model_validator

from grader.errors import InputError
from grader.kinds.base.export_rules import Gap
from grader.kinds.base.input_fields import Box, Cell, Grid, GridRow, Key, prepend_label
from grader.kinds.base.mark import FULL_CREDIT, NO_CREDIT, Mark, Verdict, make_review_mark
from grader.kinds.base.part import (
    CellMarkingContext,
    FormulaRequirement,
    MarkingContext,
    is_reordered,
)
from grader.kinds.base.schema_types import (
    BooleanField,
    FormulaField,
    Mistake,
    TemplateField,
    make_validation_error,
)
from grader.kinds.cells.layouts import MAX_COLUMNS, MAX_ROWS, CellLayout, Layout, MatrixLayout
from grader.kinds.cells.models import AnswerCell, CellField, CellForm
from grader.kinds.numeric.precision import NumericPart
from grader.maths.numeric.values import Value
from grader.maths.parsing.parser import AnswerParseError
from grader.messages import Message
from grader.text.nodes import RichText, make_literal_text
from grader.text.phrases import format_phrase
from grader.text.plain_text import format_plain_text
from grader.text.templating.template import Template

_NUMBER_KEYS = (
    "decimals",
    "significant",
    "tolerance",
    "percent",
    "form",
    "may_be_undefined",
    "follow_through",
)
_Row = Annotated[tuple[CellField, ...], Described(min_length=1, max_length=MAX_COLUMNS)]


class TablePart(NumericPart):
    """A question answered by filling in a grid."""

    notation_phrase: ClassVar[str] = "grid.table_notation"

    kind: Literal["table"]
    cells: tuple[_Row, ...] = Described((), min_length=1, max_length=MAX_ROWS)
    formula: FormulaField | None = Described(
        None, alias="answer", description="A matrix or a list, instead of `cells`."
    )
    columns: tuple[TemplateField, ...] = Described((), description="A heading for each column.")
    rows: tuple[TemplateField, ...] = Described((), description="A heading for each row.")
    corner: TemplateField | None = Described(
        None, description="What stands above the rows' headings."
    )
    percent: BooleanField = False
    form: CellForm | None = Described(None, description="How to write the numbers.")
    mistakes: tuple[Mistake, ...] = Described((), description="Wrong matrices, with `answer`.")

    @model_validator(mode="after")
    def _validate_keys(self) -> Self:
        if bool(self.cells) == bool(self.formula):
            raise make_validation_error("numbers.cells_or_answer")
        if self.mistakes and not self.formula:
            raise make_validation_error("numbers.mistakes_without_answer")
        rounding = sorted(self.model_fields_set & set(_NUMBER_KEYS[:4]))
        if self.form in ("fraction", "exact") and rounding:
            raise make_validation_error("numbers.incompatible_keys", key=rounding[0], other="form")
        if self.corner and not (self.rows and self.columns):
            raise make_validation_error("part.corner_without_headings")
        for number, row in enumerate(self.cells, start=1):
            if len(row) != len(self.cells[0]):
                raise make_validation_error(
                    "part.uneven_rows", row=number, count=len(row), expected=len(self.cells[0])
                )
        if self.cells and (error := self._find_heading_error(len(self.cells), len(self.cells[0]))):
            raise ValueError(error)
        if self.cells and not any(cell.answer for row in self.cells for cell in row):
            raise make_validation_error("part.no_answer_cell")
        return self

    def _find_heading_error(self, row_count: int, column_count: int) -> InputError | None:
        if self.columns and len(self.columns) != column_count:
            count = len(self.columns)
            return InputError("part.column_heading_count", count=count, expected=column_count)
        if self.rows and len(self.rows) != row_count:
            return InputError("part.row_heading_count", count=len(self.rows), expected=row_count)
        return None

    @cached_property
    def layout(self) -> Layout:
        keys = {key: getattr(self, key) for key in _NUMBER_KEYS}
        if self.formula:
            return MatrixLayout(self.formula, self.mistakes, keys)
        return CellLayout(self.cells, keys)

    def get_required_formulas(self) -> Sequence[FormulaRequirement]:
        return self.layout.get_required_formulas()

    def get_decimal_places(self, requirement: FormulaRequirement, context: MarkingContext) -> int:
        return self.layout.get_decimal_places(requirement, context)

    def list_prompt_templates(self) -> list[Template | None]:
        return [*super().list_prompt_templates(), self.corner, *self.columns, *self.rows]

    def evaluate_answer(self, context: MarkingContext) -> Value:
        if self.formula:
            return context.evaluate(self.formula)
        return tuple(context.evaluate(c.rules.formula) for c in self.layout.list_cells(context))

    def _format_cell_name(self, cell: AnswerCell, context: MarkingContext) -> str:
        """Return the cell's row and column, each by its heading or else by its number."""
        row_count, column_count = self.layout.get_shape(context)
        names = []
        for index, headings, size, phrase_key in (
            (cell.row, self.rows, row_count, "marking.row"),
            (cell.column, self.columns, column_count, "marking.column"),
        ):
            if headings and (heading := context.render_plain_text(headings[index])):
                names.append(heading)
            elif size > 1:
                names.append(format_phrase(context.language, phrase_key, number=index + 1))
        return " / ".join(names) or format_phrase(context.language, "marking.row", number=1)

    def _format_cell_label(self, cell: AnswerCell, context: MarkingContext) -> str:
        name = self._format_cell_name(cell, context)
        return format_phrase(context.language, "marking.cell", name=name) + " "

    def _format_hint(self, cells: Sequence[AnswerCell], context: MarkingContext) -> str:
        """Return each hint once. A number that is asked unlike most others has its cell named."""
        hints = [cast(Box, cell.part.build_field(cell.context)).hint for cell in cells]
        pairs = list(zip(cells, hints, strict=True))
        counts = Counter(hint for cell, hint in pairs if cell.is_number)
        common, named = [], []
        for cell, hint in pairs:
            if cell.is_number and hint != counts.most_common(1)[0][0]:
                named.append(self._format_cell_label(cell, context) + hint)
            elif hint:
                common.append(hint)
        return " ".join([*dict.fromkeys(common), *named])

    def build_field(self, context: MarkingContext) -> Grid:
        answer_cells = self.layout.list_cells(context)
        texts = self.layout.format_given_cells(context)
        grid = [[Cell(text, None) for text in row] for row in texts]
        for index, cell in enumerate(answer_cells):
            grid[cell.row][cell.column] = Cell(self._format_cell_name(cell, context), index)
        rows = tuple(
            GridRow(context.render_text(self.rows[index]) if self.rows else None, tuple(cells))
            for index, cells in enumerate(grid)
        )
        headings = [self.corner, *self.columns] if self.rows and self.columns else self.columns
        return Grid(
            self._format_hint(answer_cells, context),
            tuple(map(context.render_text, headings)),
            rows,
            is_matrix=bool(self.formula) and not (self.rows or self.columns),
            wide=any(cell.is_expression for cell in answer_cells),
        )

    def format_key_text(self, context: MarkingContext) -> str:
        cells = self.layout.list_cells(context)
        return "; ".join(cell.part.format_key_text(cell.context) or "" for cell in cells)

    def build_key(self, context: MarkingContext) -> Key:
        cells = self.layout.list_cells(context)
        cell_keys = [cell.part.build_key(cell.context) for cell in cells]
        # Cells share intermediate results, whose steps are printed once.
        steps = {
            step.members[:2]: step for key in cell_keys for step in key.steps if step.members[1:]
        }
        pitfalls = tuple(
            replace(pitfall, answer=f"{pitfall.answer} {name}", suffix=f" {name}")
            for cell, key in zip(cells, cell_keys, strict=True)
            for pitfall in key.pitfalls
            for name in [f"({self._format_cell_name(cell, context)})"]
        )
        cell_texts = tuple(format_plain_text(key.answer) for key in cell_keys)
        separator = format_phrase(context.language, "marking.separator")
        key = Key(
            typed="; ".join(key.typed or "" for key in cell_keys),
            answer=make_literal_text(separator.join(cell_texts)),
            steps=tuple(steps.values()),
            pitfalls=pitfalls,
            cells=cell_texts,
            typeset_cells=tuple(key.answer for key in cell_keys),
        )
        return self.layout.complete_key(key, cell_keys, context)

    def build_gaps(self, context: MarkingContext) -> tuple[Gap, ...]:
        """A platform marks every cell, or else none."""
        gaps = [cell.part.build_gaps(cell.context) for cell in self.layout.list_cells(context)]
        return tuple(gap for (gap,) in gaps) if all(gaps) else ()

    def find_rejection_reason(self, context: MarkingContext) -> Message | None:
        if reason := self.layout.find_rejection_reason(context):
            return reason
        if self.formula and (error := self._find_heading_error(*self.layout.get_shape(context))):
            raise error.with_location(self.formula.location)
        for cell in self.layout.list_cells(context):
            if cause := cell.part.find_rejection_reason(cell.context):
                return Message("rejection.in_cell", cause=cause, formula=cell.rules.formula.text)
        return None

    def find_mistake_collision(self, context: MarkingContext) -> Message | None:
        return self.layout.find_mistake_collision(context)

    def find_incompatibility(
        self, context: MarkingContext, printed_part: Self, printed_context: MarkingContext
    ) -> Message | None:
        if self._describe_cells(context) != printed_part._describe_cells(printed_context):
            return Message("rebuild.cells_changed")
        headings = self._render_headings(context), printed_part._render_headings(printed_context)
        if any(map(is_reordered, *headings)):
            return Message("rebuild.headings_reordered")
        if self._evaluate_given(context) != printed_part._evaluate_given(printed_context):
            return Message("rebuild.given_cells_changed")
        cell_lists = (
            self.layout.list_cells(context),
            printed_part.layout.list_cells(printed_context),
        )
        reasons = (
            cell.rules.number_part.find_incompatibility(
                context, printed.rules.number_part, printed_context
            )
            for cell, printed in zip(*cell_lists, strict=True)
        )
        return next(filter(None, reasons), None)

    def _describe_cells(self, context: MarkingContext) -> list[tuple[int, int, bool]]:
        cells = self.layout.list_cells(context)
        return [(cell.row, cell.column, cell.rules.number_part.percent) for cell in cells]

    def _render_headings(self, context: MarkingContext) -> list[list[str]]:
        """Return the headings of the rows, then those of the columns."""
        return [list(map(context.render_plain_text, axis)) for axis in (self.rows, self.columns)]

    def _evaluate_given(self, context: MarkingContext) -> list[Value | None]:
        """Return the given value of each cell in reading order, or None where it has none."""
        formulas = (cell.given for row in self.cells for cell in row)
        return [context.evaluate(formula) if formula else None for formula in formulas]

    def format_parsed_answer(self, answer_text: str, context: MarkingContext) -> RichText:
        cells, texts = (
            self.layout.list_cells(context),
            self.layout.split_answer(answer_text, context),
        )
        separator = format_phrase(context.language, "marking.separator")
        return make_literal_text(separator.join(map(AnswerCell.format_parsed_answer, cells, texts)))

    def mark_answer(self, answer_text: str, context: CellMarkingContext) -> Mark:
        try:
            texts = self.layout.split_answer(answer_text, context)
        except AnswerParseError as error:
            return make_review_mark(error.reason, context.language, error.detail)
        cells = self.layout.list_cells(context)
        marks = self.layout.mark_cells(cells, texts, context)
        mark = _combine_marks(marks, partial(self._render_cell_feedback, cells, marks, context))
        return self.layout.complete_mark(mark, marks, texts, context)

    def _render_cell_feedback(
        self, cells: Sequence[AnswerCell], marks: Sequence[Mark], context: MarkingContext
    ) -> RichText:
        feedback: RichText = ()
        for cell, mark in zip(cells, marks, strict=True):
            if mark.verdict is not Verdict.CORRECT:
                feedback += prepend_label(self._format_cell_label(cell, context), mark.message)
        return feedback


def _combine_marks(marks: Sequence[Mark], explain: Callable[[], RichText]) -> Mark:
    """Return the mark of a table whose cells have `marks`. Each counts for an equal share."""
    language, verdicts = marks[0].language, {mark.verdict for mark in marks}
    credit = sum((mark.credit for mark in marks), NO_CREDIT) / len(marks)
    if verdicts in ({Verdict.CORRECT}, {Verdict.BLANK}):
        return Mark(marks[0].verdict, credit, marks[0].verdict.value, language)
    mistake = next((mark.detail for mark in marks if mark.verdict is Verdict.MISTAKE), "")
    if Verdict.REVIEW in verdicts:
        verdict, credit, rule = Verdict.REVIEW, NO_CREDIT, "review_cell"
    elif verdicts <= {Verdict.CORRECT, Verdict.FOLLOW_THROUGH}:
        verdict, rule = Verdict.FOLLOW_THROUGH, "follow_through"
    elif NO_CREDIT < credit < FULL_CREDIT:
        verdict, rule = Verdict.PARTIAL, "some_cells"
    else:
        verdict, rule = (Verdict.MISTAKE, "mistake") if mistake else (Verdict.WRONG, "wrong")
    return Mark(verdict, credit, rule, language, explain, mistake)
