"""What the routes of the teacher's application share: the workspace, notices and jobs."""

import logging
import secrets
from collections import deque
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Literal, TypeAlias

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response

from grader.errors import GraderError, InputError
from grader.messages import Message
from grader.services.progress import Reporter
from grader.services.workspace.jobs import BackgroundJob, JobCancelledError
from grader.services.workspace.paths import Workspace
from grader.web.classroom import Classroom
from grader.web.classroom_listener import ClassroomListener
from grader.web.teacher.assessments import OpenAssessments
from grader.web.teacher.pages import format_sentence, render_template

NoticeLevel: TypeAlias = Literal["success", "warning", "error"]
UndoAction: TypeAlias = Callable[[], Awaitable[object]]


class Notice(Struct, frozen=True):
    """Sentences to show once, with a button for the action `undo_id` or a link to `url`."""

    level: NoticeLevel
    sentences: list[str]
    undo_id: str = ""
    url: str = ""


class JobOutcome(Struct, frozen=True):
    """The `message` that announces the end of a job, and the page that shows its result."""

    message: Message
    url: str = ""


class TeacherContext:
    """The state of one run of the application."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        reporter = _NoticeReporter(self)
        self.assessments, self.classroom = OpenAssessments(workspace, reporter), Classroom()
        self.classroom_listener = ClassroomListener(self.classroom, workspace.root, reporter)
        self.jobs: dict[str, BackgroundJob] = {}
        # The sheet that the library adds to when its address names none.
        self.current_sheet_name = ""
        self.job_urls: dict[str, str] = {}
        self.undo_actions: dict[str, UndoAction] = {}
        self._notices: deque[Notice] = deque()

    def render_page(
        self, name: str, /, *, watched_paths: Iterable[Path] = (), **values: object
    ) -> HTMLResponse:
        """Render `templates/app/pages/NAME.html`. The browser refreshes its `data-live` elements
        whenever one of `watched_paths` changes."""
        names = [self.workspace.get_name(path) for path in watched_paths]
        page = render_template(
            f"pages/{name}",
            workspace=self.workspace,
            notices=self.pop_notices(),
            watch={"names": names, "revision": self.compute_watch_revision(names)},
            **values,
        )
        return HTMLResponse(page)

    def compute_watch_revision(self, names: Iterable[str]) -> str:
        """Return a text that changes when one of the files or directories `names` does."""
        return " ".join(str(self._read_modification_time(name)) for name in names)

    def _read_modification_time(self, name: str) -> int | None:
        with suppress(InputError, OSError):
            return self.workspace.resolve_path(name).stat().st_mtime_ns
        return None

    def add_notice(
        self,
        *messages: Message,
        level: NoticeLevel = "success",
        undo: UndoAction | None = None,
        url: str = "",
    ) -> None:
        """Show `messages` on the next page, with a button that calls `undo` if it is given."""
        undo_id = secrets.token_hex(8) if undo else ""
        if undo:
            self.undo_actions[undo_id] = undo
        if messages:
            sentences = [format_sentence(message, self.workspace) for message in messages]
            self._notices.append(Notice(level, sentences, undo_id, url))

    def pop_notices(self) -> list[Notice]:
        return [self._notices.popleft() for _ in range(len(self._notices))]

    def start_job(self, title: Message, run: Callable[[Reporter], JobOutcome]) -> Response:
        """Call `run` in the background, and return the response to the form that asked for it.

        Its warnings and errors become notices. If the form's page is still open at the end, the
        browser goes to the outcome's `url`.
        """

        def run_and_report(job: BackgroundJob) -> None:
            try:
                outcome = run(job)
            except JobCancelledError:
                self.add_notice(Message("app.job_cancelled", title=title))
                return
            except GraderError as error:
                self.add_notice(*error.messages, level="error")
            except Exception:
                logging.exception("Job %s failed", title.code)
                self.add_notice(Message("app.internal_error"), level="error")
            else:
                self.job_urls[job.id] = outcome.url
                self.add_notice(outcome.message, url=outcome.url)
            self.add_notice(*job.warnings, level="warning")

        job = BackgroundJob(title, run_and_report)
        self.jobs[job.id] = job
        return JSONResponse({"job": job.id})

    def shut_down(self) -> None:
        """Close the classroom, cancel the running jobs, and wait for their rollback."""
        self.classroom_listener.stop()
        for job in self.jobs.values():
            job.cancel()
            job.wait()


class _NoticeReporter(Reporter):
    def __init__(self, context: TeacherContext) -> None:
        self._context = context

    def warn(self, message: Message) -> None:
        self._context.add_notice(message, level="warning")


def accepts_html(request: Request) -> bool:
    """Return whether `request` is a navigation, as opposed to a script's request."""
    return "text/html" in request.headers.get("accept", "")


def redirect_to(request: Request, url: str = "") -> Response:
    """Return the response to a form that succeeded: go to `url`, or else refresh the page."""
    if accepts_html(request):
        return RedirectResponse(url or request.headers.get("referer", "/teacher"), 303)
    return JSONResponse({"location": url})
