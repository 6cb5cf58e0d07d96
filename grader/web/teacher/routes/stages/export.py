"""The export stage. Each file is made when it is requested, so it agrees with the gradebook."""

import secrets
from pathlib import Path

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from grader.errors import InputError
from grader.messages import Message
from grader.services.online import exports
from grader.services.online.summary import load_class_access
from grader.services.progress import Reporter
from grader.web.teacher.context import JobOutcome, TeacherContext
from grader.web.teacher.routes.stages.responses import make_file_response
from grader.web.teacher.stage_pages import make_stage_url, render_stage_page


def create_routes(context: TeacherContext) -> list[Route]:
    open_assessment = context.assessments.open_requested
    latest_feedback: dict[Path, tuple[str, bytes]] = {}

    async def show_exports(request: Request) -> Response:
        assessment = await open_assessment(request)
        grading = await assessment.load_results()
        return await render_stage_page(
            context,
            assessment,
            "export",
            "assessment_export",
            grading=grading,
            file_names=exports.GRADE_FILE_NAMES,
        )

    async def download_grades(request: Request) -> Response:
        if (name := request.path_params["name"]) not in exports.GRADE_FILE_NAMES:
            raise HTTPException(404)
        assessment = await open_assessment(request)
        data = await run_in_threadpool(exports.render_grade_file, assessment.worker, name)
        return make_file_response(assessment, name, data)

    async def start_feedback_job(request: Request) -> Response:
        """Make the feedback of the copy in the form's `code`, or else of the whole class."""
        assessment = await open_assessment(request)
        worker, code = assessment.worker, str((await request.form()).get("code", ""))

        def make_feedback(reporter: Reporter) -> JobOutcome:
            pdf_id, pdf = secrets.token_hex(8), exports.render_feedback_pdf(worker, code, reporter)
            latest_feedback[worker.assessment_directory] = pdf_id, pdf
            url = make_stage_url(context, assessment, "export/feedback", id=pdf_id)
            return JobOutcome(Message("app_export.feedback_ready"), url)

        return context.start_job(Message("app_export.feedback_job"), make_feedback)

    async def show_feedback(request: Request) -> Response:
        assessment = await open_assessment(request)
        pdf_id, pdf = latest_feedback.get(assessment.worker.assessment_directory, ("", b""))
        if not pdf or pdf_id != request.query_params.get("id"):
            raise InputError("app_export.feedback_expired")
        return make_file_response(assessment, "feedback.pdf", pdf)

    async def start_results_job(request: Request) -> Response:
        """Write the results directory. That locks the gradebook, so no copy may be open online."""
        assessment = await open_assessment(request)
        directory = assessment.worker.assessment_directory
        access = await assessment.run_job(load_class_access)
        if context.classroom.is_online(directory) and access.is_open(None):
            raise InputError("app_export.still_open")

        def write_results(reporter: Reporter) -> JobOutcome:
            exports.write_result_files(assessment.worker, reporter)
            return JobOutcome(Message("app_export.written", directory=directory / "results"))

        return context.start_job(Message("app_export.results_job"), write_results)

    prefix = "/teacher/assessment/export"
    return [
        Route(prefix, show_exports),
        Route(f"{prefix}/feedback", show_feedback),
        Route(f"{prefix}/feedback", start_feedback_job, methods=["POST"]),
        Route(f"{prefix}/results", start_results_job, methods=["POST"]),
        Route(f"{prefix}/{{name}}", download_grades),
    ]
