"""Files that students submit: who sent each, and whose answers it may hold."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from os.path import commonpath
from pathlib import Path

from msgspec import Struct

from grader.errors import InputError
from grader.gradebook.models import Student
from grader.importers.answers.models import AnswerRow
from grader.importers.input_files import is_zip
from grader.importers.students.index import StudentIndex
from grader.importers.students.name_matching import are_similar_names
from grader.importers.tables.headers import split_words
from grader.messages import SourceLocation

# The platform writes the part of the name that these match, and the student chooses the rest.
_MOODLE_NAME = re.compile(r"(.+?)_\d+_assignsubmission_")
_CANVAS_NAME = re.compile(r"([^\W\d_]+)_(?:LATE_|late_)?(\d+)_\d{4,}_.")
_MAX_NAME_WORDS = 6
_MIN_ID_LENGTH = 3  # `1.csv` and `02/` are more likely counters than ids.
_FORM_EXPORT_NAME = re.compile(r".+\.csv ?(?:\(\d+\))?\.zip", re.IGNORECASE)


class SubmissionOrigin(Struct, frozen=True):
    """The sender of a submitted file.

    `senders` are the students whom the file's path designates: several for homonyms, none if it
    names nobody. `platform_name` is the sender as Moodle or Canvas wrote it in that path.
    """

    senders: Sequence[Student] = ()
    platform_name: str = ""


def identify_origin(
    path: Path, file_name: str, student_index: StudentIndex
) -> SubmissionOrigin | None:
    """Describe the file `file_name`, found at or inside the `path` that the teacher gave. Return
    None if it is the teacher's own. The outermost path component that names a sender decides."""
    for component in path.parts:
        if origin := _parse_platform_name(component, student_index):
            return origin
    if not is_container(path):
        return None
    # The directories above `path` are the teacher's, whatever their names.
    for component in Path(file_name).parts[len(path.parent.parts) :]:
        if origin := _parse_platform_name(component, student_index):
            return origin
        if senders := _find_named_students(component, student_index):
            return SubmissionOrigin(senders)
    return SubmissionOrigin()


def is_container(path: Path) -> bool:
    return path.is_dir() or is_zip(path)


def has_form_export_name(path: Path) -> bool:
    """Return whether `path` is named as Google Forms names its export, such as `Quiz.csv.zip`."""
    return bool(_FORM_EXPORT_NAME.fullmatch(path.name))


def _parse_platform_name(component: str, student_index: StudentIndex) -> SubmissionOrigin | None:
    if match := _MOODLE_NAME.match(component):
        return SubmissionOrigin(_find_named_students(match[1], student_index), match[1])
    if match := _CANVAS_NAME.match(component):
        senders = student_index.find_students(match[2], "canvas_id")
        if senders := senders or student_index.find_students(match[1], "letters"):
            return SubmissionOrigin(senders, match[1])
    return None


def _find_named_students(component: str, student_index: StudentIndex) -> list[Student]:
    """Return the students whose id or email is `component`, or whose name is part of it."""
    for text in (component, Path(component).stem):
        students = student_index.find_students(text, "email", "login", "id")
        if students and len(text) >= _MIN_ID_LENGTH:
            return students
    tokens = split_words(component)
    for length in range(min(len(tokens), _MAX_NAME_WORDS), 0, -1):
        texts = (" ".join(tokens[i : i + length]) for i in range(len(tokens) - length + 1))
        if students := [s for t in texts for s in student_index.find_students(t, "name", "joined")]:
            return students
    return []


def find_foreign_rows(
    origin: SubmissionOrigin, rows: Sequence[AnswerRow], student_index: StudentIndex
) -> Iterator[tuple[SourceLocation, InputError]]:
    """Yield the location and the error of each of a file's `rows` that may not be its sender's."""
    has_several_owners = _have_several_owners(rows)
    for row in rows:
        location = row.location
        if origin.senders:
            if row.owner not in origin.senders and (row.owner or has_several_owners):
                yield location, _make_foreign_row_error(row, origin.senders[0].display_name)
        elif has_several_owners:
            file_location = SourceLocation(location.file)
            yield location, InputError("import_answers.several_owners", file_location)
        elif origin.platform_name and not _may_be_sender(origin, row.owner, student_index):
            yield location, _make_foreign_row_error(row, origin.platform_name)


def find_mixed_directories(
    path: Path, rows_by_file: Mapping[str, Sequence[AnswerRow]]
) -> dict[str, Path]:
    """Map each file inside `path` to its subdirectory, if that has rows of several students.

    Such a subdirectory may be one student's submission. A top directory that only wraps the
    students' directories is skipped.
    """
    if len(rows_by_file) < 2:
        return {}
    root = Path(commonpath([Path(name).parent for name in rows_by_file]))
    has_root_rows = any(rows and Path(name).parent == root for name, rows in rows_by_file.items())
    depth = len(root.parts) + (0 if has_root_rows and root != path else 1)
    names_by_directory = defaultdict(list)
    for name in rows_by_file:
        names_by_directory[Path(*Path(name).parent.parts[:depth])].append(name)
    return {
        name: directory
        for directory, names in names_by_directory.items()
        if directory != path
        and _have_several_owners([row for name in names for row in rows_by_file[name]])
        for name in names
    }


def _have_several_owners(rows: Sequence[AnswerRow]) -> bool:
    return len({row.owner or row.copy for row in rows}) > 1


def _make_foreign_row_error(row: AnswerRow, sender: str) -> InputError:
    return InputError(
        "import_answers.foreign_row", row.location, sender=sender, owner=row.owner_name
    )


def _may_be_sender(
    origin: SubmissionOrigin, owner: Student | None, student_index: StudentIndex
) -> bool:
    """Return whether a `platform_name` that matches no student may still designate `owner`."""
    if owner is None or not owner.name or (student_index.is_open and owner.number is None):
        return True
    return are_similar_names(origin.platform_name, owner.name)
