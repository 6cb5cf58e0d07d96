"""Marks and grades, computed from the submissions and decisions of a gradebook."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from grader.engine.copy_generator import Question
from grader.engine.marking import VariantMarker
from grader.gradebook.effective_answers import EffectiveAnswers, resolve_effective_answers
from grader.gradebook.models import UNREAD_TEXT, Copy, Decision, Student, Submission
from grader.gradebook.serialization import to_json
from grader.kinds.base.mark import FULL_CREDIT, NO_CREDIT, Mark, Verdict, make_review_mark
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.rounding import round_decimal
from grader.spec.sheet import Sheet


class QuestionResult(Struct, frozen=True):
    """The result of one question of one copy.

    `mark` is the one that counts: `automatic_mark`, unless the teacher gave points. `texts` has
    several answers if submissions conflict. A cancelled question counts in no total.
    """

    question: Question
    texts: Sequence[str]
    max_points: Rational
    automatic_mark: Mark
    mark: Mark
    manual_points: Sequence[Rational] = ()
    override: Decision | None = None
    is_cancelled: bool = False
    transcription: str | None = None
    """What the teacher read in an answer that awaited review, which is marked in its place."""
    proposed_mark: Mark | None = None
    """What this release would give instead of `mark`, which an earlier release stored."""
    transcription_comment: str = ""

    @property
    def comment(self) -> str:
        """The teacher's comments for the student, on the transcription and on the points."""
        comments = self.transcription_comment, self.override.comment if self.override else ""
        return "\n".join(filter(None, dict.fromkeys(comments)))

    @property
    def answer_text(self) -> str:
        return " | ".join(self.texts) if self.transcription is None else self.transcription

    @property
    def points(self) -> Rational:
        return NO_CREDIT if self.is_cancelled else self.mark.credit * self.max_points

    @property
    def has_manual_mark(self) -> bool:
        return self.mark is not self.automatic_mark

    @property
    def is_pending(self) -> bool:
        return self.mark.verdict is Verdict.REVIEW and not self.is_cancelled

    @property
    def answer_fingerprint(self) -> str:
        """A text that identifies the answer, stored with each decision about it."""
        return _compute_answer_fingerprint(self.texts, self.manual_points)

    @property
    def is_outdated(self) -> bool:
        """Whether the answer has changed since the teacher's override."""
        return self.override is not None and self.override.argument != self.answer_fingerprint


def _compute_answer_fingerprint(texts: Sequence[str], manual_points: Sequence[Rational]) -> str:
    return to_json([sorted(text.strip() for text in texts), sorted(map(str, manual_points))])


class MarkChange(NamedTuple):
    """A question of a copy whose result differs between two markings."""

    copy: Copy
    label: str
    before: QuestionResult
    after: QuestionResult


class CopyResult(Struct, frozen=True, eq=False, dict=True):
    """A copy that was handed in, with its marks by label."""

    copy: Copy
    marks: dict[str, QuestionResult]

    @cached_property
    def points(self) -> Rational:
        return sum((result.points for result in self.marks.values()), Rational(0))

    @cached_property
    def max_points(self) -> Rational:
        results = (result for result in self.marks.values() if not result.is_cancelled)
        return sum((result.max_points for result in results), Rational(0))

    @cached_property
    def pending_labels(self) -> list[str]:
        return [label for label, result in self.marks.items() if result.is_pending]

    @cached_property
    def review_labels(self) -> list[str]:
        """The questions that are pending, or whose override is outdated."""
        return [
            label
            for label, result in self.marks.items()
            if result.is_pending or (result.is_outdated and not result.is_cancelled)
        ]

    def scale_points(self, sheet: Sheet, points: Rational) -> Rational | None:
        """Return `points` rounded on the scale of `sheet`, or None if no question counts."""
        if not self.max_points:
            return None
        steps = round_decimal(points / self.max_points * sheet.out_of / sheet.round_to, 0)
        return min(steps * sheet.round_to, sheet.out_of)


class StudentStatus(StrEnum):
    """Whether a student has a grade, and if not, why."""

    MARKED = "marked"
    PENDING = "pending"
    ABSENT = "absent"
    EXCUSED = "excused"


