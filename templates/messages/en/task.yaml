timeout:
  text: it takes too long to {task}
  hint: write the result yourself, or use a simpler formula
failed:
  text: no way was found to {task}
  hint: write the result yourself, or use a simpler formula
long_coefficients:
  text: the coefficients are too long to {task}
  hint: keep them under {limit} digits once expanded
high_degree:
  text: the degree is too high to {task}
  hint: keep it to {limit} at most
unsupported_function:
  text: '''{name}'' cannot be worked on here'
  hint: write the result yourself
inexact_result:
  text: a result cannot be written exactly with the usual functions
  hint: use a simpler formula, or write it out in `answer`
differentiate:
  text: find this derivative
integrate:
  text: find this integral
expand:
  text: expand this
factor:
  text: factor this
reduce_fraction:
  text: reduce this fraction
complete_square:
  text: complete the square
solve:
  text: solve this equation
simplify:
  text: simplify this
limit:
  text: find this limit
