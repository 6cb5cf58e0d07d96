"""A mark: the verdict on one answer, its credit, and the rule that gave it."""

from collections.abc import Callable
from enum import StrEnum

from msgspec import Struct

from grader.maths.formatting.numbers import Language
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import Value
from grader.maths.parsing.formula import Formula
from grader.maths.sets.real_sets import Bound
from grader.text.nodes import RichText, make_literal_text
from grader.text.phrases import format_phrase
from grader.text.plain_text import format_plain_text

NO_CREDIT, HALF_CREDIT, FULL_CREDIT = Rational(0), Rational(1, 2), Rational(1)


class Verdict(StrEnum):
    CORRECT = "correct"
    FOLLOW_THROUGH = "follow_through"
    PARTIAL = "partial"
    MISTAKE = "mistake"
    WRONG = "wrong"
    BLANK = "blank"
    REVIEW = "review"


class TableEntry(Struct, frozen=True):
    """The exact `value` of `function` at `point`, or its limit there, with the cells that a student
    typed for them. `side` is -1 for a limit on the left, 1 on the right, and otherwise 0."""

    function: Value
    point: Bound
    side: int
    value: Bound
    typed_point: Bound | None
    typed_value: Bound | None


class Mark(Struct, frozen=True):
    """The outcome of marking one answer.

    `rule` is a stable code, and the name of its phrase: under `marking`, unless it has a dot.
    `carried_values` holds what the student gave for each formula, of any type, and later parts
    follow through from it. `cell_marks` holds a mark for each formula, if a part has several.
    Later parts also follow through from `table_entries`.
    """

    verdict: Verdict
    credit: Rational
    rule: str
    language: Language
    render_explanation: Callable[[], RichText] | None = None
    detail: str = ""
    carried_values: tuple[tuple[Formula, Value], ...] = ()
    cell_marks: "tuple[tuple[Formula, Mark], ...]" = ()
    table_entries: tuple[TableEntry, ...] = ()

    @property
    def message(self) -> RichText:
        """The feedback for the student."""
        name = self.rule if "." in self.rule else f"marking.{self.rule}"
        text = make_literal_text(format_phrase(self.language, name, detail=self.detail))
        return text + self.render_explanation() if self.render_explanation else text

    @property
    def feedback(self) -> str:
        """The feedback for the student, as plain text."""
        return format_plain_text(self.message)


def make_review_mark(reason: str, language: Language, detail: str = "") -> Mark:
    """Return the mark of an answer that the teacher must decide on, for `reason`."""
    return Mark(Verdict.REVIEW, NO_CREDIT, f"review_{reason}", language, detail=detail)
