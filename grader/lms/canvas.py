"""Export to Canvas's QTI 1.2. A Canvas question has one gap, so each gap is a question group."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import NamedTuple

from grader.documents.view_builder import make_cover
from grader.documents.view_models import Section
from grader.kinds.base.export_rules import ChoiceGap, NumberGap
from grader.lms.question_pools import ExportedPart, QuestionPool
from grader.lms.renderer import LmsRenderer, format_mathjax, write_zip
from grader.maths.numeric.rational import Rational
from grader.spec.sheet import Sheet

_IMAGE_URL_PREFIX = "$IMS-CC-FILEBASE$/images/"


class _Option(NamedTuple):
    html: str
    is_correct: bool
    feedback: str


class _Item(NamedTuple):
    """One question. `correct_answers` are spans or words; Canvas gives no partial credit."""

    type: str
    html: str
    feedback: str
    correct_answers: Sequence[object] = ()
    options: Sequence[_Option] = ()


class _Group(NamedTuple):
    """The variants of one gap, of which Canvas draws one."""

    title: str
    points: Rational
    items: list[_Item]


def write_canvas_package(sheet: Sheet, pools: Sequence[QuestionPool]) -> bytes:
    """Return the zip archive of a quiz with the questions of `pools`."""
    renderer = LmsRenderer(make_cover(sheet), _IMAGE_URL_PREFIX, {"math": format_mathjax})
    groups = [group for pool in pools for group in _iter_groups(pool, renderer)]
    # Canvas overwrites a quiz that it imported earlier under the same identifier.
    name = "quiz" + sha256(ascii(groups).encode()).hexdigest()[:12]
    quiz = renderer.render("canvas.xml", name=name, groups=groups)
    metadata = renderer.render(
        "canvas_meta.xml",
        name=name,
        instructions=renderer.render("rich.html", text=make_cover(sheet).instructions),
        points=sum((group.points for group in groups), Rational(0)),
    )
    manifest = renderer.render("canvas_manifest.xml", name=name, images=list(renderer.images))
    return write_zip(
        [
            ("imsmanifest.xml", manifest),
            (f"{name}/{name}.xml", quiz),
            (f"{name}/assessment_meta.xml", metadata),
            *((f"images/{image_name}", data) for image_name, data in renderer.images.items()),
        ]
    )


def _iter_groups(pool: QuestionPool, renderer: LmsRenderer) -> Iterator[_Group]:
    """Yield one group for each gap of the exercise, and for each part that has no gap."""
    for part_index, part_name in enumerate(pool.item.exercise.parts):
        part = pool.variants[0].parts[part_index]
        points = part.points_per_gap if part.gaps else part.question.points
        for gap_index in range(len(part.gaps) or 1):
            suffix = f" {gap_index + 1}" if len(part.gaps) > 1 else ""
            items = [
                _make_item(pool, variant.section, variant.parts[part_index], gap_index, renderer)
                for variant in pool.variants
            ]
            yield _Group(f"{pool.name} – {part_name}{suffix}", points, items)


def _make_item(
    pool: QuestionPool, section: Section, part: ExportedPart, gap_index: int, renderer: LmsRenderer
) -> _Item:
    gap = part.gaps[gap_index] if part.gaps else None
    html = renderer.render(
        "single_question.html", section=section, part=part, gap=gap, pool=pool, gap_index=gap_index
    )
    feedback = renderer.render("solutions.html", section=section, parts=[part])
    if gap is None:
        rubric = renderer.render("rubric.html", question=part.question, with_model_answer=False)
        return _Item("essay_question", html, feedback + rubric)
    if isinstance(gap, ChoiceGap):
        options = [
            _Option(
                renderer.render("rich.html", text=entry.answer),
                entry.credit > 0,
                renderer.render("rich.html", text=entry.message),
            )
            for entry in gap.answers
        ]
        item_type = "multiple_answers_question" if gap.many else "multiple_choice_question"
        return _Item(item_type, html, feedback, options=options)
    item_type = "numerical_question" if isinstance(gap, NumberGap) else "short_answer_question"
    correct_answers = [entry.answer for entry in gap.answers if entry.credit == 1]
    return _Item(item_type, html, feedback, correct_answers)
