unknown_student:
  text: there is no student '{student}'
  hint: build again with a roster
  cli_hint: build again with a --roster
master_copy:
  text: "{code} is the master of version {version}"
  hint: name the student
unknown_question:
  text: there is no question '{name}'
  hint: "use one of: {labels}"
unknown_label:
  text: copy {code} has no question '{name}'
  hint: "use one of: {labels}"
ambiguous_label:
  text: "{name} is not the same question on every copy"
  hint: "name one of: {questions}"
not_handed_in:
  text: copy {code} has not been handed in
  hint: check the code
no_override_to_undo:
  text: there is no such override to undo
  cli_hint: see `grader explain`
no_cancel_to_undo:
  text: there is no such cancellation to undo
  cli_hint: see `grader explain`
no_excuse_to_undo:
  text: there is no such excuse to undo
  cli_hint: see `grader explain`
no_withdraw_to_undo:
  text: there is no such withdrawal to undo
  cli_hint: see `grader explain`
override_without_answers: >-
  {code} has no recorded answer; it now counts as handed in on paper, and its other questions are
  pending
answers_reassigned:
  text: the answers recorded on {code} now count for {student}
  hint: if {previous_student} wrote them, withdraw them and record them again
  cli_hint: if {previous_student} wrote them, `grader withdraw` them and record them again
already_marked:
  text: this answer has been marked in the meantime, and keeps those points
  hint: reload the page
answer_changed:
  text: this answer has changed in the meantime
  hint: reload the page
unreadable_transcription: "{feedback} Correct the reading, or give the points yourself."
