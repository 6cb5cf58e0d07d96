built: {text: {one: "{count} new copy in {directory}", other: "{count} new copies in {directory}"}}
count_missed: "  retaking the exercises on which they lost points: {count}"
count_absent: "  absent, retaking the whole sheet: {count}"
count_complete: "  missed nothing, no copy: {count}"
count_excused: "  excused, no copy: {count}"
not_marked:
  text: no copy has been handed in, so there is nothing to retake yet
  hint: record the students' answers first
nobody: no named student has an exercise to retake
all_pending:
  text: the students who might need a retake still have answers to review
  hint: review them first
directory_in_use:
  text: this folder already holds another assessment
  hint: choose a new folder for the retake
pending_students:
  text: "no copy yet for these students, who have answers to review: {students}"
  hint: review them, then prepare the retake again to add their copies
  cli_hint: review them, then run the same command to add their copies
unnamed_copies:
  text: "these copies belong to no student, so they have no retake: {codes}"
  hint: give each to its student, then prepare the retake again
same_values: "these exercises have no other values to draw, so they are given again as they were: {exercises}"
templates_missing: these templates are no longer there, so the retake uses the usual layout
no_unnamed_copies:
  text: a retake has its own exercises for each student, so it cannot have spare copies or versions
  hint: print a student's copy again if it is lost
