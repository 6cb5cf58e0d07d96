"""The table of every copy's answers that opens the key, for manual marking."""

from collections.abc import Sequence

from msgspec import Struct

from grader.documents.view_models import Paper

_CHARACTERS_PER_LINE = 92


class SummaryRow(Struct, frozen=True):
    """One copy's `answers`, as (label, answer) pairs since copies may differ in their questions."""

    code: str
    student: str
    answers: tuple[tuple[str, str], ...]
    version: int | None


class KeySummary(Struct, frozen=True):
    """The summary table. `columns` is the number of answers that fit on one line of a row."""

    rows: tuple[SummaryRow, ...]
    columns: int


def summarize_keys(keys: Sequence[Paper]) -> KeySummary:
    """Return the summary of `keys`, leaving out the questions that have no short answer."""
    rows = tuple(
        SummaryRow(paper.code, paper.student, _list_answers(paper), paper.version) for paper in keys
    )
    max_length = max(
        (len(label + answer_text) for row in rows for label, answer_text in row.answers), default=0
    )
    max_answer_count = max((len(row.answers) for row in rows), default=0)
    return KeySummary(rows, max(1, min(max_answer_count, _CHARACTERS_PER_LINE // (max_length + 3))))


def _list_answers(paper: Paper) -> tuple[tuple[str, str], ...]:
    return tuple(
        (question.label, question.key.typed)
        for question in paper.questions
        if question.key and question.key.typed is not None
    )
