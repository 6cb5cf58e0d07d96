"""Parsing the points that a teacher types for one question."""

from grader.errors import InputError
from grader.maths.formatting.numbers import format_trimmed_decimal
from grader.maths.numeric.literals import match_rational
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.rounding import round_decimal
from grader.text.normalization import strip_invisible

_DECIMAL_PLACES = 6


def parse_points(text: str, max_points: Rational, label: str | None = None) -> Rational:
    """Return the points `text`, from 0 to `max_points`. `label` names the question in errors."""
    if (points := _match_points(text, max_points)) is not None:
        return points
    maximum = format_trimmed_decimal(max_points, _DECIMAL_PLACES, "en", "typed")
    if label is None:
        raise InputError("import_answers.invalid_points", text=text, maximum=maximum)
    raise InputError(
        "import_answers.invalid_question_points", text=text, label=label, maximum=maximum
    )


def _match_points(text: str, max_points: Rational) -> Rational | None:
    # 1/2 is rejected, since it may be half a point or one point out of two.
    if "/" in text or (value := match_rational(strip_invisible(text).replace(",", "."))) is None:
        return None
    if value == round_decimal(max_points, _DECIMAL_PLACES):  # No decimal is exactly 2/3.
        return max_points
    return value if 0 <= value <= max_points else None


def parse_maximum(text: str, max_points: Rational) -> Rational:
    """Return the maximum that a header states in `text`, or `max_points` if it is absent or a
    rounding of `max_points`."""
    maximum = match_rational(text) if text else None
    if not maximum or any(
        maximum == round_decimal(max_points, n) for n in range(2, _DECIMAL_PLACES + 1)
    ):
        return max_points
    return maximum


def resembles_points(text: str, maximum: Rational) -> bool:
    """Return whether `text` is `maximum`, or a lower multiple of 0.25 or of 0.1."""
    if (points := _match_points(text, maximum)) is None:
        return False
    return points == maximum or points.denominator in (1, 2, 4, 5, 10)
