"""Assigning a use to each column of a table of answers."""

import re
from collections.abc import Collection, Mapping, Sequence
from itertools import filterfalse, islice

from msgspec import Struct, field
from msgspec.structs import replace

from grader.errors import InputError
from grader.gradebook.models import get_label_sort_key
from grader.importers.account import ColumnEntry, ColumnReason, ColumnUse, make_excerpt
from grader.importers.answers.lms_quiz import QuizResponse, split_cloze_answers
from grader.importers.answers.points import parse_maximum, resembles_points
from grader.importers.students.index import StudentIndex
from grader.importers.tables.headers import (
    POINTS_WORD,
    QuestionHeader,
    classify_header,
    parse_question_header,
)
from grader.importers.tables.identity_columns import STUDENT_COLUMN_USES, IdentityColumns
from grader.importers.tables.reader import Table
from grader.kinds.base.part import Part
from grader.text.normalization import is_blank, normalize_text

_MOODLE_KINDS = {
    "reponse": "response",
    "response": "response",
    "question": "text",
    "reponse correcte": "right",
    "right answer": "right",
}
_MOODLE_HEADER = re.compile(rf"({'|'.join(_MOODLE_KINDS)}) (\d{{1,6}})")
_CANVAS_HEADER = re.compile(r"\d+: (.*)", re.DOTALL)
_FORM_TIMESTAMPS = frozenset(("horodateur", "timestamp", "heure de debut", "start time"))
_ANSWER_SUFFIX = re.compile(r"(?:reponse|answer|response|choix|choice)s?")
_REMARK_SUFFIX = re.compile(
    r"(?:commentaire|comment|remarque|remark|feedback|appreciation|observation|corrige|bareme"
    r"|solution|key)s?|(?:reponse )?attendue?|(?:expected|correct|right) answer|bonne reponse"
)
_HALVES = re.compile(r"\s*\d+(?:[.,][05]0?)?\s*")
_PART_LETTER = re.compile(r"\W*[a-z]\W*")
_MAX_QUALIFIER_WORDS = 2

_PartsByLabel = Mapping[str, Sequence[Part]]


class QuestionColumn(Struct, frozen=True):
    """A column of answers or points for one question.

    `text` is the question as a quiz showed it. If `is_ambiguous`, the column could hold either
    answers or points.
    """

    index: int
    header: QuestionHeader
    text: str = ""
    is_ambiguous: bool = False


class ColumnMapping(Struct):
    """The use of each column of a table.

    `long_format` has the question and answer column indexes of a table with one row per answer.
    `header_errors` report the headers that name no question of the sheet. `ignored` gives, by
    index, the reason for each unread column whose header names a question.
    """

    identity: IdentityColumns
    is_quiz: bool = False
    columns: list[QuestionColumn] = field(default_factory=list)
    responses: list[QuizResponse] = field(default_factory=list)
    long_format: tuple[int, int] | None = None
    header_errors: list[InputError] = field(default_factory=list)
    ignored: dict[int, ColumnReason] = field(default_factory=dict)

    @property
    def has_answers(self) -> bool:
        return bool(self.columns or self.responses or self.long_format)

    def drop_points_columns(self) -> None:
        self.ignored |= {c.index: "student_points" for c in self.columns if c.header.is_points}
        self.columns = [column for column in self.columns if not column.header.is_points]

    def drop_timestamp_columns(self) -> None:
        self.ignored |= dict.fromkeys(self.identity.columns["dated"], "student_timestamp")
        self.identity.columns["platform"] += self.identity.columns.pop("dated")


def map_columns(table: Table, parts: _PartsByLabel, student_index: StudentIndex) -> ColumnMapping:
    """Assign a use to each column of `table`. `parts` gives the parts of each question label."""
    headers = list(table.headers)
    canvas_indexes = _normalize_canvas_headers(headers)
    mapping = ColumnMapping(identity := IdentityColumns(headers), is_quiz=bool(canvas_indexes))
    moodle_indexes = _map_moodle_columns(mapping, headers, table)
    unassigned = [index for index in identity.columns[""] if index not in moodle_indexes]
    if identity.columns["question"] and identity.columns["answer"]:
        mapping.long_format = identity.columns["question"][0], identity.columns["answer"][0]
    question_headers = {
        index: header
        for index in unassigned
        if not mapping.long_format and (header := parse_question_header(headers[index]))
    }
    _map_question_columns(mapping, table, question_headers, parts, canvas_indexes)
    for index in unassigned:
        if index in canvas_indexes and not question_headers:
            mapping.responses.append(QuizResponse(index, text=headers[index]))
        elif index not in question_headers and _contains_copy_codes(table, index, student_index):
            identity.columns["copy"].append(index)
    for response in list(mapping.responses):
        if _contains_copy_codes(table, response.column, student_index):
            mapping.responses.remove(response)
            identity.columns["copy"].append(response.column)
    _drop_shadowed_columns(mapping, table)
    return mapping


