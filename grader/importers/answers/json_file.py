"""Parsing the JSON answer file that an HTML worksheet saves."""

import json
from datetime import datetime
from typing import NamedTuple

from grader.errors import InputError
from grader.filesystem import decode_text
from grader.importers.tables.timestamps import parse_timestamps
from grader.messages import SourceLocation

FORMAT_VERSION = 1


class WorksheetAnswers(NamedTuple):
    """The content of an answer file. `copy` is a code, and `answers` are by question label."""

    copy: str
    student: str
    timestamp: datetime | None
    answers: dict[str, str]


def parse_worksheet_answers(data: bytes, location: SourceLocation) -> WorksheetAnswers:
    """Parse the answer file `data`. Raise InputError if it is damaged or of a newer format."""
    damage_error = InputError("import_answers.damaged_worksheet_file", location)
    try:
        content = json.loads(decode_text(data, location))
        json.dumps(content, ensure_ascii=False).encode()  # Rejects lone surrogates.
    except (ValueError, RecursionError) as error:
        raise damage_error from error
    match content:
        case {"format": int(version)} if version > FORMAT_VERSION:
            raise InputError(
                "import_answers.newer_worksheet_file",
                location,
                version=version,
                supported_version=FORMAT_VERSION,
            )
        case {"format": 1, "copy": str(copy), "answers": dict(answers)}:
            student, saved = content.get("student") or "", content.get("saved") or ""
            if all(isinstance(text, str) for text in (student, saved, *answers.values())):
                (timestamp,) = parse_timestamps([saved], day_first=True)
                return WorksheetAnswers(copy, " ".join(student.split()), timestamp.value, answers)
    raise damage_error
