"""Rendering of a build's worksheets, keys and answer grid."""

from collections.abc import Sequence
from functools import cache
from itertools import chain

from msgspec.structs import replace

from grader.documents import view_builder
from grader.documents.formats import registry
from grader.documents.formats.job import OffsetLayout, RenderJob
from grader.documents.view_models import Paper
from grader.gradebook.models import Copy
from grader.gradebook.page_layout import CopyLayout
from grader.gradebook.repository import Gradebook
from grader.importers.answers.grid import render_answer_grid
from grader.messages import Message
from grader.services.building.copy_lists import write_copy_lists
from grader.services.grading.grade import EMPTY_GRID_CACHE_KEY, GRID_PATH
from grader.services.output_transaction import OutputTransaction
from grader.services.progress import Reporter
from grader.spec.parameters import serialize_value


def render_copies(
    gradebook: Gradebook, copies: Sequence[Copy], outputs: OutputTransaction, reporter: Reporter
) -> None:
    """Add the worksheets, keys, answer grid and lists of `copies` to `outputs`.

    The scan layouts of the PDF worksheets are stored in `gradebook`.
    """
    settings, cover = gradebook.settings, view_builder.make_cover(gradebook.sheet)
    copies = [copy for copy in copies if copy.origin != "photocopy"]
    tracked_copies = reporter.track_progress(
        Message("documents.progress_writing"), copies, len(copies)
    )
    copy_worksheets = [view_builder.make_worksheet(copy) for copy in tracked_copies]
    worksheets = copy_worksheets + _make_large_print_masters(gradebook, copy_worksheets)
    outputs.remove_directory("students/")
    step_count = len(copies) + (len(worksheets) + len(copies)) * len(settings.formats)
    layouts: Sequence[OffsetLayout] = ()
    with reporter.start_task(Message("documents.progress_typesetting"), step_count) as advance:

        @cache
        def get_keys() -> list[Paper]:
            keys = []
            for worksheet, copy in zip(copy_worksheets, copies, strict=True):
                keys.append(view_builder.make_key(worksheet, copy))
                advance(1)
            return keys

        job = RenderJob(
            cover, worksheets, get_keys, settings.template_directory, advance, reporter.warn
        )
        files = registry.render_formats(settings.formats, job)
        first_file = next(files)
        _write_answer_grid(gradebook, copies, outputs)  # Runs while Typst compiles the key.
        for file in chain([first_file], files):
            outputs.add_file(file.path, file.data)
            if file.layouts is not None:
                layouts = file.layouts
                gradebook.add_layouts(layout for _, layout in layouts)
                if cover.layout != "statement":
                    _warn_if_unscannable(worksheets, [layout for _, layout in layouts], reporter)
        key_entries = _make_key_entries(copies, get_keys(), layouts)
    write_copy_lists(gradebook, copies, key_entries, outputs)
    if settings.separate:
        _render_separate_pdfs(gradebook, worksheets, outputs, reporter)


def _warn_if_unscannable(
    worksheets: Sequence[Paper], layouts: Sequence[CopyLayout], reporter: Reporter
) -> None:
    """Warn if a worksheet has no layout, or if a layout lacks the field of a question."""
    if len(layouts) < len(worksheets):
        reporter.warn(Message("documents.no_space_for_markers"))
    labels_by_code = {
        paper.code: {question.label for question in paper.questions} for paper in worksheets
    }
    missing_labels: set[str] = set()
    for layout in layouts:
        located_labels = {area.label for area in layout.areas if area.kind != "work"}
        missing_labels |= labels_by_code.get(layout.code, set()) - located_labels
    if missing_labels:
        reporter.warn(Message("documents.missing_field_links", labels=sorted(missing_labels)))


def _write_answer_grid(
    gradebook: Gradebook, copies: Sequence[Copy], outputs: OutputTransaction
) -> None:
    """Add the answer grid to `outputs`, keeping what the teacher typed into the previous one."""
    path = gradebook.directory / GRID_PATH
    is_edited = path.is_file() and not outputs.keep_if_unchanged(GRID_PATH, EMPTY_GRID_CACHE_KEY)
    students = gradebook.list_students()
    workbook = render_answer_grid(gradebook.sheet, students, copies, path if is_edited else None)
    if workbook is not None:
        outputs.add_file(GRID_PATH, workbook, "" if is_edited else EMPTY_GRID_CACHE_KEY)


def _make_large_print_masters(gradebook: Gradebook, worksheets: Sequence[Paper]) -> list[Paper]:
    """Return every master in large print if any student needs it, since versions are unassigned."""
    masters = [paper for paper in worksheets if paper.version]
    if masters and any(student.large_print for student in gradebook.list_students()):
        return [replace(paper, large_print=True) for paper in masters]
    return []


def _render_separate_pdfs(
    gradebook: Gradebook,
    worksheets: Sequence[Paper],
    outputs: OutputTransaction,
    reporter: Reporter,
) -> None:
    from grader.documents.formats.pdf import render_separate_worksheets  # Loads Typst.

    cover = view_builder.make_cover(gradebook.sheet)
    files = render_separate_worksheets(cover, worksheets, gradebook.settings.template_directory)
    title = Message("documents.progress_separate_pdfs")
    for file in reporter.track_progress(title, files, len(worksheets)):
        outputs.add_file(file.path, file.data)
        gradebook.add_layouts(layout for _, layout in file.layouts or ())


def _make_key_entries(
    copies: Sequence[Copy], keys: Sequence[Paper], layouts: Sequence[OffsetLayout]
) -> list[dict[str, object]]:
    """Return the entries of `key.json`, with the position of the number boxes if there is a PDF."""
    # Reversed, so that a master's normal size takes precedence over its later large print.
    boxes = {layout.code: _get_number_boxes(layout, offset) for offset, layout in reversed(layouts)}
    return [
        _make_key_entry(copy, key) | ({"boxes": boxes[copy.code]} if copy.code in boxes else {})
        for copy, key in zip(copies, keys, strict=True)
    ]


def _get_number_boxes(layout: CopyLayout, page_offset: int) -> dict[str, list[float]]:
    return {
        area.label: [page_offset + area.page, area.x, area.y, area.width, area.height]
        for area in layout.areas
        if area.kind == "number"
    }


def _make_key_entry(copy: Copy, key: Paper) -> dict[str, object]:
    return {
        "copy": copy.code,
        "token": copy.token,
        "student": copy.student.reference if copy.student else None,
        **({"version": copy.version} if copy.version else {}),
        "values": {
            str(number): {
                name: serialize_value(value) for name, value in variant.parameter_values.items()
            }
            for number, variant in enumerate(copy.variants.values(), start=1)
        },
        "answers": {
            question.label: question.key.typed
            for question in key.questions
            if question.key and question.key.typed is not None
        },
    }
