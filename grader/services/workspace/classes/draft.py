"""A roster before it is saved: the importer's reading of a table, which the teacher corrects."""

import re
from collections.abc import Sequence
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from grader.errors import InputError, LimitExceededError
from grader.gradebook.models import Student
from grader.importers.account import TableAccount
from grader.importers.roster import (
    MAX_ROSTER_ROWS,
    list_column_entries,
    needs_large_print,
    parse_roster,
    split_emails,
)
from grader.importers.roster_captions import is_caption
from grader.importers.tables.headers import classify_header
from grader.importers.tables.identity_columns import IdentityColumns
from grader.importers.tables.reader import Table, read_tables
from grader.messages import SourceLocation

MAX_DRAFT_CELLS = 1_000_000
_MAX_DOUBTFUL_ROWS = 10
# For each role: a header that the importer gives it to, and the header classes that it comes from.
_HEADERS_BY_ROLE = {
    "name": ("Full name", ("name", "last", "birth_name")),
    "last_name": ("Last name", ("last", "birth_name")),
    "first_name": ("First name", ("first", "last")),
    "id": ("Student ID", ("id", "sis")),
    "email": ("Email", ("email",)),
    "large_print": ("Large print", ("large", "arrangements")),
    "login": ("Login", ("login",)),
    "section": ("Section", ("section",)),
    "ignored": ("", ()),
}
COLUMN_ROLES = tuple(_HEADERS_BY_ROLE)
# Errors about a row that certainly holds a student.
_STUDENT_ERRORS = ("roster.duplicate_student", "roster.ambiguous_columns")


class DraftColumn(Struct):
    """`role` is one of `COLUMN_ROLES`; the teacher may have changed it from `detected_role`."""

    header: str = ""
    detected_role: str = "ignored"
    role: str = "ignored"

    def get_import_header(self) -> str:
        """Return a header under which the importer gives this column its `role`."""
        default_header, header_classes = _HEADERS_BY_ROLE[self.role]
        is_kept = self.role == self.detected_role and classify_header(self.header) in header_classes
        return self.header if is_kept else default_header


class DraftRow(Struct):
    """`reason` is why the importer left the row out, or "doubtful" if it could not tell."""

    line: int
    cells: list[str]
    is_included: bool = True
    reason: str = ""


