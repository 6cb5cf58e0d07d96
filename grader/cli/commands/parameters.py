"""The arguments and options that several commands share. Their help is in `help.yaml`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option


def _escape_argument(argument: str | None) -> str | None:
    """Make `argument` storable, even if it was typed in another encoding than the locale's."""
    from grader.importers.input_files import escape_undecodable_bytes

    return argument and escape_undecodable_bytes(argument)


DirectoryArgument = Annotated[Path, Argument(metavar="DIR")]
CopyArgument = Annotated[str, Argument(metavar="COPY", callback=_escape_argument)]
StudentArgument = Annotated[str, Argument(metavar="STUDENT", callback=_escape_argument)]
CopyOption = Annotated[str | None, Option("--copy", metavar="COPY", callback=_escape_argument)]
CommentOption = Annotated[str, Option("--comment", metavar="TEXT", callback=_escape_argument)]
UndoOption = Annotated[bool, Option("--undo")]
SeedOption = Annotated[str | None, Option("--seed", metavar="S")]
PortOption = Annotated[int, Option("--port", metavar="P", min=0, max=65535)]
