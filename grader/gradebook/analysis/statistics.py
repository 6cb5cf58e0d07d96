"""Statistics of a class, keyed by `Question` since labels differ between copies under `pick`."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import correlation, fmean
from typing import NamedTuple

from msgspec import Struct, field

from grader.engine.copy_generator import Question
from grader.engine.variant import Variant
from grader.gradebook.results import CopyResult, QuestionResult, StudentResult, StudentStatus
from grader.kinds.base.mark import Verdict
from grader.maths.numeric.rational import Rational
from grader.spec.sheet import Sheet

MIN_CORRELATION_SAMPLE = 10
HISTOGRAM_BIN_COUNT = 10
_EPSILON = 1e-9
_NO_REST_SCORE = -1


class CopyAnswer(NamedTuple):
    """The answer to question `label` on one copy."""

    result: CopyResult
    label: str

    @property
    def question_result(self) -> QuestionResult:
        return self.result.marks[self.label]

    @property
    def variant(self) -> Variant:
        return self.result.copy.variants[self.question_result.question.item]


class QuestionStatistics(Struct):
    """The results of one question across the class.

    `credits` holds the credit of each answer that is neither pending nor cancelled.
    `rest_scores` holds the share of the points that the same copy earned on its other such
    questions, or `_NO_REST_SCORE`.
    """

    example: CopyAnswer
    labels: set[str] = field(default_factory=set)
    credits: "array[float]" = field(default_factory=lambda: array("d"))
    rest_scores: "array[float]" = field(default_factory=lambda: array("d"))
    blank_count: int = 0
    cancelled_count: int = 0
    pending_answers: list[CopyAnswer] = field(default_factory=list)
    wrong_answers: list[CopyAnswer] = field(default_factory=list)
    outdated_overrides: list[CopyAnswer] = field(default_factory=list)

    @property
    def success_rate(self) -> float | None:
        return fmean(self.credits) if self.credits else None

    @property
    def discrimination(self) -> float | None:
        """The item-rest correlation, or None if there are too few answers or no variance."""
        scores = zip(self.credits, self.rest_scores, strict=True)
        pairs = [(credit, rest) for credit, rest in scores if rest != _NO_REST_SCORE]
        if len(pairs) < MIN_CORRELATION_SAMPLE:
            return None
        credits, rest_scores = zip(*pairs, strict=True)
        has_variance = all(
            max(shares) - min(shares) > _EPSILON for shares in (credits, rest_scores)
        )
        return correlation(credits, rest_scores) if has_variance else None

    def group_listed_mistakes(self) -> list[list[CopyAnswer]]:
        """Return the answers that match a listed mistake, grouped by mistake."""
        groups = defaultdict(list)
        for answer in self.wrong_answers:
            if (mark := answer.question_result.mark).verdict is Verdict.MISTAKE:
                groups[mark.detail].append(answer)
        return list(groups.values())


def get_counted_result(student_result: StudentResult) -> CopyResult | None:
    """Return the result that gives the student a grade, now or after review, or None."""
    return None if student_result.status is StudentStatus.EXCUSED else student_result.result


def compute_question_statistics(
    sheet: Sheet, results: Iterable[CopyResult]
) -> dict[Question, QuestionStatistics]:
    """Return the statistics of each question in `results`, in the order of `sheet`."""
    by_question: dict[Question, QuestionStatistics] = {}
    for result in results:
        for label, question_result in result.marks.items():
            answer, question = CopyAnswer(result, label), question_result.question
            if question not in by_question:
                by_question[question] = QuestionStatistics(answer)
            _count_answer(by_question[question], answer)
        _add_scores(by_question, result)
    questions = (
        Question(name, part) for name, item in sheet.items.items() for part in item.exercise.parts
    )
    return {question: by_question[question] for question in questions if question in by_question}


def _count_answer(statistics: QuestionStatistics, answer: CopyAnswer) -> None:
    result = answer.question_result
    statistics.labels.add(answer.label)
    if result.is_cancelled:
        statistics.cancelled_count += 1
        return
    if result.is_outdated:
        statistics.outdated_overrides.append(answer)
    match result.mark.verdict:
        case Verdict.REVIEW:
            statistics.pending_answers.append(answer)
        case Verdict.BLANK:
            statistics.blank_count += 1
        case Verdict.WRONG | Verdict.MISTAKE:
            if not result.has_manual_mark and not result.proposed_mark:
                statistics.wrong_answers.append(answer)


def _add_scores(by_question: Mapping[Question, QuestionStatistics], result: CopyResult) -> None:
    """Append the credit and the rest score of each answer in `result` whose points are final."""
    scores = [
        (item.question, float(item.mark.credit), float(item.max_points))
        for item in result.marks.values()
        if not item.is_cancelled and not item.is_pending
    ]
    total_points = sum(credit * max_points for _, credit, max_points in scores)
    total_max_points = sum(max_points for _, _, max_points in scores)
    for question, credit, max_points in scores:
        rest_points = max(total_points - credit * max_points, 0)
        rest_max_points = total_max_points - max_points
        rest_score = rest_points / rest_max_points if rest_max_points > _EPSILON else _NO_REST_SCORE
        by_question[question].credits.append(credit)
        by_question[question].rest_scores.append(rest_score)


def compute_grade_histogram(grades: Sequence[Rational], out_of: Rational) -> list[int]:
    """Count the `grades` in each tenth of the scale. The last bin includes `out_of`."""
    counts = [0] * HISTOGRAM_BIN_COUNT
    for grade in grades:
        counts[min(int(grade * HISTOGRAM_BIN_COUNT / out_of), HISTOGRAM_BIN_COUNT - 1)] += 1
    return counts


def has_only_follow_through_points(result: CopyResult) -> bool:
    """Return whether the copy has points, and all of them come from follow-through."""
    verdicts = {item.mark.verdict for item in result.marks.values() if item.points}
    return verdicts == {Verdict.FOLLOW_THROUGH}
