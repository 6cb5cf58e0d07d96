"""Rendering of `templates/lms/`, and the formatting that all platforms share."""

import re
from collections.abc import Callable, Iterable, Mapping
from decimal import Context
from hashlib import sha256
from html import escape
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from grader.documents.renderer import Dialect, Renderer
from grader.documents.template_functions import make_instance_test
from grader.documents.view_models import Cover
from grader.kinds.base.export_rules import ChoiceGap, NumberGap, WordGap
from grader.maths.formatting.numbers import Language
from grader.maths.numeric.rational import Rational, get_integer_ratio
from grader.text.nodes import Diagram, Image, Plot
from grader.text.phrases import format_phrase

# Platforms store numbers as doubles.
_DECIMAL_CONTEXT = Context(prec=16)
_INVALID_XML_CHARACTER = re.compile("[\ufffe\uffff]")
_GAP_TESTS = {
    "ChoiceGap": make_instance_test(ChoiceGap),
    "NumberGap": make_instance_test(NumberGap),
    "WordGap": make_instance_test(WordGap),
}


def format_number(value: Rational | int) -> str:
    """Return `value` to 16 significant digits, with a decimal point and no exponent."""
    decimal = _DECIMAL_CONTEXT.divide(*get_integer_ratio(Rational(value)))
    return f"{decimal.normalize(_DECIMAL_CONTEXT):f}"


def escape_xml(text: str) -> str:
    """Escape `text`, except apostrophes: their entity has a #, where Moodle splits an option."""
    return escape(_INVALID_XML_CHARACTER.sub(" ", text), quote=False).replace('"', "&quot;")


def format_mathjax(latex: str, display: bool = False) -> str:
    """Return `latex` between MathJax's delimiters, escaped for XML."""
    return escape_xml(rf"\[{latex}\]" if display else rf"\({latex}\)")


def write_zip(files: Iterable[tuple[str, str | bytes]]) -> bytes:
    """Return a reproducible archive of `files`, which are (path, content) pairs."""
    output = BytesIO()
    with ZipFile(output, "w") as archive:
        for path, content in files:
            archive.writestr(ZipInfo(path), content, ZIP_DEFLATED, compresslevel=1)
    return output.getvalue()


class LmsRenderer:
    """Renders `templates/lms/` for one platform, and collects its `images` by file name.

    `filters` are the platform's own, and must include `math`.
    """

    def __init__(
        self,
        cover: Cover,
        image_url_prefix: str,
        filters: Mapping[str, Callable[..., str]],
        escape_text: Callable[[str], str] = escape_xml,
    ) -> None:
        self.images: dict[str, bytes] = {}
        self._cover, self._image_url_prefix = cover, image_url_prefix

        def format_escaped_phrase(key: str, language: Language, **values: object) -> str:
            return escape_text(format_phrase(language, key, **values))

        common_filters: dict[str, Callable[..., str]] = {
            "image_url": self._add_image,
            "number": format_number,
            "phrase": format_escaped_phrase,
        }
        dialect = Dialect("lms", escape_text, {**common_filters, **filters}, _GAP_TESTS)
        self._renderer = Renderer(dialect, cover, None)

    def render(self, template_name: str, /, **variables: object) -> str:
        return self._renderer.render(template_name, **variables).strip()

    def find_image_names(self, markup: str) -> list[str]:
        """Return the file names of the images that `markup` refers to, without duplicates."""
        pattern = re.escape(self._image_url_prefix) + r"(image-\w+\.\w+)"
        return list(dict.fromkeys(re.findall(pattern, markup)))

    def _add_image(self, figure: Image | Plot | Diagram) -> str:
        """Add the file of `figure` to `images`, and return its URL."""
        if isinstance(figure, Image):
            name, data = figure.picture.name, figure.picture.data
        else:
            from grader.documents.formats.pdf import render_plot_png  # Loads Typst.

            data = render_plot_png(figure, self._cover)
            name = f"image-{sha256(data).hexdigest()[:16]}.png"
        self.images[name] = data
        return self._image_url_prefix + name
