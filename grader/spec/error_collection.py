"""Context managers that give errors a location, and collect them to report several at once."""

from collections.abc import Iterator
from contextlib import contextmanager

from grader.errors import InputError, InputErrorGroup
from grader.messages import SourceLocation


@contextmanager
def locate_errors(location: SourceLocation | None) -> Iterator[None]:
    """Give `location` to an `InputError` raised without one."""
    try:
        yield
    except InputError as error:
        raise error.with_location(location) from None


@contextmanager
def collect_errors(
    errors: list[InputError], location: SourceLocation | None = None
) -> Iterator[None]:
    """Append the input errors raised to `errors`, with `location` for one that has none."""
    try:
        yield
    except InputError as error:
        errors.append(error.with_location(location))
    except InputErrorGroup as group:
        errors.extend(group.errors)
