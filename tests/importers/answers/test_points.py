"""Points typed by the teacher."""

import pytest

from grader.errors import InputError
from grader.importers.answers.points import parse_points
from grader.maths.numeric.rational import Rational


def test_all_the_points_can_be_given_when_no_decimal_is_exact():
    assert parse_points("0,666667", Rational(2, 3)) == Rational(2, 3)
    assert parse_points("0.333333", Rational(1, 3)) == Rational(1, 3)
    with pytest.raises(InputError, match=r"from 0 to 0\.666667 points"):
        parse_points("0.7", Rational(2, 3))
