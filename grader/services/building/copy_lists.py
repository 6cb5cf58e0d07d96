"""The teacher's files that list the copies with their students."""

import json
from collections.abc import Sequence

from grader.documents.mail_merge import MailMergeEntry, write_mail_merge_csv
from grader.gradebook.models import Copy
from grader.gradebook.repository import Gradebook
from grader.services.output_transaction import OutputTransaction

KEY_PATH = "teacher/key.json"
MAILING_LIST_PATH = "teacher/mail-merge.csv"


def write_copy_lists(
    gradebook: Gradebook,
    copies: Sequence[Copy],
    entries: Sequence[dict[str, object]],
    outputs: OutputTransaction,
) -> None:
    """Write the JSON key from `entries` (one per copy), and the mailing list of separate files."""
    outputs.add_file(KEY_PATH, json.dumps(entries, ensure_ascii=False, indent=1).encode())
    if gradebook.settings.separate:
        outputs.add_file(MAILING_LIST_PATH, _render_mailing_list(gradebook, copies))


def update_owners(gradebook: Gradebook, outputs: OutputTransaction) -> None:
    """Rewrite the lists after an assignment. An edited key is left until the next build."""
    if not outputs.keep_if_unchanged(KEY_PATH, ""):
        return
    old_entries = json.loads(outputs.get_content_path(KEY_PATH).read_bytes())
    entries_by_code = {entry["copy"]: entry for entry in old_entries}
    copies = [copy for copy in gradebook.list_copies() if copy.code in entries_by_code]
    entries = [
        entries_by_code[copy.code] | {"student": copy.student and copy.student.reference}
        for copy in copies
    ]
    write_copy_lists(gradebook, copies, entries, outputs)


def _render_mailing_list(gradebook: Gradebook, copies: Sequence[Copy]) -> bytes:
    """Return a row for each student's latest copy, or for every copy if none has a student."""
    by_assignment = sorted(copies, key=lambda copy: copy.assignment_number)
    latest_copies = {copy.student_number: copy for copy in by_assignment}
    named_copies = [c for c in copies if c.student and latest_copies[c.student_number] is c]
    suffixes = ["pdf", "html"] if "html" in gradebook.settings.formats else ["pdf"]
    directory = gradebook.directory.resolve() / "students"
    entries = [
        MailMergeEntry(copy, [directory / f"{copy.code}.{suffix}" for suffix in suffixes])
        for copy in named_copies or copies
    ]
    return write_mail_merge_csv(entries, suffixes, gradebook.sheet.language)
