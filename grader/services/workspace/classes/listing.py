"""Finding the classes of a workspace. A class is a roster file."""

import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from msgspec import Struct

from grader.errors import GraderError
from grader.gradebook.models import Student
from grader.importers.roster import Roster, read_roster
from grader.importers.tables.headers import classify_header, parse_question_header, split_words
from grader.messages import Message
from grader.services.workspace.files import get_file_version
from grader.services.workspace.paths import Workspace

CLASSES_DIRECTORY = "classes"
ORIGINAL_SUFFIX = ".original"
"""Ends the stem of a roster that the application has replaced."""
ROSTER_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods")
_RESULT_HEADER = re.compile(r"(?:moyenne|average|response)\b.*|note|grade|points")
_PERSON_NAME = re.compile(r"[^\W\d_]+(?:[ ,.'’-]+[^\W\d_]+){0,5}\.?")


class SchoolClass(Struct, frozen=True, eq=False):
    """The roster at `path`, whose workspace name is `name`. If it has `errors`, it has no
    `students`."""

    name: str
    path: Path
    students: Sequence[Student]
    errors: Sequence[Message] = ()

    @property
    def title(self) -> str:
        return self.path.stem


def list_classes(workspace: Workspace) -> list[SchoolClass]:
    """Return every table of `classes/`, readable or not, then the rosters found elsewhere."""
    created, discovered = [], []
    for path in workspace.list_files(*ROSTER_SUFFIXES):
        is_lock_file = path.name.startswith("~$")
        if is_lock_file or path.stem.endswith(ORIGINAL_SUFFIX):
            continue
        if path.parent == workspace.root / CLASSES_DIRECTORY:
            created.append(load_class(workspace, path))
        elif isinstance(roster := _read_current_roster(path), Roster) and _is_class_list(roster):
            discovered.append(load_class(workspace, path))
    return created + discovered


def load_class(workspace: Workspace, path: Path) -> SchoolClass:
    """Return the class at `path`. The file is read again only if it has changed."""
    roster, name = _read_current_roster(path), workspace.get_name(path)
    if isinstance(roster, Roster):
        return SchoolClass(name, path, roster.students)
    return SchoolClass(name, path, (), roster)


def _read_current_roster(path: Path) -> Roster | Sequence[Message]:
    return _read_roster_version(path, get_file_version(path))


@lru_cache(maxsize=512)
def _read_roster_version(path: Path, version: tuple[int, ...]) -> Roster | Sequence[Message]:
    try:
        return read_roster(path)
    except GraderError as error:
        return error.messages


def _is_class_list(roster: Roster) -> bool:
    """Return whether `roster` is a list of people, as opposed to answers, grades or notes."""
    columns = [column for table in roster.account.tables for column in table.columns]
    if not any(column.header for column in columns):
        return len(roster.students) > 1 and all(map(_resembles_person, roster.students))
    headers = [column.header for column in columns if column.use == "ignored"]
    roles = {classify_header(header) for header in headers if header}
    is_form_with_questions = {"dated", ""} <= roles
    return not (
        is_form_with_questions
        or roles & {"copy", "version", "question", "answer", "platform_score"}
        or any(map(parse_question_header, headers))
        or any(_RESULT_HEADER.fullmatch(" ".join(split_words(header))) for header in headers)
    )


def _resembles_person(student: Student) -> bool:
    has_capital = student.name != student.name.lower()
    return bool(student.email or (has_capital and _PERSON_NAME.fullmatch(student.name)))
