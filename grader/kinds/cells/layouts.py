"""Where the cells of a table come from: a formula each, or the entries of one matrix."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import product
from typing import Any, cast

from msgspec.structs import replace

from grader.errors import InputError
from grader.kinds.base.input_fields import Key, Pitfall
from grader.kinds.base.mark import Mark, Verdict
from grader.kinds.base.part import (
    CellMarkingContext,
    EvaluatedMistake,
    FormulaRequirement,
    MarkingContext,
    StepMember,
)
from grader.kinds.base.schema_types import Mistake
from grader.kinds.cells.matrix import EntryContext, Rows, get_rows, replace_entries, split_matrix
from grader.kinds.cells.models import AnswerCell, CellModel, CellRules
from grader.kinds.cells.words import SignCell
from grader.kinds.numeric.precision import Precision
from grader.kinds.numeric.scalars import format_key_value
from grader.kinds.numeric.tolerance import MAX_DECIMAL_PLACES
from grader.kinds.parsing.table_cells import split_table_cells
from grader.maths.formatting.expressions import format_value_latex
from grader.maths.formatting.numbers import Language
from grader.maths.numeric.irrationals import Real
from grader.maths.numeric.rounding import count_exact_decimals
from grader.maths.numeric.values import UNDEFINED, Value, approximate
from grader.maths.parsing.formula import Formula
from grader.messages import Message
from grader.text.nodes import Math, Paragraph
from grader.text.phrases import format_phrase

MAX_COLUMNS = 12
MAX_ROWS = 20
_GIVEN_DECIMAL_PLACES = 6
_MIN_ROUNDED_DECIMAL_PLACES = 3


class Layout(ABC):
    """Lists, splits and marks the cells to fill in, always in reading order."""

    @abstractmethod
    def get_required_formulas(self) -> Sequence[FormulaRequirement]: ...

    @abstractmethod
    def get_decimal_places(
        self, requirement: FormulaRequirement, context: MarkingContext
    ) -> int: ...

    @abstractmethod
    def get_shape(self, context: MarkingContext) -> tuple[int, int]:
        """Return the numbers of rows and of columns."""

    @abstractmethod
    def list_cells(self, context: MarkingContext) -> list[AnswerCell]: ...

    @abstractmethod
    def format_given_cells(self, context: MarkingContext) -> list[list[str]]:
        """Return the text of every cell, by row. It is empty unless the cell is given."""

    @abstractmethod
    def find_rejection_reason(self, context: MarkingContext) -> Message | None: ...

    @abstractmethod
    def find_mistake_collision(self, context: MarkingContext) -> Message | None: ...

    def complete_key(self, key: Key, cell_keys: Sequence[Key], context: MarkingContext) -> Key:
        """Return `key`, which joins `cell_keys`, with what concerns the table as a whole."""
        return key

    @abstractmethod
    def split_answer(self, answer_text: str, context: MarkingContext) -> list[str]: ...

    def mark_cells(
        self, cells: Sequence[AnswerCell], texts: Sequence[str], context: CellMarkingContext
    ) -> list[Mark]:
        return [c.mark_answer(text, c.context) for c, text in zip(cells, texts, strict=True)]

    @abstractmethod
    def complete_mark(
        self, mark: Mark, marks: Sequence[Mark], texts: Sequence[str], context: MarkingContext
    ) -> Mark:
        """Return `mark`, which combines `marks`, with what later parts follow through from."""


class CellLayout(Layout):
    """The table's `cells`. `table_keys` are the keys that the table gives to its numbers."""

    def __init__(self, rows: Sequence[Sequence[CellModel]], table_keys: dict[str, Any]) -> None:
        self.rows, self.table_keys = rows, table_keys
        self.positions = [
            (row, column, CellRules(cell.answer, cell, table_keys))
            for row, cells in enumerate(rows)
            for column, cell in enumerate(cells)
            if cell.answer
        ]
        self.rules = {rules.formula: rules for _, _, rules in self.positions}
        self.given_formulas = [cell.given for row in rows for cell in row if cell.given]
        self.answer_counts_by_row = list(Counter(row for row, _, _ in self.positions).values())

    def get_required_formulas(self) -> Sequence[FormulaRequirement]:
        return [
            *(rules.number_part.get_required_formulas()[0] for rules in self.rules.values()),
            *map(FormulaRequirement, self.given_formulas),
        ]

    def get_decimal_places(self, requirement: FormulaRequirement, context: MarkingContext) -> int:
        """Treat an integer cell as exact, so that a total of counts must add up exactly."""
        rules, value = self.rules[requirement.formula], context.evaluate(requirement.formula)
        part = rules.number_part
        if rules.kind or part.form in ("fraction", "exact"):
            return MAX_DECIMAL_PLACES
        if value is not UNDEFINED and not isinstance(value, Real | bool):
            return MAX_DECIMAL_PLACES
        number = value if value is UNDEFINED else approximate(value)
        accuracy = part.precision.get_accuracy(number)
        is_count = number is not UNDEFINED and number.q == 1 and not part.percent
        return MAX_DECIMAL_PLACES if accuracy.is_exact or is_count else accuracy.decimal_places

    def get_shape(self, context: MarkingContext) -> tuple[int, int]:
        return len(self.rows), len(self.rows[0])

    def list_cells(self, context: MarkingContext) -> list[AnswerCell]:
        return [
            AnswerCell(row, column, rules, rules.select_part(context), context)
            for row, column, rules in self.positions
        ]

    def format_given_cells(self, context: MarkingContext) -> list[list[str]]:
        return [
            [
                self._format_given(context.evaluate(cell.given), context.language)
                if cell.given
                else ""
                for cell in row
            ]
            for row in self.rows
        ]

    def _format_given(self, value: Value, language: Language) -> str:
        """Format a given value, rounding it only if it has no short exact decimal form."""
        keys = self.table_keys
        if isinstance(value, str):
            return value
        is_rounded = isinstance(value, Real | bool) and keys["form"] not in ("fraction", "exact")
        if value is not UNDEFINED and not is_rounded:
            return format_key_value(value, language, "text")
        number = value if value is UNDEFINED else approximate(value)
        if number is UNDEFINED or count_exact_decimals(number, _GIVEN_DECIMAL_PLACES) is not None:
            return Precision(percent=keys["percent"]).format_value(
                number, _GIVEN_DECIMAL_PLACES, language
            )
        precision = Precision(
            keys["decimals"], keys["significant"], keys["tolerance"], keys["percent"]
        )
        decimal_places = precision.get_accuracy(number).decimal_places
        return precision.format_value(
            number, max(decimal_places, _MIN_ROUNDED_DECIMAL_PLACES), language
        )

    def find_rejection_reason(self, context: MarkingContext) -> Message | None:
        for formula in self.given_formulas:
            if context.evaluate(formula) is UNDEFINED and not self.table_keys["may_be_undefined"]:
                return Message("rejection.undefined_given_cell", formula=formula.text)
        rules = self.positions[0][2]
        if len(self.positions) == 1 and isinstance(rules.select_part(context), SignCell):
            # An answer that is only a dash counts as blank.
            raise InputError("numbers.lone_sign", rules.formula.location)
        return None

    def find_mistake_collision(self, context: MarkingContext) -> Message | None:
        cells = self.list_cells(context)
        return next(filter(None, (c.part.find_mistake_collision(context) for c in cells)), None)

    def split_answer(self, answer_text: str, context: MarkingContext) -> list[str]:
        return split_table_cells(answer_text, self.answer_counts_by_row)

    def mark_cells(
        self, cells: Sequence[AnswerCell], texts: Sequence[str], context: CellMarkingContext
    ) -> list[Mark]:
        """Mark each cell, following through from the others. A total may precede its terms, so
        the cells are marked repeatedly until no verdict changes."""
        marks = super().mark_cells(cells, texts, context)
        for _ in cells:
            incorrect = [i for i, mark in enumerate(marks) if mark.verdict is not Verdict.CORRECT]
            if not incorrect:
                break
            cell_context = context.with_cell_marks(dict(zip(self.rules, marks, strict=True)))
            verdicts = [mark.verdict for mark in marks]
            for index in incorrect:
                # A formula may fail on a student's value, which then earns nothing more.
                with suppress(InputError):
                    marks[index] = cells[index].mark_answer(texts[index], cell_context)
            if verdicts == [mark.verdict for mark in marks]:
                break
        return marks

    def complete_mark(
        self, mark: Mark, marks: Sequence[Mark], texts: Sequence[str], context: MarkingContext
    ) -> Mark:
        return replace(mark, cell_marks=tuple(zip(self.rules, marks, strict=True)))


