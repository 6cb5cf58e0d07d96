"""The print stage: the built documents, spare copies, and rebuilds."""

from collections import Counter
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from grader.errors import InputError, InputErrorGroup
from grader.messages import Message
from grader.services.building.build import BuildOptions, build_assessment
from grader.services.building.manual_points import ManualPointsPolicy
from grader.services.editing.files import DraftSources
from grader.services.output_transaction import RESULTS_DIRECTORY
from grader.services.progress import Reporter
from grader.services.workspace import assessments
from grader.services.workspace.classes.listing import SchoolClass
from grader.spec.source_files import SourceFiles
from grader.web.context import ServerContext
from grader.web.teacher.context import JobOutcome, TeacherContext
from grader.web.teacher.routes.stages.responses import make_file_response
from grader.web.teacher.stage_pages import find_school_class, make_stage_url, render_stage_page

_PDF_PATHS = "students/worksheets.pdf", "teacher/key.pdf"
_POLICIES: dict[str, ManualPointsPolicy] = {"scale": "scale", "keep": "keep"}
_RENAME_CODE, _POINTS_CODE = "roster.unconfirmed_rename", "assessment.manual_points_affected"


class _RebuildQuestions(NamedTuple):
    """What the teacher must decide before `options` can be built, as the errors' parameters."""

    options: BuildOptions
    renames: list[dict[str, object]]
    manual_points: list[dict[str, object]]


def create_routes(context: TeacherContext) -> list[Route]:
    routes = _PrintRoutes(context)
    return [
        Route("/teacher/assessment/print", routes.show_documents),
        Route("/teacher/assessment/print/spares", routes.add_spare_copies, methods=["POST"]),
        Route("/teacher/assessment/documents/{path:path}", routes.serve_document),
        Route("/teacher/assessments/update", routes.update_assessment, methods=["POST"]),
    ]


class _PrintRoutes:
    def __init__(self, context: TeacherContext) -> None:
        self._context, self._open_assessment = context, context.assessments.open_requested
        self._questions: dict[Path, _RebuildQuestions] = {}

    async def show_documents(self, request: Request) -> Response:
        assessment = await self._open_assessment(request)
        sources = await assessment.run_job(lambda gradebook, _: gradebook.sources)
        values = await run_in_threadpool(self._describe_documents, assessment, sources)
        return await render_stage_page(
            self._context, assessment, "print", "assessment_print", **values
        )

    async def serve_document(self, request: Request) -> Response:
        """Return a generated file. With the query parameter `download`, the browser saves it."""
        assessment, name = await self._open_assessment(request), request.path_params["path"]
        path = assessment.worker.assessment_directory / name
        if name not in (*_PDF_PATHS, "teacher/answers.xlsx") or not path.is_file():
            raise HTTPException(404)
        self._context.workspace.resolve_path(str(path))  # Refuses a link to an outside file.
        data, is_download = (
            await run_in_threadpool(path.read_bytes),
            "download" in request.query_params,
        )
        return make_file_response(assessment, path.name, data, is_download=is_download)

    async def add_spare_copies(self, request: Request) -> Response:
        """Add the form's `count` of copies and make the PDFs, from the sheet as it was built."""
        assessment = await self._open_assessment(request)
        if (added_count := int(str((await request.form()).get("count")))) < 0:
            raise HTTPException(400)
        sources = await assessment.run_job(lambda gradebook, _: gradebook.sources)
        worker = assessment.worker
        spare_count = sum(copy.origin == "spare" for copy in worker.cache.copies.values())
        options = BuildOptions(
            sources.root_name,
            worker.assessment_directory,
            spare_count=spare_count + added_count,
            formats=["pdf"],
            sources=sources,
        )
        return self._start_rebuild(assessment, options)

    async def update_assessment(self, request: Request) -> Response:
        """Rebuild from the form's `sheet` and the current class, with its answers to questions."""
        assessment, form = await self._open_assessment(request), await request.form()
        workspace, directory = self._context.workspace, assessment.worker.assessment_directory
        sheets = await run_in_threadpool(assessments.list_sheets, workspace)
        if (sheet := assessments.find_sheet(sheets, str(form.get("sheet", "")))) is None:
            raise InputError("app_assessments.choose_sheet")
        school_class = await run_in_threadpool(self._find_source_class, assessment)
        options = BuildOptions(
            str(sheet.path),
            directory,
            school_class.path if school_class else None,
            formats=["pdf"],
            manual_points_policy=_POLICIES.get(str(form.get("manual_points"))),
            confirmed_names=[str(name) for name in form.getlist("renamed")],
            sources=DraftSources(workspace=workspace),
        )
        return self._start_rebuild(assessment, options)

    def _start_rebuild(self, assessment: ServerContext, options: BuildOptions) -> Response:
        directory = options.assessment_directory
        url = make_stage_url(self._context, assessment, "print")

        def run_rebuild(reporter: Reporter) -> JobOutcome:
            self._questions.pop(directory, None)
            had_results = (directory / RESULTS_DIRECTORY).is_dir()
            try:
                result = build_assessment(replace(options, writes_results=False), reporter)
            except InputErrorGroup as group:
                renames = [e.parameters for e in group.errors if e.code == _RENAME_CODE]
                points = [e.parameters for e in group.errors if e.code == _POINTS_CODE]
                if not (renames or points):
                    raise
                self._questions[directory] = _RebuildQuestions(options, renames, points)
                return JobOutcome(Message("app_print.needs_answers"), url)
            assessment.worker.has_changed_marks |= had_results
            if result.changes:
                labels = list(dict.fromkeys(change.label for change in result.changes))
                count = len(result.changes)
                reporter.warn(Message("app_print.marks_changed", count=count, labels=labels))
            if result.added_count:
                return JobOutcome(Message("app_print.added", count=result.added_count), url)
            return JobOutcome(Message("app_print.updated"), url)

        return self._context.start_job(Message("app_print.update_job"), run_rebuild)

    def _find_source_class(self, assessment: ServerContext) -> SchoolClass | None:
        """Return the class that an update reads. A retake is for only some of its students."""
        if assessment.worker.cache.settings.is_retake:
            return None
        return find_school_class(self._context.workspace, assessment.worker.assessment_directory)

    def _describe_documents(
        self, assessment: ServerContext, sources: SourceFiles
    ) -> dict[str, Any]:
        """Return the page counts of the PDFs, and the changes that a rebuild would apply."""
        workspace, worker = self._context.workspace, assessment.worker
        directory, cache = worker.assessment_directory, worker.cache
        sheets = [] if workspace.is_single_assessment else assessments.list_sheets(workspace)
        sheet = assessments.find_sheet(sheets, cache.sheet.location.file)
        school_class = self._find_source_class(assessment)
        return {
            "page_counts": {
                name: assessments.count_pdf_pages(directory / name)
                for name in _PDF_PATHS
                if (directory / name).is_file()
            },
            "origin_counts": Counter(copy.origin for copy in cache.copies.values()),
            "is_retake": cache.settings.is_retake,
            "sheets": sheets,
            "selected_sheet": sheet,
            "has_sheet_changed": sheet
            and assessments.has_sheet_changed(
                sources, sheet.path, DraftSources(workspace=workspace)
            ),
            "has_roster_changed": school_class
            and assessments.has_roster_changed(cache.students, school_class.students),
            "questions": self._questions.get(directory),
        }
