no_variant:
  text: "no variant can be drawn: {reason} ({count} of {total} draws)"
  hint: "{hint}"
in_part: in part '{part}', {cause}
hint_constraint: loosen it, or widen the ranges
hint_collision: "change the ranges, ask for more decimals, or set `allow_coincidences: true`"
hint_part: check its formulas and the ranges

# Why a draw is rejected
failed_constraint: the condition '{condition}' in `require` fails
mistake_collision: the mistake '{mistake}' gives the right answer
degenerate_figure: a figure has points that coincide or are undefined
tied_centres: in `nearest`, a point has two nearest centres
undefined_answer: its answer is undefined
not_simple_fraction: its answer is not a simple fraction
rounds_to_zero: its answer is not zero but would print as 0
no_right_choice: it has no right choice
several_right_choices: it has several right choices
too_few_wrong_choices: it has too few different wrong choices to show {count}
identical_choices: two of its choices print alike
impossible_form: its answer cannot be put in the form '{form}'
too_complex: its answer is too involved to be marked
undefined_member: one of its values is undefined
too_many_members: it has over {maximum} values
close_members: two of its values are too close to tell apart
in_cell: "{cause} for the cell '{formula}'"
undefined_given_cell: the given cell '{formula}' is undefined
empty_answer: its answer is empty
answer_too_long: its answer is too long to type
