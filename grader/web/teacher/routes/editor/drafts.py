"""The requests about an unsaved text: its edits, form, preview, trial answers and check."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace
from starlette.routing import Route

from grader.catalogue import format_message, get_teacher_language
from grader.documents.view_builder import make_key_section, make_section
from grader.engine.marking import mark_variant
from grader.engine.variant import Variant
from grader.errors import GraderError
from grader.kinds.base.mark import Verdict
from grader.maths.formatting.numbers import format_trimmed_decimal
from grader.messages import Message
from grader.services.authoring.check import CheckResult, check_file
from grader.services.editing.draft import Draft
from grader.services.editing.edits import Edit, apply_edit
from grader.services.editing.files import find_exercise_path
from grader.services.editing.form import build_form, list_value_names
from grader.services.editing.yaml_patch import load_data
from grader.services.workspace.jobs import JobCancelledError
from grader.spec.error_collection import collect_errors
from grader.web.teacher.context import TeacherContext
from grader.web.teacher.pages import format_sentence, render_paper, render_template
from grader.web.teacher.routes.editor import labels
from grader.web.teacher.routes.editor.files import Dependencies
from grader.web.teacher.routes.editor.json_routes import SourceText, make_json_route


class _FormRequest(Struct):
    source: SourceText


class _EditRequest(_FormRequest):
    edit: Edit


class _DraftRequest(_FormRequest):
    """A variant of the text `source` of the exercise `name`, and answers keyed by part name."""

    name: str = ""
    variant: Annotated[int, Meta(ge=1)] = 1
    answers: dict[str, str] = {}


class _Activity(Struct):
    """Counters by which slow work notices a newer request. A check gives way to any request, and
    a preview to another preview."""

    request_count: int = 0
    preview_count: int = 0


def create_routes(context: TeacherContext, dependencies: Dependencies) -> list[Route]:
    activity = _Activity()

    def create_draft(body: _DraftRequest) -> Draft:
        activity.request_count += 1
        path = find_exercise_path(context.workspace, body.name)
        return Draft(context.workspace, path, body.source)

    def format_findings(draft: Draft, messages: Iterable[Message], level: str) -> list[object]:
        findings: list[object] = []
        for finding in draft.locate_messages(messages):
            message, location = finding.message, finding.message.location
            is_own = location is None or location.file == str(draft.path)
            source_text = format_sentence(
                message.with_location(None) if is_own else message, context.workspace
            )
            text = labels.format_at_field(message) if finding.path else source_text
            line = location.line if location and is_own else None
            fields = {"text": text, "path": finding.path, "line": line, "level": level}
            findings.append(fields | {"source_text": source_text, "excerpt": finding.source_line})
        return findings

    def edit_source(body: _EditRequest) -> object:
        activity.request_count += 1
        result = apply_edit(body.source, body.edit)
        return {"source": result.source, "path": result.path, "value": result.value}

    def preview_draft(body: _DraftRequest) -> object:
        """Return the worksheet, the verdicts and the errors, or null if a newer request came."""
        draft, paper, verdicts = create_draft(body), None, {}
        number = activity.preview_count = activity.preview_count + 1
        try:
            variant = draft.generate_variant(body.variant, lambda: activity.preview_count != number)
        except JobCancelledError:
            return None
        if variant:
            with collect_errors(draft.errors):
                paper, verdicts = _render_variant(variant), _render_verdicts(variant, body.answers)
        dependencies[body.name] = dependencies.get(body.name, set()) | draft.list_watched_paths()
        errors = format_findings(draft, (error.message for error in draft.errors), "error")
        return {
            "paper": paper,
            "verdicts": verdicts,
            "findings": errors + format_findings(draft, draft.warnings, "warning"),
        }

    def check_draft(body: _DraftRequest) -> object:
        """Run the checker. It stops, and the response is null, when another request arrives."""
        draft = create_draft(body)
        request_count = activity.request_count

        def is_cancelled() -> bool:
            return activity.request_count != request_count

        result = check_file(str(draft.path), sources=draft.sources, is_cancelled=is_cancelled)
        if is_cancelled():
            return None
        errors = format_findings(draft, (error.message for error in result.errors), "error")
        warnings = format_findings(draft, result.variant_warnings, "warning")
        return {"summary": _render_summary(result), "findings": errors + warnings}

    return [
        make_json_route("form", _FormRequest, _render_form),
        make_json_route("edit", _EditRequest, edit_source),
        make_json_route("preview", _DraftRequest, preview_draft),
        make_json_route("check", _DraftRequest, check_draft),
    ]


def _render_form(body: _FormRequest) -> object:
    """Return the markup of the form, which is null if the text has a syntax error."""
    try:
        form = build_form(load_data(body.source))
    except GraderError:
        return {"form": None, "names": []}
    markup = render_template("editor/form", form=form, labels=labels)
    return {"form": markup, "names": list_value_names(form)}


def _render_variant(variant: Variant) -> str:
    section, exercise = make_key_section(make_section(1, variant), variant), variant.exercise
    parts = list(zip(exercise.parts, section.questions, strict=True))
    return render_paper("editor_preview", exercise.language, section=section, parts=parts)


def _render_verdicts(variant: Variant, answers: dict[str, str]) -> dict[str, str]:
    """Return the markup of the verdict on each non-blank answer, keyed by part name."""
    parts, language = variant.exercise.parts, get_teacher_language()
    answers = {name: text for name, text in answers.items() if text and name in parts}
    return {
        name: render_paper(
            "verdict",
            language,
            status=mark.verdict.value,
            message=replace(mark, language=language).message,
            points=format_trimmed_decimal(mark.credit * parts[name].points, 3, language),
            max_points=format_trimmed_decimal(parts[name].points, 3, language),
        )
        for name, mark in (mark_variant(variant, answers) if answers else {}).items()
        if mark.verdict is not Verdict.BLANK
    }


def _render_summary(result: CheckResult) -> str:
    draw_count = result.variant_count + result.rejections.total()
    rejections = [
        (round(100 * count / draw_count), labels.replace_keys(format_message(rejection.reason)))
        for rejection, count in result.rejections.most_common()
    ]
    return render_template("editor/check", result=result, rejections=rejections)
