drop: Drop scanned copies or answer files here
drop_help: PDFs, photos, spreadsheets, form exports or zip archives. You can also click to choose them.
drop_help_no_scans: Spreadsheets, form exports or zip archives. The reading of scanned copies is not installed.
grid: No scanner?
grid_help: Type the answers or the points into the grid, then drop it here. You can also click a student in “Results”.
download_grid: Download the grid
job: Reading the files
totals: '{totals}'
total_recorded:
  text:
    one: '{count} file recorded'
    other: '{count} files recorded'
total_partial:
  text:
    one: '{count} file partly recorded'
    other: '{count} files partly recorded'
total_rejected:
  text:
    one: '{count} file not recorded'
    other: '{count} files not recorded'
interrupted:
  text: the reading was interrupted
  hint: drop this file again
rows:
  text:
    one: '{count} row of answers read'
    other: '{count} rows of answers read'
pages:
  text:
    one: '{count} page read'
    other: '{count} pages read'
blank_pages:
  text:
    one: '{count} blank page'
    other: '{count} blank pages'
repeated_pages:
  text:
    one: '{count} page was already recorded, and counts only once'
    other: '{count} pages were already recorded, and count only once'
account: Files dropped
column_file: File
column_status: State
column_details: Details
whole_upload: The whole upload
status_recorded: Recorded
status_partial: Partly recorded
status_rejected: Not recorded
status_blank: Blank
total_blank:
  text:
    one: '{count} blank file'
    other: '{count} blank files'
status_note: Note
absent:
  text:
    one: '{count} student without a copy'
    other: '{count} students without a copy'
to_review: Review the waiting answers
to_results: See the results
back: Back to the collected copies
missing_pages: Some pages are missing. Scan them, then drop them here.
page_numbers:
  text:
    one: page {numbers}
    other: pages {numbers}
unread_pages:
  text:
    one: '{count} page without a readable code'
    other: '{count} pages without a readable code'
identify: Identify
unread_help: Type the copy’s code and the page number that are printed at the top of this page.
copy_code: Code of the copy
page_number: Page number
discard: This is not a page of a copy
page_recorded: the page is recorded
page_discarded: the page is discarded
no_unread_page: Every page is identified.
empty_boxes: Boxes taken for empty
empty_boxes_help: A box taken for empty earns nothing. Check at a glance that nothing is written in it.
empty_help: Tick those in which something is written.
no_empty_boxes: No scanned box was taken for empty.
review_checked: Review the ticked boxes
no_box_checked:
  text: no box is ticked
  hint: if they are all empty, there is nothing to do
more_messages: {text: {one: "{count} more message", other: "{count} more messages"}}
