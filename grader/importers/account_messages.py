"""The messages that describe an import account, for the command line and the web pages."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from grader.importers.account import ColumnEntry, ImportAccount, TableAccount
from grader.messages import Message, SourceLocation

MAX_LISTED_ITEMS = 5
# Ignoring a column or a row for one of these reasons may leave out answers or points.
_WARNING_REASONS = frozenset(
    ("unknown_header", "duplicate", "student_points", "absent", "unfinished", "unused_sheet")
)


def summarize_table(table: TableAccount) -> Message:
    """Return the number of students or of answer rows that `table` gave."""
    location = SourceLocation(table.name)
    names = [row.text for row in table.rows if row.use == "student"]
    if len(names) == 1:
        return Message("import_account.one_student", location, student=names[0])
    if names:
        return Message(
            "import_account.students", location, count=len(names), first=names[0], last=names[-1]
        )
    counts = Counter(row.use for row in table.rows)
    summary = Message("import_account.answer_rows", count=counts["answers"])
    if counts["rejected"]:
        summary = Message("import_account.rejected_rows", summary=summary, count=counts["rejected"])
    return summary.with_location(location)


def summarize_tables(tables: Sequence[TableAccount]) -> Message:
    """Return the row counts of all `tables` together, by use and by reason."""
    counts = Counter((row.use, row.reason) for table in tables for row in table.rows)
    totals = [
        Message(f"import_account.total_{use}", count=count, reason=reason and _get_reason(reason))
        for (use, reason), count in counts.items()
        if use != "header"
    ]
    return Message("import_account.totals", table_count=len(tables), totals=totals)


def list_column_uses(table: TableAccount) -> list[Message]:
    """Return one message per use, with the headers of its columns in `table`."""
    headers_by_use = defaultdict(list)
    for column in table.columns:
        if column.use != "ignored":
            headers_by_use[column.use].append(column.label or _describe_column(column))
    return [
        Message(f"import_account.use_{use}", headers=headers)
        for use, headers in headers_by_use.items()
    ]


def iter_omissions(table: TableAccount) -> Iterator[tuple[str, Message]]:
    """Yield each reason for which `table` has ignored data, with a message that lists that data."""
    groups: dict[tuple[str, str], list[str | Message]] = defaultdict(list)
    for column in table.columns:
        if column.reason not in (None, "empty", "internal"):
            groups["import_account.ignored_columns", column.reason].append(_describe_column(column))
    for row in table.rows:
        if row.reason:
            excerpt = Message("import_account.row", line=row.line, text=row.text)
            groups["import_account.ignored_rows", row.reason].append(excerpt)
    for (code, reason), items in groups.items():
        # An unfinished attempt is work that is not marked, so none is left out of the list.
        listed_items = items if reason == "unfinished" else truncate_items(items)
        yield reason, Message(code, reason=_get_reason(reason), items=listed_items)


def list_warnings(account: ImportAccount) -> list[Message]:
    """Return the omissions that the teacher should check, then the notices of `account`."""
    omissions = [
        message.with_location(SourceLocation(table.name))
        for table in account.tables
        for reason, message in iter_omissions(table)
        if reason in _WARNING_REASONS
    ]
    return omissions + group_notices(account.notices)


def group_notices(notices: Sequence[Message]) -> list[Message]:
    """Return `notices` grouped by code. Past MAX_LISTED_ITEMS of a code, keep only locations."""
    groups = defaultdict(list)
    for notice in notices:
        groups[notice.code].append(notice)
    messages = []
    for group in groups.values():
        messages += group[:MAX_LISTED_ITEMS]
        if locations := [notice.location for notice in group[MAX_LISTED_ITEMS:]]:
            messages.append(Message("import_account.more_notices", items=truncate_items(locations)))
    return messages


def truncate_items(items: Sequence[object]) -> Sequence[object] | Message:
    """Return `items`, or a message with the first MAX_LISTED_ITEMS and the count of the others."""
    if (count := len(items) - MAX_LISTED_ITEMS) <= 0:
        return items
    return Message("import_account.more_items", items=items[:MAX_LISTED_ITEMS], count=count)


def _describe_column(column: ColumnEntry) -> str | Message:
    return column.header or Message("import_account.column", number=column.index + 1)


def _get_reason(reason: str) -> Message:
    return Message(f"import_account.reason_{reason}")
