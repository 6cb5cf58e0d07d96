"""Rendering the pages of one assessment, which extend `assessment_layout.html`."""

from contextlib import suppress
from pathlib import Path

from starlette.concurrency import run_in_threadpool
from starlette.responses import HTMLResponse

from grader.errors import InputError
from grader.gradebook.database import GRADEBOOK_FILE_NAME
from grader.services.grading.grade import GradingResult
from grader.services.online.summary import AssessmentSummary, Stage, load_summary
from grader.services.workspace.classes.links import find_class
from grader.services.workspace.classes.listing import SchoolClass, list_classes
from grader.services.workspace.paths import Workspace
from grader.web.context import ServerContext
from grader.web.teacher.context import TeacherContext
from grader.web.teacher.pages import make_url


def make_stage_url(
    context: TeacherContext, assessment: ServerContext, page: str, /, **query: object
) -> str:
    """Return the address `/teacher/assessment/PAGE` of `assessment`, with `query`."""
    name = context.workspace.get_name(assessment.worker.assessment_directory)
    return make_url(f"assessment/{page}", assessment=name, **query)


def find_school_class(workspace: Workspace, directory: Path) -> SchoolClass | None:
    """Return the class of the assessment in `directory`, or None if it cannot be determined."""
    if not workspace.is_single_assessment:
        with suppress(InputError):
            return find_class(directory, list_classes(workspace))
    return None


async def render_stage_page(
    context: TeacherContext,
    assessment: ServerContext,
    stage: Stage,
    template_name: str,
    summary: AssessmentSummary | None = None,
    /,
    *,
    grading: GradingResult | None = None,
    **values: object,
) -> HTMLResponse:
    """Render `pages/TEMPLATE_NAME.html` with the tab `stage` selected, watching the gradebook.

    `grading` or `summary` avoids loading the results. `grading` is passed on to the template.
    """
    worker = assessment.worker

    def make_assessment_url(page: str, /, **query: object) -> str:
        return make_stage_url(context, assessment, page, **query)

    def render_page() -> HTMLResponse:
        directory = worker.assessment_directory
        return context.render_page(
            template_name,
            watched_paths=[directory / GRADEBOOK_FILE_NAME],
            stage=stage,
            assessment_name=context.workspace.get_name(directory),
            assessment_summary=summary or load_summary(worker, grading),
            make_stage_url=make_assessment_url,
            is_online=context.classroom.is_online(directory),
            school_class=find_school_class(context.workspace, directory),
            grading=grading,
            **values,
        )

    return await run_in_threadpool(render_page)
