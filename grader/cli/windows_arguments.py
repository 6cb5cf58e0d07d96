"""Arguments on Windows, whose shells leave `~` and `*` to the program.

Typer would expand every argument: a comment's `$$` and `%%` would be halved, and `notes [1].csv`
would stand for `notes 1.csv`.
"""

import os
from collections.abc import Iterator, Sequence
from glob import glob
from itertools import pairwise
from pathlib import Path

from grader.errors import InputError
from grader.messages import SourceLocation


def expand_arguments(arguments: Sequence[str]) -> Iterator[str]:
    """Yield `arguments` with `~`, `*` and `?` expanded, except in a comment."""
    for previous_argument, argument in pairwise(["", *arguments]):
        if previous_argument == "--comment":
            yield argument
            continue
        # PowerShell completes a path as 'a b\', then passes "a b\", whose last quote is escaped.
        directory, quote, _ = argument.partition('"')
        if quote and os.path.isdir(directory):  # noqa: PTH112  (never raises)
            raise InputError("cli.backslash_before_quote", SourceLocation(directory))
        path = os.path.expanduser(argument)  # noqa: PTH111  (it may be no path)
        yield from _list_matching_paths(path) or [path]


def _list_matching_paths(path: str) -> list[str]:
    """Return the paths that match a wildcard, except the `~$` lock files of Excel."""
    if "*" not in path and "?" not in path:
        return []
    matches = glob(path.replace("[", "[[]"))  # noqa: PTH207  (it may be absolute)
    return sorted(file for file in matches if not Path(file).name.startswith("~$"))
