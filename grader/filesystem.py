"""Reading and writing files, with errors that a teacher can act on."""

import errno
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from grader.errors import InputError, LimitExceededError, find_closest_match
from grader.messages import Message, SourceLocation

ON_WINDOWS = sys.platform == "win32"
_FORBIDDEN_CHARACTERS = r'[<>:"/\\|?*\x00-\x1f]'
_DEVICE_NAME = r"(?i)(con|prn|aux|nul|(com|lpt)[0-9¹²³]|con(in|out)\$) *(\.|$)"
_TRANSLATED_ERRNOS = ("ENOENT", "EACCES", "EISDIR", "ENOTDIR", "EEXIST", "ENOSPC", "EROFS")


def describe_os_error(error: OSError) -> Message:
    """Return the cause of `error`. Python's `strerror` is always in English."""
    name = errno.errorcode.get(error.errno or 0, "")
    if name in _TRANSLATED_ERRNOS:
        return Message(f"files.reason_{name.lower()}")
    return Message("files.reason_other", description=error.strerror or str(error))


def read_bytes(path: Path, limit: int) -> bytes:
    """Return the content of `path`, or raise `LimitExceededError` if it exceeds `limit` bytes."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise _make_read_error(path, error) from error
    if len(data) > limit:
        location = SourceLocation(str(path))
        raise LimitExceededError("files.too_large", location, megabytes=limit // 10**6)
    return data


def _make_read_error(path: Path, error: OSError) -> InputError:
    location, reason = SourceLocation(str(path)), describe_os_error(error)
    try:
        sibling_names = [file.name for file in path.parent.iterdir() if file.is_file()]
    except OSError:
        sibling_names = []
    if path.name in sibling_names:
        return InputError("files.unreadable", location, reason=reason)
    # Windows and macOS hide extensions, so `class.csv` may really be `class.csv.txt`.
    suggestion = find_closest_match(path.name, sibling_names)
    return InputError("files.not_found", location, reason=reason, suggestion=suggestion)


def decode_text(data: bytes, location: SourceLocation) -> str:
    """Return the text of a UTF-8, UTF-16, Windows-1252 or Macintosh file, without its BOM."""
    from ftfy import guess_bytes

    try:
        text, _ = guess_bytes(data)
    except UnicodeDecodeError:
        raise InputError("files.not_text", location) from None
    if "\0" in text:
        raise InputError("files.not_text", location)
    return text.lstrip("\ufeff")


@contextmanager
def translate_write_errors(file: Path) -> Iterator[None]:
    """Turn an `OSError` raised in the block into an `InputError` that names `file`."""
    try:
        yield
    except OSError as error:
        location = SourceLocation(str(file))
        raise InputError("files.unwritable", location, reason=describe_os_error(error)) from error


def make_windows_safe_name(name: str) -> str:
    """Return the closest name that Windows accepts for a file: `aux.csv` would open a port."""
    name = re.sub(_FORBIDDEN_CHARACTERS, "_", name).rstrip(" .") or "_"
    return f"_{name}" if re.match(_DEVICE_NAME, name) else name


def validate_file_name(path: Path) -> None:
    """On Windows, raise `InputError` if a component of the new `path` is a reserved name."""
    for name in path.parts[bool(path.anchor) :] if ON_WINDOWS else ():
        if name not in ("..", allowed_name := make_windows_safe_name(name)):
            location = SourceLocation(str(path))
            raise InputError("files.reserved_name", location, name=name, allowed_name=allowed_name)
