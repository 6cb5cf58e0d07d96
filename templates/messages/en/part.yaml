too_few_choices:
  text: cannot show {show} of {count} choices
  hint: add choices, or show fewer
too_many_choices:
  text: there are over {maximum} choices
  hint: "draw a few of them with `show: 4`"
undefined_expression:
  text: the answer is undefined
  hint: use other values
unknown_constant_variable:
  text: "`up_to_constant` names '{name}', which is not a variable"
  hint: write true, or a variable's name
cell_asked_and_given:
  text: a cell is both asked and given
  hint: keep `answer` or `given`
uneven_rows:
  text:
    one: row {row} has {count} cell, and row 1 has {expected}
    other: row {row} has {count} cells, and row 1 has {expected}
  hint: write '' for an empty cell, and quote a formula with a comma
column_heading_count:
  text:
    one: "`columns` has {count} heading for {expected} columns of cells"
    other: "`columns` has {count} headings for {expected} column(s) of cells"
  hint: give one heading for each; the text above the rows' headings is `corner`
row_heading_count:
  text:
    one: "`rows` has {count} heading for {expected} rows of cells"
    other: "`rows` has {count} headings for {expected} row(s) of cells"
  hint: give one heading for each; the text above the rows' headings is `corner`
corner_without_headings:
  text: "`corner` needs both `rows` and `columns`"
  hint: add them, or remove it
no_answer_cell:
  text: the table asks for nothing
  hint: write a formula in one cell at least
