"""The release stage, which says what a release would show and what it would leave out."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from grader.errors import InputError
from grader.services.online.access_control import check_release
from grader.services.online.snapshot import take_session_snapshot
from grader.web.teacher.context import TeacherContext
from grader.web.teacher.pages import format_sentence
from grader.web.teacher.stage_pages import render_stage_page


def create_routes(context: TeacherContext) -> list[Route]:
    async def show_release(request: Request) -> Response:
        assessment = await context.assessments.open_requested(request)
        snapshot, refusal = await assessment.run_job(take_session_snapshot), ""
        try:
            check_release(snapshot)
        except InputError as error:
            refusal = format_sentence(error.message, context.workspace)
        grading = await assessment.load_results()
        absent_names = [
            row.student.display_name
            for row in grading.student_results
            if row.student and row.status == "absent"
        ]
        return await render_stage_page(
            context,
            assessment,
            "release",
            "assessment_release",
            grading=grading,
            refusal=refusal,
            absent_names=absent_names,
        )

    return [Route("/teacher/assessment/release", show_release)]
