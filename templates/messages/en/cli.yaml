warning: "warning: {message}"

# Mistakes in the command line
missing_parameter:
  text: "{name} is missing"
  hint: see `{command} --help`
invalid_parameter:
  text: the value of {name} is not allowed
  hint: "it must be: {expected}"
invalid_option:
  text: the option {name} does not exist, or lacks its value
  hint: see `{command} --help`
invalid_arguments:
  text: there are too many arguments
  hint: put quotes around a name that holds spaces, and see `{command} --help`
unknown_command:
  text: there is no command '{name}'
  hint: see `grader --help`
integer_between: a whole number from {minimum} to {maximum}
integer_from: a whole number, {minimum} or more
backslash_before_quote:
  text: Windows misreads a \ before a closing quote
  hint: remove the \ at the end of the folder's name
value_without_name:
  text: "'{argument}' gives no value"
  hint: write NAME=VALUE without spaces, as in VP=60
points_or_undo:
  text: the points are missing, or given with --undo
  hint: give one or the other
copy_and_page:
  text: --copy and --page go together
  hint: give both, as printed at the top of the page
invalid_url:
  text: "'{url}' is not a site's address"
  hint: write it like https://tests.example.org
practice_on_assessment:
  text: this is a test
  hint: give --practice a sheet; a test offers practice once you release its results
no_network:
  text: this computer is on no network
  hint: connect it to the classroom's, and try again

# new, preview
scaffold_written: |-
  Wrote {exercise} and its sheet, {sheet}. Edit them in any text editor. Next:
    See it as you edit:  grader preview {exercise}
    Look for faults:     grader check {exercise}
    Make the worksheets: grader build {sheet} --copies 30
preview_started: The preview is at {url} (Ctrl+C stops it)

# demo, build, grade, export
demo_heading: "Open these:"
demo_worksheets: a different worksheet for each student
demo_key: the class's answers in one table, then worked solutions
demo_answers: what the simulated students typed
demo_scans: two of them wrote on paper instead, which was read from this scan
demo_grades: their grades
demo_report: the class's commonest mistakes, and what awaits your review
demo_feedback: a marked copy for each student
built: |-
  Copies: {copy_count}, of which {new_count} new (seed {seed})
  To hand out: {students_directory}
  To keep:     {teacher_directory}
summary: |-
  Copies handed in: {copy_count}
  Students: {statuses}
  Answers:  {verdicts}
results_directory: "Results:  {directory}"
export_limitations: "{exercise} is marked differently in {platform}:"
list_item: "  - {item}"
exported: "To import: {path}"

# Marks
tally: "{count} {name}"
status_marked: marked
status_pending: pending
status_absent: absent
status_excused: excused
verdict_correct: correct
verdict_follow_through: follow_through
verdict_partial: partial
verdict_mistake: mistake
verdict_wrong: wrong
verdict_blank: blank
verdict_review: review
cancelled: cancelled
version: version {version}
change_count: "Marks changed: {count}"
change: "  {copy}, {label}: {before} → {after}"
proposed_changes:
  text: this version of grader would change {count} stored mark(s)
  hint: they stand until you run `grader accept`

# Decisions
excused: "{student} is excused"
unexcused: "{student} is no longer excused"
withdrawn: The answers recorded on {code} no longer count
restored: The answers recorded on {code} count again
assigned: "{code} is now {student}'s; to print it with that name, build again"
released: "{directory} is released: marked copies and practice are available"
released_deleted: "{directory} no longer exists; practice may now use its exercises"
withheld: "{directory} is secret again; answering online stays closed"

# explain
explain_copy: "Copy {code}: {student}"
explain_unassigned_copy: "Copy {code}: no student"
explain_total: "{points} of {max_points} points"
explain_not_submitted: Not handed in
explain_reworded: "Reworded on {date}: {text}"
explain_answer: Submitted "{answer}" ({details})
explain_points: Given {points} by hand ({details})
explain_online: online
timestamp: "{at:%Y-%m-%d} at {at:%H:%M:%S}"
explain_dated: dated {date}
explain_receipt: receipt {receipt}
explain_recorded: recorded {date}
explain_rule: "Rule applied: {verdict} ({rule}). {feedback}"
explain_proposed: "This version would give: {verdict} ({rule})."
explain_outdated: The answer has changed since that override.
explain_mark: "Mark: {mark}"
decision: "{action} on {date}"
decision_comment: '{decision} "{comment}"'
decision_undone: "{decision}, undone on {date}"
action_override: Override to {points}
action_read: Read
action_comment: Comment
action_cancel: Cancel
action_excuse: Excuse
action_assign: Assign
action_withdraw: Withdraw
action_close: Close at {value}
action_open: Close at no set time
action_extend: Extend by {value} minutes
action_release: Release

# serve
student_urls: "Students: {urls}"
url_separator: "  or  "
practice_started: Stop with Ctrl+C.
classroom_started: |-
  Teacher:  {url}
  Each student's private link is on the teacher's page. Stop with Ctrl+C.

# scan
missing_pages:
  text:
    one: "{copy}: page {pages} is missing"
    other: "{copy}: pages {pages} are missing"
  hint: those questions are pending until scanned
page_counts: "Pages: {read} read, {repeated} seen before, {blank} blank, {rejected} left out"
scan_next_step: |-
  Boxes taken as empty: {count}
  To review, and glance at those: grader serve "{directory}"

# similar
nothing_to_compare: "Nothing to compare: no exercise asks for numbers that differ between copies."
comparison: |-
  Copies compared: {copy_count}
  Pairs beyond chance: {match_count}
match: "{copy} has answers that are right for {source}"
match_answer: "  {label:4} typed {answer}; own key {own_key}; other key {source_key}"
match_evidence: |2-
    That is {count} of its {wrong_count} unexplained wrong numbers.
    Chance gives such a pair in at most about 1 honest class in {odds:,}.
match_caution: |-
  This is evidence, not proof, and no mark has changed. A mistyped copy code, a wrong version number
  or swapped sheets give the same picture, and it says nothing against the other copy's owner.
  See `grader explain`, and talk to the student before concluding.
no_match: This does not show that nobody copied.
