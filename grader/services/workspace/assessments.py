"""Creating the assessments of a workspace, and comparing one with its current sheet and class."""

import secrets
import shutil
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import TypeVar

from grader.documents.formats.pdfium_lock import PDFIUM_LOCK
from grader.errors import GraderError, InputError
from grader.filesystem import translate_write_errors
from grader.gradebook.models import Student
from grader.gradebook.registry import delete_entries, register_assessment
from grader.gradebook.repository import open_gradebook
from grader.services.authoring.library import LibraryEntry, list_entries
from grader.services.workspace.files import get_file_version
from grader.services.workspace.paths import Workspace
from grader.spec.sheet import load_sheet
from grader.spec.source_files import SourceFiles, strip_yaml_suffix

T = TypeVar("T")
BUILD_DIRECTORY = "build"


def list_sheets(workspace: Workspace) -> list[LibraryEntry]:
    """Return the sheets of `workspace`, then the bundled ones."""
    sheets = (entry for entry in list_entries(workspace.root) if entry.is_sheet)
    return [s for s in sheets if s.is_bundled or s.path.resolve().is_relative_to(workspace.root)]


def find_sheet(sheets: Sequence[LibraryEntry], name: str) -> LibraryEntry | None:
    """Return the one of `sheets` that the library name or the path `name` refers to.

    An absolute path whose directory is gone was stored before the workspace was moved, and matches
    the sheet whose name is its longest suffix. A file never stands for a bundled namesake.
    """
    path, stem = Path(name), strip_yaml_suffix(name)
    if sheet := next((sheet for sheet in sheets if sheet.path == path), None):
        return sheet
    parts, has_moved = PurePosixPath(stem).parts, path.is_absolute() and not path.parent.exists()
    names = ["/".join(parts[index:]) for index in range(len(parts) if has_moved else 1)]
    candidates = [sheet for sheet in sheets if stem == name or not sheet.is_bundled]
    return next((sheet for each in names for sheet in candidates if sheet.name == each), None)


def create_assessment(
    workspace: Workspace, title: str, build: Callable[[Path], T]
) -> tuple[Path, T]:
    """Call `build` with a new directory. Return its path, named after `title`, and the result.

    It is hidden until `build` returns, so that no list shows a partial assessment.
    """
    staging_directory = workspace.resolve_path(BUILD_DIRECTORY) / f".new-{secrets.token_hex(4)}"
    try:
        result = build(staging_directory)
        directory = workspace.make_unused_path(BUILD_DIRECTORY, title)
        with translate_write_errors(directory):
            staging_directory.rename(directory)
    except BaseException:
        shutil.rmtree(staging_directory, ignore_errors=True)
        with suppress(InputError):
            delete_entries(staging_directory)
        raise
    with open_gradebook(directory) as gradebook:
        register_assessment(gradebook)
    return directory, result


def has_sheet_changed(stored_sources: SourceFiles, sheet_path: Path, sources: SourceFiles) -> bool:
    """Return whether the sheet at `sheet_path`, an exercise or an image, as loaded into `sources`,
    differs from `stored_sources`. A sheet that no longer loads has changed, unless it only refers
    to files outside the workspace."""
    try:
        load_sheet(str(sheet_path), sources)
    except GraderError as error:
        return any(message.code != "workspace.outside" for message in error.messages)
    return _list_contents(sources) != _list_contents(stored_sources)


def _list_contents(sources: SourceFiles) -> list[str | bytes]:
    return [*sources.texts.values(), *(image.data for image in sources.images.values())]


def has_roster_changed(stored_students: Sequence[Student], roster: Sequence[Student]) -> bool:
    """Return whether `roster` has a new student, or changes a name or a need for large print."""
    stored = {(student.display_name, student.large_print) for student in stored_students}
    return any((student.display_name, student.large_print) not in stored for student in roster)


def count_pdf_pages(path: Path) -> int | None:
    """Return the page count of `path`, or None if it is unreadable or scans are being read."""
    from pypdfium2 import PdfiumError

    with suppress(OSError, PdfiumError):
        return _count_pages(path, get_file_version(path))
    return None


@lru_cache(maxsize=64)
def _count_pages(path: Path, version: tuple[int, ...]) -> int:
    from pypdfium2 import PdfDocument

    if not PDFIUM_LOCK.acquire(timeout=0.1):
        raise TimeoutError
    try:
        with path.open("rb") as file, PdfDocument(file) as document:
            return len(document)
    finally:
        PDFIUM_LOCK.release()
