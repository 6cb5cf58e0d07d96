"""Importing answers, marking every submitted copy, and writing the results."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from grader.errors import InputError
from grader.gradebook.answer_history import AnswerHistory
from grader.gradebook.format_1_grades import clear_uncompared_copies, find_uncompared_warning
from grader.gradebook.mark_store import MarkStore
from grader.gradebook.models import Copy, Student, Submission
from grader.gradebook.online_access import is_unfinished
from grader.gradebook.repository import Gradebook, open_gradebook
from grader.gradebook.result_cache import save_results
from grader.gradebook.results import (
    ActiveDecisions,
    CopyResult,
    MarkChange,
    QuestionResult,
    StudentResult,
    StudentStatus,
    compute_student_results,
)
from grader.importers.account import ImportAccount
from grader.importers.students.index import StudentIndex
from grader.messages import Message
from grader.services.building.copy_lists import update_owners
from grader.services.grading import feedback_files
from grader.services.grading.submissions import SubmissionRecorder
from grader.services.online.late_answers import list_late_warnings
from grader.services.output_transaction import (
    RESULTS_DIRECTORY,
    OutputTransaction,
    open_output_transaction,
)
from grader.services.progress import Reporter
from grader.spec.sheet import Sheet

GRID_PATH = "teacher/answers.xlsx"
EMPTY_GRID_CACHE_KEY = "empty"
FeedbackPages = Literal["none", "usual", "all"]
"""Which feedback pages to write. "usual" is all of them, unless the class is very large."""


class GradingResult(Struct, frozen=True):
    """The marks of a class. `results` is keyed by copy code, in roster order. `errors` lists what
    could not be recorded, and `account` describes how each imported file was read."""

    results: dict[str, CopyResult]
    student_results: list[StudentResult]
    errors: list[InputError] = field(default_factory=list)
    account: ImportAccount = field(default_factory=ImportAccount)


def grade_assessment(
    assessment_directory: Path,
    files: Sequence[Path],
    reporter: Reporter,
    *,
    feedback: FeedbackPages = "usual",
) -> GradingResult:
    """Record the answers of `files` and of the answer grid, mark, and write the results."""
    with (
        open_gradebook(assessment_directory) as gradebook,
        open_output_transaction(gradebook, reporter) as outputs,
    ):
        recorder, errors, account = record_answers(gradebook, files, outputs, reporter)
        copies, submissions = recorder.copies, recorder.submissions
        grading = mark_and_store(gradebook, list(copies.values()), submissions, reporter)
        write_results(gradebook, grading, outputs, reporter, feedback=feedback)
        for warning in list_late_warnings(gradebook, copies):
            reporter.warn(warning)
    if codes := [code for code in submissions if is_unfinished(submissions[code])]:
        reporter.warn(Message("assessment.not_handed_in", codes=codes))
    return replace(grading, errors=errors, account=account)


def record_answers(
    gradebook: Gradebook, files: Sequence[Path], outputs: OutputTransaction, reporter: Reporter
) -> tuple[SubmissionRecorder, list[InputError], ImportAccount]:
    """Store the answers of `files`, and of the answer grid if the teacher has filled it in."""
    from grader.importers.answers.loader import read_answers  # Deferred: a build does not need it.

    recorder, grid_file = SubmissionRecorder(gradebook), gradebook.directory / GRID_PATH
    if grid_file.is_file() and not outputs.keep_if_unchanged(GRID_PATH, EMPTY_GRID_CACHE_KEY):
        files = [*files, grid_file]
    files = list({file.resolve(): file for file in files}.values())
    copies = list(recorder.copies.values())
    student_index = StudentIndex(
        gradebook.list_students(), copies, is_open=not gradebook.settings.has_roster
    )
    imported = read_answers(files, student_index, gradebook.sheet, gradebook.directory)
    errors = imported.errors + recorder.record_rows(imported.rows, imported.blank_rows)
    if recorder.has_assigned_spare:
        update_owners(gradebook, outputs)
    return recorder, errors, ImportAccount(imported.tables, imported.notices + recorder.notices)


def mark_and_store(
    gradebook: Gradebook,
    copies: Sequence[Copy],
    submissions: Mapping[str, Sequence[Submission]],
    reporter: Reporter,
) -> GradingResult:
    """Mark every submitted copy, and store the marks in the open transaction."""
    students, store = gradebook.list_students(), MarkStore(gradebook.connection)
    decisions = ActiveDecisions(gradebook.list_decisions())
    undecided_codes = AnswerHistory(gradebook.connection).find_undecided_codes()
    grading = mark_submitted_copies(
        gradebook.sheet, students, copies, submissions, decisions, undecided_codes, reporter, store
    )
    store.save(gradebook.connection)
    save_results(gradebook.connection, grading.results)
    return grading


def mark_submitted_copies(
    sheet: Sheet,
    students: Sequence[Student],
    copies: Sequence[Copy],
    submissions: Mapping[str, Sequence[Submission]],
    decisions: ActiveDecisions,
    undecided_codes: Collection[str],
    reporter: Reporter,
    store: MarkStore,
) -> GradingResult:
    """Mark those of `copies` that have `submissions`, without accessing the database."""
    roster_indices = {student.number: index for index, student in enumerate(students)}
    submitted_copies = sorted(
        (copy for copy in copies if copy.code in submissions),
        key=lambda copy: roster_indices[copy.student.number] if copy.student else len(students),
    )
    title = Message("assessment.progress_marking")
    results = {
        copy.code: store.mark_copy(copy, submissions[copy.code], decisions)
        for copy in reporter.track_progress(title, submitted_copies, len(submitted_copies))
    }
    student_results = compute_student_results(
        sheet, students, copies, results, decisions, undecided_codes
    )
    return GradingResult(results, student_results)


def write_results(
    gradebook: Gradebook,
    grading: GradingResult,
    outputs: OutputTransaction,
    reporter: Reporter,
    *,
    feedback: FeedbackPages = "usual",
) -> None:
    """Replace the result files with those of `grading`, and report what needs attention."""
    from grader.documents.results.files import render_result_files  # A first build has no results.

    student_results = grading.student_results
    template_directory = gradebook.settings.template_directory
    outputs.remove_directory(RESULTS_DIRECTORY)
    for path, data in render_result_files(gradebook.sheet, student_results, template_directory):
        outputs.add_file(path, data)
    if feedback != "none":
        feedback_files.write_feedback(
            gradebook, student_results, outputs, reporter, ignore_limit=feedback == "all"
        )
    for warning in _iter_warnings(grading):
        reporter.warn(warning)
    if uncompared_warning := find_uncompared_warning(gradebook.connection):
        reporter.warn(uncompared_warning)
        clear_uncompared_copies(gradebook.connection)
    if changes := list_proposed_changes(grading.results):
        reporter.report_proposed_changes(changes)


def _iter_warnings(grading: GradingResult) -> Iterator[Message]:
    for code, copy_result in grading.results.items():
        for label, result in copy_result.marks.items():
            if result.is_outdated:
                yield Message("assessment.outdated_override", code=code, label=label)
        has_answer = any(result.texts for result in copy_result.marks.values())
        if not (has_answer or copy_result.points or copy_result.pending_labels):
            yield Message("assessment.empty_copy", code=code)
    for student_result in grading.student_results:
        if student_result.student and student_result.result:
            name, code = student_result.student.display_name, student_result.result.copy.code
            if student_result.superseded_results:
                yield Message("assessment.several_copies", student=name, code=code)
            if student_result.status is StudentStatus.EXCUSED and student_result.result.max_points:
                yield Message("assessment.excused_with_copy", student=name, code=code)


def list_proposed_changes(results: Mapping[str, CopyResult]) -> list[MarkChange]:
    """Return the stored marks that this release would change if the teacher accepted."""
    return [
        MarkChange(copy_result.copy, label, result, replace(result, mark=result.proposed_mark))
        for copy_result in results.values()
        for label, result in copy_result.marks.items()
        if result.proposed_mark and not result.is_cancelled
    ]


def list_changes(
    before: Mapping[str, CopyResult], after: Mapping[str, CopyResult]
) -> list[MarkChange]:
    """Return the marks of `before` whose verdict, points or cancellation differ in `after`."""

    def get_outcome(result: QuestionResult) -> object:
        return result.mark.verdict, result.points, result.max_points, result.is_cancelled

    return [
        MarkChange(after[code].copy, label, old_result, new_result)
        for code, copy_result in before.items()
        for label, old_result in copy_result.marks.items()
        if get_outcome(old_result) != get_outcome(new_result := after[code].marks[label])
    ]
