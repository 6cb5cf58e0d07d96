lists_too_deep:
  text: lists are nested too deep
  hint: use fewer levels
emphasis_too_deep:
  text: emphasis is nested too deep
  hint: use fewer * and _ signs
extra_table_cells:
  text: row {row_number} of a table has more cells than its header
  hint: add a column to the header, or write \| for a bar inside a cell
reserved_character:
  text: the character {code_point} cannot be printed
  hint: remove it
