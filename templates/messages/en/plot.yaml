value_too_large:
  text: a value is too large to plot
  hint: use a larger unit
invalid_range:
  text: this is not a range
  hint: write two numbers, the lower first, as in [0, 10]
duplicate_bar:
  text: two bars stand at the same x
  hint: 'draw x with `distinct: true`'
too_many_classes:
  text: '`by` has over {limit} classes'
  hint: merge some
length_mismatch:
  text: 'the lists differ in length: {lengths}'
  hint: give them the same length
list_length:
  text: '`{key}` has {length}'
empty_box:
  text: the box plot has no value
  hint: add a `require` that rules this case out
uneven_edges:
  text: '`edges` must rise by equal steps'
  hint: write them like [0, 5, 10, 15, 20]
value_outside_edges:
  text: the value {value} is in no class
  hint: widen `edges`
other_variable:
  text: the curve depends on '{name}'
  hint: write it as a formula of x, as in f({name}=x)
