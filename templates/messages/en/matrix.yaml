expected:
  text: a matrix of numbers is needed here
  hint: write one like matrix([[1, 2], [3, 4]])
vector_expected:
  text: a vector is needed here, not a matrix
  hint: write one like [1, 2, 3], or take a row with A[1]
three_components_expected:
  text: '''cross'' needs vectors with three components'
  hint: for two vectors of the plane, write det([u, v])
uneven_rows:
  text: the rows of a matrix do not have the same length
  hint: give each row the same number of entries
not_square:
  text: a square matrix is needed here, and this one is {shape}
  hint: check its rows
shape_mismatch:
  text: a {left} matrix cannot be combined with a {right} matrix in this way
  hint: check their order, or use transpose(…)
unsupported_operator:
  text: '''{operator}'' has no meaning between a matrix and this value'
  hint: write A - 2 * identity(3) to subtract a number, and A * inverse(B) to divide
integer_exponent_expected:
  text: the exponent of a matrix must be a whole number
  hint: for a variable n, write P * diagonal([a^n, b^n]) * inverse(P)
too_large:
  text: a matrix has over {limit} rows or columns
  hint: use a smaller one
