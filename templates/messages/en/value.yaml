overflow:
  text: a number is too large to work out exactly
  hint: use smaller numbers or powers
undecidable:
  text: two numbers are too close to tell which is larger
  hint: use smaller numbers, or write the result yourself
unexpected_word:
  text: '''{word}'' is a word, not a number'
  hint: write numbers like 12, 0.5 or 1/3
unexpected_list:
  text: a list stands where one number is needed
  hint: use one of its items
undefined:
  text: a value is undefined
  hint: add a `require` that rules this case out
unexpected_variable:
  text: an expression holds a variable, where a number is needed
  hint: 'give the variable a value, as in f(x=2), or ask for it with `kind: expression`'
list_as_condition:
  text: a list stands where one condition is needed
  hint: write count(…) > 0
condition_expected:
  text: a condition is needed here
  hint: write a comparison such as `a > b`, or true or false
length_mismatch:
  text: lists of different lengths are combined
  hint: give them the same length
integer_expected:
  text: a count, a position in a list or a number of decimals is not a whole number
  hint: round it first
list_expected:
  text: a list is needed here
  hint: write one like [1, 2, 3], or draw one with `length`
index_out_of_range:
  text: a list of {length} has no item {index}
  hint: count items from 1
long_list:
  text: a list has over {limit} items
  hint: use a shorter one
large_expression:
  text: an expression has over {max_size} items, or nests over {max_depth} deep
  hint: use a shorter one
variable_expected:
  text: a variable is needed as the second argument
  hint: list it under `variables`
one_integral_bound:
  text: '''integral'' is given one bound'
  hint: write integral(f, x) or integral(f, x, a, b)
condition_in_solve:
  text: '''solve'' is given a condition'
  hint: 'write the equation in it: solve(a == b, x)'
unexpected_infinity:
  text: a value is infinite, where a real number is needed
  hint: add a `require` that rules this case out, or use `limit`
unexpected_complex:
  text: a complex number stands where a real number is needed
  hint: use re(…), im(…) or abs(…); if `i` is a name of your own, define it
complex_expression:
  text: an expression holds complex numbers, so it cannot be compared or marked
  hint: ask for expand(re(…)) or expand(im(…)), or give its variable a value
polynomial_expected:
  text: '''complex_roots'' needs a non-zero polynomial'
  hint: write for example complex_roots(z^2 + z + 1, z)
limit_side:
  text: the side of a limit is neither '+' nor '-'
  hint: write for example limit(f, x, 0, '+')
