"""Progress and warnings, on standard error."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from grader.catalogue import format_message
from grader.cli.output.text import print_warning
from grader.messages import Message
from grader.services.progress import Reporter

if TYPE_CHECKING:
    from grader.gradebook.results import MarkChange


class TerminalReporter(Reporter):
    """Prints warnings, and shows a progress bar if standard error is a terminal."""

    def warn(self, message: Message) -> None:
        print_warning(message)

    def report_proposed_changes(self, changes: Sequence["MarkChange"]) -> None:
        from grader.cli.output.summaries import format_change

        print_warning(Message("cli.proposed_changes", count=len(changes)))
        print(*map(format_change, changes), sep="\n", file=sys.stderr)

    @contextmanager
    def start_task(self, title: Message, total: int) -> Iterator[Callable[[int], None]]:
        if not sys.stderr.isatty():
            yield lambda completed_count: None
            return
        from rich.console import Console
        from rich.progress import Progress

        with Progress(console=Console(stderr=True), transient=True) as progress:
            task = progress.add_task(format_message(title), total=total)
            yield lambda completed_count: progress.advance(task, completed_count)
