"""Parsing a column of timestamps into datetimes with a time zone."""

import re
from collections.abc import Sequence
from datetime import datetime, timedelta, timezone
from typing import NamedTuple

from grader.importers.tables.workbook import DateText
from grader.text.normalization import normalize_text

_MONTHS = (
    "jan", "f", "mar", "a[vp]", "ma[iy]", "jui?n", "jui?l", "a[ou]", "sep", "oct", "nov", "dec",
)  # fmt: skip
# Hours east of UTC. Where an abbreviation has several meanings, it has Google Forms' one.
_ZONES_BY_OFFSET = {
    -10: "hst",
    -9: "akst hdt",
    -8: "pst akdt hnp",
    -7: "mst pdt hnr hap",
    -6: "cst mdt hnc har",
    -5: "est cdt hne hac",
    -4: "ast edt hna hae",
    -3.5: "nst hnt",
    -3: "adt brt haa",
    -2.5: "ndt hat",
    0: "z utc gmt wet",
    1: "cet west bst wat hnec mez",
    2: "cest eet cat sast haec mesz oez",
    3: "eest eat msk oesz",
    4: "gst ret mut",
    5.5: "ist",
    7: "ict",
    8: "awst hkt sgt",
    9: "jst kst",
    9.5: "acst",
    10: "aest",
    10.5: "acdt",
    11: "aedt nct",
    12: "nzst",
    13: "nzdt",
}
_ZONE_HOURS = {zone: hours for hours, zones in _ZONES_BY_OFFSET.items() for zone in zones.split()}
_TIMESTAMP = re.compile(
    r"(?:[a-z]+\.?,? (?=\d\d? [a-z]|[a-z]))?"
    r"(\d{1,4}|[a-z]+)[ /.-]+(\d\d?|[a-z]+)[ /.,-]+(\d{1,4})"
    r"(?:(?:,? |t| a | at )(\d\d?) ?[:h] ?(\d\d)(?::(\d\d)([.,]\d+)?)? ?(?:([ap])\.? ?m\.?)?"
    rf" ?\(?({'|'.join(_ZONE_HOURS)})? ?(?:([+−-])(\d\d??):?(\d\d)?)?\)?)?"
)
_SERIAL = re.compile(r"[4-6]\d{4}(?:[.,]\d+)?")
_UNIX = re.compile(r"\d{10}")


class Timestamp(NamedTuple):
    """A parsed cell. `swapped_value` has day and month exchanged, if the column allows both
    orders."""

    value: datetime | None = None
    swapped_value: datetime | None = None


def parse_timestamps(texts: Sequence[str], *, day_first: bool) -> list[Timestamp]:
    """Parse the column `texts`. `day_first` applies if no value determines the order."""
    pairs = {_get_cache_key(text): _parse_both_orders(text) for text in texts}
    if not day_first:
        pairs = {key: pair[::-1] for key, pair in pairs.items()}
    needs_preferred = any(preferred and not swapped for preferred, swapped in pairs.values())
    needs_swapped = any(swapped and not preferred for preferred, swapped in pairs.values())

    def choose_order(preferred: datetime | None, swapped: datetime | None) -> Timestamp:
        if needs_preferred == needs_swapped:
            return Timestamp(preferred or swapped, swapped or preferred)
        return Timestamp(preferred, preferred) if needs_preferred else Timestamp(swapped, swapped)

    return [choose_order(*pairs[_get_cache_key(text)]) for text in texts]


def _get_cache_key(text: str) -> object:
    return text.timestamp if isinstance(text, DateText) else text


def _parse_both_orders(text: str) -> tuple[datetime | None, datetime | None]:
    """Return `text` parsed day first and month first. With no zone, it is in local time."""
    if isinstance(text, DateText):
        value = text.timestamp.astimezone() if text.timestamp.year > 1970 else None
    elif _SERIAL.fullmatch(text := normalize_text(text)):
        seconds = round(float(text.replace(",", ".")) * 86400)
        value = (datetime(1899, 12, 30) + timedelta(seconds=seconds)).astimezone()
    elif _UNIX.fullmatch(text):
        value = datetime.fromtimestamp(int(text)).astimezone()
    elif not (match := _TIMESTAMP.fullmatch(text)):
        value = None
    else:
        first, second, third = match.group(1, 2, 3)
        if first.isalpha():
            value = _make_datetime(third, first, second, match)
        elif len(first) == 4:
            value = _make_datetime(first, second, third, match)
        elif second.isalpha():
            value = _make_datetime(third, second, first, match)
        else:
            day_first_value = _make_datetime(third, second, first, match)
            return day_first_value, _make_datetime(third, first, second, match)
    return value, value


def _make_datetime(year: str, month: str, day: str, match: re.Match[str]) -> datetime | None:
    """Return this date with the time and zone of `match`, or None if it is invalid."""
    hour, minute, second, fraction, meridiem, zone, sign, hours, minutes = match.groups("")[3:]
    month_numbers = (index for index, start in enumerate(_MONTHS, 1) if re.match(start, month))
    if sign:
        offset = timedelta(hours=int(hours), minutes=int(minutes or 0)) * (1 if sign == "+" else -1)
    else:
        offset = timedelta(hours=_ZONE_HOURS.get(zone, 0))
    try:
        value = datetime(
            int(year) + 2000 * (len(year) == 2),
            int(month) if month.isdecimal() else next(month_numbers, 0),
            int(day),
            int(hour) % 12 + 12 * (meridiem == "p") if meridiem else int(hour or 0),
            int(minute or 0),
            int(second or 0),
            int(fraction[1:7].ljust(6, "0")),
        )
        return value.replace(tzinfo=timezone(offset)) if zone or sign else value.astimezone()
    except (ValueError, OverflowError, OSError):
        return None
