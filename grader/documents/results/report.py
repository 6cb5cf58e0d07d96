"""The class report. The attribute names of its view models are public: its template reads them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from grader.documents.formats.html import HTML
from grader.documents.renderer import Renderer
from grader.documents.results.lms_grades import select_moodle_rows
from grader.documents.view_builder import make_cover
from grader.engine.copy_generator import Question
from grader.gradebook.analysis import statistics
from grader.gradebook.analysis.error_patterns import MAX_SAMPLE_SIZE, find_error_patterns
from grader.gradebook.analysis.grade_distribution import compute_grade_distribution
from grader.gradebook.analysis.statistics import CopyAnswer, QuestionStatistics
from grader.gradebook.models import get_label_sort_key
from grader.gradebook.results import CopyResult, StudentResult, StudentStatus
from grader.maths.formatting.numbers import Language, format_decimal, format_trimmed_decimal
from grader.maths.numeric.rational import Rational, to_rational
from grader.spec.sheet import Sheet
from grader.text.nodes import Math, Paragraph, RichText, Text, make_literal_text
from grader.text.phrases import format_phrase

MAX_MISTAKES = 12
MAX_LIST_ENTRIES = 50
MAX_REVIEW_ENTRIES = 400
_MAX_ANSWER_LENGTH = 2_000


class HistogramBin(Struct, frozen=True):
    """The numbers of `marked` and `pending` copies, the latter counted at their current grade."""

    low: str
    high: str
    marked: int
    pending: int


class QuestionHeading(Struct, frozen=True):
    """A question, worded as on one copy. `labels` lists its labels on all the copies."""

    labels: str
    exercise: RichText
    ask: RichText


class QuestionScore(Struct, frozen=True):
    """The statistics of one question. `success` is a percentage."""

    topic: QuestionHeading
    decided: int
    blank: int
    pending: int
    cancelled: int
    success: int | None
    discrimination: str | None


class QuotedAnswer(Struct, frozen=True):
    """One student's answer, which has `points` out of `worth`."""

    student: str
    code: str
    label: str
    typed: str
    points: str
    worth: str
    reason: str


class CommonMistake(Struct, frozen=True):
    """A mistake found in `count` answers out of `among`. `why` is empty if it is unlisted."""

    topic: QuestionHeading
    count: int
    among: int
    what: RichText
    why: RichText
    example: QuotedAnswer


class PendingAnswers(Struct, frozen=True):
    """The answers to one question that await review. `count` includes those not in `entries`."""

    topic: QuestionHeading
    count: int
    entries: list[QuotedAnswer]


class ReportLinks(Struct, frozen=True):
    """The application's addresses. Each has a query, which a template may extend."""

    results: str
    review: str
    copy: str


def render_report(
    sheet: Sheet,
    student_results: Sequence[StudentResult],
    template_directory: Path | None,
    language: Language | None = None,
    links: ReportLinks | None = None,
) -> str:
    """Return the HTML page of the class report, by default in the language of `sheet`."""
    language = language or sheet.language
    results = list(filter(None, map(statistics.get_counted_result, student_results)))
    questions = _QuestionReporter(sheet, results, language)
    status_counts = Counter(student_result.status for student_result in student_results)
    outdated = questions.list_outdated_overrides()
    follow_through_only = list(filter(statistics.has_only_follow_through_points, results))
    not_in_moodle = _list_students_missing_from_moodle(student_results)
    return Renderer(HTML, replace(make_cover(sheet), language=language), template_directory).render(
        "report.html",
        links=links,
        tell=partial(_format_report_phrase, language),
        statuses={status.value: status_counts[status] for status in StudentStatus},
        **_format_grade_distribution(sheet, student_results, language),
        exercises=questions.group_scores_by_exercise(),
        fewest=statistics.MIN_CORRELATION_SAMPLE,
        listed=_select_most_frequent(questions.iter_listed_mistakes()),
        unlisted=_select_most_frequent(questions.iter_unlisted_mistakes()),
        sample=MAX_SAMPLE_SIZE,
        queues=questions.group_pending_answers(),
        outdated=[_quote_answer(answer, language) for answer in outdated[:MAX_REVIEW_ENTRIES]],
        outdated_count=len(outdated),
        following=[_identify_copy(result) for result in follow_through_only[:MAX_LIST_ENTRIES]],
        following_count=len(follow_through_only),
        not_in_moodle=not_in_moodle[:MAX_LIST_ENTRIES],
        not_in_moodle_count=len(not_in_moodle),
    )


