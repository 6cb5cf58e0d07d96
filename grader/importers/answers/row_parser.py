"""Parsing the rows of one table into attempts."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import pairwise

from msgspec.structs import replace

from grader.engine.copy_generator import Question
from grader.engine.marking import VariantMarker
from grader.errors import InputError
from grader.gradebook.models import Attempt, Copy, Student
from grader.importers.account import RowEntry, TableAccount, make_excerpt
from grader.importers.answers.cells import AttemptBuilder, Cell, get_question
from grader.importers.answers.column_mapping import (
    ColumnMapping,
    list_column_entries,
    make_unknown_question_error,
)
from grader.importers.answers.grid import get_prefilled_student_number
from grader.importers.answers.lms_quiz import check_question_numbers, parse_quiz_answers
from grader.importers.answers.misplaced_points import flag_misplaced_points
from grader.importers.answers.models import AnswerRow, ImportResult
from grader.importers.students.attribution import Attribution, attribute_row
from grader.importers.students.index import StudentIndex
from grader.importers.tables.headers import IDENTITY_ROLES, parse_question_header, split_words
from grader.importers.tables.reader import Row, Table, make_ignored_entry, make_split_number_error
from grader.importers.tables.timestamps import Timestamp, parse_timestamps
from grader.kinds.base.input_fields import Options
from grader.kinds.base.mark import Verdict
from grader.messages import Message, SourceLocation
from grader.text.normalization import is_blank, normalize_text

_UNFINISHED_STATES = ("en cours", "in progress", "en retard", "overdue", "jamais", "never")
_ABSENT = re.compile(r"\s*abs(?:\.|ente?)?\s*", re.IGNORECASE)
_FRENCH_HEADER = re.compile("horoda|heure|termine|rendu|envoye|copie|nom\\b|eleve|etudiant|reponse")


def _is_marked_absent(copy: Copy, cells: Iterable[Cell]) -> bool:
    """Return whether `cells` hold only a word for "absent" that no question expects."""
    return all(
        is_blank(cell.text) or (_ABSENT.fullmatch(cell.text) and not _is_expected(copy, cell))
        for cell in cells
    )


def _is_expected(copy: Copy, cell: Cell) -> bool:
    """Return whether `cell` is one of its question's choices, or a right or listed word."""
    if cell.header.is_points or (question := get_question(copy, cell.header)) is None:
        return False
    variant = copy.variants[question.item]
    verdict = VariantMarker(variant).mark_answer(question.part, cell.text).verdict
    if verdict is Verdict.WRONG:
        return isinstance(variant.build_field(question.part), Options)
    return verdict is not Verdict.REVIEW


