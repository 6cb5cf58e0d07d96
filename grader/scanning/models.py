"""Types shared by the scanning stages."""

from typing import Any, Literal, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

GrayImage: TypeAlias = NDArray[np.uint8]
InkImage: TypeAlias = NDArray[np.float32]
"""Ink density, from 0 for paper to 1 for black."""
Mask: TypeAlias = NDArray[np.bool_]
FloatArray: TypeAlias = NDArray[np.floating[Any]]

DPI = 200
"""The resolution of a rectified page."""
PIXELS_PER_POINT = DPI / 72


class PageId(NamedTuple):
    """The payload of a page's QR code."""

    copy_code: str
    layout_number: int
    page_number: int


Certainty: TypeAlias = Literal[
    "empty", "ticked", "sure", "unsure", "faint", "crossed", "outside", "unread", "unverified"
]
"""The status of a transcript, as stored in the gradebook.

"outside" is handwriting outside the field, "unread" is handwriting that is left to the teacher, and
"unverified" is an empty field whose page could not be compared with the unfilled worksheet.
"""


class Transcript(NamedTuple):
    """The answer to one question: `text` as a student would type it, and `crop` as a PNG."""

    text: str
    certainty: Certainty
    crop: bytes