class RosterDraft(Struct):
    """One table. Every row has a cell for each of `columns`. `header_line` is 0 for no header."""

    columns: list[DraftColumn]
    rows: list[DraftRow]
    header_line: int = 0

    @classmethod
    def from_table(cls, table: Table) -> Self:
        """Return the importer's reading of `table`, or else a guess from the cells."""
        column_count = max(len(row.cells) for row in table.rows)
        _check_size(column_count, len(table.rows))
        draft = cls(
            [DraftColumn() for _ in range(column_count)],
            [
                DraftRow(r.line, [*r.cells, *[""] * (column_count - len(r.cells))])
                for r in table.rows
            ],
        )
        if accounts := draft._find_accounts(table):
            draft._apply_accounts(accounts)
        else:
            draft._guess_roles()
            first_part = next(table.split_at_headers(), None)
            draft.set_header_line(first_part.header.line if first_part and first_part.header else 0)
        return draft

    def set_header_line(self, line: int) -> None:
        """Leave out the rows up to `line`, and take the columns' roles from it if it names any."""
        previous_line, self.header_line = self.header_line, line
        for row in self.rows:
            if row.line <= line:
                row.is_included, row.reason = (
                    False,
                    "header" if row.line == line else "above_header",
                )
            elif row.line <= previous_line or is_caption(" ".join(row.cells)):
                row.is_included = not is_caption(" ".join(row.cells))
                row.reason = "" if row.is_included else "caption"
        headers = next((r.cells for r in self.rows if r.line == line), [""] * len(self.columns))
        roles = [entry.use for entry in list_column_entries(IdentityColumns(headers))]
        has_known_header = set(roles) != {"ignored"}
        for column, header, role in zip(self.columns, headers, roles, strict=True):
            column.header = header
            if has_known_header:
                column.detected_role = column.role = role

    def parse_students(self) -> dict[int, Student]:
        """Return the student of each included row that identifies one, by line."""
        headers = [column.get_import_header() for column in self.columns]
        # Columns that the teacher or a list with no header calls "name" are parts of one name.
        name_indexes = [index for index, header in enumerate(headers) if header == "Full name"]
        roles = {column.role for column in self.columns}
        if name_indexes and "first_name" in roles and "last_name" not in roles:
            headers[name_indexes[0]] = "Last name"
        identity, students = IdentityColumns(headers), {}
        for row in self.rows:
            if row.is_included:
                cells = list(row.cells)
                for index in name_indexes[1:]:
                    cells[name_indexes[0]] += f" {cells[index]}"
                student = _move_email_out_of_name(identity.parse_student(cells))
                if student.reference:
                    large_print = needs_large_print(identity, cells)
                    students[row.line] = replace(student, large_print=large_print)
        return students

    def list_students(self) -> list[Student]:
        """Return the class. Raises `InputError` if an included row has text but names nobody."""
        students = self.parse_students()
        for row in self.rows:
            if row.is_included and row.line not in students and "".join(row.cells).strip():
                raise InputError("classes.row_without_student", line=row.line)
        return list(students.values())

    def _find_accounts(self, table: Table) -> Sequence[TableAccount]:
        """Import `table` without the rows at which the importer stops, and flag those."""
        errors_by_line: dict[int, str] = {}
        for _ in range(_MAX_DOUBTFUL_ROWS):
            rows = [row for row in table.rows if row.line not in errors_by_line]
            try:
                accounts = parse_roster([replace(table, rows=rows)], None).account.tables
            except InputError as error:
                line, code = error.location and error.location.line, error.message.code
                if not line or code in (
                    "roster.ambiguous_header",
                    "roster.ambiguous_surname_column",
                ):
                    return ()
                errors_by_line[line] = code
                continue
            for row in self.rows:
                if row.line in errors_by_line:
                    row.is_included = errors_by_line[row.line] in _STUDENT_ERRORS
                    row.reason = "doubtful"
            return accounts
        return ()

    def _apply_accounts(self, accounts: Sequence[TableAccount]) -> None:
        """Take the roles and the rows' uses from `accounts`, which has one item per header row.
        The rows under a different header are shifted to columns of their own."""
        rows_by_line, column_count = {row.line: row for row in self.rows}, len(self.columns)
        offsets: dict[tuple[str, ...], int] = {}
        self.columns = []
        for account in accounts:
            headers = tuple(entry.header for entry in account.columns)
            if headers not in offsets:
                offsets[headers] = len(self.columns)
                self.columns += [DraftColumn(e.header, e.use, e.use) for e in account.columns]
                self.columns += [DraftColumn() for _ in range(column_count - len(headers))]
                _check_size(len(self.columns), len(self.rows))
            for entry in account.rows:
                row = rows_by_line[entry.line]
                row.cells[:0] = [""] * offsets[headers]
                if entry.use != "student":
                    row.is_included, row.reason = False, entry.reason or "header"
                if entry.use == "header":
                    self.header_line = self.header_line or entry.line
        for row in self.rows:
            row.cells += [""] * (len(self.columns) - len(row.cells))

    def _guess_roles(self) -> None:
        """Take the first column of addresses, the first of numbers and the first two of words."""
        free_roles = ["email", "id", "name", "name"]
        for index, column in enumerate(self.columns):
            cells = [row.cells[index].strip() for row in self.rows if row.cells[index].strip()]
            for role, pattern in (("email", "@"), ("id", r"^#?\w*\d\w*$"), ("name", r"^\D+$")):
                if 2 * sum(bool(re.search(pattern, cell)) for cell in cells) > len(cells):
                    if role in free_roles and (role != "id" or len(set(cells)) == len(cells)):
                        free_roles.remove(role)
                        column.detected_role = column.role = role
                    break


def read_drafts(data: bytes, file_name: str) -> dict[str, RosterDraft]:
    """Return a draft for each non-empty sheet of the file `data`, by the name of its table."""
    tables = read_tables(data, file_name, "en", MAX_ROSTER_ROWS)
    drafts = {table.name: RosterDraft.from_table(table) for table in tables if table.rows}
    if not drafts:
        raise InputError("roster.empty", SourceLocation(file_name) if file_name else None)
    return drafts


def read_pasted_drafts(text: str) -> dict[str, RosterDraft]:
    """Return the draft of pasted `text`, in which a single line lists several students."""
    if len(text.strip().splitlines()) == 1:
        text = text.replace(";" if ";" in text else ",", "\n")
    return read_drafts(text.encode(errors="replace"), "")


def _check_size(column_count: int, row_count: int) -> None:
    if column_count * row_count > MAX_DRAFT_CELLS:
        raise LimitExceededError("classes.too_many_cells", maximum=MAX_DRAFT_CELLS)


def _move_email_out_of_name(student: Student) -> Student:
    """Split a name such as `Ana Roux <ana@example.org>`."""
    name, emails = split_emails(student.name)
    return replace(student, name=name, email=student.email or emails[0]) if emails else student
