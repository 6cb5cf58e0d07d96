# Library
search: "Search by word: fraction, derivative, probability…"
facet_subject: Subject
facet_level: Level
facet_skill: Skill
facet_language: Language
facet_origin: Source
origin_own: My exercises
origin_bank: The bank
language_fr: French
language_en: English
exercise_count:
  text:
    one: "{count} exercise"
    other: "{count} exercises"
points:
  text:
    one: "{points} point"
    other: "{points} points"
no_match: No exercise matches this search.
clear_search: Show all the exercises
new_exercise: New exercise
own: My exercise
add: Add
on_sheet: On the sheet
show_all: Show all
key: Key
other_numbers: Other numbers
edit: Edit
copy_and_edit: Copy and edit
fix_in_editor: Correct this exercise in the editor
current_sheet: Current sheet
empty_basket: Press “Add” on each exercise that you want. The sheet is saved as you go.
open_sheet: See the sheet
name_hidden:
  text: a file beside the sheet already has the name {name}
  hint: use “Copy and edit”, then add the copy
too_many_exercises:
  text: a sheet has at most {maximum} exercises
  hint: start another sheet

# List of sheets
new_sheet: New sheet
default_title: Sheet of {at:%Y-%m-%d}
title_of_copy: "{title} (copy)"
duplicate: Duplicate
modified: Changed on {time}
no_sheets: You have no sheet yet. Start a new one, or copy a ready-made sheet below.
bundled_sheets: Ready-made sheets
deleted: the sheet “{title}” was deleted

# Composer
give: Give to a class
add_exercises: Add exercises
drag: Drag to move
move_up: "Move up: {title}"
move_down: "Move down: {title}"
remove: "Remove: {title}"
removed: the exercise was removed from the sheet
points_of: "Points: {title}"
points_unit: pts
points_each: pts each
pick: Draw
pick_among: of {count} per student
merge: Draw at random with the next
split: Give them all
layout: Layout
layout_standard: Standard
layout_standard_help: answer boxes, with room to work
layout_compact: Compact
layout_compact_help: answer boxes only, on fewer pages
layout_statement: Questions only
layout_statement_help: to answer on one’s own paper or online; cannot be scanned
header: Header and grade
field_title: Title
field_instructions: Instructions
field_school: School
field_class: Class
field_date: Date
field_duration: Time allowed
field_out_of: Grade out of
field_round_to: Grade rounded to
default_step: "0.01"
field_grade_box: Box for the grade and a comment
preview: Preview
page: Page {number}
page_count:
  text:
    one: "Preview: {count} page"
    other: "Preview: {count} pages"
other_copy: Another copy
saved: Saved
no_exercises: The pages appear here once the sheet has an exercise.
title_required: the sheet needs a title
copy_first:
  text: a ready-made sheet cannot be changed
  hint: use “Copy and edit”
order_changed:
  text: the list of exercises has changed in the meantime
  hint: check it, then try again

# Exports
export: Export to a platform
platform_moodle: Moodle
platform_canvas: Canvas
platform_qti: QTI
exporting: Exporting the sheet
exported: the export is ready
export_title: Export to {platform}
back_to_sheet: Back to the sheet
download: Download
export_summary: The file {name} holds up to {count} variants of each exercise.
import_moodle: In Moodle, import it into the question bank in the “Moodle XML” format.
import_canvas: In Canvas, import it as course content of the type “QTI .zip file”.
import_qti: Import it into your platform as a QTI 2.1 package.
limitations: What the platform will do differently
edit_source: Edit the sheet’s source text
source: Source text
source_help: Correct the line that is named, then save. If the fault is in an exercise, correct it from “Exercises”.
source_saved: the sheet is saved
