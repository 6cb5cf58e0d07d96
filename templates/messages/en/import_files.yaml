# Errors of the files, zips, text tables and workbooks that are imported.
too_many_members:
  text: unpacks to over {maximum:,} files
  hint: split it into smaller files
unpacked_too_large:
  text: unpacks to over {megabytes} MB
  hint: split it into smaller files
tables_too_large:
  text: holds too many large tables
  hint: remove the largest files from it, or split it into smaller zips
results_file:
  text: holds results, not answers
  hint: change marks under “Results”
  cli_hint: change marks with `grader override`
damaged_zip:
  text: cannot be unzipped
  hint: download it again, with no password
no_answer_file:
  text: holds no file of answers
  hint: give tables of answers, or the files that worksheets save
too_many_rows:
  text: has over {maximum:,} rows
  hint: split it into smaller files
too_many_lines:
  text: has over {maximum:,} lines
  hint: split it into smaller files
too_many_cells:
  text: has over {maximum:,} cells
  hint: split it into smaller files
unclosed_quote:
  text: a quote opened in this row does not close at the end of its cell
  hint: close it or remove it
extra_cells:
  text: this row has more cells than the header
  hint: put quotes around any value that holds {separator!r}
split_number:
  text: a decimal comma seems to have split a number of this row in two cells
  hint: write it in quotes, like "{integer_part},{decimals}", or with a point
damaged_workbook:
  text: cannot be read as a spreadsheet
  hint: open it and save it again as .xlsx or .csv, with no password
too_many_elements:
  text: has too many filled or formatted cells
  hint: copy only the table into a new workbook, or split it into smaller files
too_many_filled_cells:
  text: has over {maximum:,} filled cells
  hint: copy only the table into a new workbook, or split it into smaller files
too_many_characters:
  text: holds over {maximum:,} characters
  hint: copy only the table into a new workbook, or split it into smaller files
extent_too_large:
  text: 'spans over {maximum:,} cells: sheet ''{sheet}'' reaches row {row} and column {column}'
  hint: delete the cells far from the table
