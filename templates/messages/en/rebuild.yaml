incompatible:
  text: "this edit cannot apply to the copies already built: {reason}"
  hint: undo that edit, or build new copies into another folder
  cli_hint: undo that edit, or build new copies into another folder with --out
in_part: in part '{part}', {cause}

# What changed
items_changed: they hold {items}, in that order
parameter_changed: the parameter '{name}' was added or removed
parts_changed: their parts are {parts}, in that order
language_changed: the language changed, and with it how numbers are read
value_changed: they print another value for '{name}'
figure_changed: they print other values in '{name}'
kind_changed: part '{part}' changed kind
percent_changed: "`percent` changed, and with it the box"
unit_changed: "`unit` changed, and with it the box"
form_changed: they do not ask for that `form`
choice_count_changed: its number of choices, `pick` or `show` changed
choices_reordered: its choices changed places
choice_labels_changed: its choices would get other labels
cells_changed: the cells to fill in, or `percent`, changed
headings_reordered: its headings changed places
given_cells_changed: they print other values in the given cells
