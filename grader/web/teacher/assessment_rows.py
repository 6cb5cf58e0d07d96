"""The state of every assessment of the workspace, for the pages that list them."""

from pathlib import Path
from typing import NamedTuple

from grader.errors import GraderError
from grader.services.online.summary import AssessmentSummary, load_summary
from grader.services.workspace.classes.listing import SchoolClass
from grader.web.teacher.context import TeacherContext
from grader.web.teacher.pages import format_sentence
from grader.web.teacher.stage_pages import find_school_class


class AssessmentRow(NamedTuple):
    """A row of the list. An unreadable assessment has an `error_text` instead of a `summary`."""

    name: str
    build_time: str = ""
    summary: AssessmentSummary | None = None
    is_online: bool = False
    was_interrupted: bool = False
    school_class: SchoolClass | None = None
    error_text: str = ""


def list_assessment_rows(context: TeacherContext) -> list[AssessmentRow]:
    """Return a row for each assessment, the latest first."""
    rows = (_load_row(context, directory) for directory in context.workspace.list_assessments())
    return sorted(rows, key=lambda row: row.build_time, reverse=True)


def _load_row(context: TeacherContext, directory: Path) -> AssessmentRow:
    name = context.workspace.get_name(directory)
    try:
        worker = context.assessments.open_directory(directory).worker
        return AssessmentRow(
            name,
            worker.submit_job(lambda gradebook, _: gradebook.creation_timestamp).result(),
            load_summary(worker),
            context.classroom.is_online(directory),
            context.classroom_listener.was_interrupted(directory),
            find_school_class(context.workspace, directory),
        )
    except GraderError as error:
        error_text = format_sentence(error.messages[0], context.workspace)
        return AssessmentRow(name, error_text=error_text)
