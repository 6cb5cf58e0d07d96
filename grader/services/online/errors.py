"""The error for a web request that is rejected whoever sends it."""

from typing import Literal

RejectionReason = Literal[
    "bad_request", "unknown_link", "too_long", "too_fast", "busy", "no_practice_yet"
]


class RequestRejectedError(Exception):
    """A rejected request. `reason` is the key of a phrase in the sheet's language, which has no
    parameter and so reveals nothing to a student."""

    def __init__(self, reason: RejectionReason) -> None:
        super().__init__(reason)
        self.reason = reason
