"""The LaTeX format: sources that stock pdflatex compiles in one pass."""

from collections.abc import Iterator

from grader.documents.formats.glyphs import describe_missing_glyphs, identify_unprintable_names
from grader.documents.formats.job import OutputFile, RenderJob
from grader.documents.formats.latex_text import (
    escape_latex_math,
    escape_latex_text,
    find_undefined_characters,
)
from grader.documents.key_summary import summarize_keys
from grader.documents.renderer import Dialect, Renderer
from grader.messages import Message

LATEX = Dialect("latex", escape_latex_text, {"math": escape_latex_math})


def render_latex_files(job: RenderJob) -> Iterator[OutputFile]:
    """Yield the source of the worksheets and that of the key, each followed by its pictures."""
    renderer = Renderer(LATEX, job.cover, job.template_directory)

    def iter_files(directory: str, name: str, source: str) -> Iterator[OutputFile]:
        yield OutputFile(f"{directory}/{name}", source.encode())
        for picture in renderer.find_pictures(source):
            yield OutputFile(f"{directory}/{picture.name}", picture.data)

    worksheets = identify_unprintable_names(job.worksheets, _find_missing_glyphs)
    worksheet_source = renderer.render("worksheets.tex", papers=worksheets)
    yield from iter_files("students", "worksheets.tex", worksheet_source)
    job.advance(len(worksheets))

    keys = identify_unprintable_names(job.get_keys(), _find_missing_glyphs)
    key_source = renderer.render("key.tex", summary=summarize_keys(keys), papers=keys)
    job.advance(len(keys))
    missing = find_undefined_characters(worksheet_source) | find_undefined_characters(key_source)
    if missing:
        characters = describe_missing_glyphs(missing, job.worksheets)
        job.warn(Message("documents.latex_missing_glyphs", characters=characters))
    yield from iter_files("teacher", "key.tex", key_source)


def _find_missing_glyphs(text: str) -> set[str]:
    return find_undefined_characters(escape_latex_text(text))
