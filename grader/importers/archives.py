"""Reading zip archives, workbooks included, within limits on their unpacked size."""

import io
from collections.abc import Sequence
from zipfile import ZipFile

from grader.errors import LimitExceededError

MAX_FILE_BYTES = 50 * 10**6
MAX_UNPACKED_BYTES = 100 * 10**6
MAX_ZIP_MEMBERS = 50_000


def open_zip(data: bytes) -> ZipFile:
    """Open the archive `data`. Raise LimitExceededError if it has too many members."""
    archive = ZipFile(io.BytesIO(data))
    if len(archive.infolist()) > MAX_ZIP_MEMBERS:
        raise LimitExceededError("import_files.too_many_members", maximum=MAX_ZIP_MEMBERS)
    return archive


def check_unpacked_size(archive: ZipFile, names: Sequence[str]) -> None:
    """Raise LimitExceededError if the members `names` total over MAX_UNPACKED_BYTES."""
    if sum(archive.getinfo(name).file_size for name in names) > MAX_UNPACKED_BYTES:
        megabytes = MAX_UNPACKED_BYTES // 10**6
        raise LimitExceededError("import_files.unpacked_too_large", megabytes=megabytes)


def read_member(archive: ZipFile, name: str) -> bytes:
    """Return member `name`. Unlike `ZipFile.read`, inflate no more than its declared size."""
    with archive.open(name) as member:
        return member.read(archive.getinfo(name).file_size)
