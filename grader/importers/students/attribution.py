"""Attributing a row of answers to a copy and a student."""

from typing import NamedTuple

from grader.errors import InputError
from grader.gradebook.models import Copy, Student
from grader.importers.students.index import StudentIndex
from grader.importers.students.name_matching import make_id_key, make_numeric_id_key
from grader.messages import Message


class Attribution(NamedTuple):
    """The fields of an `AnswerRow` that say whose it is, and a `notice` if the match is inexact."""

    copy: Copy
    student: Student | None
    is_matched_by_name: bool = False
    notice: Message | None = None


def attribute_row(
    student_index: StudentIndex, code: str, version: str, query: Student
) -> Attribution:
    """Return the copy and the student that a row's `code`, `version` and `query` designate.

    `query` holds the row's identity cells, or is already a student of the gradebook.
    """
    copy = _find_named_copy(student_index, code, version)
    student = None
    if query.reference:
        copy_owner = copy.student if copy else None
        student = query if query.number else student_index.match_student(query, copy_owner)
    if student:
        notice = _describe_id_match(query, student)
        if copy:
            return Attribution(copy, student, notice=notice)
        return Attribution(student_index.get_latest_copy(student), student, True, notice)
    if copy is None:
        if query.reference and not student_index.is_open:
            raise student_index.make_unknown_student_error(query)
        raise InputError("student_lookup.row_without_copy")
    if not query.reference:
        if copy.origin == "master":
            raise InputError("student_lookup.version_without_student", version=copy.version)
        return Attribution(copy, None)
    if student_index.is_open and copy.student is None:
        return Attribution(copy, student_index.add_student(query))
    if copy.origin == "master":
        raise student_index.make_unknown_student_error(query)
    notice = Message(
        "import_account.unmatched_student", text=query.display_name, copy=describe_copy(copy)
    )
    return Attribution(copy, None, notice=notice)


def describe_copy(copy: Copy) -> str:
    """Return the code of `copy`, followed by its student if it has one."""
    return f"{copy.code} ({copy.student.display_name})" if copy.student else copy.code


def _describe_id_match(query: Student, student: Student) -> Message | None:
    """Return a notice if the row's id matches only after normalization, as `429` does `00429`."""
    text = query.id or query.name
    if text in (student.id, student.name) or make_id_key(text) == make_id_key(student.id):
        return None
    if make_numeric_id_key(text) != make_numeric_id_key(student.id):
        return None
    return Message(
        "import_account.inexact_id", text=text, id=student.id, student=student.display_name
    )


def _find_named_copy(student_index: StudentIndex, code: str, version: str) -> Copy | None:
    """Return the copy of `code`, or else the master of `version`; None if both are empty."""

    def find_copy(text: str) -> Copy | None:
        return student_index.find_copy_by_code(text) or student_index.find_master(text)

    copy = find_copy(code) if code else None
    if code and copy is None:
        raise student_index.make_unknown_code_error(code)
    if not version:
        return copy
    master, version_count = find_copy(version), len(student_index.masters)
    if not (copy or master):
        if not version_count:
            raise InputError("student_lookup.no_versions_built", version=version)
        raise InputError(
            "student_lookup.unknown_version", version=version, version_count=version_count
        )
    if version_count and copy and master and copy.version not in (None, master.version):
        raise InputError("student_lookup.wrong_version", code=copy.code, version=version)
    return copy or master
