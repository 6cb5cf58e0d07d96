"""Building a retake: for each student, new variants of the exercises that they missed."""

import secrets
import shutil
import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from hashlib import sha256
from pathlib import Path
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from grader.engine.copy_codes import iter_copy_codes
from grader.engine.copy_generator import Variants
from grader.engine.random_source import SeededRandom
from grader.engine.retake_generator import RetakeGenerator
from grader.errors import InputError
from grader.gradebook.database import GRADEBOOK_FILE_NAME, back_up_gradebook
from grader.gradebook.models import Copy, Decision, Student
from grader.gradebook.repository import BuildSettings, Gradebook, open_gradebook
from grader.gradebook.results import CopyResult, StudentResult, StudentStatus
from grader.messages import Message, SourceLocation
from grader.services.building.documents import render_copies
from grader.services.grading.grade import mark_and_store, write_results
from grader.services.online.class_results import load_class_results
from grader.services.online.gradebook_worker import AssessmentCache, GradebookWorker
from grader.services.output_transaction import RESULTS_DIRECTORY, open_output_transaction
from grader.services.progress import Reporter
from grader.services.workspace.classes.links import LINK_FILE_NAME, read_link, write_link
from grader.spec.sheet import load_sheet
from grader.spec.source_files import SourceFiles

RetakeReason: TypeAlias = Literal["missed", "absent", "complete", "excused", "pending"]
_LOCK_TIMEOUT_SECONDS = 2


class RetakeEntry(Struct, frozen=True):
    """The sheet items that `student` retakes. Only "missed" and "absent" come with any."""

    student: Student
    reason: RetakeReason
    item_names: Sequence[str] = ()


class RetakePlan(Struct, frozen=True):
    """What a retake of the assessment `source_id` needs, read from its gradebook alone.

    `cancellations` are those that apply to every copy. `unnamed_codes` are the copies that were
    handed in and have no student.
    """

    source_id: str
    source_directory: Path
    source: AssessmentCache
    source_files: SourceFiles
    cancellations: Sequence[Decision]
    entries: Sequence[RetakeEntry]
    unnamed_codes: Sequence[str]

    def list_students(self, reason: RetakeReason) -> list[Student]:
        return [entry.student for entry in self.entries if entry.reason == reason]


def plan_retake(worker: GradebookWorker) -> RetakePlan:
    """Decide what each student of the assessment of `worker` retakes."""
    grading = load_class_results(worker)
    if not grading.results:
        raise InputError("retake.not_marked", SourceLocation(str(worker.assessment_directory)))
    source_files, decisions, source_id = worker.submit_job(_read_source).result()
    cache, rows = worker.cache, grading.student_results
    cancellations = [d for d in decisions if d.action == "cancel" and not d.undone_at]
    entries = [
        _plan_absent_entry(row.student, row.copy, cache, cancellations)
        if row.status is StudentStatus.ABSENT
        else _plan_entry(row.student, row)
        for row in rows
        if row.student
    ]
    return RetakePlan(
        source_id,
        worker.assessment_directory,
        cache,
        source_files,
        [decision for decision in cancellations if decision.code is None],
        entries,
        [row.copy.code for row in rows if row.copy and not row.student],
    )


def _read_source(
    gradebook: Gradebook, cache: AssessmentCache
) -> tuple[SourceFiles, list[Decision], str]:
    """Return the stored files, the decisions, and an id that survives a move or a rebuild."""
    (token,) = gradebook.connection.execute("SELECT token FROM copies ORDER BY rowid").fetchone()
    return gradebook.sources, gradebook.list_decisions(), sha256(token.encode()).hexdigest()[:16]


def _plan_absent_entry(
    student: Student, copy: Copy | None, cache: AssessmentCache, cancellations: Sequence[Decision]
) -> RetakeEntry:
    """Return the items of `copy` that still count. With photocopied versions, `copy` is None."""
    copy = copy or next(iter(cache.copies.values()))
    cancelled = {d.question for d in cancellations if d.code in (None, copy.code)}
    questions = (q for q in copy.questions_by_label.values() if q not in cancelled)
    item_names = list(dict.fromkeys(question.item for question in questions))
    return RetakeEntry(student, "absent" if item_names else "excused", item_names)


def _plan_entry(student: Student, row: StudentResult) -> RetakeEntry:
    if row.status is StudentStatus.EXCUSED:
        return RetakeEntry(student, "excused")
    if row.result is None or row.has_undecided_answers:
        return RetakeEntry(student, "pending")
    missed_items, pending_items = _classify_items(row.result)
    if pending_items - missed_items:
        return RetakeEntry(student, "pending")
    item_names = [name for name in row.result.copy.variants if name in missed_items]
    return RetakeEntry(student, "missed" if item_names else "complete", item_names)


def _classify_items(result: CopyResult) -> tuple[set[str], set[str]]:
    """Return the items on which points were lost, and those with an answer under review."""
    counted = [mark for mark in result.marks.values() if mark.max_points and not mark.is_cancelled]
    return (
        {m.question.item for m in counted if not m.is_pending and m.points < m.max_points},
        {m.question.item for m in counted if m.is_pending},
    )


