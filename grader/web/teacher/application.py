"""The ASGI application of `grader app`, which lets in only the browsers that know its secret."""

import secrets
from collections.abc import Sequence

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from grader.services.online.exports import write_final_results
from grader.services.progress import Reporter
from grader.services.workspace.paths import Workspace
from grader.web.middleware import LOOPBACK_HOSTS, create_middleware
from grader.web.teacher.context import TeacherContext
from grader.web.teacher.pages import render_template
from grader.web.teacher.routes.shell import load_stylesheet
from grader.web.teacher.routing import create_teacher_application


class WorkspaceApplication:
    """Serves `workspace` to requests for one of `hosts`. Visiting any address with `?secret=`
    stores the secret in a cookie."""

    def __init__(self, workspace: Workspace, hosts: Sequence[str] = LOOPBACK_HOSTS) -> None:
        self.secret, self.context = secrets.token_urlsafe(12), TeacherContext(workspace)
        # The name is unique, because a browser sends its cookies to every port of a host.
        self._cookie_name = f"grader-{secrets.token_hex(4)}"
        self.is_https = False
        self._teacher_app = create_teacher_application(self.context, hosts)
        login_route = Route("/{path:path}", self._log_in, methods=["GET", "POST"])
        self._login_app = Starlette(routes=[login_route], middleware=create_middleware(hosts))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        is_logged_in = self._is_secret(request.cookies.get(self._cookie_name, ""))
        is_teacher = is_logged_in and "secret" not in request.query_params
        await (self._teacher_app if is_teacher else self._login_app)(scope, receive, send)

    def shut_down(self, reporter: Reporter) -> None:
        """End the jobs, and write the results that have changed. The server has stopped."""
        self.context.shut_down()
        write_final_results(self.context.assessments.list_workers(), reporter)

    def _is_secret(self, text: str) -> bool:
        return secrets.compare_digest(text.strip().encode(), self.secret.encode())

    async def _log_in(self, request: Request) -> Response:
        if not self._is_secret(request.query_params.get("secret", "")):
            return HTMLResponse(render_template("login", stylesheet=load_stylesheet()), 403)
        url = request.url.remove_query_params("secret")
        is_page = url.path.startswith("/teacher/")
        response = RedirectResponse(url if is_page else "/teacher", 303)
        is_secure = self.is_https and request.url.hostname not in LOOPBACK_HOSTS
        response.set_cookie(
            self._cookie_name, self.secret, path="/teacher", httponly=True, secure=is_secure
        )
        return response
