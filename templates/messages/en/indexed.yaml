many_degrees:
  text: a distribution has over {limit} degrees of freedom
  hint: use the normal distribution, which is very close to it
long_integer:
  text: a number to factorise has over {limit} digits
  hint: use a smaller one
many_terms:
  text: a sum, a product or a recurrence needs over {limit} terms
  hint: use a smaller index, or a formula for the result
no_threshold:
  text: the condition of 'first_index' is still false after {limit} indexes
  hint: change the parameters, or add a `require` so that the threshold is always reached
circular_term:
  text: a term of '{name}' is defined from itself or from a later term
  hint: 'use earlier terms only, as in `{name}(n+1): 2*{name}(n) + 1`'
invalid_key:
  text: '''{key}'' is not a term of a sequence'
  hint: write `u(0)` for a first term, and `u(n+1)` or `u(n)` for the rule
defined_twice:
  text: '''{key}'' is already defined'
  hint: give each sequence one rule, and each first term once
no_rule:
  text: the sequence '{name}' has no rule
  hint: 'add a line such as `{name}(n+1): 2*{name}(n) + 1`'
no_first_term:
  text: the rule of '{name}' needs the term {name}({index})
  hint: 'add a line such as `{name}({index}): 1`'
name_conflict:
  text: '''{name}'' is a sequence, and also a parameter, a quantity or a variable'
  hint: rename one of them
term_expected:
  text: '''{name}'' is a sequence, so it needs one index in round brackets'
  hint: write {name}(3) or {name}(n); to print a term in a text, name it under `quantities`
sum_arguments:
  text: '''{name}'' takes a list, or else a formula, its index and two bounds'
  hint: write {name}(x) or {name}(k^2, k, 1, n), with a different letter for each index
threshold_arguments:
  text: '''{name}'' takes a condition, its index, and optionally the index to start from'
  hint: write {name}(u(n) > 100, n)
normal_distinct:
  text: a sample from a normal distribution cannot be `distinct`
  hint: add a `require` such as length(unique(x)) == length(x)
normal_order:
  text: the mean or the deviation of '{name}' uses '{other}', which is not drawn yet
  hint: use only the normal parameters that are written above it
normal_deviation:
  text: the deviation of a normal distribution is negative
  hint: make it positive for every value of the parameters
normal_length:
  text: the mean or the deviation is a list, but not of the parameter's `length`
  hint: give the parameter the same `length` as that list
summing:
  text: find this sum
no_closed_form:
  text: no formula was found for this sum
  hint: write its value yourself
no_general_term:
  text: the general term of '{name}' is known only for a rule of the form a*u(n) + b
  hint: write its formula yourself
