"""A student's marked copy, as an HTML page and as a PDF."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from grader.documents import view_builder
from grader.documents.formats.fonts import find_missing_glyphs
from grader.documents.formats.glyphs import identify_unprintable_names
from grader.documents.formats.html import HTML
from grader.documents.formats.typst_compiler import TYPST, compile_pdfs
from grader.documents.renderer import Renderer
from grader.documents.results.handwriting_images import make_handwriting_images
from grader.documents.view_models import Outcome, Paper, PrintedQuestion
from grader.engine.variant import Variant
from grader.gradebook.models import UNREAD_TEXT
from grader.gradebook.results import CopyResult, QuestionResult, StudentResult, StudentStatus
from grader.kinds.base.input_fields import Field, Options, TableFrame
from grader.kinds.base.mark import Verdict
from grader.maths.formatting.numbers import Language, format_trimmed_decimal
from grader.maths.parsing.parser import AnswerParseError
from grader.spec.sheet import Sheet
from grader.text.nodes import RichText, make_literal_text
from grader.text.phrases import format_phrase

ScannedAnswers = Mapping[str, Sequence[bytes]]
"""The PNG images of a copy's scanned answers, by question label."""

_MAX_ANSWER_LINES = 100
_MARKING_TOPIC_VERDICTS = (Verdict.CORRECT, Verdict.MISTAKE, Verdict.WRONG, Verdict.BLANK)


def render_feedback(
    sheet: Sheet,
    student_results: Sequence[StudentResult],
    template_directory: Path | None,
    get_scans: Callable[[str], ScannedAnswers],
) -> Iterator[tuple[bytes, bytes]]:
    """Yield the PDF and the HTML page of each of `student_results`, which must all be marked.

    `get_scans` takes a copy code.
    """
    cover = view_builder.make_cover(sheet)
    html_renderer = Renderer(HTML, cover, template_directory)
    typst_renderer = Renderer(TYPST, cover, template_directory)
    html_pages: deque[bytes] = deque()

    def iter_typst_sources() -> Iterator[str]:
        for student_result in student_results:
            assert student_result.result
            scans = get_scans(student_result.result.copy.code)
            context = make_feedback_context(student_result, sheet, scans)
            html_pages.append(html_renderer.render("feedback.html", **context).encode())
            [context["paper"]] = identify_unprintable_names([context["paper"]], find_missing_glyphs)
            yield typst_renderer.render("feedback.typ", **context)

    for pdf in compile_pdfs(iter_typst_sources(), typst_renderer):
        yield pdf, html_pages.popleft()


def make_feedback_context(
    student_result: StudentResult, sheet: Sheet, scans: ScannedAnswers | None = None
) -> dict[str, Any]:
    """Return the variables of the feedback templates for `student_result`."""
    assert student_result.result
    return {
        "paper": make_marked_paper(student_result.result, sheet.language, scans),
        "grade": _format_grade(student_result, sheet),
        "total": _format_total(student_result.result, sheet.language),
    }


def _format_grade(student_result: StudentResult, sheet: Sheet) -> str:
    if (grade := student_result.grade) is not None:
        return format_phrase(sheet.language, "feedback.grade", grade=grade, out_of=sheet.out_of)
    if student_result.status is StudentStatus.PENDING:
        return format_phrase(sheet.language, "feedback.grade_pending")
    return format_phrase(sheet.language, "feedback.no_grade")


def _format_total(result: CopyResult, language: Language) -> str:
    if labels := result.pending_labels:
        return format_phrase(
            language, "feedback.still_pending", count=len(labels), labels=", ".join(labels)
        )
    return _format_points("feedback.total", result, language) if result.max_points else ""


def _format_score(result: QuestionResult, language: Language) -> str:
    if result.is_cancelled:
        return _format_points("feedback.score_cancelled", result, language)
    key = "feedback.score_pending" if result.is_pending else "feedback.score"
    return _format_points(key, result, language)


