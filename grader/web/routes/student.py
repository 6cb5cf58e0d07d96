"""A student's page, which the token of a copy opens."""

import time
from collections.abc import Iterable, Mapping
from datetime import datetime
from functools import lru_cache, partial
from typing import Annotated

from pydantic import BaseModel, Field
from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.routing import Route

from grader.documents.results.feedback import make_feedback_context
from grader.documents.view_builder import make_worksheet
from grader.engine.copy_generator import Question
from grader.gradebook.models import Copy
from grader.gradebook.repository import Gradebook
from grader.services.online.errors import RequestRejectedError
from grader.services.online.gradebook_worker import AssessmentCache
from grader.services.online.late_answers import RevisionView, describe_revisions
from grader.services.online.student_session import (
    MAX_ANSWER_LENGTH,
    AnswerEdit,
    StudentSession,
    apply_revisions,
    load_session,
    save_answers,
)
from grader.text.normalization import is_blank
from grader.web.context import ServerContext
from grader.web.parsed_answers import render_parsed_answer
from grader.web.rate_limiter import RateLimiter

_MAX_PARSE_SECONDS = 0.1
_REQUESTS_PER_CPU_SECOND = 100
_UNKNOWN_TOKEN_KEY = ""
_get_worksheet = lru_cache(maxsize=2048)(make_worksheet)


class _SaveRequest(BaseModel):
    """`answers` holds the changed texts by box key: a label, or `label#index` for a table cell.
    `typed` holds when each was typed, in milliseconds on the server's clock, so that the text typed
    last counts whichever request or device gets through last."""

    answers: Annotated[dict[str, str], Field(max_length=2_000)] = {}
    typed: dict[str, Annotated[int, Field(ge=0, lt=2**52)]] = {}
    hand_in: bool = False
    labels_to_parse: Annotated[set[str], Field(max_length=2_000)] = set()

    def list_edits(self) -> list[AnswerEdit]:
        edits = []
        for key, text in self.answers.items():
            label, _, cell = key.partition("#")
            edits.append(AnswerEdit(label, text, self.typed.get(key), int(cell) if cell else None))
        return edits


