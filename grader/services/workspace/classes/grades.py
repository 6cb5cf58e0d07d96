"""The grades of a class across its assessments, with weighted averages and success by skill."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from pathlib import Path

from msgspec import Struct

from grader.errors import GraderError
from grader.gradebook.models import Student
from grader.gradebook.results import StudentStatus
from grader.maths.numeric.rational import Rational
from grader.messages import Message
from grader.services.online.gradebook_worker import GradebookWorker
from grader.services.workspace.classes.links import list_class_assessments, read_link
from grader.services.workspace.classes.listing import SchoolClass
from grader.services.workspace.classes.matching import match_students
from grader.services.workspace.classes.records import AssessmentRecords, GradeRecord, load_records
from grader.services.workspace.paths import Workspace
from grader.text.normalization import normalize_text

DEFAULT_SCALE = Rational(20)
_normalize_skill = lru_cache(maxsize=4096)(normalize_text)


class GradeColumn(Struct, frozen=True):
    """An assessment, whose workspace name is `name`. `records` has an item for each student of the
    class. `unmatched_records` are those of other people who handed in a copy."""

    name: str
    assessment: AssessmentRecords
    coefficient: Rational
    records: Sequence[GradeRecord | None]
    unmatched_records: Sequence[GradeRecord]
    average: Rational | None


class GradeRow(Struct, frozen=True):
    """A student, with a record or None for each column. `is_provisional` is whether a pending
    grade will change `average`."""

    student: Student
    records: Sequence[GradeRecord | None]
    average: Rational | None
    is_provisional: bool


class SkillSuccess(Struct, frozen=True):
    """The `ratio` of points earned, and how many students earned less than half of theirs."""

    skill: str
    ratio: float
    student_count: int
    below_half_count: int


class ClassGrades(Struct, frozen=True):
    """Averages are out of `scale`. `errors` are about the assessments that could not be read."""

    columns: Sequence[GradeColumn]
    rows: Sequence[GradeRow]
    scale: Rational
    average: Rational | None
    errors: Sequence[Message]


def load_class_grades(
    workspace: Workspace, school_class: SchoolClass, open_worker: Callable[[Path], GradebookWorker]
) -> ClassGrades:
    """Return the grades of `school_class`, oldest assessment first, on its most frequent scale."""
    directories, errors = list_class_assessments(workspace, school_class)
    columns = []
    for directory in directories:
        try:
            assessment = load_records(open_worker(directory))
            columns.append(_make_column(workspace.get_name(directory), assessment, school_class))
        except GraderError as error:
            errors += error.messages
    columns.sort(key=lambda column: column.assessment.created_at)
    scale_counts = Counter(column.assessment.out_of for column in columns)
    scale = max(scale_counts, key=lambda each: (scale_counts[each], each), default=DEFAULT_SCALE)
    factors = [column.coefficient * scale / column.assessment.out_of for column in columns]
    rows = [
        _make_row(student, [column.records[index] for column in columns], columns, factors)
        for index, student in enumerate(school_class.students)
    ]
    return ClassGrades(columns, rows, scale, _compute_mean(row.average for row in rows), errors)


def _make_column(
    name: str, assessment: AssessmentRecords, school_class: SchoolClass
) -> GradeColumn:
    link = read_link(assessment.directory)
    students = link.apply_corrections([record.student for record in assessment.records])
    matches = match_students(students, school_class.students)
    records: list[GradeRecord | None] = [None] * len(school_class.students)
    unmatched_records = []
    # Before the first copy is handed in, nobody is absent.
    for index, record in enumerate(assessment.records if assessment.has_started else ()):
        if index in matches:
            records[matches[index]] = record
        elif record.status in (StudentStatus.MARKED, StudentStatus.PENDING):
            unmatched_records.append(record)
    average = _compute_mean(record.grade for record in records if record)
    coefficient = Rational(round(link.coefficient * 10**6), 10**6)
    return GradeColumn(name, assessment, coefficient, records, unmatched_records, average)


def _make_row(
    student: Student,
    records: Sequence[GradeRecord | None],
    columns: Sequence[GradeColumn],
    factors: Sequence[Rational],
) -> GradeRow:
    """`factors` convert each column's grade to the common scale, times its coefficient."""
    total = total_coefficient = Rational(0)
    is_provisional = False
    for record, column, factor in zip(records, columns, factors, strict=True):
        if record and factor:
            is_provisional |= record.status is StudentStatus.PENDING
            if record.grade is not None:
                total += record.grade * factor
                total_coefficient += column.coefficient
    average = total / total_coefficient if total_coefficient else None
    return GradeRow(student, records, average, is_provisional)


def _compute_mean(values: Iterable[Rational | None]) -> Rational | None:
    numbers = [value for value in values if value is not None]
    return sum(numbers, Rational(0)) / len(numbers) if numbers else None


def compute_skill_successes(rows: Iterable[GradeRow]) -> dict[str, SkillSuccess]:
    """Return the success of `rows` in each skill, lowest first. Keys ignore case and accents."""
    labels: dict[str, str] = {}
    totals: dict[str, list[list[float]]] = defaultdict(list)
    for row in rows:
        student_totals: dict[str, list[float]] = {}
        for record in filter(None, row.records):
            for skill, (points, max_points) in record.skill_points.items():
                if (key := _normalize_skill(skill)) not in student_totals:
                    labels.setdefault(key, skill)
                    student_totals[key] = [0, 0]
                    totals[key].append(student_totals[key])
                student_totals[key][0] += points
                student_totals[key][1] += max_points
    successes = {
        key: SkillSuccess(
            labels[key],
            sum(points for points, _ in pairs) / sum(max_points for _, max_points in pairs),
            len(pairs),
            sum(2 * points < max_points for points, max_points in pairs),
        )
        for key, pairs in totals.items()
    }
    return dict(sorted(successes.items(), key=lambda item: (item[1].ratio, item[0])))
