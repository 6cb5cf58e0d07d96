"""The account of how each row and column of an answer file was used."""

from typing import get_args

import pytest

from grader.catalogue import format_message, has_entry
from grader.importers import account
from grader.importers.account_messages import summarize_tables
from tests.importers.builders import (
    make_zip,
)


def test_every_row_and_column_is_accounted_for(example_class):
    rows = ("Essai", "id;1a;1b /1;Salle;1z", "429;1;1;B;x", "12;ABS", "13", "99;1", "Moyenne;1")
    example_class.read_file("\n".join(rows))
    (table,) = example_class.account.tables
    assert [column.reason or column.use for column in table.columns] == [
        "id", "answer", "points", "unknown_header", "unknown_question",
    ]  # fmt: skip
    assert [row.reason or row.use for row in table.rows] == [
        "above_header", "header", "answers", "absent", "no_answer", "rejected", "caption",
    ]  # fmt: skip
    assert "a.csv:3: the id 429 was matched to 00429" in example_class.warning_text


def test_every_reason_and_use_has_a_message():
    reasons = (*get_args(account.ColumnReason), *get_args(account.RowReason))
    names = [f"reason_{reason}" for reason in reasons]
    names += [f"use_{use}" for use in get_args(account.ColumnUse) if use != "ignored"]
    names += [f"total_{use}" for use in get_args(account.RowUse) if use != "header"]
    assert [name for name in names if not has_entry(f"import_account.{name}")] == []


def test_many_tables_are_summarized_as_totals(example_class):
    example_class.read_file("id;1a\n00429;1\n12;2\n13;\n99;1\n")
    totals = format_message(summarize_tables(example_class.account.tables * 2), "en")
    assert (
        totals
        == "2 files or tables read; rows: 4 of answers, 2 ignored (no answer, so not handed in), 2 rejected"
    )


def test_files_that_are_not_read_are_listed(example_class):
    files = {"a.csv": "id;1a;1b\n12;1;2\n", **{f"{n}.jpg": "" for n in range(7)}}
    example_class.read_file(make_zip(files), "a.zip")
    assert (
        example_class.warning_text
        == "a.zip: 7 other files not read: 0.jpg, 1.jpg, 2.jpg, 3.jpg, 4.jpg and 2 more"
    )


@pytest.mark.parametrize("headers", ["Response 1,Response 2", "1a,1b"])
def test_every_attempt_in_progress_is_named(example_class, headers):
    rows = "".join(f"Roux,Ana{n},In progress,-,-,-,-\n" for n in range(7))
    assert (
        example_class.read_file(
            f"Last name,First name,Status,Completed,Grade/20.00,{headers}\n{rows}"
        )
        == []
    )
    assert all(f"Ana{n} Roux (In progress)" in example_class.warning_text for n in range(7))
