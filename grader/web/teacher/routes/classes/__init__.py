"""Classes: their creation, their pages and the changes made there, and retakes."""

from starlette.routing import Route

from grader.web.teacher.context import TeacherContext
from grader.web.teacher.routes.classes.changes import ChangeRoutes
from grader.web.teacher.routes.classes.creation import CreationRoutes
from grader.web.teacher.routes.classes.retake import RetakeRoutes
from grader.web.teacher.routes.classes.views import ViewRoutes


def create_routes(context: TeacherContext) -> list[Route]:
    groups = (
        ViewRoutes(context),
        CreationRoutes(context),
        ChangeRoutes(context),
        RetakeRoutes(context),
    )
    return [route for group in groups for route in group.routes]
