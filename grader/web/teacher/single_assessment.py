"""The ASGI application of `grader serve`: one assessment, for its students and its teacher."""

import os
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlsplit

from starlette.types import Receive, Scope, Send

from grader.errors import InputError
from grader.services.online.gradebook_worker import GradebookWorker
from grader.services.workspace.paths import Workspace
from grader.web.middleware import LOOPBACK_HOSTS
from grader.web.teacher.application import WorkspaceApplication


class _AssessmentWorkspace(Workspace):
    """A workspace that resolves no path outside the assessment in `directory`."""

    is_single_assessment = True

    def __init__(self, directory: Path) -> None:
        super().__init__(directory.parent)
        self._directory = directory

    def resolve_path(self, name: str) -> Path:
        """Return the path of `name`, or the assessment's directory if `name` is ""."""
        path = Path(os.path.realpath(self.root / (name.replace("\0", "") or self._directory)))
        if not path.is_relative_to(self._directory):
            raise InputError("workspace.outside", name=name)
        return path


class SingleAssessmentApplication(WorkspaceApplication):
    """Serves the assessment of `worker`, whose directory is a resolved path, at `student_urls`.

    The teacher's routes may be reached over the network, so those that read or edit any other
    file are left out.
    """

    def __init__(self, worker: GradebookWorker, student_urls: Sequence[str]) -> None:
        hosts = [*LOOPBACK_HOSTS, *(str(urlsplit(url).hostname) for url in student_urls)]
        super().__init__(_AssessmentWorkspace(worker.assessment_directory), hosts)
        self.is_https, classroom = student_urls[0].startswith("https:"), self.context.classroom
        classroom.set_urls(student_urls)
        classroom.add_assessment(self.context.assessments.add_worker(worker))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["path"].startswith("/teacher"):
            await super().__call__(scope, receive, send)
        else:
            await self.context.classroom(scope, receive, send)
