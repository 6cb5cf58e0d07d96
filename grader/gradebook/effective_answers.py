"""Selection of the answers that count among all the submissions of a copy."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple, TypeVar

from grader.engine.copy_generator import Question
from grader.gradebook.models import ONLINE_SOURCE, Attempt, Submission
from grader.gradebook.online_access import find_latest_online_submission
from grader.maths.numeric.rational import Rational
from grader.text.normalization import is_blank

T = TypeVar("T")
POINTS_REVIEW_REASONS = frozenset(
    ("emptied_points", "invalid_points", "moved_row", "points_scale", "uncached_points")
)
"""The review reasons that also suspend the points which the same file gave for the question."""


class EffectiveAnswers(NamedTuple):
    """The answers and manual points that count for one copy. A question has several values if
    submissions conflict, and an empty list of `texts` if it was left blank."""

    texts: dict[Question, list[str]]
    points: dict[Question, list[Rational]]
    scan_certainties: dict[Question, str]
    """The latest certainty of each answer that only scans give."""
    has_scans: bool
    review_reasons: dict[Question, str]
    """For each question that the importer sent to review, its reason."""


def resolve_effective_answers(submissions: Sequence[Submission]) -> EffectiveAnswers:
    """Return the answers that count among the `submissions` of one copy, given oldest first.

    A later import of a file replaces the earlier ones, and the latest timestamped attempt counts.
    Both rules apply per question, so an empty cell erases nothing. The last online submission
    replaces the others entirely, since the student saw all the answers at once.
    """
    online = find_latest_online_submission(submissions)
    submissions = [item for item in submissions if item.source != ONLINE_SOURCE or item is online]
    texts = _select_effective_values(submissions, _get_nonblank_answers)
    certainties: dict[Question, str] = {}
    for submission in submissions:
        for attempt in submission.attempts:
            texts.update((question, []) for question in attempt.answers.keys() - texts.keys())
            certainties |= attempt.scan_certainties
    if has_scans := bool(certainties):
        _prefer_typed_answers(submissions, texts, certainties)
    review_reasons = _find_review_reasons(submissions, texts)
    texts.update((question, []) for question in review_reasons.keys() - texts.keys())
    points = {
        question: trusted_values
        for question, values in _select_effective_values(submissions, _get_trusted_points).items()
        if (trusted_values := [value for value in values if value is not None])
    }
    return EffectiveAnswers(texts, points, certainties, has_scans, review_reasons)


def _prefer_typed_answers(
    submissions: Sequence[Submission],
    texts: dict[Question, list[str]],
    certainties: dict[Question, str],
) -> None:
    """Replace each scanned answer by the typed one, unless the scan gave a different text.

    Mutates `texts` and `certainties`.
    """
    typed = [item for item in submissions if not item.attempts[0].scan_certainties]
    for question, typed_texts in resolve_effective_answers(typed).texts.items():
        has_no_scanned_text = certainties.get(question) in ("empty", "unread", None)
        if typed_texts and (has_no_scanned_text or texts[question] == typed_texts):
            texts[question] = typed_texts
            certainties.pop(question, None)


def _get_nonblank_answers(attempt: Attempt) -> Mapping[Question, str]:
    return {question: text for question, text in attempt.answers.items() if not is_blank(text)}


def _get_trusted_points(attempt: Attempt) -> Mapping[Question, Rational | None]:
    """Return the points of `attempt`, with None for each question whose points are suspended."""
    reasons = attempt.review_reasons
    suspended = (question for question in reasons if reasons[question] in POINTS_REVIEW_REASONS)
    return {**attempt.points, **dict.fromkeys(suspended)}


def _find_review_reasons(
    submissions: Sequence[Submission], texts: Mapping[Question, list[str]]
) -> dict[Question, str]:
    """Return the reasons in each file's latest import of a question, except those about an answer
    that is not among its `texts`."""
    reasons: dict[tuple[str, Question], str] = {}
    for submission in submissions:
        for attempt in submission.attempts if reasons else ():
            for question in (*attempt.answers, *attempt.points):
                reasons.pop((submission.source, question), None)
        for attempt in submission.attempts:
            for question, reason in attempt.review_reasons.items():
                text = attempt.answers.get(question, "")
                if is_blank(text) or text in texts[question]:
                    reasons[submission.source, question] = reason
    return {question: reason for (_, question), reason in reasons.items()}


def _select_effective_values(
    submissions: Sequence[Submission], get_values: Callable[[Attempt], Mapping[Question, T]]
) -> dict[Question, list[T]]:
    """Return the values that count for each question, among those that `get_values` gives."""
    if len(submissions) == 1 and len(attempts := submissions[0].attempts) == 1:
        return {question: [value] for question, value in get_values(attempts[0]).items()}
    by_source: dict[Question, dict[str, list[tuple[datetime | None, T]]]] = {}
    for submission in submissions:
        by_question: dict[Question, list[tuple[datetime | None, T]]] = {}
        for attempt in submission.attempts:
            for question, value in get_values(attempt).items():
                by_question.setdefault(question, []).append((attempt.timestamp, value))
        for question, timestamped_values in by_question.items():
            by_source.setdefault(question, {})[submission.source] = timestamped_values
    return {
        question: _select_latest_values(sources.values()) for question, sources in by_source.items()
    }


def _select_latest_values(sources: Iterable[list[tuple[datetime | None, T]]]) -> list[T]:
    """Return the distinct values that have the latest timestamp, or no timestamp."""
    pairs = [pair for source in sources for pair in source]
    latest = max((timestamp for timestamp, _ in pairs if timestamp), default=None)
    return list(dict.fromkeys(value for timestamp, value in pairs if timestamp in (None, latest)))
