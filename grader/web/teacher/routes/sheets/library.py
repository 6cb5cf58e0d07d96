"""The library: searching exercises, previewing them, and adding them to a sheet."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path

from pydantic import BaseModel
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from grader.catalogue import get_teacher_language
from grader.errors import GraderError
from grader.services.sheets import edits, files, listing
from grader.services.sheets.exercise_cache import load_cached_exercise
from grader.services.sheets.outline import load_outline
from grader.services.sheets.previews import make_preview_section
from grader.web.teacher.context import TeacherContext
from grader.web.teacher.pages import format_sentence, render_template, translate


class _AddRequest(BaseModel):
    """The exercise `name`, and the `sheet` to add it to, which is empty for a new one."""

    name: str
    sheet: str = ""


def create_routes(context: TeacherContext) -> list[Route]:
    workspace = context.workspace

    def render_with_basket(template_name: str, request: Request, **values: object) -> Response:
        sheet_name = request.query_params.get("sheet", context.current_sheet_name)
        outline, watched_paths = None, []
        sheets = listing.list_workspace_entries(workspace, is_sheet=True)
        sheets = [entry for entry in sheets if not entry.is_bundled]
        # A sheet that is gone or cannot be parsed leaves the basket empty.
        with suppress(GraderError):
            if (path := files.find_existing_path(workspace, sheet_name)) in (
                entry.path for entry in sheets
            ):
                outline, watched_paths = load_outline(workspace, path), [path]
        context.current_sheet_name = workspace.get_name(watched_paths[0]) if outline else ""
        return context.render_page(
            template_name,
            watched_paths=watched_paths,
            sheets=sheets,
            sheet_name=context.current_sheet_name,
            outline=outline,
            **values,
        )

    def show_library(request: Request) -> Response:
        field_names = listing.LibraryQuery.__struct_fields__
        query = listing.LibraryQuery(*(request.query_params.get(name, "") for name in field_names))
        entries = listing.list_workspace_entries(workspace, is_sheet=False)
        facets = {facet: listing.list_facet_values(entries, facet) for facet in listing.FACETS}
        # The bank names a skill in the language of its exercise.
        language = query.language or get_teacher_language()
        facets["skill"] = listing.list_facet_values(
            [entry for entry in entries if not entry.is_bundled or entry.language == language],
            "skill",
        )
        return render_with_basket(
            "library",
            request,
            query=query,
            entries=listing.search_library(entries, query, get_teacher_language()),
            facets=facets,
        )

    def show_exercise(request: Request) -> Response:
        name = request.query_params.get("name", "")
        entry = listing.describe_file(files.find_existing_path(workspace, name), name)
        if entry is None or entry.is_sheet:
            raise HTTPException(404)
        return render_with_basket("exercise", request, entry=entry)

    def show_preview(request: Request) -> Response:
        name, variant_number = (
            request.query_params.get("name", ""),
            int(request.query_params.get("variant", 1)),
        )
        has_key = "key" in request.query_params
        try:
            exercise = load_cached_exercise(workspace, files.find_existing_path(workspace, name))
            section = make_preview_section(exercise, variant_number, has_key=has_key)
            return _render_preview(name=name, section=section, has_key=has_key)
        except GraderError as error:
            sentences = [format_sentence(message, workspace) for message in error.messages]
        return _render_preview(name=name, section=None, sentences=sentences)

    def add_to_sheet(body: _AddRequest) -> Path:
        exercise_path = files.find_existing_path(workspace, body.name)
        load_cached_exercise(workspace, exercise_path)
        if body.sheet:
            path = files.find_existing_path(workspace, body.sheet)
        else:
            path = files.create_sheet(workspace, make_default_title())
        reference = files.make_reference(path, exercise_path, body.name)
        files.change_sheet(path, lambda source: edits.add_exercise(source, reference))
        return path

    async def add_exercise(request: Request) -> Response:
        body = _AddRequest.model_validate_json(await request.body())
        path = await run_in_threadpool(add_to_sheet, body)
        return JSONResponse({"sheet": workspace.get_name(path)})

    return [
        Route("/teacher/library", show_library),
        Route("/teacher/library/add", add_exercise, methods=["POST"]),
        Route("/teacher/exercise", show_exercise),
        Route("/teacher/exercise/preview", show_preview),
    ]


def make_default_title() -> str:
    return translate("app_sheets.default_title", at=datetime.now())


def _render_preview(**values: object) -> Response:
    return HTMLResponse(render_template("exercise_preview", **values))
