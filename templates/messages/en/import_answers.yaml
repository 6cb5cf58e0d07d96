# Errors of reading and recording files of answers.
no_identity_column:
  text: no column says whose the answers are
  hint: 'use headers like: copy, {labels}'
no_question_column:
  text: no column is headed by a question's label
  hint: 'use headers like: copy, {labels}'
unknown_question:
  text: there is no question '{text}'
  hint: 'use one of: {labels}'
question_not_on_copy:
  text: copy {code} has no question {label}
  hint: 'use one of: {labels}'
conflicting_columns:
  text: two columns for {label} disagree
  hint: keep one
invalid_points:
  text: '''{text}'' is not a mark for this question'
  hint: give from 0 to {maximum} points
invalid_question_points:
  text: '''{text}'' is not a mark for {label}'
  hint: give from 0 to {maximum} points
student_points:
  text: a file inside a zip or a folder cannot give points
  hint: if this file is your own, give its path by itself, outside any zip
several_owners:
  text: a file inside a zip or a folder may hold one student's answers only
  hint: if this file is your own, give its path by itself, outside any zip
mixed_directory:
  text: the folder '{directory}' holds answers of several students, and this file does not say who sent it
  hint: put the student's name in the file's name, or give the file's path by itself
foreign_row:
  text: '{sender} handed in this file, but this row is for {owner}'
  hint: if this file is your own, give its path by itself, outside any zip
damaged_worksheet_file:
  text: is not a worksheet's answer file
  hint: ask for it to be saved again
newer_worksheet_file:
  text: was saved in format {version}, and this grader reads format {supported_version}
  hint: upgrade grader
quiz_without_code:
  text: this quiz attempt has no copy code, so the platform may have drawn its own numbers
  hint: if it answers one of our copies, give the code in a `Copie` column or a quiz question
quiz_mismatch:
  text: the quiz's answers do not line up with the {question_count} questions of {code}
  hint: head each answer's column with its label, such as 1a
quiz_other_key:
  text: the quiz's right answer '{text}' is not that of copy {code}, so it had other numbers
  hint: mark this quiz on its platform; if that column is only a placeholder, delete it
quiz_other_numbers:
  text: the quiz's question has other numbers than copy {code} (see {number})
  hint: mark this quiz on its platform; if that column is only a placeholder, delete it
several_versions:
  text: '{student} has rows for several versions'
  hint: keep one
wrong_owner:
  text: copy {code} is {owner}'s, not {student}'s
  hint: correct the row
  cli_hint: correct the row, or use `grader assign`
several_copies:
  text: '{student} has several copies ({codes})'
  hint: add a `copy` column with the code of the one that this row answers
