retake: Prepare a retake
new_class: New class
no_classes: You have no class yet. Start from your list of students, so that each of them gets a named copy.
unreadable: List to correct
import_again: Drop this file as a new class to see how it is read, and correct it there.
student_count:
  text:
    one: "{count} student"
    other: "{count} students"
assessment_count:
  text:
    one: "{count} assessment"
    other: "{count} assessments"
exercise_count:
  text:
    one: "{count} exercise"
    other: "{count} exercises"
from_file: From a file
drop_roster: Drop your class list here, or click to choose it
drop_hint: An export from Pronote, Moodle or Canvas, or any spreadsheet
check_first: You will see how it was read before anything is saved.
from_names: Or paste the names
paste_label: One student on each line, or cells copied from a spreadsheet
continue: Continue
check_list: Check the list
class_title: Name of the class
title_example: For example, Year 10 B
table: Tab of the workbook
header_row: Row of column headings
no_header: None
header_option: "Row {line}: {text}"
update_preview: Update the preview
create_class: Create the class
left_out_count:
  text:
    one: "{count} row left out"
    other: "{count} rows left out"
draft_help: You can change what each column holds, correct any cell, and tick the rows to keep.
doubtful_lines:
  text:
    one: "Check row {lines}: it may be a title, a note or a duplicate. It is kept only if it is ticked."
    other: "Check rows {lines}: they may be titles, notes or duplicates. Only ticked rows are kept."
row: Row
read_as: Student read
column: Column {number}
cell: Row {line}, column {number}
keep_row: Keep row {line}
role_name: Full name
role_last_name: Surname
role_first_name: First name
role_id: ID
role_email: Email
role_large_print: Large print
role_login: Login
role_section: Section
role_ignored: Ignored
optional_id: ID (optional)
optional_email: Email (optional)
reason_header: "Left out: column headings"
reason_above_header: "Left out: above the headings"
reason_caption: "Left out: title or total"
reason_no_identity: No name, ID or email
reason_platform_row: "Left out: test student"
reason_staff: "Left out: teacher"
reason_unticked: Left out
reason_doubtful: to check
created:
  text:
    one: The class is saved, with {count} student.
    other: The class is saved, with {count} students.
pages: Pages
tabs: Sections of the class
tab_grades: Grades
tab_skills: Skills
tab_students: Students
tab_settings: Settings
new_assessment: New assessment
export_xlsx: Spreadsheet
export_name: Grades {title}
no_assessments: Grades will appear here once this class has had an assessment.
student: Student
assessment: Assessment
grade: Grade
average: Average
class_average: Class average
out_of: out of {scale}
coefficient: Coefficient
coefficient_of: Coefficient of {title}
coefficient_set: The coefficient is now {coefficient}.
status_absent: absent
status_excused: excused
status_pending: pending
provisional: "Provisional: a copy is still to be reviewed"
average_rules: "Each grade is converted to a scale of {scale}, then weighted by its coefficient; with the coefficient 0 it does not count. “Absent”, “excused” and “pending” are not zeros: the average uses the other grades, and * means that a pending copy will change it. A dash means no copy, or an assessment not yet taken."
unmatched: Copies of students who are not in the list
unmatched_help: They count in no average here. If one of them is in the class under another name, say who it is.
match_source: The copy of
match_target: belongs to
match: Confirm
matched: This grade now counts for {student}.
skill: Skill
success: Points earned
class_success: In the class
below_half: Students under 50%
count_of: "{count} of {total}"
percent: "{value}%"
skill_rules: The weakest skills come first. Every marked question counts, whatever the coefficient, except cancelled ones. An exercise that names no skill appears under its title.
no_skills: Success by skill will appear here once copies have been marked.
add_student: Add
edit: Edit
edit_named: Edit {student}
remove: Remove
remove_named: Remove {student}
remove_from_class: Remove from the class
details: Details
save: Save
edit_help: The student keeps their grades. Copies that are already made do not change.
open_copy: See the copy
student_added: "{student} is now in the class."
student_edited: The details of {student} are saved.
student_removed: "{student} is no longer in the class. Their copies are kept."
original_kept: Your original file is kept as “{name}”.
rename: Rename
renamed: The class is now called “{title}”.
assessments: Assessments of this class
unlink: Take out of this class
unlinked: The assessment is no longer in this class. Its copies and grades are kept.
unlinked_assessments: Assessments that are in no class
link: Add to this class
linked: The assessment is now in this class.
delete: Delete the class
delete_help: Deleting the class keeps its assessments, with their copies and grades.
deleted: The class “{title}” is deleted.
retake_help: Each student gets a copy with only the exercises that they missed, and other values. It is graded on its own points. On the class’s page its coefficient is 0, until you change it.
retake_create: Make the worksheets
retake_complete: Add the missing worksheets
retake_open: Open the retake
retake_exists: This assessment already has a retake. The copies that it has will not change.
retake_unnamed:
  text:
    one: "{count} copy belongs to no student, so it has no retake."
    other: "{count} copies belong to no student, so they have no retake."
retake_missed_title: Lost points
retake_missed_help: They retake each exercise on which they lost points. Cancelled questions do not count.
retake_absent_title: Absent
retake_absent_help: They get the whole sheet.
retake_complete_title: Missed nothing
retake_complete_help: They get no copy.
retake_excused_title: Excused
retake_excused_help: They get no copy.
retake_pending_title: Still to be reviewed
retake_pending_help: They get no copy for now. Come back here after reviewing their answers, to add their copies.
retake_review: Review now
retake_job: Preparing the retake
retake_directory: Retake {name}
retake_built:
  text:
    one: The retake is ready, with {count} new copy.
    other: The retake is ready, with {count} new copies.