class StudentResult(Struct, frozen=True):
    """A row of the results: a student, or a copy that was handed in and has no student.

    `result` is that of the copy that counts: the last assigned among those handed in. The others
    are in `superseded_results`. `grade` is None unless `status` is `MARKED`. A student who has
    undecided late answers is `PENDING` unless excused, even if `result` is None.
    """

    student: Student | None
    copy: Copy | None
    status: StudentStatus
    result: CopyResult | None = None
    grade: Rational | None = None
    superseded_results: tuple[CopyResult, ...] = ()
    has_undecided_answers: bool = False


class ActiveDecisions:
    """The teacher's decisions that have not been undone, indexed by copy code and question."""

    def __init__(self, decisions: Iterable[Decision]) -> None:
        active = [decision for decision in decisions if not decision.undone_at]
        self.overrides = {(d.code, d.question): d for d in active if d.action == "override"}
        self.transcriptions = {(d.code, d.question): d for d in active if d.action == "read"}
        # A later transcription supersedes the comment of an earlier one.
        self.transcription_comments = {
            (d.code, d.question): d.comment if d.action == "comment" else ""
            for d in active
            if d.action in ("read", "comment")
        }
        self.cancelled = {(d.code, d.question) for d in active if d.action == "cancel"}
        self.excused = {d.student for d in active if d.action == "excuse"}

    def is_cancelled(self, code: str, question: Question) -> bool:
        """Return whether `question` is cancelled for copy `code` or for every copy."""
        return (code, question) in self.cancelled or (None, question) in self.cancelled


def mark_copy(
    copy: Copy, submissions: Sequence[Submission], decisions: ActiveDecisions
) -> CopyResult:
    """Mark the effective answers in the `submissions` of `copy`, applying `decisions`."""
    answers = resolve_effective_answers(submissions)
    # A variant caches its values. Marking a duplicate avoids keeping those of the whole class.
    markers = {item: VariantMarker(replace(variant)) for item, variant in copy.variants.items()}
    marks = {
        label: _mark_question(copy, question, markers[question.item], answers, decisions)
        for label, question in copy.questions_by_label.items()
    }
    return CopyResult(copy, marks)


def _mark_question(
    copy: Copy,
    question: Question,
    marker: VariantMarker,
    answers: EffectiveAnswers,
    decisions: ActiveDecisions,
) -> QuestionResult:
    """Return the result of `question`, and record its mark in `marker` for the later parts."""
    texts, manual_points = answers.texts.get(question, ()), answers.points.get(question, ())
    max_points, key = copy.get_part(question).points, (copy.code, question)
    decision = decisions.transcriptions.get(key)
    if decision and decision.argument == _compute_answer_fingerprint(texts, manual_points):
        transcription, comment = decision.comment, decisions.transcription_comments[key]
        automatic_mark = marker.mark_answer(question.part, decision.comment)
    else:
        transcription, comment = None, ""
        automatic_mark = _mark_effective_answer(marker, question, answers)
    override = decisions.overrides.get(key)
    points = [override.points or NO_CREDIT] if override else manual_points
    mark = _make_manual_mark(points, max_points, automatic_mark) if points else automatic_mark
    # Later parts follow through from what the student wrote, whatever points it was given.
    if automatic_mark.verdict is Verdict.REVIEW and mark.verdict is not Verdict.REVIEW:
        marker.record_mark(question.part, replace(automatic_mark, verdict=Verdict.WRONG))
    else:
        marker.record_mark(question.part, automatic_mark)
    return QuestionResult(
        question,
        texts,
        max_points,
        automatic_mark,
        mark,
        manual_points,
        override,
        decisions.is_cancelled(copy.code, question),
        transcription,
        transcription_comment=comment,
    )


