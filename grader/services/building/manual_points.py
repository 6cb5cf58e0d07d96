"""Adjusting manual points when a rebuild changes the maximum of their part."""

from collections.abc import Mapping
from typing import Literal

from grader.errors import InputError, InputErrorGroup
from grader.gradebook.models import Decision
from grader.gradebook.repository import Gradebook
from grader.gradebook.results import CopyResult, QuestionResult
from grader.maths.formatting.numbers import format_trimmed_decimal
from grader.maths.numeric.rational import Rational
from grader.spec.sheet import Sheet

ManualPointsPolicy = Literal["scale", "keep"]
"""With 4 points lowered to 2, "scale" turns 2/4 into 1/2, and "keep" turns it into 2/2."""


def apply_manual_points_policy(
    gradebook: Gradebook,
    new_sheet: Sheet,
    results: Mapping[str, CopyResult],
    policy: ManualPointsPolicy | None,
) -> None:
    """Apply `policy` to the manual marks in `results` whose maximum differs in `new_sheet`.

    Raises `InputErrorGroup`, with one error per question, if there are some and `policy` is None.
    """
    errors = {}
    for code, copy_result in results.items():
        for label, result in copy_result.marks.items():
            exercise = new_sheet.items[result.question.item].exercise
            new_maximum = exercise.parts[result.question.part].points
            has_manual_credit = result.mark is not result.automatic_mark and result.mark.credit
            if not has_manual_credit or new_maximum == result.max_points:
                continue
            if policy == "scale":
                gradebook.add_decision(_make_scaled_override(code, result, new_maximum))
            elif policy is None and result.question not in errors:
                error = _make_policy_error(code, label, result, new_maximum)
                location = exercise.part_locations[result.question.part]
                errors[result.question] = error.with_location(location)
    if errors:
        raise InputErrorGroup(list(errors.values()))


def _make_scaled_override(code: str, result: QuestionResult, new_maximum: Rational) -> Decision:
    points = result.mark.credit * new_maximum
    comment, fingerprint = "", result.answer_fingerprint
    if result.override:
        comment, fingerprint = result.override.comment, result.override.argument
    return Decision("override", code, None, result.question, points, comment, fingerprint)


def _make_policy_error(
    code: str, label: str, result: QuestionResult, new_maximum: Rational
) -> InputError:
    def format_points(points: Rational) -> str:
        return format_trimmed_decimal(points, 2, "en", "typed")

    old_points = result.mark.credit * result.max_points
    return InputError(
        "assessment.manual_points_affected",
        code=code,
        label=label,
        old_points=format_points(old_points),
        old_maximum=format_points(result.max_points),
        new_maximum=format_points(new_maximum),
        scaled_points=format_points(result.mark.credit * new_maximum),
        kept_points=format_points(min(old_points, new_maximum)),
    )
