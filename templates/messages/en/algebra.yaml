not_an_equation:
  text: "'{formula}' is not an equation"
  hint: "write its two sides with == between them, as in `y == a*x + b`"
rounded_curve:
  text: "`decimals` only rounds the coefficients of a line or a plane"
  hint: remove `decimals`, or ask for each coefficient as a number
not_a_vector:
  text: the answer or one of its mistakes is not a list of 2 to {maximum} numbers
  hint: "write its components in brackets, as in `[a, b]`"
unreal_direction:
  text: "`up_to_scale` needs real numbers as components"
  hint: "state the property with `accept_if`"
mixed_members:
  text: the set mixes names with other values
  hint: list only names, or only numbers
rounded_exact:
  text: "`{key}` cannot go with `form: exact`"
  hint: remove one of them
no_response:
  text: the condition does not use `response`
  hint: "`response` stands for the student's answer, as in `response > 5`"
not_a_condition:
  text: "`accept_if` is neither true nor false for the answer"
  hint: "compare numbers, as in `response(x=0) > 1`, or compare expressions with == or !="

# Why a draw is rejected
example_fails: its answer does not satisfy `accept_if` ('{condition}')
zero_direction: its answer is the zero vector, which has no direction
no_variable: its equation has no variable
infinite_set:
  text: this set holds a whole interval, so its members cannot be listed
  hint: "ask for it with `kind: interval`"
