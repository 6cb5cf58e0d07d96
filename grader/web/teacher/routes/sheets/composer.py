"""The composer: the form of one sheet, its edits, and the preview of its pages."""

from base64 import b64encode
from functools import partial
from typing import Literal, get_args

from pydantic import BaseModel, NonNegativeInt
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.routing import Route

from grader.errors import GraderError, InputError
from grader.kinds.base.schema_types import BOOLEAN_WORDS
from grader.messages import Message
from grader.services.building.lms_export import TARGETS
from grader.services.editing.files import is_bundled
from grader.services.sheets import edits, files
from grader.services.sheets.outline import load_outline
from grader.services.sheets.previews import render_preview_pages
from grader.spec.models import Layout
from grader.web.teacher.context import TeacherContext
from grader.web.teacher.pages import format_sentence, make_url, render_template
from grader.web.teacher.routes.sheets.sheet_list import find_requested_path


class _Edit(BaseModel):
    """One change. All but "setting" concern the slot `index` of the sheet at `order_revision`."""

    action: Literal[
        "setting", "points", "pick", "move", "merge", "split", "remove", "remove_member"
    ]
    setting: edits.SettingName = "title"
    text: str = ""
    order_revision: str = ""
    index: NonNegativeInt = 0
    target_index: NonNegativeInt = 0


def create_routes(context: TeacherContext) -> list[Route]:
    workspace = context.workspace

    def show_composer(request: Request) -> Response:
        path = find_requested_path(context, request)
        try:
            outline = load_outline(workspace, path)
        except GraderError:
            return RedirectResponse(
                make_url("sheet/source", name=request.query_params["name"]), 303
            )
        return context.render_page(
            "sheet",
            watched_paths=[] if is_bundled(path) else [path],
            sheet_name=request.query_params["name"],
            outline=outline,
            is_bundled=is_bundled(path),
            has_grade_box=BOOLEAN_WORDS.get(outline.settings.get("grade_box", "").lower(), False),
            layouts=get_args(Layout),
            platforms=list(TARGETS),
            format_sentence=partial(format_sentence, workspace=workspace),
        )

    def show_pages(request: Request) -> Response:
        copy_number = int(request.query_params.get("copy", 1))
        images, sentences = [], []
        try:
            pngs = render_preview_pages(
                workspace, find_requested_path(context, request), copy_number
            )
            images = [b64encode(png).decode() for png in pngs]
        except GraderError as error:
            sentences = [format_sentence(message, workspace) for message in error.messages]
        return HTMLResponse(render_template("sheet_pages", images=images, sentences=sentences))

    def save_edit(request: Request, edit: _Edit) -> None:
        path = find_requested_path(context, request)
        change = files.change_sheet(path, partial(_apply_edit, edit))
        if edit.action in ("remove", "remove_member"):
            undo = partial(run_in_threadpool, change.restore_source)
            context.add_notice(Message("app_sheets.removed"), undo=undo)

    async def edit_sheet(request: Request) -> Response:
        await run_in_threadpool(save_edit, request, _Edit.model_validate_json(await request.body()))
        return JSONResponse({})

    return [
        Route("/teacher/sheet", show_composer),
        Route("/teacher/sheet/pages", show_pages),
        Route("/teacher/sheet/edit", edit_sheet, methods=["POST"]),
    ]


def _apply_edit(edit: _Edit, source: str) -> str:
    if edit.action == "setting":
        return edits.set_setting(source, edit.setting, edit.text)
    if edit.order_revision != edits.compute_order_revision(source):
        raise InputError("app_sheets.order_changed")
    if edit.index >= len(edits.list_slots(source)):
        raise ValueError(f"No slot at index {edit.index}")
    match edit.action:
        case "points":
            return edits.set_points(source, edit.index, edit.text)
        case "pick":
            return edits.set_pick_count(source, edit.index, edit.text)
        case "move":
            return edits.move_slot(source, edit.index, edit.target_index)
        case "merge":
            return edits.merge_with_next(source, edit.index)
        case "split":
            return edits.split_pool(source, edit.index)
        case "remove":
            return edits.remove_slot(source, edit.index)
        case "remove_member":
            return edits.remove_member(source, edit.index, edit.target_index)
