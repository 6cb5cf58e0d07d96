"""Reading answer files into rows, errors and an import account."""

from collections.abc import Mapping, Sequence
from itertools import chain, islice
from pathlib import Path

from msgspec.structs import replace

from grader.errors import InputError
from grader.gradebook.models import Student
from grader.importers.account import RowEntry, TableAccount
from grader.importers.answers.cells import AttemptBuilder, Cell
from grader.importers.answers.column_mapping import (
    ColumnMapping,
    make_unknown_question_error,
    map_columns,
)
from grader.importers.answers.grid import PartsByLabel, group_parts_by_label
from grader.importers.answers.json_file import WorksheetAnswers, parse_worksheet_answers
from grader.importers.answers.models import AnswerRow, ImportResult
from grader.importers.answers.row_parser import TableReader
from grader.importers.answers.student_files import (
    SubmissionOrigin,
    find_foreign_rows,
    find_mixed_directories,
    has_form_export_name,
    identify_origin,
    is_container,
)
from grader.importers.input_files import InputFile, iter_input_files
from grader.importers.students.attribution import attribute_row
from grader.importers.students.index import StudentIndex
from grader.importers.tables.headers import parse_question_header
from grader.importers.tables.reader import Table, read_tables
from grader.maths.formatting.numbers import Language
from grader.messages import Message, SourceLocation
from grader.spec.sheet import Sheet
from grader.text.normalization import is_blank


def read_answers(
    paths: Sequence[Path], student_index: StudentIndex, sheet: Sheet, assessment_directory: Path
) -> ImportResult:
    """Read each file of `paths` once. Those in a zip or a directory are students' submissions."""
    result, sources = ImportResult(), set()
    parts = group_parts_by_label(list(student_index.copies.values())) if paths else {}
    # A file that is given both by itself and through its directory is the teacher's own.
    for path in sorted(paths, key=is_container):
        files = iter_input_files(path, assessment_directory, result)
        first_files = list(islice(files, 2))
        may_be_form_export = len(first_files) == 1 and has_form_export_name(path)
        readers = []
        for file in chain(first_files, files):
            if file.source not in sources:
                sources.add(file.source)
                origin = identify_origin(path, file.name, student_index)
                readers.append(reader := _FileReader(file, student_index, origin))
                reader.read_file(file.data, sheet.language, parts, may_be_form_export)
        directories = find_mixed_directories(path, {r.name: r.result.rows for r in readers})
        for reader in readers:
            if directory := directories.get(reader.name):
                reader.reject_anonymous_table(directory)
            result.add_result(reader.result)
    return result


