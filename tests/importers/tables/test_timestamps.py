"""Timestamps in the formats and time zones that forms and platforms export."""

from datetime import UTC, datetime

import pytest

from grader.importers.tables.timestamps import parse_timestamps


@pytest.mark.parametrize(
    "text",
    ["09/03/2026 14:05", "9 mars 2026  14:05", "lundi 9 mars 2026, 14h05", "9 March 2026  2:05 PM", "March 9, 2026 2:05 PM", "2026-03-09T14:05:00", "46090.586805556"],
)  # fmt: skip
def test_a_timestamp_without_a_zone_is_local(text):
    assert (
        parse_timestamps([text], day_first=True)[0].value
        == datetime(2026, 3, 9, 14, 5).astimezone()
    )


def test_one_date_determines_the_order_of_its_column():
    texts = ["2026/03/09 12:05:00 AM GMT-5", "3/9/26 5:05 UTC", "3/13/26"]
    values = [timestamp.value for timestamp in parse_timestamps(texts, day_first=True)]
    assert values[:2] == [datetime(2026, 3, 9, 5, 5, tzinfo=UTC)] * 2


@pytest.mark.parametrize(
    ("time_text", "expected_utc"),
    [
        ("6:31:58 PM EST", (17, 23, 31)),
        ("6:31:58 PM EDT", (17, 22, 31)),
        ("6:31:58\u202fPM PST", (18, 2, 31)),
        ("6:31:58 p. m. CET", (17, 17, 31)),
        ("12:31:58 AM AST", (17, 4, 31)),
        ("18:31:58 AST", (17, 22, 31)),
        ("18:31:58 HAE", (17, 22, 31)),
        ("18:31:58 (CEST)", (17, 16, 31)),
        ("6:31:58 PM GMT+5:30", (17, 13, 1)),
        ("6:31:58 PM GMT+11", (17, 7, 31)),
        ("6:31:58 PM UTC−4", (17, 22, 31)),
        ("18:31:58 CEST +0200", (17, 16, 31)),
    ],
)
def test_a_zone_gives_the_utc_offset(time_text, expected_utc):
    (timestamp,) = parse_timestamps([f"2026/10/17 {time_text}"], day_first=False)
    assert timestamp.value == datetime(2026, 10, *expected_utc, 58, tzinfo=UTC)


def test_an_unknown_zone_is_not_guessed():
    assert parse_timestamps(["2026/10/17 6:31:58 PM XYZ"], day_first=False)[0].value is None
