new: New assessment
empty_title: No assessment yet
empty_help: 'Choose a sheet and a class: each student gets a worksheet with their own numbers, on paper or online.'
column_title: Assessment
column_class: Class
column_date: Created
column_state: State
column_collected: Collected
late: Late answers
state_print: Ready to hand out
state_online: Open online
state_collect: Pages to identify
state_review:
  text:
    one: '{count} answer to review'
    other: '{count} answers to review'
state_results: Marked
state_export: Released
sheet: Sheet
own_sheets: My sheets
bundled_sheets: Ready-made sheets
compose_sheet: Compose a sheet
add_class: Add a class
no_class: 'No class: worksheets without names'
mode: Worksheets
mode_copies: A different worksheet for each student
mode_copies_help: On paper or online. Scanned copies are recognised automatically.
mode_versions: A few versions to photocopy
mode_versions_help: On paper only. You then type the answers into a grid.
copy_count: Number of worksheets
version_count: Number of versions
create: Make the worksheets
choose_sheet:
  text: this sheet cannot be found
  hint: choose one from the list
build_job: Making the worksheets
built:
  text:
    one: '{count} worksheet is ready'
    other: '{count} worksheets are ready'
deleted: “{name}” is in the trash
delete_busy:
  text: a task is still running, and may need this assessment
  hint: wait for it to end, or cancel it
delete_online:
  text: this assessment is online
  hint: take it offline before you delete it
no_sheet: Choose a sheet, or compose one
