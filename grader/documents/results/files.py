"""The result files that cover the whole class."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from grader.documents.results import grade_table, lms_grades, report
from grader.documents.spreadsheet import write_localized_csv
from grader.gradebook.results import StudentResult
from grader.spec.sheet import Sheet


def render_result_files(
    sheet: Sheet, student_results: Sequence[StudentResult], template_directory: Path | None
) -> Iterator[tuple[str, bytes]]:
    """Yield the path and content of the grade tables, the LMS import files and the report."""
    table = grade_table.make_grade_table(sheet, student_results)
    yield "results/grades.csv", write_localized_csv(table, sheet.language)
    workbook = grade_table.write_grades_xlsx(table, student_results, sheet.language)
    yield "results/grades.xlsx", workbook
    yield "results/moodle.csv", lms_grades.write_moodle_csv(sheet, student_results)
    yield "results/canvas.csv", lms_grades.write_canvas_csv(sheet, student_results)
    page = report.render_report(sheet, student_results, template_directory)
    yield "results/report.html", page.encode()
