"""Creating a class: a dropped file or pasted names become a draft, which is corrected and saved."""

import secrets
from pathlib import PurePath

from msgspec import Struct
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import UploadFile
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from grader.catalogue import get_teacher_language
from grader.errors import InputError, LimitExceededError
from grader.importers.archives import MAX_FILE_BYTES
from grader.messages import Message, SourceLocation
from grader.services.workspace.classes.draft import (
    COLUMN_ROLES,
    RosterDraft,
    read_drafts,
    read_pasted_drafts,
)
from grader.services.workspace.classes.editing import create_class
from grader.web.teacher.context import TeacherContext, redirect_to
from grader.web.teacher.pages import make_url
from grader.web.teacher.pagination import select_page
from grader.web.teacher.routes.classes.requests import FormFields, create_form_route

_MAX_OPEN_IMPORTS = 10
_ROWS_PER_PAGE = 100


class _RosterImport(Struct):
    """The `drafts` of one file, by table name, of which `table_name` is shown."""

    title: str
    drafts: dict[str, RosterDraft]
    table_name: str


class CreationRoutes:
    def __init__(self, context: TeacherContext) -> None:
        self._context = context
        self._imports: dict[str, _RosterImport] = {}
        self.routes = [
            Route("/teacher/classes/new", self._show_source_choice),
            Route("/teacher/classes/upload", self._upload_roster, methods=["POST"]),
            create_form_route("/teacher/classes/paste", self._paste_names),
            Route("/teacher/classes/draft", self._show_draft),
            create_form_route("/teacher/classes/draft", self._update_draft),
        ]

    def _show_source_choice(self, request: Request) -> Response:
        return self._context.render_page("class_new")

    async def _upload_roster(self, request: Request) -> Response:
        async with request.form() as form:
            if not isinstance(file := form.get("file"), UploadFile):
                raise HTTPException(400)
            data, path = await file.read(MAX_FILE_BYTES + 1), PurePath(file.filename or "")
        if len(data) > MAX_FILE_BYTES:
            location, megabytes = SourceLocation(path.name), MAX_FILE_BYTES // 10**6
            raise LimitExceededError("files.too_large", location, megabytes=megabytes)
        drafts = await run_in_threadpool(read_drafts, data, path.name)
        return self._start_import(request, path.stem, drafts)

    def _paste_names(self, request: Request, fields: FormFields) -> Response:
        return self._start_import(request, "", read_pasted_drafts(fields.get("names", "")))

    def _start_import(
        self, request: Request, title: str, drafts: dict[str, RosterDraft]
    ) -> Response:
        import_id = secrets.token_hex(8)
        table_name = next((name for name, d in drafts.items() if d.header_line), next(iter(drafts)))
        self._imports[import_id] = _RosterImport(title, drafts, table_name)
        for old_id in list(self._imports)[:-_MAX_OPEN_IMPORTS]:
            self._imports.pop(old_id, None)
        return redirect_to(request, make_url("classes/draft", id=import_id))

    def _get_import(self, request: Request) -> _RosterImport:
        if (roster_import := self._imports.get(request.query_params.get("id", ""))) is None:
            raise InputError("classes.draft_expired")
        return roster_import

    def _show_draft(self, request: Request) -> Response:
        roster_import = self._get_import(request)
        draft = roster_import.drafts[roster_import.table_name]
        body_rows = [row for row in draft.rows if row.line != draft.header_line]
        column_indexes = [
            index
            for index, column in enumerate(draft.columns)
            if column.role != "ignored" or any(row.cells[index] for row in draft.rows)
        ]
        return self._context.render_page(
            "class_draft",
            roster_import=roster_import,
            draft=draft,
            students=draft.parse_students(),
            left_out_count=sum(not row.is_included for row in body_rows),
            doubtful_lines=[row.line for row in body_rows if row.reason == "doubtful"],
            page=select_page(request, body_rows, _ROWS_PER_PAGE),
            column_indexes=column_indexes,
            roles=COLUMN_ROLES,
        )

    def _update_draft(self, request: Request, fields: FormFields) -> Response:
        """Store the corrections, then save the class, go to another page or show them."""
        roster_import = self._get_import(request)
        roster_import.title = fields.get("title", roster_import.title)
        draft = roster_import.drafts[roster_import.table_name]
        _apply_corrections(draft, fields)
        workspace = self._context.workspace
        if "save" in fields:
            students = draft.list_students()
            path = create_class(workspace, roster_import.title, students, get_teacher_language())
            self._context.add_notice(Message("app_classes.created", count=len(students)))
            return redirect_to(request, make_url("class", name=workspace.get_name(path)))
        if fields.get("table") in roster_import.drafts:
            roster_import.table_name = fields["table"]
        if "page" in fields:
            query = {"id": request.query_params["id"], "page": fields["page"]}
            return redirect_to(request, make_url("classes/draft", **query))
        return redirect_to(request)


def _apply_corrections(draft: RosterDraft, fields: FormFields) -> None:
    """Update `draft` from the form, which has the rows of one page."""
    for index, column in enumerate(draft.columns):
        if (role := fields.get(f"role-{index}", "")) in COLUMN_ROLES:
            column.role = role
    for row in draft.rows:
        if f"row-{row.line}" in fields:
            row.is_included = f"include-{row.line}" in fields
            row.cells = [fields.get(f"cell-{row.line}-{i}", c) for i, c in enumerate(row.cells)]
    if (line := int(fields.get("header_line", draft.header_line))) != draft.header_line:
        draft.set_header_line(line)
