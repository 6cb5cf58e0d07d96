"""The list of assessments, and their creation and deletion."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from grader.errors import InputError
from grader.gradebook.database import GRADEBOOK_FILE_NAME
from grader.gradebook.registry import delete_entries
from grader.messages import Message
from grader.services.building.build import BuildOptions, build_assessment
from grader.services.editing.files import DraftSources
from grader.services.online.summary import load_summary
from grader.services.progress import Reporter
from grader.services.workspace.assessments import create_assessment, find_sheet, list_sheets
from grader.services.workspace.classes.links import link_assessment
from grader.services.workspace.classes.listing import list_classes
from grader.services.workspace.files import move_to_trash, restore_from_trash
from grader.web.teacher.assessment_rows import list_assessment_rows
from grader.web.teacher.context import JobOutcome, TeacherContext, redirect_to
from grader.web.teacher.pages import make_url
from grader.web.teacher.stage_pages import make_stage_url


def create_routes(context: TeacherContext) -> list[Route]:
    routes = _ListRoutes(context)
    return [
        Route("/teacher/assessments", routes.show_list),
        Route("/teacher/assessments/new", routes.show_creation_form),
        Route("/teacher/assessments/new", routes.start_build, methods=["POST"]),
        Route("/teacher/assessments/delete", routes.delete_assessment, methods=["POST"]),
        Route("/teacher/assessment", routes.redirect_to_current_stage),
    ]


class _ListRoutes:
    def __init__(self, context: TeacherContext) -> None:
        self._context, self._workspace = context, context.workspace

    def show_list(self, request: Request) -> Response:
        rows = list_assessment_rows(self._context)
        watched_paths = [self._workspace.root / row.name / GRADEBOOK_FILE_NAME for row in rows]
        return self._context.render_page("assessments", watched_paths=watched_paths, rows=rows)

    def show_creation_form(self, request: Request) -> Response:
        sheets, query = list_sheets(self._workspace), request.query_params
        return self._context.render_page(
            "assessment_new",
            sheets=sheets,
            selected_sheet=find_sheet(sheets, query.get("sheet", self._context.current_sheet_name)),
            classes=[each for each in list_classes(self._workspace) if each.students],
            selected_class=query.get("class", ""),
        )

    async def start_build(self, request: Request) -> Response:
        """Build a copy for each student of the form's `class`, or else `copy_count` copies, or
        with `mode=versions` only `version_count` versions."""
        form, workspace = await request.form(), self._workspace
        sheets = await run_in_threadpool(list_sheets, workspace)
        if (sheet := find_sheet(sheets, str(form.get("sheet", "")))) is None:
            raise InputError("app_assessments.choose_sheet")
        roster_path = workspace.resolve_path(str(form["class"])) if form.get("class") else None
        has_versions = form.get("mode") == "versions"
        version_count = int(str(form.get("version_count"))) if has_versions else 0
        copy_count = None if has_versions or roster_path else int(str(form.get("copy_count")))
        if (
            not (roster_path or copy_count or version_count)
            or min(copy_count or 0, version_count) < 0
        ):
            raise HTTPException(400)
        title = sheet.title or sheet.path.stem
        title = f"{title} - {roster_path.stem}" if roster_path else title

        def build_copies(reporter: Reporter, directory: Path) -> int:
            options = BuildOptions(
                str(sheet.path),
                directory,
                roster_path,
                copy_count,
                formats=["pdf"],
                version_count=version_count,
                sources=DraftSources(workspace=workspace),
            )
            result = build_assessment(options, reporter)
            if roster_path:
                link_assessment(directory, workspace.get_name(roster_path))
            return len(result.copies)

        def run_build(reporter: Reporter) -> JobOutcome:
            directory, count = create_assessment(workspace, title, partial(build_copies, reporter))
            self._context.current_sheet_name = ""  # Later additions must not alter this sheet.
            url = make_url("assessment/print", assessment=workspace.get_name(directory))
            return JobOutcome(Message("app_assessments.built", count=count), url)

        return self._context.start_job(Message("app_assessments.build_job"), run_build)

    def delete_assessment(self, request: Request) -> Response:
        """Move the assessment to the trash. Its exercises become available for practice."""
        context, workspace = self._context, self._workspace
        directory = workspace.resolve_path(request.query_params.get("assessment", ""))
        if not (directory / GRADEBOOK_FILE_NAME).is_file():
            raise HTTPException(404)
        if context.classroom.is_online(directory):
            raise InputError("app_assessments.delete_online")
        if any(job.is_running for job in list(context.jobs.values())):
            raise InputError("app_assessments.delete_busy")
        trash_path = move_to_trash(workspace, directory)
        context.assessments.close_directory(directory)
        with suppress(InputError):  # An unreadable registry keeps every exercise secret anyway.
            delete_entries(directory)

        def restore_assessment() -> None:
            context.assessments.open_directory(restore_from_trash(workspace, trash_path))

        context.add_notice(
            Message("app_assessments.deleted", name=directory.name),
            undo=lambda: run_in_threadpool(restore_assessment),
        )
        return redirect_to(request, make_url("assessments"))

    async def redirect_to_current_stage(self, request: Request) -> Response:
        context = self._context
        assessment = await context.assessments.open_requested(request)
        summary = await run_in_threadpool(load_summary, assessment.worker)
        is_online = context.classroom.is_online(assessment.worker.assessment_directory)
        stage = summary.get_current_stage(is_online=is_online)
        return RedirectResponse(make_stage_url(context, assessment, stage), 303)
