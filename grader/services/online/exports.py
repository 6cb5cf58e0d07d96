"""The result files of a served assessment, which are made on request and at shutdown."""

from collections.abc import Iterable

from msgspec.structs import replace

from grader.documents.results import grade_table, lms_grades
from grader.documents.spreadsheet import write_localized_csv
from grader.errors import InputError, InputErrorGroup
from grader.messages import Message
from grader.services.grading.grade import grade_assessment
from grader.services.online.class_results import load_class_results
from grader.services.online.gradebook_worker import GradebookWorker
from grader.services.online.snapshot import take_snapshot
from grader.services.progress import Reporter

GRADE_FILE_NAMES = "grades.xlsx", "grades.csv", "moodle.csv", "canvas.csv"


def render_grade_file(worker: GradebookWorker, name: str) -> bytes:
    """Return the content of `name`, which is one of `GRADE_FILE_NAMES`."""
    rows, sheet = load_class_results(worker).student_results, worker.cache.sheet
    if name == "moodle.csv":
        return lms_grades.write_moodle_csv(sheet, rows)
    if name == "canvas.csv":
        return lms_grades.write_canvas_csv(sheet, rows)
    table = grade_table.make_grade_table(sheet, rows)
    if name == "grades.csv":
        return write_localized_csv(table, sheet.language)
    return grade_table.write_grades_xlsx(table, rows, sheet.language)


def render_feedback_pdf(worker: GradebookWorker, code: str, reporter: Reporter) -> bytes:
    """Return the feedback of copy `code`, or of every student if it is "". The gradebook is not
    locked while copies are marked and typeset."""
    from grader.documents.formats.pdf import concatenate_pdfs  # Deferred, since both load Typst.
    from grader.documents.results.feedback import ScannedAnswers, render_feedback

    def load_crops(copy_code: str) -> ScannedAnswers:
        future = worker.submit_job(lambda gradebook, _: gradebook.load_active_scan_crops(copy_code))
        return future.result()

    snapshot = worker.submit_job(take_snapshot).result()
    if code:
        submissions = {each: items for each, items in snapshot.submissions.items() if each == code}
        snapshot = replace(snapshot, submissions=submissions)
    rows = [row for row in snapshot.mark_copies().student_results if row.result]
    if not rows:
        raise InputError("serving.nothing_handed_in")
    cache, title = snapshot.cache, Message("assessment.progress_feedback")
    documents = render_feedback(cache.sheet, rows, cache.settings.template_directory, load_crops)
    pdfs = [pdf for pdf, _ in reporter.track_progress(title, documents, len(rows))]
    return concatenate_pdfs(pdfs, duplex=len(pdfs) > 1)


def write_result_files(worker: GradebookWorker, reporter: Reporter) -> None:
    """Write the results directory, with the feedback pages. This locks the gradebook."""
    grading = grade_assessment(worker.assessment_directory, [], reporter)
    for error in grading.errors:
        reporter.warn(error.message)


def write_final_results(workers: Iterable[GradebookWorker], reporter: Reporter) -> None:
    """Write the results directory of each of `workers` whose marks may have changed. Raises
    `InputErrorGroup` for those that fail, after writing the others."""
    errors = []
    for worker in (worker for worker in workers if worker.has_changed_marks):
        try:
            write_result_files(worker, reporter)
        except InputError as error:
            directory = worker.assessment_directory
            errors += [error, InputError("serving.results_not_written", directory=directory)]
    if errors:
        raise InputErrorGroup(errors)
