unreleased: Students see no solution and no grade
release_help: Once the results are released, each student sees their marked copy and the solutions online, and the exercises open for practice. To return copies on paper, you only need to export them.
release: Release the results
release_question: Release the results? Withholding them afterwards will not erase what students have seen.
release_closes: The test is still open. The release will end it for everyone.
release_absent:
  text:
    one: '{count} student has no recorded answer: {names}.'
    other: '{count} students have no recorded answer: {names}.'
released_offline: The links work only while the assessment is open to the classroom, at the stage “Online”.
withhold: Withhold the results
to_export: Export the grades and copies
late:
  text:
    one: The late answers of {count} student await your decision.
    other: The late answers of {count} students await your decision.
pending:
  text:
    one: '{count} answer awaits your review.'
    other: '{count} answers await your review.'
pending_help: Until then, those students have no grade.
nothing_collected: There is nothing to export until a copy is collected.
feedback: Marked copies
feedback_help: The student’s answers and points, your comments and the solutions, to print or to send.
feedback_for: For
whole_class: The whole class
make_feedback: Make the PDF
feedback_job: Making the marked copies
feedback_ready: the PDF is ready
feedback_expired:
  text: this PDF is no longer available
  hint: make it again at the stage “Export”
grades: Grades
grades_help: A table for you, or a file to import into your platform.
file_grades_xlsx: Excel
file_grades_csv: CSV
file_moodle_csv: Moodle
file_canvas_csv: Canvas
all_files: All the files
all_files_help: The grades, the report and one PDF for each student, in the folder “{directory}”.
write_files: Save to the folder
results_job: Saving the results
written: the files are in {directory}
still_open:
  text: the test is still open online
  hint: close it first
