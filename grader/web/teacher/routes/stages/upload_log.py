"""The lasting account of an assessment's uploads, stored as sentences in both languages."""

import json
import os
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import get_args

import msgspec
from msgspec import Struct

from grader.catalogue import TeacherLanguage, format_page_message
from grader.errors import GraderError
from grader.messages import Message
from grader.services.online.upload_accounts import FileAccount, FileStatus
from grader.services.online.uploads import UPLOAD_DIRECTORY
from grader.services.workspace.files import write_file

_LOG_DIRECTORY = f"{UPLOAD_DIRECTORY}/.accounts"
_STATUS_ORDER = "rejected", "partial", "note", "recorded", "blank"
_Translations = dict[str, str]


class LogEntry(Struct, frozen=True):
    """The account of the file `name`, uploaded at the ISO 8601 `timestamp`."""

    timestamp: str
    name: str
    status: FileStatus
    errors: list[_Translations]
    warnings: list[_Translations]
    details: list[_Translations]


def add_entries(directory: Path, accounts: Sequence[FileAccount]) -> None:
    """Store `accounts` in the assessment `directory`, those with errors first."""

    def translate_messages(messages: Iterable[Message]) -> list[_Translations]:
        return [
            {
                language: format_page_message(message, language)
                .replace(f"{directory / UPLOAD_DIRECTORY}{os.sep}", "")
                .replace(f"{directory}{os.sep}", "")
                for language in get_args(TeacherLanguage)
            }
            for message in messages
        ]

    now = datetime.now().astimezone()
    entries = [
        LogEntry(
            now.isoformat(),
            account.name,
            account.status,
            *map(translate_messages, (account.errors, account.warnings, account.details)),
        )
        for account in sorted(accounts, key=lambda account: _STATUS_ORDER.index(account.status))
    ]
    path = directory / _LOG_DIRECTORY / f"{now.timestamp():.6f}.json"
    write_file(path, json.dumps(msgspec.to_builtins(entries)).encode())


@contextmanager
def log_failure(directory: Path, paths: Sequence[Path]) -> Iterator[None]:
    """Log `paths` as not recorded if the block raises or is cancelled."""
    try:
        yield
    except Exception as error:
        interruption = [Message("app_collect.interrupted")]
        messages = list(error.messages) if isinstance(error, GraderError) else interruption
        add_entries(directory, [FileAccount(path.name, errors=messages) for path in paths])
        raise


def load_entries(directory: Path) -> list[LogEntry]:
    """Return the entries of the assessment `directory`, the latest upload first."""
    entries = []
    for path in sorted((directory / _LOG_DIRECTORY).glob("[!.]*.json"), reverse=True):
        with suppress(ValueError, msgspec.ValidationError):
            entries += msgspec.convert(json.loads(path.read_bytes()), list[LogEntry])
    return entries


def summarize_accounts(accounts: Sequence[FileAccount]) -> Message:
    """Return the number of files in each status."""
    counts = Counter(account.status for account in accounts if account.status != "note")
    totals = [Message(f"app_collect.total_{status}", count=n) for status, n in counts.items()]
    return Message("app_collect.totals", totals=totals)
