"""Reading a roster: its students, and the account of its rows and columns."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from grader.errors import InputError
from grader.filesystem import read_bytes
from grader.gradebook.models import Student
from grader.importers.account import (
    ColumnEntry,
    ColumnUse,
    ImportAccount,
    RowEntry,
    TableAccount,
    make_excerpt,
)
from grader.importers.archives import MAX_FILE_BYTES
from grader.importers.roster_captions import is_caption, is_staff_label
from grader.importers.students.name_matching import make_id_key, make_name_key
from grader.importers.tables.headers import classify_header, split_words
from grader.importers.tables.identity_columns import STUDENT_COLUMN_USES, IdentityColumns
from grader.importers.tables.reader import Row, Table, make_ignored_entry, read_tables
from grader.importers.tables.workbook import UncachedFormula
from grader.messages import Message, SourceLocation
from grader.text.normalization import normalize_text, strip_invisible

MAX_ROSTER_ROWS = 25_000
_TRUE_VALUES = ("x", "oui", "o", "yes", "y", "1", "vrai", "true", "✓", "✔")
_LARGE_PRINT = re.compile(r"(?:gros|grands) caracteres?|agrandi|large[ -]print|enlarged")
_NEGATION = re.compile(r"\b(?:pas|sans|non?|not)\b")
_TEST_STUDENTS = ("student test", "etudiant test", "eleve test")
_EMAIL_ADDRESS = re.compile(r"<?([^\s<>]+@[^\s<>]+)>?")
# Punctuation, a date, a leading number or a sentence: unusual in a person's name.
_PROSE = re.compile(r"[:=!©]|\d{4}|\d[/.-]\d|^[\d*(]|(?:\S+ ){7}")
_NAME_HEADER = re.compile(r"\b(?:nom|name)\b")


class Roster(Struct, frozen=True):
    """The students of a roster file. `has_print_column` is set if it has a large print column."""

    students: list[Student] = field(default_factory=list)
    has_print_column: bool = False
    account: ImportAccount = field(default_factory=ImportAccount)


class _ListedStudent(NamedTuple):
    location: SourceLocation
    student: Student


class _StudentList(NamedTuple):
    """The students under one header row."""

    members: list[_ListedStudent]
    account: TableAccount
    notices: list[Message]


def read_roster(path: Path) -> Roster:
    """Read the roster at `path`. Raise InputError if a row may or may not be a student."""
    tables = read_tables(read_bytes(path, MAX_FILE_BYTES), str(path), "en", MAX_ROSTER_ROWS)
    return parse_roster(tables, SourceLocation(str(path)))


def parse_roster(tables: Sequence[Table], location: SourceLocation | None) -> Roster:
    """Return the roster in `tables`, which are the sheets of the file at `location`."""
    sheets = [[_read_headed_list(part) for part in table.split_at_headers()] for table in tables]
    if not any(sheets):
        sheets = [[_read_plain_list(table)] for table in tables]
    members = [[member for part in sheet for member in part.members] for sheet in sheets]
    if not any(members):
        raise InputError("roster.empty", location)
    if len({frozenset(m.student.display_name for m in sheet) for sheet in members if sheet}) > 1:
        raise InputError("roster.several_sheets", location)
    index = next(index for index, sheet in enumerate(members) if sheet)
    _check_distinct(members[index])
    accounts = [part.account for part in sheets[index]]
    unused = [t.make_unused_account() for t in tables if t.rows and t is not tables[index]]
    notices = [notice for part in sheets[index] for notice in part.notices]
    return Roster(
        [member.student for member in members[index]],
        any(column.use == "large_print" for table in accounts for column in table.columns),
        ImportAccount(accounts + unused, notices),
    )


def _read_headed_list(table: Table) -> _StudentList:
    identity = IdentityColumns(headers := table.headers)
    if not identity.columns["id"]:
        codes = [
            index for index in identity.columns["copy"] if split_words(headers[index]) == ["code"]
        ]
        identity.columns["id"] = codes or identity.columns["rank"]
    _check_header(table, identity)
    members, entries, declared_lines = [], [], set()
    for row in table.rows:
        if _is_declared_student(identity, row):
            declared_lines.add(row.line)
        entry, student = _read_row(table, identity, row)
        entries.append(entry)
        if student:
            members.append(_ListedStudent(table.get_location(row), student))
    # A row with no identity is a second header row or a footer, unless it is between students.
    lines = [entry.line for entry in entries if entry.use == "student"]
    for entry in entries:
        if entry.reason == "no_identity" and lines and lines[0] < entry.line < lines[-1]:
            location = SourceLocation(table.name, entry.line)
            raise InputError("roster.no_identity", location)
    _check_names([member for member in members if member.location.line not in declared_lines])
    columns = table.flag_empty_columns(list_column_entries(identity))
    account = TableAccount(table.name, columns, table.list_header_entries() + entries)
    return _StudentList(members, account, list(_find_partial_identities(members)))


def list_column_entries(identity: IdentityColumns) -> list[ColumnEntry]:
    """Return the use that a roster makes of each column of `identity`."""
    uses = dict(STUDENT_COLUMN_USES)
    uses["large"] = uses["arrangements"] = "large_print"
    if identity.is_canvas:
        uses["section"] = "section"
    return identity.list_column_entries(uses)


def _is_declared_student(identity: IdentityColumns, row: Row) -> bool:
    """Return whether the role column of `row` holds a word for a student."""
    indexes = (index for index in identity.columns["user_role"] if index < len(row.cells))
    return any(classify_header(row.cells[index]) == "name" for index in indexes)


def _check_header(table: Table, identity: IdentityColumns) -> None:
    """Raise if reading `table.header` as it stands could lose students or their surnames."""
    columns, headers = identity.columns, identity.headers
    location = table.get_location(table.header)
    if columns["first"] and not (columns["last"] or columns["name"]):
        for index in columns[""]:
            if _NAME_HEADER.search(normalize_text(headers[index])):
                raise InputError("roster.ambiguous_surname_column", location, header=headers[index])
    rows_above = [row for row in table.preamble if _has_only_names(row, len(headers))]
    # Up to two cells of plain words above the header are more likely titles than students.
    known_count = sum(bool(classify_header(header)) for header in headers)
    if len(rows_above) * len(headers) > 2 and known_count == 1:
        raise InputError("roster.ambiguous_header", location, text=make_excerpt(headers))


def _has_only_names(row: Row, column_count: int) -> bool:
    """Return whether `row` fills `column_count` columns with possible names."""
    names = [c for c in row.cells if c.strip() and not (_PROSE.search(c) or is_caption(c))]
    return len(names) == column_count


def _read_row(table: Table, identity: IdentityColumns, row: Row) -> tuple[RowEntry, Student | None]:
    """Return the account entry of `row`, and its student if it has one."""
    if identity.is_summary(row.cells) and not _is_declared_student(identity, row):
        return make_ignored_entry(row, "caption"), None
    cells = table.align_cells(row)
    student = identity.parse_student(cells)
    if identity.is_canvas and make_name_key(student.name) in _TEST_STUDENTS:
        return make_ignored_entry(row, "platform_row"), None
    if not student.reference:
        return make_ignored_entry(row, "no_identity"), None
    if all(map(is_staff_label, identity.get_cell(cells, "user_role").split(","))):
        return make_ignored_entry(row, "staff"), None
    if _has_two_students(identity, cells):
        raise InputError("roster.side_by_side", table.get_location(row))
    indexes = (index for role in STUDENT_COLUMN_USES for index in identity.columns[role])
    _check_formulas([cells[index] for index in indexes], table, row)
    entry = RowEntry(row.line, "student", text=student.display_name)
    return entry, replace(student, large_print=needs_large_print(identity, cells))


def needs_large_print(identity: IdentityColumns, cells: Sequence[str]) -> bool:
    options = (identity.get_cell(cells, "large"), identity.get_cell(cells, "arrangements"))
    requests = re.split("[,;+/]", normalize_text(";".join(options)))
    return requests[0] in _TRUE_VALUES or any(
        _LARGE_PRINT.search(request) and not _NEGATION.search(request) for request in requests
    )


def _check_formulas(cells: Sequence[str], table: Table, row: Row) -> None:
    if any(isinstance(cell, UncachedFormula) for cell in cells):
        raise InputError("roster.uncached_formula", table.get_location(row))


def _has_two_students(identity: IdentityColumns, cells: list[str]) -> bool:
    """Return whether two columns with the same header hold different names."""
    columns = identity.columns["name"] + identity.columns["last"]
    names = {
        (normalize_text(identity.headers[i]), key)
        for i in columns
        if (key := make_name_key(cells[i]))
    }
    return len(names) > len(dict(names))


def _read_plain_list(table: Table) -> _StudentList:
    """Read a table with no header row, inferring the use of each cell from its text."""
    members, entries, id_presence = [], [], set()
    uses: dict[int, ColumnUse] = {}
    for row in table.rows:
        _check_formulas(row.cells, table, row)
        cells = [" ".join(strip_invisible(cell).split()) for cell in row.cells]
        text = " ".join(filter(None, cells))
        emails = _EMAIL_ADDRESS.findall(text) if "@" in text else []
        values = [value for cell in cells if (value := _remove_emails(cell))]
        ids = [value for value in values if re.fullmatch(r"#?\w+", value) and _has_digit(value)]
        names = [value for value in values if value not in ids]
        if not emails and (not text or is_caption(text) or (not ids and classify_header(text))):
            if _has_name_after_caption(values):
                location = table.get_location(row)
                raise InputError("roster.ambiguous_title", location, text=make_excerpt(cells))
            entries.append(make_ignored_entry(row, "caption"))
            continue
        id_presence.add(bool(ids))
        if len(emails) > 1 or len(ids) > 1 or len(names) > 2 or len(id_presence) > 1:
            raise InputError("roster.ambiguous_columns", table.get_location(row))
        for index, cell in enumerate(cells):
            if cell:
                uses[index] = "id" if cell in ids else "name" if _remove_emails(cell) else "email"
        student = Student("".join(ids), "".join(emails), " ".join(names))
        members.append(_ListedStudent(table.get_location(row), student))
        entries.append(RowEntry(row.line, "student", text=student.display_name))
    _check_names(members)
    _check_first_row(members)
    columns = [
        ColumnEntry(index, "", uses.get(index, "ignored"), None if index in uses else "empty")
        for index in range(max((len(row.cells) for row in table.rows), default=0))
    ]
    notices = [
        Message("import_account.no_header", location, student=student.display_name)
        for location, student in members[:1]
    ]
    return _StudentList(members, TableAccount(table.name, columns, entries), notices)


def _has_name_after_caption(cells: Sequence[str]) -> bool:
    """Return whether a row such as `TD1;Ana Roux` may name a student after its first cell."""
    return any(
        not (_has_digit(cell) or is_caption(cell) or classify_header(cell)) for cell in cells[1:]
    )


def split_emails(text: str) -> tuple[str, list[str]]:
    """Return `text` without its email addresses, and those addresses."""
    return _remove_emails(text), _EMAIL_ADDRESS.findall(text) if "@" in text else []


def _remove_emails(text: str) -> str:
    return _EMAIL_ADDRESS.sub("", text).strip() if "@" in text else text


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def _check_first_row(members: Sequence[_ListedStudent]) -> None:
    """Raise if the first row of a list with no header is set apart from the rest, like a title."""
    if len(members) < 3 or members[0].student.id or members[0].student.email:
        return
    first, second, last = (members[index].location.line or 0 for index in (0, 1, -1))
    is_separated = second - first > 1 and last - second == len(members) - 2
    word_counts = [len(member.student.name.split()) for member in members]
    if (
        is_separated
        or word_counts[0] == 1 < min(word_counts[1:])
        or all(member.student.email for member in members[1:])
    ):
        location, student = members[0]
        raise InputError("roster.ambiguous_first_row", location, text=student.name)


def _check_names(members: Sequence[_ListedStudent]) -> None:
    """Raise if a row's only identity reads like a note, unless most rows have that form."""
    suspects = [member for member in members if _resembles_note(member.student)]
    if suspects and 2 * len(suspects) <= len(members):
        location, student = suspects[0]
        text = make_excerpt([student.display_name])
        raise InputError("roster.ambiguous_note", location, text=text)


