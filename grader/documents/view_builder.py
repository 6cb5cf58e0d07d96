"""Construction of the view models from sheets, copies and variants."""

from collections.abc import Sequence
from itertools import chain, starmap

from msgspec.structs import replace

from grader.documents.view_models import Cover, Paper, PrintedQuestion, Section
from grader.engine.copy_generator import format_question_label
from grader.engine.steps.repetition import iter_keys_without_repetition
from grader.engine.variant import Variant
from grader.gradebook.models import Copy
from grader.maths.formatting.numbers import format_rational
from grader.spec.sheet import Sheet
from grader.text.nodes import Block, Diagram, Listing, RichText, make_literal_text


def make_cover(sheet: Sheet) -> Cover:
    details = " · ".join(sheet.details)
    instructions = (make_literal_text(details) if details else ()) + sheet.instructions
    grade_scale = format_rational(sheet.out_of, sheet.language) if sheet.has_grade_box else ""
    return Cover(sheet.title, sheet.language, instructions, details, grade_scale, sheet.layout)


def make_section(number: int, variant: Variant) -> Section:
    """Return `variant` as exercise `number` of a worksheet, without keys or solutions."""
    exercise = variant.exercise
    questions = tuple(
        PrintedQuestion(
            format_question_label(number, index, len(exercise.parts)),
            variant.render_text(part.ask),
            part.points,
            variant.build_field(name),
        )
        for index, (name, part) in enumerate(exercise.parts.items())
    )
    title, statement = variant.render_text(exercise.title), variant.render_text(exercise.statement)
    return Section(number, title, exercise.language, statement, questions)


def make_key_section(section: Section, variant: Variant) -> Section:
    """Return `section` with the keys and solutions of `variant`."""
    parts = variant.exercise.parts
    keys = iter_keys_without_repetition(map(variant.key, parts))
    questions = tuple(
        replace(question, key=key, solution=variant.render_text(part.solution))
        for question, key, part in zip(section.questions, keys, parts.values(), strict=True)
    )
    return replace(section, questions=_fill_in_diagrams(section.statement, questions))


def _fill_in_diagrams(
    statement: RichText, questions: Sequence[PrintedQuestion]
) -> tuple[PrintedQuestion, ...]:
    """Show each diagram that has blanks filled in: in the solutions that name it, or else in that
    of the question that shows it, which is the first one for the `statement`."""
    shown = {block for question in questions for block in _list_blank_diagrams(question.solution)}
    filled = []
    for index, question in enumerate(questions):
        prompt = question.ask if index else statement + question.ask
        missing = [block for block in _list_blank_diagrams(prompt) if block not in shown]
        shown.update(missing)
        solution = _replace_blank_diagrams((*missing, *question.solution))
        filled.append(replace(question, solution=solution))
    return tuple(filled)


def _list_blank_diagrams(text: RichText) -> list[Diagram]:
    diagrams: list[Diagram] = []
    for block in text:
        if isinstance(block, Listing):
            diagrams += chain.from_iterable(map(_list_blank_diagrams, block.items))
        elif isinstance(block, Diagram) and block.solved:
            diagrams.append(block)
    return diagrams


def _replace_blank_diagrams(text: RichText) -> RichText:
    def replace_block(block: Block) -> Block:
        if isinstance(block, Listing):
            return Listing(tuple(map(_replace_blank_diagrams, block.items)), block.start)
        return block.solved if isinstance(block, Diagram) and block.solved else block

    return tuple(map(replace_block, text))


def make_worksheet(copy: Copy) -> Paper:
    """Return the worksheet of `copy`, without keys or solutions."""
    sections = tuple(starmap(make_section, enumerate(copy.variants.values(), start=1)))
    if not (student := copy.student):
        return Paper(copy.code, "", sections, copy.version)
    name = student.display_name
    identifier = "" if student.reference == name else student.reference
    return Paper(copy.code, name, sections, copy.version, student.large_print, identifier)


def make_key(worksheet: Paper, copy: Copy) -> Paper:
    """Return `worksheet` with the keys and solutions of `copy`."""
    sections = map(make_key_section, worksheet.sections, copy.variants.values())
    return replace(worksheet, sections=tuple(sections))
