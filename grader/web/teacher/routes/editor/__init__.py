"""The exercise editor: its page, the requests about its draft, and those that change files."""

from starlette.routing import Route

from grader.web.teacher.context import TeacherContext
from grader.web.teacher.routes.editor import drafts, files


def create_routes(context: TeacherContext) -> list[Route]:
    dependencies = files.Dependencies()
    return files.create_routes(context, dependencies) + drafts.create_routes(context, dependencies)
