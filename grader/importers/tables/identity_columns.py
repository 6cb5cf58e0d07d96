"""The columns of a table that identify the student or the copy of each row."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

from grader.gradebook.models import Student
from grader.importers.account import ColumnEntry, ColumnReason, ColumnUse, make_excerpt
from grader.importers.roster_captions import is_caption, is_staff_label
from grader.importers.tables.headers import IDENTITY_ROLES, classify_header, split_words
from grader.text.normalization import strip_invisible

_COUNT = re.compile(r"-|(?:0|[1-9]\d{0,2})(?:[.,]\d+)?")
# The apostrophe that keeps a spreadsheet from taking text for a formula.
_FORMULA_ESCAPE = re.compile(r"""(?:^|(?<=[;,]))'(?=[\s"]*[=+@-])""")
_CANVAS_ROLES = ["name", "id", "section"]
STUDENT_COLUMN_USES: dict[str, ColumnUse] = {
    "sis": "id",
    "id": "id",
    "email": "email",
    "login": "login",
    "name": "name",
    "last": "last_name",
    "first": "first_name",
}
_REASONS_BY_ROLE: dict[str, ColumnReason] = {
    "": "unknown_header",
    "other_person": "other_person",
    "platform_score": "platform_score",
    "duplicate": "duplicate",
    "prefilled": "internal",
}


class IdentityColumns:
    """The columns of a header row by role. `columns` maps each role to its column indexes."""

    def __init__(self, headers: Sequence[str]) -> None:
        self.columns: dict[str, list[int]] = defaultdict(list)
        for index, header in enumerate(headers):
            self.columns[classify_header(header)].append(index)
        columns = self.columns
        if (
            columns["started"]
            and columns["id"]
            and split_words(headers[columns["id"][0]]) == ["id"]
        ):
            # Microsoft Forms numbers its rows, and has a name column before the form's own.
            columns["platform"].append(columns["id"].pop(0))
            if len(columns["last"]) > 1:
                columns["name"].append(columns["last"].pop(0))
        self.headers = headers
        self._resolve_name_columns()
        if plain_emails := [index for index in columns["email"] if "(" not in headers[index]]:
            # A qualifier such as `Email (RH)` may designate somebody else's address.
            columns["duplicate"] += (i for i in columns["email"] if i not in plain_emails)
            columns["email"] = plain_emails
        has_sis = any(split_words(header)[:1] == ["sis"] for header in headers)
        is_gradebook = (
            list(map(classify_header, headers[:3])) == _CANVAS_ROLES and headers[0] == "Student"
        )
        self.is_canvas = (has_sis and bool(columns["id"])) or is_gradebook

    def _resolve_name_columns(self) -> None:
        """Make `Name` the first name beside `Surname`, and a birth name the fallback surname."""
        columns = self.columns
        columns["last"] += columns.pop("birth_name", [])
        generic = [
            i for i in columns["last"] if split_words(self.headers[i]) in (["name"], ["names"])
        ]
        self.may_hold_full_name = bool(generic)
        if generic and len(generic) < len(columns["last"]) and not columns["first"]:
            columns["first"] = generic
        if len(generic) < len(columns["last"]):
            columns["name"] += (index for index in generic if index not in columns["first"])
            columns["last"] = [index for index in columns["last"] if index not in generic]

    def list_column_entries(self, uses: Mapping[str, ColumnUse]) -> list[ColumnEntry]:
        """Return an entry per column, by index. Roles that are not keys of `uses` are ignored."""
        entries = {}
        if not self.columns["first"]:
            uses = {**uses, "last": "name"}
        # A column may have several roles, of which a used one must be assigned last.
        for role in sorted(self.columns, key=uses.__contains__):
            reason = None if role in uses else _REASONS_BY_ROLE.get(role, "not_needed")
            for index in self.columns[role]:
                header = make_excerpt([self.headers[index]])
                entries[index] = ColumnEntry(index, header, uses.get(role, "ignored"), reason)
        return [entries[index] for index in sorted(entries)]

    def get_cell(self, cells: Sequence[str], role: str) -> str:
        """Return the first non-empty value of `cells` in a column of `role`, or ""."""
        for index in self.columns[role]:
            text = _FORMULA_ESCAPE.sub("", " ".join(strip_invisible(cells[index]).split()))
            if text not in ("", "-"):
                return text
        return ""

    def parse_student(self, cells: Sequence[str]) -> Student:
        """Return the id, email, name and platform fields that the row `cells` gives."""
        first_name, last_name = self.get_cell(cells, "first"), self.get_cell(cells, "last")
        name = (
            f"{first_name} {last_name}"
            if first_name and last_name
            else self.get_cell(cells, "name") or last_name or first_name
        )
        if self.may_hold_full_name and first_name and last_name:
            shorter, longer = sorted((first_name, last_name), key=len)
            name = longer if set(split_words(shorter)) < set(split_words(longer)) else name
        student_id, login = self.get_cell(cells, "id"), self.get_cell(cells, "login")
        emails = (strip_invisible(cells[index]) for index in self.columns["email"])
        email = _FORMULA_ESCAPE.sub("", next((email for email in emails if "@" in email), ""))
        platform = {"login": login}
        if self.is_canvas:
            platform |= {"canvas_id": student_id, "section": self.get_cell(cells, "section")}
        elif "@" in login:
            email = email or login
        student_id = self.get_cell(cells, "sis") or student_id or ("" if email or name else login)
        return Student(student_id, email, name, platform={k: v for k, v in platform.items() if v})

    def is_summary(self, cells: Sequence[str]) -> bool:
        """Return whether the row is a caption such as `Moyenne générale`, and names nobody."""
        first, *others = [index for index, cell in enumerate(cells) if cell.strip()] or [0]
        identity_indexes = {index for role in IDENTITY_ROLES for index in self.columns[role]}
        if first in identity_indexes and is_staff_label(cells[first]):
            return True
        if not is_caption(cells[first]) or any("@" in cell for cell in cells):
            return False
        values = [cells[index].strip() for index in others if index in identity_indexes]
        if first not in identity_indexes:  # `Groupe A;429` is a student's row.
            return all(map(is_caption, values))
        # A total is followed by a count, whereas `Groupe 1;A001` has an id.
        return all(is_caption(value) or _COUNT.fullmatch(value) for value in values)
