"""The home page, the sample class and the desktop icon."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from grader.catalogue import get_teacher_language
from grader.gradebook.database import GRADEBOOK_FILE_NAME
from grader.gradebook.registry import DEMO_ROSTER_NAME
from grader.messages import Message
from grader.services.progress import Reporter
from grader.services.sheets.listing import SHEETS_DIRECTORY
from grader.services.workspace.assessments import BUILD_DIRECTORY, create_assessment
from grader.services.workspace.classes.links import link_assessment
from grader.services.workspace.classes.listing import CLASSES_DIRECTORY, list_classes
from grader.services.workspace.desktop import create_launcher
from grader.services.workspace.files import write_file
from grader.web.teacher.assessment_rows import list_assessment_rows
from grader.web.teacher.context import JobOutcome, TeacherContext, redirect_to
from grader.web.teacher.pages import make_url, translate


def create_routes(context: TeacherContext) -> list[Route]:
    workspace = context.workspace

    def show_home(request: Request) -> Response:
        rows, classes = list_assessment_rows(context), list_classes(workspace)
        watched_paths = [workspace.root / row.name / GRADEBOOK_FILE_NAME for row in rows]
        watched_paths += [workspace.root / BUILD_DIRECTORY, workspace.root / CLASSES_DIRECTORY]
        return context.render_page(
            "home",
            watched_paths=watched_paths,
            rows=rows,
            classes=classes,
            has_sheet=any((workspace.root / SHEETS_DIRECTORY).glob("*.yaml")),
        )

    def create_sample_class(reporter: Reporter) -> JobOutcome:
        from grader.simulation.demo import run_demo  # Only this button needs the simulation.

        title = translate("app_home.sample_name")
        directory, _ = create_assessment(workspace, title, lambda path: run_demo(path, reporter))
        roster_path = workspace.make_unused_path(CLASSES_DIRECTORY, title, ".csv")
        write_file(roster_path, (directory / DEMO_ROSTER_NAME).read_bytes())
        link_assessment(directory, workspace.get_name(roster_path))
        url = make_url("assessment/results", assessment=workspace.get_name(directory))
        return JobOutcome(Message("app_home.sample_ready"), url)

    def start_sample_job(request: Request) -> Response:
        return context.start_job(Message("app_home.sample_job"), create_sample_class)

    def create_desktop_icon(request: Request) -> Response:
        path = create_launcher(workspace, get_teacher_language())
        context.add_notice(Message("app_home.icon_created", name=path.stem))
        return redirect_to(request)

    return [
        Route("/teacher", show_home),
        Route("/teacher/sample", start_sample_job, methods=["POST"]),
        Route("/teacher/desktop-icon", create_desktop_icon, methods=["POST"]),
    ]
