"""The searchable list of exercises and sheets: the teacher's own, then the bundled ones."""

import os
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from pathlib import Path

from msgspec import Struct

from grader.errors import GraderError
from grader.filesystem import decode_text, read_bytes
from grader.messages import SourceLocation
from grader.paths import EXERCISES
from grader.spec.source_files import MAX_BYTES, strip_yaml_suffix
from grader.spec.yaml_loader import parse_yaml_with_recovery
from grader.text.normalization import normalize_text

# The directory may be the teacher's home, so the walk is bounded.
MAX_DEPTH = 4
MAX_DIRECTORIES = 2000


class LibraryEntry(Struct, frozen=True):
    """An exercise or a sheet. `name` is what a command or a sheet calls it.

    `skills` include those of the parts. A key that the file lacks is empty, except that the
    `language` of an exercise has its default.
    """

    name: str
    title: str
    subject: str
    level: str
    skills: tuple[str, ...]
    language: str
    path: Path
    is_bundled: bool
    is_sheet: bool


def list_entries(directory: Path | None = None) -> list[LibraryEntry]:
    """Return the entries of `directory`, then the bundled ones, each group sorted by name.

    A file that cannot be parsed, or is neither an exercise nor a sheet, is left out.
    """
    own_entries = _load_entries(directory, is_bundled=False) if directory else []
    return own_entries + _load_entries(EXERCISES, is_bundled=True)


def search_entries(
    entries: Iterable[LibraryEntry], words: Sequence[str] = (), subject: str = "", level: str = ""
) -> list[LibraryEntry]:
    """Return the `entries` that contain all the `words`, and whose keys contain `subject` and
    `level`. Case and accents are ignored."""
    terms = normalize_text(" ".join(words)).split()

    def is_match(entry: LibraryEntry) -> bool:
        fields = (entry.name, entry.title, entry.subject, entry.level, *entry.skills)
        text = normalize_text(" ".join(fields))
        return (
            all(term in text for term in terms)
            and normalize_text(subject) in normalize_text(entry.subject)
            and normalize_text(level) in normalize_text(entry.level)
        )

    return list(filter(is_match, entries))


def load_entry(path: Path, name: str, *, is_bundled: bool) -> LibraryEntry | None:
    """Return the entry of the file `path`, or None if it is neither an exercise nor a sheet."""
    return _parse_entry(read_bytes(path, MAX_BYTES), name, path, is_bundled)


def _load_entries(directory: Path, *, is_bundled: bool) -> list[LibraryEntry]:
    entries = []
    for path in _iter_yaml_files(directory):
        if not is_bundled and path.resolve().is_relative_to(EXERCISES.resolve()):
            continue
        name = strip_yaml_suffix(path.relative_to(directory).as_posix())
        try:
            entries.append(load_entry(path, name, is_bundled=is_bundled))
        except GraderError:
            continue
    return sorted(filter(None, entries), key=lambda entry: entry.name)


def _iter_yaml_files(directory: Path) -> Iterator[Path]:
    """Yield the YAML files in and below `directory`, except hidden ones."""
    for parent, subdirectories, names in islice(os.walk(directory), MAX_DIRECTORIES):
        is_deepest = len(Path(parent).relative_to(directory).parts) >= MAX_DEPTH
        visible = sorted(name for name in subdirectories if not name.startswith("."))
        subdirectories[:] = [] if is_deepest else visible
        paths = (Path(parent, name) for name in names if not name.startswith("."))
        yield from (p for p in paths if p.suffix.lower() in (".yaml", ".yml") and p.is_file())


@lru_cache(maxsize=2048)
def _parse_entry(content: bytes, name: str, path: Path, is_bundled: bool) -> LibraryEntry | None:
    source = decode_text(content, SourceLocation(str(path)))
    data = parse_yaml_with_recovery(source, str(path)).data
    if data is None or not {"parts", "exercises"} & data.keys():
        return None
    parts, is_sheet = data.get("parts"), "parts" not in data
    owners = [data, *(parts.values() if isinstance(parts, dict) else ())]
    skills = (
        skill
        for owner in owners
        if isinstance(owner, dict)
        for skill in _list_texts(owner.get("skills"))
    )
    title, subject, level, language = (
        " ".join(_list_texts(data.get(key))) for key in ("title", "subject", "level", "language")
    )
    language = language.lower() or ("" if is_sheet else "fr")
    unique_skills = tuple(dict.fromkeys(skills))
    return LibraryEntry(
        name, title, subject, level, unique_skills, language, path, is_bundled, is_sheet
    )


def _list_texts(node: object) -> list[str]:
    """Return the scalar `node`, or the scalars of the list `node`, each on one line."""
    items = node if isinstance(node, list) else [node]
    return [" ".join(item.split()) for item in items if isinstance(item, str) and item.strip()]
