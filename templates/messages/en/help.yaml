# `COMMAND` describes a command. `COMMAND_NAME`, or else `any_NAME`, describes its parameter NAME.
usage: "Usage: {synopsis}"
arguments_heading: Arguments
options_heading: Options
commands_heading: Commands
with_default: "{description} [default: {default}]"
required_option: "{description} [required]"
grader: Different numbers for each student, worked keys, and fair marks.

any_help: Show this message and exit.
any_dir: The folder that `grader build` made.
any_sheet: A sheet file, or a bundled sheet's name.
any_exercise: An exercise file, or a bundled exercise's name.
any_copy: A copy's code, or its student.
any_student: An id, an email or a name.
any_label: A question, such as 1a.
any_comment: Your reason.
any_undo: Take it back.

app: Do the whole job in the browser, from exercises to returned copies.
app_workspace: The folder of your exercises, classes and assessments; by default, the current one.
app_desktop_icon: Also put an icon on the desktop that opens this folder in grader.
app_port: By default, any free port.
demo: Build and mark a test for a made-up class, in build/demo.
build: Make a worksheet for each student, and the keys.
build_roster: A table with a row per student.
build_copies: Copies without a name; spare ones, with a roster.
build_seed: The same seed draws the same copies.
build_format: Any of pdf,html,tex. All three by default.
build_out: Where to write; build/SHEET by default.
build_versions: Master sheets to photocopy, instead of a copy each.
build_separate: Also a PDF for each student, and a mail-merge list.
build_templates: A folder of your own templates.
build_manual_points: When a part's points change, whether your own marks keep their share (scale) or their points (keep).
build_renamed: The new name of a student who has handed in a copy.
grade: Record answers, mark everything and write the results.
grade_answers: Tables, answer files, or folders and zips of them.
grade_json: Print every mark as JSON.
grade_feedback: Write feedback pages even for over 500 students.
override: Give the points for one question of one copy yourself.
override_points: Such as 1 or 0,5.
override_comment: Your reason, which the student's feedback shows.
cancel: Leave a question out of the grades.
cancel_copy: Only for this copy or student.
excuse: Record that a student is excused, and gets no grade.
withdraw: Set aside the answers recorded on a copy by mistake.
assign: Give a spare, make-up or swapped copy to a student.
accept: After an upgrade, accept the marks that differ.
accept_copy: Only for this copy or student.
explain: Show why a copy has its marks.
similar: List copies whose wrong answers fit another copy's key.
retake: Give each student new variants of the exercises they missed.
retake_out: Where to write the retake.
serve: Let students answer online, and review in the browser.
serve_dir: The folder that `grader build` made; with --practice, a sheet.
serve_port: The port to listen on.
serve_classroom: Let the other devices of this network connect.
serve_url: The public address, behind an HTTPS proxy.
serve_practice: Fresh numbers, marked at once; nothing is stored.
release: End a test, show the marked copies and allow practice.
release_undo: Make the test secret again.
export: Write a sheet's variants for Moodle, Canvas or a QTI player.
export_to: moodle, qti or canvas.
export_variants: For each exercise.
export_seed: The same seed draws the same variants.
export_out: The file to write; build/SHEET-TO.xml or .zip by default.
scan: Read and mark the handwritten answers of scanned worksheets.
scan_scans: PDF, PNG, JPEG or TIFF files, or folders of them.
scan_copy: "For one page with a damaged code: its copy."
scan_page: And its page number.
solve: Print an exercise's statement, worked steps and key.
solve_values: Such as VP=60; the rest is drawn.
solve_seed: Another seed draws other values.
new: Write a starter exercise and its sheet, to edit.
new_name: The exercise's name, without .yaml.
new_language: The exercise's language.
preview: Show an exercise in the browser as you edit it.
preview_port: Any free one by default.
check: Find the faults in exercise files.
check_paths: Exercises, sheets, formula files or folders.
check_variants: By default 1,000, or as many as take a few seconds.
schema: Print the JSON Schema with which editors check the YAML files.
list: Search the exercises and sheets of this folder and the bundled ones.
list_word: Words of the name, title, subject, level or skills.
list_subject: Only this subject, such as probability.
list_level: Only this level, such as seconde.
