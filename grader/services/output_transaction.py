"""A transaction over a gradebook and its output files.

New files are staged, the old ones are moved away, the gradebook commits, and the staged files are
renamed to their targets. A failure before the commit therefore changes nothing, and a crash leaves
a file missing, never outdated or half written.
"""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path

from grader.filesystem import translate_write_errors
from grader.gradebook.database import make_backup_path
from grader.gradebook.registry import register_assessment
from grader.gradebook.repository import Gradebook, OutputRecord
from grader.messages import Message
from grader.services.progress import Reporter

RESULTS_DIRECTORY = "results/"


class OutputTransaction:
    """Pending changes to the generated files of an assessment.

    Each `path` is relative to the assessment directory, with forward slashes.
    """

    def __init__(self, gradebook: Gradebook) -> None:
        self.gradebook = gradebook
        self.staging_directory = gradebook.directory / ".staging"
        self.previous_files = gradebook.load_outputs()
        self.current_files = dict(self.previous_files)
        self.staged_files: dict[str, Path] = {}

    def remove_directory(self, prefix: str) -> None:
        """Remove the generated files under `prefix`, except those added or kept afterwards."""
        self.current_files = {
            path: record
            for path, record in self.current_files.items()
            if not path.startswith(prefix)
        }

    def keep_if_unchanged(self, path: str, cache_key: str) -> bool:
        """Keep `path` and return True if it was generated with `cache_key` and not edited since."""
        record = self.previous_files.get(path)
        if record and record == (_compute_digest(self.gradebook.directory / path), cache_key):
            self.current_files[path] = record
            return True
        return False

    def add_file(self, path: str, data: bytes, cache_key: str = "") -> None:
        """Stage `data` for `path`, unless the file already has that content."""
        target = self.gradebook.directory / path
        self.current_files[path] = OutputRecord(sha256(data).hexdigest(), cache_key)
        if _compute_digest(target) != self.current_files[path].digest:
            with translate_write_errors(target):
                target.parent.mkdir(parents=True, exist_ok=True)
                staged_file = self.staging_directory / f"new-{len(self.staged_files)}"
                self.staged_files.setdefault(path, staged_file).write_bytes(data)

    def get_content_path(self, path: str) -> Path:
        """Return the file that holds the content of an added or kept `path` until the commit."""
        return self.staged_files.get(path) or self.gradebook.directory / path

    def commit(self) -> dict[Path, Path]:
        """Commit the gradebook and the files. Return the backup of each edited file replaced."""
        removed_paths = self.previous_files.keys() - self.current_files.keys()
        moved_files: dict[Path, Path] = {}
        try:
            for path in (*self.staged_files, *removed_paths):
                if destination := self._move_old_file(path, len(moved_files)):
                    moved_files[self.gradebook.directory / path] = destination
            self.gradebook.replace_outputs(self.current_files)
            self.gradebook.commit()
        except BaseException:
            for file, destination in moved_files.items():
                destination.rename(file)
            raise
        for path, staged_file in self.staged_files.items():
            staged_file.replace(self.gradebook.directory / path)
        return {
            file: destination
            for file, destination in moved_files.items()
            if destination.parent != self.staging_directory
        }

    def _move_old_file(self, path: str, index: int) -> Path | None:
        """Move `path` to the staging directory, or to the backups if someone edited it. Return the
        destination, or None if the file does not exist."""
        file = self.gradebook.directory / path
        if (digest := _compute_digest(file)) is None:
            return None
        with translate_write_errors(file):
            if path in self.previous_files and digest == self.previous_files[path].digest:
                return file.rename(self.staging_directory / f"old-{index}")
            return file.rename(make_backup_path(self.gradebook.directory, file.name))


@contextmanager
def open_output_transaction(
    gradebook: Gradebook, reporter: Reporter
) -> Iterator[OutputTransaction]:
    """Yield a transaction, and commit it with `gradebook` unless the block raises."""
    outputs = OutputTransaction(gradebook)
    shutil.rmtree(outputs.staging_directory, ignore_errors=True)
    try:
        with translate_write_errors(gradebook.directory):
            outputs.staging_directory.mkdir()
        yield outputs
        for path, backup_path in outputs.commit().items():
            reporter.warn(
                Message("assessment.edited_file_kept", path=path, backup_path=backup_path)
            )
        register_assessment(gradebook)
    finally:
        shutil.rmtree(outputs.staging_directory, ignore_errors=True)


def _compute_digest(file: Path) -> str | None:
    with translate_write_errors(file):
        return sha256(file.read_bytes()).hexdigest() if file.exists() else None
