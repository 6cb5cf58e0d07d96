"""Marking an assessment: its results, each student's copy, the review queue and the report."""

from starlette.routing import Route

from grader.web.teacher.context import TeacherContext
from grader.web.teacher.routes.marking import analysis, copy_actions, copy_page, results, review


def create_routes(context: TeacherContext) -> list[Route]:
    modules = results, copy_page, copy_actions, review, analysis
    return [route for module in modules for route in module.create_routes(context)]
