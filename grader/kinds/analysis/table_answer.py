"""A student's sign or variation table, typed as rows that `|` or line breaks separate.

    -inf; -2; 1; +inf | +; 0; -; 0; + | -inf; ↗; 5; ↘; 0; ↗; +inf

The ends of the first row and the zeros of a row of signs may be left out.
"""

import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct

from grader.kinds.analysis.bounds import convert_to_bound
from grader.kinds.numeric.scalars import Scalar, parse_scalar
from grader.maths.formatting.numbers import Language
from grader.maths.parsing.parser import AnswerParseError
from grader.maths.sets.real_sets import get_position
from grader.text.function_tables.content import (
    ARROWS_BY_SIGN,
    DOUBLE_BAR,
    FALLING,
    MAX_POINTS,
    RISING,
    UNDEFINED_GAP,
)
from grader.text.normalization import strip_invisible

MAX_LENGTH = 1_000

_SPELLINGS = [
    (re.compile(pattern, re.I), replacement)
    for pattern, replacement in (
        (r"\$|\ufe0e|\ufe0f", ""),
        (r"[\u00a0\u202f]", " "),
        (r"[−–—]", "-"),
        (r"\|\||\\\||[∥║]|\bdouble barr?e?\b", DOUBLE_BAR),
        (r"[↘↓⬊⬇➘]|\\searrow|\b(?:d[ée]cr(?:oissante?|o[iî]t|easing)?|descend|down)\b", FALLING),
        (r"[↗↑⬈⬆➚]|\\nearrow|\b(?:cro(?:issante?|[iî]t)|incr(?:easing)?|monte|up)\b", RISING),
        (r"(?<![^;|\n]) */ *(?![^;|\n])", RISING),
        (r"(?<![^;|\n]) *\\ *(?![^;|\n])", FALLING),
        (r"#+|///+|\b(?:hachur[ée]e?s?|non d[ée]finie?|undefined)\b", UNDEFINED_GAP),
        (r"\b(?:positi(?:f|ve))\b", "+"),
        (r"\b(?:n[ée]gati(?:f|ve))\b", "-"),
        (r"\t", ";"),
    )
]
_HEADING = re.compile(
    r"""[ ]*(?: (?=[^;:=]*[^\W\d_]) [^;:=]*[:=]
      | (?:(?:signe?|variations?)[ ](?:de|of)[ ])?
        (?!e\b|π)[^\W\d_]['′’]*(?:\(\w\))?[ ]*(?:;|$) )""",
    re.X | re.I,
)
_GAP_SIGNS = ("+", "-", UNDEFINED_GAP)
_POINT_MARKS = ("", "0", DOUBLE_BAR)
_ARROWS = (RISING, FALLING, UNDEFINED_GAP)
_SIGN_ROW = re.compile(rf"[-+0{DOUBLE_BAR}{UNDEFINED_GAP};,\s]*")
_ARROW = re.compile(f"([{''.join(_ARROWS)}])")


class TypedValues(NamedTuple):
    """What is written under one point: a value, or a limit on each side of a double bar."""

    left: Scalar | None = None
    right: Scalar | None = None
    has_bar: bool = False


class TypedTable(Struct, frozen=True):
    """`points` includes both ends; None stands for one that is left out. `signs` alternates
    between the mark under a point and the sign after it. A row that is missing is blank."""

    points: tuple[Scalar | None, ...]
    signs: tuple[str, ...]
    arrows: tuple[str, ...]
    values: tuple[TypedValues, ...]

    @property
    def is_ambiguous(self) -> bool:
        """Whether a number has a second meaning, as 3/4π has."""
        values = (side for left, right, _ in self.values for side in (left, right))
        return any(scalar.is_ambiguous for scalar in (*self.points, *values) if scalar)

    def list_directions(self) -> tuple[str, ...]:
        """Return `arrows`, or else those that the values imply, with the help of the signs."""
        if any(self.arrows) or not any(left or right for left, right, _ in self.values):
            return self.arrows
        return tuple(
            _compare_values(start.right, end.left) or ARROWS_BY_SIGN.get(sign, "")
            for (start, end), sign in zip(pairwise(self.values), self.signs[1::2], strict=True)
        )


def _compare_values(start: Scalar | None, end: Scalar | None) -> str:
    if start is None or end is None:
        return ""
    first, second = (get_position(convert_to_bound(each)) for each in (start, end))
    return RISING if first < second else FALLING if first > second else ""


