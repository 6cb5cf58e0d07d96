"""The assessments that the application has opened."""

from pathlib import Path
from threading import Lock

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request

from grader.gradebook.database import GRADEBOOK_FILE_NAME
from grader.services.online.gradebook_worker import GradebookWorker
from grader.services.progress import Reporter
from grader.services.workspace.paths import Workspace
from grader.web.context import ServerContext


class OpenAssessments:
    """One `ServerContext` for each assessment of `workspace`, created when it is first needed."""

    def __init__(self, workspace: Workspace, reporter: Reporter) -> None:
        self._workspace, self._reporter = workspace, reporter
        self._contexts: dict[Path, ServerContext] = {}
        # One for each directory, since loading waits while a job or a command has the gradebook.
        self._locks: dict[Path, Lock] = {}

    def open_directory(self, directory: Path) -> ServerContext:
        """Return the assessment in `directory`. This blocks while it is loaded."""
        if not (directory / GRADEBOOK_FILE_NAME).is_file():
            self.close_directory(directory)
            raise HTTPException(404)
        with self._locks.setdefault(directory, Lock()):
            if directory not in self._contexts:
                worker = GradebookWorker(directory, self._reporter)
                self._contexts[directory] = ServerContext(worker)
            return self._contexts[directory]

    def add_worker(self, worker: GradebookWorker) -> ServerContext:
        """Return the assessment of `worker`, which is used for its directory from now on."""
        context = self._contexts[worker.assessment_directory] = ServerContext(worker)
        return context

    def list_workers(self) -> list[GradebookWorker]:
        return [context.worker for context in self._contexts.values()]

    async def open_requested(self, request: Request) -> ServerContext:
        """Return the assessment whose name is the query parameter `assessment` of `request`."""
        directory = self._workspace.resolve_path(request.query_params.get("assessment", ""))
        return await run_in_threadpool(self.open_directory, directory)

    def close_directory(self, directory: Path) -> None:
        """Forget the assessment in `directory`, before it is moved or deleted."""
        self._contexts.pop(directory, None)
