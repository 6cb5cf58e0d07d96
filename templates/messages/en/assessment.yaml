# Building
too_many_copies:
  text: that makes over {maximum} copies
  hint: split the class in groups
no_copies:
  text: there is no copy to build
  hint: give a roster, or ask for at least one copy
  cli_hint: give a --roster, or --copies of 1 or more
seed_ignored:
  text: the copies already built keep their numbers
  hint: for new ones, build into another folder
  cli_hint: for new ones, use --out
versions_after_named_copies:
  text: this assessment already has a copy for each student
  hint: build the versions into another folder
  cli_hint: build the versions into another folder with --out
variants_exhausted:
  text:
    one: "{exercise} ran out of different values after {count} variant, so some copies share theirs"
    other: "{exercise} ran out of different values after {count} variants, so some copies share theirs"
  hint: widen its ranges
invalid_variant:
  text: on copy {code}, {reason}
  hint: check its values
manual_points_affected:
  text: "{label} is now out of {new_maximum}, but you gave {code} {old_points}/{old_maximum} by hand"
  hint: choose between {scaled_points}/{new_maximum} and {kept_points}/{new_maximum}
  cli_hint: >-
    build with `--manual-points scale` for {scaled_points}/{new_maximum},
    or `--manual-points keep` for {kept_points}/{new_maximum}
edited_file_kept: "{path} had been edited; that version is kept as {backup_path}"

# Grading
not_handed_in: "saved online but not handed in, and marked as saved: {codes}"
uncompared_marks:
  text: an earlier grader marked {codes}, but {path} no longer held those marks to compare with
  hint: check them against any grades that you gave out
outdated_override: "{code} {label}: the answer has changed under your override, which stands"
empty_copy:
  text: "{code} has no answer and no points"
  hint: if its student was absent, withdraw the copy
  cli_hint: if its student was absent, set it aside with `grader withdraw`
several_copies: "{student} handed in several copies; {code}, given last, counts"
excused_with_copy:
  text: "{student} is excused, so {code} gets no grade"
  cli_hint: see `grader excuse --undo`
feedback_skipped:
  text:
    one: feedback pages are left out for {count} student, since the class has over {maximum}
    other: feedback pages are left out for {count} students, since the class has over {maximum}
  cli_hint: "`grader grade --feedback` writes them"

# Progress bars
progress_drawing: Drawing
progress_marking: Marking
progress_feedback: Feedback
progress_chance: Measuring chance
copies_after_release:
  text: this test is released, so students can already practise its exercises with their solutions
  hint: make it secret again until the new copies are handed in
  cli_hint: run `grader release --undo` on it until the new copies are handed in
