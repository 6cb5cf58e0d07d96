"""Messages for the teacher as data: a code, parameters and a source location."""

from typing import Any

from msgspec import Struct


class SourceLocation(Struct, frozen=True):
    file: str
    line: int | None = None

    def __str__(self) -> str:
        return self.file if self.line is None else f"{self.file}:{self.line}"


class Message:
    """An immutable, hashable error, warning or notice. `grader.catalogue` turns it into text.

    `code` is `topic.name`, an entry of `templates/messages/<language>/<topic>.yaml`. A parameter is
    a value, a nested `Message`, or a list or tuple of them.
    """

    __slots__ = ("code", "location", "parameters")

    def __init__(
        self, code: str, location: SourceLocation | None = None, /, **parameters: Any
    ) -> None:
        self.code, self.location, self.parameters = code, location, parameters

    def with_location(self, location: SourceLocation | None) -> "Message":
        """Return this message at `location`, replacing any location that it has."""
        return Message(self.code, location, **self.parameters)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.code, self.location, self.parameters) == (
            other.code,
            other.location,
            other.parameters,
        )

    def __hash__(self) -> int:
        return hash((self.code, self.location, *map(str, self.parameters.values())))

    def __repr__(self) -> str:
        return f"Message({self.code!r}, {self.location!r}, **{self.parameters!r})"
