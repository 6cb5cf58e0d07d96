"""The forms that change a class, its students and the links of its assessments."""

import re
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from grader.catalogue import get_teacher_language
from grader.errors import InputError
from grader.gradebook.models import Student
from grader.messages import Message
from grader.services.workspace.classes import editing
from grader.services.workspace.classes.links import MAX_COEFFICIENT, ClassLink, read_students
from grader.services.workspace.classes.listing import SchoolClass
from grader.text.normalization import strip_invisible
from grader.web.teacher.context import TeacherContext, redirect_to
from grader.web.teacher.pages import make_url
from grader.web.teacher.routes.classes.requests import (
    FormFields,
    create_form_route,
    find_student,
    load_requested_class,
    make_async_undo,
)

_DECIMAL = re.compile(r"\d{1,4}(?:[.,]\d{0,6})?|[.,]\d{1,6}", re.ASCII)


class ChangeRoutes:
    def __init__(self, context: TeacherContext) -> None:
        self._context, self._workspace = context, context.workspace
        handlers = {
            "rename": self._rename_class,
            "delete": self._delete_class,
            "student/add": self._add_student,
            "student/edit": self._edit_student,
            "student/remove": self._remove_student,
            "coefficient": self._set_coefficient,
            "link": self._link_assessment,
            "unlink": self._unlink_assessment,
            "match": self._match_student,
        }
        self.routes = [create_form_route(f"/teacher/class/{k}", v) for k, v in handlers.items()]

    def _rename_class(self, request: Request, fields: FormFields) -> Response:
        school_class = load_requested_class(self._workspace, request)
        change = editing.rename_class(self._workspace, school_class, fields.get("title", ""))
        self._add_undo_notice(Message("app_classes.renamed", title=change.path.stem), change.undo)
        return redirect_to(request, make_url("class", name=self._workspace.get_name(change.path)))

    def _delete_class(self, request: Request, fields: FormFields) -> Response:
        school_class = load_requested_class(self._workspace, request)
        undo = editing.delete_class(self._workspace, school_class)
        self._add_undo_notice(Message("app_classes.deleted", title=school_class.title), undo)
        return redirect_to(request, make_url("classes"))

    def _add_student(self, request: Request, fields: FormFields) -> Response:
        school_class = load_requested_class(self._workspace, request)
        student = _parse_student(fields, Student())
        message = Message("app_classes.student_added", student=student.display_name)
        name = self._replace_student(school_class, None, student, message)
        return redirect_to(request, make_url("class", name=name, tab="students"))

    def _edit_student(self, request: Request, fields: FormFields) -> Response:
        school_class = load_requested_class(self._workspace, request)
        old = find_student(school_class, fields.get("student", ""))
        new = _parse_student(fields, old)
        message = Message("app_classes.student_edited", student=new.display_name)
        name = self._replace_student(school_class, old, new, message)
        return redirect_to(request, make_url("class/student", name=name, student=new.reference))

    def _remove_student(self, request: Request, fields: FormFields) -> Response:
        school_class = load_requested_class(self._workspace, request)
        student = find_student(school_class, fields.get("student", ""))
        message = Message("app_classes.student_removed", student=student.display_name)
        name = self._replace_student(school_class, student, None, message)
        return redirect_to(request, make_url("class", name=name, tab="students"))

    def _replace_student(
        self, school_class: SchoolClass, old: Student | None, new: Student | None, message: Message
    ) -> str:
        """Apply the change and announce it with `message`. Return the class's name afterwards."""
        workspace = self._workspace
        change = editing.replace_student(workspace, school_class, old, new, get_teacher_language())
        messages = [message]
        if change.original_path:
            original_name = workspace.get_name(change.original_path)
            messages.append(Message("app_classes.original_kept", name=original_name))
        self._context.add_notice(*messages, undo=make_async_undo(change.undo))
        return workspace.get_name(change.path)

    def _set_coefficient(self, request: Request, fields: FormFields) -> Response:
        text = fields.get("coefficient", "").strip()
        if (
            not _DECIMAL.fullmatch(text)
            or (value := float(text.replace(",", "."))) > MAX_COEFFICIENT
        ):
            raise InputError("classes.invalid_coefficient", maximum=MAX_COEFFICIENT)
        message = Message("app_classes.coefficient_set", coefficient=text)
        return self._change_link(request, fields, message, lambda k: replace(k, coefficient=value))

    def _link_assessment(self, request: Request, fields: FormFields) -> Response:
        name, message = (
            load_requested_class(self._workspace, request).name,
            Message("app_classes.linked"),
        )
        return self._change_link(request, fields, message, lambda k: replace(k, class_name=name))

    def _unlink_assessment(self, request: Request, fields: FormFields) -> Response:
        message = Message("app_classes.unlinked")
        return self._change_link(request, fields, message, lambda k: replace(k, class_name=""))

    def _match_student(self, request: Request, fields: FormFields) -> Response:
        """Record that the gradebook's student `number` is the class's `student`."""
        school_class = load_requested_class(self._workspace, request)
        member = find_student(school_class, fields.get("student", ""))
        students = {str(s.number): s for s in read_students(self._resolve_assessment(fields))}
        if (stored := students.get(fields.get("number", ""))) is None:
            raise InputError("classes.unknown_student")
        message = Message("app_classes.matched", student=member.display_name)
        return self._change_link(
            request, fields, message, lambda k: k.add_correction(stored, member)
        )

    def _change_link(
        self,
        request: Request,
        fields: FormFields,
        message: Message,
        change: Callable[[ClassLink], ClassLink],
    ) -> Response:
        undo = editing.change_link(self._workspace, self._resolve_assessment(fields), change)
        self._add_undo_notice(message, undo)
        return redirect_to(request)

    def _resolve_assessment(self, fields: FormFields) -> Path:
        directory = self._workspace.resolve_path(fields.get("assessment", ""))
        if directory not in self._workspace.list_assessments():
            raise HTTPException(404)
        return directory

    def _add_undo_notice(self, message: Message, undo: Callable[[], None]) -> None:
        self._context.add_notice(message, undo=make_async_undo(undo))


def _parse_student(fields: FormFields, old: Student) -> Student:
    """Return `old` with the values of the form."""
    student_id, email, name = (
        " ".join(strip_invisible(fields.get(key, "")).split()) for key in ("id", "email", "name")
    )
    if email and "@" not in email:
        raise InputError("classes.invalid_email", email=email)
    if not (student_id or email or name):
        raise InputError("classes.no_identity")
    return replace(old, id=student_id, email=email, name=name, large_print="large_print" in fields)