class StudentRoutes:
    """The login page, a copy's page, and the requests that save its answers."""

    def __init__(self, context: ServerContext) -> None:
        self._context, self._pages = context, context.pages
        self._rate_limiter = RateLimiter(capacity=120, refill_rate=5)
        self.routes = [
            Route("/", self.show_login),
            Route("/c/{token}", self.show_copy),
            Route("/c/{token}", self.save_edits, methods=["POST"]),
        ]
        if copy := next(iter(context.worker.cache.copies_by_token.values()), None):
            self._warm_caches(copy)

    async def show_login(self, request: Request) -> Response:
        """Render the login form, or redirect if the query has a token or a whole link."""
        if token := request.query_params.get("key", "").strip().rpartition("/")[2]:
            await self._authorize_token(token)
            return RedirectResponse(f"/c/{token}", 303)
        return self._pages.render_page("student_login")

    async def show_copy(self, request: Request) -> Response:
        """Render the marked copy after the release, and otherwise the worksheet if it was open."""
        await self._authorize_token(token := request.path_params["token"])
        session = await self._context.run_job(partial(load_session, token=token))
        render_page = partial(self._pages.render_page, max_length=MAX_ANSWER_LENGTH)
        if session.student_result:
            sheet = self._context.worker.cache.sheet
            values = make_feedback_context(session.student_result, sheet, session.handwriting)
            return render_page("released", late_notice=self._render_late_notice(session), **values)
        if not (session.is_open or session.saved_time or session.late_revisions):
            return render_page("not_open", notice=self._pages.format_phrase("not_open"))
        state = self._build_state(session, session.answers)
        return render_page("student", paper=_get_worksheet(session.copy), state=state)

    async def save_edits(self, request: Request) -> Response:
        """Save the edits of the request, if it has any, and return the state of the copy."""
        await self._authorize_token(token := request.path_params["token"])
        body = _SaveRequest.model_validate_json(await request.body())
        arrival_time, edits = datetime.now().astimezone(), body.list_edits()

        def run_save(gradebook: Gradebook, cache: AssessmentCache) -> tuple[bool, StudentSession]:
            copy, has_changed = cache.copies_by_token[token], False
            if edits or body.hand_in:
                has_changed = save_answers(
                    gradebook, copy, edits, hand_in=body.hand_in, arrival_time=arrival_time
                )
            return has_changed, load_session(gradebook, cache, token)

        _, session = await self._context.run_job(run_save, changes_marks=lambda result: result[0])
        labels = {edit.label for edit in edits} | (body.labels_to_parse & session.answers.keys())
        return JSONResponse(self._build_state(session, labels))

    def _warm_caches(self, copy: Copy) -> None:
        """Compile the templates and load the parsers before the whole class connects."""
        self._pages.render_page("student", paper=_get_worksheet(copy), state={}, max_length=0)
        self._render_parsed_answers(copy, dict.fromkeys(copy.questions_by_label, "1"))

    async def _authorize_token(self, token: str) -> None:
        """Raise `RequestRejectedError` unless `token` exists and is within its rate limit."""
        cache, limiter = self._context.worker.cache, self._rate_limiter
        # A rebuild may have added the copy. Unknown tokens share one rate limit for this reload.
        if token not in cache.copies_by_token and limiter.try_acquire(_UNKNOWN_TOKEN_KEY):
            cache = await self._context.run_job(lambda _, current_cache: current_cache)
        if token not in cache.copies_by_token:
            raise RequestRejectedError("unknown_link")
        if not limiter.try_acquire(token):
            raise RequestRejectedError("too_fast")

    def _build_state(
        self, session: StudentSession, labels_to_parse: Iterable[str]
    ) -> dict[str, object]:
        """Return the state for student.js. `answers` count; `boxes` also has the late texts."""
        copy, closing_time = session.copy, session.closing_time
        uncounted = [r for r in session.late_revisions if r.status != "accepted"]
        texts = apply_revisions(copy, _get_answers_by_question(session), uncounted)
        boxes = {label: texts[question] for label, question in copy.questions_by_label.items()}
        texts_to_parse = {label: boxes[label] for label in labels_to_parse}
        notice, notice_time = self._get_notice(session)
        return {
            "answers": session.answers,
            "boxes": boxes,
            "parsed_answers": self._render_parsed_answers(copy, texts_to_parse),
            "late": [label for label in boxes if boxes[label] != session.answers[label]],
            "late_notice": self._render_late_notice(session),
            "open": session.is_open,
            "released": session.student_result is not None,
            "notice": notice,
            "notice_time": notice_time and notice_time.timestamp() * 1000,
            "clock": session.clock_ms,
            "remaining_ms": closing_time and (closing_time.timestamp() - time.time()) * 1000,
        }

    def _render_late_notice(self, session: StudentSession) -> str:
        """Return the markup that lists the late answers by status, or "" if there is none."""
        counted_answers = _get_answers_by_question(session)
        answers_by_status: dict[str, list[RevisionView]] = {}
        for answer in describe_revisions(session.copy, session.late_revisions, counted_answers):
            if answer.revision.status != "accepted" or not session.is_open:
                answers_by_status.setdefault(answer.revision.status, []).append(answer)
        if not answers_by_status:
            return ""
        return self._pages.render_fragment("late_notice", answers_by_status=answers_by_status)

    def _get_notice(self, session: StudentSession) -> tuple[str, datetime | None]:
        """Return the sentence that gives the receipt or the closing time, and the time that
        replaces its "…". The browser formats that time, in the student's time zone."""
        format_phrase = self._pages.format_phrase
        if session.receipt:
            return format_phrase("receipt", receipt=session.receipt, when="…"), session.saved_time
        if not session.is_open:
            return format_phrase("closed_saved"), None
        if session.closing_time:
            return format_phrase("ends", when="…"), session.closing_time
        return "", None

    def _render_parsed_answers(self, copy: Copy, answers: Mapping[str, str]) -> dict[str, str]:
        """Return the markup that shows how each of `answers` is parsed, keyed by label. Those left
        after `_MAX_PARSE_SECONDS` are omitted, and the page requests them before handing in."""
        markup, start_time = {}, time.thread_time()
        for label, text in answers.items():
            if is_blank(text) or time.thread_time() - start_time <= _MAX_PARSE_SECONDS:
                markup[label] = render_parsed_answer(self._pages, copy, label, text)
        # Costly formulas count against their own student's rate limit, which protects the class.
        cpu_seconds = time.thread_time() - start_time
        self._rate_limiter.charge_cost(copy.token, cpu_seconds * _REQUESTS_PER_CPU_SECOND)
        return markup


def _get_answers_by_question(session: StudentSession) -> dict[Question, str]:
    questions = session.copy.questions_by_label
    return {questions[label]: text for label, text in session.answers.items()}
