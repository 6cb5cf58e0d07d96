# The account of how each row and column of an imported file was used.
one_student: 1 student, {student}
students: '{count} students, from {first} to {last}'
answer_rows:
  text:
    one: '{count} row of answers read'
    other: '{count} rows of answers read'
rejected_rows: '{summary}, {count} rejected'
totals: '{table_count} files or tables read; rows: {totals}'
total_student:
  text:
    one: '{count} student'
    other: '{count} students'
total_answers: '{count} of answers'
total_rejected: '{count} rejected'
total_ignored: '{count} ignored ({reason})'
warning: 'warning: {message}'
used_columns: 'columns used: {uses}'
ignored_columns: 'columns ignored, {reason}: {items}'
ignored_rows: 'rows ignored, {reason}: {items}'
column: column {number}
row: line {line} ({text})
more_items: '{items} and {count} more'
more_notices: the same applies to {items}
use_copy: copy = {headers}
use_version: version = {headers}
use_id: id = {headers}
use_email: email = {headers}
use_login: login = {headers}
use_name: name = {headers}
use_last_name: last name = {headers}
use_first_name: first name = {headers}
use_section: section = {headers}
use_large_print: large print = {headers}
use_timestamp: timestamp = {headers}
use_state: state = {headers}
use_question: question = {headers}
use_answer: answer = {headers}
use_points: points = {headers}
use_quiz_check: quiz check = {headers}
use_review: review = {headers}
reason_empty: empty
reason_unknown_header: header not recognised
reason_unknown_question: no such question
reason_not_needed: not needed
reason_platform_score: the platform's own scores and feedback
reason_other_person: about another person
reason_duplicate: another column is read instead
reason_student_points: a file inside a zip or a folder cannot give points
reason_student_timestamp: a student's table cannot date itself
reason_internal: used by grader itself
reason_above_header: above the header
reason_caption: title, total or footer
reason_no_identity: no name, id or email
reason_platform_row: the platform's test student
reason_no_answer: no answer, so not handed in
reason_absent: says absent, so not handed in
reason_unfinished: attempt not finished
reason_unused_sheet: sheet not used
reason_staff: a teacher, not a student
unread_files:
  text:
    one: '{count} other file not read: {names}'
    other: '{count} other files not read: {names}'
no_header: no header row, so the list starts with the student {student}
partial_identity:
  text: '{student} has no id or no name, unlike the others'
  hint: check that this is a student
inexact_id: the id {text} was matched to {id} ({student})
unmatched_student: no student matches '{text}'; recorded under copy {copy}
missing_columns: no column for {labels}, pending unless answered elsewhere
unreadable_date: '''{text}'' is not a date that can be read, so such rows count as undated'
ambiguous_date:
  text: day and month could be the other way round, so the answers of {copy} that differ go to review
  hint: write the dates like 2027-03-09
spare_assigned: the spare copy {copy} now belongs to {student}
missing_rows: no longer has a row for {copies}, whose earlier answers are kept
moved_file: read as the new version of {path}, which no longer exists
