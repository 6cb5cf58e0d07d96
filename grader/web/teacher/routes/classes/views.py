"""The list of classes, the page of a class and of a student, and the export."""

from collections import Counter
from pathlib import Path
from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from grader.catalogue import get_teacher_language
from grader.documents.spreadsheet import write_localized_csv, write_xlsx
from grader.gradebook.database import GRADEBOOK_FILE_NAME
from grader.services.online.gradebook_worker import GradebookWorker
from grader.services.workspace.classes.export import make_grade_table, make_skill_table
from grader.services.workspace.classes.grades import (
    ClassGrades,
    compute_skill_successes,
    load_class_grades,
)
from grader.services.workspace.classes.links import LINK_FILE_NAME, group_assessments
from grader.services.workspace.classes.listing import SchoolClass, list_classes
from grader.web.teacher.context import TeacherContext
from grader.web.teacher.pages import format_sentence, make_url, translate
from grader.web.teacher.pagination import select_page
from grader.web.teacher.routes.classes.requests import load_requested_class

_ROWS_PER_PAGE = 100
_TABS = ("grades", "skills", "students", "settings")
_XLSX_MEDIA_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


class ViewRoutes:
    def __init__(self, context: TeacherContext) -> None:
        self._context, self._workspace = context, context.workspace
        self.routes = [
            Route("/teacher/classes", self._show_classes),
            Route("/teacher/class", self._show_class),
            Route("/teacher/class/student", self._show_student),
            Route("/teacher/class/export", self._export_grades),
        ]

    def _show_classes(self, request: Request) -> Response:
        classes = list_classes(self._workspace)
        return self._context.render_page(
            "classes", classes=classes, assessments=group_assessments(self._workspace, classes)[0]
        )

    def _show_class(self, request: Request) -> Response:
        try:
            school_class = load_requested_class(self._workspace, request)
        except HTTPException:  # As after undoing a rename.
            return RedirectResponse(make_url("classes"), 303)
        grades = self._load_grades(school_class)
        tab = request.query_params.get("tab", "grades" if grades.columns else "students")
        if tab not in _TABS:
            raise HTTPException(404)
        values: dict[str, object] = {}
        if school_class.errors or tab == "settings":
            directories = group_assessments(self._workspace, list_classes(self._workspace))[0][""]
            tab, values["unlinked_names"] = (
                "settings",
                [*map(self._workspace.get_name, directories)],
            )
        elif tab == "skills":
            values["successes"] = compute_skill_successes(grades.rows)
        page = select_page(request, grades.rows, _ROWS_PER_PAGE)
        return self._render_class_page(
            f"class_{tab}", school_class, grades, tab=tab, page=page, **values
        )

    def _show_student(self, request: Request) -> Response:
        school_class = load_requested_class(self._workspace, request)
        grades, reference = self._load_grades(school_class), request.query_params.get("student")
        row = next((row for row in grades.rows if row.student.reference == reference), None)
        if row is None:
            return RedirectResponse(make_url("class", name=school_class.name, tab="students"), 303)
        return self._render_class_page(
            "class_student",
            school_class,
            grades,
            row=row,
            successes=compute_skill_successes([row]),
            class_successes=compute_skill_successes(grades.rows),
        )

    def _export_grades(self, request: Request) -> Response:
        school_class = load_requested_class(self._workspace, request)
        grades, language = self._load_grades(school_class), get_teacher_language()
        error_sentences = [format_sentence(error, self._workspace) for error in grades.errors]
        table = make_grade_table(grades, language, error_sentences)
        if request.query_params.get("format") == "csv":
            suffix, media_type, data = "csv", "text/csv", write_localized_csv(table, language)
        else:
            tables = {
                translate("app_classes.tab_grades"): table,
                translate("app_classes.tab_skills"): make_skill_table(grades, language),
            }
            suffix, media_type, data = "xlsx", _XLSX_MEDIA_TYPE, write_xlsx(tables)
        name = quote(translate("app_classes.export_name", title=school_class.title), safe="")
        headers = {"Content-Disposition": f"attachment; filename*=utf-8''{name}.{suffix}"}
        return Response(data, headers=headers, media_type=media_type)

    def _load_grades(self, school_class: SchoolClass) -> ClassGrades:
        return load_class_grades(self._workspace, school_class, self._open_worker)

    def _open_worker(self, directory: Path) -> GradebookWorker:
        return self._context.assessments.open_directory(directory).worker

    def _render_class_page(
        self, name: str, school_class: SchoolClass, grades: ClassGrades, /, **values: object
    ) -> Response:
        assessment_paths = (
            column.assessment.directory / file_name
            for column in grades.columns
            for file_name in (GRADEBOOK_FILE_NAME, LINK_FILE_NAME)
        )
        name_counts = Counter(student.name for student in school_class.students)
        errors = (*school_class.errors, *grades.errors)
        return self._context.render_page(
            name,
            watched_paths=[school_class.path, *assessment_paths],
            school_class=school_class,
            grades=grades,
            homonyms={name for name, count in name_counts.items() if count > 1},
            error_sentences=[format_sentence(error, self._workspace) for error in errors],
            **values,
        )
