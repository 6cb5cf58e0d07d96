"""The students' routes for several assessments, selected by the token of each request."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from grader.errors import GraderError
from grader.web.application import create_student_application
from grader.web.context import ServerContext
from grader.web.middleware import LOOPBACK_HOSTS, create_middleware
from grader.web.rate_limiter import RateLimiter

_PRACTICE_COOKIE = "grader-practice"


class _OnlineAssessment(NamedTuple):
    id: str
    context: ServerContext
    application: ASGIApp


class Classroom:
    """An ASGI application for the assessments that are online. It has no teacher's route.

    A request goes to the assessment that has its token. Practice has no token, so a cookie
    identifies the assessment of the copy that the browser opened last.
    """

    def __init__(self) -> None:
        # Replaced and never mutated, since the classroom's listener reads it in another thread.
        self._assessments: dict[Path, _OnlineAssessment] = {}
        self._reload_limiter = RateLimiter(capacity=120, refill_rate=5)
        self.set_urls([])

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._application(scope, receive, send)

    @property
    def is_empty(self) -> bool:
        return not self._assessments

    def set_urls(self, urls: Sequence[str]) -> None:
        """Accept requests for the hosts of `urls`. The first is the base of the students' links."""
        self.urls = list(urls)
        hosts = [*LOOPBACK_HOSTS, *(str(urlsplit(url).hostname) for url in urls)]
        routes = [Mount("", self._dispatch_request)]
        self._application = Starlette(routes=routes, middleware=create_middleware(hosts))

    def is_online(self, directory: Path) -> bool:
        return directory in self._assessments

    def add_assessment(self, context: ServerContext) -> None:
        if not self.is_online(directory := context.worker.assessment_directory):
            application = create_student_application(context)
            assessment = _OnlineAssessment(secrets.token_hex(8), context, application)
            self._assessments = {**self._assessments, directory: assessment}

    def remove_assessment(self, directory: Path) -> None:
        self._assessments = {d: each for d, each in self._assessments.items() if d != directory}

    async def _dispatch_request(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not (assessments := list(self._assessments.values())):
            await Response(status_code=503)(scope, receive, send)
            return
        request = Request(scope)
        if owner := await self._find_token_owner(assessments, _get_token(request)):
            if request.method == "GET":
                send = _add_practice_cookie(send, owner.id)
        else:
            practice_id = request.cookies.get(_PRACTICE_COOKIE)
            owner = next((each for each in assessments if each.id == practice_id), assessments[-1])
        await owner.application(scope, receive, send)

    async def _find_token_owner(
        self, assessments: Sequence[_OnlineAssessment], token: str
    ) -> _OnlineAssessment | None:
        for assessment in assessments:
            if token in assessment.context.worker.cache.copies_by_token:
                return assessment
        # A rebuild may have added the copy. The application of a single assessment reloads itself.
        if token and len(assessments) > 1 and self._reload_limiter.try_acquire(""):
            for assessment in assessments:
                with suppress(GraderError):
                    cache = await assessment.context.run_job(lambda _, cache: cache)
                    if token in cache.copies_by_token:
                        return assessment
        return None


def _get_token(request: Request) -> str:
    """Return the token of a copy's path or of the login form's query, or ""."""
    if (path := str(request.scope["path"])).startswith("/c/"):
        return path.split("/")[2]
    return request.query_params.get("key", "").strip().rpartition("/")[2]


def _add_practice_cookie(send: Send, assessment_id: str) -> Send:
    async def send_with_cookie(message: Message) -> None:
        if message["type"] == "http.response.start":
            cookie = f"{_PRACTICE_COOKIE}={assessment_id}; Path=/practice; HttpOnly; SameSite=Lax"
            MutableHeaders(scope=message).append("Set-Cookie", cookie)
        await send(message)

    return send_with_cookie
