invalid_link:
  text: this file, which gives the assessment's class and coefficient, is damaged
  hint: delete it, and set the coefficient again
unreadable_assessment:
  text: this assessment is busy or damaged, so its grades are not shown
  hint: try again in a moment
no_students:
  text: a class needs at least one student
  hint: keep or add one, or delete the class
duplicate_student:
  text: two students would both be “{student}”
  hint: give each their own ID or email, or keep only one of them
unstorable_student:
  text: “{student}” would not be recognised as a student
  hint: check the name and the email, or leave this row out
row_without_student:
  text: row {line} has no name, ID or email
  hint: complete it, untick it, or say above the table which column holds the names
too_many_cells:
  text: this table has more than {maximum} cells
  hint: keep only the columns that identify the students
no_title: give the class a name
title_in_use:
  text: a class is already called “{title}”
  hint: choose another name
changed_since: this has changed again since, so it cannot be undone
invalid_coefficient: the coefficient must be a number from 0 to {maximum}, such as 2 or 0.5
invalid_email: “{email}” is not an email address
no_identity: give the student a name
unknown_student:
  text: this student is no longer in the list
  hint: open the class again
draft_expired:
  text: this list is no longer in memory
  hint: drop the file or paste the names again
