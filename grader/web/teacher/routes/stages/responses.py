"""The response that serves a file of an assessment."""

from urllib.parse import quote

from starlette.responses import Response

from grader.web.context import ServerContext


def make_file_response(
    assessment: ServerContext, file_name: str, data: bytes, *, is_download: bool = False
) -> Response:
    """Return `data` named after `assessment` and `file_name`. The browser displays a PDF, unless
    `is_download` is set, and saves any other file."""
    is_pdf = file_name.endswith(".pdf")
    name = quote(f"{assessment.worker.assessment_directory.name} - {file_name}", errors="replace")
    disposition = "inline" if is_pdf and not is_download else "attachment"
    return Response(
        data,
        headers={"Content-Disposition": f"{disposition}; filename*=UTF-8''{name}"},
        media_type="application/pdf" if is_pdf else "application/octet-stream",
    )
