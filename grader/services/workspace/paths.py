"""The paths of a workspace. A *name* is a path relative to its root, with forward slashes."""

import os
from collections.abc import Iterator
from itertools import chain, count
from pathlib import Path

from grader.errors import InputError
from grader.filesystem import make_windows_safe_name
from grader.gradebook.database import GRADEBOOK_FILE_NAME

MAX_DEPTH = 5
MAX_STEM_LENGTH = 60


class Workspace:
    """A directory of exercises, sheets, rosters and assessments, in any arrangement.

    The application creates them in `exercises/`, `sheets/`, `classes/` and `build/`.
    """

    is_single_assessment = False
    """Whether only the pages of one assessment are served, as by `grader serve`."""

    def __init__(self, root: Path) -> None:
        self.root = root.resolve()

    def resolve_path(self, name: str) -> Path:
        """Return the path of `name`. Raises `InputError` if it is hidden or outside the root, be it
        through a symbolic link."""
        path = Path(os.path.realpath(self.root / name.replace("\0", "")))
        parts = path.relative_to(self.root).parts if path.is_relative_to(self.root) else ()
        if not parts or any(part.startswith(".") for part in parts):
            raise InputError("workspace.outside", name=name)
        return path

    def get_name(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix()

    def make_unused_path(self, directory_name: str, title: str, suffix: str = "") -> Path:
        """Return a path in `directory_name` that is named after `title` and does not exist."""
        stem = make_windows_safe_name(" ".join(title.split())[:MAX_STEM_LENGTH].lstrip(". "))
        stems = chain([stem], (f"{stem} {number}" for number in count(2)))
        paths = (self.resolve_path(f"{directory_name}/{each}{suffix}") for each in stems)
        return next(path for path in paths if not path.exists())

    def list_files(self, *suffixes: str) -> list[Path]:
        """Return the files with one of the lowercase `suffixes`, except those of assessments."""
        return sorted(
            path
            for directory, names in self._iter_directories()
            if GRADEBOOK_FILE_NAME not in names
            for name in names
            if name.lower().endswith(suffixes)
            and not name.startswith(".")
            and not (path := directory / name).is_symlink()
        )

    def list_assessments(self) -> list[Path]:
        """Return the directories that hold a gradebook."""
        return sorted(
            path for path, names in self._iter_directories() if GRADEBOOK_FILE_NAME in names
        )

    def _iter_directories(self) -> Iterator[tuple[Path, list[str]]]:
        """Yield each visible directory with its file names, without entering an assessment."""
        for parent, directory_names, file_names in os.walk(self.root):
            directory = Path(parent)
            depth = len(directory.parts) - len(self.root.parts)
            is_leaf = depth >= MAX_DEPTH or (depth and GRADEBOOK_FILE_NAME in file_names)
            directory_names[:] = [] if is_leaf else [n for n in directory_names if n[0] != "."]
            yield directory, file_names
