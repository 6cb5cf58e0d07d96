"""Rendering of page templates: lookup, escaping, the sandbox and error reporting."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from pathlib import Path
from traceback import walk_tb
from typing import Any
from zlib import crc32

import jinja2
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from msgspec import Struct

from grader.documents.template_functions import FILTERS, TESTS, Markup
from grader.documents.view_models import Cover
from grader.errors import GraderError, InputError
from grader.filesystem import decode_text, read_bytes
from grader.messages import SourceLocation
from grader.paths import TEMPLATES
from grader.text.nodes import Picture
from grader.text.phrases import format_phrase

_MAX_TEMPLATE_BYTES = 10**6
_CONTROL_CHARACTER = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


class Dialect(Struct, frozen=True):
    """A markup language, and what its templates need besides the common filters and tests.

    The functions of `filters` must be pure and return markup. If `picture_anchor` is set, the
    `pictures` template is inserted before its last occurrence in a page that shows pictures.
    """

    template_subdirectory: str
    escape: Callable[[str], str]
    filters: Mapping[str, Callable[..., str]]
    tests: Mapping[str, Callable[[Any], bool]] = {}
    picture_anchor: str = ""


class _Environment(jinja2.Environment):
    """An environment whose macros return `Markup`, so that their output is not escaped twice."""

    @staticmethod
    def concat(fragments: Iterable[str]) -> Markup:
        return Markup("".join(fragments))


class _DirectCallContext(Context):
    """Calls a function without testing whether it takes the context, since none of ours does."""

    def call(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        # Jinja adds these arguments for the functions that take the context.
        kwargs.pop("_block_vars", None)
        kwargs.pop("_loop_vars", None)
        return function(*args, **kwargs)


class _TrustedEnvironment(_Environment):
    """The environment for the built-in templates."""

    context_class = _DirectCallContext


class _SandboxedEnvironment(_Environment, ImmutableSandboxedEnvironment):
    """The environment for the teacher's templates. It is about half as fast."""


class Renderer:
    """Renders the templates of one dialect for one sheet.

    A file in `template_directory` overrides the built-in template of the same name. `overrides`
    maps the path of each such file that has been loaded to its source.
    """

    def __init__(self, dialect: Dialect, cover: Cover, template_directory: Path | None) -> None:
        self.overrides: dict[str, str] = {}
        self._cover, self._dialect = cover, dialect
        self._pictures: dict[str, Picture] = {}
        directories = (
            root / dialect.template_subdirectory for root in (template_directory, TEMPLATES) if root
        )
        self._search_path = [directory for directory in directories if directory.is_dir()]
        is_built_in = self._search_path[0].resolve().is_relative_to(TEMPLATES.resolve())
        self._environment = _create_environment(dialect, self._load_template, is_built_in)
        self._environment.globals.update(cover=cover, say=lru_cache(1024)(self._format_phrase))
        self._environment.globals["say_around"] = self._split_phrase
        self._environment.filters["attached"] = self._attach_picture

    def render(self, template_name: str, /, **variables: object) -> str:
        """Return the page that `template_name` gives for `variables`."""
        page = self._render_template(template_name, variables)
        if (anchor := self._dialect.picture_anchor) and (pictures := self.find_pictures(page)):
            head, anchor, tail = page.rpartition(anchor)
            pictures_template = "pictures" + Path(template_name).suffix
            definitions = self._render_template(pictures_template, {"pictures": pictures})
            return head + definitions + anchor + tail
        return page

    def find_pictures(self, page: str) -> tuple[Picture, ...]:
        """Return the pictures that `page`, a result of `render`, refers to."""
        return tuple(picture for picture in self._pictures.values() if picture.name in page)

    def _render_template(self, name: str, variables: Mapping[str, object]) -> str:
        try:
            return self._environment.get_template(name).render(variables) + "\n"
        except GraderError:
            raise
        except jinja2.TemplateSyntaxError as error:
            location = SourceLocation(error.filename or name, error.lineno)
            reason = str(error.message).rstrip(".")
            raise InputError("documents.template_syntax_error", location, reason=reason) from error
        except Exception as error:
            if not self.overrides:
                raise
            location = self._locate_error(error)
            if isinstance(error, jinja2.TemplateNotFound):
                raise InputError(
                    "documents.template_not_found", location, name=str(error)
                ) from error
            raise InputError("documents.template_failed", location, reason=str(error)) from error

    def _locate_error(self, error: Exception) -> SourceLocation:
        """Return the innermost line of an override in the traceback, or else the last override."""
        locations = [
            SourceLocation(frame.f_code.co_filename, line)
            for frame, line in walk_tb(error.__traceback__)
            if frame.f_code.co_filename in self.overrides
        ]
        return locations[-1] if locations else SourceLocation(list(self.overrides)[-1])

    def _load_template(self, name: str) -> tuple[str, str, None] | None:
        for directory in self._search_path:
            path = directory / Path(name).name
            if path.is_file():
                data = read_bytes(path, _MAX_TEMPLATE_BYTES)
                source = decode_text(data, SourceLocation(str(path)))
                if directory != self._search_path[-1]:
                    self.overrides[str(path)] = source
                return source, str(path), None
        return None

    def _attach_picture(self, picture: Picture) -> Markup:
        self._pictures[picture.name] = picture
        return Markup(picture.name)

    def _format_phrase(self, name: str, **values: Any) -> str:
        key = name if "." in name else f"pages.{name}"
        return format_phrase(self._cover.language, key, **values)

    def _split_phrase(self, name: str, parameter: str) -> list[str]:
        """Return the texts before and after `parameter` in the phrase `name`."""
        before, _, after = self._format_phrase(name, **{parameter: "\0"}).partition("\0")
        return [before, after]


def _create_environment(
    dialect: Dialect, load_template: Callable[[str], tuple[str, str, None] | None], is_trusted: bool
) -> jinja2.Environment:
    """Return an environment that escapes for `dialect`, sandboxed unless `is_trusted`."""

    @lru_cache(4096)
    def escape_text(text: str) -> str:
        return dialect.escape(_CONTROL_CHARACTER.sub(" ", text))

    @jinja2.pass_context
    def escape_value(_: Context, value: object) -> str:
        return value if isinstance(value, Markup) else escape_text(str(value))

    environment = (_TrustedEnvironment if is_trusted else _SandboxedEnvironment)(
        *("<%", "%>", "<<", ">>", "<#", "#>"),
        loader=jinja2.FunctionLoader(load_template),
        undefined=jinja2.StrictUndefined,
        bytecode_cache=_create_bytecode_cache() if is_trusted else None,
        # With this and `pass_context`, no escaped constant is folded into the cached bytecode.
        optimized=False,
        # A renderer lasts for one job, so a template need not be read again.
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=escape_value,
    )
    environment.filters.update(FILTERS)
    environment.filters.update(
        {name: _make_markup_filter(function) for name, function in dialect.filters.items()}
    )
    environment.tests.update({**TESTS, **dialect.tests})
    return environment


def _create_bytecode_cache() -> jinja2.BytecodeCache:
    """Return a cache keyed by Jinja's version and this file, whose changes Jinja cannot detect."""
    revision = crc32(jinja2.__version__.encode() + Path(__file__).read_bytes())
    return jinja2.FileSystemBytecodeCache(pattern=f"grader-{revision}-%s.cache")


def _make_markup_filter(function: Callable[..., str]) -> Callable[..., Markup]:
    return lru_cache(4096)(lambda *args, **kwargs: Markup(function(*args, **kwargs)))
