worksheets: Worksheets
worksheets_help: 'All the worksheets in one PDF, to print double-sided: a blank page completes each worksheet if needed. Each has its own code, so do not photocopy them.'
versions_help: One master of each version, to photocopy.
open_worksheets: Open the worksheets to print
key: Keys
key_help: The answers and the steps for each worksheet. This document is only for you.
open_key: Open the keys
download: Download
pages:
  text:
    one: '{count} page'
    other: '{count} pages'
no_pdf: The PDFs of this assessment have not been made yet.
make_pdf: Make the PDFs
spares: Spare worksheets
spares_help: For a new student or a lost worksheet. They are added at the end of the PDF, and the others do not change.
spare_count: How many more
add: Add
source: A mistake in the worksheet?
source_help: Correct the sheet or the exercise, then come back here, where you will be offered the update.
source_missing: The original sheet has been moved or renamed. To update the worksheets, say which one it is.
open_sheet: Open the sheet
sheet_changed: The sheet or one of its exercises has changed.
class_changed: The class list has changed.
update_help: Each student keeps their numbers and answers. The marks are computed again.
update: Update
update_job: Updating the worksheets
updated: the worksheets and keys are up to date
added:
  text:
    one: '{count} worksheet was added'
    other: '{count} worksheets were added'
marks_changed:
  text:
    one: the update changed the mark of {count} answer ({labels})
    other: the update changed the marks of {count} answers ({labels})
needs_answers: 'nothing has changed yet: the update needs your answer'
questions: Before the update
same_person: '{new_student} is the same person as {old_student}, and keeps that copy.'
other_person: If they are two people, put both in the class, with no identifier or address in common.
points_changed: Question {label} is now out of {new_maximum} instead of {old_maximum}, and you had marked it by hand.
points_scale: 'Keep the proportion: {old_points}/{old_maximum} becomes {scaled_points}/{new_maximum}'
points_keep: 'Keep the points: {old_points}/{old_maximum} becomes {kept_points}/{new_maximum}'
