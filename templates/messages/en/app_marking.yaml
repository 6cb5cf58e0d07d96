# Results
report: Class report
retake: Retake
mean: Mean
median: Median
count_marked: Graded
count_pending: To review
count_absent: Absent
count_excused: Excused
status_pending: to review
status_absent: absent
status_excused: excused
status_unused: unused
distribution: Distribution of grades
hatched: "hatched: grades so far"
histogram_bin: "{low} to {high}: {final} final, {pending} provisional"
no_results: No copy is recorded yet. Add the copies, or click a student to mark theirs by hand.
collect: Collect the copies
search: Search
search_student: Find a student
no_match: No student matches this search.
grid: Points by student and question
sort: Sort
student: Student
grade_out_of: Grade / {out_of}
copy_code: Copy {code}
not_on_copy: This question is not on their copy
success: Success
percent: "{value}%"
pages: Pages
page_number: Page {number} of {total}
previous_page: Previous page
next_page: Next page
answer_correct: Correct
answer_follow_through: Follows through
answer_partial: Partly right
answer_mistake: Known mistake
answer_wrong: Wrong
answer_blank: No answer
answer_review: To review
answer_outdated: To confirm
answer_cancelled: Cancelled
question: Question
cancel_for_class: Cancel a question for the whole class
cancel_help: "A cancelled question counts in no total: the grade comes from the other questions."
cancel_for_all: Cancel for the whole class
restore_for_class: Restore for the whole class
cancelled_for_class: the question is cancelled for the whole class
restored_for_class: the question is restored for the whole class
proposed_changes: {text: {one: "This version of grader would change {count} stored mark", other: "This version of grader would change {count} stored marks"}}
proposed_help: The current marks stand until you accept the new ones.
accept_marks: Accept the new marks
marks_accepted: the new marks are accepted

# A student's copy
students: Students
previous_student: Previous student
next_student: Next student
copy_shortcuts: The ← and → keys go to the same question of the previous or next student. Esc leaves a box.
total: "Points: {points} of {total}"
version: Version {number}
choose_version: "The version that this student sat:"
feedback_pdf: Marked copy (PDF)
superseded: "This copy does not give the student’s grade. The one that does:"
other_copy: "This student handed in another copy, which does not count:"
late_answers: Late answers await your decision.
no_answers: No answer is recorded. Type them in for grader to mark, or give the points yourself below.
type_answers: Type in the answers
typing_help: Copy what the student wrote. An empty box gets no points; a written question that you leave empty will await your points.
save_and_mark: Save and mark
nothing_typed: no answer is typed; fill in at least one box
changed_since:
  text: this has been changed again since
  hint: undo the later change first
already_answered: this copy already has answers; go back to the copy to see them
copy_actions: Excuse the student, withdraw or assign the copy
excuse: Excuse the student
unexcuse: Remove the excuse
withdraw: Withdraw the answers
restore_copy: Restore the withdrawn answers
assign_to: Assign this copy to
assign: Assign
exercise: Exercise {number}
student_answer: Student’s answer
handwriting: Handwritten answer
enlarge: Enlarge
on_paper: To be read on the paper copy
read_by_teacher: "You read:"
key: Key
read_as: Read as
correct_reading: Correct the reading
mark_reading: Mark this reading
marked_by_teacher: You gave these points.
conflicting_points: Several different marks were entered for this question.
automatic_mark: "Automatic mark ({points}):"
outdated: The answer has changed since you marked it. Give the points again to confirm them.
comment: Comment for the student
points: Points
give_points: Give {points}
reset: Remove my correction
cancel_question: Cancel the question
cancel_for_copy: Cancel for this student
restore_question: Restore the question
done_points: the points of question {label} are saved for {name}
done_transcribe: the reading of question {label} is marked for {name}
done_reset: your correction of question {label} is removed for {name}
done_cancel: question {label} is cancelled for {name}
done_restore_question: question {label} is restored for {name}
done_excuse: the excuse is recorded for {name}
done_unexcuse: the excuse is removed for {name}
done_withdraw: the answers of {name} are withdrawn
done_restore_copy: the answers of {name} are restored
done_assign: copy {name} is assigned
done_typing: the answers of {name} are recorded
history: History
history_override: "Question {label}, points given: {points}"
history_read: Question {label} read as
history_comment: Question {label}, comment
history_cancel: Question {label} cancelled
history_excuse: Student excused
history_assign: Copy assigned
history_withdraw: Answers withdrawn
history_undone: undone
source_online: Answers typed online
source_scan: Page scanned
source_teacher: Answers typed in by you
source_file: Answers read from {file}
typing_history: See everything that the student typed online

# The review queue
questions_left: Questions to review
answers_left: {text: {one: "{count} answer left", other: "{count} answers left"}}
card_number: Answer {number} of {total}
same_answer: "Same answer on {count} copies:"
recorded: "Recorded:"
and_others: {text: {one: "and {count} other", other: "and {count} others"}}
statement: Statement of the exercise
give_none: Zero
give_half: Half
give_all: All
skip: Skip
confirm_points: This number will count as points. Press Enter again to confirm. If it is what the student wrote, type it under “Read as”.
all_reviewed: No answer awaits your review.
nothing_to_review: Once the copies are collected, the answers that grader cannot mark by itself will appear here.
see_results: See the results

# Copied answers
similar: Copied answers
similar_help: grader looks for copies whose wrong numbers are right for another copy, more often than chance explains. No mark changes.
compare: Compare the copies
comparison_done: the comparison is finished
no_similar: "Copies compared: {count}. No likeness stands out from chance, which does not show that nobody copied."
similar_caution: This is evidence, not proof. A mistyped code or swapped sheets look the same, and it says nothing against the other copy’s owner. Talk to the student before concluding.
similar_pair: "{name} has answers that are right for {source}"
own_key: Their key
other_key: The other key
similar_evidence: That is {count} of their {wrong_count} unexplained wrong numbers. Chance gives such a pair in at most about 1 honest class in {odds}.