def _resembles_note(student: Student) -> bool:
    if student.email or (student.id and student.name):
        return False
    return bool(_PROSE.search(student.name) or re.search(r"[^\W\d]{2} ", student.id))


def _find_partial_identities(members: Sequence[_ListedStudent]) -> Iterator[Message]:
    """Yield a notice for each student who lacks an id or a name that most of the others have."""
    incomplete = [m for m in members if not (m.student.id and m.student.name)]
    if 2 * len(incomplete) < len(members):
        for location, student in incomplete:
            yield Message("import_account.partial_identity", location, student=student.display_name)


def _check_distinct(members: Sequence[_ListedStudent]) -> None:
    """Raise if a student's reference also matches another student."""
    locations_by_key: dict[tuple[str, str], list[SourceLocation]] = {}
    references = []
    for location, student in members:
        keys = {"id": make_id_key(student.id), "email": make_id_key(student.email)}
        pairs = [pair for pair in (keys | {"name": make_name_key(student.name)}).items() if pair[1]]
        for pair in pairs:
            locations_by_key.setdefault(pair, []).append(location)
        references += [(pair, student) for pair in pairs[:1]]
    for pair, student in references:
        if len(locations := locations_by_key[pair]) > 1:
            raise InputError(
                "roster.duplicate_student",
                locations[1],
                student=student.reference,
                first_line=locations[0].line,
                second_line=locations[1].line,
            )
