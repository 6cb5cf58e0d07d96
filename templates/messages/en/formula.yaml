missing_value:
  text: the formula '{formula}' stops early
  hint: add a number or a name
missing_symbol:
  text: the formula '{formula}' stops early
  hint: add '{expected}'
expected_value:
  text: &unexpected unexpected '{token}' in the formula '{formula}'
  hint: put a number or a name there
expected_operator:
  text: *unexpected
  hint: put an operator there
expected_symbol:
  text: *unexpected
  hint: put '{expected}' there
decimal_comma:
  text: *unexpected
  hint: write decimals with a point, as in 0.5
single_equals:
  text: *unexpected
  hint: compare with ==
percent_sign:
  text: *unexpected
  hint: write a percentage as a proportion, as in 0.05
semicolon:
  text: *unexpected
  hint: separate a function's arguments with commas
latex:
  text: *unexpected
  hint: "a formula is not LaTeX: write a / b, sqrt(x), a * b"
implicit_product:
  text: *unexpected
  hint: write every multiplication with *, as in 2 * x
adjacent_number:
  text: *unexpected
  hint: write every multiplication with *, and numbers without spaces
adjacent_bracket:
  text: *unexpected
  hint: write every multiplication with *, as in 2 * (x + 1)
nested_comparisons:
  text: comparisons are nested in a chain
  hint: join them with `and`
argument_names:
  text: the call of '{function}' repeats a name or leaves one out
  hint: name each argument once, as in {function}({keyword}=1)
too_long:
  text: a formula has over {maximum} items
  hint: split it into quantities
too_deep:
  text: a formula nests over {maximum} deep
  hint: split it into quantities
too_many_terms:
  text: a power expands to over {maximum} terms
  hint: &smaller use smaller exponents or fewer variables, or write the result yourself
hidden_degree:
  text: this formula amounts to a polynomial of degree over {maximum}
  hint: *smaller
no_antiderivative:
  text: no formula was found for this integral
  hint: write the result yourself
unsolvable:
  text: this equation has endless solutions, or none that a formula gives
  hint: add a `require` that rules this case out, or write the solutions yourself
