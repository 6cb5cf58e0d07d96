"""The collect stage: uploads and their accounts, unread pages, and boxes classified as empty."""

from base64 import b64encode
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from threading import Lock

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import UploadFile
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from grader.errors import InputError
from grader.messages import Message
from grader.services.grading.review_queue import list_empty_boxes, queue_boxes_for_review
from grader.services.grading.scan_import import is_scanning_installed
from grader.services.online import uploads
from grader.services.progress import Reporter
from grader.web.teacher.context import JobOutcome, TeacherContext, redirect_to
from grader.web.teacher.pagination import select_page
from grader.web.teacher.routes.stages import upload_log
from grader.web.teacher.stage_pages import make_stage_url, render_stage_page

MAX_UPLOAD_FILES = 2_000


def create_routes(context: TeacherContext) -> list[Route]:
    routes, prefix = _CollectRoutes(context), "/teacher/assessment/collect"
    return [
        Route(prefix, routes.show_uploads),
        Route(prefix, routes.upload_files, methods=["POST"]),
        Route(f"{prefix}/unread", routes.show_unread_page),
        Route(f"{prefix}/unread", routes.identify_page, methods=["POST"]),
        Route(f"{prefix}/discard", routes.discard_page, methods=["POST"]),
        Route(f"{prefix}/empty", routes.show_empty_boxes),
        Route(f"{prefix}/empty", routes.queue_boxes, methods=["POST"]),
    ]


class _CollectRoutes:
    def __init__(self, context: TeacherContext) -> None:
        self._context, self._open_assessment = context, context.assessments.open_requested
        self._upload_locks = defaultdict[Path, Lock](Lock)

    async def show_uploads(self, request: Request) -> Response:
        assessment = await self._open_assessment(request)
        grading = await assessment.load_results()
        missing_pages, has_scans = await assessment.run_job(
            lambda gradebook, _: (
                uploads.list_missing_pages(gradebook, grading.results.values()),
                gradebook.has_scan_crops,
            )
        )
        directory = assessment.worker.assessment_directory
        return await render_stage_page(
            self._context,
            assessment,
            "collect",
            "assessment_collect",
            grading=grading,
            missing_pages=missing_pages,
            has_scans=has_scans,
            can_scan=is_scanning_installed(),
            upload_page=select_page(
                request, await run_in_threadpool(upload_log.load_entries, directory)
            ),
        )

    async def upload_files(self, request: Request) -> Response:
        assessment = await self._open_assessment(request)
        worker, directory = assessment.worker, assessment.worker.assessment_directory
        form = await request.form(max_files=MAX_UPLOAD_FILES)
        files = [f for f in form.getlist("files") if isinstance(f, UploadFile) and f.filename]
        if not files:
            raise HTTPException(400)
        lock = self._upload_locks[directory]

        def import_files(reporter: Reporter) -> JobOutcome:
            # A later upload must not replace a file of the same name before it is read.
            with lock:
                with ExitStack() as stack:
                    contents = [(str(f.filename), stack.enter_context(f.file)) for f in files]
                    paths = uploads.save_uploads(directory, contents)
                worker.has_changed_marks = True
                with upload_log.log_failure(directory, paths):
                    accounts = uploads.import_uploads(directory, paths, reporter)
                upload_log.add_entries(directory, accounts)
            url = make_stage_url(self._context, assessment, "collect")
            return JobOutcome(upload_log.summarize_accounts(accounts), url)

        return self._context.start_job(Message("app_collect.job"), import_files)

    async def show_unread_page(self, request: Request) -> Response:
        assessment = await self._open_assessment(request)
        paths = uploads.list_unread_pages(assessment.worker.assessment_directory)
        return await render_stage_page(
            self._context,
            assessment,
            "collect",
            "assessment_unread_page",
            file_name=paths[0].name if paths else "",
            image=b64encode(paths[0].read_bytes()).decode() if paths else "",
            copies=assessment.worker.cache.copies.values(),
        )

    async def identify_page(self, request: Request) -> Response:
        """Import an unread page with the copy code and the page number of the form."""
        worker, form = (await self._open_assessment(request)).worker, await request.form()
        directory = worker.assessment_directory
        path = _find_unread_page(directory, str(form.get("name")))
        page_id = str(form.get("copy")), int(str(form.get("page")))
        accounts = await run_in_threadpool(
            uploads.import_uploads, directory, [path], Reporter(), page_id
        )
        worker.has_changed_marks = True
        if path.exists():
            raise InputError("serving.page_mismatch")
        await run_in_threadpool(upload_log.add_entries, directory, accounts)
        self._context.add_notice(Message("app_collect.page_recorded"))
        return redirect_to(request)

    async def discard_page(self, request: Request) -> Response:
        directory = (await self._open_assessment(request)).worker.assessment_directory
        path = _find_unread_page(directory, str((await request.form()).get("name")))
        backup_path = uploads.discard_unread_page(directory, path)
        self._context.add_notice(
            Message("app_collect.page_discarded"),
            undo=lambda: run_in_threadpool(backup_path.replace, path),
        )
        return redirect_to(request)

    async def show_empty_boxes(self, request: Request) -> Response:
        assessment = await self._open_assessment(request)
        boxes = await assessment.run_job(
            lambda gradebook, cache: list_empty_boxes(gradebook, cache.copies)
        )
        page = select_page(request, boxes)
        return await render_stage_page(
            self._context,
            assessment,
            "collect",
            "assessment_empty_boxes",
            boxes=[(copy, label, b64encode(png).decode()) for copy, label, png in page.rows],
            box_page=page,
        )

    async def queue_boxes(self, request: Request) -> Response:
        """Send the checked boxes, each posted as "CODE LABEL", to the review queue."""
        assessment, form = await self._open_assessment(request), await request.form()
        if not (boxes := [str(value).partition(" ")[::2] for value in form.getlist("box")]):
            raise InputError("app_collect.no_box_checked")
        await assessment.run_teacher_action(
            lambda gradebook, cache: queue_boxes_for_review(gradebook, cache.copies, boxes)
        )
        return redirect_to(request, make_stage_url(self._context, assessment, "review"))


def _find_unread_page(directory: Path, name: str) -> Path:
    for path in uploads.list_unread_pages(directory):
        if path.name == name:
            return path
    raise HTTPException(404)
