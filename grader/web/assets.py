"""The templates and scripts of the web pages."""

from functools import cache

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from grader.documents.formats.html import HTML
from grader.documents.renderer import Renderer
from grader.documents.view_models import Cover
from grader.paths import TEMPLATES

_WEB_TEMPLATES = TEMPLATES / "web"


def create_renderer(cover: Cover) -> Renderer:
    """Return an HTML renderer that also finds the templates of the web pages."""
    return Renderer(HTML, cover, _WEB_TEMPLATES)


@cache
def _load_scripts() -> dict[str, bytes]:
    files = [*_WEB_TEMPLATES.glob("*.js"), *(TEMPLATES / "html").glob("*.js")]
    return {file.name: file.read_bytes() for file in files}


async def _serve_scripts(request: Request) -> Response:
    """Concatenate the scripts whose names are joined by "+", so that a page gets all or none."""
    scripts, names = _load_scripts(), dict.fromkeys(request.path_params["names"].split("+"))
    if not names.keys() <= scripts.keys():
        raise HTTPException(404)
    return Response(b"".join(scripts[name] for name in names), media_type="text/javascript")


SCRIPTS_ROUTE = Route("/scripts/{names}", _serve_scripts)