class _FileReader:
    """Reads one file into `result`. `origin` is None for a file of the teacher's."""

    def __init__(
        self, file: InputFile, student_index: StudentIndex, origin: SubmissionOrigin | None
    ) -> None:
        self.name, self.source, self.location = file.name, file.source, SourceLocation(file.name)
        self.student_index, self.origin = student_index, origin
        self.result = ImportResult()
        self.is_worksheet_file = file.name.lower().endswith(".json")
        self.is_anonymous = origin == SubmissionOrigin()
        self.is_form_export = False

    def read_file(
        self, data: bytes, language: Language, parts: PartsByLabel, may_be_form_export: bool
    ) -> None:
        """Read `data`, rejecting the rows of a submission that are not its sender's."""
        try:
            if self.is_worksheet_file:
                self._read_worksheet_answers(parse_worksheet_answers(data, self.location))
            else:
                self._read_tables(read_tables(data, self.name, language), parts, may_be_form_export)
        except InputError as error:
            self.result.errors.append(error.with_location(self.location))
        if self.origin and not self.is_form_export:
            errors = find_foreign_rows(self.origin, self.result.rows, self.student_index)
            self._reject_rows(dict(errors))

    def reject_anonymous_table(self, directory: Path) -> None:
        """Reject a table with no known sender, since `directory` has several students' rows."""
        if self.is_anonymous and not self.is_worksheet_file:
            error = InputError(
                "import_answers.mixed_directory", self.location, directory=directory.name
            )
            self._reject_rows({row.location: error for row in self.result.rows})

    def _read_tables(
        self, tables: Sequence[Table], parts: PartsByLabel, may_be_form_export: bool
    ) -> None:
        sections = [section for table in tables for section in table.split_at_headers()]
        mappings = [map_columns(section, parts, self.student_index) for section in sections]
        used_mappings = [mapping for mapping in mappings if mapping.has_answers]
        for mapping in used_mappings or mappings:
            self.result.errors += mapping.header_errors
        if not mappings:
            raise InputError("import_answers.no_identity_column", labels=list(parts)[:3])
        if not used_mappings:
            raise InputError("import_answers.no_question_column", labels=list(parts)[:3])
        # Google Forms exports the responses of a whole class as a zip of one dated table.
        is_dated = all(mapping.identity.columns["dated"] for mapping in used_mappings)
        self.is_form_export = may_be_form_export and is_dated and self.is_anonymous
        for section, mapping in zip(sections, mappings, strict=True):
            self._read_section(section, mapping)
        names = {section.name for section in sections}
        for table in tables:
            if table.rows and table.name not in names:
                self.result.tables.append(table.make_unused_account())
        self._add_missing_columns_notice(used_mappings, parts)

    def _read_section(self, table: Table, mapping: ColumnMapping) -> None:
        """Read the rows under one header row."""
        if not mapping.has_answers:
            self.result.tables.append(table.make_unused_account())
            return
        if self.origin:
            mapping.drop_points_columns()
            if not self.is_form_export:
                mapping.drop_timestamp_columns()
        reader = TableReader(
            table, mapping, self.student_index, self.source, allows_points=self.origin is None
        )
        self.result.add_result(reader.read_rows())

    def _add_missing_columns_notice(
        self, mappings: Sequence[ColumnMapping], parts: PartsByLabel
    ) -> None:
        headers = (column.header for mapping in mappings for column in mapping.columns)
        labels = {label for header in headers for label in header.labels}
        automatic_labels = (label for label in parts if not all(p.is_manual for p in parts[label]))
        if labels and (missing := [label for label in automatic_labels if label not in labels]):
            notice = Message("import_account.missing_columns", self.location, labels=missing)
            self.result.notices.append(notice)

    def _read_worksheet_answers(self, saved: WorksheetAnswers) -> None:
        entry = RowEntry(1, "ignored", "no_answer", saved.student or saved.copy)
        if not all(map(is_blank, saved.answers.values())):
            row = self._make_worksheet_row(saved)
            if not all(map(is_blank, row.attempt.answers.values())):
                self.result.rows.append(row)
                entry = RowEntry(1, "answers", text=row.owner_name)
        self.result.tables.append(TableAccount(self.name, (), [entry]))

    def _make_worksheet_row(self, saved: WorksheetAnswers) -> AnswerRow:
        attribution = attribute_row(self.student_index, saved.copy, "", Student(name=saved.student))
        copy, student, is_matched_by_name, notice = attribution
        if notice:
            self.result.notices.append(notice.with_location(self.location))
        builder = AttemptBuilder(copy)
        for label, text in saved.answers.items():
            # A student wrote this file, so it cannot give points.
            if (header := parse_question_header(label)) and not header.is_points:
                self.result.errors += builder.add_cells([Cell(header, text)], self.location)
            else:
                error = make_unknown_question_error(label, copy.questions_by_label)
                self.result.errors.append(error.with_location(self.location))
        attempt = builder.build_attempt(saved.timestamp)
        return AnswerRow(self.location, self.source, copy, student, is_matched_by_name, attempt)

    def _reject_rows(self, errors: Mapping[SourceLocation, InputError]) -> None:
        """Replace the row at each location of `errors` with its error, in `result`."""
        if not errors:
            return
        result = self.result
        result.errors += {error.message: error for error in errors.values()}.values()
        result.rows = [row for row in result.rows if row.location not in errors]
        accepted_names = {row.owner_name for row in result.rows}
        result.tables = [_reject_entries(table, accepted_names) for table in result.tables]


def _reject_entries(table: TableAccount, accepted_names: set[str]) -> TableAccount:
    """Return `table` with its answer rows rejected, except those of `accepted_names`."""
    entries = [
        replace(entry, use="rejected")
        if entry.use == "answers" and entry.text not in accepted_names
        else entry
        for entry in table.rows
    ]
    return replace(table, rows=entries)
