"""The state of online answering: closing times, extra time and the release of marks."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from msgspec import Struct

from grader.gradebook.models import ONLINE_SOURCE, Decision, Submission


def find_latest_online_submission(submissions: Sequence[Submission]) -> Submission | None:
    return next((s for s in reversed(submissions) if s.source == ONLINE_SOURCE), None)


def is_unfinished(submissions: Sequence[Submission]) -> bool:
    """Return whether the copy has online answers that were not handed in."""
    latest = find_latest_online_submission(submissions)
    return latest is not None and latest.receipt is None


class ExtraTime(NamedTuple):
    """One grant of extra time, made at the time `granted`."""

    granted: datetime
    duration: timedelta


class OnlineAccess(Struct, frozen=True):
    """When each copy can be answered online, and whether the marks are released.

    `closing_times` holds that of the class under the key None, and a value of None means never.
    Its other keys are copy codes, which only gradebook format 1 stored. `extra_times` holds the
    grants of each copy, oldest first.
    """

    closing_times: dict[str | None, datetime | None]
    extra_times: dict[str | None, list[ExtraTime]]
    is_released: bool

    def get_closing_time(self, code: str | None) -> datetime | None:
        """Return the closing time of copy `code`, or of the class for None. A grant made after the
        copy closed runs from the time of the grant."""
        if (class_end := self.closing_times.get(None)) is None:
            return None
        end = max(class_end, self.closing_times.get(code) or class_end)
        for granted, duration in self.extra_times.get(code, ()):
            end = max(end, granted) + duration
        return end.astimezone()

    def get_extra_minutes(self, code: str) -> int:
        return sum(
            grant.duration // timedelta(minutes=1) for grant in self.extra_times.get(code, ())
        )

    def is_open(self, code: str | None, timestamp: datetime | None = None) -> bool:
        """Return whether copy `code` accepts answers at `timestamp`, which defaults to now."""
        if self.is_released:
            return False
        closing_time = self.get_closing_time(code)
        return closing_time is None or (timestamp or datetime.now().astimezone()) < closing_time


def compute_online_access(decisions: Iterable[Decision]) -> OnlineAccess:
    """Return the state that results from `decisions`, given oldest first."""
    closing_times: dict[str | None, datetime | None] = {}
    extra_times, is_released = defaultdict(list), False
    for decision in (decision for decision in decisions if not decision.undone_at):
        if decision.action == "close":
            timestamp = decision.argument
            closing_times[decision.code] = datetime.fromisoformat(timestamp) if timestamp else None
        elif decision.action == "extend":
            granted, minutes = datetime.fromisoformat(decision.timestamp), int(decision.argument)
            extra_times[decision.code].append(ExtraTime(granted, timedelta(minutes=minutes)))
        elif decision.action == "release":
            is_released = True
    return OnlineAccess(closing_times, dict(extra_times), is_released)
