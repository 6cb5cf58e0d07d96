"""The view models that the marking pages share."""

from base64 import b64encode
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from grader.catalogue import get_teacher_language
from grader.documents.view_builder import make_key_section, make_section
from grader.documents.view_models import PrintedQuestion, Section
from grader.engine.variant import Variant
from grader.gradebook.models import UNREAD_TEXT, Copy
from grader.gradebook.results import QuestionResult
from grader.kinds.base.input_fields import Box, Grid, Options, TableFrame
from grader.maths.parsing.parser import AnswerParseError
from grader.text.nodes import RichText


class AnswerText(Struct, frozen=True):
    """One answer, with the `cells` of a grid or the `table` that it spells, if it does."""

    text: str
    cells: Sequence[str] = ()
    table: RichText = ()


class AnswerView(Struct, frozen=True):
    """A question of a copy with its key. `result` is None if the copy is not handed in.

    `texts` omits what a scan only guessed, and `reading` is the text that was marked instead of
    `texts`, if there is one. `reason` is the rule applied, in the teacher's language.
    """

    question: PrintedQuestion
    name: str
    is_manual: bool
    result: QuestionResult | None = None
    texts: Sequence[AnswerText] = ()
    reading: AnswerText | None = None
    picked_labels: Sequence[str] = ()
    image_urls: Sequence[str] = ()
    reason: RichText = ()

    @property
    def has_single_box(self) -> bool:
        return type(self.question.field) is Box


def get_owner_name(copy: Copy) -> str:
    return copy.student.display_name if copy.student else copy.code


def get_answer_status(result: QuestionResult) -> str:
    """Return the value of the verdict, "cancelled" or "outdated"."""
    if result.is_cancelled:
        return "cancelled"
    return "outdated" if result.is_outdated else result.mark.verdict.value


@lru_cache(maxsize=64)
def make_solved_section(copy: Copy, item: str) -> Section:
    variant = replace(copy.variants[item])  # The original would keep its computed values.
    return make_key_section(make_section(list(copy.variants).index(item) + 1, variant), variant)


def make_answer_view(
    copy: Copy, question: PrintedQuestion, result: QuestionResult | None, pngs: Sequence[bytes]
) -> AnswerView:
    """Return the view of `question`, whose scanned images are `pngs`."""
    item, part_name = copy.questions_by_label[question.label]
    variant = replace(copy.variants[item])
    part = variant.exercise.parts[part_name]
    view = AnswerView(question, f"{item}:{part_name}", part.is_manual)
    if result is None:
        return view
    was_uncertain = (
        result.automatic_mark.rule.startswith("scan.") or result.transcription is not None
    )
    is_guess = bool(pngs) and was_uncertain
    texts = [text for text in result.texts if not (is_guess or UNREAD_TEXT in text)]
    reading, picked_labels = result.transcription, []
    if isinstance(question.field, Options):
        context, options = variant.create_context(part_name), question.field.options
        picked_labels = [
            options[index].label
            for text in (texts if reading is None else [reading])
            for index in sorted(part.find_selected_options(text, context))
        ]
    return replace(
        view,
        result=result,
        texts=[_make_answer_text(text, question, variant, part_name) for text in texts],
        reading=None
        if reading is None
        else _make_answer_text(reading, question, variant, part_name),
        picked_labels=picked_labels,
        image_urls=[f"data:image/png;base64,{b64encode(png).decode()}" for png in pngs],
        reason=replace(result.automatic_mark, language=get_teacher_language()).message,
    )


def _make_answer_text(
    text: str, question: PrintedQuestion, variant: Variant, part_name: str
) -> AnswerText:
    if isinstance(question.field, Grid) and question.key:
        cells = [cell.strip() for cell in text.split(";")]
        return AnswerText(text, cells if len(cells) == len(question.key.cells) else ())
    if not isinstance(question.field, TableFrame):
        return AnswerText(text)
    part, context = variant.exercise.parts[part_name], variant.create_context(part_name)
    try:
        return AnswerText(text, table=part.format_parsed_answer(text, context))
    except AnswerParseError:
        return AnswerText(text)
