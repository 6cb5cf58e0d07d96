"""The review queue: one question at a time, and one card per group of equivalent answers."""

import secrets
from collections import deque
from collections.abc import Sequence
from typing import Annotated, NamedTuple
from weakref import WeakKeyDictionary

from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from grader.catalogue import get_teacher_language
from grader.errors import InputError
from grader.gradebook.repository import Gradebook
from grader.gradebook.results import QuestionResult
from grader.services.grading import review_queue
from grader.services.grading.grade import GradingResult
from grader.services.grading.overrides import undo_overrides
from grader.services.grading.review_queue import DisplayedAnswer, PendingAnswer, ReviewDecision
from grader.services.online.class_results import mark_and_store_copy
from grader.services.online.gradebook_worker import AssessmentCache, GradebookWorker
from grader.web.context import ServerContext
from grader.web.teacher.context import TeacherContext, UndoAction
from grader.web.teacher.routes.marking import views
from grader.web.teacher.routes.marking.copy_actions import ShortText
from grader.web.teacher.stage_pages import render_stage_page

_MAX_UNDO_DEPTH = 200


class _DecisionRequest(BaseModel):
    answers: Annotated[list[DisplayedAnswer], Field(min_length=1)]
    points: str | None = None
    comment: ShortText = ""
    transcription: ShortText | None = None


class _UndoRequest(BaseModel):
    id: str


class RecordedReview(NamedTuple):
    """A decision on `copy_count` answers, of which `answer` is the first, with its new result."""

    id: str
    undo: UndoAction
    answer: PendingAnswer
    copy_count: int


def create_routes(context: TeacherContext) -> list[Route]:
    histories: WeakKeyDictionary[ServerContext, deque[RecordedReview]] = WeakKeyDictionary()

    def get_history(assessment: ServerContext) -> deque[RecordedReview]:
        return histories.setdefault(assessment, deque(maxlen=_MAX_UNDO_DEPTH))

    async def show_queue(request: Request) -> Response:
        assessment, query = await context.assessments.open_requested(request), request.query_params
        grading, history = await assessment.load_results(), get_history(assessment)
        position = int(query.get("question", 0)), int(query.get("card", 0))
        answer_id = query.get("code", ""), query.get("label", "")
        values = await run_in_threadpool(
            _build_queue, assessment.worker, grading, position, answer_id
        )
        return await render_stage_page(
            context,
            assessment,
            "review",
            "marking_review",
            grading=grading,
            summary=None,
            latest_review=history[-1] if history else None,
            get_owner_name=views.get_owner_name,
            **values,
        )

    async def record_decision(request: Request) -> Response:
        assessment = await context.assessments.open_requested(request)
        body = _DecisionRequest.model_validate_json(await request.body())
        decision = ReviewDecision(body.points, body.comment.strip(), body.transcription)

        def run_review(gradebook: Gradebook, cache: AssessmentCache) -> RecordedReview:
            numbers = review_queue.record_review(
                gradebook, cache.copies, body.answers, decision, get_teacher_language()
            )
            copy, label = cache.copies[body.answers[0].code], body.answers[0].label
            if (copy_result := mark_and_store_copy(gradebook, copy)) is None:
                raise InputError("decisions.answer_changed")
            answer = PendingAnswer(copy, label, copy_result.marks[label])
            undo = assessment.make_undo(lambda gradebook, _: undo_overrides(gradebook, numbers))
            return RecordedReview(secrets.token_hex(8), undo, answer, len(body.answers))

        get_history(assessment).append(await assessment.run_teacher_action(run_review))
        return JSONResponse({})

    async def undo_decision(request: Request) -> Response:
        """Undo the decision that the page displays, and return the query of its card."""
        assessment = await context.assessments.open_requested(request)
        review_id = _UndoRequest.model_validate_json(await request.body()).id
        history = get_history(assessment)
        if (review := next((item for item in history if item.id == review_id), None)) is None:
            raise InputError("app.cannot_undo")
        await review.undo()
        if review in history:
            history.remove(review)
        return JSONResponse({"code": review.answer.copy.code, "label": review.answer.label})

    return [
        Route("/teacher/assessment/review", show_queue),
        Route("/teacher/assessment/review", record_decision, methods=["POST"]),
        Route("/teacher/assessment/review/undo", undo_decision, methods=["POST"]),
    ]


def _build_queue(
    worker: GradebookWorker,
    grading: GradingResult,
    position: tuple[int, int],
    answer_id: tuple[str, str],
) -> dict[str, object]:
    """Return the template values for the card of `answer_id` (copy code and label) if it is
    pending, and otherwise for the first card from `position` (question and card indexes)."""
    by_question = review_queue.list_pending_answers(worker.cache.sheet, grading.results)
    pending = {index: answers for index, answers in enumerate(by_question.values()) if answers}
    if not pending:
        return {"pending_by_index": pending, "answer": None}

    def includes_answer(answers: Sequence[PendingAnswer]) -> bool:
        return any((answer.copy.code, answer.label) == answer_id for answer in answers)

    index, card_index = position
    index = next((i for i, answers in pending.items() if includes_answer(answers)), index)
    groups = review_queue.group_equivalent_answers(pending.get(index, []))
    card_index = next((i for i, group in enumerate(groups) if includes_answer(group)), card_index)
    if not 0 <= card_index < len(groups):
        index, card_index = next((i for i in pending if i > index), min(pending)), 0
        groups = review_queue.group_equivalent_answers(pending[index])
    return {
        "pending_by_index": pending,
        "question_index": index,
        "card_index": card_index,
        "card_count": len(groups),
        **_describe_card(worker, groups[card_index]),
    }


def _describe_card(worker: GradebookWorker, group: Sequence[PendingAnswer]) -> dict[str, object]:
    copy, label, cached_result = group[0]

    def load_answer(
        gradebook: Gradebook, cache: AssessmentCache
    ) -> tuple[QuestionResult, list[bytes]]:
        copy_result = mark_and_store_copy(gradebook, copy)
        pngs = gradebook.load_active_scan_crops(copy.code).get(label, [])
        return copy_result.marks[label] if copy_result else cached_result, pngs

    result, pngs = worker.submit_job(load_answer).result()
    section = views.make_solved_section(copy, result.question.item)
    question = next(question for question in section.questions if question.label == label)
    return {
        "group": group,
        "displayed_answers": [
            DisplayedAnswer(item.copy.code, item.label, item.result.answer_fingerprint)
            for item in group
        ],
        "section": section,
        "answer": views.make_answer_view(copy, question, result, pngs),
        "suggested_transcription": review_queue.find_suggested_transcription(group[0]),
    }
