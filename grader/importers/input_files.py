"""Listing and reading the answer files at a path: a file, a directory or a zip."""

import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from grader.errors import InputError, LimitExceededError
from grader.filesystem import read_bytes
from grader.gradebook import database
from grader.importers.account_messages import truncate_items
from grader.importers.answers.models import ImportResult
from grader.importers.archives import MAX_FILE_BYTES, check_unpacked_size, open_zip, read_member
from grader.importers.tables.size_limits import check_combined_size
from grader.messages import Message, SourceLocation

MAX_ZIP_BYTES = 100 * 10**6
_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods", ".json")
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError, ValueError)
_OUTPUT_NAMES = ("students", "teacher", "results", "backups", database.GRADEBOOK_FILE_NAME)


class InputFile(NamedTuple):
    """A file's content. `name` identifies it in messages, and `source` in the gradebook."""

    name: str
    source: str
    data: bytes


def escape_undecodable_bytes(text: str) -> str:
    """Return the path or argument `text` as valid Unicode, with its undecodable bytes escaped."""
    return text.encode(errors="surrogateescape").decode(errors="backslashreplace")


def iter_input_files(
    path: Path, assessment_directory: Path, result: ImportResult
) -> Iterator[InputFile]:
    """Yield the file `path`, or the answer files that it contains. Add any error to `result`."""
    base_directory = assessment_directory.resolve()
    for file_path in _list_files(path, result):
        try:
            file = _read_file(file_path, base_directory)
            yield from _extract_files(file, result) if is_zip(file_path) else [file]
        except InputError as error:
            result.errors.append(error.with_location(SourceLocation(str(file_path))))


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip"


def _read_file(path: Path, base_directory: Path) -> InputFile:
    source = path.resolve()
    if source.is_relative_to(base_directory / "results"):
        raise InputError("import_files.results_file")
    if source.is_relative_to(base_directory):
        source = source.relative_to(base_directory)
    data = read_bytes(path, MAX_ZIP_BYTES if is_zip(path) else MAX_FILE_BYTES)
    return InputFile(str(path), escape_undecodable_bytes(source.as_posix()), data)


def _list_files(path: Path, result: ImportResult) -> list[Path]:
    if not path.is_dir():
        return [path]
    names = sorted(file.relative_to(path).as_posix() for file in path.rglob("*") if file.is_file())
    return [
        path / name for name in _select_answer_files(names, (*_SUFFIXES, ".zip"), str(path), result)
    ]


def _extract_files(file: InputFile, result: ImportResult) -> list[InputFile]:
    """Return the answer files of the zip `file`. An oversized one is an error in `result`."""
    members = []
    try:
        archive = open_zip(file.data)
        names = sorted(member.filename for member in archive.infolist() if not member.is_dir())
        names = _select_answer_files(names, _SUFFIXES, file.name, result)
        check_unpacked_size(archive, names)
        for name in names:
            path = f"{file.name}/{name}"
            if archive.getinfo(name).file_size > MAX_FILE_BYTES:
                location, megabytes = SourceLocation(path), MAX_FILE_BYTES // 10**6
                result.errors.append(
                    LimitExceededError("files.too_large", location, megabytes=megabytes)
                )
            else:
                members.append(InputFile(path, f"{file.source}/{name}", read_member(archive, name)))
    except _ZIP_ERRORS as error:
        raise InputError("import_files.damaged_zip") from error
    check_combined_size([member.data for member in members])
    return members


def _select_answer_files(
    names: list[str], suffixes: tuple[str, ...], container_name: str, result: ImportResult
) -> list[str]:
    """Return the `names` with one of `suffixes`, except hidden files and grader's own outputs."""
    paths = {name: PurePosixPath(name) for name in names}
    assessment_directories = (
        path.parent for path in paths.values() if path.name == database.GRADEBOOK_FILE_NAME
    )
    outputs = {parent / name for parent in assessment_directories for name in _OUTPUT_NAMES}
    visible_names = [
        name
        for name, path in paths.items()
        if not any(part.startswith((".", "~$", "__MACOSX")) for part in path.parts)
        and outputs.isdisjoint((path, *path.parents))
    ]
    selected_names = [name for name in visible_names if name.lower().endswith(suffixes)]
    location = SourceLocation(container_name)
    if not selected_names:
        result.errors.append(InputError("import_files.no_answer_file", location))
    elif unread := sorted(set(visible_names) - set(selected_names)):
        result.notices.append(
            Message(
                "import_account.unread_files",
                location,
                count=len(unread),
                names=truncate_items(unread),
            )
        )
    return selected_names
