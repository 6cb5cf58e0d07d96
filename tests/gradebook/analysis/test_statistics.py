import pytest

from grader.gradebook.analysis.statistics import (
    compute_grade_histogram,
    compute_question_statistics,
)
from grader.maths.numeric.rational import Rational
from tests.documents.classes import generate_copies, get_key_answers, grade_copies, make_sheet

PAIR = {"parts": {"a": {"answer": "1"}, "b": {"answer": "1"}}}


def compute_statistics(rows):
    sheet = make_sheet("pair", pair=PAIR)
    answers = [{"1a": a, "1b": b} for a, b in rows]
    results = grade_copies(sheet, generate_copies(sheet, len(rows)), answers)
    return compute_question_statistics(sheet, [s.result for s in results])["pair", "a"]


def test_discrimination_of_two_questions_is_their_phi_coefficient():
    statistics = compute_statistics(["11"] * 4 + ["10"] * 2 + ["01"] + ["00"] * 3 + ["x1", "1x"])
    assert statistics.discrimination == pytest.approx((4 * 3 - 2 * 1) / (6 * 4 * 5 * 5) ** 0.5)
    assert (statistics.success_rate, len(statistics.pending_answers)) == (7 / 11, 1)


@pytest.mark.parametrize("rows", [["11", "00"] * 4, ["11", "10"] * 6, ["11", "01"] * 6])
def test_no_discrimination_from_few_or_equal_answers(rows):
    assert compute_statistics(rows).discrimination is None


def test_a_question_is_followed_under_all_its_labels():
    sheet = make_sheet({"pick": 2, "from": ["x", "y", "z"]}, x=PAIR, y=PAIR, z=PAIR)
    copies = generate_copies(sheet, 12)
    statistics = compute_question_statistics(
        sheet, [s.result for s in grade_copies(sheet, copies, map(get_key_answers, copies))]
    )
    assert statistics["y", "b"].labels == {"1b", "2b"}
    assert len(statistics["y", "b"].credits) == sum("y" in copy.variants for copy in copies)


def test_the_last_histogram_bin_includes_the_top_grade():
    grades = [Rational(hundredths, 100) for hundredths in (0, 199, 200, 1800, 2000)]
    assert compute_grade_histogram(grades, Rational(20)) == [2, 1, 0, 0, 0, 0, 0, 0, 0, 2]
