unknown:
  text: unknown key '{key}'
  hint: "use one of: {keys}"
misplaced:
  text: the key '{key}' does not belong here
  hint: remove it, or check the `kind` and the indentation
missing:
  text: the key '{key}' is missing
  hint: "add `{key}: …`"
missing_item:
  text: the list of '{key}' lacks an item
  hint: add one
unknown_option:
  text: "'{value}' is not a possible value of '{key}'"
  hint: "use one of: {options}"
expected_option:
  text: "'{key}' takes a single word"
  hint: "use one of: {options}"
expected_mapping:
  text: "'{key}' has the wrong shape"
  hint: "it takes keys and values, as in `{example}: …`"
expected_mappings:
  text: an item of '{key}' has the wrong shape
  hint: "each takes keys and values, as in `- {example}: …`"
expected_named_entries:
  text: "'{key}' has the wrong shape"
  hint: "it takes names and values, as in `name: value`"
expected_list:
  text: "'{key}' has the wrong shape"
  hint: it takes a list, with a dash before each item
expected_integer:
  text: the value of '{key}' is not a whole number
  hint: write one in digits, such as 2
too_small:
  text: "'{key}' is too small"
  hint: use {limit} or more
too_large:
  text: "'{key}' is too large"
  hint: use {limit} at most
too_few_items:
  text: "'{key}' has too few items"
  hint: give it at least {limit}
too_many_items:
  text: "'{key}' has too many items"
  hint: give it {limit} at most
invalid:
  text: the value of '{key}' is not valid
  hint: compare it with the examples in the manual
