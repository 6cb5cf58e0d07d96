"""The source text of a sheet, for repairs that the composer cannot make."""

import re
from functools import partial
from pathlib import Path

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from grader.errors import GraderError, InputError
from grader.messages import Message
from grader.services.editing.files import is_bundled, read_source, save_source
from grader.services.sheets import files, listing
from grader.web.teacher.context import TeacherContext, redirect_to
from grader.web.teacher.pages import format_sentence, make_url
from grader.web.teacher.routes.sheets.sheet_list import find_requested_path


def create_routes(context: TeacherContext) -> list[Route]:
    workspace = context.workspace

    def find_own_sheet(request: Request) -> Path:
        if is_bundled(path := find_requested_path(context, request)):
            raise InputError("app_sheets.copy_first")
        if (entry := listing.describe_file(path, path.name)) and not entry.is_sheet:
            raise InputError("exercise.not_a_sheet")
        return path

    def show_source(request: Request) -> Response:
        path, sentences = find_own_sheet(request), []
        try:
            files.load_workspace_sheet(workspace, path)
        except GraderError as error:
            sentences = [format_sentence(message, workspace) for message in error.messages]
        return context.render_page(
            "sheet_source", stem=path.stem, stored=read_source(path), sentences=sentences
        )

    def save_text(request: Request, source: str, expected_revision: str) -> None:
        path = find_own_sheet(request)
        previous_source = read_source(path).text
        revision = save_source(path, re.sub(r"\r\n?", "\n", source), expected_revision)
        change = files.SheetChange(path, previous_source, revision)
        undo = partial(run_in_threadpool, change.restore_source)
        context.add_notice(Message("app_sheets.source_saved"), undo=undo)

    async def save_sheet(request: Request) -> Response:
        form = await request.form()
        await run_in_threadpool(save_text, request, str(form["source"]), str(form["revision"]))
        return redirect_to(request, make_url("sheet", name=request.query_params["name"]))

    return [
        Route("/teacher/sheet/source", show_source),
        Route("/teacher/sheet/source", save_sheet, methods=["POST"]),
    ]
