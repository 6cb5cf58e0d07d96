"""The per-user registry of assessments, from which practice learns which exercises are secret.

There is one JSON file for each assessment. It holds no student data, and outlives the gradebook, so
an assessment that is moved or on an unplugged drive stays secret.
"""

import json
import os
import sqlite3
from contextlib import closing, suppress
from hashlib import sha256
from pathlib import Path
from tempfile import NamedTemporaryFile, TemporaryFile

import msgspec
from msgspec import Struct
from platformdirs import user_config_path

from grader.errors import GraderError, InputError
from grader.filesystem import describe_os_error
from grader.gradebook.database import GRADEBOOK_FILE_NAME, read_format_version
from grader.gradebook.online_access import compute_online_access
from grader.gradebook.repository import Gradebook
from grader.messages import SourceLocation
from grader.spec.fingerprints import compute_sheet_fingerprints

DEMO_SEED = "demo"
DEMO_ROSTER_NAME = "sample-roster.csv"
"""With `DEMO_SEED`, identifies the demo, which must not make the bundled exercises secret."""


class RegistryEntry(Struct, frozen=True):
    """One assessment. Its `assessment_id` stays the same if it moves from `directory`, an
    absolute path. The field names are the keys of the stored JSON."""

    directory: str
    assessment_id: str
    build_count: int
    fingerprints: frozenset[str]
    is_released: bool


def get_registry_directory() -> Path:
    """Return the directory of the entries, under `GRADER_DATA_DIR` or the user's configuration."""
    default = user_config_path("grader", appauthor=False, roaming=True)
    return Path(os.environ.get("GRADER_DATA_DIR") or default) / "assessments"


def register_assessment(gradebook: Gradebook) -> None:
    """Record the committed state of `gradebook`. A failure to write must not stop marking; it
    makes `load_entries` fail instead."""
    if entry := _create_entry(gradebook, None):
        with suppress(OSError):
            save_entry(entry)


def load_entries() -> list[RegistryEntry]:
    """Return all the entries.

    Raises `InputError` if the registry is unreadable, or is read-only and so may be incomplete.
    """
    path = directory = get_registry_directory()
    try:
        directory.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=directory).close()
        entries = []
        for path in sorted(directory.iterdir()):
            if path.suffix == ".json":
                entries.append(_load_entry(path))
    except OSError as error:
        location, reason = SourceLocation(str(path)), describe_os_error(error)
        raise InputError("gradebook.registry_inaccessible", location, reason=reason) from error
    except ValueError as error:
        raise InputError("gradebook.registry_entry_corrupt", SourceLocation(str(path))) from error
    return entries


def save_entry(entry: RegistryEntry) -> None:
    """Write `entry` atomically, and delete the assessment's entries at paths that it has left."""
    path = _get_entry_path(entry)
    path.parent.mkdir(parents=True, exist_ok=True)
    with NamedTemporaryFile(dir=path.parent, delete=False) as file:
        file.write(json.dumps(msgspec.to_builtins(entry)).encode())
    Path(file.name).replace(path)
    for other_path in path.parent.glob(f"{entry.assessment_id}-*.json"):
        with suppress(ValueError):
            other = _load_entry(other_path)
            if not Path(other.directory, GRADEBOOK_FILE_NAME).exists():
                other_path.unlink(missing_ok=True)


def delete_entries(directory: Path) -> int:
    """Unregister every assessment that was in `directory`, and return their count."""
    entries = [entry for entry in load_entries() if entry.directory == str(directory.resolve())]
    for entry in entries:
        _get_entry_path(entry).unlink()
    return len(entries)


def read_entry(
    directory: Path, cached_entry: RegistryEntry | None, timeout: float
) -> RegistryEntry | None:
    """Return the current state of the gradebook in `directory`, or None if it is empty or the demo.

    The gradebook is opened read-only. Raises `InputError` if it is still unreadable after `timeout`
    seconds.
    """
    path = directory / GRADEBOOK_FILE_NAME
    try:
        with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", timeout, uri=True)) as connection:
            connection.execute("BEGIN")
            if read_format_version(connection, path) == 0:
                return None
            return _create_entry(Gradebook(directory, connection), cached_entry)
    except (sqlite3.Error, GraderError, OSError, ValueError) as error:
        reason = error.messages if isinstance(error, GraderError) else str(error)
        location = SourceLocation(str(path))
        raise InputError("gradebook.unreadable_for_practice", location, reason=reason) from error


def _create_entry(gradebook: Gradebook, cached_entry: RegistryEntry | None) -> RegistryEntry | None:
    directory = gradebook.directory.resolve()
    first_token = gradebook.connection.execute("SELECT token FROM copies ORDER BY rowid").fetchone()
    if not first_token or _is_demo(gradebook):
        return None
    version = _digest_text(first_token[0]), gradebook.build_count
    if cached_entry and (cached_entry.assessment_id, cached_entry.build_count) == version:
        fingerprints = cached_entry.fingerprints
    else:
        fingerprints = compute_sheet_fingerprints(gradebook.sheet)
    # No copy has the code "-", so this selects the class's decisions.
    is_released = compute_online_access(gradebook.list_decisions("-")).is_released
    return RegistryEntry(str(directory), *version, fingerprints, is_released)


def _load_entry(path: Path) -> RegistryEntry:
    # Unlike msgspec's, the standard JSON codec keeps the surrogates of a non-UTF-8 path.
    return msgspec.convert(json.loads(path.read_bytes()), RegistryEntry)


def _is_demo(gradebook: Gradebook) -> bool:
    roster_path = gradebook.directory / DEMO_ROSTER_NAME
    return gradebook.settings.seed == DEMO_SEED and roster_path.exists()


def _get_entry_path(entry: RegistryEntry) -> Path:
    return get_registry_directory() / f"{entry.assessment_id}-{_digest_text(entry.directory)}.json"


def _digest_text(text: str) -> str:
    return sha256(os.fsencode(text)).hexdigest()[:16]
