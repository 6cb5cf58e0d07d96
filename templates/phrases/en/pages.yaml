name: "Name:"
copy: Copy
student: Student
page: page
exercise: Exercise {number}
points: {one: "{count} point", other: "{count} points"}
total: "Total: {points}"
how_to_answer: Unless told otherwise, one answer in each box, and fractions are allowed. If a value does not exist, write “does not exist”.
answer_to: Answer to question {label}
blank_page: This page is left blank on purpose.
key: Answer key
summary: Answers for the class
answers: Answers
answer: "Answer:"
expected: "Expected answer:"
model_answer: "Model answer:"
criterion: "Rubric, {points}:"
pitfall: "Expected mistake, {answer}:"
credit: "({percent}% of the points)"
right: right answer
version: Version {number}
save: Save my answers
how_to_hand_in: When you have finished, this button saves the file {file}. Send that file to your teacher, unchanged.
saved: "The file {file} is in your downloads. You still have to send it to your teacher: nothing has been sent."
changed: "Your answers have changed: save them again, and send the newest file."
kept: This browser keeps your answers if you close the page.
not_kept: "This browser does not keep your answers: do not close the page before you have saved them."
name_needed: Enter your full name.
no_script: "This page cannot save your answers here: open it in a browser (Firefox, Chrome, Safari, Edge)."
merge_name: Name
merge_email: Email
merge_id: ID
merge_grade: Grade
