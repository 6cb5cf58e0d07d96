"""Import of scanned worksheets. This module is importable without the `scan` extra."""

from collections.abc import Iterable, Iterator, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from grader.errors import InputError
from grader.gradebook.models import UNREAD_PAGES_DIRECTORY
from grader.gradebook.repository import Gradebook, open_gradebook
from grader.importers.students.index import StudentIndex
from grader.services.grading.grade import GradingResult, mark_and_store, write_results
from grader.services.output_transaction import OutputTransaction, open_output_transaction
from grader.services.progress import Reporter

if TYPE_CHECKING:
    from grader.services.grading.scan_pipeline import PageResult
    from grader.services.grading.scan_recorder import ScanSummary


def is_scanning_installed() -> bool:
    """Return whether the packages of the `scan` extra are installed."""
    return all(find_spec(module) for module in ("cv2", "onnxruntime", "zxingcpp"))


def import_scans(
    assessment_directory: Path,
    paths: Sequence[Path],
    reporter: Reporter,
    manual_id: tuple[str, int] | None = None,
) -> tuple["ScanSummary", GradingResult]:
    """Read, record and mark the scans in `paths`. `manual_id` is as in `read_scans`.

    No feedback files are written, since scans nearly always need a review first.
    """
    with (
        open_gradebook(assessment_directory) as gradebook,
        open_output_transaction(gradebook, reporter) as outputs,
    ):
        pages = read_scans(gradebook, paths, reporter, manual_id)
        summary = record_scans(gradebook, pages, outputs, reporter, paths[0] if manual_id else None)
        copies, submissions = gradebook.list_copies(), gradebook.load_submissions()
        grading = mark_and_store(gradebook, copies, submissions, reporter)
        write_results(gradebook, grading, outputs, reporter, feedback="none")
    return summary, grading


def read_scans(
    gradebook: Gradebook,
    paths: Sequence[Path],
    reporter: Reporter,
    manual_id: tuple[str, int] | None,
) -> Iterator["PageResult"]:
    """Return a lazy iterator over the pages in `paths`, which may outlive `gradebook`.

    `manual_id` is the copy and the page number of a single page whose QR code is unreadable.
    """
    if not is_scanning_installed():
        raise InputError("scan.not_installed")
    # Copies that were printed before a change of layout can still be scanned.
    if gradebook.sheet.layout == "statement" and not any(
        gradebook.list_layouts(copy.code) for copy in gradebook.list_copies()
    ):
        raise InputError("sheet.cannot_scan")
    from grader.services.grading.scan_pipeline import ScanPipeline

    if manual_id:
        copy_query, page_number = manual_id
        index = StudentIndex(gradebook.list_students(), gradebook.list_copies(), is_open=False)
        manual_id = index.resolve_copy(copy_query).code, page_number
    return ScanPipeline(gradebook, manual_id).read_pages(paths, reporter)


def record_scans(
    gradebook: Gradebook,
    pages: Iterable["PageResult"],
    outputs: OutputTransaction,
    reporter: Reporter,
    manual_path: Path | None,
) -> "ScanSummary":
    """Store `pages` in `gradebook`.

    `manual_path` is the file that was read with a `manual_id`. If it is one of the assessment's
    unread pages, it is removed once it is recorded.
    """
    from grader.services.grading.scan_recorder import ScanRecorder

    summary = ScanRecorder(gradebook, outputs, reporter).record_pages(pages)
    unread_directory = (gradebook.directory / UNREAD_PAGES_DIRECTORY).resolve()
    if manual_path and not summary.errors and manual_path.resolve().parent == unread_directory:
        outputs.remove_directory(f"{UNREAD_PAGES_DIRECTORY}/{manual_path.name}")
    return summary
