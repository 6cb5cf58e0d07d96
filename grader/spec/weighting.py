"""Changing the total points of an exercise, for the `points` key of a sheet."""

from msgspec.structs import replace

from grader.errors import InputError
from grader.kinds.base.points import distribute_points
from grader.maths.numeric.rational import Rational
from grader.messages import SourceLocation
from grader.spec.exercise import Exercise


def sum_points(exercise: Exercise) -> Rational:
    return sum((part.points for part in exercise.parts.values()), Rational(0))


def reweight_exercise(exercise: Exercise, points: Rational, location: SourceLocation) -> Exercise:
    """Return `exercise` with parts that add up to `points`, in their original proportions."""
    if points == sum_points(exercise):
        return exercise
    if not sum_points(exercise):
        raise InputError("sheet.no_points_to_scale", location, exercise=exercise.name)
    shares = distribute_points(points, [part.points for part in exercise.parts.values()])
    pairs = zip(exercise.parts.items(), shares, strict=True)
    return replace(exercise, parts={name: part.with_points(share) for (name, part), share in pairs})
