"""The editor's page, and saving, copying, deleting and following its file."""

from pathlib import Path

from msgspec import Struct
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import UploadFile
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from grader.catalogue import get_teacher_language
from grader.messages import Message
from grader.services.editing import files
from grader.services.editing.edits import load_starter_source
from grader.services.workspace.files import (
    get_file_version,
    move_to_trash,
    read_revision,
    restore_from_trash,
)
from grader.spec.figures import image_loader
from grader.web.teacher.context import TeacherContext, redirect_to
from grader.web.teacher.pages import make_url, translate
from grader.web.teacher.routes.editor.json_routes import SourceText, make_json_route


class Dependencies(dict[str, set[Path]]):
    """For each exercise name, the other paths whose changes alter its preview."""

    def compute_signature(self, name: str) -> str:
        versions = frozenset((path, get_file_version(path)) for path in self.get(name, ()))
        return str(hash(versions))


class _StatusRequest(Struct):
    name: str
    revision: str


class _SaveRequest(_StatusRequest):
    source: SourceText
    as_copy: bool = False


def create_routes(context: TeacherContext, dependencies: Dependencies) -> list[Route]:
    workspace = context.workspace

    def show_editor(request: Request) -> Response:
        path = files.find_exercise_path(workspace, name := request.query_params.get("name", ""))
        stored = files.StoredSource(load_starter_source(get_teacher_language()), "")
        if name:
            stored = files.read_source(path)
        is_bundled = files.is_bundled(path)
        return context.render_page(
            "editor",
            name=workspace.get_name(path) if name and not is_bundled else name,
            stem=path.stem,
            stored=stored,
            is_bundled=is_bundled,
        )

    def report_status(body: _StatusRequest) -> object:
        """Return the signature of the dependencies, and the file's content if it has changed."""
        status = {"dependencies": dependencies.compute_signature(body.name), "revision": ""}
        path = files.find_exercise_path(workspace, body.name)
        if body.name and (revision := read_revision(path)):
            status["revision"] = revision
            if revision != body.revision:
                stored = files.read_source(path)
                status |= {"revision": stored.revision, "source": stored.text}
        return status

    def save_exercise(body: _SaveRequest) -> object:
        path = files.find_exercise_path(workspace, body.name)
        if body.name and not body.as_copy and not files.is_bundled(path):
            return {"revision": files.save_source(path, body.source, body.revision)}
        stem = files.suggest_stem(body.source) or translate("app_editor.default_file_name")
        stem = path.stem if body.name else stem
        name = workspace.get_name(files.save_as_new_file(workspace, path, body.source, stem))
        context.add_notice(Message("app_editor.saved_as_own"))
        return {"location": make_url("editor", name=name)}

    def save_copy(name: str) -> Path:
        path = files.find_exercise_path(workspace, name)
        return files.save_as_new_file(workspace, path, files.read_source(path).text, path.stem)

    async def copy_exercise(request: Request) -> Response:
        path = await run_in_threadpool(save_copy, str((await request.form()).get("name", "")))
        context.add_notice(Message("app_editor.saved_as_own"))
        return redirect_to(request, make_url("editor", name=workspace.get_name(path)))

    async def delete_exercise(request: Request) -> Response:
        path = files.find_exercise_path(workspace, str((await request.form()).get("name", "")))
        if files.is_bundled(path) or not path.is_file():
            raise HTTPException(404)
        trash_path = await run_in_threadpool(move_to_trash, workspace, path)
        context.add_notice(
            Message("app_editor.exercise_deleted", name=path.stem),
            undo=lambda: run_in_threadpool(restore_from_trash, workspace, trash_path),
        )
        return redirect_to(request, make_url("library"))

    async def upload_image(request: Request) -> Response:
        async with request.form() as form:
            path = files.find_exercise_path(workspace, str(form.get("name", "")))
            if not isinstance(upload := form.get("image"), UploadFile):
                raise HTTPException(400)
            data = await upload.read(image_loader.MAX_BYTES + 1)
        name = await run_in_threadpool(
            files.save_image, workspace, path, upload.filename or "", data
        )
        return JSONResponse({"name": name})

    return [
        Route("/teacher/editor", show_editor),
        Route("/teacher/editor/copy", copy_exercise, methods=["POST"]),
        Route("/teacher/editor/delete", delete_exercise, methods=["POST"]),
        Route("/teacher/editor/image", upload_image, methods=["POST"]),
        make_json_route("status", _StatusRequest, report_status),
        make_json_route("save", _SaveRequest, save_exercise),
    ]