class MatrixLayout(Layout):
    """The table's `answer`, whose size may depend on the variant."""

    def __init__(
        self, formula: Formula, mistakes: tuple[Mistake, ...], table_keys: dict[str, Any]
    ) -> None:
        self.formula = formula
        self.rules = CellRules(formula, CellModel.model_construct(mistakes=mistakes), table_keys)
        self.precision = self.rules.number_part.precision
        self.is_exact = table_keys["form"] in ("fraction", "exact")

    def get_required_formulas(self) -> Sequence[FormulaRequirement]:
        return self.rules.number_part.get_required_formulas()

    def get_decimal_places(self, requirement: FormulaRequirement, context: MarkingContext) -> int:
        return self.precision.decimal_places

    def _get_rows(self, context: MarkingContext) -> Rows:
        rows = get_rows(context.evaluate(self.formula))
        if rows is None or len(rows) > MAX_ROWS or len(rows[0]) > MAX_COLUMNS:
            location = self.formula.location
            raise InputError("numbers.not_matrix", location, rows=MAX_ROWS, columns=MAX_COLUMNS)
        return rows

    def get_shape(self, context: MarkingContext) -> tuple[int, int]:
        rows = self._get_rows(context)
        return len(rows), len(rows[0])

    def list_cells(
        self, context: MarkingContext, fixed_value: Value | None = None
    ) -> list[AnswerCell]:
        cells = []
        for row, column in product(*map(range, self.get_shape(context))):
            entry_context = cast(MarkingContext, EntryContext(context, row, column, fixed_value))
            part = self.rules.select_part(entry_context)
            cells.append(AnswerCell(row, column, self.rules, part, entry_context))
        return cells

    def format_given_cells(self, context: MarkingContext) -> list[list[str]]:
        return [[""] * len(row) for row in self._get_rows(context)]

    def find_rejection_reason(self, context: MarkingContext) -> Message | None:
        is_undefined = context.evaluate(self.formula) is UNDEFINED
        return Message("rejection.undefined_answer") if is_undefined else None

    def _iter_mistakes(
        self, context: MarkingContext
    ) -> Iterator[tuple[EvaluatedMistake, Sequence[Sequence[Value]], list[AnswerCell]]]:
        """Yield each listed mistake of the key's shape, its rows, and cells that expect it."""
        for mistake in context.iter_mistakes(self.formula, self.precision.decimal_places):
            rows = get_rows(value := next(mistake.accepted_values))
            if rows and (len(rows), len(rows[0])) == self.get_shape(context):
                yield mistake, rows, self.list_cells(context, value)

    def find_mistake_collision(self, context: MarkingContext) -> Message | None:
        for mistake, _, cells in self._iter_mistakes(context):
            if _accepts_all(self.list_cells(context), _list_key_texts(cells)):
                return Message("rejection.mistake_collision", mistake=mistake.text)
        return None

    def complete_key(self, key: Key, cell_keys: Sequence[Key], context: MarkingContext) -> Key:
        value, language = context.evaluate(self.formula), context.language
        rows = [[self._print_entry(e, language) for e in row] for row in self._get_rows(context)]
        latex = self._format_latex(self._get_rows(context), language)
        printed_value = replace_entries(value, [entry.value for row in rows for entry in row])
        result = StepMember(latex, value if printed_value == value else printed_value)
        separator, pitfalls = format_phrase(language, "marking.separator"), []
        for mistake, mistake_rows, cells in self._iter_mistakes(context):
            if not _accepts_all(self.list_cells(context), texts := _list_key_texts(cells)):
                lines = (separator.join(line) for line in _group_rows(texts, len(rows[0])))
                text = f"({' | '.join(lines)})"
                matrix = self._format_latex(mistake_rows, language)
                pitfalls.append(Pitfall(text, mistake.render_explanation(), mistake.credit, matrix))
        return replace(
            key,
            answer=(Paragraph((Math(latex),)),),
            steps=context.build_steps(self.formula, self.precision.decimal_places, [result]),
            pitfalls=tuple(pitfalls),
        )

    def _format_latex(self, rows: Sequence[Sequence[Value]], language: Language) -> str:
        lines = (" & ".join(self._print_entry(x, language).latex for x in row) for row in rows)
        return r"\begin{pmatrix} " + r" \\ ".join(lines) + r" \end{pmatrix}"

    def _print_entry(self, value: Value, language: Language) -> StepMember:
        if not isinstance(value, Real):
            return StepMember(format_value_latex(value, language), value)
        if self.is_exact:
            return StepMember(format_key_value(value, language, "latex"), value)
        decimal_places = self.precision.get_accuracy(number := approximate(value)).decimal_places
        latex = self.precision.format_value(number, decimal_places, language, "latex")
        return StepMember(latex, self.precision.round_as_printed(number, decimal_places))

    def split_answer(self, answer_text: str, context: MarkingContext) -> list[str]:
        return split_matrix(answer_text, *self.get_shape(context))

    def complete_mark(
        self, mark: Mark, marks: Sequence[Mark], texts: Sequence[str], context: MarkingContext
    ) -> Mark:
        if mark.verdict in (Verdict.PARTIAL, Verdict.WRONG):
            for mistake, _, cells in self._iter_mistakes(context):
                if _accepts_all(cells, texts):
                    credit, explain = max(mark.credit, mistake.credit), mistake.render_explanation
                    mark = Mark(
                        Verdict.MISTAKE, credit, "mistake", mark.language, explain, mistake.text
                    )
                    break
        entries = []
        keys = (entry for row in self._get_rows(context) for entry in row)
        for cell_mark, key in zip(marks, keys, strict=True):
            if not cell_mark.carried_values and cell_mark.verdict is not Verdict.CORRECT:
                return mark
            entries.append(dict(cell_mark.carried_values).get(self.formula, key))
        # A matrix that repeats one wrong value would make later parts trivial.
        if mark.verdict is not Verdict.CORRECT and len(set(entries)) == 1:
            return mark
        matrix = replace_entries(context.evaluate(self.formula), entries)
        return replace(mark, carried_values=((self.formula, matrix),))


def _group_rows(texts: Sequence[str], width: int) -> list[Sequence[str]]:
    return [texts[start : start + width] for start in range(0, len(texts), width)]


def _list_key_texts(cells: Sequence[AnswerCell]) -> list[str]:
    return [cell.part.format_key_text(cell.context) or "" for cell in cells]


def _accepts_all(cells: Sequence[AnswerCell], texts: Sequence[str]) -> bool:
    marks = (cell.mark_answer(text, cell.context) for cell, text in zip(cells, texts, strict=True))
    return all(mark.verdict is Verdict.CORRECT for mark in marks)
