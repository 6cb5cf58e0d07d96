"""Exporting a sheet to a learning platform, and the page of the result."""

import secrets
from pathlib import Path

from msgspec import Struct
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route

from grader.messages import Message
from grader.services.building.lms_export import export_sheet, get_export_suffix
from grader.services.progress import Reporter
from grader.services.sheets.files import load_workspace_sheet
from grader.services.sheets.listing import describe_file
from grader.web.teacher.context import JobOutcome, TeacherContext
from grader.web.teacher.pages import format_sentence, make_url
from grader.web.teacher.routes.sheets.sheet_list import find_requested_path

EXPORTS_DIRECTORY = "exports"
VARIANT_COUNT = 30


class _Export(Struct, frozen=True):
    """An exported file. `limitations` pairs the title of an exercise with sentences about it."""

    sheet_name: str
    platform: str
    path: Path
    limitations: list[tuple[str, list[str]]]


def create_routes(context: TeacherContext) -> list[Route]:
    workspace, exports = context.workspace, dict[str, _Export]()

    def start_export(request: Request) -> Response:
        path, platform = find_requested_path(context, request), request.path_params["platform"]
        suffix, sheet = get_export_suffix(platform), load_workspace_sheet(workspace, path)

        def get_title(item_name: str) -> str:
            entry = describe_file(Path(sheet.items[item_name].exercise.location.file), item_name)
            return entry.title if entry else item_name

        def run_export(reporter: Reporter) -> JobOutcome:
            export_id = secrets.token_hex(8)
            output_path = workspace.make_unused_path(
                EXPORTS_DIRECTORY, f"{path.stem} {platform}", suffix
            )
            messages_by_item = export_sheet(
                str(path), platform, VARIANT_COUNT, export_id, output_path, reporter
            )
            limitations = [
                (get_title(name), [format_sentence(message, workspace) for message in messages])
                for name, messages in messages_by_item.items()
                if messages
            ]
            sheet_name = request.query_params["name"]
            exports[export_id] = _Export(sheet_name, platform, output_path, limitations)
            return JobOutcome(Message("app_sheets.exported"), make_url("export", id=export_id))

        return context.start_job(Message("app_sheets.exporting"), run_export)

    def find_export(request: Request) -> _Export:
        export = exports.get(request.query_params.get("id", ""))
        if export is None or not export.path.is_file():
            raise HTTPException(404)
        return export

    def show_export(request: Request) -> Response:
        return context.render_page(
            "sheet_export",
            export=find_export(request),
            download_url=make_url("export/file", id=request.query_params["id"]),
            variant_count=VARIANT_COUNT,
        )

    def download_export(request: Request) -> Response:
        path = find_export(request).path
        return FileResponse(path, filename=path.name)

    return [
        Route("/teacher/sheet/export/{platform}", start_export, methods=["POST"]),
        Route("/teacher/export", show_export),
        Route("/teacher/export/file", download_export),
    ]
