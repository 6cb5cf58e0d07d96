"""The stages of an assessment, except the review and the results."""

from starlette.routing import Route

from grader.web.teacher.context import TeacherContext
from grader.web.teacher.routes.stages import collect, export, listing, online, printing, release


def create_routes(context: TeacherContext) -> list[Route]:
    modules = listing, printing, online, collect, release, export
    return [route for module in modules for route in module.create_routes(context)]
