# Notices of the questions that an import sent to review, one per review reason.
answer_or_points:
  text: '{copy}, {labels}: sent to review, since the cell could be either an answer or points'
  hint: head the column 1a (answer) for answers, or 1a (points) for points
conflicting_columns:
  text: '{copy}, {labels}: sent to review, since two columns give different answers'
  hint: keep one column
emptied_answer:
  text: '{copy}, {labels}: sent to review, since the answer was removed from the file that it came from'
  hint: give its points under “Review”
  cli_hint: to erase it, run `grader withdraw` on the copy and grade the file again
emptied_points:
  text: '{copy}, {labels}: sent to review, since the points were removed from the file that they came from'
  hint: type the points
  cli_hint: type the points, or run `grader withdraw` on the copy and grade the file again
invalid_points:
  text: '{copy}, {labels}: sent to review, since the points could not be read'
  hint: correct the cell and grade the file again
moved_row:
  text: '{copy}, {labels}: sent to review, since the file now gives this row to another student'
  hint: check whose answers they are
  cli_hint: if the first row was a mistake, run `grader withdraw` on the copy
points_scale:
  text: '{copy}, {labels}: sent to review, since the points were entered out of another maximum than the question''s'
  hint: give the header and the points the maximum that the sheet has
spreadsheet_error:
  text: '{copy}, {labels}: sent to review, since the cell holds a spreadsheet error'
  hint: type the answer as text and grade the file again
uncached_formula:
  text: '{copy}, {labels}: sent to review, since the cell holds a formula whose result was not saved'
  hint: open the file in a spreadsheet program, save it and grade it again
uncached_points:
  text: '{copy}, {labels}: sent to review, since the points cell holds a formula whose result was not saved'
  hint: open the file in a spreadsheet program, save it and grade it again