@lru_cache(maxsize=4096)
def parse_table(text: str, language: Language, *, has_variations: bool) -> TypedTable:
    """Return the table in `text`. Of several rows of signs, the last is the function's."""
    if len(text) > MAX_LENGTH:
        raise AnswerParseError("limit")
    first_row, *rows = _split_rows(text)
    points = _parse_points(first_row, language)
    signs: list[str] = []
    arrows: list[str] = []
    value_texts: list[str] = []
    gap_counts = set()
    for row in rows:
        # Under the signs, a row of blanks and zeros is that of the variations.
        is_under_signs = has_variations and signs and not re.search("[-+]", row)
        if _is_sign_row(row) and not is_under_signs:
            signs = _parse_signs(row, len(points))
            gap_counts.add(len(signs) // 2)
        elif not has_variations:
            raise AnswerParseError("table_syntax")
        elif _ARROW.search(row) or _has_blank_arrows(row, len(points)):
            arrows, texts = _split_at_arrows(row, len(points))
            value_texts = texts if any(texts) else value_texts
            gap_counts.add(len(arrows))
        elif any(value_texts):
            raise AnswerParseError("table_syntax")
        else:
            value_texts = _split_cells(row)
    if not rows or len(gap_counts) > 1:
        raise AnswerParseError("table_columns" if rows else "table_syntax")
    points = _add_missing_ends(points, gap_counts.pop() if gap_counts else len(points) - 1)
    if len(value_texts) in (0, len(points) - 2):
        value_texts = ["", *(value_texts or [""] * (len(points) - 2)), ""]
    if len(value_texts) != len(points):
        raise AnswerParseError("table_columns")
    return TypedTable(
        tuple(points),
        tuple(signs or [""] * (2 * len(points) - 1)),
        tuple(arrows or [""] * (len(points) - 1)),
        tuple(_parse_values(each, language) for each in value_texts),
    )


def _split_rows(text: str) -> list[str]:
    """Return the rows of `text` without their headings. Only the first may be empty."""
    text = strip_invisible(text)
    for pattern, replacement in _SPELLINGS:
        text = pattern.sub(replacement, text)
    rows = []
    for row in re.split(r"[|\r\n]+", text):
        heading = _HEADING.match(row)
        if not heading or row[heading.end() :].strip() or heading[0].endswith(":"):
            rows.append(row[heading.end() if heading else 0 :].strip())
    return [*(rows[:1] or [""]), *filter(None, rows[1:])]


def _split_cells(row: str) -> list[str]:
    if ";" in row:
        return [cell.strip() for cell in row.split(";")]
    if re.search(r",(?!\d)|(?<!\d),", row):
        return [cell.strip() for cell in re.split(r",(?!\d)|(?<!\d),", row)]
    is_one_number = re.search(r"[-+*/] | [*/]|\d \d{3}|[a-z] [a-z(\d]", row.replace("inf ", "∞ "))
    return [row] if is_one_number else row.split()


def _parse_points(row: str, language: Language) -> list[Scalar | None]:
    cells = [] if row.lower() in ("∅", "aucune", "aucun", "none") else _split_cells(row)
    if len(cells) == 1 and row.count(",") and (language == "en" or row.count(",") > 1):
        cells = row.split(",")
    if len(cells) > MAX_POINTS:
        raise AnswerParseError("limit")
    return [_parse_cell(cell, language) for cell in cells]


def _parse_cell(text: str, language: Language) -> Scalar | None:
    return parse_scalar(text, language) if (text := text.strip("; ")) else None


def _is_sign_row(row: str) -> bool:
    """A row of zeros between blank cells is a row of signs, and 0; 0 is a row of values."""
    has_gaps = any(sign in row for sign in "+-") or re.search(r"(?:^|;) *(?:;|$)", row)
    return bool(_SIGN_ROW.fullmatch(row) and has_gaps)


def _parse_signs(row: str, point_count: int) -> list[str]:
    cells = [cell.strip() for cell in row.split(";")]
    is_aligned = set(cells[::2]) <= set(_POINT_MARKS) and set(cells[1::2]) <= {"", *_GAP_SIGNS}
    if is_aligned and len(cells) == 2 * point_count - 1:
        return cells
    signs = [""]
    for symbol in re.sub(r"[;,\s]", "", row):
        if symbol in _GAP_SIGNS:
            signs += [symbol, ""]
        elif signs[-1]:
            raise AnswerParseError("table_columns")
        else:
            signs[-1] = symbol
    return signs


def _has_blank_arrows(row: str, point_count: int) -> bool:
    cells = [cell.strip() for cell in row.split(";")]
    is_aligned = set(cells[1::2]) <= {"", *_ARROWS} and not _ARROW.search("".join(cells[::2]))
    return is_aligned and len(cells) == 2 * point_count - 1 > 1


def _split_at_arrows(row: str, point_count: int) -> tuple[list[str], list[str]]:
    """Return the arrows of `row`, and the texts before, between and after them."""
    pieces = row.split(";") if _has_blank_arrows(row, point_count) else _ARROW.split(row)
    cells = [piece.strip(";, ") for piece in pieces]
    return cells[1::2], cells[::2]


def _add_missing_ends(points: list[Scalar | None], gap_count: int) -> list[Scalar | None]:
    has_start = bool(points and points[0] and points[0].infinity)
    has_end = bool(points and points[-1] and points[-1].infinity)
    if gap_count > 0 and len(points) == gap_count + 1:
        return points
    if len(points) == gap_count - 1 and not (has_start or has_end):
        return [None, *points, None]
    raise AnswerParseError("table_columns")


def _parse_values(text: str, language: Language) -> TypedValues:
    left, bar, right = text.partition(DOUBLE_BAR)
    value = _parse_cell(left, language)
    return TypedValues(value, _parse_cell(right, language) if bar else value, bool(bar))
