"""The HTML format: self-contained pages with MathML."""

import re
from collections.abc import Iterator
from functools import lru_cache
from html import escape

from grader.documents.formats.job import OutputFile, RenderJob
from grader.documents.key_summary import summarize_keys
from grader.documents.renderer import Dialect, Renderer
from grader.text.latex_math import convert_to_mathml

_OVER_TAG = re.compile("(</?mover[^>]*>)")
_OVERLINE = '<mo stretchy="true">\u0332</mo>'
_BORDERED_ROW = '<mrow style="border-top:0.06em solid;padding-top:0.12em">'


def _format_css_string(text: str) -> str:
    return '"' + "".join(c if c.isalnum() else f"\\{ord(c):x} " for c in text) + '"'


@lru_cache(maxsize=8192)
def _redraw_accents(markup: str) -> str:
    """Draw each overline of `markup` as a border, and centre the arrow of each vector.

    Browsers drop the combining overline in a scaled figure, which turns an event into its opposite.
    """
    pieces, open_indexes = _OVER_TAG.split(markup), []
    for index, piece in enumerate(pieces):
        if piece.startswith("<mover"):
            open_indexes.append(index)
        elif piece == "</mover>":
            open_index = open_indexes.pop()
            if pieces[index - 1].endswith(_OVERLINE):
                pieces[index - 1] = pieces[index - 1].removesuffix(_OVERLINE)
                pieces[open_index], pieces[index] = _BORDERED_ROW, "</mrow>"
    return "".join(pieces).replace(">\u20d7</mo>", ' mathsize="70%">→</mo>')


def _format_math(latex: str, display: bool = False) -> str:
    # Browsers treat <mtext> as a space, and then drop the spacing of an adjacent operator.
    markup = _redraw_accents(convert_to_mathml(latex, display))
    return markup.replace("<mtext", '<mi mathvariant="normal"').replace("</mtext>", "</mi>")


HTML = Dialect(
    "html",
    escape,
    {"math": _format_math, "css_string": _format_css_string},
    picture_anchor="</body>",
)


def render_html_files(job: RenderJob) -> Iterator[OutputFile]:
    """Yield one page for each worksheet, then one page with all the keys."""
    renderer = Renderer(HTML, job.cover, job.template_directory)
    for paper in job.worksheets:
        page = renderer.render("worksheet.html", paper=paper)
        yield OutputFile(f"students/{paper.stem}.html", page.encode())
        job.advance(1)
    keys = job.get_keys()
    page = renderer.render("key.html", summary=summarize_keys(keys), papers=keys)
    job.advance(len(keys))
    yield OutputFile("teacher/key.html", page.encode())