class TableReader:
    """Reads the rows of `table`, from the file `source`. Students' tables do not allow points."""

    def __init__(
        self,
        table: Table,
        mapping: ColumnMapping,
        student_index: StudentIndex,
        source: str,
        *,
        allows_points: bool,
    ) -> None:
        self.table, self.mapping, self.identity = table, mapping, mapping.identity
        self.student_index, self.source, self.allows_points = student_index, source, allows_points
        self.result = ImportResult()
        self.attributions: dict[tuple[str, ...], Attribution] = {}
        roles = (*IDENTITY_ROLES, "version", "prefilled")
        self.identity_indexes = [index for role in roles for index in self.identity.columns[role]]
        self.answer_indexes = [column.index for column in mapping.columns]
        self.answer_indexes += (response.column for response in mapping.responses)
        self.answer_indexes += mapping.long_format[1:] if mapping.long_format else ()

    def read_rows(self) -> ImportResult:
        """Return the rows, errors, notices and account of the table."""
        result, entries = self.result, self.table.list_header_entries()
        for row, timestamp in zip(self.table.rows, self._parse_timestamps(), strict=True):
            try:
                entries.append(self._read_row(row, timestamp))
            except InputError as error:
                if self.identity.is_summary(row.cells):
                    entries.append(make_ignored_entry(row, "caption"))
                else:
                    result.errors.append(error.with_location(self.table.get_location(row)))
                    entries.append(RowEntry(row.line, "rejected", text=make_excerpt(row.cells)))
        if self.mapping.long_format:
            result.rows = _merge_rows(result.rows)
        elif self._may_contain_misplaced_points():
            result.rows = flag_misplaced_points(result.rows)
        columns = list_column_entries(self.mapping, self.table)
        result.tables.append(TableAccount(self.table.name, columns, entries))
        return result

    def _may_contain_misplaced_points(self) -> bool:
        """Return whether the teacher typed the table, with headers that are only labels."""
        if not self.allows_points or self.mapping.is_quiz or self.identity.columns["dated"]:
            return False
        return all(c.header.is_bare or c.header.is_points for c in self.mapping.columns)

    def _read_row(self, row: Row, timestamp: Timestamp) -> RowEntry:
        """Add `row` to `result`, and return its account entry."""
        texts, location = self.table.align_cells(row), self.table.get_location(row)
        is_empty = all(is_blank(texts[index]) for index in self.answer_indexes)
        if (self.mapping.is_quiz or is_empty) and (state := self._get_unfinished_state(texts)):
            text = f"{self.identity.parse_student(texts).display_name} ({state})"
            return RowEntry(row.line, "ignored", "unfinished", text)
        if is_empty:
            # A row with no answer loses nothing if it matches no student.
            with suppress(InputError):
                self._add_blank_row(texts, location)
            return make_ignored_entry(row, "no_answer")
        attribution = self._attribute_row(texts, location)
        copy = attribution.copy
        cells = self._list_cells(copy, texts)
        is_export = self.mapping.long_format or self.mapping.is_quiz
        if not is_export and _is_marked_absent(copy, cells):
            self._add_blank_row(texts, location)
            return make_ignored_entry(row, "absent")
        builder = AttemptBuilder(copy)
        self.result.errors += builder.add_cells(cells, location)
        if self.mapping.responses:
            builder.answers |= parse_quiz_answers(copy, self.mapping.responses, texts)
        attempt = builder.build_attempt(timestamp.value)
        has_answer = not all(map(is_blank, attempt.answers.values()))
        if not (has_answer or attempt.points or attempt.review_reasons):
            return make_ignored_entry(row, "no_answer")
        answer_row = self._make_row(location, attribution, attempt, builder.empty_points)
        if timestamp.swapped_value != timestamp.value:
            answer_row = replace(answer_row, swapped_date=timestamp.swapped_value)
        self.result.rows.append(answer_row)
        return RowEntry(row.line, "answers", text=answer_row.owner_name)

    def _get_unfinished_state(self, texts: list[str]) -> str:
        """Return the state cell of the row `texts` if its attempt is unfinished, or ""."""
        state = self.identity.get_cell(texts, "state")
        return state if normalize_text(state).startswith(_UNFINISHED_STATES) else ""

    def _make_row(
        self,
        location: SourceLocation,
        attribution: Attribution,
        attempt: Attempt,
        empty_points: set[Question],
    ) -> AnswerRow:
        copy, student, is_matched_by_name, _ = attribution
        return AnswerRow(
            location,
            self.source,
            copy,
            student,
            is_matched_by_name,
            attempt,
            empty_points=frozenset(empty_points),
        )

    def _add_blank_row(self, texts: list[str], location: SourceLocation) -> None:
        """Keep a row with no answer, since it may have had some when the file was last read."""
        if self.student_index.is_open:
            query = self.identity.parse_student(texts)
            if query.reference and not self.student_index.match_student(query):
                return  # Attributing the row would add a student to the class.
        attribution = self._attribute_row(texts, location)
        builder = AttemptBuilder(attribution.copy)
        cells = self._list_cells(attribution.copy, texts)
        builder.add_cells((Cell(cell.header, "") for cell in cells), location)
        self.result.blank_rows.append(
            self._make_row(location, attribution, Attempt(builder.answers), builder.empty_points)
        )

    def _attribute_row(self, texts: list[str], location: SourceLocation) -> Attribution:
        """Return the attribution of the row `texts`, computed once per distinct identity."""
        key = tuple(texts[index] for index in self.identity_indexes)
        if attribution := self.attributions.get(key):
            return attribution
        code = self.identity.get_cell(texts, "copy")
        version = self.identity.get_cell(texts, "version")
        if self.mapping.is_quiz and not (code or version):
            raise InputError("import_answers.quiz_without_code")
        query = self.identity.parse_student(texts)
        if number := get_prefilled_student_number(self.identity, texts):
            # A name that the grid prefilled is only a reminder, and may be out of date.
            students = self.student_index.students_by_number
            query = Student() if code and not version else students.get(number, query)
        attribution = attribute_row(self.student_index, code, version, query)
        if attribution.notice:
            self.result.notices.append(attribution.notice.with_location(location))
        self.attributions[key] = attribution
        return attribution

    def _list_cells(self, copy: Copy, texts: list[str]) -> list[Cell]:
        """Return the answer and points cells of the row `texts`, after checking them."""
        questions, columns = copy.questions_by_label, self.mapping.columns
        if self.mapping.long_format:
            label, text = (texts[index] for index in self.mapping.long_format)
            if (header := parse_question_header(label)) is None:
                raise make_unknown_question_error(label, questions)
            if header.is_points and not self.allows_points:
                raise InputError("import_answers.student_points")
            return [Cell(header, text)]
        for column in columns if self.mapping.is_quiz else ():
            if not is_blank(texts[column.index]):
                labels = (label for label in column.header.labels if label in questions)
                check_question_numbers(copy, [questions[label] for label in labels], column.text)
        if self.table.separator == "," and "0" in texts:
            self._check_split_numbers(copy, texts)
        return [Cell(column.header, texts[column.index], column.is_ambiguous) for column in columns]

    def _check_split_numbers(self, copy: Copy, texts: list[str]) -> None:
        """Raise if a `0` and the next cell are the right answer once joined by a decimal point.

        In a row with fewer cells than headers, only the key can reveal an unquoted decimal comma.
        """
        for column, next_column in pairwise(self.mapping.columns):
            decimals = texts[next_column.index]
            if texts[column.index] != "0" or len(decimals) < 2 or not decimals.isdecimal():
                continue
            question = copy.questions_by_label.get(column.header.labels[0])
            if question and not column.header.is_points:
                marker = VariantMarker(copy.variants[question.item])
                joined_credit = marker.mark_answer(question.part, f"0.{decimals}").credit
                if joined_credit > marker.mark_answer(question.part, "0").credit:
                    raise make_split_number_error("0", decimals)

    def _parse_timestamps(self) -> list[Timestamp]:
        """Return the timestamp of each row, and add a notice for the first unreadable one."""
        rows, headers = self.table.rows, self.table.headers
        if not (indexes := self.identity.columns["dated"]):
            return [Timestamp()] * len(rows)
        index = min(indexes, key=lambda index: split_words(headers[index]) == ["date"])
        texts = [row.cells[index] if index < len(row.cells) else "" for row in rows]
        # `Date` is both French and English, so the identity headers then give the language.
        language_indexes = self.identity_indexes if split_words(headers[index]) == ["date"] else []
        header_text = " ".join(headers[i] for i in (index, *language_indexes))
        is_french = bool(_FRENCH_HEADER.search(normalize_text(header_text)))
        timestamps = parse_timestamps(texts, day_first=is_french)
        for row, text, timestamp in zip(rows, texts, timestamps, strict=True):
            if timestamp.value is None and not is_blank(text):
                location = self.table.get_location(row)
                self.result.notices.append(
                    Message("import_account.unreadable_date", location, text=text)
                )
                break
        return timestamps


def _merge_rows(rows: Sequence[AnswerRow]) -> list[AnswerRow]:
    """Merge `rows` of one answer each into attempts. A repeated question starts a new attempt."""
    groups: dict[object, list[AnswerRow]] = {}
    for row in rows:
        new = row.attempt
        group = groups.setdefault((row.copy, row.student, new.timestamp), [])
        last = group[-1].attempt if group else None
        if not last or last.answers.keys() & new.answers or last.points.keys() & new.points:
            group.append(row)
        else:
            merged = replace(
                new,
                answers={**last.answers, **new.answers},
                points={**last.points, **new.points},
                review_reasons={**last.review_reasons, **new.review_reasons},
            )
            group[-1] = replace(group[-1], attempt=merged)
    return [row for group in groups.values() for row in group]
