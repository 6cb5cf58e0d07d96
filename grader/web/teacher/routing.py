"""The routes of the teacher's application, and its responses to errors."""

from collections.abc import Sequence

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.routing import Route

from grader.errors import GraderError
from grader.messages import Message
from grader.web.middleware import create_middleware
from grader.web.teacher.context import TeacherContext, accepts_html
from grader.web.teacher.pages import format_sentence
from grader.web.teacher.routes import (
    classes,
    editor,
    home,
    marking,
    sheets,
    shell,
    stages,
)

MAX_FORM_BYTES = 10**7
MAX_UPLOAD_BYTES = 2 * 10**9
_ROUTE_MODULES = (
    classes,
    shell,
    stages,
    editor,
    home,
    marking,
    sheets,
)
_CODES_BY_STATUS = {404: "app.not_found", 413: "app.too_large", 500: "app.internal_error"}


def create_teacher_application(context: TeacherContext, hosts: Sequence[str]) -> Starlette:
    """Return the application for requests to one of `hosts` that have shown the secret."""

    async def handle_error(request: Request, error: Exception) -> Response:
        status_code = _get_status_code(error)
        messages = (Message(_CODES_BY_STATUS.get(status_code, "app.bad_request")),)
        sentences = [
            format_sentence(message, context.workspace)
            for message in (error.messages if isinstance(error, GraderError) else messages)
        ]
        if not accepts_html(request):
            return JSONResponse({"message": " ".join(sentences)}, status_code)
        response = context.render_page("error", sentences=sentences)
        response.status_code = status_code
        return response

    # Starlette answers any other `Exception` with this handler too, and then logs it.
    handled_errors = GraderError, HTTPException, ValueError, ClientDisconnect, Exception
    return Starlette(
        routes=_create_routes(context),
        middleware=create_middleware(hosts, MAX_FORM_BYTES, MAX_UPLOAD_BYTES),
        exception_handlers=dict.fromkeys(handled_errors, handle_error),
    )


def _create_routes(context: TeacherContext) -> list[Route]:
    """Return every route, or for a single assessment only its pages and the shell's requests."""
    routes = [route for module in _ROUTE_MODULES for route in module.create_routes(context)]
    if not context.workspace.is_single_assessment:
        return routes
    return [
        Route("/teacher", RedirectResponse("/teacher/assessment/online", 303)),
        *shell.create_routes(context),
        *(route for route in routes if route.path.split("/")[2:3] == ["assessment"]),
    ]


def _get_status_code(error: Exception) -> int:
    if isinstance(error, HTTPException):
        return error.status_code
    if isinstance(error, GraderError):
        return 409
    return 400 if isinstance(error, ValueError | ClientDisconnect) else 500
