"""One student's copy: its answers, keys, marks and history."""

from collections.abc import Sequence
from typing import NamedTuple

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from grader.gradebook.models import (
    ONLINE_SOURCE,
    SCAN_SOURCE_PREFIX,
    Copy,
    Decision,
    Student,
    Submission,
)
from grader.gradebook.repository import Gradebook
from grader.gradebook.results import ActiveDecisions, CopyResult, StudentResult
from grader.services.marking.corrections import TEACHER_SOURCE
from grader.services.marking.results_grid import list_rows
from grader.services.online.class_results import mark_and_store_copy
from grader.services.online.gradebook_worker import AssessmentCache
from grader.web.teacher.context import TeacherContext
from grader.web.teacher.pages import format_number, translate
from grader.web.teacher.routes.marking import views
from grader.web.teacher.stage_pages import make_stage_url, render_stage_page

_HISTORY_ACTIONS = ("override", "read", "comment", "cancel", "excuse", "assign", "withdraw")


class _CopyRecord(NamedTuple):
    result: CopyResult | None
    submissions: list[Submission]
    decisions: list[Decision]
    crops: dict[str, list[bytes]]


class HistoryEntry(NamedTuple):
    timestamp: str
    description: str
    comment: str = ""
    is_undone: bool = False


def find_requested_owner(
    request: Request, cache: AssessmentCache
) -> tuple[Copy | None, Student | None]:
    """Return the copy of the query parameter `code` and its student, or else no copy and the
    student whose number is the parameter `student`."""
    query = request.query_params
    if (copy := cache.copies.get(query.get("code", ""))) and copy.origin != "master":
        return copy, copy.student
    for student in cache.students:
        if str(student.number) == query.get("student"):
            return None, student
    raise HTTPException(404)


def create_routes(context: TeacherContext) -> list[Route]:
    async def show_copy(request: Request) -> Response:
        assessment = await context.assessments.open_requested(request)
        grading, cache = await assessment.load_results(), assessment.worker.cache
        copy, student = find_requested_owner(request, cache)
        rows = list_rows(cache, grading)
        index = next((i for i, row in enumerate(rows) if _is_row_of(row, copy, student)), None)
        if index is None:
            raise HTTPException(404)
        if not copy and (row_copy := rows[index].copy):
            url = make_stage_url(context, assessment, "copy", code=row_copy.code)
            return RedirectResponse(url, 303)
        record = await assessment.run_job(lambda gradebook, _: _load_record(gradebook, copy))
        is_typing = bool(copy) and "typing" in request.query_params and not record.submissions
        values = await run_in_threadpool(_describe_copy, copy, student, record)
        return await render_stage_page(
            context,
            assessment,
            "results",
            "marking_typing" if is_typing else "marking_copy",
            grading=grading,
            summary=None,
            rows=rows,
            row_index=index,
            cache=cache,
            **values,
        )

    return [
        Route("/teacher/assessment/copy", show_copy),
    ]


def _is_row_of(row: StudentResult, copy: Copy | None, student: Student | None) -> bool:
    if student:
        return row.student is not None and row.student.number == student.number
    return row.copy is not None and copy is not None and row.copy.code == copy.code


def _load_record(gradebook: Gradebook, copy: Copy | None) -> _CopyRecord:
    if copy is None:
        return _CopyRecord(None, [], gradebook.list_decisions("-"), {})
    return _CopyRecord(
        mark_and_store_copy(gradebook, copy),
        gradebook.load_submissions(copy.code).get(copy.code, []),
        gradebook.list_decisions(copy.code),
        gradebook.load_active_scan_crops(copy.code),
    )


def _describe_copy(
    copy: Copy | None, student: Student | None, record: _CopyRecord
) -> dict[str, object]:
    """Return the template values of `copy`, which is None if `student` has none."""
    decisions, marks = (
        ActiveDecisions(record.decisions),
        record.result.marks if record.result else {},
    )
    exercises = []
    if copy:
        for section in (views.make_solved_section(copy, item) for item in copy.variants):
            answers = [
                views.make_answer_view(copy, q, marks.get(q.label), record.crops.get(q.label, ()))
                for q in section.questions
            ]
            exercises.append((section, answers))
    scopes = {
        ":".join(question): code for code, question in decisions.cancelled if question and code
    }
    scopes |= {
        ":".join(question): "" for code, question in decisions.cancelled if question and not code
    }
    return {
        "copy": copy,
        "student": student,
        "copy_result": record.result,
        "exercises": exercises,
        "cancelled_codes": scopes,
        "has_answers": bool(record.submissions),
        "has_online_answers": any(item.source == ONLINE_SOURCE for item in record.submissions),
        "is_excused": student is not None and student.number in decisions.excused,
        "is_withdrawn": any(d.action == "withdraw" and not d.undone_at for d in record.decisions),
        "history": _list_history(copy, record.submissions, record.decisions) if copy else [],
        "get_answer_status": views.get_answer_status,
    }


def _list_history(
    copy: Copy, submissions: Sequence[Submission], decisions: Sequence[Decision]
) -> list[HistoryEntry]:
    """Return the submissions that count and the decisions about `copy`, oldest first."""
    labels = {question: label for label, question in copy.questions_by_label.items()}
    entries = [HistoryEntry(item.timestamp, _describe_source(item.source)) for item in submissions]
    for decision in decisions:
        is_about_others = not decision.code and decision.student not in (None, copy.student_number)
        label = labels.get(decision.question) if decision.question else ""
        if decision.action in _HISTORY_ACTIONS and label is not None and not is_about_others:
            points = "" if decision.points is None else format_number(decision.points, 3)
            text = translate(f"app_marking.history_{decision.action}", label=label, points=points)
            comment = "" if decision.action == "assign" else decision.comment
            entries.append(
                HistoryEntry(decision.timestamp, text, comment, bool(decision.undone_at))
            )
    return sorted(entries, key=lambda entry: entry.timestamp)


def _describe_source(source: str) -> str:
    if source.startswith(SCAN_SOURCE_PREFIX):
        return translate("app_marking.source_scan")
    name = {ONLINE_SOURCE: "online", TEACHER_SOURCE: "teacher"}.get(source, "file")
    return translate(
        f"app_marking.source_{name}", file=source.replace("\\", "/").rpartition("/")[2]
    )
