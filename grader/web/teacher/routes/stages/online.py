"""The online stage: opening to the classroom, closing, extra time, late answers and history."""

from collections import Counter
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import lru_cache, partial

import segno
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from grader.documents.mail_merge import MailMergeEntry, write_mail_merge_csv
from grader.errors import InputError
from grader.gradebook.answer_history import AnswerHistory, AnswerRevision
from grader.gradebook.models import Copy
from grader.gradebook.repository import Gradebook
from grader.services.online import access_control, late_answers
from grader.services.online.gradebook_worker import AssessmentCache
from grader.services.online.snapshot import take_session_snapshot
from grader.services.online.summary import summarize_sessions
from grader.web.context import ServerContext
from grader.web.teacher.context import TeacherContext, redirect_to
from grader.web.teacher.pagination import select_page
from grader.web.teacher.routes.stages.responses import make_file_response
from grader.web.teacher.stage_pages import render_stage_page

_MAX_MINUTES = 60 * 24 * 366


def create_routes(context: TeacherContext) -> list[Route]:
    routes = _OnlineRoutes(context)
    return [
        Route("/teacher/assessment/online", routes.show_sessions),
        Route("/teacher/assessments/online", routes.switch_listener, methods=["POST"]),
        Route("/teacher/assessment/access", routes.change_access, methods=["POST"]),
        Route("/teacher/assessment/late", routes.decide_late_answers, methods=["POST"]),
        Route("/teacher/assessment/history", routes.show_history),
        Route("/teacher/assessment/slips", routes.show_link_slips),
        Route("/teacher/assessment/links.csv", routes.download_links),
    ]


