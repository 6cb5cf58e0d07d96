"""The requests that every page makes: assets, the status poll, cancellation and undo."""

from functools import cache

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from grader.errors import InputError
from grader.messages import Message
from grader.paths import TEMPLATES
from grader.web.teacher.context import TeacherContext, redirect_to
from grader.web.teacher.pages import APP_TEMPLATES, render_template


def create_routes(context: TeacherContext) -> list[Route]:
    async def report_status(request: Request) -> Response:
        """Return the running jobs, the finished ones' URLs and the watched files' revision."""
        names = map(str, (await request.json())["names"])
        running_jobs = [job for job in context.jobs.values() if job.is_running]
        finished_ids = context.jobs.keys() - {job.id for job in running_jobs}
        status = {
            "jobs": render_template("jobs", jobs=running_jobs),
            "finished": {job_id: context.job_urls.get(job_id, "") for job_id in finished_ids},
            "revision": context.compute_watch_revision(names),
        }
        return JSONResponse(status)

    async def cancel_job(request: Request) -> Response:
        if job := context.jobs.get(request.path_params["id"]):
            job.cancel()
        return redirect_to(request)

    async def undo_action(request: Request) -> Response:
        undo_id = request.path_params["id"]
        if (undo := context.undo_actions.pop(undo_id, None)) is None:
            raise InputError("app.cannot_undo")
        try:
            await undo()
        except InputError:
            context.undo_actions[undo_id] = undo  # The teacher may remove the cause and retry.
            raise
        context.add_notice(Message("app.undone"))
        return redirect_to(request)

    return [
        Route("/teacher/app.css", _serve_stylesheet),
        Route("/teacher/scripts/{name}", _serve_script),
        Route("/teacher/poll", report_status, methods=["POST"]),
        Route("/teacher/jobs/{id}/cancel", cancel_job, methods=["POST"]),
        Route("/teacher/undo/{id}", undo_action, methods=["POST"]),
    ]


@cache
def load_stylesheet() -> str:
    """Return the worksheet's styles, confined to `.paper`, then those of `templates/app/styles`."""
    paper_styles = (TEMPLATES / "html/style.css").read_text("utf-8")
    paths = sorted((APP_TEMPLATES / "styles").glob("*.css"), key=lambda p: (p.stem != "base", p))
    return "\n".join([f".paper {{\n{paper_styles}}}", *(p.read_text("utf-8") for p in paths)])


async def _serve_stylesheet(request: Request) -> Response:
    return Response(load_stylesheet(), media_type="text/css")


async def _serve_script(request: Request) -> Response:
    paths = {path.name: path for path in (APP_TEMPLATES / "scripts").glob("*.js")}
    paths["fields.js"] = TEMPLATES / "html/fields.js"
    if (path := paths.get(request.path_params["name"])) is None:
        raise HTTPException(404)
    return Response(path.read_bytes(), media_type="text/javascript")
