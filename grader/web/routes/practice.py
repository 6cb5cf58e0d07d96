"""The practice pages."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from typing import Annotated

from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.routing import Route

from grader.documents.results.feedback import make_marked_paper
from grader.documents.view_builder import make_worksheet
from grader.documents.view_models import Section
from grader.errors import GraderError
from grader.gradebook.results import CopyResult
from grader.kinds.base.mark import FULL_CREDIT, Verdict
from grader.services.online.errors import RequestRejectedError
from grader.services.online.practice import PracticeService
from grader.services.online.student_session import MAX_ANSWER_LENGTH
from grader.services.progress import Reporter
from grader.web.parsed_answers import render_parsed_answer
from grader.web.rendering import PageRenderer

_Endpoint = Callable[[Request], Awaitable[Response]]


class _MarkRequest(BaseModel):
    """`label` is the question to check. The other `answers` serve its follow-through."""

    answers: dict[str, Annotated[str, Field(max_length=MAX_ANSWER_LENGTH)]]
    label: str
    show_solution: bool = False


class PracticeRoutes:
    """Practice on the result of `get_practice`, which raises while practice is unavailable."""

    def __init__(
        self, get_practice: Callable[[], Awaitable[PracticeService]], pages: PageRenderer
    ) -> None:
        self._get_practice, self._pages = get_practice, pages
        self._lock = asyncio.Lock()
        variant_path = "/practice/{number:int}/{seed:int}"
        self.routes = [
            Route("/practice", self._wrap_with_lock(self.show_menu)),
            Route("/practice/{number:int}", self._wrap_with_lock(self.redirect_to_new_variant)),
            Route(variant_path, self._wrap_with_lock(self.show_variant)),
            Route(variant_path, self._wrap_with_lock(self.check_question), methods=["POST"]),
        ]

    async def show_menu(self, request: Request) -> Response:
        practice = await self._get_practice()
        sections = [
            (index + 1, await _generate_section(practice, index, seed=0))
            for index in await _list_available_indices(practice)
        ]
        return self._pages.render_page("practice_menu", sections=sections)

    async def redirect_to_new_variant(self, request: Request) -> Response:
        _, index = await self._resolve_exercise(request)
        return RedirectResponse(f"/practice/{index + 1}/{secrets.randbelow(10**9)}", 303)

    async def show_variant(self, request: Request) -> Response:
        practice, index = await self._resolve_exercise(request)
        section = await _generate_section(practice, index, request.path_params["seed"])
        return self._pages.render_page("practice", section=section, number=index + 1)

    async def check_question(self, request: Request) -> Response:
        practice, index = await self._resolve_exercise(request)
        body = _MarkRequest.model_validate_json(await request.body())
        seed = request.path_params["seed"]
        result = await run_in_threadpool(practice.mark_answers, index, seed, body.answers)
        if body.label not in result.marks:
            raise RequestRejectedError("bad_request")
        return JSONResponse(await run_in_threadpool(self._render_check, practice, result, body))

    def _render_check(
        self, practice: PracticeService, result: CopyResult, body: _MarkRequest
    ) -> dict[str, str]:
        """Return the markup of one question's parsed answer, verdict and solution. The solution is
        "" until the answer is correct, unless `body` requests it."""
        pages, label = self._pages, body.label
        paper = make_marked_paper(result, practice.sheet.language)
        question = next(each for each in paper.questions if each.label == label)
        assert question.key
        mark = result.marks[label].mark
        is_marked_by_hand = mark.verdict is Verdict.REVIEW and question.key.typed is None
        # The solution of a follow-through would give away the earlier answer.
        shows_solution = body.show_solution or is_marked_by_hand or mark.verdict is Verdict.CORRECT
        can_retry = mark.credit < FULL_CREDIT
        parsed_answer = render_parsed_answer(pages, result.copy, label, body.answers.get(label, ""))
        verdict = pages.render_fragment("practice_mark", question=question, can_retry=can_retry)
        solution = pages.render_fragment("practice_solution", question=question)
        return {
            # The verdict of an answer in review already says why it cannot be parsed.
            "parsed_answer": "" if mark.verdict is Verdict.REVIEW else parsed_answer,
            "verdict": "" if is_marked_by_hand else verdict,
            "solution": solution if shows_solution else "",
        }

    def _wrap_with_lock(self, endpoint: _Endpoint) -> _Endpoint:
        """Return `endpoint` limited to one request at a time. Practice needs no token, so a flood
        of requests must occupy only one thread and one job of the gradebook worker."""

        async def handle_request(request: Request) -> Response:
            await request.body()  # A slow client must not hold the lock.
            async with self._lock:
                return await endpoint(request)

        return handle_request

    async def _resolve_exercise(self, request: Request) -> tuple[PracticeService, int]:
        """Return the service, and the index of the requested exercise, which must be available."""
        practice, index = await self._get_practice(), request.path_params["number"] - 1
        if index not in await _list_available_indices(practice):
            raise RequestRejectedError("unknown_link")
        return practice, index


async def _list_available_indices(practice: PracticeService) -> list[int]:
    """Query the registry anew, since an assessment may be built or withheld at any time."""
    try:
        return await run_in_threadpool(practice.list_available_indices, Reporter())
    except (GraderError, OSError):
        raise RequestRejectedError("no_practice_yet") from None


async def _generate_section(practice: PracticeService, index: int, seed: int) -> Section:
    copy = await run_in_threadpool(practice.generate_copy, index, seed)
    return make_worksheet(copy).sections[0]