class _OnlineRoutes:
    def __init__(self, context: TeacherContext) -> None:
        self._context, self._open_assessment = context, context.assessments.open_requested

    async def show_sessions(self, request: Request) -> Response:
        context, assessment = self._context, await self._open_assessment(request)
        snapshot, late_copies = await assessment.run_job(
            lambda gradebook, cache: (
                take_session_snapshot(gradebook, cache),
                late_answers.list_late_copies(gradebook, cache.copies),
            )
        )
        await run_in_threadpool(context.classroom_listener.refresh_addresses)
        sessions = await run_in_threadpool(snapshot.list_session_statuses)
        directory, access = assessment.worker.assessment_directory, snapshot.access
        urls = context.classroom.urls if context.classroom.is_online(directory) else []
        # This page refreshes at every save, and marking the changed copies would delay other saves.
        is_running = urls and any(session.state == "working" for session in sessions)
        return await render_stage_page(
            context,
            assessment,
            "online",
            "assessment_online",
            summarize_sessions(directory, snapshot) if is_running else None,
            sessions=sessions,
            session_page=select_page(request, sessions),
            state_counts=Counter(session.state for session in sessions),
            access=access,
            late_copies=late_copies,
            late_codes={late_copy.copy.code for late_copy in late_copies},
            urls=urls,
            qr_code=segno.make_qr(urls[0]).svg_data_uri(light="#fff") if urls else "",
        )

    async def switch_listener(self, request: Request) -> Response:
        """Put the assessment online, or take it offline if the form has the field `offline`."""
        assessment, form = await self._open_assessment(request), await request.form()
        listener = self._context.classroom_listener
        if "offline" in form:
            await run_in_threadpool(listener.take_offline, assessment.worker.assessment_directory)
        else:
            await run_in_threadpool(listener.put_online, assessment)
        return redirect_to(request)

    async def change_access(self, request: Request) -> Response:
        assessment, form = await self._open_assessment(request), await request.form()
        action, code = str(form.get("action")), str(form.get("copy", ""))
        job = _make_access_job(action, code, int(str(form.get("minutes") or 0)))
        await assessment.run_teacher_action(job, changes_marks=bool)
        return redirect_to(request)

    async def decide_late_answers(self, request: Request) -> Response:
        """Accept or decline the revisions that the form lists. Newer ones stay pending."""
        assessment, form = await self._open_assessment(request), await request.form()
        if (action := form.get("action")) not in ("accept_late", "decline_late"):
            raise HTTPException(400)
        numbers = {int(number) for number in str(form.get("revisions", "")).split()}
        is_accepted = action == "accept_late"

        def run_decision(gradebook: Gradebook, cache: AssessmentCache) -> None:
            late_answers.decide_revisions(gradebook, cache.copies, numbers, is_accepted=is_accepted)

        await assessment.run_teacher_action(run_decision)
        return redirect_to(request)

    async def show_history(self, request: Request) -> Response:
        def load_history(
            gradebook: Gradebook, cache: AssessmentCache
        ) -> tuple[Copy, list[AnswerRevision]]:
            if (copy := cache.copies.get(request.query_params.get("code", ""))) is None:
                raise HTTPException(404)
            return copy, AnswerHistory(gradebook.connection).list_revisions(copy.code)

        assessment = await self._open_assessment(request)
        copy, revisions = await assessment.run_job(load_history)
        answers = late_answers.describe_revisions(copy, revisions, {})
        return await render_stage_page(
            self._context, assessment, "online", "assessment_history", copy=copy, answers=answers
        )

    async def show_link_slips(self, request: Request) -> Response:
        """Render a printable slip for each copy, with its link and the QR code of that link."""
        assessment = await self._open_assessment(request)
        page = select_page(request, await self._list_links(assessment))
        slips = await run_in_threadpool(
            lambda: [(c, url, _render_qr_code(url)) for c, url in page.rows]
        )
        return await render_stage_page(
            self._context, assessment, "online", "assessment_slips", slips=slips, slip_page=page
        )

    async def download_links(self, request: Request) -> Response:
        assessment = await self._open_assessment(request)
        entries = [MailMergeEntry(copy, [url]) for copy, url in await self._list_links(assessment)]
        data = write_mail_merge_csv(entries, ["url"], assessment.worker.cache.sheet.language)
        return make_file_response(assessment, "links.csv", data)

    async def _list_links(self, assessment: ServerContext) -> list[tuple[Copy, str]]:
        classroom = self._context.classroom
        if not classroom.is_online(assessment.worker.assessment_directory):
            raise InputError("app_online.not_online")
        copies = await assessment.run_job(lambda _, cache: cache.copies_by_token)
        return [(copy, f"{classroom.urls[0]}c/{token}") for token, copy in copies.items()]


@lru_cache(maxsize=1024)
def _render_qr_code(url: str) -> str:
    """Return a data URI. It is cached, since every save makes an open page of slips refresh."""
    return segno.make_qr(url, mask=0).svg_data_uri()


def _make_access_job(
    action: str, code: str, minutes: int
) -> Callable[[Gradebook, AssessmentCache], bool]:
    """Return the job that applies `action`, and returns whether late answers now count."""
    if not 0 <= minutes <= _MAX_MINUTES:
        raise HTTPException(400)
    now = datetime.now().astimezone()
    closing_time = now + timedelta(minutes=minutes)
    operations: dict[str, Callable[[Gradebook], None]] = {
        "open": partial(access_control.set_closing_time, closing_time=None),
        "close": partial(access_control.close_now, now=now),
        "close_later": partial(access_control.set_closing_time, closing_time=closing_time),
        "extend": partial(access_control.add_extra_time, code=code, minutes=minutes),
        "remove_extra_time": partial(access_control.remove_extra_time, code=code),
        "release": access_control.release_results,
        "withhold": access_control.withhold_results,
    }

    def run_operation(gradebook: Gradebook, cache: AssessmentCache) -> bool:
        needs_copy = action in ("extend", "remove_extra_time")
        if action not in operations or (needs_copy and code not in cache.copies):
            raise HTTPException(400)
        operations[action](gradebook)
        return late_answers.accept_for_open_copies(gradebook, cache.copies)

    return run_operation
