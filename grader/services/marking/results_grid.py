"""The rows and columns of the grid of students by questions."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct

from grader.engine.copy_generator import Question
from grader.gradebook.analysis.statistics import get_counted_result
from grader.gradebook.models import get_label_sort_key
from grader.gradebook.results import StudentResult, StudentStatus
from grader.maths.numeric.rational import Rational
from grader.services.grading.grade import GradingResult
from grader.services.online.gradebook_worker import AssessmentCache
from grader.text.normalization import normalize_text
from grader.text.plain_text import format_plain_text


class GridColumn(Struct, frozen=True):
    """A question, with its `labels` on all the copies. `success_percent` is the mean credit of the
    answers that count, or None if there is none."""

    question: Question
    exercise_title: str
    labels: list[str]
    success_percent: int | None

    @property
    def name(self) -> str:
        return ":".join(self.question)


def list_rows(cache: AssessmentCache, grading: GradingResult) -> list[StudentResult]:
    """Return the rows of `grading`, then one for each unused copy that has no student."""
    listed_codes = {row.copy.code for row in grading.student_results if row.copy}
    return grading.student_results + [
        StudentResult(None, copy, StudentStatus.ABSENT)
        for copy in cache.copies.values()
        if not (copy.student or copy.version or copy.code in listed_codes)
    ]


def list_columns(cache: AssessmentCache, rows: Sequence[StudentResult]) -> list[GridColumn]:
    """Return a column for each question that some copy has, in the order of the sheet."""
    labels, titles = defaultdict(set), {}
    for copy in {tuple(copy.variants): copy for copy in cache.copies.values()}.values():
        for label, question in copy.questions_by_label.items():
            labels[question].add(label)
        for item, variant in copy.variants.items():
            if item not in titles:
                titles[item] = format_plain_text(variant.render_text(variant.exercise.title))
    credits = defaultdict(list)
    for copy_result in filter(None, map(get_counted_result, rows)):
        for result in copy_result.marks.values():
            if not (result.is_cancelled or result.is_pending):
                credits[result.question].append(result.mark.credit)
    return [
        GridColumn(
            question,
            titles[name] or name,
            sorted(labels[question], key=get_label_sort_key),
            _compute_mean_percent(credits[question]),
        )
        for name, item in cache.sheet.items.items()
        for part in item.exercise.parts
        if (question := Question(name, part)) in labels
    ]


def _compute_mean_percent(credits: Sequence[Rational]) -> int | None:
    return int(100 * float(sum(credits, Rational(0))) / len(credits) + 0.5) if credits else None


def filter_rows(rows: Sequence[StudentResult], search_text: str) -> list[StudentResult]:
    """Return the rows whose name, id, email or code has each word of `search_text`."""
    words = normalize_text(search_text).split()

    def matches_words(row: StudentResult) -> bool:
        student, code = row.student, row.copy.code if row.copy else ""
        identity = f"{student.name} {student.id} {student.email}" if student else ""
        text = normalize_text(f"{identity} {code}")
        return all(word in text for word in words)

    return list(filter(matches_words, rows) if words else rows)


def sort_rows(rows: Sequence[StudentResult], order: str) -> list[StudentResult]:
    """Sort by `order`: "name", "grade" or a column's name, reversed by a leading "-". Rows without
    a value come last, and an empty `order` keeps that of the roster."""
    key, is_reversed = order.removeprefix("-"), order.startswith("-")
    item, _, part = key.rpartition(":")

    def get_value(row: StudentResult) -> str | Rational | None:
        if key == "name":
            return normalize_text(row.student.display_name) if row.student else None
        if key == "grade":
            return row.grade
        results = row.result.marks.values() if row.result else ()
        result = next((result for result in results if result.question == (item, part)), None)
        return None if result is None or result.is_pending else result.points

    values = list(map(get_value, rows))
    pairs = [(value, row) for value, row in zip(values, rows, strict=True) if value is not None]
    pairs.sort(key=lambda pair: pair[0], reverse=is_reversed)
    unsorted_rows = [row for value, row in zip(values, rows, strict=True) if value is None]
    return [row for _, row in pairs] + unsorted_rows
