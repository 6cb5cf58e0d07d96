"""Writing a class as a CSV file that the roster importer reads back unchanged."""

from collections.abc import Sequence

from grader.documents.spreadsheet import SpreadsheetTable, write_localized_csv
from grader.errors import InputError
from grader.gradebook.models import Student
from grader.importers.roster import MAX_ROSTER_ROWS, parse_roster
from grader.importers.tables.reader import read_tables
from grader.maths.formatting.numbers import Language
from grader.text.phrases import format_phrase

_FIRST_STUDENT_LINE = 2


def dump_roster(students: Sequence[Student], language: Language) -> bytes:
    """Return the file of `students`. Raises `InputError` if it would be read otherwise."""
    if not students:
        raise InputError("classes.no_students")
    try:
        return _dump_and_verify(students, language, has_role_column=False)
    except InputError:  # With a role, a name such as "Groupe A" is not taken for a caption.
        return _dump_and_verify(students, language, has_role_column=True)


def _dump_and_verify(
    students: Sequence[Student], language: Language, *, has_role_column: bool
) -> bytes:
    data = write_localized_csv(_make_table(students, language, has_role_column), language)
    tables = read_tables(data, "", language, MAX_ROSTER_ROWS)
    try:
        parsed_students = parse_roster(tables, None).students
    except InputError as error:
        line = error.location and error.location.line
        student = students[max((line or 0) - _FIRST_STUDENT_LINE, 0)]
        if error.message.code == "roster.duplicate_student":
            raise InputError("classes.duplicate_student", student=student.reference) from error
        raise InputError("classes.unstorable_student", student=student.display_name) from error
    for index, student in enumerate(students):
        if parsed_students[index : index + 1] != [student]:
            raise InputError("classes.unstorable_student", student=student.display_name)
    return data


def _make_table(
    students: Sequence[Student], language: Language, has_role_column: bool
) -> SpreadsheetTable:
    def get_phrase(name: str) -> str:
        return format_phrase(language, f"roster.{name}")

    def list_platform_values(key: str) -> list[str]:
        return [student.platform.get(key, "") for student in students]

    is_canvas = any(list_platform_values("canvas_id"))
    columns = {
        get_phrase("name"): [student.name for student in students],
        "SIS User ID" if is_canvas else get_phrase("id"): [student.id for student in students],
        get_phrase("email"): [student.email for student in students],
        get_phrase("large_print"): ["x" if student.large_print else "" for student in students],
    }
    for header, key in (("ID", "canvas_id"), ("Login", "login"), ("Section", "section")):
        if any(values := list_platform_values(key)):
            columns[header] = values
    if has_role_column:
        columns[get_phrase("role")] = [get_phrase("student")] * len(students)
    return SpreadsheetTable(list(columns), list(zip(*columns.values(), strict=True)))
