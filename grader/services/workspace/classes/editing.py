"""Creating, changing and deleting a class. Each change returns the function that undoes it."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from grader.errors import GraderError, InputError
from grader.filesystem import make_windows_safe_name
from grader.gradebook.models import Student
from grader.maths.formatting.numbers import Language
from grader.messages import SourceLocation
from grader.services.workspace.classes.links import (
    LINK_FILE_NAME,
    ClassLink,
    dump_link,
    list_class_assessments,
    read_link,
    read_students,
)
from grader.services.workspace.classes.listing import (
    CLASSES_DIRECTORY,
    ORIGINAL_SUFFIX,
    SchoolClass,
)
from grader.services.workspace.classes.matching import match_students
from grader.services.workspace.classes.roster_file import dump_roster
from grader.services.workspace.files import (
    NO_FILE_REVISION,
    compute_revision,
    move_to_trash,
    read_revision,
    write_file,
)
from grader.services.workspace.paths import MAX_STEM_LENGTH, Workspace

_LANGUAGES: tuple[Language, ...] = ("fr", "en")


class ClassChange(NamedTuple):
    """The roster's `path` after a change, and where the replaced file is kept, if anywhere."""

    path: Path
    undo: Callable[[], None]
    original_path: Path | None = None


def create_class(
    workspace: Workspace, title: str, students: Sequence[Student], language: Language
) -> Path:
    """Write `students` to a new roster in `classes/`, and return its path."""
    path = _make_path(workspace, workspace.root / CLASSES_DIRECTORY, title, ".csv")
    if path.exists():
        raise InputError("classes.title_in_use", title=path.stem)
    write_file(path, dump_roster(students, language))
    return path


def replace_student(
    workspace: Workspace,
    school_class: SchoolClass,
    old: Student | None,
    new: Student | None,
    language: Language,
) -> ClassChange:
    """Add `new` if `old` is None, remove `old` if `new` is None, and otherwise correct `old`.

    A file that holds more than the application writes is kept beside the new one.
    """
    students, path = list(school_class.students), school_class.path
    index = students.index(old) if old else len(students)
    students[index : index + 1] = [new] if new else []
    data, contents = dump_roster(students, language), dict[Path, bytes | None]()
    original_path = None
    if not _is_generated(school_class):
        original_path = _make_unused_sibling(path, ORIGINAL_SUFFIX + path.suffix)
        contents = {original_path: path.read_bytes(), path: None}
        if path.suffix.lower() != ".csv":
            path = _make_unused_sibling(path, ".csv")
    contents[path] = data
    for directory in list_class_assessments(workspace, school_class)[0]:
        link = replace(read_link(directory), class_name=workspace.get_name(path))
        if old and new:
            stored_students = read_students(directory)
            matches = match_students(link.apply_corrections(stored_students), school_class.students)
            for stored_index, member_index in matches.items():
                if member_index == index:
                    link = link.add_correction(stored_students[stored_index], new)
        contents[directory / LINK_FILE_NAME] = dump_link(link)
    return ClassChange(path, _apply_contents(workspace, contents), original_path)


def rename_class(workspace: Workspace, school_class: SchoolClass, title: str) -> ClassChange:
    """Rename the roster, and update the links of its assessments."""
    old_path = school_class.path
    path = _make_path(workspace, old_path.parent, title, old_path.suffix)
    if path.exists() and not path.samefile(old_path):
        raise InputError("classes.title_in_use", title=path.stem)
    contents: dict[Path, bytes | None] = {old_path: None}
    contents[path] = old_path.read_bytes()
    contents |= _dump_links(workspace, school_class, workspace.get_name(path))
    return ClassChange(path, _apply_contents(workspace, contents))


def delete_class(workspace: Workspace, school_class: SchoolClass) -> Callable[[], None]:
    """Move the roster to the trash. Its assessments stay, and a later class of the same name does
    not inherit them."""
    links = _dump_links(workspace, school_class, None)
    return _apply_contents(workspace, {school_class.path: None, **links})


def change_link(
    workspace: Workspace, assessment_directory: Path, change: Callable[[ClassLink], ClassLink]
) -> Callable[[], None]:
    """Replace the link of the assessment with the result of `change`."""
    data = dump_link(change(read_link(assessment_directory)))
    return _apply_contents(workspace, {assessment_directory / LINK_FILE_NAME: data})


def _dump_links(
    workspace: Workspace, school_class: SchoolClass, class_name: str | None
) -> dict[Path, bytes | None]:
    return {
        directory / LINK_FILE_NAME: dump_link(replace(read_link(directory), class_name=class_name))
        for directory in list_class_assessments(workspace, school_class)[0]
    }


def _is_generated(school_class: SchoolClass) -> bool:
    """Return whether the roster's file is exactly what `dump_roster` writes."""
    with suppress(GraderError):
        data = school_class.path.read_bytes()
        return any(data == dump_roster(school_class.students, each) for each in _LANGUAGES)
    return False


def _make_path(workspace: Workspace, directory: Path, title: str, suffix: str) -> Path:
    stem = " ".join(title.split())[:MAX_STEM_LENGTH].removesuffix(ORIGINAL_SUFFIX).lstrip(".~ ")
    if not stem:
        raise InputError("classes.no_title")
    path = directory / (make_windows_safe_name(stem) + suffix)
    return workspace.resolve_path(workspace.get_name(path))


def _make_unused_sibling(path: Path, suffix: str) -> Path:
    candidate, number = path.with_name(path.stem + suffix), 1
    while candidate.exists():
        number += 1
        candidate = path.with_name(f"{path.stem} {number}{suffix}")
    return candidate


def _apply_contents(
    workspace: Workspace, contents: Mapping[Path, bytes | None]
) -> Callable[[], None]:
    """Write `contents` in order, None being a deletion. The returned function reverses that, unless
    one of the files has changed since."""
    previous_contents = {}
    for path, data in contents.items():
        previous_contents[path] = previous = path.read_bytes() if path.is_file() else None
        _write_content(workspace, path, data, previous)

    def restore_contents() -> None:
        for path, data in contents.items():
            # A path that was renamed in case only still exists on Windows and macOS.
            is_renamed = (
                data is None
                and path.exists()
                and any(
                    other.exists() and path.samefile(other) for other in contents.keys() - {path}
                )
            )
            if not is_renamed and read_revision(path) != _compute_content_revision(data):
                raise InputError("classes.changed_since", SourceLocation(str(path)))
        for path in reversed(previous_contents):
            _write_content(workspace, path, previous_contents[path], contents[path])

    return restore_contents


def _write_content(
    workspace: Workspace, path: Path, data: bytes | None, expected_data: bytes | None
) -> None:
    if data is None:
        move_to_trash(workspace, path)
    elif data != expected_data:
        write_file(path, data, _compute_content_revision(expected_data))


def _compute_content_revision(data: bytes | None) -> str:
    return NO_FILE_REVISION if data is None else compute_revision(data)
