"""The import account, printed on standard error."""

import sys
from collections.abc import Iterator

from grader.catalogue import format_message
from grader.cli.output.text import sanitize_for_terminal
from grader.importers.account import ImportAccount, TableAccount
from grader.importers.account_messages import (
    MAX_LISTED_ITEMS,
    group_notices,
    iter_omissions,
    list_column_uses,
    list_warnings,
    summarize_table,
    summarize_tables,
)
from grader.messages import Message


def print_account(account: ImportAccount) -> None:
    """Print a few lines per table, or only totals if there are many tables, then the warnings."""
    for line in _iter_account_lines(account):
        print(sanitize_for_terminal(line), file=sys.stderr)


def _iter_account_lines(account: ImportAccount) -> Iterator[str]:
    if len(account.tables) > MAX_LISTED_ITEMS:
        yield format_message(summarize_tables(account.tables))
        warnings = list_warnings(account)
    else:
        for table in account.tables:
            yield from _iter_table_lines(table)
        warnings = group_notices(account.notices)
    for warning in warnings:
        yield format_message(Message("import_account.warning", message=warning), for_cli=True)


def _iter_table_lines(table: TableAccount) -> Iterator[str]:
    yield format_message(summarize_table(table))
    if uses := "; ".join(map(format_message, list_column_uses(table))):
        yield f"  {format_message(Message('import_account.used_columns', uses=uses))}"
    for _, omission in iter_omissions(table):
        yield f"  {format_message(omission)}"