def _map_question_columns(
    mapping: ColumnMapping,
    table: Table,
    question_headers: Mapping[int, QuestionHeader],
    parts: _PartsByLabel,
    canvas_indexes: Collection[int],
) -> None:
    """Add each column of `question_headers` to `mapping`, as answers, as points or as ignored."""
    texts = mapping.identity.headers
    bare_labels = {h.labels[0] for h in question_headers.values() if h.is_bare and not h.is_points}
    is_form = mapping.is_quiz or not _FORM_TIMESTAMPS.isdisjoint(map(normalize_text, texts))
    for index, header in question_headers.items():
        answer_header = header._replace(is_points=False)
        if (label := next((label for label in header.labels if label in parts), None)) is None:
            error = make_unknown_question_error(texts[index], parts)
            mapping.header_errors.append(error.with_location(table.get_location(table.header)))
            mapping.ignored[index] = "unknown_question"
        elif _REMARK_SUFFIX.fullmatch(header.suffix):
            mapping.ignored[index] = "not_needed"
        elif index in canvas_indexes:
            mapping.columns.append(QuestionColumn(index, answer_header, texts[index]))
        elif _has_score_column(texts[index], texts):
            mapping.columns.append(QuestionColumn(index, answer_header))
        elif header.is_bare or (header.is_points and header.labels[0] in bare_labels):
            mapping.columns.append(QuestionColumn(index, header))
        elif header.labels[0] in bare_labels:
            mapping.ignored[index] = "duplicate"
        elif _is_ambiguous(header, table.get_column(index), parts[label], is_form):
            mapping.columns.append(QuestionColumn(index, answer_header, is_ambiguous=True))
        else:
            mapping.columns.append(QuestionColumn(index, header))


def _drop_shadowed_columns(mapping: ColumnMapping, table: Table) -> None:
    """Drop the empty answer columns if an unread column, such as `b`, may hold their answers.
    Their questions are then pending instead of blank."""
    if any(
        any(table.get_column(index))
        for index in mapping.identity.columns[""]
        if mapping.ignored.get(index) in ("duplicate", "unknown_question")
        or _PART_LETTER.fullmatch(normalize_text(mapping.identity.headers[index]))
    ):
        mapping.columns = [
            c for c in mapping.columns if c.header.is_points or any(table.get_column(c.index))
        ]


def _has_score_column(header: str, headers: Sequence[str]) -> bool:
    """Return whether a form has a score column for `header`, which is then a question's title."""
    return f"{header} [Score]" in headers or f"Points - {header}" in headers


def _is_ambiguous(
    header: QuestionHeader, cells: Sequence[str], parts: Sequence[Part], is_form: bool
) -> bool:
    """Return whether `cells` contradict `header`, or it leaves open whether they are points."""
    texts = [
        text for text in cells if not is_blank(text) and not normalize_text(text).startswith("abs")
    ]
    maximum = parse_maximum(header.maximum, max(part.points for part in parts))
    points_count = sum(resembles_points(text, maximum) for text in texts)
    if not texts:
        return False
    if header.is_points:
        # `1a /1` is also how a question's header gives its maximum.
        is_maximum_only = bool(header.maximum) and not re.search(POINTS_WORD, header.suffix)
        return is_maximum_only and (is_form or 2 * points_count <= len(texts))
    is_qualifier = len(header.suffix.split()) <= _MAX_QUALIFIER_WORDS
    has_points_word = re.search(rf"\b{POINTS_WORD}\b|/ ?\d+$", header.suffix)
    if is_form or _ANSWER_SUFFIX.fullmatch(header.suffix) or not (is_qualifier or has_points_word):
        return False
    # With no word for points in the header, values such as 0,3 are more likely probabilities.
    return points_count == len(texts) and bool(
        has_points_word or all(map(_HALVES.fullmatch, texts))
    )