def find_retake(plan: RetakePlan, directories: Sequence[Path]) -> Path | None:
    """Return the first of the assessment `directories` that is a retake of `plan`, or None."""
    for directory in directories:
        uri = f"{(directory / GRADEBOOK_FILE_NAME).as_uri()}?mode=ro"
        try:
            with closing(sqlite3.connect(uri, _LOCK_TIMEOUT_SECONDS, uri=True)) as connection:
                if Gradebook(directory, connection).settings.retake_of == plan.source_id:
                    return directory
        except sqlite3.Error:
            continue
    return None


def build_retake(plan: RetakePlan, output_directory: Path, reporter: Reporter) -> list[Copy]:
    """Build the retake of `plan`, and return the new copies.

    If `output_directory` already holds this retake, only the students who have no copy get one.
    """
    if not any(entry.item_names for entry in plan.entries):
        code = "retake.all_pending" if plan.list_students("pending") else "retake.nobody"
        raise InputError(code, SourceLocation(str(plan.source_directory)))
    link, is_new_directory = read_link(plan.source_directory), not output_directory.exists()
    try:
        copies = _write_assessment(plan, output_directory, reporter)
    except BaseException:
        if is_new_directory:
            shutil.rmtree(output_directory, ignore_errors=True)
        raise
    if not (output_directory / LINK_FILE_NAME).exists():
        # Only some students have a grade, on different exercises, so it counts in no average.
        write_link(output_directory, replace(link, coefficient=0))
    if students := plan.list_students("pending"):
        names = [student.display_name for student in students]
        reporter.warn(Message("retake.pending_students", students=names))
    if plan.unnamed_codes:
        reporter.warn(Message("retake.unnamed_copies", codes=plan.unnamed_codes))
    return copies


def _write_assessment(plan: RetakePlan, directory: Path, reporter: Reporter) -> list[Copy]:
    with (
        open_gradebook(directory, create=True) as gradebook,
        open_output_transaction(gradebook, reporter) as outputs,
    ):
        if not gradebook.build_count:
            _add_first_build(gradebook, plan, reporter)
        elif gradebook.settings.retake_of == plan.source_id:
            back_up_gradebook(directory)
        else:
            raise InputError("retake.directory_in_use", SourceLocation(str(directory)))
        new_copies = list(_generate_copies(gradebook, plan, reporter))
        gradebook.add_copies(new_copies)
        copies, submissions = gradebook.list_copies(), gradebook.load_submissions()
        render_copies(gradebook, copies, outputs, reporter)
        if submissions or gradebook.has_outputs(RESULTS_DIRECTORY):
            grading = mark_and_store(gradebook, copies, submissions, reporter)
            write_results(gradebook, grading, outputs, reporter)
    return new_copies


def _add_first_build(gradebook: Gradebook, plan: RetakePlan, reporter: Reporter) -> None:
    previous, sources = plan.source.settings, plan.source_files
    templates = previous.templates
    if templates and not Path(templates).is_dir():
        reporter.warn(Message("retake.templates_missing", SourceLocation(templates)))
        templates = None
    seed = str(secrets.randbelow(10**12))
    settings = BuildSettings(
        seed, previous.formats, templates, previous.separate, True, plan.source_id
    )
    gradebook.add_build(load_sheet(sources.root_name, sources), sources, settings)
    for cancellation in plan.cancellations:
        gradebook.add_decision(cancellation)


def _generate_copies(gradebook: Gradebook, plan: RetakePlan, reporter: Reporter) -> Iterator[Copy]:
    """Yield a copy for each entry of `plan` that needs one. Students keep their `number`."""
    sheet, seed = gradebook.sheet, gradebook.settings.seed
    retake_copies = gradebook.list_copies()
    old_copies = [*plan.source.copies.values(), *retake_copies]
    generator = RetakeGenerator(sheet, seed, [copy.variants for copy in old_copies])
    seen_variants: dict[int | None, list[Variants]] = defaultdict(list)
    for copy in old_copies:
        seen_variants[copy.student_number].append(copy.variants)
    used_codes = {copy.code for copy in old_copies}
    codes = (c for c in iter_copy_codes(SeededRandom(seed, "codes")) if c not in used_codes)
    owners = {copy.student_number for copy in retake_copies}
    entries = [
        (position, entry)
        for position, entry in enumerate(plan.entries)
        if entry.item_names and entry.student.number not in owners
    ]
    title = Message("assessment.progress_drawing")
    for position, entry in reporter.track_progress(title, entries, len(entries)):
        student = gradebook.save_student(entry.student, position)
        variants = generator.generate_variants(entry.item_names, seen_variants[student.number])
        yield Copy(next(codes), secrets.token_urlsafe(16), student, variants)
    if generator.repeated_items:
        reporter.warn(Message("retake.same_values", exercises=sorted(generator.repeated_items)))
