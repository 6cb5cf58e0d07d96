"""The command that reads scanned worksheets."""

from pathlib import Path
from typing import Annotated

from typer import Option

from grader.cli.commands.parameters import DirectoryArgument
from grader.cli.output.progress import TerminalReporter
from grader.cli.output.text import print_message, print_warning
from grader.errors import InputError, InputErrorGroup
from grader.messages import Message


def run_scan(
    directory: DirectoryArgument,
    scans: list[Path],
    copy_query: Annotated[str, Option("--copy", metavar="CODE")] = "",
    page_number: Annotated[int, Option("--page", metavar="N", min=0, show_default=False)] = 0,
) -> None:
    """Import `scans` and print a summary. Fail after recording if any page was rejected."""
    from grader.cli.output.summaries import format_copy, print_summary
    from grader.services.grading.scan_import import import_scans

    if bool(copy_query) != bool(page_number):
        raise InputError("cli.copy_and_page")
    manual_id = (copy_query, page_number) if copy_query else None
    summary, grading = import_scans(directory, scans, TerminalReporter(), manual_id)
    for code, pages in summary.missing_pages.items():
        copy = format_copy(grading.results[code].copy)
        print_warning(Message("cli.missing_pages", copy=copy, pages=pages, count=len(pages)))
    print_message(
        "cli.page_counts",
        read=summary.read_count,
        repeated=summary.duplicate_count,
        blank=summary.blank_count,
        rejected=len(summary.errors),
    )
    print_summary(grading)
    print_message("cli.scan_next_step", count=summary.empty_field_count, directory=directory)
    if summary.errors:
        raise InputErrorGroup(summary.errors)
