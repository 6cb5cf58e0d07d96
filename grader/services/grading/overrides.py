"""Manual marking of one answer, for both the command line and the review queue."""

from collections.abc import Collection

from msgspec.structs import replace

from grader.errors import InputError
from grader.gradebook.models import Copy, Decision
from grader.gradebook.repository import Gradebook
from grader.gradebook.results import ActiveDecisions, QuestionResult, mark_copy
from grader.importers.answers.points import parse_points
from grader.kinds.base.mark import Verdict
from grader.maths.formatting.numbers import Language

_MANUAL_ACTIONS = ("override", "read", "comment")


class OverrideService:
    """Records the teacher's points or transcription for question `label` of `copy`.

    Each decision stores the fingerprint of the answer, so that a later change can be detected.
    """

    def __init__(self, gradebook: Gradebook, copy: Copy, label: str) -> None:
        self._gradebook, self._copy, self._label = gradebook, copy, label
        self._submissions = gradebook.load_submissions(copy.code).get(copy.code, [])
        self._decisions = gradebook.list_decisions(copy.code)
        self._result = self._mark_question()

    def require_answer(self, fingerprint: str) -> None:
        """Raise `InputError` unless the current answer is the one that has `fingerprint`."""
        if self._result.answer_fingerprint != fingerprint:
            raise InputError("decisions.answer_changed")

    def require_no_override(self) -> None:
        """Raise `InputError` if the teacher has already given points to the current answer."""
        if self._result.override and not self._result.is_outdated:
            raise InputError("decisions.already_marked")

    def record_points(self, points_text: str, comment: str) -> list[int]:
        """Override the mark with `points_text`, and return the numbers of the decisions added."""
        points = parse_points(points_text, self._result.max_points)
        decision = Decision("override", points=points, comment=comment)
        return [self._gradebook.add_decision(self._attach_to_answer(decision))]

    def record_transcription(
        self, transcription: str, comment: str, language: Language
    ) -> list[int]:
        """Mark `transcription` instead of the answer, and return the numbers of the decisions
        added. Raises `InputError` if `transcription` would itself need a review, with the
        reason in `language`."""
        decisions = [self._attach_to_answer(Decision("read", comment=transcription))]
        mark = self._mark_question(*decisions).automatic_mark
        if mark.verdict is Verdict.REVIEW and mark.rule != "review_earlier":
            feedback = replace(mark, language=language).feedback
            raise InputError("decisions.unreadable_transcription", feedback=feedback)
        if comment:
            decisions.append(self._attach_to_answer(Decision("comment", comment=comment)))
        return [self._gradebook.add_decision(decision) for decision in decisions]

    def _attach_to_answer(self, decision: Decision) -> Decision:
        question, fingerprint = self._result.question, self._result.answer_fingerprint
        return replace(decision, code=self._copy.code, question=question, argument=fingerprint)

    def _mark_question(self, *new_decisions: Decision) -> QuestionResult:
        decisions = ActiveDecisions([*self._decisions, *new_decisions])
        return mark_copy(self._copy, self._submissions, decisions).marks[self._label]


def undo_overrides(gradebook: Gradebook, decision_numbers: Collection[int]) -> None:
    """Undo the active overrides, transcriptions and comments among `decision_numbers`."""
    numbers = set(decision_numbers)
    for decision in gradebook.list_decisions():
        is_selected = decision.number in numbers and decision.action in _MANUAL_ACTIONS
        if is_selected and not decision.undone_at:
            gradebook.undo_decision(decision)
