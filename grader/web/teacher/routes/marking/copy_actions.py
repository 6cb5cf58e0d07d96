"""The corrections that the forms of a student's copy post, each with its undo."""

from functools import partial
from typing import Annotated, Literal, TypeVar

from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from grader.catalogue import get_teacher_language
from grader.gradebook.models import Copy, Student
from grader.gradebook.repository import Gradebook
from grader.messages import Message
from grader.services.grading.decisions import DecisionService, find_label
from grader.services.grading.overrides import OverrideService, undo_overrides
from grader.services.marking import corrections
from grader.services.marking.corrections import RevertJob
from grader.services.online.gradebook_worker import AssessmentCache
from grader.web.teacher.context import TeacherContext, redirect_to
from grader.web.teacher.routes.marking.copy_page import find_requested_owner
from grader.web.teacher.routes.marking.views import get_owner_name
from grader.web.teacher.stage_pages import make_stage_url

T = TypeVar("T")
ShortText = Annotated[str, Field(max_length=2_000)]


class _CorrectionForm(BaseModel):
    """`preset_points` comes from a button, and replaces the typed `points`."""

    action: Literal[
        "points",
        "transcribe",
        "reset",
        "cancel",
        "restore_question",
        "excuse",
        "unexcuse",
        "withdraw",
        "restore_copy",
        "assign",
    ]
    label: str = ""
    fingerprint: str = ""
    points: str = ""
    preset_points: str = ""
    comment: ShortText = ""
    transcription: ShortText = ""
    student: ShortText = ""


class _TypedAnswers(BaseModel):
    answers: dict[str, ShortText]


def create_routes(context: TeacherContext) -> list[Route]:
    async def correct_copy(request: Request) -> Response:
        assessment = await context.assessments.open_requested(request)
        form = _CorrectionForm.model_validate(dict(await request.form()))

        def run_correction(
            gradebook: Gradebook, cache: AssessmentCache
        ) -> tuple[str, RevertJob, list[Message]]:
            copy, student = find_requested_owner(request, cache)
            service = DecisionService(gradebook, cache.copies.values())
            if form.action == "assign" and copy:
                revert = corrections.assign_copy(service, copy, form.student)
                return copy.code, revert, service.warnings
            record = partial(_record_correction, service, copy, student, form)
            revert = corrections.record_reversibly(gradebook, copy.code if copy else None, record)
            return (
                get_owner_name(copy) if copy else _require_value(student).display_name,
                revert,
                [],
            )

        name, revert, warnings = await assessment.run_teacher_action(run_correction)
        message = Message(f"app_marking.done_{form.action}", name=name, label=form.label)
        context.add_notice(message, *warnings, undo=assessment.make_undo(revert))
        return redirect_to(request)

    async def type_answers(request: Request) -> Response:
        assessment, form = await context.assessments.open_requested(request), await request.form()
        answers = _TypedAnswers.model_validate_json(str(form.get("typed_answers"))).answers
        copy = _require_value(find_requested_owner(request, assessment.worker.cache)[0])
        revert = await assessment.run_teacher_action(
            lambda gradebook, _: corrections.type_answers(gradebook, copy, answers)
        )
        message = Message("app_marking.done_typing", name=get_owner_name(copy))
        context.add_notice(message, undo=assessment.make_undo(revert))
        return redirect_to(request, make_stage_url(context, assessment, "copy", code=copy.code))

    async def choose_version(request: Request) -> Response:
        assessment, form = await context.assessments.open_requested(request), await request.form()

        def run_assignment(gradebook: Gradebook, cache: AssessmentCache) -> str:
            student = _require_value(find_requested_owner(request, cache)[1])
            masters = {str(c.version): c for c in cache.copies.values() if c.origin == "master"}
            master = _require_value(masters.get(str(form.get("version"))))
            return corrections.assign_version(gradebook, cache, student, master)

        code = await assessment.run_teacher_action(run_assignment)
        return redirect_to(request, make_stage_url(context, assessment, "copy", code=code))

    return [
        Route("/teacher/assessment/copy", correct_copy, methods=["POST"]),
        Route("/teacher/assessment/copy/answers", type_answers, methods=["POST"]),
        Route("/teacher/assessment/copy/version", choose_version, methods=["POST"]),
    ]


def _require_value(value: T | None) -> T:
    if value is None:
        raise HTTPException(400)
    return value


def _record_correction(
    service: DecisionService, copy: Copy | None, student: Student | None, form: _CorrectionForm
) -> None:
    if form.action in ("excuse", "unexcuse"):
        service.excuse_student(_require_value(student).reference, undo=form.action == "unexcuse")
    elif form.action in ("withdraw", "restore_copy"):
        service.withdraw_copy(_require_value(copy).code, undo=form.action == "restore_copy")
    elif form.action in ("cancel", "restore_question"):
        service.cancel_question(form.label, _require_value(copy).code, undo=form.action != "cancel")
    else:
        _correct_answer(service.gradebook, _require_value(copy), form)


def _correct_answer(gradebook: Gradebook, copy: Copy, form: _CorrectionForm) -> None:
    label = find_label(copy, form.label)
    service = OverrideService(gradebook, copy, label)
    if form.fingerprint or gradebook.load_submissions(copy.code).get(copy.code):
        service.require_answer(form.fingerprint)
    if form.action == "points":
        service.record_points(form.preset_points or form.points, form.comment.strip())
    elif form.action == "transcribe":
        service.record_transcription(
            form.transcription, form.comment.strip(), get_teacher_language()
        )
    else:
        question, decisions = copy.questions_by_label[label], gradebook.list_decisions(copy.code)
        undo_overrides(gradebook, {d.number or 0 for d in decisions if d.question == question})
