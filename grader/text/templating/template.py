"""A teacher's text: Markdown and math with `<< placeholders >>` and `<% blocks %>`."""

import re
from collections.abc import Mapping

from grader.errors import InputError, LimitExceededError
from grader.maths.formatting.numbers import Language
from grader.maths.numeric.values import Value
from grader.messages import Message, SourceLocation
from grader.text.nodes import RichText
from grader.text.templating.substitution import render_markdown
from grader.text.typography import require_printable

MAX_SOURCE_LENGTH = 20_000
_TAG_START = re.compile("<[<%#]")
_MARKDOWN_IMAGE = re.compile(
    r"!\[(?P<alt>[^][\n]*)\]"
    r"\((?P<path>[^()\n]+?\.(?:png|jpe?g|gif|svg|webp|bmp|pdf))(?: [^()\n]*)?\)",
    re.IGNORECASE,
)


class Template:
    """A parsed text that starts at `location`. `names` are the values that it needs.

    Jinja is slow to import, so it is imported only for a text that has a tag.
    """

    __slots__ = ("_tree", "location", "names", "source")

    def __init__(self, source: str, location: SourceLocation) -> None:
        self.source, self.location = source, location
        self.names: frozenset[str] = frozenset()
        self._tree = None
        if len(source) > MAX_SOURCE_LENGTH:
            raise LimitExceededError(
                "placeholder.source_too_long", location, limit=MAX_SOURCE_LENGTH
            )
        if image := _MARKDOWN_IMAGE.search(source):
            raise _make_markdown_image_error(image, location)
        try:
            if _TAG_START.search(require_printable(source)):
                from grader.text.templating.analysis import iter_free_names
                from grader.text.templating.parser import parse_template

                self._tree = parse_template(source, location)
                self.names = frozenset(iter_free_names(self._tree, set(), location))
        except RecursionError:
            raise LimitExceededError("placeholder.too_deep", location) from None
        except InputError as error:
            raise error.with_location(location) from None

    def __repr__(self) -> str:
        return f"Template({self.source!r}, {self.location!r})"

    def render(self, values: Mapping[str, Value], language: Language) -> RichText:
        """Return the text filled with `values`, which has an entry for each of `names`."""
        try:
            if self._tree is None:
                return render_markdown(self.source, (), language)
            from grader.text.templating.interpreter import expand_template

            markdown, slot_values = expand_template(self._tree, values, language, self.location)
            return render_markdown(markdown, slot_values, language)
        except RecursionError:
            raise LimitExceededError("placeholder.too_deep", self.location) from None
        except InputError as error:
            raise error.with_location(self.location) from None


def _make_markdown_image_error(image: re.Match[str], location: SourceLocation) -> InputError:
    line = location.line and location.line + image.string.count("\n", 0, image.start())
    return InputError(
        "figure.markdown_image",
        SourceLocation(location.file, line),
        path=image["path"],
        alt=image["alt"].replace("'", "''") or Message("figure.default_alt"),
    )
