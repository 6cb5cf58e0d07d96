"""Detection of a table whose answer columns hold the teacher's points instead of answers."""

from collections.abc import Sequence

from msgspec.structs import replace

from grader.engine.marking import VariantMarker
from grader.importers.answers.models import AnswerRow
from grader.importers.answers.points import resembles_points
from grader.text.normalization import is_blank

# Fewer rows or cells than these may resemble points by chance.
_MIN_ROW_COUNT = 2
_MIN_CELL_COUNT = 6


def flag_misplaced_points(rows: Sequence[AnswerRow]) -> list[AnswerRow]:
    """Return `rows`, with every answer sent to review if they all resemble points."""
    if not _contain_only_points(rows):
        return list(rows)
    flagged_rows = []
    for row in rows:
        reasons = dict.fromkeys(row.attempt.answers, "answer_or_points")
        attempt = replace(row.attempt, review_reasons={**reasons, **row.attempt.review_reasons})
        flagged_rows.append(replace(row, attempt=attempt))
    return flagged_rows


def _contain_only_points(rows: Sequence[AnswerRow]) -> bool:
    """Return whether the answers vary, are all valid points, and are mostly wrong as answers."""
    cells = []
    for row in rows:
        for question, text in row.attempt.answers.items():
            if not is_blank(text):
                if not resembles_points(text, row.copy.get_part(question).points):
                    return False
                cells.append((row.copy.variants[question.item], question.part, text))
    is_varied = len({text for _, _, text in cells}) > 1
    if len(rows) < _MIN_ROW_COUNT or len(cells) < _MIN_CELL_COUNT or not is_varied:
        return False
    credits = (
        VariantMarker(variant).mark_answer(part, text).credit for variant, part, text in cells
    )
    return 2 * sum(map(bool, credits)) < len(cells)
