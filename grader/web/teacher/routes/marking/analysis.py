"""The class report, and the search for copied answers."""

from weakref import WeakKeyDictionary

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from grader.catalogue import get_teacher_language
from grader.documents.results.report import ReportLinks
from grader.messages import Message
from grader.services.grading.similarity import SimilarityReport, compare_results
from grader.services.marking.class_report import render_linked_report
from grader.services.online.snapshot import take_snapshot
from grader.services.progress import Reporter
from grader.web.context import ServerContext
from grader.web.teacher.context import JobOutcome, TeacherContext
from grader.web.teacher.routes.marking.views import get_owner_name
from grader.web.teacher.stage_pages import make_stage_url, render_stage_page


def create_routes(context: TeacherContext) -> list[Route]:
    comparisons: WeakKeyDictionary[ServerContext, SimilarityReport] = WeakKeyDictionary()

    async def show_report(request: Request) -> Response:
        assessment = await context.assessments.open_requested(request)
        pages = "results", "review", "copy"
        links = ReportLinks(*(make_stage_url(context, assessment, page) for page in pages))
        directory, language = assessment.worker.assessment_directory, get_teacher_language()
        return HTMLResponse(
            await run_in_threadpool(render_linked_report, directory, language, links)
        )

    async def show_comparison(request: Request) -> Response:
        assessment = await context.assessments.open_requested(request)
        return await render_stage_page(
            context,
            assessment,
            "results",
            "marking_similar",
            comparison=comparisons.get(assessment),
            get_owner_name=get_owner_name,
        )

    async def start_comparison(request: Request) -> Response:
        assessment = await context.assessments.open_requested(request)

        def compare_copies(reporter: Reporter) -> JobOutcome:
            snapshot = assessment.worker.submit_job(take_snapshot).result()
            cache, results = snapshot.cache, snapshot.mark_copies().results
            report = compare_results(cache.sheet, list(cache.copies.values()), results, reporter)
            comparisons[assessment] = report
            message = Message("app_marking.comparison_done")
            return JobOutcome(message, make_stage_url(context, assessment, "similar"))

        return context.start_job(Message("app_marking.similar"), compare_copies)

    return [
        Route("/teacher/assessment/report", show_report),
        Route("/teacher/assessment/similar", show_comparison),
        Route("/teacher/assessment/similar", start_comparison, methods=["POST"]),
    ]
