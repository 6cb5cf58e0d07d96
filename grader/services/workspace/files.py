"""Changing the files of a workspace without losing anything: revisions and the trash."""

import os
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from threading import Lock

from grader.errors import InputError
from grader.filesystem import translate_write_errors
from grader.messages import SourceLocation
from grader.services.workspace.paths import Workspace

TRASH_DIRECTORY = ".trash"
NO_FILE_REVISION = ""
_WRITE_LOCK = Lock()


def compute_revision(data: bytes) -> str:
    """Return the revision of a file whose content is `data`."""
    return sha256(data).hexdigest()


def read_revision(path: Path) -> str:
    return compute_revision(path.read_bytes()) if path.is_file() else NO_FILE_REVISION


def get_file_version(path: Path) -> tuple[int, ...]:
    """Return a cache key that changes whenever the file `path` is written or replaced."""
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_ino, status.st_size, status.st_mtime_ns


def write_file(path: Path, data: bytes, expected_revision: str = NO_FILE_REVISION) -> str:
    """Replace `path` atomically, and return its new revision.

    Raises `InputError("workspace.changed_elsewhere")` unless the file is at `expected_revision`,
    which by default means that it does not exist.
    """
    with _WRITE_LOCK, translate_write_errors(path):
        if read_revision(path) != expected_revision:
            raise InputError("workspace.changed_elsewhere", SourceLocation(str(path)))
        path.parent.mkdir(parents=True, exist_ok=True)
        staged_path = path.with_name(f".{path.name}.new")
        staged_path.unlink(missing_ok=True)  # A leftover may be a symbolic link.
        with staged_path.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        staged_path.replace(path)
    return compute_revision(data)


def move_to_trash(workspace: Workspace, path: Path) -> Path:
    """Move the file or directory `path` to `.trash/TIMESTAMP/NAME`, and return that path."""
    timestamp = f"{datetime.now():%Y-%m-%d-%H%M%S-%f}"
    trash_path = workspace.root / TRASH_DIRECTORY / timestamp / workspace.get_name(path)
    _move_path(path, trash_path)
    return trash_path


def restore_from_trash(workspace: Workspace, trash_path: Path) -> Path:
    """Undo the `move_to_trash` that returned `trash_path`, and return the restored path."""
    _, *parts = trash_path.relative_to(workspace.root / TRASH_DIRECTORY).parts
    path = workspace.resolve_path("/".join(parts))
    if path.exists():
        raise InputError("workspace.name_in_use", SourceLocation(str(path)))
    _move_path(trash_path, path)
    return path


def _move_path(source: Path, target: Path) -> None:
    with _WRITE_LOCK, translate_write_errors(source):
        target.parent.mkdir(parents=True, exist_ok=True)
        source.rename(target)
