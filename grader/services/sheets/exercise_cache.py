"""Loading an exercise once for as long as its files are unchanged."""

from pathlib import Path

from grader.services.sheets.files import open_sources
from grader.services.workspace.files import read_revision
from grader.services.workspace.paths import Workspace
from grader.spec.exercise import Exercise, load_exercise

_MAX_CACHED_EXERCISES = 500
_CACHE: dict[tuple[Path, Path], tuple[Exercise, dict[Path, str]]] = {}


def load_cached_exercise(workspace: Workspace, path: Path) -> Exercise:
    """Return the exercise `path`: the same object until it or a file that it uses changes."""
    key = workspace.root, path
    if cached := _CACHE.get(key):
        exercise, revisions = cached
        if all(read_revision(file) == revision for file, revision in revisions.items()):
            return exercise
    # Read first, so that a save during the load causes another load.
    initial_revision = read_revision(path)
    sources = open_sources(workspace, path)
    exercise = load_exercise(str(path), sources)
    revisions = {file: read_revision(file) for file in map(Path, [*sources.texts, *sources.images])}
    if len(_CACHE) >= _MAX_CACHED_EXERCISES:
        _CACHE.clear()
    _CACHE[key] = exercise, revisions | {path: initial_revision}
    return exercise
