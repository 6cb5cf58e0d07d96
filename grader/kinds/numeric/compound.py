"""Durations and angles written in several units, such as 1 h 30 min or 12°30'."""

import re
from functools import cache

from grader.kinds.parsing import units
from grader.kinds.parsing.number_answer import MAX_LENGTH
from grader.maths.numeric.rational import Rational
from grader.text.normalization import normalize_math

SECONDS_BY_SYMBOL = {"d": 86_400, "h": 3_600, "min": 60, "s": 1}
_TIME_SPELLINGS = {
    "d": "jours?|days?|j|d",
    "h": "heures?|hours?|hrs?|h",
    "min": "minutes?|mins?|mn|m|'(?!')",
    "s": "secondes?|seconds?|secs?|s|''|\"",
}
_SECONDS_BY_ANGLE_SYMBOL = {"°": 3_600, "arcmin": 60, "arcsec": 1}
_ANGLE_SPELLINGS = {"°": "°|degr[ée]e?s?", "arcmin": "'(?!')", "arcsec": "''|\""}
_NUMERAL = r"\d{1,9}(?:[.,]\d{1,9})?"
_CLOCK = re.compile(r"(?<![\d:.,])(\d+):([0-5]\d)(?::([0-5]\d))?(?![\d:.,])(?: ?h\b)?")


@cache
def _build_pattern(is_angle: bool) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """Return the pattern of one field, with a group for each unit, and that of a run of fields.
    The last field may omit its unit if it has two digits, as in 1h30."""
    spellings = (_ANGLE_SPELLINGS if is_angle else _TIME_SPELLINGS).values()
    symbols = "(?:" + "|".join(f"({each})" for each in spellings) + r")(?![^\W\d])"
    field = rf"({_NUMERAL}) *{symbols}"
    gap = r"(?: *| +(?:et|and) +|, +)"
    run = rf"(?<![\d.,/]){field}(?:{gap}{field})*(?: *\d\d(?![\d/]|[.,]\d| *[^\W\d]))?"
    return re.compile(rf"({_NUMERAL}) *(?:{symbols})?", re.I), re.compile(run, re.I)


def get_second_count(unit: str) -> Rational | None:
    """Return the number of seconds in `unit`, or None if it is not a unit of time."""
    parsed, second = units.parse_unit(unit), units.parse_unit("s")
    return parsed.size if parsed and second and parsed.dimension == second.dimension else None


def convert_compounds(text: str, box_unit: str) -> str:
    """Return `text` with each compound duration or angle in its smallest unit: 90 min for 1h30.
    It is unchanged if `box_unit` measures neither."""
    is_angle = units.is_angle(box_unit)
    if len(text) > MAX_LENGTH or not (is_angle or get_second_count(box_unit)):
        return text
    sizes = _SECONDS_BY_ANGLE_SYMBOL if is_angle else SECONDS_BY_SYMBOL

    def convert_run(run: re.Match[str]) -> str:
        fields = _parse_fields(run[0], is_angle)
        if len(fields) < 2:
            return run[0]
        *leading, (symbol, numeral) = fields
        whole, mark, decimals = numeral.replace(",", ".").partition(".")
        total = int(whole) + sum(int(n) * sizes[each] // sizes[symbol] for each, n in leading)
        return f"{total}{mark}{decimals} {symbol}"

    normalized = _normalize_clock(normalize_math(text), box_unit)
    converted = _build_pattern(is_angle)[1].sub(convert_run, normalized)
    return text if converted == normalized else converted


def list_duration_fields(text: str, box_unit: str) -> list[tuple[str, str]]:
    """Return the symbol and the numeral of each field of the last duration in `text`."""
    runs = list(_build_pattern(False)[1].finditer(_normalize_clock(normalize_math(text), box_unit)))
    return _parse_fields(runs[-1][0], is_angle=False) if runs else []


def _normalize_clock(text: str, box_unit: str) -> str:
    """Rewrite 1:30:05 with units, and 1:30 too if `box_unit` is the hour."""

    def add_units(clock: re.Match[str]) -> str:
        if clock[3]:
            return f"{clock[1]} h {clock[2]} min {clock[3]} s"
        is_in_hours = get_second_count(box_unit) == SECONDS_BY_SYMBOL["h"]
        return f"{clock[1]} h {clock[2]} min" if is_in_hours else clock[0]

    return _CLOCK.sub(add_units, text)


def _parse_fields(run: str, is_angle: bool) -> list[tuple[str, str]]:
    """Return the fields of `run`, or none unless their units decrease and only the last has
    decimals."""
    symbols = list(_ANGLE_SPELLINGS if is_angle else _TIME_SPELLINGS)
    fields: list[tuple[str, str]] = []
    previous_index = -1
    for numeral, *groups in _build_pattern(is_angle)[0].findall(run):
        index = next((i for i, group in enumerate(groups) if group), previous_index + 1)
        if not previous_index < index < len(symbols) or (fields and not fields[-1][1].isdigit()):
            return []
        fields.append((symbols[previous_index := index], numeral))
    return fields