def _mark_effective_answer(
    marker: VariantMarker, question: Question, answers: EffectiveAnswers
) -> Mark:
    exercise, texts = marker.variant.exercise, answers.texts.get(question)
    if answers.has_scans and (not texts or question in answers.scan_certainties):
        return _mark_scanned_answer(
            marker, question, texts or [], answers.scan_certainties.get(question, "missing")
        )
    if texts is None:
        return make_review_mark("open", exercise.language)  # It may be answered on paper.
    if reason := answers.review_reasons.get(question):
        return Mark(Verdict.REVIEW, NO_CREDIT, f"import.{reason}", exercise.language)
    if len(texts) <= 1:
        return marker.mark_answer(question.part, texts[0] if texts else "")
    marks = [marker.mark_answer(question.part, text) for text in texts]
    is_unanimous = len({(mark.verdict, mark.credit, mark.carried_values) for mark in marks}) == 1
    return marks[-1] if is_unanimous else make_review_mark("conflict", exercise.language)


def _mark_scanned_answer(
    marker: VariantMarker, question: Question, texts: list[str], certainty: str
) -> Mark:
    """Mark a recognized text. So that a recognition error never costs points, handwriting goes
    to review unless it is certain and earns full credit."""
    language, text = marker.variant.exercise.language, texts[-1] if texts else ""
    if len(texts) > 1 and certainty != "conflict":
        return make_review_mark("conflict", language)
    mark = marker.mark_answer(question.part, text)
    if certainty in ("empty", "ticked") or (certainty == "sure" and mark.credit == 1):
        return mark
    guess = text.replace(UNREAD_TEXT, "")
    return Mark(
        Verdict.REVIEW, NO_CREDIT, f"scan.{certainty}", language, None, guess, mark.carried_values
    )


def _make_manual_mark(
    points: Sequence[Rational], max_points: Rational, automatic_mark: Mark
) -> Mark:
    """Return the mark for the teacher's `points`, which conflict if there are several."""
    if len(points) > 1:
        return make_review_mark("points_conflict", automatic_mark.language)
    credit = min(points[0] / max_points, FULL_CREDIT) if max_points else FULL_CREDIT
    verdict = Verdict.CORRECT if credit == 1 else Verdict.PARTIAL if credit else Verdict.WRONG
    return Mark(verdict, credit, "teacher", automatic_mark.language)


def compute_student_results(
    sheet: Sheet,
    students: Sequence[Student],
    copies: Sequence[Copy],
    results: Mapping[str, CopyResult],
    decisions: ActiveDecisions,
    undecided_codes: Collection[str],
) -> list[StudentResult]:
    """Return a row for each of `students`, then for each answered copy that has no student.
    `undecided_codes` identifies the copies whose late answers await the teacher's decision."""
    answered_codes = {*results, *undecided_codes}
    copies_by_student = defaultdict(list)
    for copy in sorted(copies, key=lambda copy: copy.assignment_number):
        copies_by_student[copy.student_number].append(copy)
    rows: list[tuple[Student | None, list[Copy]]] = [
        *((student, copies_by_student[student.number]) for student in students),
        *((None, [copy]) for copy in copies_by_student[None] if copy.code in answered_codes),
    ]
    return [
        _compute_student_result(sheet, *row, results, decisions, undecided_codes) for row in rows
    ]


def _compute_student_result(
    sheet: Sheet,
    student: Student | None,
    copies: Sequence[Copy],
    results: Mapping[str, CopyResult],
    decisions: ActiveDecisions,
    undecided_codes: Collection[str],
) -> StudentResult:
    copy_results = [results[copy.code] for copy in copies if copy.code in results]
    is_excused = student is not None and student.number in decisions.excused
    undecided_copies = [copy for copy in copies if copy.code in undecided_codes]
    is_undecided = bool(undecided_copies) and not is_excused
    if is_undecided and not copy_results:
        return StudentResult(
            student, undecided_copies[-1], StudentStatus.PENDING, has_undecided_answers=True
        )
    if not copy_results:
        status = StudentStatus.EXCUSED if is_excused else StudentStatus.ABSENT
        return StudentResult(student, copies[-1] if copies else None, status)
    *superseded_results, result = copy_results
    if is_excused or not result.max_points:
        status, grade = StudentStatus.EXCUSED, None
    elif result.pending_labels or is_undecided:
        status, grade = StudentStatus.PENDING, None
    else:
        status, grade = StudentStatus.MARKED, result.scale_points(sheet, result.points)
    return StudentResult(
        student, result.copy, status, result, grade, tuple(superseded_results), is_undecided
    )
