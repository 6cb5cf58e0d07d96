"""The results page, and the corrections that concern the whole class."""

from functools import lru_cache, partial
from weakref import WeakSet

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from grader.gradebook.analysis.grade_distribution import compute_grade_distribution
from grader.gradebook.repository import Gradebook
from grader.gradebook.results import ActiveDecisions, StudentResult
from grader.messages import Message
from grader.services.grading.decisions import DecisionService
from grader.services.grading.grade import GradingResult, list_proposed_changes
from grader.services.marking import corrections, results_grid
from grader.services.marking.corrections import RevertJob
from grader.services.marking.mark_check import start_mark_check
from grader.services.online.gradebook_worker import AssessmentCache
from grader.web.context import ServerContext
from grader.web.teacher.context import TeacherContext, redirect_to
from grader.web.teacher.pages import format_number, translate
from grader.web.teacher.pagination import select_page
from grader.web.teacher.routes.marking.views import get_answer_status, get_owner_name
from grader.web.teacher.stage_pages import render_stage_page

ROWS_PER_PAGE = 50


def create_routes(context: TeacherContext) -> list[Route]:
    checked_assessments: WeakSet[ServerContext] = WeakSet()

    async def show_results(request: Request) -> Response:
        assessment, query = await context.assessments.open_requested(request), request.query_params
        grading = await assessment.load_results()
        decisions = await assessment.run_job(lambda gradebook, _: gradebook.list_decisions("-"))
        search_text, order = query.get("search", ""), query.get("order", "")
        values = await run_in_threadpool(
            _build_page, request, assessment.worker.cache, grading, search_text, order
        )
        cancelled_questions = {question for _, question in ActiveDecisions(decisions).cancelled}
        response = await render_stage_page(
            context,
            assessment,
            "results",
            "marking_results",
            grading=grading,
            summary=None,
            search_text=search_text,
            order=order,
            cancelled_questions=cancelled_questions,
            **values,
        )
        if assessment not in checked_assessments:
            checked_assessments.add(assessment)
            start_mark_check(assessment.worker, list(grading.results))
        return response

    async def cancel_question(request: Request) -> Response:
        assessment, form = await context.assessments.open_requested(request), await request.form()
        name, is_restored = str(form.get("question", "")), "restore" in form

        def run_cancellation(gradebook: Gradebook, cache: AssessmentCache) -> RevertJob:
            service = DecisionService(gradebook, cache.copies.values())
            record = partial(service.cancel_question, name, None, undo=is_restored)
            return corrections.record_reversibly(gradebook, None, record)

        revert = await assessment.run_teacher_action(run_cancellation)
        code = (
            "app_marking.restored_for_class" if is_restored else "app_marking.cancelled_for_class"
        )
        context.add_notice(Message(code), undo=assessment.make_undo(revert))
        return redirect_to(request)

    async def accept_marks(request: Request) -> Response:
        assessment, form = await context.assessments.open_requested(request), await request.form()
        codes = str(form.get("codes", "")).split()
        revert = await assessment.run_teacher_action(
            lambda gradebook, _: corrections.accept_proposed_marks(gradebook, codes)
        )
        undo = assessment.make_undo(revert)
        context.add_notice(Message("app_marking.marks_accepted"), undo=undo)
        return redirect_to(request)

    return [
        Route("/teacher/assessment/results", show_results),
        Route("/teacher/assessment/cancel", cancel_question, methods=["POST"]),
        Route("/teacher/assessment/accept", accept_marks, methods=["POST"]),
    ]


def _build_page(
    request: Request, cache: AssessmentCache, grading: GradingResult, search_text: str, order: str
) -> dict[str, object]:
    """Return the template values that depend on the marks."""
    all_rows = results_grid.list_rows(cache, grading)
    rows = results_grid.filter_rows(all_rows, search_text)
    rows = results_grid.sort_rows(rows, order) if order else rows
    page = select_page(request, rows, ROWS_PER_PAGE)
    columns = results_grid.list_columns(cache, all_rows)
    format_points = lru_cache(format_number)
    describe_status = lru_cache(lambda status: translate(f"app_marking.answer_{status}"))

    def list_cells(row: StudentResult) -> list[tuple[str, str, str, str] | None]:
        """Return the label, status, description and points in each column that `row` has."""
        cells = {}
        for label, result in row.result.marks.items() if row.result else ():
            status, has_points = (
                get_answer_status(result),
                not (result.is_pending or result.is_cancelled),
            )
            points = format_points(result.points) if has_points else ""
            cells[result.question] = label, status, describe_status(status), points
        return [cells.get(column.question) for column in columns]

    proposed_changes = list_proposed_changes(grading.results)
    return {
        "out_of": cache.sheet.out_of,
        "distribution": compute_grade_distribution(cache.sheet, grading.student_results),
        "statuses": [row.status.value for row in grading.student_results],
        "columns": columns,
        "rows": [(row, list_cells(row)) for row in page.rows],
        "page_number": page.number,
        "page_count": page.page_count,
        "proposed_changes": proposed_changes,
        "proposed_codes": " ".join(dict.fromkeys(change.copy.code for change in proposed_changes)),
        "get_owner_name": get_owner_name,
    }