class _QuestionReporter:
    """Builds the parts of the report that are organized by question."""

    def __init__(self, sheet: Sheet, results: Sequence[CopyResult], language: Language) -> None:
        self._language = language
        self._statistics = statistics.compute_question_statistics(sheet, results)
        self._headings = {
            question: _make_heading(stats) for question, stats in self._statistics.items()
        }

    def group_scores_by_exercise(self) -> list[list[QuestionScore]]:
        groups = groupby(self._statistics, key=lambda question: question.item)
        return [list(map(self._make_score, questions)) for _, questions in groups]

    def list_outdated_overrides(self) -> list[CopyAnswer]:
        return [
            answer for stats in self._statistics.values() for answer in stats.outdated_overrides
        ]

    def iter_listed_mistakes(self) -> Iterator[CommonMistake]:
        """Yield the mistakes that the exercises list and that students made."""
        for question, stats in self._statistics.items():
            for answers in stats.group_listed_mistakes():
                example = answers[0]
                description, explanation = example.result.copy.get_part(question).describe_mistake(
                    example.question_result.mark, example.variant.create_context(question.part)
                )
                yield CommonMistake(
                    topic=self._headings[question],
                    count=len(answers),
                    among=len(stats.credits),
                    what=description,
                    why=explanation,
                    example=_quote_answer(example, self._language),
                )

    def iter_unlisted_mistakes(self) -> Iterator[CommonMistake]:
        """Yield the recurring patterns among the other wrong answers."""
        for question, stats in self._statistics.items():
            patterns = find_error_patterns(stats.wrong_answers, len(self._statistics))
            for relation, answers, examined_count in patterns:
                yield CommonMistake(
                    topic=self._headings[question],
                    count=len(answers),
                    among=examined_count,
                    what=self._describe_relation(question, *relation),
                    why=(),
                    example=_quote_answer(answers[0], self._language),
                )

    def group_pending_answers(self) -> list[PendingAnswers]:
        """Return the pending answers by question. If they are too many, each has a quota."""
        answers_by_question = {
            question: stats.pending_answers
            for question, stats in self._statistics.items()
            if stats.pending_answers
        }
        is_truncated = sum(map(len, answers_by_question.values())) > MAX_REVIEW_ENTRIES
        groups = []
        for question, answers in answers_by_question.items():
            max_count = MAX_REVIEW_ENTRIES // len(answers_by_question) if is_truncated else None
            entries = [
                _quote_answer(answer, self._language)
                for answer in _select_by_reason(answers, max_count)
            ]
            groups.append(PendingAnswers(self._headings[question], len(answers), entries))
        return groups

    def _make_score(self, question: Question) -> QuestionScore:
        stats = self._statistics[question]
        success_rate, discrimination = stats.success_rate, stats.discrimination
        return QuestionScore(
            topic=self._headings[question],
            decided=len(stats.credits),
            blank=stats.blank_count,
            pending=len(stats.pending_answers),
            cancelled=stats.cancelled_count,
            success=None if success_rate is None else int(success_rate * 100 + 0.5),
            discrimination=(
                None
                if discrimination is None
                else format_decimal(to_rational(discrimination), 2, self._language)
            ),
        )

    def _describe_relation(self, question: Question, name: str, latex: str, text: str) -> RichText:
        if name == "part":
            text = self._headings[Question(question.item, text)].labels
        phrase = _format_report_phrase(
            self._language, f"relation_{name}", text=text[:_MAX_ANSWER_LENGTH]
        )
        formula = (Text(" "), Math(latex)) if latex else ()
        return (Paragraph((Text(phrase), *formula)),)


def _format_report_phrase(language: Language, name: str, **values: object) -> str:
    return format_phrase(language, f"results.{name}", **values)


def _format_grade_distribution(
    sheet: Sheet, student_results: Sequence[StudentResult], language: Language
) -> dict[str, object]:
    """Return the template variables for the scale, the mean, the median and the histogram."""

    def format_grade(grade: Rational) -> str:
        return format_trimmed_decimal(grade, 2, language)

    distribution = compute_grade_distribution(sheet, student_results)
    edges = list(map(format_grade, distribution.bin_edges))
    counts = distribution.final_counts, distribution.pending_counts
    return {
        "out_of": format_grade(sheet.out_of),
        "mean": None if distribution.mean is None else format_grade(distribution.mean),
        "median": None if distribution.median is None else format_grade(distribution.median),
        "bands": list(map(HistogramBin, edges, edges[1:], *counts)),
    }


def _list_students_missing_from_moodle(student_results: Sequence[StudentResult]) -> list[str]:
    """Return the names of the graded students that `moodle.csv` omits, unless it omits them all."""
    _, rows = select_moodle_rows(student_results)
    exported_ids = set(map(id, rows))
    return [
        result.student.display_name
        for result in student_results
        if rows and result.student and result.grade is not None and id(result) not in exported_ids
    ]


def _make_heading(stats: QuestionStatistics) -> QuestionHeading:
    variant, name = stats.example.variant, stats.example.question_result.question.part
    exercise = variant.exercise
    return QuestionHeading(
        labels=" / ".join(sorted(stats.labels, key=get_label_sort_key)),
        exercise=variant.render_text(exercise.title) or make_literal_text(exercise.name),
        ask=variant.render_text(exercise.parts[name].ask) or make_literal_text(name),
    )


def _identify_copy(result: CopyResult) -> tuple[str, str]:
    """Return the student's display name, which may be empty, and the copy code."""
    return result.copy.student.display_name if result.copy.student else "", result.copy.code


def _quote_answer(answer: CopyAnswer, language: Language) -> QuotedAnswer:
    result, text = answer.question_result, answer.question_result.answer_text
    return QuotedAnswer(
        *_identify_copy(answer.result),
        label=answer.label,
        typed=text if len(text) <= _MAX_ANSWER_LENGTH else text[:_MAX_ANSWER_LENGTH] + "…",
        points=format_trimmed_decimal(result.points, 4, language, "typed"),
        worth=format_trimmed_decimal(result.max_points, 4, language, "typed"),
        reason=replace(result.mark, language=language, render_explanation=None).feedback,
    )


def _select_most_frequent(mistakes: Iterator[CommonMistake]) -> list[CommonMistake]:
    return sorted(mistakes, key=lambda mistake: -mistake.count)[:MAX_MISTAKES]


def _select_by_reason(answers: Sequence[CopyAnswer], max_count: int | None) -> list[CopyAnswer]:
    """Return `answers` grouped by rule. The rules share `max_count`, with at least one each."""
    answers_by_rule = defaultdict(list)
    for answer in answers:
        answers_by_rule[answer.question_result.mark.rule].append(answer)
    quota = None if max_count is None else max(max_count // len(answers_by_rule), 1)
    return [answer for group in answers_by_rule.values() for answer in group[:quota]]
