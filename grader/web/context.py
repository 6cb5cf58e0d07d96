"""The objects that the routes of a served assessment share."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from starlette.concurrency import run_in_threadpool

from grader.errors import InputError
from grader.gradebook.repository import Gradebook
from grader.services.grading.grade import GradingResult
from grader.services.online.class_results import load_class_results
from grader.services.online.gradebook_worker import AssessmentCache, GradebookWorker
from grader.web.rendering import PageRenderer

T = TypeVar("T")


class ServerContext:
    """The `worker` of one assessment, and the renderer of its students' `pages`."""

    def __init__(self, worker: GradebookWorker) -> None:
        self.worker = worker
        self.pages = PageRenderer(lambda: worker.cache.sheet)

    async def run_job(
        self,
        job: Callable[[Gradebook, AssessmentCache], T],
        *,
        changes_marks: Callable[[T], bool] | bool = False,
    ) -> T:
        """Return the result of `job` once it is committed; see `GradebookWorker.submit_job`."""
        return await asyncio.wrap_future(self.worker.submit_job(job, changes_marks=changes_marks))

    async def run_teacher_action(
        self,
        job: Callable[[Gradebook, AssessmentCache], T],
        *,
        changes_marks: Callable[[T], bool] | bool = True,
    ) -> T:
        """Run `job` as `run_job` does, but delete the outdated result files by default."""
        return await self.run_job(job, changes_marks=changes_marks)

    def make_undo(
        self, revert: Callable[[Gradebook, AssessmentCache], object]
    ) -> Callable[[], Awaitable[object]]:
        """Return the action that runs `revert`. It raises `InputError` once the assessment has been
        rebuilt or replaced, since a stored decision may then mean something else."""
        build_id = self.worker.cache.build_id

        def run_revert(gradebook: Gradebook, cache: AssessmentCache) -> object:
            if cache.build_id != build_id:
                raise InputError("app.cannot_undo")
            return revert(gradebook, cache)

        return lambda: self.run_teacher_action(run_revert)

    async def load_results(self) -> GradingResult:
        """Return the results of the class; see `load_class_results`."""
        return await run_in_threadpool(load_class_results, self.worker)
