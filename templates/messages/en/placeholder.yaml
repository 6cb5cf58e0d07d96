# Syntax
unreadable:
  text: cannot read {tag:.60}
  hint: write << name >>, << 2 * name >> or <% if condition %> … <% endif %>; for quotation marks, use “ and ”
unclosed:
  text: "{tag:.60} is not closed"
  hint: end it with {delimiter}
single_equals:
  text: cannot read {tag:.60}
  hint: write == to compare two values
unclosed_block:
  text: this <% {keyword} %> block is never ended
  hint: add <% end{keyword} %> where it ends
unmatched_keyword:
  text: <% {keyword} %> matches no open block
  hint: check that each <% if … %> has its <% endif %>, and each <% for … %> its <% endfor %>
unknown_keyword:
  text: unknown block <% {keyword} %>
  hint: use <% if … %>, <% for name in list %> or <% set name = … %>
unsupported:
  text: this kind of placeholder or block is not available
  hint: use << value >>, <% if … %>, <% for name in list %> or <% set name = … %>
comma:
  text: a comma stands in a placeholder
  hint: write a decimal as 0.5 and a list as [1, 2]
function_call:
  text: a placeholder can call nothing but range(start, stop, step)
  hint: put the formula under `quantities` and write its name here
attribute:
  text: "'.{name}' is not allowed in a placeholder"
  hint: use a plain name, or loop.index, loop.first or loop.last in a loop
unknown_filter:
  text: unknown filter '{name}'
  hint: "use one of: {filters}"
filter_arguments:
  text: the filter '{name}' has the wrong arguments
  hint: round, decimals and percent take a number of decimals, as in round(2)
ambiguous_filter:
  text: "'{name}' would apply to the last number alone"
  hint: bracket what it applies to, as in (a / b) | {name}(2)
unknown_test:
  text: cannot test with 'is {name}'
  hint: "use one of: {tests}"

# Values
expected_integer:
  text: a whole number is needed here
  hint: round it with | round
expected_word:
  text: a word is needed here
  hint: remove the filter
condition_printed:
  text: a condition cannot be printed
  hint: write << 'yes' if … else 'no' >>
formatted_operand:
  text: "`percent` and `decimals` give text, not a number"
  hint: apply them last
figure_operand:
  text: a figure is not a value
  hint: write its name alone, as in << name >>
zero_step:
  text: range has a step of 0
  hint: use another step

# Limits
source_too_long:
  text: a text is longer than {limit} characters
  hint: split it
output_too_long:
  text: a text grows past {limit} characters
  hint: use shorter loops
too_many_steps:
  text: a text takes more than {limit} steps
  hint: use shorter loops
too_deep:
  text: a placeholder is nested too deep
  hint: move it to `quantities`
number_too_long:
  text: a number in a placeholder is too long
  hint: use a smaller number
too_many_decimals:
  text: too many decimals are asked for
  hint: ask for {limit} at most
range_too_long:
  text: a range has more than {limit} numbers
  hint: use a shorter one
