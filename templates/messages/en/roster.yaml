# Errors and warnings of reading a roster and merging it into a gradebook.
empty:
  text: lists no student
  hint: add a row for each
several_sheets:
  text: has several sheets that list different students
  hint: save the sheet of this class as a file of its own
no_identity:
  text: this row names no student
  hint: give an id, email or name
ambiguous_surname_column:
  text: cannot tell whether the column '{header}' holds the surnames
  hint: if it does, head it Nom; if not, remove it
ambiguous_header:
  text: cannot tell whether '{text}' is a student or the header row
  hint: start with a row of headers, such as Nom, Prénom, Email and N° étudiant, with no title above it
ambiguous_title:
  text: cannot tell whether '{text}' is a student or a title
  hint: start with a row of headers, such as Nom, Prénom, Email and N° étudiant
ambiguous_first_row:
  text: cannot tell whether '{text}' is a student or a title
  hint: add a row with the header Nom just above the first student
ambiguous_note:
  text: cannot tell whether '{text}' is a student or a note
  hint: delete the row, or give the student a name and an id
ambiguous_columns:
  text: cannot tell which column holds what
  hint: start with a row of headers, such as Nom, Prénom, Email and N° étudiant
side_by_side:
  text: this row names two students, side by side
  hint: put the lists one below the other
uncached_formula:
  text: this row has a formula with no stored value
  hint: open the file in a spreadsheet program and save it again
duplicate_student:
  text: '''{student}'' is listed twice, on lines {first_line} and {second_line}'
  hint: remove one, or give each an id of their own in a column headed id
other_class:
  text: 'this is the roster of another class: most of its students are not in the gradebook'
  hint: build it into another folder, or add new students to the first roster
  cli_hint: build it into another folder with --out, or add new students to the first roster
unconfirmed_rename:
  text: '{new_student} would get the copy that {old_student} has handed in'
  hint: if they are two people, list both in the roster, without a shared id or email
  cli_hint: if they are one person, build with `--renamed "{name}"`; if not, list both in the roster, without a shared id or email
renamed: '{old_student} is now {new_student}, with the same copy'
no_longer_listed: 'no longer listed, but kept: {students}'
