"""The interface through which services report warnings and progress."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import TYPE_CHECKING, TypeVar

from grader.messages import Message

if TYPE_CHECKING:
    from grader.gradebook.results import MarkChange

T = TypeVar("T")


class Reporter:
    """A reporter that discards everything. Subclasses display or collect the reports."""

    def warn(self, message: Message) -> None:
        """Report a problem that does not stop the operation."""

    def report_proposed_changes(self, changes: Sequence["MarkChange"]) -> None:
        """Report the stored marks that this release would change."""

    def start_task(
        self, title: Message, total: int
    ) -> AbstractContextManager[Callable[[int], None]]:
        """Return a context whose value is a callback that advances the task towards `total`."""
        return nullcontext(lambda step_count: None)

    def track_progress(self, title: Message, items: Iterable[T], total: int) -> Iterator[T]:
        """Yield `items`, advancing a task of `total` steps after each one."""
        with self.start_task(title, total) as advance:
            for item in items:
                yield item
                advance(1)
