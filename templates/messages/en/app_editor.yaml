# The page
new_exercise: New exercise
default_file_name: exercise
editor: Editor
form_tab: Form
source_tab: Source text (YAML)
saved: Saved
unsaved: Not saved yet
redo: Redo
add_to_sheet: Add to a sheet
save_copy: Save in my exercises
saved_as_own: the exercise is saved among your exercises
exercise_deleted: the exercise “{name}” was deleted
conflict: This file was changed or deleted elsewhere. Nothing has been overwritten.
keep_mine: Keep my version as a copy
load_theirs: Load the other version

# The form
name: Name
type: Type
add: Add
up: "Move up: {name}"
down: "Move down: {name}"
remove: "Delete: {name}"
removed: The item was deleted.
more_options: More options
default_option: "{option} (default)"
choose_image: Choose an image
no_form: The form cannot be shown while the source text has an error. Click the error to go to its line, or undo the last change.
required:
  text: this is still missing (“{key}”)
  hint: fill it in
empty_field:
  text: this field is empty
  hint: fill it in
unused_key:
  text: the setting “{key}” does not apply here
  hint: empty it or delete it
quoted_label: "“{label}”"
quoted_setting: "“{label}: {value}”"
joined_names:
  text: "“{name}” is read as one name, which is unknown"
  hint: for a product, write {product}
invalid_name:
  text: "“{name}” cannot be a name"
  hint: start with a letter, and use no space or punctuation, as in unit_price
name_in_use:
  text: the name “{name}” is already in use
  hint: choose another
cannot_patch:
  text: the form cannot make this change without altering something else
  hint: make it in the source text
copy_first:
  text: this exercise belongs to the bank
  hint: save it in your exercises before adding an image

# The toolbar
toolbar: Insert at the cursor
insert_value: "Insert a value:"
symbol_math: Mathematics
symbol_fraction: Fraction
symbol_power: Power
symbol_index: Subscript
symbol_root: Square root
symbol_times: Times
symbol_at_most: Less than or equal to
symbol_at_least: Greater than or equal to
symbol_different: Not equal to
symbol_pi: Pi
symbol_infinity: Infinity
symbol_reals: Real numbers
symbol_vector: Vector arrow

# The preview and the checker
preview: Preview
show_key: Key
other_numbers: Other numbers
line: Line
stale_preview: This is the last preview without errors.
try_answers: Type an answer in a box, as a student would, to see how it is marked.
check: Check of the draws
run_check: Check
checking: Checking…
check_failed: Some draws have errors, which are listed above the preview.
check_passed:
  one: No error in {count} version.
  other: No error in {count} different versions.
check_exhausted:
  one: No error. Every student gets the same version.
  other: No error. This exercise has {count} different versions in all.
answer_count:
  one: always the same answer
  other: "{count} different answers"
answer_range: "{count} different answers, from {lowest} to {highest}"
rejected_draws: "{percent}% of draws are made again: {reason}"
