"""Compilation of Typst sources, with errors located in the teacher's templates."""

import re
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path
from tempfile import TemporaryDirectory

import typst

from grader.documents.formats.fonts import load_fonts, replace_missing_glyphs, select_fonts
from grader.documents.formats.typst_math import convert_to_typst_math
from grader.documents.renderer import Dialect, Renderer
from grader.errors import InputError
from grader.messages import SourceLocation
from grader.text.nodes import Picture

_CACHE_GENERATION_COUNT = 11
_THREAD_COUNT = 4
_PNG_PIXELS_PER_INCH = 150
_PAGE_PIXELS_PER_INCH = 120
_PUNCTUATION = re.compile(r"[!-+\--/:-@\[-`{-~]")


def _escape_text(text: str) -> str:
    """Escape `text` with code points, which mean the same in markup and in a string literal."""
    return _PUNCTUATION.sub(lambda match: f"\\u{{{ord(match[0]):x}}}", text)


TYPST = Dialect("typst", _escape_text, {"math": convert_to_typst_math})


def compile_pdf(
    source: str, overrides: Mapping[str, str], pictures: Iterable[Picture] = ()
) -> bytes:
    """Return the PDF of `source`, which can read no file other than `pictures`.

    An error is located in `overrides`, the sources of the teacher's templates by path.
    """
    with _create_root(pictures) as root:
        try:
            pdf = _create_compiler(source, root).compile(format="pdf", pdf_tags=False)
        except typst.TypstError as error:
            location = _locate_diagnostic(error.diagnostic, overrides)
            code = "documents.pdf_template_failed" if location else "documents.pdf_failed"
            raise InputError(code, location, reason=error.message) from error
    assert isinstance(pdf, bytes)
    return pdf


def compile_pdfs(sources: Iterable[str], renderer: Renderer) -> Iterator[bytes]:
    """Yield the PDF of each of `sources`, which `renderer` produces while Typst runs in threads."""
    pending: deque[Future[bytes]] = deque()
    with ThreadPoolExecutor(_THREAD_COUNT) as executor:
        for source in sources:
            pictures = renderer.find_pictures(source)
            pending.append(executor.submit(compile_pdf, source, renderer.overrides, pictures))
            if len(pending) > _THREAD_COUNT:
                yield pending.popleft().result()
        for future in pending:
            yield future.result()


def compile_png(source: str, pictures: Iterable[Picture] = ()) -> bytes:
    """Return the PNG image of a one-page `source`."""
    with _create_root(pictures) as root:
        png = _create_compiler(source, root).compile(format="png", ppi=_PNG_PIXELS_PER_INCH)
    assert isinstance(png, bytes)
    return png


def compile_page_pngs(source: str, pictures: Iterable[Picture]) -> list[bytes]:
    """Return a PNG image of each page of `source`, for display on a screen."""
    with _create_root(pictures) as root:
        try:
            pngs = _create_compiler(source, root).compile(format="png", ppi=_PAGE_PIXELS_PER_INCH)
        except typst.TypstError as error:
            raise InputError("documents.pdf_failed", reason=error.message) from error
    assert pngs is not None
    return [pngs] if isinstance(pngs, bytes) else pngs


def clear_layout_cache() -> None:
    """Free the layouts of Typst's last ten documents, which only further compilations evict."""
    for _ in range(_CACHE_GENERATION_COUNT):
        typst.Compiler(b"", font_paths=load_fonts(system=False)).compile(format="pdf")


@contextmanager
def _create_root(pictures: Iterable[Picture]) -> Iterator[str]:
    """Yield a temporary directory that holds only `pictures`."""
    with TemporaryDirectory() as root:
        for picture in pictures:
            Path(root, picture.name).write_bytes(picture.data)
        yield root


def _create_compiler(source: str, root: str) -> typst.Compiler:
    printable_source = replace_missing_glyphs(source).encode()
    return typst.Compiler(printable_source, root=root, font_paths=select_fonts(source))


def _locate_diagnostic(diagnostic: str, overrides: Mapping[str, str]) -> SourceLocation | None:
    """Return the line of `overrides` most similar to the line that `diagnostic` quotes, or None."""
    locations = {
        line.strip(): SourceLocation(path, line_number)
        # The main thread may load another override meanwhile.
        for path, source in list(overrides.items())
        for line_number, line in enumerate(source.splitlines(), 1)
    }
    quotation = re.search(r"^ *\d+ │(.*)", diagnostic, re.MULTILINE)
    matches = get_close_matches(quotation[1].strip() if quotation else "", locations, n=1, cutoff=0)
    return locations[matches[0]] if matches else None
