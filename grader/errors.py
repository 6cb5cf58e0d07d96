"""Exceptions for input that the teacher can correct."""

from collections.abc import Iterable, Sequence
from typing import Any, Self

from grader.catalogue import format_message
from grader.messages import Message, SourceLocation


class GraderError(Exception):
    """Base class of the errors that are reported without a traceback.

    `str` formats `messages` for callers of the Python interface. The command line and the web
    pages format them themselves.
    """

    def __init__(self, messages: Iterable[Message]) -> None:
        self.messages = tuple(dict.fromkeys(messages))

    def __str__(self) -> str:
        return "\n".join(map(format_message, self.messages))


class InputError(GraderError):
    """One error, with the arguments of its `Message`."""

    def __init__(
        self, code: str, location: SourceLocation | None = None, /, **parameters: Any
    ) -> None:
        super().__init__([Message(code, location, **parameters)])
        self.code, self.location, self.parameters = code, location, parameters

    @property
    def message(self) -> Message:
        return self.messages[0]

    @property
    def line(self) -> int:
        """The line of `location`, or 0 if it has none."""
        return (self.location and self.location.line) or 0

    def with_location(self, location: SourceLocation | None) -> Self:
        """Return this error if it has a location, and otherwise a copy of it at `location`."""
        return self if self.location else type(self)(self.code, location, **self.parameters)


class LimitExceededError(InputError):
    """Input that is too long, too deep or too large to process."""


class InputErrorGroup(GraderError):
    """Several errors found in one pass, without duplicates."""

    def __init__(self, errors: Sequence[InputError]) -> None:
        self.errors = tuple({error.message: error for error in errors}.values())
        super().__init__(error.message for error in self.errors)


def find_closest_match(word: str, candidates: Iterable[str]) -> str | None:
    """Return the candidate that `word` most likely misspells, ignoring case, or None."""
    from difflib import get_close_matches

    by_folded_case = {candidate.casefold(): candidate for candidate in candidates}
    matches = get_close_matches(word.casefold(), by_folded_case, n=1)
    return by_folded_case[matches[0]] if matches else None
