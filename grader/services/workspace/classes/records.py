"""What a class's pages need from one assessment: each student's grade, and points by skill."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TypeAlias
from weakref import WeakKeyDictionary

from msgspec import Struct

from grader.engine.copy_generator import Question
from grader.gradebook.models import Student
from grader.gradebook.results import StudentResult, StudentStatus
from grader.maths.numeric.rational import Rational
from grader.services.grading.grade import GradingResult
from grader.services.online.class_results import load_class_results
from grader.services.online.gradebook_worker import GradebookWorker
from grader.spec.exercise import Exercise
from grader.spec.sheet import Sheet
from grader.text.plain_text import format_plain_text

SkillPoints: TypeAlias = Mapping[str, tuple[float, float]]
"""The points earned and their maximum, by skill."""


class GradeRecord(Struct, frozen=True):
    """One student's outcome. `code` is that of their copy, if they have one."""

    student: Student
    status: StudentStatus
    grade: Rational | None
    code: str
    skill_points: SkillPoints


class AssessmentRecords(Struct, frozen=True, eq=False):
    """`created_at` is the time of the first build. `has_started` is whether a copy is handed in."""

    directory: Path
    title: str
    created_at: str
    out_of: Rational
    has_started: bool
    records: Sequence[GradeRecord]


_CACHE = WeakKeyDictionary[GradebookWorker, tuple[GradingResult, AssessmentRecords]]()


def load_records(worker: GradebookWorker) -> AssessmentRecords:
    """Return the records of the assessment, which are computed again only if it has changed."""
    directory, grading = worker.assessment_directory, load_class_results(worker)
    if worker in _CACHE and _CACHE[worker][0] is grading:
        return _CACHE[worker][1]
    sheet, skills = worker.cache.sheet, _map_skills(worker.cache.sheet)
    records = AssessmentRecords(
        directory,
        format_plain_text(sheet.title) or directory.name,
        worker.submit_job(lambda gradebook, _: gradebook.creation_timestamp).result(),
        sheet.out_of,
        bool(grading.results),
        [_make_record(row.student, row, skills) for row in grading.student_results if row.student],
    )
    _CACHE[worker] = grading, records
    return records


def _map_skills(sheet: Sheet) -> dict[Question, set[str]]:
    """Return each question's skills: its own and those of its exercise that no part has. A question
    with none counts under its exercise's title."""
    skills = {}
    for item_name, item in sheet.items.items():
        parts = item.exercise.parts
        part_skills = {name: set(map(str, part.skills)) for name, part in parts.items()}
        shared_skills = set(item.exercise.skills).difference(*part_skills.values())
        for name in parts:
            question_skills = part_skills[name] | shared_skills
            skills[Question(item_name, name)] = question_skills or {_get_title(item.exercise)}
    return skills


def _get_title(exercise: Exercise) -> str:
    if exercise.title and not exercise.title.names:
        return format_plain_text(exercise.title.render({}, exercise.language))
    return exercise.name.rpartition("/")[2]


def _make_record(
    student: Student, row: StudentResult, skills: Mapping[Question, set[str]]
) -> GradeRecord:
    skill_points: dict[str, tuple[float, float]] = {}
    is_counted = row.status is not StudentStatus.EXCUSED
    for mark in row.result.marks.values() if row.result and is_counted else ():
        if mark.max_points and not (mark.is_cancelled or mark.is_pending):
            points, max_points = float(mark.points), float(mark.max_points)
            for skill in skills[mark.question]:
                total, max_total = skill_points.get(skill, (0, 0))
                skill_points[skill] = total + points, max_total + max_points
    return GradeRecord(
        student, row.status, row.grade, row.copy.code if row.copy else "", skill_points
    )
