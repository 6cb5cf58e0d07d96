"""Saving and importing the files that the teacher uploads to the server."""

import re
from collections.abc import Iterable, Sequence
from hashlib import file_digest
from itertools import chain, count
from pathlib import Path
from shutil import copyfileobj
from typing import BinaryIO
from unicodedata import normalize

from grader.documents.formats.pdfium_lock import PDFIUM_LOCK
from grader.errors import InputError
from grader.filesystem import make_windows_safe_name, translate_write_errors
from grader.gradebook.database import make_backup_path
from grader.gradebook.models import SCAN_SUFFIXES, UNREAD_PAGES_DIRECTORY, Copy
from grader.gradebook.repository import Gradebook, open_gradebook
from grader.gradebook.results import CopyResult
from grader.messages import Message, SourceLocation
from grader.services.grading.grade import record_answers
from grader.services.grading.scan_import import is_scanning_installed, read_scans, record_scans
from grader.services.online.upload_accounts import FileAccount, UploadAccounts
from grader.services.output_transaction import RESULTS_DIRECTORY, open_output_transaction
from grader.services.progress import Reporter

UPLOAD_DIRECTORY = "uploads"


def save_uploads(assessment_directory: Path, files: Iterable[tuple[str, BinaryIO]]) -> list[Path]:
    """Write the (name, content) pairs of `files` to the upload directory, and return their paths.

    A file keeps its name, so that a corrected version replaces it. The replaced file moves to the
    backups unless it is identical: a scanner may give every batch the same name.
    """
    paths: dict[str, Path] = {}
    for upload_name, content in files:
        # macOS sends a letter and its accent apart.
        name = re.sub(r"[^\w .()-]", "_", normalize("NFC", upload_name).rpartition("/")[2])
        name = make_windows_safe_name(name[-100:].lstrip(" ."))
        names = chain([name], (f"{number}-{name}" for number in count(2)))
        name = next(candidate for candidate in names if candidate.casefold() not in paths)
        path = paths[name.casefold()] = assessment_directory / UPLOAD_DIRECTORY / name
        with translate_write_errors(path):
            path.parent.mkdir(exist_ok=True)
            staged_path = path.with_name(".new")
            staged_path.unlink(missing_ok=True)
            with staged_path.open("xb") as file:
                copyfileobj(content, file)
            if path.is_file() and _compute_digest(path) != _compute_digest(staged_path):
                path.rename(make_backup_path(assessment_directory, name))
            staged_path.replace(path)
    return list(paths.values())


def _compute_digest(path: Path) -> bytes:
    with path.open("rb") as file:
        return file_digest(file, "sha256").digest()


class _AccountReporter(Reporter):
    def __init__(self, accounts: UploadAccounts) -> None:
        self._accounts = accounts

    def warn(self, message: Message) -> None:
        self._accounts.add_warnings([message])


def import_uploads(
    assessment_directory: Path,
    files: Sequence[Path],
    reporter: Reporter,
    page: tuple[str, int] | None = None,
) -> list[FileAccount]:
    """Record the answers and scans of `files`, and return the account of each file. `reporter`
    gets only the progress.

    `page` gives the copy and the page number of a scan whose code is unreadable. So that students
    are not blocked, the gradebook is unlocked while pages are read, and no results are written.
    """
    accounts, pages = UploadAccounts(files), []
    scans = [file for file in files if file.suffix.lower() in SCAN_SUFFIXES]
    if scans and not is_scanning_installed():
        accounts.add_errors(InputError("scan.not_installed", SourceLocation(s.name)) for s in scans)
    elif scans:
        with open_gradebook(assessment_directory) as gradebook:
            page_iterator = read_scans(gradebook, scans, reporter, page)
        with PDFIUM_LOCK:
            pages = list(page_iterator)
    account_reporter = _AccountReporter(accounts)
    with (
        open_gradebook(assessment_directory) as gradebook,
        open_output_transaction(gradebook, account_reporter) as outputs,
    ):
        outputs.remove_directory(RESULTS_DIRECTORY)
        answer_files = [file for file in files if file.suffix.lower() not in SCAN_SUFFIXES]
        _, errors, account = record_answers(gradebook, answer_files, outputs, account_reporter)
        accounts.add_answers(account, errors)
        if pages:
            manual_path = scans[0] if page else None
            summary = record_scans(gradebook, pages, outputs, account_reporter, manual_path)
            accounts.add_pages(pages)
            accounts.add_errors(summary.errors)
            if count := summary.duplicate_count:
                accounts.add_warnings([Message("app_collect.repeated_pages", count=count)])
    return accounts.list_accounts()


def list_missing_pages(
    gradebook: Gradebook, results: Iterable[CopyResult]
) -> list[tuple[Copy, list[int]]]:
    """Return each partly scanned copy of `results`, with the numbers of the pages whose answers
    are neither scanned nor marked by hand."""
    missing_pages = []
    for result in results:
        marks = result.marks
        labels = {
            label for label in result.pending_labels if marks[label].mark.rule == "scan.missing"
        }
        if labels and (layouts := gradebook.list_layouts(result.copy.code)):
            numbers = {area.page for area in layouts[0].areas if area.label in labels}
            missing_pages.append((result.copy, sorted(numbers)))
    return missing_pages


def list_unread_pages(assessment_directory: Path) -> list[Path]:
    """Return the images of the scanned pages whose code could not be read."""
    return sorted((assessment_directory / UNREAD_PAGES_DIRECTORY).glob("[!.]*.jpg"))


def discard_unread_page(assessment_directory: Path, page_path: Path) -> Path:
    """Move the image at `page_path` to the backups, and return its new path."""
    return page_path.rename(make_backup_path(assessment_directory, page_path.name))
