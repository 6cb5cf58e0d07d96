"""The page that says who retakes what, and the job that builds the retake."""

from functools import partial
from threading import Lock

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from grader.messages import Message
from grader.services.building.retake import build_retake, find_retake, plan_retake
from grader.services.online.gradebook_worker import GradebookWorker
from grader.services.progress import Reporter
from grader.services.workspace.assessments import create_assessment
from grader.services.workspace.classes.links import find_class, link_assessment
from grader.services.workspace.classes.listing import list_classes
from grader.text.plain_text import format_plain_text
from grader.web.teacher.context import JobOutcome, TeacherContext
from grader.web.teacher.pages import make_url, translate


class RetakeRoutes:
    def __init__(self, context: TeacherContext) -> None:
        self._context, self._workspace = context, context.workspace
        self._build_lock = Lock()
        self.routes = [
            Route("/teacher/retake", self._show_plan),
            Route("/teacher/retake", self._start_build, methods=["POST"]),
        ]

    async def _show_plan(self, request: Request) -> Response:
        assessment = await self._context.assessments.open_requested(request)
        return await run_in_threadpool(self._render_plan, assessment.worker)

    def _render_plan(self, worker: GradebookWorker) -> Response:
        plan = plan_retake(worker)
        directory = find_retake(plan, self._workspace.list_assessments())
        return self._context.render_page(
            "retake",
            plan=plan,
            assessment_name=self._workspace.get_name(worker.assessment_directory),
            assessment_title=format_plain_text(plan.source.sheet.title),
            retake_name=directory and self._workspace.get_name(directory),
        )

    async def _start_build(self, request: Request) -> Response:
        worker = (await self._context.assessments.open_requested(request)).worker
        title = Message("app_classes.retake_job")
        return self._context.start_job(title, lambda reporter: self._build_retake(worker, reporter))

    def _build_retake(self, worker: GradebookWorker, reporter: Reporter) -> JobOutcome:
        """Build the retake, or add the missing copies to the one that the assessment has."""
        workspace, plan = self._workspace, plan_retake(worker)
        school_class = find_class(worker.assessment_directory, list_classes(workspace))
        title = translate("app_classes.retake_directory", name=worker.assessment_directory.name)
        build_copies = partial(build_retake, plan, reporter=reporter)
        with self._build_lock:
            if directory := find_retake(plan, workspace.list_assessments()):
                copies = build_copies(directory)
            else:
                directory, copies = create_assessment(workspace, title, build_copies)
                if school_class:
                    link_assessment(directory, school_class.name)
        url = make_url("assessment/print", assessment=workspace.get_name(directory))
        return JobOutcome(Message("app_classes.retake_built", count=len(copies)), url)
