"""The ASGI applications that students reach: an assessment, and practice on a sheet."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect
from starlette.responses import RedirectResponse
from starlette.routing import Route
from starlette.types import ASGIApp

from grader.errors import GraderError
from grader.services.online.errors import RequestRejectedError
from grader.services.online.gradebook_worker import AssessmentCache
from grader.services.online.practice import PracticeService
from grader.services.online.summary import load_class_access
from grader.web.assets import SCRIPTS_ROUTE
from grader.web.context import ServerContext
from grader.web.middleware import create_middleware
from grader.web.rendering import PageRenderer
from grader.web.routes.practice import PracticeRoutes
from grader.web.routes.student import StudentRoutes

_HANDLED_ERRORS = RequestRejectedError, GraderError, HTTPException, ValueError, ClientDisconnect


def create_practice_application(practice: PracticeService, hosts: Sequence[str]) -> ASGIApp:
    """Return the application that serves `practice` to requests for one of `hosts`."""

    async def get_practice() -> PracticeService:
        return practice

    pages = PageRenderer(lambda: practice.sheet)
    routes = [
        Route("/", RedirectResponse("/practice", 303)),
        *PracticeRoutes(get_practice, pages).routes,
        SCRIPTS_ROUTE,
    ]
    return _create_application(routes, pages, create_middleware(hosts))


def create_student_application(context: ServerContext) -> ASGIApp:
    """Return the students' routes for one assessment, without middleware; see `Classroom`."""

    async def get_practice() -> PracticeService:
        if not (await context.run_job(load_class_access)).is_released:
            raise RequestRejectedError("no_practice_yet")
        worker = context.worker
        return await run_in_threadpool(_create_practice, worker.cache, worker.assessment_directory)

    routes = [
        *StudentRoutes(context).routes,
        *PracticeRoutes(get_practice, context.pages).routes,
        SCRIPTS_ROUTE,
    ]
    return _create_application(routes, context.pages)


def _create_application(
    routes: list[Route], pages: PageRenderer, middleware: Sequence[Middleware] = ()
) -> Starlette:
    handlers = dict.fromkeys(_HANDLED_ERRORS, pages.handle_public_error)
    return Starlette(routes=routes, middleware=middleware, exception_handlers=handlers)


@lru_cache(maxsize=1)
def _create_practice(cache: AssessmentCache, assessment_directory: Path) -> PracticeService:
    return PracticeService(cache.sheet, assessment_directory, cache.copies.values())
