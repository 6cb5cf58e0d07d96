"""The output formats, by the names that the teacher gives them."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from grader.documents.formats.job import OutputFile, RenderJob
from grader.errors import InputError, find_closest_match
from grader.messages import SourceLocation

FORMATS = ("pdf", "html", "tex")


def validate_output_options(formats: Sequence[str], template_directory: Path | None) -> None:
    """Raise InputError if a format is unknown or `template_directory` is not a directory."""
    for name in formats:
        if name not in FORMATS:
            suggestion = find_closest_match(name, FORMATS)
            raise InputError(
                "documents.unknown_format", name=name, formats=FORMATS, suggestion=suggestion
            )
    if template_directory is not None and not template_directory.is_dir():
        location = SourceLocation(str(template_directory))
        raise InputError("documents.template_directory_not_found", location)


def render_formats(formats: Sequence[str], job: RenderJob) -> Iterator[OutputFile]:
    """Yield the worksheets and keys of `job` in each of `formats`."""
    validate_output_options(formats, job.template_directory)
    for name in formats:
        # Each import is deferred, so that only a PDF build loads Typst.
        match name:
            case "pdf":
                from grader.documents.formats.pdf import render_pdf_files

                yield from render_pdf_files(job)
            case "html":
                from grader.documents.formats.html import render_html_files

                yield from render_html_files(job)
            case "tex":
                from grader.documents.formats.latex import render_latex_files

                yield from render_latex_files(job)
