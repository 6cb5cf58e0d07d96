started: "grader is open at {url}\nKeep this window open while you work. Ctrl+C stops it."
icon_created: "Icon created: {path}"
area_home: Home
area_library: Exercises
area_sheets: Sheets
area_classes: Classes
area_assessments: Assessments
navigation: Main menu
skip_to_content: Skip to the content
workspace: "Folder: {name}"
notices: Notifications
enlarged_picture: Enlarged picture
date: "{at:%Y-%m-%d}"
date_and_time: "{at:%Y-%m-%d} at {at:%H:%M}"

# Buttons
cancel: Cancel
close: Close
confirm: Confirm
delete: Delete
open: Open
save: Save
undo: Undo

undone: the action was undone
cannot_undo: this action can no longer be undone from here
job_starting: Preparing
job_cancelled: "cancelled: {title}"
secret: Secret
login_help: This page is for the teacher. Open the address that grader showed when it started, or type the secret that ends it.
offline: grader is not responding. Start it again, and use the page that it opens.

error_title: This page cannot be shown
not_found:
  text: this item does not exist, or it was moved
  hint: find it again from the menu
too_large:
  text: these files are too large
  hint: send fewer at a time
bad_request:
  text: a value is missing or invalid
  hint: check the form, or reload the page
internal_error:
  text: grader met an unexpected error
  hint: reload the page to see what was saved; the window in which grader started has the details
