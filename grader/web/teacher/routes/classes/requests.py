"""Reading the requests about a class."""

from collections.abc import Awaitable, Callable, Mapping
from typing import TypeAlias
from urllib.parse import parse_qsl

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from grader.errors import InputError
from grader.gradebook.models import Student
from grader.services.workspace.classes.listing import ROSTER_SUFFIXES, SchoolClass, load_class
from grader.services.workspace.paths import Workspace

FormFields: TypeAlias = Mapping[str, str]


def create_form_route(path: str, handle: Callable[[Request, FormFields], Response]) -> Route:
    """Return a POST route that calls the blocking `handle` with the URL-encoded form."""

    async def handle_request(request: Request) -> Response:
        # Starlette's parser refuses a form with as many fields as a roster has cells.
        fields = dict(parse_qsl((await request.body()).decode(), keep_blank_values=True))
        return await run_in_threadpool(handle, request, fields)

    return Route(path, handle_request, methods=["POST"])


def make_async_undo(undo: Callable[[], object]) -> Callable[[], Awaitable[object]]:
    return lambda: run_in_threadpool(undo)


def load_requested_class(workspace: Workspace, request: Request) -> SchoolClass:
    """Return the class that the query parameter `name` designates."""
    path = workspace.resolve_path(request.query_params.get("name", ""))
    if path.suffix.lower() not in ROSTER_SUFFIXES or not path.is_file():
        raise HTTPException(404)
    return load_class(workspace, path)


def find_student(school_class: SchoolClass, reference: str) -> Student:
    student = next((s for s in school_class.students if s.reference == reference), None)
    if student is None:
        raise InputError("classes.unknown_student")
    return student
