"""The exercises and sheets of a workspace and of the bank, and the library's search."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from grader.errors import GraderError
from grader.services.authoring.library import LibraryEntry, list_entries, load_entry, search_entries
from grader.services.editing.files import EXERCISES_DIRECTORY, is_bundled, read_source
from grader.services.workspace.paths import Workspace
from grader.spec.source_files import strip_yaml_suffix
from grader.text.normalization import normalize_text

SHEETS_DIRECTORY = "sheets"
FACETS = ("subject", "level", "skill", "language")
_CONTENT_KEY = re.compile(r"^(exercises|parts|statement|parameters)\b", re.MULTILINE)


class LibraryQuery(Struct, frozen=True):
    """A search. Each facet is a whole value, or empty for any. `origin` is `own`, `bank` or ""."""

    words: str = ""
    subject: str = ""
    level: str = ""
    skill: str = ""
    language: str = ""
    origin: str = ""


def list_workspace_entries(workspace: Workspace, *, is_sheet: bool) -> list[LibraryEntry]:
    """Return the sheets or the exercises of `workspace`, latest first, then those of the bank."""
    paths = [path for path in workspace.list_files(".yaml", ".yml") if not is_bundled(path)]
    paths.sort(key=get_modification_time, reverse=True)
    own_entries = [
        entry for path in paths if (entry := describe_file(path, workspace.get_name(path)))
    ]
    # A file of the workspace hides the bank's file of the same name.
    own_names = {strip_yaml_suffix(workspace.get_name(path)) for path in paths}
    bundled_entries = [_clean_title(e) for e in list_entries() if e.name not in own_names]
    return [entry for entry in own_entries + bundled_entries if entry.is_sheet == is_sheet]


def get_modification_time(path: Path) -> datetime:
    return datetime.fromtimestamp(path.stat().st_mtime)


def describe_file(path: Path, name: str) -> LibraryEntry | None:
    """Return the entry of an exercise or a sheet, however broken, or None for any other file."""
    with suppress(GraderError):
        if entry := load_entry(path, name, is_bundled=is_bundled(path)):
            return _clean_title(entry)
    try:
        keys = set(_CONTENT_KEY.findall(read_source(path).text))
    except GraderError:
        directory_name = name.partition("/")[0]
        keys = {SHEETS_DIRECTORY: {"exercises"}, EXERCISES_DIRECTORY: {"parts"}}.get(
            directory_name, set()
        )
    if not keys:
        return None
    return LibraryEntry(name, path.stem, "", "", (), "", path, False, keys == {"exercises"})


def search_library(
    entries: Iterable[LibraryEntry], query: LibraryQuery, preferred_language: str
) -> list[LibraryEntry]:
    """Return the matching `entries`: the teacher's own, then those in `preferred_language`."""
    expected = {facet: normalize_text(getattr(query, facet)) for facet in FACETS}
    matches = (
        entry
        for entry in search_entries(entries, [query.words])
        if query.origin in ("", "bank" if entry.is_bundled else "own")
        and all(
            value in map(normalize_text, _get_facet_values(entry, facet))
            for facet, value in expected.items()
            if value
        )
    )
    return sorted(matches, key=lambda e: e.is_bundled * (1 + (e.language != preferred_language)))


def list_facet_values(entries: Sequence[LibraryEntry], facet: str) -> list[str]:
    """Return the values of `facet` in `entries`, sorted, each in its most frequent spelling."""
    counts = Counter(value for entry in entries for value in _get_facet_values(entry, facet))
    spellings = {normalize_text(value): value for value, _ in reversed(counts.most_common())}
    return [spellings[key] for key in sorted(spellings) if key]


def _get_facet_values(entry: LibraryEntry, facet: str) -> tuple[str, ...]:
    return entry.skills if facet == "skill" else (getattr(entry, facet),)


def _clean_title(entry: LibraryEntry) -> LibraryEntry:
    """Return `entry` with a title that has no placeholder or formula delimiter and is not empty."""
    title = re.sub(r"<[<%].*?[>%]>", "…", entry.title).replace("$", "")
    return replace(entry, title=title or entry.path.stem)
