"""The library of exercises, the list of sheets, the composer and the exports."""

from starlette.routing import Route

from grader.web.teacher.context import TeacherContext
from grader.web.teacher.routes.sheets import composer, exports, library, sheet_list, source


def create_routes(context: TeacherContext) -> list[Route]:
    modules = (library, sheet_list, composer, source, exports)
    return [route for module in modules for route in module.create_routes(context)]
