"""Rendering the templates of `templates/app`, in the teacher's language."""

import os
from datetime import datetime
from functools import cache
from urllib.parse import urlencode

import jinja2
from markupsafe import Markup

from grader.catalogue import format_message, get_teacher_language
from grader.documents.renderer import Renderer
from grader.documents.view_models import Cover
from grader.maths.formatting.numbers import Language, format_trimmed_decimal
from grader.maths.numeric.rational import Rational
from grader.messages import Message
from grader.paths import TEMPLATES
from grader.services.workspace.paths import Workspace
from grader.text.nodes import RichText
from grader.web.assets import create_renderer
from grader.web.rendering import format_notice

APP_TEMPLATES = TEMPLATES / "app"


def translate(code: str, /, **parameters: object) -> str:
    """Return the text of the catalogue entry `code`."""
    return format_message(Message(code, **parameters))


def format_sentence(message: Message, workspace: Workspace) -> str:
    """Return `message` as a sentence, with paths relative to `workspace`."""
    return format_notice(message).replace(f"{workspace.root}{os.sep}", "")


def format_number(number: Rational, decimal_places: int = 2) -> str:
    return format_trimmed_decimal(number, decimal_places, get_teacher_language(), "typed")


def format_time(timestamp: datetime | str, style: str = "date_and_time") -> str:
    """Return `timestamp`, which may be in ISO 8601, as the local `date` or `date_and_time`."""
    parsed = datetime.fromisoformat(timestamp) if isinstance(timestamp, str) else timestamp
    return translate(f"app.{style}", at=parsed.astimezone())


def make_url(page: str, /, **query: object) -> str:
    """Return the address `/teacher/PAGE?QUERY`."""
    return f"/teacher/{page}?{urlencode(query, safe='/')}" if query else f"/teacher/{page}"


def render_template(name: str, /, **values: object) -> Markup:
    """Return the markup of `templates/app/NAME.html`."""
    return Markup(_create_environment().get_template(f"{name}.html").render(values))


def render_paper(name: str, language: Language, /, **values: object) -> Markup:
    """Return `templates/web/html/NAME.html`, which may use the worksheet's macros, for a sheet in
    `language`. The markup belongs inside an element of the class `paper`."""
    return Markup(_create_paper_renderer(language).render(f"{name}.html", **values))


def _render_rich_text(text: RichText, language: Language | None = None) -> Markup:
    return render_paper("rich_text", language or get_teacher_language(), text=text)


@cache
def _create_paper_renderer(language: Language) -> Renderer:
    return create_renderer(Cover((), language, ()))


@cache
def _create_environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        *("<%", "%>", "<<", ">>", "<#", "#>"),
        loader=jinja2.FileSystemLoader(APP_TEMPLATES),
        autoescape=True,
        auto_reload=False,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(
        translate=translate,
        make_url=make_url,
        render_paper=render_paper,
        get_teacher_language=get_teacher_language,
    )
    environment.filters.update(
        message=format_message, number=format_number, time=format_time, rich=_render_rich_text
    )
    return environment
