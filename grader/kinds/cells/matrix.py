"""A table whose cells are the entries of one matrix or list."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from grader.kinds.base.part import EvaluatedMistake, FollowThroughResult, MarkingContext
from grader.kinds.parsing.labels import is_label, split_chain
from grader.kinds.parsing.table_cells import MAX_LENGTH, split_table_cells
from grader.maths.numeric.extended import Matrix
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import UNDEFINED, Value, approximate
from grader.maths.parsing.formula import Formula
from grader.maths.parsing.parser import AnswerParseError
from grader.text.normalization import strip_invisible

Rows = tuple[tuple[Value, ...], ...]
_ENVIRONMENT = re.compile(
    r"\$*\\begin\{[pb]?matrix\}(.*?)(?:\\\\\s*)?\\end\{[pb]?matrix\}\$*", re.S
)
_NESTED_ROW_SEPARATOR = re.compile(r"[)\]}]\s*[,;]?\s*[(\[{]")
_ROW_SEPARATOR = re.compile(r"\s*[\r\n|]+\s*")
_CELL_SEPARATORS = tuple(
    map(re.compile, (r"&", r";", r",\s", r"(?<=[^-+*/^\s,])\s+(?![*/^]|[-+−]\s)", r","))
)
_BRACKET = re.compile(r"[][(){}]")


def get_rows(value: Value) -> Rows | None:
    """Return the rows of a matrix or of a list, which is one row. Return None for other values."""
    if not isinstance(value, tuple) or not value:
        return None
    if isinstance(value, Matrix) and value[0]:
        return value
    rows = [row for row in value if isinstance(row, tuple)] or [value]
    is_flat = not any(isinstance(entry, tuple) for row in rows for entry in row)
    is_complete = rows[0] is value or len(rows) == len(value)
    is_regular = len({len(row) for row in rows}) == 1 and bool(rows[0])
    return tuple(rows) if is_flat and is_complete and is_regular else None


def replace_entries(value: Value, entries: Sequence[Value]) -> Value:
    """Return a matrix or list like `value`, with `entries` in reading order."""
    assert isinstance(value, tuple)
    if not isinstance(first_row := value[0], tuple):
        return tuple(entries)
    width = len(first_row)
    return type(value)(tuple(entries[i : i + width]) for i in range(0, len(entries), width))


class EntryContext:
    """A `MarkingContext` in which a formula has the value of one entry of its matrix.

    With `fixed_value`, that matrix replaces the key, and no earlier answer counts."""

    def __init__(
        self, context: MarkingContext, row: int, column: int, fixed_value: Value | None = None
    ) -> None:
        self._context, self._row, self._column = context, row, column
        self._fixed_value, self.language = fixed_value, context.language
        self._entries: dict[Formula, Value] = {}

    def __getattr__(self, name: str) -> Any:
        return getattr(self._context, name)

    def _get_entry(self, value: Value) -> Value:
        if not isinstance(value, tuple) or not value:
            return UNDEFINED
        rows: Sequence[Value] = value if isinstance(value[0], tuple) else (value,)
        row = rows[self._row] if self._row < len(rows) else ()
        if isinstance(row, tuple) and self._column < len(row):
            entry: Value = row[self._column]
            return entry
        return UNDEFINED

    def evaluate(self, formula: Formula) -> Value:
        if formula not in self._entries:
            matrix = self._fixed_value or self._context.evaluate(formula)
            self._entries[formula] = self._get_entry(matrix)
        return self._entries[formula]

    def iter_accepted_values(self, formula: Formula, decimal_places: int) -> Iterator[Value]:
        if self._fixed_value:
            return iter([self.evaluate(formula)])
        return map(self._get_entry, self._context.iter_accepted_values(formula, decimal_places))

    def evaluate_with_student_answers(self, formula: Formula) -> Value:
        value = self._fixed_value or self._context.evaluate_with_student_answers(formula)
        return self._get_entry(value)

    def compute_follow_through(self, formula: Formula) -> FollowThroughResult | None:
        carried = None if self._fixed_value else self._context.compute_follow_through(formula)
        if carried is None:
            return None
        entry = self._get_entry(carried.result)

        def compute_bounds() -> tuple[Rational, Rational]:
            return approximate(entry), approximate(entry)

        return replace(carried, result=entry, compute_bounds=compute_bounds)

    def iter_mistakes(self, formula: Formula, decimal_places: int) -> Iterator[EvaluatedMistake]:
        """A mistake gives a whole matrix, so the table matches it."""
        return iter(())

    def iter_carried_mistakes(self, formula: Formula) -> Iterator[EvaluatedMistake]:
        return iter(())

    def build_steps(self, *_: object) -> tuple[()]:
        return ()


def split_matrix(answer_text: str, row_count: int, column_count: int) -> list[str]:
    """Return the entries of `answer_text` in reading order. Beside the spellings of a table, it
    may be (1 2; 3 4), ((1, 2), (3, 4)) or a LaTeX matrix, after a label."""
    if len(answer_text) > MAX_LENGTH:
        raise AnswerParseError("limit")
    text = strip_invisible(answer_text)
    label, equals, rest = text.partition("=")
    if equals and len(label) < 30 and is_label(label) and len(split_chain(text)) == 2:
        text = rest.strip()
    if environment := _ENVIRONMENT.fullmatch(text):
        text = environment[1].replace("\\\\", "\n")
    elif _is_bracketed(text):
        text = text[1:-1].strip()
    candidates = [_ROW_SEPARATOR.split(text.strip()), text.split(";"), [text]]
    if text[:1] in "([{" and text[-1:] in ")]}":
        candidates.insert(0, _NESTED_ROW_SEPARATOR.split(text[1:-1]))
    for lines in candidates:
        width = row_count if len(lines) == column_count == 1 else column_count
        if len(lines) * width == row_count * column_count and all(map(_is_balanced, lines)):
            if width == 1 and ";" not in "".join(lines):
                return lines
            for separator in _CELL_SEPARATORS:
                rows = [separator.split(line.strip()) for line in lines]
                if all(len(row) == width for row in rows):
                    return [entry.strip() for row in rows for entry in row]
    return split_table_cells(text, [column_count] * row_count)


def _is_balanced(text: str) -> bool:
    depth = 0
    for bracket in _BRACKET.findall(text):
        depth += 1 if bracket in "([{" else -1
        if depth < 0:
            return False
    return not depth


def _is_bracketed(text: str) -> bool:
    """Return whether one pair of brackets encloses the whole of `text`."""
    return text[:1] + text[-1:] in ("()", "[]", "{}") and _is_balanced(text[1:-1])
