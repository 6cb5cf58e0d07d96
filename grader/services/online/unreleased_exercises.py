"""Finding the exercises of unreleased assessments. An unreadable one counts as unreleased."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from grader.errors import InputError
from grader.gradebook.database import GRADEBOOK_FILE_NAME
from grader.gradebook.registry import RegistryEntry, load_entries, read_entry, save_entry
from grader.messages import Message
from grader.spec.exercise import Exercise
from grader.spec.fingerprints import compute_fingerprints

_LOCK_TIMEOUT_SECONDS = 1.0


def find_secret_exercises(
    exercises: Sequence[Exercise], search_directories: Iterable[Path]
) -> dict[int, Message]:
    """Return a warning for each secret exercise, keyed by its index in `exercises`.

    Gradebooks under `search_directories` are registered first, since an earlier release or another
    computer may have built them. Raises `InputError` if one of those is unreadable.
    """
    _register_unknown_assessments(search_directories)
    fingerprints = [compute_fingerprints(exercise) for exercise in exercises]
    all_fingerprints, warnings = set().union(*fingerprints), {}
    for stored_entry in load_entries():
        # Waiting for a lock is useful only if the result can make an exercise available.
        may_unblock = stored_entry.is_released and stored_entry.fingerprints & all_fingerprints
        timeout = _LOCK_TIMEOUT_SECONDS if may_unblock else 0
        for entry, message_code in _refresh_entry(stored_entry, timeout):
            for index, exercise in enumerate(exercises):
                if not entry.is_released and entry.fingerprints & fingerprints[index]:
                    warnings[index] = Message(
                        message_code, exercise=exercise.name, directory=entry.directory
                    )
    return warnings


def _register_unknown_assessments(search_directories: Iterable[Path]) -> None:
    known_directories = {Path(entry.directory) for entry in load_entries()}
    for parent in search_directories:
        for path in (
            *parent.glob(f"*/{GRADEBOOK_FILE_NAME}"),
            *parent.glob(f"build/*/{GRADEBOOK_FILE_NAME}"),
        ):
            if (directory := path.parent.resolve()) not in known_directories:
                known_directories.add(directory)
                if entry := read_entry(directory, None, _LOCK_TIMEOUT_SECONDS):
                    save_entry(entry)


def _refresh_entry(entry: RegistryEntry, timeout: float) -> list[tuple[RegistryEntry, str]]:
    """Return the current state of `entry`, and of any assessment that has replaced it in its
    directory. Each comes with the message code to use if it is unreleased."""
    directory = Path(entry.directory)
    missing = entry, "serving.secret_missing"
    try:
        current_entry = read_entry(directory, entry, timeout)
    except InputError:
        with suppress(OSError):
            if not (directory / GRADEBOOK_FILE_NAME).exists():
                return [missing]
        return [(replace(entry, is_released=False), "serving.secret_unreadable")]
    if current_entry is None:
        return [missing]
    if current_entry.assessment_id != entry.assessment_id:
        return [missing, (current_entry, "serving.secret_unreleased")]
    if current_entry != entry:
        save_entry(current_entry)
    return [(current_entry, "serving.secret_unreleased")]
