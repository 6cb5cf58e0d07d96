# Files
file_not_found:
  text: there is no file '{name}.yaml'
  hint: check the path
  cli_hint: check the path; `grader list` shows the bundled ones
unsupported_format:
  text: this file is in format {version}, not {supported_version}
  hint: install a newer grader
is_a_sheet:
  text: this is a sheet, not an exercise
  hint: name one of its exercises
unknown_kind:
  text: unknown kind '{kind}'
  hint: "use one of: {kinds}"

# Parameters
parameter_shape:
  text: this parameter does not say how to draw its value
  hint: "write {{min: 1, max: 9}} or {{one_of: [2, 5]}}, or move a fixed value to `quantities`"
list_option_without_length:
  text: "`distinct` and `sorted` are for lists"
  hint: add a `length`
too_few_distinct_values:
  text:
    one: there is only {count} distinct value
    other: there are only {count} distinct values
  hint: draw a shorter list
step_not_positive:
  text: the step is not positive
  hint: use a step such as 1 or 0.05
empty_range:
  text: "the range is empty: min is above max"
  hint: swap them
case_names_differ:
  text: this case and the first do not set the same names ({names})
  hint: give every case the same names
duplicate_parameter:
  text: the parameter '{name}' is drawn twice
  hint: rename one
unknown_parameter:
  text: "'{name}' is not a parameter of {exercise}"
  hint: "use one of: {names}"
no_parameters:
  text: "'{name}' is not a parameter of {exercise}"
  hint: it has none
pinned_not_a_number:
  text: "'{text}' is not a number"
  hint: write it like 12, 0.5 or 1/3
pinned_mapping:
  text: keys stand where a value is needed
  hint: write a number, a word or a list

# Names and formulas
empty_within:
  text: "`within` is an empty range"
  hint: put the lower bound first
parameter_and_quantity:
  text: "'{name}' is both a parameter and a quantity"
  hint: rename or remove one
variable_and_value:
  text: "'{name}' is both a variable and a parameter or quantity"
  hint: rename one
unknown_name:
  text: unknown name '{name}'
  hint: add it to `parameters` or `quantities`
unknown_name_in_import:
  text: unknown name '{name}', which '{quantity}' needs
  hint: add it to `parameters` or `quantities`
unknown_quantity:
  text: unknown quantity '{name}'
  hint: only quantities take named arguments
unknown_function:
  text: unknown function '{name}'
  hint: "use one of: {functions}"
not_a_function:
  text: "'{name}' is not a function"
  hint: "write {name} * (…) to multiply, or name the arguments: {name}(x=1)"
too_few_arguments:
  text:
    one: "'{name}' is given {count} argument"
    other: "'{name}' is given {count} arguments"
  hint: give it at least {limit}
too_many_arguments:
  text: "'{name}' is given {count} arguments"
  hint: give it at most {limit}, and write decimals with a point
unused_argument:
  text: "'{name}' does not use '{argument}'"
  hint: remove that argument
circular_definition:
  text: "'{name}' depends on itself ({cycle})"
  hint: break the cycle
too_complex:
  text: the formulas nest over {max_depth} deep, or make over {max_values} values
  hint: simplify them, and check that no quantity calls itself

# Sheets
not_a_sheet:
  text: this is an exercise, not a sheet
  hint: "write a sheet with a `title` and `exercises: [NAME]`, and use that"
pick_too_many:
  text: cannot pick {pick_count} of {entry_count}
  hint: pick fewer
value_in_sheet_text:
  text: unknown name '{name}'
  hint: a sheet's texts cannot show values
