set_expected:
  text: this formula should give a condition on a variable, or a set of numbers
  hint: write an inequality such as x^2 < 4, or solutions(x != 3) for a condition with only == or !=
unexpected_set:
  text: a number is needed here, but this is a condition on a variable or a set of numbers
  hint: lower_bound(…) and upper_bound(…) give its bounds
several_variables:
  text: "this formula should have one variable, but it has several: {names}"
  hint: make the others parameters
integer_variable:
  text: intervals and sign tables need a real variable, but this one is declared as an integer
  hint: use a real variable, or ask for a number, such as the first integer that satisfies the condition
unsupported_function:
  text: the sign of an expression that holds {name} of a variable cannot be studied
periodic:
  text: this trigonometric expression has infinitely many zeros
  hint: "restrict it to an interval, with “and 0 <= x <= 2*pi” in a condition or “domain: 0 <= x <= 2*pi” in a table"
many_absolute_values:
  text: this sum has more than {limit} absolute values
no_table:
  text: the function is defined on no interval, or its table would be zero or constant on a whole interval
many_points:
  text: the first row of the table would have more than {limit} values
table_values:
  text: a variation table needs from 2 to {limit} increasing values in “x”, and as many values of the function, each different from the one before
