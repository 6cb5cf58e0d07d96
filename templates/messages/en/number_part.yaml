percent_as_unit:
  text: '% is not a unit'
  hint: 'write `percent: true`'
invalid_unit:
  text: '''{unit}'' cannot be used as a unit'
  hint: write it in at most {limit} plain characters, like m/s^2, °C or €
percent_with_unit:
  text: a percentage has no `unit`
  hint: remove `percent` or `unit`
rounded_fraction:
  text: a fraction is exact
  hint: remove `{key}`, or `form`
negative_tolerance:
  text: the tolerance is negative
  hint: write it like 0.01 or 2%
two_roundings:
  text: '`significant` and `decimals` are both given'
  hint: keep one of them
expression_as_answer:
  text: '''{expression}'' holds a variable, where a number is needed'
  hint: 'give the variable a value, as in f(x=2), or ask for it with `kind: expression`'
