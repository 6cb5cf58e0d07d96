"""The list of sheets, with their creation, duplication and deletion."""

from pathlib import Path

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from grader.errors import InputError
from grader.messages import Message
from grader.services.editing.files import is_bundled
from grader.services.sheets import files, listing
from grader.services.sheets.outline import load_outline
from grader.services.workspace.files import move_to_trash, restore_from_trash
from grader.web.teacher.context import TeacherContext, redirect_to
from grader.web.teacher.pages import make_url, translate
from grader.web.teacher.routes.sheets.library import make_default_title


def create_routes(context: TeacherContext) -> list[Route]:
    workspace = context.workspace

    def show_sheets(request: Request) -> Response:
        entries = listing.list_workspace_entries(workspace, is_sheet=True)
        return context.render_page(
            "sheets",
            watched_paths=[workspace.root / listing.SHEETS_DIRECTORY],
            own_entries=[entry for entry in entries if not entry.is_bundled],
            bundled_entries=[entry for entry in entries if entry.is_bundled],
            get_modification_time=listing.get_modification_time,
        )

    def create_sheet(request: Request) -> Response:
        path = files.create_sheet(workspace, make_default_title())
        return redirect_to(request, make_url("library", sheet=workspace.get_name(path)))

    def copy_sheet(request: Request) -> Response:
        path = find_requested_path(context, request)
        title = load_outline(workspace, path).title
        if not is_bundled(path):
            title = translate("app_sheets.title_of_copy", title=title)
        name = workspace.get_name(files.copy_sheet(workspace, path, title))
        return redirect_to(request, make_url("sheet", name=name))

    def delete_sheet(request: Request) -> Response:
        path = find_requested_path(context, request)
        entry = listing.describe_file(path, request.query_params["name"])
        if is_bundled(path) or not (entry and entry.is_sheet):
            raise InputError("app.not_found")
        trash_path = move_to_trash(workspace, path)
        context.add_notice(
            Message("app_sheets.deleted", title=entry.title),
            undo=lambda: run_in_threadpool(restore_from_trash, workspace, trash_path),
        )
        return redirect_to(request, make_url("sheets"))

    return [
        Route("/teacher/sheets", show_sheets),
        Route("/teacher/sheets/new", create_sheet, methods=["POST"]),
        Route("/teacher/sheet/copy", copy_sheet, methods=["POST"]),
        Route("/teacher/sheet/delete", delete_sheet, methods=["POST"]),
    ]


def find_requested_path(context: TeacherContext, request: Request) -> Path:
    """Return the file that the query parameter `name` designates."""
    return files.find_existing_path(context.workspace, request.query_params.get("name", ""))
