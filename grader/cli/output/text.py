"""Catalogue messages as terminal text, in the teacher's language."""

import sys

from grader.catalogue import format_message
from grader.messages import Message


def translate(code: str, /, **parameters: object) -> str:
    """Return the text of the catalogue entry `code`."""
    return format_message(Message(code, **parameters), for_cli=True)


def print_message(code: str, /, **parameters: object) -> None:
    """Print the catalogue entry `code` on standard output at once, even through a pipe."""
    print(translate(code, **parameters), flush=True)


def print_warning(message: Message) -> None:
    """Print `message` on standard error."""
    print(translate("cli.warning", message=message), file=sys.stderr)


def sanitize_for_terminal(text: str) -> str:
    """Replace the control characters of `text`, which could move the cursor or change colours."""
    return "".join(c if c.isprintable() else " " if c.isspace() else "\ufffd" for c in text)