def list_column_entries(mapping: ColumnMapping, table: Table) -> list[ColumnEntry]:
    """Return the account entry of each column of `table`."""
    uses = dict(STUDENT_COLUMN_USES)
    uses["copy"], uses["version"], uses["dated"] = "copy", "version", "timestamp"
    if mapping.is_quiz:
        uses["state"] = "state"
    entries = mapping.identity.list_column_entries(uses)

    def set_use(index: int | None, use: ColumnUse, name: str = "") -> None:
        if index is not None:
            entries[index] = replace(entries[index], use=use, reason=None, label=name)

    for index, reason in mapping.ignored.items():
        if entries[index].use == "ignored":
            entries[index] = replace(entries[index], reason=reason)
    for column in mapping.columns:
        use: ColumnUse = "points" if column.header.is_points else "answer"
        set_use(column.index, "review" if column.is_ambiguous else use, column.header.labels[0])
    for response in mapping.responses:
        set_use(response.column, "answer")
        set_use(response.text_column, "quiz_check")
        set_use(response.right_column, "quiz_check")
    if mapping.long_format:
        set_use(mapping.long_format[0], "question")
        set_use(mapping.long_format[1], "answer")
    return table.flag_empty_columns(entries)


def make_unknown_question_error(text: str, labels: Collection[str]) -> InputError:
    """Return the error for a question `text` that is not among `labels`."""
    related_labels = list_related_labels(parse_question_header(text), labels)
    return InputError(
        "import_answers.unknown_question", text=make_excerpt([text]), labels=related_labels
    )


def list_related_labels(header: QuestionHeader | None, labels: Collection[str]) -> list[str]:
    """Return the `labels` of the exercise that `header` names, or all of them if it has none."""
    all_labels = sorted(labels, key=get_label_sort_key)
    number = header and get_label_sort_key(header.labels[0])[0]
    return [label for label in all_labels if get_label_sort_key(label)[0] == number] or all_labels


def _normalize_canvas_headers(headers: list[str]) -> set[int]:
    """Return the indexes of the questions of a Canvas quiz, and rewrite `headers` in place.

    Canvas heads a question `123: text`, and the next column with its maximum points.
    """
    if "n correct" not in headers and "section_id" not in headers:
        return set()
    questions = {
        index: match[1] for index, h in enumerate(headers) if (match := _CANVAS_HEADER.fullmatch(h))
    }
    for index, text in questions.items():
        headers[index] = text
        if index + 1 < len(headers) and index + 1 not in questions:
            headers[index + 1] = "score"
    return set(questions)


def _map_moodle_columns(mapping: ColumnMapping, headers: list[str], table: Table) -> set[int]:
    """Add the responses of a Moodle quiz to `mapping`, and return the indexes of its columns."""
    indexes: dict[tuple[str, int], int] = {}
    for index, header in enumerate(headers):
        if match := _MOODLE_HEADER.fullmatch(normalize_text(header)):
            indexes[_MOODLE_KINDS[match[1]], int(match[2])] = index
    numbers = sorted(number for kind, number in indexes if kind == "response")
    for number in numbers:
        index, text_index = indexes["response", number], indexes.get(("text", number))
        texts = [] if text_index is None else table.get_column(text_index)
        if classify_header(next(filterfalse(is_blank, texts), "")) == "version":
            mapping.identity.columns["version"].append(index)
            continue
        field_count = max(map(len, map(split_cloze_answers, table.get_column(index))), default=1)
        right_index = indexes.get(("right", number))
        mapping.responses.append(QuizResponse(index, field_count, text_index, right_index))
        mapping.is_quiz = True
    quiz_indexes = set(indexes.values()) if numbers else set()
    mapping.ignored |= dict.fromkeys(quiz_indexes, "not_needed")
    return quiz_indexes


def _contains_copy_codes(table: Table, index: int, student_index: StudentIndex) -> bool:
    """Return whether most cells of column `index` are copy codes, whatever its header."""
    sample = list(islice(filterfalse(is_blank, table.get_column(index)), 50))
    code_count = sum(bool(student_index.find_copy_by_code(cell[:50])) for cell in sample)
    return bool(sample) and 2 * code_count >= len(sample)
