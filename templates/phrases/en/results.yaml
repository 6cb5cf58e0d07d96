id: ID
name: Name
email: Email
copy: Copy
version: Version
status: Status
marked: marked
pending: pending
absent: absent
excused: excused
cancelled: cancelled
total: Total
out_of: Out of
grade_on: "Grade /{scale}"
to_review: Pending
notes: Notes
note_so_far: Total so far.
note_late: Late answers await your decision on the teacher’s page.
note_outdated: "Answer changed under your override: {labels}."
note_set_aside: {one: "Copy set aside: {codes}.", other: "Copies set aside: {codes}."}
tab_grades: Grades
tab_answers: Answers
moodle_id: ID number
moodle_email: Email address

report: Class report
mean: Mean
median: Median
count_marked: Marked
count_pending: Pending
count_absent: Absent
count_excused: Excused
nothing: No copy counts yet.
more: "And {count} more."
percent: "{value}%"
histogram: Grades
band: "{low} to {high}: {marked} marked, {pending} pending."
histogram_pending: Hatched copies are pending. They stand at their points so far, and are in neither the mean nor the median.
histogram_note: A grade on a boundary counts in the bar to its right. Absent and excused students are left out.
questions: Questions
questions_note: >-
  Success is the mean share of the points; a blank counts as zero, and pending answers are left out.
  Discrimination is the correlation with the rest of the copy: under 0.2, the question does little to
  tell strong copies from weak ones; if negative, check its key. It needs {fewest} marked answers that differ.
  Where wording varies, one copy's is shown.
question: Question
success: Success
discrimination: Discrimination
decided: Marked
blank: Blank
listed: Commonest mistakes
listed_none: Nobody made a mistake that the exercises list.
of_answers: {one: "of {count} answer", other: "of {count} answers"}
of_wrong: {one: "of {count} wrong answer examined", other: "of {count} wrong answers examined"}
example: "For example, copy {code}:"
unlisted: Recurring mistakes that the exercises do not list
unlisted_none: No pattern in the other wrong answers stands out from chance.
unlisted_note: >-
  These answers are alike too often for chance, though the reasoning behind them is a guess.
  Up to {sample} wrong answers are examined per question.
relation_part: "The answer to question {text}"
relation_quantity: "Another quantity:"
relation_complement: 1 minus the right answer
relation_opposite: The right answer with the opposite sign
relation_inverse: 1 divided by the right answer
relation_times: "The right answer multiplied by {text}"
relation_divided: "The right answer divided by {text}"
relation_formula: "Another calculation:"
relation_swap: "The right formula, with two values swapped:"
relation_constant: "The same number: {text}"
relation_choice: "The same choice: {text}"
relation_no_choice: None of the choices
awaiting: {one: "{count} answer awaits your review.", other: "{count} answers await your review."}
review: Awaiting review
review_note: To mark them, open this assessment in the grader application, at the Review stage.
open_queue: Review
back: Back to the results
worth: "out of {worth}"
student: Student
typed: Answer
more_pending: "And {count} more: see the Pending column of grades.xlsx."
outdated_notice: {one: "{count} answer has changed since you marked it.", other: "{count} answers have changed since you marked them."}
outdated: Outdated overrides
outdated_note: These answers have changed since you gave their points. Your points stand until you confirm or change them in the application.
following: Copies whose only credit is follow-through
following_note: No answer on these copies is right. All their points come from a right method applied to their own wrong results.
not_in_moodle: Students left out of moodle.csv
not_in_moodle_note: Moodle could not identify them by the column that identifies the others. Enter their grades by hand.
