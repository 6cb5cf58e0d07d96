"""Opening, creating, copying and changing the file of a sheet."""

import os
from collections.abc import Callable
from itertools import chain, count
from pathlib import Path
from threading import Lock

from msgspec import Struct

from grader.errors import InputError
from grader.messages import SourceLocation
from grader.services.editing.files import (
    DraftSources,
    create_draft_sources,
    find_exercise_path,
    is_bundled,
    read_source,
    save_source,
    suggest_stem,
)
from grader.services.sheets.edits import set_setting
from grader.services.sheets.listing import SHEETS_DIRECTORY, list_workspace_entries
from grader.services.workspace.files import write_file
from grader.services.workspace.paths import Workspace
from grader.spec.sheet import Sheet, load_sheet
from grader.spec.source_files import find_yaml_file, strip_yaml_suffix
from grader.spec.yaml_loader import parse_yaml

_EDIT_LOCK = Lock()


class SheetChange(Struct, frozen=True):
    """A saved change of the file `path`, which is now at `revision`."""

    path: Path
    previous_source: str
    revision: str

    def restore_source(self) -> None:
        """Restore the previous text. Raises `InputError` if the file has changed again."""
        save_source(self.path, self.previous_source, self.revision)


def find_existing_path(workspace: Workspace, name: str) -> Path:
    """Return the exercise or sheet `name` of `workspace` or of the bank, or raise `InputError`."""
    if not (path := find_exercise_path(workspace, name)).is_file():
        raise InputError("app.not_found")
    return path


def open_sources(workspace: Workspace, path: Path) -> DraftSources:
    """Return the sources of the file `path`, which read only `workspace` and the bank."""
    return create_draft_sources(workspace, path, read_source(path).text)


def load_workspace_sheet(workspace: Workspace, path: Path) -> Sheet:
    return load_sheet(str(path), open_sources(workspace, path))


def create_sheet(workspace: Workspace, title: str) -> Path:
    """Create a sheet with no exercise, and return its path. A `title` in use gets a number."""
    entries = list_workspace_entries(workspace, is_sheet=True)
    used_titles = {entry.title for entry in entries}
    titles = chain([title], (f"{title} ({number})" for number in count(2)))
    title = next(each for each in titles if each not in used_titles)
    source = set_setting("title: _\nexercises: []\n", "title", title)
    return _write_new_sheet(workspace, SHEETS_DIRECTORY, source)


def copy_sheet(workspace: Workspace, path: Path, title: str) -> Path:
    """Copy the sheet `path` under `title`. A copy of the teacher's sheet goes beside it, where its
    relative paths hold."""
    directory_name = SHEETS_DIRECTORY if is_bundled(path) else workspace.get_name(path.parent)
    source = set_setting(read_source(path).text, "title", title)
    return _write_new_sheet(workspace, directory_name, source)


def change_sheet(path: Path, edit: Callable[[str], str]) -> SheetChange:
    """Save the text that `edit` returns for the current text of the sheet `path`."""
    if is_bundled(path):
        raise InputError("app_sheets.copy_first")
    with _EDIT_LOCK:
        stored = read_source(path)
        if "parts" in (data := parse_yaml(stored.text, str(path))):
            raise InputError("exercise.not_a_sheet", data.location)
        return SheetChange(path, stored.text, save_source(path, edit(stored.text), stored.revision))


def make_reference(sheet_path: Path, exercise_path: Path, name: str) -> str:
    """Return how the sheet names `exercise_path`: by its `name` in the bank, or else by a path
    relative to the sheet."""
    if not is_bundled(exercise_path):
        name = Path(os.path.relpath(exercise_path, sheet_path.parent)).as_posix()
    for reference in (strip_yaml_suffix(name), name):
        path = find_yaml_file(reference, SourceLocation(str(sheet_path)))
        if path.samefile(exercise_path):
            return reference
    raise InputError("app_sheets.name_hidden", name=name)


def _write_new_sheet(workspace: Workspace, directory_name: str, source: str) -> Path:
    path = workspace.make_unused_path(directory_name, suggest_stem(source) or "_", ".yaml")
    write_file(path, source.encode())
    return path
