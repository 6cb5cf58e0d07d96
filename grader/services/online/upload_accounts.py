"""What was and was not recorded from each uploaded file."""

import os
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from msgspec import Struct, field

from grader.errors import InputError
from grader.importers.account import ImportAccount
from grader.importers.account_messages import iter_omissions, list_column_uses, list_warnings
from grader.messages import Message

if TYPE_CHECKING:
    from grader.services.grading.scan_pipeline import PageResult

FileStatus = Literal["recorded", "partial", "rejected", "blank", "note"]


class FileAccount(Struct):
    """The outcome of the file `name`, or of the whole upload if that is "".

    `counts` has the numbers of `rows` and `pages` that were recorded, and of `blank_pages`.
    """

    name: str
    counts: Counter[str] = field(default_factory=Counter)
    errors: list[Message] = field(default_factory=list)
    warnings: list[Message] = field(default_factory=list)
    table_details: list[Message] = field(default_factory=list)

    @property
    def status(self) -> FileStatus:
        if not self.name:
            return "note"
        if not (self.counts["rows"] or self.counts["pages"]):
            return "blank" if self.counts["blank_pages"] and not self.errors else "rejected"
        return "partial" if self.errors else "recorded"

    @property
    def details(self) -> list[Message]:
        counts = [Message(f"app_collect.{unit}", count=n) for unit, n in self.counts.items() if n]
        return counts + self.table_details


class UploadAccounts:
    """Attributes the outcome of an import to the file of `paths` that each location names."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self._prefixes = {f"{path.parent}{os.sep}" for path in paths}
        self._accounts = {path.name: FileAccount(path.name) for path in paths}
        self._general_account = FileAccount("")

    def list_accounts(self) -> list[FileAccount]:
        general = self._general_account
        has_notes = general.errors or general.warnings or general.details
        return [*self._accounts.values(), *([general] if has_notes else [])]

    def add_errors(self, errors: Iterable[InputError]) -> None:
        for error in errors:
            self._find_account(error.location.file if error.location else "").errors.append(
                error.message
            )

    def add_warnings(self, warnings: Iterable[Message]) -> None:
        for warning in warnings:
            location_name = warning.location.file if warning.location else ""
            self._find_account(location_name).warnings.append(warning)

    def add_answers(self, import_account: ImportAccount, errors: Sequence[InputError]) -> None:
        """Add the tables of `import_account`, whose rows are recorded unless `errors` has them."""
        rejected = {(e.location.file, e.location.line) for e in errors if e.location}
        warnings = list_warnings(import_account)
        unlocated_warnings = {warning.with_location(None) for warning in warnings}
        for table in import_account.tables:
            account = self._find_account(table.name)
            # A worksheet's answer file has no columns, and its errors have no line.
            account.counts["rows"] += sum(
                row.use == "answers"
                and (table.name, row.line if table.columns else None) not in rejected
                for row in table.rows
            )
            if uses := list_column_uses(table):
                account.table_details.append(Message("import_account.used_columns", uses=uses))
            omissions = (message for _, message in iter_omissions(table))
            account.table_details += [m for m in omissions if m not in unlocated_warnings]
        self.add_errors(errors)
        self.add_warnings(warnings)

    def add_pages(self, pages: Iterable["PageResult"]) -> None:
        """Count the identified and the blank `pages`. The others are reported as errors."""
        from grader.services.grading.scan_pipeline import TranscribedPage, UnidentifiedPage

        for page in pages:
            if isinstance(page, TranscribedPage):
                is_blank = not (page.transcripts or page.handwriting)
                self._find_account(page.name).counts["blank_pages" if is_blank else "pages"] += 1
            elif isinstance(page, UnidentifiedPage) and not page.jpeg:
                self._find_account(page.name).counts["blank_pages"] += 1

    def _find_account(self, location_name: str) -> FileAccount:
        """Return the account of the longest file name that starts `location_name`, which may go on
        with a page, a worksheet or a member of an archive."""
        for prefix in self._prefixes:
            location_name = location_name.removeprefix(prefix)
        names = (location_name[:length] for length in range(len(location_name), 0, -1))
        accounts = (self._accounts[name] for name in names if name in self._accounts)
        return next(accounts, self._general_account)
