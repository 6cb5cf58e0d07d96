"""The SQLite file of a gradebook: transactions, schema migrations and backups."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from itertools import count
from pathlib import Path

from grader.errors import InputError
from grader.filesystem import validate_file_name
from grader.messages import SourceLocation

GRADEBOOK_FILE_NAME = "gradebook.sqlite"
FORMAT_VERSION = 3
LOCK_TIMEOUT_SECONDS = 120

_ERROR_CODES = {
    "SQLITE_BUSY": "gradebook.locked",
    "SQLITE_NOTADB": "gradebook.corrupt",
    "SQLITE_CORRUPT": "gradebook.corrupt",
}


@contextmanager
def open_transaction(directory: Path, *, create: bool = False) -> Iterator[sqlite3.Connection]:
    """Yield a connection in a transaction, which is rolled back unless the caller commits it.

    The lock is held after the commit, so that a command can move its output files before the
    next command starts. With `create`, a missing gradebook is created.
    """
    path = directory / GRADEBOOK_FILE_NAME
    location = SourceLocation(str(path))
    if create:
        validate_file_name(directory)
    elif not path.is_file():
        raise InputError("gradebook.not_found", location)
    try:
        directory.mkdir(parents=True, exist_ok=True)
        connection = sqlite3.connect(path, LOCK_TIMEOUT_SECONDS, isolation_level=None)
        with closing(connection):
            connection.execute("PRAGMA foreign_keys = ON")
            # On macOS, a plain fsync leaves the data in the drive's cache.
            connection.execute("PRAGMA fullfsync = ON")
            connection.execute("BEGIN IMMEDIATE")
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            if read_format_version(connection, path) == 0 and not create:
                raise InputError("gradebook.not_found", location)
            yield connection
    except sqlite3.DatabaseError as error:
        if isinstance(error, sqlite3.ProgrammingError | sqlite3.IntegrityError):
            raise
        code = _ERROR_CODES.get(error.sqlite_errorname, "gradebook.unwritable")
        raise InputError(code, location, reason=str(error)) from error


def read_format_version(connection: sqlite3.Connection, path: Path) -> int:
    """Return the format of the gradebook at `path`, or 0 if it is empty.

    Raises `InputError` if a later release wrote it.
    """
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > FORMAT_VERSION:
        raise InputError(
            "gradebook.newer_format",
            SourceLocation(str(path)),
            version=version,
            supported_version=FORMAT_VERSION,
        )
    return version


def migrate_schema(connection: sqlite3.Connection, directory: Path) -> int:
    """Back up an older gradebook, run its missing `migrations/N-*.sql`, and return its format."""
    stored_version = read_format_version(connection, directory / GRADEBOOK_FILE_NAME)
    if 0 < stored_version < FORMAT_VERSION:
        back_up_gradebook(directory)
    for version in range(stored_version + 1, FORMAT_VERSION + 1):
        for script in sorted(Path(__file__).with_name("migrations").glob(f"{version}-*.sql")):
            # `executescript` would commit first.
            for statement in script.read_text("utf-8").split(";\n"):
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {version}")
    return stored_version


def make_backup_path(directory: Path, name: str) -> Path:
    """Create the backups directory, and return an unused timestamped path in it for `name`."""
    file, timestamp = directory / "backups" / name, f"{datetime.now():%Y-%m-%d-%H%M%S}"
    file.parent.mkdir(exist_ok=True)
    paths = (file.with_stem(f"{file.stem}-{timestamp}-{number}") for number in count(1))
    return next(path for path in paths if not path.exists())


def back_up_gradebook(directory: Path) -> None:
    """Copy the gradebook as last committed. Call it before the transaction's first change."""
    target = make_backup_path(directory, GRADEBOOK_FILE_NAME)
    staged_file = target.with_name(".draft")
    staged_file.unlink(missing_ok=True)  # An interrupted backup may have left one.
    try:
        with (
            closing(sqlite3.connect(directory / GRADEBOOK_FILE_NAME)) as source,
            closing(sqlite3.connect(staged_file)) as destination,
        ):
            source.backup(destination)
        staged_file.rename(target)
    finally:
        staged_file.unlink(missing_ok=True)
