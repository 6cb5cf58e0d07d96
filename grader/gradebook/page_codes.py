"""The six fiducial marks and the QR code that every printed page carries for scanning.

Lengths are in points from the top left of the page. Printed pages outlive releases, so changing
these coordinates requires a new format number in the QR code.
"""

import re

POINTS_PER_MM = 72 / 25.4
PAGE_SIZE = (210 * POINTS_PER_MM, 297 * POINTS_PER_MM)

FIDUCIAL_SIDE = 2.6 * POINTS_PER_MM
FIDUCIAL_CENTERS = tuple(
    (x * POINTS_PER_MM, y * POINTS_PER_MM) for y in (11, 165, 286) for x in (11, 199)
)
"""The middle pair avoids punched holes, and is off center to give the page's orientation."""

QR_CORNER = (179 * POINTS_PER_MM, 9.5 * POINTS_PER_MM)
QR_SIDE = 13 * POINTS_PER_MM

LAYOUT_NUMBER_COUNT = 16**6
_PAYLOAD = re.compile(r"G1([0-9A-Z]{6})([0-9A-F]{6})([1-9][0-9]{0,3})")


def format_qr_payload(code: str, layout: int, page: int) -> str:
    """Return the QR text of a page. G1 is the format. Sixteen such characters fit the smallest
    QR code with 25% error correction."""
    return f"G1{code}{layout:06X}{page}"


def parse_qr_payload(text: str) -> tuple[str, int, int] | None:
    """Return the copy code, the layout number and the page number in `text`, or None."""
    match = _PAYLOAD.fullmatch(text)
    return (match[1], int(match[2], 16), int(match[3])) if match else None
