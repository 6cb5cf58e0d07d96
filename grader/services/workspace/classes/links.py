"""The link from an assessment to its class, which is stored in its directory as `class.json`."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Self

import msgspec
from msgspec import Meta, Struct, field
from msgspec.structs import replace

from grader.errors import GraderError, InputError
from grader.filesystem import decode_text, read_bytes
from grader.gradebook.database import GRADEBOOK_FILE_NAME
from grader.gradebook.models import Student
from grader.gradebook.repository import Gradebook
from grader.messages import Message, SourceLocation
from grader.services.workspace.classes.listing import SchoolClass, list_classes
from grader.services.workspace.classes.matching import match_students
from grader.services.workspace.files import get_file_version, read_revision, write_file
from grader.services.workspace.paths import Workspace

LINK_FILE_NAME = "class.json"
MAX_COEFFICIENT = 1000
_MAX_LINK_BYTES = 10**7
_LOCK_TIMEOUT_SECONDS = 2


class Correction(Struct, frozen=True):
    """A student's id, email and name in the gradebook, and those that the class has now."""

    stored: tuple[str, str, str]
    current: tuple[str, str, str]


class ClassLink(Struct, frozen=True):
    """`class_name` is a roster's workspace name, "" for no class, or None to infer it from the
    students."""

    class_name: str | None = field(default=None, name="class")
    coefficient: Annotated[float, Meta(ge=0, le=MAX_COEFFICIENT)] = 1
    corrections: tuple[Correction, ...] = ()

    def apply_corrections(self, students: Sequence[Student]) -> Sequence[Student]:
        """Return `students` of the gradebook as the class knows them."""
        corrected = {each.stored: Student(*each.current) for each in self.corrections}
        return [corrected.get(_get_identity(student), student) for student in students]

    def add_correction(self, stored: Student, current: Student) -> Self:
        """Return a link in which the gradebook's student `stored` is the class's `current`."""
        correction = Correction(_get_identity(stored), _get_identity(current))
        others = (each for each in self.corrections if each.stored != correction.stored)
        return replace(self, corrections=(*others, correction))


def _get_identity(student: Student) -> tuple[str, str, str]:
    return student.id, student.email, student.name


def read_link(assessment_directory: Path) -> ClassLink:
    """Return the link of the assessment, or the default one if it has no link file."""
    path = assessment_directory / LINK_FILE_NAME
    if not path.is_file():
        return ClassLink()
    location = SourceLocation(str(path))
    try:
        text = decode_text(read_bytes(path, _MAX_LINK_BYTES), location)
        return msgspec.json.decode(text, type=ClassLink)
    except msgspec.DecodeError as error:
        raise InputError("classes.invalid_link", location) from error


def dump_link(link: ClassLink) -> bytes:
    text = json.dumps(msgspec.to_builtins(link), ensure_ascii=False, indent=2)
    return f"{text}\n".encode(errors="backslashreplace")


def write_link(assessment_directory: Path, link: ClassLink) -> None:
    path = assessment_directory / LINK_FILE_NAME
    write_file(path, dump_link(link), read_revision(path))


def link_assessment(assessment_directory: Path, class_name: str) -> None:
    """Put the assessment in the class `class_name`, or in none if that is empty."""
    link = replace(read_link(assessment_directory), class_name=class_name)
    write_link(assessment_directory, link)


def find_class(assessment_directory: Path, classes: Sequence[SchoolClass]) -> SchoolClass | None:
    """Return the one of `classes` that the assessment belongs to, or None.

    Unless its link names one of them, that is the class that has more than half of its students,
    and the most of them, and then the fewest others. Raises `InputError` if a file is unreadable.
    """
    link = read_link(assessment_directory)
    named_class = next((each for each in classes if each.name == link.class_name), None)
    if named_class or link.class_name == "":
        return named_class
    students = link.apply_corrections(read_students(assessment_directory))
    counts = {each: len(match_students(students, each.students)) for each in classes}
    candidates = (each for each in classes if 2 * counts[each] > len(students))
    return max(candidates, key=lambda each: (counts[each], -len(each.students)), default=None)


def list_class_assessments(
    workspace: Workspace, school_class: SchoolClass
) -> tuple[list[Path], list[Message]]:
    """Return the assessments of `school_class`, and the errors of those that cannot be read."""
    directories, errors = group_assessments(workspace, list_classes(workspace))
    return directories[school_class.name], errors


def group_assessments(
    workspace: Workspace, classes: Sequence[SchoolClass]
) -> tuple[defaultdict[str, list[Path]], list[Message]]:
    """Return the assessments by class name, "" being no class, and the errors of the others."""
    directories, errors = defaultdict[str, list[Path]](list), list[Message]()
    for directory in workspace.list_assessments():
        try:
            school_class = find_class(directory, classes)
        except GraderError as error:
            errors += error.messages
        else:
            directories[school_class.name if school_class else ""].append(directory)
    return directories, errors


def read_students(assessment_directory: Path) -> list[Student]:
    """Return the students of the assessment, without loading its sheet or upgrading it."""
    path = assessment_directory.resolve() / GRADEBOOK_FILE_NAME
    return _read_students_version(path, get_file_version(path))


@lru_cache(maxsize=256)
def _read_students_version(path: Path, version: tuple[int, ...]) -> list[Student]:
    uri = f"{path.as_uri()}?mode=ro"
    try:
        with closing(sqlite3.connect(uri, _LOCK_TIMEOUT_SECONDS, uri=True)) as connection:
            return Gradebook(path.parent, connection).list_students()
    except sqlite3.Error as error:
        raise InputError("classes.unreadable_assessment", SourceLocation(str(path))) from error
