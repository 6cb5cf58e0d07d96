unknown_target:
  text: cannot export to '{target}'
  hint: "use one of: {targets}"
protected_output:
  text: cannot be written over
  hint: name a new {suffix} file
unusable_pinned_values:
  text: "{reason}"
  hint: pin other values
too_few_variants:
  text:
    one: "{exercise} gives only {count} variant"
    other: "{exercise} gives only {count} variants"
moodle_review_options:
  text: a new Moodle quiz shows the key to each student who finishes
  hint: in its Review options, untick both "Right answer" and "General feedback" everywhere but "After the quiz is closed"

# Limitations of a whole exercise.
no_follow_through: "no follow-through: an error in {parts} costs the later parts too"
scaled_weights:
  text: its weights are its points times {scale}
  hint: set its maximum mark in the quiz
separate_parts: each part is a question of its own, with its own numbers
pick_ignored: the sheet picks {pick_count} of {exercise_count} here, but all are exported

# Limitations of some parts, which `in_parts` names.
in_parts: "{parts}: {limitation}"
exported_as_essay: it cannot mark this kind of answer (such as an expression, an equation, a vector, a set, a duration, an irrational or complex number, or one with `accept_if`), so you mark it as an essay
separate_essay: an essay in a category of its own, with its own numbers
essay_not_scored:
  text: its points are not in the automatic score
  hint: add them by hand
decimals_only: "only a decimal number is read: no fraction, % sign or calculation"
decimal_comma: "a decimal comma needs Moodle in French: in English, 0,75 is read as 75"
no_unit_conversion: no other unit is converted
no_partial_credit: no part credit, and no feedback on named mistakes
exact_spelling: only the listed spellings count; any other form or near miss is wrong
tilde_is_wildcard: any text is accepted in the place of a ~
case_ignored: letter case is ignored
canvas_partial_credit: part credit follows Canvas's own rule
