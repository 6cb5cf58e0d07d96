"""Long operations in background threads, with progress and cancellation."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread

from grader.messages import Message
from grader.services.progress import Reporter


class JobCancelledError(Exception):
    """Raised in a cancelled job at its next step, which rolls back its open transaction."""


class BackgroundJob(Reporter):
    """Runs `run(job)` in a thread. The job is its `Reporter`, and records what it reports."""

    def __init__(self, title: Message, run: Callable[["BackgroundJob"], None]) -> None:
        self.id, self.title = secrets.token_hex(8), title
        self.task_title: Message | None = None
        self.completed_steps = self.total_steps = 0
        self.warnings: list[Message] = []
        self._cancellation = Event()
        self._thread = Thread(target=run, args=(self,))
        self._thread.start()

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive()

    def cancel(self) -> None:
        self._cancellation.set()

    def wait(self) -> None:
        self._thread.join()

    def warn(self, message: Message) -> None:
        self.warnings.append(message)

    @contextmanager
    def start_task(self, title: Message, total: int) -> Iterator[Callable[[int], None]]:
        self.task_title, self.completed_steps, self.total_steps = title, 0, total
        self._advance_progress(0)
        yield self._advance_progress

    def _advance_progress(self, step_count: int) -> None:
        if self._cancellation.is_set():
            raise JobCancelledError
        self.completed_steps += step_count
