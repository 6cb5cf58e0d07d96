"""The CSV file from which a mail program sends each student their own files."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from grader.documents.spreadsheet import (
    Cell,
    SpreadsheetTable,
    make_number_cell,
    write_localized_csv,
)
from grader.gradebook.models import Copy, Student
from grader.maths.formatting.numbers import Language
from grader.maths.numeric.rational import Rational
from grader.text.phrases import format_phrase


class MailMergeEntry(NamedTuple):
    """One student's row.

    `files` has one path for each format. `grade` is a number, a text that says why there is no
    grade, or None before grading.
    """

    copy: Copy
    files: Sequence[Path | str]
    grade: Rational | str | None = None


def write_mail_merge_csv(
    entries: Sequence[MailMergeEntry], formats: Iterable[str], language: Language
) -> bytes:
    """Return the CSV file of `entries`, with one path column for each of `formats`."""
    has_grades = any(entry.grade is not None for entry in entries)
    columns = ["merge_name", "merge_email", "merge_id", "copy"]
    if has_grades:
        columns.append("merge_grade")
    header = [format_phrase(language, f"pages.{column}") for column in columns]
    header += map(str.upper, formats)
    rows = []
    for copy, files, grade in entries:
        student = copy.student or Student()
        row: list[Cell] = [student.name, student.email, student.id, copy.code]
        if has_grades:
            row.append(make_number_cell(grade) if isinstance(grade, Rational) else grade or "")
        rows.append([*row, *map(str, files)])
    return write_localized_csv(SpreadsheetTable(header, rows), language)
