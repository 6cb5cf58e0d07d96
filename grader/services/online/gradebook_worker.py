"""Serialised access to a gradebook for concurrent requests.

One thread runs all the waiting jobs in one transaction, so a whole class costs few disk writes.
A job's future completes only once that transaction is committed. Between batches the gradebook is
unlocked, so commands can use it too.
"""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct

from grader.errors import GraderError, InputError
from grader.gradebook.models import Copy, Student
from grader.gradebook.repository import BuildSettings, Gradebook, open_gradebook
from grader.messages import Message
from grader.services.output_transaction import RESULTS_DIRECTORY, open_output_transaction
from grader.services.progress import Reporter
from grader.services.upgrade import open_upgraded_gradebook
from grader.spec.sheet import Sheet

T = TypeVar("T")
_MAX_BATCH_SIZE = 200


class AssessmentCache(Struct, frozen=True, eq=False):
    """The data that only a build or an assignment changes. `copies` is keyed by code."""

    build_id: tuple[object, ...]
    revision: tuple[object, ...]
    sheet: Sheet
    settings: BuildSettings
    students: list[Student]
    copies: dict[str, Copy]
    copies_by_token: dict[str, Copy]


def load_assessment_cache(gradebook: Gradebook) -> AssessmentCache:
    """Load the cache from `gradebook`. The master of a version cannot be opened by token."""
    copies = gradebook.list_copies()
    return AssessmentCache(
        build_id=gradebook.build_id,
        revision=gradebook.revision,
        sheet=gradebook.sheet,
        settings=gradebook.settings,
        students=gradebook.list_students(),
        copies={copy.code: copy for copy in copies},
        copies_by_token={copy.token: copy for copy in copies if copy.origin != "master"},
    )


class _Job(NamedTuple):
    run: Callable[[Gradebook, AssessmentCache], Any]
    changes_marks: Callable[[Any], bool] | bool
    future: Future[Any]

    def has_changed_marks(self, outcome: object) -> bool:
        if isinstance(outcome, Exception):
            return False
        return self.changes_marks(outcome) if callable(self.changes_marks) else self.changes_marks


class GradebookWorker:
    """Runs jobs on one assessment's gradebook in a background thread."""

    def __init__(self, assessment_directory: Path, reporter: Reporter) -> None:
        self.assessment_directory, self.reporter = assessment_directory, reporter
        self.has_changed_marks = False
        with open_upgraded_gradebook(assessment_directory, reporter) as gradebook:
            self.cache = load_assessment_cache(gradebook)
        self._last_warning: Message | None = None
        self._jobs: SimpleQueue[_Job] = SimpleQueue()
        Thread(target=self._process_jobs, daemon=True).start()

    def submit_job(
        self,
        run: Callable[[Gradebook, AssessmentCache], T],
        *,
        changes_marks: Callable[[T], bool] | bool = False,
    ) -> Future[T]:
        """Queue `run`, whose changes are rolled back if it raises.

        `changes_marks` is a flag, or a predicate on the result of `run`. If it is true, the result
        files are deleted.
        """
        job = _Job(run, changes_marks, Future())
        self._jobs.put(job)
        return job.future

    def _process_jobs(self) -> None:
        while True:
            batch = [self._jobs.get()]
            while len(batch) < _MAX_BATCH_SIZE and not self._jobs.empty():
                batch.append(self._jobs.get())
            batch = [job for job in batch if job.future.set_running_or_notify_cancel()]
            try:
                outcomes = self._run_batch(batch)
            except Exception as error:
                outcomes = [error] * len(batch)
                reason = error.messages if isinstance(error, GraderError) else str(error)
                self._warn_once(Message("serving.cannot_save", reason=reason))
            for job, outcome in zip(batch, outcomes, strict=True):
                if isinstance(outcome, Exception):
                    job.future.set_exception(outcome)
                else:
                    job.future.set_result(outcome)

    def _run_batch(self, batch: list[_Job]) -> list[object]:
        """Run `batch` in one transaction, and return each job's result or exception."""
        outcomes: list[object] = []
        with open_gradebook(self.assessment_directory) as gradebook:
            if gradebook.revision != self.cache.revision:
                self.cache = load_assessment_cache(gradebook)
            gradebook.sheet = self.cache.sheet
            for job in batch:
                try:
                    with gradebook.savepoint():
                        outcomes.append(job.run(gradebook, self.cache))
                except Exception as error:
                    if not gradebook.in_transaction:
                        raise  # SQLite has rolled back the whole batch, as it may on a full disk.
                    outcomes.append(error)
            if any(map(_Job.has_changed_marks, batch, outcomes)):
                self.has_changed_marks = True
                self._delete_result_files(gradebook)
            gradebook.commit()
        return outcomes

    def _delete_result_files(self, gradebook: Gradebook) -> None:
        """Delete the outdated results. A locked file must not prevent saving, so it only warns."""
        if gradebook.has_outputs(RESULTS_DIRECTORY):
            try:
                with open_output_transaction(gradebook, self.reporter) as outputs:
                    outputs.remove_directory(RESULTS_DIRECTORY)
            except InputError as error:
                self._warn_once(Message("serving.outdated_file_open", error.location))
            gradebook.begin()

    def _warn_once(self, message: Message) -> None:
        """Report `message` unless it repeats the previous warning."""
        if message != self._last_warning:
            self._last_warning = message
            with suppress(OSError):  # A closed terminal must not stop the thread.
                self.reporter.warn(message)
