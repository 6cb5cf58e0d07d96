"""Mapping the responses of an LMS quiz to questions, and checking that it showed the copy's
numbers."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct

from grader.engine.copy_generator import Question
from grader.engine.marking import VariantMarker
from grader.errors import InputError
from grader.gradebook.models import Copy
from grader.kinds.base.input_fields import Options
from grader.kinds.base.mark import Verdict
from grader.spec.parameters import serialize_value
from grader.text.normalization import is_blank, normalize_text
from grader.text.plain_text import format_plain_text

_CLOZE_PREFIX = re.compile(r"(?:^|;\s*)(?:part|partie)\s\d+\s?:\s?", re.IGNORECASE)
_NUMBER = re.compile(r"(?<![\w.,])\d+(?:[.,]\d+)?")
_NOT_DATA = re.compile(
    r"^\d+ ?[a-z]?(?:[.):]|$)(?!\d)|\b\d+[a-z]\b|\b(?:question|exercice|exercise|partie|part) \d+"
    r"|[\d.,]+ (?:decimal|chiffre|point|pt)|_\{?\d"
)


class QuizResponse(Struct, frozen=True):
    """The column indexes of one quiz question, which has `field_count` input fields.

    Moodle exports the question's text in `text_column`; Canvas has it in the header, as `text`.
    """

    column: int
    field_count: int = 1
    text_column: int | None = None
    right_column: int | None = None
    text: str = ""


def split_cloze_answers(cell: str) -> list[str]:
    """Return the answers in the `cell` of a cloze question, or else `cell` alone."""
    return _CLOZE_PREFIX.split(cell)[1:] if _CLOZE_PREFIX.match(cell) else [cell]


def parse_quiz_answers(
    copy: Copy, responses: Sequence[QuizResponse], cells: Sequence[str]
) -> dict[Question, str]:
    """Return the answers of the row `cells` by question. Raise if the quiz is not that of
    `copy`."""
    answers: dict[Question, str] = {}
    assignments = _assign_questions(copy, responses, cells)
    for response, questions in zip(responses, assignments, strict=True):
        response_answers = _map_answers(cells[response.column], questions)
        if response_answers is None:
            raise _make_mismatch_error(copy)
        if response.right_column is not None:
            _check_key(copy, _map_answers(cells[response.right_column], questions) or {})
        if response.text_column is not None:
            check_question_numbers(copy, questions, cells[response.text_column])
        elif not is_blank(cells[response.column]):
            check_question_numbers(copy, questions, response.text)
        answers |= response_answers
    return answers


def _map_answers(cell: str, questions: list[Question]) -> dict[Question, str] | None:
    """Return the answers of `cell` by question, or None if their count is not that of
    `questions`."""
    texts = [""] * len(questions) if is_blank(cell) else split_cloze_answers(cell)
    return dict(zip(questions, texts, strict=True)) if len(texts) == len(questions) else None


def _assign_questions(
    copy: Copy, responses: Sequence[QuizResponse], cells: Sequence[str]
) -> list[list[Question]]:
    """Return the questions of each response: one per input field, or else those of one exercise.
    Manually marked questions may be left out."""
    all_questions = list(copy.questions_by_label.values())
    automatic_questions = [q for q in all_questions if not copy.get_part(q).is_manual]
    for questions in (all_questions, automatic_questions):
        if sum(response.field_count for response in responses) == len(questions):
            remaining = iter(questions)
            return [
                [next(remaining) for _ in range(response.field_count)] for response in responses
            ]
    if len(responses) != len(copy.variants):
        raise _make_mismatch_error(copy)
    assignments = []
    for response, item in zip(responses, copy.variants, strict=True):
        item_questions = [question for question in all_questions if question.item == item]
        has_all_answers = _map_answers(cells[response.column], item_questions) is not None
        assignments.append(
            item_questions
            if has_all_answers
            else [question for question in item_questions if question in automatic_questions]
        )
    return assignments


def _make_mismatch_error(copy: Copy) -> InputError:
    question_count = len(copy.questions_by_label)
    return InputError("import_answers.quiz_mismatch", question_count=question_count, code=copy.code)


def _check_key(copy: Copy, right_answers: dict[Question, str]) -> None:
    """Raise InputError if one of the quiz's `right_answers` is wrong on `copy`."""
    for question, text in right_answers.items():
        verdict = (
            VariantMarker(copy.variants[question.item]).mark_answer(question.part, text).verdict
        )
        if verdict in (Verdict.WRONG, Verdict.MISTAKE):
            raise InputError("import_answers.quiz_other_key", text=text, code=copy.code)


def check_question_numbers(copy: Copy, questions: Sequence[Question], text: str) -> None:
    """Raise InputError if the quiz's `text` has a number that `copy` lacks, or has the numbers of
    its statement in another order."""
    if not (quiz_numbers := _extract_numbers(text)):
        return
    items = dict.fromkeys(question.item for question in questions)
    copy_numbers = {
        number
        for item in items
        for variant_text in _iter_variant_texts(copy, item)
        for number in _extract_numbers(variant_text)
    }
    mismatches = [number for number in quiz_numbers if number not in copy_numbers]
    for variant in (copy.variants[item] for item in items):
        statement = format_plain_text(variant.render_text(variant.exercise.statement))
        statement_numbers, remaining = _extract_numbers(statement), iter(quiz_numbers)
        if not Counter(statement_numbers) - Counter(quiz_numbers):
            mismatches += [number for number in statement_numbers if number not in remaining]
    if mismatches:
        raise InputError("import_answers.quiz_other_numbers", code=copy.code, number=mismatches[0])


def _iter_variant_texts(copy: Copy, item: str) -> Iterator[str]:
    variant = copy.variants[item]
    yield from (f"= {serialize_value(value)}" for value in variant.parameter_values.values())
    for template in (variant.exercise.title, variant.exercise.statement):
        yield format_plain_text(variant.render_text(template))
    for name, part in variant.exercise.parts.items():
        yield format_plain_text(variant.render_text(part.ask))
        if isinstance(field := variant.build_field(name), Options):
            yield from (f"= {format_plain_text(option.text)}" for option in field.options)
        else:
            yield getattr(field, "hint", "")


def _extract_numbers(text: str) -> list[str]:
    text = re.sub(r"(?<=\d)(?:\\,|[\u202f\xa0])(?=\d{3})|[₀-₉]", "", text).replace("{,}", ",")
    return [n.replace(",", ".") for n in _NUMBER.findall(_NOT_DATA.sub(" ", normalize_text(text)))]
