"""Rendering the pages and the error responses of `grader serve`."""

from collections.abc import Callable

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response

from grader.catalogue import format_page_message
from grader.documents.renderer import Renderer
from grader.documents.view_builder import make_cover
from grader.messages import Message
from grader.services.online.errors import RejectionReason, RequestRejectedError
from grader.spec.sheet import Sheet
from grader.text.phrases import format_phrase
from grader.web.assets import create_renderer

_STATUS_CODES: dict[RejectionReason, int] = {
    "bad_request": 400,
    "unknown_link": 404,
    "no_practice_yet": 409,
    "too_long": 413,
    "too_fast": 429,
    "busy": 503,
}
_HTTP_REASONS: dict[int, RejectionReason] = {404: "unknown_link", 413: "too_long"}


class PageRenderer:
    """Renders templates in the language of the current sheet, which a rebuild may replace."""

    def __init__(self, get_sheet: Callable[[], Sheet]) -> None:
        self._get_sheet = get_sheet
        self._cached: tuple[Sheet, Renderer] | None = None

    def render_fragment(self, name: str, /, **values: object) -> str:
        """Return the markup of the template `name`, given without its suffix."""
        sheet = self._get_sheet()
        if self._cached is None or self._cached[0] is not sheet:
            self._cached = sheet, create_renderer(make_cover(sheet))
        return self._cached[1].render(f"{name}.html", **values)

    def render_page(self, name: str, status_code: int = 200, /, **values: object) -> HTMLResponse:
        return HTMLResponse(self.render_fragment(name, **values), status_code)

    def format_phrase(self, name: str, /, **values: object) -> str:
        """Return the phrase `name` of templates/phrases/*/online.yaml."""
        return format_phrase(self._get_sheet().language, f"online.{name}", **values)

    async def handle_public_error(self, request: Request, error: Exception) -> Response:
        """Respond with a fixed phrase, since the details of `error` may name other students."""
        reason = _get_rejection_reason(error)
        return self._render_error(request, self.format_phrase(reason), _STATUS_CODES[reason])

    def _render_error(self, request: Request, text: str, status_code: int) -> Response:
        if "text/html" in request.headers.get("accept", ""):
            return self.render_page("notice", status_code, notice=text)
        return JSONResponse({"message": text}, status_code)


def format_notice(message: Message) -> str:
    """Return `message` as a sentence in the teacher's language."""
    text = format_page_message(message)
    return text if text.endswith((".", "?")) else f"{text}."


def _get_rejection_reason(error: Exception) -> RejectionReason:
    if isinstance(error, RequestRejectedError):
        return error.reason
    if isinstance(error, HTTPException):
        return _HTTP_REASONS.get(error.status_code, "bad_request")
    return "bad_request" if isinstance(error, ValueError) else "busy"
