"""The distribution of a class's grades."""

from collections.abc import Sequence
from statistics import median

from msgspec import Struct

from grader.gradebook.analysis.statistics import compute_grade_histogram, get_counted_result
from grader.gradebook.results import StudentResult, StudentStatus
from grader.maths.numeric.rational import Rational, to_fraction, to_rational
from grader.spec.sheet import Sheet


class GradeDistribution(Struct, frozen=True):
    """The mean and median of the final grades, or None if there are none, and two histograms.

    `pending_counts` counts the copies that await review, at the grade that they have so far.
    """

    mean: Rational | None
    median: Rational | None
    bin_edges: list[Rational]
    final_counts: list[int]
    pending_counts: list[int]


def compute_grade_distribution(
    sheet: Sheet, student_results: Sequence[StudentResult]
) -> GradeDistribution:
    """Return the distribution of the grades of `student_results` on the scale of `sheet`."""
    grades = [result.grade for result in student_results if result.grade is not None]
    provisional_grades = [
        result.scale_points(sheet, result.points) or Rational(0)
        for student_result in student_results
        if student_result.status is StudentStatus.PENDING
        and (result := get_counted_result(student_result))
    ]
    final_counts = compute_grade_histogram(grades, sheet.out_of)
    bin_count = len(final_counts)
    return GradeDistribution(
        mean=sum(grades, Rational(0)) / len(grades) if grades else None,
        median=to_rational(median(map(to_fraction, grades))) if grades else None,
        bin_edges=[sheet.out_of * index / bin_count for index in range(bin_count + 1)],
        final_counts=final_counts,
        pending_counts=compute_grade_histogram(provisional_grades, sheet.out_of),
    )
