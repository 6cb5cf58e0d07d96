incompatible_keys:
  text: '`{key}` cannot be used with this `{other}`, whose answer is exact'
  hint: remove `{key}`, or `{other}`
duration_unit:
  text: '`form: duration` needs the unit of time in which `answer` is computed'
  hint: 'add `unit: h`, `unit: min` or `unit: s`'
duration_rounding:
  text: a duration is rounded to the second or to the minute
  hint: 'write `decimals: 0` for the minute, or no rounding key for the second'
modulo_without_exact:
  text: '`modulo` applies to exact answers only'
  hint: 'add `form: exact`, or remove `modulo`'
no_exact_form:
  text: the answer has no exact form that a student could type
  hint: remove `form`, to ask for a rounded value
not_integer:
  text: the answer is not a whole number of at most {bits} bits
  hint: change `answer`, or remove `base`
duration_not_positive:
  text: the duration is zero or negative
cells_or_answer:
  text: a table needs either `cells` or `answer`, and not both
  hint: list its rows in `cells`, or give a matrix or a list in `answer`
not_matrix:
  text: the `answer` of this table is not a matrix of at most {rows} rows and {columns} columns
  hint: give a matrix, a list, or a list of rows of the same length
mistakes_without_answer:
  text: '`mistakes` applies to a table that has `answer`'
  hint: 'give a cell its own, as in {{answer: a + b, mistakes: [...]}}'
cell_key:
  text: '`{key}` does not apply to this cell'
  hint: remove it, or check the cell's `kind` and `answer`
lone_sign:
  text: a sign cannot be the only cell to fill in, since a lone dash counts as no answer
  hint: 'ask for it with `kind: choice`'
simplifying:
  text: simplify the answer
