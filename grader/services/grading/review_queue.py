"""The answers that await the teacher, grouped so that one decision marks equivalent answers."""

import re
from collections.abc import Hashable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from grader.engine.copy_generator import Question
from grader.engine.variant import Variant
from grader.gradebook.effective_answers import resolve_effective_answers
from grader.gradebook.models import SCAN_SOURCE_PREFIX, UNREAD_TEXT, Attempt, Copy, Submission
from grader.gradebook.repository import Gradebook
from grader.gradebook.results import CopyResult, QuestionResult
from grader.maths.formatting.numbers import Language
from grader.services.grading.overrides import OverrideService
from grader.services.online.errors import RequestRejectedError
from grader.spec.sheet import Sheet
from grader.text.normalization import normalize_text
from grader.text.plain_text import format_plain_text

# These reviews depend on more than the text of the answer.
_UNGROUPED_RULES = ("review_earlier", "review_conflict", "review_points_conflict")


class PendingAnswer(NamedTuple):
    """Question `label` of `copy`, which needs a review or has an outdated override."""

    copy: Copy
    label: str
    result: QuestionResult


class DisplayedAnswer(NamedTuple):
    """Identifies an answer as the review page displayed it."""

    code: str
    label: str
    answer_fingerprint: str


class _QuestionDescription(NamedTuple):
    """`text` holds the prompts, the answer key and the rubric."""

    statement: str
    text: str
    text_without_numbers: str
    has_model_answer: bool


class ReviewDecision(Struct, frozen=True):
    """Either `points`, or a `transcription` to be marked instead of the answer."""

    points: str | None = None
    comment: str = ""
    transcription: str | None = None


def list_pending_answers(
    sheet: Sheet, results: Mapping[str, CopyResult]
) -> dict[Question, list[PendingAnswer]]:
    """Return the pending answers to each question of `sheet`, in the order of the sheet."""
    answers: dict[Question, list[PendingAnswer]] = {
        Question(name, part): []
        for name, item in sheet.items.items()
        for part in item.exercise.parts
    }
    for copy_result in results.values():
        for label in copy_result.review_labels:
            result = copy_result.marks[label]
            answers[result.question].append(PendingAnswer(copy_result.copy, label, result))
    return answers


def group_equivalent_answers(answers: Sequence[PendingAnswer]) -> list[list[PendingAnswer]]:
    """Group the `answers` that deserve the same mark, with the largest group first."""
    groups: dict[Hashable, list[PendingAnswer]] = {}
    for answer in answers:
        groups.setdefault(_compute_group_key(answer), []).append(answer)
    return sorted(groups.values(), key=len, reverse=True)


def _compute_group_key(answer: PendingAnswer) -> Hashable:
    """Return a key that is equal for the same text, prompt and answer key. For an open answer
    without digits, answer keys that differ only in their numbers count as equal."""
    copy, _, result = answer
    is_scanned = result.automatic_mark.rule.startswith("scan.")
    if not result.texts or result.override or is_scanned or result.mark.rule in _UNGROUPED_RULES:
        return copy.code
    variant, part_name = copy.variants[result.question.item], result.question.part
    question = _describe_question(variant, part_name)
    answer_text = result.answer_text.strip()
    if not variant.exercise.parts[part_name].is_manual:
        return answer_text, question.text
    if not question.has_model_answer or re.search(r"\d", answer_text):
        return normalize_text(answer_text), question.text, question.statement
    return normalize_text(answer_text).rstrip(" .!"), question.text_without_numbers


@lru_cache(maxsize=8192)
def _describe_question(variant: Variant, part_name: str) -> _QuestionDescription:
    variant = replace(variant)  # The original would keep its computed values.
    part, key = variant.exercise.parts[part_name], variant.key(part_name)
    prompts = map(variant.render_text, part.list_prompt_templates())
    criteria = (criterion.say for criterion in key.rubric)
    text = "\n".join(map(format_plain_text, [*prompts, key.answer, *criteria]))
    statement = format_plain_text(variant.render_text(variant.exercise.statement))
    return _QuestionDescription(
        statement, text, re.sub(r"\d[\d\s,./]*", "#", text), bool(key.answer)
    )


def find_suggested_transcription(answer: PendingAnswer) -> str | None:
    """Return the likely text of `answer`, "" if there is none, or None if only points apply."""
    copy, _, result = answer
    part = copy.variants[result.question.item].exercise.parts[result.question.part]
    has_manual_points = result.manual_points or result.override
    if part.is_manual or has_manual_points or result.mark.rule == "review_earlier":
        return None
    mark = result.automatic_mark
    return mark.detail if mark.rule == "review_date" or mark.rule.startswith("scan.") else ""


def record_review(
    gradebook: Gradebook,
    copies: Mapping[str, Copy],
    answers: Sequence[DisplayedAnswer],
    decision: ReviewDecision,
    language: Language,
) -> list[int]:
    """Apply `decision` to each of `answers`, and return the decision numbers for an undo.
    The caller rolls back if this raises. `language` is the teacher's."""
    numbers = []
    for code, label, fingerprint in answers:
        service = OverrideService(gradebook, _get_copy(copies, code, label), label)
        service.require_answer(fingerprint)
        service.require_no_override()
        if decision.transcription is None:
            numbers += service.record_points(decision.points or "", decision.comment)
        else:
            numbers += service.record_transcription(
                decision.transcription, decision.comment, language
            )
    return numbers


def list_empty_boxes(
    gradebook: Gradebook, copies: Mapping[str, Copy]
) -> list[tuple[Copy, str, bytes]]:
    """Return the copy, label and PNG image of each scanned box that was classified as empty."""
    boxes = []
    for code, submissions in gradebook.load_submissions().items():
        certainties = resolve_effective_answers(submissions).scan_certainties
        questions = copies[code].questions_by_label
        if labels := [label for label in questions if certainties.get(questions[label]) == "empty"]:
            crops = gradebook.load_active_scan_crops(code)
            boxes += [(copies[code], label, crops[label][-1]) for label in labels]
    return boxes


def queue_boxes_for_review(
    gradebook: Gradebook, copies: Mapping[str, Copy], boxes: Sequence[tuple[str, str]]
) -> None:
    """Make pending the `boxes`, given as (copy code, label), that were classified as empty."""
    source = f"{SCAN_SOURCE_PREFIX}checked by the teacher"
    for code, label in boxes:
        question = _get_copy(copies, code, label).questions_by_label[label]
        attempt = Attempt({question: UNREAD_TEXT}, scan_certainties={question: "unsure"})
        gradebook.add_submissions([Submission(code, source, (attempt,))])


def _get_copy(copies: Mapping[str, Copy], code: str, label: str) -> Copy:
    """Return copy `code`, or reject the request unless it exists and has question `label`."""
    if code not in copies or label not in copies[code].questions_by_label:
        raise RequestRejectedError("bad_request")
    return copies[code]
