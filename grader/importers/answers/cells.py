"""Building an attempt from the answer and points cells of one row."""

import re
from collections.abc import Iterable
from datetime import datetime

from msgspec import Struct

from grader.engine.copy_generator import Question
from grader.errors import InputError
from grader.gradebook.models import Attempt, Copy
from grader.importers.answers.column_mapping import list_related_labels
from grader.importers.answers.points import parse_maximum, parse_points
from grader.importers.tables.headers import QuestionHeader
from grader.importers.tables.workbook import UncachedFormula
from grader.maths.numeric.rational import Rational
from grader.messages import SourceLocation
from grader.text.normalization import is_blank

_SPREADSHEET_ERROR = re.compile(r"#(?:DIV/0!|N/A|(?:NAME|NOM)\?|[A-Z]{3,6}!|##+)|Err ?:5\d\d")


class Cell(Struct, frozen=True):
    """A cell under a question's `header`. If `is_ambiguous`, it may be an answer or points."""

    header: QuestionHeader
    text: str
    is_ambiguous: bool = False


def get_question(copy: Copy, header: QuestionHeader) -> Question | None:
    """Return the question of `copy` that `header` names, or None."""
    questions = copy.questions_by_label
    return questions.get(header.labels[0]) or questions.get(header.labels[-1])


class AttemptBuilder:
    """Collects the cells of a row. A cell that cannot be trusted gets a review reason."""

    def __init__(self, copy: Copy) -> None:
        self.copy = copy
        self.answers: dict[Question, str] = {}
        self.points: dict[Question, Rational] = {}
        self.review_reasons: dict[Question, str] = {}
        self.empty_points: set[Question] = set()

    def add_cells(self, cells: Iterable[Cell], location: SourceLocation) -> list[InputError]:
        """Add `cells`, and return the errors of the invalid ones."""
        errors = []
        for cell in cells:
            try:
                if (question := get_question(self.copy, cell.header)) is None:
                    self._check_unused_cell(cell)
                elif cell.header.is_points:
                    self._add_points(question, cell)
                else:
                    self._add_answer(question, cell)
            except InputError as error:
                errors.append(error.with_location(location))
        return errors

    def build_attempt(self, timestamp: datetime | None) -> Attempt:
        """Return the attempt that the added cells make, submitted at `timestamp`."""
        answers = dict(self.answers)
        for question in self.empty_points | self.points.keys():
            # Beside a points column, an empty cell does not say that the paper is blank.
            if self.copy.get_part(question).is_manual and not answers.get(question, "").strip():
                answers.pop(question, None)
        return Attempt(answers, self.points, timestamp, review_reasons=self.review_reasons)

    def _check_unused_cell(self, cell: Cell) -> None:
        if not is_blank(cell.text):
            labels = list_related_labels(cell.header, self.copy.questions_by_label)
            raise InputError(
                "import_answers.question_not_on_copy",
                code=self.copy.code,
                label=cell.header.labels[0],
                labels=labels,
            )

    def _add_answer(self, question: Question, cell: Cell) -> None:
        text, previous_text = str(cell.text), self.answers.get(question)
        if previous_text is not None and is_blank(text):
            return
        self.answers[question] = text
        if isinstance(cell.text, UncachedFormula):
            self.review_reasons[question] = "uncached_formula"
        elif cell.is_ambiguous and not is_blank(text):
            self.review_reasons[question] = "answer_or_points"
        elif _SPREADSHEET_ERROR.fullmatch(text):
            self.review_reasons[question] = "spreadsheet_error"
        if previous_text and previous_text != text and not is_blank(previous_text):
            self.answers[question] = f"{previous_text} | {text}"
            self.review_reasons[question] = "conflicting_columns"
            raise _make_conflict_error(cell)

    def _add_points(self, question: Question, cell: Cell) -> None:
        if is_blank(cell.text):
            self.empty_points.add(question)
            return
        if isinstance(cell.text, UncachedFormula):
            self.review_reasons[question] = "uncached_points"
            return
        max_points = self.copy.get_part(question).points
        header_maximum = parse_maximum(cell.header.maximum, max_points)
        try:
            points = parse_points(cell.text, header_maximum, cell.header.labels[0])
            if self.points.setdefault(question, points) != points:
                raise _make_conflict_error(cell)
        except InputError:
            self.review_reasons[question] = "invalid_points"
            raise
        if header_maximum != max_points:
            self.review_reasons[question] = "points_scale"


def _make_conflict_error(cell: Cell) -> InputError:
    return InputError("import_answers.conflicting_columns", label=cell.header.labels[0])
