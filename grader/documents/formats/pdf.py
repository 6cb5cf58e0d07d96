"""The PDF format, typeset by Typst, which needs no TeX and includes its fonts."""

from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from grader.documents.formats.fonts import find_missing_glyphs
from grader.documents.formats.glyphs import describe_missing_glyphs, identify_unprintable_names
from grader.documents.formats.job import OffsetLayout, OutputFile, RenderJob
from grader.documents.formats.pdf_scan_markers import ScannablePdf, add_scan_markers
from grader.documents.formats.pdfium_lock import PDFIUM_LOCK
from grader.documents.formats.typst_compiler import (
    TYPST,
    clear_layout_cache,
    compile_page_pngs,
    compile_pdf,
    compile_pdfs,
    compile_png,
)
from grader.documents.key_summary import summarize_keys
from grader.documents.renderer import Renderer
from grader.documents.view_models import Cover, Paper
from grader.messages import Message
from grader.text.nodes import Diagram, Plot

_Item = TypeVar("_Item")

# Typst holds a whole document in memory, so a large class is compiled in batches.
_QUESTIONS_PER_BATCH = 800
# A paper of the key uses about as much memory as this many rows of its summary.
_SUMMARY_ROWS_PER_PAPER = 8


class _Batch(NamedTuple):
    """The Typst source of consecutive worksheets, or of a part of the key."""

    source: str
    paper_count: int
    is_key: bool


def render_pdf_files(job: RenderJob) -> Iterator[OutputFile]:
    """Yield the PDF of all the worksheets, then that of the key."""
    renderer = Renderer(TYPST, job.cover, job.template_directory)
    worksheet_pdfs: list[ScannablePdf] = []
    key_pdfs: list[bytes] = []
    missing_glyphs: set[str] = set()
    pending: deque[tuple[_Batch, Future[bytes]]] = deque()

    def collect_oldest_batch() -> None:
        batch, future = pending.popleft()
        pdf = future.result()
        if batch.is_key:
            key_pdfs.append(pdf)
        else:
            worksheet_pdfs.append(add_scan_markers(pdf, check_space=bool(renderer.overrides)))
        job.advance(batch.paper_count)

    # While Typst compiles a batch, this thread renders the next and post-processes the previous.
    with ThreadPoolExecutor(1) as executor:
        for index, batch in enumerate(_iter_batches(renderer, job)):
            missing_glyphs |= find_missing_glyphs(batch.source)
            if index > 1:
                executor.submit(clear_layout_cache)
            pictures = renderer.find_pictures(batch.source)
            future = executor.submit(compile_pdf, batch.source, renderer.overrides, pictures)
            pending.append((batch, future))
            if len(pending) > 1:
                collect_oldest_batch()
        yield _merge_worksheets(worksheet_pdfs)
        worksheet_pdfs.clear()
        collect_oldest_batch()
    if missing_glyphs:
        characters = describe_missing_glyphs(missing_glyphs, job.worksheets)
        job.warn(Message("documents.pdf_missing_glyphs", characters=characters))
    yield OutputFile("teacher/key.pdf", concatenate_pdfs(key_pdfs))


def render_separate_worksheets(
    cover: Cover, worksheets: Sequence[Paper], template_directory: Path | None
) -> Iterator[OutputFile]:
    """Yield one PDF for each of `worksheets`."""
    renderer = Renderer(TYPST, cover, template_directory)
    sources = (
        renderer.render("worksheets.typ", papers=[paper], alone=True)
        for paper in identify_unprintable_names(worksheets, find_missing_glyphs)
    )
    for paper, data in zip(worksheets, compile_pdfs(sources, renderer), strict=True):
        pdf = add_scan_markers(data, check_space=bool(renderer.overrides))
        yield OutputFile(f"students/{paper.stem}.pdf", pdf.data, pdf.layouts)


def render_worksheet_pngs(cover: Cover, worksheet: Paper) -> list[bytes]:
    """Return a PNG image of each page of the PDF of `worksheet`, without the scan markers."""
    renderer = Renderer(TYPST, cover, None)
    source = renderer.render("worksheets.typ", papers=[worksheet], alone=True)
    return compile_page_pngs(source, renderer.find_pictures(source))


def render_plot_png(plot: Plot | Diagram, cover: Cover) -> bytes:
    """Return `plot` as a PNG image, drawn by the built-in templates."""
    renderer = _get_plot_renderer(cover)
    source = renderer.render("plot.typ", plot=plot)
    return compile_png(source, renderer.find_pictures(source))


def concatenate_pdfs(pdfs: Sequence[bytes], *, duplex: bool = False) -> bytes:
    """Return `pdfs` as one PDF. With `duplex`, each of them starts on an odd page."""
    if len(pdfs) == 1:
        return pdfs[0]
    from pypdfium2 import PdfDocument

    output = BytesIO()
    with PDFIUM_LOCK, PdfDocument(pdfs[0]) as document:
        for pdf in pdfs[1:]:
            if duplex and len(document) % 2:
                document.new_page(*document.get_page_size(len(document) - 1)).close()
            with PdfDocument(pdf) as next_document:
                document.import_pages(next_document)
        document.save(output)
    return output.getvalue()


def _iter_batches(renderer: Renderer, job: RenderJob) -> Iterator[_Batch]:
    """Yield the batches of the worksheets, then at least one batch of the key."""
    batch_size = _compute_batch_size(job.worksheets)
    worksheets = identify_unprintable_names(job.worksheets, find_missing_glyphs)
    for papers in _split_batches(worksheets, batch_size):
        source = renderer.render("worksheets.typ", papers=papers, alone=False)
        yield _Batch(source, len(papers), is_key=False)

    keys = identify_unprintable_names(job.get_keys(), find_missing_glyphs)
    summary = summarize_keys(keys)
    if len(keys) <= batch_size:
        source = renderer.render("key.typ", summary=summary, papers=keys)
        yield _Batch(source, len(keys), is_key=True)
        return
    for rows in _split_batches(summary.rows, batch_size * _SUMMARY_ROWS_PER_PAPER):
        source = renderer.render("key.typ", summary=replace(summary, rows=tuple(rows)), papers=())
        yield _Batch(source, 0, is_key=True)
    for papers in _split_batches(keys, batch_size):
        source = renderer.render("key.typ", summary=None, papers=papers)
        yield _Batch(source, len(papers), is_key=True)


def _compute_batch_size(worksheets: Sequence[Paper]) -> int:
    """Return the number of papers in a batch. It is halved for a class that needs several."""
    question_count = max((len(paper.questions) for paper in worksheets), default=0)
    batch_size = max(1, _QUESTIONS_PER_BATCH // max(question_count, 1))
    return batch_size if len(worksheets) <= batch_size else max(1, batch_size // 2)


def _split_batches(items: Sequence[_Item], batch_size: int) -> Iterator[Sequence[_Item]]:
    """Yield consecutive slices of `items`, or one empty slice if there are none."""
    return (items[start : start + batch_size] for start in range(0, len(items) or 1, batch_size))


def _merge_worksheets(pdfs: Sequence[ScannablePdf]) -> OutputFile:
    layouts: list[OffsetLayout] = []
    page_count = 0
    for pdf in pdfs:
        layouts += (OffsetLayout(page_count + offset, layout) for offset, layout in pdf.layouts)
        page_count += pdf.page_count
    data = concatenate_pdfs([pdf.data for pdf in pdfs])
    return OutputFile("students/worksheets.pdf", data, layouts)


@lru_cache(maxsize=1)
def _get_plot_renderer(cover: Cover) -> Renderer:
    return Renderer(TYPST, cover, None)