def _format_points(key: str, result: CopyResult | QuestionResult, language: Language) -> str:
    """Return the phrase `key` for the points of `result` and their maximum."""
    points = format_trimmed_decimal(result.points, 3, language)
    max_points = format_trimmed_decimal(result.max_points, 3, language)
    return format_phrase(language, key, points=points, out_of=max_points)


def make_marked_paper(
    result: CopyResult, language: Language, scans: ScannedAnswers | None = None
) -> Paper:
    """Return the key of a marked copy with the outcome of each question, and without pitfalls."""
    # Copies of the variants, so that their cached values are not kept for the whole class.
    variants = {name: replace(variant) for name, variant in result.copy.variants.items()}

    def add_outcome(question: PrintedQuestion) -> PrintedQuestion:
        assert question.key
        question_result = result.marks[question.label]
        variant = variants[question_result.question.item]
        outcome = _make_outcome(question_result, question.field, variant, language)
        if pngs := (scans or {}).get(question.label):
            answer_lines = tuple(line for line in outcome.typed if UNREAD_TEXT not in line)
            outcome = replace(
                outcome,
                typed=answer_lines,
                message=outcome.message + make_handwriting_images(pngs, language),
            )
        return replace(question, key=replace(question.key, pitfalls=()), outcome=outcome)

    copy = replace(result.copy, variants=variants)
    key = view_builder.make_key(view_builder.make_worksheet(copy), copy)
    sections = (
        replace(section, questions=tuple(map(add_outcome, section.questions)))
        for section in key.sections
    )
    return replace(key, sections=tuple(sections))


def _make_outcome(
    result: QuestionResult, field: Field, variant: Variant, language: Language
) -> Outcome:
    mark = result.mark
    status = "cancelled" if result.is_cancelled else mark.verdict.value
    topic = "marking" if status in _MARKING_TOPIC_VERDICTS else "feedback"
    verdict = format_phrase(mark.language, f"{topic}.{status}")
    message = () if result.is_cancelled else mark.message
    marked_texts, displayed_texts = list(result.texts), list(result.texts)
    if result.transcription is not None and [result.transcription] != marked_texts:
        marked_texts = [result.transcription]
        displayed_texts.append(
            format_phrase(language, "feedback.read_as", text=result.transcription)
        )
    return Outcome(
        typed=_split_lines("\n".join(displayed_texts)),
        picked=_get_selected_labels(marked_texts, field, variant, result.question.part),
        status=status,
        verdict=verdict,
        message=message[1:] if message[:1] == make_literal_text(verdict) else message,
        score=_format_score(result, language),
        comment=_split_lines(result.comment),
        drawing=_draw_tables(marked_texts, field, variant, result.question.part),
    )


def _draw_tables(texts: Sequence[str], field: Field, variant: Variant, part_name: str) -> RichText:
    """Return the table of each of `texts`, or nothing unless all of them can be parsed."""
    if not isinstance(field, TableFrame):
        return ()
    part, context = variant.exercise.parts[part_name], variant.create_context(part_name)
    try:
        return tuple(block for text in texts for block in part.format_parsed_answer(text, context))
    except AnswerParseError:
        return ()


def _split_lines(text: str) -> tuple[str, ...]:
    """Return the non-blank lines of `text`. To bound the page count, the excess ones are joined."""
    lines = [line for line in text.splitlines() if line.strip()]
    return tuple(filter(None, [*lines[:_MAX_ANSWER_LINES], " ".join(lines[_MAX_ANSWER_LINES:])]))


def _get_selected_labels(
    texts: Sequence[str], field: Field, variant: Variant, part_name: str
) -> tuple[str, ...]:
    """Return the labels of the options of `field` that `texts` select."""
    if not isinstance(field, Options):
        return ()
    part, context = variant.exercise.parts[part_name], variant.create_context(part_name)
    indices = {index for text in texts for index in part.find_selected_options(text, context)}
    return tuple(field.options[index].label for index in sorted(indices))
