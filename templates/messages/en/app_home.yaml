welcome: Welcome
introduction: Each student gets their own numbers, and you get the key to every copy. It takes three steps.
step_class: Your class
step_class_help: Drop the list that your school's software exports, or paste the names.
step_class_action: Add a class
step_sheet: Your sheet
step_sheet_help: Choose exercises from the library, or write your own.
step_sheet_action: Compose a sheet
step_print: The worksheets
step_print_help: Print a worksheet for each student with its key, or let them answer online.
step_print_action: Make the worksheets
sample: Try it first
sample_help: A made-up class of 14 has already sat a test, in French. You can try everything on it, and then delete it.
sample_action: Create the sample class
sample_name: Sample class
sample_job: Creating the sample class
sample_ready: the sample class is ready, with a few answers to review
interrupted: This assessment went offline when grader stopped. Students can neither open their copies nor save answers.
resume: Put back online
stay_offline: Leave offline
tasks: To do
no_task: Nothing needs your attention.
task_unreadable: This assessment cannot be read
task_online: Students can answer online
task_late: {text: {one: "{count} student answered late", other: "{count} students answered late"}}
task_unread: {text: {one: "{count} page to identify", other: "{count} pages to identify"}}
task_review: {text: {one: "{count} answer to review", other: "{count} answers to review"}}
recent: Recent assessments
all_assessments: All assessments
students: {text: {one: "{count} student", other: "{count} students"}}
icon: Open grader with a double click
icon_help: All your work is saved in the folder {path}.
icon_action: Put an icon on the desktop
icon_created: the icon “{name}” is on your desktop
