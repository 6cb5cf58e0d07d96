title: Feedback
grade: "Grade: {grade} / {out_of}"
grade_pending: Grade pending
no_grade: This copy is not graded.
total: "Points earned: {points} out of {out_of}."
still_pending: {one: "Question {labels} has yet to be marked.", other: "Questions {labels} have yet to be marked."}
score: "{points} / {out_of}"
score_pending: "… / {out_of}"
score_cancelled: cancelled
your_answer: "Your answer:"
your_choice: your choice
right_choice: right answer
comment: "Teacher’s comment:"
follow_through: Accepted.
partial: Partly correct.
review: Not marked yet.
cancelled: "Cancelled: this question does not count towards the grade."
read_as: "Read by the teacher as: {text}"
writing: Handwritten answer
