"""Queries on a gradebook. No variant, submission or decision is ever deleted."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from grader.engine.copy_generator import Question
from grader.gradebook import serialization
from grader.gradebook.database import migrate_schema, open_transaction
from grader.gradebook.format_1_grades import import_format_1_marks
from grader.gradebook.models import Copy, Decision, Student, Submission
from grader.gradebook.page_layout import CopyLayout, FieldArea
from grader.gradebook.results import ActiveDecisions
from grader.maths.numeric.literals import parse_fraction
from grader.spec.sheet import Sheet, load_sheet
from grader.spec.source_files import SourceFiles
from grader.text.nodes import Paragraph, Text
from grader.text.phrases import format_phrase


class BuildSettings(Struct, frozen=True):
    """The options of a build, which later commands reuse. `retake_of` identifies the assessment
    that this one is a retake of."""

    seed: str
    formats: Sequence[str]
    templates: str | None = None
    separate: bool = False
    has_roster: bool = False
    retake_of: str | None = None

    @classmethod
    def from_json(cls, json_text: str) -> Self:
        data = json.loads(json_text)
        return cls(
            data["seed"],
            data["formats"],
            data["templates"],
            data["separate"],
            data["has_roster"],
            data.get("retake_of"),
        )

    def to_json(self) -> str:
        data = {
            "seed": self.seed,
            "formats": self.formats,
            "templates": self.templates,
            "separate": self.separate,
            "has_roster": self.has_roster,
        }
        return serialization.to_json(
            data | ({"retake_of": self.retake_of} if self.retake_of else {})
        )

    @property
    def is_retake(self) -> bool:
        return self.retake_of is not None

    @property
    def template_directory(self) -> Path | None:
        return Path(self.templates) if self.templates else None


class OutputRecord(NamedTuple):
    """Digests of a written file: of its content, to detect edits, and of its inputs."""

    digest: str
    cache_key: str


@contextmanager
def open_gradebook(directory: Path, *, create: bool = False) -> Iterator["Gradebook"]:
    """Yield the gradebook of `directory` inside a transaction, after migrating an older format."""
    with open_transaction(directory, create=create) as connection:
        gradebook = Gradebook(directory, connection)
        if migrate_schema(connection, directory) != 1:
            yield gradebook
            return
        import_format_1_marks(
            connection,
            directory,
            gradebook.list_copies(),
            gradebook.load_submissions(),
            ActiveDecisions(gradebook.list_decisions()),
        )
        gradebook.commit()
    # A connection that has committed keeps an exclusive lock, which would block a backup.
    with open_transaction(directory) as connection:
        yield Gradebook(directory, connection)


def _format_current_time() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


def _load_stored_sheet(json_text: str) -> Sheet:
    sources = SourceFiles.from_json(json_text)
    return load_sheet(sources.root_name, sources)


def _apply_settings(sheet: Sheet, settings: BuildSettings) -> Sheet:
    """Return `sheet`, with a prefix to its title if `settings` are those of a retake."""
    if not settings.is_retake:
        return sheet
    prefix, title = Text(format_phrase(sheet.language, "retake.title_prefix")), sheet.title
    if title and isinstance(title[0], Paragraph):
        return replace(sheet, title=(Paragraph((prefix, *title[0].inlines)), *title[1:]))
    return replace(sheet, title=(Paragraph((prefix,)), *title))


class Gradebook:
    """The assessment in `directory`, within the transaction of `connection`."""

    def __init__(self, directory: Path, connection: sqlite3.Connection) -> None:
        self.directory, self.connection = directory, connection

    @property
    def in_transaction(self) -> bool:
        return self.connection.in_transaction

    def begin(self) -> None:
        """Start another transaction after a commit, under the lock that is still held."""
        if not self.in_transaction:
            self.connection.execute("BEGIN IMMEDIATE")

    @contextmanager
    def savepoint(self) -> Iterator[None]:
        """Roll back the changes made in the block if it raises an exception."""
        self.connection.execute("SAVEPOINT job")
        try:
            yield
        except Exception:
            if self.in_transaction:
                self.connection.execute("ROLLBACK TO job")
            raise

    def commit(self) -> None:
        self.connection.execute("COMMIT")

    @property
    def build_count(self) -> int:
        return int(self.connection.execute("SELECT count(*) FROM builds").fetchone()[0])

    @property
    def creation_timestamp(self) -> str:
        return str(self.connection.execute("SELECT at FROM builds ORDER BY number").fetchone()[0])

    @property
    def has_scan_crops(self) -> bool:
        return self.connection.execute("SELECT 1 FROM pictures").fetchone() is not None

    @property
    def build_id(self) -> tuple[object, ...]:
        """A value that differs after a rebuild, and for another assessment at the same path."""
        query = """SELECT number, at, (SELECT token FROM copies ORDER BY rowid)
                   FROM builds ORDER BY number DESC"""
        return tuple(self.connection.execute(query).fetchone())

    @property
    def revision(self) -> tuple[object, ...]:
        """A value that changes whenever the sheet, the copies or their students do."""
        query = "SELECT (SELECT max(rowid) FROM copies), (SELECT max(given) FROM copies)"
        return self.build_id, *self.connection.execute(query).fetchone()

    def _read_latest_build(self, column: str) -> str:
        query = f"SELECT {column} FROM builds ORDER BY number DESC"
        return str(self.connection.execute(query).fetchone()[0])

    @property
    def settings(self) -> BuildSettings:
        return BuildSettings.from_json(self._read_latest_build("settings"))

    @property
    def sources(self) -> SourceFiles:
        """The sheet and every file that it names, as they were at the latest build."""
        return SourceFiles.from_json(self._read_latest_build("sources"))

    @cached_property
    def sheet(self) -> Sheet:
        sheet = _load_stored_sheet(self._read_latest_build("sources"))
        return _apply_settings(sheet, self.settings)

    def add_build(self, sheet: Sheet, sources: SourceFiles, settings: BuildSettings) -> None:
        """Store a build of `sheet`, which becomes the current one."""
        row = _format_current_time(), sources.to_json(), settings.to_json()
        self.connection.execute("INSERT INTO builds VALUES (NULL, ?, ?, ?)", row)
        self.sheet = _apply_settings(sheet, settings)

    def iter_copy_revisions(self, copy: Copy) -> Iterator[tuple[str, Copy]]:
        """Yield the timestamp of each build that changed the sources since `copy` was first
        printed, with `copy` as it was in that build."""
        query = """SELECT at, sources, variants FROM copies JOIN builds ON number >= build
                   WHERE code = ? GROUP BY sources ORDER BY min(number)"""
        rows = self.connection.execute(query, (copy.code,)).fetchall()
        for timestamp, sources_json, variants_json in rows:
            variants = serialization.load_variants(variants_json, _load_stored_sheet(sources_json))
            yield timestamp, replace(copy, variants=variants)

    def list_students(self) -> list[Student]:
        """Return the students in roster order."""
        query = (
            "SELECT id, email, name, large_print, platform, number FROM students ORDER BY position"
        )
        return [
            Student(id, email, name, bool(large_print), json.loads(platform), number)
            for id, email, name, large_print, platform, number in self.connection.execute(query)
        ]

    def save_student(self, student: Student, position: int | None = None) -> Student:
        """Insert or update `student` at `position`, by default the last. Return it with its
        number."""
        if position is None:
            (position,) = self.connection.execute("SELECT count(*) FROM students").fetchone()
        query = """INSERT INTO students VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (number) DO UPDATE
                   SET position = excluded.position, id = excluded.id, email = excluded.email,
                       name = excluded.name, large_print = excluded.large_print,
                       platform = excluded.platform"""
        row = student.id, student.email, student.name, student.large_print
        platform = serialization.to_json(student.platform)
        row_id = self.connection.execute(
            query, (student.number, position, *row, platform)
        ).lastrowid
        return replace(student, number=student.number or row_id)

    def list_copies(self) -> list[Copy]:
        """Return the copies in roster order, then those that have no student."""
        students = {student.number: student for student in self.list_students()}
        rows = self.connection.execute(
            """SELECT code, token, student, variants, origin, version, given FROM copies
               LEFT JOIN students ON student = number ORDER BY position NULLS LAST, copies.rowid"""
        )
        copies = []
        for code, token, student_number, variants_json, *other_columns in rows:
            variants = serialization.load_variants(variants_json, self.sheet)
            copies.append(Copy(code, token, students.get(student_number), variants, *other_columns))
        return copies

    def add_copies(self, copies: Iterable[Copy]) -> None:
        """Store `copies` as of the latest build, or of its master's build for a photocopy."""
        query = """INSERT INTO copies
                   VALUES (:code, :token, :student, :variants, :origin, :version, 0, coalesce(
                       (SELECT build FROM copies WHERE version = :version AND origin = 'master'),
                       (SELECT max(number) FROM builds)))"""
        rows = (
            {
                "code": copy.code,
                "token": copy.token,
                "origin": copy.origin,
                "version": copy.version,
                "student": copy.student_number,
                "variants": serialization.dump_variants(copy.variants),
            }
            for copy in copies
        )
        self.connection.executemany(query, rows)

    def assign_copy(self, copy: Copy, student: Student, comment: str) -> Copy:
        """Make `copy` the latest copy of `student`, and return it updated."""
        number = self.add_decision(Decision("assign", copy.code, student.number, comment=comment))
        query = "UPDATE copies SET student = ?, given = ? WHERE code = ?"
        self.connection.execute(query, (student.number, number, copy.code))
        return replace(copy, student=student, assignment_number=number)

    def revert_assignment(self, previous_copy: Copy) -> None:
        """Give a copy back the student and the assignment number that `previous_copy` has."""
        row = previous_copy.student_number, previous_copy.assignment_number, previous_copy.code
        self.connection.execute("UPDATE copies SET student = ?, given = ? WHERE code = ?", row)

    def load_submissions(self, code: str | None = None) -> dict[str, list[Submission]]:
        """Return the submissions of each copy handed in, or only of copy `code`, oldest first.

        Withdrawn submissions are omitted. A copy that only has overrides is being marked on paper,
        and has an empty list.
        """
        submissions: dict[str, list[Submission]] = defaultdict(list)
        last_withdrawn_numbers = {}
        for decision in self.list_decisions(code):
            if decision.undone_at or not decision.code:
                continue
            if decision.action == "override":
                submissions[decision.code] = []
            elif decision.action == "withdraw":
                last_withdrawn_numbers[decision.code] = int(decision.argument)
                submissions.pop(decision.code, None)
        condition = "WHERE code = :code" if code else ""
        query = f"""SELECT code, source, attempts, at, receipt, number FROM submissions
                    {condition} ORDER BY number"""
        rows = self.connection.execute(query, {"code": code})
        for copy_code, source, attempts_json, timestamp, receipt, number in rows:
            if number > last_withdrawn_numbers.get(copy_code, 0):
                attempts = serialization.load_attempts(attempts_json)
                submission = Submission(copy_code, source, attempts, timestamp, receipt, number)
                submissions[copy_code].append(submission)
        return dict(submissions)

    def withdraw_submissions(self, copy: Copy, comment: str) -> None:
        """Record that the submissions of `copy` so far no longer count."""
        query = "SELECT coalesce(max(number), 0) FROM submissions"
        last_number = str(self.connection.execute(query).fetchone()[0])
        self.add_decision(Decision("withdraw", copy.code, comment=comment, argument=last_number))

    def add_submissions(self, submissions: Iterable[Submission]) -> None:
        """Store `submissions`. One that already has a `number` replaces the stored one."""
        now = _format_current_time()
        rows = (
            (s.number, s.code, s.source, serialization.dump_attempts(s.attempts), now, s.receipt)
            for s in submissions
        )
        self.connection.executemany(
            "INSERT OR REPLACE INTO submissions VALUES (?, ?, ?, ?, ?, ?)", rows
        )

    def list_decisions(self, code: str | None = None) -> list[Decision]:
        """Return all decisions, or those that apply to copy `code`, oldest first. Undone decisions
        are included."""
        condition = "WHERE code = :code OR code IS NULL" if code else ""
        query = f"""SELECT action, code, student, item, part, points, comment, under, at, undone,
                           number FROM decisions {condition} ORDER BY number"""
        rows, decisions = self.connection.execute(query, {"code": code}), []
        for action, copy_code, student, item, part, points_text, *other_columns in rows:
            question = Question(item, part) if item else None
            points = parse_fraction(points_text) if points_text else None
            decisions.append(Decision(action, copy_code, student, question, points, *other_columns))
        return decisions

    def add_decision(self, decision: Decision) -> int:
        """Store `decision` with the current time, and return its number."""
        item, part = decision.question or (None, None)
        points = None if decision.points is None else str(decision.points)
        row = decision.action, decision.code, decision.student, item, part, points
        query = "INSERT INTO decisions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL)"
        parameters = (*row, decision.comment, decision.argument, _format_current_time())
        return self.connection.execute(query, parameters).lastrowid or 0

    def undo_decision(self, decision: Decision) -> None:
        self.connection.execute(
            "UPDATE decisions SET undone = ? WHERE number = ?",
            (_format_current_time(), decision.number),
        )

    def restore_decision(self, decision: Decision) -> None:
        """Make the undone `decision` active again."""
        query = "UPDATE decisions SET undone = NULL WHERE number = ?"
        self.connection.execute(query, (decision.number,))

    def add_layouts(self, layouts: Iterable[CopyLayout]) -> None:
        rows = ((item.code, item.number, serialization.to_json(item.areas)) for item in layouts)
        self.connection.executemany("INSERT OR IGNORE INTO layouts VALUES (?, ?, ?)", rows)

    def list_layouts(self, code: str) -> list[CopyLayout]:
        """Return the layout of every printing of copy `code`, the latest first."""
        query = "SELECT number, areas FROM layouts WHERE code = ? ORDER BY rowid DESC"
        return [
            CopyLayout(code, number, tuple(FieldArea(*area) for area in json.loads(areas)))
            for number, areas in self.connection.execute(query, (code,))
        ]

    def add_scan_crops(self, code: str, source: str, crops: Mapping[str, bytes]) -> None:
        """Store the PNG image of each answer, by label, from the scanned page `source`."""
        rows = ((code, source, label, png) for label, png in crops.items())
        self.connection.executemany("INSERT INTO pictures VALUES (?, ?, ?, ?)", rows)

    def load_scan_crops(self, code: str) -> dict[str, dict[str, bytes]]:
        """Return the scanned answers of copy `code`, by label and then by source, oldest first."""
        crops: dict[str, dict[str, bytes]] = {}
        query = "SELECT label, source, png FROM pictures WHERE code = ? ORDER BY rowid"
        for label, source, png in self.connection.execute(query, (code,)):
            crops.setdefault(label, {})[source] = png
        return crops

    def load_active_scan_crops(self, code: str) -> dict[str, list[bytes]]:
        """Return the scanned answers of copy `code` by label, omitting withdrawn scans."""
        if not (crops := self.load_scan_crops(code)):
            return {}
        sources = {submission.source for submission in self.load_submissions(code).get(code, ())}
        return {
            label: [png for source, png in by_source.items() if source in sources]
            for label, by_source in crops.items()
        }

    def load_outputs(self) -> dict[str, OutputRecord]:
        """Return the record of each file that a command has written, by path."""
        return {
            path: OutputRecord(*rest)
            for path, *rest in self.connection.execute("SELECT * FROM outputs")
        }

    def has_outputs(self, directory: str) -> bool:
        """Return whether a command has written a file whose path starts with `directory`."""
        query = "SELECT 1 FROM outputs WHERE path GLOB ?"
        return self.connection.execute(query, (f"{directory}*",)).fetchone() is not None

    def replace_outputs(self, outputs: Mapping[str, OutputRecord]) -> None:
        self.connection.execute("DELETE FROM outputs")
        rows = ((path, *record) for path, record in outputs.items())
        self.connection.executemany("INSERT INTO outputs VALUES (?, ?, ?)", rows)
