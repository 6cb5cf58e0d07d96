# Checking
empty_directory:
  text: this folder holds no .yaml file
  hint: check the path
key_not_accepted:
  text: in part '{part}', the key '{answer:.60}' is not itself marked correct
  hint: simplify the answer, or narrow the ranges, so that a student can type it
guessable_answer:
  text: in part '{part}', always answering '{answer:.60}' earns {percent}% of the points
  hint: if answers should differ between copies, widen the ranges
omitted_steps:
  text: part '{part}' has no worked steps, because its answer uses values that the question does not show
  hint: "compute it from the values that are shown, write its `steps` or its `solution`, or add `steps: false`"
rubric_total:
  text: the rubric of part '{part}' adds up to {total}, but the part is worth {points}
  hint: change its `points`, or the rubric's
not_in_pdflatex:
  text: "{command} is not a command that pdflatex can set here"
  hint: write it with standard LaTeX
not_in_pdf:
  text: the formula ${latex}$ cannot be set in a PDF
  hint: simplify it

# Previewing
not_an_exercise:
  text: this is not an exercise
  hint: preview one exercise at a time
  cli_hint: preview one exercise; `grader build` shows a whole sheet

# Starting
invalid_file_name:
  text: "'{name}' is not a name for a file"
  hint: give one such as speed
file_exists:
  text: this file already exists
  hint: give another name
  cli_hint: give another name, as in `grader new NAME`
